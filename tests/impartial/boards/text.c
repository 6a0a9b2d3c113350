/* Reading, writing and showing boards and their moves. */
#include "boards.h"

static board_text spell(const cbg_impartial_component *position, size_t size)
{
    board_text text;
    size_t length;
    assert_ok(cbg_impartial_position_format(context, position, size, text.text, sizeof text.text,
                                            &length));
    return text;
}

START_TEST(moves_keep_the_coordinates_of_the_board)
{
    static const char *const cases[][4] = {
        {"CRAM@2×3", "B1 b2", "0: b1-b2", "cram@.#./.#."},
        {"cram@..#/...", "cover c2-b2", "0: b2-c2", "cram@..#/.##"},
        {"cram@1x28", "aa1ab1", "0: aa1-ab1", "cram@..........................##"},
        {"chomp@3x4", "c2", "0: c2", "chomp@4,2,2"},
        {"chomp@4, 2,2", "eat c1", "0: c1", "chomp@3x2"},
        {"chomp@2x2", "a2", "0: a2", "chomp@2"},
        {"nodekayles@3x3", "b2", "0: b2", "nodekayles@.#./###/.#."},
        {"nodekayles@1x2", "b1", "0: b1", "nodekayles@##"},
        {"nodekayles@1-2,2-3,3-7,9-", "pick 2", "0: 2", "nodekayles@7-,9-"},
        {"arckayles@1-0,1-2,0-1", "2 and 1", "0: 1-2", "arckayles@-"},
        {"hackenbush@0-1,0-1,1-2,2-2", "cut 1-0", "0: 0-1", "hackenbush@0-1,1-2,2-2"},
        {"hackenbush@0-1,1-2,2-2,0-0", "0-1", "0: 0-1", "hackenbush@0-0"},
        {"geography@0-3,1-3,0-1", "3", "0: 0-3", "geography@3:1-3"},
        {"geography@2:1-2,2-3,3-4", "2-1", "0: 2-1", "geography@1:3-4,1-"},
        {"nim@3 cram@1x2+chomp@2", "2: b1", "2: b1", "nim@3 cram@1x2 chomp@1"}};
    for (size_t i = 0; i < CBG_LENGTH(cases); i++) {
        cbg_impartial_sum *sum = read_sum(cases[i][0]);
        cbg_impartial_ply ply, again;
        cbg_impartial_component after[3];
        char text[100];
        size_t size, length;
        assert_ok(cbg_impartial_ply_parse(context, POSITION(sum), TEXT(cases[i][1]), &ply));
        assert_ok(
            cbg_impartial_ply_format(context, POSITION(sum), &ply, text, sizeof text, &length));
        ck_assert_str_eq(text, cases[i][2]);
        assert_ok(
            cbg_impartial_ply_describe(context, POSITION(sum), &ply, text, sizeof text, &length));
        assert_ok(cbg_impartial_ply_parse(context, POSITION(sum), text, length, &again));
        ck_assert_mem_eq(&ply, &again, sizeof ply);
        assert_ok(cbg_impartial_ply_play(context, POSITION(sum), &ply, after, 3, &size));
        const board_text left = spell(after, size);
        ck_assert_str_eq(left.text, cases[i][3]);
        cbg_impartial_sum_free(read_sum(left.text));
        cbg_impartial_sum_free(sum);
    }
}
END_TEST

typedef struct {
    const char *board, *move;
    cbg_status status;
    const char *words;
} refusal;

