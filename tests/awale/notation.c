/* Boards and moves as people type them. */
#include "suites.h"

typedef struct {
    const char *text;
    cbg_status status;
    const char *words;
} refusal;

START_TEST(lists_may_be_typed_in_many_ways)
{
    static const char *const spellings[] = {
        "6,5,14",          "(6, 5, 14)",         "6 5 14",
        "6;5;14",          "{6; 5; 14}",         " [ 6 ,5\t14 ]\r\n",
        "06,5,014",        "\357\273\2776,5,14", "6\xc2\xa0; 5\xe2\x80\xaf; 14",
        "6\r\n5\r\n14\r\n"};
    for (size_t i = 0; i < CBG_LENGTH(spellings); i++) {
        const cbg_awale_board board = board_of(spellings[i]);
        const move_list moves = moves_of(spellings[i]);
        assert_board(&board, "6,5,14");
        assert_moves(&moves, "6 5 14");
    }
    const move_list marked = moves_of("{3(=); 6 (+); 1(-)}");
    assert_moves(&marked, "3 6 1");
    assert_equal(marked.pits[0], 2);
    assert_equal(moves_of("").count + moves_of(" { } ").count, 0);
}
END_TEST

START_TEST(bad_boards_are_explained)
{
    static const refusal refusals[] = {
        {"", CBG_PARSE_ERROR, "expected a board"},
        {"()", CBG_PARSE_ERROR, "expected a board"},
        {"4,,4", CBG_PARSE_ERROR, "found ',4'"},
        {",4", CBG_PARSE_ERROR, "found ',4'"},
        {"4,4,", CBG_PARSE_ERROR, "the text ends"},
        {"4,-1", CBG_PARSE_ERROR, "found '-1'"},
        {"4.5", CBG_PARSE_ERROR, "found '.5'"},
        {"6x4", CBG_PARSE_ERROR, "found 'x4'"},
        {"4(=)", CBG_PARSE_ERROR, "found '(=)'"},
        {"(4,4", CBG_PARSE_ERROR, "closing bracket"},
        {"(4,4]", CBG_PARSE_ERROR, "found ']'"},
        {"(4,4) 4", CBG_PARSE_ERROR, "nothing more"},
        {"\xff\xfe"
         "4",
         CBG_PARSE_ERROR, "UTF-16"},
        {"1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1", CBG_TOO_LARGE, "the most is 16"},
        {"2147483648", CBG_TOO_LARGE, "the most is 2147483647"},
        {"18446744073709551620", CBG_TOO_LARGE, "the most is 2147483647"},
        {"2147483647,2147483647,2", CBG_TOO_LARGE, "4294967296 seeds"}};
    for (size_t i = 0; i < CBG_LENGTH(refusals); i++) {
        cbg_awale_board board = {.pits = 99};
        assert_fails(cbg_awale_board_parse(context, TEXT(refusals[i].text), &board),
                     refusals[i].status, refusals[i].words);
        assert_equal(board.pits, 99);
    }
}
END_TEST

START_TEST(bad_moves_are_explained)
{
    static const refusal refusals[] = {{"1 0", CBG_PARSE_ERROR, "move 2: there is no pit 0"},
                                       {"1 2 17", CBG_PARSE_ERROR, "move 3: 17 is too large"},
                                       {"146265", CBG_PARSE_ERROR, "the most is 16"},
                                       {"1;;2", CBG_PARSE_ERROR, "move 2: expected a pit"},
                                       {"1(x)", CBG_PARSE_ERROR, "=, + or -"},
                                       {"1(=", CBG_PARSE_ERROR, "closing bracket"},
                                       {"{1; 2", CBG_PARSE_ERROR, "closing bracket"}};
    for (size_t i = 0; i < CBG_LENGTH(refusals); i++) {
        size_t count;
        assert_fails(cbg_awale_moves_parse(context, TEXT(refusals[i].text), NULL, 0, &count),
                     refusals[i].status, refusals[i].words);
    }
}
END_TEST

START_TEST(the_longest_board_fits_the_stated_size)
{
    const cbg_awale_board board = even_board(CBG_AWALE_MAX_PITS, CBG_AWALE_MAX_SEEDS / 16);
    char text[11 * CBG_AWALE_MAX_PITS];
    size_t length;
    assert_ok(cbg_awale_board_format(context, &board, text, sizeof text, &length));
    const cbg_awale_board again = board_of(text);
    ck_assert(same_board(&again, &board));
}
END_TEST

START_TEST(marks_need_moves_that_can_be_played)
{
    const cbg_awale_board board = board_of(STANDARD_BOARD);
    const uint32_t moves[] = {0, 1, 1};
    char text[32];
    size_t length;
    assert_ok(cbg_awale_moves_format(context, moves, 2, &board, text, sizeof text, &length));
    ck_assert_str_eq(text, "1(-) 2(=)");
    assert_fails(cbg_awale_moves_format(context, moves, 3, &board, text, sizeof text, &length),
                 CBG_ILLEGAL_MOVE, "move 3: pit 2 is empty");
}
END_TEST

void add_notation_tests(Suite *suite)
{
    TCase *tests = add_case(suite, "notation");
    tcase_add_test(tests, lists_may_be_typed_in_many_ways);
    tcase_add_test(tests, bad_boards_are_explained);
    tcase_add_test(tests, bad_moves_are_explained);
    tcase_add_test(tests, the_longest_board_fits_the_stated_size);
    tcase_add_test(tests, marks_need_moves_that_can_be_played);
}
