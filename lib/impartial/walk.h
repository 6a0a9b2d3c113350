/* Going through the moves of one component. This is the only place that knows what is legal.
 *
 * Each move has an address, (branch, step), and a walk gives the first legal move at or after its
 * own address. So a caller may jump ahead, or stop and carry on in a later call, and no address is
 * invalid.
 *
 *     game                  branch                          step
 *     Nim, all-but          0                               the number taken − 1
 *     squares               0                               its root − 1
 *     Grundy's              0                               the smaller heap − 1
 *     octal                 the number taken                the smaller heap, or 0 for no split
 *     Wythoff               first heap, second heap, both   the number taken − 1
 *     all others            0                               an index in their list
 */
#ifndef CBG_IMPARTIAL_WALK_H
#define CBG_IMPARTIAL_WALK_H

#include "impartial/rules.h"

enum { CBG_FIRST_HEAP, CBG_SECOND_HEAP, CBG_BOTH_HEAPS };

/* A record for each move: the number of parts, then room for the heaps of two. */
struct cbg_impartial_successors {
    cbg_job *job;
    cbg_status status; /* the first failure */
    uint32_t heap_count;
    uint64_t *words;
    size_t count, word_capacity;
};

typedef struct cbg_walk {
    cbg_job *job;
    const cbg_impartial_rules *rules;
    const uint64_t *heaps; /* borrowed */
    uint64_t branch, step;

    /* The move last found; `parts` is 0 once there are no more. */
    uint32_t parts;
    uint64_t to[2][MAX_HEAPS];

    cbg_impartial_successors listed; /* for a rule function; its block serves every component */
} cbg_walk;

static inline void cbg_walk_init(cbg_walk *walk, cbg_job *job)
{
    walk->job = job;
    walk->listed = (cbg_impartial_successors){.job = job};
}

/* Goes to the start of a component's moves. */
cbg_status cbg_impartial_walk_begin(cbg_walk *walk, const cbg_impartial_component *component);

/* Finds a move, and steps just past it. */
cbg_status cbg_impartial_walk_next(cbg_walk *walk);

static inline void cbg_walk_leave_branch(cbg_walk *walk)
{
    walk->branch++;
    walk->step = 0;
}

/* The move last found, in its public form. */
void cbg_impartial_walk_move(const cbg_walk *walk, size_t component, cbg_impartial_move *move);

#endif
