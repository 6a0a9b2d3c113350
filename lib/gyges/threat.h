/* Whether a side can enter its goal at once: the question that search asks most. */
#ifndef CBG_GYGES_THREAT_H
#define CBG_GYGES_THREAT_H

#include "gyges/board.h"

/* What a test costs, for cbg_job_spend(). */
enum { GYGES_WIN_TEST_WORK = 50 };

/* The squares of some winning path of `side`, or 0 if it has none. */
uint64_t cbg_gyges_winning_path(const gyges_board *board, unsigned side);

/* The pieces from which bounces lead to the goal of `side`, were intervals free to be reused. */
CBG_INLINE uint64_t pieces_leading_to_goal(const gyges_board *board, uint64_t empty, unsigned side)
{
    uint64_t leading = 0;
    for (uint64_t one_away = far_row_of(side);;) {
        const uint64_t two_away = spread(one_away & empty), three_away = spread(two_away & empty);
        const uint64_t found = ((one_away & singles_of(board)) | (two_away & doubles_of(board)) |
                                (three_away & triples_of(board))) &
                               ~leading;
        if (found == 0)
            return leading;
        leading |= found;
        one_away = spread(found);
    }
}

/* A win that holds on every board that has these pieces on these squares. */
typedef struct {
    uint64_t squares;
    uint64_t low, high;
} gyges_threat;

enum { GYGES_KNOWN_THREATS = 4 };

/* The last few wins of one side. Most moves leave a threat as it was, and then recognising it
 * costs a tenth of finding it. Start it zeroed. */
typedef struct {
    gyges_threat threats[GYGES_KNOWN_THREATS];
    uint64_t found;
} gyges_threat_memory;

/* Remembers a winning path of the side to move. */
void cbg_gyges_remember_threat(gyges_threat_memory *memory, const gyges_board *board, uint64_t path);

CBG_INLINE bool recalls_win(const gyges_threat_memory *memory, const gyges_board *board)
{
    const uint64_t known = cbg_min(memory->found, GYGES_KNOWN_THREATS);
    for (unsigned i = 0; i < known; i++) {
        const gyges_threat *threat = &memory->threats[i];
        if ((((board->low ^ threat->low) | (board->high ^ threat->high)) & threat->squares) == 0)
            return true;
    }
    return false;
}

/* Whether the side to move, whose wins `memory` holds, can win at once. */
CBG_INLINE bool wins_at_once(gyges_threat_memory *memory, const gyges_board *board)
{
    if (recalls_win(memory, board))
        return true;
    const uint64_t path = cbg_gyges_winning_path(board, board->side);
    if (path != 0)
        cbg_gyges_remember_threat(memory, board, path);
    return path != 0;
}

#endif
