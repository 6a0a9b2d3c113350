/* The context: a caller's settings, a cancel flag and the last message. It holds nothing about a
 * running call; that is the job's part. */
#include "core/context.h"

#include "core/platform/cpu.h"
#include "core/text/utf8.h"
#include "core/workers.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const cbg_settings default_settings = {
    .memory_limit = UINT64_C(2) << 30,
    .poll_interval = UINT64_C(1) << 20,
    .threads = 1,
    .vector_limit = CBG_VECTOR_AVX512,
};

const cbg_settings *cbg_context_settings(const cbg_context *context)
{
    return context != NULL ? &context->settings : &default_settings;
}

static cbg_status new_context(cbg_allocator allocator, void *user, cbg_context **context)
{
    cbg_context *made =
        allocator != NULL ? allocator(user, NULL, 0, sizeof *made) : malloc(sizeof *made);
    *context = made;
    if (made == NULL)
        return CBG_OUT_OF_MEMORY;
    made->settings = default_settings;
    made->settings.allocator = allocator;
    made->settings.allocator_user = user;
    atomic_init(&made->cancelled, 0);
    made->memory_needed = 0;
    made->progress_interval = made->next_progress = 0;
    made->message[0] = '\0';
    return CBG_OK;
}

cbg_status cbg_context_new(cbg_context **context)
{
    CBG_REQUIRE(NULL, context);
    return new_context(NULL, NULL, context);
}

cbg_status cbg_context_new_with_allocator(cbg_allocator allocator, void *user,
                                          cbg_context **context)
{
    CBG_REQUIRE(NULL, context);
    *context = NULL;
    CBG_REQUIRE(NULL, allocator);
    return new_context(allocator, user, context);
}

void cbg_context_free(cbg_context *context)
{
    if (context != NULL && context->settings.allocator != NULL)
        context->settings.allocator(context->settings.allocator_user, context, sizeof *context, 0);
    else
        free(context);
}

cbg_status cbg_context_set_memory_limit(cbg_context *context, uint64_t bytes)
{
    CBG_REQUIRE(NULL, context);
    context->settings.memory_limit = bytes;
    return CBG_OK;
}

cbg_status cbg_context_set_time_limit(cbg_context *context, double seconds)
{
    CBG_REQUIRE(NULL, context);
    if (!(seconds >= 0)) /* written this way to catch NaN too */
        return cbg_fail(context, CBG_INVALID_ARGUMENT, "a time limit must be 0 seconds or more");
    context->settings.time_limit = seconds;
    return CBG_OK;
}

cbg_status cbg_context_set_threads(cbg_context *context, uint32_t threads)
{
    CBG_REQUIRE(NULL, context);
    if (threads > CBG_MAX_THREADS)
        return cbg_fail(context, CBG_INVALID_ARGUMENT, "%" PRIu32 " threads: the most is %d",
                        threads, CBG_MAX_THREADS);
    context->settings.threads = threads != 0 ? threads : cbg_count_cores();
    return CBG_OK;
}

cbg_status cbg_context_set_progress(cbg_context *context, cbg_progress progress, void *user)
{
    CBG_REQUIRE(NULL, context);
    context->settings.progress = progress;
    context->settings.progress_user = user;
    return CBG_OK;
}

cbg_status cbg_context_set_progress_interval(cbg_context *context, double seconds)
{
    CBG_REQUIRE(NULL, context);
    if (!(seconds >= 0))
        return cbg_fail(context, CBG_INVALID_ARGUMENT, "an interval must be 0 seconds or more");
    context->progress_interval = seconds;
    context->next_progress = 0;
    return CBG_OK;
}

cbg_status cbg_context_set_vector_limit(cbg_context *context, int32_t level)
{
    CBG_REQUIRE(NULL, context);
    if (level < CBG_VECTOR_PLAIN || level > CBG_VECTOR_AVX512)
        return cbg_fail(context, CBG_INVALID_ARGUMENT, "%" PRId32 " is not a vector level", level);
    context->settings.vector_limit = level;
    return CBG_OK;
}

uint64_t cbg_context_memory_limit(const cbg_context *context)
{
    return cbg_context_settings(context)->memory_limit;
}

double cbg_context_time_limit(const cbg_context *context)
{
    return cbg_context_settings(context)->time_limit;
}

uint32_t cbg_context_threads(const cbg_context *context)
{
    return cbg_context_settings(context)->threads;
}

int32_t cbg_context_vector_level(const cbg_context *context)
{
    return cbg_cpu_level(cbg_context_settings(context)->vector_limit);
}

void cbg_context_cancel(cbg_context *context)
{
    if (context != NULL)
        atomic_store(&context->cancelled, 1);
}

void cbg_context_clear_cancel(cbg_context *context)
{
    if (context != NULL)
        atomic_store(&context->cancelled, 0);
}

const char *cbg_context_error(const cbg_context *context)
{
    return context != NULL ? context->message : "";
}

uint64_t cbg_context_memory_needed(const cbg_context *context)
{
    return context != NULL ? context->memory_needed : 0;
}

void cbg_explain_list(cbg_context *context, const char *format, va_list arguments)
{
    if (context == NULL)
        return;
    char message[CBG_MESSAGE_SIZE]; /* apart, since an argument may be the old message */
    vsnprintf(message, sizeof message, format, arguments);
    cbg_utf8_copy_printable(context->message, sizeof context->message, message, strlen(message));
}

void cbg_explain(cbg_context *context, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    cbg_explain_list(context, format, arguments);
    va_end(arguments);
}
