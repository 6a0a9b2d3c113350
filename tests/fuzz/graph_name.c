/* Any bytes as the name of a graph. A family must list each of its edges exactly once, and the
 * graph must come back through sparse6. */
#include "graph/adjacency.h"

#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static bool comes_back(const cbg_graph *graph)
{
    static char text[1 << 18];
    size_t length;
    cbg_graph *again;
    if (cbg_graph_format_sparse6(NULL, graph, text, sizeof text, &length) != CBG_OK ||
        cbg_graph_parse(NULL, text, length, NULL, &again) != CBG_OK)
        return false;
    const bool is_same = again->edge_count == graph->edge_count &&
                         memcmp(again->neighbours, graph->neighbours,
                                2 * sizeof *graph->neighbours * graph->edge_count) == 0;
    cbg_graph_free(again);
    return is_same;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    cbg_context *context;
    cbg_graph *graph;
    if (cbg_context_new(&context) != CBG_OK ||
        cbg_context_set_memory_limit(context, 1 << 16) != CBG_OK)
        abort();
    if (cbg_graph_new_named(context, (const char *)data, size, &graph) != CBG_OK) {
        if (graph != NULL || cbg_context_error(context)[0] == '\0')
            abort();
    } else if (graph->dropped_loops + graph->dropped_repeats != 0 || !comes_back(graph)) {
        abort();
    }
    cbg_graph_free(graph);
    cbg_context_free(context);
    return 0;
}
