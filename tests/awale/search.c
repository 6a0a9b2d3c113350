/* Shortest solutions: known answers, and breadth-first search on random boards. */
#include "suites.h"

#include "support/table.h"

typedef struct {
    int64_t length;
    uint64_t count;
    move_list first;
} answer;

static bool comes_before(const move_list *one, const move_list *other)
{
    for (size_t i = 0; i < one->count; i++)
        if (one->pits[i] != other->pits[i])
            return one->pits[i] < other->pits[i];
    return false;
}

/* Also checks that some of the solutions, spread over them all, are right and in order. */
static answer solve(cbg_awale_board board, const cbg_awale_board *target, bool overshoot)
{
    cbg_awale_options *options;
    assert_ok(cbg_awale_options_new(context, &options));
    assert_ok(cbg_awale_options_set_target(options, target));
    assert_ok(cbg_awale_options_set_overshoot(options, overshoot));
    cbg_bounds length;
    cbg_awale_solutions *solutions;
    assert_ok(cbg_awale_solve(context, &board, options, &length, &solutions));
    cbg_awale_options_free(options);
    assert_equal(length.lower, length.upper);

    answer found = {.length = length.upper, .count = cbg_awale_solutions_count(solutions)};
    assert_equal(found.count == 0, found.length == CBG_NONE);
    const uint64_t stride = found.count / 32 + 1;
    move_list previous = {0};
    for (uint64_t left = found.count; left > 0; left -= cbg_min(stride, left)) {
        const move_list moves = solution_at(solutions, left - 1);
        assert_equal(moves.count, found.length);
        assert_leads_to(board, &moves, target, overshoot);
        assert_that(left == found.count || comes_before(&moves, &previous), "out of order");
        previous = moves;
    }
    if (found.count > 0)
        found.first = solution_at(solutions, 0);
    cbg_awale_solutions_free(solutions);
    return found;
}

static void assert_solved(const char *board, int64_t length, uint64_t count)
{
    const answer found = solve(board_of(board), NULL, true);
    assert_equal(found.length, length);
    assert_equal(found.count, count);
}

START_TEST(the_conjectures_are_settled)
{
    const cbg_awale_board standard = board_of(STANDARD_BOARD), ideal = board_of(IDEAL_BOARD);
    const answer best = solve(standard, NULL, true);
    assert_moves(&best.first, "1 4 6 2 6 5 4 5 3 5 6 6 4 6 5 6 1 6 2 6 5 6 3 6 4 6 5 6");
    assert_solved(STANDARD_BOARD, 28, 1);
    assert_solved(IDEAL_BOARD, 24, 31);
    assert_solved("5,5,4,3,2,1", 22, 16);
    assert_solved("2,2,2,2,2,2", 16, 17);
    assert_equal(solve(ideal, NULL, false).length, 25);
    assert_equal(solve(standard, &ideal, true).length, 8);
}
END_TEST

START_TEST(every_reference_board_matches)
{
    data_table rows = table_load("awale-boards.tsv");
    for (size_t row = 0; row < rows.rows; row++) {
        const cbg_awale_board board = board_of(table_text(&rows, row, "board"));
        size_t count;
        assert_equal(solve(board, NULL, true).length, table_number(&rows, row, "optimal_moves"));
        assert_ok(cbg_awale_priority(context, &board, NULL, 0, &count, NULL));
        assert_equal(count, table_number(&rows, row, "priority_moves"));
    }
    table_free(&rows);
}
END_TEST

/* The index of the loop is the number of pits. */
START_TEST(four_seeds_a_pit)
{
    static const int64_t optimum[] = {[7] = 33, 38, 42, 48, 52, 57, 61, 67};
    assert_equal(solve(even_board((uint32_t)_i, 4), NULL, true).length, optimum[_i]);
}
END_TEST

static answer compare_with_oracle(cbg_awale_board board, const cbg_awale_board *target,
                                  bool overshoot)
{
    const answer found = solve(board, target, overshoot);
    const naive_awale_answer expected = naive_awale_solve(&board, target, overshoot);
    assert_equal(found.length, expected.length);
    assert_equal(found.count, expected.solutions);
    for (size_t i = 0; i < found.first.count; i++)
        assert_equal(found.first.pits[i], expected.first[i]);
    return found;
}

