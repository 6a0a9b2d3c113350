/* Moves in order of promise. It is a heap, since a search often needs only the first few. */
#ifndef CBG_GYGES_RANKING_H
#define CBG_GYGES_RANKING_H

#include "gyges/board.h"

/* A move that does not lose at once, and what is known of it without a search. */
typedef struct {
    cbg_gyges_move move;
    bool threatens;
    int16_t score;
    int16_t promise; /* the highest comes first */
} gyges_candidate;

typedef struct {
    size_t count;
    gyges_candidate heap[CBG_GYGES_MAX_MOVES];
} gyges_ranking;

static inline void ranking_add(gyges_ranking *ranking, gyges_candidate candidate)
{
    gyges_candidate *heap = ranking->heap;
    size_t at = ranking->count++;
    for (; at > 0 && heap[(at - 1) / 2].promise < candidate.promise; at = (at - 1) / 2)
        heap[at] = heap[(at - 1) / 2];
    heap[at] = candidate;
}

/* The ranking is not empty. */
static inline gyges_candidate ranking_take(gyges_ranking *ranking)
{
    gyges_candidate *heap = ranking->heap;
    const size_t count = --ranking->count;
    const gyges_candidate first = heap[0], last = heap[count];
    size_t at = 0;
    for (size_t child = 1; child < count; at = child, child = 2 * child + 1) {
        child += child + 1 < count && heap[child + 1].promise > heap[child].promise;
        if (heap[child].promise <= last.promise)
            break;
        heap[at] = heap[child];
    }
    heap[at] = last;
    return first;
}

#endif
