/** @file
 * Gygès, Claude Leroy's race on a 6×6 board where nobody owns a piece: its rules, games in
 * progress, exact proofs and an engine.
 *
 * A player takes a piece from the occupied row nearest to them, and walks it a *leg* of as many
 * steps as it has rings. If it lands on another piece, it either *bounces*, with a new leg as long
 * as that piece's rings, or *displaces* it and stops. No *interval* between two squares is crossed
 * twice in a move. South wins by entering goal B, and North by entering goal A.
 *
 *                 B = 37                      North
 *         30 31 32 33 34 35     written    61 ... 66
 *          .  .  .  .  .  .
 *          0  1  2  3  4  5                11 ... 16
 *                 A = 36                      South
 *
 * Unless it says otherwise, a function here allocates nothing and takes about a microsecond at
 * most, or some tens on a crowded board.
 */
#ifndef COMBGAMES_GYGES_H
#define COMBGAMES_GYGES_H

#include "core.h"

#ifdef __cplusplus
extern "C" {
#endif

/** @name Squares
 * A square is 6 × row + column, both from 0, or one of the two goals.
 * @{ */

/** The board. */
enum {
    CBG_GYGES_WIDTH = 6,      /**< The squares in a row, and the rows. */
    CBG_GYGES_GOAL_A = 36,    /**< The goal behind row 1, which North tries to enter. */
    CBG_GYGES_GOAL_B = 37,    /**< The goal behind row 6, which South tries to enter. */
    CBG_GYGES_SQUARES = 38,   /**< The squares, goals included. */
    CBG_GYGES_PIECES = 12,    /**< The pieces of a full set: four each of 1, 2 and 3 rings. */
    CBG_GYGES_NO_SQUARE = 255 /**< No square: #CBG_NONE as a byte. */
};

/** The players. */
enum {
    CBG_GYGES_SOUTH = 0, /**< Sits behind row 1, and starts. */
    CBG_GYGES_NORTH = 1  /**< Sits behind row 6. */
};

/** Limits. */
enum {
    CBG_GYGES_MAX_MOVES = 1800,   /**< No position has more legal moves. */
    CBG_GYGES_MAX_PATH = 62,      /**< No path has more squares. */
    CBG_GYGES_MAX_DEPTH = 32,     /**< The most plies that perft, a proof or a search may ask. */
    CBG_GYGES_MAX_PLIES = 100000, /**< The most moves in a game. */
    CBG_GYGES_MAX_LEVEL = 6,      /**< The engine's full strength. */
    CBG_GYGES_MAX_TEXT = 256      /**< Holds any position, diagram, move or path, and its NUL. */
};

/** "11" to "66", "A" or "B", in static storage; "" for anything but a square. */
const char *cbg_gyges_square_text(uint32_t square);

/** Reads the name of a square, in either letter case. Fails with #CBG_PARSE_ERROR. */
cbg_status cbg_gyges_square_parse(cbg_context *context, const char *text, size_t length,
                                  uint32_t *square);

/** The squares that touch this one, as a set: bit n stands for square n. 0 for a non-square. */
uint64_t cbg_gyges_neighbours(uint32_t square);

/** Whether two squares touch. A goal touches all of the row before it. */
int32_t cbg_gyges_adjacent(uint32_t first, uint32_t second);

/** @} */
/** @name Positions
 * @{ */

/** A board and whose turn it is. You may fill one in yourself.
 *
 * It is valid with at most four pieces of each size, of which at most one is in a goal. Functions
 * refuse any other with #CBG_INVALID_ARGUMENT.
 */
typedef struct cbg_gyges_position {
    uint8_t rings[CBG_GYGES_SQUARES]; /**< The size of the piece on each square, or 0. */
    uint8_t side;                     /**< Who moves: #CBG_GYGES_SOUTH or #CBG_GYGES_NORTH. */
} cbg_gyges_position;

/** Reads "start", or a board such as "321123/000000/000000/000000/000000/321123", row 1 first.
 *
 * The slashes are optional. Two more digits give the pieces in goals A and B. The side to move may
 * follow, as "S", "N", "south" or "north"; it is South otherwise. Fails with #CBG_PARSE_ERROR.
 */
cbg_status cbg_gyges_position_parse(cbg_context *context, const char *text, size_t length,
                                    cbg_gyges_position *position);

/** Writes the board, a space, and "S" or "N", as cbg_gyges_position_parse() reads them. */
cbg_status cbg_gyges_position_format(cbg_context *context, const cbg_gyges_position *position,
                                     char *buffer, size_t capacity, size_t *count);

/** Writes a diagram of several lines, with North at the top. */
cbg_status cbg_gyges_position_draw(cbg_context *context, const cbg_gyges_position *position,
                                   char *buffer, size_t capacity, size_t *count);

/** Makes a starting position from the rings of rows 1 and 6: six each, from column 1.
 *
 * Fails with #CBG_ILLEGAL_MOVE unless each row has two pieces of each size.
 */
cbg_status cbg_gyges_position_from_rows(cbg_context *context, const uint8_t *south,
                                        const uint8_t *north, cbg_gyges_position *position);

/** Makes a position, South to move, from the squares of four triples, four doubles, four singles.
 *
 * #CBG_GYGES_NO_SQUARE leaves a piece out. Two pieces on one square are an invalid argument.
 */
cbg_status cbg_gyges_position_from_squares(cbg_context *context, const uint8_t *squares,
                                           cbg_gyges_position *position);

/** Rotates the board by 180° and swaps the players. `rotated` may be `position`. */
cbg_status cbg_gyges_position_rotate(cbg_context *context, const cbg_gyges_position *position,
                                     cbg_gyges_position *rotated);

/** A hash of the board and side, the same on every machine and in every version. */
uint64_t cbg_gyges_position_hash(const cbg_gyges_position *position);

/** The side that has entered its goal, or #CBG_NONE, also for NULL. */
int32_t cbg_gyges_winner(const cbg_gyges_position *position);

/** @} */
/** @name Moves
 * All of these concern the side to move, which has no move once the game is won.
 * @{ */

/** A move. Paths with the same start, end and drop are one move. */
typedef struct cbg_gyges_move {
    uint8_t start; /**< Where the piece stands. */
    uint8_t end;   /**< Where it stops: an empty square, a piece to displace, or the goal. */
    uint8_t drop;  /**< Where the displaced piece goes, or #CBG_GYGES_NO_SQUARE. */
} cbg_gyges_move;

/** The row to play from, 0 to 5: the nearest one with a legal move. #CBG_NONE if there is none. */
cbg_status cbg_gyges_playable_row(cbg_context *context, const cbg_gyges_position *position,
                                  int32_t *row);

/** Lists the legal moves, each once, in an order that depends on the position alone. */
cbg_status cbg_gyges_moves(cbg_context *context, const cbg_gyges_position *position,
                           cbg_gyges_move *moves, size_t capacity, size_t *count);

/** The set of squares where a legal move from `start` can end; 0 if there is no such move. */
cbg_status cbg_gyges_destinations(cbg_context *context, const cbg_gyges_position *position,
                                  uint32_t start, uint64_t *squares);

/** The set of drops of the legal moves from `start` to `end`; 0 if none displaces a piece. */
cbg_status cbg_gyges_drops(cbg_context *context, const cbg_gyges_position *position, uint32_t start,
                           uint32_t end, uint64_t *squares);

/** Whether `side` could enter its goal at once, if it were its turn. */
cbg_status cbg_gyges_can_win(cbg_context *context, const cbg_gyges_position *position, int32_t side,
                             int32_t *can_win);

/** Plays a move, or explains it with #CBG_ILLEGAL_MOVE. `after` may be `position`. */
cbg_status cbg_gyges_play(cbg_context *context, const cbg_gyges_position *position,
                          const cbg_gyges_move *move, cbg_gyges_position *after);

/** Writes "16-35", "41-B", or "66-45=54" when the piece on 45 is displaced to 54. */
cbg_status cbg_gyges_move_format(cbg_context *context, const cbg_gyges_move *move, char *buffer,
                                 size_t capacity, size_t *count);

/** Reads a legal move as a player types it: a full path, or only enough of it.
 *
 * The text is as for cbg_gyges_path_parse(), and its meaning and cost as for
 * cbg_gyges_move_candidates(). Fails with #CBG_ILLEGAL_MOVE, naming the rule and the step, if no
 * move fits, and with #CBG_PARSE_ERROR, listing some, if several do.
 */
cbg_status cbg_gyges_move_parse(cbg_context *context, const cbg_gyges_position *position,
                                const char *text, size_t length, cbg_gyges_move *move);

/** @} */
/** @name Paths
 * Functions that search among paths take microseconds, or milliseconds on a crowded board.
 * @{ */

/** The squares that a piece visits, one a step. */
typedef struct cbg_gyges_path {
    uint8_t length;                      /**< How many squares there are, at least 1. */
    uint8_t drop;                        /**< As in #cbg_gyges_move. */
    uint8_t squares[CBG_GYGES_MAX_PATH]; /**< From the start to the end. */
} cbg_gyges_path;

/** What can be wrong with a move. A later version may tell more cases apart. */
enum {
    CBG_GYGES_FAULT_NONE = 0,            /**< The path is a legal move. */
    CBG_GYGES_FAULT_GAME_OVER = 1,       /**< The game is already won. */
    CBG_GYGES_FAULT_NO_PIECE = 2,        /**< The first square holds no piece. */
    CBG_GYGES_FAULT_WRONG_ROW = 3,       /**< The piece is not on the playable row. */
    CBG_GYGES_FAULT_NOT_ADJACENT = 4,    /**< A step joins squares that do not touch. */
    CBG_GYGES_FAULT_INTERVAL_TWICE = 5,  /**< A step crosses an interval again. */
    CBG_GYGES_FAULT_BLOCKED = 6,         /**< A leg runs into a piece before its last step. */
    CBG_GYGES_FAULT_TOO_SHORT = 7,       /**< The path stops in the middle of a leg. */
    CBG_GYGES_FAULT_TOO_LONG = 8,        /**< It goes on after a leg that met no piece. */
    CBG_GYGES_FAULT_OWN_GOAL = 9,        /**< It enters the goal behind the player. */
    CBG_GYGES_FAULT_GOAL_TOO_EARLY = 10, /**< It enters the goal before a leg's last step. */
    CBG_GYGES_FAULT_DROP_MISSING = 11,   /**< It ends on a piece, and has no drop. */
    CBG_GYGES_FAULT_DROP_NEEDLESS = 12,  /**< It has a drop, and does not end on a piece. */
    CBG_GYGES_FAULT_DROP_OCCUPIED = 13,  /**< The drop is on a piece. */
    CBG_GYGES_FAULT_DROP_TOO_FAR = 14,   /**< The drop is a goal, or behind the opponent's row. */
    CBG_GYGES_FAULT_NO_CHANGE = 15,      /**< The board would be as before. */
    CBG_GYGES_FAULT_NO_PATH = 16,        /**< Squares are left out, and no path fills the gaps. */
    CBG_GYGES_FAULT_AMBIGUOUS = 17       /**< It is a lone square, and several moves fit. */
};

/** A few words for a `CBG_GYGES_FAULT_` constant, in static storage. Never NULL. */
const char *cbg_gyges_fault_text(int32_t fault);

/** Its keyword, such as "wrong-row", which never changes: a key for translations. Never NULL. */
const char *cbg_gyges_fault_name(int32_t fault);

/** Gives the fault for which cbg_gyges_play() would refuse a move, or #CBG_GYGES_FAULT_NONE. */
cbg_status cbg_gyges_move_check(cbg_context *context, const cbg_gyges_position *position,
                                const cbg_gyges_move *move, int32_t *fault);

/** Reads squares such as "41 51 52 53 63 B", perhaps ending in "D 34" or "=34" for a drop.
 *
 * Spaces, commas or dashes part them, and letters may be in either case. No rule is checked.
 * Fails with #CBG_PARSE_ERROR.
 */
cbg_status cbg_gyges_path_parse(cbg_context *context, const char *text, size_t length,
                                cbg_gyges_path *path);

/** Writes a path with spaces, and "D" before its drop. */
cbg_status cbg_gyges_path_format(cbg_context *context, const cbg_gyges_path *path, char *buffer,
                                 size_t capacity, size_t *count);

/** Judges a full path strictly. An illegal one is an answer, not an error.
 *
 * `fault` is the first rule broken, as a `CBG_GYGES_FAULT_` constant. `step` is the index of the
 * square where that shows: 0 for the choice of piece, and the last for the drop or for no fault.
 */
cbg_status cbg_gyges_path_check(cbg_context *context, const cbg_gyges_position *position,
                                const cbg_gyges_path *path, int32_t *fault, uint32_t *step);

/** Lists the legal moves that a path with squares left out could mean.
 *
 * Such a move has a path from the first square to the last, through the others in order. A lone
 * square is the start, or the end if it is a goal. Without a drop, any drop fits.
 */
cbg_status cbg_gyges_move_candidates(cbg_context *context, const cbg_gyges_position *position,
                                     const cbg_gyges_path *outline, cbg_gyges_move *moves,
                                     size_t capacity, size_t *count);

/** Like cbg_gyges_path_check() for such a path: the reason of cbg_gyges_move_parse(), as a code.
 *
 * There is no fault if just one move fits. If several fit that differ only in their drops, it is
 * #CBG_GYGES_FAULT_DROP_MISSING: ask the player, among cbg_gyges_drops().
 */
cbg_status cbg_gyges_outline_check(cbg_context *context, const cbg_gyges_position *position,
                                   const cbg_gyges_path *outline, int32_t *fault, uint32_t *step);

/** Gives a path with the fewest steps for a move, or fails with #CBG_ILLEGAL_MOVE. */
cbg_status cbg_gyges_move_path(cbg_context *context, const cbg_gyges_position *position,
                               const cbg_gyges_move *move, cbg_gyges_path *path);

/** Lists the paths of one leg of the piece on `start`, whether or not its row is playable.
 *
 * There are at most 36, and none from an empty square. They have no drop.
 */
cbg_status cbg_gyges_reach(cbg_context *context, const cbg_gyges_position *position, uint32_t start,
                           cbg_gyges_path *paths, size_t capacity, size_t *count);

/** Like cbg_gyges_reach(), with any number of bounces. There can be over 100,000.
 *
 * A short buffer gives #CBG_BUFFER_TOO_SMALL as usual, but does hold the first paths.
 */
cbg_status cbg_gyges_paths(cbg_context *context, const cbg_gyges_position *position, uint32_t start,
                           cbg_gyges_path *paths, size_t capacity, size_t *count);

/** Draws a position as an SVG document, with North at the top.
 *
 * The squares of the set `marked` are tinted. Unless `path` is NULL it is drawn as an arrow, with a
 * dashed one for its drop. No rule is checked.
 */
cbg_status cbg_gyges_format_svg(cbg_context *context, const cbg_gyges_position *position,
                                const cbg_gyges_path *path, uint64_t marked, char *buffer,
                                size_t capacity, size_t *count);

/** @} */
/** @name Counting and proving
 * These are exact, ignore repetition, and use the context's threads. Each further ply of perft, and
 * every two of a proof, cost some 300 times more. A depth past #CBG_GYGES_MAX_DEPTH is
 * #CBG_TOO_LARGE.
 * @{ */

/** Counts the sequences of `depth` legal moves. A winning move counts only as the last. */
cbg_status cbg_gyges_perft(cbg_context *context, const cbg_gyges_position *position, uint32_t depth,
                           uint64_t *nodes);

/** Lists those counts by first move, in the order of cbg_gyges_moves(). `depth` is at least 1. */
cbg_status cbg_gyges_perft_divide(cbg_context *context, const cbg_gyges_position *position,
                                  uint32_t depth, uint64_t *nodes, size_t capacity, size_t *count);

/** Finds the shortest forced win of the side to move within `depth` plies. *Anytime*.
 *
 * `plies` bounds its length, which is odd. If there is a win, the bounds are equal and the list has
 * every first move that achieves it; room for #CBG_GYGES_MAX_MOVES saves a second call. Otherwise
 * the upper bound is #CBG_NONE and the list is empty, as it is under a limit status.
 */
cbg_status cbg_gyges_prove(cbg_context *context, const cbg_gyges_position *position, uint32_t depth,
                           cbg_bounds *plies, cbg_gyges_move *moves, size_t capacity,
                           size_t *count);

/** @} */
/** @name Games
 * @{ */

/** A game in progress, with its history. *Mutable*. A call that fails leaves it as it was.
 *
 * It takes 3 KiB, and at most 160 bytes a move. Reading or writing it takes a microsecond a move.
 */
typedef struct cbg_gyges_game cbg_gyges_game;

/** Where a game stands. */
enum {
    CBG_GYGES_SETTING_UP = 0, /**< The side to move has yet to arrange its home row. */
    CBG_GYGES_PLAYING = 1,    /**< The side to move has a move to make. */
    CBG_GYGES_SOUTH_WON = 2,  /**< A piece is in goal B. */
    CBG_GYGES_NORTH_WON = 3,  /**< A piece is in goal A. */
    CBG_GYGES_DRAWN = 4       /**< A position has come a third time, or there is no move. */
};

/** Starts from a position or, for NULL, at the set-up. Free it with cbg_gyges_game_free(). */
cbg_status cbg_gyges_game_new(cbg_context *context, const cbg_gyges_position *start,
                              cbg_gyges_game **game);

/** Reads a record that this or any earlier version wrote, and replays it into a new game.
 *
 * Free it with cbg_gyges_game_free(). A failure names the line: #CBG_PARSE_ERROR, also for a record
 * that was cut short or is in a later format, #CBG_ILLEGAL_MOVE, or #CBG_TOO_LARGE past
 * #CBG_GYGES_MAX_PLIES.
 */
cbg_status cbg_gyges_game_parse(cbg_context *context, const char *text, size_t length,
                                cbg_gyges_game **game);

/** Writes the record of a game: plain text, with a line for each move.
 *
 * It keeps the comments that were read, but for those on moves that have been taken back. It is in
 * format 1 unless a player is known, which needs format 2.
 */
cbg_status cbg_gyges_game_format(cbg_context *context, const cbg_gyges_game *game, char *buffer,
                                 size_t capacity, size_t *count);

/** Frees a game. */
void cbg_gyges_game_free(cbg_gyges_game *game);

/** Arranges the home row of the side to move from six ring counts, column 1 first.
 *
 * Fails with #CBG_ILLEGAL_MOVE after the set-up, or unless there are two pieces of each size.
 */
cbg_status cbg_gyges_game_set_up(cbg_context *context, cbg_gyges_game *game, const uint8_t *row);

/** Plays a move. It may allocate, but no cancel or time limit stops it.
 *
 * Fails with #CBG_ILLEGAL_MOVE, also unless the state is #CBG_GYGES_PLAYING, and with
 * #CBG_TOO_LARGE past #CBG_GYGES_MAX_PLIES.
 */
cbg_status cbg_gyges_game_play(cbg_context *context, cbg_gyges_game *game,
                               const cbg_gyges_move *move);

/** Takes back the last move or set-up. Fails with #CBG_ILLEGAL_MOVE if there is none. */
cbg_status cbg_gyges_game_undo(cbg_context *context, cbg_gyges_game *game);

/** One of #CBG_GYGES_SETTING_UP to #CBG_GYGES_DRAWN. */
int32_t cbg_gyges_game_state(const cbg_gyges_game *game);

/** How many moves have been played. A set-up is not a move. */
uint32_t cbg_gyges_game_plies(const cbg_gyges_game *game);

/** The position after `ply` moves, up to cbg_gyges_game_plies() for the present one. */
cbg_status cbg_gyges_game_position(cbg_context *context, const cbg_gyges_game *game, uint32_t ply,
                                   cbg_gyges_position *position);

/** The move that was played after `ply` others. */
cbg_status cbg_gyges_game_move(cbg_context *context, const cbg_gyges_game *game, uint32_t ply,
                               cbg_gyges_move *move);

/** Writes the record's comments on the position after `ply` moves, without their '#'.
 *
 * A line feed parts them. Those before the first move are at ply 0, and those after the record's
 * end at the present ply.
 */
cbg_status cbg_gyges_game_comment(cbg_context *context, const cbg_gyges_game *game, uint32_t ply,
                                  char *buffer, size_t capacity, size_t *count);

/** A player that is not the engine. */
enum {
    CBG_GYGES_HUMAN = 0 /**< A person plays the side. */
};

/** Notes who plays a side, for the record: #CBG_GYGES_HUMAN, an engine's level, or #CBG_NONE. */
cbg_status cbg_gyges_game_set_player(cbg_context *context, cbg_gyges_game *game, int32_t side,
                                     int32_t player);

/** Who plays a side. #CBG_NONE if that is not known, and for NULL or anything but a side. */
int32_t cbg_gyges_game_player(const cbg_gyges_game *game, int32_t side);

/** @} */
/** @name Engine
 * On one thread and without a time or a clock, the engine's answer depends on its arguments alone.
 * A later version may play other moves.
 * @{ */

/** The scale of scores. */
enum {
    CBG_GYGES_WIN_SCORE = 30000,   /**< A win seen n plies away scores this less n. */
    CBG_GYGES_MAX_ESTIMATE = 20000 /**< All other scores lie within ± this. */
};

/** What the engine thinks of a position. */
typedef struct cbg_gyges_analysis {
    uint64_t nodes;       /**< The positions that it looked at. */
    double seconds;       /**< The wall-clock time that it took. */
    int32_t score;        /**< For the side to move. Each 100 multiplies its odds by about e. */
    uint32_t depth;       /**< The plies of the deepest search that it finished. */
    uint32_t line_length; /**< The moves in `line`; 0 only if there is no legal move. */
    uint32_t threads;     /**< The threads that it asked for; 1 if it did not search. */
    cbg_gyges_move line[CBG_GYGES_MAX_DEPTH]; /**< The best move, then the play that it expects. */
} cbg_gyges_analysis;

/** Hears of each finished depth, on the calling thread. `analysis` lasts until it returns. */
typedef void (*cbg_gyges_listener)(void *user, const cbg_gyges_analysis *analysis);

/** How the engine thinks. *Mutable*.
 *
 * It stops at the first of its limits of depth, nodes, time and clock. With none it looks at a
 * number of nodes that takes about a second.
 */
typedef struct cbg_gyges_options cbg_gyges_options;

/** Makes options with the defaults. Free them with cbg_gyges_options_free(). */
cbg_status cbg_gyges_options_new(cbg_context *context, cbg_gyges_options **options);

/** Frees options. */
void cbg_gyges_options_free(cbg_gyges_options *options);

/** Sets the strength, from 1 to the default, #CBG_GYGES_MAX_LEVEL.
 *
 * Level 1 wins if it can, and otherwise plays at random. Each level is stronger than the one
 * before; how is up to the version.
 */
cbg_status cbg_gyges_options_set_level(cbg_gyges_options *options, uint32_t level);

/** Sets the most plies to search, up to #CBG_GYGES_MAX_DEPTH; 0 lifts the limit. */
cbg_status cbg_gyges_options_set_depth(cbg_gyges_options *options, uint32_t depth);

/** Sets the nodes after which to stop, give or take a few thousand a thread; 0 lifts the limit. */
cbg_status cbg_gyges_options_set_nodes(cbg_gyges_options *options, uint64_t nodes);

/** Sets the thinking time in seconds, whose end is no error; 0 lifts the limit. */
cbg_status cbg_gyges_options_set_time(cbg_gyges_options *options, double seconds);

/** Sets the clock of the side to move, from which the engine takes a share; 0 seconds lifts it.
 *
 * `increment` is added after each move, and the clock is refilled after `moves_to_go` moves, this
 * one included, or never if that is 0. Set it again before each move.
 */
cbg_status cbg_gyges_options_set_clock(cbg_gyges_options *options, double seconds_left,
                                       double increment, uint32_t moves_to_go);

/** Sets the most bytes for the transposition table of one call. The default is 8 MiB.
 *
 * Any size within the context's memory limit works. A short search uses less.
 */
cbg_status cbg_gyges_options_set_table_size(cbg_gyges_options *options, uint64_t bytes);

/** Sets the seed that chooses among moves, or set-ups, that look alike. The default is 0. */
cbg_status cbg_gyges_options_set_seed(cbg_gyges_options *options, uint64_t seed);

/** Sets the points that a move costs its player if it brings back an earlier position.
 *
 * The default, 0, takes a repetition for a draw, which two sides that both feel worse off will
 * settle for. The most is #CBG_GYGES_MAX_ESTIMATE, with which it repeats only to avoid a loss.
 */
cbg_status cbg_gyges_options_set_repetition_penalty(cbg_gyges_options *options, uint32_t points);

/** Sets the listener, or removes it if `listener` is NULL. */
cbg_status cbg_gyges_options_set_listener(cbg_gyges_options *options, cbg_gyges_listener listener,
                                          void *user);

/** Chooses a move, on the context's threads. *Anytime*: under a limit status it is still legal.
 *
 * It allocates the table and about 1 MiB a thread. The search is selective, so a score is an
 * opinion; cbg_gyges_prove() is exact. Wherever it is stopped, it gives a move that it has seen to
 * lose only if it has seen every move lose.
 */
cbg_status cbg_gyges_best_move(cbg_context *context, const cbg_gyges_position *position,
                               const cbg_gyges_options *options, cbg_gyges_analysis *analysis);

/** Like cbg_gyges_best_move() for a game's present position, taking its history into account.
 *
 * Fails with #CBG_ILLEGAL_MOVE unless the state is #CBG_GYGES_PLAYING.
 */
cbg_status cbg_gyges_game_best_move(cbg_context *context, const cbg_gyges_game *game,
                                    const cbg_gyges_options *options, cbg_gyges_analysis *analysis);

/** An engine that keeps its transposition table from one move to the next. *Mutable*.
 *
 * It serves one call at a time, for any game. Its answers depend on what it was asked before.
 */
typedef struct cbg_gyges_engine cbg_gyges_engine;

/** Makes an engine with an empty table of that size. Free it with cbg_gyges_engine_free(). */
cbg_status cbg_gyges_engine_new(cbg_context *context, uint64_t table_bytes,
                                cbg_gyges_engine **engine);

/** Frees an engine. */
void cbg_gyges_engine_free(cbg_gyges_engine *engine);

/** Like cbg_gyges_game_best_move(), with the engine's table in place of a new one.
 *
 * A level below the highest leaves that table alone, so that a hint does not strengthen it.
 */
cbg_status cbg_gyges_engine_best_move(cbg_context *context, cbg_gyges_engine *engine,
                                      const cbg_gyges_game *game, const cbg_gyges_options *options,
                                      cbg_gyges_analysis *analysis);

/** Chooses the six ring counts for cbg_gyges_game_set_up(), in a fraction of a second.
 *
 * Only the level and the seed matter. Fails with #CBG_ILLEGAL_MOVE after the set-up.
 */
cbg_status cbg_gyges_game_best_setup(cbg_context *context, const cbg_gyges_game *game,
                                     const cbg_gyges_options *options, uint8_t *row);

/** @} */

#ifdef __cplusplus
}
#endif

#endif
