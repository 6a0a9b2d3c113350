/* Game records, which every later version must still read. */
#include "suites.h"

#include "core/context.h"

#include <stdio.h>

/* Free the result with free(). */
static char *record_of(const cbg_gyges_game *game)
{
    size_t length;
    assert_ok(cbg_gyges_game_format(context, game, NULL, 0, &length));
    char *text = malloc(length + 1);
    assert_ok(cbg_gyges_game_format(context, game, text, length + 1, &length));
    return text;
}

static void assert_reads_as(const char *text, const char *expected, int32_t state)
{
    cbg_gyges_game *game;
    assert_ok(cbg_gyges_game_parse(context, TEXT(text), &game));
    assert_equal(cbg_gyges_game_state(game), state);
    char *again = record_of(game);
    assert_that(strcmp(again, expected) == 0, "it reads back as %.200s", again);
    free(again);
    cbg_gyges_game_free(game);
}

/* Never change this file: it stands for the games that people have saved. */
START_TEST(a_record_of_format_1_still_opens)
{
    size_t length;
    char *text = data_file("gyges-record-1.txt", &length);
    assert_reads_as(text, text, CBG_GYGES_NORTH_WON);

    /* No part of it passes for a shorter game. */
    cbg_gyges_game *game;
    for (size_t cut = 0; cut < length - 1; cut++) {
        assert_that(cbg_gyges_game_parse(context, text, cut, &game) != CBG_OK && game == NULL,
                    "the first %zu bytes were accepted", cut);
    }
    free(text);
}
END_TEST

START_TEST(every_stage_reads_back)
{
    static const struct {
        const char *text;
        int32_t state;
    } cases[] = {{"gyges-record 1\nend\n", CBG_GYGES_SETTING_UP},
                 {"gyges-record 1\nsouth 112233\nend\n", CBG_GYGES_SETTING_UP},
                 {"gyges-record 1\nsouth 112233\nnorth 321123\nend\n", CBG_GYGES_PLAYING},
                 {"gyges-record 1\nposition " SPARSE " N\n1. 66-64\nend\n", CBG_GYGES_PLAYING},
                 {"gyges-record 1\nposition " SPARSE "/01 N\nend\n", CBG_GYGES_SOUTH_WON}};
    for (size_t i = 0; i < CBG_LENGTH(cases); i++)
        assert_reads_as(cases[i].text, cases[i].text, cases[i].state);
}
END_TEST

START_TEST(an_edited_record_reads_as_the_clean_one)
{
    const char *clean =
        "# Été # 1\ngyges-record 1\nsouth 321123 # mine\nnorth 321123\n1. 13-12=44\nend\n# over\n";
    assert_reads_as("\xef\xbb\xbf# Été # 1\r\n\r\n GYGES-RECORD\t1 \r\nSouth  321123 # mine\r\n"
                    "north 321123\r1.13 12 d 44\n\n\nEnd\n# over",
                    clean, CBG_GYGES_PLAYING);
}
END_TEST

