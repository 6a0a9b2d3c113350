/* The graph handle: making one from edges, and the questions that it answers at once. */
#include "graph/adjacency.h"

#include "core/memory.h"
#include "core/text/output.h"
#include "graph/edge_list.h"
#include "graph/warnings.h"

#include <inttypes.h>

static cbg_status new_graph(cbg_job *job, uint32_t vertex_count, const uint32_t *ends,
                            size_t edge_count, bool directed, cbg_graph **graph)
{
    CBG_TRY(cbg_graph_check_size(job, vertex_count, edge_count));
    for (size_t i = 0; i < 2 * edge_count; i++) {
        if (ends[i] >= vertex_count)
            return cbg_job_fail(job, CBG_INVALID_ARGUMENT,
                                "%s %zu ends at vertex %" PRIu32 ", but the graph has %" PRIu32
                                " vertices, counted from 0",
                                directed ? "arc" : "edge", i / 2, ends[i], vertex_count);
        CBG_TRY(cbg_job_spend(job, 2));
    }
    cbg_graph *made;
    cbg_graph_warnings warnings;
    warnings.length = 0;
    if (directed)
        CBG_TRY(cbg_graph_build_directed(job, vertex_count, ends, edge_count, &made));
    else
        CBG_TRY(cbg_graph_build(job, vertex_count, ends, edge_count, &made));
    return cbg_graph_hand_over(job, made, &warnings, graph);
}

cbg_status cbg_graph_new(cbg_context *context, uint32_t vertex_count, const uint32_t *ends,
                         size_t edge_count, cbg_graph **graph)
{
    CBG_REQUIRE(context, graph);
    *graph = NULL;
    if (edge_count > 0)
        CBG_REQUIRE(context, ends);
    cbg_job job;
    cbg_job_begin(&job, context);
    return cbg_job_end(&job, new_graph(&job, vertex_count, ends, edge_count, false, graph));
}

cbg_status cbg_graph_new_directed(cbg_context *context, uint32_t vertex_count, const uint32_t *ends,
                                  size_t arc_count, cbg_graph **graph)
{
    CBG_REQUIRE(context, graph);
    *graph = NULL;
    if (arc_count > 0)
        CBG_REQUIRE(context, ends);
    cbg_job job;
    cbg_job_begin(&job, context);
    return cbg_job_end(&job, new_graph(&job, vertex_count, ends, arc_count, true, graph));
}

void cbg_graph_keep(cbg_job *job, cbg_graph *graph)
{
    cbg_keep(job, graph->labels);
    cbg_keep(job, graph->warnings);
    cbg_keep(job, graph->cells);
    cbg_keep(job, graph);
}

void cbg_graph_free(cbg_graph *graph)
{
    if (graph == NULL)
        return;
    cbg_release(graph->labels);
    cbg_release(graph->warnings);
    cbg_release(graph->cells);
    cbg_release(graph);
}

uint32_t cbg_graph_vertex_count(const cbg_graph *graph)
{
    return graph != NULL ? graph->vertex_count : 0;
}

uint32_t cbg_graph_edge_count(const cbg_graph *graph)
{
    return graph != NULL ? graph->edge_count : 0;
}

int32_t cbg_graph_is_directed(const cbg_graph *graph)
{
    return graph != NULL && graph->directed;
}

uint32_t cbg_graph_grid_width(const cbg_graph *graph)
{
    return graph != NULL ? graph->grid_width : 0;
}

int32_t cbg_graph_grid_wraps(const cbg_graph *graph)
{
    return graph != NULL && graph->grid_wraps;
}

cbg_status cbg_graph_require_undirected(cbg_context *context, const cbg_graph *graph,
                                        const char *subject)
{
    CBG_REQUIRE(context, graph);
    if (graph->directed)
        return cbg_fail(context, CBG_INVALID_ARGUMENT,
                        "%s is only for undirected graphs, and this one is directed", subject);
    return CBG_OK;
}

cbg_status cbg_graph_check_vertex(cbg_context *context, const cbg_graph *graph, uint32_t vertex)
{
    CBG_REQUIRE(context, graph);
    if (vertex >= graph->vertex_count)
        return cbg_fail(context, CBG_INVALID_ARGUMENT,
                        "there is no vertex %" PRIu32 ": the graph has %" PRIu32 ", counted from 0",
                        vertex, graph->vertex_count);
    return CBG_OK;
}

cbg_status cbg_graph_neighbours(cbg_context *context, const cbg_graph *graph, uint32_t vertex,
                                uint32_t *buffer, size_t capacity, size_t *count)
{
    CBG_TRY(cbg_graph_check_vertex(context, graph, vertex));
    return cbg_give_list(context, cbg_graph_row(graph, vertex), cbg_graph_degree(graph, vertex),
                         sizeof *buffer, buffer, capacity, count);
}

cbg_status cbg_graph_in_neighbours(cbg_context *context, const cbg_graph *graph, uint32_t vertex,
                                   uint32_t *buffer, size_t capacity, size_t *count)
{
    CBG_TRY(cbg_graph_check_vertex(context, graph, vertex));
    return cbg_give_list(context, cbg_graph_in_row(graph, vertex),
                         cbg_graph_in_degree(graph, vertex), sizeof *buffer, buffer, capacity,
                         count);
}

uint32_t cbg_graph_search(const uint32_t *vertices, uint32_t count, uint32_t vertex)
{
    uint32_t low = 0, high = count;
    while (low < high) {
        const uint32_t middle = low + (high - low) / 2;
        if (vertices[middle] < vertex)
            low = middle + 1;
        else
            high = middle;
    }
    return low < count && vertices[low] == vertex ? low : count;
}

bool cbg_graph_has_edge(const cbg_graph *graph, uint32_t from, uint32_t to)
{
    const uint32_t degree = cbg_graph_degree(graph, from);
    return cbg_graph_search(cbg_graph_row(graph, from), degree, to) < degree;
}
