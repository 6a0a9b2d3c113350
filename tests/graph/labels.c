/* Labels that a caller gives. */
#include "suites.h"

#include "core/context.h"
#include "support/faults.h"

#include <string.h>

START_TEST(a_labelled_copy_keeps_its_numbers_and_shape)
{
    cbg_graph *graph = named("grid:2x2"), *labelled;
    assert_ok(cbg_graph_new_labelled(context, graph, TEXT("3\r\n1\n01\nZoé \"Z\"\n"), &labelled));
    cbg_graph_free(graph);
    char text[16];
    size_t count;
    uint32_t vertex, row[2];
    assert_ok(cbg_graph_label(context, labelled, 3, text, sizeof text, &count));
    ck_assert_str_eq(text, "Zoé \"Z\"");
    assert_ok(cbg_graph_find_vertex(context, labelled, TEXT("3"), &vertex));
    assert_equal(vertex, 0);
    assert_ok(cbg_graph_neighbours(context, labelled, 0, row, 2, &count));
    ck_assert(count == 2 && row[0] == 1 && row[1] == 2);
    assert_equal(cbg_graph_grid_width(labelled), 2);
    cbg_graph_free(labelled);
}
END_TEST

START_TEST(bad_labels_are_refused)
{
    static const char *const cases[][2] = {
        {"a\nb", "too few"},     {"a\nb\nc\nd", "too many"}, {"a\n\nc", "1 is empty"},
        {"a\nb\na", "0 and 2"},  {"7\n8\n8", "1 and 2"},     {"a\nb\tb\nc", "not printable"},
        {"a\nb\n\xff", "UTF-8"},
    };
    cbg_graph *graph = named("path:3"), *labelled;
    for (size_t i = 0; i < CBG_LENGTH(cases); i++)
        assert_fails(cbg_graph_new_labelled(context, graph, TEXT(cases[i][0]), &labelled),
                     CBG_INVALID_ARGUMENT, cases[i][1]);
    char longest[CBG_GRAPH_MAX_LABEL_BYTES + 1];
    memset(longest, 'a', sizeof longest);
    assert_fails(cbg_graph_new_labelled(context, graph, longest, sizeof longest, &labelled),
                 CBG_TOO_LARGE, "1023");
    ck_assert_ptr_null(labelled);
    cbg_graph_free(graph);
}
END_TEST

static cbg_status label_maze(cbg_context *given, const void *maze, uint64_t *digest)
{
    cbg_graph *labelled;
    CBG_TRY(cbg_graph_new_labelled(given, maze, TEXT("a\nb\nc"), &labelled));
    uint32_t x, y;
    assert_ok(cbg_graph_coordinates(NULL, labelled, 2, &x, &y));
    *digest = x * 100 + y;
    cbg_graph_free(labelled);
    return CBG_OK;
}

START_TEST(labelling_survives_faults)
{
    cbg_graph *maze = parsed("####\n#..#\n#.##\n####\n");
    assert_survives_faults(label_maze, maze);
    cbg_graph_free(maze);
}
END_TEST

void add_label_tests(Suite *suite)
{
    TCase *tests = add_case(suite, "labels");
    tcase_add_test(tests, a_labelled_copy_keeps_its_numbers_and_shape);
    tcase_add_test(tests, bad_labels_are_refused);
    tcase_add_test(tests, labelling_survives_faults);
}
