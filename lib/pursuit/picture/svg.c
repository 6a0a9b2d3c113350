/* A position in SVG, painted from the back: walls, the rectangle, edges, the route, vertices with
 * their names, and the pieces. */
#include "core/text/utf8.h"
#include "graph/labels.h"
#include "graph/layout/layout.h"
#include "pursuit/picture/scene.h"

enum {
    PIXELS = 56, /* in a unit of the layout */
    MARGIN = 40,
    LETTER_WIDTH = 7,
    WORK_PER_SHAPE = 200,
    /* Looking for vertices in the way of each edge takes their product. */
    MOST_WORK_FOR_BENDS = 1 << 24
};

typedef struct {
    cbg_job *job;
    cbg_writer *writer;
    const cbg_scene *scene;
    const cbg_spot *spots;
    cbg_spot size; /* of the layout */
} canvas;

static cbg_spot to_pixels(const canvas *page, cbg_spot spot)
{
    return (cbg_spot){MARGIN + spot.x * PIXELS / CBG_LAYOUT_UNIT,
                      MARGIN + (page->size.y - spot.y) * PIXELS / CBG_LAYOUT_UNIT};
}

static cbg_spot pixel_of(const canvas *page, uint32_t vertex)
{
    return to_pixels(page, page->spots[vertex]);
}

/* Writes a text in which each $ stands for the next number. */
static cbg_status paint(const canvas *page, const char *text, const int64_t *numbers)
{
    for (; *text != '\0'; text++) {
        if (*text != '$') {
            cbg_write_char(page->writer, *text);
            continue;
        }
        cbg_write_text(page->writer, *numbers < 0 ? "-" : "");
        cbg_write_number(page->writer, cbg_magnitude(*numbers++));
    }
    return cbg_job_spend(page->job, WORK_PER_SHAPE);
}

static cbg_status paint_cells(const canvas *page, cbg_graph_cell low, cbg_graph_cell high,
                              const char *fill)
{
    const cbg_spot corner = to_pixels(
        page, (cbg_spot){(int64_t)low.x * CBG_LAYOUT_UNIT, (int64_t)high.y * CBG_LAYOUT_UNIT});
    CBG_TRY(paint(page, "<rect x='$' y='$' width='$' height='$' fill='",
                  (int64_t[]){corner.x - PIXELS / 2, corner.y - PIXELS / 2,
                              (high.x - low.x + 1) * (int64_t)PIXELS,
                              (high.y - low.y + 1) * (int64_t)PIXELS}));
    cbg_write_text(page->writer, fill);
    cbg_write_text(page->writer, "'/>\n");
    return CBG_OK;
}

/* A maze is a block of wall with a square cut out for each vertex. */
static cbg_status paint_floor(const canvas *page)
{
    const cbg_graph *graph = page->scene->graph;
    const cbg_graph_cell extent = graph->extent;
    if (graph->cells != NULL && (uint64_t)extent.x * extent.y > graph->vertex_count) {
        const cbg_graph_cell last = {extent.x - 1, extent.y - 1};
        CBG_TRY(paint_cells(page, (cbg_graph_cell){0, 0}, last, "#364fc7"));
        for (uint32_t v = 0; v < graph->vertex_count; v++)
            CBG_TRY(paint_cells(page, cbg_graph_cell_of(graph, v), cbg_graph_cell_of(graph, v),
                                "white"));
    }
    if (page->scene->has_rectangle)
        CBG_TRY(paint_cells(page, page->scene->low, page->scene->high,
                            CBG_RECTANGLE_COLOUR "' fill-opacity='.8"));
    return CBG_OK;
}

static bool passes_a_vertex(const canvas *page, uint32_t from, uint32_t to)
{
    const cbg_graph *graph = page->scene->graph;
    if (graph->grid_width != 0) /* only the edges that wrap round are longer than a unit */
        return cbg_spot_length(cbg_spot_subtract(page->spots[from], page->spots[to])) >
               CBG_LAYOUT_UNIT;
    if ((uint64_t)graph->vertex_count * graph->edge_count > MOST_WORK_FOR_BENDS)
        return false;
    for (uint32_t v = 0; v < graph->vertex_count; v++)
        if (cbg_spot_is_on_edge(page->spots[v], page->spots[from], page->spots[to]))
            return true;
    return false;
}

