/* What the fuzzers of impartial games share. */
#ifndef TESTS_IMPARTIAL_FUZZ_H
#define TESTS_IMPARTIAL_FUZZ_H

#include "combgames/impartial.h"

#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_INPUT = 1024, LONGEST_TEXT = 4 * LONGEST_INPUT };

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static inline void require(bool property)
{
    if (!property)
        abort();
}

static inline cbg_context *small_context(void)
{
    cbg_context *context;
    require(cbg_context_new(&context) == CBG_OK);
    require(cbg_context_set_memory_limit(context, 1 << 20) == CBG_OK);
    return context;
}

/* Every failure has a message. */
static inline bool succeeded(const cbg_context *context, cbg_status status)
{
    require(status == CBG_OK || cbg_context_error(context)[0] != '\0');
    return status == CBG_OK;
}

#endif
