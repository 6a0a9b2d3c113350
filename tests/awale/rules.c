/* Single moves, forwards and backwards. */
#include "suites.h"

static cbg_awale_board any_board(cbg_random *random)
{
    const uint32_t pits = 1 + (uint32_t)cbg_random_below(random, CBG_AWALE_MAX_PITS);
    return random_board(random, pits, (uint32_t)cbg_random_below(random, 150));
}

static int32_t naive_class(cbg_awale_board board, uint32_t pit)
{
    const uint32_t seeds = board.seeds[pit];
    if (seeds == 0)
        return CBG_AWALE_EMPTY;
    if (naive_awale_sow(&board, pit))
        return CBG_AWALE_WINNING;
    return seeds > board.pits - pit ? CBG_AWALE_OVERLOADED : CBG_AWALE_NORMAL;
}

START_TEST(moves_and_classes_match_sowing_by_hand)
{
    cbg_random random = {1};
    for (int trial = 0; trial < 3000; trial++) {
        const cbg_awale_board board = any_board(&random);
        uint32_t moves[CBG_AWALE_MAX_PITS];
        size_t count, seen = 0;
        assert_ok(cbg_awale_moves(context, &board, moves, board.pits, &count));
        for (uint32_t pit = 0; pit < board.pits; pit++) {
            int32_t pit_class;
            assert_ok(cbg_awale_classify(context, &board, pit, &pit_class));
            assert_equal(pit_class, naive_class(board, pit));
            if (pit_class == CBG_AWALE_EMPTY)
                continue;
            cbg_awale_board after = board, expected = board;
            assert_equal(moves[seen++], pit);
            assert_ok(cbg_awale_play(context, &after, pit, &after));
            naive_awale_sow(&expected, pit);
            assert_that(same_board(&after, &expected), "trial %d", trial);
        }
        assert_equal(count, seen);
    }
}
END_TEST

START_TEST(the_ideal_board_holds_the_quotas)
{
    const cbg_awale_board ideal = board_of(IDEAL_BOARD);
    for (uint32_t pit = 0; pit < ideal.pits; pit++)
        assert_equal(cbg_awale_quota(&ideal, pit), ideal.seeds[pit]);
    assert_equal(cbg_awale_board_seeds(&ideal), 21);
}
END_TEST

START_TEST(a_huge_pit_is_sown_in_laps)
{
    cbg_awale_board board = board_of("0,2147483647,0");
    assert_ok(cbg_awale_play(context, &board, 1, &board));
    assert_board(&board, "715827882,715827882,715827883");
    board = board_of("0,0,2147483647");
    assert_ok(cbg_awale_play(context, &board, 2, &board));
    assert_board(&board, "715827882,715827882,715827882");

    cbg_awale_predecessor before[3];
    size_t count;
    assert_ok(cbg_awale_predecessors(context, &board, before, 3, &count));
    assert_board(&before[0].board, "0,0,2147483647");
}
END_TEST

START_TEST(predecessors_lead_to_the_board_and_only_the_first_saves)
{
    cbg_random random = {2};
    for (int trial = 0; trial < 3000; trial++) {
        const cbg_awale_board board = any_board(&random);
        cbg_awale_predecessor before[CBG_AWALE_MAX_PITS];
        size_t count;
        assert_ok(cbg_awale_predecessors(context, &board, before, board.pits, &count));
        assert_that(count > 0, "trial %d", trial);
        for (size_t i = 0; i < count; i++) {
            assert_that(before[i].board.seeds[before[i].move] > 0, "trial %d", trial);
            assert_equal(naive_awale_sow(&before[i].board, before[i].move), i == 0);
            assert_that(same_board(&before[i].board, &board), "trial %d", trial);
        }
    }
}
END_TEST

START_TEST(every_move_is_listed_once_among_the_predecessors)
{
    cbg_random random = {3};
    for (int trial = 0; trial < 2000; trial++) {
        const cbg_awale_board board = any_board(&random);
        for (uint32_t pit = 0; pit < board.pits; pit++) {
            if (board.seeds[pit] == 0)
                continue;
            cbg_awale_board after = board;
            naive_awale_sow(&after, pit);
            cbg_awale_predecessor before[CBG_AWALE_MAX_PITS];
            size_t count, matches = 0;
            assert_ok(cbg_awale_predecessors(context, &after, before, after.pits, &count));
            for (size_t i = 0; i < count; i++)
                matches += before[i].move == pit && same_board(&before[i].board, &board);
            assert_equal(matches, 1);
        }
    }
}
END_TEST

START_TEST(unsaving_every_seed_misses_the_standard_board)
{
    cbg_awale_board board = even_board(6, 0);
    for (int move = 1; move <= 24; move++) {
        cbg_awale_predecessor before[6];
        size_t count;
        assert_ok(cbg_awale_predecessors(context, &board, before, 6, &count));
        board = before[0].board;
        if (move == 7)
            assert_board(&board, "0,0,4,2,0,1");
    }
    assert_board(&board, "3,1,9,2,8,1");
}
END_TEST

void add_rules_tests(Suite *suite)
{
    TCase *tests = add_case(suite, "rules");
    tcase_add_test(tests, moves_and_classes_match_sowing_by_hand);
    tcase_add_test(tests, the_ideal_board_holds_the_quotas);
    tcase_add_test(tests, a_huge_pit_is_sown_in_laps);
    tcase_add_test(tests, predecessors_lead_to_the_board_and_only_the_first_saves);
    tcase_add_test(tests, every_move_is_listed_once_among_the_predecessors);
    tcase_add_test(tests, unsaving_every_seed_misses_the_standard_board);
}
