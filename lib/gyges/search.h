/* One thread's search to a given depth. */
#ifndef CBG_GYGES_SEARCH_H
#define CBG_GYGES_SEARCH_H

#include "gyges/evaluate.h"
#include "gyges/game.h"
#include "gyges/ranking.h"
#include "gyges/table.h"
#include "gyges/threat.h"

/* What the threads of one call share. */
typedef struct {
    gyges_board root;              /* its side cannot win at once */
    const cbg_gyges_game *history; /* may be NULL */
    gyges_evaluator evaluate;
    gyges_table table;

    uint64_t node_limit; /* 0 for none */
    double deadline;     /* likewise */
    _Alignas(8) _Atomic uint64_t nodes;
    atomic_bool stop;
} gyges_team;

enum { GYGES_KILLERS = 2 };

/* All that one ply needs, kept off the stack. */
typedef struct {
    cbg_gyges_move moves[CBG_GYGES_MAX_MOVES];
    gyges_ranking ranking;
    gyges_board board;
    gyges_threat_memory refutations;       /* wins that have punished moves at this ply */
    cbg_gyges_move killers[GYGES_KILLERS]; /* moves that have lately been good enough at it */
    uint32_t line_length;
    cbg_gyges_move line[CBG_GYGES_MAX_DEPTH];
} gyges_frame;

typedef struct {
    gyges_team *team;
    cbg_job *job;
    cbg_random random;
    bool stopped;
    uint64_t unreported_nodes;
    int32_t root_score; /* of frames[0].line */
    gyges_frame frames[CBG_GYGES_MAX_DEPTH + 1];
} gyges_searcher;

/* Readies a searcher for its first search. `move` is legal, and is its best move so far. */
void cbg_gyges_searcher_init(gyges_searcher *searcher, gyges_team *team, cbg_job *job,
                             uint64_t seed, cbg_gyges_move move);

/* Improves frames[0].line, which is usable even if it stops. False if it did. */
bool cbg_gyges_search(gyges_searcher *searcher, int depth);

#endif
