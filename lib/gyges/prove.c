/* Forced wins, exactly: the attacker needs one move that wins, against every reply.
 *
 * Nothing is pruned. A move that threatens nothing can still win, when all replies open a path, so
 * each is tried; it is just quickly refuted. The speed comes from order: the move that last
 * succeeded at a ply goes first, threats go before quiet moves, and a defence is looked for one
 * piece at a time. Lengths are tried from the shortest, with a task for each first move. */
#include "core/memory.h"
#include "core/text/output.h"
#include "core/workers.h"
#include "gyges/rules/generate.h"
#include "gyges/rules/win_test.h"

typedef struct {
    cbg_gyges_move moves[CBG_GYGES_MAX_MOVES];
    gyges_win_cache wins; /* of the side that moves after this ply */
    cbg_gyges_move killer;
} proof_frame;

typedef struct {
    gyges_board board;
    uint32_t plies;      /* the length being tried */
    proof_frame *frames; /* for each thread, one for each ply */
    size_t move_count;
    cbg_gyges_move moves[CBG_GYGES_MAX_MOVES];
    bool winning[CBG_GYGES_MAX_MOVES];
} proof_run;

static cbg_status attack(cbg_job *job, proof_frame *frame, const gyges_board *board, uint32_t plies,
                         bool *wins);

/* Whether a move of the defender, who has `plies` to survive with it, does so. */
static cbg_status try_defence(cbg_job *job, proof_frame *frame, const gyges_board *board,
                              cbg_gyges_move move, uint32_t plies, bool *holds)
{
    const gyges_board after = board_after(board, move);
    bool loses = wins_at_once(&frame->wins, &after);
    if (!loses && plies > 2)
        CBG_TRY(attack(job, frame + 1, &after, plies - 1, &loses));
    *holds = !loses;
    if (*holds)
        frame->killer = move;
    return CBG_OK;
}

static cbg_status defend_with(cbg_job *job, proof_frame *frame, const gyges_board *board,
                              unsigned start, uint32_t plies, bool *holds)
{
    gyges_move_sets sets = {.starts = cbg_bit(start), .drops = drop_zone(board)};
    sets.ends[start % CBG_GYGES_WIDTH] = cbg_gyges_ends(board, start);
    if (has_move(board, &sets, frame->killer))
        CBG_TRY(try_defence(job, frame, board, frame->killer, plies, holds));
    const size_t count = *holds ? 0 : cbg_gyges_list_distinct(board, &sets, frame->moves);
    for (size_t i = 0; i < count && !*holds; i++)
        CBG_TRY(try_defence(job, frame, board, frame->moves[i], plies, holds));
    return cbg_job_spend(job, GYGES_GENERATION_WORK + count * GYGES_WIN_TEST_WORK);
}

/* Whether the side to move, which cannot win at once, survives for `plies`, an even number. */
static cbg_status defend(cbg_job *job, proof_frame *frame, const gyges_board *board, uint32_t plies,
                         bool *holds)
{
    uint64_t starts = playable_pieces(board, board->side);
    const unsigned first = frame->killer.start;
    *holds = false;
    if (starts >> first & 1)
        CBG_TRY(defend_with(job, frame, board, first, plies, holds));
    for (starts &= ~cbg_bit(first); starts != 0 && !*holds;)
        CBG_TRY(defend_with(job, frame, board, take_square(&starts), plies, holds));
    return CBG_OK;
}

/* Whether a move that does not enter the goal wins within `plies`, itself included. */
static cbg_status try_attack(cbg_job *job, proof_frame *frame, const gyges_board *board,
                             cbg_gyges_move move, uint32_t plies, bool *wins)
{
    const gyges_board after = board_after(board, move);
    bool holds = wins_at_once(&frame->wins, &after);
    if (!holds)
        CBG_TRY(defend(job, frame + 1, &after, plies - 1, &holds));
    *wins = !holds;
    if (*wins)
        frame->killer = move;
    return CBG_OK;
}

