/* Growing a hash index: every slot moves to the first free place from its hash on. */
#include "core/hash_index.h"

#include "core/memory.h"
#include "core/numbers.h"

enum { FIRST_SLOTS = 64 };

/* Rough nanoseconds to move a slot. */
enum { SLOT_WORK = 20 };

cbg_status cbg_hash_index_grow(cbg_job *job, cbg_hash_index *index)
{
    const uint64_t count = cbg_max(2 * (uint64_t)index->slot_count, FIRST_SLOTS);
    const cbg_hash_index grown = {cbg_allocate(job, count, sizeof *grown.slots), (size_t)count};
    if (grown.slots == NULL)
        return cbg_job_failure(job);
    /* A fresh page that is read before it is written faults twice, and may not stay a huge one. */
    CBG_TRY(cbg_fill(job, grown.slots, 0, grown.slot_count * sizeof *grown.slots));
    for (size_t old = 0; old < index->slot_count; old++) {
        CBG_TRY(cbg_job_spend(job, SLOT_WORK));
        const cbg_hash_slot slot = index->slots[old];
        if (slot.entry == 0)
            continue;
        size_t place = slot.hash;
        while (cbg_hash_slot_at(&grown, place)->entry != 0)
            place++;
        *cbg_hash_slot_at(&grown, place) = slot;
    }
    cbg_free(job, index->slots);
    *index = grown;
    return CBG_OK;
}
