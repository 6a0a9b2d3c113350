/* Each family states its size, which is checked first, and then lists every edge once. */
#include "graph/families.h"

#include "core/memory.h"
#include "core/numbers.h"
#include "graph/edge_list.h"

#include <inttypes.h>

/* Refuses a graph that is too large, and otherwise makes room for its edges. */
static cbg_status plan(cbg_job *job, uint64_t vertex_count, uint64_t edge_count,
                       cbg_edge_list *edges)
{
    CBG_TRY(cbg_graph_check_size(job, vertex_count, edge_count));
    /* The ends are held three times over: as this list, as rows, and as rows being sorted. */
    CBG_TRY(cbg_require_memory(job, (2 * vertex_count + 6 * edge_count) * sizeof(uint32_t),
                               "a graph of %" PRIu64 " vertices and %" PRIu64 " edges",
                               vertex_count, edge_count));
    return cbg_graph_reserve_edges(job, edges, edge_count);
}

static cbg_status require_least(cbg_job *job, uint64_t number, uint64_t least, const char *what)
{
    if (number < least)
        return cbg_job_fail(job, CBG_INVALID_ARGUMENT,
                            "%s must be at least %" PRIu64 ", not %" PRIu64, what, least, number);
    return CBG_OK;
}

/* The edges along one line of a grid or torus. A line of one or two vertices is closed already. */
static uint64_t links_in(uint64_t length, bool wraps)
{
    return wraps && length > 2 ? length : length - 1;
}

static cbg_status build_lattice(cbg_job *job, uint64_t columns, uint64_t rows, bool wraps,
                                cbg_graph **graph)
{
    const uint64_t vertex_count = cbg_saturating_multiply(columns, rows);
    const uint64_t across = links_in(columns, wraps), down = links_in(rows, wraps);
    cbg_edge_list edges = {0};
    CBG_TRY(plan(job, vertex_count, across * rows + down * columns, &edges));

    const uint32_t width = (uint32_t)columns, height = (uint32_t)rows;
    for (uint32_t y = 0; y < height; y++) {
        for (uint32_t x = 0; x < width; x++) {
            const uint32_t vertex = y * width + x;
            if (x < across)
                CBG_TRY(cbg_graph_add_edge(job, &edges, vertex, y * width + (x + 1) % width));
            if (y < down)
                CBG_TRY(cbg_graph_add_edge(job, &edges, vertex, (y + 1) % height * width + x));
        }
    }
    return cbg_graph_build_from(job, width * height, &edges, graph);
}

static cbg_status build_grid(cbg_job *job, uint64_t columns, uint64_t rows, bool wraps,
                             cbg_graph **graph)
{
    CBG_TRY(require_least(job, cbg_min(columns, rows), 1, "each side"));
    CBG_TRY(build_lattice(job, columns, rows, wraps, graph));
    (*graph)->grid_width = (uint32_t)columns;
    (*graph)->grid_wraps = wraps;
    return CBG_OK;
}

static cbg_status build_complete(cbg_job *job, uint64_t vertex_count, cbg_graph **graph)
{
    cbg_edge_list edges = {0};
    CBG_TRY(plan(job, vertex_count, vertex_count * (vertex_count - 1) / 2, &edges));
    for (uint32_t to = 1; to < vertex_count; to++)
        for (uint32_t from = 0; from < to; from++)
            CBG_TRY(cbg_graph_add_edge(job, &edges, from, to));
    return cbg_graph_build_from(job, (uint32_t)vertex_count, &edges, graph);
}

/* Two vertices are joined if their numbers differ in one bit. */
static cbg_status build_hypercube(cbg_job *job, uint64_t dimensions, cbg_graph **graph)
{
    const uint64_t vertex_count = dimensions < 64 ? cbg_bit((unsigned)dimensions) : UINT64_MAX;
    cbg_edge_list edges = {0};
    CBG_TRY(plan(job, vertex_count, vertex_count / 2 * dimensions, &edges));
    for (uint32_t vertex = 0; vertex < vertex_count; vertex++)
        for (uint32_t bit = 1; bit < vertex_count; bit *= 2)
            if ((vertex & bit) == 0)
                CBG_TRY(cbg_graph_add_edge(job, &edges, vertex, vertex | bit));
    return cbg_graph_build_from(job, (uint32_t)vertex_count, &edges, graph);
}

