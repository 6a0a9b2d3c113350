/* Games whose moves come from a caller's function. The function lists all the moves of a component
 * at once, and a step is an index in that list. */
#include "core/memory.h"
#include "impartial/families/list.h"
#include "impartial/heaps.h"
#include "impartial/notation/notation.h"
#include "impartial/sequence/method.h"
#include "impartial/walk.h"

#include <inttypes.h>

/* The least nanoseconds to count, and how many moves are added between two looks at the clock. */
enum { FUNCTION_WORK = 2000, ADD_WORK = 200, ADDS_PER_CLOCK = 16 };

/* A rule function may take any time, so that time is measured rather than estimated. */
static uint64_t nanoseconds_passed(cbg_impartial_successors *list)
{
    const double before = list->clock;
    list->clock = cbg_now();
    return list->clock > before ? (uint64_t)((list->clock - before) * 1e9) : 0;
}

/* Appends a move of `parts` parts, and points to the room for their heaps. */
static cbg_status append_move(cbg_impartial_successors *list, size_t parts, uint64_t **room)
{
    cbg_job *job = list->job;
    if (list->count == CBG_IMPARTIAL_MAX_NODES)
        return cbg_job_fail(job, CBG_TOO_LARGE, "a position is past the limit of %d moves",
                            CBG_IMPARTIAL_MAX_NODES);
    const size_t first = list->count > 0 ? list->ends[list->count - 1] : 0;
    uint64_t *heaps = cbg_grow(job, list->heaps, &list->heap_capacity,
                               ((uint64_t)first + parts) * list->heap_count, sizeof *heaps);
    if (heaps == NULL)
        return cbg_job_failure(job);
    list->heaps = heaps;
    size_t *ends = cbg_grow(job, list->ends, &list->end_capacity, list->count + 1, sizeof *ends);
    if (ends == NULL)
        return cbg_job_failure(job);
    list->ends = ends;
    ends[list->count++] = first + parts;
    *room = heaps + first * list->heap_count;
    const uint64_t measured = list->count % ADDS_PER_CLOCK == 0 ? nanoseconds_passed(list) : 0;
    return cbg_job_spend(job, cbg_max(ADD_WORK + parts, measured));
}

static cbg_status add_successor(cbg_impartial_successors *list, const uint64_t *heaps,
                                const uint64_t *second)
{
    if (heaps == NULL)
        return cbg_job_fail(list->job, CBG_INVALID_ARGUMENT, "the heaps of a successor are NULL");
    uint64_t *room;
    CBG_TRY(append_move(list, second != NULL ? 2 : 1, &room));
    cbg_heaps_copy(room, heaps, list->heap_count);
    if (second != NULL)
        cbg_heaps_copy(room + list->heap_count, second, list->heap_count);
    return CBG_OK;
}

cbg_status cbg_impartial_successors_add(cbg_impartial_successors *successors, const uint64_t *heaps,
                                        const uint64_t *second)
{
    if (successors == NULL)
        return CBG_INVALID_ARGUMENT;
    if (successors->status == CBG_OK)
        successors->status = add_successor(successors, heaps, second);
    return successors->status;
}

static cbg_status add_parts(cbg_impartial_successors *list, const uint64_t *heaps, size_t parts)
{
    if (heaps == NULL && parts > 0)
        return cbg_job_fail(list->job, CBG_INVALID_ARGUMENT, "the heaps of a successor are NULL");
    if (parts > CBG_IMPARTIAL_MAX_COMPONENTS)
        return cbg_job_fail(list->job, CBG_TOO_LARGE, "a move of %zu parts is past the limit of %d",
                            parts, CBG_IMPARTIAL_MAX_COMPONENTS);
    uint64_t *room;
    CBG_TRY(append_move(list, parts, &room));
    cbg_heaps_copy(room, heaps, parts * list->heap_count);
    return CBG_OK;
}

cbg_status cbg_impartial_successors_add_parts(cbg_impartial_successors *successors,
                                              const uint64_t *heaps, size_t parts)
{
    if (successors == NULL)
        return CBG_INVALID_ARGUMENT;
    if (successors->status == CBG_OK)
        successors->status = add_parts(successors, heaps, parts);
    return successors->status;
}

static cbg_status call_function(cbg_walk *walk)
{
    const cbg_impartial_rules *rules = walk->rules;
    walk->listed.heap_count = rules->heap_count;
    walk->listed.count = 0;
    if (walk->listed.clock == 0)
        walk->listed.clock = cbg_now();
    const int32_t result = rules->function(rules->user, walk->heaps, &walk->listed);
    CBG_TRY(walk->listed.status);
    if (result != 0)
        return cbg_job_fail(walk->job, CBG_CALLBACK_FAILED,
                            "the rule function returned %" PRId32 " for position %s", result,
                            cbg_impartial_spell_heaps(walk->heaps, rules->heap_count).text);
    return cbg_job_spend(walk->job, cbg_max(FUNCTION_WORK, nanoseconds_passed(&walk->listed)));
}

static cbg_status find_move(cbg_walk *walk)
{
    const cbg_impartial_successors *list = &walk->listed;
    if (walk->step >= list->count)
        return CBG_OK;
    const size_t first = walk->step > 0 ? list->ends[walk->step - 1] : 0;
    walk->found = true;
    walk->move =
        (cbg_parts){list->heaps + first * list->heap_count, list->ends[walk->step] - first};
    return CBG_OK;
}

static void write_allowed(cbg_writer *writer, const cbg_impartial_component *component)
{
    (void)component;
    cbg_write_text(writer, "a move is one that the rule function lists, given by what it leaves");
}

const cbg_family cbg_impartial_function_family = {.kind = CBG_IMPARTIAL_FUNCTION,
                                                  .traits = CBG_IMPARTIAL_TRAIT_MANY_PARTS,
                                                  .may_cycle = true,
                                                  .begin_walk = call_function,
                                                  .find_move = find_move,
                                                  .write_allowed = write_allowed,
                                                  .sequence = &cbg_impartial_searched_sequence};

cbg_status cbg_impartial_rules_new_function(cbg_context *context, uint32_t heap_count,
                                            cbg_impartial_rule_function function, void *user,
                                            cbg_impartial_rules **rules)
{
    CBG_REQUIRE(context, rules);
    *rules = NULL;
    CBG_REQUIRE(context, function);
    cbg_job job;
    cbg_job_begin(&job, context);
    CBG_TRY(cbg_impartial_check_heap_count(&job, heap_count));
    cbg_impartial_rules *made =
        cbg_impartial_rules_allocate(&job, &cbg_impartial_function_family, heap_count, 0, 0);
    if (made == NULL)
        return cbg_job_end(&job, cbg_job_failure(&job));
    made->function = function;
    made->user = user;
    return cbg_impartial_rules_give(&job, CBG_OK, made, rules);
}
