/* Judging moves and paths that come from outside. `board` is always `position`, loaded. */
#ifndef CBG_GYGES_REFEREE_H
#define CBG_GYGES_REFEREE_H

#include "gyges/board.h"

/* Checks a caller's path, apart from any position. */
cbg_status cbg_gyges_check_path(cbg_context *context, const cbg_gyges_path *path);

/* Checks a caller's move, and explains with CBG_ILLEGAL_MOVE why it cannot be played. */
cbg_status cbg_gyges_require_legal(cbg_context *context, const cbg_gyges_position *position,
                                   const gyges_board *board, const cbg_gyges_move *move);

/* Explains why no move fits a path, which may have squares left out. */
void cbg_gyges_explain_misfit(cbg_context *context, const cbg_gyges_position *position,
                              const gyges_board *board, const cbg_gyges_path *outline);

#endif
