/* The solver of the built-in boards: its handle, and the choice of a method for each game. */
#include "impartial/boards/solver.h"

#include "core/lasting_job.h"
#include "core/sort.h"
#include "impartial/boards/direct/hackenbush.h"
#include "impartial/boards/games/bitboard.h"
#include "impartial/boards/games/chomp.h"
#include "impartial/boards/games/graph.h"
#include "impartial/boards/games/grid.h"
#include "impartial/boards/games/heaps.h"
#include "impartial/boards/search/misere.h"
#include "impartial/boards/search/value.h"

/* Past these sizes a value would take hours, so by default a lone board gets only its outcome. */
enum { CRAM_CELLS = 56, KAYLES_CELLS = 100, GEOGRAPHY_CYCLES = 40, CHOMP_POSITIONS = 1 << 28 };

enum { HACKENBUSH_WORK = 20 * CBG_BOARD_SIZE };

static cbg_status expand(cbg_part_search *search, cbg_part part)
{
    cbg_impartial_solver *solver = cbg_solver_of(search);
    if (part.game < CBG_WORD_GAMES)
        return cbg_impartial_bitboard_expand(solver, part);
    /* Each of these copies what it needs before it adds to the dictionary. */
    const cbg_entry *entry = cbg_entry_at(&search->interned, part.key);
    switch (entry->bytes[0]) {
    case CBG_TAG_CRAM:
    case CBG_TAG_GRID_KAYLES:
        return cbg_impartial_grid_expand(solver, entry);
    case CBG_TAG_CHOMP:
        return cbg_impartial_chomp_expand(solver, entry);
    case CBG_TAG_HEAPS:
        return cbg_impartial_heap_part_expand(solver, entry);
    default:
        return cbg_impartial_graph_board_expand(solver, entry);
    }
}

static cbg_status add_component(cbg_impartial_solver *solver, cbg_board board)
{
    if (!cbg_impartial_is_board(board.rules))
        return cbg_impartial_heap_part_add(solver, board.rules, board.heaps);
    if (cbg_board_kind(board) == CBG_IMPARTIAL_CHOMP)
        return cbg_impartial_chomp_add(solver, board);
    return cbg_layout_of(board.rules)->rows > 0 ? cbg_impartial_grid_add(solver, board)
                                                : cbg_impartial_graph_board_add(solver, board);
}

/* Makes a board the one option on the stack. */
static cbg_status set_up(cbg_impartial_solver *solver, cbg_board board)
{
    cbg_options_drop(&solver->search, 0);
    CBG_TRY(cbg_option_begin(&solver->search));
    return add_component(solver, board);
}

cbg_status cbg_impartial_solver_new(cbg_context *context, cbg_impartial_solver **solver)
{
    CBG_REQUIRE(context, solver);
    void *made;
    const cbg_status status =
        cbg_new_copy(context, &(cbg_impartial_solver){0}, sizeof **solver, &made);
    *solver = made;
    if (status == CBG_OK)
        cbg_job_begin(&(*solver)->lasting, context);
    return status;
}

void cbg_impartial_solver_free(cbg_impartial_solver *solver)
{
    if (solver == NULL)
        return;
    cbg_job_end(&solver->lasting, CBG_OK);
    cbg_release(solver);
}

cbg_status cbg_impartial_options_set_solver(cbg_impartial_options *options,
                                            cbg_impartial_solver *solver)
{
    CBG_REQUIRE(NULL, options);
    options->solver = solver;
    return CBG_OK;
}

/* A solver that was filled under a higher limit would make every call fail. */
static void forget_if_over_limit(cbg_impartial_solver *solver, const cbg_job *call)
{
    const uint64_t limit = call->settings.memory_limit;
    if (limit == 0 || solver->lasting.bytes_held < limit)
        return;
    const cbg_settings made_with = solver->lasting.settings;
    cbg_job_end(&solver->lasting, CBG_OK);
    *solver = (cbg_impartial_solver){0};
    cbg_job_begin(&solver->lasting, NULL);
    solver->lasting.settings = made_with;
}

