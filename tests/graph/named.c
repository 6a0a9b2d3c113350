/* Named graphs. */
#include "suites.h"

#include "graph/adjacency.h"
#include "support/counting_allocator.h"
#include "support/faults.h"

/* For the single graphs, these numbers leave no other possibility but for the dodecahedron,
 * which the tests of the program compare with networkx's. */
START_TEST(each_has_its_size_degree_and_girth)
{
    static const struct {
        const char *name;
        uint32_t vertices, edges, degree; /* 0 if not regular */
        int64_t girth;
    } cases[] = {
        {"petersen", 10, 15, 3, 5},
        {"robertson", 19, 38, 4, 5},
        {"dodecahedron", 20, 30, 3, 5},
        {" Hoffman-Singleton\n", 50, 175, 7, 5},
        {"path:1", 1, 0, 0, CBG_NONE},
        {"path:9", 9, 8, 0, CBG_NONE},
        {"cycle:9", 9, 9, 2, 9},
        {"complete:1", 1, 0, 0, CBG_NONE},
        {"complete:5", 5, 10, 4, 3},
        {"grid:13x10", 130, 237, 0, 4},
        {"grid:1X4", 4, 3, 0, CBG_NONE},
        {"torus:8\xc3\x97"
         "8",
         64, 128, 4, 4},
        {"torus:2x5", 10, 15, 3, 4},
        {"torus:1x5", 5, 5, 2, 5},
        {"hypercube:0", 1, 0, 0, CBG_NONE},
        {"hypercube:6", 64, 192, 6, 4},
        {"gp: 25, 7", 50, 75, 3, 8},
        {"gp:6,3", 12, 15, 0, 6},
        {"gp:7,5", 14, 21, 3, 5},
        {"heawood", 14, 21, 3, 6},
        {"mcgee", 24, 36, 3, 7},
        {"tutte-coxeter", 30, 45, 3, 8},
        {"tutte-12-cage", 126, 189, 3, 12},
        {"wheel:7", 7, 12, 0, 3},
        {"bipartite:3,4", 7, 12, 0, 4},
        {"grid:4x4x4", 64, 144, 0, 4},
        {"torus:5x2x1x3", 30, 75, 5, 3},
        {"kneser:5,2", 10, 15, 3, 5},
        {"kneser:9,4", 126, 315, 5, 6},
        {"kneser:6,3", 20, 10, 1, CBG_NONE},
        {"kneser:7,1", 7, 21, 6, 3},
        {"paley:5", 5, 5, 2, 5},
        {"queen:8", 64, 728, 0, 3},
        {"king:8", 64, 210, 0, 3},
        {"knight:8", 64, 168, 0, 4},
        {"knight:1", 1, 0, 0, CBG_NONE},
        {"rook:8x3", 24, 108, 9, 3},
    };
    for (size_t i = 0; i < CBG_LENGTH(cases); i++) {
        cbg_graph *graph = named(cases[i].name);
        int64_t girth;
        assert_ok(cbg_graph_girth(context, graph, &girth));
        assert_equal(girth, cases[i].girth);
        assert_equal(cbg_graph_vertex_count(graph), cases[i].vertices);
        assert_equal(cbg_graph_edge_count(graph), cases[i].edges);
        assert_equal(graph->dropped_loops + graph->dropped_repeats, 0);
        for (uint32_t vertex = 0; vertex < cases[i].vertices && cases[i].degree != 0; vertex++)
            assert_equal(cbg_graph_degree(graph, vertex), cases[i].degree);
        cbg_graph_free(graph);
    }
}
END_TEST

START_TEST(a_grid_knows_its_shape)
{
    cbg_graph *grid, *torus = named("torus:4x3"), *cycle = named("cycle:4");
    assert_ok(cbg_graph_new_grid(context, 4, 3, &grid));
    assert_equal(cbg_graph_grid_width(grid), 4);
    assert_equal(cbg_graph_grid_wraps(grid), 0);
    assert_equal(cbg_graph_grid_width(torus), 4);
    assert_equal(cbg_graph_grid_wraps(torus), 1);
    assert_equal(cbg_graph_grid_width(cycle), 0);
    assert_equal(cbg_graph_grid_wraps(cycle), 0);
    for (int u = 0; u < 12; u++)
        for (int v = 0; v < 12; v++)
            assert_equal(cbg_graph_has_edge(grid, (uint32_t)u, (uint32_t)v),
                         abs(u % 4 - v % 4) + abs(u / 4 - v / 4) == 1);
    cbg_graph_free(grid);
    cbg_graph_free(torus);
    cbg_graph_free(cycle);
}
END_TEST

START_TEST(chess_graphs_follow_the_moves_of_their_pieces)
{
    cbg_graph *graphs[] = {named("queen:5x4"), named("king:5x4"), named("knight:5x4"),
                           named("rook:5x4")};
    for (int u = 0; u < 20; u++) {
        for (int v = 0; v < 20; v++) {
            const int dx = abs(u % 5 - v % 5), dy = abs(u / 5 - v / 5);
            const bool moves[] = {dx * dy == 0 || dx == dy, dx < 2 && dy < 2, dx * dy == 2,
                                  dx * dy == 0};
            for (size_t i = 0; i < CBG_LENGTH(graphs); i++)
                assert_equal(cbg_graph_has_edge(graphs[i], (uint32_t)u, (uint32_t)v),
                             u != v && moves[i]);
        }
    }
    for (size_t i = 0; i < CBG_LENGTH(graphs); i++)
        cbg_graph_free(graphs[i]);
}
END_TEST

