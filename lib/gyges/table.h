/* The table of positions already searched, which all threads share without locks.
 *
 * An entry is one word, so it is never seen half written:
 *
 *     63       42 41 40 39   34 33   18 17  12 11   6 5     0
 *     |   check  |bound| depth | score | drop |  end | start |
 *
 * Two positions may share an entry and its check, so a move from here is tested before use. */
#ifndef CBG_GYGES_TABLE_H
#define CBG_GYGES_TABLE_H

#include "gyges/board.h"

/* Aligned so that it is lock-free on 32-bit x86 too. */
typedef struct {
    _Alignas(8) _Atomic uint64_t bits;
} gyges_slot;

typedef struct {
    gyges_slot *slots; /* zeroed at first */
    uint64_t count;    /* at least 1 */
} gyges_table;

enum { GYGES_AT_LEAST = 1, GYGES_AT_MOST = 2 };

typedef struct {
    cbg_gyges_move move;
    int32_t score;
    int depth;
    unsigned bound; /* what the true score is: either flag, or both; 0 if there is no entry */
} gyges_entry;

enum {
    GYGES_SQUARE_MASK = 63,
    GYGES_END_SHIFT = 6,
    GYGES_DROP_SHIFT = 12,
    GYGES_SCORE_SHIFT = 18,
    GYGES_DEPTH_SHIFT = 34,
    GYGES_BOUND_SHIFT = 40,
    GYGES_CHECK_SHIFT = 42
};

/* The high bits of the hash choose the slot, and the low bits are the check. */
static inline _Atomic uint64_t *slot_for(const gyges_table *table, uint64_t hash)
{
    return &table->slots[cbg_multiply_high(hash, table->count)].bits;
}

static inline gyges_entry table_find(const gyges_table *table, uint64_t hash)
{
    const uint64_t bits = atomic_load_explicit(slot_for(table, hash), memory_order_relaxed);
    if ((bits ^ hash << GYGES_CHECK_SHIFT) >> GYGES_CHECK_SHIFT != 0)
        return (gyges_entry){.bound = 0};
    const unsigned drop = bits >> GYGES_DROP_SHIFT & GYGES_SQUARE_MASK;
    return (gyges_entry){.move = make_move(bits & GYGES_SQUARE_MASK,
                                           bits >> GYGES_END_SHIFT & GYGES_SQUARE_MASK,
                                           drop < GYGES_CELLS ? drop : CBG_GYGES_NO_SQUARE),
                         .score = (int16_t)(bits >> GYGES_SCORE_SHIFT & UINT16_MAX),
                         .depth = (int)(bits >> GYGES_DEPTH_SHIFT & 63),
                         .bound = bits >> GYGES_BOUND_SHIFT & (GYGES_AT_LEAST | GYGES_AT_MOST)};
}

static inline void table_store(const gyges_table *table, uint64_t hash, gyges_entry entry)
{
    const uint64_t bits = entry.move.start | (uint64_t)entry.move.end << GYGES_END_SHIFT |
                          (uint64_t)(entry.move.drop & GYGES_SQUARE_MASK) << GYGES_DROP_SHIFT |
                          (uint64_t)(uint16_t)entry.score << GYGES_SCORE_SHIFT |
                          (uint64_t)entry.depth << GYGES_DEPTH_SHIFT |
                          (uint64_t)entry.bound << GYGES_BOUND_SHIFT | hash << GYGES_CHECK_SHIFT;
    atomic_store_explicit(slot_for(table, hash), bits, memory_order_relaxed);
}

#endif
