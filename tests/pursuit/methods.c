/* Each method of the exact solver. On small graphs it is insisted on, and compared with the oracle.
 * On larger ones the solver's own choice is compared with full rounds and no symmetry. */
#include "variant_samples.h"

#include "pursuit/exact/rounds.h"
#include "pursuit/exact/table/table.h"
#include "support/faults.h"

#include <inttypes.h>

static cbg_pursuit_options options_with(const char *rules, cbg_pursuit_method method)
{
    cbg_pursuit_options *handle = options_for(rules), options = *handle;
    cbg_pursuit_options_free(handle);
    options.method = method;
    return options;
}

static int64_t turns_left(const cbg_pursuit_table *table, const cbg_pursuit_position *position)
{
    int64_t turns;
    assert_ok(cbg_pursuit_table_turns_left(context, table, position, &turns));
    return turns;
}

/* Checks the value of a position, and that the best move is legal and keeps to it. */
static void assert_position(const cbg_pursuit_table *table, cbg_pursuit_position position,
                            int64_t expected)
{
    assert_that(turns_left(table, &position) == expected,
                "variant %d, method %d, stage %d: %" PRId64 " turns, not %" PRId64,
                (int)table->options.rules.variant, (int)table->options.method, (int)position.stage,
                turns_left(table, &position), expected);
    if (position.stage == CBG_PURSUIT_CAPTURED)
        return;
    const bool takes_a_turn = position.stage == CBG_PURSUIT_MOVE_COPS && expected != CBG_NONE;
    cbg_pursuit_move move;
    assert_ok(cbg_pursuit_table_best_move(context, table, &position, &move));
    assert_ok(cbg_pursuit_table_play(context, table, &position, &move, &position));
    assert_equal(turns_left(table, &position), expected - takes_a_turn);
}

/* The calls that make no table agree with one, just in time and with one turn too few. */
static void assert_quick_answers(const cbg_pursuit_table *table, const cbg_pursuit_options *options)
{
    const cbg_graph *graph = table->graph;
    const uint32_t cops = table->plan.cops;
    if (cops >= graph->vertex_count)
        return;
    cbg_pursuit_position position = {.stage = CBG_PURSUIT_PLACE_COPS};
    const int64_t expected = turns_left(table, &position);
    const uint32_t deadline = expected != CBG_NONE ? (uint32_t)expected : CBG_PURSUIT_NO_DEADLINE;
    uint32_t time;
    bool win;
    cbg_job job;
    cbg_job_begin(&job, context);
    assert_ok(cbg_pursuit_exact_win(&job, graph, cops, options, &win));
    assert_equal(win, expected != CBG_NONE);
    assert_ok(cbg_pursuit_exact_time(&job, graph, cops, options, deadline, &time, position.cops));
    assert_equal(time, win ? deadline : CBG_PURSUIT_NEVER);
    position.stage = CBG_PURSUIT_PLACE_ROBBER;
    assert_equal(turns_left(table, &position), expected);
    if (expected > 0) {
        assert_ok(cbg_pursuit_exact_time(&job, graph, cops, options, deadline - 1, &time, NULL));
        assert_equal(time, CBG_PURSUIT_NEVER);
    }
    assert_ok(cbg_job_end(&job, CBG_OK));
}

static void compare_with_oracle(cbg_random *random, const cbg_graph *graph, uint32_t cops,
                                const char *rules)
{
    naive_variant *oracle = naive_variant_new(graph, cops, rules);
    naive_variant_solve(oracle);
    for (int method = CBG_PURSUIT_USE_FULL_ROUNDS; method <= CBG_PURSUIT_USE_PINNING_MOST;
         method++) {
        if (method == CBG_PURSUIT_USE_CLIQUES && strcmp(rules, "plain") != 0)
            continue;
        const cbg_pursuit_options options = options_with(rules, (cbg_pursuit_method)method);
        cbg_pursuit_table *table;
        assert_ok(cbg_context_set_vector_limit(context, (int32_t)cbg_random_below(random, 3)));
        assert_ok(cbg_pursuit_table_new(context, graph, cops, &options, &table));
        cbg_pursuit_position position = {.stage = CBG_PURSUIT_PLACE_COPS};
        for (uint32_t sample = 0; sample < 40; sample++) {
            assert_position(table, position, naive_variant_turns_left(oracle, &position));
            position = random_position(random, graph, cops, &options);
        }
        assert_quick_answers(table, &options);
        cbg_pursuit_table_free(table);
    }
    naive_variant_free(oracle);
}

