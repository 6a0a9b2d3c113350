/* A move filters the list of edges, and what is left is split into connected parts. Each part is
 * known by its shape alone (graph_key.c), so that the same shape is solved once wherever it stands.
 * The ground of Hackenbush and the token of geography are the *root*, vertex 0 of their part. */
#include "impartial/boards/games/graph.h"

#include "core/memory.h"
#include "impartial/boards/direct/matching.h"
#include "impartial/boards/games/graph_key.h"

/* Rough nanoseconds for each vertex and edge of a move. */
enum { ITEM_WORK = 40 };

typedef struct {
    int tag;
    uint32_t vertices;
    size_t edge_count;
    cbg_board_edge *edges;
} edge_list;

/* One block, with its arrays at the end. */
typedef struct cbg_graph_room {
    size_t most_edges;
    edge_list before, after;
    uint8_t *key;
    cbg_adjacency graph;
    cbg_numbering numbering;
    bool is_gone[CBG_BOARD_SIZE];
    bool is_hub[CBG_BOARD_SIZE], is_leaf[CBG_BOARD_SIZE];
} graph_room;

/* No part has more edges than the board that it came from, so only a board can ask for more. */
static cbg_status make_room(cbg_impartial_solver *solver, size_t edges)
{
    if (solver->graph_room != NULL && solver->graph_room->most_edges >= edges)
        return CBG_OK;
    cbg_job *job = solver->search.job;
    const uint64_t edge_bytes = 2 * sizeof(cbg_board_edge) + 2 * sizeof(uint16_t);
    graph_room *room = cbg_resize(job, solver->graph_room,
                                  sizeof *room + edges * edge_bytes + cbg_most_key_bytes(edges), 1);
    if (room == NULL)
        return cbg_job_failure(job);
    room->most_edges = edges;
    room->before.edges = (cbg_board_edge *)(room + 1);
    room->after.edges = room->before.edges + edges;
    room->graph.neighbours = (uint16_t *)(room->after.edges + edges);
    room->key = (uint8_t *)(room->graph.neighbours + 2 * edges);
    solver->graph_room = room;
    return CBG_OK;
}

/* Leaves in `after` the edges of a list, which may be that one, whose ends are not gone. */
static void keep_edges(graph_room *room, const edge_list *list, size_t skipped)
{
    size_t kept = 0;
    for (size_t i = 0; i < list->edge_count; i++) {
        const cbg_board_edge edge = list->edges[i];
        room->after.edges[kept] = edge;
        kept += i != skipped && !room->is_gone[edge.low] && !room->is_gone[edge.high];
    }
    room->after.edge_count = kept;
    cbg_adjacency_fill(&room->graph, list->vertices, room->after.edges, kept);
}

/* The first rule of simplify_cram() in bitboard.c, which holds on any graph. */
static void simplify_arc_kayles(graph_room *room)
{
    const cbg_adjacency *graph = &room->graph;
    memset(room->is_hub, 0, graph->vertices);
    for (uint32_t vertex = 0; vertex < graph->vertices; vertex++) {
        room->is_leaf[vertex] = cbg_degree(graph, vertex) == 1 &&
                                !room->is_hub[graph->neighbours[graph->starts[vertex]]];
        if (room->is_leaf[vertex])
            room->is_hub[graph->neighbours[graph->starts[vertex]]] = true;
    }
    bool drops_edges = false;
    for (uint32_t vertex = 0; vertex < graph->vertices; vertex++) {
        bool is_spare = !room->is_hub[vertex] && !room->is_leaf[vertex];
        for (uint32_t i = graph->starts[vertex]; is_spare && i < graph->starts[vertex + 1]; i++)
            is_spare = room->is_hub[graph->neighbours[i]];
        room->is_gone[vertex] |= is_spare;
        drops_edges |= is_spare && cbg_degree(graph, vertex) > 0;
    }
    if (drops_edges)
        keep_edges(room, &room->after, SIZE_MAX);
}

static cbg_status add_numbered_part(cbg_part_search *search, graph_room *room, int tag)
{
    uint32_t edges;
    room->key[0] = (uint8_t)tag;
    const size_t length =
        1 + cbg_impartial_write_graph_key(&room->numbering, &room->graph, room->key + 1, &edges);
    if (edges <= 1) /* the game has one move, or none */
        return cbg_option_add_nim(search, edges == 1 || tag == CBG_TAG_NODE_KAYLES);
    return cbg_impartial_option_add_bytes(search, room->key, length,
                                          cbg_graph_cost(room->numbering.size, edges));
}

/* A matching tells whether the value is 0, so the search never has to. */
static cbg_status add_geography(cbg_part_search *search, graph_room *room, uint32_t token)
{
    const size_t part = search->part_count;
    cbg_impartial_number_rooted_part(&room->numbering, &room->graph, token, token);
    CBG_TRY(add_numbered_part(search, room, CBG_TAG_GEOGRAPHY));
    if (search->misere || search->part_count == part)
        return CBG_OK;
    cbg_entry *entry = cbg_entry_at(&search->interned, search->parts[part].key);
    if (entry->facts == 0) {
        bool wins;
        CBG_TRY(cbg_impartial_is_always_matched(search->job, &room->graph, token, &wins));
        entry->facts = wins ? cbg_facts_excluding(1) : cbg_facts_of_value(0);
    }
    if (cbg_facts_give(entry->facts, 0))
        search->parts[part].cost = 0;
    return CBG_OK;
}

