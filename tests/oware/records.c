/* Oware Game Notation, as people save it and as we write it. */
#include "suites.h"

#define ROSTER(result)                                                                             \
    "[Variant \"Oware Abapa\"]\n[Event \"?\"]\n[Site \"?\"]\n[Date \"?\"]\n[Round \"?\"]\n"        \
    "[South \"?\"]\n[North \"?\"]\n[Result \"" result "\"]\n"
#define ENDGAME "[FEN \"0-0-0-0-0-2-1-2-0-0-0-1-21-21-S\"]\n"

static char *record_of(const cbg_oware_game *game)
{
    size_t length;
    assert_ok(cbg_oware_game_format(context, game, NULL, 0, &length));
    char *record = malloc(length + 1);
    assert_ok(cbg_oware_game_format(context, game, record, length + 1, &length));
    return record;
}

static void check_rewritten(const char *text, const char *expected)
{
    cbg_oware_game *game;
    assert_ok(cbg_oware_game_parse(context, TEXT(text), NULL, &game));
    char *record = record_of(game);
    assert_that(strcmp(record, expected) == 0, "%s\nbecame\n%s", text, record);
    free(record);
    cbg_oware_game_free(game);
}

START_TEST(one_game_in_many_spellings)
{
    static const char *const spellings[] = {
        "EdFcDf",
        "1.E d 2.F c 3.D f+4 *",
        "1) E, d 2) F, c 3) D, f",
        "1. E 1... d 2. F 2… c\r3. D f +4\x1a",
        "\xef\xbb\xbf[Variant \"Awalé\"]\r\n\r\n1. E d 2. F c 3. D f+4\r\n",
        "[ result  \"?\" ][VARIANT \"oware-abapa\"][Event \"\"] E d F c D f",
    };
    for (size_t i = 0; i < CBG_LENGTH(spellings); i++)
        check_rewritten(spellings[i], ROSTER("*") "\n1. E d 2. F c 3. D f+4\n");
}
END_TEST

START_TEST(nothing_that_was_said_is_lost)
{
    static const char *const pairs[][2] = {
        {"; a title\n{ first }\n1. E!? {Bad\n face} d (1... a {dead (} 2. B (2. C)) $3",
         ROSTER("*") "[Comment \"a title first\"]\n\n"
                     "1. E { !? Bad face } d { (1... a [dead (] 2. B (2. C)) $3 }\n"},
        {"[Coach \"Ama \\\"B\\\" \"C\" \\\\\"] [Clock \"5\"]",
         ROSTER("*") "[Coach \"Ama \\\"B\\\" \\\"C\\\" \\\\\"]\n[Clock \"5\"]\n"},
        {"[My_Tag2 \"a\\b\"][My_Tag2 \"a\\b\"] E {x\xc2\xa0y}",
         ROSTER("*") "[My_Tag2 \"a\\\\b\"]\n\n1. E { x y }\n"},
        {"1. E { Andr\xe9 } 0-1", ROSTER("0-1") "\n1. E { André }\n"},
        {ENDGAME "[Result \"1-0\"] 41. F+5 26 - 22", ROSTER("26-21") ENDGAME "\n1. F+5 26-21\n"},
        {"[FEN \"4-4-4-4-4-4-4-4-4-4-4-4-0-0-N\"] 1... a 2. A b 3. B",
         ROSTER("*") "[FEN \"4-4-4-4-4-4-4-4-4-4-4-4-0-0-N\"]\n\n1. a A 2. b B\n"},
    };
    for (size_t i = 0; i < CBG_LENGTH(pairs); i++) {
        check_rewritten(pairs[i][0], pairs[i][1]);
        check_rewritten(pairs[i][1], pairs[i][1]);
    }
}
END_TEST

START_TEST(a_doubtful_record_is_refused)
{
    static const struct {
        const char *text;
        cbg_status status;
        const char *words;
    } cases[] = {
        {" \n{ nothing }", CBG_PARSE_ERROR, "no tags and no moves"},
        {"1. E d\n2. E", CBG_ILLEGAL_MOVE, "line 2: at move 2, E cannot be played: the house is e"},
        {"1. e", CBG_ILLEGAL_MOVE, "the opponent's"},
        {"1. E d\r\n\r3. D f", CBG_PARSE_ERROR, "line 3: move 3 stands where move 2 should"},
        {"2. E", CBG_PARSE_ERROR, "where move 1 should"},
        {"EdFcDf+3", CBG_PARSE_ERROR, "f captures 4 seeds, not 3"},
        {"+2", CBG_PARSE_ERROR, "before any move"},
        {"1. E d Adjourned", CBG_PARSE_ERROR, "found 'Adjourned'"},
        {"1. E d 2", CBG_PARSE_ERROR, "with its '.'"},
        {"1. E { open", CBG_PARSE_ERROR, "never closed"},
        {"1. E ( (a) ", CBG_PARSE_ERROR, "never closed"},
        {"1. E * d", CBG_PARSE_ERROR, "after its result"},
        {"1. E\n[Event \"next\"]", CBG_PARSE_ERROR, "line 2: a tag follows the moves"},
        {"[Event \"x]\n1. E", CBG_PARSE_ERROR, "does not end"},
        {"[Event “x”]", CBG_PARSE_ERROR, "straight double quotes"},
        {"[Site \"a\"][site \"b\"]", CBG_PARSE_ERROR, "twice"},
        {"[Variant \"Kalah\"] 1. E", CBG_PARSE_ERROR, "'Kalah' is unknown"},
        {"[Rules \"fast\"]", CBG_PARSE_ERROR, "the Rules tag: expected"},
        {"[FEN \"4-4\"]", CBG_PARSE_ERROR, "the FEN tag: a FEN has 14"},
        {ENDGAME "F 21-27", CBG_PARSE_ERROR, "given as 21-27, but by the rules it is 26-21"},
        {ENDGAME "[Result \"1/2-1/2\"] F", CBG_PARSE_ERROR, "given as 1/2-1/2"},
        {ENDGAME "F f", CBG_ILLEGAL_MOVE, "play-on"},
        {ENDGAME "F ½-½", CBG_PARSE_ERROR, "by the rules it is 26-21"},
        {ENDGAME "F 21–27", CBG_PARSE_ERROR, "by the rules it is 26-21"},
        {"[ \"x\"]", CBG_PARSE_ERROR, "line 1"},
        {"[Event \"x\r1. E", CBG_PARSE_ERROR, "does not end"},
        {"[Event \"x", CBG_PARSE_ERROR, "does not end"},
        {"1. E ( { open", CBG_PARSE_ERROR, "never closed"},
        {"1. E 3-99", CBG_PARSE_ERROR, "line 1"},
        {"1. E d 1. F", CBG_PARSE_ERROR, "move 1 stands where move 2 should"},
        {"99999999999999999999999. E", CBG_PARSE_ERROR, "line 1"},
        {"[FEN \"0-0-0-0-0-1-0-0-0-0-0-1-23-23-S\"] F f A a B b C c D d E e F", CBG_ILLEGAL_MOVE,
         "recurred"},
        {"\xff\xfe[", CBG_PARSE_ERROR, "UTF-16"},
    };
    for (size_t i = 0; i < CBG_LENGTH(cases); i++) {
        cbg_oware_game *game;
        assert_fails(cbg_oware_game_parse(context, TEXT(cases[i].text), NULL, &game),
                     cases[i].status, cases[i].words);
        assert_that(game == NULL, "a game was given");
    }
}
END_TEST

