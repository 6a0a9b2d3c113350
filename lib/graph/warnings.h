/* Warnings, gathered while a graph is made and then handed over with it. */
#ifndef CBG_GRAPH_WARNINGS_H
#define CBG_GRAPH_WARNINGS_H

#include "graph/adjacency.h"

/* There is room for a dozen or two, and any beyond that are left out. */
typedef struct {
    char texts[2048]; /* end to end, each with its NUL */
    size_t length;
} cbg_graph_warnings;

void cbg_graph_warn(cbg_graph_warnings *warnings, const char *format, ...) CBG_PRINTF(2);

/* Makes a handle of a graph, with these warnings and those for what building it dropped. */
cbg_status cbg_graph_hand_over(cbg_job *job, cbg_graph *made, cbg_graph_warnings *warnings,
                               cbg_graph **graph);

static inline const char *cbg_graph_plural(uint64_t count)
{
    return count == 1 ? "" : "s";
}

#endif
