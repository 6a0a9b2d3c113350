/* Infinite sets of sums, stored as a decision diagram with one level for each kind of heap.
 *
 * A set of level k holds sums of the first k kinds. It is a list of sets of level k − 1, in which
 * entry j tells what may stand beside exactly j heaps of kind k. The list never ends, but repeats
 * from some point on. Level 0 has two sets: 0 is empty, and 1 holds the empty sum.
 *
 * Each set is stored once, so equal sets have equal numbers. */
#ifndef CBG_IMPARTIAL_MISERE_QUOTIENT_DECISION_DIAGRAM_H
#define CBG_IMPARTIAL_MISERE_QUOTIENT_DECISION_DIAGRAM_H

#include "impartial/misere/budget.h"
#include "impartial/solve/key_set.h"

/* A quotient that is infinite shows up as a list that never repeats, so lists need a limit. */
enum { CBG_MAX_LIST = 48 };

/* After its last entry, a list goes back to entry `loop`. */
typedef struct cbg_looped_list {
    const uint32_t *entries;
    uint32_t length, loop;
} cbg_looped_list;

static inline uint32_t cbg_list_entry(cbg_looped_list list, uint32_t index)
{
    if (index >= list.length)
        index = list.loop + (index - list.loop) % (list.length - list.loop);
    return list.entries[index];
}

typedef struct cbg_diagram_level {
    cbg_key_set lists; /* a key is the entries, and then `loop` */
    uint16_t *shifted; /* for each set and each kind, its shift, once known */
    size_t shifted_capacity;

    /* The shift in progress on this level, and its entries so far. */
    uint32_t shifting, done;
    uint32_t entries[CBG_MAX_LIST + 1];
} cbg_diagram_level;

/* It starts as all zero but for the budget. */
typedef struct cbg_diagram {
    cbg_budget *budget;
    cbg_diagram_level *levels; /* that of level 0 is not used */
    size_t level_capacity;
    uint32_t top;
} cbg_diagram;

cbg_status cbg_impartial_diagram_add_level(cbg_diagram *diagram);
void cbg_impartial_diagram_drop_level(cbg_diagram *diagram);

static inline uint32_t cbg_diagram_set_count(const cbg_diagram *diagram, uint32_t level)
{
    return level > 0 ? diagram->levels[level].lists.count : 2;
}

/* The shortest list of a set above level 0. It is valid until that level gains a set. */
static inline cbg_looped_list cbg_diagram_list(const cbg_diagram *diagram, uint32_t level,
                                               uint32_t set)
{
    size_t length;
    const uint32_t *key = cbg_key_at(&diagram->levels[level].lists, set, &length);
    return (cbg_looped_list){key, (uint32_t)length - 1, key[length - 1]};
}

/* The set that has this list. `entries` has room for one more, and is scratch space. */
cbg_status cbg_impartial_diagram_set(cbg_diagram *diagram, uint32_t level, uint32_t *entries,
                                     uint32_t length, uint32_t loop, uint32_t *set);

/* Replaces a set by its shift: the sums that lie in it once a heap of `kind` is added to them. */
cbg_status cbg_impartial_diagram_shift(cbg_diagram *diagram, uint32_t level, uint32_t kind,
                                       uint32_t *set);

bool cbg_impartial_diagram_has_empty_sum(const cbg_diagram *diagram, uint32_t level, uint32_t set);

#endif
