/* The game handle: its endings and scores against the oracle, undo, tags and comments. */
#include "suites.h"

static void check_against_oracle(const cbg_oware_game *game, const cbg_oware_position *line,
                                 naive_oware_rules rules)
{
    uint32_t scores[2];
    const int32_t ending = naive_oware_ending(line, cbg_oware_game_plies(game), rules, scores);
    const int32_t result = scores[0] > scores[1]   ? CBG_OWARE_SOUTH_WON
                           : scores[0] < scores[1] ? CBG_OWARE_NORTH_WON
                                                   : CBG_OWARE_DRAWN;
    assert_equal(cbg_oware_game_ending(game), ending);
    assert_equal(cbg_oware_game_state(game),
                 ending == CBG_OWARE_ENDING_NONE ? CBG_OWARE_PLAYING : result);
    assert_equal(cbg_oware_game_score(game, CBG_OWARE_SOUTH), scores[0]);
    assert_equal(cbg_oware_game_score(game, CBG_OWARE_NORTH), scores[1]);
}

START_TEST(random_games_agree_with_the_oracle)
{
    static cbg_oware_position line[CBG_OWARE_MAX_PLIES + 1];
    const naive_oware_rules rules = variants[_i].naive;
    cbg_random random = {(uint64_t)_i};
    uint32_t endings_seen = 0;
    for (uint32_t round = 0; round < 300; round++) {
        line[0] = random_position(&random, round % 10 == 0 ? CBG_OWARE_SEEDS : 2 + round % 7);
        cbg_oware_game *game = game_from(fen_of(line).text, variants[_i].text, "");
        check_against_oracle(game, line, rules);
        for (uint32_t ply = 0; cbg_oware_game_state(game) == CBG_OWARE_PLAYING; ply++) {
            const uint32_t house = random_move(&random, game);
            uint32_t played;
            assert_ok(cbg_oware_game_play(context, game, house));
            assert_ok(cbg_oware_game_move(context, game, ply, &played));
            assert_equal(played, house);
            line[ply + 1] = naive_oware_play(&line[ply], house, rules);
            check_against_oracle(game, line, rules);
        }
        endings_seen |= 1u << cbg_oware_game_ending(game);
        for (uint32_t house = 0; house < CBG_OWARE_HOUSES; house++)
            assert_fails(cbg_oware_game_play(context, game, house), CBG_ILLEGAL_MOVE, "is over");
        while (cbg_oware_game_undo(context, game) == CBG_OK)
            check_against_oracle(game, line, rules);
        assert_equal(cbg_oware_game_plies(game), 0);
        cbg_oware_game_free(game);
    }
    assert_equal(endings_seen, (rules.plays_on ? 12u : 14u) | (rules.max_plies != 0 ? 16u : 0u));
}
END_TEST

static short_text tag(const cbg_oware_game *game, const char *name)
{
    short_text value;
    size_t length;
    assert_ok(
        cbg_oware_game_tag(context, game, TEXT(name), value.text, sizeof value.text, &length));
    return value;
}

START_TEST(tags_follow_the_game)
{
    const char *fen = "0-0-0-0-0-2-1-2-0-0-0-1-21-21-S";
    cbg_oware_game *game = game_from(fen, "awari", "");
    ck_assert_str_eq(tag(game, "variant").text, "Awari");
    ck_assert_str_eq(tag(game, "FEN").text, fen);
    ck_assert_str_eq(tag(game, "Site").text, "?");
    ck_assert_str_eq(tag(game, "Clock").text, "");

    assert_ok(cbg_oware_game_set_tag(context, game, TEXT("Clock"), TEXT(" 5\n min ")));
    assert_ok(cbg_oware_game_set_tag(context, game, TEXT("site"), TEXT("Kumasi")));
    assert_ok(cbg_oware_game_set_tag(context, game, TEXT("Result"), TEXT("0-1")));
    ck_assert_str_eq(tag(game, "Clock").text, "5 min");
    ck_assert_str_eq(tag(game, "Result").text, "0-1");
    char names[CBG_OWARE_MAX_TEXT];
    size_t used = 0, length;
    for (uint32_t i = 0; i < cbg_oware_game_tag_count(game); i++, used += length)
        assert_ok(
            cbg_oware_game_tag_name(context, game, i, names + used, sizeof names - used, &length));
    ck_assert_str_eq(names, "VariantEventSiteDateRoundSouthNorthResultFENRulesClock");

    assert_ok(cbg_oware_game_play(context, game, 5));
    ck_assert_str_eq(tag(game, "Result").text, "26-21");
    assert_fails(cbg_oware_game_set_tag(context, game, TEXT("Result"), TEXT("0-1")),
                 CBG_INVALID_ARGUMENT, "follows from the game");
    assert_ok(cbg_oware_game_undo(context, game));
    ck_assert_str_eq(tag(game, "Result").text, "*");

    assert_ok(cbg_oware_game_set_tag(context, game, TEXT("CLOCK"), TEXT("")));
    assert_equal(cbg_oware_game_tag_count(game), 10);
    assert_fails(cbg_oware_game_set_tag(context, game, TEXT("fen"), TEXT("start")),
                 CBG_INVALID_ARGUMENT, "follows from the game");
    assert_fails(cbg_oware_game_set_tag(context, game, TEXT("a b"), TEXT("c")),
                 CBG_INVALID_ARGUMENT, "only letters");
    cbg_oware_game_free(game);
}
END_TEST

