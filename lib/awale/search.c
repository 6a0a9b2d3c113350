/* Shortest solutions, by a search from both ends that counts only the wasted moves.
 *
 * Every solution saves the same number of seeds, so the shortest wastes least. Place each board of
 * a solution on a grid by its *level*, the seeds saved so far, and the moves wasted so far. A
 * solution that wastes W is then a walk down and to the right, from corner to corner:
 *
 *                waste 0 1 2 3 = W
 *              level 0 F F F B        F: a forward cell, the boards of that level which the start
 *                    1 F F F B           reaches with that waste and no less
 *                    2 F F B B        B: a backward cell, those which reach the goal with the
 *                    3 F B B B           waste that remains and no less
 *
 * The forward cells fill a staircase and the backward cells the rest, so every shortest walk
 * crosses from one kind to the other in a single move. To test W it is enough to make those moves
 * and look the results up: they are the most numerous boards of all, and are never stored.
 *
 * If nothing crosses, W grows by one and every level needs one more cell, of either kind. Forward
 * cells swell and then die out, since saving moves are scarce, while backward ones grow all the way
 * up. So the staircase is shaped as it goes, to store the fewest boards.
 *
 * Nothing is pruned. A cell is stored as a bare list, and backward cells are filed under their own
 * coordinates, counted from the goal, so that they stay put as W grows. */
#include "awale/search.h"

#include "core/memory.h"
#include "core/numbers.h"
#include "core/workers.h"

#include <string.h>

/* With fewer boards stored than this, a round is not worth a thread. */
enum { THREADED_BOARDS = 50000 };

/* Rough nanoseconds that a round spends on a cell, however empty. */
enum { CELL_WORK = 20 };

/* New cells of one side and one waste, on neighbouring levels. The coordinates are the side's. */
typedef struct {
    cbg_awale_side side;
    uint32_t first_level, levels;
    uint32_t waste;
} cell_strip;

/* The moves from one cell to the next, across the staircase. */
typedef struct {
    uint32_t level, waste; /* of the backward cell that they enter */
    cbg_awale_step step;
    cbg_awale_list met; /* the boards at one end of those moves that join the two sides */
    size_t met_cell;    /* which end */
} crossing;

typedef struct {
    cbg_awale_search *search;
    cell_strip strips[CBG_AWALE_MAX_LEVELS];
    crossing *crossings;
} search_round;

static const cbg_awale_list nothing = {0};

/* By the side's own coordinates, either of which may be −1. */
static const cbg_awale_list *cell_at(const cbg_awale_search *search, cbg_awale_side side,
                                     uint32_t level, uint32_t waste)
{
    if (level == UINT32_MAX || waste == UINT32_MAX)
        return &nothing;
    return &search->cells[side][cbg_awale_cell(search, level, waste)];
}

/* A cell holds what one move makes of the cells above it and before it, less what a cell before it
 * already holds. */
static cbg_status build_cell(cbg_job *job, cbg_awale_search *search, cbg_awale_side side,
                             uint32_t level, uint32_t waste)
{
    const cbg_awale_sowings *sowings = &search->sowings;
    const bool forward = side == CBG_AWALE_FORWARD;
    const cbg_awale_list end = {.boards = &search->ends[side], .count = level == 0 && waste == 0};
    cbg_awale_list *cell = &search->cells[side][cbg_awale_cell(search, level, waste)];
    for (uint32_t less = 0; less < waste; less++)
        CBG_TRY(cbg_awale_append(job, sowings, cell_at(search, side, level, less), CBG_AWALE_STAY,
                                 cell));
    const size_t known = cell->count;
    CBG_TRY(cbg_awale_append(job, sowings, &end, CBG_AWALE_STAY, cell));
    CBG_TRY(cbg_awale_append(job, sowings, cell_at(search, side, level - 1, waste),
                             forward ? CBG_AWALE_SAVE : CBG_AWALE_UNDO_SAVE, cell));
    CBG_TRY(cbg_awale_append(job, sowings, cell_at(search, side, level, waste - 1),
                             forward ? CBG_AWALE_WASTE : CBG_AWALE_UNDO_WASTE, cell));
    CBG_TRY(cbg_awale_drop_repeats(job, cell, NULL));
    return cbg_awale_drop_first(job, cell, known);
}

