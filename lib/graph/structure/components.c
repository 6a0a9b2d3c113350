/* Taking a graph apart: its connected components, by breadth-first search, and its subgraphs. */
#include "core/memory.h"
#include "core/text/output.h"
#include "graph/edge_list.h"

#define UNSEEN UINT32_MAX

enum { VISIT_WORK = 30, SEARCH_WORK = 100, LEAST_TO_INDEX = 32 };

/* Numbers the vertices of a row that have no number yet, and queues them. */
static cbg_status visit_row(cbg_job *job, const uint32_t *row, uint32_t length,
                            cbg_graph_partition *partition, uint32_t *queued)
{
    for (uint32_t i = 0; i < length; i++) {
        if (partition->component_of[row[i]] == UNSEEN) {
            partition->component_of[row[i]] = partition->count;
            partition->members[(*queued)++] = row[i];
        }
        CBG_TRY(cbg_job_spend(job, VISIT_WORK));
    }
    return CBG_OK;
}

/* Gives the next number to every vertex that is connected to `root`, and counts them. */
static cbg_status flood(cbg_job *job, const cbg_graph *graph, uint32_t root,
                        cbg_graph_partition *partition, uint32_t *size)
{
    uint32_t queued = 0;
    CBG_TRY(visit_row(job, &root, 1, partition, &queued));
    for (uint32_t head = 0; head < queued; head++) {
        const uint32_t vertex = partition->members[head];
        CBG_TRY(visit_row(job, cbg_graph_row(graph, vertex), cbg_graph_degree(graph, vertex),
                          partition, &queued));
        if (graph->directed)
            CBG_TRY(visit_row(job, cbg_graph_in_row(graph, vertex),
                              cbg_graph_in_degree(graph, vertex), partition, &queued));
    }
    *size = queued;
    return CBG_OK;
}

cbg_status cbg_graph_find_components(cbg_job *job, const cbg_graph *graph,
                                     cbg_graph_partition *partition)
{
    const uint32_t vertex_count = graph->vertex_count;
    uint32_t *block = cbg_allocate(job, 3 * (uint64_t)vertex_count + 1, sizeof *block);
    if (block == NULL)
        return cbg_job_failure(job);
    *partition = (cbg_graph_partition){
        .component_of = block, .members = block + vertex_count, .first = block + 2 * vertex_count};
    CBG_TRY(cbg_fill(job, block, 0xff, vertex_count * sizeof *block));

    /* first[c] starts at the end of component c, and dealing out its members brings it back. */
    uint32_t seen = 0;
    for (uint32_t vertex = 0; vertex < vertex_count; vertex++) {
        if (partition->component_of[vertex] == UNSEEN) {
            uint32_t size;
            CBG_TRY(flood(job, graph, vertex, partition, &size));
            seen += size;
            partition->first[partition->count++] = seen;
        }
        CBG_TRY(cbg_job_spend(job, VISIT_WORK));
    }
    partition->first[partition->count] = vertex_count;
    for (uint32_t vertex = vertex_count; vertex-- > 0;) {
        partition->members[--partition->first[partition->component_of[vertex]]] = vertex;
        CBG_TRY(cbg_job_spend(job, VISIT_WORK));
    }
    return CBG_OK;
}

static cbg_status list_components(cbg_job *job, const cbg_graph *graph, uint32_t *buffer,
                                  uint32_t *component_count)
{
    cbg_graph_partition partition;
    CBG_TRY(cbg_graph_find_components(job, graph, &partition));
    if (buffer != NULL)
        CBG_TRY(
            cbg_copy(job, buffer, partition.component_of, graph->vertex_count * sizeof *buffer));
    *component_count = partition.count;
    return CBG_OK;
}

cbg_status cbg_graph_components(cbg_context *context, const cbg_graph *graph, uint32_t *buffer,
                                size_t capacity, size_t *count, uint32_t *component_count)
{
    CBG_REQUIRE(context, graph);
    CBG_REQUIRE(context, count);
    CBG_REQUIRE(context, component_count);
    if (buffer == NULL || capacity >= graph->vertex_count) {
        cbg_job job;
        cbg_job_begin(&job, context);
        CBG_TRY(cbg_job_end(&job, list_components(&job, graph, buffer, component_count)));
    }
    return cbg_give_count(context, graph->vertex_count, buffer, capacity, count);
}

/* For each vertex its index in the list, or UNSEEN. For a short list it is not worth making. */
static cbg_status index_vertices(cbg_job *job, const cbg_graph *graph, const uint32_t *vertices,
                                 uint32_t count, uint32_t **index)
{
    *index = NULL;
    if (count < LEAST_TO_INDEX || count < graph->vertex_count / LEAST_TO_INDEX)
        return CBG_OK;
    *index = cbg_allocate(job, graph->vertex_count, sizeof **index);
    if (*index == NULL)
        return cbg_job_failure(job);
    CBG_TRY(cbg_fill(job, *index, 0xff, graph->vertex_count * sizeof **index));
    for (uint32_t i = 0; i < count; i++) {
        (*index)[vertices[i]] = i;
        CBG_TRY(cbg_job_spend(job, 2));
    }
    return CBG_OK;
}

cbg_status cbg_graph_induce(cbg_job *job, const cbg_graph *graph, const uint32_t *vertices,
                            uint32_t count, cbg_graph **subgraph)
{
    uint32_t *index;
    CBG_TRY(index_vertices(job, graph, vertices, count, &index));
    cbg_edge_list edges = {.directed = graph->directed};
    for (uint32_t from = 0; from < count; from++) {
        const uint32_t *row = cbg_graph_row(graph, vertices[from]);
        const uint32_t degree = cbg_graph_degree(graph, vertices[from]);
        /* An edge is taken from its higher end only, so its other end is among those before. */
        const uint32_t targets = graph->directed ? count : from;
        for (uint32_t i = 0; i < degree && (graph->directed || row[i] < vertices[from]); i++) {
            const uint32_t to =
                index != NULL ? index[row[i]] : cbg_graph_search(vertices, targets, row[i]);
            if (to < targets)
                CBG_TRY(cbg_graph_add_edge(job, &edges, from, to));
            CBG_TRY(cbg_job_spend(job, index != NULL ? VISIT_WORK : SEARCH_WORK));
        }
        CBG_TRY(cbg_job_spend(job, VISIT_WORK));
    }
    cbg_free(job, index);
    return cbg_graph_build_from(job, count, &edges, subgraph);
}
