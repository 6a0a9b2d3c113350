/* Rule functions and explicit graphs: deep ones, and ones that misbehave. */
#include "games.h"

typedef enum { COUNTS_DOWN, CYCLES, CYCLES_BY_SPLITTING, FAILS, ADDS_NULL } behaviour;

typedef struct {
    behaviour behaviour;
    uint64_t calls;
} rule_state;

/* A heap loses one at a time, until something happens at 3. */
static int32_t count_down(void *user, const uint64_t *heaps, cbg_impartial_successors *list)
{
    rule_state *state = user;
    const uint64_t less = heaps[0] - 1, back = 5;
    state->calls++;
    if (heaps[0] == 0)
        return 0;
    if (heaps[0] == 3 && state->behaviour == FAILS)
        return 42;
    if (heaps[0] == 3 && state->behaviour == ADDS_NULL)
        cbg_impartial_successors_add(list, NULL, NULL);
    cbg_impartial_successors_add(list, &less, NULL);
    if (heaps[0] == 3 && (state->behaviour == CYCLES || state->behaviour == CYCLES_BY_SPLITTING))
        cbg_impartial_successors_add(list, &back, state->behaviour == CYCLES ? NULL : &less);
    return 0;
}

static cbg_status solve_count_down(rule_state *state, uint64_t heap, bool misere,
                                   cbg_impartial_answer *answer)
{
    cbg_impartial_rules *rules;
    assert_ok(cbg_impartial_rules_new_function(context, 1, count_down, state, &rules));
    cbg_impartial_options *options = options_for(misere, CBG_IMPARTIAL_VALUES_IF_CHEAP);
    const cbg_status status =
        cbg_impartial_solve(context, &(cbg_impartial_component){rules, {heap}}, 1, options, answer);
    cbg_impartial_options_free(options);
    cbg_impartial_rules_free(rules);
    return status;
}

START_TEST(a_bad_rule_function_is_a_clear_error)
{
    const bool misere = _i == 1;
    cbg_impartial_answer answer;
    assert_fails(solve_count_down(&(rule_state){CYCLES, 0}, 7, misere, &answer),
                 CBG_INVALID_ARGUMENT, "position 5 can be reached from itself");
    assert_fails(solve_count_down(&(rule_state){CYCLES_BY_SPLITTING, 0}, 7, misere, &answer),
                 CBG_INVALID_ARGUMENT, "cycle");
    assert_fails(solve_count_down(&(rule_state){FAILS, 0}, 7, misere, &answer), CBG_CALLBACK_FAILED,
                 "returned 42 for position 3");
    assert_fails(solve_count_down(&(rule_state){ADDS_NULL, 0}, 7, misere, &answer),
                 CBG_INVALID_ARGUMENT, "NULL");
}
END_TEST

/* It has one move from heap 1 when first asked, and afterwards one that leads back to heap 1. */
static int32_t change_mind(void *user, const uint64_t *heaps, cbg_impartial_successors *list)
{
    uint64_t *calls = user;
    if (heaps[0] == 1)
        cbg_impartial_successors_add(list, &(uint64_t){++*calls > 1}, NULL);
    return 0;
}

START_TEST(a_rule_function_that_changes_is_a_clear_error)
{
    uint64_t calls = 0;
    cbg_impartial_rules *rules;
    cbg_impartial_answer answer;
    assert_ok(cbg_impartial_rules_new_function(context, 1, change_mind, &calls, &rules));
    cbg_impartial_options *options = options_for(_i == 1, CBG_IMPARTIAL_VALUES_IF_CHEAP);
    assert_fails(
        cbg_impartial_solve(context, &(cbg_impartial_component){rules, {1}}, 1, options, &answer),
        CBG_CALLBACK_FAILED, "changed");
    cbg_impartial_options_free(options);
    cbg_impartial_rules_free(rules);
}
END_TEST

static void solve_chains(uint32_t length)
{
    cbg_impartial_answer answer;
    rule_state state = {COUNTS_DOWN, 0};
    assert_ok(solve_count_down(&state, length + 1, false, &answer));
    assert_equal(answer.grundy, 1);
    assert_equal(answer.move.to[0][0], length);
    ck_assert_uint_le(state.calls, length + 4);

    /* The search of a graph starts at node 0, so that is the far end. */
    uint32_t *edges = calloc(length, 2 * sizeof *edges);
    for (size_t i = 0; i < 2 * (size_t)length; i++)
        edges[i] = (uint32_t)(i + 1) / 2;
    cbg_impartial_rules *rules;
    assert_ok(cbg_impartial_rules_new_graph(context, length + 1, edges, length, &rules));
    free(edges);
    const cbg_impartial_component start = {rules, {0}};
    assert_equal(checked_answer(&start, 1, NULL).winning, 0);
    cbg_impartial_options *options = options_for(true, CBG_IMPARTIAL_VALUES_IF_CHEAP);
    assert_ok(cbg_impartial_solve(context, &start, 1, options, &answer));
    assert_equal(answer.winning, 1);
    cbg_impartial_options_free(options);
    cbg_impartial_rules_free(rules);
}

START_TEST(a_long_chain_needs_no_stack)
{
    solve_chains(200000);
}
END_TEST

START_TEST(a_chain_of_ten_million_fits_the_default_limit)
{
    solve_chains(10000000);
}
END_TEST

START_TEST(bad_graphs_are_refused)
{
    const uint32_t ring[] = {0, 1, 1, 2, 2, 1};
    cbg_impartial_rules *rules;
    assert_fails(cbg_impartial_rules_new_graph(context, 3, ring, 3, &rules), CBG_INVALID_ARGUMENT,
                 "cycle through node 1");
    assert_fails(cbg_impartial_rules_new_graph(context, 2, ring, 2, &rules), CBG_INVALID_ARGUMENT,
                 "to node 2, but the last node is 1");
    assert_fails(cbg_impartial_rules_new_graph(context, 2, ring + 4, 1, &rules),
                 CBG_INVALID_ARGUMENT, "from node 2");
    assert_fails(cbg_impartial_rules_new_graph(context, 0, NULL, 0, &rules), CBG_INVALID_ARGUMENT,
                 "at least one");
    assert_fails(cbg_impartial_rules_new_graph(context, UINT32_MAX, NULL, 0, &rules), CBG_TOO_LARGE,
                 "limit");
    assert_fails(cbg_impartial_rules_new_graph(context, 3, ring, SIZE_MAX, &rules), CBG_TOO_LARGE,
                 "limit");
    assert_fails(cbg_impartial_rules_new_graph(context, CBG_IMPARTIAL_MAX_NODES, NULL, 0, &rules),
                 CBG_MEMORY_LIMIT, "the graph would need");
    ck_assert_ptr_null(rules);
}
END_TEST

void add_own_rules_tests(Suite *suite)
{
    TCase *tests = add_case(suite, "own rules");
    tcase_add_loop_test(tests, a_bad_rule_function_is_a_clear_error, 0, 2);
    tcase_add_loop_test(tests, a_rule_function_that_changes_is_a_clear_error, 0, 2);
    tcase_add_test(tests, a_long_chain_needs_no_stack);
    tcase_add_test(tests, bad_graphs_are_refused);
    tcase_add_test(add_long_case(suite, "long chains"),
                   a_chain_of_ten_million_fits_the_default_limit);
}
