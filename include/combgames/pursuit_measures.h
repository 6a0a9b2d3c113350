/** @file
 * Two other ways to score a pursuit: the damage that the robber does, and the expected time to
 * catch one who moves at random.
 *
 * Both take an undirected graph with at least one vertex, from 1 to #CBG_PURSUIT_MAX_TABLE_COPS
 * cops, and the plain or the lazy rules. Both run on one thread. For k cops on n vertices there are
 * C(n + k − 1, k) placements. The conventions of core.h apply.
 */
#ifndef COMBGAMES_PURSUIT_MEASURES_H
#define COMBGAMES_PURSUIT_MEASURES_H

#include "pursuit.h"

#ifdef __cplusplus
extern "C" {
#endif

/** Limits. Past one a call gives #CBG_TOO_LARGE. */
enum {
    CBG_PURSUIT_MAX_DAMAGE_VERTICES = 64 /**< The most vertices for cbg_pursuit_damage(). */
};

/** The damage number: how many vertices the robber can damage against these cops. *Anytime*.
 *
 * A vertex is damaged once he has stood on it through a turn of the cops without being caught. The
 * cops keep the count low, and need not catch him. `placement`, which may be NULL, receives one
 * from which they hold him to the upper bound.
 *
 * It takes 8 bytes a placement for each connected set of vertices up to the size of the answer,
 * which is little on a path or cycle and grows exponentially on most graphs.
 */
cbg_status cbg_pursuit_damage(cbg_context *context, const cbg_graph *graph, uint32_t cops,
                              const cbg_pursuit_options *options, cbg_bounds *damage,
                              cbg_pursuit_move *placement);

/** What is proved about an expected time, apart from the rounding of doubles. */
typedef struct cbg_pursuit_expectation {
    double lower; /**< It is at least this; #CBG_NONE if it is infinite. */
    double upper; /**< It is at most this; #CBG_NONE if no such bound is known. */
} cbg_pursuit_expectation;

/** The least expected capture time against a drunk robber. *Anytime*.
 *
 * Once the cops are placed, he starts on a uniformly random vertex, which takes time 0 if a cop is
 * there. He always steps to a uniformly random neighbour, if he has one. The time is infinite if
 * there are fewer cops than components.
 *
 * On success the bounds agree to ten digits, and `placement`, which may be NULL, receives a best
 * one; under a limit status it is untouched. It takes 8n bytes a placement, and passes over them a
 * few times for each turn that a long game lasts.
 */
cbg_status cbg_pursuit_drunk(cbg_context *context, const cbg_graph *graph, uint32_t cops,
                             const cbg_pursuit_options *options, cbg_pursuit_expectation *time,
                             cbg_pursuit_move *placement);

#ifdef __cplusplus
}
#endif

#endif
