/* NULL and other bad arguments in the calls for plies, boards, custom games and quotients. */
#include "boards/boards.h"

#include "combgames/impartial_misere.h"

START_TEST(plies_check_their_arguments)
{
    cbg_impartial_sum *sum = read_sum("kayles@5");
    const uint64_t heaps[] = {1, 3};
    cbg_impartial_ply ply;
    size_t count;
    assert_refuses_null(cbg_impartial_ply_solve(context, POSITION(sum), NULL, NULL));
    assert_refuses_null(cbg_impartial_ply_parse(context, POSITION(sum), TEXT("take 1"), NULL));
    assert_refuses_null(cbg_impartial_ply_find(context, POSITION(sum), 0, NULL, 2, &ply));
    assert_refuses_null(cbg_impartial_ply_find(context, POSITION(sum), 0, heaps, 2, NULL));
    assert_fails(cbg_impartial_ply_find(context, POSITION(sum), 1, heaps, 2, &ply),
                 CBG_ILLEGAL_MOVE, "component 1");
    assert_fails(cbg_impartial_ply_find(context, POSITION(sum), 0, heaps, 1 << 21, &ply),
                 CBG_TOO_LARGE, "limit");
    assert_ok(cbg_impartial_ply_find(context, POSITION(sum), 0, heaps, 2, &ply));
    assert_refuses_null(cbg_impartial_ply_play(context, POSITION(sum), &ply, NULL, 0, NULL));
    for (size_t field = 0; field < 4; field++) {
        cbg_impartial_ply forged = ply;
        if (field < 3)
            forged.address[field] += 1000;
        else
            forged.parts = 1;
        assert_status(cbg_impartial_ply_play(context, POSITION(sum), &forged, NULL, 0, &count),
                      CBG_ILLEGAL_MOVE);
    }
    cbg_impartial_sum_free(sum);
}
END_TEST

START_TEST(rule_sets_check_their_arguments)
{
    cbg_impartial_sum *sum = read_sum("nim@1 cram@2x2 graph:1/@0"), *none;
    const cbg_impartial_component *position = cbg_impartial_sum_position(sum);
    cbg_impartial_rules *rules;
    assert_refuses_null(cbg_impartial_rules_new_digraph(context, NULL, &rules));
    assert_refuses_null(cbg_impartial_rules_new_digraph(context, NULL, NULL));
    assert_refuses_null(cbg_impartial_sum_parse_on(context, NULL, TEXT("nim@1"), NULL));
    assert_refuses(cbg_impartial_sum_parse_on(context, position[0].rules, TEXT("nim@1"), &none),
                   "graph");
    assert_refuses_null(cbg_impartial_solver_new(context, NULL));
    assert_status(cbg_impartial_successors_add_parts(NULL, NULL, 0), CBG_INVALID_ARGUMENT);

    const uint32_t kinds = CBG_IMPARTIAL_TRAIT_NOTATION | CBG_IMPARTIAL_TRAIT_BOARD;
    assert_equal(cbg_impartial_rules_traits(NULL), 0);
    assert_equal(cbg_impartial_rules_traits(position[1].rules) & kinds, kinds);
    assert_equal(cbg_impartial_rules_traits(position[0].rules) & kinds,
                 CBG_IMPARTIAL_TRAIT_NOTATION);
    assert_equal(cbg_impartial_rules_node_count(NULL), 0);
    assert_equal(cbg_impartial_rules_node_count(position[0].rules), 0);
    assert_equal(cbg_impartial_rules_node_count(position[1].rules), 0);
    assert_equal(cbg_impartial_rules_node_count(position[2].rules), 2);

    cbg_impartial_sequence *sequence;
    assert_refuses(cbg_impartial_sequence_new(context, position[1].rules, 5, &sequence),
                   "no sequence");
    assert_ok(cbg_impartial_sequence_new(context, position[2].rules, 1, &sequence));
    ck_assert(cbg_impartial_sequence_bytes(sequence) > 0 && !cbg_impartial_sequence_bytes(NULL));
    cbg_impartial_sequence_free(sequence);
    cbg_impartial_sum_free(sum);
}
END_TEST

START_TEST(boards_check_their_arguments)
{
    cbg_impartial_sum *sum = read_sum("cram@2x2 nim@3");
    const cbg_impartial_component *position = cbg_impartial_sum_position(sum);
    const int64_t far = INT64_MAX;
    cbg_impartial_ply ply;
    int64_t place;
    uint32_t one;
    size_t count;
    assert_refuses_null(cbg_impartial_board_places(context, NULL, NULL, 0, &count));
    assert_status(cbg_impartial_board_places(context, position, &one, 1, &count),
                  CBG_BUFFER_TOO_SMALL);
    assert_equal(count, 4);
    assert_refuses_null(cbg_impartial_board_ply(context, position, 2, 0, 0, 1, NULL));
    const int64_t outside[][2] = {{-1, 1}, {far, 1}, {0, -2}, {0, far}};
    for (size_t i = 0; i < CBG_LENGTH(outside); i++)
        ck_assert(cbg_impartial_board_ply(context, position, 2, 0, outside[i][0], outside[i][1],
                                          &ply) != CBG_OK);
    assert_fails(cbg_impartial_board_ply(context, position, 2, 2, 0, 1, &ply), CBG_ILLEGAL_MOVE,
                 "component 2");
    assert_ok(cbg_impartial_ply_parse(context, position, 2, TEXT("take 1"), &ply));
    assert_refuses_null(cbg_impartial_board_ply_places(context, position, 2, &ply, NULL, &place));
    assert_refuses_null(cbg_impartial_board_ply_places(context, position, 2, &ply, &place, NULL));
    assert_refuses(cbg_impartial_board_ply_places(context, position, 2, &ply, &place, &place),
                   "board");
    assert_equal(cbg_impartial_board_rows(NULL) | cbg_impartial_board_columns(position[1].rules),
                 0);
    assert_equal(cbg_impartial_board_token(NULL), CBG_NONE);
    cbg_impartial_sum_free(sum);
}
END_TEST

