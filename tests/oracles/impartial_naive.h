/* Impartial games straight from their definitions. */
#ifndef TESTS_IMPARTIAL_NAIVE_H
#define TESTS_IMPARTIAL_NAIVE_H

#include "combgames/impartial.h"

#include <stdbool.h>

enum { NAIVE_HEAPS = 4, NAIVE_NUMBERS = 32, NAIVE_MOVES = 4096, NAIVE_PARTS = 16 };

/* `numbers` holds `count` amounts, vectors end to end, or digits from the one before the point.
 * For a graph it holds each node's targets as bits, all below the node itself. */
typedef struct {
    int32_t kind;
    uint32_t width;
    size_t count;
    uint64_t numbers[NAIVE_NUMBERS];
} naive_game;

typedef struct {
    uint32_t parts;
    uint64_t to[2][NAIVE_HEAPS];
} naive_move;

typedef struct {
    size_t size;
    const naive_game *games[NAIVE_PARTS];
    uint64_t heaps[NAIVE_PARTS][NAIVE_HEAPS];
} naive_sum;

/* Each move once. The heaps are small enough to have at most NAIVE_MOVES. */
size_t naive_moves(const naive_game *game, const uint64_t *heaps, naive_move *moves);

size_t naive_index(const naive_game *game, const uint64_t *corner, const uint64_t *heaps);

/* The Grundy values of a box, in dictionary order, in a block to free(). */
uint32_t *naive_values(const naive_game *game, const uint64_t *corner);

naive_sum naive_play(const naive_sum *sum, size_t component, const naive_move *move);

/* Searches the game tree of the whole sum, and remembers nothing. */
bool naive_wins(const naive_sum *sum, bool misere);

/* The other heap of Wythoff's losing pair, by shifting Fibonacci digits; false past 64 bits. */
bool naive_wythoff_partner(uint64_t heap, uint64_t *partner);

#endif
