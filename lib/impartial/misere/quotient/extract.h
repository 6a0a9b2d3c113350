/* The quotient that belongs to a set of losing sums. */
#ifndef CBG_IMPARTIAL_MISERE_QUOTIENT_EXTRACT_H
#define CBG_IMPARTIAL_MISERE_QUOTIENT_EXTRACT_H

#include "impartial/misere/quotient/decision_diagram.h"
#include "impartial/misere/quotient/monoid.h"

/* Makes the monoid of a set of the top level, and gives the class of each kind of heap in
 * `classes[1]` and on. `monoid` may be set after a failure too, and is then for the caller to
 * free. */
cbg_status cbg_impartial_extract_monoid(cbg_diagram *diagram, uint32_t losing, uint16_t *classes,
                                        cbg_monoid **monoid);

#endif
