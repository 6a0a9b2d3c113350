/* Capture times, placements and throttling. */
#include "suites.h"

#include "oracles/pursuit_game.h"
#include "support/table.h"

#include <stdio.h>

static int64_t capture_time(const cbg_graph *graph, uint32_t cops)
{
    cbg_pursuit_solution *solution;
    assert_ok(cbg_pursuit_solve(context, graph, cops, NULL, &solution));
    const int64_t time = cbg_pursuit_solution_capture_time(solution);
    assert_equal(cbg_pursuit_solution_cops(solution), cops);
    cbg_pursuit_solution_free(solution);
    return time;
}

static int64_t named_capture_time(const char *name, uint32_t cops)
{
    cbg_graph *graph = named(name);
    const int64_t time = capture_time(graph, cops);
    cbg_graph_free(graph);
    return time;
}

/* The time is the best, and the placement attains it. It frees the solution. */
static void assert_solves(cbg_pursuit_solution *solution, const cbg_graph *graph, bool lazy)
{
    const uint32_t cops = cbg_pursuit_solution_cops(solution);
    const uint32_t *placement = cbg_pursuit_solution_placement(solution);
    naive_pursuit *game = naive_pursuit_solve(graph, cops, lazy);
    const int64_t time = naive_capture_time(game);
    assert_equal(cbg_pursuit_solution_capture_time(solution), time);
    assert_equal(placement == NULL, time == CBG_NONE);
    if (placement != NULL) {
        assert_equal(naive_placement_time(game, placement), time);
        for (uint32_t cop = 1; cop < cops; cop++)
            assert_that(placement[cop - 1] <= placement[cop], "the placement is out of order");
    }
    naive_pursuit_free(game);
    cbg_pursuit_solution_free(solution);
}

START_TEST(known_capture_times)
{
    data_table table = table_load("pursuit-graphs.tsv");
    for (size_t row = 0; row < table.rows; row++) {
        cbg_graph *graph = parsed(table_text(&table, row, "graph6"));
        cbg_bounds bounds;
        cbg_pursuit_solution *solution;
        assert_ok(cbg_pursuit_solve_fewest(context, graph, NULL, &bounds, &solution));
        assert_equal(bounds.lower, table_number(&table, row, "cop_number"));
        assert_equal(bounds.upper, bounds.lower);
        assert_equal(cbg_pursuit_solution_cops(solution), bounds.lower);
        if (strcmp(table_text(&table, row, "capture_time"), "NA") != 0)
            assert_equal(cbg_pursuit_solution_capture_time(solution),
                         table_number(&table, row, "capture_time"));
        cbg_pursuit_solution_free(solution);
        cbg_graph_free(graph);
    }
    table_free(&table);
}
END_TEST

static void compare_with_oracle(uint64_t seed, uint32_t trials, uint32_t most_vertices)
{
    cbg_random random = {seed};
    for (uint32_t trial = 0; trial < trials; trial++) {
        const bool lazy = cbg_random_below(&random, 2);
        cbg_graph *graph = random_graph(&random, most_vertices);
        cbg_pursuit_options *options = rules(lazy);
        cbg_pursuit_solution *solution;
        assert_ok(cbg_pursuit_solve(context, graph, trial % 5, options, &solution));
        assert_solves(solution, graph, lazy);
        cbg_pursuit_options_free(options);
        cbg_graph_free(graph);
    }
}

START_TEST(solutions_match_the_oracle)
{
    compare_with_oracle(4, 400, 10);
}
END_TEST

START_TEST(larger_solutions_match_the_oracle)
{
    compare_with_oracle(5, 300, 15);
}
END_TEST

START_TEST(trees_match_the_oracle)
{
    cbg_random random = {6};
    for (uint32_t trial = 0; trial < 90; trial++) {
        cbg_graph *tree = random_connected(&random, 4 + trial / 5, 0);
        cbg_pursuit_solution *solution;
        assert_ok(cbg_pursuit_solve(context, tree, 1 + trial % 3, NULL, &solution));
        assert_solves(solution, tree, false);
        cbg_graph_free(tree);
    }
}
END_TEST

