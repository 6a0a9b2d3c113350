/* A game as its record and the engine see it. */
#ifndef CBG_GYGES_GAME_H
#define CBG_GYGES_GAME_H

#include "core/job.h"
#include "gyges/board.h"

enum { GYGES_HOME_ROWS = 2, GYGES_GAME_BUCKETS = 1024 };

/* A position of the game and, unless it is the present one, the move played from it. */
typedef struct {
    gyges_board board;
    cbg_gyges_position position;
    cbg_gyges_move move;
    uint32_t earlier; /* the turn before it in its bucket, from 1; 0 for none */
} gyges_turn;

struct cbg_gyges_game {
    gyges_turn *turns; /* plies + 1 of them */
    size_t capacity;
    uint32_t plies;
    bool has_setup;                       /* it began with an empty board */
    unsigned rows_to_set;                 /* 0 once play has begun */
    uint32_t buckets[GYGES_GAME_BUCKETS]; /* by hash, the latest past turn, from 1 */
};

/* Makes a game whose blocks still belong to the job. `start` is NULL or has been checked. */
cbg_status cbg_gyges_game_begin(cbg_job *job, const cbg_gyges_position *start,
                                cbg_gyges_game **game);

/* Lets such a game outlive the job. */
void cbg_gyges_game_keep(cbg_job *job, cbg_gyges_game *game);

/* Plays a move in such a game. */
cbg_status cbg_gyges_game_extend(cbg_job *job, cbg_gyges_game *game, const cbg_gyges_move *move);

/* How often a board has stood in the game, the present position aside. */
unsigned cbg_gyges_game_occurrences(const cbg_gyges_game *game, const gyges_board *board);

/* Fails with CBG_ILLEGAL_MOVE unless the game is in this state: setting up, or playing. */
cbg_status cbg_gyges_game_require(cbg_context *context, const cbg_gyges_game *game, int32_t state);

static inline const gyges_turn *present_turn(const cbg_gyges_game *game)
{
    return &game->turns[game->plies];
}

#endif
