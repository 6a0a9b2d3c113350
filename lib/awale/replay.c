/* Play without choices: the seeds of one move, a sequence once, a sequence over and over, or the
 * priority strategy.
 *
 * The last two go in rounds, each settled by the board that starts it, so they either stop or
 * cycle. Brent's method finds a cycle without storing the boards: it keeps one earlier board, the
 * tortoise, and moves it up to the present whenever the rounds since it reach a power of two. A
 * saved seed never comes back, so the tortoise also moves up at each save, and a cycle is seen soon
 * after it begins. */
#include "awale/rules.h"
#include "core/job.h"
#include "core/text/output.h"

enum { MOVE_WORK = 60 };

typedef struct {
    cbg_job *job;
    const uint32_t *sequence; /* a round; NULL if a round is one move of the priority strategy */
    size_t round_length;
    uint32_t *record; /* takes the first `capacity` moves of the play */
    size_t capacity;
} play_routine;

typedef struct {
    cbg_awale_ending so_far;
    bool stopped; /* by an empty pit */
} play_state;

static cbg_status play_round(const play_routine *routine, play_state *play)
{
    cbg_awale_ending *so_far = &play->so_far;
    for (size_t i = 0; i < routine->round_length; i++) {
        const uint32_t pit = routine->sequence != NULL ? routine->sequence[i]
                                                       : cbg_awale_priority_pit(&so_far->board);
        play->stopped = so_far->board.seeds[pit] == 0;
        if (play->stopped)
            break;
        if (so_far->moves < routine->capacity)
            routine->record[so_far->moves] = pit;
        so_far->saved += cbg_awale_sow(&so_far->board, pit);
        so_far->moves++;
        CBG_TRY(cbg_job_spend(routine->job, MOVE_WORK));
    }
    return CBG_OK;
}

/* Two plays that are one period apart first agree where the cycle begins. */
static cbg_status find_cycle_start(const play_routine *routine, play_state behind, uint64_t period,
                                   cbg_awale_ending *ending)
{
    play_state ahead = behind;
    while (ahead.so_far.moves < behind.so_far.moves + period)
        CBG_TRY(play_round(routine, &ahead));
    while (!cbg_awale_same_board(&behind.so_far.board, &ahead.so_far.board)) {
        CBG_TRY(play_round(routine, &behind));
        CBG_TRY(play_round(routine, &ahead));
    }
    *ending = behind.so_far;
    ending->period = period;
    return CBG_OK;
}

static cbg_status follow(const play_routine *routine, const cbg_awale_board *start,
                         cbg_awale_ending *ending)
{
    const uint32_t seeds = cbg_awale_board_seeds(start);
    play_state play = {.so_far.board = *start}, last_save = play;
    cbg_awale_ending tortoise = play.so_far;
    uint64_t power = routine->round_length;
    for (;;) {
        cbg_job_report(routine->job, "seeds saved", play.so_far.saved, seeds);
        const cbg_status status = play_round(routine, &play);
        if (status != CBG_OK || play.stopped) {
            *ending = play.so_far;
            return status;
        }
        const uint64_t since_tortoise = play.so_far.moves - tortoise.moves;
        if (play.so_far.saved > tortoise.saved) {
            last_save = play;
            tortoise = play.so_far;
            power = routine->round_length;
        } else if (cbg_awale_same_board(&play.so_far.board, &tortoise.board)) {
            *ending = play.so_far;
            return find_cycle_start(routine, last_save, since_tortoise, ending);
        } else if (since_tortoise == power) {
            tortoise = play.so_far;
            power *= 2;
        }
    }
}

static cbg_status replay(cbg_job *job, const uint32_t *moves, size_t move_count,
                         cbg_awale_ending *so_far)
{
    for (size_t i = 0; i < move_count; i++) {
        CBG_TRY(cbg_awale_check_nth_move(job->context, &so_far->board, moves, i));
        so_far->saved += cbg_awale_sow(&so_far->board, moves[i]);
        so_far->moves++;
        CBG_TRY(cbg_job_spend(job, MOVE_WORK));
    }
    return CBG_OK;
}

