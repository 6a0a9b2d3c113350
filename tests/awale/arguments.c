/* Every public function, given what it must refuse. */
#include "suites.h"

#define assert_short(call, needed)                                                                 \
    do {                                                                                           \
        assert_fails(call, CBG_BUFFER_TOO_SMALL, "room");                                          \
        assert_equal(count, needed);                                                               \
    } while (0)

static const cbg_awale_board good = {3, {2, 2, 1}};
static const uint32_t two_moves[] = {2, 0};

/* Outputs, and handles that set_up() makes. */
static cbg_awale_board after;
static cbg_awale_ending ending;
static cbg_awale_census census;
static cbg_bounds length;
static uint32_t number;
static int32_t pit_class;
static size_t count;
static cbg_awale_table *table;
static cbg_awale_options *options;
static cbg_awale_solutions *solutions;

static void set_up(void)
{
    assert_ok(cbg_awale_table_new(NULL, 3, 5, &table));
    assert_ok(cbg_awale_options_new(NULL, &options));
    assert_ok(cbg_awale_solve(NULL, &good, NULL, &length, &solutions));
}

static void tear_down(void)
{
    cbg_awale_table_free(table);
    cbg_awale_options_free(options);
    cbg_awale_solutions_free(solutions);
}

static void assert_board_refused(const cbg_awale_board *bad, cbg_status status, const char *words)
{
    cbg_awale_solutions *none = solutions;
    assert_fails(cbg_awale_board_format(context, bad, NULL, 0, &count), status, words);
    assert_fails(cbg_awale_classify(context, bad, 0, &pit_class), status, words);
    assert_fails(cbg_awale_moves(context, bad, NULL, 0, &count), status, words);
    assert_fails(cbg_awale_play(context, bad, 0, &after), status, words);
    assert_fails(cbg_awale_priority_move(context, bad, &number), status, words);
    assert_fails(cbg_awale_sowing_path(context, bad, 0, NULL, 0, &count), status, words);
    assert_fails(cbg_awale_predecessors(context, bad, NULL, 0, &count), status, words);
    assert_fails(cbg_awale_replay(context, bad, two_moves, 2, &ending), status, words);
    assert_fails(cbg_awale_repeat(context, bad, two_moves, 2, &ending), status, words);
    assert_fails(cbg_awale_priority(context, bad, NULL, 0, &count, NULL), status, words);
    assert_fails(cbg_awale_solve(context, bad, NULL, &length, &none), status, words);
    assert_fails(cbg_awale_table_distance(context, table, bad, &number), status, words);
    assert_fails(cbg_awale_table_best_moves(context, table, bad, NULL, 0, &count), status, words);
    ck_assert_ptr_null(none);
    assert_equal(cbg_awale_board_seeds(bad), 0);
    if (bad != NULL) {
        assert_fails(cbg_awale_moves_format(context, NULL, 0, bad, NULL, 0, &count), status, words);
        assert_status(cbg_awale_options_set_target(options, bad), status);
    }
}

START_TEST(garbage_boards_are_refused)
{
    const cbg_awale_board no_pits = {0}, many_pits = {17, {1}}, junk = {UINT32_MAX, {1}};
    const cbg_awale_board wrapping = {3, {UINT32_MAX, 1, 1}};
    assert_board_refused(NULL, CBG_INVALID_ARGUMENT, "is NULL");
    assert_board_refused(&no_pits, CBG_INVALID_ARGUMENT, "at least one pit");
    assert_board_refused(&many_pits, CBG_TOO_LARGE, "the most is 16");
    assert_board_refused(&junk, CBG_TOO_LARGE, "the most is 16");
    assert_board_refused(&wrapping, CBG_TOO_LARGE, "4294967297 seeds");
    assert_equal(cbg_awale_quota(NULL, 0) + cbg_awale_quota(&junk, 0) + cbg_awale_quota(&good, 3),
                 0);
}
END_TEST

START_TEST(entries_past_the_last_pit_are_ignored)
{
    const cbg_awale_board dirty = {3, {2, 2, 1, UINT32_MAX, 7}}, expected = {3, {2, 2, 0}};
    assert_ok(cbg_awale_play(context, &dirty, 2, &after));
    ck_assert(same_board(&after, &expected));
    assert_ok(cbg_awale_options_set_target(options, &dirty));
    assert_ok(cbg_awale_solve(context, &good, options, &length, NULL));
    assert_equal(length.upper, 0);
}
END_TEST