/* The sizes give rows of one to five words, with the last word both full and nearly empty. */
START_TEST(two_cops_on_a_grid_take_half_the_diagonal)
{
    static const int sizes[][2] = {{2, 2},   {8, 8},   {13, 5},  {16, 8},
                                   {13, 10}, {14, 14}, {16, 16}, {13, 20}};
    assert_ok(cbg_context_set_vector_limit(context, _i));
    for (size_t i = 0; i < CBG_LENGTH(sizes); i++) {
        char name[32];
        snprintf(name, sizeof name, "grid:%dx%d", sizes[i][0], sizes[i][1]);
        assert_equal(named_capture_time(name, 2), (sizes[i][0] + sizes[i][1]) / 2 - 1);
    }
}
END_TEST

START_TEST(many_cops_or_too_few_need_no_table)
{
    assert_ok(cbg_context_set_memory_limit(context, 32 << 20));
    assert_equal(named_capture_time("grid:30x30", 1), CBG_NONE);
    assert_equal(named_capture_time("hoffman-singleton", 6), CBG_NONE);
    assert_equal(named_capture_time("hoffman-singleton", 7), 1);
    assert_equal(named_capture_time("grid:30x30", 300), 1);
    assert_equal(named_capture_time("grid:30x30", 900), 0);
    assert_equal(named_capture_time("petersen", CBG_PURSUIT_MAX_COPS), 0);
    assert_equal(named_capture_time("path:21000", 1000), 10);

    cbg_graph *both = side_by_side("grid:30x30", "petersen");
    assert_equal(capture_time(both, 300), 1);
    cbg_graph_free(both);
}
END_TEST

START_TEST(a_table_too_large_is_refused_at_once)
{
    cbg_graph *graph = named("grid:30x30");
    cbg_pursuit_solution *solution;
    assert_fails(cbg_pursuit_solve(context, graph, 10, NULL, &solution), CBG_MEMORY_LIMIT,
                 "10 cops on 900 vertices would need");
    ck_assert_ptr_null(solution);
    assert_ok(cbg_context_set_memory_limit(context, 0));
    assert_fails(cbg_pursuit_solve(context, graph, 10, NULL, &solution), CBG_TOO_LARGE, "address");
    cbg_graph_free(graph);
}
END_TEST

START_TEST(the_cop_number_outlives_a_capture_time_out_of_reach)
{
    /* A 4 × 4 torus with a long tail, which the cop number does without. */
    enum { VERTICES = 2000, EDGES = VERTICES + 16 };
    static uint32_t ends[EDGES][2];
    for (uint32_t v = 0; v < VERTICES; v++) {
        ends[v][0] = v;
        ends[v][1] = v < 16 ? (v + 4) % 16 : v - 1;
    }
    for (uint32_t v = 0; v < 16; v++) {
        ends[VERTICES + v][0] = v;
        ends[VERTICES + v][1] = v / 4 * 4 + (v + 1) % 4;
    }
    cbg_graph *graph;
    assert_ok(cbg_graph_new(context, VERTICES, &ends[0][0], EDGES, &graph));

    cbg_bounds bounds;
    cbg_pursuit_solution *solution;
    assert_ok(cbg_context_set_memory_limit(context, 1 << 20));
    assert_fails(cbg_pursuit_solve_fewest(context, graph, NULL, &bounds, &solution),
                 CBG_MEMORY_LIMIT, "on 2000 vertices");
    ck_assert_ptr_null(solution);
    assert_equal(bounds.lower, 3);
    assert_equal(bounds.upper, 3);
    cbg_graph_free(graph);
}
END_TEST

static int64_t naive_throttling_number(const cbg_graph *graph, bool lazy)
{
    int64_t best = cbg_graph_vertex_count(graph);
    for (uint32_t cops = 1; cops + 1 < best; cops++) {
        naive_pursuit *game = naive_pursuit_solve(graph, cops, lazy);
        const int64_t time = naive_capture_time(game);
        if (time != CBG_NONE && cops + time < best)
            best = cops + time;
        naive_pursuit_free(game);
    }
    return best;
}

