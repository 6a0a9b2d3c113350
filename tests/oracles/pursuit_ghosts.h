/* The two-ghost strategy in plain coordinates, and its worst case by trying every route. */
#ifndef TESTS_ORACLES_PURSUIT_GHOSTS_H
#define TESTS_ORACLES_PURSUIT_GHOSTS_H

#include "combgames/pursuit.h"

/* Both ghosts' reply to where Pac-Man stands. Only the three points are read or written. */
void naive_ghosts_reply(const cbg_pursuit_grid *grid, cbg_pursuit_chase *chase);

/* The most phases left in a chase. It holds (width × height)³ bytes, for sides up to 60. */
uint32_t naive_phases_left(const cbg_pursuit_grid *grid, const cbg_pursuit_chase *chase);

#endif