/* An outer cycle, a spoke from each of its vertices, and inner edges that skip `step` spokes. */
static cbg_status build_petersen(cbg_job *job, uint64_t spokes, uint64_t step, cbg_graph **graph)
{
    CBG_TRY(require_least(job, spokes, 3, "the number of spokes"));
    if (step == 0 || step >= spokes)
        return cbg_job_fail(job, CBG_INVALID_ARGUMENT,
                            "the inner step must be from 1 to %" PRIu64 ", not %" PRIu64,
                            spokes - 1, step);
    /* A step of half the way round would meet each inner edge from both its ends. */
    const uint64_t inner_edges = 2 * step == spokes ? step : spokes;
    cbg_edge_list edges = {0};
    CBG_TRY(plan(job, cbg_saturating_multiply(2, spokes), 2 * spokes + inner_edges, &edges));

    const uint32_t n = (uint32_t)spokes, k = (uint32_t)step;
    for (uint32_t i = 0; i < n; i++) {
        CBG_TRY(cbg_graph_add_edge(job, &edges, i, (i + 1) % n));
        CBG_TRY(cbg_graph_add_edge(job, &edges, i, n + i));
        if (i < inner_edges)
            CBG_TRY(cbg_graph_add_edge(job, &edges, n + i, n + (i + k) % n));
    }
    return cbg_graph_build_from(job, 2 * n, &edges, graph);
}

/* The smallest 4-regular graph of girth 5: a cycle, and a chord forward from each vertex. */
static cbg_status build_robertson(cbg_job *job, cbg_graph **graph)
{
    static const uint8_t chords[] = {8, 4, 7, 4, 8, 5, 7, 4, 7, 8, 4, 5, 7, 8, 4, 8, 4, 8, 4};
    const uint32_t n = CBG_LENGTH(chords);
    cbg_edge_list edges = {0};
    for (uint32_t i = 0; i < n; i++) {
        CBG_TRY(cbg_graph_add_edge(job, &edges, i, (i + 1) % n));
        CBG_TRY(cbg_graph_add_edge(job, &edges, i, (i + chords[i]) % n));
    }
    return cbg_graph_build_from(job, n, &edges, graph);
}

/* Five pentagons and five pentagrams. Vertex j of pentagon h is joined to vertex h × i + j of
 * pentagram i, counting modulo 5. */
static cbg_status build_hoffman_singleton(cbg_job *job, cbg_graph **graph)
{
    enum { HALF = 25 };
    cbg_edge_list edges = {0};
    for (uint32_t vertex = 0; vertex < HALF; vertex++) {
        const uint32_t h = vertex / 5, j = vertex % 5;
        CBG_TRY(cbg_graph_add_edge(job, &edges, vertex, 5 * h + (j + 1) % 5));
        CBG_TRY(cbg_graph_add_edge(job, &edges, HALF + vertex, HALF + 5 * h + (j + 2) % 5));
        for (uint32_t i = 0; i < 5; i++)
            CBG_TRY(cbg_graph_add_edge(job, &edges, vertex, HALF + 5 * i + (h * i + j) % 5));
    }
    return cbg_graph_build_from(job, 2 * HALF, &edges, graph);
}

cbg_status cbg_graph_build_family(cbg_job *job, cbg_graph_family family, uint64_t a, uint64_t b,
                                  cbg_graph **graph)
{
    switch (family) {
    case CBG_FAMILY_PATH:
        CBG_TRY(require_least(job, a, 1, "the number of vertices"));
        return build_lattice(job, a, 1, false, graph);
    case CBG_FAMILY_CYCLE:
        CBG_TRY(require_least(job, a, 3, "the number of vertices"));
        return build_lattice(job, a, 1, true, graph);
    case CBG_FAMILY_COMPLETE:
        CBG_TRY(require_least(job, a, 1, "the number of vertices"));
        return build_complete(job, a, graph);
    case CBG_FAMILY_GRID:
    case CBG_FAMILY_TORUS:
        return build_grid(job, a, b, family == CBG_FAMILY_TORUS, graph);
    case CBG_FAMILY_HYPERCUBE:
        return build_hypercube(job, a, graph);
    case CBG_FAMILY_GENERALISED_PETERSEN:
        return build_petersen(job, a, b, graph);
    case CBG_FAMILY_ROBERTSON:
        return build_robertson(job, graph);
    default:
        return build_hoffman_singleton(job, graph);
    }
}
