/* Who wins undirected vertex geography. */
#ifndef CBG_IMPARTIAL_BOARDS_DIRECT_MATCHING_H
#define CBG_IMPARTIAL_BOARDS_DIRECT_MATCHING_H

#include "impartial/boards/games/adjacency.h"

/* Whether every maximum matching covers `vertex`, which is when the player to move from it wins. */
cbg_status cbg_impartial_is_always_matched(cbg_job *job, const cbg_adjacency *graph,
                                           uint32_t vertex, bool *always);

#endif
