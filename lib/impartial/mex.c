/* The marks behind a mex, and the mex of a caller's list. */
#include "impartial/mex.h"

#include "combgames/impartial.h"
#include "core/memory.h"
#include "core/numbers.h"

cbg_status cbg_impartial_mex_reserve(cbg_job *job, cbg_mex *mex, uint64_t count)
{
    if (count < mex->capacity)
        return CBG_OK;
    const uint64_t capacity = cbg_max(count + 1, 2 * (uint64_t)mex->capacity);
    uint64_t *marks = cbg_allocate_zeroed(job, capacity, sizeof *marks);
    if (marks == NULL)
        return cbg_job_failure(job);
    cbg_free(job, mex->marks);
    mex->marks = marks;
    mex->capacity = (size_t)capacity;
    return CBG_OK;
}

/* A single list needs no rounds, so its marks are bits, and a short one's lie on the stack. */
static cbg_status find_mex(cbg_job *job, const uint64_t *values, size_t count, uint64_t *mex)
{
    enum { SHORT_WORDS = 16, MARK_WORK = 8 };
    uint64_t few[SHORT_WORDS] = {0};
    const size_t words = count / 64 + 1;
    uint64_t *marks = words <= SHORT_WORDS ? few : cbg_allocate_zeroed(job, words, sizeof *marks);
    if (marks == NULL)
        return cbg_job_failure(job);

    for (size_t i = 0; i < count; i++) {
        if (values[i] < count)
            marks[values[i] / 64] |= cbg_bit(values[i] % 64);
        CBG_TRY(cbg_job_spend(job, MARK_WORK));
    }
    size_t word = 0;
    while (marks[word] == UINT64_MAX)
        word++;
    *mex = 64 * (uint64_t)word + cbg_lowest_bit(~marks[word]);
    return CBG_OK;
}

cbg_status cbg_impartial_mex(cbg_context *context, const uint64_t *values, size_t count,
                             uint64_t *mex)
{
    if (count > 0)
        CBG_REQUIRE(context, values);
    CBG_REQUIRE(context, mex);
    cbg_job job;
    cbg_job_begin(&job, context);
    return cbg_job_end(&job, find_mex(&job, values, count, mex));
}
