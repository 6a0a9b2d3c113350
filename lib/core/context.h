/* The context as the library sees it, and how a function explains a failure. */
#ifndef CBG_CORE_CONTEXT_H
#define CBG_CORE_CONTEXT_H

#include "combgames/core.h"
#include "core/platform/compiler.h"

#include <stdarg.h>
#include <stdatomic.h>
#include <stdbool.h>

enum { CBG_MESSAGE_SIZE = 512 };

/* All that a caller can choose. Each job takes a copy, so a NULL context needs no special case. */
typedef struct cbg_settings {
    cbg_allocator allocator; /* NULL for the C library's */
    void *allocator_user;
    cbg_progress progress;
    void *progress_user;
    uint64_t memory_limit;  /* 0 for none */
    double time_limit;      /* 0 for none */
    uint64_t poll_interval; /* work between polls; tests shorten it to reach every poll */
    uint32_t threads;
    int32_t vector_limit;
    bool grows_exactly; /* tests set it, so that every growing array allocates as often as it can */
} cbg_settings;

struct cbg_context {
    cbg_settings settings;
    atomic_int cancelled;     /* lock-free, so that a signal handler may set it */
    uint64_t memory_needed;   /* by the last call that was refused memory */
    double progress_interval; /* the least seconds between two calls of the callback */
    double next_progress;     /* when it may be called again, on the clock of cbg_now() */
    char message[CBG_MESSAGE_SIZE];
};

/* The settings of a context, or the defaults for NULL. */
const cbg_settings *cbg_context_settings(const cbg_context *context);

/* Sets the message of a context, which may be NULL. The arguments may quote the old message.
 * A message is in lower case, has no final stop, and names the cause and the offending value. */
void cbg_explain(cbg_context *context, const char *format, ...) CBG_PRINTF(2);
void cbg_explain_list(cbg_context *context, const char *format, va_list arguments);

/* Sets the message and yields `status`: `return cbg_fail(context, CBG_PARSE_ERROR, "...")`.
 * It is a macro so that compilers and analysers see which status comes back. */
#define cbg_fail(context, status, ...) (cbg_explain((context), __VA_ARGS__), (cbg_status)(status))

/* Returns from a public function if one of its pointer parameters is NULL. */
#define CBG_REQUIRE(context, parameter)                                                            \
    do {                                                                                           \
        if ((parameter) == NULL)                                                                   \
            return cbg_fail((context), CBG_INVALID_ARGUMENT, "%s is NULL", #parameter);            \
    } while (0)

/* Returns the status of a call unless it is CBG_OK. The job frees what an early return leaves. */
#define CBG_TRY(call)                                                                              \
    do {                                                                                           \
        const cbg_status tried = (call);                                                           \
        if (tried != CBG_OK)                                                                       \
            return tried;                                                                          \
    } while (0)

#endif
