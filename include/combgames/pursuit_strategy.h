/** @file
 * Winning strategies of the cops, as proofs that can be checked without trusting the solver.
 *
 * A strategy is a placement, and a move for each position that can be reached from it. As text:
 *
 *     pursuit-strategy 1
 *     rules plain
 *     start 0 2
 *     0 2 vs 1 -> 1 2
 *     0 2 vs 3 -> 3 2
 *
 * The last line says that cops on 0 and 2, against a robber on 3, go to 3 and 2. Vertices are given
 * by their labels, in which `%` and two hexadecimal digits stand for a byte: `New%20York`. A line
 * that starts with `#` is a comment. The conventions of core.h apply.
 */
#ifndef COMBGAMES_PURSUIT_STRATEGY_H
#define COMBGAMES_PURSUIT_STRATEGY_H

#include "pursuit.h"

#ifdef __cplusplus
extern "C" {
#endif

/** Limits. Past one a call gives #CBG_TOO_LARGE. */
enum {
    CBG_PURSUIT_MAX_STRATEGY_MOVES = 1073741824 /**< The most moves in a strategy: 2^30. */
};

/** The rules, a placement and the moves. The calls that take a strategy also take its graph. */
typedef struct cbg_pursuit_strategy cbg_pursuit_strategy;

/** Finds a strategy that wins within the capture time. If the robber wins, it succeeds with NULL.
 *
 * It needs what cbg_pursuit_table_new() needs, and about 8 × cops + 30 bytes for each move. To keep
 * the strategy short, the cops steer towards positions that it has already, so they do not always
 * punish a mistake at once. Free it with cbg_pursuit_strategy_free().
 */
cbg_status cbg_pursuit_strategy_new(cbg_context *context, const cbg_graph *graph, uint32_t cops,
                                    const cbg_pursuit_options *options,
                                    cbg_pursuit_strategy **strategy);

/** Reads a strategy without judging it. Free it with cbg_pursuit_strategy_free().
 *
 * A text that is malformed, names a vertex that the graph lacks, or gives two moves for a position
 * is a #CBG_PARSE_ERROR, with a message that starts like "line 7: ".
 */
cbg_status cbg_pursuit_strategy_parse(cbg_context *context, const cbg_graph *graph,
                                      const char *text, size_t length,
                                      cbg_pursuit_strategy **strategy);

/** Frees a strategy. */
void cbg_pursuit_strategy_free(cbg_pursuit_strategy *strategy);

/** Writes a strategy as text, which every later version will read. */
cbg_status cbg_pursuit_strategy_format(cbg_context *context, const cbg_graph *graph,
                                       const cbg_pursuit_strategy *strategy, char *buffer,
                                       size_t capacity, size_t *count);

/** Plays a strategy against every choice of the robber, by the rules alone.
 *
 * If it always wins, `capture_time` is the most turns that it takes, and the text `flaw` is empty.
 * Otherwise the time is #CBG_NONE and the flaw tells of an illegal move, a position without a move,
 * or a way to escape for ever, within #CBG_PURSUIT_MAX_TEXT. Moves that no game reaches are
 * ignored.
 */
cbg_status cbg_pursuit_strategy_verify(cbg_context *context, const cbg_graph *graph,
                                       const cbg_pursuit_strategy *strategy, int64_t *capture_time,
                                       char *flaw, size_t capacity, size_t *count);

/** How many cops play. */
uint32_t cbg_pursuit_strategy_cops(const cbg_pursuit_strategy *strategy);

/** How many positions have a move. */
uint32_t cbg_pursuit_strategy_move_count(const cbg_pursuit_strategy *strategy);

/** The rules that it plays by. The options belong to the strategy. */
const cbg_pursuit_options *cbg_pursuit_strategy_options(const cbg_pursuit_strategy *strategy);

#ifdef __cplusplus
}
#endif

#endif
