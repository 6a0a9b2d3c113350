/* The two ways to answer a question in misère play, and how they share the time.
 *
 * A quotient answers for sums of any size, but may be infinite or slow to find. A search always
 * ends, but grows with the product of the components. They take turns with equal budgets, which
 * double, so an answer costs at most a few times what the better one needs. Both are exact, so the
 * answer does not depend on which gives it. */
#ifndef CBG_IMPARTIAL_MISERE_METHODS_H
#define CBG_IMPARTIAL_MISERE_METHODS_H

#include "impartial/misere/quotient/quotient.h"
#include "impartial/misere/sums.h"

typedef struct cbg_misere_methods {
    const cbg_impartial_component *position;
    size_t size;
    bool for_genus; /* Nim heaps of every size may be added to the position */

    cbg_components components;
    cbg_growing_quotient quotient;
    cbg_sums sums;

    bool may_grow, may_search;
    uint64_t turn; /* the budget of the next turn */
} cbg_misere_methods;

/* Answers the first question about a position. `state` is the caller's. */
typedef cbg_status (*cbg_misere_question)(cbg_misere_methods *methods, void *state);

/* Prepares `methods`, whose first three fields are set, and asks a question. If the two methods do
 * not fit in memory together, it frees all that they allocated and asks again with each alone. */
cbg_status cbg_impartial_methods_begin(cbg_misere_methods *methods, cbg_job *job,
                                       cbg_misere_question question, void *state);

/* Gives the quotient a turn, for when the search has spent its budget, and then renews that. */
cbg_status cbg_impartial_methods_turn(cbg_misere_methods *methods);

/* Two coins cancel only in normal play, so in misère play a row of coins is not a sum. */
cbg_status cbg_impartial_refuse_coins(cbg_job *job, const cbg_impartial_component *position,
                                      size_t size);

bool cbg_impartial_never_splits(const cbg_impartial_rules *rules);

/* Whether a search of this component could end. */
bool cbg_impartial_is_searchable(const cbg_impartial_component *component);

#endif