/* Copies of a random graph in a ring, each joined to the next in the same way, so that turning the
 * ring is an automorphism. Without any joins it falls into equal components. */
static cbg_graph *random_ring(cbg_random *random, uint32_t most_vertices, bool directed)
{
    enum { MOST_ENDS = 256 };
    const uint32_t copies = 2 + (uint32_t)cbg_random_below(random, most_vertices / 2 - 1);
    const uint32_t size = most_vertices / copies, vertices = size * copies;
    uint32_t ends[MOST_ENDS], count = 0;
    for (uint64_t links = 1 + cbg_random_below(random, 2 * size + 1); links > 0; links--) {
        const uint32_t from = (uint32_t)cbg_random_below(random, size);
        const uint32_t to = (uint32_t)cbg_random_below(random, vertices);
        for (uint32_t copy = 0; copy < copies; copy++) {
            ends[count++] = from + copy * size;
            ends[count++] = (to + copy * size) % vertices;
        }
    }
    cbg_graph *graph;
    assert_ok((directed ? cbg_graph_new_directed : cbg_graph_new)(context, vertices, ends,
                                                                  count / 2, &graph));
    return graph;
}

static void compare_small_games(uint64_t seed, uint32_t each)
{
    static const uint32_t most_vertices[] = {18, 12, 8, 6};
    cbg_random random = {seed};
    for (uint32_t trial = 0; trial < each * VARIANT_COUNT; trial++) {
        const variant_sample *variant = &variants[trial % VARIANT_COUNT];
        const uint32_t cops = 1 + trial / VARIANT_COUNT % 4, most = most_vertices[cops - 1];
        const bool directed = variant->may_be_directed && cbg_random_below(&random, 3) == 0;
        cbg_graph *graph = cbg_random_below(&random, 2) ? random_ring(&random, most, directed)
                                                        : random_graph_for(&random, variant, most);
        compare_with_oracle(&random, graph, cops, variant->rules);
        cbg_graph_free(graph);
    }
}

START_TEST(every_method_matches_the_oracle)
{
    compare_small_games(44, 8);
}
END_TEST

START_TEST(every_method_matches_the_oracle_on_many_games)
{
    compare_small_games(45, 1000);
}
END_TEST

/* Gives the table of the method, which the caller frees. */
static cbg_pursuit_table *compare_with_full_rounds(cbg_random *random, const cbg_graph *graph,
                                                   uint32_t cops, const char *rules,
                                                   cbg_pursuit_method method)
{
    const cbg_pursuit_options options = options_with(rules, method);
    const cbg_pursuit_options simple = options_with(rules, CBG_PURSUIT_USE_FULL_ROUNDS);
    cbg_pursuit_table *table, *expected;
    assert_ok(cbg_pursuit_table_new(context, graph, cops, &simple, &expected));
    assert_ok(cbg_pursuit_table_new(context, graph, cops, &options, &table));
    cbg_pursuit_position position = {.stage = CBG_PURSUIT_PLACE_COPS};
    for (uint32_t sample = 0; sample < 200; sample++) {
        assert_position(table, position, turns_left(expected, &position));
        position = random_position(random, graph, cops, &options);
    }
    assert_quick_answers(table, &options);
    cbg_pursuit_table_free(expected);
    return table;
}

/* Rows of several words, several batches to a run, and more runs than threads. */
START_TEST(wide_rows_match_full_rounds)
{
    cbg_random random = {47};
    const char *rules = variants[_i].rules;
    cbg_graph *graph = named(_i % 2 ? "gp:35,2" : "grid:3x23");
    for (int method = CBG_PURSUIT_USE_CHANGED_ROWS; method <= CBG_PURSUIT_USE_PINNING_ONE; method++)
        if (method != CBG_PURSUIT_USE_CLIQUES)
            cbg_pursuit_table_free(
                compare_with_full_rounds(&random, graph, 2, rules, (cbg_pursuit_method)method));
    cbg_graph_free(graph);
}
END_TEST

START_TEST(wide_rows_match_the_oracle)
{
    cbg_random random = {48 + (uint64_t)_i};
    cbg_graph *graph = random_connected(&random, 66, (uint32_t)_i % 3);
    compare_with_oracle(&random, graph, 1, variants[_i].rules);
    cbg_graph_free(graph);
}
END_TEST

