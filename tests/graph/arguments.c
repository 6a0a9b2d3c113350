/* Every public function, given what it should not be. */
#include "suites.h"

#include <stdio.h>

#define assert_short(call) assert_fails(call, CBG_BUFFER_TOO_SMALL, "room for")

START_TEST(makers_check_their_arguments)
{
    const uint32_t ends[] = {0, 1, 1, 2};
    cbg_graph *graph = (cbg_graph *)&graph;
    assert_refuses(cbg_graph_new(context, 3, NULL, 1, &graph), "ends is NULL");
    ck_assert_ptr_null(graph);
    assert_refuses(cbg_graph_new(context, 3, ends, 2, NULL), "graph is NULL");
    assert_refuses(cbg_graph_new(context, 2, ends, 2, &graph), "edge 1 ends at vertex 2");
    assert_fails(cbg_graph_new(context, UINT32_MAX, ends, 2, &graph), CBG_TOO_LARGE, "vertices");
    assert_fails(cbg_graph_new(context, 3, ends, SIZE_MAX, &graph), CBG_TOO_LARGE, "edges");
    assert_refuses(cbg_graph_new_named(context, NULL, 0, &graph), "NULL");
    assert_refuses(cbg_graph_new_named(context, "x", SIZE_MAX, &graph), "length");
    assert_refuses(cbg_graph_new_named(context, TEXT("petersen"), NULL), "NULL");
    assert_refuses(cbg_graph_new_grid(context, 0, 3, &graph), "at least 1");
    assert_refuses(cbg_graph_new_grid(context, 3, 3, NULL), "NULL");
    assert_fails(cbg_graph_new_grid(context, UINT32_MAX, UINT32_MAX, &graph), CBG_TOO_LARGE,
                 "limit");
    assert_status(cbg_graph_new_named(NULL, TEXT("grid"), &graph), CBG_PARSE_ERROR);

    assert_ok(cbg_graph_new(context, 0, NULL, 0, &graph));
    assert_equal(cbg_graph_vertex_count(graph), 0);
    cbg_graph_free(graph);
}
END_TEST

START_TEST(arcs_labels_and_coordinates_check_their_arguments)
{
    cbg_graph *grid = named("grid:2x2"), *cycle = named("cycle:4"), *none;
    uint32_t x;
    int64_t vertex;
    size_t count;
    assert_refuses_null(cbg_graph_new_directed(context, 2, NULL, 1, &none));
    assert_refuses_null(cbg_graph_new_directed(context, 2, (uint32_t[]){0, 1}, 1, NULL));
    assert_refuses(cbg_graph_in_neighbours(context, grid, 4, NULL, 0, &count), "4");
    assert_refuses_null(cbg_graph_new_labelled(context, NULL, TEXT("a"), &none));
    assert_refuses_null(cbg_graph_new_labelled(context, grid, NULL, 1, &none));
    assert_refuses_null(cbg_graph_new_labelled(context, grid, TEXT("a"), NULL));
    assert_refuses_null(cbg_graph_coordinates(context, NULL, 0, &x, &x));
    assert_refuses_null(cbg_graph_coordinates(context, grid, 0, NULL, &x));
    assert_refuses_null(cbg_graph_coordinates(context, grid, 0, &x, NULL));
    assert_refuses_null(cbg_graph_extent(context, grid, NULL, &x));
    assert_refuses_null(cbg_graph_extent(context, grid, &x, NULL));
    assert_refuses_null(cbg_graph_vertex_at(context, grid, 0, 0, NULL));
    assert_refuses(cbg_graph_extent(context, cycle, &x, &x), "coordinates");
    assert_refuses(cbg_graph_vertex_at(context, cycle, 0, 0, &vertex), "coordinates");
    assert_equal(cbg_graph_has_coordinates(NULL) | cbg_graph_is_directed(NULL) |
                     cbg_graph_is_directed(grid),
                 0);
    cbg_graph_free(grid);
    cbg_graph_free(cycle);
}
END_TEST

