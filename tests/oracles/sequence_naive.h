/* One-heap games the plain way: every move of every heap, and every period in turn. */
#ifndef TESTS_SEQUENCE_NAIVE_H
#define TESTS_SEQUENCE_NAIVE_H

#include <stddef.h>
#include <stdint.h>

typedef struct {
    int64_t preperiod, period; /* both −1 if there is none */
    uint64_t saltus;
} naive_period;

/* G(0) to G(count − 1) of "0.77", "4.7", "grundy", "squares", "sub:1,2" or "allbut:1,2". Free
 * them with free(). */
uint64_t *naive_sequence_values(const char *game, size_t count);

/* The least period that `count` values prove, by the textbook theorem for that kind of game. */
naive_period naive_sequence_period(const char *game, const uint64_t *values, size_t count);

#endif
