/* Graphs to test on. */
#include "suites.h"

#include "graph/adjacency.h"

static uint32_t *numbers(size_t count)
{
    uint32_t *block = calloc(count + 1, sizeof *block);
    assert_that(block != NULL, "out of memory");
    return block;
}

/* It frees `ends`. */
static cbg_graph *from_ends(uint32_t vertices, uint32_t *ends, size_t end_count)
{
    cbg_graph *graph;
    const cbg_status status = cbg_graph_new(context, vertices, ends, end_count / 2, &graph);
    free(ends);
    assert_ok(status);
    return graph;
}

cbg_graph *side_by_side(const char *first_name, const char *second_name)
{
    cbg_graph *halves[] = {named(first_name), named(second_name)};
    uint32_t *ends = numbers(4 * ((size_t)halves[0]->edge_count + halves[1]->edge_count));
    uint32_t vertices = 0;
    size_t count = 0;
    for (size_t half = 0; half < 2; half++) {
        for (uint32_t vertex = 0; vertex < halves[half]->vertex_count; vertex++) {
            for (uint32_t i = 0; i < cbg_graph_degree(halves[half], vertex); i++) {
                ends[count++] = vertices + vertex;
                ends[count++] = vertices + cbg_graph_row(halves[half], vertex)[i];
            }
        }
        vertices += halves[half]->vertex_count;
        cbg_graph_free(halves[half]);
    }
    return from_ends(vertices, ends, count);
}

/* Vertex v belongs to component v mod `components`, before the shuffle. */
static cbg_graph *random_components(cbg_random *random, uint32_t vertices, uint32_t components,
                                    uint32_t extra_edges)
{
    uint32_t *name = numbers(vertices), *ends = numbers(2 * ((size_t)vertices + extra_edges));
    for (uint32_t vertex = 0; vertex < vertices; vertex++) {
        const uint64_t other = cbg_random_below(random, vertex + 1);
        name[vertex] = name[other];
        name[other] = vertex;
    }
    /* A short memory makes long paths, and a long one bushes. */
    const uint64_t memory = 1 + cbg_random_below(random, 6);
    size_t count = 0;
    for (uint32_t vertex = components; vertex < vertices; vertex++) {
        const uint64_t back = 1 + cbg_random_below(random, cbg_min(vertex / components, memory));
        ends[count++] = name[vertex];
        ends[count++] = name[vertex - back * components];
    }
    for (uint32_t i = 0; i < extra_edges; i++) {
        const uint64_t vertex = cbg_random_below(random, vertices);
        const uint64_t other = cbg_random_below(random, vertices);
        ends[count++] = name[vertex];
        ends[count++] = name[other % components == vertex % components ? other : vertex];
    }
    free(name);
    return from_ends(vertices, ends, count);
}

cbg_graph *random_connected(cbg_random *random, uint32_t vertices, uint32_t extra_edges)
{
    return random_components(random, vertices, 1, extra_edges);
}

cbg_graph *random_graph(cbg_random *random, uint32_t most_vertices)
{
    const uint32_t vertices = 1 + (uint32_t)cbg_max(cbg_random_below(random, most_vertices),
                                                    cbg_random_below(random, most_vertices));
    const uint64_t most_extra = cbg_random_below(random, 2) ? vertices : vertices * vertices / 2;
    const uint32_t extra_edges = (uint32_t)cbg_random_below(random, most_extra + 1);
    const uint64_t die = cbg_random_below(random, 7);
    return random_components(random, vertices, die < 4 ? 1 : die < 6 ? 2 : 3, extra_edges);
}

cbg_pursuit_options *rules(bool lazy)
{
    cbg_pursuit_options *options = NULL;
    if (lazy) {
        assert_ok(cbg_pursuit_options_new(context, &options));
        assert_ok(cbg_pursuit_options_set_lazy(options, 1));
    }
    return options;
}
