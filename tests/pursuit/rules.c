/* The rules as text, and the calls that need nothing but the rules. */
#include "variant_samples.h"

#include "support/faults.h"

static void assert_text(const cbg_pursuit_options *options, const char *expected)
{
    char text[CBG_PURSUIT_MAX_TEXT];
    size_t length;
    assert_ok(cbg_pursuit_options_format_rules(context, options, text, sizeof text, &length));
    ck_assert_str_eq(text, expected);
    assert_equal(length, strlen(expected));
}

START_TEST(rules_are_written_in_one_way)
{
    static const char *const pairs[][2] = {
        {" Robber-Speed = 2 , LAZY ", "lazy,robber-speed=2"},
        {"attack,lazy", "lazy,attack"},
        {"cop-speed=1,radius=0,robber-speed=1", "plain"},
        {"zombie,cop-speed=1", "zombie"},
        {"robber-speed=16777216,radius=16777216,cop-speed=16777216,lazy",
         "lazy,cop-speed=16777216,radius=16777216,robber-speed=16777216"}};
    assert_text(NULL, "plain");
    cbg_pursuit_options *options = options_for("lazy");
    for (size_t i = 0; i < VARIANT_COUNT + CBG_LENGTH(pairs); i++) {
        const char *given = i < VARIANT_COUNT ? variants[i].rules : pairs[i - VARIANT_COUNT][0];
        assert_ok(cbg_pursuit_options_set_rules(context, options, TEXT(given)));
        assert_text(options, i < VARIANT_COUNT ? given : pairs[i - VARIANT_COUNT][1]);
    }
    cbg_pursuit_options_free(options);
}
END_TEST

START_TEST(bad_rules_are_refused_by_name_and_change_nothing)
{
    static const struct {
        const char *text;
        cbg_status status;
        const char *words;
    } cases[] = {{"", CBG_PARSE_ERROR, "the name of a rule"},
                 {"lazy,", CBG_PARSE_ERROR, "the name of a rule"},
                 {"lazy,zombies", CBG_PARSE_ERROR, "no rule 'zombies'"},
                 {"lazy attack", CBG_PARSE_ERROR, "a comma"},
                 {"lazy,lazy", CBG_PARSE_ERROR, "'lazy' is given twice"},
                 {"radius", CBG_PARSE_ERROR, "as in 'radius=2'"},
                 {"radius=-1", CBG_PARSE_ERROR, "a radius"},
                 {"cop-speed=inf", CBG_PARSE_ERROR, "the cops' speed"},
                 {"attack=1", CBG_PARSE_ERROR, "takes no number"},
                 {"radius=99999999999", CBG_TOO_LARGE, "too large"},
                 {"robber-speed=0", CBG_INVALID_ARGUMENT, "at least 1"},
                 {"plain,lazy", CBG_INVALID_ARGUMENT, "combined with 'lazy'"},
                 {"zombie,plain", CBG_INVALID_ARGUMENT, "combined with 'zombie'"},
                 {"attack,surround", CBG_INVALID_ARGUMENT, "'attack' and 'surround'"},
                 {"zombie,lazy", CBG_INVALID_ARGUMENT, "write 'lazy-zombie'"},
                 {"lazy,active", CBG_INVALID_ARGUMENT, "'lazy' and 'active'"},
                 {"attack,radius=1", CBG_INVALID_ARGUMENT, "'radius' and 'attack'"},
                 {"restless,cop-speed=2", CBG_INVALID_ARGUMENT, "'cop-speed' and 'restless'"},
                 {"surround,robber-speed=inf", CBG_INVALID_ARGUMENT, "'robber-speed' and"}};
    cbg_pursuit_options *options = options_for("restless");
    for (size_t i = 0; i < CBG_LENGTH(cases); i++)
        assert_fails(cbg_pursuit_options_set_rules(context, options, TEXT(cases[i].text)),
                     cases[i].status, cases[i].words);
    assert_status(cbg_pursuit_options_set_lazy(options, 1), CBG_INVALID_ARGUMENT);
    assert_status(cbg_pursuit_options_set_symmetry(options, 2), CBG_INVALID_ARGUMENT);
    assert_text(options, "restless");
    cbg_pursuit_options_free(options);
}
END_TEST

enum { MOST_VERTICES = 12 };

typedef struct {
    const cbg_graph *graph;
    uint32_t vertices, cops;
    const cbg_pursuit_options *options;
    const naive_variant *oracle;
} tested_game;

/* Plays a move in both ways, and tells whether it was legal. */
static bool compare_move(const tested_game *game, const cbg_pursuit_position *position,
                         const cbg_pursuit_move *move)
{
    cbg_pursuit_position expected = *position, after = *position;
    const bool is_legal = naive_variant_play(game->oracle, &expected, move);
    assert_status(
        cbg_pursuit_play(context, game->graph, game->cops, &after, move, game->options, &after),
        is_legal ? CBG_OK : CBG_ILLEGAL_MOVE);
    assert_that(memcmp(&after, &expected, sizeof after) == 0, "the positions differ");
    return is_legal;
}

