/* Which calls a test has seen in progress, so that a fault can be tried once under each. */
#ifndef TESTS_CALL_SITES_H
#define TESTS_CALL_SITES_H

#include <stdbool.h>
#include <stdint.h>

enum { CALL_SITE_SLOTS = 1 << 14 };

/* A hash set of return addresses. All zero is empty. */
typedef struct {
    uintptr_t slots[CALL_SITE_SLOTS];
} call_sites;

/* Adds those that are on this thread's stack, and tells whether any was new. */
bool note_call_sites(call_sites *seen);

#endif
