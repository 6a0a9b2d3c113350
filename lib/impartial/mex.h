/* The least number missing from a list of n, which is at most n: mark those below n, and look for
 * the first one unmarked. A mark is the number of the round, so nothing is cleared between lists.
 */
#ifndef CBG_IMPARTIAL_MEX_H
#define CBG_IMPARTIAL_MEX_H

#include "core/job.h"

/* All zero is ready for use. */
typedef struct cbg_mex {
    uint64_t *marks;
    size_t capacity;
    uint64_t round;
} cbg_mex;

/* Makes room for lists of up to `count` numbers. */
cbg_status cbg_impartial_mex_reserve(cbg_job *job, cbg_mex *mex, uint64_t count);

static inline void cbg_mex_begin(cbg_mex *mex)
{
    mex->round++;
}

static inline void cbg_mex_add(cbg_mex *mex, uint64_t value)
{
    if (value < mex->capacity)
        mex->marks[value] = mex->round;
}

static inline size_t cbg_mex_end(const cbg_mex *mex)
{
    size_t value = 0;
    while (mex->marks[value] == mex->round)
        value++;
    return value;
}

#endif
