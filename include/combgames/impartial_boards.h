/** @file
 * Impartial games on boards and graphs, and games of your own whose positions are any bytes.
 *
 * A board is a #cbg_impartial_component like any other. So impartial.h reads, lists, plays and
 * solves it, alone or in a sum such as `cram@3x4 chomp@4,4,2 nim@5`. This header adds what a front
 * end needs to show one, and a solver that remembers.
 *
 * | Notation                   | A move                                           | Written |
 * |----------------------------|--------------------------------------------------|---------|
 * | `cram@5x8`, `cram@..#/...` | covers two free cells that share a side          | `a1-b1` |
 * | `chomp@4x7`, `chomp@7,6,2` | eats a cell but a1, with all below and right     | `c2`    |
 * | `nodekayles@3x9`           | removes a free cell and those beside it          | `c2`    |
 * | `nodekayles@0-1,1-2`       | removes a vertex and its neighbours              | `1`     |
 * | `arckayles@0-1,1-2`        | removes both ends of an edge                     | `0-1`   |
 * | `hackenbush@0-1,1-2`       | cuts an edge; what is parted from vertex 0 falls | `0-1`   |
 * | `geography@0-1,1-2`        | takes the token from 0 on to an unvisited vertex | `0-1`   |
 *
 * A grid is given as rows × columns, or as a picture in which `.` is free and `/` ends a row. Cell
 * a1 is at the top left, and letters name the columns. This is how these games are published, and
 * differs from `grid:` in graph.h, which gives the width first and counts rows from the bottom.
 *
 * In a list of edges `5-` is a vertex without any, and `-` alone is the empty graph.
 * `geography@3:0-1,1-3` has its token on vertex 3.
 *
 * The heaps of a board are private bits. They are all of its state, so copying the component copies
 * the position. A move leaves one part, the same board with less on it.
 */
#ifndef COMBGAMES_IMPARTIAL_BOARDS_H
#define COMBGAMES_IMPARTIAL_BOARDS_H

#include "impartial.h"