/* The kernels are unrolled for rows of up to four words, and zombies have kernels of their own. */
START_TEST(pinned_zombies_match_full_rounds_at_every_width)
{
    static const char *const names[] = {"grid:12x11", "grid:14x14", "grid:16x17"};
    cbg_random random = {60 + (uint64_t)_i};
    cbg_graph *grid = named(names[_i]);
    cbg_pursuit_table_free(
        compare_with_full_rounds(&random, grid, 2, "zombie", CBG_PURSUIT_USE_PINNING_ONE));
    cbg_graph_free(grid);
}
END_TEST

/* Large and small cliques, groups too large to list, and partitions that the group breaks. */
START_TEST(cliques_match_full_rounds)
{
    static const char *const names[] = {"dodecahedron", "rook:4x5", "king:4x6", "paley:17",
                                        "torus:5x6",    "mcgee",    "queen:5"};
    cbg_random random = {46};
    for (uint32_t trial = 0; trial < 24; trial++) {
        cbg_graph *graph = trial < CBG_LENGTH(names) ? named(names[trial])
                           : trial % 3 == 0          ? random_graph(&random, 24)
                                                     : random_ring(&random, 24, false);
        cbg_pursuit_table_free(compare_with_full_rounds(&random, graph, 3 + trial % 4 / 3, "plain",
                                                        CBG_PURSUIT_USE_CLIQUES));
        cbg_graph_free(graph);
    }
}
END_TEST

START_TEST(the_solver_finds_symmetry_and_cliques_by_itself)
{
    static const struct {
        const char *name, *rules;
        uint32_t cops, pinned, cliques;
    } cases[] = {{"torus:11x11", "plain", 3, 2, 0},
                 {"queen:10", "plain", 3, 0, 54},
                 {"gp:19,4", "active", 4, 1, 0},
                 {"grid:8x9", "plain", 3, 0, 0},
                 /* These take longer. */
                 {"hypercube:6", "lazy", 4, 3, 0},
                 {"torus:7x7", "attack", 4, 2, 0},
                 {"queen:9x12", "plain", 3, 0, 57},
                 {"queen:9", "lazy", 3, 0, 0},
                 {"queen:17", "plain", 3, 0, 96}};
    cbg_random random = {49};
    assert_ok(cbg_context_set_threads(context, 3));
    cbg_graph *graph = named(cases[_i].name);
    cbg_pursuit_table *table = compare_with_full_rounds(
        &random, graph, cases[_i].cops, cases[_i].rules, CBG_PURSUIT_CHEAPEST_METHOD);
    assert_equal(table->plan.pins.depth, cases[_i].pinned);
    assert_equal(table->plan.cliques.count, cases[_i].cliques);
    cbg_pursuit_table_free(table);
    cbg_graph_free(graph);
}
END_TEST

START_TEST(symmetry_saves_memory_unless_it_is_turned_off)
{
    cbg_graph *graph = named("torus:14x14");
    cbg_pursuit_options *options = options_for("plain");
    cbg_pursuit_solution *solution;
    assert_ok(cbg_context_set_memory_limit(context, 4 << 20));
    assert_ok(cbg_pursuit_solve(context, graph, 3, options, &solution));
    assert_equal(cbg_pursuit_solution_capture_time(solution), 10);
    cbg_pursuit_solution_free(solution);
    assert_ok(cbg_pursuit_options_set_symmetry(options, 0));
    assert_fails(cbg_pursuit_solve(context, graph, 3, options, &solution), CBG_MEMORY_LIMIT,
                 "solving for 3 cops on 196 vertices would need");
    cbg_pursuit_options_free(options);
    cbg_graph_free(graph);
}
END_TEST

/* Sparse graphs on which the number of changed rows falls and rises, so that the solver goes over
 * to following them and back. */
START_TEST(long_games_match_full_rounds)
{
    static const char *const lists[] = {"plain", "lazy", "restless", "radius=1"};
    cbg_random random = {50};
    for (uint32_t trial = 0; trial < 6; trial++) {
        cbg_graph *graph = trial < 4 ? random_connected(&random, 512, 0)
                                     : named(trial % 2 ? "cycle:130" : "grid:2x50");
        cbg_pursuit_table_free(compare_with_full_rounds(
            &random, graph, 1 + trial / 4, lists[trial % 4], CBG_PURSUIT_CHEAPEST_METHOD));
        cbg_graph_free(graph);
    }
}
END_TEST

/* A path with a star on it. All the leaves' rows change together, in two late rounds, and each
 * time the solver goes back to a full round. */
