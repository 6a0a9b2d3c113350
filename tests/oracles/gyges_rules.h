/* The rules of Gygès, followed to the letter: every path is walked, on an array of squares. */
#ifndef TESTS_ORACLES_GYGES_RULES_H
#define TESTS_ORACLES_GYGES_RULES_H

#include "combgames/gyges.h"
#include "core/random.h"

#include <stdbool.h>

/* All the paths of one piece, whatever its row. */
typedef struct {
    uint64_t paths;
    uint64_t paths_of_one_leg;
    unsigned fewest_squares[CBG_GYGES_SQUARES]; /* of a path that ends there; 0 if none does */
} naive_gyges_paths;

naive_gyges_paths naive_gyges_walk(const cbg_gyges_position *position, unsigned start);

/* Lists the legal moves by start, then end, then drop, and returns how many there are. */
size_t naive_gyges_moves(const cbg_gyges_position *position, cbg_gyges_move *moves);

cbg_gyges_position naive_gyges_play(const cbg_gyges_position *position, cbg_gyges_move move);

bool naive_gyges_can_win(const cbg_gyges_position *position);

uint64_t naive_gyges_perft(const cbg_gyges_position *position, unsigned depth);

/* Whether a legal move forces a win within `plies`, itself included. */
bool naive_gyges_forces_win(const cbg_gyges_position *position, cbg_gyges_move move,
                            unsigned plies);

/* Up to `pieces` of a set, scattered over `rows` adjacent rows. Few rows make crowds and blocks. */
cbg_gyges_position random_gyges_position(cbg_random *random, unsigned pieces, unsigned rows);

#endif
