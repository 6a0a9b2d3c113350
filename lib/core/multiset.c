/* The terms of a rank are Pascal's triangle read along its diagonals: each is the one before it
 * plus the one in the slot below. */
#include "core/multiset.h"

#include "core/memory.h"
#include "core/numbers.h"

#include <inttypes.h>

uint64_t cbg_multiset_count(uint32_t kinds, uint32_t size)
{
    if (kinds == 0)
        return size == 0;

    /* C(larger + smaller, smaller). The count at least doubles at each step, so the loop is short.
     * Dividing first keeps every intermediate no larger than the result. */
    const uint64_t smaller = cbg_min(kinds - 1, size);
    const uint64_t larger = cbg_max(kinds - 1, size);
    uint64_t count = 1;
    for (uint64_t i = 1; i <= smaller && count != UINT64_MAX; i++) {
        const uint64_t factor = larger + i;
        count =
            cbg_saturating_add(cbg_saturating_multiply(count / i, factor), count % i * factor / i);
    }
    return count;
}

cbg_status cbg_multisets_init(cbg_job *job, uint32_t kinds, uint32_t size, cbg_multisets *table)
{
    if (cbg_multiset_count(kinds, size) == UINT64_MAX)
        return cbg_job_fail(job, CBG_TOO_LARGE,
                            "%" PRIu32 " items in %" PRIu32 " places make more than 2^64 positions",
                            size, kinds);

    const uint64_t width = (uint64_t)kinds + 1;
    uint64_t *terms = cbg_allocate(job, width * size, sizeof *terms);
    if (terms == NULL)
        return cbg_job_failure(job);
    for (uint32_t slot = 0; slot < size; slot++) {
        uint64_t *row = terms + slot * width;
        row[0] = 0;
        for (uint64_t item = 1; item < width; item++)
            row[item] = row[item - 1] + (slot == 0 ? 1 : (row - width)[item]);
        CBG_TRY(cbg_job_spend(job, width));
    }
    *table = (cbg_multisets){.kinds = kinds, .terms = terms};
    return CBG_OK;
}

void cbg_multiset_unrank(const cbg_multisets *table, uint64_t rank, uint32_t size, uint32_t *items)
{
    for (uint32_t slot = size; slot-- > 0;) {
        /* The largest item whose term fits: term(low) <= rank < term(high). */
        uint32_t low = 0, high = table->kinds;
        while (high - low > 1) {
            const uint32_t middle = low + (high - low) / 2;
            if (cbg_multiset_term(table, slot, middle) <= rank)
                low = middle;
            else
                high = middle;
        }
        items[slot] = low;
        rank -= cbg_multiset_term(table, slot, low);
    }
}
