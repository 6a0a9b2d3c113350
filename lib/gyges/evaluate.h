/* A guess at who is ahead, without looking at any move. */
#ifndef CBG_GYGES_EVALUATE_H
#define CBG_GYGES_EVALUATE_H

#include "gyges/board.h"

/* Who holds a piece: a bit for the side to move, and one for its opponent. */
enum { GYGES_CONTROLS = 4 };

/* What is counted for each side. It *holds* the pieces that it can play or land on, and a piece is
 * *leading* if bounces from it reach the side's goal. */
enum {
    GYGES_SQUARES_REACHED,
    GYGES_SQUARES_REACHED_ALONE, /* that the opponent cannot */
    GYGES_FAR_SQUARES_REACHED,   /* in the far half */
    GYGES_SQUARES_BESIDE_CHAINS, /* reached, and next to a leading piece or the goal */
    GYGES_BRIDGES,               /* reached, and where a piece that it holds would be leading */
    GYGES_HAS_BRIDGE,
    GYGES_LEADING,
    GYGES_NEAR_LEADING,
    GYGES_LEADING_AT_RISK, /* that the opponent can land on */
    GYGES_PLAYABLE_SINGLES,
    GYGES_PLAYABLE_DOUBLES,
    GYGES_PLAYABLE_TRIPLES,
    GYGES_HAS_ONE_PLAYABLE,
    GYGES_ROWS_ADVANCED,
    GYGES_OPPONENTS_PLAYABLE_HELD,
    GYGES_HELD_OFF_THE_EDGE,
    GYGES_HELD_SIDE_BY_SIDE,
    GYGES_SIDE_TERMS
};

/* The score is a sum of these. The tuner reads them as one array of int16_t. */
typedef struct {
    int16_t to_move;
    int16_t threatened;
    int16_t sides[2][GYGES_SIDE_TERMS];                           /* the side to move first */
    int16_t pieces[GYGES_CONTROLS][GYGES_SIZES][CBG_GYGES_WIDTH]; /* by row, from its own */
} gyges_weights;

extern const gyges_weights cbg_gyges_weights;

typedef struct {
    uint64_t winning_path; /* of the side to move; unless it is 0, the rest is unset */
    int32_t score;         /* for the side to move */
    bool threatened;       /* its opponent could win at once */
} gyges_estimate;

/* The board has a piece. */
typedef gyges_estimate (*gyges_evaluator)(const gyges_weights *weights, const gyges_board *board);

/* The evaluation, compiled for a vector level. All give the same result. */
gyges_evaluator cbg_gyges_evaluator(int32_t vector_level);

#endif
