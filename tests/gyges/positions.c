/* Squares, and making, reading and writing positions. */
#include "suites.h"

#include <stdio.h>

START_TEST(squares_are_named_by_row_and_column)
{
    for (unsigned square = 0; square < 36; square++) {
        char name[8];
        snprintf(name, sizeof name, "%u%u", square / 6 + 1, square % 6 + 1);
        ck_assert_str_eq(cbg_gyges_square_text(square), name);
        assert_equal(square_of(name), square);
    }
    assert_equal(square_of(" a "), CBG_GYGES_GOAL_A);
    assert_equal(square_of(cbg_gyges_square_text(CBG_GYGES_GOAL_B)), CBG_GYGES_GOAL_B);
    ck_assert_str_eq(cbg_gyges_square_text(CBG_GYGES_SQUARES), "");

    static const char *const wrong[] = {"", "1", "17", "71", "01", "10", "C", "111", "AB"};
    uint32_t square;
    for (size_t i = 0; i < CBG_LENGTH(wrong); i++)
        assert_fails(cbg_gyges_square_parse(context, TEXT(wrong[i]), &square), CBG_PARSE_ERROR,
                     "square");
}
END_TEST

static bool touches(int a, int b)
{
    if (a > b)
        return touches(b, a);
    if (b >= 36)
        return b < CBG_GYGES_SQUARES && a < 36 && a / 6 == (b == CBG_GYGES_GOAL_A ? 0 : 5);
    return abs(a / 6 - b / 6) + abs(a % 6 - b % 6) == 1;
}

START_TEST(neighbours_share_a_side)
{
    for (uint32_t a = 0; a < 64; a++)
        for (uint32_t b = 0; b < 64; b++) {
            assert_equal(cbg_gyges_adjacent(a, b), touches((int)a, (int)b));
            assert_equal(cbg_gyges_neighbours(a) >> b & 1, touches((int)a, (int)b));
        }
}
END_TEST

START_TEST(every_way_to_the_start_agrees)
{
    static const uint8_t row[] = {3, 2, 1, 1, 2, 3};
    static const uint8_t squares[] = {0, 5, 30, 35, 1, 4, 31, 34, 2, 3, 32, 33};
    cbg_gyges_position made[] = {position_of("\xef\xbb\xbf START south\r\n"),
                                 position_of("32112300000000000000000000000032112300"),
                                 {.side = 1},
                                 {.side = 1}};
    assert_ok(cbg_gyges_position_from_rows(context, row, row, &made[2]));
    assert_ok(cbg_gyges_position_from_squares(context, squares, &made[3]));
    for (size_t i = 0; i < CBG_LENGTH(made); i++)
        ck_assert_str_eq(position_text(&made[i]).text,
                         "321123/000000/000000/000000/000000/321123 S");
}
END_TEST

START_TEST(pieces_may_be_left_out_but_not_stacked)
{
    uint8_t squares[CBG_GYGES_PIECES];
    memset(squares, CBG_GYGES_NO_SQUARE, sizeof squares);
    squares[3] = 7, squares[4] = 8, squares[8] = 35;
    cbg_gyges_position position;
    assert_ok(cbg_gyges_position_from_squares(context, squares, &position));
    ck_assert_str_eq(position_text(&position).text, "000000/032000/000000/000000/000000/000001 S");

    squares[9] = 7;
    assert_fails(cbg_gyges_position_from_squares(context, squares, &position), CBG_INVALID_ARGUMENT,
                 "two pieces are on square 22");
    squares[9] = CBG_GYGES_GOAL_A, squares[10] = CBG_GYGES_GOAL_B;
    assert_fails(cbg_gyges_position_from_squares(context, squares, &position), CBG_INVALID_ARGUMENT,
                 "both goals");
    squares[10] = CBG_GYGES_SQUARES;
    assert_fails(cbg_gyges_position_from_squares(context, squares, &position), CBG_INVALID_ARGUMENT,
                 "no square 38");

    static const uint8_t fair[] = {1, 1, 2, 2, 3, 3}, unfair[] = {1, 1, 2, 2, 2, 3};
    assert_fails(cbg_gyges_position_from_rows(context, unfair, fair, &position), CBG_ILLEGAL_MOVE,
                 "3 of size 2");
    assert_status(cbg_gyges_position_from_rows(context, fair, unfair, &position), CBG_ILLEGAL_MOVE);
}
END_TEST

