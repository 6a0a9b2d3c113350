/* Awalé solitaire the plain way: seeds are sown one by one, and search is breadth-first. */
#ifndef TESTS_AWALE_NAIVE_H
#define TESTS_AWALE_NAIVE_H

#include "combgames/awale.h"

#include <stdbool.h>

enum { NAIVE_AWALE_MOST_MOVES = 1024 };

typedef struct {
    int64_t length; /* or CBG_NONE */
    uint64_t solutions;
    uint32_t first[NAIVE_AWALE_MOST_MOVES]; /* the first solution in dictionary order */
} naive_awale_answer;

/* Plays a pit that holds seeds, and tells whether one was saved. */
bool naive_awale_sow(cbg_awale_board *board, uint32_t pit);

/* The move of the priority strategy, on a board that holds seeds. */
uint32_t naive_awale_priority(const cbg_awale_board *board);

/* Steps through the boards with as many seeds, starting with all of them in the last pit. False
 * after the last board. */
bool naive_awale_next_board(cbg_awale_board *board);

/* `target` is NULL for the empty board. It visits every board within reach. */
naive_awale_answer naive_awale_solve(const cbg_awale_board *start, const cbg_awale_board *target,
                                     bool overshoot);

#endif