/* A line from one vertex to another, which bows to its left by `bow` pixels. */
static cbg_status paint_line(const canvas *page, uint32_t from, uint32_t to, int64_t bow)
{
    const cbg_spot a = pixel_of(page, from), b = pixel_of(page, to);
    const int64_t length = cbg_spot_length(cbg_spot_subtract(b, a));
    if (bow == 0 || length == 0)
        return paint(page, "<path d='M$ $L$ $'/>\n", (int64_t[]){a.x, a.y, b.x, b.y});
    return paint(page, "<path d='M$ $Q$ $ $ $'/>\n",
                 (int64_t[]){a.x, a.y, (a.x + b.x) / 2 + (b.y - a.y) * 2 * bow / length,
                             (a.y + b.y) / 2 - (b.x - a.x) * 2 * bow / length, b.x, b.y});
}

/* An edge that would run through a vertex looks like two, so it bends. */
static cbg_status paint_edges(const canvas *page)
{
    const cbg_graph *graph = page->scene->graph;
    const bool is_crowded = graph->edge_count > 3 * (uint64_t)graph->vertex_count;
    CBG_TRY(paint(page, "<g class='edges' fill='none' stroke='#868e96' stroke-width='", NULL));
    cbg_write_text(page->writer, is_crowded ? ".6'" : "1.5'");
    cbg_write_text(page->writer, graph->directed ? " marker-end='url(#arc)'>\n" : ">\n");
    for (uint32_t from = 0; from < graph->vertex_count; from++) {
        for (uint32_t i = graph->first[from]; i < graph->first[from + 1]; i++) {
            const uint32_t to = graph->neighbours[i];
            if (graph->directed || from < to)
                CBG_TRY(paint_line(page, from, to, passes_a_vertex(page, from, to) ? 20 : 0));
            CBG_TRY(cbg_job_spend(page->job, cbg_min(graph->vertex_count, 4096)));
        }
        CBG_TRY(cbg_job_spend(page->job, 1));
    }
    return paint(page, "</g>\n", NULL);
}

/* Each step bows a little, so that a step back does not hide it. */
static cbg_status paint_route(const canvas *page)
{
    const cbg_scene *scene = page->scene;
    CBG_TRY(paint(page,
                  "<g class='route' fill='none' stroke='" CBG_ROUTE_COLOUR
                  "' stroke-width='2.5' marker-end='url(#step)'>\n",
                  NULL));
    for (uint32_t i = 0; i < scene->mark_count; i++) {
        const cbg_scene_mark *mark = &scene->marks[i];
        if (mark->next_stop != CBG_NO_MARK && mark->next_stop != mark->vertex)
            CBG_TRY(paint_line(page, mark->vertex, mark->next_stop, 5));
        CBG_TRY(cbg_job_spend(page->job, 1));
    }
    return paint(page, "</g>\n", NULL);
}

/* Gives the length of the name in characters. */
static size_t write_name(cbg_writer *writer, const cbg_scene *scene, uint32_t vertex)
{
    char name[CBG_GRAPH_MAX_LABEL_BYTES];
    cbg_writer plain = cbg_writer_begin(name, sizeof name);
    if (cbg_graph_has_coordinates(scene->graph))
        cbg_scene_write_cell(&plain, scene, vertex);
    else
        cbg_graph_write_label(&plain, scene->graph, vertex);
    size_t characters = 0;
    for (size_t at = 0, size; at < plain.length; at += size, characters++) {
        uint32_t character = 0;
        size = cbg_utf8_decode(name + at, (size_t)plain.length - at, &character);
        size += size == 0;
        if (character == '<' || character == '>' || character == '&')
            cbg_write_text(writer, character == '<' ? "&lt;" : character == '>' ? "&gt;" : "&amp;");
        else if (character == 0xfffe || character == 0xffff) /* XML forbids these two */
            cbg_write_char(writer, '?');
        else
            cbg_write_bytes(writer, name + at, size);
    }
    return characters;
}

