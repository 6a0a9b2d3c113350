/* A misère quotient that grows until it tells the outcome of a position and of all that can follow.
 *
 * It takes in the heaps of each game in order, until it has the largest one or a proved period. Nim
 * has no period, but beside the other games its large heaps come to play as in normal play.
 *
 * A quotient allows any number of each heap, and for two games together that is often too much to
 * ask. But a game that never splits keeps its number of components. So those are *scarce*, and the
 * quotient covers only the sums with as many of them as the position has. */
#ifndef CBG_IMPARTIAL_MISERE_QUOTIENT_QUOTIENT_H
#define CBG_IMPARTIAL_MISERE_QUOTIENT_QUOTIENT_H

#include "impartial/misere/quotient/builder.h"

/* The classes of the heaps of one game. */
typedef struct cbg_heap_classes {
    bool wanted;
    uint64_t largest; /* that is wanted */
    uint32_t *nodes;  /* of the heaps that have a class, from 0 */
    size_t count, capacity;

    uint64_t preperiod, period; /* in the present monoid; `period` is 0 unless proved */
    size_t checked;             /* the count when one was last looked for */
} cbg_heap_classes;

/* The node of the first heap that repeats as this one, which is past the preperiod. */
static inline uint32_t cbg_repeated_node(const cbg_heap_classes *game, uint64_t heap)
{
    return game->nodes[game->preperiod + (heap - game->preperiod) % game->period];
}

typedef struct cbg_growing_quotient {
    cbg_budget budget;
    cbg_quotient_builder builder;
    bool complete;

    cbg_heap_classes *games; /* by the game's number among the components */
    size_t game_count, game_capacity;

    /* Nodes still to be added, the next one last. Its parts go above it. */
    uint32_t *waiting;
    size_t waiting_count, waiting_capacity;

    uint64_t small_nim_heaps; /* a power of two: the Nim heaps that are added for now */
    bool large_nim;           /* the larger ones are proved to play as in normal play */

    /* By node, the Grundy values in normal play, if any Nim heap may be large. */
    uint32_t *values;
    size_t value_capacity;
    uint32_t value_bits; /* their OR */
    cbg_mex mex;
} cbg_growing_quotient;

/* A sum, as far as its outcome goes. All zero is the empty sum. */
typedef struct cbg_sum_class {
    uint32_t class_id; /* of all but its large Nim heaps */
    bool has_large;
    uint64_t value; /* in normal play, if any Nim heap may be large */
} cbg_sum_class;

/* The quotient must stay in place. */
cbg_status cbg_impartial_quotient_init(cbg_growing_quotient *quotient, cbg_components *components,
                                       uint32_t most_scarce);

/* These two say what is wanted: the heaps of a one-heap game up to some size, or a component. */
cbg_status cbg_impartial_quotient_want_heaps(cbg_growing_quotient *quotient, uint32_t game,
                                             uint64_t largest);
cbg_status cbg_impartial_quotient_want(cbg_growing_quotient *quotient, uint32_t node);

/* Goes on until the quotient is complete or its budget is spent. CBG_TOO_LARGE if it gives up. */
cbg_status cbg_impartial_quotient_grow(cbg_growing_quotient *quotient);

/* The class of a node, directly or through a period, or CBG_NO_CLASS. The quotient may be
 * incomplete, or all zero. */
static inline uint32_t cbg_quotient_class_of(const cbg_growing_quotient *quotient, uint32_t node)
{
    const uint32_t class_id = cbg_class_of_node(&quotient->builder, node);
    if (class_id != CBG_NO_CLASS || quotient->games == NULL)
        return class_id;
    const cbg_known_component *known = &quotient->builder.components->nodes[node];
    if (known->game >= quotient->game_count || quotient->games[known->game].period == 0)
        return CBG_NO_CLASS;
    return quotient->builder.classes[cbg_repeated_node(&quotient->games[known->game], known->heap)];
}

/* Adds a component to a sum. `known` is false if the quotient does not cover it. */
cbg_status cbg_impartial_quotient_add(cbg_growing_quotient *quotient,
                                      const cbg_impartial_rules *rules, const uint64_t *heaps,
                                      cbg_sum_class *sum, bool *known);

static inline cbg_sum_class cbg_sum_class_join(const cbg_growing_quotient *quotient,
                                               cbg_sum_class a, cbg_sum_class b)
{
    return (cbg_sum_class){cbg_monoid_product(quotient->builder.monoid, a.class_id, b.class_id),
                           a.has_large || b.has_large, a.value ^ b.value};
}

static inline bool cbg_sum_class_loses(const cbg_growing_quotient *quotient, cbg_sum_class sum)
{
    return sum.has_large ? sum.value == 0
                         : cbg_monoid_loses(quotient->builder.monoid, sum.class_id);
}

/* The one Nim heap that makes a sum losing, or UINT64_MAX if it is not among those covered. */
uint64_t cbg_impartial_quotient_nim_partner(const cbg_growing_quotient *quotient,
                                            cbg_sum_class sum);

#endif
