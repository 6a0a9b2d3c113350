/* Bad arguments are refused with a message, and accessors take NULL. */
#include "suites.h"

START_TEST(a_bad_position_is_refused_everywhere)
{
    cbg_oware_position bad[2] = {position_of("start"), position_of("start")}, after;
    bad[0].side = 2;
    bad[1].houses[3] = 255;
    const cbg_oware_position *const positions[] = {&bad[0], &bad[1], NULL};
    const char *const words[] = {"2 is not a side", "299 seeds", "position is NULL"};
    const cbg_oware_position *position = positions[_i];
    size_t count;
    int32_t fault;
    uint64_t nodes;
    cbg_oware_analysis analysis;
    cbg_oware_endgame known;
    cbg_oware_game *game;
    cbg_oware_endgames *table = table_of(1, "abapa", CBG_OWARE_WITH_BOUNDS);
    assert_refuses(cbg_oware_position_format(context, position, NULL, 0, &count), words[_i]);
    assert_refuses(cbg_oware_position_draw(context, position, NULL, 0, &count), words[_i]);
    assert_refuses(cbg_oware_moves(context, position, NULL, NULL, 0, &count), words[_i]);
    assert_refuses(cbg_oware_move_check(context, position, 0, NULL, &fault), words[_i]);
    assert_refuses(cbg_oware_play(context, position, 0, NULL, &after), words[_i]);
    assert_refuses(cbg_oware_steps(context, position, 0, NULL, NULL, 0, &count), words[_i]);
    assert_refuses(cbg_oware_perft(context, position, 1, NULL, &nodes), words[_i]);
    assert_refuses(cbg_oware_best_move(context, position, NULL, &analysis), words[_i]);
    assert_refuses(cbg_oware_endgames_probe(context, table, position, &known), words[_i]);
    assert_refuses(cbg_oware_endgames_probe_move(context, table, position, 0, &known), "");
    if (position != NULL)
        assert_refuses(cbg_oware_game_new(context, position, NULL, &game), words[_i]);
    cbg_oware_endgames_free(table);
}
END_TEST

START_TEST(numbers_out_of_range_are_refused)
{
    cbg_oware_position start = position_of("start");
    cbg_oware_game *game = game_from("start", "abapa", "F");
    cbg_oware_endgames *table = table_of(1, "abapa", CBG_OWARE_WITH_BOUNDS), *other;
    cbg_oware_endgame known;
    uint32_t houses[2];
    uint64_t numbers[2];
    size_t count;
    assert_refuses(cbg_oware_play(context, &start, 12, NULL, &start), "12 is not a house");
    assert_refuses(cbg_oware_game_play(context, game, 12), "12 is not a house");
    assert_refuses(cbg_oware_game_position(context, game, 2, &start), "ply 2");
    assert_refuses(cbg_oware_game_move(context, game, 1, houses), "ply 1");
    assert_refuses(cbg_oware_game_tag_name(context, game, 8, NULL, 0, &count), "no tag number 8");
    assert_refuses(cbg_oware_endgames_new(context, 1, NULL, 2, &other), "2 names no contents");
    assert_refuses(cbg_oware_endgames_probe(context, table, &start, &known), "the board has 48");
    assert_refuses(cbg_oware_endgames_histogram(context, table, 2, NULL, 0, &count), "stops at 1");
    assert_fails(cbg_oware_endgames_new(context, 31, NULL, 0, &other), CBG_TOO_LARGE, "30");
    assert_fails(cbg_oware_perft(context, &start, 65, NULL, numbers), CBG_TOO_LARGE, "64");
    assert_equal(cbg_oware_endgames_size(31, CBG_OWARE_VALUES_ONLY), 0);
    assert_equal(cbg_oware_game_score(game, 2), 0);
    ck_assert_str_eq(cbg_oware_house_text(12), "");
    ck_assert_str_eq(cbg_oware_fault_name(-1), "unknown");
    ck_assert_str_eq(cbg_oware_fault_name(CBG_OWARE_FAULT_MUST_FEED), "must-feed");
    ck_assert_str_eq(cbg_oware_fault_text(99), "unknown fault");

    assert_status(cbg_oware_moves(context, &start, NULL, houses, 2, &count), CBG_BUFFER_TOO_SMALL);
    assert_equal(count, 6);
    assert_status(cbg_oware_moves_parse(context, TEXT("A b,C"), houses, 2, &count),
                  CBG_BUFFER_TOO_SMALL);
    assert_equal(count, 3);
    assert_fails(cbg_oware_moves_parse(context, TEXT("Ag"), houses, 2, &count), CBG_PARSE_ERROR,
                 "'g'");
    assert_status(cbg_oware_endgames_histogram(context, table, 1, numbers, 2, &count),
                  CBG_BUFFER_TOO_SMALL);
    cbg_oware_endgames_free(table);
    cbg_oware_game_free(game);
}
END_TEST