START_TEST(throttling_matches_the_oracle)
{
    cbg_random random = {7};
    for (uint32_t trial = 0; trial < 160; trial++) {
        const bool lazy = trial % 2;
        cbg_graph *graph =
            trial % 4 < 2 ? random_graph(&random, 9) : random_connected(&random, 14, trial % 5);
        cbg_pursuit_options *options = rules(lazy);
        cbg_bounds sum;
        cbg_pursuit_solution *solution;
        assert_ok(cbg_pursuit_throttle(context, graph, options, &sum, &solution));
        assert_equal(sum.lower, naive_throttling_number(graph, lazy));
        assert_equal(sum.upper, sum.lower);
        assert_equal(cbg_pursuit_solution_cops(solution) +
                         cbg_pursuit_solution_capture_time(solution),
                     sum.lower);
        assert_solves(solution, graph, lazy);
        cbg_pursuit_options_free(options);
        cbg_graph_free(graph);
    }
}
END_TEST

START_TEST(throttling_a_path_follows_the_square_root)
{
    /* k cops in t turns cover k × (2t + 1) vertices. */
    for (int64_t vertices = 1; vertices < 3000; vertices += 1 + vertices / 3) {
        int64_t best = vertices;
        for (int64_t time = 0; time < vertices; time++)
            best = (int64_t)cbg_min((uint64_t)best,
                                    (uint64_t)(time + (vertices + 2 * time) / (2 * time + 1)));
        char name[32];
        snprintf(name, sizeof name, "path:%d", (int)vertices);
        cbg_graph *path = named(name);
        cbg_bounds sum;
        cbg_pursuit_solution *solution;
        assert_ok(cbg_pursuit_throttle(context, path, NULL, &sum, &solution));
        assert_equal(sum.upper, best);
        cbg_pursuit_solution_free(solution);
        cbg_graph_free(path);
    }
}
END_TEST

START_TEST(a_limit_leaves_bounds_on_the_throttling_number)
{
    cbg_graph *graph = named("grid:8x8");
    cbg_bounds sum;
    cbg_pursuit_solution *solution;
    assert_ok(cbg_context_set_memory_limit(context, 2 << 20));
    assert_status(cbg_pursuit_throttle(context, graph, NULL, &sum, &solution), CBG_MEMORY_LIMIT);
    ck_assert_ptr_null(solution);
    assert_equal(sum.lower, 5); /* four cops and a turn */
    assert_equal(sum.upper, 9); /* two cops and seven turns */
    cbg_graph_free(graph);
}
END_TEST

START_TEST(large_known_capture_times)
{
    assert_ok(cbg_context_set_threads(context, 2));
    assert_equal(named_capture_time("grid:20x20", 2), 19);
    assert_equal(named_capture_time("grid:33x31", 2), 31);
    assert_equal(named_capture_time("torus:14x14", 2), CBG_NONE);
    assert_equal(named_capture_time("hypercube:6", 3), CBG_NONE);
}
END_TEST

void add_capture_tests(Suite *suite)
{
    TCase *tests = add_case(suite, "capture");
    tcase_add_test(tests, known_capture_times);
    tcase_add_test(tests, solutions_match_the_oracle);
    tcase_add_test(tests, trees_match_the_oracle);
    tcase_add_loop_test(tests, two_cops_on_a_grid_take_half_the_diagonal, CBG_VECTOR_PLAIN,
                        CBG_VECTOR_AVX2 + 1);
    tcase_add_test(tests, many_cops_or_too_few_need_no_table);
    tcase_add_test(tests, a_table_too_large_is_refused_at_once);
    tcase_add_test(tests, the_cop_number_outlives_a_capture_time_out_of_reach);
    tcase_add_test(tests, throttling_matches_the_oracle);
    tcase_add_test(tests, throttling_a_path_follows_the_square_root);
    tcase_add_test(tests, a_limit_leaves_bounds_on_the_throttling_number);
    TCase *long_tests = add_long_case(suite, "long capture");
    tcase_add_test(long_tests, larger_solutions_match_the_oracle);
    tcase_add_test(long_tests, large_known_capture_times);
}