static bool has_piece(const cbg_scene *scene, uint32_t vertex)
{
    return cbg_scene_count(scene, vertex, CBG_PURSUIT_MARK_COP) > 0 ||
           cbg_scene_count(scene, vertex, CBG_PURSUIT_MARK_ROBBER) > 0;
}

/* A name stands below its vertex and to the right, and the numbers of the route above. */
static cbg_status paint_vertices(const canvas *page)
{
    const cbg_scene *scene = page->scene;
    const int64_t font_size = cbg_graph_has_coordinates(scene->graph) ? 9 : 12;
    CBG_TRY(paint(page, "<g class='vertices' font-size='$' fill='#343a40'>\n", &font_size));
    for (uint32_t v = 0; v < scene->graph->vertex_count; v++) {
        const cbg_spot at = pixel_of(page, v);
        const int64_t clear = has_piece(scene, v) ? 10 : 0;
        CBG_TRY(paint(page, "<circle cx='$' cy='$' r='4'/><text x='$' y='$'>",
                      (int64_t[]){at.x, at.y, at.x + 3, at.y + 15 + clear}));
        CBG_TRY(cbg_job_spend(page->job, 5 * write_name(page->writer, scene, v)));
        cbg_write_text(page->writer, "</text>\n");
        if (cbg_scene_count(scene, v, CBG_PURSUIT_MARK_ROUTE) == 0)
            continue;
        CBG_TRY(paint(page,
                      "<text x='$' y='$' font-size='12' font-weight='bold' fill='" CBG_ROUTE_COLOUR
                      "'>",
                      (int64_t[]){at.x + 6, at.y - 9 - clear}));
        cbg_scene_write_numbers(page->writer, scene, v, CBG_PURSUIT_MARK_ROUTE);
        cbg_write_text(page->writer, "</text>\n");
    }
    return paint(page, "</g>\n", NULL);
}

static cbg_status paint_piece(const canvas *page, const cbg_scene_mark *mark, cbg_spot at)
{
    if (mark->kind == CBG_PURSUIT_MARK_ROBBER)
        return paint(page,
                     "<path class='pacman' d='M$ $l12-8a14.5 14.5 0 1 0 0 16z' "
                     "fill='" CBG_PACMAN_COLOUR "' stroke='#343a40'/>\n",
                     (int64_t[]){at.x, at.y});
    CBG_TRY(paint(page,
                  "<path class='ghost' d='M$ $v-15a12 12 0 0 1 24 0v15l-4-4-4 4-4-4-4 4-4-4z' "
                  "stroke='white' fill='",
                  (int64_t[]){at.x - 12, at.y + 14}));
    cbg_write_text(page->writer, cbg_ghost_colour(mark->number));
    return paint(page,
                 "'/><text x='$' y='$' font-size='14' font-weight='bold' text-anchor='middle' "
                 "fill='white' stroke='none'>$</text>\n",
                 (int64_t[]){at.x, at.y + 5, mark->number});
}

/* Pieces that share a vertex stand in a row. */
static cbg_status paint_pieces(const canvas *page, uint32_t vertex)
{
    enum { WIDEST_STEP = 18, WIDEST_ROW = 44 };
    const cbg_scene *scene = page->scene;
    const int64_t gaps = (int64_t)cbg_scene_count(scene, vertex, CBG_PURSUIT_MARK_COP) +
                         cbg_scene_count(scene, vertex, CBG_PURSUIT_MARK_ROBBER) - 1;
    const int64_t row = gaps * WIDEST_STEP < WIDEST_ROW ? gaps * WIDEST_STEP : WIDEST_ROW;
    int64_t painted = 0;
    for (uint32_t i = scene->first_mark[vertex]; i != CBG_NO_MARK; i = scene->marks[i].next_here) {
        if (scene->marks[i].kind > CBG_PURSUIT_MARK_ROBBER)
            continue;
        const cbg_spot shift = {gaps > 0 ? row * painted++ / gaps - row / 2 : 0, 0};
        CBG_TRY(paint_piece(page, &scene->marks[i], cbg_spot_add(pixel_of(page, vertex), shift)));
    }
    return cbg_job_spend(page->job, 5);
}

