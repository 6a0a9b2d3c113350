/** @file
 * Pictures of a pursuit: the graph, the ghosts, Pac-Man, his route and a rectangle.
 *
 * Vertices stand where cbg_graph_layout() puts them. They are named by their labels, or as (x,y) if
 * the graph has coordinates. The conventions of core.h apply.
 */
#ifndef COMBGAMES_PURSUIT_PICTURE_H
#define COMBGAMES_PURSUIT_PICTURE_H

#include "core.h"
#include "graph.h"

#ifdef __cplusplus
extern "C" {
#endif

/** The kinds of mark. Those of each kind are numbered from 1, in the order of the list. */
enum {
    CBG_PURSUIT_MARK_COP = 0,      /**< A ghost, with its number and a colour of its own. */
    CBG_PURSUIT_MARK_ROBBER = 1,   /**< Pac-Man. */
    CBG_PURSUIT_MARK_ROUTE = 2,    /**< The next stop of a route. */
    CBG_PURSUIT_MARK_RECTANGLE = 3 /**< The least rectangle round these marks is shaded. The graph
                                        must have coordinates. */
};

/** Limits. Past one a call gives #CBG_TOO_LARGE. */
enum {
    CBG_PURSUIT_MAX_MARKS = 4194304 /**< The most marks in a picture: 2^22. */
};

/** Something to show on a vertex. */
typedef struct cbg_pursuit_mark {
    int32_t kind;    /**< One of the `CBG_PURSUIT_MARK_` constants. */
    uint32_t vertex; /**< Where it is. Leave out a cop who is #CBG_PURSUIT_REMOVED. */
} cbg_pursuit_mark;

/** Writes a picture as SVG. `marks` may be NULL if its count is 0. */
cbg_status cbg_pursuit_format_svg(cbg_context *context, const cbg_graph *graph,
                                  const cbg_pursuit_mark *marks, size_t mark_count, char *buffer,
                                  size_t capacity, size_t *count);

/** Writes a picture in Graphviz's DOT language, with the marks as attributes of nodes and edges.
 *
 * A graph that has neither a name nor coordinates is left for Graphviz to lay out.
 */
cbg_status cbg_pursuit_format_dot(cbg_context *context, const cbg_graph *graph,
                                  const cbg_pursuit_mark *marks, size_t mark_count, char *buffer,
                                  size_t capacity, size_t *count);

#ifdef __cplusplus
}
#endif

#endif
