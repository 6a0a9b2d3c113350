/* Every block starts with a header that names its allocator and links it into its job's list,
 * newest first. The limit counts headers too, so it bounds exactly what the allocator sees. */
#include "core/memory.h"

#include "core/numbers.h"
#include "core/platform/system_memory.h"
#include "core/platform/threads.h"

#include <inttypes.h>
#include <stdalign.h>
#include <stdio.h>
#include <string.h>

typedef struct cbg_block {
    alignas(max_align_t) struct cbg_block *newer;
    struct cbg_block *older;
    cbg_allocator allocator;
    void *user;
    uint64_t serial;
    size_t size; /* with this header */
} cbg_block;

/* Filling or copying this much takes well under a millisecond, page faults included. */
enum { CHUNK_BYTES = 256 << 10 };

static cbg_block *header_of(void *block)
{
    return (cbg_block *)block - 1;
}

static cbg_job *lock_root(cbg_job *job)
{
    if (job->root->lock != NULL)
        cbg_monitor_lock(job->root->lock);
    return job->root;
}

static void unlock_root(cbg_job *root)
{
    if (root->lock != NULL)
        cbg_monitor_unlock(root->lock);
}

/* Points the neighbours of a block at it, once it is new or has moved. */
static void link_block(cbg_job *root, cbg_block *header)
{
    if (header->newer != NULL)
        header->newer->older = header;
    else
        root->newest_block = header;
    if (header->older != NULL)
        header->older->newer = header;
}

static void unlink_block(cbg_job *root, const cbg_block *header)
{
    if (header->newer != NULL)
        header->newer->older = header->older;
    else
        root->newest_block = header->older;
    if (header->older != NULL)
        header->older->newer = header->newer;
}

typedef struct {
    char text[64];
} size_text;

/* Spelled without floating point, whose decimal mark depends on the host's locale. */
static size_text spell_size(uint64_t bytes)
{
    static const char units[][4] = {"KiB", "MiB", "GiB", "TiB", "PiB", "EiB"};
    size_text spelled;
    if (bytes == UINT64_MAX) {
        snprintf(spelled.text, sizeof spelled.text, "more than 16 EiB");
    } else if (bytes < 1024) {
        snprintf(spelled.text, sizeof spelled.text, "%" PRIu64 " bytes", bytes);
    } else {
        const unsigned unit = cbg_highest_bit(bytes) / 10 - 1;
        const unsigned tenths = (unsigned)(((bytes >> 10 * unit) * 10 + 512) / 1024);
        snprintf(spelled.text, sizeof spelled.text, "%u.%u %s (%" PRIu64 " bytes)", tenths / 10,
                 tenths % 10, units[unit], bytes);
    }
    return spelled;
}

/* The most that a job may hold: its limit, and in any case what a pointer difference can span. */
static uint64_t ceiling(const cbg_job *root)
{
    const uint64_t limit = root->settings.memory_limit;
    return limit != 0 ? cbg_min(limit, PTRDIFF_MAX) : PTRDIFF_MAX;
}

/* The root is locked. */
static cbg_status refuse(cbg_job *root, const char *subject, const char *verb, uint64_t total)
{
    if (root->context != NULL)
        root->context->memory_needed = total;
    const uint64_t limit = root->settings.memory_limit;
    if (limit != 0 && total > limit)
        return cbg_job_fail(root, CBG_MEMORY_LIMIT, "%s %s %s, over the memory limit of %s",
                            subject, verb, spell_size(total).text, spell_size(limit).text);
    return cbg_job_fail(root, CBG_TOO_LARGE, "%s %s %s, more than this machine can address",
                        subject, verb, spell_size(total).text);
}

/* Allocates if `old` is NULL, and resizes otherwise. The root is locked. */
static cbg_block *obtain(cbg_job *root, cbg_block *old, uint64_t size, bool zeroed)
{
    const cbg_settings *settings = &root->settings;
    const size_t old_size = old != NULL ? old->size : 0;
    const uint64_t total = cbg_saturating_add(root->bytes_held - old_size, size);
    if (total > ceiling(root)) {
        (void)refuse(root, "the job", "would need at least", total);
        return NULL;
    }

    cbg_block *header;
    if (settings->allocator != NULL)
        header = settings->allocator(settings->allocator_user, old, old_size, (size_t)size);
    else
        header = cbg_system_resize(old, (size_t)size, zeroed);
    if (header == NULL) {
        cbg_job_record(root, CBG_OUT_OF_MEMORY, "out of memory: a block of %s was refused",
                       spell_size(size).text);
        return NULL;
    }

    if (old_size == 0)
        *header = (cbg_block){.older = root->newest_block,
                              .allocator = settings->allocator,
                              .user = settings->allocator_user,
                              .serial = root->blocks_made++};
    header->size = (size_t)size;
    link_block(root, header);
    root->bytes_held = total;
    return header;
}