START_TEST(garbage_moves_are_refused)
{
    const uint32_t junk[] = {0, UINT32_MAX};
    assert_fails(cbg_awale_play(context, &good, UINT32_MAX, &after), CBG_ILLEGAL_MOVE,
                 "4294967296");
    assert_fails(cbg_awale_classify(context, &good, 3, &pit_class), CBG_INVALID_ARGUMENT, "pit 4");
    assert_fails(cbg_awale_replay(context, &good, junk, 2, &ending), CBG_ILLEGAL_MOVE, "move 2");
    assert_fails(cbg_awale_repeat(context, &good, junk, 2, &ending), CBG_ILLEGAL_MOVE, "move 2");
    assert_fails(cbg_awale_repeat(context, &good, junk, 0, &ending), CBG_INVALID_ARGUMENT,
                 "no moves");
    assert_fails(cbg_awale_moves_format(context, junk, 2, NULL, NULL, 0, &count),
                 CBG_INVALID_ARGUMENT, "move 2");
    assert_fails(cbg_awale_replay(context, &good, junk, SIZE_MAX, &ending), CBG_INVALID_ARGUMENT,
                 "length");
    assert_fails(cbg_awale_moves_parse(context, "1", SIZE_MAX, NULL, 0, &count),
                 CBG_INVALID_ARGUMENT, "length");
}
END_TEST

START_TEST(null_is_refused)
{
    assert_refuses_null(cbg_awale_board_parse(context, NULL, 0, &after));
    assert_refuses_null(cbg_awale_board_parse(context, TEXT("1"), NULL));
    assert_refuses_null(cbg_awale_board_format(context, &good, NULL, 0, NULL));
    assert_refuses_null(cbg_awale_classify(context, &good, 0, NULL));
    assert_refuses_null(cbg_awale_moves(context, &good, NULL, 0, NULL));
    assert_refuses_null(cbg_awale_play(context, &good, 0, NULL));
    assert_refuses_null(cbg_awale_priority_move(context, &good, NULL));
    assert_refuses_null(cbg_awale_predecessors(context, &good, NULL, 0, NULL));
    assert_refuses_null(cbg_awale_moves_parse(context, NULL, 0, NULL, 0, &count));
    assert_refuses_null(cbg_awale_moves_parse(context, TEXT("1"), NULL, 0, NULL));
    assert_refuses_null(cbg_awale_moves_format(context, NULL, 1, NULL, NULL, 0, &count));
    assert_refuses_null(cbg_awale_moves_format(context, two_moves, 2, NULL, NULL, 0, NULL));
    assert_refuses_null(cbg_awale_replay(context, &good, NULL, 1, &ending));
    assert_refuses_null(cbg_awale_replay(context, &good, two_moves, 2, NULL));
    assert_refuses_null(cbg_awale_repeat(context, &good, NULL, 1, &ending));
    assert_refuses_null(cbg_awale_repeat(context, &good, two_moves, 2, NULL));
    assert_refuses_null(cbg_awale_priority(context, &good, NULL, 0, NULL, NULL));
    assert_refuses_null(cbg_awale_options_new(context, NULL));
    assert_refuses_null(cbg_awale_solve(context, &good, NULL, NULL, NULL));
    assert_refuses_null(cbg_awale_solutions_get(context, NULL, 0, NULL, 0, &count));
    assert_refuses_null(cbg_awale_solutions_get(context, solutions, 0, NULL, 0, NULL));
    assert_refuses_null(cbg_awale_table_new(context, 1, 1, NULL));
    assert_refuses_null(cbg_awale_table_distance(context, NULL, &good, &number));
    assert_refuses_null(cbg_awale_table_distance(context, table, &good, NULL));
    assert_refuses_null(cbg_awale_table_grow(context, NULL));
    assert_equal(cbg_awale_table_capacity(NULL), 0);
    assert_refuses_null(cbg_awale_best_move(context, &good, &number, NULL));
    assert_refuses_null(cbg_awale_table_best_moves(context, NULL, &good, NULL, 0, &count));
    assert_refuses_null(cbg_awale_table_best_moves(context, table, &good, NULL, 0, NULL));
    assert_refuses_null(cbg_awale_table_census(context, NULL, 1, &census));
    assert_refuses_null(cbg_awale_table_census(context, table, 1, NULL));
    assert_refuses_null(cbg_awale_table_boards(context, NULL, 1, 1, NULL, 0, &count));
    assert_refuses_null(cbg_awale_table_boards(context, table, 1, 1, NULL, 0, NULL));
    assert_status(cbg_awale_options_set_target(NULL, &good), CBG_INVALID_ARGUMENT);
    assert_status(cbg_awale_options_set_overshoot(NULL, 1), CBG_INVALID_ARGUMENT);

    assert_equal(cbg_awale_table_pits(NULL) + cbg_awale_table_seeds(NULL), 0);
    assert_equal(cbg_awale_solutions_count(NULL), 0);
    cbg_awale_table_free(NULL);
    cbg_awale_options_free(NULL);
    cbg_awale_solutions_free(NULL);
}
END_TEST

