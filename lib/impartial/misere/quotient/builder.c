/* Most heaps fit the quotient as it is: the verifier finds a sum of earlier heaps that they behave
 * like. Only the others get a level in the diagram, from which a new quotient is then read.
 *
 * In the diagram, a heap without a level is replaced by that sum, its *stand-in*. This is a guess,
 * since a larger quotient may tell the two apart. The verifier is given the true moves, so it finds
 * any such heap. That heap gets another stand-in or a level, and the quotient is built again. */
#include "impartial/misere/quotient/builder.h"

#include "core/memory.h"
#include "core/numbers.h"
#include "impartial/misere/quotient/extract.h"

#include <string.h>

enum {
    MAX_LEVELS = 512,
    MAX_GUESSES = 3, /* stand-ins that a heap may try while one other heap is added */
    LINK_WORK = 2
};

typedef struct cbg_added_heap {
    uint32_t node;
    uint32_t level;  /* in the diagram, once `leveled` has passed the heap */
    size_t stand_in; /* in `stand_ins`, which lists heaps with levels */
    uint32_t stand_in_length;
    uint8_t guesses;
    bool has_level;
} added_heap;

static cbg_job *job_of(const cbg_quotient_builder *builder)
{
    return builder->budget->job;
}

static cbg_status verify_table(cbg_quotient_builder *builder, const cbg_monoid *monoid, bool *valid)
{
    CBG_TRY(cbg_impartial_verify_table(&builder->verifier, monoid, valid));
    builder->options = cbg_resize(job_of(builder), builder->options, builder->verifier.words,
                                  sizeof *builder->options);
    return builder->options != NULL ? CBG_OK : cbg_job_failure(job_of(builder));
}

cbg_status cbg_impartial_builder_init(cbg_quotient_builder *builder, cbg_budget *budget,
                                      cbg_components *components, uint32_t most_scarce)
{
    *builder = (cbg_quotient_builder){.budget = budget,
                                      .components = components,
                                      .verifier = {.budget = budget, .most_scarce = most_scarce},
                                      .sums.diagram.budget = budget,
                                      .monoid = cbg_impartial_monoid_new(budget->job, 1)};
    if (builder->monoid == NULL)
        return cbg_job_failure(budget->job);
    builder->monoid->table[0] = CBG_IDENTITY;
    builder->monoid->table[1] = false;
    bool valid;
    return verify_table(builder, builder->monoid, &valid);
}

/* Extends the arrays by node to every node. The verified one changes last. */
static cbg_status cover_nodes(cbg_quotient_builder *builder)
{
    cbg_job *job = job_of(builder);
    const size_t old = builder->node_count;
    if (old >= builder->components->keys.count)
        return CBG_OK;
    const size_t count = builder->components->node_capacity;
    builder->heap_of_node = cbg_resize(job, builder->heap_of_node, count, sizeof(uint32_t));
    builder->candidate_classes =
        cbg_resize(job, builder->candidate_classes, count, sizeof(uint16_t));
    if (builder->heap_of_node == NULL || builder->candidate_classes == NULL)
        return cbg_job_failure(job);
    uint16_t *classes = cbg_resize(job, builder->classes, count, sizeof *classes);
    if (classes == NULL)
        return cbg_job_failure(job);
    builder->classes = classes;
    for (size_t node = old; node < count; node++)
        classes[node] = builder->candidate_classes[node] = CBG_NO_CLASS;
    builder->node_count = count;
    return CBG_OK;
}

static cbg_status moves_of(cbg_quotient_builder *builder, uint32_t node, cbg_links *moves)
{
    CBG_TRY(cbg_impartial_components_moves(builder->components, builder->budget, node, moves));
    CBG_TRY(cover_nodes(builder));
    return cbg_budget_spend(builder->budget, LINK_WORK * (uint64_t)moves->count + 1);
}

