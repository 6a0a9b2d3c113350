/* A hash table that finds the number of a key, for a caller who keeps the keys in an array.
 *
 * Probing is linear: look at the places `hash`, `hash` + 1 and so on, until the key or a free slot
 * comes. A slot carries its hash, so a probe seldom reads a key that it does not want, and growing
 * reads none. */
#ifndef CBG_CORE_HASH_INDEX_H
#define CBG_CORE_HASH_INDEX_H

#include "core/job.h"

typedef struct cbg_hash_slot {
    uint32_t hash;
    uint32_t entry; /* 1 + the number of the key; 0 for a free slot */
} cbg_hash_slot;

/* All zero is empty. */
typedef struct cbg_hash_index {
    cbg_hash_slot *slots; /* a block of the job */
    size_t slot_count;    /* a power of two */
} cbg_hash_index;

/* Doubles the slots, or makes the first ones. The caller decides how full they may get. */
cbg_status cbg_hash_index_grow(cbg_job *job, cbg_hash_index *index);

static inline cbg_hash_slot *cbg_hash_slot_at(const cbg_hash_index *index, size_t place)
{
    return &index->slots[place & (index->slot_count - 1)];
}

#endif
