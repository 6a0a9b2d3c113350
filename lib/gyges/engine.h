/* The engine, for the code that chooses a set-up with it. */
#ifndef CBG_GYGES_ENGINE_H
#define CBG_GYGES_ENGINE_H

#include "gyges/game.h"
#include "gyges/options.h"

/* Analyses a board on up to `threads` threads, and frees what it allocated. `history` may be NULL.
 * Whatever the status, `analysis` has a legal move if there is one. */
cbg_status cbg_gyges_analyse(cbg_job *job, const gyges_board *board, const cbg_gyges_game *history,
                             const cbg_gyges_options *options, uint32_t threads,
                             cbg_gyges_analysis *analysis);

#endif
