/* Replay, repetition and the priority strategy. The sequences are those of the article by Chauvin,
 * Journeau, Calus and Bonningue that describes the game. */
#include "suites.h"

static cbg_awale_ending replay(const char *board_text, const char *moves_text)
{
    const cbg_awale_board board = board_of(board_text);
    const move_list moves = moves_of(moves_text);
    cbg_awale_ending ending;
    assert_ok(cbg_awale_replay(context, &board, moves.pits, moves.count, &ending));
    assert_equal(ending.moves, moves.count);
    assert_equal(ending.period, 0);
    assert_equal(ending.saved + cbg_awale_board_seeds(&ending.board),
                 cbg_awale_board_seeds(&board));
    return ending;
}

static move_list priority_play(const cbg_awale_board *board)
{
    move_list moves;
    cbg_awale_ending ending;
    assert_ok(cbg_awale_priority(context, board, moves.pits, MOST_MOVES, &moves.count, &ending));
    assert_equal(ending.period, 0);
    assert_equal(ending.moves, moves.count);
    assert_equal(ending.saved, cbg_awale_board_seeds(board));
    return moves;
}

START_TEST(the_article_replays_as_stated)
{
    static const char *const plays[][3] = {
        {IDEAL_BOARD, "{6; 5; 6; 4; 6}", "6,5,4,0,1,0"},
        {IDEAL_BOARD, "6 5 6 4 6 3 6 5 6 2 6 1 6 5 6 4 6", "0,1,2,0,1,0"},
        {STANDARD_BOARD, "{1; 2; 3; 4; 5; 6; 1; 2; 3; 4; 5; 6}", "5,5,4,3,2,1"},
        {STANDARD_BOARD, "{1; 2; 3; 4; 5; 6; 5; 6; 1; 2; 3; 4; 5; 6}", IDEAL_BOARD},
        {STANDARD_BOARD, "{3(=); 6(+); 2(=); 6(=); 5(+); 1(=); 5(=)}", "0,2,4,9,0,4"},
        {STANDARD_BOARD, "", STANDARD_BOARD}};
    for (size_t i = 0; i < CBG_LENGTH(plays); i++) {
        const cbg_awale_ending ending = replay(plays[i][0], plays[i][1]);
        assert_board(&ending.board, plays[i][2]);
    }
}
END_TEST

START_TEST(priority_gives_the_solutions_of_the_article)
{
    const cbg_awale_board ideal = board_of(IDEAL_BOARD), standard = board_of(STANDARD_BOARD);
    move_list moves = priority_play(&ideal);
    assert_moves(&moves, "6 5 6 4 6 3 6 5 6 2 6 1 6 5 6 4 6 2 3 6 5 6 4 5 6");

    moves = priority_play(&standard);
    char text[200];
    size_t length;
    assert_ok(cbg_awale_moves_format(context, moves.pits, moves.count, &standard, text, sizeof text,
                                     &length));
    ck_assert_str_eq(text, "3(=) 6(+) 2(=) 6(=) 5(+) 1(=) 5(=) 4(=) 5(=) 6(=) 6(=) 3(+) 6(=) 5(=) "
                           "6(=) 4(=) 6(=) 2(=) 6(=) 5(=) 6(=) 1(-) 2(-) 3(=) 6(=) 4(=) 6(=) 5(=) "
                           "6(=)");
}
END_TEST

START_TEST(those_two_solutions_meet_only_at_the_last_seed)
{
    const cbg_awale_board ideal = board_of(IDEAL_BOARD), standard = board_of(STANDARD_BOARD);
    const move_list from_ideal = priority_play(&ideal), from_standard = priority_play(&standard);
    size_t meetings = 0;
    for (size_t i = 0; i < from_ideal.count; i++) {
        for (size_t j = 0; j < from_standard.count; j++) {
            cbg_awale_ending one, other;
            assert_ok(cbg_awale_replay(context, &ideal, from_ideal.pits, i, &one));
            assert_ok(cbg_awale_replay(context, &standard, from_standard.pits, j, &other));
            if (same_board(&one.board, &other.board)) {
                assert_board(&one.board, "0,0,0,0,0,1");
                meetings++;
            }
        }
    }
    assert_equal(meetings, 1);
}
END_TEST

START_TEST(priority_matches_the_oracle)
{
    cbg_random random = {4};
    for (uint32_t trial = 0; trial < 800; trial++) {
        cbg_awale_board board = random_board(&random, 1 + trial % 16, trial / 4);
        const move_list moves = priority_play(&board);
        for (size_t i = 0; i < moves.count; i++) {
            uint32_t move;
            assert_ok(cbg_awale_priority_move(context, &board, &move));
            assert_equal(move, naive_awale_priority(&board));
            assert_equal(moves.pits[i], move);
            naive_awale_sow(&board, moves.pits[i]);
        }
        assert_equal(cbg_awale_board_seeds(&board), 0);
        uint32_t none;
        assert_fails(cbg_awale_priority_move(context, &board, &none), CBG_ILLEGAL_MOVE, "empty");
    }
}
END_TEST