START_TEST(null_handles_are_harmless)
{
    cbg_oware_analysis analysis;
    cbg_oware_rules *rules;
    cbg_oware_endgame known;
    cbg_oware_position start = position_of("start");
    size_t count;
    assert_refuses(cbg_oware_game_play(context, NULL, 0), "game is NULL");
    assert_refuses(cbg_oware_game_undo(context, NULL), "game is NULL");
    assert_refuses(cbg_oware_game_format(context, NULL, NULL, 0, &count), "game is NULL");
    assert_refuses(cbg_oware_game_rules(context, NULL, &rules), "game is NULL");
    assert_refuses(cbg_oware_game_comment(context, NULL, 0, NULL, 0, &count), "game is NULL");
    assert_refuses(cbg_oware_game_tag(context, NULL, TEXT("Site"), NULL, 0, &count),
                   "game is NULL");
    assert_refuses(cbg_oware_game_best_move(context, NULL, NULL, &analysis), "game is NULL");
    assert_refuses(cbg_oware_engine_best_move(context, NULL, NULL, NULL, &analysis),
                   "engine is NULL");
    assert_refuses(cbg_oware_endgames_probe(context, NULL, &start, &known), "endgames is NULL");
    assert_refuses(cbg_oware_endgames_to_bytes(context, NULL, NULL, 0, &count), "endgames is NULL");
    assert_status(cbg_oware_options_set_level(NULL, 1), CBG_INVALID_ARGUMENT);
    assert_status(cbg_oware_options_set_endgames(NULL, NULL), CBG_INVALID_ARGUMENT);
    assert_equal(cbg_oware_game_state(NULL) | cbg_oware_game_ending(NULL) |
                     cbg_oware_endgames_fit(NULL, NULL) | cbg_oware_endgames_contents(NULL),
                 0);
    assert_equal(cbg_oware_game_plies(NULL) | cbg_oware_game_score(NULL, 0) |
                     cbg_oware_game_tag_count(NULL) | cbg_oware_position_seeds(NULL) |
                     cbg_oware_endgames_seeds(NULL),
                 0);
    cbg_oware_options_free(NULL);
}
END_TEST

START_TEST(null_texts_and_results_are_refused)
{
    const cbg_oware_position start = position_of("start");
    cbg_oware_position position;
    cbg_oware_rules *rules;
    size_t count;
    assert_refuses_null(cbg_oware_rules_parse(context, NULL, 1, &rules));
    assert_refuses_null(cbg_oware_rules_parse(context, TEXT("abapa"), NULL));
    assert_refuses_null(cbg_oware_rules_format(context, NULL, NULL, 0, NULL));
    assert_refuses_null(cbg_oware_position_parse(context, NULL, 1, &position));
    assert_refuses_null(cbg_oware_position_parse(context, TEXT("start"), NULL));
    assert_refuses_null(cbg_oware_position_format(context, &start, NULL, 0, NULL));
    assert_refuses_null(cbg_oware_position_draw(context, &start, NULL, 0, NULL));
    assert_refuses_null(cbg_oware_moves_parse(context, NULL, 1, NULL, 0, &count));
    assert_refuses_null(cbg_oware_moves_parse(context, TEXT("A"), NULL, 0, NULL));
    assert_refuses_null(cbg_oware_moves(context, &start, NULL, NULL, 0, NULL));
    assert_refuses_null(cbg_oware_move_check(context, &start, 0, NULL, NULL));
    assert_refuses_null(cbg_oware_play(context, &start, 0, NULL, NULL));
    assert_refuses_null(cbg_oware_steps(context, &start, 0, NULL, NULL, 0, NULL));
    assert_refuses_null(cbg_oware_perft(context, &start, 1, NULL, NULL));
    assert_refuses_null(cbg_oware_best_move(context, &start, NULL, NULL));
    assert_refuses_null(cbg_oware_options_new(context, NULL));
    assert_refuses_null(cbg_oware_engine_new(context, 1024, NULL));
    assert_status(cbg_oware_options_set_listener(NULL, NULL, NULL), CBG_INVALID_ARGUMENT);
    assert_ok(cbg_oware_moves_parse(context, TEXT("Ab"), NULL, 0, &count));
    assert_equal(count, 2);
    assert_ok(cbg_oware_position_parse(context, TEXT("startpos"), &position));
    assert_equal(memcmp(&position, &start, sizeof start), 0);
}
END_TEST

