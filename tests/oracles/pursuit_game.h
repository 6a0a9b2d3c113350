/* Cops and Robbers straight from the rules: a number for every position, and every joint move. */
#ifndef TESTS_ORACLES_PURSUIT_GAME_H
#define TESTS_ORACLES_PURSUIT_GAME_H

#include "combgames/graph.h"

#include <stdbool.h>

enum { NAIVE_MOST_COPS = 8 };

/* Values are turns of the cops, or CBG_NONE if the robber escapes. */
typedef struct naive_pursuit naive_pursuit;

/* It holds vertices^(cops + 1) positions. */
naive_pursuit *naive_pursuit_solve(const cbg_graph *graph, uint32_t cops, bool lazy);
void naive_pursuit_free(naive_pursuit *game);

int64_t naive_turns_left(const naive_pursuit *game, const uint32_t *cops, uint32_t robber,
                         bool cops_to_move);

/* The value of a placement, with the robber still to be placed. */
int64_t naive_placement_time(const naive_pursuit *game, const uint32_t *cops);

int64_t naive_capture_time(const naive_pursuit *game);

uint32_t naive_cop_number(const cbg_graph *graph, bool lazy);

#endif
