/* Small graphs as matrices, with everything done straight from its definition. */
#ifndef TESTS_GRAPH_NAIVE_H
#define TESTS_GRAPH_NAIVE_H

#include "combgames/graph.h"
#include "core/random.h"

#include <stdbool.h>

enum { NAIVE_GRAPH_MOST = 72, NAIVE_GRAPH6_SIZE = 512 };

typedef struct {
    uint32_t order;
    bool joined[NAIVE_GRAPH_MOST][NAIVE_GRAPH_MOST];
} naive_graph;

/* Each pair is joined with a chance of `per_mille` in 1000. */
void naive_graph_random(cbg_random *random, uint32_t order, uint32_t per_mille, naive_graph *graph);

/* Whether a graph of the library's has the same vertices, and sorted rows of the same edges. */
bool naive_graph_equals(const naive_graph *expected, const cbg_graph *graph);

void naive_graph_to_graph6(const naive_graph *graph, char text[NAIVE_GRAPH6_SIZE]);

int64_t naive_graph_girth(const naive_graph *graph);

/* Numbers the components in the order of their least vertices, and counts them. */
uint32_t naive_graph_components(const naive_graph *graph, uint32_t *component_of);

#endif
