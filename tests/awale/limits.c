/* Failed allocations, limits, cancels and threads. */
#include "suites.h"

#include "core/context.h"

#include "awale/search/lists.h"
#include "support/faults.h"

typedef struct {
    cbg_awale_board board;
    const cbg_awale_board *target;
    int32_t overshoot;
} puzzle;

static void fold(uint64_t *digest, uint64_t value)
{
    *digest = cbg_mix(*digest + value + 1);
}

static cbg_status fold_solutions(cbg_context *given, const void *input, uint64_t *digest)
{
    const uint64_t count = cbg_awale_solutions_count(input);
    fold(digest, count);
    for (uint64_t index = 0; index < count; index += count / 3 + 1) {
        move_list moves;
        const cbg_status status =
            cbg_awale_solutions_get(given, input, index, moves.pits, MOST_MOVES, &moves.count);
        if (status != CBG_OK)
            return status;
        for (size_t i = 0; i < moves.count; i++)
            fold(digest, moves.pits[i]);
    }
    return CBG_OK;
}

static cbg_status solve(cbg_context *given, const void *input, uint64_t *digest)
{
    const puzzle *game = input;
    cbg_awale_options *options;
    cbg_awale_solutions *solutions = NULL;
    cbg_bounds length;
    cbg_status status = cbg_awale_options_new(given, &options);
    cbg_awale_options_set_target(options, game->target);
    cbg_awale_options_set_overshoot(options, game->overshoot);
    if (status == CBG_OK)
        status = cbg_awale_solve(given, &game->board, options, &length, &solutions);
    if (status == CBG_OK)
        status = fold_solutions(given, solutions, digest);
    cbg_awale_solutions_free(solutions);
    cbg_awale_options_free(options);
    return status;
}

static cbg_status query_table(cbg_context *given, const void *input, uint64_t *digest)
{
    const uint32_t seeds = cbg_awale_table_seeds(input);
    cbg_awale_census census = {0};
    size_t count = 0;
    cbg_status status = cbg_awale_table_census(given, input, seeds, &census);
    if (status == CBG_OK)
        status = cbg_awale_table_boards(given, input, seeds, seeds + 2, NULL, 0, &count);
    fold(digest, census.total_moves);
    fold(digest, census.boards_at_max);
    fold(digest, census.priority_optimal);
    fold(digest, count);
    return status;
}

/* The input is the number of pits, then of seeds. */
static cbg_status make_table(cbg_context *given, const void *input, uint64_t *digest)
{
    const uint32_t *size = input;
    cbg_awale_table *table;
    cbg_status status = cbg_awale_table_new(given, size[0], size[1], &table);
    if (status == CBG_OK)
        status = query_table(given, table, digest);
    cbg_awale_table_free(table);
    return status;
}

/* Follows the priority strategy, then writes, reads and replays its moves. */
static cbg_status run_sequences(cbg_context *given, const void *input, uint64_t *digest)
{
    static const uint32_t round[] = {0, 1, 2};
    move_list moves;
    char text[3 * MOST_MOVES];
    size_t length;
    cbg_awale_ending replayed = {0}, repeated = {0};
    cbg_status status =
        cbg_awale_priority(given, input, moves.pits, MOST_MOVES, &moves.count, NULL);
    if (status == CBG_OK)
        status = cbg_awale_moves_format(given, moves.pits, moves.count, NULL, text, sizeof text,
                                        &length);
    if (status == CBG_OK)
        status = cbg_awale_moves_parse(given, text, length, moves.pits, MOST_MOVES, &moves.count);
    if (status == CBG_OK)
        status = cbg_awale_replay(given, input, moves.pits, moves.count, &replayed);
    if (status == CBG_OK)
        status = cbg_awale_repeat(given, input, round, CBG_LENGTH(round), &repeated);
    fold(digest, replayed.moves);
    fold(digest, repeated.moves);
    return status;
}