START_TEST(a_damaged_record_names_the_line)
{
#define OPENING "gyges-record 1\nposition start\n"
    static const struct {
        const char *text, *words;
        cbg_status status;
    } cases[] = {
        {"", "line 1: expected 'gyges-record'", CBG_PARSE_ERROR},
        {"\xff\xfeg", "UTF-16", CBG_PARSE_ERROR},
        {"gyges-record 3\nend\n", "line 1: the record is in format 3", CBG_PARSE_ERROR},
        {"gyges-record 0\nend\n", "line 1: the record is in format 0", CBG_PARSE_ERROR},
        {"gyges-record 1\nnorth-player human\nend\n", "line 2: expected", CBG_PARSE_ERROR},
        {"gyges-record 2\nsouth-player me\nend\n", "line 2: expected 'human'", CBG_PARSE_ERROR},
        {"gyges-record 2\nsouth-player level 7\nend\n", "line 2: a level is from 1 to 6",
         CBG_PARSE_ERROR},
        {"gyges-record 2\nnorth-player level 0\nend\n", "line 2: a level is from 1 to 6",
         CBG_PARSE_ERROR},
        {"gyges-record 1.5\nend\n", "line 1: expected the end of the line", CBG_PARSE_ERROR},
        {"gyges-record 1\nsouth 32112\nend\n", "line 2: expected six ring", CBG_PARSE_ERROR},
        {"gyges-record 1\nsouth 333123\nend\n", "line 2: a home row", CBG_ILLEGAL_MOVE},
        {"gyges-record 1\nnorth 321123\nend\n", "line 2: expected", CBG_PARSE_ERROR},
        {"gyges-record 1\nposition 12\nend\n", "line 2: a board has 36", CBG_PARSE_ERROR},
        {"gyges-record 1\n1. 12-32\nend\n", "line 2: the home rows", CBG_ILLEGAL_MOVE},
        {OPENING "1. 12-32\n", "line 3: the record is cut short", CBG_PARSE_ERROR},
        {OPENING "\r\n2. 12-32\nend\n", "line 4: expected move 1 but found move 2",
         CBG_PARSE_ERROR},
        {OPENING "12-32\nend\n", "line 3: expected a full stop", CBG_PARSE_ERROR},
        {OPENING "1. 12 22 32\nend\n", "line 3: expected a move such as", CBG_PARSE_ERROR},
        {OPENING "1. 12-99\nend\n", "line 3: expected a square", CBG_PARSE_ERROR},
        {OPENING "1. 12-42\nend\n", "line 3: 12-42: no path", CBG_ILLEGAL_MOVE},
        {OPENING "ending\n", "line 3: expected the end of the line", CBG_PARSE_ERROR},
        {OPENING "end\n1. 12-32\n", "line 4: expected nothing after 'end'", CBG_PARSE_ERROR}};
    cbg_gyges_game *game;
    for (size_t i = 0; i < CBG_LENGTH(cases); i++)
        assert_fails(cbg_gyges_game_parse(context, TEXT(cases[i].text), &game), cases[i].status,
                     cases[i].words);

    static char endless[5000];
    assert_fails(cbg_gyges_game_parse(context, endless, sizeof endless, &game), CBG_PARSE_ERROR,
                 "at most 4096 bytes");
}
END_TEST

static cbg_status read_record(cbg_context *given, const void *input, uint64_t *digest)
{
    cbg_gyges_game *game;
    CBG_TRY(cbg_gyges_game_parse(given, TEXT(input), &game));
    *digest = cbg_gyges_game_plies(game);
    cbg_gyges_game_free(game);
    return CBG_OK;
}

START_TEST(reading_survives_faults)
{
    cbg_gyges_game *game = game_from("start");
    assert_ok(play_aimlessly(context, game, 70));
    char *text = record_of(game);
    assert_survives_faults(read_record, text);
    free(text);
    text = data_file("gyges-record-2.txt", &(size_t){0});
    assert_survives_faults(read_record, text);
    free(text);
    cbg_gyges_game_free(game);
}
END_TEST

START_TEST(the_longest_game_reads_back)
{
    cbg_gyges_game *game = game_from("start");
    assert_ok(play_aimlessly(context, game, CBG_GYGES_MAX_PLIES));
    assert_fails(play_aimlessly(context, game, CBG_GYGES_MAX_PLIES + 1), CBG_TOO_LARGE, "100000");
    char *text = record_of(game);
    assert_reads_as(text, text, CBG_GYGES_PLAYING);
    ck_assert_uint_gt(count_polls(read_record, text), 50);
    free(text);
    cbg_gyges_game_free(game);
}
END_TEST

static void assert_comment(const cbg_gyges_game *game, uint32_t ply, const char *expected)
{
    char text[CBG_GYGES_MAX_TEXT];
    size_t length;
    assert_ok(cbg_gyges_game_comment(context, game, ply, text, sizeof text, &length));
    ck_assert_str_eq(text, expected);
}

/* Never change this file either. */
START_TEST(a_record_of_format_2_keeps_its_players_and_comments)
{
    size_t length;
    char *text = data_file("gyges-record-2.txt", &length);
    assert_reads_as(text, text, CBG_GYGES_PLAYING);
    cbg_gyges_game *game;
    assert_ok(cbg_gyges_game_parse(context, text, length, &game));
    assert_equal(cbg_gyges_game_player(game, CBG_GYGES_SOUTH), 4);
    assert_equal(cbg_gyges_game_player(game, CBG_GYGES_NORTH), CBG_GYGES_HUMAN);
    assert_comment(game, 0, "Club de Gygès\nZoé\nthe usual row");
    assert_comment(game, 1, "");
    assert_comment(game, 2, "a swap\nor 66-45?");
    assert_comment(game, 3, "too slow\nadjourned");
    cbg_gyges_game_free(game);
    free(text);
}
END_TEST

