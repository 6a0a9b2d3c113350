/* Heaps far too large to walk through, and the leaps that find their winning moves. */
#include "games.h"

#include "support/faults.h"

#include <inttypes.h>

static const char *const periodic_games[] = {
    "nim",   "matches", "sub:2,5,7", "allbut:1,2", "allbut:2,3,7", "allbut:1,8,9", "0.77",  "0.07",
    "0.137", "4.7",     "4.4",       "0.4",        "0.5",          "0.1",          "0.156", "0.0"};

START_TEST(a_move_reaches_each_smaller_value)
{
    cbg_random random = {(uint64_t)_i};
    for (int round = 0; round < 8; round++) {
        const uint64_t heap = round == 0 ? UINT64_MAX : cbg_random_next(&random);
        cbg_impartial_sum *sum = sum_from("%s@%" PRIu64 " nim@0", periodic_games[_i], heap);
        cbg_impartial_component position[2];
        memcpy(position, cbg_impartial_sum_position(sum), sizeof position);
        const uint64_t value = checked_answer(position, 2, NULL).grundy;
        position[1].heaps[0] = value > 0 ? cbg_random_below(&random, value) : 0;
        assert_equal(checked_answer(position, 2, NULL).has_move, value > 0);
        cbg_impartial_sum_free(sum);
    }
}
END_TEST

/* The list of all moves with their values takes no leaps, so it is the oracle. */
static void compare_with_every_move(const cbg_impartial_component *position)
{
    enum { MOST = 4096 };
    static cbg_impartial_move all[MOST], winning[MOST];
    static uint64_t values[MOST];
    size_t count, winning_count, found = 0;
    assert_ok(cbg_impartial_moves(context, position, 2, &(cbg_impartial_cursor){{0}}, all, values,
                                  MOST, &count));
    assert_ok(cbg_impartial_winning_moves(context, position, 2, NULL, &(cbg_impartial_cursor){{0}},
                                          winning, MOST, &winning_count));
    assert_that(count < MOST, "the page is too short");
    for (size_t i = 0; i < count; i++)
        if (values[i] == 0)
            assert_that(memcmp(&all[i], &winning[found++], sizeof *all) == 0, "a move was missed");
    assert_equal(winning_count, found);
}

START_TEST(leaps_miss_no_winning_move)
{
    cbg_random random = {(uint64_t)_i};
    cbg_impartial_rules *rules = rules_from(periodic_games[_i]), *nim = rules_from("nim");
    cbg_impartial_sequence *sequence;
    assert_ok(cbg_impartial_sequence_new(context, rules, UINT64_MAX, &sequence));
    for (int round = 0; round < 40; round++) {
        const cbg_impartial_component position[] = {
            {cbg_impartial_sequence_rules(sequence), {cbg_random_below(&random, 1000)}},
            {nim, {cbg_random_below(&random, round % 2 ? 16 : 300)}}};
        compare_with_every_move(position);
    }
    cbg_impartial_sequence_free(sequence);
    cbg_impartial_rules_free(rules);
    cbg_impartial_rules_free(nim);
}
END_TEST

START_TEST(a_winning_move_may_raise_a_value)
{
    /* 4 matches have value 0, and only the move to 1 match answers the Nim heap. */
    cbg_impartial_sum *sum = sum_from("matches@4 nim@1");
    cbg_impartial_move moves[4];
    size_t count;
    assert_ok(cbg_impartial_winning_moves(context, POSITION(sum), NULL,
                                          &(cbg_impartial_cursor){{0}}, moves, 4, &count));
    assert_equal(count, 2);
    assert_equal(moves[0].component, 0);
    assert_equal(moves[0].to[0][0], 1);
    assert_equal(moves[1].component, 1);
    cbg_impartial_sum_free(sum);
}
END_TEST

START_TEST(a_huge_heap_without_winning_splits_ends_its_list)
{
    cbg_impartial_sum *sum = sum_from("0.77@1000000000000000000 nim@64");
    cbg_impartial_move moves[2];
    size_t count;
    assert_ok(cbg_impartial_winning_moves(context, POSITION(sum), NULL,
                                          &(cbg_impartial_cursor){{0}}, moves, 2, &count));
    assert_equal(count, 1);
    assert_equal(moves[0].component, 1);
    cbg_impartial_sum_free(sum);
}
END_TEST

