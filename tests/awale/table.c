/* Complete tables: against the reference census, the oracle and the search. */
#include "suites.h"

#include "support/table.h"

static cbg_awale_table *new_table(uint32_t pits, uint32_t seeds)
{
    cbg_awale_table *table;
    assert_ok(cbg_awale_table_new(context, pits, seeds, &table));
    assert_equal(cbg_awale_table_pits(table), pits);
    assert_equal(cbg_awale_table_seeds(table), seeds);
    return table;
}

static uint32_t distance_of(const cbg_awale_table *table, const cbg_awale_board *board)
{
    uint32_t distance;
    assert_ok(cbg_awale_table_distance(context, table, board, &distance));
    return distance;
}

/* The index of the loop is the most seeds. */
START_TEST(the_reference_census_matches)
{
    cbg_awale_table *table = new_table(6, (uint32_t)_i);
    data_table rows = table_load("awale-census.tsv");
    for (size_t row = 0; row < (size_t)_i; row++) {
        const uint32_t seeds = (uint32_t)table_number(&rows, row, "seeds");
        cbg_awale_census census;
        assert_ok(cbg_awale_table_census(context, table, seeds, &census));
        assert_equal(census.boards, table_number(&rows, row, "boards"));
        assert_equal(census.max_moves, table_number(&rows, row, "max_moves"));
        assert_equal(census.boards_at_max, table_number(&rows, row, "boards_at_max"));
        assert_equal(census.total_moves, table_number(&rows, row, "total_moves"));
    }
    table_free(&rows);
    cbg_awale_table_free(table);
}
END_TEST

START_TEST(the_boards_of_24_seeds)
{
    cbg_awale_table *table = new_table(6, 24);
    cbg_awale_census census;
    cbg_awale_board only;
    size_t count;
    assert_ok(cbg_awale_table_census(context, table, 24, &census));
    assert_equal(census.priority_optimal, 1909);
    assert_ok(cbg_awale_table_boards(context, table, 24, 31, &only, 1, &count));
    assert_board(&only, "0,21,2,1,0,0");
    assert_ok(cbg_awale_table_boards(context, table, 24, 24, &only, 1, &count));
    assert_board(&only, "3,1,9,2,8,1");
    assert_ok(cbg_awale_table_boards(context, table, 24, UINT32_MAX, &only, 1, &count));
    assert_equal(count, 0);
    cbg_awale_table_free(table);
}
END_TEST

/* Distances are right if the empty board has 0 and every other has one more than the least of its
 * successors. */
static void assert_consistent(const cbg_awale_table *table, const cbg_awale_board *board)
{
    const uint32_t distance = distance_of(table, board);
    uint32_t best[CBG_AWALE_MAX_PITS];
    size_t count, seen = 0;
    assert_ok(cbg_awale_table_best_moves(context, table, board, best, board->pits, &count));
    for (uint32_t pit = 0; pit < board->pits; pit++) {
        if (board->seeds[pit] == 0)
            continue;
        cbg_awale_board after = *board;
        naive_awale_sow(&after, pit);
        const uint32_t through = distance_of(table, &after) + 1;
        assert_that(through >= distance, "a move does better than the table");
        if (through == distance)
            assert_that(seen < count && best[seen++] == pit, "a best move is missing");
    }
    assert_equal(seen, count);
    assert_equal(count == 0, cbg_awale_board_seeds(board) == 0);
    assert_equal(count == 0, distance == 0);
}

static uint32_t priority_length(cbg_awale_board board)
{
    uint32_t length = 0;
    for (; cbg_awale_board_seeds(&board) > 0; length++)
        naive_awale_sow(&board, naive_awale_priority(&board));
    return length;
}

static void check_every_board(const cbg_awale_table *table, uint32_t seeds)
{
    cbg_awale_census census, expected = {0};
    assert_ok(cbg_awale_table_census(context, table, seeds, &census));
    size_t count = (size_t)census.boards_at_max;
    cbg_awale_board *hardest = calloc(count, sizeof *hardest);
    assert_that(hardest != NULL, "out of memory");
    assert_ok(cbg_awale_table_boards(context, table, seeds, (uint32_t)census.max_moves, hardest,
                                     count, &count));

    cbg_awale_board board = {.pits = cbg_awale_table_pits(table)};
    board.seeds[board.pits - 1] = seeds;
    do {
        assert_consistent(table, &board);
        const uint32_t distance = distance_of(table, &board);
        expected.boards++;
        expected.max_moves = cbg_max(expected.max_moves, distance);
        expected.total_moves += distance;
        expected.priority_optimal += priority_length(board) == distance;
        if (distance == census.max_moves)
            assert_that(expected.boards_at_max < count &&
                            same_board(&hardest[expected.boards_at_max++], &board),
                        "a hardest board is missing");
    } while (naive_awale_next_board(&board));
    assert_that(memcmp(&census, &expected, sizeof census) == 0, "the census of %u seeds", seeds);
    free(hardest);
}

START_TEST(small_tables_are_right_on_every_board)
{
    static const uint32_t sizes[][2] = {{1, 255}, {2, 90}, {3, 30}, {5, 12},
                                        {9, 6},   {16, 4}, {4, 0}};
    for (size_t i = 0; i < CBG_LENGTH(sizes); i++) {
        cbg_awale_table *table = new_table(sizes[i][0], sizes[i][1]);
        for (uint32_t seeds = 0; seeds <= sizes[i][1]; seeds++)
            check_every_board(table, seeds);
        cbg_awale_table_free(table);
    }
}
END_TEST

/* These are too large for the oracle, and the two solvers share only their moves. */
START_TEST(tables_agree_with_the_search)
{
    static const uint32_t sizes[][2] = {{3, 255}, {8, 16}, {4, 255}, {10, 22}, {16, 13}};
    const uint32_t pits = sizes[_i][0], seeds = sizes[_i][1];
    cbg_awale_table *table = new_table(pits, seeds);
    cbg_random random = {7};
    for (int trial = 0; trial < 30; trial++) {
        const cbg_awale_board board = random_board(&random, pits, seeds);
        cbg_bounds length;
        assert_ok(cbg_awale_solve(context, &board, NULL, &length, NULL));
        assert_equal(length.upper, distance_of(table, &board));
        assert_consistent(table, &board);
    }
    cbg_awale_table_free(table);
}
END_TEST

void add_table_tests(Suite *suite)
{
    TCase *tests = add_case(suite, "table");
    tcase_add_loop_test(tests, the_reference_census_matches, 30, 31);
    tcase_add_test(tests, the_boards_of_24_seeds);
    tcase_add_test(tests, small_tables_are_right_on_every_board);
    tcase_add_loop_test(tests, tables_agree_with_the_search, 0, 2);

    TCase *long_tests = add_long_case(suite, "long table");
    tcase_add_loop_test(long_tests, the_reference_census_matches, 48, 49);
    tcase_add_loop_test(long_tests, tables_agree_with_the_search, 2, 5);
}
