/* The hash table behind a store. Its slots carry the hash, so a probe seldom reads a key that it
 * does not want, and growing reads none. */
#include "impartial/store.h"

#include "combgames/impartial.h"
#include "core/memory.h"
#include "core/random.h"

#include <string.h>

enum { FIRST_SLOTS = 64 };

/* Rough nanoseconds, with a cache miss in a look-up. */
enum { LOOKUP_WORK = 100, WORD_WORK = 2, REHASH_WORK = 10 };

static uint32_t hash_of(const uint32_t *key, size_t length)
{
    uint64_t hash = length;
    for (size_t i = 0; i < length; i++)
        hash = (hash + key[i]) * UINT64_C(0x9e3779b97f4a7c15) + (hash >> 32);
    return (uint32_t)cbg_mix(hash);
}

static cbg_status double_slots(cbg_job *job, cbg_store *store)
{
    const uint64_t count = cbg_max(2 * (uint64_t)store->slot_count, FIRST_SLOTS);
    uint64_t *slots = cbg_allocate_zeroed(job, count, sizeof *slots);
    if (slots == NULL)
        return cbg_job_failure(job);
    for (size_t old = 0; old < store->slot_count; old++) {
        if (store->slots[old] == 0)
            continue;
        uint64_t at = store->slots[old] >> 32;
        while (slots[at & (count - 1)] != 0)
            at++;
        slots[at & (count - 1)] = store->slots[old];
        CBG_TRY(cbg_job_spend(job, REHASH_WORK));
    }
    cbg_free(job, store->slots);
    store->slots = slots;
    store->slot_count = (size_t)count;
    return CBG_OK;
}

static cbg_status append_key(cbg_job *job, cbg_store *store, const uint32_t *key, size_t length)
{
    if (store->count == CBG_IMPARTIAL_MAX_NODES)
        return cbg_job_fail(job, CBG_TOO_LARGE, "the search is past the limit of %d positions",
                            CBG_IMPARTIAL_MAX_NODES);
    const size_t start = store->count > 0 ? store->ends[store->count - 1] : 0;
    store->words =
        cbg_grow(job, store->words, &store->word_capacity, start + length, sizeof *store->words);
    if (store->words == NULL)
        return cbg_job_failure(job);
    store->ends =
        cbg_grow(job, store->ends, &store->end_capacity, store->count + 1, sizeof *store->ends);
    if (store->ends == NULL)
        return cbg_job_failure(job);
    memcpy(store->words + start, key, length * sizeof *key);
    store->ends[store->count++] = start + length;
    return CBG_OK;
}

static bool holds(const cbg_store *store, uint32_t number, const uint32_t *key, size_t length)
{
    size_t stored_length;
    const uint32_t *stored = cbg_store_key(store, number, &stored_length);
    return stored_length == length && memcmp(stored, key, length * sizeof *key) == 0;
}

cbg_status cbg_impartial_store_add(cbg_job *job, cbg_store *store, const uint32_t *key,
                                   size_t length, uint32_t *number)
{
    CBG_TRY(cbg_job_spend(job, LOOKUP_WORK + WORD_WORK * length));
    if (store->count >= store->slot_count / 4 * 3)
        CBG_TRY(double_slots(job, store));

    const uint64_t hash = hash_of(key, length);
    for (uint64_t at = hash;; at++) {
        uint64_t *slot = &store->slots[at & (store->slot_count - 1)];
        if (*slot == 0) {
            *number = store->count;
            CBG_TRY(append_key(job, store, key, length));
            *slot = hash << 32 | store->count;
            return CBG_OK;
        }
        *number = (uint32_t)*slot - 1;
        if (*slot >> 32 == hash && holds(store, *number, key, length))
            return CBG_OK;
    }
}
