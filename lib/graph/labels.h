/* The labels of a graph that came from a file. */
#ifndef CBG_GRAPH_LABELS_H
#define CBG_GRAPH_LABELS_H

#include "core/text/output.h"
#include "graph/adjacency.h"

/* One block. The label of vertex v is text[first[v]] up to text[first[v + 1]], without a NUL. */
typedef struct cbg_graph_labels {
    char *text;
    size_t first[];
} cbg_graph_labels;

/* Gives a graph room for labels of `bytes` in all, and a writer for them. Write each vertex's in
 * turn, and set first[vertex + 1] to the writer's length. */
cbg_status cbg_graph_begin_labels(cbg_job *job, cbg_graph *graph, uint64_t bytes,
                                  cbg_writer *writer);

/* Labels the vertices 1, 2, 3 and so on, for a file that counts from 1. */
cbg_status cbg_graph_label_from_one(cbg_job *job, cbg_graph *graph);

void cbg_graph_write_label(cbg_writer *writer, const cbg_graph *graph, uint32_t vertex);

#endif