START_TEST(readers_check_their_arguments)
{
    cbg_graph *graph;
    cbg_graph_options *options;
    assert_refuses(cbg_graph_options_new(context, NULL), "NULL");
    assert_ok(cbg_graph_options_new(context, &options));
    const int32_t bad[] = {-1, CBG_GRAPH_FORMAT_MAZE + 1, INT32_MAX};
    for (size_t i = 0; i < CBG_LENGTH(bad); i++) {
        assert_status(cbg_graph_options_set_format(options, bad[i]), CBG_INVALID_ARGUMENT);
        assert_status(cbg_graph_options_set_header(options, bad[i]), CBG_INVALID_ARGUMENT);
        assert_status(cbg_graph_options_set_directed(options, bad[i]), CBG_INVALID_ARGUMENT);
        cbg_graph_cursor cursor = {.format = bad[i]};
        assert_refuses(cbg_graph_parse_next(context, TEXT("Bg"), NULL, &cursor, &graph), "cursor");
    }
    assert_status(cbg_graph_options_set_format(NULL, 0), CBG_INVALID_ARGUMENT);
    assert_status(cbg_graph_options_set_header(NULL, 0), CBG_INVALID_ARGUMENT);
    assert_status(cbg_graph_options_set_directed(NULL, 0), CBG_INVALID_ARGUMENT);
    assert_status(cbg_graph_options_set_file_name(NULL, TEXT("a.gml")), CBG_INVALID_ARGUMENT);
    assert_status(cbg_graph_options_set_file_name(options, NULL, 0), CBG_INVALID_ARGUMENT);
    assert_status(cbg_graph_options_set_file_name(options, "a", SIZE_MAX), CBG_INVALID_ARGUMENT);
    cbg_graph_options_free(options);
    cbg_graph_options_free(NULL);

    cbg_graph_cursor cursor = {.offset = 3};
    assert_refuses(cbg_graph_parse(context, NULL, 0, NULL, &graph), "NULL");
    assert_refuses(cbg_graph_parse(context, "Bg", SIZE_MAX, NULL, &graph), "length");
    assert_refuses(cbg_graph_parse(context, TEXT("Bg"), NULL, NULL), "NULL");
    assert_refuses(cbg_graph_parse_next(context, TEXT("Bg"), NULL, NULL, &graph), "NULL");
    assert_refuses(cbg_graph_parse_next(context, TEXT("Bg"), NULL, &cursor, NULL), "NULL");
    assert_refuses(cbg_graph_parse_next(context, TEXT("Bg"), NULL, &cursor, &graph), "cursor");
    assert_equal(cbg_graph_text_is_stream(NULL, 0), 0);
}
END_TEST

START_TEST(claims_past_a_limit_are_refused_at_once)
{
    static const char *const texts[] = {":~~_?????",
                                        "~~_?????",
                                        "p edge 34359738368 0",
                                        "&~~_?????",
                                        "*Vertices 34359738368",
                                        "%%MatrixMarket matrix array\n34359738368 34359738368",
                                        "% sym\n% 0 34359738368",
                                        "Graph 1, order 34359738368.\n34359738368 0"};
    cbg_graph *graph;
    for (size_t i = 0; i < CBG_LENGTH(texts); i++)
        assert_fails(cbg_graph_parse(context, TEXT(texts[i]), NULL, &graph), CBG_TOO_LARGE,
                     "34359738368 vertices is past the limit of 16777216");

    char text[CBG_GRAPH_MAX_LABEL_BYTES + 16];
    snprintf(text, sizeof text, "b,a%0*d", CBG_GRAPH_MAX_LABEL_BYTES, 0);
    assert_fails(cbg_graph_parse(context, TEXT(text), NULL, &graph), CBG_TOO_LARGE, "1023 bytes");
    assert_ok(cbg_graph_parse(context, text, strlen(text) - 1, NULL, &graph));
    cbg_graph_free(graph);

    assert_ok(cbg_context_set_memory_limit(context, 1 << 20));
    assert_fails(cbg_graph_parse(context, TEXT("p edge 16777216 0"), NULL, &graph),
                 CBG_MEMORY_LIMIT, "would need 64.0 MiB");
}
END_TEST

