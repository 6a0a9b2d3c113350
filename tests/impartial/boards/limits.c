/* Boards under failed allocations, limits and cancels, and the solver that remembers. */
#include "boards.h"

#include "support/faults.h"

typedef struct {
    const char *text;
    int32_t misere, values, remembers;
} board_job;

static cbg_status solve_twice(cbg_context *given, const void *input, uint64_t *digest)
{
    const board_job *job = input;
    cbg_impartial_sum *sum = NULL;
    cbg_impartial_solver *solver = NULL;
    cbg_impartial_options *options;
    cbg_impartial_ply_answer answer = {0};
    cbg_status status = cbg_impartial_options_new(given, &options);
    if (status == CBG_OK && job->remembers)
        status = cbg_impartial_solver_new(given, &solver);
    cbg_impartial_options_set_misere(options, job->misere);
    cbg_impartial_options_set_values(options, job->values);
    cbg_impartial_options_set_solver(options, solver);
    if (status == CBG_OK)
        status = cbg_impartial_sum_parse(given, TEXT(job->text), &sum);
    if (status == CBG_OK) {
        status = cbg_impartial_ply_solve(given, POSITION(sum), options, &answer);
        /* A solver that a failure has stopped anywhere must still be right. */
        cbg_impartial_ply_answer again, fresh;
        if (status != CBG_OK && solver != NULL &&
            cbg_impartial_ply_solve(NULL, POSITION(sum), options, &again) == CBG_OK) {
            cbg_impartial_options_set_solver(options, NULL);
            if (cbg_impartial_ply_solve(NULL, POSITION(sum), options, &fresh) != CBG_OK ||
                memcmp(&again, &fresh, sizeof again) != 0)
                status = CBG_CALLBACK_FAILED;
        }
    }
    *digest = cbg_mix(answer.grundy + 2 * answer.ply.address[2] + answer.ply.component) +
              (uint64_t)answer.winning;
    cbg_impartial_sum_free(sum);
    cbg_impartial_options_free(options);
    cbg_impartial_solver_free(solver);
    return status;
}

START_TEST(boards_survive_faults)
{
    static const board_job jobs[] = {
        {"cram@3x5", false, CBG_IMPARTIAL_VALUES_ALWAYS, true},
        {"nodekayles@3x3 chomp@3,2 nim@2", false, CBG_IMPARTIAL_VALUES_NEVER, false},
        {"chomp@2x3 chomp@3x3 hackenbush@0-1,1-2", false, CBG_IMPARTIAL_VALUES_ALWAYS, true},
        {"chomp@3x4", true, CBG_IMPARTIAL_VALUES_NEVER, true},
        {"arckayles@0-1,1-2,2-3,3-0,0-2,2-4 geography@0-1,1-2,2-0,2-3", false, 0, true},
        {"cram@2x3 kayles@3", true, 0, true},
        {"hackenbush@0-1,1-2,0-2 chomp@2,2", true, 0, false}};
    assert_survives_faults(solve_twice, &jobs[_i]);
}
END_TEST

START_TEST(large_grids_run_on_a_small_stack)
{
    assert_reproducible(solve_twice,
                        &(board_job){"cram@1x66 geography@0-1,1-2,0-2", false, 0, false});
}
END_TEST

static int32_t count_poll(void *user, const char *stage, uint64_t done, uint64_t total)
{
    (void)stage, (void)done, (void)total;
    int *left = user;
    return --*left == 0;
}

START_TEST(a_solver_pays_once_and_carries_on_after_a_limit)
{
    static const char *const boards[] = {"cram@5x6", "chomp@8x9", "nodekayles@5x9"};
    cbg_impartial_sum *sum = read_sum(boards[_i]);
    cbg_impartial_solver *solver;
    assert_ok(cbg_impartial_solver_new(context, &solver));
    cbg_impartial_options *options = new_options(false, CBG_IMPARTIAL_VALUES_ALWAYS, solver);
    cbg_impartial_ply_answer answer;
    int polls_left, calls = 0;
    assert_ok(cbg_context_set_progress(context, count_poll, &polls_left));
    do {
        polls_left = _i == 1 && calls > 0 ? -1 : 2; /* a table of Chomp is made in one go */
        assert_that(++calls < 200, "the search starts afresh each time");
    } while (cbg_impartial_ply_solve(context, POSITION(sum), options, &answer) == CBG_CANCELLED);
    ck_assert_int_gt(calls, 1);

    polls_left = 1;
    assert_ok(cbg_impartial_ply_solve(context, POSITION(sum), options, &answer));
    assert_ok(cbg_context_set_progress(context, NULL, NULL));
    assert_equal(answer.grundy, value_of(boards[_i]));
    cbg_impartial_options_free(options);
    cbg_impartial_solver_free(solver);
    cbg_impartial_sum_free(sum);
}
END_TEST