START_TEST(priority_finishes_every_board_of_24_seeds)
{
    cbg_awale_board board = board_of("0,0,0,0,0,24");
    uint64_t boards = 0;
    do {
        size_t count;
        cbg_awale_ending ending;
        assert_ok(cbg_awale_priority(context, &board, NULL, 0, &count, &ending));
        boards += ending.saved == 24 && ending.period == 0;
    } while (naive_awale_next_board(&board));
    assert_equal(boards, 118755);
}
END_TEST

START_TEST(replay_names_the_first_illegal_move)
{
    const cbg_awale_board board = board_of(STANDARD_BOARD);
    cbg_awale_ending ending;
    move_list moves = moves_of("3 1 1 9");
    assert_fails(cbg_awale_replay(context, &board, moves.pits, moves.count, &ending),
                 CBG_ILLEGAL_MOVE, "move 3: pit 1 is empty");
    assert_equal(ending.moves, 2);
    assert_equal(ending.saved, 1);
    assert_board(&ending.board, "0,5,1,6,6,5");
    moves = moves_of("3 7");
    assert_fails(cbg_awale_replay(context, &board, moves.pits, moves.count, &ending),
                 CBG_ILLEGAL_MOVE, "move 2: there is no pit 7");
    assert_fails(cbg_awale_repeat(context, &board, moves.pits, moves.count, &ending),
                 CBG_ILLEGAL_MOVE, "move 2: there is no pit 7");
}
END_TEST

START_TEST(playing_the_pits_in_turn_never_ends)
{
    const cbg_awale_board board = board_of(STANDARD_BOARD);
    const move_list moves = moves_of("{1; 2; 3; 4; 5; 6}");
    cbg_awale_ending ending;
    assert_ok(cbg_awale_repeat(context, &board, moves.pits, moves.count, &ending));
    assert_equal(ending.moves, 12);
    assert_equal(ending.period, 6);
    assert_equal(ending.saved, 4);
    assert_board(&ending.board, "5,5,4,3,2,1");
}
END_TEST

/* Keeps the board that starts each round. */
static cbg_awale_ending repeat_naively(cbg_awale_board board, const move_list *round)
{
    static cbg_awale_board starts[1000];
    const uint32_t seeds = cbg_awale_board_seeds(&board);
    for (size_t rounds = 0;; rounds++) {
        const uint32_t saved = seeds - cbg_awale_board_seeds(&board);
        for (size_t first = 0; first < rounds; first++)
            if (same_board(&starts[first], &board))
                return (cbg_awale_ending){first * round->count, (rounds - first) * round->count,
                                          saved, board};
        assert_that(rounds < CBG_LENGTH(starts), "too many rounds");
        starts[rounds] = board;
        for (size_t i = 0; i < round->count; i++) {
            if (board.seeds[round->pits[i]] == 0)
                return (cbg_awale_ending){rounds * round->count + i, 0,
                                          seeds - cbg_awale_board_seeds(&board), board};
            naive_awale_sow(&board, round->pits[i]);
        }
    }
}

static cbg_awale_ending compare_repeats(cbg_awale_board board, move_list round)
{
    cbg_awale_ending ending;
    assert_ok(cbg_awale_repeat(context, &board, round.pits, round.count, &ending));
    const cbg_awale_ending expected = repeat_naively(board, &round);
    assert_equal(ending.moves, expected.moves);
    assert_equal(ending.period, expected.period);
    assert_equal(ending.saved, expected.saved);
    assert_that(same_board(&ending.board, &expected.board), "the boards differ");
    return ending;
}

START_TEST(cycles_match_a_full_record)
{
    cbg_random random = {5};
    uint32_t cycles = 0;
    for (uint32_t trial = 0; trial < 5000; trial++) {
        const uint32_t pits = 1 + trial % 5;
        move_list round = {.count = 1 + (size_t)cbg_random_below(&random, 7)};
        for (size_t i = 0; i < round.count; i++)
            round.pits[i] = (uint32_t)((trial % 2 ? i : cbg_random_next(&random)) % pits);
        cycles += compare_repeats(random_board(&random, pits, trial % 151), round).period > 0;
    }
    ck_assert(cycles > 500 && cycles < 4500);
}
END_TEST

START_TEST(a_cycle_may_span_several_rounds)
{
    assert_equal(compare_repeats(board_of("4,7,10,10,5"), moves_of("1 3 3 4 5 2")).period, 12);
    assert_equal(compare_repeats(board_of("6,7,0,8,8"), moves_of("4 3 5 2 5 1 5")).period, 14);
}
END_TEST

void add_sequences_tests(Suite *suite)
{
    TCase *tests = add_case(suite, "sequences");
    tcase_add_test(tests, the_article_replays_as_stated);
    tcase_add_test(tests, priority_gives_the_solutions_of_the_article);
    tcase_add_test(tests, those_two_solutions_meet_only_at_the_last_seed);
    tcase_add_test(tests, priority_matches_the_oracle);
    tcase_add_test(tests, priority_finishes_every_board_of_24_seeds);
    tcase_add_test(tests, replay_names_the_first_illegal_move);
    tcase_add_test(tests, playing_the_pits_in_turn_never_ends);
    tcase_add_test(tests, cycles_match_a_full_record);
    tcase_add_test(tests, a_cycle_may_span_several_rounds);
}
