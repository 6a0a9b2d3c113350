/** @file
 * Pursuit on a graph: Cops and Robbers, or Pac-Man and the ghosts.
 *
 * The cops are placed first, and may share a vertex. Then the robber is placed. The cops move
 * first, and in a turn every cop, or the robber, steps to a neighbour or stays. The robber is
 * caught on sharing a vertex with a cop. Time is counted in turns of the cops, placement aside.
 *
 * The graph need not be connected. The *exact solver* for k cops on a component of n vertices
 * holds at most two tables of C(n + k − 1, k) × n bits, and passes over them at most once for each
 * turn that the game can last. It needs far less on a graph with much symmetry or a few large
 * cliques. Only memory bounds it, and it uses the context's threads.
 *
 * Options choose a variant of these rules. On a directed graph both sides follow arcs forwards.
 */
#ifndef COMBGAMES_PURSUIT_H
#define COMBGAMES_PURSUIT_H

#include "core.h"
#include "graph.h"

#ifdef __cplusplus
extern "C" {
#endif

/** Limits. Past one of them a call gives #CBG_TOO_LARGE. */
enum {
    CBG_PURSUIT_MAX_COPS = 1000000,     /**< The most cops for cbg_pursuit_solve(). */
    CBG_PURSUIT_MAX_TABLE_COPS = 32,    /**< The most cops in a table, and so in a position. */
    CBG_PURSUIT_MAX_GRID_SIDE = 1000000 /**< The longest side of the ghosts' grid, in vertices. */
};

/** The size of a buffer. */
enum {
    CBG_PURSUIT_MAX_TEXT = 512 /**< Holds any rules, reason or flaw of a strategy, and its NUL. */
};

/** @name Options
 * @{ */

/** The rules, and how to solve. *Mutable*. NULL options mean the ordinary game. */
typedef struct cbg_pursuit_options cbg_pursuit_options;

/** Makes options for the ordinary game. Free them with cbg_pursuit_options_free(). */
cbg_status cbg_pursuit_options_new(cbg_context *context, cbg_pursuit_options **options);

/** Frees options. */
void cbg_pursuit_options_free(cbg_pursuit_options *options);

/** Sets whether the cops are lazy: at most one of them moves in a turn. */
cbg_status cbg_pursuit_options_set_lazy(cbg_pursuit_options *options, int32_t lazy);

/** Replaces the rules by those of a list such as "lazy,robber-speed=2".
 *
 * - `plain`: the ordinary game. It stands alone.
 * - `lazy`: at most one cop moves in a turn.
 * - `cop-speed=S`: each cop follows up to S edges.
 * - `robber-speed=S` or `=inf`: he follows up to S edges, or any number, but passes no vertex where
 *   he would be caught.
 * - `radius=D`: he is caught when some cop is within D steps of him.
 * - `attack`: if he moves onto a lone cop, that cop leaves the game.
 * - `surround`: he is caught when each of his neighbours holds a cop, and only then. He may not end
 *   his turn on a cop.
 * - `restless`: he must move. `active`: so must at least one cop. `fully-active`: so must each cop.
 * - `zombie`: each cop must step nearer to him. `lazy-zombie`: each steps nearer, or stays.
 *
 * A piece that must move but has no such edge stays. The speeds, `radius` and `lazy` combine
 * freely, and `lazy` goes with `attack` or `surround`. Any other combination is an invalid
 * argument, here and in cbg_pursuit_options_set_lazy(). So is a directed graph, in any call, under
 * `attack`, `surround` or either kind of zombie. After a failure the options are as they were.
 */
cbg_status cbg_pursuit_options_set_rules(cbg_context *context, cbg_pursuit_options *options,
                                         const char *text, size_t length);

/** The rules as a list that cbg_pursuit_options_set_rules() reads. Equal rules give equal texts,
 * and none needs a capacity over #CBG_PURSUIT_MAX_TEXT. */
cbg_status cbg_pursuit_options_format_rules(cbg_context *context,
                                            const cbg_pursuit_options *options, char *buffer,
                                            size_t capacity, size_t *count);

/** Sets whether the exact solver may use the graph's symmetry, as it does by default when that
 * pays. No value depends on this, but the choice among equally good placements and moves may. */
cbg_status cbg_pursuit_options_set_symmetry(cbg_pursuit_options *options, int32_t symmetry);

/** @} */
/** @name How many cops
 * These try bounds before the exact solver, which then sees only what is left of a component
 * without its corners. A cop-win graph of bounded degree takes linear time.
 * @{ */

/** The cop number: the fewest cops that can force a capture. *Anytime*.
 *
 * On success the two bounds are equal. A graph without vertices needs 0 cops.
 */
cbg_status cbg_pursuit_cop_number(cbg_context *context, const cbg_graph *graph,
                                  const cbg_pursuit_options *options, cbg_bounds *cop_number);

/** Whether this many cops can force a capture. It never costs more than the cop number. */
cbg_status cbg_pursuit_cops_win(cbg_context *context, const cbg_graph *graph, uint32_t cops,
                                const cbg_pursuit_options *options, int32_t *cops_win);

/** The cop number of each line of a text in graph6, sparse6 or digraph6, as a list in the same
 * order. *Anytime*.
 *
 * This is the way to sort millions of small graphs: most take a fraction of a microsecond, and
 * the lines are spread over the context's threads. A line ends with LF or CRLF, and may start with
 * a format header. One that holds no graph gets #CBG_NONE. The count is that of the lines, and a
 * NULL buffer only counts them.
 *
 * If a line cannot be read (#CBG_PARSE_ERROR) or a limit is reached, `count` is the number of
 * lines before it, and these have their answers. Messages number the lines from `first_line`, so
 * that a long stream can be given in pieces.
 */
cbg_status cbg_pursuit_census(cbg_context *context, const char *text, size_t length,
                              uint64_t first_line, const cbg_pursuit_options *options,
                              int32_t *cop_numbers, size_t capacity, size_t *count);

/** What a census measures. */
enum {
    CBG_PURSUIT_CENSUS_COP_NUMBER = 0,   /**< The cop number. */
    CBG_PURSUIT_CENSUS_CAPTURE_TIME = 1, /**< The capture time with that many cops. */
    CBG_PURSUIT_CENSUS_THROTTLING = 2    /**< The throttling number. */
};

/** The answer for one line of a census. */
typedef struct cbg_pursuit_census_entry {
    cbg_bounds value; /**< What is proved. Both bounds are #CBG_NONE if the line has no graph. */
    /** #CBG_OK, or the limit that this graph met: #CBG_TIME_LIMIT, #CBG_MEMORY_LIMIT or
     * #CBG_TOO_LARGE. */
    cbg_status status;
    uint32_t vertices; /**< Those of the graph; 0 if it could not be read within the limits. */
} cbg_pursuit_census_entry;

/** Like cbg_pursuit_census(), but by any measure, and a hard graph does not end it. *Anytime*.
 *
 * A graph that passes the memory limit, or `seconds_each` unless that is 0, gets its bounds and
 * that status, and the census goes on. The context's time limit is for the whole call.
 *
 * `range` may be NULL. If it is not, the work on a graph may stop once the value is known to lie in
 * it or outside it, so the bounds of an entry with #CBG_OK may differ. Its upper end may be
 * #CBG_NONE.
 */
cbg_status cbg_pursuit_census_by(cbg_context *context, const char *text, size_t length,
                                 uint64_t first_line, int32_t measure, const cbg_bounds *range,
                                 double seconds_each, const cbg_pursuit_options *options,
                                 cbg_pursuit_census_entry *entries, size_t capacity, size_t *count);

/** One step of a dismantling. */
typedef struct cbg_pursuit_corner {
    uint32_t vertex;    /**< The vertex that is removed. */
    uint32_t dominator; /**< A neighbour of it that is adjacent to all its other neighbours. */
} cbg_pursuit_corner;

/** Removes corners for as long as there is one, and lists them in order.
 *
 * Each is a corner among the vertices not removed before it. One cop wins if and only if a single
 * vertex is left, so the list is a certificate either way. A capacity of the number of vertices
 * always suffices. It takes linear time if degrees are bounded.
 */
cbg_status cbg_pursuit_dismantle(cbg_context *context, const cbg_graph *graph,
                                 cbg_pursuit_corner *corners, size_t capacity, size_t *count);

/** @} */
/** @name How fast
 * @{ */

/** A number of cops, their best placement and their capture time.
 * Free it with cbg_pursuit_solution_free(). */
typedef struct cbg_pursuit_solution cbg_pursuit_solution;

/** Solves the game for this many cops, one component at a time.
 *
 * Trees, and cops who are found to dominate the graph, do without the exact solver. A cop on a
 * graph without vertices is an invalid argument.
 */
cbg_status cbg_pursuit_solve(cbg_context *context, const cbg_graph *graph, uint32_t cops,
                             const cbg_pursuit_options *options, cbg_pursuit_solution **solution);

/** Finds the cop number and solves the game for that many cops, for the price of the second.
 *
 * *Anytime* for `cop_number`, whose bounds may meet even though the solution is out of reach.
 */
cbg_status cbg_pursuit_solve_fewest(cbg_context *context, const cbg_graph *graph,
                                    const cbg_pursuit_options *options, cbg_bounds *cop_number,
                                    cbg_pursuit_solution **solution);

/** The throttling number, which is the least sum of cops and capture time, and a solution that
 * attains it. *Anytime* for `throttling_number`.
 *
 * It may need the exact solver for many more cops than the cop number.
 */
cbg_status cbg_pursuit_throttle(cbg_context *context, const cbg_graph *graph,
                                const cbg_pursuit_options *options, cbg_bounds *throttling_number,
                                cbg_pursuit_solution **solution);

/** Frees a solution. */
void cbg_pursuit_solution_free(cbg_pursuit_solution *solution);

/** How many cops play. */
uint32_t cbg_pursuit_solution_cops(const cbg_pursuit_solution *solution);

/** The cops' turns until the capture, with best play on both sides; 0 if he is caught wherever he
 * starts, and #CBG_NONE if he wins. */
int64_t cbg_pursuit_solution_capture_time(const cbg_pursuit_solution *solution);

/** A best vertex for each cop to start on, in ascending order, or NULL if the robber wins. The
 * array belongs to the solution. */
const uint32_t *cbg_pursuit_solution_placement(const cbg_pursuit_solution *solution);

/** @} */
/** @name Playing
 * @{ */

/** What happens next in a position. */
enum {
    CBG_PURSUIT_PLACE_COPS = 0,   /**< The cops are placed. No vertex matters yet. */
    CBG_PURSUIT_PLACE_ROBBER = 1, /**< The robber is placed. Only the cops' vertices matter. */
    CBG_PURSUIT_MOVE_COPS = 2,    /**< The cops move. */
    CBG_PURSUIT_MOVE_ROBBER = 3,  /**< The robber moves. */
    CBG_PURSUIT_CAPTURED = 4      /**< Nothing: the robber is caught. */
};

/** A cop's place that is no vertex. */
enum {
    CBG_PURSUIT_REMOVED = 2147483647 /**< The robber has attacked him. Moves ignore his entry. */
};

/** A moment of a game. All zeros is the start. Where the rules say that the robber is caught, he
 * is, whoever the stage says is to move. */
typedef struct cbg_pursuit_position {
    int32_t stage;                             /**< #CBG_PURSUIT_PLACE_COPS or one after it. */
    uint32_t robber;                           /**< The robber's vertex. */
    uint32_t cops[CBG_PURSUIT_MAX_TABLE_COPS]; /**< The vertex of each cop, in any order. */
} cbg_pursuit_position;

/** A placement or a move of either side. */
typedef struct cbg_pursuit_move {
    /** Where each cop of the position goes, or in `to[0]` where the robber goes. To stay is to
     * go to the same vertex. */
    uint32_t to[CBG_PURSUIT_MAX_TABLE_COPS];
} cbg_pursuit_move;

/** Where the robber may go, or be placed, in ascending order. This and the next three calls need
 * only the rules, for a game with 1 to #CBG_PURSUIT_MAX_TABLE_COPS cops.
 *
 * The list includes his own vertex if he may stay, and any where he would be caught. It is empty
 * unless it is his turn. A capacity of the number of vertices always suffices.
 */
cbg_status cbg_pursuit_robber_moves(cbg_context *context, const cbg_graph *graph, uint32_t cops,
                                    const cbg_pursuit_position *position,
                                    const cbg_pursuit_options *options, uint32_t *vertices,
                                    size_t capacity, size_t *count);

/** The same for one cop, counted from 0. Under `lazy` and `active` the rules also restrict how
 * many cops leave their vertices, which cbg_pursuit_play() checks. */
cbg_status cbg_pursuit_cop_moves(cbg_context *context, const cbg_graph *graph, uint32_t cops,
                                 const cbg_pursuit_position *position, uint32_t cop,
                                 const cbg_pursuit_options *options, uint32_t *vertices,
                                 size_t capacity, size_t *count);

/** Plays a move, or gives #CBG_ILLEGAL_MOVE and the reason. `after` may be `position`.
 *
 * It allocates only for speeds, a radius, `surround` and zombies.
 */
cbg_status cbg_pursuit_play(cbg_context *context, const cbg_graph *graph, uint32_t cops,
                            const cbg_pursuit_position *position, const cbg_pursuit_move *move,
                            const cbg_pursuit_options *options, cbg_pursuit_position *after);

/** Whether the robber is caught, which ends the game. */
cbg_status cbg_pursuit_is_captured(cbg_context *context, const cbg_graph *graph, uint32_t cops,
                                   const cbg_pursuit_position *position,
                                   const cbg_pursuit_options *options, int32_t *captured);

/** A solved game: the value of every position for one graph and one number of cops. */
typedef struct cbg_pursuit_table cbg_pursuit_table;

/** Solves every position for one or more cops, on a graph with at least one vertex.
 *
 * This runs the exact solver on the whole graph, and keeps one more table of bits each time the
 * length of the game doubles. Free the result with cbg_pursuit_table_free().
 */
cbg_status cbg_pursuit_table_new(cbg_context *context, const cbg_graph *graph, uint32_t cops,
                                 const cbg_pursuit_options *options, cbg_pursuit_table **table);

/** Frees a table. */
void cbg_pursuit_table_free(cbg_pursuit_table *table);

/** How many cops play. Positions and moves ignore the entries past them. */
uint32_t cbg_pursuit_table_cops(const cbg_pursuit_table *table);

/** The cops' turns until the capture, with best play on both sides, or #CBG_NONE if the robber
 * escapes for ever. At the start it is the capture time. It costs a look-up for each move that
 * the robber has. */
cbg_status cbg_pursuit_table_turns_left(cbg_context *context, const cbg_pursuit_table *table,
                                        const cbg_pursuit_position *position, int64_t *turns);

/** A best move for the side whose turn it is; #CBG_ILLEGAL_MOVE once the robber is caught.
 *
 * The cops capture soonest, and if they cannot, they close in. The robber escapes for ever if he
 * can, and otherwise lasts longest. For the cops it may try each of their joint moves.
 */
cbg_status cbg_pursuit_table_best_move(cbg_context *context, const cbg_pursuit_table *table,
                                       const cbg_pursuit_position *position,
                                       cbg_pursuit_move *move);

/** cbg_pursuit_play() with the graph, cops and rules of a table. */
cbg_status cbg_pursuit_table_play(cbg_context *context, const cbg_pursuit_table *table,
                                  const cbg_pursuit_position *position,
                                  const cbg_pursuit_move *move, cbg_pursuit_position *after);

/** @} */
/** @name Two ghosts on a grid
 * A strategy simple enough for a classroom, with which two ghosts catch Pac-Man on any grid.
 *
 * Green steps sideways towards Pac-Man's column, and once in it, forward, away from the row where
 * it started. Blue does the same with rows for columns. A *phase* is a move of Pac-Man and the
 * ghosts' reply; in phase 1 his move is his placement. No call here allocates, except
 * cbg_pursuit_grid_longest_route() and cbg_pursuit_grid_phases_left().
 * @{ */

/** The corners of a grid. x grows to the right and y upwards. */
enum {
    CBG_PURSUIT_BOTTOM_LEFT = 0,  /**< (0, 0). */
    CBG_PURSUIT_BOTTOM_RIGHT = 1, /**< (width − 1, 0): green's usual corner. */
    CBG_PURSUIT_TOP_LEFT = 2,     /**< (0, height − 1): blue's usual corner. */
    CBG_PURSUIT_TOP_RIGHT = 3     /**< (width − 1, height − 1). */
};

/** The rules. The directions are those from the usual corners, and are mirrored from others. */
enum {
    CBG_PURSUIT_NO_RULE = 0, /**< The ghost did not move. */
    CBG_PURSUIT_RULE_V1 = 1, /**< Green goes left, towards Pac-Man's column. */
    CBG_PURSUIT_RULE_V2 = 2, /**< Green is in his column, and goes up. */
    CBG_PURSUIT_RULE_V3 = 3, /**< Green goes right, back to his column. */
    CBG_PURSUIT_RULE_B1 = 4, /**< Blue goes down, towards Pac-Man's row. */
    CBG_PURSUIT_RULE_B2 = 5, /**< Blue is in his row, and goes right. */
    CBG_PURSUIT_RULE_B3 = 6  /**< Blue goes up, back to his row. */
};

/** A grid, and where the ghosts start: any two corners, or the same one. */
typedef struct cbg_pursuit_grid {
    uint32_t width;       /**< The vertices in a row, at least 1. */
    uint32_t height;      /**< The vertices in a column, at least 1. */
    int32_t green_corner; /**< Usually #CBG_PURSUIT_BOTTOM_RIGHT. */
    int32_t blue_corner;  /**< Usually #CBG_PURSUIT_TOP_LEFT. */
} cbg_pursuit_grid;

/** A vertex of a grid. */
typedef struct cbg_pursuit_point {
    uint32_t x; /**< The column, from 0 on the left. */
    uint32_t y; /**< The row, from 0 at the bottom. */
} cbg_pursuit_point;

/** A game against the strategy, at the end of a phase.
 *
 * One in which the ghosts stand where the strategy never puts them is an invalid argument.
 */
typedef struct cbg_pursuit_chase {
    cbg_pursuit_point green;  /**< The green ghost. */
    cbg_pursuit_point blue;   /**< The blue ghost. */
    cbg_pursuit_point pacman; /**< Pac-Man, from phase 1 on. */
    uint32_t phase;           /**< The phases played. */
    int32_t green_rule;       /**< The rule that green has just followed. */
    int32_t blue_rule;        /**< The rule that blue has just followed. */
    int32_t captured;         /**< Whether Pac-Man is caught. */
} cbg_pursuit_chase;

/** Phase 0: the ghosts in their corners, and Pac-Man still to be placed. */
cbg_status cbg_pursuit_grid_start(cbg_context *context, const cbg_pursuit_grid *grid,
                                  cbg_pursuit_chase *chase);

/** Plays a phase: Pac-Man goes `to` a point, and unless a ghost is there, both ghosts reply.
 *
 * Gives #CBG_ILLEGAL_MOVE if he cannot go there, or is already caught. `after` may be `chase`.
 */
cbg_status cbg_pursuit_grid_play(cbg_context *context, const cbg_pursuit_grid *grid,
                                 const cbg_pursuit_chase *chase, const cbg_pursuit_point *to,
                                 cbg_pursuit_chase *after);

/** The rectangle that Pac-Man can no longer leave, by its bottom left and top right vertices. It
 * lies ahead of green's row and of blue's column, and includes them. */
cbg_status cbg_pursuit_grid_rectangle(cbg_context *context, const cbg_pursuit_grid *grid,
                                      const cbg_pursuit_chase *chase, cbg_pursuit_point *low,
                                      cbg_pursuit_point *high);

/** A bound on the phases of any game: max(m, n) + m + n − 2, and at least 1, where m and n are
 * the width and height less one. #CBG_NONE unless the ghosts start in opposite corners. */
cbg_status cbg_pursuit_grid_bound(cbg_context *context, const cbg_pursuit_grid *grid,
                                  int64_t *bound);

/** Pac-Man's longest route from here, as a list of where he goes in each phase until he is caught.
 * From the start, its length is the exact worst case of the strategy.
 *
 * A capacity of 2 × (width + height) always suffices. The search takes time, and four bytes, in
 * proportion to width × height × the longer of the two.
 */
cbg_status cbg_pursuit_grid_longest_route(cbg_context *context, const cbg_pursuit_grid *grid,
                                          const cbg_pursuit_chase *chase, cbg_pursuit_point *route,
                                          size_t capacity, size_t *count);

/** Lists, for each vertex `y * width + x`, the most phases that Pac-Man can last from here if he
 * goes there next, that phase included; 0 where he cannot go. From the start, it shows where to
 * place him.
 *
 * With s for the longer side, it takes 8 × width × height × s bytes, and s times that in time.
 */
cbg_status cbg_pursuit_grid_phases_left(cbg_context *context, const cbg_pursuit_grid *grid,
                                        const cbg_pursuit_chase *chase, uint32_t *phases,
                                        size_t capacity, size_t *count);

/** The name of a rule, "V1" to "B3", in static storage; "" for any other number. */
const char *cbg_pursuit_rule_text(int32_t rule);

/** @} */

#ifdef __cplusplus
}
#endif

#endif