/* Finds the size of the layout, and the pixel at which the picture ends, names included. */
static cbg_status measure(canvas *page, cbg_spot *end)
{
    const cbg_graph *graph = page->scene->graph;
    if (graph->cells != NULL && graph->vertex_count > 0)
        page->size = (cbg_spot){(graph->extent.x - 1) * (int64_t)CBG_LAYOUT_UNIT,
                                (graph->extent.y - 1) * (int64_t)CBG_LAYOUT_UNIT};
    int64_t right = 0;
    for (uint32_t v = 0; v < graph->vertex_count; v++) {
        cbg_writer nowhere = cbg_writer_begin(NULL, 0);
        const size_t characters = write_name(&nowhere, page->scene, v);
        const int64_t name_end = pixel_of(page, v).x + LETTER_WIDTH * (int64_t)(characters + 1);
        right = name_end > right ? name_end : right;
        page->size.x = page->spots[v].x > page->size.x ? page->spots[v].x : page->size.x;
        page->size.y = page->spots[v].y > page->size.y ? page->spots[v].y : page->size.y;
        CBG_TRY(cbg_job_spend(page->job, WORK_PER_SHAPE + 5 * characters));
    }
    *end = cbg_spot_add(to_pixels(page, (cbg_spot){page->size.x, 0}), (cbg_spot){MARGIN, MARGIN});
    end->x = right > end->x ? right : end->x;
    return CBG_OK;
}

static cbg_status write_svg(cbg_job *job, cbg_writer *writer, const cbg_scene *scene)
{
    cbg_spot *spots, end;
    CBG_TRY(cbg_graph_lay_out(job, scene->graph, &spots));
    canvas page = {.job = job, .writer = writer, .scene = scene, .spots = spots};
    CBG_TRY(measure(&page, &end));
    CBG_TRY(paint(
        &page,
        "<svg xmlns='http://www.w3.org/2000/svg' width='$' height='$' viewBox='0 0 $ $' "
        "font-family='sans-serif'>\n"
        "<style>text{paint-order:stroke}.vertices text{stroke:white;stroke-width:3px}</style>\n"
        "<marker id='arc' markerUnits='userSpaceOnUse' markerWidth='10' markerHeight='8' refX='22' "
        "refY='4' orient='auto'><path d='M0 0l10 4-10 4z' fill='#495057'/></marker>\n"
        "<marker id='step' markerUnits='userSpaceOnUse' markerWidth='10' markerHeight='10' "
        "refX='15' refY='5' orient='auto'><path d='M0 0l10 5-10 5z' fill='" CBG_ROUTE_COLOUR
        "'/></marker>\n"
        "<rect width='100%' height='100%' fill='white'/>\n",
        (int64_t[]){end.x, end.y, end.x, end.y}));
    CBG_TRY(paint_floor(&page));
    CBG_TRY(paint_edges(&page));
    CBG_TRY(paint_route(&page));
    CBG_TRY(paint_vertices(&page));
    for (uint32_t v = 0; v < scene->graph->vertex_count; v++)
        CBG_TRY(paint_pieces(&page, v));
    return paint(&page, "</svg>\n", NULL);
}

cbg_status cbg_pursuit_format_svg(cbg_context *context, const cbg_graph *graph,
                                  const cbg_pursuit_mark *marks, size_t mark_count, char *buffer,
                                  size_t capacity, size_t *count)
{
    return cbg_scene_format(context, graph, marks, mark_count, write_svg, buffer, capacity, count);
}