START_TEST(a_burst_of_changes_keeps_the_counters_right)
{
    enum { VERTICES = 640, PATH = 60, CENTRE = 20 };
    uint32_t ends[2 * VERTICES];
    for (size_t vertex = 1; vertex < VERTICES; vertex++) {
        ends[2 * vertex - 2] = (uint32_t)vertex;
        ends[2 * vertex - 1] = vertex < PATH ? (uint32_t)vertex - 1 : CENTRE;
    }
    cbg_graph *graph;
    assert_ok(cbg_graph_new(context, VERTICES, ends, VERTICES - 1, &graph));
    cbg_pursuit_table_free(compare_with_full_rounds(&(cbg_random){52}, graph, 1, "plain",
                                                    CBG_PURSUIT_CHEAPEST_METHOD));
    cbg_graph_free(graph);
}
END_TEST

/* Rows of five words have no unrolled kernel, and changed rows take no slices. */
START_TEST(slices_of_the_widest_rows_match_changed_rows)
{
    cbg_graph *graph = named("cycle:258");
    cbg_pursuit_table_free(compare_with_full_rounds(&(cbg_random){53}, graph, 2, "plain",
                                                    CBG_PURSUIT_USE_CHANGED_ROWS));
    cbg_graph_free(graph);
}
END_TEST

/* Which thread finds what is up to the scheduler, so this is tested by itself. */
START_TEST(the_findings_of_threads_add_up)
{
    cbg_pursuit_findings all = {.survivors = 5, .empty_row = CBG_PURSUIT_NO_ROW};
    const cbg_pursuit_findings found[] = {
        {false, 0, 1, 7}, {true, 2, 1, 9}, {false, 3, 1, 8}, {false, 0, 1, CBG_PURSUIT_NO_ROW}};
    for (size_t i = 0; i < CBG_LENGTH(found); i++)
        cbg_pursuit_add_findings(&all, &found[i]);
    assert_equal(all.changed, true);
    assert_equal(all.changed_rows, 5);
    assert_equal(all.survivors, 9);
    assert_equal(all.empty_row, 9);
}
END_TEST

/* Against four cops on the Hoffman–Singleton graph he always has a safe neighbour, and the count of
 * the first round shows it, wherever pinned cops stand together. */
START_TEST(a_robber_who_is_never_cornered_takes_one_round)
{
    cbg_graph *graph = named("hoffman-singleton");
    cbg_pursuit_table *table;
    assert_ok(cbg_pursuit_table_new(context, graph, 4, NULL, &table));
    ck_assert_uint_ge(table->plan.pins.depth, 2);
    assert_equal(table->rounds, 1);
    cbg_pursuit_table_free(table);
    cbg_graph_free(graph);
}
END_TEST

typedef struct {
    const char *name, *rules;
    uint32_t cops;
    cbg_pursuit_method method;
    cbg_graph *graph;
    cbg_pursuit_options options;
} method_case;

/* Asks all three questions, and plays the first four moves. */
static cbg_status use_method(cbg_context *given, const void *input, uint64_t *digest)
{
    const method_case *asked = input;
    cbg_pursuit_position position = {.stage = CBG_PURSUIT_PLACE_COPS};
    cbg_pursuit_move move = {{0}};
    uint32_t time = 0;
    bool win = false;
    cbg_job job;
    cbg_job_begin(&job, given);
    cbg_status status =
        cbg_pursuit_exact_win(&job, asked->graph, asked->cops, &asked->options, &win);
    if (status == CBG_OK)
        status = cbg_pursuit_exact_time(&job, asked->graph, asked->cops, &asked->options,
                                        CBG_PURSUIT_NO_DEADLINE, &time, move.to);
    CBG_TRY(cbg_job_end(&job, status));
    *digest = cbg_mix(time + 1000 * (uint64_t)win) + move.to[0] + 100 * (uint64_t)move.to[1];

    cbg_pursuit_table *table;
    status = cbg_pursuit_table_new(given, asked->graph, asked->cops, &asked->options, &table);
    for (uint32_t i = 0; i < 4 && status == CBG_OK && position.stage != CBG_PURSUIT_CAPTURED; i++) {
        status = cbg_pursuit_table_best_move(given, table, &position, &move);
        if (status == CBG_OK)
            status = cbg_pursuit_table_play(given, table, &position, &move, &position);
        *digest = cbg_mix(*digest) + move.to[0] + 100 * (uint64_t)move.to[1];
    }
    cbg_pursuit_table_free(table);
    return status;
}

