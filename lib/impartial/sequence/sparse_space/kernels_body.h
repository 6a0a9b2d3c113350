/* The kernels of kernels.h, over the compiler's vector types. The file that includes this
 * defines LANES, the bytes in a vector; TARGET, the attribute of its instruction set; and KERNELS,
 * the function that hands them out. */
#include "core/numbers.h"
#include "core/platform/cpu.h"
#include "impartial/sequence/sparse_space/kernels.h"

#include <string.h>

#if CBG_X86_KERNELS
#include <immintrin.h>
#elif CBG_WASM_SIMD
#include <wasm_simd128.h>
#endif

/* No vector crosses a real call, so it does not matter how one would be passed. */
#pragma GCC diagnostic ignored "-Wpsabi"

typedef uint8_t byte_vector CBG_VECTOR(LANES);
typedef uint16_t pair_vector CBG_VECTOR(LANES);
typedef uint32_t quad_vector CBG_VECTOR(LANES);

enum { GROUPS_PER_BAND = CBG_BAND_SLOTS / 8 };

/* For the result of a comparison: 0 if nothing is equal. Otherwise its lowest bit is the first byte
 * that is, or an earlier one. */
TARGET CBG_INLINE uint64_t hit_bits(byte_vector equal)
{
#if CBG_X86_KERNELS && LANES == 16
    return (uint32_t)_mm_movemask_epi8((__m128i)equal);
#elif CBG_WASM_SIMD
    return (uint32_t)wasm_i8x16_bitmask((v128_t)equal);
#elif LANES == 32
    return (uint32_t)_mm256_movemask_epi8((__m256i)equal);
#elif LANES == 64 && !defined(CBG_EMULATE_AVX512)
    return _mm512_movepi8_mask((__m512i)equal);
#else
    uint64_t words[LANES / 8], any = 0;
    memcpy(words, &equal, sizeof words);
    for (int i = 0; i < LANES / 8; i++)
        any |= words[i];
    return any != 0;
#endif
}

TARGET CBG_INLINE byte_vector load(const uint8_t *from)
{
    byte_vector bytes;
    memcpy(&bytes, from, sizeof bytes);
    return bytes;
}

/* All ones in the values that equal `wanted`. */
TARGET CBG_INLINE byte_vector compare(byte_vector values, uint32_t width, uint32_t wanted)
{
    if (width == 1)
        return (byte_vector)(values == (uint8_t)wanted);
    return (byte_vector)((pair_vector)values == (uint16_t)wanted);
}

/* The values in the opposite order. Compilers turn the loop into one shuffle. */
TARGET CBG_INLINE byte_vector reverse(byte_vector values, uint32_t width)
{
#if CBG_WASM_SIMD
    /* Here a shuffle of bytes is one instruction, which SSE2 lacks. */
    const v128_t all = (v128_t)values;
    if (width == 2)
        return (byte_vector)wasm_i16x8_shuffle(all, all, 7, 6, 5, 4, 3, 2, 1, 0);
    return (byte_vector)wasm_i8x16_shuffle(all, all, 15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2,
                                           1, 0);
#else
    const quad_vector quads = (quad_vector)values;
    quad_vector turned = quads;
#pragma GCC unroll 16
    for (int i = 0; i < LANES / 4; i++)
        turned[i] = quads[LANES / 4 - 1 - i];
    const pair_vector pairs = (pair_vector)(turned << 16 | turned >> 16);
    return (byte_vector)(width == 2 ? pairs : pairs << 8 | pairs >> 8);
#endif
}

/* The values of the splits of `total` whose one part is `part` or follows it. */
TARGET CBG_INLINE byte_vector load_splits(const uint8_t *values, uint32_t width, size_t total,
                                          size_t part)
{
    return load(values + part * width) ^
           reverse(load(values + (total - part + 1) * width - LANES), width);
}

TARGET CBG_INLINE size_t skip_of_width(const uint8_t *values, uint32_t width, size_t total,
                                       size_t part, size_t end, uint32_t wanted)
{
    for (; part + LANES / width <= end; part += LANES / width) {
        const uint64_t hits =
            hit_bits(compare(load_splits(values, width, total, part), width, wanted));
        if (hits != 0)
            return part + cbg_lowest_bit(hits) / width;
    }
    return part;
}

TARGET static size_t skip(const void *values, uint32_t width, size_t total, size_t part, size_t end,
                          uint32_t wanted)
{
    return width == 1 ? skip_of_width(values, 1, total, part, end, wanted)
                      : skip_of_width(values, 2, total, part, end, wanted);
}

TARGET CBG_INLINE void list_of_width(const uint8_t *values, uint32_t width, size_t total,
                                     size_t part, size_t bytes, uint8_t *into)
{
    for (size_t done = 0; done < bytes; done += LANES) {
        const byte_vector splits = load_splits(values, width, total, part + done / width);
        memcpy(into + done, &splits, LANES);
    }
}

TARGET static void list(const void *values, uint32_t width, size_t total, size_t part, size_t bytes,
                        void *into)
{
    if (width == 1)
        list_of_width(values, 1, total, part, bytes, into);
    else
        list_of_width(values, 2, total, part, bytes, into);
}

/* Moves bit i of every byte to bit i XOR `distance`, which is 1, 2 or 4. */
TARGET CBG_INLINE byte_vector exchange_bits(byte_vector bytes, uint32_t distance)
{
    const uint16_t lower = distance == 1 ? 0x5555 : distance == 2 ? 0x3333 : 0x0f0f;
    const pair_vector pairs = (pair_vector)bytes;
    return (byte_vector)((pairs & lower) << distance | (pairs >> distance & lower));
}

/* The slot of a split is the XOR of its parts' slots. The upper bits choose one of four sums. The
 * lower three would permute the bits of a byte, so instead the sums are permuted, once between one
 * class of taps and the next; the Gray code makes that one exchange, and ends where it began. */
TARGET static void sweep(const uint8_t *bits, const uint8_t *groups, const cbg_taps *taps,
                         uint32_t band, uint32_t *found)
{
    byte_vector sums[GROUPS_PER_BAND] = {{0}};
    const cbg_tap *tap = taps->list;
#pragma GCC unroll 8
    for (uint32_t rank = 0; rank < CBG_TAP_CLASSES; rank++) {
        for (const cbg_tap *end = taps->list + taps->ends[rank]; tap < end; tap++) {
            const byte_vector bit = load(bits + tap->offset);
            const byte_vector group =
                (byte_vector)((quad_vector)load(groups + tap->offset) ^ tap->groups);
#pragma GCC unroll 4
            for (uint32_t i = 0; i < GROUPS_PER_BAND; i++)
                sums[i] |= bit & compare(group, 1, band * GROUPS_PER_BAND + i);
        }
#pragma GCC unroll 4
        for (int i = 0; i < GROUPS_PER_BAND; i++)
            sums[i] = exchange_bits(sums[i], cbg_tap_class(rank) ^ cbg_tap_class(rank + 1));
    }

    uint8_t bytes[GROUPS_PER_BAND][LANES];
    memcpy(bytes, sums, sizeof bytes);
    for (int lane = 0; lane < LANES; lane++)
        found[lane] = (uint32_t)bytes[0][lane] | (uint32_t)bytes[1][lane] << 8 |
                      (uint32_t)bytes[2][lane] << 16 | (uint32_t)bytes[3][lane] << 24;
}

cbg_octal_kernels KERNELS(void)
{
    return (cbg_octal_kernels){LANES, skip, list, sweep};
}
