#include "graph_naive.h"

#include <string.h>

void naive_graph_random(cbg_random *random, uint32_t order, uint32_t per_mille, naive_graph *graph)
{
    memset(graph, 0, sizeof *graph);
    graph->order = order;
    for (uint32_t v = 0; v < order; v++)
        for (uint32_t u = 0; u < v; u++)
            graph->joined[u][v] = graph->joined[v][u] = cbg_random_below(random, 1000) < per_mille;
}

bool naive_graph_equals(const naive_graph *expected, const cbg_graph *graph)
{
    if (cbg_graph_vertex_count(graph) != expected->order)
        return false;
    size_t ends = 0;
    for (uint32_t v = 0; v < expected->order; v++) {
        uint32_t row[NAIVE_GRAPH_MOST];
        size_t degree, matched = 0;
        if (cbg_graph_neighbours(NULL, graph, v, row, NAIVE_GRAPH_MOST, &degree) != CBG_OK)
            return false;
        for (uint32_t u = 0; u < expected->order; u++)
            if (expected->joined[v][u] && (matched == degree || row[matched++] != u))
                return false;
        if (matched != degree)
            return false;
        ends += degree;
    }
    return ends == 2 * (size_t)cbg_graph_edge_count(graph);
}

void naive_graph_to_graph6(const naive_graph *graph, char text[NAIVE_GRAPH6_SIZE])
{
    memset(text, 0, NAIVE_GRAPH6_SIZE);
    size_t start = 0;
    if (graph->order >= 63) {
        text[start++] = 63;
        text[start++] = 0;
        text[start++] = (char)(graph->order / 64);
    }
    text[start++] = (char)(graph->order % 64);

    size_t bit = 0;
    for (uint32_t v = 0; v < graph->order; v++)
        for (uint32_t u = 0; u < v; u++, bit++)
            if (graph->joined[u][v])
                text[start + bit / 6] = (char)(text[start + bit / 6] | 1 << (5 - bit % 6));
    for (size_t i = 0; i < start + (bit + 5) / 6; i++)
        text[i] = (char)(text[i] + 63);
}

/* The steps from `from` to each vertex, without the edge from it to `avoided`; CBG_NONE for none.
 */
static void find_distances(const naive_graph *graph, uint32_t from, uint32_t avoided, int *distance)
{
    for (uint32_t v = 0; v < graph->order; v++)
        distance[v] = v == from ? 0 : CBG_NONE;
    bool grew = true;
    for (int steps = 0; grew; steps++) {
        grew = false;
        for (uint32_t u = 0; u < graph->order; u++)
            for (uint32_t v = 0; v < graph->order && distance[u] == steps; v++)
                if (graph->joined[u][v] && distance[v] == CBG_NONE && (u != from || v != avoided)) {
                    distance[v] = steps + 1;
                    grew = true;
                }
    }
}

/* A shortest cycle is an edge, and a shortest other way between its ends. */
int64_t naive_graph_girth(const naive_graph *graph)
{
    int64_t girth = CBG_NONE;
    for (uint32_t v = 0; v < graph->order; v++) {
        for (uint32_t u = 0; u < v; u++) {
            if (!graph->joined[u][v])
                continue;
            int distance[NAIVE_GRAPH_MOST];
            find_distances(graph, u, v, distance);
            if (distance[v] != CBG_NONE && (girth == CBG_NONE || distance[v] + 1 < girth))
                girth = distance[v] + 1;
        }
    }
    return girth;
}

uint32_t naive_graph_components(const naive_graph *graph, uint32_t *component_of)
{
    uint32_t count = 0;
    for (uint32_t v = 0; v < graph->order; v++) {
        int distance[NAIVE_GRAPH_MOST];
        find_distances(graph, v, v, distance);
        uint32_t least = 0;
        while (least < v && distance[least] == CBG_NONE)
            least++;
        component_of[v] = least == v ? count++ : component_of[least];
    }
    return count;
}
