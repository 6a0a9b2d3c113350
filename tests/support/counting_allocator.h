/* An allocator that counts, hands out dirty memory, and fails on request. */
#ifndef TESTS_COUNTING_ALLOCATOR_H
#define TESTS_COUNTING_ALLOCATOR_H

#include <stdatomic.h>
#include <stddef.h>

typedef struct {
    atomic_size_t held;     /* bytes now */
    atomic_size_t peak;     /* the most that `held` has been */
    atomic_size_t requests; /* allocations and resizes so far */
    size_t failing_request; /* the request to refuse, counting from 1; 0 for none */
} counting_allocator;

/* A cbg_allocator whose user is a counting_allocator. */
void *counting_allocate(void *user, void *block, size_t old_size, size_t new_size);

#endif
