/* Failed allocations, cancels, limits, threads and vector levels. */
#include "suites.h"

#include "combgames/pursuit_reasons.h"
#include "core/context.h"
#include "support/faults.h"

typedef struct {
    cbg_graph *graph;
    uint32_t cops;
} game;

static void digest_number(uint64_t *digest, int64_t number)
{
    *digest = cbg_mix(*digest + 1) + (uint64_t)number;
}

/* It frees the solution, which is NULL after a failure. */
static cbg_status digest_solution(cbg_status status, cbg_pursuit_solution *solution,
                                  uint64_t *digest)
{
    const uint32_t *placement = cbg_pursuit_solution_placement(solution);
    digest_number(digest, cbg_pursuit_solution_capture_time(solution));
    for (uint32_t cop = 0; placement != NULL && cop < cbg_pursuit_solution_cops(solution); cop++)
        digest_number(digest, placement[cop]);
    cbg_pursuit_solution_free(solution);
    return status;
}

static cbg_status count_cops(cbg_context *given, const void *input, uint64_t *digest)
{
    const game *asked = input;
    cbg_bounds bounds;
    int32_t win;
    size_t corners;
    CBG_TRY(cbg_pursuit_cop_number(given, asked->graph, NULL, &bounds));
    CBG_TRY(cbg_pursuit_cops_win(given, asked->graph, asked->cops, NULL, &win));
    CBG_TRY(cbg_pursuit_dismantle(given, asked->graph, NULL, 0, &corners));
    digest_number(digest, bounds.lower);
    digest_number(digest, win);
    digest_number(digest, (int64_t)corners);
    return CBG_OK;
}

static cbg_status solve(cbg_context *given, const void *input, uint64_t *digest)
{
    const game *asked = input;
    cbg_pursuit_solution *solution;
    const cbg_status status = cbg_pursuit_solve(given, asked->graph, asked->cops, NULL, &solution);
    return digest_solution(status, solution, digest);
}

static cbg_status solve_lazily(cbg_context *given, const void *input, uint64_t *digest)
{
    const game *asked = input;
    cbg_pursuit_options *options;
    CBG_TRY(cbg_pursuit_options_new(given, &options));
    (void)cbg_pursuit_options_set_lazy(options, 1);
    cbg_bounds bounds;
    cbg_pursuit_solution *solution;
    const cbg_status status =
        cbg_pursuit_solve_fewest(given, asked->graph, options, &bounds, &solution);
    cbg_pursuit_options_free(options);
    return digest_solution(status, solution, digest);
}

static cbg_status throttle(cbg_context *given, const void *input, uint64_t *digest)
{
    const game *asked = input;
    cbg_bounds sum;
    cbg_pursuit_solution *solution;
    const cbg_status status = cbg_pursuit_throttle(given, asked->graph, NULL, &sum, &solution);
    return digest_solution(status, solution, digest);
}

static cbg_status play_out(cbg_context *given, const void *table, uint64_t *digest)
{
    cbg_pursuit_position position = {0};
    while (position.stage != CBG_PURSUIT_CAPTURED) {
        cbg_pursuit_move move;
        CBG_TRY(cbg_pursuit_table_best_move(given, table, &position, &move));
        CBG_TRY(cbg_pursuit_table_play(given, table, &position, &move, &position));
        digest_number(digest, move.to[0] + 1000 * (int64_t)move.to[1]);
    }
    return CBG_OK;
}

static cbg_status make_table_and_play(cbg_context *given, const void *input, uint64_t *digest)
{
    const game *asked = input;
    cbg_pursuit_table *table;
    CBG_TRY(cbg_pursuit_table_new(given, asked->graph, asked->cops, NULL, &table));
    const cbg_status status = play_out(NULL, table, digest);
    cbg_pursuit_table_free(table);
    return status;
}

