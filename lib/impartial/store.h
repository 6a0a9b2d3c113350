/* A set of keys of any length, which numbers them from 0 in order of arrival. Searches keep what
 * they know of a position in plain arrays under that number. */
#ifndef CBG_IMPARTIAL_STORE_H
#define CBG_IMPARTIAL_STORE_H

#include "core/job.h"

/* All zero is empty. */
typedef struct cbg_store {
    uint32_t count;
    uint32_t *words; /* the keys, end to end */
    size_t *ends;    /* where each key ends */
    size_t word_capacity, end_capacity;

    /* Linear probing. A slot is 0, or 32 bits of hash above the key's number plus 1. */
    uint64_t *slots;
    size_t slot_count;
} cbg_store;

/* The number of a key, which is the old `count` if it is new. `key` lies outside the store. */
cbg_status cbg_impartial_store_add(cbg_job *job, cbg_store *store, const uint32_t *key,
                                   size_t length, uint32_t *number);

/* Valid until the next addition. */
static inline const uint32_t *cbg_store_key(const cbg_store *store, uint32_t number, size_t *length)
{
    const size_t start = number > 0 ? store->ends[number - 1] : 0;
    *length = store->ends[number] - start;
    return store->words + start;
}

#endif