static void put_threats_first(const gyges_board *board, cbg_gyges_move *moves, size_t count)
{
    for (size_t i = 0, threats = 0; i < count; i++) {
        const cbg_gyges_move move = moves[i];
        const gyges_board after = board_after(board, move);
        if (cbg_gyges_winning_path(&after, board->side) != 0) {
            moves[i] = moves[threats];
            moves[threats++] = move;
        }
    }
}

/* Whether the side to move, which cannot win at once, wins within `plies`, an odd number. */
static cbg_status attack(cbg_job *job, proof_frame *frame, const gyges_board *board, uint32_t plies,
                         bool *wins)
{
    gyges_move_sets sets;
    cbg_gyges_generate(board, &sets);
    *wins = false;
    if (has_move(board, &sets, frame->killer))
        CBG_TRY(try_attack(job, frame, board, frame->killer, plies, wins));
    const size_t count = *wins ? 0 : cbg_gyges_list_distinct(board, &sets, frame->moves);
    put_threats_first(board, frame->moves, count);
    for (size_t i = 0; i < count && !*wins; i++)
        CBG_TRY(try_attack(job, frame, board, frame->moves[i], plies, wins));
    return cbg_job_spend(job, GYGES_GENERATION_WORK + count * GYGES_WIN_TEST_WORK);
}

static cbg_status try_first_move(cbg_job *job, void *shared, uint64_t index)
{
    proof_run *run = shared;
    cbg_job_report(job, "first moves", index, run->move_count);
    proof_frame *frames = run->frames + (size_t)job->worker * run->plies;
    return try_attack(job, frames, &run->board, run->moves[index], run->plies,
                      &run->winning[index]);
}

/* Marks the first moves that win in run->plies. None wins sooner. */
static cbg_status mark_winners(cbg_job *job, proof_run *run)
{
    if (run->plies == 1) {
        for (size_t i = 0; i < run->move_count; i++)
            run->winning[i] = run->moves[i].end >= GYGES_CELLS;
        return CBG_OK;
    }
    cbg_free(job, run->frames);
    run->frames =
        cbg_allocate_zeroed(job, (uint64_t)cbg_job_threads(job) * run->plies, sizeof *run->frames);
    if (run->frames == NULL)
        return cbg_job_failure(job);
    return cbg_run_tasks(job, run->move_count, try_first_move, run);
}

/* Leaves run->plies at the first length not ruled out, and the winning moves first in the list. */
static cbg_status find_shortest_win(cbg_job *job, proof_run *run, uint32_t depth, size_t *winners)
{
    for (run->plies = 1; run->plies <= depth; run->plies += 2) {
        CBG_TRY(mark_winners(job, run));
        for (size_t i = 0; i < run->move_count; i++)
            if (run->winning[i])
                run->moves[(*winners)++] = run->moves[i];
        if (*winners > 0)
            break;
    }
    return CBG_OK;
}

cbg_status cbg_gyges_prove(cbg_context *context, const cbg_gyges_position *position, uint32_t depth,
                           cbg_bounds *plies, cbg_gyges_move *moves, size_t capacity, size_t *count)
{
    CBG_REQUIRE(context, plies);
    CBG_REQUIRE(context, count);
    proof_run run = {.plies = 1};
    CBG_TRY(cbg_gyges_load(context, position, &run.board));
    gyges_move_sets sets;
    cbg_gyges_generate(&run.board, &sets);
    run.move_count = cbg_gyges_list(&run.board, &sets, run.moves);

    size_t winners = 0;
    cbg_status status = cbg_gyges_check_depth(context, depth);
    if (status == CBG_OK) {
        cbg_job job;
        cbg_job_begin(&job, context);
        status = cbg_job_end(&job, find_shortest_win(&job, &run, depth, &winners));
    }
    CBG_TRY(cbg_give_list(context, run.moves, winners, sizeof *moves, moves, capacity, count));
    *plies = (cbg_bounds){run.plies, winners > 0 ? (int64_t)run.plies : CBG_NONE};
    return status;
}