START_TEST(the_rules_come_from_the_record_or_the_caller)
{
    static const char *const cases[][3] = {
        {"[Variant \"Awari\"]", NULL, "awari"},
        {"[Variant \"Ouril\"]", "play-on", "play-on"},
        {"[Variant \"Oware Abapa\"][Rules \"halve-cycles\"]", "play-on", "halve-cycles"},
    };
    for (size_t i = 0; i < CBG_LENGTH(cases); i++) {
        cbg_oware_rules *given = cases[i][1] != NULL ? rules_named(cases[i][1]) : NULL, *found;
        cbg_oware_game *game;
        char names[CBG_OWARE_MAX_TEXT];
        size_t length;
        assert_ok(cbg_oware_game_parse(context, TEXT(cases[i][0]), given, &game));
        assert_ok(cbg_oware_game_rules(context, game, &found));
        assert_ok(cbg_oware_rules_format(context, found, names, sizeof names, &length));
        ck_assert_str_eq(names, cases[i][2]);
        cbg_oware_rules_free(found);
        cbg_oware_rules_free(given);
        cbg_oware_game_free(game);
    }
}
END_TEST

START_TEST(random_games_come_back_whole)
{
    cbg_random random = {(uint64_t)_i};
    for (uint32_t round = 0; round < 40; round++) {
        const cbg_oware_position start = random_position(&random, 9 + round);
        cbg_oware_game *game = game_from(fen_of(&start).text, variants[_i].text, ""), *read;
        for (uint32_t ply = 0; cbg_oware_game_state(game) == CBG_OWARE_PLAYING; ply++) {
            assert_ok(cbg_oware_game_play(context, game, random_move(&random, game)));
            if (cbg_random_below(&random, 9) == 0)
                assert_ok(cbg_oware_game_set_comment(context, game, ply + 1, TEXT("a (bad {deed")));
        }
        char *record = record_of(game);
        for (const char *line = record; *line != '\0'; line += strcspn(line, "\n") + 1)
            assert_that(strcspn(line, "\n") < 80, "%s", line);
        check_rewritten(record, record);
        assert_ok(cbg_oware_game_parse(context, TEXT(record), NULL, &read));
        assert_equal(cbg_oware_game_plies(read), cbg_oware_game_plies(game));
        assert_equal(cbg_oware_game_ending(read), cbg_oware_game_ending(game));
        free(record);
        cbg_oware_game_free(read);
        cbg_oware_game_free(game);
    }
}
END_TEST

/* Users keep such files, so this one must open in every later version. */
START_TEST(a_saved_game_still_opens)
{
    size_t length;
    char *text = data_file("oware-game.ogn", &length);
    check_rewritten(text, text);
    free(text);
}
END_TEST

static cbg_status read_record(cbg_context *given, const void *input, uint64_t *digest)
{
    cbg_oware_game *game;
    size_t length = 0;
    cbg_status status = cbg_oware_game_parse(given, TEXT((const char *)input), NULL, &game);
    if (status == CBG_OK)
        status = cbg_oware_game_format(given, game, NULL, 0, &length);
    *digest = length;
    cbg_oware_game_free(game);
    return status;
}

START_TEST(reading_survives_faults)
{
    assert_survives_faults(read_record, "{ a }[Site \"b\"][Result \"0-1\"][Rules \"awari\"] E {c} "
                                        "{and some more words than fit at first} d 0-1");
}
END_TEST

void add_record_tests(Suite *suite)
{
    TCase *tests = add_case(suite, "records");
    tcase_add_test(tests, one_game_in_many_spellings);
    tcase_add_test(tests, nothing_that_was_said_is_lost);
    tcase_add_test(tests, a_doubtful_record_is_refused);
    tcase_add_test(tests, the_rules_come_from_the_record_or_the_caller);
    tcase_add_loop_test(tests, random_games_come_back_whole, 0, VARIANTS);
    tcase_add_test(tests, a_saved_game_still_opens);
    tcase_add_test(tests, reading_survives_faults);
}
