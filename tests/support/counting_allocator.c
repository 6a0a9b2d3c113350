#include "support/counting_allocator.h"

#include "core/numbers.h"

#include <stdlib.h>
#include <string.h>

/* Enough to expose a missing initialisation, without touching every page of a huge table. */
enum { DIRTY_BYTES = 1 << 20 };

void *counting_allocate(void *user, void *block, size_t old_size, size_t new_size)
{
    counting_allocator *allocator = user;
    if (new_size == 0) {
        allocator->held -= old_size;
        free(block);
        return NULL;
    }
    if (++allocator->requests == allocator->failing_request)
        return NULL;

    char *resized = realloc(block, new_size);
    if (resized == NULL)
        return NULL;
    if (new_size > old_size)
        memset(resized + old_size, 0xa5, (size_t)cbg_min(new_size - old_size, DIRTY_BYTES));

    const size_t growth = new_size - old_size; /* it wraps round when the block shrinks */
    const size_t held = atomic_fetch_add(&allocator->held, growth) + growth;
    size_t peak = allocator->peak;
    while (held > peak && !atomic_compare_exchange_weak(&allocator->peak, &peak, held))
        continue;
    return resized;
}
