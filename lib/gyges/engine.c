/* The engine: a first choice that needs no memory, then searches of growing depth that improve it.
 * It can therefore be stopped at any moment.
 *
 * Helper threads run the same searches with their moves in a slightly different order. They give
 * no answer, but what they leave in the shared table spares the calling thread that work. */
#include "gyges/engine.h"

#include "core/memory.h"
#include "core/workers.h"
#include "gyges/generate.h"
#include "gyges/search.h"

#include <string.h>

enum {
    SLOTS_PER_CLEARING = 1 << 17,
    SLOT_WORK = 4,
    CLEARING_PERCENT = 25 /* the most of the thinking time that goes on it */
};

enum {
    DEFAULT_NODES = 5000000,
    NODES_PER_SLOT = 4, /* most nodes are leaves, which are not stored */
    SLOTS_PER_PLY = 64  /* how many times more a search stores for each further ply, at most */
};

typedef struct {
    gyges_team team;
    cbg_gyges_options options;
    gyges_searcher *searchers; /* one for each thread */
    cbg_gyges_move first_choice;
    double began;
    cbg_gyges_analysis *analysis;
} engine_run;

/* Wins if it can. Otherwise it draws a move, among those that do not lose at once if `careful`.
 * True if that settles the position. */
static bool choose_at_once(const gyges_board *board, bool careful, uint64_t seed,
                           cbg_gyges_analysis *analysis)
{
    gyges_move_sets sets;
    cbg_gyges_move moves[CBG_GYGES_MAX_MOVES];
    cbg_gyges_generate(board, &sets);
    size_t count = cbg_gyges_list(board, &sets, moves);
    analysis->line_length = count > 0;
    for (size_t i = 0; i < count; i++)
        if (moves[i].end >= GYGES_CELLS) {
            analysis->line[0] = moves[i];
            analysis->score = CBG_GYGES_WIN_SCORE - 1;
            analysis->depth = 1;
            return true;
        }

    cbg_random random = {seed ^ hash_board(board)};
    gyges_threat_memory refutations = {.found = 0};
    while (count > 0) {
        const size_t drawn = (size_t)cbg_random_below(&random, count);
        analysis->line[0] = moves[drawn];
        const gyges_board after = board_after(board, moves[drawn]);
        if (!careful || !wins_at_once(&refutations, &after))
            return false;
        moves[drawn] = moves[--count];
    }
    if (analysis->line_length > 0) {
        analysis->score = 2 - CBG_GYGES_WIN_SCORE;
        analysis->depth = 1;
    }
    return true;
}

static void take_result(engine_run *run, const gyges_searcher *searcher, bool finished)
{
    cbg_gyges_analysis *analysis = run->analysis;
    const gyges_frame *root = &searcher->frames[0];
    analysis->nodes = atomic_load(&run->team.nodes);
    analysis->seconds = cbg_now() - run->began;
    /* An unfinished search shows no loss: a move that it has not tried may still hold. */
    if (finished || searcher->root_score >= -CBG_GYGES_MAX_ESTIMATE)
        analysis->score = searcher->root_score;
    analysis->line_length = root->line_length;
    for (uint32_t i = 0; i < root->line_length; i++)
        analysis->line[i] = root->line[i];
}

static void tell_listener(const engine_run *run)
{
    if (run->options.listener != NULL)
        run->options.listener(run->options.listener_user, run->analysis);
}

/* Whether the search has seen the end of the game, and so deep that a sooner one is unlikely. */
static bool is_decided(int32_t score, uint32_t depth)
{
    return CBG_GYGES_WIN_SCORE - (score < 0 ? -score : score) <= (int32_t)depth + 2;
}

static cbg_status deepen(cbg_job *job, void *shared, uint64_t index)
{
    engine_run *run = shared;
    gyges_searcher *searcher = &run->searchers[index];
    cbg_gyges_searcher_init(searcher, &run->team, job, run->options.seed + index,
                            run->first_choice);

    for (uint32_t depth = 1; depth <= run->options.depth && !atomic_load(&run->team.stop);
         depth++) {
        cbg_job_report(job, "plies", depth - 1, 0);
        const bool finished = cbg_gyges_search(searcher, (int)depth);
        if (index == 0) {
            take_result(run, searcher, finished);
            if (finished) {
                run->analysis->depth = depth;
                tell_listener(run);
            }
        }
        if (is_decided(searcher->root_score, depth))
            break;
    }
    if (index == 0)
        atomic_store(&run->team.stop, true);
    return cbg_job_spend(job, 0);
}

/* A short search gets a small table, which is quicker to clear. */
static uint64_t slots_for(const cbg_gyges_options *options)
{
    uint64_t useful = 1;
    for (uint32_t ply = 0; ply < options->depth; ply++)
        useful = cbg_saturating_multiply(useful, SLOTS_PER_PLY);
    if (options->nodes != 0)
        useful = cbg_min(useful, options->nodes / NODES_PER_SLOT);
    return cbg_max(1, cbg_min(useful, options->table_bytes / sizeof(gyges_slot)));
}

