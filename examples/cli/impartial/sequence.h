/* Going through a run of Grundy values. */
#ifndef IMPARTIAL_SEQUENCE_H
#define IMPARTIAL_SEQUENCE_H

#include "position.h"

/* Calls `visit` for each heap from `first` to `last`, where first ≤ last. */
typedef void (*value_visitor)(void *user, uint64_t heap, uint64_t value);
void visit_values(cli_run *run, const cbg_impartial_sequence *sequence, uint64_t first,
                  uint64_t last, value_visitor visit, void *user);

#endif
