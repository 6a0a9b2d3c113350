/* Seeded random numbers that are the same on every machine: the SplitMix64 generator of Steele,
 * Lea and Flood, a counter passed through a mixing function. Any seed is good, 0 included. */
#ifndef CBG_CORE_RANDOM_H
#define CBG_CORE_RANDOM_H

#include "core/numbers.h"

typedef struct cbg_random {
    uint64_t state; /* start it at the seed */
} cbg_random;

/* A bijection in which each input bit sways every output bit. It also serves as a hash. */
static inline uint64_t cbg_mix(uint64_t bits)
{
    bits = (bits ^ (bits >> 30)) * UINT64_C(0xbf58476d1ce4e5b9);
    bits = (bits ^ (bits >> 27)) * UINT64_C(0x94d049bb133111eb);
    return bits ^ (bits >> 31);
}

static inline uint64_t cbg_random_next(cbg_random *random)
{
    random->state += UINT64_C(0x9e3779b97f4a7c15);
    return cbg_mix(random->state);
}

/* A number from 0 to bound − 1, where bound is not 0. The bias is below bound / 2^64. */
static inline uint64_t cbg_random_below(cbg_random *random, uint64_t bound)
{
    return cbg_multiply_high(cbg_random_next(random), bound);
}

#endif