START_TEST(bad_boards_are_explained)
{
    static const char *const cases[][2] = {
        {"", "'start' or a board"},
        {"/321123", "'start' or a board"},
        {"321123/000000", "this has 12"},
        {"32112/3000000/000000/000000/000000/321123", "after 5"},
        {"321123//000000/000000/000000/000000/321123", "rings on a square"},
        {"321124/000000/000000/000000/000000/321123", "found '4/0"},
        {"321123/000000/000000/000000/000000/3211230", "this has 37"},
        {"321123/000000/000000/000000/000000/321123/000", "side to move"},
        {"321123/100000/000000/000000/000000/321123", "5 pieces of size 1"},
        {"321123/000000/000000/000000/000000/321123/03", "5 pieces of size 3"},
        {"000000/000000/000000/000000/000000/000000/12", "both goals"},
        {"start east", "side to move"},
        {"start north now", "end of the position"},
        {"\xff\xfe"
         "3",
         "UTF-16"}};
    cbg_gyges_position position = position_of(SPARSE);
    for (size_t i = 0; i < CBG_LENGTH(cases); i++)
        assert_fails(cbg_gyges_position_parse(context, TEXT(cases[i][0]), &position),
                     CBG_PARSE_ERROR, cases[i][1]);
    ck_assert_str_eq(position_text(&position).text, SPARSE " S");
}
END_TEST

START_TEST(a_won_position_is_written_drawn_and_rotated)
{
    const char *text = "200000/000300/000000/000000/010000/000000/02 N";
    cbg_gyges_position position = position_of(text);
    ck_assert_str_eq(position_text(&position).text, text);
    assert_equal(cbg_gyges_winner(&position), CBG_GYGES_SOUTH);

    char diagram[CBG_GYGES_MAX_TEXT];
    size_t length;
    assert_ok(cbg_gyges_position_draw(context, &position, diagram, sizeof diagram, &length));
    ck_assert_str_eq(diagram, "       B 2\n"
                              "6 | . . . . . .\n"
                              "5 | . 1 . . . .\n"
                              "4 | . . . . . .\n"
                              "3 | . . . . . .\n"
                              "2 | . . . 3 . .\n"
                              "1 | 2 . . . . .\n"
                              "       A .\n");

    assert_ok(cbg_gyges_position_rotate(context, &position, &position));
    ck_assert_str_eq(position_text(&position).text,
                     "000000/000010/000000/000000/003000/000002/20 S");
    assert_equal(cbg_gyges_winner(&position), CBG_GYGES_NORTH);
}
END_TEST

START_TEST(text_reads_back_and_rotation_keeps_the_game)
{
    cbg_random random = {1};
    for (int i = 0; i < 500; i++) {
        const cbg_gyges_position position = varied_position(&random);
        const cbg_gyges_position read = position_of(position_text(&position).text);
        assert_equal(memcmp(&read, &position, sizeof read), 0);

        cbg_gyges_position rotated;
        size_t before, after;
        assert_ok(cbg_gyges_position_rotate(context, &position, &rotated));
        assert_ok(cbg_gyges_moves(context, &position, NULL, 0, &before));
        assert_ok(cbg_gyges_moves(context, &rotated, NULL, 0, &after));
        assert_equal(after, before);
    }
}
END_TEST

/* Callers may store hashes, so the formula is written out again here. */
START_TEST(the_hash_is_fixed)
{
    const cbg_gyges_position start = position_of("start");
    assert_equal(cbg_gyges_position_hash(&start), UINT64_C(0xaaaa7587e1654ee1));

    cbg_random random = {2};
    for (int i = 0; i < 500; i++) {
        cbg_gyges_position position = varied_position(&random);
        position.rings[CBG_GYGES_GOAL_A + i % 2] = (uint8_t)(i / 2 % 4);
        uint64_t low = 0, high = 0;
        for (unsigned square = 0; square < CBG_GYGES_SQUARES; square++) {
            low |= (uint64_t)(position.rings[square] % 2) << square;
            high |= (uint64_t)(position.rings[square] / 2) << square;
        }
        assert_equal(cbg_gyges_position_hash(&position),
                     cbg_mix(cbg_mix(2 * low + position.side) ^ high));
    }
}
END_TEST

void add_position_tests(Suite *suite)
{
    TCase *tests = add_case(suite, "positions");
    tcase_add_test(tests, squares_are_named_by_row_and_column);
    tcase_add_test(tests, neighbours_share_a_side);
    tcase_add_test(tests, every_way_to_the_start_agrees);
    tcase_add_test(tests, pieces_may_be_left_out_but_not_stacked);
    tcase_add_test(tests, bad_boards_are_explained);
    tcase_add_test(tests, a_won_position_is_written_drawn_and_rotated);
    tcase_add_test(tests, text_reads_back_and_rotation_keeps_the_game);
    tcase_add_test(tests, the_hash_is_fixed);
}
