/* The public handle of a quotient. Each pointer is to a kept block. */
#ifndef CBG_IMPARTIAL_MISERE_HANDLE_H
#define CBG_IMPARTIAL_MISERE_HANDLE_H

#include "combgames/impartial_misere.h"
#include "impartial/misere/quotient/monoid.h"

struct cbg_impartial_quotient {
    cbg_monoid *monoid;
    cbg_word *words;            /* by class */
    uint64_t preperiod, period; /* `period` is 0 unless proved */
    size_t heap_count;
    uint16_t classes[]; /* by heap */
};

cbg_status cbg_impartial_check_class(cbg_context *context, const cbg_impartial_quotient *quotient,
                                     uint32_t class_id);

#endif