/* Two vertices have (q − 5) / 4 common neighbours if they are joined, and one more if not. */
START_TEST(paley_graphs_are_strongly_regular)
{
    static const char *const names[] = {"paley:9",  "paley:13", "paley:25",
                                        "paley:49", "paley:81", "paley:125"};
    for (size_t i = 0; i < CBG_LENGTH(names); i++) {
        cbg_graph *graph = named(names[i]);
        const uint32_t order = graph->vertex_count;
        assert_equal(graph->edge_count, order * (order - 1) / 4);
        for (uint32_t u = 0; u < order; u++) {
            for (uint32_t v = 0; v < u; v++) {
                uint32_t common = 0;
                for (uint32_t j = 0; j < cbg_graph_degree(graph, u); j++)
                    common += cbg_graph_has_edge(graph, v, cbg_graph_row(graph, u)[j]);
                assert_equal(common, (order - 1) / 4 - cbg_graph_has_edge(graph, u, v));
            }
        }
        cbg_graph_free(graph);
    }
}
END_TEST

static cbg_status build_named(cbg_context *given, const void *name, uint64_t *digest)
{
    cbg_graph *graph;
    CBG_TRY(cbg_graph_new_named(given, name, strlen(name), &graph));
    *digest = cbg_graph_edge_count(graph);
    cbg_graph_free(graph);
    return CBG_OK;
}

START_TEST(builders_survive_faults)
{
    assert_survives_faults(build_named, "queen:3");
    assert_survives_faults(build_named, "kneser:5,2");
    assert_survives_faults(build_named, "paley:9");
    assert_survives_faults(build_named, "wheel:5");
    assert_survives_faults(build_named, "bipartite:2,3");
}
END_TEST

START_TEST(bad_names_are_explained_before_anything_is_allocated)
{
    static const struct {
        const char *name;
        cbg_status status;
        const char *words;
    } cases[] = {
        {"", CBG_PARSE_ERROR, "unknown graph ''"},
        {"peterson", CBG_PARSE_ERROR, "the names are like petersen, "},
        {"petersen:3", CBG_PARSE_ERROR, "expected the end of the name"},
        {"grid", CBG_PARSE_ERROR, "write it like grid:13x10"},
        {"grid:3", CBG_PARSE_ERROR, "expected a second number"},
        {"path:-1", CBG_PARSE_ERROR, "expected a whole number"},
        {"path:0", CBG_INVALID_ARGUMENT, "at least 1"},
        {"cycle:2", CBG_INVALID_ARGUMENT, "at least 3"},
        {"complete:0", CBG_INVALID_ARGUMENT, "at least 1"},
        {"torus:0x3", CBG_INVALID_ARGUMENT, "each side"},
        {"gp:2,1", CBG_INVALID_ARGUMENT, "at least 3"},
        {"gp:5,5", CBG_INVALID_ARGUMENT, "from 1 to 4"},
        {"gp:5,0", CBG_INVALID_ARGUMENT, "from 1 to 4"},
        {"kneser:5,0", CBG_INVALID_ARGUMENT, "at least 1"},
        {"wheel:3", CBG_INVALID_ARGUMENT, "at least 4"},
        {"bipartite:3,0", CBG_INVALID_ARGUMENT, "each side"},
        {"queen:0", CBG_INVALID_ARGUMENT, "each side"},
        {"queen:8x8x8", CBG_PARSE_ERROR, "expected the end of the name"},
        {"grid:2x2x2x2x2x2x2x2x2", CBG_PARSE_ERROR, "expected the end of the name"},
        {"kneser:4,9", CBG_INVALID_ARGUMENT, "the number of things first"},
        {"kneser:100,50", CBG_TOO_LARGE, "vertices"},
        {"kneser:100,13", CBG_TOO_LARGE, "vertices"},
        {"paley:1", CBG_INVALID_ARGUMENT, "prime power"},
        {"paley:7", CBG_INVALID_ARGUMENT, "prime power"},
        {"paley:21", CBG_INVALID_ARGUMENT, "prime power"},
        {"queen:4000", CBG_TOO_LARGE, "edges"},
        {"path:16777217", CBG_TOO_LARGE, "limit of 16777216 vertices"},
        {"path:99999999999999999999", CBG_TOO_LARGE, "too large"},
        {"grid:4294967296x4294967296", CBG_TOO_LARGE, "vertices"},
        {"gp:9223372036854775809,2", CBG_TOO_LARGE, "vertices"},
        {"hypercube:64", CBG_TOO_LARGE, "vertices"},
        {"complete:1000000", CBG_TOO_LARGE, "limit of 1073741824 edges"},
        {"complete:20000", CBG_MEMORY_LIMIT, "would need"},
    };
    counting_allocator counts = {0};
    cbg_context *counted;
    assert_ok(cbg_context_new_with_allocator(counting_allocate, &counts, &counted));
    for (size_t i = 0; i < CBG_LENGTH(cases); i++) {
        cbg_graph *graph;
        const cbg_status status = cbg_graph_new_named(counted, TEXT(cases[i].name), &graph);
        assert_that(status == cases[i].status && graph == NULL &&
                        strstr(cbg_context_error(counted), cases[i].words) != NULL,
                    "%s: %s", cases[i].name, cbg_context_error(counted));
    }
    assert_equal(counts.requests, 1);
    cbg_context_free(counted);
}
END_TEST

void add_named_tests(Suite *suite)
{
    TCase *tests = add_case(suite, "named");
    tcase_add_test(tests, each_has_its_size_degree_and_girth);
    tcase_add_test(tests, a_grid_knows_its_shape);
    tcase_add_test(tests, chess_graphs_follow_the_moves_of_their_pieces);
    tcase_add_test(tests, paley_graphs_are_strongly_regular);
    tcase_add_test(tests, builders_survive_faults);
    tcase_add_test(tests, bad_names_are_explained_before_anything_is_allocated);
}
