/* Strategies as proofs: those that the library finds win, and damaged ones are caught. */
#include "variant_samples.h"

#include "combgames/pursuit_strategy.h"
#include "oracles/pursuit_strategy_naive.h"
#include "support/faults.h"

#include <stdio.h>

#define HEAD "pursuit-strategy 1\nrules plain\n"

enum { ROOM = 1 << 16 };

static char flaw[CBG_PURSUIT_MAX_TEXT];

static int64_t time_of(const cbg_graph *graph, const char *text)
{
    cbg_pursuit_strategy *strategy;
    int64_t turns;
    size_t length;
    assert_ok(cbg_pursuit_strategy_parse(context, graph, TEXT(text), &strategy));
    assert_ok(
        cbg_pursuit_strategy_verify(context, graph, strategy, &turns, flaw, sizeof flaw, &length));
    assert_equal(length > 0, turns == CBG_NONE);
    cbg_pursuit_strategy_free(strategy);
    return turns;
}

/* False if the robber wins. */
static bool write_strategy(const cbg_graph *graph, uint32_t cops, const char *rules, char *text)
{
    cbg_pursuit_options *options = options_for(rules);
    cbg_pursuit_strategy *strategy;
    size_t length;
    assert_ok(cbg_pursuit_strategy_new(context, graph, cops, options, &strategy));
    cbg_pursuit_options_free(options);
    if (strategy == NULL)
        return false;
    assert_equal(cbg_pursuit_strategy_cops(strategy), cops);
    assert_ok(cbg_pursuit_strategy_format(context, graph, strategy, text, ROOM, &length));
    cbg_pursuit_strategy_free(strategy);
    return true;
}

/* Removes a line, or changes a destination. The vertices have one digit. */
static bool damage(cbg_random *random, uint32_t vertices, uint32_t cops, char *text)
{
    char *moves = strchr(strchr(text, '#'), '\n') + 1;
    const size_t width = 4 * cops + 8, count = strlen(moves) / width;
    if (count == 0)
        return false;
    char *line = moves + cbg_random_below(random, count) * width;
    char *destination = line + width - 2 - 2 * cbg_random_below(random, cops);
    if (cbg_random_below(random, 8) == 0 || *destination == '-')
        memmove(line, line + width, strlen(line + width) + 1);
    else
        *destination = (char)('0' + cbg_random_below(random, vertices));
    return true;
}

START_TEST(found_strategies_win_and_damaged_ones_get_the_naive_verdict)
{
    const variant_sample *variant = &variants[_i];
    static char text[ROOM], damaged[ROOM];
    cbg_random random = {(uint64_t)_i};
    uint32_t rejected = 0;
    for (uint32_t trial = 0; trial < 42; trial++) {
        const uint32_t cops = 1 + trial % 3;
        /* Small random graphs are too easy to surround. */
        cbg_graph *graph =
            trial < 3 ? named("cycle:9") : random_graph_for(&random, variant, cops < 3 ? 10 : 6);
        const int64_t best = naive_variant_capture_time(graph, cops, variant->rules);
        assert_equal(write_strategy(graph, cops, variant->rules, text), best != CBG_NONE);
        if (best != CBG_NONE) {
            assert_equal(time_of(graph, text), best);
            assert_equal(naive_strategy_time(graph, cops, variant->rules, text), best);
        }
        for (int harm = 0; best != CBG_NONE && harm < 12; harm++) {
            memcpy(damaged, text, strlen(text) + 1);
            if (!damage(&random, cbg_graph_vertex_count(graph), cops, damaged))
                break;
            const int64_t turns = time_of(graph, damaged);
            assert_equal(turns, naive_strategy_time(graph, cops, variant->rules, damaged));
            rejected += turns == CBG_NONE;
        }
        cbg_graph_free(graph);
    }
    assert_that(rejected > 0, "no damage was caught");
}
END_TEST

START_TEST(steering_to_old_positions_keeps_the_capture_time)
{
    static const char *const names[] = {"grid:7x6", "gp:12,2", "knight:5", "cycle:40"};
    static char text[ROOM];
    cbg_graph *graph = named(names[_i]);
    cbg_bounds cops;
    cbg_pursuit_solution *solution;
    assert_ok(cbg_pursuit_solve_fewest(context, graph, NULL, &cops, &solution));
    ck_assert(write_strategy(graph, (uint32_t)cops.upper, "plain", text));
    assert_equal(time_of(graph, text), cbg_pursuit_solution_capture_time(solution));
    cbg_pursuit_solution_free(solution);
    cbg_graph_free(graph);
}
END_TEST