static void compare_robber_moves(const tested_game *game, const cbg_pursuit_position *position)
{
    uint32_t listed[MOST_VERTICES];
    size_t count, next = 0;
    assert_ok(cbg_pursuit_robber_moves(context, game->graph, game->cops, position, game->options,
                                       listed, game->vertices, &count));
    for (cbg_pursuit_move move = {{0}}; move.to[0] < game->vertices; move.to[0]++)
        if (position->stage != CBG_PURSUIT_MOVE_COPS && compare_move(game, position, &move))
            assert_that(next < count && listed[next++] == move.to[0], "a move is not listed");
    assert_equal(next, count);
}

/* For two cops. A step is listed if some legal move has it. */
static void compare_cop_moves(const tested_game *game, const cbg_pursuit_position *position)
{
    uint64_t used[2] = {0, 0};
    for (uint32_t pair = 0; pair < game->vertices * game->vertices; pair++) {
        const cbg_pursuit_move move = {{pair / game->vertices, pair % game->vertices}};
        if (compare_move(game, position, &move))
            for (uint32_t cop = 0; cop < 2; cop++)
                used[cop] |= position->cops[cop] != CBG_PURSUIT_REMOVED ? cbg_bit(move.to[cop]) : 0;
    }
    assert_that(used[0] != 0 || position->cops[0] == CBG_PURSUIT_REMOVED, "there is no move");
    for (uint32_t cop = 0; cop < 2; cop++) {
        uint32_t listed[MOST_VERTICES];
        size_t count;
        assert_ok(cbg_pursuit_cop_moves(context, game->graph, 2, position, cop, game->options,
                                        listed, game->vertices, &count));
        uint64_t all = 0;
        for (size_t i = 0; i < count; i++) {
            assert_that(all < cbg_bit(listed[i]), "the list does not ascend");
            all |= cbg_bit(listed[i]);
        }
        /* In the active game a cop may stay only if the other has a step. */
        const bool is_alone = cbg_count_bits(used[1 - cop]) == 1;
        assert_that(all == used[cop] ||
                        (is_alone && all == (used[cop] | cbg_bit(position->cops[cop]))),
                    "the steps differ");
    }
}

START_TEST(legal_moves_match_the_oracle)
{
    cbg_random random = {41};
    for (uint32_t trial = 0; trial < 12 * VARIANT_COUNT; trial++) {
        const variant_sample *variant = &variants[trial % VARIANT_COUNT];
        cbg_graph *graph = random_graph_for(&random, variant, MOST_VERTICES);
        cbg_pursuit_options *options = options_for(variant->rules);
        naive_variant *oracle = naive_variant_new(graph, 2, variant->rules);
        const tested_game game = {graph, cbg_graph_vertex_count(graph), 2, options, oracle};
        compare_cop_moves(&game, &(cbg_pursuit_position){0});
        for (uint32_t sample = 0; sample < 20; sample++) {
            cbg_pursuit_position position = random_position(&random, graph, 2, options);
            compare_robber_moves(&game, &position);
            if (position.stage == CBG_PURSUIT_MOVE_COPS)
                compare_cop_moves(&game, &position);
            int32_t captured;
            if (position.stage == CBG_PURSUIT_CAPTURED)
                position.stage = CBG_PURSUIT_MOVE_ROBBER;
            assert_ok(cbg_pursuit_is_captured(context, graph, 2, &position, options, &captured));
            assert_equal(captured, naive_variant_is_caught(oracle, &position));
        }
        naive_variant_free(oracle);
        cbg_pursuit_options_free(options);
        cbg_graph_free(graph);
    }
}
END_TEST

START_TEST(each_refusal_gives_its_reason)
{
    enum { COPS = CBG_PURSUIT_MOVE_COPS, ROBBER = CBG_PURSUIT_MOVE_ROBBER };
    /* On a path, with the cops on 2 and 8 and the robber on 5. */
    static const struct {
        const char *rules;
        int32_t stage;
        uint32_t to[2];
        const char *words;
    } cases[] = {{"robber-speed=2", ROBBER, {8}, "of at most 2 steps"},
                 {"robber-speed=inf", ROBBER, {0}, "avoids being caught"},
                 {"restless", ROBBER, {5}, "the robber must move"},
                 {"surround", CBG_PURSUIT_PLACE_ROBBER, {2}, "may not start on a cop"},
                 {"cop-speed=2", COPS, {4, 5}, "cop 2 of 2 moves too far: a move is at most 2"},
                 {"active", COPS, {2, 8}, "at least one cop must move"},
                 {"fully-active", COPS, {1, 8}, "cop 2 of 2 stays"},
                 {"zombie", COPS, {2, 7}, "cop 1 of 2 is a zombie"},
                 {"lazy-zombie", COPS, {1, 8}, "cop 1 of 2 is a lazy zombie"},
                 {"radius=3", COPS, {2, 8}, "the game is over"}};
    cbg_graph *graph = named("path:9");
    for (size_t i = 0; i < CBG_LENGTH(cases); i++) {
        cbg_pursuit_options *options = options_for(cases[i].rules);
        cbg_pursuit_position at = {.stage = cases[i].stage, .robber = 5, .cops = {2, 8}};
        const cbg_pursuit_move move = {{cases[i].to[0], cases[i].to[1]}};
        assert_fails(cbg_pursuit_play(context, graph, 2, &at, &move, options, &at),
                     CBG_ILLEGAL_MOVE, cases[i].words);
        cbg_pursuit_options_free(options);
    }
    cbg_graph_free(graph);
}
END_TEST