START_TEST(a_refusal_names_its_cause)
{
    static const refusal cases[] = {
        {"cram@0x4", NULL, CBG_PARSE_ERROR, "a row and a column"},
        {"cram@8", NULL, CBG_PARSE_ERROR, "1x8"},
        {"cram@31x31", NULL, CBG_TOO_LARGE, "960 cells"},
        {"cram@.../..", NULL, CBG_PARSE_ERROR, "row 2 of the picture has length 2"},
        {"cram@..x/...", NULL, CBG_PARSE_ERROR, "'#'"},
        {"chomp@2,3", NULL, CBG_PARSE_ERROR, "row 2 is longer"},
        {"chomp@0", NULL, CBG_PARSE_ERROR, "a row and a column"},
        {"chomp@900x61", NULL, CBG_TOO_LARGE, "rows plus columns"},
        {"nodekayles@5", NULL, CBG_PARSE_ERROR, "'5-'"},
        {"nodekayles@0-960", NULL, CBG_TOO_LARGE, "959"},
        {"arckayles@1-1", NULL, CBG_PARSE_ERROR, "loop"},
        {"geography@0->1", NULL, CBG_PARSE_ERROR, "no direction"},
        {"geography@1-2", NULL, CBG_PARSE_ERROR, "vertex 0, which the graph lacks"},
        {"hackenbush@0-1,2-3", NULL, CBG_PARSE_ERROR, "2-3 is not joined to the ground"},
        {"cram@99999999999x2", NULL, CBG_TOO_LARGE, "rows"},
        {"cram@2x", NULL, CBG_PARSE_ERROR, "columns"},
        {"chomp@3,961", NULL, CBG_TOO_LARGE, "row"},
        {"arckayles@x-1", NULL, CBG_PARSE_ERROR, "vertex"},
        {"geography@5:0-1", NULL, CBG_PARSE_ERROR, "vertex 5, which the graph lacks"},
        {"geography@-", NULL, CBG_PARSE_ERROR, "lacks"},
        {"cram@2x2", "a1-a", CBG_PARSE_ERROR, "row"},
        {"arckayles@0-1", "0-x", CBG_PARSE_ERROR, "vertex"},
        {"cram@2x2", "a1-b2", CBG_ILLEGAL_MOVE, "a1-b2 is not a move: a move covers two"},
        {"cram@2x2", "b1-a2", CBG_ILLEGAL_MOVE, "such as a1-b1"},
        {"cram@2x2", "a1", CBG_ILLEGAL_MOVE, "two free cells"},
        {"cram@.#/..", "a1-b1", CBG_ILLEGAL_MOVE, "b1 is not free"},
        {"cram@2x3", "c1-d1", CBG_ILLEGAL_MOVE,
         "d1 is not on the board, whose cells run from a1 to c2"},
        {"cram@2x3", "a0-a1", CBG_ILLEGAL_MOVE, "a0 is not on the board"},
        {"cram@2x3", "1,1", CBG_PARSE_ERROR, "a cell such as b1"},
        {"chomp@2,1", "a1", CBG_ILLEGAL_MOVE, "a1 is poisoned"},
        {"chomp@2,1", "b2", CBG_ILLEGAL_MOVE, "b2 is not in play"},
        {"nodekayles@0-2", "1", CBG_ILLEGAL_MOVE, "vertex 1 is not in play"},
        {"nodekayles@0-2", "7", CBG_ILLEGAL_MOVE, "vertex 7 is not on the board"},
        {"geography@0-1,1-2", "2", CBG_ILLEGAL_MOVE, "0-2 is not a move"},
        {"arckayles@0-,1-", "0-1", CBG_ILLEGAL_MOVE, "there is none"}};
    for (size_t i = 0; i < CBG_LENGTH(cases); i++) {
        cbg_impartial_sum *sum;
        cbg_impartial_ply ply;
        if (cases[i].move == NULL) {
            assert_fails(cbg_impartial_sum_parse(context, TEXT(cases[i].board), &sum),
                         cases[i].status, cases[i].words);
            continue;
        }
        sum = read_sum(cases[i].board);
        assert_fails(cbg_impartial_ply_parse(context, POSITION(sum), TEXT(cases[i].move), &ply),
                     cases[i].status, cases[i].words);
        cbg_impartial_sum_free(sum);
    }
}
END_TEST

START_TEST(boards_are_drawn_with_their_coordinates)
{
    static const char *const cases[][2] = {
        {"cram@..#/...", "  a b c\n1 . . #\n2 . . .\n"},
        {"chomp@3,1,0", "  a b c\n1 X o o\n2 o\n"},
        {"hackenbush@0-1,1-1,1-10", " 0 -- 1  (ground)\n 1 -- 0 1 10\n10 -- 1\n"},
        {"arckayles@1-100", "  1 -- 100\n100 -- 1\n"},
        {"geography@2:1-2,3-", "1 -- 2\n2 -- 1  (token)\n3\n"}};
    for (size_t i = 0; i < CBG_LENGTH(cases); i++) {
        cbg_impartial_sum *sum = read_sum(cases[i][0]);
        char text[100];
        size_t length;
        assert_ok(cbg_impartial_board_draw(context, cbg_impartial_sum_position(sum), text,
                                           sizeof text, &length));
        ck_assert_str_eq(text, cases[i][1]);
        cbg_impartial_sum_free(sum);
    }
}
END_TEST

START_TEST(columns_past_z_get_more_letters)
{
    static char text[8192];
    size_t length;
    cbg_impartial_sum *sum = read_sum("cram@1x703");
    assert_ok(cbg_impartial_board_draw(context, cbg_impartial_sum_position(sum), text, sizeof text,
                                       &length));
    ck_assert_ptr_nonnull(strstr(text, " z  aa  ab"));
    ck_assert_ptr_nonnull(strstr(text, "zz aaa\n"));
    cbg_impartial_sum_free(sum);
}
END_TEST

/* `start`, and then `piece` once more often than a board has room for. */
static void assert_too_long(const char *start, const char *piece)
{
    board_text text = {""};
    cbg_impartial_sum *sum;
    append_text(&text, "%s", start);
    for (int i = 0; i < CBG_IMPARTIAL_MAX_BOARD_SIZE; i++)
        append_text(&text, "%s", piece);
    assert_fails(cbg_impartial_sum_parse(context, TEXT(text.text), &sum), CBG_TOO_LARGE, "960");
}