/* These are larger than the random graphs that three cops get above. */
START_TEST(strategies_hold_against_attacks)
{
    static const char *const names[] = {"grid:3x3", "cycle:10", "petersen"};
    static char text[ROOM];
    cbg_graph *graph = named(names[_i]);
    ck_assert(write_strategy(graph, 3, "attack", text));
    assert_equal(time_of(graph, text), naive_variant_capture_time(graph, 3, "attack"));
    assert_equal(time_of(graph, text), naive_strategy_time(graph, 3, "attack", text));
    cbg_graph_free(graph);
}
END_TEST

START_TEST(each_flaw_is_named)
{
    static const char *const cases[][2] = {
        {HEAD "start 0\n0 vs 1 -> 1\n", "there is no move for '0 vs 2'"},
        {HEAD "start 0\n0 vs 1 -> 1\n0 vs 2 -> 2\n",
         "the move is illegal in '0 vs 2': cop 1 of 1 moves too far"},
        {HEAD "start 0\n0 vs 1 -> 1\n0 vs 2 -> 0\n", "come back for ever to '0 vs 2'"},
        {"pursuit-strategy 1\nrules lazy\nstart 0 0\n0 0 vs 1 -> 1 1\n", "only one may move"}};
    cbg_graph *graph = named("path:3");
    for (size_t i = 0; i < CBG_LENGTH(cases); i++) {
        assert_equal(time_of(graph, cases[i][0]), CBG_NONE);
        assert_that(strstr(flaw, cases[i][1]) != NULL, "the flaw is %s", flaw);
    }
    /* In any order, with any line ends, and with a bad move that no game reaches. */
    assert_equal(time_of(graph, "\xef\xbb\xbf# mine\r\n\r\npursuit-strategy\t1\rrules plain\n"
                                " start 1 0\n0 0 vs 2 -> 2 2\n1 0 vs 2 -> 2 0 "),
                 1);
    cbg_graph_free(graph);
}
END_TEST

START_TEST(a_malformed_text_is_refused)
{
    static const char *const cases[][2] = {
        {"", "line 1: this is not a strategy"},
        {"0 1\n1 2\n", "line 1: this is not a strategy"},
        {"pursuit-strategy 2\n", "version '2'"},
        {"pursuit-strategy 1\nstart 0\n", "line 2: expected the rules"},
        {"pursuit-strategy 1\nrules sleepy\n", "sleepy"},
        {"pursuit-strategy 1\nrules plain lazy\n", "line 2: expected the rules"},
        {HEAD "begin 0\n", "line 3: expected the placement"},
        {HEAD "start %\n", "no vertex"},
        {HEAD "start %3\n", "no vertex '%3'"},
        {HEAD "start %3z\n", "no vertex '%3z'"},
        {HEAD "start %3:\n", "no vertex '%3:'"},
        {HEAD "start 0\n9 vs 1 -> 1\n", "line 4: the graph has no vertex '9'"},
        {HEAD "start\n", "line 3: expected the placement"},
        {HEAD "start -\n", "no vertex '-'"},
        {HEAD "start 01\n", "no vertex '01'"},
        {HEAD "start 0\r\n\r\n0 vs 3 -> 1\n", "line 5: the graph has no vertex '3'"},
        {HEAD "start 0\n0 vs 1 -> 1 1\n", "line 4: expected 'COPS vs ROBBER -> COPS'"},
        {HEAD "start 0\n0 1 1 -> 1\n", "line 4: expected"},
        {HEAD "start 0\n0 vs 1 => 1\n", "line 4: expected"},
        {HEAD "start 0\n- vs 1 -> 1\n", "only one side"},
        {HEAD "start 0 1\n0 1 vs 2 -> 0 2\n1 0 vs 2 -> 1 0\n", "line 5: an earlier line"}};
    cbg_graph *graph = named("path:3");
    cbg_pursuit_strategy *strategy;
    for (size_t i = 0; i < CBG_LENGTH(cases); i++)
        assert_fails(cbg_pursuit_strategy_parse(context, graph, TEXT(cases[i][0]), &strategy),
                     CBG_PARSE_ERROR, cases[i][1]);
    char crowd[512] = HEAD "start";
    for (size_t end = strlen(crowd); end < 400; end += 2)
        memcpy(crowd + end, " 0", 3);
    assert_fails(cbg_pursuit_strategy_parse(context, graph, TEXT(crowd), &strategy), CBG_TOO_LARGE,
                 "limit of 32");
    cbg_graph_free(graph);
}
END_TEST

START_TEST(any_label_is_one_word)
{
    static char text[ROOM];
    cbg_graph *graph = parsed("hub;\"a b\"\nhub;\"-\"\nhub;\"#1\"\nhub;50%20\nhub;vs\nhub;é\n");
    ck_assert(write_strategy(graph, 1, "plain", text));
    ck_assert_str_eq(strstr(text, "hub vs"), "hub vs a%20b -> a%20b\n"
                                             "hub vs %2D -> %2D\n"
                                             "hub vs %231 -> %231\n"
                                             "hub vs 50%2520 -> 50%2520\n"
                                             "hub vs vs -> vs\n"
                                             "hub vs é -> é\n");
    assert_equal(time_of(graph, text), 1);
    cbg_graph_free(graph);
}
END_TEST