static cbg_status take_census(cbg_context *given, const void *text, uint64_t *digest)
{
    int32_t numbers[16];
    size_t count;
    CBG_TRY(cbg_pursuit_census(given, TEXT(text), 1, NULL, numbers, CBG_LENGTH(numbers), &count));
    for (size_t line = 0; line < count; line++)
        digest_number(digest, numbers[line]);
    return CBG_OK;
}

static cbg_status find_route(cbg_context *given, const void *grid, uint64_t *digest)
{
    cbg_pursuit_chase start;
    size_t phases;
    CBG_TRY(cbg_pursuit_grid_start(given, grid, &start));
    CBG_TRY(cbg_pursuit_grid_longest_route(given, grid, &start, NULL, 0, &phases));
    digest_number(digest, (int64_t)phases);
    return CBG_OK;
}

START_TEST(solvers_survive_faults)
{
    static const struct {
        workload work;
        const char *first, *second;
        uint32_t cops;
    } cases[] = {
        {count_cops, "torus:4x4", "petersen", 5}, {solve, "grid:3x3", "path:9", 4},
        {solve, "cycle:5", "path:4", 6},          {solve_lazily, "torus:3x3", "path:1", 0},
        {throttle, "cycle:16", "path:6", 0},      {make_table_and_play, "path:7", "path:2", 3}};
    const game asked = {side_by_side(cases[_i].first, cases[_i].second), cases[_i].cops};
    assert_survives_faults(cases[_i].work, &asked);
    cbg_graph_free(asked.graph);
}
END_TEST

START_TEST(a_core_smaller_than_its_graph_survives_faults)
{
    const game asked = {parsed("S???C?p?cC?A?`BBaA?gO?oQ??B?KKHCG"), 2};
    assert_survives_faults(count_cops, &asked);
    cbg_graph_free(asked.graph);
}
END_TEST

START_TEST(a_shared_table_survives_faults)
{
    cbg_graph *graph = named("grid:5x4");
    cbg_pursuit_table *table;
    assert_ok(cbg_pursuit_table_new(context, graph, 2, NULL, &table));
    assert_survives_faults(play_out, table);
    cbg_pursuit_table_free(table);
    cbg_graph_free(graph);
}
END_TEST

START_TEST(a_census_survives_faults)
{
    assert_survives_faults(take_census, "Dhc\nIheA@GUAo\n\nD_?\nDhC\n:Fa@x^\nDl?\nEFz_\nE}lw\n");
}
END_TEST

START_TEST(a_route_survives_faults)
{
    assert_survives_faults(find_route, &(cbg_pursuit_grid){4, 3, 1, 2});
}
END_TEST

static int32_t count_down(void *polls_left, const char *stage, uint64_t done, uint64_t total)
{
    (void)stage, (void)done, (void)total;
    return --*(uint64_t *)polls_left == 0;
}

static cbg_status bound_by_counting(cbg_context *given, const cbg_graph *graph,
                                    const cbg_pursuit_options *options, cbg_bounds *cop_number,
                                    cbg_pursuit_solution **solution)
{
    *solution = NULL;
    return cbg_pursuit_cop_number(given, graph, options, cop_number);
}

START_TEST(bounds_hold_wherever_a_call_stops)
{
    cbg_status (*const calls[])(cbg_context *, const cbg_graph *, const cbg_pursuit_options *,
                                cbg_bounds *, cbg_pursuit_solution **) = {
        bound_by_counting, cbg_pursuit_solve_fewest, cbg_pursuit_throttle};
    cbg_random random = {12};
    uint64_t polls_left, stops = 0;
    context->settings.poll_interval = 0;
    assert_ok(cbg_context_set_progress(context, count_down, &polls_left));
    for (uint32_t trial = 0; trial < 60; trial++) {
        polls_left = UINT64_MAX;
        cbg_graph *graph = random_graph(&random, 20);
        cbg_pursuit_options *options = rules(trial % 2);
        cbg_pursuit_solution *solution;
        cbg_bounds exact, bounds;
        assert_ok(calls[_i](NULL, graph, options, &exact, &solution));
        cbg_pursuit_solution_free(solution);
        for (uint64_t polls = 1;; polls += 1 + polls / 8, stops++) {
            polls_left = polls;
            const cbg_status status = calls[_i](context, graph, options, &bounds, &solution);
            cbg_pursuit_solution_free(solution);
            assert_that(bounds.lower <= exact.lower && exact.lower <= bounds.upper,
                        "trial %u is wrong at poll %u", trial, (unsigned)polls);
            if (status == CBG_OK)
                break;
            assert_status(status, CBG_CANCELLED);
        }
        cbg_pursuit_options_free(options);
        cbg_graph_free(graph);
    }
    assert_ok(cbg_context_set_progress(context, NULL, NULL));
    ck_assert_uint_gt(stops, 500);
}
END_TEST

