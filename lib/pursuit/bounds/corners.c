/* A corner is a vertex from which every move is also a move of some neighbour, its dominator.
 *
 * A robber in a corner is lost once a cop reaches the dominator, so removing the corner leaves the
 * cop number as it was, and one cop wins exactly when the graph dismantles down to one vertex
 * (Nowakowski and Winkler; Quilliot). The argument never needs two cops to move at once, so it
 * holds for lazy cops too.
 *
 * The order does not matter. A vertex can only become a corner by losing a neighbour, so only then
 * is it examined again. */
#include "pursuit/bounds/corners.h"

#include "core/memory.h"
#include "core/text/output.h"

#define NO_VERTEX UINT32_MAX

enum {
    WORK_PER_NEIGHBOUR = 24, /* on a large graph most of them miss the cache */
    MOST_SKIPS = 2
};

static void suspect(cbg_pursuit_remains *remains, uint32_t vertex)
{
    if (remains->is_suspect[vertex])
        return;
    remains->is_suspect[vertex] = true;
    const uint32_t place = remains->first_suspect + remains->suspect_count++;
    remains->suspects[place % remains->graph->vertex_count] = vertex;
}

static uint32_t next_suspect(cbg_pursuit_remains *remains)
{
    const uint32_t vertex = remains->suspects[remains->first_suspect];
    remains->first_suspect = (remains->first_suspect + 1) % remains->graph->vertex_count;
    remains->suspect_count--;
    remains->is_suspect[vertex] = false;
    return vertex;
}

cbg_status cbg_pursuit_remains_init(cbg_job *job, const cbg_graph *graph,
                                    cbg_pursuit_remains *remains)
{
    const uint32_t count = graph->vertex_count;
    uint32_t *block = cbg_allocate(job, count, 2 * sizeof(uint32_t) + sizeof(bool));
    if (block == NULL)
        return cbg_job_failure(job);
    *remains = (cbg_pursuit_remains){.graph = graph,
                                     .count = count,
                                     .moves = block,
                                     .suspects = block + count,
                                     .is_suspect = (bool *)(block + 2 * (size_t)count),
                                     .suspect_count = count};
    for (uint32_t vertex = 0; vertex < count; vertex++) {
        remains->moves[vertex] = 1 + cbg_graph_degree(graph, vertex);
        remains->suspects[vertex] = vertex;
        remains->is_suspect[vertex] = true;
        CBG_TRY(cbg_job_spend(job, WORK_PER_NEIGHBOUR));
    }
    return CBG_OK;
}

cbg_status cbg_pursuit_clear_suspects(cbg_job *job, cbg_pursuit_remains *remains)
{
    remains->suspect_count = 0;
    return cbg_fill(job, remains->is_suspect, false, remains->graph->vertex_count * sizeof(bool));
}

cbg_status cbg_pursuit_take_remains(cbg_job *job, const cbg_pursuit_remains *remains,
                                    cbg_graph **subgraph)
{
    uint32_t *vertices = cbg_allocate(job, remains->count, sizeof *vertices), count = 0;
    if (vertices == NULL)
        return cbg_job_failure(job);
    for (uint32_t vertex = 0; vertex < remains->graph->vertex_count; vertex++) {
        if (remains->moves[vertex] != 0)
            vertices[count++] = vertex;
        CBG_TRY(cbg_job_spend(job, 4));
    }
    CBG_TRY(cbg_graph_induce(job, remains->graph, vertices, count, subgraph));
    cbg_free(job, vertices);
    return CBG_OK;
}

cbg_status cbg_pursuit_remove(cbg_job *job, cbg_pursuit_remains *remains, uint32_t vertex)
{
    const uint32_t degree = cbg_graph_degree(remains->graph, vertex);
    const uint32_t *row = cbg_graph_row(remains->graph, vertex);
    remains->moves[vertex] = 0;
    remains->count--;
    for (uint32_t i = 0; i < degree; i++) {
        if (remains->moves[row[i]] != 0) {
            remains->moves[row[i]]--;
            suspect(remains, row[i]);
        }
    }
    return cbg_job_spend(job, WORK_PER_NEIGHBOUR * (uint64_t)(degree + 1));
}

