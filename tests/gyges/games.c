/* Games in progress: the set-up, history, undo and draws. */
#include "suites.h"

#include "core/context.h"

static const uint8_t south_row[] = {1, 2, 3, 3, 2, 1}, north_row[] = {2, 2, 1, 1, 3, 3};

static short_text present(const cbg_gyges_game *game)
{
    cbg_gyges_position position;
    assert_ok(cbg_gyges_game_position(context, game, cbg_gyges_game_plies(game), &position));
    return position_text(&position);
}

START_TEST(south_then_north_sets_up)
{
    static const uint8_t unfair[] = {1, 1, 1, 2, 3, 3};
    const cbg_gyges_move move = move_of("11-21");
    cbg_gyges_game *game = game_from(NULL);
    assert_fails(cbg_gyges_game_undo(context, game), CBG_ILLEGAL_MOVE, "nothing to undo");
    assert_fails(cbg_gyges_game_set_up(context, game, unfair), CBG_ILLEGAL_MOVE, "two pieces");
    assert_ok(cbg_gyges_game_set_up(context, game, south_row));
    assert_equal(cbg_gyges_game_state(game), CBG_GYGES_SETTING_UP);
    assert_fails(cbg_gyges_game_play(context, game, &move), CBG_ILLEGAL_MOVE, "not set up");
    assert_ok(cbg_gyges_game_set_up(context, game, north_row));
    assert_equal(cbg_gyges_game_state(game), CBG_GYGES_PLAYING);
    ck_assert_str_eq(present(game).text, "123321/000000/000000/000000/000000/221133 S");
    assert_fails(cbg_gyges_game_set_up(context, game, north_row), CBG_ILLEGAL_MOVE, "already");

    assert_ok(cbg_gyges_game_play(context, game, &move));
    assert_ok(cbg_gyges_game_undo(context, game));
    assert_ok(cbg_gyges_game_undo(context, game));
    ck_assert_str_eq(present(game).text, "123321/000000/000000/000000/000000/000000 N");
    assert_ok(cbg_gyges_game_undo(context, game));
    ck_assert_str_eq(present(game).text, "000000/000000/000000/000000/000000/000000 S");
    cbg_gyges_game_free(game);
}
END_TEST

START_TEST(a_game_ends_in_the_goal)
{
    static const char *const cases[][2] = {{"000000/000000/000000/000000/000020/000000 S", "55-B"},
                                           {"000000/200000/000000/000000/000000/000000 N", "21-A"}};
    for (int side = 0; side < 2; side++) {
        cbg_gyges_game *game = game_from(cases[side][0]);
        play_moves(game, cases[side][1]);
        assert_equal(cbg_gyges_game_state(game), CBG_GYGES_SOUTH_WON + side);
        const cbg_gyges_move move = move_of("11-12");
        assert_fails(cbg_gyges_game_play(context, game, &move), CBG_ILLEGAL_MOVE, "over");
        assert_ok(cbg_gyges_game_undo(context, game));
        assert_equal(cbg_gyges_game_state(game), CBG_GYGES_PLAYING);
        assert_fails(cbg_gyges_game_undo(context, game), CBG_ILLEGAL_MOVE, "nothing to undo");
        cbg_gyges_game_free(game);
    }
}
END_TEST

START_TEST(the_third_occurrence_or_no_move_draws)
{
    cbg_gyges_game *game = game_from("start");
    play_moves(game, "13-12=13 63-62=63 12-13=12 62-63=62 13-12=13 63-62=63 12-13=12");
    assert_equal(cbg_gyges_game_state(game), CBG_GYGES_PLAYING);
    play_moves(game, "62-63=62");
    assert_equal(cbg_gyges_game_state(game), CBG_GYGES_DRAWN);
    assert_ok(cbg_gyges_game_undo(context, game));
    play_moves(game, "62-52");
    assert_equal(cbg_gyges_game_state(game), CBG_GYGES_PLAYING);
    cbg_gyges_game_free(game);

    game = game_from("000000/000000/000000/000000/000000/000000");
    assert_equal(cbg_gyges_game_state(game), CBG_GYGES_DRAWN);
    cbg_gyges_game_free(game);
}
END_TEST

/* Two pieces repeat themselves often. A plain list of positions keeps the count beside the game. */
START_TEST(random_play_and_undo_keep_the_history)
{
    enum { STEPS = 20000 };
    static cbg_gyges_position history[STEPS + 1];
    history[0] = position_of("100000/000000/000000/000000/000000/000001");
    cbg_gyges_game *game = game_from(position_text(&history[0]).text);
    cbg_random random = {1};
    uint32_t plies = 0, draws = 0;
    for (int step = 0; step < STEPS; step++) {
        int occurrences = 0;
        for (uint32_t ply = 0; ply <= plies; ply++)
            occurrences += memcmp(&history[ply], &history[plies], sizeof *history) == 0;
        const int32_t state = cbg_gyges_game_state(game);
        assert_equal(state == CBG_GYGES_DRAWN, occurrences == 3);
        assert_equal(strcmp(present(game).text, position_text(&history[plies]).text), 0);
        draws += state == CBG_GYGES_DRAWN;

        if (state != CBG_GYGES_PLAYING ||
            (plies > 0 && cbg_random_below(&random, plies < 200 ? 4 : 1) == 0)) {
            assert_ok(cbg_gyges_game_undo(context, game));
            plies--;
            continue;
        }
        cbg_gyges_move moves[CBG_GYGES_MAX_MOVES], recorded;
        const size_t count = naive_gyges_moves(&history[plies], moves);
        const cbg_gyges_move move = moves[cbg_random_below(&random, count)];
        assert_ok(cbg_gyges_game_play(context, game, &move));
        assert_ok(cbg_gyges_game_move(context, game, plies, &recorded));
        assert_that(is_same_move(recorded, move), "another move was recorded");
        history[plies + 1] = naive_gyges_play(&history[plies], move);
        plies++;
    }
    ck_assert_uint_gt(draws, 10);
    cbg_gyges_game_free(game);
}
END_TEST

START_TEST(a_cancel_stops_no_move)
{
    cbg_gyges_game *game = game_from("start");
    cbg_context_cancel(context);
    assert_ok(play_aimlessly(context, game, 70));
    assert_equal(cbg_gyges_game_plies(game), 70);
    cbg_gyges_game_free(game);
}
END_TEST

static cbg_status outgrow_a_game(cbg_context *given, const void *input, uint64_t *digest)
{
    cbg_gyges_game *game;
    cbg_gyges_position last;
    CBG_TRY(cbg_gyges_game_new(given, input, &game));
    cbg_status status = play_aimlessly(given, game, 70);
    const cbg_status intact =
        cbg_gyges_game_position(NULL, game, cbg_gyges_game_plies(game), &last);
    *digest = cbg_gyges_position_hash(&last);
    cbg_gyges_game_free(game);
    return intact != CBG_OK ? intact : status;
}

START_TEST(games_survive_faults)
{
    const cbg_gyges_position start = position_of("start");
    assert_survives_faults(outgrow_a_game, &start);
}
END_TEST

void add_game_tests(Suite *suite)
{
    TCase *tests = add_case(suite, "games");
    tcase_add_test(tests, south_then_north_sets_up);
    tcase_add_test(tests, a_game_ends_in_the_goal);
    tcase_add_test(tests, the_third_occurrence_or_no_move_draws);
    tcase_add_test(tests, random_play_and_undo_keep_the_history);
    tcase_add_test(tests, a_cancel_stops_no_move);
    tcase_add_test(tests, games_survive_faults);
}