static void check_method(method_case asked, void (*check)(workload, const void *))
{
    asked.graph = named(asked.name);
    asked.options = options_with(asked.rules, asked.method);
    check(use_method, &asked);
    cbg_graph_free(asked.graph);
}

#define METHOD_CASE(name_, rules_, cops_, method_)                                                 \
    {                                                                                              \
        .name = (name_), .rules = (rules_), .cops = (cops_), .method = CBG_PURSUIT_##method_       \
    }

static const method_case small_cases[] = {
    METHOD_CASE("cycle:8", "attack", 3, USE_PINNING_MOST),
    METHOD_CASE("cycle:8", "zombie", 2, USE_PINNING_ONE),
    METHOD_CASE("cycle:13", "active", 2, USE_BLOCK_SWEEPS),
    METHOD_CASE("cycle:21", "cop-speed=2,radius=1,robber-speed=3", 2, USE_CHANGED_ROWS),
    METHOD_CASE("cycle:9", "surround", 2, USE_FULL_ROUNDS),
    METHOD_CASE("grid:3x4", "plain", 3, USE_CLIQUES)};

START_TEST(every_method_survives_faults)
{
    check_method(small_cases[_i], assert_survives_faults);
}
END_TEST

START_TEST(methods_survive_faults_with_more_cops_and_symmetry)
{
    static const method_case cases[] = {METHOD_CASE("rook:3", "plain", 4, USE_CLIQUES),
                                        METHOD_CASE("rook:3", "plain", 5, USE_CLIQUES),
                                        METHOD_CASE("queen:4", "plain", 3, USE_CLIQUES),
                                        METHOD_CASE("petersen", "plain", 3, USE_PINNING_MOST),
                                        METHOD_CASE("torus:4x4", "lazy", 3, USE_PINNING_ONE),
                                        METHOD_CASE("cycle:30", "plain", 2, USE_CHANGED_ROWS),
                                        METHOD_CASE("cycle:8", "lazy-zombie", 3, USE_FULL_ROUNDS)};
    for (size_t i = 0; i < CBG_LENGTH(cases); i++)
        check_method(cases[i], assert_survives_faults_under_each_call);
}
END_TEST

static const method_case threaded_cases[] = {
    METHOD_CASE("gp:35,2", "plain", 3, USE_BLOCK_SWEEPS),
    METHOD_CASE("hypercube:7", "plain", 4, CHEAPEST_METHOD),
    METHOD_CASE("queen:12", "plain", 3, CHEAPEST_METHOD)};

START_TEST(threads_change_no_answer)
{
    check_method(threaded_cases[_i], assert_reproducible);
}
END_TEST

void add_methods_tests(Suite *suite)
{
    TCase *tests = add_case(suite, "methods");
    tcase_add_test(tests, every_method_matches_the_oracle);
    tcase_add_test(tests, cliques_match_full_rounds);
    tcase_add_loop_test(tests, wide_rows_match_full_rounds, 0, VARIANT_COUNT);
    tcase_add_loop_test(tests, the_solver_finds_symmetry_and_cliques_by_itself, 0, 4);
    tcase_add_test(tests, symmetry_saves_memory_unless_it_is_turned_off);
    tcase_add_test(tests, long_games_match_full_rounds);
    tcase_add_test(tests, a_burst_of_changes_keeps_the_counters_right);
    tcase_add_test(tests, slices_of_the_widest_rows_match_changed_rows);
    tcase_add_test(tests, the_findings_of_threads_add_up);
    tcase_add_test(tests, a_robber_who_is_never_cornered_takes_one_round);
    tcase_add_loop_test(tests, pinned_zombies_match_full_rounds_at_every_width, 0, 3);
    tcase_add_test(tests, methods_survive_faults_with_more_cops_and_symmetry);
    tcase_add_loop_test(tests, every_method_survives_faults, 0, CBG_LENGTH(small_cases));
    TCase *long_tests = add_long_case(suite, "long methods");
    tcase_add_loop_test(long_tests, wide_rows_match_the_oracle, 0, VARIANT_COUNT);
    tcase_add_loop_test(long_tests, the_solver_finds_symmetry_and_cliques_by_itself, 4, 9);
    tcase_add_test(long_tests, every_method_matches_the_oracle_on_many_games);
    tcase_add_loop_test(long_tests, threads_change_no_answer, 0, CBG_LENGTH(threaded_cases));
}
