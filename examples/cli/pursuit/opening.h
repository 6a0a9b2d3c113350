/* A solved game, and the position that --ghosts-at and --pacman-at start it from. */
#ifndef PURSUIT_OPENING_H
#define PURSUIT_OPENING_H

#include "vertices.h"

extern const cli_option ghosts_at_option, pacman_at_option;

/* The caller frees the table. Pac-Man's vertex alone puts the ghosts where they are best placed. */
cbg_pursuit_table *open_game(const question *asked, cbg_pursuit_position *position);

/* The position after the best move. */
cbg_pursuit_position after_best_move(const question *asked, const cbg_pursuit_table *table,
                                     const cbg_pursuit_position *position);

int64_t turns_left(const question *asked, const cbg_pursuit_table *table,
                   const cbg_pursuit_position *position);

#endif
