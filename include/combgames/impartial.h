/** @file
 * Impartial games: Nim and its relatives, any rules of your own, and sums of them.
 *
 * A *rule set* says how a fixed number of heaps may change. A *component* is a rule set with its
 * heaps, and a *position* is an array of components, given as `(position, size)`: their sum, in
 * which a player moves in any one component. A size of 0 is a position without moves.
 *
 * In normal play the player who cannot move loses, and in misère play wins. A position is *losing*
 * (a P-position) if the player to move loses it, and *winning* (an N-position) otherwise. In normal
 * play it is losing exactly when its Grundy value is 0.
 *
 * | Notation          | Heaps | A move                                                            |
 * |-------------------|-------|-------------------------------------------------------------------|
 * | `nim`             | 1     | takes any number                                                  |
 * | `sub:1,3-5`       | 1     | takes one of these numbers; `matches` is `sub:1-3`                |
 * | `allbut:1,2`      | 1     | takes any number but these                                        |
 * | `squares`         | 1     | takes a square                                                    |
 * | `0.77`, `4.7`     | 1     | takes k, and leaves 0, 1 or 2 heaps if digit k has bit 1, 2 or 4  |
 * | `0.F6`            | 1     | the same, and leaves 3 heaps if the digit has bit 8               |
 * | `lasker`          | 1     | takes any number, or splits the heap in two                       |
 * | `grundy`          | 1     | splits the heap into two unequal ones                             |
 * | `wythoff`         | 2     | takes any number from one heap, or the same number from both      |
 * | `euclid`          | 2     | takes a multiple of the smaller heap from the larger, but not all |
 * | `vec:1,0/0,1/2,2` | any   | subtracts one of these vectors; `1-9x1,2` is nine multiples of one|
 * | `graph:1,2/2/`    | 1     | follows an edge: here from node 0 to 1 or 2, and from node 1 to 2 |
 * | `mock-turtles`    | 1     | turns one to three coins of a row, counted from 0                 |
 * | `ruler`           | 1     | turns a run of coins, counted from 1                              |
 * | `turning-corners` | 2     | turns the four corners of a rectangle of coins                    |
 *
 * `kayles` is `0.77`, `dawson` is `0.137`, and `dawson-kayles` is `0.07`. In the last three games a
 * component is a coin that shows heads, and a move turns it with some coins before it. Playing the
 * move removes each of those that showed heads too. They are solved in normal play only.
 */
#ifndef COMBGAMES_IMPARTIAL_H
#define COMBGAMES_IMPARTIAL_H

#include "core.h"
#include "graph.h"

