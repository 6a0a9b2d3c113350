/* Lists of moves, page by page. A cursor is a component and an address in its walk. */
#include "impartial/moves/legal.h"
#include "impartial/solve/sum.h"

/* Rough nanoseconds to write a move to memory that is not in the cache. */
enum { PAGE_WORK = 100 };

/* A page being filled with moves or else with plies. */
typedef struct {
    cbg_impartial_move *moves;
    cbg_impartial_ply *plies;
    uint64_t *values;
    size_t count, capacity;
    bool winning_only;

    cbg_job job; /* here, since the analysis points to it */
    bool solved; /* otherwise only the position and the walk of the analysis are in use */
    cbg_analysis analysis;
    uint32_t component, branch;
    uint64_t row, step;
} page;

static cbg_status add_to_page(cbg_job *job, page *list)
{
    cbg_analysis *analysis = &list->analysis;
    const cbg_walk *walk = &analysis->walk;
    if (list->plies != NULL)
        list->plies[list->count] = cbg_impartial_ply_of(walk, list->component);
    else
        CBG_TRY(cbg_impartial_move_of(job, list->component, walk->rules->heap_count, walk->move,
                                      &list->moves[list->count]));
    if (list->values != NULL) {
        uint64_t value;
        CBG_TRY(cbg_impartial_value_after(&analysis->valuation, list->component, walk, &value));
        list->values[list->count] = analysis->tally.sum ^ analysis->value ^ value;
    }
    list->count++;
    return cbg_job_spend(job, PAGE_WORK);
}

/* Lists one component's moves until they end, which moves the place on, or the page is full. */
static cbg_status list_component(cbg_job *job, page *list)
{
    cbg_analysis *analysis = &list->analysis;
    cbg_walk *walk = &analysis->walk;
    CBG_TRY(list->solved ? cbg_impartial_analysis_turn_to(analysis, list->component)
                         : cbg_walk_begin(walk, &analysis->position[list->component]));
    walk->branch = list->branch;
    walk->row = list->row;
    walk->step = list->step;
    while (list->count < list->capacity) {
        CBG_TRY(list->winning_only ? cbg_impartial_analysis_next(analysis) : cbg_walk_next(walk));
        if (!walk->found) {
            list->component++;
            walk->branch = 0;
            walk->row = walk->step = 0;
            break;
        }
        CBG_TRY(add_to_page(job, list));
    }
    list->branch = walk->branch;
    list->row = walk->row;
    list->step = walk->step;
    return CBG_OK;
}

static cbg_status fill_page(cbg_job *job, const cbg_impartial_component *position, size_t size,
                            cbg_impartial_options options, page *list)
{
    list->solved = list->winning_only || list->values != NULL;
    if (list->solved) {
        CBG_TRY(cbg_impartial_analysis_begin(job, position, size, options, CBG_FOR_MOVES,
                                             &list->analysis));
    } else {
        CBG_TRY(cbg_impartial_check_position(job, position, size));
        list->analysis.position = position;
        cbg_walk_init(&list->analysis.walk, job);
    }
    while (list->component < size && list->count < list->capacity)
        CBG_TRY(list_component(job, list));
    return CBG_OK;
}

static cbg_status give_page(cbg_context *context, const cbg_impartial_component *position,
                            size_t size, const cbg_impartial_options *options,
                            cbg_impartial_cursor *cursor, page *list, size_t *count)
{
    const void *buffer = list->plies != NULL ? (void *)list->plies : (void *)list->moves;
    CBG_TRY(cbg_impartial_check_page(context, cursor, buffer, list->capacity, count));
    cbg_impartial_options chosen = cbg_impartial_options_or_defaults(options);
    chosen.values = list->winning_only ? CBG_IMPARTIAL_VALUES_NEVER : CBG_IMPARTIAL_VALUES_ALWAYS;
    if (chosen.misere && list->values != NULL)
        return cbg_fail(context, CBG_INVALID_ARGUMENT, "misère play has no Grundy values");

    list->component = (uint32_t)cursor->place[0];
    list->branch = (uint32_t)(cursor->place[0] >> 32);
    list->row = cursor->place[1];
    list->step = cursor->place[2];
    cbg_job_begin(&list->job, context);
    CBG_TRY(cbg_job_end(&list->job, fill_page(&list->job, position, size, chosen, list)));
    *cursor = (cbg_impartial_cursor){
        {list->component | (uint64_t)list->branch << 32, list->row, list->step}};
    *count = list->count;
    return CBG_OK;
}

cbg_status cbg_impartial_moves(cbg_context *context, const cbg_impartial_component *position,
                               size_t size, cbg_impartial_cursor *cursor, cbg_impartial_move *moves,
                               uint64_t *values, size_t capacity, size_t *count)
{
    page list = {.moves = moves, .values = values, .capacity = capacity};
    return give_page(context, position, size, NULL, cursor, &list, count);
}

cbg_status cbg_impartial_winning_moves(cbg_context *context,
                                       const cbg_impartial_component *position, size_t size,
                                       const cbg_impartial_options *options,
                                       cbg_impartial_cursor *cursor, cbg_impartial_move *moves,
                                       size_t capacity, size_t *count)
{
    page list = {.moves = moves, .capacity = capacity, .winning_only = true};
    return give_page(context, position, size, options, cursor, &list, count);
}

cbg_status cbg_impartial_ply_list(cbg_context *context, const cbg_impartial_component *position,
                                  size_t size, const cbg_impartial_options *options,
                                  cbg_impartial_cursor *cursor, cbg_impartial_ply *plies,
                                  uint64_t *values, size_t capacity, size_t *count)
{
    page list = {.plies = plies, .values = values, .capacity = capacity};
    return give_page(context, position, size, options, cursor, &list, count);
}

cbg_status cbg_impartial_ply_list_winning(cbg_context *context,
                                          const cbg_impartial_component *position, size_t size,
                                          const cbg_impartial_options *options,
                                          cbg_impartial_cursor *cursor, cbg_impartial_ply *plies,
                                          size_t capacity, size_t *count)
{
    page list = {.plies = plies, .capacity = capacity, .winning_only = true};
    return give_page(context, position, size, options, cursor, &list, count);
}