START_TEST(games_and_tables_refuse_null)
{
    cbg_oware_game *game = game_from("start", "abapa", "F");
    cbg_oware_endgames *table = table_of(1, "abapa", CBG_OWARE_WITH_BOUNDS), *none;
    const cbg_oware_position ending = position_of("0-0-0-0-0-1-0-0-0-0-0-0-24-23-S");
    uint32_t house;
    uint8_t byte = 0;
    size_t count;
    assert_refuses_null(cbg_oware_game_new(context, NULL, NULL, NULL));
    assert_refuses_null(cbg_oware_game_parse(context, TEXT("A"), NULL, NULL));
    assert_refuses_null(cbg_oware_game_format(context, game, NULL, 0, NULL));
    assert_refuses_null(cbg_oware_game_rules(context, game, NULL));
    assert_refuses_null(cbg_oware_game_move_check(context, game, 6, NULL));
    assert_refuses_null(cbg_oware_game_position(context, game, 0, NULL));
    assert_refuses_null(cbg_oware_game_move(context, NULL, 0, &house));
    assert_refuses_null(cbg_oware_game_move(context, game, 0, NULL));
    assert_refuses_null(cbg_oware_game_comment(context, game, 0, NULL, 0, NULL));
    assert_refuses_null(cbg_oware_game_set_comment(context, game, 1, NULL, 1));
    assert_refuses_null(cbg_oware_game_tag_name(context, NULL, 0, NULL, 0, &count));
    assert_refuses_null(cbg_oware_game_tag(context, game, NULL, 1, NULL, 0, &count));
    assert_refuses_null(cbg_oware_game_set_tag(context, NULL, TEXT("Site"), TEXT("x")));
    assert_refuses_null(cbg_oware_game_set_tag(context, game, NULL, 1, TEXT("x")));
    assert_refuses_null(cbg_oware_game_set_tag(context, game, TEXT("Site"), NULL, 1));
    assert_refuses_null(cbg_oware_endgames_new(context, 1, NULL, CBG_OWARE_WITH_BOUNDS, NULL));
    assert_refuses_null(cbg_oware_endgames_to_bytes(context, table, NULL, 0, NULL));
    assert_refuses_null(cbg_oware_endgames_from_bytes(context, NULL, 1, &none));
    assert_refuses_null(cbg_oware_endgames_from_bytes(context, &byte, 1, NULL));
    assert_refuses_null(cbg_oware_endgames_probe(context, table, &ending, NULL));
    assert_refuses_null(cbg_oware_endgames_probe_move(context, table, &ending, 5, NULL));
    assert_refuses_null(cbg_oware_endgames_histogram(context, table, 1, NULL, 0, NULL));
    assert_status(cbg_oware_endgames_to_bytes(context, table, &byte, 1, &count),
                  CBG_BUFFER_TOO_SMALL);
    assert_ok(cbg_oware_endgames_histogram(context, table, 1, NULL, 0, &count));
    assert_equal(count, 3);
    assert_ok(cbg_oware_endgames_to_bytes(context, table, NULL, 0, &count));
    assert_equal(count, cbg_oware_endgames_size(1, CBG_OWARE_WITH_BOUNDS));
    assert_equal(cbg_oware_endgames_size(1, 2), 0);
    cbg_oware_endgames_free(table);
    cbg_oware_game_free(game);
}
END_TEST

void add_argument_tests(Suite *suite)
{
    TCase *tests = add_case(suite, "arguments");
    tcase_add_loop_test(tests, a_bad_position_is_refused_everywhere, 0, 3);
    tcase_add_test(tests, numbers_out_of_range_are_refused);
    tcase_add_test(tests, null_handles_are_harmless);
    tcase_add_test(tests, null_texts_and_results_are_refused);
    tcase_add_test(tests, games_and_tables_refuse_null);
}