/* The index of the loop is the seed. */
START_TEST(random_searches_match_the_oracle)
{
    /* By the number of pits: the most seeds for which the oracle is quick. */
    static const uint32_t most_seeds[] = {0, 255, 120, 36, 19, 13, 10, 9, 8,
                                          7, 6,   6,   5,  5,  5,  4,  4};
    cbg_random random = {(uint64_t)_i};
    uint32_t unsolvable = 0;
    for (uint32_t trial = 0; trial < 640; trial++) {
        const uint32_t pits = 1 + trial % 16, most = most_seeds[pits];
        const uint32_t seeds = most - (uint32_t)cbg_random_below(&random, trial % 3 ? 3 : most + 1);
        const uint32_t left = (uint32_t)cbg_random_below(&random, seeds + 2);
        const cbg_awale_board board = random_board(&random, pits, seeds);
        const cbg_awale_board target = random_board(&random, pits, trial % 5 ? left : seeds);
        const bool has_target = trial & 16, overshoot = trial & 96;
        unsolvable += compare_with_oracle(board, has_target ? &target : NULL, overshoot).count == 0;
    }
    ck_assert_uint_gt(unsolvable, 20);
}
END_TEST

/* A random target is seldom within reach without overshooting, so walk to one. */
START_TEST(routes_without_overshooting_match_the_oracle)
{
    cbg_random random = {6};
    for (uint32_t trial = 0; trial < 200; trial++) {
        const cbg_awale_board board = random_board(&random, 4 + trial % 5, 9);
        cbg_awale_board target = board;
        for (uint32_t attempt = 0; attempt < trial % 30; attempt++) {
            const uint32_t pit = (uint32_t)cbg_random_below(&random, board.pits);
            if (target.seeds[pit] <= board.pits - pit)
                naive_awale_sow(&target, pit);
        }
        assert_that(compare_with_oracle(board, &target, false).count > 0, "trial %u", trial);
    }
}
END_TEST

START_TEST(an_overloaded_pit_settles_a_search_without_overshooting)
{
    const cbg_awale_board stuck = board_of("1,0,3"), fuller = board_of("0,0,4");
    assert_equal(compare_with_oracle(stuck, &fuller, false).length, 2);
    assert_ok(cbg_context_set_memory_limit(context, 1 << 20));
    assert_equal(solve(even_board(16, 4), NULL, false).length, CBG_NONE);
}
END_TEST

START_TEST(a_pit_may_hold_all_255_seeds)
{
    const cbg_awale_board full = board_of("0,255");
    compare_with_oracle(full, NULL, true);
    compare_with_oracle(board_of("255,0"), &full, true);
    compare_with_oracle(full, &full, true);

    /* These pits lie in the upper word of a packed board, or at the top of the lower. */
    for (uint32_t pit = 7; pit < 16; pit += 8) {
        cbg_awale_board board = even_board(16, 0);
        board.seeds[pit] = 255;
        cbg_awale_board target = board;
        naive_awale_sow(&target, pit);
        naive_awale_sow(&target, 3);
        assert_equal(solve(board, &target, true).length, 2);
    }
}
END_TEST

START_TEST(the_length_may_be_asked_alone)
{
    const cbg_awale_board board = board_of(STANDARD_BOARD), larger = even_board(6, 5);
    cbg_awale_options *options;
    cbg_bounds length;
    assert_ok(cbg_awale_options_new(context, &options));
    assert_ok(cbg_awale_options_set_target(options, &larger));
    assert_ok(cbg_awale_solve(context, &board, options, &length, NULL));
    ck_assert(length.lower == CBG_NONE && length.upper == CBG_NONE);
    assert_ok(cbg_awale_options_set_target(options, NULL));
    assert_ok(cbg_awale_solve(context, &board, options, &length, NULL));
    ck_assert(length.lower == 28 && length.upper == 28);
    cbg_awale_options_free(options);
}
END_TEST

void add_search_tests(Suite *suite)
{
    TCase *tests = add_case(suite, "search");
    tcase_add_test(tests, the_conjectures_are_settled);
    tcase_add_test(tests, every_reference_board_matches);
    tcase_add_loop_test(tests, four_seeds_a_pit, 7, 13);
    tcase_add_loop_test(tests, random_searches_match_the_oracle, 0, 1);
    tcase_add_test(tests, routes_without_overshooting_match_the_oracle);
    tcase_add_test(tests, an_overloaded_pit_settles_a_search_without_overshooting);
    tcase_add_test(tests, a_pit_may_hold_all_255_seeds);
    tcase_add_test(tests, the_length_may_be_asked_alone);

    TCase *long_tests = add_long_case(suite, "long search");
    tcase_add_loop_test(long_tests, four_seeds_a_pit, 13, 15);
    tcase_add_loop_test(long_tests, random_searches_match_the_oracle, 1, 16);
}
