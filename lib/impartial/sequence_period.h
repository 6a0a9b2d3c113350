/* Proving a period. Every kind of game does it the same way: it names a window such that, if its
 * last `window` values have been seen before, all that follows must repeat too. */
#ifndef CBG_IMPARTIAL_SEQUENCE_PERIOD_H
#define CBG_IMPARTIAL_SEQUENCE_PERIOD_H

#include "impartial/sequence.h"

typedef struct cbg_period {
    uint64_t preperiod, period, saltus;
} cbg_period;

/* Finds the least shift at which the last `window` values occur again without touching heap 0, and
 * the least heap from which that shift holds; the period is 0 if there is none. With `relative`, it
 * compares the steps G(n) − G(n − 1) instead. Linear time, and no memory. */
cbg_status cbg_impartial_find_period(cbg_job *job, const cbg_heap_values *values, uint64_t window,
                                     bool relative, cbg_period *found);

#endif