/* A strip reads only its own cells and those of earlier rounds, so strips are independent. */
static cbg_status build_strip(cbg_job *job, void *shared, uint64_t index)
{
    const search_round *round = shared;
    const cell_strip *strip = &round->strips[index];
    for (uint32_t i = 0; i < strip->levels; i++)
        CBG_TRY(build_cell(job, round->search, strip->side, strip->first_level + i, strip->waste));
    return CBG_OK;
}

/* Guesses how many boards the first n cells of a strip would hold, for each n. A saving move thins
 * a cell as it thins the set of all boards, and about half of the wasted moves give a new board. */
static void estimate(const cbg_awale_search *search, const cell_strip *strip, uint64_t *boards)
{
    const uint32_t pits = search->sowings.pits;
    uint64_t cell = cell_at(search, strip->side, strip->first_level - 1, strip->waste)->count;
    boards[0] = 0;
    for (uint32_t i = 0; i < strip->levels; i++) {
        const uint32_t level = strip->first_level + i;
        const uint32_t saved = strip->side == CBG_AWALE_FORWARD ? level : search->saves - level;
        const uint32_t seeds = search->seeds - saved;
        const uint64_t before = cell_at(search, strip->side, level, strip->waste - 1)->count;
        cell = cell * seeds / (seeds + pits) + (before * pits + 1) / 2;
        boards[i + 1] = boards[i] + cell;
    }
}

/* Shares out a stair, a run of levels with the same columns: its top gets forward cells and the
 * rest backward ones, so that there are the fewest boards. Returns how many strips it adds. */
static size_t plan_stair(cbg_awale_search *search, uint32_t first, uint32_t levels,
                         cell_strip *strips)
{
    const uint32_t columns = search->columns[first];
    cell_strip forward = {CBG_AWALE_FORWARD, first, levels, columns};
    cell_strip backward = {CBG_AWALE_BACKWARD, search->saves + 1 - first - levels, levels,
                           search->waste - columns};
    uint64_t down[CBG_AWALE_MAX_LEVELS + 1], up[CBG_AWALE_MAX_LEVELS + 1];
    estimate(search, &forward, down);
    estimate(search, &backward, up);
    uint32_t top = 0;
    /* The first round is all backwards, which puts the goal on that side for good. */
    for (uint32_t n = 1; n <= levels && search->waste > 0; n++)
        if (down[n] + up[levels - n] < down[top] + up[levels - top])
            top = n;

    for (uint32_t i = 0; i < top; i++)
        search->columns[first + i]++;
    forward.levels = top;
    backward.levels = levels - top;
    size_t count = 0;
    if (forward.levels > 0)
        strips[count++] = forward;
    if (backward.levels > 0)
        strips[count++] = backward;
    return count;
}

static size_t plan_strips(cbg_awale_search *search, cell_strip *strips)
{
    size_t count = 0;
    for (uint32_t first = 0, end = 1; first <= search->saves; first = end++) {
        while (end <= search->saves && search->columns[end] == search->columns[first])
            end++;
        count += plan_stair(search, first, end - first, strips + count);
    }
    return count;
}

/* A wasted move crosses on each level, and saving moves cross where the staircase narrows. Until
 * the start is in a forward cell, it is itself looked up. */
static size_t list_crossings(const cbg_awale_search *search, crossing *crossings)
{
    size_t count = 0;
    for (uint32_t level = 0; level <= search->saves; level++) {
        const uint32_t columns = search->columns[level];
        if (level == 0 && columns == 0)
            crossings[count++] = (crossing){.step = CBG_AWALE_STAY};
        if (columns > 0)
            crossings[count++] =
                (crossing){.level = level, .waste = columns, .step = CBG_AWALE_WASTE};
        for (uint32_t waste = columns; level > 0 && waste < search->columns[level - 1]; waste++)
            crossings[count++] = (crossing){.level = level, .waste = waste, .step = CBG_AWALE_SAVE};
    }
    return count;
}

/* Steps from the smaller of the two cells, and looks the results up in the larger. */
static cbg_status try_crossing(cbg_job *job, void *shared, uint64_t index)
{
    const search_round *round = shared;
    cbg_awale_search *search = round->search;
    crossing *moves = &round->crossings[index];
    const bool saves = moves->step == CBG_AWALE_SAVE;
    const cbg_awale_list *to = cbg_awale_backward_cell(search, moves->level, moves->waste);
    moves->met_cell = cbg_awale_cell(search, moves->level, moves->waste);
    if (moves->step == CBG_AWALE_STAY) {
        const cbg_awale_list start = {.boards = &search->ends[CBG_AWALE_FORWARD], .count = 1};
        return cbg_awale_append_common(job, &search->sowings, &start, moves->step, to, &moves->met);
    }

    const size_t from_cell = cbg_awale_cell(search, moves->level - saves, moves->waste - !saves);
    const cbg_awale_list *from = &search->cells[CBG_AWALE_FORWARD][from_cell];
    if (from->count <= to->count)
        return cbg_awale_append_common(job, &search->sowings, from, moves->step, to, &moves->met);
    moves->met_cell = from_cell;
    return cbg_awale_append_common(job, &search->sowings, to,
                                   saves ? CBG_AWALE_UNDO_SAVE : CBG_AWALE_UNDO_WASTE, from,
                                   &moves->met);
}