START_TEST(a_strategy_of_format_1_still_verifies)
{
    static char text[ROOM];
    FILE *file = fopen(TEST_DATA "/pursuit-strategy-1.txt", "rb");
    assert_that(file != NULL, "the sample is missing");
    text[fread(text, 1, sizeof text - 1, file)] = '\0';
    fclose(file);
    cbg_graph *graph = named("grid:4x4");
    assert_equal(time_of(graph, text), 3);
    cbg_graph_free(graph);
}
END_TEST

START_TEST(bad_arguments_are_refused)
{
    cbg_graph *graph = named("path:3"), *other = named("path:4");
    cbg_pursuit_strategy *strategy;
    int64_t turns;
    size_t length;
    assert_fails(cbg_pursuit_strategy_new(context, graph, 0, NULL, &strategy), CBG_INVALID_ARGUMENT,
                 "cop");
    assert_fails(cbg_pursuit_strategy_new(context, graph, 33, NULL, &strategy), CBG_TOO_LARGE,
                 "32");
    assert_ok(cbg_pursuit_strategy_new(context, graph, 1, NULL, &strategy));
    assert_equal(cbg_pursuit_strategy_move_count(strategy), 2);
    assert_fails(cbg_pursuit_strategy_verify(context, other, strategy, &turns, NULL, 0, &length),
                 CBG_INVALID_ARGUMENT, "3 vertices, not 4");
    assert_fails(cbg_pursuit_strategy_format(context, graph, NULL, NULL, 0, &length),
                 CBG_INVALID_ARGUMENT, "strategy");
    assert_status(cbg_pursuit_strategy_format(context, graph, strategy, flaw, 9, &length),
                  CBG_BUFFER_TOO_SMALL);
    assert_status(cbg_pursuit_strategy_verify(context, graph, strategy, &turns, flaw, 0, &length),
                  CBG_BUFFER_TOO_SMALL);
    ck_assert(cbg_pursuit_strategy_cops(NULL) == 0 && cbg_pursuit_strategy_options(NULL) == NULL);
    cbg_pursuit_strategy_free(strategy);
    cbg_graph_free(graph);
    cbg_graph_free(other);
}
END_TEST

typedef struct {
    cbg_graph *graph;
    cbg_pursuit_options *options;
} game;

static cbg_status prove(cbg_context *given, const void *input, uint64_t *digest)
{
    const game *own = input;
    cbg_pursuit_strategy *found, *read = NULL;
    char text[1024];
    size_t length = 0, flaw_length;
    int64_t turns = 0;
    cbg_status status = cbg_pursuit_strategy_new(given, own->graph, 1, own->options, &found);
    if (status == CBG_OK)
        status = cbg_pursuit_strategy_format(given, own->graph, found, text, sizeof text, &length);
    if (status == CBG_OK)
        status = cbg_pursuit_strategy_parse(given, own->graph, text, length, &read);
    if (status == CBG_OK)
        status =
            cbg_pursuit_strategy_verify(given, own->graph, read, &turns, NULL, 0, &flaw_length);
    *digest = (uint64_t)turns << 32 | length;
    cbg_pursuit_strategy_free(found);
    cbg_pursuit_strategy_free(read);
    return status;
}

START_TEST(strategies_survive_faults)
{
    const game own = {named("path:5"), options_for(_i == 0 ? "plain" : "robber-speed=2")};
    assert_survives_faults(prove, &own);
    cbg_graph_free(own.graph);
    cbg_pursuit_options_free(own.options);
}
END_TEST

void add_strategy_tests(Suite *suite)
{
    TCase *tests = add_case(suite, "strategy");
    tcase_add_loop_test(tests, found_strategies_win_and_damaged_ones_get_the_naive_verdict, 0,
                        VARIANT_COUNT);
    tcase_add_loop_test(tests, steering_to_old_positions_keeps_the_capture_time, 0, 4);
    tcase_add_loop_test(tests, strategies_hold_against_attacks, 0, 3);
    tcase_add_test(tests, each_flaw_is_named);
    tcase_add_test(tests, a_malformed_text_is_refused);
    tcase_add_test(tests, any_label_is_one_word);
    tcase_add_test(tests, a_strategy_of_format_1_still_verifies);
    tcase_add_test(tests, bad_arguments_are_refused);
    tcase_add_loop_test(tests, strategies_survive_faults, 0, 2);
}
