/* G(n) is the least value missing from G(n − s), over the amounts s that fit the heap. With few
 * amounts the values seen are the bits of one word; otherwise they are marks in an array. */
#include "impartial/subtraction.h"

#include "core/memory.h"
#include "core/numbers.h"
#include "impartial/sequence_store.h"

#include <string.h>

enum { WORD_BITS = 64, HEAPS_PER_SPEND = 1024, LOADS_AHEAD = 8 };

/* The amounts below some count of heaps. */
typedef struct {
    const uint64_t *amounts;
    size_t count;
} amount_list;

static cbg_status list_amounts(cbg_job *job, const cbg_heap_rule *rule, uint64_t heaps,
                               amount_list *list)
{
    *list = (amount_list){.amounts = rule->amounts};
    if (rule->kind == CBG_HEAP_SUBTRACTION) {
        while (list->count < rule->count && rule->amounts[list->count] < heaps)
            list->count++;
        return cbg_job_spend(job, list->count);
    }
    for (uint64_t root = 1; root * root < heaps; root++)
        list->count++;
    uint64_t *squares = cbg_allocate(job, list->count, sizeof *squares);
    if (squares == NULL)
        return cbg_job_failure(job);
    for (uint64_t root = 1; root <= list->count; root++)
        squares[root - 1] = root * root;
    list->amounts = squares;
    return CBG_OK;
}

/* A value is at most the number of moves, so here it fits a byte and a bit of the word. */
static cbg_status extend_with_word(cbg_job *job, amount_list list, cbg_heap_values *values,
                                   size_t count)
{
    uint8_t *value_of = values->block;
    size_t moves = 0;
    for (size_t heap = (size_t)values->count; heap < count; values->count = heap) {
        CBG_TRY(cbg_job_spend(job, HEAPS_PER_SPEND * (moves + 2)));
        for (const size_t end = (size_t)cbg_min(count, heap + HEAPS_PER_SPEND); heap < end;
             heap++) {
            while (moves < list.count && list.amounts[moves] <= heap)
                moves++;
            uint64_t seen = 0;
            for (size_t i = 0; i < moves; i++)
                seen |= cbg_bit(value_of[heap - list.amounts[i]]);
            value_of[heap] = (uint8_t)cbg_lowest_bit(~seen);
        }
    }
    return CBG_OK;
}

/* Loads go ahead of stores in groups, because on many machines a load waits until the address of
 * every earlier store is known. */
CBG_INLINE void mark_options(const void *block, uint32_t width, size_t heap,
                             const uint64_t *amounts, size_t moves, uint8_t *seen)
{
    size_t move = 0;
    for (; move + LOADS_AHEAD <= moves; move += LOADS_AHEAD) {
        uint32_t options[LOADS_AHEAD];
#pragma GCC unroll 8
        for (size_t i = 0; i < LOADS_AHEAD; i++)
            options[i] = cbg_store_get(block, heap - (size_t)amounts[move + i], width);
#pragma GCC unroll 8
        for (size_t i = 0; i < LOADS_AHEAD; i++)
            seen[options[i]] = 1;
    }
    for (; move < moves; move++)
        seen[cbg_store_get(block, heap - (size_t)amounts[move], width)] = 1;
}

static cbg_status extend_with_marks(cbg_job *job, amount_list list, cbg_heap_values *values,
                                    size_t count)
{
    uint8_t *seen = cbg_allocate(job, list.count + 1, sizeof *seen);
    if (seen == NULL)
        return cbg_job_failure(job);
    size_t moves = 0;
    for (size_t heap = (size_t)values->count; heap < count; heap++) {
        while (moves < list.count && list.amounts[moves] <= heap)
            moves++;
        memset(seen, 0, moves + 1);
        if (values->width == 1)
            mark_options(values->block, 1, heap, list.amounts, moves, seen);
        else
            mark_options(values->block, values->width, heap, list.amounts, moves, seen);
        const uint8_t *missing = memchr(seen, 0, moves + 1);
        CBG_TRY(cbg_impartial_store_append(job, values, (uint32_t)(missing - seen)));
        CBG_TRY(cbg_job_spend(job, moves + 1));
    }
    return CBG_OK;
}

cbg_status cbg_impartial_subtraction_extend(cbg_job *job, const cbg_heap_rule *rule,
                                            cbg_heap_values *values, uint64_t count)
{
    const uint64_t mark = cbg_mark(job);
    amount_list list;
    CBG_TRY(list_amounts(job, rule, count, &list));
    if (list.count < WORD_BITS)
        CBG_TRY(extend_with_word(job, list, values, (size_t)count));
    else
        CBG_TRY(extend_with_marks(job, list, values, (size_t)count));
    cbg_free_since(job, mark);
    return CBG_OK;
}
