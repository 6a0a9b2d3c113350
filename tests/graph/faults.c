/* Failing allocations, cancels, limits and threads. */
#include "suites.h"

#include "core/context.h"
#include "support/faults.h"

static cbg_status sum_up(cbg_graph *graph, cbg_status status, uint64_t *digest)
{
    *digest = (uint64_t)cbg_graph_vertex_count(graph) << 32 | cbg_graph_edge_count(graph);
    cbg_graph_free(graph);
    return status;
}

static cbg_status make_named(cbg_context *given, const void *name, uint64_t *digest)
{
    cbg_graph *graph;
    const cbg_status status = cbg_graph_new_named(given, TEXT(name), &graph);
    return sum_up(graph, status, digest);
}

static cbg_status make_from_edges(cbg_context *given, const void *input, uint64_t *digest)
{
    (void)input;
    const uint32_t ends[] = {2, 1, 0, 1, 1, 1, 1, 2};
    cbg_graph *graph;
    CBG_TRY(cbg_graph_new_grid(given, 2, 2, &graph));
    cbg_graph_free(graph);
    const cbg_status status = cbg_graph_new(given, 3, ends, 4, &graph);
    return sum_up(graph, status, digest);
}

static cbg_status ask_everything(cbg_context *given, const void *graph, uint64_t *digest)
{
    char text[1024];
    size_t count;
    uint32_t list[16], vertex;
    int64_t girth;
    CBG_TRY(cbg_graph_components(given, graph, list, 16, &count, &vertex));
    CBG_TRY(cbg_graph_girth(given, graph, &girth));
    CBG_TRY(cbg_graph_find_vertex(given, graph, TEXT("c"), &vertex));
    CBG_TRY(cbg_graph_format_graph6(given, graph, text, sizeof text, &count));
    *digest = digest_text(0, text) + (uint64_t)girth;
    CBG_TRY(cbg_graph_format_sparse6(given, graph, text, sizeof text, &count));
    *digest += digest_text(0, text);
    CBG_TRY(cbg_graph_format_dot(given, graph, &vertex, 1, text, sizeof text, &count));
    *digest += digest_text(0, text);
    return CBG_OK;
}

START_TEST(making_and_asking_survive_faults)
{
    static const char *const names[] = {"torus:3x3", "complete:3", "hypercube:2",
                                        "gp:3,1",    "robertson",  "hoffman-singleton"};
    for (size_t i = 0; i < CBG_LENGTH(names); i++)
        assert_survives_faults(make_named, names[i]);
    assert_survives_faults(make_from_edges, NULL);
    cbg_graph *graph = parsed("a b\nb c\nc d\nd a\nd e\nf g\n");
    assert_survives_faults(ask_everything, graph);
    cbg_graph_free(graph);
}
END_TEST

static cbg_status ask_about_cells(cbg_context *given, const void *grid, uint64_t *digest)
{
    char text[64];
    size_t count;
    uint32_t list[4], x, y, width, height;
    int64_t vertex;
    CBG_TRY(cbg_graph_in_neighbours(given, grid, 4, list, 4, &count));
    CBG_TRY(cbg_graph_coordinates(given, grid, list[2], &x, &y));
    CBG_TRY(cbg_graph_extent(given, grid, &width, &height));
    CBG_TRY(cbg_graph_vertex_at(given, grid, width - x, y, &vertex));
    CBG_TRY(cbg_graph_format_digraph6(given, grid, text, sizeof text, &count));
    *digest = digest_text((uint64_t)vertex, text);
    return CBG_OK;
}

START_TEST(cells_and_arcs_survive_faults)
{
    cbg_graph *grid = named("grid:3x3");
    assert_survives_faults(ask_about_cells, grid);
    cbg_graph_free(grid);
}
END_TEST

void add_fault_tests(Suite *suite)
{
    TCase *tests = add_case(suite, "faults");
    tcase_add_test(tests, making_and_asking_survive_faults);
    tcase_add_test(tests, cells_and_arcs_survive_faults);
}
