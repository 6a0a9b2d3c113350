/* Vertices in a list are separated by commas, semicolons or spaces. A label may hold those too, as
 * networkx's "(0, 1)" does. It is then printed in quotes as in CSV, and read with or without them:
 * the longest stretch that is a label is taken. */
#include "vertices.h"

#include "common/terminal.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

static const char separators[] = " \t,;";

vertex_name label_of(const cbg_graph *graph, uint32_t vertex)
{
    vertex_name name;
    size_t length;
    if (cbg_graph_label(NULL, graph, vertex, name.text, sizeof name.text, &length) != CBG_OK)
        name.text[0] = '\0';
    return name;
}

static void print_label(const char *label)
{
    if (strpbrk(label, separators) == NULL && label[0] != '"') {
        cli_put_text(stdout, label);
        return;
    }
    char doubled[2 * sizeof(vertex_name)];
    size_t length = 0;
    for (; *label != '\0'; label++) {
        if (*label == '"')
            doubled[length++] = '"';
        doubled[length++] = *label;
    }
    doubled[length] = '\0';
    putchar('"');
    cli_put_text(stdout, doubled);
    putchar('"');
}

void print_labels(const cbg_graph *graph, const uint32_t *vertices, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        fputs(i > 0 ? "," : "", stdout);
        const vertex_name name = label_of(graph, vertices[i]);
        print_label(name.text);
    }
}

void json_labels(json_line *json, const char *key, const cbg_graph *graph, const uint32_t *vertices,
                 size_t count)
{
    if (vertices == NULL) {
        json_null(json, key);
        return;
    }
    json_open_array(json, key);
    for (size_t i = 0; i < count; i++) {
        const vertex_name name = label_of(graph, vertices[i]);
        json_text(json, NULL, name.text);
    }
    json_close_array(json);
}

cbg_pursuit_point point_of_vertex(const cbg_graph *graph, uint32_t vertex)
{
    const uint32_t columns = cbg_graph_grid_width(graph);
    return (cbg_pursuit_point){.x = vertex % columns, .y = vertex / columns};
}

uint32_t vertex_of_point(const cbg_graph *graph, cbg_pursuit_point point)
{
    return point.y * cbg_graph_grid_width(graph) + point.x;
}

void print_places(const cbg_graph *graph, const uint32_t *vertices, size_t count)
{
    if (cbg_graph_grid_width(graph) == 0) {
        print_labels(graph, vertices, count);
        return;
    }
    for (size_t i = 0; i < count; i++) {
        const cbg_pursuit_point point = point_of_vertex(graph, vertices[i]);
        printf("%s(%" PRIu32 ",%" PRIu32 ")", i > 0 ? " " : "", point.x, point.y);
    }
}

typedef struct {
    const cbg_graph *graph;
    const char *at;
    bool is_typed; /* a player may leave out the brackets of (x,y) */
    char problem[160];
} list_reader;

/* Each of the next four steps over one way to name a vertex, or returns false. */

static bool read_quoted_label(list_reader *reader, uint32_t *vertex)
{
    if (*reader->at != '"')
        return false;
    vertex_name name;
    size_t length = 0;
    const char *at = reader->at + 1;
    for (; *at != '\0' && (at[0] != '"' || at[1] == '"') && length < sizeof name.text; at++) {
        at += *at == '"';
        name.text[length++] = *at;
    }
    if (*at != '"' ||
        cbg_graph_find_vertex(NULL, reader->graph, name.text, length, vertex) != CBG_OK)
        return false;
    reader->at = at + 1;
    return true;
}

static bool read_label(list_reader *reader, uint32_t *vertex)
{
    size_t length = strnlen(reader->at, CBG_GRAPH_MAX_LABEL_BYTES);
    for (; length > 0; length--) {
        if (strchr(separators, reader->at[length]) != NULL &&
            cbg_graph_find_vertex(NULL, reader->graph, reader->at, length, vertex) == CBG_OK)
            break;
    }
    reader->at += length;
    return length > 0;
}

static bool find_point(list_reader *reader, int64_t x, int64_t y, uint32_t *vertex)
{
    const uint32_t columns = cbg_graph_grid_width(reader->graph);
    const uint32_t rows = cbg_graph_vertex_count(reader->graph) / columns;
    if (x < 0 || x >= columns || y < 0 || y >= rows) {
        snprintf(reader->problem, sizeof reader->problem,
                 "that is off the grid, which goes from (0,0) to (%" PRIu32 ",%" PRIu32 ")",
                 columns - 1, rows - 1);
        return false;
    }
    *vertex = vertex_of_point(reader->graph, (cbg_pursuit_point){(uint32_t)x, (uint32_t)y});
    return true;
}