cbg_status cbg_impartial_boards_begin(cbg_job *job, const cbg_impartial_component *position,
                                      size_t size, cbg_impartial_options options,
                                      cbg_impartial_solver **solver)
{
    *solver = NULL;
    size_t first = 0;
    for (; first < size && !cbg_impartial_is_board(position[first].rules); first++)
        CBG_TRY(cbg_job_spend(job, 2));
    if (first == size)
        return CBG_OK;

    cbg_impartial_solver *ready = options.solver;
    if (ready != NULL) {
        forget_if_over_limit(ready, job);
        job = cbg_job_continue(&ready->lasting, job);
    } else if ((ready = cbg_allocate_zeroed(job, 1, sizeof *ready)) == NULL) {
        return cbg_job_failure(job);
    }
    cbg_impartial_search_resume(&ready->search, job, options.misere);
    ready->search.expand = expand;
    ready->vector_level = cbg_job_vector_level(job);
    ready->heap_game_count = 0;
    ready->calls++;
    if (ready->heap_walk != NULL) { /* a failure may have left it without its blocks */
        cbg_free(job, ready->heap_walk->listed.heaps);
        cbg_free(job, ready->heap_walk->listed.ends);
        cbg_walk_init(ready->heap_walk, job);
    }
    *solver = ready;
    return CBG_OK;
}

/* It depends on the board alone, and is 0 if the value needs no search, as in Hackenbush. */
static cbg_status find_cost(cbg_impartial_solver *solver, cbg_board board, uint32_t *cost)
{
    *cost = 0;
    if (cbg_board_kind(board) == CBG_IMPARTIAL_CHOMP) {
        *cost = cbg_impartial_chomp_cells(board);
    } else if (cbg_board_kind(board) != CBG_IMPARTIAL_HACKENBUSH || solver->search.misere) {
        CBG_TRY(set_up(solver, board));
        *cost = cbg_impartial_option_cost(&solver->search, solver->search.options);
    }
    return CBG_OK;
}

static bool has_dear_value(cbg_board board, uint32_t cost)
{
    const cbg_board_layout *layout = cbg_layout_of(board.rules);
    const bool is_strip = cbg_min(layout->rows, layout->columns) == 1;
    switch (cbg_board_kind(board)) {
    case CBG_IMPARTIAL_CHOMP:
        return cbg_impartial_chomp_positions(board) > CHOMP_POSITIONS;
    case CBG_IMPARTIAL_CRAM:
        return !is_strip && cost >= cbg_graph_cost(CRAM_CELLS, 3 * CRAM_CELLS / 2);
    case CBG_IMPARTIAL_NODE_KAYLES:
        return layout->rows > 0 && !is_strip &&
               cost >= cbg_graph_cost(KAYLES_CELLS, 3 * KAYLES_CELLS / 2);
    case CBG_IMPARTIAL_GEOGRAPHY:
        return layout->edge_count > layout->places + GEOGRAPHY_CYCLES;
    default:
        return false;
    }
}

cbg_status cbg_impartial_boards_choose_unvalued(cbg_impartial_solver *solver,
                                                const cbg_impartial_component *position,
                                                size_t size, cbg_impartial_options options,
                                                size_t *unvalued)
{
    *unvalued = size;
    const bool if_cheap = options.values == CBG_IMPARTIAL_VALUES_IF_CHEAP;
    if (options.values == CBG_IMPARTIAL_VALUES_ALWAYS || (if_cheap && size > 1))
        return CBG_OK;
    uint32_t most = 0;
    for (size_t i = 0; i < size; i++) {
        if (!cbg_impartial_is_board(position[i].rules))
            continue;
        uint32_t cost;
        CBG_TRY(find_cost(solver, cbg_board_of(&position[i]), &cost));
        if (cost > most && (!if_cheap || has_dear_value(cbg_board_of(&position[i]), cost))) {
            most = cost;
            *unvalued = i;
        }
    }
    return CBG_OK;
}

