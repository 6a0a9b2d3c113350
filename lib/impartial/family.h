/* A family of games is one table of operations. The rest of the module knows a game only through
 * its table, so a new family is a file in families/ and a line in families/list.h.
 *
 * Only `kind`, `find_move` and `write_allowed` are required. A family with nothing else is solved
 * by search; each further operation gives it a notation or a faster way. */
#ifndef CBG_IMPARTIAL_FAMILY_H
#define CBG_IMPARTIAL_FAMILY_H

#include "combgames/impartial.h"
#include "core/job.h"
#include "core/text/output.h"
#include "core/text/scanner.h"

enum { MAX_HEAPS = CBG_IMPARTIAL_MAX_HEAPS };

struct cbg_walk;
struct cbg_run_of_misses;
struct cbg_heap_values;

/* What a move leaves of a component: `count` parts, with the heaps of each end to end. */
typedef struct cbg_parts {
    const uint64_t *heaps;
    size_t count;
} cbg_parts;

/* What a family may use to skip moves that cannot win. */
typedef struct cbg_leap {
    uint64_t target;                        /* the value that a winning move leaves */
    bool misere;                            /* for a game that stands alone, solved for outcomes */
    const struct cbg_heap_values *periodic; /* the game's sequence, if it has a proved period */
} cbg_leap;

/* The bounds of a one-heap game whose moves depend only on how many tokens they take. */
typedef struct cbg_reach {
    uint64_t most_taken;
    uint32_t most_parts; /* at least 1 */
} cbg_reach;

/* The outcomes of the box of one component. */
typedef struct cbg_outcomes {
    const struct cbg_outcome_method *method; /* the family's, unless its `solve` chose another */
    uint64_t corner[MAX_HEAPS];
    bool misere;
    void *block; /* the method's own; NULL for a formula */
} cbg_outcomes;

/* A way to tell who wins a game that stands alone, for far less than its Grundy values cost. */
typedef struct cbg_outcome_method {
    /* Makes the block, in normal play. Unless `whole_box`, only the corner and its successors are
     * read afterwards. NULL if `loses` is a formula, which must then cover misère play too. */
    cbg_status (*solve)(cbg_job *job, const cbg_impartial_component *corner, bool whole_box,
                        cbg_outcomes *outcomes);

    bool (*loses)(const cbg_outcomes *outcomes, const uint64_t *heaps);

    /* Advances `*index` to the next losing position of the box, or to `size`, its end. */
    cbg_status (*next_losing)(cbg_job *job, const cbg_outcomes *outcomes, uint64_t size,
                              uint64_t *index);
} cbg_outcome_method;

/* Another name for a game, such as "matches" for "sub:1,2,3". */
typedef struct cbg_alias {
    const char *name, *game;
} cbg_alias;

typedef struct cbg_family {
    int32_t kind;

    /* The CBG_IMPARTIAL_TRAIT_ bits that do not follow from the operations below. */
    uint32_t traits;

    bool subtracts_vectors; /* the moves are the vectors in the rule set's data */
    bool may_cycle;         /* a search must make sure that play ends */
    bool turns_coins;       /* a part that is already in the position cancels it when played */
    bool ends_soon;         /* play may be far shorter than the heaps are large */
    bool is_nim;
    bool is_subtraction; /* a move takes any number of a fixed set, finite or not, from one heap */

    /* Notation. */

    const char *name;         /* how its text starts, in lower case: "nim", "sub:" */
    const char *example;      /* one game of the family, for lists and messages: "sub:1,3,4" */
    const char *summary;      /* what a move does: "takes one of these numbers" */
    const cbg_alias *aliases; /* ends with a NULL name */

    /* For a text that starts with no name: whether it is of this family. */
    bool (*recognises)(const cbg_scanner *scanner);

    /* Reads what follows the name. Without it the name is all, and the game has `heap_count`. */
    cbg_status (*scan_rules)(cbg_job *job, cbg_scanner *scanner, cbg_impartial_rules **rules);
    uint32_t heap_count;

    /* Writes the whole game, if that is more than its name. */
    cbg_status (*write_rules)(cbg_job *job, cbg_writer *writer, const cbg_impartial_rules *rules);

    /* For boards, whose heaps are bits that people never see. The first two read and write what
     * follows "name@"; reading makes the rule set as well as the heaps. The other two read and
     * write a move, which leaves one part, without the index of its component. */
    cbg_status (*scan_board)(cbg_job *job, cbg_scanner *scanner, cbg_impartial_rules **rules,
                             uint64_t *heaps);
    cbg_status (*write_board)(cbg_job *job, cbg_writer *writer,
                              const cbg_impartial_component *board);
    cbg_status (*scan_board_move)(cbg_job *job, cbg_scanner *scanner,
                                  const cbg_impartial_component *board, uint64_t *after);
    void (*write_board_move)(cbg_writer *writer, const cbg_impartial_component *board,
                             const uint64_t *after);

    /* For a game whose one heap has a label: reads it. The last three above serve it too. */
    cbg_status (*scan_label)(cbg_job *job, cbg_scanner *scanner, const cbg_impartial_rules *rules,
                             uint64_t *heap);

    /* Says a move in words: "turn over coins 2 and 5". Games of tokens need no such operation. */
    void (*describe_move)(cbg_writer *writer, const cbg_impartial_component *component,
                          cbg_parts move);

    /* Moves; see walk.h. */

    /* Refuses heaps that are no position of the game. */
    cbg_status (*check)(cbg_job *job, const cbg_impartial_component *component);

    /* Prepares a walk that has just been put on a component. */
    cbg_status (*begin_walk)(struct cbg_walk *walk);

    /* Finds the first move at or after the walk's address, and leaves the address on it. */
    cbg_status (*find_move)(struct cbg_walk *walk);

    /* Sets the one address that a move could have, given one part or more, sorted. For an illegal
     * move any address will do, since what is found there will differ. Without this operation,
     * every move is tried. */
    void (*locate)(struct cbg_walk *walk, cbg_parts move);

    /* Says what the rules allow here, for a refusal: "a move takes 1, 2 or 3". */
    void (*write_allowed)(cbg_writer *writer, const cbg_impartial_component *component);

    /* Values. The first of these that a family has is used. */

    uint64_t (*formula)(const cbg_impartial_rules *rules, const uint64_t *heaps);
    uint32_t formula_work; /* its rough nanoseconds, if that is more than a few */
    const struct cbg_sequence_method *sequence; /* see sequence/method.h */
    cbg_status (*fill_box)(cbg_job *job, const cbg_impartial_component *corner, uint32_t *values);

    const cbg_outcome_method *outcomes;

    /* For games that Guy and Smith's theorem covers. It lets a misère quotient prove a period. */
    cbg_reach (*reach)(const cbg_impartial_rules *rules);

    /* For those of them that split: advances a walk past the moves that only repeat a run of moves
     * that did not win. */
    void (*skip_repeats)(struct cbg_walk *walk, const struct cbg_run_of_misses *run);

    /* After a move that did not win, advances the walk past others that cannot. A huge heap has
     * too many moves to try them all. */
    cbg_status (*leap)(struct cbg_walk *walk, const cbg_leap *leap);
} cbg_family;

#endif
