/* Dense numbering of multisets: cop placements, and awalé boards through their running totals.
 *
 * A multiset is its items in ascending order, each below `kinds`. Its rank is the number of
 * multisets of its size that come before it when compared from the last item down:
 *
 *     rank = sum over slots s of C(items[s] + s, s + 1)
 *
 * The rank does not depend on `kinds`, and the table for one size serves every smaller size. */
#ifndef CBG_CORE_MULTISET_H
#define CBG_CORE_MULTISET_H

#include "core/job.h"

typedef struct cbg_multisets {
    uint32_t kinds;
    uint64_t *terms; /* a block of the job: for each slot, kinds + 1 terms */
} cbg_multisets;

/* How many multisets of this size there are, or UINT64_MAX if that does not fit. */
uint64_t cbg_multiset_count(uint32_t kinds, uint32_t size);

/* Builds the table for sizes up to `size`. CBG_TOO_LARGE if ranks would pass 64 bits. */
cbg_status cbg_multisets_init(cbg_job *job, uint32_t kinds, uint32_t size, cbg_multisets *table);

/* What `item` adds to the rank when it stands in `slot`. `item` may equal `kinds`, which gives
 * the number of multisets of size slot + 1. */
static inline uint64_t cbg_multiset_term(const cbg_multisets *table, uint32_t slot, uint32_t item)
{
    return table->terms[slot * ((size_t)table->kinds + 1) + item];
}

static inline uint64_t cbg_multiset_rank(const cbg_multisets *table, const uint32_t *items,
                                         uint32_t size)
{
    uint64_t rank = 0;
    for (uint32_t slot = 0; slot < size; slot++)
        rank += cbg_multiset_term(table, slot, items[slot]);
    return rank;
}

void cbg_multiset_unrank(const cbg_multisets *table, uint64_t rank, uint32_t size, uint32_t *items);

/* Steps to the next rank, starting from all zeros. False, and no change, after the last. */
static inline bool cbg_multiset_next(uint32_t kinds, uint32_t size, uint32_t *items)
{
    for (uint32_t slot = 0; slot < size; slot++) {
        const uint32_t most = slot + 1 < size ? items[slot + 1] : kinds - 1;
        if (items[slot] < most) {
            items[slot]++;
            while (slot > 0)
                items[--slot] = 0;
            return true;
        }
    }
    return false;
}

#endif