cbg_status cbg_impartial_boards_value(cbg_impartial_solver *solver,
                                      const cbg_impartial_rules *rules, const uint64_t *heaps,
                                      uint64_t *value)
{
    const cbg_board board = {rules, heaps};
    if (cbg_board_kind(board) == CBG_IMPARTIAL_CHOMP)
        return cbg_impartial_chomp_value(solver, board, value);
    if (cbg_board_kind(board) == CBG_IMPARTIAL_HACKENBUSH) {
        *value = cbg_impartial_hackenbush_value(board);
        return cbg_job_spend(solver->search.job, HACKENBUSH_WORK);
    }
    CBG_TRY(set_up(solver, board));
    return cbg_impartial_option_value(&solver->search, 0, value);
}

cbg_status cbg_impartial_boards_have_value(cbg_impartial_solver *solver,
                                           const cbg_impartial_rules *rules, const uint64_t *heaps,
                                           uint64_t value, bool *has_it)
{
    const cbg_board board = {rules, heaps};
    const int32_t kind = cbg_board_kind(board);
    if (kind == CBG_IMPARTIAL_CHOMP && value == 0) {
        bool wins;
        CBG_TRY(cbg_impartial_chomp_wins(solver, board, &wins));
        *has_it = !wins;
        return CBG_OK;
    }
    if (kind == CBG_IMPARTIAL_CHOMP || kind == CBG_IMPARTIAL_HACKENBUSH) {
        uint64_t own;
        CBG_TRY(cbg_impartial_boards_value(solver, rules, heaps, &own));
        *has_it = own == value;
        return CBG_OK;
    }
    CBG_TRY(set_up(solver, board));
    return cbg_impartial_option_has_value(&solver->search, 0, value, has_it);
}

cbg_status cbg_impartial_boards_win_misere(cbg_impartial_solver *solver,
                                           const cbg_impartial_component *position, size_t size,
                                           const cbg_walk *walk, size_t moved, bool *wins)
{
    if (size == 1 && position->rules->family->kind == CBG_IMPARTIAL_CHOMP) {
        const cbg_board board = {position->rules,
                                 walk != NULL ? walk->move.heaps : position->heaps};
        return cbg_impartial_chomp_wins(solver, board, wins);
    }
    cbg_options_drop(&solver->search, 0);
    CBG_TRY(cbg_option_begin(&solver->search));
    for (size_t i = 0; i < size; i++) {
        if (walk == NULL || i != moved)
            CBG_TRY(add_component(solver, cbg_board_of(&position[i])));
        CBG_TRY(cbg_job_spend(solver->search.job, CBG_COMPONENT_WORK));
    }
    for (size_t part = 0; walk != NULL && part < walk->move.count; part++)
        CBG_TRY(add_component(solver, (cbg_board){walk->rules, cbg_walk_part(walk, part)}));
    return cbg_impartial_option_wins_misere(&solver->search, wins);
}

cbg_status cbg_impartial_boards_order_moves(cbg_impartial_solver *solver, cbg_walk *walk,
                                            uint64_t **steps, size_t *count)
{
    size_t capacity = 0;
    *steps = NULL;
    for (*count = 0;; ++*count) {
        CBG_TRY(cbg_walk_next(walk));
        if (!walk->found)
            return cbg_sort(walk->job, *steps, *count);
        uint32_t cost;
        CBG_TRY(find_cost(solver, (cbg_board){walk->rules, walk->move.heaps}, &cost));
        *steps = cbg_grow(walk->job, *steps, &capacity, *count + 1, sizeof **steps);
        if (*steps == NULL)
            return cbg_job_failure(walk->job);
        (*steps)[*count] = (uint64_t)cost << 32 | (walk->step - 1);
    }
}