static cbg_status follow_priority(cbg_context *given, const void *input, uint64_t *digest)
{
    size_t count = 0;
    const cbg_status status = cbg_awale_priority(given, input, NULL, 0, &count, NULL);
    *digest = count;
    return status;
}

static cbg_status give_hint(cbg_context *given, const void *input, uint64_t *digest)
{
    uint32_t move = 0;
    cbg_bounds length = {0, 0};
    const cbg_status status = cbg_awale_best_move(given, input, &move, &length);
    fold(digest, move);
    fold(digest, (uint64_t)length.upper);
    return status;
}

static cbg_status grow_table(cbg_context *given, const void *input, uint64_t *digest)
{
    const uint32_t *size = input;
    cbg_awale_table *table;
    cbg_status status = cbg_awale_table_reserve(given, size[0], size[1], &table);
    while (status == CBG_OK && cbg_awale_table_seeds(table) < size[1])
        status = cbg_awale_table_grow(given, table);
    if (status == CBG_OK)
        status = query_table(given, table, digest);
    cbg_awale_table_free(table);
    return status;
}

static int32_t stop_at_third_poll(void *user, const char *stage, uint64_t done, uint64_t total)
{
    (void)stage, (void)done, (void)total;
    return ++*(int *)user == 3;
}

START_TEST(a_table_grows_on_after_a_cancel)
{
    cbg_awale_table *table;
    assert_ok(cbg_awale_table_reserve(context, 6, 24, &table));
    assert_equal(cbg_awale_table_capacity(table), 593775);
    int cancels = 0;
    for (uint32_t seeds = 0; seeds < 24; seeds++) {
        int polls = 0;
        assert_ok(cbg_context_set_progress(context, stop_at_third_poll, &polls));
        if (cbg_awale_table_grow(context, table) == CBG_CANCELLED) {
            cancels++;
            assert_equal(cbg_awale_table_seeds(table), seeds);
            assert_ok(cbg_awale_table_grow(context, table));
        }
        assert_equal(cbg_awale_table_seeds(table), seeds + 1);
    }
    ck_assert_int_gt(cancels, 3);
    assert_ok(cbg_context_set_progress(context, NULL, NULL));
    assert_fails(cbg_awale_table_grow(context, table), CBG_INVALID_ARGUMENT, "no room");

    cbg_awale_table *whole;
    cbg_awale_census grown, expected;
    assert_ok(cbg_awale_table_new(context, 6, 24, &whole));
    assert_ok(cbg_awale_table_census(context, table, 24, &grown));
    assert_ok(cbg_awale_table_census(context, whole, 24, &expected));
    ck_assert_mem_eq(&grown, &expected, sizeof grown);
    cbg_awale_table_free(whole);
    cbg_awale_table_free(table);
}
END_TEST

START_TEST(stopped_play_tells_how_far_it_has_come)
{
    const cbg_awale_board crowded = even_board(6, 100000);
    cbg_awale_ending ending = {0};
    size_t count;
    int polls = 0;
    assert_ok(cbg_context_set_progress(context, stop_at_third_poll, &polls));
    assert_status(cbg_awale_priority(context, &crowded, NULL, 0, &count, &ending), CBG_CANCELLED);
    ck_assert_uint_gt(ending.saved, 0);
    cbg_awale_board board = crowded;
    for (uint64_t i = 0; i < ending.moves; i++) {
        uint32_t move;
        assert_ok(cbg_awale_priority_move(context, &board, &move));
        assert_ok(cbg_awale_play(context, &board, move, &board));
    }
    ck_assert(same_board(&board, &ending.board));
    assert_equal(ending.saved, 600000 - cbg_awale_board_seeds(&board));
}
END_TEST

START_TEST(searches_survive_faults)
{
    const cbg_awale_board target = board_of("0,3,1,0");
    assert_survives_faults(solve, &(puzzle){board_of("2,2,2,2"), NULL, 1});
    assert_survives_faults(solve, &(puzzle){board_of("3,0,1,2"), &target, 1});
    assert_survives_faults(solve, &(puzzle){board_of("1,1,3"), NULL, 0});
    assert_survives_faults(give_hint, &target);
}
END_TEST