START_TEST(a_board_that_is_written_out_has_the_same_limit)
{
    assert_too_long("cram@.", ".");
    assert_too_long("chomp@1", ",1");
    assert_too_long("hackenbush@0-1", ",0-1");
}
END_TEST

START_TEST(a_front_end_sees_places_and_clicks_them)
{
    cbg_impartial_sum *sum = read_sum("chomp@3,1 geography@2:1-2,2-4 nim@3 cram@2x2");
    const cbg_impartial_component *position = cbg_impartial_sum_position(sum);
    uint32_t numbers[4];
    size_t count;
    assert_equal(cbg_impartial_board_rows(position[0].rules), 2);
    assert_equal(cbg_impartial_board_columns(position[0].rules), 3);
    assert_equal(cbg_impartial_board_rows(position[2].rules), 0);
    assert_equal(cbg_impartial_board_token(&position[0]), CBG_NONE);
    assert_equal(cbg_impartial_board_token(&position[1]), 2);
    assert_ok(cbg_impartial_board_places(context, &position[0], numbers, 4, &count));
    ck_assert(count == 4 && memcmp(numbers, (uint32_t[]){0, 1, 2, 3}, sizeof numbers) == 0);
    assert_ok(cbg_impartial_board_edges(context, &position[1], numbers, 4, &count));
    ck_assert(count == 4 && memcmp(numbers, (uint32_t[]){1, 2, 2, 4}, sizeof numbers) == 0);
    assert_status(cbg_impartial_board_places(context, &position[1], numbers, 2, &count),
                  CBG_BUFFER_TOO_SMALL);
    assert_equal(count, 3);
    assert_fails(cbg_impartial_board_places(context, &position[2], NULL, 0, &count),
                 CBG_INVALID_ARGUMENT, "not a board");

    cbg_impartial_ply ply;
    int64_t first, second;
    assert_ok(cbg_impartial_board_ply(context, position, 4, 3, 3, 1, &ply));
    assert_ok(cbg_impartial_board_ply_places(context, position, 4, &ply, &first, &second));
    ck_assert(ply.component == 3 && first == 1 && second == 3);
    assert_fails(cbg_impartial_board_ply(context, position, 4, 3, 1, 2, &ply), CBG_ILLEGAL_MOVE,
                 "b1-a2");
    assert_fails(cbg_impartial_board_ply(context, position, 4, 0, 4000000000, CBG_NONE, &ply),
                 CBG_ILLEGAL_MOVE, "not on the board");
    assert_fails(cbg_impartial_board_ply(context, position, 4, 0, 1, 2, &ply), CBG_ILLEGAL_MOVE,
                 "not a move");
    assert_fails(cbg_impartial_board_ply(context, position, 4, 0, -1, 0, &ply),
                 CBG_INVALID_ARGUMENT, "places");
    assert_fails(cbg_impartial_board_ply(context, position, 4, 2, 0, 0, &ply), CBG_INVALID_ARGUMENT,
                 "not a board");
    cbg_impartial_sum_free(sum);
}
END_TEST

/* Whatever a caller puts in the heaps is either refused or solved. */
START_TEST(damaged_heaps_are_refused_or_harmless)
{
    cbg_random random = {8};
    int refused = 0;
    for (int trial = 0; trial < 600; trial++) {
        board_text text = {""};
        random_board(&random, CBG_IMPARTIAL_CRAM + trial % 6, 8, &text);
        cbg_impartial_sum *sum = read_sum(text.text);
        cbg_impartial_component board = *cbg_impartial_sum_position(sum);
        board.heaps[cbg_random_below(&random, 2)] ^=
            cbg_bit((unsigned)cbg_random_below(&random, trial % 5 ? 12 : 64));
        cbg_impartial_answer answer;
        const cbg_status status = cbg_impartial_solve(context, &board, 1, NULL, &answer);
        refused += status == CBG_INVALID_ARGUMENT;
        if (status != CBG_INVALID_ARGUMENT) {
            assert_ok(status);
            assert_equal(answer.grundy, value_of(spell(&board, 1).text));
        }
        cbg_impartial_sum_free(sum);
    }
    ck_assert_int_gt(refused, 100);
}
END_TEST

void add_board_text_tests(Suite *suite)
{
    TCase *tests = add_case(suite, "board-text");
    tcase_add_test(tests, moves_keep_the_coordinates_of_the_board);
    tcase_add_test(tests, a_refusal_names_its_cause);
    tcase_add_test(tests, boards_are_drawn_with_their_coordinates);
    tcase_add_test(tests, columns_past_z_get_more_letters);
    tcase_add_test(tests, a_board_that_is_written_out_has_the_same_limit);
    tcase_add_test(tests, a_front_end_sees_places_and_clicks_them);
    tcase_add_test(tests, damaged_heaps_are_refused_or_harmless);
}