static cbg_status add_column(cbg_job *job, const cbg_awale_search *search, cbg_awale_list **grid)
{
    const size_t first = cbg_awale_cell(search, 0, search->waste), levels = search->saves + 1;
    cbg_awale_list *wider = cbg_resize(job, *grid, first + levels, sizeof *wider);
    if (wider == NULL)
        return cbg_job_failure(job);
    memset(wider + first, 0, levels * sizeof *wider);
    *grid = wider;
    return CBG_OK;
}

typedef struct {
    uint64_t boards;
    uint32_t most_waste[2]; /* by side, of any cell that holds a board */
} grid_survey;

static grid_survey survey(const cbg_awale_search *search)
{
    grid_survey seen = {0};
    for (int side = CBG_AWALE_FORWARD; side <= CBG_AWALE_BACKWARD; side++) {
        for (size_t cell = 0; cell < cbg_awale_cell(search, 0, search->waste); cell++) {
            seen.boards += search->cells[side][cell].count;
            if (search->cells[side][cell].count > 0)
                seen.most_waste[side] = (uint32_t)(cell / (search->saves + 1));
        }
    }
    return seen;
}

static cbg_status run_tasks(cbg_job *job, bool threaded, size_t count, cbg_task task,
                            search_round *round)
{
    if (threaded)
        return cbg_run_tasks(job, count, task, round);
    for (size_t index = 0; index < count; index++)
        CBG_TRY(task(job, round, index));
    return CBG_OK;
}

/* Tests the current waste, and puts in `on_path` whatever crosses. */
static cbg_status run_round(cbg_job *job, cbg_awale_search *search, bool threaded, bool *found)
{
    CBG_TRY(add_column(job, search, &search->cells[CBG_AWALE_FORWARD]));
    CBG_TRY(add_column(job, search, &search->cells[CBG_AWALE_BACKWARD]));
    CBG_TRY(add_column(job, search, &search->on_path));
    search_round round = {.search = search};
    CBG_TRY(run_tasks(job, threaded, plan_strips(search, round.strips), build_strip, &round));

    round.crossings = cbg_allocate(job, search->saves + search->waste + 1, sizeof(crossing));
    if (round.crossings == NULL)
        return cbg_job_failure(job);
    const size_t count = list_crossings(search, round.crossings);
    CBG_TRY(run_tasks(job, threaded, count, try_crossing, &round));
    for (size_t i = 0; i < count; i++) {
        crossing *moves = &round.crossings[i];
        *found |= moves->met.count > 0;
        CBG_TRY(cbg_awale_append(job, &search->sowings, &moves->met, CBG_AWALE_STAY,
                                 &search->on_path[moves->met_cell]));
        cbg_awale_list_free(job, &moves->met);
    }
    cbg_free(job, round.crossings);
    return CBG_OK;
}

cbg_status cbg_awale_search_run(cbg_job *job, cbg_awale_search *search, bool *found)
{
    for (*found = false;; search->waste++) {
        /* Say the boards stored waste at most f forwards and b backwards, and the last round tested
         * W >= f + b + 2. A longer solution would cross into column f + 1 or less, on a level with
         * at least b + 2 backward cells, as have those below. It would go on through a board that
         * has b + 1 left to waste, which would be stored. So there is no solution. */
        const grid_survey seen = survey(search);
        if (search->waste >
            seen.most_waste[CBG_AWALE_FORWARD] + seen.most_waste[CBG_AWALE_BACKWARD] + 2)
            return CBG_OK;
        cbg_job_report(job, "wasted moves", search->waste, 0);
        CBG_TRY(cbg_job_spend(job, cbg_awale_cell(search, 0, search->waste + 1) * CELL_WORK));
        CBG_TRY(run_round(job, search, seen.boards >= THREADED_BOARDS, found));
        if (*found)
            return CBG_OK;
    }
}