/* Sets `options` to the classes of a heap's options, or finds a part that has no class. */
static cbg_status find_options(cbg_quotient_builder *builder, const uint16_t *classes,
                               cbg_links moves, uint32_t *missing)
{
    const cbg_monoid *monoid = builder->verifier.monoid;
    uint64_t *options = builder->options;
    memset(options, 0, builder->verifier.words * sizeof *options);
    uint32_t product = CBG_IDENTITY;
    for (size_t i = 0; i < moves.count; i++) {
        *missing = cbg_link_node(moves.links[i]);
        if (*missing != CBG_NO_NODE) {
            if (classes[*missing] == CBG_NO_CLASS)
                return CBG_OK;
            product = cbg_monoid_product(monoid, product, classes[*missing]);
        }
        if (moves.links[i] & CBG_LAST_PART) {
            cbg_set_bit(options, product);
            product = CBG_IDENTITY;
        }
    }
    *missing = CBG_NO_NODE;
    return CBG_OK;
}

static cbg_status moves_changed(const cbg_quotient_builder *builder)
{
    return cbg_job_fail(job_of(builder), CBG_CALLBACK_FAILED,
                        "the rule function changed its list of moves");
}

/* The heaps with levels that take the place of one heap in the diagram: itself, or its stand-in. */
static const uint32_t *in_diagram(const cbg_quotient_builder *builder, const uint32_t *index,
                                  uint32_t *count)
{
    const added_heap *heap = &builder->heaps[*index];
    *count = heap->has_level ? 1 : heap->stand_in_length;
    return heap->has_level || *count == 0 ? index : builder->stand_ins + heap->stand_in;
}

static cbg_status set_stand_in(cbg_quotient_builder *builder, added_heap *heap, uint32_t sum)
{
    const cbg_kept_sum *kept = builder->verifier.kept;
    const size_t first = builder->stand_in_count;
    for (; sum != CBG_EMPTY_SUM; sum = kept[sum].rest) {
        uint32_t count;
        in_diagram(builder, &kept[sum].heap, &count);
        builder->stand_ins =
            cbg_grow(job_of(builder), builder->stand_ins, &builder->stand_in_capacity,
                     (uint64_t)builder->stand_in_count + count, sizeof *builder->stand_ins);
        if (builder->stand_ins == NULL)
            return cbg_job_failure(job_of(builder));
        const uint32_t *parts = in_diagram(builder, &kept[sum].heap, &count);
        for (uint32_t i = 0; i < count; i++)
            builder->stand_ins[builder->stand_in_count++] = parts[i];
    }
    heap->stand_in = first;
    heap->stand_in_length = (uint32_t)(builder->stand_in_count - first);
    return CBG_OK;
}

static cbg_new_heap as_new_heap(const cbg_quotient_builder *builder, size_t index)
{
    return (cbg_new_heap){(uint32_t)index, builder->options,
                          cbg_is_scarce(builder->components, builder->heaps[index].node)};
}

/* Writes a heap's moves as levels, for the diagram, unless `levels` is NULL. Gives their length. */
static size_t write_levels(const cbg_quotient_builder *builder, cbg_links moves, uint32_t *levels)
{
    size_t length = 0;
    for (size_t i = 0; i < moves.count; i++) {
        const uint32_t node = cbg_link_node(moves.links[i]);
        if (node != CBG_NO_NODE) {
            uint32_t size;
            const uint32_t *sum = in_diagram(builder, &builder->heap_of_node[node], &size);
            for (uint32_t j = 0; levels != NULL && j < size; j++)
                levels[length + j] = builder->heaps[sum[j]].level;
            length += size;
        }
        length += moves.links[i] >= CBG_LAST_PART;
    }
    return length;
}

static cbg_status add_level(cbg_quotient_builder *builder, size_t index)
{
    if (builder->sums.diagram.top == MAX_LEVELS)
        return cbg_job_fail(job_of(builder), CBG_TOO_LARGE,
                            "more than %d heaps are unlike any sum of smaller ones", MAX_LEVELS);
    cbg_links moves;
    CBG_TRY(moves_of(builder, builder->heaps[index].node, &moves));
    for (size_t i = 0; i < moves.count; i++) {
        const uint32_t node = cbg_link_node(moves.links[i]);
        if (node != CBG_NO_NODE &&
            (builder->classes[node] == CBG_NO_CLASS || builder->heap_of_node[node] >= index))
            return moves_changed(builder);
    }
    const size_t length = write_levels(builder, moves, NULL);
    uint32_t *levels = cbg_allocate_zeroed(job_of(builder), length, sizeof *levels);
    if (levels == NULL)
        return cbg_job_failure(job_of(builder));
    write_levels(builder, moves, levels);
    CBG_TRY(cbg_impartial_losing_add_kind(&builder->sums, levels, length,
                                          as_new_heap(builder, index).scarce));
    builder->heaps[index].level = builder->sums.diagram.top;
    return CBG_OK;
}

