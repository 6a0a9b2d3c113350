/* Timing one way of doing one case. */
#ifndef TESTS_BENCH_MEASURE_H
#define TESTS_BENCH_MEASURE_H

#include "bench.h"

typedef struct {
    bool correct;
    double seconds;     /* the median wall-clock time of a job */
    double cpu_seconds; /* the median over all threads */
    double longest_gap; /* the calling thread's CPU time between two polls: the delay of a cancel */
    uint64_t peak_bytes; /* resident, for the whole process */
} measurement;

/* Repeats `work` in a child process, so that its peak memory is its own. A wrong answer or a
 * failure is explained on stderr. */
measurement measure(const bench_case *bench, bench_work work);

/* The median seconds of a peer, or a negative number if it failed. */
double measure_peer(const bench_case *bench, const bench_peer *peer, const char *path);

#endif