#ifdef __cplusplus
extern "C" {
#endif

/** Limits. Past one of them a call gives #CBG_TOO_LARGE. */
enum {
    /** Cells of a grid; rows plus columns of Chomp; vertices of a graph; edges of Hackenbush. */
    CBG_IMPARTIAL_MAX_BOARD_SIZE = 960,
    CBG_IMPARTIAL_MAX_BOARD_EDGES = 65535, /**< Edges of the other graphs. */
    CBG_IMPARTIAL_MAX_PART_BYTES = 1 << 20 /**< Bytes of one part of a custom game. */
};

/** The kinds of board, as cbg_impartial_rules_kind() gives them. */
enum {
    CBG_IMPARTIAL_CRAM = 32,        /**< `cram`. */
    CBG_IMPARTIAL_CHOMP = 33,       /**< `chomp`. */
    CBG_IMPARTIAL_NODE_KAYLES = 34, /**< `nodekayles`, on a grid or a graph. */
    CBG_IMPARTIAL_ARC_KAYLES = 35,  /**< `arckayles`. */
    CBG_IMPARTIAL_HACKENBUSH = 36,  /**< `hackenbush`, with every edge green. */
    CBG_IMPARTIAL_GEOGRAPHY = 37    /**< `geography`, undirected and on vertices. */
};

/** @name Showing a board
 * A *place* is a vertex of a graph, or the cell `row × columns + column` of a grid, counted from 0.
 * A move names one place or two, as it is written, and #CBG_NONE stands for a second that it lacks.
 * A component that is no board gives #CBG_INVALID_ARGUMENT.
 * @{ */

/** The rows of a grid, or of Chomp as it was read; 0 for any other rule set. */
uint32_t cbg_impartial_board_rows(const cbg_impartial_rules *rules);

/** The columns, likewise. */
uint32_t cbg_impartial_board_columns(const cbg_impartial_rules *rules);

/** Lists the places that are still in play, in ascending order.
 *
 * They include Chomp's poisoned cell 0, Hackenbush's ground 0, and the place of geography's token.
 */
cbg_status cbg_impartial_board_places(cbg_context *context, const cbg_impartial_component *board,
                                      uint32_t *places, size_t capacity, size_t *count);

/** Lists the two ends of each edge of a graph that is still in play, so the count is twice the
 * edges. A grid has none. */
cbg_status cbg_impartial_board_edges(cbg_context *context, const cbg_impartial_component *board,
                                     uint32_t *ends, size_t capacity, size_t *count);

/** The vertex of geography's token; #CBG_NONE for any other component. */
int64_t cbg_impartial_board_token(const cbg_impartial_component *board);

/** Draws a board in lines of text: a grid with its coordinates, or each vertex's neighbours. */
cbg_status cbg_impartial_board_draw(cbg_context *context, const cbg_impartial_component *board,
                                    char *buffer, size_t capacity, size_t *count);

/** Finds the ply that names these places of one component, as after a click.
 *
 * Two places may come in either order. #CBG_ILLEGAL_MOVE comes with the reason.
 */
cbg_status cbg_impartial_board_ply(cbg_context *context, const cbg_impartial_component *position,
                                   size_t size, uint32_t component, int64_t first, int64_t second,
                                   cbg_impartial_ply *ply);

/** Gives the places that a ply names. In geography they are the token's, before and after. */
cbg_status cbg_impartial_board_ply_places(cbg_context *context,
                                          const cbg_impartial_component *position, size_t size,
                                          const cbg_impartial_ply *ply, int64_t *first,
                                          int64_t *second);

/** @} */
/** @name A solver that remembers
 * Without one, each call searches its boards from nothing. With one, a game that is played move by
 * move pays once, and a call that a limit stopped can be made again to carry on.
 *
 * Under #CBG_IMPARTIAL_VALUES_NEVER a position with a board is searched for its outcome alone,
 * which stops at the first winning move. The default does that for a board that stands alone and is
 * far too large to value.
 * @{ */

/** What searches of boards have found, in normal and misère play. *Mutable*.
 *
 * It serves one call at a time, on any boards. What it holds counts towards that call's memory
 * limit, and changes how long the call takes but never its answer. If it holds more than that limit
 * already, it forgets everything first.
 */
typedef struct cbg_impartial_solver cbg_impartial_solver;

/** Makes a solver that knows nothing. Free it with cbg_impartial_solver_free(). */
cbg_status cbg_impartial_solver_new(cbg_context *context, cbg_impartial_solver **solver);

/** Frees a solver. Options that point to it must not be used again. */
void cbg_impartial_solver_free(cbg_impartial_solver *solver);

/** Lends a solver to every call that gets these options. NULL, the default, means none. */
cbg_status cbg_impartial_options_set_solver(cbg_impartial_options *options,
                                            cbg_impartial_solver *solver);

/** @} */
/** @name Custom games
 * A position is a sum of *parts*, each any string of bytes. Equal bytes must mean equal games. The
 * rest is only for speed: splitting a position into parts that no move joins, and giving parts that
 * are the same game the same bytes.
 * @{ */

/** A game of your own, with all that has been found about it. *Mutable*, like a solver. */
typedef struct cbg_impartial_custom cbg_impartial_custom;

/** The list that a move function fills. It belongs to the library, and lasts for that one call. */
typedef struct cbg_impartial_custom_moves cbg_impartial_custom_moves;

/** Lists the moves of a part, the same ones in the same order each time.
 *
 * For each it calls cbg_impartial_custom_add_move(), and then adds what the move leaves, which may
 * be nothing. A failure of those calls is remembered, so they need no checks. A non-zero result
 * fails the library's call with #CBG_CALLBACK_FAILED. The function may use the library, but not
 * this game or the context of the call in progress.
 */
typedef int32_t (*cbg_impartial_custom_function)(void *user, const uint8_t *part, size_t length,
                                                 cbg_impartial_custom_moves *moves);

/** Begins a move. `label` is yours, and comes back if the move is an answer.
 *
 * It returns 1, or 0 once no more moves are needed. The function may then return at once; whatever
 * else it adds is ignored.
 */
int32_t cbg_impartial_custom_add_move(cbg_impartial_custom_moves *moves, uint64_t label);

/** Adds a part, which is copied, to what the last move leaves.
 *
 * `cost` says how hard the part is to solve beside others, and cheap moves are tried first. The
 * number of pieces on it will do, and so will 0.
 */
cbg_status cbg_impartial_custom_add_part(cbg_impartial_custom_moves *moves, const uint8_t *part,
                                         size_t length, uint32_t cost);

/** Adds a Nim heap instead. In normal play it may stand for any part whose value you know. */
cbg_status cbg_impartial_custom_add_heap(cbg_impartial_custom_moves *moves, uint64_t heap);

/** Makes a game. `user` must outlive it. Free it with cbg_impartial_custom_free(). */
cbg_status cbg_impartial_custom_new(cbg_context *context, cbg_impartial_custom_function function,
                                    void *user, cbg_impartial_custom **game);

/** Frees a game. */
void cbg_impartial_custom_free(cbg_impartial_custom *game);

/** A move in a position of a custom game. */
typedef struct cbg_impartial_custom_move {
    int64_t part;   /**< The index of the part that moves, or #CBG_NONE for the Nim heap. */
    uint64_t label; /**< The move's label, or the size that the Nim heap is left with. */
} cbg_impartial_custom_move;

/** Who wins a position of a custom game. The fields are those of #cbg_impartial_answer. */
typedef struct cbg_impartial_custom_answer {
    int32_t winning;                /**< Whether the player to move wins. */
    int32_t terminal;               /**< Whether there is no legal move. */
    int32_t has_move;               /**< Whether there is a winning move. */
    int32_t has_grundy;             /**< Whether `grundy` was computed. */
    uint64_t grundy;                /**< The Grundy value if `has_grundy`, and otherwise 0. */
    cbg_impartial_custom_move move; /**< A winning move if `has_move`, and otherwise all zeros. */
} cbg_impartial_custom_answer;

/** Solves the sum of `count` parts, which lie end to end in `parts`, and a Nim heap.
 *
 * The heap may be 0. In normal play it can stand for any other games, by their Grundy value. Of the
 * options, misère play and #CBG_IMPARTIAL_VALUES_NEVER apply. A search that finds a position to be
 * reachable from itself gives #CBG_INVALID_ARGUMENT.
 */
cbg_status cbg_impartial_custom_solve(cbg_context *context, cbg_impartial_custom *game,
                                      const uint8_t *parts, const size_t *lengths, size_t count,
                                      uint64_t nim_heap, const cbg_impartial_options *options,
                                      cbg_impartial_custom_answer *answer);

/** Lists all the winning moves of such a position, part by part, and then in the heap. */
cbg_status cbg_impartial_custom_winning_moves(cbg_context *context, cbg_impartial_custom *game,
                                              const uint8_t *parts, const size_t *lengths,
                                              size_t count, uint64_t nim_heap,
                                              const cbg_impartial_options *options,
                                              cbg_impartial_custom_move *moves, size_t capacity,
                                              size_t *move_count);

/** @} */

#ifdef __cplusplus
}
#endif

#endif