START_TEST(long_moves_are_searched_rather_than_swept)
{
    assert_equal(answer_to("sub:100000000000000000@1100000000000000000", false).grundy, 1);
    assert_equal(answer_to("sub:100000000000000000@1100000000000000000", true).winning, 0);
    const cbg_impartial_answer answer =
        answer_to("vec:1000000000,0/0,1000000000@30000000000,41000000000", false);
    assert_equal(answer.has_grundy, 1);
    assert_equal(answer.grundy, 1);
}
END_TEST

static cbg_status solve_position(cbg_context *given, const void *input, uint64_t *digest)
{
    cbg_impartial_answer answer = {0};
    const cbg_status status = cbg_impartial_solve(given, input, 1, NULL, &answer);
    *digest = answer.grundy;
    return status;
}

START_TEST(known_values_are_not_computed_again)
{
    cbg_impartial_rules *rules = rules_from("0.6");
    cbg_impartial_sequence *sequence;
    assert_ok(cbg_impartial_sequence_new(context, rules, 10000, &sequence));
    cbg_impartial_rules_free(rules);
    cbg_impartial_component heap = {cbg_impartial_sequence_rules(sequence), {10000}};
    assert_ok(cbg_context_set_memory_limit(context, 1));
    assert_equal(checked_answer(&heap, 1, NULL).grundy, 88);
    assert_reproducible(solve_position, &heap);

    heap.heaps[0] = 20000;
    cbg_impartial_answer answer;
    assert_status(cbg_impartial_solve(context, &heap, 1, NULL, &answer), CBG_MEMORY_LIMIT);
    assert_ok(cbg_context_set_memory_limit(context, 0));
    assert_equal(checked_answer(&heap, 1, NULL).grundy, answer_to("0.6@20000", false).grundy);
    cbg_impartial_sequence_free(sequence);
}
END_TEST

START_TEST(a_small_heap_does_not_wait_for_a_period)
{
    cbg_impartial_sum *sum = sum_from("0.354@100");
    assert_equal(count_polls(solve_position, cbg_impartial_sum_position(sum)), 0);
    cbg_impartial_sum_free(sum);
}
END_TEST

START_TEST(huge_moves_are_checked_at_once)
{
    static const struct {
        const char *position, *legal, *illegal;
    } cases[] = {
        {"squares@18446744073709551615", "8589934590", "8589934591"},
        {"grundy@18446744073709551614", "9223372036854775808,9223372036854775806",
         "9223372036854775807,9223372036854775807"},
        {"0.77@18446744073709551615", "9223372036854775807,9223372036854775807",
         "18446744073709551615,18446744073709551615"},
        {"nim@18446744073709551615", "0", "18446744073709551615"},
        {"wythoff@18446744073709551615,18446744073709551614", "1,0", "0,1"},
    };
    for (size_t i = 0; i < CBG_LENGTH(cases); i++) {
        cbg_impartial_sum *sum = sum_from("%s", cases[i].position);
        cbg_impartial_move move;
        size_t size;
        assert_ok(cbg_impartial_move_parse(context, POSITION(sum), TEXT(cases[i].legal), &move));
        assert_ok(cbg_impartial_play(context, POSITION(sum), &move, NULL, 0, &size));
        assert_ok(cbg_impartial_move_parse(context, POSITION(sum), TEXT(cases[i].illegal), &move));
        assert_fails(cbg_impartial_play(context, POSITION(sum), &move, NULL, 0, &size),
                     CBG_ILLEGAL_MOVE, "cannot become");
        cbg_impartial_sum_free(sum);
    }
}
END_TEST

void add_huge_heaps_tests(Suite *suite)
{
    TCase *tests = add_case(suite, "huge heaps");
    tcase_add_loop_test(tests, a_move_reaches_each_smaller_value, 0, CBG_LENGTH(periodic_games));
    tcase_add_loop_test(tests, leaps_miss_no_winning_move, 0, CBG_LENGTH(periodic_games));
    tcase_add_test(tests, a_winning_move_may_raise_a_value);
    tcase_add_test(tests, a_huge_heap_without_winning_splits_ends_its_list);
    tcase_add_test(tests, long_moves_are_searched_rather_than_swept);
    tcase_add_test(tests, known_values_are_not_computed_again);
    tcase_add_test(tests, a_small_heap_does_not_wait_for_a_period);
    tcase_add_test(tests, huge_moves_are_checked_at_once);
}