START_TEST(there_is_a_limit_on_tags)
{
    cbg_oware_game *game = game_from("start", "abapa", "");
    char name[16];
    for (int i = 0; i < CBG_OWARE_MAX_TAGS; i++) {
        snprintf(name, sizeof name, "T%d", i);
        assert_ok(cbg_oware_game_set_tag(context, game, TEXT(name), TEXT("x")));
    }
    assert_fails(cbg_oware_game_set_tag(context, game, TEXT("More"), TEXT("x")), CBG_TOO_LARGE,
                 "256 tags");
    assert_ok(cbg_oware_game_set_tag(context, game, TEXT("T7"), TEXT("y")));
    cbg_oware_game_free(game);
}
END_TEST

START_TEST(a_comment_goes_with_its_move)
{
    cbg_oware_game *game = game_from("start", "abapa", "Ff");
    char comment[32];
    size_t length;
    assert_ok(cbg_oware_game_set_comment(context, game, 2, TEXT("tr\xe8s\tbien \x80")));
    assert_fails(cbg_oware_game_set_comment(context, game, 1, TEXT("a } b")), CBG_INVALID_ARGUMENT,
                 "'}'");
    assert_fails(cbg_oware_game_set_comment(context, game, 3, TEXT("early")), CBG_INVALID_ARGUMENT,
                 "ply 3");
    assert_ok(cbg_oware_game_set_comment(context, game, 0, TEXT("a final")));
    assert_ok(cbg_oware_game_tag(context, game, TEXT("Comment"), comment, sizeof comment, &length));
    ck_assert_str_eq(comment, "a final");
    assert_ok(cbg_oware_game_comment(context, game, 0, comment, sizeof comment, &length));
    ck_assert_str_eq(comment, "a final");
    assert_ok(cbg_oware_game_comment(context, game, 2, comment, sizeof comment, &length));
    ck_assert_str_eq(comment, "très bien €");
    assert_ok(cbg_oware_game_undo(context, game));
    assert_ok(cbg_oware_game_play(context, game, 6));
    assert_ok(cbg_oware_game_comment(context, game, 2, comment, sizeof comment, &length));
    ck_assert_str_eq(comment, "");
    cbg_oware_game_free(game);
}
END_TEST

/* Plays a move that captures nothing and does not end the game, going back if there is none. */
static bool play_quietly(cbg_oware_game *game, cbg_random *random)
{
    const cbg_oware_position before = present(game);
    assert_ok(cbg_oware_game_play(context, game, random_move(random, game)));
    const cbg_oware_position after = present(game);
    if (cbg_oware_game_state(game) == CBG_OWARE_PLAYING &&
        cbg_oware_position_seeds(&after) == cbg_oware_position_seeds(&before))
        return true;
    for (uint64_t back = cbg_random_below(random, 20) == 0 ? 4 : 1; back > 0; back--)
        (void)cbg_oware_game_undo(context, game);
    return false;
}

START_TEST(there_is_a_limit_on_plies)
{
    cbg_oware_game *game = game_from("start", "abapa", "");
    cbg_random random = {1};
    while (cbg_oware_game_plies(game) < CBG_OWARE_MAX_PLIES)
        play_quietly(game, &random);
    assert_fails(cbg_oware_game_play(context, game, random_move(&random, game)), CBG_TOO_LARGE,
                 "10000 plies");
    cbg_oware_game_free(game);
}
END_TEST

static cbg_status annotate_a_long_game(cbg_context *given, const void *input, uint64_t *digest)
{
    cbg_oware_game *game;
    cbg_oware_rules *rules = NULL;
    cbg_status status = cbg_oware_game_new(given, NULL, NULL, &game);
    for (uint32_t ply = 0, house; status == CBG_OK && ply < cbg_oware_game_plies(input); ply++) {
        cbg_oware_game_move(NULL, input, ply, &house);
        status = cbg_oware_game_play(given, game, house);
    }
    for (int twice = 0; twice < 2 && status == CBG_OK; twice++) {
        status = cbg_oware_game_set_comment(given, game, 3, TEXT("a comment"));
        if (status == CBG_OK)
            status = cbg_oware_game_set_tag(given, game, TEXT("Clock"), TEXT("none"));
    }
    if (status == CBG_OK)
        status = cbg_oware_game_rules(given, game, &rules);
    size_t length = 0;
    if (status == CBG_OK)
        status = cbg_oware_game_format(given, game, NULL, 0, &length);
    *digest = length;
    cbg_oware_rules_free(rules);
    cbg_oware_game_free(game);
    return status;
}

START_TEST(games_survive_faults)
{
    cbg_oware_game *game = game_from("start", "abapa", "");
    cbg_random random = {2};
    while (cbg_oware_game_plies(game) < 140)
        play_quietly(game, &random);
    assert_survives_faults(annotate_a_long_game, game);
    cbg_oware_game_free(game);
}
END_TEST

void add_game_tests(Suite *suite)
{
    TCase *tests = add_case(suite, "games");
    tcase_add_loop_test(tests, random_games_agree_with_the_oracle, 0, VARIANTS);
    tcase_add_test(tests, tags_follow_the_game);
    tcase_add_test(tests, there_is_a_limit_on_tags);
    tcase_add_test(tests, a_comment_goes_with_its_move);
    tcase_add_test(tests, games_survive_faults);
    tcase_add_test(add_long_case(suite, "games, long"), there_is_a_limit_on_plies);
}