/* How many neighbours of a vertex pass before one remains that is out of `rival`'s reach. Both
 * rows are sorted, so where they agree no search is needed, as happens in dense graphs. */
static uint32_t count_shared(const cbg_pursuit_remains *remains, uint32_t vertex, uint32_t rival)
{
    const cbg_graph *graph = remains->graph;
    const uint32_t degree = cbg_graph_degree(graph, vertex), *row = cbg_graph_row(graph, vertex);
    const uint32_t *guess = cbg_graph_row(graph, rival);
    const uint32_t *last = guess + cbg_graph_degree(graph, rival) - 1;
    for (uint32_t i = 0; i < degree; i++) {
        for (unsigned skipped = 0; skipped < MOST_SKIPS && guess < last && *guess < row[i];
             skipped++)
            guess++;
        if (*guess != row[i] && row[i] != rival && remains->moves[row[i]] != 0 &&
            !cbg_graph_has_edge(graph, rival, row[i]))
            return i;
    }
    return degree;
}

static cbg_status find_dominator(cbg_job *job, const cbg_pursuit_remains *remains, uint32_t vertex,
                                 uint32_t *dominator)
{
    const uint32_t degree = cbg_graph_degree(remains->graph, vertex);
    const uint32_t *row = cbg_graph_row(remains->graph, vertex);
    *dominator = NO_VERTEX;
    for (uint32_t i = 0; i < degree && *dominator == NO_VERTEX; i++) {
        const bool is_large_enough = remains->moves[row[i]] >= remains->moves[vertex];
        const uint32_t shared = is_large_enough ? count_shared(remains, vertex, row[i]) : 0;
        if (shared == degree)
            *dominator = row[i];
        CBG_TRY(cbg_job_spend(job, WORK_PER_NEIGHBOUR * (2 * (uint64_t)shared + 1)));
    }
    return cbg_job_spend(job, WORK_PER_NEIGHBOUR);
}

cbg_status cbg_pursuit_strip_corners(cbg_job *job, cbg_pursuit_remains *remains,
                                     cbg_pursuit_corner *corners, size_t capacity)
{
    size_t listed = 0;
    while (remains->suspect_count > 0) {
        cbg_pursuit_corner corner = {.vertex = next_suspect(remains)};
        if (remains->moves[corner.vertex] == 0)
            continue;
        CBG_TRY(find_dominator(job, remains, corner.vertex, &corner.dominator));
        if (corner.dominator == NO_VERTEX)
            continue;
        if (listed < capacity)
            corners[listed++] = corner;
        CBG_TRY(cbg_pursuit_remove(job, remains, corner.vertex));
    }
    return CBG_OK;
}

static cbg_status dismantle(cbg_job *job, const cbg_graph *graph, cbg_pursuit_corner *corners,
                            size_t capacity, size_t *count)
{
    cbg_pursuit_remains remains;
    CBG_TRY(cbg_pursuit_remains_init(job, graph, &remains));
    CBG_TRY(cbg_pursuit_strip_corners(job, &remains, corners, corners != NULL ? capacity : 0));
    return cbg_give_count(job->context, graph->vertex_count - remains.count, corners, capacity,
                          count);
}

cbg_status cbg_pursuit_dismantle(cbg_context *context, const cbg_graph *graph,
                                 cbg_pursuit_corner *corners, size_t capacity, size_t *count)
{
    CBG_TRY(cbg_graph_require_undirected(context, graph, "dismantling"));
    CBG_REQUIRE(context, count);
    cbg_job job;
    cbg_job_begin(&job, context);
    return cbg_job_end(&job, dismantle(&job, graph, corners, capacity, count));
}
