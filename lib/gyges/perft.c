/* Perft: counting every line of play to a depth, which is how move generators are compared.
 *
 * The last ply is counted from the sets, without listing its moves. Each first move is a task. */
#include "core/memory.h"
#include "core/text/output.h"
#include "core/workers.h"
#include "gyges/rules/generate.h"

/* Perft does nothing but generate, which costs many times the usual on a crowded board. */
enum { BOARD_WORK = 4 * GYGES_GENERATION_WORK };

typedef cbg_gyges_move move_list[CBG_GYGES_MAX_MOVES];

typedef struct {
    gyges_board board;
    uint32_t depth;
    move_list *lists; /* for each thread, one for each ply */

    size_t move_count;
    move_list moves;
    uint64_t nodes[CBG_GYGES_MAX_MOVES]; /* by first move */
} perft_run;

/* Adds the lines that start with `move` and have `depth` more. */
static cbg_status count_lines(cbg_job *job, const gyges_board *before, cbg_gyges_move move,
                              uint32_t depth, move_list *lists, uint64_t *nodes)
{
    if (depth == 0 || move.end >= GYGES_CELLS) {
        *nodes += depth == 0;
        return CBG_OK;
    }
    CBG_TRY(cbg_job_spend(job, BOARD_WORK));
    const gyges_board board = board_after(before, move);
    gyges_move_sets sets;
    cbg_gyges_generate(&board, &sets);
    if (depth == 1) {
        *nodes += count_moves(&board, &sets);
        return CBG_OK;
    }
    const size_t count = cbg_gyges_list(&board, &sets, lists[0]);
    for (size_t i = 0; i < count; i++)
        CBG_TRY(count_lines(job, &board, lists[0][i], depth - 1, lists + 1, nodes));
    return CBG_OK;
}

static cbg_status count_first_move(cbg_job *job, void *shared, uint64_t index)
{
    perft_run *run = shared;
    cbg_job_report(job, "first moves", index, run->move_count);
    uint64_t nodes = 0;
    CBG_TRY(count_lines(job, &run->board, run->moves[index], run->depth - 1,
                        run->lists + (size_t)job->worker * run->depth, &nodes));
    run->nodes[index] = nodes;
    return CBG_OK;
}

static cbg_status count_all(cbg_job *job, perft_run *run)
{
    /* Two plies take less time than starting a thread. */
    if (run->depth <= 2) {
        for (size_t i = 0; i < run->move_count; i++) {
            run->nodes[i] = 0;
            CBG_TRY(
                count_lines(job, &run->board, run->moves[i], run->depth - 1, NULL, &run->nodes[i]));
        }
        return CBG_OK;
    }
    run->lists = cbg_allocate(job, (uint64_t)cbg_job_threads(job) * run->depth, sizeof(move_list));
    if (run->lists == NULL)
        return cbg_job_failure(job);
    return cbg_run_tasks(job, run->move_count, count_first_move, run);
}

static cbg_status begin_run(cbg_context *context, const cbg_gyges_position *position,
                            uint32_t depth, perft_run *run)
{
    CBG_TRY(cbg_gyges_load(context, position, &run->board));
    CBG_TRY(cbg_gyges_check_depth(context, depth));
    gyges_move_sets sets;
    cbg_gyges_generate(&run->board, &sets);
    run->move_count = depth > 0 ? cbg_gyges_list(&run->board, &sets, run->moves) : 0;
    run->depth = depth;
    return CBG_OK;
}

static cbg_status finish_run(cbg_context *context, perft_run *run)
{
    cbg_job job;
    cbg_job_begin(&job, context);
    return cbg_job_end(&job, count_all(&job, run));
}

cbg_status cbg_gyges_perft(cbg_context *context, const cbg_gyges_position *position, uint32_t depth,
                           uint64_t *nodes)
{
    CBG_REQUIRE(context, nodes);
    perft_run run;
    CBG_TRY(begin_run(context, position, depth, &run));
    CBG_TRY(finish_run(context, &run));
    *nodes = depth == 0;
    for (size_t i = 0; i < run.move_count; i++)
        *nodes += run.nodes[i];
    return CBG_OK;
}

cbg_status cbg_gyges_perft_divide(cbg_context *context, const cbg_gyges_position *position,
                                  uint32_t depth, uint64_t *nodes, size_t capacity, size_t *count)
{
    CBG_REQUIRE(context, count);
    if (depth == 0)
        return cbg_fail(context, CBG_INVALID_ARGUMENT, "at depth 0 there is no first move");
    perft_run run;
    CBG_TRY(begin_run(context, position, depth, &run));
    if (nodes != NULL && capacity >= run.move_count)
        CBG_TRY(finish_run(context, &run));
    return cbg_give_list(context, run.nodes, run.move_count, sizeof *nodes, nodes, capacity, count);
}