START_TEST(tables_and_sequences_survive_faults)
{
    const cbg_awale_board board = board_of("9,4,4");
    assert_survives_faults(make_table, (const uint32_t[]){4, 6});
    assert_survives_faults(grow_table, (const uint32_t[]){4, 4});
    assert_survives_faults(run_sequences, &board);
}
END_TEST

START_TEST(threads_change_no_answer)
{
    assert_reproducible(solve, &(puzzle){even_board(11, 4), NULL, 1});
    const cbg_awale_board ten_pits = even_board(10, 4);
    assert_reproducible(give_hint, &ten_pits);
    assert_reproducible(make_table, (const uint32_t[]){10, 10});
}
END_TEST

START_TEST(only_a_large_search_asks_for_threads)
{
    uint64_t digest = 0;
    assert_ok(cbg_context_set_threads(context, 2));
    const uint64_t before = count_thread_requests();
    assert_ok(solve(context, &(puzzle){even_board(6, 4), NULL, 1}, &digest));
    assert_equal(count_thread_requests(), before);
    assert_ok(solve(context, &(puzzle){even_board(10, 4), NULL, 1}, &digest));
    ck_assert(count_thread_requests() > before || cbg_context_threads(context) == 1);
}
END_TEST

START_TEST(a_short_buffer_is_not_overrun)
{
    const cbg_awale_board board = board_of(STANDARD_BOARD);
    uint32_t moves[4] = {0, 0, 0, UINT32_MAX};
    size_t count;
    assert_status(cbg_awale_priority(context, &board, moves, 3, &count, NULL),
                  CBG_BUFFER_TOO_SMALL);
    assert_equal(moves[3], UINT32_MAX);

    cbg_awale_table *table;
    cbg_awale_board boards[2] = {{0}};
    assert_ok(cbg_awale_table_new(context, 4, 8, &table));
    assert_status(cbg_awale_table_boards(context, table, 8, 10, boards, 1, &count),
                  CBG_BUFFER_TOO_SMALL);
    assert_equal(boards[1].pits, 0);
    cbg_awale_table_free(table);
}
END_TEST

START_TEST(boards_with_the_same_hash_are_told_apart)
{
    cbg_awale_packed boards[] = {{.words = {CBG_AWALE_INDEX_SALT, 1}},
                                 {.words = {CBG_AWALE_INDEX_SALT, 2}}};
    assert_equal(cbg_awale_hash(&boards[0], CBG_AWALE_INDEX_SALT),
                 cbg_awale_hash(&boards[1], CBG_AWALE_INDEX_SALT));
    cbg_awale_list list = {.boards = boards, .count = 2};
    cbg_job job;
    cbg_job_begin(&job, context);
    assert_ok(cbg_job_end(&job, cbg_awale_drop_repeats(&job, &list, NULL)));
    assert_equal(list.count, 2);
}
END_TEST

START_TEST(handles_may_be_shared)
{
    const cbg_awale_board board = board_of(IDEAL_BOARD);
    cbg_awale_table *table;
    cbg_awale_solutions *solutions;
    cbg_bounds length;
    assert_ok(cbg_awale_table_new(context, 5, 12, &table));
    assert_ok(cbg_awale_solve(context, &board, NULL, &length, &solutions));
    assert_reproducible(query_table, table);
    assert_reproducible(fold_solutions, solutions);
    cbg_awale_table_free(table);
    cbg_awale_solutions_free(solutions);
}
END_TEST

/* Each job takes some tens of milliseconds. */
START_TEST(long_jobs_poll)
{
    const cbg_awale_board crowded = even_board(6, 100000);
    ck_assert_uint_gt(count_polls(solve, &(puzzle){even_board(10, 4), NULL, 1}), 30);
    ck_assert_uint_gt(count_polls(make_table, (const uint32_t[]){6, 24}), 30);
    ck_assert_uint_gt(count_polls(follow_priority, &crowded), 30);
}
END_TEST