/* Parts of Hackenbush share the ground, and a loop on it is a part by itself. */
static cbg_status add_hackenbush(cbg_part_search *search, graph_room *room, uint32_t ground)
{
    const cbg_adjacency *graph = &room->graph;
    uint32_t loop_ends = 0;
    for (uint32_t i = graph->starts[ground]; i < graph->starts[ground + 1]; i++) {
        const uint32_t vertex = graph->neighbours[i];
        loop_ends += vertex == ground;
        if (vertex != ground && room->numbering.numbers[vertex] == CBG_NO_VERTEX) {
            cbg_impartial_number_rooted_part(&room->numbering, graph, ground, vertex);
            CBG_TRY(add_numbered_part(search, room, CBG_TAG_HACKENBUSH));
        }
    }
    return cbg_option_add_nim(search, loop_ends / 2 % 2);
}

/* Adds the parts of `before`, without the vertices that are gone and one skipped edge. */
static cbg_status add_what_is_left(cbg_part_search *search, graph_room *room, uint32_t root,
                                   size_t skipped)
{
    const edge_list *before = &room->before;
    CBG_TRY(
        cbg_job_spend(search->job, ITEM_WORK * (before->vertices + (uint64_t)before->edge_count)));
    room->after.vertices = before->vertices;
    keep_edges(room, before, skipped);
    if (before->tag == CBG_TAG_ARC_KAYLES)
        simplify_arc_kayles(room);
    cbg_impartial_numbering_begin(&room->numbering, &room->graph, root);
    if (before->tag == CBG_TAG_GEOGRAPHY)
        return add_geography(search, room, root);
    if (before->tag == CBG_TAG_HACKENBUSH)
        return add_hackenbush(search, room, root);
    for (uint32_t vertex = 0; vertex < before->vertices; vertex++) {
        if (room->is_gone[vertex] || room->numbering.numbers[vertex] != CBG_NO_VERTEX)
            continue;
        cbg_impartial_number_part(&room->numbering, &room->graph, vertex);
        CBG_TRY(add_numbered_part(search, room, before->tag));
    }
    return CBG_OK;
}

cbg_status cbg_impartial_graph_board_add(cbg_impartial_solver *solver, cbg_board board)
{
    const cbg_board_layout *layout = cbg_layout_of(board.rules);
    const int32_t kind = cbg_board_kind(board);
    CBG_TRY(make_room(solver, layout->edge_count));
    graph_room *room = solver->graph_room;
    edge_list *list = &room->before;
    list->tag = kind == CBG_IMPARTIAL_NODE_KAYLES  ? CBG_TAG_NODE_KAYLES
                : kind == CBG_IMPARTIAL_ARC_KAYLES ? CBG_TAG_ARC_KAYLES
                : kind == CBG_IMPARTIAL_HACKENBUSH ? CBG_TAG_HACKENBUSH
                                                   : CBG_TAG_GEOGRAPHY;
    list->vertices = layout->places;
    list->edge_count = 0;
    uint64_t places[MAX_HEAPS];
    cbg_impartial_board_in_play(board, places);
    for (uint32_t vertex = 0; vertex < layout->places; vertex++)
        room->is_gone[vertex] = !cbg_board_has(places, vertex);
    for (uint32_t i = 0; i < layout->edge_count; i++)
        if (cbg_board_has_edge(board, places, i))
            list->edges[list->edge_count++] = layout->edges[i];
    const uint32_t root = kind == CBG_IMPARTIAL_GEOGRAPHY    ? cbg_board_token(board)
                          : kind == CBG_IMPARTIAL_HACKENBUSH ? 0
                                                             : CBG_NO_VERTEX;
    return add_what_is_left(&solver->search, room, root, SIZE_MAX);
}

/* A move of Node Kayles is a vertex, and one of the other games an edge. */
static cbg_status add_move(cbg_part_search *search, graph_room *room, size_t move)
{
    const edge_list *before = &room->before;
    if (before->tag == CBG_TAG_GEOGRAPHY && before->edges[move].low != 0)
        return CBG_OK;
    uint32_t root = CBG_NO_VERTEX;
    memset(room->is_gone, 0, before->vertices);
    if (before->tag == CBG_TAG_NODE_KAYLES) {
        for (size_t i = 0; i < before->edge_count; i++)
            if (before->edges[i].low == move || before->edges[i].high == move)
                room->is_gone[before->edges[i].low] = room->is_gone[before->edges[i].high] = true;
    } else if (before->tag == CBG_TAG_ARC_KAYLES) {
        room->is_gone[before->edges[move].low] = room->is_gone[before->edges[move].high] = true;
    } else if (before->tag == CBG_TAG_GEOGRAPHY) {
        room->is_gone[0] = true;
        root = before->edges[move].high;
    } else {
        root = 0;
    }
    CBG_TRY(cbg_option_begin(search));
    CBG_TRY(
        add_what_is_left(search, room, root, before->tag == CBG_TAG_HACKENBUSH ? move : SIZE_MAX));
    cbg_options_end(search, 0);
    return CBG_OK;
}

cbg_status cbg_impartial_graph_board_expand(cbg_impartial_solver *solver, const cbg_entry *part)
{
    graph_room *room = solver->graph_room;
    edge_list *before = &room->before;
    before->tag = part->bytes[0];
    before->edge_count = cbg_impartial_read_graph_key(part->bytes + 1, part->length - 1u,
                                                      before->edges, &before->vertices);
    const size_t moves = before->tag == CBG_TAG_NODE_KAYLES ? before->vertices : before->edge_count;
    for (size_t move = 0; move < moves && !solver->search.has_enough; move++)
        CBG_TRY(add_move(&solver->search, room, move));
    return CBG_OK;
}