/* Each buffer is exactly as large as it is said to be, for the sanitizers' sake. */
START_TEST(short_buffers_give_the_count)
{
    char text[3];
    cbg_awale_predecessor before;
    assert_short(cbg_awale_board_format(context, &good, text, sizeof text, &count), 5);
    assert_short(cbg_awale_moves_format(context, two_moves, 2, NULL, text, sizeof text, &count), 3);
    assert_short(cbg_awale_moves_parse(context, TEXT("1 2"), &number, 1, &count), 2);
    assert_short(cbg_awale_moves(context, &good, &number, 1, &count), 3);
    assert_short(cbg_awale_predecessors(context, &good, &before, 1, &count), 3);
    assert_short(cbg_awale_priority(context, &good, &number, 1, &count, NULL), 7);
    assert_short(cbg_awale_solutions_get(context, solutions, 0, &number, 1, &count), length.upper);
    assert_short(
        cbg_awale_table_best_moves(context, table, &(cbg_awale_board){3, {1}}, &number, 0, &count),
        1);
    assert_short(cbg_awale_table_boards(context, table, 1, 3, &after, 0, &count), 1);

    /* Without a buffer, the capacity means nothing. */
    assert_ok(cbg_awale_moves_parse(context, TEXT("1 2"), NULL, SIZE_MAX, &count));
    assert_ok(cbg_awale_priority(context, &good, NULL, SIZE_MAX, &count, NULL));
    assert_ok(cbg_awale_table_boards(context, table, 1, 3, NULL, SIZE_MAX, &count));
    assert_ok(cbg_awale_solutions_get(context, solutions, 0, NULL, SIZE_MAX, &count));
}
END_TEST

START_TEST(mismatches_are_refused)
{
    const cbg_awale_board wider = {4, {1}}, fuller = {3, {6}};
    assert_status(cbg_awale_options_set_overshoot(options, 2), CBG_INVALID_ARGUMENT);
    assert_ok(cbg_awale_options_set_target(options, &wider));
    assert_fails(cbg_awale_solve(context, &good, options, &length, NULL), CBG_INVALID_ARGUMENT,
                 "pits: 3 and 4");
    assert_fails(cbg_awale_solutions_get(context, solutions, cbg_awale_solutions_count(solutions),
                                         NULL, 0, &count),
                 CBG_INVALID_ARGUMENT, "no solution with index");
    assert_fails(cbg_awale_table_distance(context, table, &wider, &number), CBG_INVALID_ARGUMENT,
                 "pits: 4 and 3");
    assert_fails(cbg_awale_table_distance(context, table, &fuller, &number), CBG_INVALID_ARGUMENT,
                 "short of 6");
    assert_fails(cbg_awale_table_census(context, table, 6, &census), CBG_INVALID_ARGUMENT,
                 "short of 6");
    assert_fails(cbg_awale_table_boards(context, table, UINT32_MAX, 0, NULL, 0, &count),
                 CBG_INVALID_ARGUMENT, "short of");
}
END_TEST

START_TEST(jobs_too_large_are_refused_at_once)
{
    const cbg_awale_board unsolvable = {2, {128, 128}}, fullest = {1, {CBG_AWALE_MAX_SEEDS}};
    assert_fails(cbg_awale_solve(context, &unsolvable, NULL, &length, NULL), CBG_TOO_LARGE,
                 "the most is 255");
    assert_fails(cbg_awale_predecessors(context, &fullest, NULL, 0, &count), CBG_TOO_LARGE,
                 "the most is 2147483646");
    cbg_awale_table *none = table;
    assert_fails(cbg_awale_table_new(context, 0, 1, &none), CBG_INVALID_ARGUMENT, "one pit");
    ck_assert_ptr_null(none);
    assert_fails(cbg_awale_table_new(context, 17, 1, &none), CBG_TOO_LARGE, "the most is 16");
    assert_fails(cbg_awale_table_new(context, 1, UINT32_MAX, &none), CBG_TOO_LARGE, "most is 255");
    assert_fails(cbg_awale_table_new(context, 12, 48, &none), CBG_MEMORY_LIMIT, "1.3 TiB");
    assert_ok(cbg_context_set_memory_limit(context, 0));
    assert_fails(cbg_awale_table_new(context, 16, 255, &none), CBG_TOO_LARGE, "can address");
}
END_TEST

void add_arguments_tests(Suite *suite)
{
    TCase *tests = add_case(suite, "arguments");
    tcase_add_checked_fixture(tests, set_up, tear_down);
    tcase_add_test(tests, garbage_boards_are_refused);
    tcase_add_test(tests, entries_past_the_last_pit_are_ignored);
    tcase_add_test(tests, garbage_moves_are_refused);
    tcase_add_test(tests, null_is_refused);
    tcase_add_test(tests, short_buffers_give_the_count);
    tcase_add_test(tests, mismatches_are_refused);
    tcase_add_test(tests, jobs_too_large_are_refused_at_once);
}