#ifdef __cplusplus
extern "C" {
#endif

/** Limits. Past one of them a call gives #CBG_TOO_LARGE. */
enum {
    CBG_IMPARTIAL_MAX_HEAPS = 16,           /**< Heaps in one component. */
    CBG_IMPARTIAL_MAX_COMPONENTS = 1 << 20, /**< Components in a position. */
    CBG_IMPARTIAL_MAX_VECTORS = 1 << 20,    /**< Numbers or vectors that a rule set lists. */
    CBG_IMPARTIAL_MAX_DIGITS = 255,         /**< Digits after the point of a code. */
    CBG_IMPARTIAL_MAX_NODES = 0x7fffffff,   /**< Nodes or edges of a graph; positions searched. */
    CBG_IMPARTIAL_MAX_GRUNDY_BITS = 32,     /**< log2 of the positions in a box of Grundy values. */
    CBG_IMPARTIAL_MAX_OUTCOME_BITS = 40,    /**< log2 of the positions in a box of outcomes. */
    CBG_IMPARTIAL_MAX_SEQUENCE_BITS = 40,   /**< log2 of the values that a sequence stores. */
    CBG_IMPARTIAL_MAX_ALL_BUT_BITS = 31,    /**< The same for all-but games, formulas, functions. */
    CBG_IMPARTIAL_MAX_HEXADECIMAL_BITS = 24, /**< The same for a hexadecimal game. */
    CBG_IMPARTIAL_MAX_MISERE_MOVES = 1 << 26 /**< Moves that a heap may last in a misère search. */
};

/** @name Rule sets
 * @{ */

/** The rules of one game. */
typedef struct cbg_impartial_rules cbg_impartial_rules;

/** The families of rule sets. A later version may add some. */
enum {
    CBG_IMPARTIAL_NIM = 1,              /**< `nim`. */
    CBG_IMPARTIAL_SUBTRACTION = 2,      /**< `sub:` and `matches`; also `vec:` on one heap. */
    CBG_IMPARTIAL_ALL_BUT = 3,          /**< `allbut:`. */
    CBG_IMPARTIAL_SQUARES = 4,          /**< `squares`. */
    CBG_IMPARTIAL_OCTAL = 5,            /**< An octal code. */
    CBG_IMPARTIAL_GRUNDY = 6,           /**< `grundy`. */
    CBG_IMPARTIAL_WYTHOFF = 7,          /**< `wythoff`. */
    CBG_IMPARTIAL_VECTORS = 8,          /**< `vec:` on two heaps or more. */
    CBG_IMPARTIAL_GRAPH = 9,            /**< `graph:`. */
    CBG_IMPARTIAL_FUNCTION = 10,        /**< Made by cbg_impartial_rules_new_function(). */
    CBG_IMPARTIAL_HEXADECIMAL = 11,     /**< A code that has a digit from 8 to F. */
    CBG_IMPARTIAL_LASKER = 12,          /**< `lasker`. */
    CBG_IMPARTIAL_EUCLID = 13,          /**< `euclid`. */
    CBG_IMPARTIAL_MOCK_TURTLES = 14,    /**< `mock-turtles`. */
    CBG_IMPARTIAL_RULER = 15,           /**< `ruler`. */
    CBG_IMPARTIAL_TURNING_CORNERS = 16, /**< `turning-corners`. */
    CBG_IMPARTIAL_LABELLED_GRAPH = 17   /**< Made by cbg_impartial_rules_new_digraph(). */
};

/** Reads a rule set in the notation above, in any letter case; `.77` is `0.77`.
 *
 * #CBG_PARSE_ERROR if the text is not one, and #CBG_INVALID_ARGUMENT if it lets a game go on for
 * ever. Free the result with cbg_impartial_rules_free(), as with all the constructors below.
 */
cbg_status cbg_impartial_rules_parse(cbg_context *context, const char *text, size_t length,
                                     cbg_impartial_rules **rules);

/** Makes the game on `heap_count` heaps in which a move subtracts one of `vector_count` vectors.
 *
 * `vectors` holds them end to end, in any order. There is at least one, and none is all zero.
 */
cbg_status cbg_impartial_rules_new_vectors(cbg_context *context, uint32_t heap_count,
                                           const uint64_t *vectors, size_t vector_count,
                                           cbg_impartial_rules **rules);

/** Makes the game of moving a token along the edges of a graph, and solves it in linear time.
 *
 * Edge i leads from node `edges[2i]` to node `edges[2i + 1]`. The one heap of a component is the
 * token's node, below `node_count`. A cycle gives #CBG_INVALID_ARGUMENT.
 */
cbg_status cbg_impartial_rules_new_graph(cbg_context *context, uint32_t node_count,
                                         const uint32_t *edges, size_t edge_count,
                                         cbg_impartial_rules **rules);

/** Like cbg_impartial_rules_new_graph(), for a directed graph such as cbg_graph_parse() reads.
 *
 * Node i is vertex i, but text names it by its label: the position `graph@start`, which
 * cbg_impartial_sum_parse_on() reads, and the move `start -> left`. A label with blanks or marks in
 * it goes in double quotes. A loop in the text that the graph came from counts as a cycle.
 */
cbg_status cbg_impartial_rules_new_digraph(cbg_context *context, const cbg_graph *graph,
                                           cbg_impartial_rules **rules);

/** The list that a rule function fills. It belongs to the library, and lasts for that one call. */
typedef struct cbg_impartial_successors cbg_impartial_successors;

/** Lists the moves from `heaps` through cbg_impartial_successors_add(), the same ones each time.
 *
 * A non-zero result fails the library's call with #CBG_CALLBACK_FAILED. The function may use the
 * library, but not the context of the call in progress.
 */
typedef int32_t (*cbg_impartial_rule_function)(void *user, const uint64_t *heaps,
                                               cbg_impartial_successors *successors);

/** Adds a move to `heaps`, or, unless `second` is NULL, to the sum of `heaps` and `second`.
 *
 * After a failure the rule function should return; the call in progress then gives this status.
 */
cbg_status cbg_impartial_successors_add(cbg_impartial_successors *successors, const uint64_t *heaps,
                                        const uint64_t *second);

/** The same for a move that leaves any number of parts, even 0, whose heaps lie end to end. */
cbg_status cbg_impartial_successors_add_parts(cbg_impartial_successors *successors,
                                              const uint64_t *heaps, size_t parts);

/** Makes a game on `heap_count` heaps from a rule function. `user` must outlive the rule set.
 *
 * Heaps may grow as well as shrink, but a call that finds a position to be reachable from itself
 * gives #CBG_INVALID_ARGUMENT. Threads that share the rule set call the function concurrently.
 */
cbg_status cbg_impartial_rules_new_function(cbg_context *context, uint32_t heap_count,
                                            cbg_impartial_rule_function function, void *user,
                                            cbg_impartial_rules **rules);

/** Frees a rule set. Components that point to it must not be used again. */
void cbg_impartial_rules_free(cbg_impartial_rules *rules);

/** The family of a rule set, such as #CBG_IMPARTIAL_OCTAL. */
int32_t cbg_impartial_rules_kind(const cbg_impartial_rules *rules);

/** How many heaps a component of this game has. */
uint32_t cbg_impartial_rules_heap_count(const cbg_impartial_rules *rules);

/** How many nodes a game graph has; 0 for any other game. */
uint32_t cbg_impartial_rules_node_count(const cbg_impartial_rules *rules);

/** What a game is like, and what the library can do with it. */
enum {
    CBG_IMPARTIAL_TRAIT_NOTATION = 1, /**< Its positions can be written as text. */
    CBG_IMPARTIAL_TRAIT_TOKENS = 2,   /**< Its heaps count tokens, and a move adds none. */
    CBG_IMPARTIAL_TRAIT_BOARD = 4,    /**< Its heaps are the bits of a board, which has no box. */
    CBG_IMPARTIAL_TRAIT_SEQUENCE = 8, /**< It has a #cbg_impartial_sequence. */
    CBG_IMPARTIAL_TRAIT_PERIOD = 16,  /**< Its sequence may prove a period. */
    CBG_IMPARTIAL_TRAIT_COSTLY = 32,  /**< It is worth cbg_impartial_sequence_rules(). */
    CBG_IMPARTIAL_TRAIT_SPLITS = 64,  /**< A move may leave more than one part. */
    CBG_IMPARTIAL_TRAIT_MANY_PARTS = 128, /**< Its moves may need a #cbg_impartial_ply. */
    CBG_IMPARTIAL_TRAIT_LABELS = 256      /**< Its heap is a node, written as a label. */
};

/** The `CBG_IMPARTIAL_TRAIT_` bits of a rule set. A later version may add some. */
uint32_t cbg_impartial_rules_traits(const cbg_impartial_rules *rules);

/** A game of each family that has a notation, such as "sub:1,3,4"; NULL past the last index.
 *
 * For a board it is a whole position. The text is in static storage.
 */
const char *cbg_impartial_family_example(size_t index);

/** What a move of that family does, such as "takes one of these numbers"; NULL past the last. */
const char *cbg_impartial_family_summary(size_t index);

/** Writes the notation of a rule set. A rule function has none: #CBG_INVALID_ARGUMENT.
 *
 * For a board or a labelled graph it is only the family's name, which is read with a position.
 */
cbg_status cbg_impartial_rules_format(cbg_context *context, const cbg_impartial_rules *rules,
                                      char *buffer, size_t capacity, size_t *count);

/** @} */
/** @name Positions and moves
 * @{ */

/** One game of a sum. Components that point to the same rule set share the work of solving. */
typedef struct cbg_impartial_component {
    const cbg_impartial_rules *rules;        /**< Borrowed. */
    uint64_t heaps[CBG_IMPARTIAL_MAX_HEAPS]; /**< Those past the game's heap count are ignored. */
} cbg_impartial_component;

/** A move: one component gives way to one or two of the same game. An emptied heap stays, as 0.
 *
 * A call that would have to give a move with another number of parts fails with #CBG_TOO_LARGE.
 * A #cbg_impartial_ply holds any move.
 */
typedef struct cbg_impartial_move {
    uint32_t component;                      /**< Its index in the position. */
    uint32_t parts;                          /**< 1, or 2 if the move splits the component. */
    uint64_t to[2][CBG_IMPARTIAL_MAX_HEAPS]; /**< The heaps of each part. */
} cbg_impartial_move;

/** A position that was read from text, together with the rule sets that it points to. */
typedef struct cbg_impartial_sum cbg_impartial_sum;

/** Reads a position such as `nim@3,4,5 wythoff@3,2`, which has four components.
 *
 * Blanks or `+` separate the terms. It fails as cbg_impartial_rules_parse() does. Free the result
 * with cbg_impartial_sum_free().
 */
cbg_status cbg_impartial_sum_parse(cbg_context *context, const char *text, size_t length,
                                   cbg_impartial_sum **sum);

/** Like cbg_impartial_sum_parse(), where a term such as `graph@a,b` is tokens on this graph.
 *
 * `graph` is NULL, or comes from cbg_impartial_rules_new_digraph() and must outlive the sum.
 */
cbg_status cbg_impartial_sum_parse_on(cbg_context *context, const cbg_impartial_rules *graph,
                                      const char *text, size_t length, cbg_impartial_sum **sum);

/** Frees a sum and its rule sets. Copies of its components must not be used again. */
void cbg_impartial_sum_free(cbg_impartial_sum *sum);

/** The components of a sum, which belong to it. */
const cbg_impartial_component *cbg_impartial_sum_position(const cbg_impartial_sum *sum);

/** How many components a sum has. */
size_t cbg_impartial_sum_size(const cbg_impartial_sum *sum);

/** Writes a position as cbg_impartial_sum_parse() reads it.
 *
 * A rule function gives #CBG_INVALID_ARGUMENT, and a size of 0 an empty text, which cannot be read.
 */
cbg_status cbg_impartial_position_format(cbg_context *context,
                                         const cbg_impartial_component *position, size_t size,
                                         char *buffer, size_t capacity, size_t *count);

/** Reads a move such as `0: 9 -> 3,4`: a component's index, its heaps, and what they become.
 *
 * Without the index, it is the first component that has those heaps. The old heaps and the arrow
 * may be left out after an index, or when there is one component. #CBG_ILLEGAL_MOVE if the
 * position has no such component; the rest of legality is for cbg_impartial_play() to judge.
 * Words are read too, as by cbg_impartial_ply_parse().
 */
cbg_status cbg_impartial_move_parse(cbg_context *context, const cbg_impartial_component *position,
                                    size_t size, const char *text, size_t length,
                                    cbg_impartial_move *move);

/** Writes a move of `position` in full, as cbg_impartial_move_parse() reads it. */
cbg_status cbg_impartial_move_format(cbg_context *context, const cbg_impartial_component *position,
                                     size_t size, const cbg_impartial_move *move, char *buffer,
                                     size_t capacity, size_t *count);

/** Lists the components of the position after a move, or says why it is a #CBG_ILLEGAL_MOVE.
 *
 * A split adds one component, just after the one that moved. `after` lies apart from `position`, or
 * is `position` itself, which a failure leaves untouched. Only rule functions and coins allocate.
 */
cbg_status cbg_impartial_play(cbg_context *context, const cbg_impartial_component *position,
                              size_t size, const cbg_impartial_move *move,
                              cbg_impartial_component *after, size_t capacity, size_t *count);

/** A place in a list of moves, which may be too long for any buffer. Start it at all zeros. */
typedef struct cbg_impartial_cursor {
    uint64_t place[3]; /**< Private. */
} cbg_impartial_cursor;

/** Gives the next page of legal moves, component by component, and advances the cursor.
 *
 * `moves` is not NULL and `capacity` not 0. The list has ended when `count` is below `capacity`.
 * Unless `values` is NULL, it gets the Grundy value of the whole position after each move; each
 * page then costs what cbg_impartial_solve() does with #CBG_IMPARTIAL_VALUES_ALWAYS. On failure
 * the cursor stays, and the contents of the buffers are unspecified.
 */
cbg_status cbg_impartial_moves(cbg_context *context, const cbg_impartial_component *position,
                               size_t size, cbg_impartial_cursor *cursor, cbg_impartial_move *moves,
                               uint64_t *values, size_t capacity, size_t *count);

/** @} */
/** @name Solving
 * @{ */

/** How to solve. *Mutable*. NULL means normal play and #CBG_IMPARTIAL_VALUES_IF_CHEAP. */
typedef struct cbg_impartial_options cbg_impartial_options;

/** When a Wythoff or vector game that stands alone gets Grundy values as well as outcomes, which
 * cost far less. Boards and custom games follow this too, as impartial_boards.h tells. Anything
 * else in normal play always gets them. */
enum {
    CBG_IMPARTIAL_VALUES_IF_CHEAP = 0, /**< If its box has at most 2^24 positions. */
    CBG_IMPARTIAL_VALUES_NEVER = 1,    /**< Only where they come free. */
    CBG_IMPARTIAL_VALUES_ALWAYS = 2    /**< Whatever they cost. */
};

/** Makes options with the defaults. Free them with cbg_impartial_options_free(). */
cbg_status cbg_impartial_options_new(cbg_context *context, cbg_impartial_options **options);

/** Frees options. */
void cbg_impartial_options_free(cbg_impartial_options *options);

/** Chooses misère play (1) or normal play (0). */
cbg_status cbg_impartial_options_set_misere(cbg_impartial_options *options, int32_t misere);

/** Chooses one of the `CBG_IMPARTIAL_VALUES_` constants. */
cbg_status cbg_impartial_options_set_values(cbg_impartial_options *options, int32_t when);

/** Who wins a position, and how. */
typedef struct cbg_impartial_answer {
    int32_t winning;         /**< Whether the player to move wins. */
    int32_t terminal;        /**< Whether there is no legal move. */
    int32_t has_move;        /**< Whether there is a winning move: winning, and not terminal. */
    int32_t has_grundy;      /**< 0 in misère play, and where only the outcome was computed. */
    uint64_t grundy;         /**< The Grundy value if `has_grundy`, and otherwise 0. */
    cbg_impartial_move move; /**< A winning move if `has_move`, and otherwise all zeros. */
} cbg_impartial_answer;

/** Finds the outcome, the Grundy value and a winning move.
 *
 * In normal play each component is solved by itself. Nim and Wythoff's outcome take constant time,
 * and a graph a step for each edge from its node; these allocate nothing. Other one-heap games cost
 * what cbg_impartial_sequence_new() does for their largest heap. Wythoff's values and vector games
 * take time and memory in proportion to their box (see #cbg_impartial_table), and a rule function
 * to the moves that can be reached. A component whose value is needed but out of reach gives
 * #CBG_TOO_LARGE or #CBG_MEMORY_LIMIT.
 *
 * In misère play a sum of Nim and subtraction games costs what it does in normal play, and Wythoff
 * alone takes constant time. Any other sum is solved through its misère quotient if one is found
 * (see impartial_misere.h), and otherwise searched, which grows with the product of its components.
 */
cbg_status cbg_impartial_solve(cbg_context *context, const cbg_impartial_component *position,
                               size_t size, const cbg_impartial_options *options,
                               cbg_impartial_answer *answer);

/** Like cbg_impartial_moves(), for the winning moves only. Each page solves the position anew. */
cbg_status cbg_impartial_winning_moves(cbg_context *context,
                                       const cbg_impartial_component *position, size_t size,
                                       const cbg_impartial_options *options,
                                       cbg_impartial_cursor *cursor, cbg_impartial_move *moves,
                                       size_t capacity, size_t *count);

/** @} */
/** @name Plies
 * A *ply* is a legal move of one position, and may leave any number of parts. These calls serve
 * every game, and otherwise work as their counterparts for a #cbg_impartial_move do.
 * @{ */

/** A move, by its place among those of its component. It means nothing in another position. */
typedef struct cbg_impartial_ply {
    uint32_t component;  /**< Its index in the position. */
    uint32_t parts;      /**< The components that it leaves in that place, before coins cancel. */
    uint64_t address[3]; /**< Private, and not to be stored; store the text of the ply instead. */
} cbg_impartial_ply;

/** A #cbg_impartial_answer whose winning move is a ply. */
typedef struct cbg_impartial_ply_answer {
    int32_t winning;       /**< Whether the player to move wins. */
    int32_t terminal;      /**< Whether there is no legal move. */
    int32_t has_move;      /**< Whether there is a winning move: winning, and not terminal. */
    int32_t has_grundy;    /**< 0 in misère play, and where only the outcome was computed. */
    uint64_t grundy;       /**< The Grundy value if `has_grundy`, and otherwise 0. */
    cbg_impartial_ply ply; /**< A winning move if `has_move`, and otherwise all zeros. */
} cbg_impartial_ply_answer;

/** Like cbg_impartial_solve(). */
cbg_status cbg_impartial_ply_solve(cbg_context *context, const cbg_impartial_component *position,
                                   size_t size, const cbg_impartial_options *options,
                                   cbg_impartial_ply_answer *answer);

/** Like cbg_impartial_moves(). In misère play `values` must be NULL. */
cbg_status cbg_impartial_ply_list(cbg_context *context, const cbg_impartial_component *position,
                                  size_t size, const cbg_impartial_options *options,
                                  cbg_impartial_cursor *cursor, cbg_impartial_ply *plies,
                                  uint64_t *values, size_t capacity, size_t *count);

/** Like cbg_impartial_winning_moves(). */
cbg_status cbg_impartial_ply_list_winning(cbg_context *context,
                                          const cbg_impartial_component *position, size_t size,
                                          const cbg_impartial_options *options,
                                          cbg_impartial_cursor *cursor, cbg_impartial_ply *plies,
                                          size_t capacity, size_t *count);

/** Like cbg_impartial_play(). The result has at most `size + ply->parts - 1` components. */
cbg_status cbg_impartial_ply_play(cbg_context *context, const cbg_impartial_component *position,
                                  size_t size, const cbg_impartial_ply *ply,
                                  cbg_impartial_component *after, size_t capacity, size_t *count);

/** Lists the heaps of the parts that a ply leaves, end to end. */
cbg_status cbg_impartial_ply_heaps(cbg_context *context, const cbg_impartial_component *position,
                                   size_t size, const cbg_impartial_ply *ply, uint64_t *heaps,
                                   size_t capacity, size_t *count);

/** Finds the ply by which a component leaves `parts` parts, whose heaps lie end to end.
 *
 * The parts may come in any order. #CBG_ILLEGAL_MOVE comes with what the rules allow.
 */
cbg_status cbg_impartial_ply_find(cbg_context *context, const cbg_impartial_component *position,
                                  size_t size, uint32_t component, const uint64_t *heaps,
                                  size_t parts, cbg_impartial_ply *ply);

/** Reads a legal move, in the notation of cbg_impartial_move_parse() or in words.
 *
 * Words may leave out whatever the position makes plain: "take 2", "take 2 from 5", "1: take 2",
 * "split 9 into 3 and 6", "turn 2 and 5", "move to 4". #CBG_PARSE_ERROR if they fit two different
 * moves, and #CBG_ILLEGAL_MOVE, with what the rules allow, if they fit none.
 */
cbg_status cbg_impartial_ply_parse(cbg_context *context, const cbg_impartial_component *position,
                                   size_t size, const char *text, size_t length,
                                   cbg_impartial_ply *ply);

/** Writes a ply in notation: `0: 9 -> 1,3,4`, or `0: 5 -> nothing` if it leaves no part. */
cbg_status cbg_impartial_ply_format(cbg_context *context, const cbg_impartial_component *position,
                                    size_t size, const cbg_impartial_ply *ply, char *buffer,
                                    size_t capacity, size_t *count);

/** Writes a ply in English: "take 2 from the heap of 4". A later version may change the words. */
cbg_status cbg_impartial_ply_describe(cbg_context *context, const cbg_impartial_component *position,
                                      size_t size, const cbg_impartial_ply *ply, char *buffer,
                                      size_t capacity, size_t *count);

/** @} */
/** @name Nim on plain arrays
 * @{ */

/** The XOR of `count` numbers: the Grundy value of a sum, from those of its parts. */
uint64_t cbg_impartial_nim_sum(const uint64_t *values, size_t count);

/** The nim product, which with the nim sum makes a field: 2 ⊗ 2 = 3, and 8 ⊗ 8 = 13. */
uint64_t cbg_impartial_nim_product(uint64_t a, uint64_t b);

/** The least number that is not among `count` values, in linear time. */
cbg_status cbg_impartial_mex(cbg_context *context, const uint64_t *values, size_t count,
                             uint64_t *mex);

/** Finds a winning move of Nim, in linear time: `take` from the heap of index `heap`.
 *
 * If there is none, `heap` is #CBG_NONE and `take` is 0. Unless `after` is NULL it gets the `count`
 * heaps that result, and it may be `heaps` itself.
 */
cbg_status cbg_impartial_nim_best_move(cbg_context *context, const uint64_t *heaps, size_t count,
                                       const cbg_impartial_options *options, int64_t *heap,
                                       uint64_t *take, uint64_t *after);

/** @} */
/** @name Boxes
 * The *box* of some heaps, its *corner*, is all that are heap by heap no larger. Its positions are
 * numbered from 0 in dictionary order. More than 2^64 − 2 of them give #CBG_TOO_LARGE.
 * @{ */

/** The index of `count` heaps in the box of `corner`. */
cbg_status cbg_impartial_box_rank(cbg_context *context, const uint64_t *corner, size_t count,
                                  const uint64_t *heaps, uint64_t *index);

/** The `count` heaps that have this index in the box of `corner`. */
cbg_status cbg_impartial_box_unrank(cbg_context *context, const uint64_t *corner, size_t count,
                                    uint64_t index, uint64_t *heaps);

/** A solved box, whose corner is the heaps of all the components of a position, end to end. */
typedef struct cbg_impartial_table cbg_impartial_table;

/** Solves the box of a position. Free the table with cbg_impartial_table_free().
 *
 * In normal play it holds 4 bytes for each position of each component's own box, never for their
 * product; the last of several components takes 8, and 8 more for each number up to its largest
 * value. Without Grundy values, a vector game holds about a bit a position, and Wythoff nothing.
 * In misère play the table holds a bit for each position of the product.
 */
cbg_status cbg_impartial_table_new(cbg_context *context, const cbg_impartial_component *position,
                                   size_t size, const cbg_impartial_options *options,
                                   cbg_impartial_table **table);

/** Frees a table. */
void cbg_impartial_table_free(cbg_impartial_table *table);

/** How many positions the box has. */
uint64_t cbg_impartial_table_size(const cbg_impartial_table *table);

/** Whether the table holds Grundy values, and not only outcomes. */
int32_t cbg_impartial_table_has_values(const cbg_impartial_table *table);

/** The Grundy values of `count` positions from index `first`, if the table has values. */
cbg_status cbg_impartial_table_values(cbg_context *context, const cbg_impartial_table *table,
                                      uint64_t first, size_t count, uint64_t *values);

/** Gives the next page of the indices of losing positions, and advances the cursor.
 *
 * The cursor is the index to look from. Pages work as in cbg_impartial_moves().
 */
cbg_status cbg_impartial_table_losing(cbg_context *context, const cbg_impartial_table *table,
                                      uint64_t *cursor, uint64_t *indices, size_t capacity,
                                      size_t *count);

/** @} */
/** @name Sequences
 * The Grundy values G(0), G(1), ... of a game on one heap. For a graph, a heap is a node.
 * @{ */

/** Values up to some heap, or of every heap once a period is proved. */
typedef struct cbg_impartial_sequence cbg_impartial_sequence;

/** Computes the values up to heap `last`, stopping early if they prove a period.
 *
 * Time is linear for subtraction games, and at worst quadratic for games that split. Memory is at
 * most 4 bytes a value, beside some tens of KiB. Free the result with
 * cbg_impartial_sequence_free(). A hexadecimal game also holds, while it works, a bit for each heap
 * and each number up to its largest value, and a rule function holds the positions that it meets.
 *
 * If that many values cannot be stored, only a period can answer. A code, which may have
 * none, is refused after a fraction of a second. A subtraction or all-but game always has one, so
 * it goes on until the memory runs out. Where no proof could fit, it refuses at once.
 */
cbg_status cbg_impartial_sequence_new(cbg_context *context, const cbg_impartial_rules *rules,
                                      uint64_t last, cbg_impartial_sequence **sequence);

/** Like cbg_impartial_sequence_new(), but looks for a period for as long as the limits allow.
 *
 * It refuses in advance only where no proof could fit in memory. A graph's values end at its last
 * node, whatever `last` is.
 *
 * *Anytime*: under a limit status `sequence`, unless NULL, has the values found so far.
 */
cbg_status cbg_impartial_sequence_new_search(cbg_context *context, const cbg_impartial_rules *rules,
                                             uint64_t last, cbg_impartial_sequence **sequence);

/** Frees a sequence. */
void cbg_impartial_sequence_free(cbg_impartial_sequence *sequence);

/** The largest heap whose value is known: with a period, 2^64 − 1 unless values pass 64 bits. */
uint64_t cbg_impartial_sequence_last(const cbg_impartial_sequence *sequence);

/** About how many bytes a sequence holds, for a caller who keeps several under one budget. */
uint64_t cbg_impartial_sequence_bytes(const cbg_impartial_sequence *sequence);

/** The least p with G(n + p) = G(n) + saltus for all large n, or #CBG_NONE if none is proved. */
int64_t cbg_impartial_sequence_period(const cbg_impartial_sequence *sequence);

/** The least n from which the period holds, or #CBG_NONE if none is proved. */
int64_t cbg_impartial_sequence_preperiod(const cbg_impartial_sequence *sequence);

/** What a period adds to the values: 0 except in Nim, Lasker's, all-but and hexadecimal games. */
uint64_t cbg_impartial_sequence_saltus(const cbg_impartial_sequence *sequence);

/** The values of `count` known heaps from `first`, in constant time each. */
cbg_status cbg_impartial_sequence_values(cbg_context *context,
                                         const cbg_impartial_sequence *sequence, uint64_t first,
                                         size_t count, uint64_t *values);

/** The game of a sequence, as a rule set that belongs to it and remembers its values.
 *
 * A known heap of this rule set is solved without computing them again: its value in constant
 * time, and a winning move in time bounded by the preperiod plus the period, for each digit.
 */
const cbg_impartial_rules *cbg_impartial_sequence_rules(const cbg_impartial_sequence *sequence);

/** @} */

#ifdef __cplusplus
}
#endif

#endif
