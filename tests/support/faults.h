/* Putting a piece of work through everything that a host process can do to it. */
#ifndef TESTS_FAULTS_H
#define TESTS_FAULTS_H

#include "combgames/core.h"

/* Calls the library with the context given, frees all it made, and returns the first failure. On
 * success it sets `digest` to a number that sums up the answer. It runs some hundreds of times, on
 * other threads too, so keep it to a millisecond or two and use no assertion inside. */
typedef cbg_status (*workload)(cbg_context *given, const void *input, uint64_t *digest);

/* Fails the Nth allocation for every N, cancels at the Nth poll for every N, and squeezes the
 * memory limit. Each must give its own status and a message, or else the right answer; leak
 * nothing; and leave the context working. Then does the next two. */
void assert_survives_faults(workload work, const void *input);

/* Fails an allocation and cancels at a poll under each call in the source that this test has not
 * yet tried so. It serves for longer work, and for many inputs that take much the same way. */
void assert_survives_faults_under_each_call(workload work, const void *input);

/* The digest is the same on 1, 2 and 7 threads, when threads cannot be created, at every vector
 * level, with a NULL context, on a 96 KiB stack, and when several threads share `input` at once.
 * The work runs about 15 times, so it may be large enough to reach the threaded paths. */
void assert_reproducible(workload work, const void *input);

/* A digest that also covers a text. */
uint64_t digest_text(uint64_t digest, const char *text);

/* How many times the work polls on one thread. */
uint64_t count_polls(workload work, const void *input);

/* How many threads this process has asked the system for. */
uint64_t count_thread_requests(void);

#endif
