/* Memory, counted against the job's limit.
 *
 * A block belongs to its job, which frees it at the end, unless it is kept for a handle. A kept
 * block remembers its allocator, so a handle needs no context to be freed.
 *
 * Allocation gives NULL on failure, after setting the message: `return cbg_job_failure(job)`.
 * Counts are 64-bit everywhere and may overflow freely. Workers may allocate, resize and free. */
#ifndef CBG_CORE_MEMORY_H
#define CBG_CORE_MEMORY_H

#include "core/job.h"

enum { CBG_CACHE_LINE = 64 };

/* Room for `count` items of `size` bytes. A count of 0 gives a block too. */
void *cbg_allocate(cbg_job *job, uint64_t count, size_t size);

/* The same, zeroed. It may poll. */
void *cbg_allocate_zeroed(cbg_job *job, uint64_t count, size_t size);

/* Grows or shrinks a block of this job, or allocates for NULL. On failure the block stays. */
void *cbg_resize(cbg_job *job, void *block, uint64_t count, size_t size);

/* Makes a growing array hold at least `needed` items, at a constant cost per item. */
void *cbg_grow(cbg_job *job, void *block, size_t *capacity, uint64_t needed, size_t size);

/* Frees a block of this job early. NULL is fine. */
void cbg_free(cbg_job *job, void *block);

/* A moment after which cbg_free_since() frees all that the job allocated and still holds. These
 * two are not for workers. */
uint64_t cbg_mark(const cbg_job *job);
void cbg_free_since(cbg_job *job, uint64_t mark);

/* Lets a block outlive the job; do it last, when nothing more can fail. NULL is fine. */
void cbg_keep(cbg_job *job, void *block);

/* A whole job that makes a kept copy of `value`, for a handle of one block. NULL on failure. */
cbg_status cbg_new_copy(cbg_context *context, const void *value, size_t size, void **copy);

/* Frees a kept block. NULL is fine. */
void cbg_release(void *block);

/* The most bytes that one more block could have under the limit. */
uint64_t cbg_memory_left(cbg_job *job);

/* Refuses in advance a job that needs `bytes` more than it may have, with the message
 * "<subject> would need 3.2 GiB (...)". The subject is such as "solving with 4 cops". */
cbg_status cbg_require_memory(cbg_job *job, uint64_t bytes, const char *subject, ...) CBG_PRINTF(3);

/* memset and memcpy for sizes that take long enough to need polls. */
cbg_status cbg_fill(cbg_job *job, void *to, int byte, size_t size);
cbg_status cbg_copy(cbg_job *job, void *to, const void *from, size_t size);

/* The first cache-line boundary in a block that was given CBG_CACHE_LINE spare bytes. */
static inline void *cbg_align_to_cache_line(void *block)
{
    return (char *)block + (-(uintptr_t)block & (CBG_CACHE_LINE - 1));
}

#endif