START_TEST(a_null_graph_is_harmless)
{
    size_t count;
    uint32_t number;
    int64_t girth;
    cbg_graph_free(NULL);
    assert_equal(cbg_graph_vertex_count(NULL) + cbg_graph_edge_count(NULL), 0);
    assert_equal(cbg_graph_grid_width(NULL), 0);
    assert_equal(cbg_graph_grid_wraps(NULL), 0);
    ck_assert_ptr_null(cbg_graph_warning(NULL, 0));
    assert_refuses(cbg_graph_neighbours(context, NULL, 0, NULL, 0, &count), "NULL");
    assert_refuses(cbg_graph_components(context, NULL, NULL, 0, &count, &number), "NULL");
    assert_refuses(cbg_graph_girth(context, NULL, &girth), "NULL");
    assert_refuses(cbg_graph_label(context, NULL, 0, NULL, 0, &count), "NULL");
    assert_refuses(cbg_graph_find_vertex(context, NULL, TEXT("0"), &number), "NULL");
    assert_refuses(cbg_graph_format_graph6(context, NULL, NULL, 0, &count), "NULL");
    assert_refuses(cbg_graph_format_sparse6(context, NULL, NULL, 0, &count), "NULL");
    assert_refuses(cbg_graph_format_digraph6(context, NULL, NULL, 0, &count), "NULL");
    assert_refuses(cbg_graph_format_dot(context, NULL, NULL, 0, NULL, 0, &count), "NULL");
}
END_TEST

START_TEST(questions_check_their_arguments)
{
    cbg_graph *graph = named("petersen");
    size_t count;
    uint32_t number = 10;
    assert_refuses(cbg_graph_neighbours(context, graph, 10, NULL, 0, &count), "no vertex 10");
    assert_refuses(cbg_graph_neighbours(context, graph, 0, NULL, 0, NULL), "NULL");
    assert_refuses(cbg_graph_components(context, graph, NULL, 0, NULL, &number), "NULL");
    assert_refuses(cbg_graph_components(context, graph, NULL, 0, &count, NULL), "NULL");
    assert_refuses(cbg_graph_girth(context, graph, NULL), "NULL");
    assert_refuses(cbg_graph_label(context, graph, UINT32_MAX, NULL, 0, &count), "no vertex");
    assert_refuses(cbg_graph_label(context, graph, 0, NULL, 0, NULL), "NULL");
    assert_refuses(cbg_graph_find_vertex(context, graph, NULL, 0, &number), "NULL");
    assert_refuses(cbg_graph_find_vertex(context, graph, "0", SIZE_MAX, &number), "length");
    assert_refuses(cbg_graph_find_vertex(context, graph, TEXT("0"), NULL), "NULL");
    assert_refuses(cbg_graph_format_graph6(context, graph, NULL, 0, NULL), "NULL");
    assert_refuses(cbg_graph_format_sparse6(context, graph, NULL, 0, NULL), "NULL");
    assert_refuses(cbg_graph_format_dot(context, graph, NULL, 0, NULL, 0, NULL), "NULL");
    assert_refuses(cbg_graph_format_dot(context, graph, NULL, 1, NULL, 0, &count), "NULL");
    assert_refuses(cbg_graph_format_dot(context, graph, &number, 1, NULL, 0, &count), "no vertex");
    assert_refuses(cbg_graph_format_dot(context, graph, &number, SIZE_MAX, NULL, 0, &count),
                   "length");
    cbg_graph_free(graph);
}
END_TEST

START_TEST(short_buffers_learn_the_size)
{
    cbg_graph *graph = named("petersen");
    size_t count;
    uint32_t list[2], components = 7;
    char text[9];
    assert_short(cbg_graph_neighbours(context, graph, 0, list, 2, &count));
    assert_equal(count, 3);
    assert_short(cbg_graph_components(context, graph, list, 2, &count, &components));
    assert_equal(count, 10);
    assert_equal(components, 7);
    assert_ok(cbg_graph_components(context, graph, NULL, 0, &count, &components));
    assert_equal(components, 1);
    assert_short(cbg_graph_label(context, graph, 0, text, 1, &count));
    assert_short(cbg_graph_format_graph6(context, graph, text, 9, &count));
    assert_equal(count, 9);
    assert_short(cbg_graph_format_sparse6(context, graph, text, 9, &count));
    assert_short(cbg_graph_format_digraph6(context, graph, text, 9, &count));
    assert_equal(count, 19);
    assert_short(cbg_graph_format_dot(context, graph, NULL, 0, text, 0, &count));
    cbg_graph_free(graph);
}
END_TEST

void add_argument_tests(Suite *suite)
{
    TCase *tests = add_case(suite, "arguments");
    tcase_add_test(tests, makers_check_their_arguments);
    tcase_add_test(tests, arcs_labels_and_coordinates_check_their_arguments);
    tcase_add_test(tests, readers_check_their_arguments);
    tcase_add_test(tests, claims_past_a_limit_are_refused_at_once);
    tcase_add_test(tests, a_null_graph_is_harmless);
    tcase_add_test(tests, questions_check_their_arguments);
    tcase_add_test(tests, short_buffers_learn_the_size);
}