static bool read_point(list_reader *reader, uint32_t *vertex)
{
    const bool has_brackets = *reader->at == '(';
    if (cbg_graph_grid_width(reader->graph) == 0 || !(has_brackets || reader->is_typed))
        return false;
    char *comma, *end;
    const long long x = strtoll(reader->at + has_brackets, &comma, 10);
    if (comma == reader->at + has_brackets || *comma != ',')
        return false;
    const long long y = strtoll(comma + 1, &end, 10);
    if (end == comma + 1 || (has_brackets && *end != ')'))
        return false;
    reader->at = end + has_brackets;
    return find_point(reader, x, y, vertex);
}

static bool read_direction(list_reader *reader, uint32_t from, uint32_t *vertex)
{
    static const struct {
        const char *word;
        int dx, dy;
    } ways[] = {{"stay", 0, 0}, {"left", -1, 0}, {"right", 1, 0}, {"down", 0, -1}, {"up", 0, 1}};
    const size_t length = strcspn(reader->at, separators);
    const uint32_t columns = cbg_graph_grid_width(reader->graph);
    const size_t known = columns != 0 ? sizeof ways / sizeof ways[0] : 1;
    size_t way = 0;
    while (way < known && strncasecmp(reader->at, ways[way].word, length) != 0)
        way++;
    if (way == known)
        return false;
    reader->at += length;
    if (way == 0) {
        *vertex = from;
        return true;
    }
    const cbg_pursuit_point point = point_of_vertex(reader->graph, from);
    int64_t x = (int64_t)point.x + ways[way].dx, y = (int64_t)point.y + ways[way].dy;
    if (cbg_graph_grid_wraps(reader->graph)) {
        const uint32_t rows = cbg_graph_vertex_count(reader->graph) / columns;
        x = (x + columns) % columns;
        y = (y + rows) % rows;
    }
    return find_point(reader, x, y, vertex);
}

/* `from` is the vertex of the piece, or NULL. */
static bool read_vertex(list_reader *reader, const uint32_t *from, uint32_t *vertex)
{
    if (read_quoted_label(reader, vertex) || read_point(reader, vertex))
        return true;
    if (reader->problem[0] == '\0' &&
        (read_label(reader, vertex) || (from != NULL && read_direction(reader, *from, vertex))))
        return true;
    if (reader->problem[0] == '\0')
        snprintf(reader->problem, sizeof reader->problem, "no vertex is called '%.*s'",
                 (int)strcspn(reader->at, separators), reader->at);
    return false;
}

/* Reads from `least` to `most` vertices, or sets the problem and returns false. */
static bool read_list(list_reader *reader, const uint32_t *from, uint32_t least, uint32_t most,
                      vertex_list *list)
{
    list->count = 0;
    for (reader->at += strspn(reader->at, separators); *reader->at != '\0' && list->count < most;
         reader->at += strspn(reader->at, separators)) {
        if (!read_vertex(reader, from != NULL ? &from[list->count] : NULL, &list->at[list->count]))
            return false;
        list->count++;
    }
    if (list->count >= least && *reader->at == '\0')
        return true;
    if (least == most)
        snprintf(reader->problem, sizeof reader->problem, "name %" PRIu32 " %s", most,
                 most == 1 ? "vertex" : "vertices");
    else
        snprintf(reader->problem, sizeof reader->problem,
                 "name from %" PRIu32 " to %" PRIu32 " vertices", least, most);
    return false;
}

vertex_list option_vertices(const question *asked, const char *option, uint32_t least,
                            uint32_t most)
{
    vertex_list list = {.count = 0};
    list_reader reader = {.graph = asked->graph, .at = cli_text(asked->run, option, NULL)};
    if (reader.at != NULL && !read_list(&reader, NULL, least, most, &list))
        cli_fail(asked->run, CLI_BAD_INPUT, "--%s: %s", option, reader.problem);
    return list;
}

bool read_typed_vertices(const cbg_graph *graph, const char *line, const uint32_t *from,
                         uint32_t count, uint32_t *vertices)
{
    vertex_list list;
    list_reader reader = {.graph = graph, .at = line, .is_typed = true};
    if (!read_list(&reader, from, count, count, &list)) {
        char reason[sizeof reader.problem + 32];
        snprintf(reason, sizeof reason, "%s%s", reader.problem,
                 from == NULL && cbg_graph_grid_width(graph) != 0 ? "; a place is x,y" : "");
        cli_refuse(reason);
        return false;
    }
    memcpy(vertices, list.at, count * sizeof *vertices);
    return true;
}
