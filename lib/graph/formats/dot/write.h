/* Writing DOT, for a caller who says how each vertex and edge looks. */
#ifndef CBG_GRAPH_FORMATS_DOT_WRITE_H
#define CBG_GRAPH_FORMATS_DOT_WRITE_H

#include "core/text/output.h"
#include "graph/adjacency.h"

typedef struct {
    /* Writes the vertex's attributes, starting with `label="..."`. */
    cbg_status (*vertex)(cbg_job *job, cbg_writer *writer, const void *user, uint32_t vertex);
    /* Writes nothing, or the edge's attributes with their brackets. May be NULL. */
    cbg_status (*edge)(cbg_job *job, cbg_writer *writer, const void *user, uint32_t from,
                       uint32_t to);
    const void *user;
} cbg_dot_style;

cbg_status cbg_graph_write_dot(cbg_job *job, cbg_writer *writer, const cbg_graph *graph,
                               const cbg_dot_style *style);

/* The label of a vertex as it must be written between quotes. */
void cbg_graph_write_dot_label(cbg_writer *writer, const cbg_graph *graph, uint32_t vertex);

#endif