/* Makes the candidate: the quotient of the game in which the stand-ins are exact. */
static cbg_status propose(cbg_quotient_builder *builder, uint16_t *level_classes)
{
    uint32_t good_levels = 0;
    for (size_t i = 0; i < builder->leveled; i++)
        good_levels += builder->heaps[i].has_level;
    while (builder->sums.diagram.top > good_levels)
        cbg_impartial_losing_drop_kind(&builder->sums);
    for (; builder->leveled <= builder->heap_count; builder->leveled++)
        if (builder->heaps[builder->leveled].has_level)
            CBG_TRY(add_level(builder, builder->leveled));

    cbg_free(job_of(builder), builder->candidate);
    builder->candidate = NULL;
    uint32_t losing;
    CBG_TRY(cbg_impartial_losing_solve(&builder->sums, builder->verifier.most_scarce, &losing));
    return cbg_impartial_extract_monoid(&builder->sums.diagram, losing, level_classes,
                                        &builder->candidate);
}

static void give_level(cbg_quotient_builder *builder, size_t index)
{
    if (!builder->heaps[index].has_level)
        builder->leveled = (size_t)cbg_min(builder->leveled, index);
    builder->heaps[index].has_level = true;
}

/* Verifies a heap that has a stand-in. If the candidate tells the two apart, it replaces the
 * stand-in, or else marks the heap for a level, which the candidate lacks. */
static cbg_status verify_stand_in(cbg_quotient_builder *builder, size_t index, bool *valid)
{
    added_heap *heap = &builder->heaps[index];
    uint32_t guess = CBG_IDENTITY, sum;
    for (uint32_t i = 0; i < heap->stand_in_length; i++) {
        const uint32_t part = builder->heaps[builder->stand_ins[heap->stand_in + i]].node;
        guess = cbg_monoid_product(builder->candidate, guess, builder->candidate_classes[part]);
    }
    CBG_TRY(cbg_impartial_verify_like_sum(&builder->verifier, as_new_heap(builder, index), &sum,
                                          valid));
    builder->candidate_classes[heap->node] = builder->verifier.kept[sum].class_id;
    if (*valid && builder->candidate_classes[heap->node] == guess)
        return CBG_OK;
    builder->leveled = (size_t)cbg_min(builder->leveled, index);
    *valid = *valid && ++heap->guesses < MAX_GUESSES;
    heap->has_level = !*valid;
    return *valid ? set_stand_in(builder, heap, sum) : CBG_OK;
}

/* The candidate is exact for sums of heaps with levels. So if it fails on the last kept sum, a heap
 * in that sum needs a level. */
static void give_levels_to_last_sum(cbg_quotient_builder *builder)
{
    const cbg_kept_sum *kept = builder->verifier.kept;
    for (size_t sum = builder->verifier.kept_count - 1; sum != CBG_EMPTY_SUM; sum = kept[sum].rest)
        give_level(builder, kept[sum].heap);
}

static cbg_status verify_candidate(cbg_quotient_builder *builder, const uint16_t *level_classes,
                                   bool *valid)
{
    CBG_TRY(verify_table(builder, builder->candidate, valid));
    for (size_t i = 0; i <= builder->heap_count; i++)
        builder->candidate_classes[builder->heaps[i].node] = CBG_NO_CLASS;
    for (size_t i = 0; *valid && i <= builder->heap_count; i++) {
        const added_heap *heap = &builder->heaps[i];
        cbg_links moves;
        uint32_t missing;
        CBG_TRY(moves_of(builder, heap->node, &moves));
        CBG_TRY(find_options(builder, builder->candidate_classes, moves, &missing));
        if (missing != CBG_NO_NODE)
            return moves_changed(builder);
        if (!heap->has_level) {
            CBG_TRY(verify_stand_in(builder, i, valid));
            continue;
        }
        builder->candidate_classes[heap->node] = level_classes[heap->level];
        CBG_TRY(cbg_impartial_verify_heap(&builder->verifier, as_new_heap(builder, i),
                                          level_classes[heap->level], valid));
        if (!*valid && builder->leveled > builder->heap_count)
            give_levels_to_last_sum(builder);
    }
    /* Every class must be that of some sum. The sums with too many scarce heaps have one too. */
    for (uint32_t x = 0; builder->verifier.most_scarce == 0 && x < builder->candidate->order; x++)
        *valid = *valid && cbg_impartial_verify_reaches(&builder->verifier, x, 0);
    return CBG_OK;
}

