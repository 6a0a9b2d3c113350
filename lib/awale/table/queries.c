/* What a finished table tells: about one board, or about all those with one number of seeds. */
#include "awale/rules.h"
#include "awale/table/table.h"
#include "core/memory.h"
#include "core/numbers.h"
#include "core/text/output.h"

#include <inttypes.h>

/* Rough nanoseconds. */
enum { PREDECESSOR_WORK = 60, LISTING_WORK = 100 };

/* Bytes read between two accounts of work. */
enum { STRETCH = 4096 };

uint32_t cbg_awale_table_pits(const cbg_awale_table *table)
{
    return table != NULL ? table->pits : 0;
}

uint32_t cbg_awale_table_seeds(const cbg_awale_table *table)
{
    return table != NULL ? table->seeds : 0;
}

static cbg_status check_seeds(cbg_context *context, const cbg_awale_table *table, uint32_t seeds)
{
    CBG_REQUIRE(context, table);
    if (seeds > table->seeds)
        return cbg_fail(context, CBG_INVALID_ARGUMENT,
                        "the table stops at a seed count of %" PRIu32 ", short of %" PRIu32,
                        table->seeds, seeds);
    return CBG_OK;
}

static cbg_status take_board(cbg_context *context, const cbg_awale_table *table,
                             const cbg_awale_board *board, cbg_awale_board *copy)
{
    CBG_TRY(cbg_awale_take_board(context, board, CBG_AWALE_MAX_SEEDS, copy));
    CBG_TRY(check_seeds(context, table, cbg_awale_board_seeds(copy)));
    if (copy->pits != table->pits)
        return cbg_fail(context, CBG_INVALID_ARGUMENT,
                        "the board and the table differ in their pits: %" PRIu32 " and %" PRIu32,
                        copy->pits, table->pits);
    return CBG_OK;
}

static uint32_t distance_of(const cbg_awale_table *table, const cbg_awale_board *board)
{
    const cbg_awale_packed packed = cbg_awale_pack(board);
    return cbg_awale_board_seeds(board) + table->waste[cbg_awale_rank(table, &packed)];
}

cbg_status cbg_awale_table_distance(cbg_context *context, const cbg_awale_table *table,
                                    const cbg_awale_board *board, uint32_t *distance)
{
    CBG_REQUIRE(context, distance);
    cbg_awale_board now;
    CBG_TRY(take_board(context, table, board, &now));
    *distance = distance_of(table, &now);
    return CBG_OK;
}

cbg_status cbg_awale_table_best_moves(cbg_context *context, const cbg_awale_table *table,
                                      const cbg_awale_board *board, uint32_t *moves,
                                      size_t capacity, size_t *count)
{
    cbg_awale_board now;
    CBG_TRY(take_board(context, table, board, &now));
    const uint32_t distance = distance_of(table, &now);
    uint32_t best[CBG_AWALE_MAX_PITS];
    size_t best_count = 0;
    for (uint32_t pit = 0; pit < now.pits; pit++) {
        if (now.seeds[pit] == 0)
            continue;
        cbg_awale_board after = now;
        cbg_awale_sow(&after, pit);
        if (distance_of(table, &after) < distance)
            best[best_count++] = pit;
    }
    return cbg_give_list(context, best, best_count, sizeof *best, moves, capacity, count);
}

/* The strategy is optimal on a board if its move there is a best one, and it is optimal on the
 * board that results. So those boards form a tree that grows backwards from the empty board. They
 * are few, and walking the tree is far cheaper than trying the strategy on every board. */
