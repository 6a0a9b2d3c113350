/* What a finished table tells: about one board, or about all those with one number of seeds. */
#include "awale/rules.h"
#include "awale/table.h"
#include "core/memory.h"
#include "core/numbers.h"
#include "core/output.h"
#include "core/workers.h"

#include <inttypes.h>

/* Rough nanoseconds. */
enum { CENSUS_WORK_PER_PIT = 15, LISTING_WORK = 100 };

typedef struct {
    const cbg_awale_table *table;
    uint32_t seeds;
    cbg_awale_sowings sowings;
    uint8_t *urgency;         /* of each sowing, for the priority strategy */
    cbg_awale_census *pieces; /* the census of each */
} census_taking;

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
    const cbg_awale_key key = cbg_awale_key_of(board);
    return cbg_awale_board_seeds(board) + table->waste[cbg_awale_rank(table, &key)];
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

/* The strategy is optimal if each of its moves is, and most boards fail within a move or two. */
static bool priority_is_optimal(const census_taking *taking, cbg_awale_key board, uint32_t waste)
{
    const cbg_awale_table *table = taking->table;
    for (uint32_t moves = taking->seeds + waste; moves > 0; moves--) {
        size_t keenest = 0; /* an urgency, then a sowing, packed into one number */
        for (uint32_t pit = 0; pit < table->pits; pit++) {
            const size_t sowing = cbg_awale_sowing(pit, board.seeds[pit]);
            keenest = (size_t)cbg_max(keenest, (size_t)taking->urgency[sowing] << 16 | sowing);
        }
        const size_t sowing = keenest & UINT16_MAX;
        board = cbg_awale_add(&board, &taking->sowings.change[sowing]);
        waste -= taking->sowings.step[sowing] == CBG_AWALE_WASTE;
        if (table->waste[cbg_awale_rank(table, &board)] != waste)
            return false;
    }
    return true;
}

static void add_census(cbg_awale_census *sum, const cbg_awale_census *part)
{
    if (part->max_moves > sum->max_moves) {
        sum->max_moves = part->max_moves;
        sum->boards_at_max = 0;
    }
    sum->boards_at_max += part->max_moves == sum->max_moves ? part->boards_at_max : 0;
    sum->boards += part->boards;
    sum->total_moves += part->total_moves;
    sum->priority_optimal += part->priority_optimal;
}

static cbg_status count_piece(cbg_job *job, void *shared, uint64_t piece)
{
    const census_taking *taking = shared;
    const cbg_awale_table *table = taking->table;
    cbg_job_report(job, "census", piece, cbg_awale_piece_count(table, taking->seeds));
    cbg_awale_cursor cursor;
    const size_t end = cbg_awale_begin_piece(table, taking->seeds, (size_t)piece, &cursor);
    cbg_awale_census sum = {0};
    for (size_t rank = cursor.rank; rank < end; rank++) {
        const uint32_t waste = table->waste[rank], moves = taking->seeds + waste;
        const cbg_awale_key board = cbg_awale_seek(table, &cursor, rank);
        const cbg_awale_census one = {.boards = 1,
                                      .max_moves = moves,
                                      .boards_at_max = 1,
                                      .total_moves = moves,
                                      .priority_optimal =
                                          priority_is_optimal(taking, board, waste)};
        add_census(&sum, &one);
        CBG_TRY(cbg_job_spend(job, table->pits * CENSUS_WORK_PER_PIT));
    }
    taking->pieces[piece] = sum;
    return CBG_OK;
}

static cbg_status take_census(cbg_job *job, const cbg_awale_table *table, uint32_t seeds,
                              cbg_awale_census *census)
{
    const size_t pieces = cbg_awale_piece_count(table, seeds);
    census_taking taking = {.table = table, .seeds = seeds};
    CBG_TRY(cbg_awale_sowings_init(job, table->pits, seeds, true, &taking.sowings));
    taking.urgency = cbg_allocate(job, cbg_awale_sowing(0, seeds + 1), 1);
    taking.pieces = taking.urgency != NULL ? cbg_allocate(job, pieces, sizeof *census) : NULL;
    if (taking.pieces == NULL)
        return cbg_job_failure(job);
    for (uint32_t held = 0; held <= seeds; held++)
        for (uint32_t pit = 0; pit < table->pits; pit++)
            taking.urgency[cbg_awale_sowing(pit, held)] =
                (uint8_t)cbg_awale_urgency(cbg_awale_class_of(table->pits, pit, held), pit);

    CBG_TRY(cbg_run_tasks(job, pieces, count_piece, &taking));
    *census = (cbg_awale_census){0};
    for (size_t piece = 0; piece < pieces; piece++)
        add_census(census, &taking.pieces[piece]);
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
    cbg_awale_cursor cursor;
    cbg_awale_begin_piece(table, seeds, 0, &cursor);
    const size_t end = cbg_awale_first_rank(table, seeds + 1);
    for (size_t rank = cursor.rank; rank < end; rank++) {
        const bool matches = seeds + table->waste[rank] == distance;
        const bool stores = matches && *found < capacity;
        if (stores) {
            const cbg_awale_key key = cbg_awale_seek(table, &cursor, rank);
            boards[*found].pits = table->pits;
            for (uint32_t pit = 0; pit < CBG_AWALE_MAX_PITS; pit++)
                boards[*found].seeds[pit] = key.seeds[pit];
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
