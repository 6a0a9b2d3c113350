/* A bipartite monoid: a finite commutative monoid of classes, some of which are losing. */
#ifndef CBG_IMPARTIAL_MISERE_QUOTIENT_MONOID_H
#define CBG_IMPARTIAL_MISERE_QUOTIENT_MONOID_H

#include "core/job.h"

enum { CBG_IDENTITY = 0, CBG_NO_CLASS = UINT16_MAX };

/* One block. The table has a row for each class, and a last row that is 1 for the losing ones. */
typedef struct cbg_monoid {
    uint32_t order;
    uint16_t table[];
} cbg_monoid;

/* A monoid of the job, whose table is for the caller to fill. NULL on failure. */
cbg_monoid *cbg_impartial_monoid_new(cbg_job *job, uint32_t order);

static inline const uint16_t *cbg_monoid_row(const cbg_monoid *monoid, uint32_t x)
{
    return monoid->table + (size_t)x * monoid->order;
}

static inline uint32_t cbg_monoid_product(const cbg_monoid *monoid, uint32_t x, uint32_t y)
{
    return cbg_monoid_row(monoid, x)[y];
}

static inline bool cbg_monoid_loses(const cbg_monoid *monoid, uint32_t x)
{
    return cbg_monoid_row(monoid, monoid->order)[x] != 0;
}

/* A class other than the identity, as the product of a smaller class and a generator. Following the
 * prefixes spells it as a word in the generators, the last generator first. A generator is its own
 * factor, and has the identity as its prefix. */
typedef struct cbg_word {
    uint16_t prefix, factor;
} cbg_word;

/* Finds a word for each class from the table alone, whose entries are below the order. Each class
 * that no earlier generators reach is a generator. Gives false unless the classes are numbered in
 * the order in which that reaches them. */
bool cbg_impartial_monoid_words(const cbg_monoid *monoid, cbg_word *words);

#endif