static cbg_status count_priority_optimal(cbg_job *job, const cbg_awale_table *table, uint32_t seeds,
                                         uint64_t *optimal)
{
    size_t capacity = 0, waiting = 0;
    cbg_awale_board *stack = NULL;
    for (cbg_awale_board board = {.pits = table->pits};; board = stack[--waiting]) {
        stack = cbg_grow(job, stack, &capacity, waiting + table->pits, sizeof *stack);
        if (stack == NULL)
            return cbg_job_failure(job);
        const bool full = cbg_awale_board_seeds(&board) == seeds;
        *optimal += full;
        cbg_awale_predecessor earlier[CBG_AWALE_MAX_PITS];
        const size_t count = cbg_awale_unsow(&board, earlier);
        const uint32_t distance = distance_of(table, &board);
        for (size_t i = full ? 1 : 0; i < count; i++) /* the first has a seed more */
            if (cbg_awale_priority_pit(&earlier[i].board) == earlier[i].move &&
                distance_of(table, &earlier[i].board) > distance)
                stack[waiting++] = earlier[i].board;
        if (waiting == 0)
            return CBG_OK;
        CBG_TRY(cbg_job_spend(job, count * PREDECESSOR_WORK));
    }
}

static cbg_status take_census(cbg_job *job, const cbg_awale_table *table, uint32_t seeds,
                              cbg_awale_census *census)
{
    const size_t first = cbg_awale_first_rank(table, seeds);
    const size_t end = cbg_awale_first_rank(table, seeds + 1);
    uint64_t by_waste[UINT8_MAX + 1] = {0};
    for (size_t rank = first; rank < end;) {
        cbg_job_report(job, "census", rank - first, end - first);
        for (const size_t stop = (size_t)cbg_min(rank + STRETCH, end); rank < stop; rank++)
            by_waste[table->waste[rank]]++;
        CBG_TRY(cbg_job_spend(job, STRETCH));
    }

    cbg_awale_census sum = {.boards = end - first};
    for (uint32_t waste = 0; waste <= UINT8_MAX; waste++) {
        if (by_waste[waste] == 0)
            continue;
        sum.max_moves = seeds + waste;
        sum.boards_at_max = by_waste[waste];
        sum.total_moves += by_waste[waste] * (seeds + waste);
    }
    CBG_TRY(count_priority_optimal(job, table, seeds, &sum.priority_optimal));
    *census = sum;
    return CBG_OK;
}

cbg_status cbg_awale_table_census(cbg_context *context, const cbg_awale_table *table,
                                  uint32_t seeds, cbg_awale_census *census)
{
    CBG_REQUIRE(context, census);
    CBG_TRY(check_seeds(context, table, seeds));
    cbg_job job;
    cbg_job_begin(&job, context);
    return cbg_job_end(&job, take_census(&job, table, seeds, census));
}

/* Stores the first `capacity` of them, and counts them all. */
static cbg_status list_boards(cbg_job *job, const cbg_awale_table *table, uint32_t seeds,
                              uint32_t distance, cbg_awale_board *boards, size_t capacity,
                              size_t *found)
{
    cbg_awale_cursor cursor = cbg_awale_cursor_at(table, cbg_awale_first_rank(table, seeds));
    const size_t end = cbg_awale_first_rank(table, seeds + 1);
    for (size_t rank = cursor.rank; rank < end; rank++) {
        const bool matches = seeds + table->waste[rank] == distance;
        const bool stores = matches && *found < capacity;
        if (stores) {
            cbg_awale_packed packed;
            cbg_awale_seek(table, &cursor, rank, &packed);
            boards[*found].pits = table->pits;
            for (uint32_t pit = 0; pit < CBG_AWALE_MAX_PITS; pit++)
                boards[*found].seeds[pit] = packed.seeds[pit];
        }
        *found += matches;
        CBG_TRY(cbg_job_spend(job, stores ? LISTING_WORK : 1));
    }
    return CBG_OK;
}

cbg_status cbg_awale_table_boards(cbg_context *context, const cbg_awale_table *table,
                                  uint32_t seeds, uint32_t distance, cbg_awale_board *boards,
                                  size_t capacity, size_t *count)
{
    CBG_REQUIRE(context, count);
    CBG_TRY(check_seeds(context, table, seeds));
    size_t found = 0;
    cbg_job job;
    cbg_job_begin(&job, context);
    CBG_TRY(cbg_job_end(&job, list_boards(&job, table, seeds, distance, boards,
                                          boards != NULL ? capacity : 0, &found)));
    return cbg_give_count(context, found, boards, capacity, count);
}
