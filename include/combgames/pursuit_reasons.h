/** @file
 * Why a graph needs the cops that it does: the argument behind each bound on the cop number.
 *
 * The conventions of core.h apply.
 */
#ifndef COMBGAMES_PURSUIT_REASONS_H
#define COMBGAMES_PURSUIT_REASONS_H

#include "pursuit.h"

#ifdef __cplusplus
extern "C" {
#endif

/** The arguments, each with the figures that it rests on. A later version may add more. */
enum {
    /** Some cop is needed. */
    CBG_PURSUIT_BY_NEEDING_A_COP = 1,
    /** A cop can stand on every vertex. */
    CBG_PURSUIT_BY_FILLING = 2,
    /** The exact solver finds that the robber escapes from `cops` − 1. */
    CBG_PURSUIT_BY_SOLVED_ESCAPE = 3,
    /** The exact solver finds that these cops win. */
    CBG_PURSUIT_BY_SOLVED_CAPTURE = 4,
    /** Removing corners leaves one vertex. */
    CBG_PURSUIT_BY_DISMANTLING = 5,
    /** Removing corners leaves more: figure 0 is how many vertices. */
    CBG_PURSUIT_BY_NOT_DISMANTLING = 6,
    /** Figure 0 is the girth, where 9 stands for 9 or more, and figure 1 the least degree. */
    CBG_PURSUIT_BY_GIRTH = 7,
    /** Figure 0 is the least degree. A cop threatens at most figure 1 of the robber's neighbours,
     * and at most figure 2 if he is next to the robber. */
    CBG_PURSUIT_BY_COMMON_NEIGHBOURS = 8,
    /** The graph is a Cartesian product: figure 0 counts the trees, and figure 1 the cycles. */
    CBG_PURSUIT_BY_PRODUCT = 9,
    /** The treewidth is at most figure 0. */
    CBG_PURSUIT_BY_TREEWIDTH = 10,
    /** The graph is planar. */
    CBG_PURSUIT_BY_PLANARITY = 11,
    /** Figure 0 counts cops who stand guard, and leave only what dismantles. */
    CBG_PURSUIT_BY_GUARDS = 12,
    /** These cops dominate the graph. */
    CBG_PURSUIT_BY_DOMINATION = 13,
    /** The graph has only figure 0 independent cycles; with none, it is a tree. */
    CBG_PURSUIT_BY_FEW_CYCLES = 14,
    /** To surround the robber takes the least degree, which is figure 0. */
    CBG_PURSUIT_BY_LEAST_DEGREE = 15,
    /** Figure 0 cops win the plain game, and a robber cannot attack cops who go in pairs. */
    CBG_PURSUIT_BY_PAIRS = 16,
    /** Figure 0 counts the sources: the strong components that no arc enters. */
    CBG_PURSUIT_BY_SOURCES = 17,
    /** A directed graph has no directed cycle, and figure 0 counts its sources. */
    CBG_PURSUIT_BY_ACYCLICITY = 18
};

/** A bound on a cop number, and its argument. */
typedef struct cbg_pursuit_reason {
    uint32_t cops;       /**< The bound. */
    int32_t argument;    /**< One of the `CBG_PURSUIT_BY_` constants. */
    uint32_t corners;    /**< The argument is about what is left without this many corners. */
    uint32_t figures[3]; /**< What the argument says they are; the rest are 0. */
} cbg_pursuit_reason;

/** What is proved about one part of a graph. */
typedef struct cbg_pursuit_explanation {
    uint32_t first_vertex;    /**< The least vertex of the part. */
    uint32_t vertex_count;    /**< How many vertices it has. */
    cbg_pursuit_reason lower; /**< It needs at least these cops. */
    cbg_pursuit_reason upper; /**< It needs at most these. */
} cbg_pursuit_explanation;

/** Like cbg_pursuit_cop_number(), and lists the reasons. *Anytime*.
 *
 * The list has an entry for each part of the graph, and their bounds add up to `cop_number`. The
 * parts are the components that need a cop, so a capacity of the components suffices. There is one
 * part, the whole graph, if the rules do not let cop numbers add up, or a limit came before the
 * components were known. A NULL buffer only counts the parts, and leaves the cop number open.
 */
cbg_status cbg_pursuit_explain(cbg_context *context, const cbg_graph *graph,
                               const cbg_pursuit_options *options, cbg_bounds *cop_number,
                               cbg_pursuit_explanation *parts, size_t capacity, size_t *count);

/** Writes the argument of a reason in words, such as "girth 5 and least degree 3".
 *
 * A capacity of #CBG_PURSUIT_MAX_TEXT suffices.
 */
cbg_status cbg_pursuit_format_reason(cbg_context *context, const cbg_pursuit_reason *reason,
                                     char *buffer, size_t capacity, size_t *count);

#ifdef __cplusplus
}
#endif

#endif