START_TEST(impossible_positions_are_refused)
{
    cbg_graph *graph = named("cycle:6");
    cbg_pursuit_options *surround = options_for("surround");
    cbg_pursuit_position at = {.stage = CBG_PURSUIT_MOVE_COPS, .robber = 1, .cops = {1, 2}};
    int32_t captured;
    size_t count;
    assert_fails(cbg_pursuit_is_captured(context, graph, 2, &at, surround, &captured),
                 CBG_INVALID_ARGUMENT, "on a cop after his own turn");
    assert_fails(cbg_pursuit_cop_moves(context, graph, 2, &at, 2, NULL, NULL, 0, &count),
                 CBG_INVALID_ARGUMENT, "there is no cop 2");
    assert_fails(cbg_pursuit_robber_moves(context, graph, 33, &at, NULL, NULL, 0, &count),
                 CBG_TOO_LARGE, "33 cops");
    at.stage = CBG_PURSUIT_CAPTURED;
    assert_fails(cbg_pursuit_is_captured(context, graph, 2, &at, surround, &captured),
                 CBG_INVALID_ARGUMENT, "he is not surrounded");
    at.cops[1] = CBG_PURSUIT_REMOVED;
    assert_fails(cbg_pursuit_is_captured(context, graph, 2, &at, NULL, &captured),
                 CBG_INVALID_ARGUMENT, "a cop is on vertex");
    at = (cbg_pursuit_position){.stage = CBG_PURSUIT_PLACE_ROBBER};
    assert_status(cbg_pursuit_robber_moves(context, graph, 2, &at, NULL, at.cops + 2, 5, &count),
                  CBG_BUFFER_TOO_SMALL);
    assert_equal(count, 6);

    graph = with_random_directions(&(cbg_random){1}, graph);
    assert_fails(cbg_pursuit_is_captured(context, graph, 2, &at, surround, &captured),
                 CBG_INVALID_ARGUMENT, "'surround' has no agreed meaning on a directed graph");
    cbg_pursuit_options_free(surround);
    cbg_graph_free(graph);
}
END_TEST

/* Each side makes the first moves that are listed for it, on a cycle. */
static cbg_status play_a_round(cbg_context *given, const void *input, uint64_t *digest)
{
    const tested_game *game = input;
    cbg_pursuit_position at = {.stage = CBG_PURSUIT_MOVE_COPS, .robber = 6};
    cbg_pursuit_move move;
    size_t count;
    int32_t captured = 0;
    cbg_status status = cbg_pursuit_cop_moves(given, game->graph, 1, &at, 0, game->options, move.to,
                                              MOST_VERTICES, &count);
    if (status == CBG_OK)
        status = cbg_pursuit_play(given, game->graph, 1, &at, &move, game->options, &at);
    if (status == CBG_OK)
        status = cbg_pursuit_robber_moves(given, game->graph, 1, &at, game->options, move.to,
                                          MOST_VERTICES, &count);
    if (status == CBG_OK)
        status = cbg_pursuit_play(given, game->graph, 1, &at, &move, game->options, &at);
    if (status == CBG_OK)
        status = cbg_pursuit_is_captured(given, game->graph, 1, &at, game->options, &captured);
    *digest = at.robber + 100 * at.cops[0] + 10000 * (uint64_t)captured;
    return status;
}

START_TEST(the_rules_survive_faults)
{
    static const char *const lists[] = {"cop-speed=2,radius=1,robber-speed=3", "surround",
                                        "zombie"};
    cbg_graph *graph = named("cycle:12");
    cbg_pursuit_options *options = options_for(lists[_i]);
    assert_survives_faults(play_a_round, &(tested_game){.graph = graph, .options = options});
    cbg_pursuit_options_free(options);
    cbg_graph_free(graph);
}
END_TEST

void add_rules_tests(Suite *suite)
{
    TCase *tests = add_case(suite, "rules");
    tcase_add_test(tests, rules_are_written_in_one_way);
    tcase_add_test(tests, bad_rules_are_refused_by_name_and_change_nothing);
    tcase_add_test(tests, legal_moves_match_the_oracle);
    tcase_add_test(tests, each_refusal_gives_its_reason);
    tcase_add_test(tests, impossible_positions_are_refused);
    tcase_add_loop_test(tests, the_rules_survive_faults, 0, 3);
}
