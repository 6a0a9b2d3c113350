/** @file
 * Oware, the sowing game for two that is also called awalé: its rules, games and their records,
 * endgame tables and an engine.
 *
 * A player empties one of their six houses and sows its seeds one by one round the board, passing
 * over that house. If the last seed leaves 2 or 3 in an opposing house, those are captured, and so
 * on backwards. Whoever captures more than half of the 48 seeds wins.
 *
 *          North    f  e  d  c  b  a           11 10  9  8  7  6
 *          South    A  B  C  D  E  F            0  1  2  3  4  5
 *
 * A move is the number of a house. Unless it says otherwise, a function here allocates nothing and
 * takes well under a microsecond.
 */
#ifndef COMBGAMES_OWARE_H
#define COMBGAMES_OWARE_H

#include "core.h"

#ifdef __cplusplus
extern "C" {
#endif

/** @name Rules
 * @{ */

/** The board. */
enum {
    CBG_OWARE_ROW = 6,     /**< The houses of one player, and so the most legal moves. */
    CBG_OWARE_HOUSES = 12, /**< The houses of both. */
    CBG_OWARE_SEEDS = 48   /**< The seeds, captured ones included. */
};

/** The players. */
enum {
    CBG_OWARE_SOUTH = 0, /**< Owns houses 0 to 5, written A to F, and starts. */
    CBG_OWARE_NORTH = 1  /**< Owns houses 6 to 11, written a to f. */
};

/** Limits. */
enum {
    CBG_OWARE_MAX_STEPS = 64,         /**< No move has more steps. */
    CBG_OWARE_MAX_DEPTH = 64,         /**< The most plies that perft or a search may ask. */
    CBG_OWARE_MAX_PLIES = 10000,      /**< The most moves in a game. */
    CBG_OWARE_MAX_TAGS = 256,         /**< The most tags that a game may be given. */
    CBG_OWARE_MAX_ENDGAME_SEEDS = 30, /**< The most seeds in an endgame table. */
    CBG_OWARE_MAX_LEVEL = 8,          /**< The engine's full strength. */
    CBG_OWARE_MAX_TEXT = 512          /**< Holds any rules, position or diagram, and its NUL. */
};

/** A variant of the game. Wherever a function takes one, NULL means the *abapa* rules.
 *
 * Under those, a *grand slam*, a move that would capture all the opponent's seeds, is legal and
 * captures nothing. An opponent without seeds must be fed. The game stops when a player has 25.
 * It also stops when the mover has no legal move, or a position recurs; each player then adds
 * their own row to their captures.
 */
typedef struct cbg_oware_rules cbg_oware_rules;

/** Reads names joined by commas. Free the result with cbg_oware_rules_free().
 *
 * | Name | Change from abapa |
 * |---|---|
 * | `abapa` | None |
 * | `awari` | A grand slam is illegal unless every move is one, and then it captures. |
 * | `halve-cycles` | When a position recurs, each player takes half of the seeds left. |
 * | `playstrategy` | A position does not count as recurring while a row is empty. |
 * | `play-on` | The game does not stop at 25. |
 * | `max-plies=N` | The game stops after N plies, and only captures count. |
 *
 * Fails with #CBG_PARSE_ERROR, or #CBG_TOO_LARGE past #CBG_OWARE_MAX_PLIES.
 */
cbg_status cbg_oware_rules_parse(cbg_context *context, const char *text, size_t length,
                                 cbg_oware_rules **rules);

/** Writes the names in the order above, so that equal rules have equal texts. */
cbg_status cbg_oware_rules_format(cbg_context *context, const cbg_oware_rules *rules, char *buffer,
                                  size_t capacity, size_t *count);

/** Frees rules. */
void cbg_oware_rules_free(cbg_oware_rules *rules);

/** @} */
/** @name Positions
 * @{ */

/** A board and whose turn it is. You may fill one in yourself.
 *
 * It is valid if it holds 48 seeds in all. Functions refuse any other with #CBG_INVALID_ARGUMENT.
 */
typedef struct cbg_oware_position {
    uint8_t houses[CBG_OWARE_HOUSES]; /**< The seeds in each house. */
    uint8_t captures[2];              /**< The seeds that South and North have captured. */
    uint8_t side;                     /**< Who moves: #CBG_OWARE_SOUTH or #CBG_OWARE_NORTH. */
} cbg_oware_position;

/** Reads "start", or a FEN such as "4-4-4-4-4-4-4-4-4-4-4-4-0-0-S".
 *
 * A FEN has the fields above in their order. Commas or spaces may stand for its dashes. Fails with
 * #CBG_PARSE_ERROR.
 */
cbg_status cbg_oware_position_parse(cbg_context *context, const char *text, size_t length,
                                    cbg_oware_position *position);

/** Writes the FEN. */
cbg_status cbg_oware_position_format(cbg_context *context, const cbg_oware_position *position,
                                     char *buffer, size_t capacity, size_t *count);

/** Writes a diagram of several lines, with North at the top. */
cbg_status cbg_oware_position_draw(cbg_context *context, const cbg_oware_position *position,
                                   char *buffer, size_t capacity, size_t *count);

/** The seeds that are still on the board. */
uint32_t cbg_oware_position_seeds(const cbg_oware_position *position);

/** @} */
/** @name Moves
 * These know of no history, so neither repetition nor `max-plies` ends the game for them, and they
 * never collect the rows. A #cbg_oware_game does all three.
 * @{ */

/** "A" to "F" or "a" to "f", in static storage; "" for anything but a house. */
const char *cbg_oware_house_text(uint32_t house);

/** Reads a list of houses, such as "FfBe" or "F f B e". No rule is checked.
 *
 * Fails with #CBG_PARSE_ERROR.
 */
cbg_status cbg_oware_moves_parse(cbg_context *context, const char *text, size_t length,
                                 uint32_t *houses, size_t capacity, size_t *count);

/** Lists the legal moves in ascending order. There are none once the game has stopped. */
cbg_status cbg_oware_moves(cbg_context *context, const cbg_oware_position *position,
                           const cbg_oware_rules *rules, uint32_t *houses, size_t capacity,
                           size_t *count);

/** Why a move is refused. A later version may tell more cases apart. */
enum {
    CBG_OWARE_FAULT_NONE = 0,       /**< The move is legal. */
    CBG_OWARE_FAULT_GAME_OVER = 1,  /**< The game has stopped. */
    CBG_OWARE_FAULT_WRONG_SIDE = 2, /**< The house is the opponent's. */
    CBG_OWARE_FAULT_EMPTY = 3,      /**< The house is empty. */
    CBG_OWARE_FAULT_MUST_FEED = 4,  /**< The opponent has no seeds, and the move gives none. */
    CBG_OWARE_FAULT_GRAND_SLAM = 5  /**< Under `awari`, it would capture all opposing seeds. */
};

/** A few words of English for a `CBG_OWARE_FAULT_` constant, in static storage. Never NULL. */
const char *cbg_oware_fault_text(int32_t fault);

/** Its keyword, such as "must-feed", which never changes: a key for translations. Never NULL. */
const char *cbg_oware_fault_name(int32_t fault);

/** Judges a move, giving a `CBG_OWARE_FAULT_` constant. An illegal one is an answer. */
cbg_status cbg_oware_move_check(cbg_context *context, const cbg_oware_position *position,
                                uint32_t house, const cbg_oware_rules *rules, int32_t *fault);

/** Plays a move, or explains it with #CBG_ILLEGAL_MOVE. `after` may be `position`. */
cbg_status cbg_oware_play(cbg_context *context, const cbg_oware_position *position, uint32_t house,
                          const cbg_oware_rules *rules, cbg_oware_position *after);

/** What the hand does at a house. */
enum {
    CBG_OWARE_STEP_LIFT = 0,    /**< It takes up the seeds to sow. */
    CBG_OWARE_STEP_SOW = 1,     /**< It drops one seed. */
    CBG_OWARE_STEP_SKIP = 2,    /**< It passes over the house that it emptied. */
    CBG_OWARE_STEP_CAPTURE = 3, /**< It captures the house's seeds. */
    CBG_OWARE_STEP_SPARE = 4    /**< It leaves what it would capture, as this is a grand slam. */
};

/** One frame of a move, for a front end to animate. */
typedef struct cbg_oware_step {
    uint8_t kind;                     /**< A `CBG_OWARE_STEP_` constant. */
    uint8_t house;                    /**< Where it happens. */
    uint8_t seeds;                    /**< How many are lifted, sown, captured or spared. */
    uint8_t in_hand;                  /**< How many are left to sow afterwards. */
    uint8_t houses[CBG_OWARE_HOUSES]; /**< The board afterwards. */
    uint8_t captures[2];              /**< The captures afterwards. */
} cbg_oware_step;

/** Lists the steps of a move in order, or explains it with #CBG_ILLEGAL_MOVE. */
cbg_status cbg_oware_steps(cbg_context *context, const cbg_oware_position *position, uint32_t house,
                           const cbg_oware_rules *rules, cbg_oware_step *steps, size_t capacity,
                           size_t *count);

/** Counts the sequences of `depth` legal moves, on the context's threads.
 *
 * Each ply costs five times more, and 12 from the start take under a second. A depth past
 * #CBG_OWARE_MAX_DEPTH is #CBG_TOO_LARGE.
 */
cbg_status cbg_oware_perft(cbg_context *context, const cbg_oware_position *position, uint32_t depth,
                           const cbg_oware_rules *rules, uint64_t *nodes);

/** @} */
/** @name Games
 * @{ */

/** A game with its rules, history, tags and comments. *Mutable*.
 *
 * A call that fails leaves it as it was. One that changes it may allocate, but no cancel or time
 * limit stops it.
 */
typedef struct cbg_oware_game cbg_oware_game;

/** Where a game stands. */
enum {
    CBG_OWARE_PLAYING = 1,   /**< The side to move has a move to make. */
    CBG_OWARE_SOUTH_WON = 2, /**< It has stopped, and South has the higher score. */
    CBG_OWARE_NORTH_WON = 3, /**< It has stopped, and North has the higher score. */
    CBG_OWARE_DRAWN = 4      /**< It has stopped with equal scores. */
};

/** Why a game stopped. If several reasons hold, the first counts. */
enum {
    CBG_OWARE_ENDING_NONE = 0,       /**< It has not. */
    CBG_OWARE_ENDING_MAJORITY = 1,   /**< A player has captured 25 or more. */
    CBG_OWARE_ENDING_NO_MOVE = 2,    /**< The mover has no seeds, or cannot feed the opponent. */
    CBG_OWARE_ENDING_REPETITION = 3, /**< A position has recurred. */
    CBG_OWARE_ENDING_PLY_LIMIT = 4   /**< The game has reached `max-plies`. */
};

/** Starts from a position, or for NULL from the usual one. Free it with cbg_oware_game_free(). */
cbg_status cbg_oware_game_new(cbg_context *context, const cbg_oware_position *start,
                              const cbg_oware_rules *rules, cbg_oware_game **game);

/** Reads a record in Oware Game Notation (OGN), and replays it into a new game.
 *
 * `rules` apply unless the record has a `Rules` tag. If it has none and they are NULL, its
 * `Variant` decides. Variations and marks such as "!?" become part of the move's comment, and a
 * comment before the first move becomes the tag `Comment`.
 *
 * Free the game with cbg_oware_game_free(). A failure names the line: #CBG_ILLEGAL_MOVE,
 * #CBG_TOO_LARGE, or #CBG_PARSE_ERROR, also if a move's number or capture or the winner is not as
 * the record says.
 */
cbg_status cbg_oware_game_parse(cbg_context *context, const char *text, size_t length,
                                const cbg_oware_rules *rules, cbg_oware_game **game);

/** Writes the record of a game in OGN. */
cbg_status cbg_oware_game_format(cbg_context *context, const cbg_oware_game *game, char *buffer,
                                 size_t capacity, size_t *count);

/** Frees a game. */
void cbg_oware_game_free(cbg_oware_game *game);

/** Makes a copy of the game's rules. Free it with cbg_oware_rules_free(). */
cbg_status cbg_oware_game_rules(cbg_context *context, const cbg_oware_game *game,
                                cbg_oware_rules **rules);

/** Like cbg_oware_move_check() for the game's present position, taking its history into account. */
cbg_status cbg_oware_game_move_check(cbg_context *context, const cbg_oware_game *game,
                                     uint32_t house, int32_t *fault);

/** Plays a move. Fails with #CBG_ILLEGAL_MOVE, or #CBG_TOO_LARGE past #CBG_OWARE_MAX_PLIES. */
cbg_status cbg_oware_game_play(cbg_context *context, cbg_oware_game *game, uint32_t house);

/** Takes back the last move, with its comment. Fails with #CBG_ILLEGAL_MOVE if there is none. */
cbg_status cbg_oware_game_undo(cbg_context *context, cbg_oware_game *game);

/** One of #CBG_OWARE_PLAYING to #CBG_OWARE_DRAWN. */
int32_t cbg_oware_game_state(const cbg_oware_game *game);

/** A `CBG_OWARE_ENDING_` constant. */
int32_t cbg_oware_game_ending(const cbg_oware_game *game);

/** A side's captures. Its share of the board is added if the game has stopped by repetition or for
 * lack of a move. */
uint32_t cbg_oware_game_score(const cbg_oware_game *game, int32_t side);

/** How many moves have been played. */
uint32_t cbg_oware_game_plies(const cbg_oware_game *game);

/** The position after `ply` moves, up to cbg_oware_game_plies(). The rows are not collected. */
cbg_status cbg_oware_game_position(cbg_context *context, const cbg_oware_game *game, uint32_t ply,
                                   cbg_oware_position *position);

/** The move that was played after `ply` others. */
cbg_status cbg_oware_game_move(cbg_context *context, const cbg_oware_game *game, uint32_t ply,
                               uint32_t *house);

/** Writes the comment on the position after `ply` moves; "" if there is none.
 *
 * It follows the last of those moves in the record. At ply 0 it is the tag `Comment`.
 */
cbg_status cbg_oware_game_comment(cbg_context *context, const cbg_oware_game *game, uint32_t ply,
                                  char *buffer, size_t capacity, size_t *count);

/** Sets that comment. It may not hold "}", and each run of white space becomes one space. */
cbg_status cbg_oware_game_set_comment(cbg_context *context, cbg_oware_game *game, uint32_t ply,
                                      const char *text, size_t length);

/** How many tags the game's record has.
 *
 * The first seven are always Variant, Event, Site, Date, Round, South and North, and the eighth is
 * Result. FEN and Rules follow if they are not the usual ones, and then any others.
 */
uint32_t cbg_oware_game_tag_count(const cbg_oware_game *game);

/** Writes the name of a tag. */
cbg_status cbg_oware_game_tag_name(cbg_context *context, const cbg_oware_game *game, uint32_t index,
                                   char *buffer, size_t capacity, size_t *count);

/** Writes the value of the tag with this name, in any letter case; "" if there is no such tag.
 *
 * An unknown value is "?". Result is the score, as "25-23", once the game has stopped. Before that
 * it is "*", unless it was set, as for a resignation; the next move or undo then clears it.
 */
cbg_status cbg_oware_game_tag(cbg_context *context, const cbg_oware_game *game, const char *name,
                              size_t name_length, char *buffer, size_t capacity, size_t *count);

/** Sets a tag, whose name is of letters, digits and "_". An empty value removes it.
 *
 * Variant, FEN, Rules, and the Result of a game that has stopped, follow from the game and cannot
 * be set. Fails with #CBG_TOO_LARGE past #CBG_OWARE_MAX_TAGS.
 */
cbg_status cbg_oware_game_set_tag(cbg_context *context, cbg_oware_game *game, const char *name,
                                  size_t name_length, const char *value, size_t value_length);

/** @} */
/** @name Endgame tables
 * A table holds every board with up to some number of seeds. It counts the seeds that the mover
 * will gain from the board less those that the opponent will, so the mover wins when that number
 * plus the lead in captures is positive.
 * @{ */

/** An endgame table. It depends on two of the rules, `awari` and `halve-cycles`. */
typedef struct cbg_oware_endgames cbg_oware_endgames;

/** What a table holds. */
enum {
    CBG_OWARE_WITH_BOUNDS = 0, /**< Everything, in four bytes a board. */
    CBG_OWARE_VALUES_ONLY = 1  /**< One byte a board, built in a third of the time. */
};

/** What a table knows of a board, for the side to move.
 *
 * `value` is **exact only under `halve-cycles`**. Otherwise it is an estimate, since each player
 * keeps their own row when a position recurs, and which one recurs first depends on the history.
 *
 * `low` and `high` are proved if no earlier position can recur, as just after a capture. They give
 * a cycle's seeds all to the opponent, or all to the mover. Under `halve-cycles` both are `value`.
 * In a table of values only they say nothing: they are minus and plus the seeds on the board.
 */
typedef struct cbg_oware_endgame {
    int32_t value; /**< The result of best play if endless play gains nothing. */
    int32_t low;   /**< The mover can force at least this. */
    int32_t high;  /**< The opponent can hold the mover to this. */
} cbg_oware_endgame;

/** Builds a table on the context's threads. Free it with cbg_oware_endgames_free().
 *
 * `contents` is #CBG_OWARE_WITH_BOUNDS or #CBG_OWARE_VALUES_ONLY. There are C(seeds + 12, 12)
 * boards: 2.7 million for 12 seeds and 226 million for 20, at some 7 million a second with bounds.
 * More than #CBG_OWARE_MAX_ENDGAME_SEEDS is #CBG_TOO_LARGE.
 *
 * *Anytime*: under a limit status it gives a table for fewer seeds, if it has finished one. That
 * too must be freed.
 */
cbg_status cbg_oware_endgames_new(cbg_context *context, uint32_t seeds,
                                  const cbg_oware_rules *rules, int32_t contents,
                                  cbg_oware_endgames **endgames);

/** The bytes that such a table is stored in, and nearly what it holds; 0 if there can be none. */
uint64_t cbg_oware_endgames_size(uint32_t seeds, int32_t contents);

/** Gives a table as bytes, which are the same on every machine. */
cbg_status cbg_oware_endgames_to_bytes(cbg_context *context, const cbg_oware_endgames *endgames,
                                       uint8_t *buffer, size_t capacity, size_t *count);

/** Copies the bytes that this or any earlier version gave into a new table.
 *
 * Free it with cbg_oware_endgames_free(). Fails with #CBG_PARSE_ERROR if they are damaged, cut
 * short or in a later format.
 */
cbg_status cbg_oware_endgames_from_bytes(cbg_context *context, const uint8_t *bytes, size_t length,
                                         cbg_oware_endgames **endgames);

/** Frees a table. Options that were given it keep it for as long as they need it. */
void cbg_oware_endgames_free(cbg_oware_endgames *endgames);

/** The most seeds on its boards. */
uint32_t cbg_oware_endgames_seeds(const cbg_oware_endgames *endgames);

/** #CBG_OWARE_WITH_BOUNDS or #CBG_OWARE_VALUES_ONLY. */
int32_t cbg_oware_endgames_contents(const cbg_oware_endgames *endgames);

/** Whether the table was built for rules that agree with these on `awari` and `halve-cycles`. */
int32_t cbg_oware_endgames_fit(const cbg_oware_endgames *endgames, const cbg_oware_rules *rules);

/** Looks up a position's board. Fails with #CBG_INVALID_ARGUMENT if it has too many seeds. */
cbg_status cbg_oware_endgames_probe(cbg_context *context, const cbg_oware_endgames *endgames,
                                    const cbg_oware_position *position, cbg_oware_endgame *endgame);

/** The same if the mover must start with this move, whose capture is included.
 *
 * Like the table it ignores the stop at 25. Fails with #CBG_ILLEGAL_MOVE.
 */
cbg_status cbg_oware_endgames_probe_move(cbg_context *context, const cbg_oware_endgames *endgames,
                                         const cbg_oware_position *position, uint32_t house,
                                         cbg_oware_endgame *endgame);

/** Lists how many boards of exactly `seeds` seeds have each value, from −seeds to seeds. */
cbg_status cbg_oware_endgames_histogram(cbg_context *context, const cbg_oware_endgames *endgames,
                                        uint32_t seeds, uint64_t *boards, size_t capacity,
                                        size_t *count);

/** @} */
/** @name Engine
 * On one thread and without a time or a clock, the engine's answer depends on its arguments alone.
 * A later version may play other moves.
 * @{ */

/** The scale of scores. */
enum {
    CBG_OWARE_WIN_SCORE = 30000,   /**< A win seen n plies away scores this less n. */
    CBG_OWARE_TABLE_SCORE = 25000, /**< Likewise, a position that the endgame table proves won. */
    CBG_OWARE_MAX_ESTIMATE = 20000 /**< All other scores lie within ± this. */
};

/** What the engine thinks of a position. */
typedef struct cbg_oware_analysis {
    uint64_t nodes;       /**< The positions that it looked at. */
    double seconds;       /**< The wall-clock time that it took. */
    int32_t score;        /**< For the side to move. A seed is worth about 100. */
    uint32_t depth;       /**< The plies of the deepest search that it finished. */
    uint32_t line_length; /**< The moves in `line`; 0 only if there is no legal move. */
    uint32_t threads;     /**< The threads that it asked for; 1 if it did not search. */
    uint8_t line[CBG_OWARE_MAX_DEPTH]; /**< The best move, then the play that it expects. */
} cbg_oware_analysis;

/** Hears of each finished depth, on the calling thread. `analysis` lasts until it returns. */
typedef void (*cbg_oware_listener)(void *user, const cbg_oware_analysis *analysis);

/** How the engine thinks. *Mutable*.
 *
 * It stops at the first of its limits of depth, nodes, time and clock. With none it looks at a
 * number of nodes that takes about a second.
 */
typedef struct cbg_oware_options cbg_oware_options;

/** Makes options with the defaults. Free them with cbg_oware_options_free(). */
cbg_status cbg_oware_options_new(cbg_context *context, cbg_oware_options **options);

/** Frees options. */
void cbg_oware_options_free(cbg_oware_options *options);

/** Sets the strength, from 1 to the default, #CBG_OWARE_MAX_LEVEL.
 *
 * Level 1 wins if it can, and otherwise plays at random. Each level is stronger than the one
 * before; how is up to the version. Only the highest uses threads and the endgame table.
 */
cbg_status cbg_oware_options_set_level(cbg_oware_options *options, uint32_t level);

/** Sets the most plies to search, up to #CBG_OWARE_MAX_DEPTH; 0 lifts the limit. */
cbg_status cbg_oware_options_set_depth(cbg_oware_options *options, uint32_t depth);

/** Sets the nodes after which to stop, give or take a few thousand a thread; 0 lifts the limit. */
cbg_status cbg_oware_options_set_nodes(cbg_oware_options *options, uint64_t nodes);

/** Sets the thinking time in seconds, whose end is no error; 0 lifts the limit. */
cbg_status cbg_oware_options_set_time(cbg_oware_options *options, double seconds);

/** Sets the clock of the side to move, from which the engine takes a share; 0 seconds lifts it.
 *
 * `increment` is added after each move, and the clock is refilled after `moves_to_go` moves, this
 * one included, or never if that is 0. Set it again before each move.
 */
cbg_status cbg_oware_options_set_clock(cbg_oware_options *options, double seconds_left,
                                       double increment, uint32_t moves_to_go);

/** Sets the most bytes for the transposition table of one call. The default is 8 MiB.
 *
 * Any size within the context's memory limit works. A short search uses less.
 */
cbg_status cbg_oware_options_set_table_size(cbg_oware_options *options, uint64_t bytes);

/** Sets the seed that chooses among moves that look alike. The default is 0. */
cbg_status cbg_oware_options_set_seed(cbg_oware_options *options, uint64_t seed);

/** Sets the listener, or removes it if `listener` is NULL. */
cbg_status cbg_oware_options_set_listener(cbg_oware_options *options, cbg_oware_listener listener,
                                          void *user);

/** Gives the engine an endgame table, which is shared and not copied, or none for NULL.
 *
 * From the first position that `low` proves won, the engine wins against any defence, whatever its
 * limits. A search fails with #CBG_INVALID_ARGUMENT unless the table fits the game's rules. Under
 * `max-plies` the table is not used.
 */
cbg_status cbg_oware_options_set_endgames(cbg_oware_options *options,
                                          const cbg_oware_endgames *endgames);

/** Chooses a move under the abapa rules, on the context's threads.
 *
 * *Anytime*: under a limit status the move is still legal. It allocates the transposition table
 * and 16 KiB a thread. The search is selective, so a score is an opinion.
 */
cbg_status cbg_oware_best_move(cbg_context *context, const cbg_oware_position *position,
                               const cbg_oware_options *options, cbg_oware_analysis *analysis);

/** Like cbg_oware_best_move() for a game's present position, with its rules and history.
 *
 * Fails with #CBG_ILLEGAL_MOVE unless the state is #CBG_OWARE_PLAYING.
 */
cbg_status cbg_oware_game_best_move(cbg_context *context, const cbg_oware_game *game,
                                    const cbg_oware_options *options, cbg_oware_analysis *analysis);

/** An engine that keeps its transposition table from one move to the next. *Mutable*.
 *
 * It serves one call at a time, for any game. Its answers depend on what it was asked before.
 */
typedef struct cbg_oware_engine cbg_oware_engine;

/** Makes an engine with an empty table of that size. Free it with cbg_oware_engine_free(). */
cbg_status cbg_oware_engine_new(cbg_context *context, uint64_t table_bytes,
                                cbg_oware_engine **engine);

/** Frees an engine. */
void cbg_oware_engine_free(cbg_oware_engine *engine);

/** Like cbg_oware_game_best_move(), with the engine's table in place of a new one.
 *
 * A level below the highest leaves that table alone, so that a hint does not strengthen it.
 */
cbg_status cbg_oware_engine_best_move(cbg_context *context, cbg_oware_engine *engine,
                                      const cbg_oware_game *game, const cbg_oware_options *options,
                                      cbg_oware_analysis *analysis);

/** @} */

#ifdef __cplusplus
}
#endif

#endif
