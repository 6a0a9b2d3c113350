/* By the fusion principle the vertices of a cycle may be merged, which turns its edges into loops,
 * each worth 1. That leaves a tree of bridges. By the colon principle a bridge is worth 1 more than
 * all that it carries, and what meets at a vertex adds by XOR.
 *
 * A depth-first search finds the bridges: the edge down to a vertex is one if nothing below reaches
 * back above it. */
#include "impartial/boards/direct/hackenbush.h"

#include "impartial/boards/games/adjacency.h"

typedef struct {
    uint16_t vertex, next; /* the next of its neighbours to look at */
    uint16_t highest;      /* the least depth that an edge from below reaches back to */
    uint16_t value;        /* of all that has been found at and below it */
    bool has_passed_parent;
} visit;

static void fill_standing_edges(cbg_board board, cbg_adjacency *graph)
{
    const cbg_board_layout *layout = cbg_layout_of(board.rules);
    cbg_board_edge edges[CBG_BOARD_SIZE];
    size_t count = 0;
    for (uint32_t i = 0; i < layout->edge_count; i++)
        if (cbg_board_has(board.heaps, i))
            edges[count++] = layout->edges[i];
    cbg_adjacency_fill(graph, layout->places, edges, count);
}

uint32_t cbg_impartial_hackenbush_value(cbg_board board)
{
    uint16_t neighbours[2 * CBG_BOARD_SIZE], depths[CBG_BOARD_SIZE];
    cbg_adjacency graph = {.neighbours = neighbours};
    fill_standing_edges(board, &graph);
    memset(depths, UINT8_MAX, sizeof depths);
    visit path[CBG_BOARD_SIZE];
    path[0] = (visit){0};
    depths[0] = 0;
    for (uint16_t depth = 0, loop_ends = 0;;) {
        visit *top = &path[depth];
        if (top->next == cbg_degree(&graph, top->vertex)) {
            if (depth == 0)
                return top->value;
            visit *parent = &path[--depth];
            parent->value ^= (uint16_t)(top->highest > depth ? top->value + 1 : top->value ^ 1);
            parent->highest = (uint16_t)cbg_min(parent->highest, top->highest);
            continue;
        }
        const uint16_t to = neighbours[graph.starts[top->vertex] + top->next++];
        if (depths[to] == CBG_NO_VERTEX) {
            depths[to] = ++depth;
            path[depth] = (visit){.vertex = to, .highest = depth};
        } else if (to == top->vertex) {
            top->value ^= loop_ends++ % 2; /* a loop's two ends come together, and count once */
        } else if (depths[to] + 1 == depth && !top->has_passed_parent) {
            top->has_passed_parent = true;
        } else if (depths[to] < depth) {
            top->value ^= 1;
            top->highest = (uint16_t)cbg_min(top->highest, depths[to]);
        }
    }
}
