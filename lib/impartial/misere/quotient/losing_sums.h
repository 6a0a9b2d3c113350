/* The set of all losing sums in misère play, found one kind of heap at a time. */
#ifndef CBG_IMPARTIAL_MISERE_QUOTIENT_LOSING_SUMS_H
#define CBG_IMPARTIAL_MISERE_QUOTIENT_LOSING_SUMS_H

#include "impartial/misere/quotient/decision_diagram.h"

enum { CBG_MOST_SCARCE = 8 };

/* It starts as all zero but for the diagram's budget. */
typedef struct cbg_losing_sums {
    cbg_diagram diagram;
    struct cbg_losing_level *levels;
    size_t level_capacity;
} cbg_losing_sums;

/* Adds a kind of heap, whose number is the diagram's new top level. `moves` gives the kinds of the
 * heaps that each of its moves leaves, and a 0 after each move. It is a block of the job, and
 * passes to `sums`. This spends no budget. */
cbg_status cbg_impartial_losing_add_kind(cbg_losing_sums *sums, uint32_t *moves, size_t length,
                                         bool scarce);

/* Forgets the last kind. */
void cbg_impartial_losing_drop_kind(cbg_losing_sums *sums);

/* Finds the losing sums that have at most `most_scarce` heaps of scarce kinds, as a set of the top
 * level. There is at least one kind, and no move adds a scarce heap. */
cbg_status cbg_impartial_losing_solve(cbg_losing_sums *sums, uint32_t most_scarce,
                                      uint32_t *losing);

#endif
