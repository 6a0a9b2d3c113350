/* Faults in the calls that only look at a game or a table. Those that build one have their own. */
#include "suites.h"

#include "core/context.h"

static cbg_status look_at_position(cbg_context *given, const cbg_oware_position *position,
                                   const cbg_oware_rules *rules, uint64_t *digest)
{
    char text[CBG_OWARE_MAX_TEXT];
    uint32_t houses[CBG_OWARE_ROW];
    cbg_oware_step steps[CBG_OWARE_MAX_STEPS];
    cbg_oware_position after;
    size_t count;
    int32_t fault;
    CBG_TRY(cbg_oware_rules_format(given, rules, text, sizeof text, &count));
    *digest = digest_text(*digest, text);
    CBG_TRY(cbg_oware_moves_parse(given, TEXT("a B"), houses, CBG_OWARE_ROW, &count));
    CBG_TRY(cbg_oware_move_check(given, position, houses[0], rules, &fault));
    CBG_TRY(cbg_oware_moves(given, position, rules, houses, CBG_OWARE_ROW, &count));
    CBG_TRY(cbg_oware_steps(given, position, houses[0], rules, steps, CBG_LENGTH(steps), &count));
    *digest += 10 * count + (uint64_t)fault;
    CBG_TRY(cbg_oware_play(given, position, houses[0], rules, &after));
    CBG_TRY(cbg_oware_position_format(given, &after, text, sizeof text, &count));
    *digest = digest_text(*digest, text);
    CBG_TRY(cbg_oware_position_draw(given, &after, text, sizeof text, &count));
    *digest = digest_text(*digest, text);
    return CBG_OK;
}

static cbg_status look_at_game(cbg_context *given, cbg_oware_game *game, uint64_t *digest)
{
    char name[16], text[16];
    cbg_oware_position position;
    size_t length;
    uint32_t house;
    int32_t fault;
    CBG_TRY(cbg_oware_game_undo(given, game));
    CBG_TRY(cbg_oware_game_move(given, game, 1, &house));
    CBG_TRY(cbg_oware_game_move_check(given, game, house, &fault));
    CBG_TRY(cbg_oware_game_comment(given, game, 1, text, sizeof text, &length));
    *digest = digest_text(10 * house + (uint64_t)fault, text);
    CBG_TRY(cbg_oware_game_tag_name(given, game, 1, name, sizeof name, &length));
    CBG_TRY(cbg_oware_game_tag(given, game, name, length, text, sizeof text, &length));
    *digest = digest_text(*digest, text);
    CBG_TRY(cbg_oware_game_position(given, game, 2, &position));

    cbg_oware_rules *rules;
    cbg_status status = cbg_oware_game_rules(given, game, &rules);
    if (status == CBG_OK)
        status = look_at_position(given, &position, rules, digest);
    cbg_oware_rules_free(rules);
    return status;
}

static cbg_status read_and_look(cbg_context *given, const void *record, uint64_t *digest)
{
    cbg_oware_game *game;
    cbg_status status = cbg_oware_game_parse(given, TEXT(record), NULL, &game);
    if (status == CBG_OK)
        status = look_at_game(given, game, digest);
    cbg_oware_game_free(game);
    return status;
}

START_TEST(looking_at_a_game_survives_faults)
{
    assert_survives_faults(read_and_look, "[Event \"Final\"]\n\n1. F {bold} f 2. B *\n");
}
END_TEST

static cbg_status ask_about_endgame(cbg_context *given, const void *table, uint64_t *digest)
{
    const cbg_oware_position position = {{0, 0, 0, 1, 1, 0, 0, 1, 0, 0, 1, 0}, {22, 22}, 0};
    cbg_oware_endgame whole, after_move;
    CBG_TRY(cbg_oware_endgames_probe(given, table, &position, &whole));
    CBG_TRY(cbg_oware_endgames_probe_move(given, table, &position, 3, &after_move));

    cbg_oware_options *options;
    cbg_oware_analysis analysis = {0};
    cbg_status status = cbg_oware_options_new(given, &options);
    cbg_oware_options_set_depth(options, 2);
    if (status == CBG_OK)
        status = cbg_oware_best_move(given, &position, options, &analysis);
    cbg_oware_options_free(options);
    /* On several threads the engine's move may vary, but not its depth. */
    *digest = (uint64_t)(100 * whole.value + 10 * after_move.value) + analysis.depth;
    return status;
}

START_TEST(asking_about_an_endgame_survives_faults)
{
    cbg_oware_endgames *table = table_of(4, "abapa", CBG_OWARE_WITH_BOUNDS);
    assert_survives_faults(ask_about_endgame, table);
    cbg_oware_endgames_free(table);
}
END_TEST

void add_fault_tests(Suite *suite)
{
    TCase *tests = add_case(suite, "faults");
    tcase_add_test(tests, looking_at_a_game_survives_faults);
    tcase_add_test(tests, asking_about_an_endgame_survives_faults);
}
