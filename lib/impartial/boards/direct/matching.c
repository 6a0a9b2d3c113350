/* Maximum matching by Edmonds's blossom algorithm.
 *
 * If every maximum matching covers the token, the player to move fixes one and always follows its
 * edges. Otherwise the other player does so with one that misses the token. To tell which, match
 * the rest of the graph fully, and look for one more augmenting path from the token. */
#include "impartial/boards/direct/matching.h"

/* Rough nanoseconds. */
enum { VERTEX_WORK = 5 };

/* A tree of alternating paths from an unmatched root. *Outer* vertices lie at an even distance from
 * it. An odd cycle, a *blossom*, is shrunk to its base, and all its vertices become outer. */
typedef struct {
    cbg_job *job;
    const cbg_adjacency *graph;
    uint32_t left_out;
    uint16_t mates[CBG_BOARD_SIZE];
    uint16_t parents[CBG_BOARD_SIZE]; /* the way back to the root that starts with no mate */
    uint16_t bases[CBG_BOARD_SIZE];
    uint16_t queue[CBG_BOARD_SIZE];
    uint32_t queued;
    bool is_outer[CBG_BOARD_SIZE], is_marked[CBG_BOARD_SIZE];
} matcher;

static void make_outer(matcher *tree, uint16_t vertex)
{
    if (!tree->is_outer[vertex])
        tree->queue[tree->queued++] = vertex;
    tree->is_outer[vertex] = true;
}

static uint16_t common_base(matcher *tree, uint16_t one, uint16_t other)
{
    memset(tree->is_marked, 0, tree->graph->vertices);
    for (one = tree->bases[one];; one = tree->bases[tree->parents[tree->mates[one]]]) {
        tree->is_marked[one] = true;
        if (tree->mates[one] == CBG_NO_VERTEX)
            break;
    }
    for (other = tree->bases[other]; !tree->is_marked[other];)
        other = tree->bases[tree->parents[tree->mates[other]]];
    return other;
}

/* Marks one side of a blossom, and gives its outer vertices a way back round the other side. */
static void mark_side(matcher *tree, uint16_t vertex, uint16_t across, uint16_t base)
{
    while (tree->bases[vertex] != base) {
        const uint16_t mate = tree->mates[vertex];
        tree->is_marked[tree->bases[vertex]] = tree->is_marked[tree->bases[mate]] = true;
        tree->parents[vertex] = across;
        across = mate;
        vertex = tree->parents[mate];
    }
}

static void shrink_blossom(matcher *tree, uint16_t one, uint16_t other)
{
    const uint16_t base = common_base(tree, one, other);
    memset(tree->is_marked, 0, tree->graph->vertices);
    mark_side(tree, one, other, base);
    mark_side(tree, other, one, base);
    for (uint32_t vertex = 0; vertex < tree->graph->vertices; vertex++) {
        if (tree->is_marked[tree->bases[vertex]]) {
            tree->bases[vertex] = base;
            make_outer(tree, (uint16_t)vertex);
        }
    }
}

static void augment(matcher *tree, uint16_t end)
{
    while (end != CBG_NO_VERTEX) {
        const uint16_t parent = tree->parents[end], next = tree->mates[parent];
        tree->mates[end] = parent;
        tree->mates[parent] = end;
        end = next;
    }
}

/* Matches an unmatched vertex, if an augmenting path starts there. */
static cbg_status grow_tree(matcher *tree, uint16_t root)
{
    const cbg_adjacency *graph = tree->graph;
    for (uint32_t vertex = 0; vertex < graph->vertices; vertex++) {
        tree->parents[vertex] = CBG_NO_VERTEX;
        tree->bases[vertex] = (uint16_t)vertex;
        tree->is_outer[vertex] = false;
    }
    tree->queued = 0;
    make_outer(tree, root);
    uint64_t work = graph->vertices;
    for (uint32_t head = 0; head < tree->queued; head++) {
        const uint16_t from = tree->queue[head];
        for (uint32_t i = graph->starts[from]; i < graph->starts[from + 1]; i++, work++) {
            const uint16_t to = graph->neighbours[i];
            if (to == tree->left_out || tree->bases[to] == tree->bases[from])
                continue;
            if (tree->is_outer[to]) {
                shrink_blossom(tree, from, to);
                work += graph->vertices;
            } else if (tree->parents[to] == CBG_NO_VERTEX) {
                tree->parents[to] = from;
                if (tree->mates[to] == CBG_NO_VERTEX) {
                    augment(tree, to);
                    return cbg_job_spend(tree->job, VERTEX_WORK * work);
                }
                make_outer(tree, tree->mates[to]);
            }
        }
    }
    return cbg_job_spend(tree->job, VERTEX_WORK * work);
}

cbg_status cbg_impartial_is_always_matched(cbg_job *job, const cbg_adjacency *graph,
                                           uint32_t vertex, bool *always)
{
    matcher tree = {.job = job, .graph = graph, .left_out = vertex};
    memset(tree.mates, UINT8_MAX, sizeof tree.mates);
    for (uint32_t root = 0; root < graph->vertices; root++)
        if (root != vertex && tree.mates[root] == CBG_NO_VERTEX)
            CBG_TRY(grow_tree(&tree, (uint16_t)root));
    tree.left_out = CBG_NO_VERTEX;
    CBG_TRY(grow_tree(&tree, (uint16_t)vertex));
    *always = tree.mates[vertex] != CBG_NO_VERTEX;
    return CBG_OK;
}