static void *resize(cbg_job *job, void *block, uint64_t count, size_t size, bool zeroed)
{
    const uint64_t bytes = cbg_saturating_multiply(count, size);
    cbg_job *root = lock_root(job);
    cbg_block *header = obtain(root, block != NULL ? header_of(block) : NULL,
                               cbg_saturating_add(bytes, sizeof *header), zeroed);
    unlock_root(root);
    return header != NULL ? header + 1 : NULL;
}

void *cbg_allocate(cbg_job *job, uint64_t count, size_t size)
{
    return resize(job, NULL, count, size, false);
}

void *cbg_allocate_zeroed(cbg_job *job, uint64_t count, size_t size)
{
    void *block = resize(job, NULL, count, size, true);
    if (block == NULL || job->root->settings.allocator == NULL)
        return block;
    return cbg_fill(job, block, 0, (size_t)count * size) == CBG_OK ? block : NULL;
}

void *cbg_resize(cbg_job *job, void *block, uint64_t count, size_t size)
{
    return resize(job, block, count, size, false);
}

void *cbg_grow(cbg_job *job, void *block, size_t *capacity, uint64_t needed, size_t size)
{
    if (block != NULL && needed <= *capacity)
        return block;
    /* Half as much again, but near the limit only half of what is left: spare room alone must
     * not be what fails a job. */
    const uint64_t spare = cbg_min(*capacity / 2 + 8, cbg_memory_left(job) / size / 2);
    const uint64_t count =
        job->root->settings.grows_exactly ? needed : cbg_max(needed, *capacity + spare);
    void *grown = cbg_resize(job, block, count, size);
    if (grown != NULL)
        *capacity = (size_t)count;
    return grown;
}

void cbg_free(cbg_job *job, void *block)
{
    if (block == NULL)
        return;
    cbg_job *root = lock_root(job);
    unlink_block(root, header_of(block));
    root->bytes_held -= header_of(block)->size;
    cbg_release(block);
    unlock_root(root);
}

uint64_t cbg_mark(const cbg_job *job)
{
    return job->blocks_made;
}

void cbg_free_since(cbg_job *job, uint64_t mark)
{
    cbg_block *header = job->newest_block;
    while (header != NULL && header->serial >= mark) {
        cbg_block *older = header->older;
        cbg_free(job, header + 1);
        header = older;
    }
}

void cbg_keep(cbg_job *job, void *block)
{
    if (block == NULL)
        return;
    cbg_job *root = lock_root(job);
    unlink_block(root, header_of(block));
    unlock_root(root);
}

cbg_status cbg_new_copy(cbg_context *context, const void *value, size_t size, void **copy)
{
    cbg_job job;
    cbg_job_begin(&job, context);
    *copy = cbg_allocate(&job, 1, size);
    if (*copy == NULL)
        return cbg_job_end(&job, cbg_job_failure(&job));
    memcpy(*copy, value, size);
    cbg_keep(&job, *copy);
    return cbg_job_end(&job, CBG_OK);
}

void cbg_release(void *block)
{
    if (block == NULL)
        return;
    cbg_block *header = header_of(block);
    if (header->allocator != NULL)
        header->allocator(header->user, header, header->size, 0);
    else
        cbg_system_free(header);
}

uint64_t cbg_memory_left(cbg_job *job)
{
    cbg_job *root = lock_root(job);
    const uint64_t taken = cbg_min(root->bytes_held + sizeof(cbg_block), ceiling(root));
    unlock_root(root);
    return ceiling(root) - taken;
}

cbg_status cbg_require_memory(cbg_job *job, uint64_t bytes, const char *subject, ...)
{
    cbg_job *root = lock_root(job);
    const uint64_t total = cbg_saturating_add(root->bytes_held, bytes);
    unlock_root(root);
    if (total <= ceiling(root))
        return CBG_OK;

    char spelled[CBG_MESSAGE_SIZE / 2];
    va_list arguments;
    va_start(arguments, subject);
    vsnprintf(spelled, sizeof spelled, subject, arguments);
    va_end(arguments);
    const cbg_status status = refuse(lock_root(job), spelled, "would need", total);
    unlock_root(root);
    return status;
}

cbg_status cbg_fill(cbg_job *job, void *to, int byte, size_t size)
{
    for (size_t done = 0; done < size; done += CHUNK_BYTES) {
        const size_t chunk = (size_t)cbg_min(size - done, CHUNK_BYTES);
        memset((char *)to + done, byte, chunk);
        CBG_TRY(cbg_job_spend(job, chunk / 2));
    }
    return CBG_OK;
}

cbg_status cbg_copy(cbg_job *job, void *to, const void *from, size_t size)
{
    for (size_t done = 0; done < size; done += CHUNK_BYTES) {
        const size_t chunk = (size_t)cbg_min(size - done, CHUNK_BYTES);
        memcpy((char *)to + done, (const char *)from + done, chunk);
        CBG_TRY(cbg_job_spend(job, chunk / 2));
    }
    return CBG_OK;
}