/* Each is large enough to be shared between threads. */
START_TEST(threaded_solvers_are_reproducible)
{
    static const struct {
        workload work;
        const char *name;
        uint32_t cops;
    } cases[] = {
        {solve, "gp:33,7", 3}, {solve, "torus:7x6", 4}, {make_table_and_play, "torus:6x6", 4}};
    const game asked = {named(cases[_i].name), cases[_i].cops};
    assert_reproducible(cases[_i].work, &asked);
    cbg_graph_free(asked.graph);
}
END_TEST

START_TEST(long_jobs_poll)
{
    static const struct {
        workload work;
        const char *name;
        uint32_t cops, least_polls;
    } cases[] = {{solve, "grid:18x18", 2, 15},
                 {solve, "path:200000", 7, 20},
                 {count_cops, "path:200000", 1, 20},
                 {make_table_and_play, "path:2500", 1, 15}};
    const game asked = {named(cases[_i].name), cases[_i].cops};
    ck_assert_uint_ge(count_polls(cases[_i].work, &asked), cases[_i].least_polls);
    cbg_graph_free(asked.graph);
}
END_TEST

START_TEST(a_long_route_polls)
{
    ck_assert_uint_ge(count_polls(find_route, &(cbg_pursuit_grid){50, 50, 1, 2}), 10);
}
END_TEST

static cbg_status write_rules_and_reason(cbg_context *given, const void *rules, uint64_t *digest)
{
    const cbg_pursuit_reason reason = {3, CBG_PURSUIT_BY_GIRTH, 2, {5, 3}};
    char names[CBG_PURSUIT_MAX_TEXT] = "", words[CBG_PURSUIT_MAX_TEXT] = "";
    size_t count;
    cbg_pursuit_options *options;
    cbg_status status = cbg_pursuit_options_new(given, &options);
    if (status == CBG_OK)
        status = cbg_pursuit_options_set_rules(given, options, TEXT(rules));
    if (status == CBG_OK)
        status = cbg_pursuit_options_format_rules(given, options, names, sizeof names, &count);
    if (status == CBG_OK)
        status = cbg_pursuit_format_reason(given, &reason, words, sizeof words, &count);
    cbg_pursuit_options_free(options);
    *digest = digest_text(digest_text(0, names), words);
    return status;
}

START_TEST(rules_and_reasons_survive_faults)
{
    assert_survives_faults(write_rules_and_reason, "radius=1,lazy,robber-speed=inf");
}
END_TEST

void add_faults_tests(Suite *suite)
{
    TCase *tests = add_case(suite, "faults");
    tcase_add_loop_test(tests, solvers_survive_faults, 0, 6);
    tcase_add_test(tests, a_core_smaller_than_its_graph_survives_faults);
    tcase_add_test(tests, a_shared_table_survives_faults);
    tcase_add_test(tests, a_census_survives_faults);
    tcase_add_test(tests, a_route_survives_faults);
    tcase_add_loop_test(tests, bounds_hold_wherever_a_call_stops, 0, 3);
    tcase_add_loop_test(tests, threaded_solvers_are_reproducible, 0, 3);
    tcase_add_loop_test(tests, long_jobs_poll, 0, 4);
    tcase_add_test(tests, a_long_route_polls);
    tcase_add_test(tests, rules_and_reasons_survive_faults);
}