/* Wrong stand-ins can make a game whose quotient is infinite. False if there are none to give up,
 * or too many. */
static bool give_up_stand_ins(cbg_quotient_builder *builder)
{
    bool any = false;
    for (size_t i = 0; builder->heap_count < MAX_LEVELS && i < builder->heap_count; i++) {
        if (builder->heaps[i].has_level || builder->heaps[i].stand_in_length == 0)
            continue;
        give_level(builder, i);
        any = true;
    }
    return any;
}

static cbg_status rebuild(cbg_quotient_builder *builder)
{
    for (bool valid = false; !valid;) {
        uint16_t level_classes[MAX_LEVELS + 1];
        const cbg_status status = propose(builder, level_classes);
        if (status == CBG_TOO_LARGE && give_up_stand_ins(builder)) {
            cbg_job_resume(job_of(builder));
            continue;
        }
        CBG_TRY(status);
        CBG_TRY(verify_candidate(builder, level_classes, &valid));
        if (!valid && builder->leveled > builder->heap_count)
            return cbg_job_fail(job_of(builder), CBG_TOO_LARGE,
                                "the monoid that was found did not pass verification");
    }
    cbg_free(job_of(builder), builder->monoid);
    builder->monoid = builder->candidate;
    builder->candidate = NULL;
    uint16_t *old_classes = builder->classes;
    builder->classes = builder->candidate_classes;
    builder->candidate_classes = old_classes;
    builder->rebuilding = false;
    builder->heap_count++;
    return CBG_OK;
}

cbg_status cbg_impartial_builder_add(cbg_quotient_builder *builder, uint32_t node,
                                     uint32_t *missing)
{
    *missing = CBG_NO_NODE;
    if (builder->rebuilding)
        return rebuild(builder);
    cbg_links moves;
    CBG_TRY(moves_of(builder, node, &moves));
    CBG_TRY(find_options(builder, builder->classes, moves, missing));
    if (*missing != CBG_NO_NODE)
        return CBG_OK;
    added_heap *heaps = cbg_grow(job_of(builder), builder->heaps, &builder->heap_capacity,
                                 builder->heap_count + 1, sizeof *heaps);
    if (heaps == NULL)
        return cbg_job_failure(job_of(builder));
    builder->heaps = heaps;
    heaps[builder->heap_count] = (added_heap){.node = node, .has_level = true};
    builder->heap_of_node[node] = (uint32_t)builder->heap_count;

    /* If the budget runs out in the verifier, that has to start anew, as it does in a rebuild. */
    builder->rebuilding = true;
    uint32_t sum;
    bool fits;
    CBG_TRY(cbg_impartial_verify_like_sum(&builder->verifier,
                                          as_new_heap(builder, builder->heap_count), &sum, &fits));
    if (fits) {
        builder->rebuilding = heaps[builder->heap_count].has_level = false;
        CBG_TRY(set_stand_in(builder, &heaps[builder->heap_count], sum));
        builder->classes[node] = builder->verifier.kept[sum].class_id;
        builder->heap_count++;
        return CBG_OK;
    }
    for (size_t i = 0; i < builder->heap_count; i++)
        heaps[i].guesses = 0;
    return rebuild(builder);
}

void cbg_impartial_builder_end(cbg_quotient_builder *builder)
{
    while (builder->sums.diagram.top > 0)
        cbg_impartial_losing_drop_kind(&builder->sums);
    cbg_impartial_verifier_free(&builder->verifier);
    cbg_free(job_of(builder), builder->candidate);
    builder->candidate = NULL;
}