START_TEST(a_stopped_search_gives_what_it_has_proved)
{
    const cbg_awale_board board = even_board(9, 4);
    int64_t best_lower = 0;
    cbg_status status = CBG_MEMORY_LIMIT;
    for (uint64_t limit = 64; status != CBG_OK; limit += limit / 2) {
        cbg_bounds length;
        cbg_awale_solutions *solutions;
        assert_ok(cbg_context_set_memory_limit(context, limit));
        status = cbg_awale_solve(context, &board, NULL, &length, &solutions);
        assert_that(status == CBG_OK || status == CBG_MEMORY_LIMIT, "%s", cbg_status_text(status));
        assert_that(length.lower >= 36 && length.lower <= 42, "a wrong lower bound");
        assert_equal(solutions == NULL, length.upper == CBG_NONE);
        if (solutions != NULL) {
            const move_list moves = solution_at(solutions, 0);
            assert_equal(moves.count, length.upper);
            assert_leads_to(board, &moves, NULL, true);
        }
        if (status != CBG_OK && solutions != NULL)
            best_lower = length.lower;
        cbg_awale_solutions_free(solutions);
    }
    ck_assert_int_ge(best_lower, 41);
}
END_TEST

START_TEST(a_stopped_search_offers_no_solution_against_the_options)
{
    const cbg_awale_board board = board_of(STANDARD_BOARD), target = board_of(IDEAL_BOARD);
    for (int32_t overshoot = 0; overshoot <= 1; overshoot++) {
        cbg_awale_options *options;
        cbg_awale_solutions *solutions;
        cbg_bounds length;
        cbg_context_clear_cancel(context);
        assert_ok(cbg_awale_options_new(context, &options));
        assert_ok(cbg_awale_options_set_overshoot(options, overshoot));
        assert_ok(cbg_awale_options_set_target(options, overshoot ? &target : NULL));
        cbg_context_cancel(context);
        assert_status(cbg_awale_solve(context, &board, options, &length, &solutions),
                      CBG_CANCELLED);
        ck_assert(solutions == NULL && length.upper == CBG_NONE);
        cbg_awale_options_free(options);
    }
}
END_TEST

static cbg_status follow_sowing(cbg_context *given, const void *board, uint64_t *digest)
{
    uint32_t pits[40];
    size_t count;
    CBG_TRY(cbg_awale_sowing_path(given, board, 1, pits, CBG_LENGTH(pits), &count));
    *digest = 100 * count + pits[count - 1];
    return CBG_OK;
}

START_TEST(a_sowing_path_survives_faults)
{
    assert_survives_faults(follow_sowing, &(cbg_awale_board){3, {1, 35, 2}});
}
END_TEST

void add_limits_tests(Suite *suite)
{
    TCase *tests = add_case(suite, "limits");
    tcase_add_test(tests, searches_survive_faults);
    tcase_add_test(tests, tables_and_sequences_survive_faults);
    tcase_add_test(tests, threads_change_no_answer);
    tcase_add_test(tests, only_a_large_search_asks_for_threads);
    tcase_add_test(tests, a_short_buffer_is_not_overrun);
    tcase_add_test(tests, boards_with_the_same_hash_are_told_apart);
    tcase_add_test(tests, handles_may_be_shared);
    tcase_add_test(tests, a_table_grows_on_after_a_cancel);
    tcase_add_test(tests, stopped_play_tells_how_far_it_has_come);
    tcase_add_test(tests, long_jobs_poll);
    tcase_add_test(tests, a_stopped_search_gives_what_it_has_proved);
    tcase_add_test(tests, a_stopped_search_offers_no_solution_against_the_options);
    tcase_add_test(tests, a_sowing_path_survives_faults);
}