static int32_t leave_null(void *user, const uint8_t *part, size_t length,
                          cbg_impartial_custom_moves *moves)
{
    (void)user, (void)part;
    cbg_impartial_custom_add_move(moves, 0);
    cbg_impartial_custom_add_part(moves, NULL, length, 0);
    return 0;
}

START_TEST(custom_games_check_their_arguments)
{
    cbg_impartial_custom *game;
    cbg_impartial_custom_answer answer;
    const uint8_t part = 1;
    const size_t length = 1;
    assert_refuses_null(cbg_impartial_custom_new(context, leave_null, NULL, NULL));
    assert_refuses_null(cbg_impartial_custom_new(context, NULL, NULL, &game));
    assert_ok(cbg_impartial_custom_new(context, leave_null, NULL, &game));
    assert_refuses_null(
        cbg_impartial_custom_solve(context, NULL, &part, &length, 1, 0, NULL, &answer));
    assert_refuses_null(
        cbg_impartial_custom_solve(context, game, &part, NULL, 1, 0, NULL, &answer));
    assert_refuses_null(
        cbg_impartial_custom_solve(context, game, &part, &length, 1, 0, NULL, NULL));
    assert_refuses_null(
        cbg_impartial_custom_solve(context, game, NULL, &length, 1, 0, NULL, &answer));
    assert_refuses_null(/* from within the function */
                        cbg_impartial_custom_solve(context, game, &part, &length, 1, 0, NULL,
                                                   &answer));
    assert_refuses_null(cbg_impartial_custom_winning_moves(context, game, &part, &length, 1, 0,
                                                           NULL, NULL, 0, NULL));
    assert_fails(
        cbg_impartial_custom_solve(context, game, &part, &length, 1 << 21, 0, NULL, &answer),
        CBG_TOO_LARGE, "limit");
    assert_equal(cbg_impartial_custom_add_move(NULL, 0), 0);
    assert_status(cbg_impartial_custom_add_part(NULL, &part, 1, 0), CBG_INVALID_ARGUMENT);
    assert_status(cbg_impartial_custom_add_heap(NULL, 1), CBG_INVALID_ARGUMENT);
    cbg_impartial_custom_free(game);
}
END_TEST

START_TEST(quotients_check_their_arguments)
{
    cbg_impartial_sum *sum = read_sum("kayles@5 cram@2x2 ruler@3");
    const cbg_impartial_component *position = cbg_impartial_sum_position(sum);
    cbg_impartial_quotient *quotient;
    uint32_t classes[4] = {0}, product = 9;
    uint64_t grundy;
    size_t count;
    assert_refuses(cbg_impartial_quotient_new(context, position[1].rules, 5, &quotient), "");
    assert_refuses(cbg_impartial_quotient_new(context, position[2].rules, 5, &quotient), "normal");
    assert_ok(cbg_impartial_quotient_new(context, position[0].rules, 5, &quotient));
    assert_refuses_null(cbg_impartial_quotient_product(context, NULL, classes, 1, &product));
    assert_refuses_null(cbg_impartial_quotient_product(context, quotient, classes, 1, NULL));
    assert_fails(cbg_impartial_quotient_product(context, quotient, classes, 1 << 21, &product),
                 CBG_TOO_LARGE, "limit");
    assert_ok(cbg_impartial_quotient_product(context, quotient, NULL, 0, &product));
    assert_equal(product, 0);
    assert_ok(cbg_impartial_quotient_classes(context, quotient, 9, 0, NULL));
    assert_refuses(cbg_impartial_quotient_classes(context, quotient, 6, 1, classes), "5");
    assert_refuses(cbg_impartial_quotient_classes(context, quotient, 4, 4, classes), "5");
    assert_refuses_null(cbg_impartial_quotient_losing(context, NULL, NULL, 0, &count));
    assert_refuses_null(cbg_impartial_quotient_losing(context, quotient, NULL, 0, NULL));
    assert_refuses_null(cbg_impartial_quotient_format_class(context, NULL, 0, NULL, 0, &count));
    assert_refuses_null(cbg_impartial_quotient_format(context, NULL, NULL, 0, &count));
    assert_refuses_null(cbg_impartial_quotient_format(context, quotient, NULL, 0, NULL));
    assert_refuses_null(cbg_impartial_genus(context, position, 1, &grundy, NULL, 0, NULL));
    assert_equal(cbg_impartial_quotient_period(NULL) | cbg_impartial_quotient_preperiod(NULL), 0);
    cbg_impartial_quotient_free(quotient);
    cbg_impartial_sum_free(sum);
}
END_TEST

void add_null_argument_tests(Suite *suite)
{
    TCase *tests = add_case(suite, "null-arguments");
    tcase_add_test(tests, plies_check_their_arguments);
    tcase_add_test(tests, rule_sets_check_their_arguments);
    tcase_add_test(tests, boards_check_their_arguments);
    tcase_add_test(tests, custom_games_check_their_arguments);
    tcase_add_test(tests, quotients_check_their_arguments);
}