START_TEST(a_comment_goes_only_with_the_move_taken_back)
{
    cbg_gyges_game *game;
    const char *text =
        "gyges-record 1\nsouth 321123\nnorth 321123 #n\n1. 13-23 #a\n2. 63-53 #b\n#c\nend #z\n";
    assert_ok(cbg_gyges_game_parse(context, TEXT(text), &game));
    assert_ok(cbg_gyges_game_undo(context, game));
    play_moves(game, "64-54");
    assert_comment(game, 2, "z");
    char *again = record_of(game);
    ck_assert_str_eq(
        again, "gyges-record 1\nsouth 321123\nnorth 321123 #n\n1. 13-23 #a\n2. 64-54\nend #z\n");
    free(again);

    for (int i = 0; i < 3; i++)
        assert_ok(cbg_gyges_game_undo(context, game));
    assert_ok(cbg_gyges_game_set_player(context, game, CBG_GYGES_NORTH, 6));
    again = record_of(game);
    ck_assert_str_eq(again, "gyges-record 2\nnorth-player level 6\nsouth 321123\n#n\nend #z\n");
    free(again);
    cbg_gyges_game_free(game);
}
END_TEST

START_TEST(any_comment_that_was_read_is_written_so_that_it_reads)
{
    enum { LONGEST = 4096 };
    static char text[2 * LONGEST];
    const size_t start = (size_t)snprintf(text, LONGEST, "gyges-record 1\nposition start\n");
    memset(text + start, 'x', LONGEST);
    memcpy(text + start, "1.1323#\xe9\x1b", 9); /* Latin-1, and an escape */
    memcpy(text + start + LONGEST, "\nend", sizeof "\nend");
    cbg_gyges_game *game;
    assert_ok(cbg_gyges_game_parse(context, TEXT(text), &game));
    char *again = record_of(game);
    ck_assert_ptr_nonnull(strstr(again, "1. 13-23\n#\xe9\x1bxxx"));
    assert_reads_as(again, again, CBG_GYGES_PLAYING);
    size_t length;
    assert_ok(cbg_gyges_game_comment(context, game, 1, text, sizeof text, &length));
    ck_assert(length == LONGEST - strlen("1.1323#") && strncmp(text, "??xxx", 5) == 0);
    free(again);
    cbg_gyges_game_free(game);
}
END_TEST

static cbg_status look_at_game(cbg_context *given, cbg_gyges_game *game, uint64_t *digest)
{
    const cbg_gyges_path outline = {2, CBG_GYGES_NO_SQUARE, {30, 0}};
    cbg_gyges_position position;
    char comment[16];
    size_t length, svg_length;
    int32_t fault, outline_fault;
    uint32_t step;
    CBG_TRY(cbg_gyges_game_set_player(given, game, CBG_GYGES_NORTH, 3));
    CBG_TRY(cbg_gyges_game_comment(given, game, 1, comment, sizeof comment, &length));
    CBG_TRY(cbg_gyges_game_position(given, game, 1, &position));
    CBG_TRY(cbg_gyges_move_check(given, &position, &(cbg_gyges_move){0, 6, 7}, &fault));
    CBG_TRY(cbg_gyges_outline_check(given, &position, &outline, &outline_fault, &step));
    CBG_TRY(cbg_gyges_format_svg(given, &position, &outline, 5, NULL, 0, &svg_length));
    *digest = digest_text(svg_length * 1000 + (uint64_t)(30 * fault + outline_fault), comment);
    return CBG_OK;
}

static cbg_status read_and_look(cbg_context *given, const void *record, uint64_t *digest)
{
    cbg_gyges_game *game;
    cbg_status status = cbg_gyges_game_parse(given, TEXT(record), &game);
    if (status == CBG_OK)
        status = look_at_game(given, game, digest);
    cbg_gyges_game_free(game);
    return status;
}

START_TEST(comments_checks_and_pictures_survive_faults)
{
    assert_survives_faults(read_and_look,
                           "gyges-record 1\nsouth 321123\nnorth 321123\n1. 12-32 # bold\nend\n");
}
END_TEST

void add_record_tests(Suite *suite)
{
    TCase *tests = add_case(suite, "records");
    tcase_add_test(tests, a_record_of_format_1_still_opens);
    tcase_add_test(tests, every_stage_reads_back);
    tcase_add_test(tests, an_edited_record_reads_as_the_clean_one);
    tcase_add_test(tests, a_damaged_record_names_the_line);
    tcase_add_test(tests, reading_survives_faults);
    tcase_add_test(tests, the_longest_game_reads_back);
    tcase_add_test(tests, a_record_of_format_2_keeps_its_players_and_comments);
    tcase_add_test(tests, a_comment_goes_only_with_the_move_taken_back);
    tcase_add_test(tests, any_comment_that_was_read_is_written_so_that_it_reads);
    tcase_add_test(tests, comments_checks_and_pictures_survive_faults);
}
