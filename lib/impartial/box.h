/* Grundy values of a whole box, four bytes each, in dictionary order. */
#ifndef CBG_IMPARTIAL_BOX_H
#define CBG_IMPARTIAL_BOX_H

#include "impartial/rules.h"

/* Refuses a result of cbg_box_size() that has saturated. */
cbg_status cbg_impartial_check_box_size(cbg_context *context, uint64_t size);

/* Refuses a component whose box has over 2^bits positions. `what` is wanted of it: "outcomes". */
cbg_status cbg_impartial_check_box(cbg_job *job, const cbg_impartial_component *corner,
                                   unsigned bits, const char *what);

/* A block of the job with room for the values, unless that is past a limit. */
cbg_status cbg_impartial_allocate_box(cbg_job *job, const cbg_impartial_component *corner,
                                      uint32_t **values);

/* These fill such a block. */
cbg_status cbg_impartial_wythoff_values(cbg_job *job, const cbg_impartial_component *corner,
                                        uint32_t *values);
cbg_status cbg_impartial_vector_values(cbg_job *job, const cbg_impartial_component *corner,
                                       uint32_t *values);

#endif
