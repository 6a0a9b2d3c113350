/* Writing a move, in notation, `0: 9 -> 3,4`, or in words, "take 2 from the heap of 9 and split the
 * rest into 3 and 4". read_move.c reads both. */
#include "impartial/heaps.h"
#include "impartial/moves/legal.h"
#include "impartial/notation/notation.h"
#include "impartial/position.h"

static void write_notation(cbg_writer *writer, const cbg_impartial_component *component,
                           cbg_parts parts)
{
    if (cbg_impartial_has_own_moves(component->rules)) {
        component->rules->family->write_board_move(writer, component, parts.heaps);
        return;
    }
    cbg_impartial_write_heaps(writer, component->heaps, component->rules->heap_count);
    cbg_write_text(writer, " -> ");
    cbg_impartial_write_parts(writer, parts, component->rules->heap_count);
}

static cbg_status give_notation(cbg_job *job, const cbg_impartial_component *position, size_t index,
                                cbg_parts parts, cbg_writer writer, size_t *count)
{
    cbg_write_number(&writer, index);
    cbg_write_text(&writer, ": ");
    write_notation(&writer, &position[index], parts);
    return cbg_writer_end(job->context, &writer, count);
}

static cbg_status format_move(cbg_job *job, const cbg_impartial_component *position, size_t size,
                              const cbg_impartial_move *move, cbg_writer writer, size_t *count)
{
    CBG_TRY(cbg_impartial_check_move(job, position, size, move));
    const cbg_impartial_component *component = &position[move->component];
    uint64_t room[2 * MAX_HEAPS];
    const cbg_parts parts = cbg_impartial_parts_of(move, component->rules->heap_count, room);
    /* Any numbers can be written as heaps, but only those of a legal move name a place or a node.
     */
    if (cbg_impartial_has_own_moves(component->rules)) {
        cbg_walk walk;
        cbg_walk_init(&walk, job);
        CBG_TRY(cbg_impartial_require_parts(&walk, component, parts));
    }
    return give_notation(job, position, move->component, parts, writer, count);
}

cbg_status cbg_impartial_move_format(cbg_context *context, const cbg_impartial_component *position,
                                     size_t size, const cbg_impartial_move *move, char *buffer,
                                     size_t capacity, size_t *count)
{
    cbg_job job;
    cbg_job_begin(&job, context);
    const cbg_writer writer = cbg_writer_begin(buffer, capacity);
    return cbg_job_end(&job, format_move(&job, position, size, move, writer, count));
}

cbg_status cbg_impartial_ply_format(cbg_context *context, const cbg_impartial_component *position,
                                    size_t size, const cbg_impartial_ply *ply, char *buffer,
                                    size_t capacity, size_t *count)
{
    cbg_job job;
    cbg_job_begin(&job, context);
    cbg_walk walk;
    cbg_status status = cbg_impartial_walk_to_ply(&job, position, size, ply, &walk);
    if (status == CBG_OK)
        status = give_notation(&job, position, ply->component, walk.move,
                               cbg_writer_begin(buffer, capacity), count);
    return cbg_job_end(&job, status);
}

static void describe_one_heap(cbg_writer *writer, uint64_t heap, cbg_parts parts)
{
    uint64_t taken = heap;
    for (size_t part = 0; part < parts.count; part++)
        taken -= parts.heaps[part];
    if (taken > 0 || parts.count == 1) {
        cbg_write_text(writer, "take ");
        cbg_write_number(writer, taken);
        cbg_write_text(writer, " from the heap of ");
    } else {
        cbg_write_text(writer, "split the heap of ");
    }
    cbg_write_number(writer, heap);
    if (parts.count > 1) {
        cbg_write_text(writer, taken > 0 ? " and split the rest into " : " into ");
        cbg_impartial_write_part_list(writer, parts, 1);
    }
}

static void describe_several_heaps(cbg_writer *writer, const cbg_impartial_component *component,
                                   const uint64_t *after)
{
    const uint32_t width = component->rules->heap_count;
    uint64_t taken[MAX_HEAPS] = {0};
    for (size_t i = 0; i < width; i++)
        taken[i] = component->heaps[i] - after[i];
    cbg_write_text(writer, "take ");
    if (width == 2 && (taken[0] == 0 || taken[1] == 0 || taken[0] == taken[1])) {
        cbg_write_number(writer, cbg_max(taken[0], taken[1]));
        cbg_write_text(writer, taken[1] == 0   ? " from the first heap of "
                               : taken[0] == 0 ? " from the second heap of "
                                               : " from both heaps of ");
    } else {
        cbg_impartial_write_part_list(writer, (cbg_parts){taken, 1}, width);
        cbg_write_text(writer, " from the heaps ");
    }
    cbg_impartial_write_part_list(writer, (cbg_parts){component->heaps, 1}, width);
}

void cbg_impartial_describe(cbg_writer *writer, const cbg_impartial_component *component,
                            cbg_parts parts)
{
    const cbg_family *family = component->rules->family;
    if (family->describe_move != NULL)
        family->describe_move(writer, component, parts);
    else if (!(family->traits & CBG_IMPARTIAL_TRAIT_TOKENS))
        write_notation(writer, component, parts);
    else if (component->rules->heap_count == 1)
        describe_one_heap(writer, component->heaps[0], parts);
    else
        describe_several_heaps(writer, component, parts.heaps);
}

/* Whether the words for a move in one component could be taken for a move in the other. Words name
 * a board by nothing, and anything else by its heaps. */
static bool sound_alike(const cbg_impartial_component *a, const cbg_impartial_component *b)
{
    if (cbg_impartial_has_own_moves(a->rules) || cbg_impartial_has_own_moves(b->rules))
        return cbg_impartial_has_own_moves(a->rules) && cbg_impartial_has_own_moves(b->rules);
    return a->rules != b->rules && a->rules->family->turns_coins == b->rules->family->turns_coins &&
           a->rules->heap_count == b->rules->heap_count &&
           cbg_heaps_compare(a->heaps, b->heaps, a->rules->heap_count) == 0;
}

static cbg_status needs_index(cbg_job *job, const cbg_impartial_component *position, size_t size,
                              size_t index, bool *needed)
{
    *needed = false;
    for (size_t i = 0; i < size && !*needed; i++) {
        *needed = i != index && sound_alike(&position[index], &position[i]);
        CBG_TRY(cbg_job_spend(job, CBG_COMPONENT_WORK));
    }
    return CBG_OK;
}

static cbg_status give_words(cbg_job *job, const cbg_impartial_component *position, size_t size,
                             const cbg_impartial_ply *ply, cbg_writer writer, size_t *count)
{
    cbg_walk walk;
    CBG_TRY(cbg_impartial_walk_to_ply(job, position, size, ply, &walk));
    cbg_impartial_describe(&writer, &position[ply->component], walk.move);
    bool needed;
    CBG_TRY(needs_index(job, position, size, ply->component, &needed));
    if (needed) {
        cbg_write_text(&writer, " (component ");
        cbg_write_number(&writer, ply->component);
        cbg_write_char(&writer, ')');
    }
    return cbg_writer_end(job->context, &writer, count);
}

cbg_status cbg_impartial_ply_describe(cbg_context *context, const cbg_impartial_component *position,
                                      size_t size, const cbg_impartial_ply *ply, char *buffer,
                                      size_t capacity, size_t *count)
{
    cbg_job job;
    cbg_job_begin(&job, context);
    return cbg_job_end(
        &job, give_words(&job, position, size, ply, cbg_writer_begin(buffer, capacity), count));
}
