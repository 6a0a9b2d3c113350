/* Small integer tools: bits, and arithmetic that cannot wrap round.
 *
 * Sizes are estimated with the saturating forms, so that an absurd job shows up as UINT64_MAX
 * bytes and is refused, rather than as a small number and attempted. */
#ifndef CBG_CORE_NUMBERS_H
#define CBG_CORE_NUMBERS_H

#include <stdint.h>

#define CBG_LENGTH(array) (sizeof(array) / sizeof((array)[0]))

static inline uint64_t cbg_min(uint64_t a, uint64_t b)
{
    return a < b ? a : b;
}

static inline uint64_t cbg_max(uint64_t a, uint64_t b)
{
    return a > b ? a : b;
}

static inline uint64_t cbg_saturating_add(uint64_t a, uint64_t b)
{
    return a > UINT64_MAX - b ? UINT64_MAX : a + b;
}

static inline uint64_t cbg_saturating_multiply(uint64_t a, uint64_t b)
{
    uint64_t product;
    return __builtin_mul_overflow(a, b, &product) ? UINT64_MAX : product;
}

/* The upper 64 bits of a × b. */
static inline uint64_t cbg_multiply_high(uint64_t a, uint64_t b)
{
#if defined(__SIZEOF_INT128__)
    return (uint64_t)(((__uint128_t)a * b) >> 64);
#else
    const uint64_t a_low = a & UINT32_MAX, a_high = a >> 32;
    const uint64_t b_low = b & UINT32_MAX, b_high = b >> 32;
    const uint64_t first = a_high * b_low + (a_low * b_low >> 32);
    const uint64_t second = a_low * b_high + (first & UINT32_MAX);
    return a_high * b_high + (first >> 32) + (second >> 32);
#endif
}

static inline uint64_t cbg_bit(unsigned index)
{
    return UINT64_C(1) << index;
}

static inline unsigned cbg_count_bits(uint64_t bits)
{
    return (unsigned)__builtin_popcountll(bits);
}

/* The index of the lowest set bit; `bits` is not 0. */
static inline unsigned cbg_lowest_bit(uint64_t bits)
{
    return (unsigned)__builtin_ctzll(bits);
}

/* The index of the highest set bit; `bits` is not 0. */
static inline unsigned cbg_highest_bit(uint64_t bits)
{
    return 63 - (unsigned)__builtin_clzll(bits);
}

/* The 64-bit words that hold this many bits. */
static inline uint64_t cbg_words_for(uint64_t bits)
{
    return bits / 64 + (bits % 64 != 0);
}

#endif