/* Touches every page now, between polls: a search that faulted them in would stall for long. A
 * table too large for the thinking time is cut short, and so is that of a job that must stop. */
static void clear_table(cbg_job *job, engine_run *run)
{
    gyges_table *table = &run->team.table;
    const double seconds = run->options.seconds * CLEARING_PERCENT / 100;
    for (uint64_t cleared = 0; cleared < table->count;) {
        const uint64_t count = cbg_min(table->count - cleared, SLOTS_PER_CLEARING);
        memset(table->slots + cleared, 0, (size_t)count * sizeof *table->slots);
        cleared += count;
        if (cbg_job_spend(job, count * SLOT_WORK) != CBG_OK ||
            (seconds > 0 && cbg_now() - run->began > seconds))
            table->count = cleared;
    }
}

static cbg_status run_searchers(cbg_job *job, engine_run *run, uint32_t threads)
{
    gyges_table *table = &run->team.table;
    table->count = slots_for(&run->options);
    CBG_TRY(cbg_require_memory(job,
                               cbg_saturating_add(table->count * sizeof(gyges_slot),
                                                  (uint64_t)threads * sizeof(gyges_searcher)),
                               "the search and its table"));
    run->searchers = cbg_allocate(job, threads, sizeof *run->searchers);
    if (run->searchers == NULL)
        return cbg_job_failure(job);
    table->slots = cbg_allocate(job, table->count, sizeof *table->slots);
    if (table->slots == NULL)
        return cbg_job_failure(job);
    clear_table(job, run);
    return cbg_run_tasks(job, threads, deepen, run);
}

/* The options with the level turned into a depth, and with some limit in force. */
static cbg_gyges_options limits_for(const cbg_gyges_options *options)
{
    cbg_gyges_options limits = *options;
    if (limits.depth == 0 && limits.nodes == 0 && limits.seconds == 0)
        limits.nodes = DEFAULT_NODES;
    if (limits.depth == 0)
        limits.depth = CBG_GYGES_MAX_DEPTH;
    if (limits.level < CBG_GYGES_MAX_LEVEL)
        limits.depth =
            (uint32_t)cbg_min(limits.depth, limits.level + 1 - GYGES_FIRST_SEARCHING_LEVEL);
    return limits;
}

cbg_status cbg_gyges_analyse(cbg_job *job, const gyges_board *board, const cbg_gyges_game *history,
                             const cbg_gyges_options *options, uint32_t threads,
                             cbg_gyges_analysis *analysis)
{
    engine_run run = {.options = limits_for(options), .began = cbg_now(), .analysis = analysis};
    *analysis = (cbg_gyges_analysis){.threads = 1};
    if (choose_at_once(board, options->level > 1, options->seed, analysis) ||
        options->level < GYGES_FIRST_SEARCHING_LEVEL) {
        if (analysis->depth > 0)
            tell_listener(&run);
        return CBG_OK;
    }

    run.first_choice = analysis->line[0];
    run.team.root = *board;
    run.team.history = history;
    run.team.evaluate = cbg_gyges_evaluator(cbg_job_vector_level(job));
    run.team.node_limit = run.options.nodes;
    run.team.deadline = options->seconds > 0 ? run.began + options->seconds : 0;
    analysis->threads = threads;

    const uint64_t mark = cbg_mark(job);
    const cbg_status status = run_searchers(job, &run, threads);
    cbg_free_since(job, mark);
    return status;
}

static cbg_status best_move(cbg_context *context, const gyges_board *board,
                            const cbg_gyges_game *history, const cbg_gyges_options *options,
                            cbg_gyges_analysis *analysis)
{
    CBG_REQUIRE(context, analysis);
    const cbg_gyges_options chosen = cbg_gyges_options_or_defaults(options);
    cbg_job job;
    cbg_job_begin(&job, context);
    return cbg_job_end(
        &job, cbg_gyges_analyse(&job, board, history, &chosen, cbg_job_threads(&job), analysis));
}

cbg_status cbg_gyges_best_move(cbg_context *context, const cbg_gyges_position *position,
                               const cbg_gyges_options *options, cbg_gyges_analysis *analysis)
{
    gyges_board board;
    CBG_TRY(cbg_gyges_load(context, position, &board));
    return best_move(context, &board, NULL, options, analysis);
}

cbg_status cbg_gyges_game_best_move(cbg_context *context, const cbg_gyges_game *game,
                                    const cbg_gyges_options *options, cbg_gyges_analysis *analysis)
{
    CBG_TRY(cbg_gyges_game_require(context, game, CBG_GYGES_PLAYING));
    return best_move(context, &present_turn(game)->board, game, options, analysis);
}