START_TEST(a_table_that_must_forget_gives_the_same_value)
{
    assert_ok(cbg_context_set_memory_limit(context, 100 << 10));
    assert_equal(value_of("cram@4x7"), 3);
}
END_TEST

START_TEST(a_table_of_chomp_is_refused_in_advance)
{
    cbg_impartial_sum *sum = read_sum("chomp@30x31");
    cbg_impartial_answer answer;
    assert_fails(cbg_impartial_solve(context, POSITION(sum), NULL, &answer), CBG_MEMORY_LIMIT,
                 "the outcome of this chomp board would need");
    cbg_impartial_sum_free(sum);
}
END_TEST

/* Each rule set is freed before the next is made, so they may well have the same address. */
START_TEST(a_solver_that_holds_more_than_the_limit_starts_afresh)
{
    cbg_impartial_sum *large = read_sum("cram@5x6"), *small = read_sum("cram@2x3");
    const uint64_t expected = value_of("cram@2x3");
    cbg_impartial_solver *solver;
    assert_ok(cbg_impartial_solver_new(context, &solver));
    cbg_impartial_options *options = new_options(false, CBG_IMPARTIAL_VALUES_ALWAYS, solver);
    cbg_impartial_ply_answer answer;
    assert_ok(cbg_impartial_ply_solve(context, POSITION(large), options, &answer));
    assert_ok(cbg_context_set_memory_limit(context, 256 << 10));
    assert_ok(cbg_impartial_ply_solve(context, POSITION(small), options, &answer));
    assert_equal(answer.grundy, expected);
    cbg_impartial_options_free(options);
    cbg_impartial_solver_free(solver);
    cbg_impartial_sum_free(small);
    cbg_impartial_sum_free(large);
}
END_TEST

START_TEST(a_solver_tells_rule_sets_apart)
{
    cbg_impartial_solver *solver;
    assert_ok(cbg_impartial_solver_new(context, &solver));
    cbg_impartial_options *options = new_options(true, 0, solver);
    for (int trial = 0; trial < 60; trial++) {
        board_text text = {""};
        append_text(&text, "cram@2x3 sub:1,%d@%d", 2 + trial % 5, trial / 5);
        const int32_t expected = solve_text(text.text, true, 0).winning;
        cbg_impartial_sum *sum = read_sum(text.text);
        cbg_impartial_answer answer;
        assert_ok(cbg_impartial_solve(context, POSITION(sum), options, &answer));
        assert_equal(answer.winning, expected);
        cbg_impartial_sum_free(sum);
    }
    cbg_impartial_options_free(options);
    cbg_impartial_solver_free(solver);
}
END_TEST

static int32_t take_some(void *user, const uint64_t *heap, cbg_impartial_successors *successors)
{
    const uint64_t taken = *(const uint64_t *)user;
    return *heap >= taken
               ? cbg_impartial_successors_add(successors, &(uint64_t){*heap - taken}, NULL)
               : 0;
}

/* What a rule function's `user` points to may change between calls. */
START_TEST(a_solver_forgets_rule_functions)
{
    uint64_t taken;
    cbg_impartial_rules *rules;
    cbg_impartial_solver *solver;
    assert_ok(cbg_impartial_rules_new_function(context, 1, take_some, &taken, &rules));
    assert_ok(cbg_impartial_solver_new(context, &solver));
    cbg_impartial_options *options = new_options(true, 0, solver);
    cbg_impartial_sum *sum = read_sum("cram@1x2");
    const cbg_impartial_component position[] = {*cbg_impartial_sum_position(sum), {rules, {6}}};
    for (taken = 1; taken <= 3; taken++) {
        cbg_impartial_answer answer;
        assert_ok(cbg_impartial_solve(context, position, 2, options, &answer));
        assert_equal(answer.winning, 6 / taken % 2);
    }
    cbg_impartial_sum_free(sum);
    cbg_impartial_options_free(options);
    cbg_impartial_solver_free(solver);
    cbg_impartial_rules_free(rules);
}
END_TEST

void add_board_limits_tests(Suite *suite)
{
    TCase *tests = add_case(suite, "board-limits");
    tcase_add_loop_test(tests, boards_survive_faults, 0, 7);
    tcase_add_test(tests, large_grids_run_on_a_small_stack);
    tcase_add_loop_test(tests, a_solver_pays_once_and_carries_on_after_a_limit, 0, 3);
    tcase_add_test(tests, a_table_that_must_forget_gives_the_same_value);
    tcase_add_test(tests, a_table_of_chomp_is_refused_in_advance);
    tcase_add_test(tests, a_solver_forgets_rule_functions);
    tcase_add_test(tests, a_solver_that_holds_more_than_the_limit_starts_afresh);
    tcase_add_test(tests, a_solver_tells_rule_sets_apart);
}
