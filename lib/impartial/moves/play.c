/* Playing a move: the parts that it leaves take the place of its component. */
#include "core/memory.h"
#include "core/text/output.h"
#include "impartial/heaps.h"
#include "impartial/moves/legal.h"
#include "impartial/position.h"

#include <string.h>

/* A legal move, and where its result goes. */
typedef struct {
    const cbg_impartial_component *position;
    size_t size, moved;
    cbg_parts parts;
    cbg_impartial_component *after;
    size_t capacity;
} play_request;

static void put_part(cbg_impartial_component *to, const cbg_impartial_rules *rules, cbg_parts parts,
                     size_t part)
{
    *to = (cbg_impartial_component){.rules = rules};
    cbg_heaps_copy(to->heaps, parts.heaps + part * rules->heap_count, rules->heap_count);
}

/* A caller's only copy of a position must not be left half done, so it is changed without a poll.
 */
static cbg_status replace_component(cbg_job *job, const play_request *move)
{
    const cbg_impartial_rules *rules = move->position[move->moved].rules;
    const cbg_impartial_component *later = move->position + move->moved + 1;
    cbg_impartial_component *after = move->after, *parts = after + move->moved;
    const size_t later_bytes = (move->size - move->moved - 1) * sizeof *after;
    if (after != move->position) {
        CBG_TRY(cbg_copy(job, after, move->position, move->moved * sizeof *after));
        CBG_TRY(cbg_copy(job, parts + move->parts.count, later, later_bytes));
    } else if (move->parts.count != 1) {
        memmove(parts + move->parts.count, later, later_bytes);
    }
    for (size_t part = 0; part < move->parts.count; part++)
        put_part(&parts[part], rules, move->parts, part);
    return CBG_OK;
}

/* The index of a component among sorted parts, or their count. */
static size_t find_part(cbg_parts parts, const cbg_impartial_component *component)
{
    const uint32_t width = component->rules->heap_count;
    size_t low = 0, high = parts.count;
    while (low < high) {
        const size_t middle = low + (high - low) / 2;
        const int order = cbg_heaps_compare(parts.heaps + middle * width, component->heaps, width);
        if (order == 0)
            return middle;
        if (order < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return parts.count;
}

/* In a coin-turning game, a coin that is turned while it shows heads leaves the position. This
 * makes the whole result in a block of the job. */
static cbg_status turn_coins(cbg_job *job, const play_request *move,
                             cbg_impartial_component **result, size_t *count)
{
    const cbg_impartial_rules *rules = move->position[move->moved].rules;
    const size_t width = rules->heap_count, parts = move->parts.count;
    cbg_impartial_component *made = cbg_allocate(job, (uint64_t)move->size + parts, sizeof *made);
    uint64_t *heaps = made != NULL ? cbg_allocate(job, parts * width, sizeof *heaps) : NULL;
    bool *was_heads = heaps != NULL ? cbg_allocate_zeroed(job, parts + 1, sizeof *was_heads) : NULL;
    if (was_heads == NULL)
        return cbg_job_failure(job);
    cbg_heaps_copy(heaps, move->parts.heaps, parts * width);
    CBG_TRY(cbg_impartial_sort_vectors(job, heaps, parts, rules->heap_count));
    const cbg_parts turned = {heaps, parts};

    size_t kept = 0, gap = 0, added = 0;
    for (size_t i = 0; i < move->size; i++) {
        const cbg_impartial_component *coin = &move->position[i];
        const size_t part = coin->rules == rules ? find_part(turned, coin) : parts;
        if (i == move->moved)
            gap = kept;
        else if (part < parts && !was_heads[part])
            was_heads[part] = true;
        else
            made[kept++] = *coin;
        CBG_TRY(cbg_job_spend(job, 10 * (uint64_t)CBG_COMPONENT_WORK));
    }
    const size_t new_heads = parts - (move->size - 1 - kept);
    memmove(made + gap + new_heads, made + gap, (kept - gap) * sizeof *made);
    for (size_t part = 0; part < parts; part++) {
        if (!was_heads[part])
            put_part(&made[gap + added++], rules, turned, part);
        CBG_TRY(cbg_job_spend(job, CBG_COMPONENT_WORK));
    }
    *result = made;
    *count = kept + new_heads;
    return CBG_OK;
}

static cbg_status play(cbg_job *job, const play_request *move, size_t *count)
{
    if (move->position[move->moved].rules->family->turns_coins) {
        cbg_impartial_component *result;
        size_t size;
        CBG_TRY(turn_coins(job, move, &result, &size));
        return cbg_give_list(job->context, result, size, sizeof *result, move->after,
                             move->capacity, count);
    }
    const size_t needed = move->size + move->parts.count - 1;
    if (move->after != NULL && move->capacity >= needed)
        CBG_TRY(replace_component(job, move));
    return cbg_give_count(job->context, needed, move->after, move->capacity, count);
}

static cbg_status play_move(cbg_job *job, play_request request, const cbg_impartial_move *move,
                            size_t *count)
{
    CBG_TRY(cbg_impartial_check_move(job, request.position, request.size, move));
    const cbg_impartial_component *component = &request.position[move->component];
    uint64_t room[2 * MAX_HEAPS];
    request.moved = move->component;
    request.parts = cbg_impartial_parts_of(move, component->rules->heap_count, room);
    cbg_walk walk;
    cbg_walk_init(&walk, job);
    CBG_TRY(cbg_impartial_require_parts(&walk, component, request.parts));
    return play(job, &request, count);
}

cbg_status cbg_impartial_play(cbg_context *context, const cbg_impartial_component *position,
                              size_t size, const cbg_impartial_move *move,
                              cbg_impartial_component *after, size_t capacity, size_t *count)
{
    CBG_REQUIRE(context, count);
    const play_request request = {position, size, .after = after, .capacity = capacity};
    cbg_job job;
    cbg_job_begin(&job, context);
    return cbg_job_end(&job, play_move(&job, request, move, count));
}

static cbg_status play_ply(cbg_job *job, play_request request, const cbg_impartial_ply *ply,
                           size_t *count)
{
    cbg_walk walk;
    CBG_TRY(cbg_impartial_walk_to_ply(job, request.position, request.size, ply, &walk));
    request.moved = ply->component;
    request.parts = walk.move;
    return play(job, &request, count);
}

cbg_status cbg_impartial_ply_play(cbg_context *context, const cbg_impartial_component *position,
                                  size_t size, const cbg_impartial_ply *ply,
                                  cbg_impartial_component *after, size_t capacity, size_t *count)
{
    CBG_REQUIRE(context, count);
    const play_request request = {position, size, .after = after, .capacity = capacity};
    cbg_job job;
    cbg_job_begin(&job, context);
    return cbg_job_end(&job, play_ply(&job, request, ply, count));
}