static cbg_status list_path(cbg_job *job, const cbg_awale_board *board, uint32_t move,
                            uint32_t *pits)
{
    const uint32_t seeds = board->seeds[move];
    for (uint32_t seed = 0, pit = move; seed < seeds; seed++) {
        pit++;
        if (pit == board->pits && seed + 1 < seeds)
            pit = 0;
        pits[seed] = pit;
        CBG_TRY(cbg_job_spend(job, 2));
    }
    return CBG_OK;
}

cbg_status cbg_awale_sowing_path(cbg_context *context, const cbg_awale_board *board, uint32_t move,
                                 uint32_t *pits, size_t capacity, size_t *count)
{
    cbg_awale_board now;
    CBG_TRY(cbg_awale_take_board(context, board, CBG_AWALE_MAX_SEEDS, &now));
    CBG_TRY(cbg_awale_check_move(context, &now, move));
    CBG_TRY(cbg_give_count(context, now.seeds[move], pits, capacity, count));
    if (pits == NULL)
        return CBG_OK;
    cbg_job job;
    cbg_job_begin(&job, context);
    return cbg_job_end(&job, list_path(&job, &now, move, pits));
}

cbg_status cbg_awale_replay(cbg_context *context, const cbg_awale_board *board,
                            const uint32_t *moves, size_t move_count, cbg_awale_ending *ending)
{
    CBG_REQUIRE(context, ending);
    CBG_TRY(cbg_awale_check_sequence(context, moves, move_count));
    cbg_awale_ending so_far = {0};
    CBG_TRY(cbg_awale_take_board(context, board, CBG_AWALE_MAX_SEEDS, &so_far.board));
    cbg_job job;
    cbg_job_begin(&job, context);
    const cbg_status status = cbg_job_end(&job, replay(&job, moves, move_count, &so_far));
    if (status == CBG_OK || status == CBG_ILLEGAL_MOVE)
        *ending = so_far;
    return status;
}

static cbg_status repeat(cbg_job *job, const cbg_awale_board *start, const uint32_t *moves,
                         size_t move_count, cbg_awale_ending *ending)
{
    for (size_t i = 0; i < move_count; i++) {
        if (moves[i] >= start->pits)
            return cbg_awale_check_nth_move(job->context, start, moves, i);
        if (cbg_job_spend(job, 1) != CBG_OK) {
            *ending = (cbg_awale_ending){.board = *start};
            return cbg_job_failure(job);
        }
    }
    const play_routine routine = {.job = job, .sequence = moves, .round_length = move_count};
    return follow(&routine, start, ending);
}

cbg_status cbg_awale_repeat(cbg_context *context, const cbg_awale_board *board,
                            const uint32_t *moves, size_t move_count, cbg_awale_ending *ending)
{
    CBG_REQUIRE(context, ending);
    CBG_TRY(cbg_awale_check_sequence(context, moves, move_count));
    if (move_count == 0)
        return cbg_fail(context, CBG_INVALID_ARGUMENT, "there are no moves to repeat");
    cbg_awale_board start;
    CBG_TRY(cbg_awale_take_board(context, board, CBG_AWALE_MAX_SEEDS, &start));
    cbg_job job;
    cbg_job_begin(&job, context);
    return cbg_job_end(&job, repeat(&job, &start, moves, move_count, ending));
}

cbg_status cbg_awale_priority(cbg_context *context, const cbg_awale_board *board, uint32_t *moves,
                              size_t capacity, size_t *count, cbg_awale_ending *ending)
{
    CBG_REQUIRE(context, count);
    cbg_awale_board start;
    CBG_TRY(cbg_awale_take_board(context, board, CBG_AWALE_MAX_SEEDS, &start));
    cbg_job job;
    cbg_job_begin(&job, context);
    const play_routine routine = {
        .job = &job, .round_length = 1, .record = moves, .capacity = moves != NULL ? capacity : 0};
    cbg_awale_ending end = {0};
    const cbg_status status = cbg_job_end(&job, follow(&routine, &start, &end));
    if (status != CBG_OK && ending != NULL)
        *ending = end;
    CBG_TRY(status);
    CBG_TRY(cbg_give_count(context, end.moves, moves, capacity, count));
    if (ending != NULL)
        *ending = end;
    return CBG_OK;
}
