/** @file
 * Awalé solitaire: one player and one row of pits. This is not two-player oware.
 *
 * A move empties a pit and sows its seeds one by one into the pits that follow. Past the last pit,
 * a seed is *saved* in the granary if it is the last in hand; otherwise sowing goes on at the first
 * pit. The emptied pit is sown like any other. The aim is to save every seed in the fewest moves.
 * A move that saves nothing is *wasted*. Every board can be emptied.
 *
 * A move is the index of its pit. Pits count from 0 here, and from 1 in text and in messages.
 */
#ifndef COMBGAMES_AWALE_H
#define COMBGAMES_AWALE_H

#include "core.h"

#ifdef __cplusplus
extern "C" {
#endif

/** @name Boards
 * @{ */

/** Limits. Past one, a function returns #CBG_TOO_LARGE. */
enum {
    CBG_AWALE_MAX_PITS = 16,          /**< The most pits on a board. */
    CBG_AWALE_MAX_SEEDS = 2147483647, /**< The most seeds on a board, all pits together. */
    CBG_AWALE_MAX_SOLVED_SEEDS = 255  /**< The same, for cbg_awale_solve() and for tables. */
};

/** A position. The granary is no part of it. */
typedef struct cbg_awale_board {
    uint32_t pits; /**< How many pits there are, at least 1. */
    /** The seeds in each pit. Entries past the last pit are ignored, and come back as 0. */
    uint32_t seeds[CBG_AWALE_MAX_PITS];
} cbg_awale_board;

/** The seeds on a board, all pits together; 0 if the board is not valid. */
uint32_t cbg_awale_board_seeds(const cbg_awale_board *board);

/** Reads a board such as `4,4,4,4,4,4` or `(6; 5; 4)`.
 *
 * Commas, semicolons or spaces part the numbers, and one pair of brackets of any shape may enclose
 * them. Anything else is a #CBG_PARSE_ERROR. It takes linear time and allocates nothing.
 */
cbg_status cbg_awale_board_parse(cbg_context *context, const char *text, size_t length,
                                 cbg_awale_board *board);

/** Writes a board as `4,4,4,4,4,4`. That takes at most 11 bytes a pit, the NUL included. */
cbg_status cbg_awale_board_format(cbg_context *context, const cbg_awale_board *board, char *buffer,
                                  size_t capacity, size_t *count);

/** @} */
/** @name Rules
 * These take a few steps a pit, however many seeds there are, and allocate nothing.
 * @{ */

/** The classes of a pit. */
enum {
    CBG_AWALE_EMPTY = 0,     /**< It cannot be played. */
    CBG_AWALE_NORMAL = 1,    /**< It is below its quota. */
    CBG_AWALE_WINNING = 2,   /**< It holds its quota plus whole laps, so it saves a seed. */
    CBG_AWALE_OVERLOADED = 3 /**< It is above its quota, and not winning. */
};

/** A board one move earlier. */
typedef struct cbg_awale_predecessor {
    cbg_awale_board board; /**< The board before the move. */
    uint32_t move;         /**< The pit that was played. */
} cbg_awale_predecessor;

/** The seeds that just reach the granary from a pit, `pits − pit`; 0 if there is no such pit.
 *
 * A move *overshoots* if its pit holds more than this, whether it saves a seed or not.
 */
uint32_t cbg_awale_quota(const cbg_awale_board *board, uint32_t pit);

/** Gives the class of a pit, from #CBG_AWALE_EMPTY to #CBG_AWALE_OVERLOADED. */
cbg_status cbg_awale_classify(cbg_context *context, const cbg_awale_board *board, uint32_t pit,
                              int32_t *pit_class);

/** Lists the legal moves, which are the pits that hold seeds, in ascending order. */
cbg_status cbg_awale_moves(cbg_context *context, const cbg_awale_board *board, uint32_t *moves,
                           size_t capacity, size_t *count);

/** Plays a move. `after` may be `board`. #CBG_ILLEGAL_MOVE if the pit is empty or not there. */
cbg_status cbg_awale_play(cbg_context *context, const cbg_awale_board *board, uint32_t move,
                          cbg_awale_board *after);

/** Lists the pit where each seed of a move falls, in order, for a front end to animate.
 *
 * The granary is `board->pits`. Unlike the other rules, this takes a step for each seed listed.
 */
cbg_status cbg_awale_sowing_path(cbg_context *context, const cbg_awale_board *board, uint32_t move,
                                 uint32_t *pits, size_t capacity, size_t *count);

/** Gives the move of the priority strategy, which is good but seldom optimal.
 *
 * It is the winning pit nearest the granary, else the overloaded one nearest, else the normal one
 * farthest. #CBG_ILLEGAL_MOVE if the board is empty.
 */
cbg_status cbg_awale_priority_move(cbg_context *context, const cbg_awale_board *board,
                                   uint32_t *move);

/** Plays backwards: lists every board and move that lead to `board`, at most as many as its pits.
 *
 * Exactly one of them saves a seed, and it comes first. The others follow in the order of the pit
 * where their last seed falls. The board must have fewer than #CBG_AWALE_MAX_SEEDS seeds.
 */
cbg_status cbg_awale_predecessors(cbg_context *context, const cbg_awale_board *board,
                                  cbg_awale_predecessor *predecessors, size_t capacity,
                                  size_t *count);

/** @} */
/** @name Sequences of moves
 * These take time in proportion to the moves that they read, write or play, and allocate nothing.
 * @{ */

/** Where a series of moves leads. */
typedef struct cbg_awale_ending {
    uint64_t moves;        /**< The moves played until play stopped, or until its cycle began. */
    uint64_t period;       /**< The moves in the cycle; 0 if play stopped. */
    uint32_t saved;        /**< The seeds saved. */
    cbg_awale_board board; /**< The board after `moves` moves. */
} cbg_awale_ending;

/** Reads moves such as `6 5 6`, `{6; 5; 6}` or `{3(=); 6(+); 1(-)}`. There may be none.
 *
 * Separators and brackets are those of cbg_awale_board_parse(). The marks of class are skipped.
 * Anything else, or a pit outside 1 to #CBG_AWALE_MAX_PITS, is a #CBG_PARSE_ERROR.
 */
cbg_status cbg_awale_moves_parse(cbg_context *context, const char *text, size_t length,
                                 uint32_t *moves, size_t capacity, size_t *count);

/** Writes moves as `3 6 1` or, if `board` is not NULL, as `3(=) 6(+) 1(-)`.
 *
 * The marks tell whether each pit is winning, overloaded or normal when the moves are played from
 * `board`; #CBG_ILLEGAL_MOVE if they cannot be.
 */
cbg_status cbg_awale_moves_format(cbg_context *context, const uint32_t *moves, size_t move_count,
                                  const cbg_awale_board *board, char *buffer, size_t capacity,
                                  size_t *count);

/** Plays the moves once. `moves` may be NULL if there are none.
 *
 * It stops at the first illegal move with #CBG_ILLEGAL_MOVE, and even then gives the ending, whose
 * `moves` is the index of that move.
 */
cbg_status cbg_awale_replay(cbg_context *context, const cbg_awale_board *board,
                            const uint32_t *moves, size_t move_count, cbg_awale_ending *ending);

/** Plays the moves, at least one, round after round, until play cycles or meets an empty pit.
 *
 * A cycle begins with the first round whose starting board also starts a later one. Meeting an
 * empty pit is an answer; #CBG_ILLEGAL_MOVE is for a pit that the board does not have.
 *
 * *Anytime*: when time or a cancel stops it, `ending` tells how far play has come.
 */
cbg_status cbg_awale_repeat(cbg_context *context, const cbg_awale_board *board,
                            const uint32_t *moves, size_t move_count, cbg_awale_ending *ending);

/** Follows cbg_awale_priority_move() until the board is empty or a cycle begins, and lists the
 * moves. `ending`, which may be NULL, tells which it was.
 *
 * *Anytime*: when time or a cancel stops it, `ending` tells how far play has come.
 */
cbg_status cbg_awale_priority(cbg_context *context, const cbg_awale_board *board, uint32_t *moves,
                              size_t capacity, size_t *count, cbg_awale_ending *ending);

/** @} */
/** @name Shortest solutions
 * @{ */

/** What counts as a solution. *Mutable*. NULL options mean the defaults. */
typedef struct cbg_awale_options cbg_awale_options;

/** The shortest solutions of one board, held as a graph rather than one by one. */
typedef struct cbg_awale_solutions cbg_awale_solutions;

/** Makes options with the defaults. Free them with cbg_awale_options_free(). */
cbg_status cbg_awale_options_new(cbg_context *context, cbg_awale_options **options);

/** Frees options. */
void cbg_awale_options_free(cbg_awale_options *options);

/** Sets the board to reach, which is copied. NULL, the default, means the empty board. */
cbg_status cbg_awale_options_set_target(cbg_awale_options *options, const cbg_awale_board *target);

/** Sets whether a move may overshoot, as by default it may. See cbg_awale_quota(). */
cbg_status cbg_awale_options_set_overshoot(cbg_awale_options *options, int32_t allowed);

/** Finds the fewest moves that empty a board or reach the target, and all such solutions.
 *
 * On success both bounds of `length` are that number, or #CBG_NONE if there is no solution. The
 * board has at most #CBG_AWALE_MAX_SOLVED_SEEDS seeds, and the target as many pits as the board.
 * Time and memory grow roughly as the square root of the number of boards. Threads help, and take
 * some more memory. `solutions` may be NULL; otherwise free it with cbg_awale_solutions_free().
 *
 * *Anytime*: when memory, time or a cancel stops the search, `length` has the bounds proved so far.
 * If it has an upper one, `solutions` holds one solution of that length, the best that a beam
 * search has found, and must still be freed. If the bounds are equal, that solution is a shortest
 * one.
 */
cbg_status cbg_awale_solve(cbg_context *context, const cbg_awale_board *board,
                           const cbg_awale_options *options, cbg_bounds *length,
                           cbg_awale_solutions **solutions);

/** Gives a hint: the first move of a shortest way to empty the board, and that way's length.
 *
 * It is often quicker than cbg_awale_solve(), since it stops once one solution is proved shortest.
 * #CBG_ILLEGAL_MOVE if the board is empty.
 *
 * *Anytime*: every valid board that holds a seed gets a move, so a time limit makes this a hint for
 * any position. Under a limit status the move begins a solution as long as the upper bound. Past
 * #CBG_AWALE_MAX_SOLVED_SEEDS the status is #CBG_TOO_LARGE, the move is that of the priority
 * strategy, and there is no upper bound.
 */
cbg_status cbg_awale_best_move(cbg_context *context, const cbg_awale_board *board, uint32_t *move,
                               cbg_bounds *length);

/** Frees solutions. */
void cbg_awale_solutions_free(cbg_awale_solutions *solutions);

/** How many solutions there are, which may be 0. `UINT64_MAX` means at least that many. */
uint64_t cbg_awale_solutions_count(const cbg_awale_solutions *solutions);

/** Lists the moves of the solution with this index, in dictionary order, at a few steps a move. */
cbg_status cbg_awale_solutions_get(cbg_context *context, const cbg_awale_solutions *solutions,
                                   uint64_t index, uint32_t *moves, size_t capacity, size_t *count);

/** @} */
/** @name Complete tables
 * A board or a seed count that the table does not cover is a #CBG_INVALID_ARGUMENT.
 * @{ */

/** The fewest moves that empty each board of some pits and up to some seeds.
 *
 * It is *mutable* only through cbg_awale_table_grow().
 */
typedef struct cbg_awale_table cbg_awale_table;

/** Figures about all the boards with one number of seeds. */
typedef struct cbg_awale_census {
    uint64_t boards;           /**< How many there are. */
    uint64_t max_moves;        /**< The most moves that any of them needs. */
    uint64_t boards_at_max;    /**< How many need that many. */
    uint64_t total_moves;      /**< The sum of the moves that they need. */
    uint64_t priority_optimal; /**< On how many the priority strategy is optimal. */
} cbg_awale_census;

/** Solves every board of `pits` pits and at most `seeds` seeds. Free it with
 * cbg_awale_table_free().
 *
 * There are C(seeds + pits, pits) boards. Each takes one byte and about pits² steps, and threads
 * help. `seeds` is at most #CBG_AWALE_MAX_SOLVED_SEEDS.
 */
cbg_status cbg_awale_table_new(cbg_context *context, uint32_t pits, uint32_t seeds,
                               cbg_awale_table **table);

/** Like cbg_awale_table_new(), but the table covers only the empty board until it is grown.
 *
 * This is for a caller who uses each number of seeds as soon as it is solved, or keeps what was
 * finished when a limit came.
 */
cbg_status cbg_awale_table_reserve(cbg_context *context, uint32_t pits, uint32_t seeds,
                                   cbg_awale_table **table);

/** Makes a table cover one seed more, within the room that was reserved for it.
 *
 * This is the one call that changes a table, so no other thread may be using it. After a failure
 * the table covers what it did before, and can be grown again.
 */
cbg_status cbg_awale_table_grow(cbg_context *context, cbg_awale_table *table);

/** How many boards a table has room for. Each takes a byte. */
uint64_t cbg_awale_table_capacity(const cbg_awale_table *table);

/** Frees a table. */
void cbg_awale_table_free(cbg_awale_table *table);

/** The pits of the table's boards. */
uint32_t cbg_awale_table_pits(const cbg_awale_table *table);

/** The most seeds on any of the table's boards. */
uint32_t cbg_awale_table_seeds(const cbg_awale_table *table);

/** Gives the fewest moves that empty a board, in a few steps a pit. */
cbg_status cbg_awale_table_distance(cbg_context *context, const cbg_awale_table *table,
                                    const cbg_awale_board *board, uint32_t *distance);

/** Lists the moves that begin a shortest solution, in ascending order, in about pits² steps. */
cbg_status cbg_awale_table_best_moves(cbg_context *context, const cbg_awale_table *table,
                                      const cbg_awale_board *board, uint32_t *moves,
                                      size_t capacity, size_t *count);

/** Takes the census of the boards with exactly `seeds` seeds.
 *
 * It reads a byte for each, and visits every board up to that size on which the priority strategy
 * is optimal.
 */
cbg_status cbg_awale_table_census(cbg_context *context, const cbg_awale_table *table,
                                  uint32_t seeds, cbg_awale_census *census);

/** Lists the boards with exactly `seeds` seeds that need exactly `distance` moves.
 *
 * With the census's `max_moves` these are the hardest boards. Those with the most seeds near the
 * granary come first. It reads one byte for each board of that many seeds.
 */
cbg_status cbg_awale_table_boards(cbg_context *context, const cbg_awale_table *table,
                                  uint32_t seeds, uint32_t distance, cbg_awale_board *boards,
                                  size_t capacity, size_t *count);

/** @} */

#ifdef __cplusplus
}
#endif

#endif
