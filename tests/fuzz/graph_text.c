/* Any bytes as a graph file, in any format. The first two bytes pick the options. Whatever is read
 * must be a simple graph with sound labels, and must come back the same through every writer. */
#include "core/text/utf8.h"
#include "graph/adjacency.h"

#include <stdlib.h>
#include <string.h>

enum { OPTION_BYTES = 2, MOST_CHECKED = 80, TEXT_SIZE = 1 << 20 };

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static char text[TEXT_SIZE];

static void require(bool holds)
{
    if (!holds)
        abort();
}

static void require_same(const cbg_graph *graph, size_t length)
{
    cbg_graph *again;
    require(cbg_graph_parse(NULL, text, length, NULL, &again) == CBG_OK);
    require(again->vertex_count == graph->vertex_count);
    require(memcmp(again->first, graph->first, (graph->vertex_count + 1) * sizeof *graph->first) ==
            0);
    require(memcmp(again->neighbours, graph->neighbours,
                   sizeof *graph->neighbours * graph->first[graph->vertex_count]) == 0);
    cbg_graph_free(again);
}

static void check_vertex(const cbg_graph *graph, uint32_t vertex)
{
    const uint32_t *row = cbg_graph_row(graph, vertex);
    for (uint32_t i = 0; i < cbg_graph_degree(graph, vertex); i++)
        require(row[i] != vertex && (i == 0 || row[i - 1] < row[i]) &&
                (graph->directed || cbg_graph_has_edge(graph, row[i], vertex)));

    char label[CBG_GRAPH_MAX_LABEL_BYTES + 1], printable[sizeof label];
    size_t length;
    uint32_t found;
    require(cbg_graph_label(NULL, graph, vertex, label, sizeof label, &length) == CBG_OK);
    cbg_utf8_copy_printable(printable, sizeof printable, label, length);
    require(length > 0 && strcmp(printable, label) == 0);
    require(cbg_graph_find_vertex(NULL, graph, label, length, &found) == CBG_OK && found == vertex);
}

static void check_graph(const cbg_graph *graph)
{
    for (uint32_t vertex = 0; vertex < graph->vertex_count; vertex++)
        check_vertex(graph, vertex);
    size_t length;
    require(cbg_graph_format_digraph6(NULL, graph, text, TEXT_SIZE, &length) == CBG_OK);
    require_same(graph, length);
    if (graph->directed)
        return;
    require(cbg_graph_format_graph6(NULL, graph, text, TEXT_SIZE, &length) == CBG_OK);
    require_same(graph, length);
    require(cbg_graph_format_sparse6(NULL, graph, text, TEXT_SIZE, &length) == CBG_OK);
    require_same(graph, length);
    require(cbg_graph_format_dot(NULL, graph, NULL, 0, text, TEXT_SIZE, &length) == CBG_OK);
    cbg_graph *drawn;
    require(cbg_graph_parse(NULL, text, length, NULL, &drawn) == CBG_OK);
    require(drawn->vertex_count == graph->vertex_count && drawn->edge_count == graph->edge_count);
    cbg_graph_free(drawn);
}

/* Whatever the fast decoder takes, the general one reads alike. */
static void check_fast_decoder(const char *line, size_t length)
{
    uint64_t rows[CBG_GRAPH_SMALL];
    const uint32_t order = cbg_graph_decode_small(line, length, rows);
    if (order == 0)
        return;
    cbg_job job;
    cbg_graph *graph;
    cbg_job_begin(&job, NULL);
    require(cbg_graph_decode_line(&job, line, length, 1, &graph) == CBG_OK);
    require(graph != NULL && graph->vertex_count == order);
    for (uint32_t v = 0; v < order; v++)
        for (uint32_t u = 0; u < CBG_GRAPH_SMALL; u++)
            require((rows[v] >> u & 1) == cbg_graph_has_edge(graph, v, u));
    cbg_job_end(&job, CBG_OK);
}

/* Values out of range are refused, and so leave detection on more often than not. Two spaces leave
 * everything to be detected. */
static void set_options(cbg_graph_options *options, const uint8_t bytes[OPTION_BYTES])
{
    static const char names[][9] = {"",     ".graph", ".mtx",  ".gml",   ".net",
                                    ".dot", ".lgl",   ".maze", ".edges", ".adjlist"};
    const char *name = names[bytes[1] % 16 % (sizeof names / sizeof *names)];
    (void)cbg_graph_options_set_format(options, bytes[0] % 32);
    (void)cbg_graph_options_set_header(options, bytes[0] / 64);
    require(cbg_graph_options_set_directed(options, bytes[1] / 64 == 1) == CBG_OK);
    require(cbg_graph_options_set_file_name(options, name, strlen(name)) == CBG_OK);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (size < OPTION_BYTES)
        return 0;
    const char *input = (const char *)data + OPTION_BYTES;
    cbg_context *context;
    cbg_graph_options *options;
    require(cbg_context_new(&context) == CBG_OK);
    require(cbg_context_set_memory_limit(context, 1 << 19) == CBG_OK);
    require(cbg_graph_options_new(context, &options) == CBG_OK);
    set_options(options, data);

    cbg_graph_cursor cursor = {0};
    for (;;) {
        const uint64_t offset = cursor.offset;
        cbg_graph *graph;
        const cbg_status status =
            cbg_graph_parse_next(context, input, size - OPTION_BYTES, options, &cursor, &graph);
        const char *message = cbg_context_error(context);
        require(status == CBG_OK || status == CBG_TOO_LARGE || status == CBG_MEMORY_LIMIT ||
                (status == CBG_PARSE_ERROR &&
                 (strncmp(message, "line ", 5) == 0 || strstr(message, "UTF-16") != NULL)));
        if (graph == NULL)
            break;
        require(cursor.offset > offset);
        if (graph->vertex_count <= MOST_CHECKED)
            check_graph(graph);
        cbg_graph_free(graph);
    }
    check_fast_decoder(input, size - OPTION_BYTES);
    cbg_graph_options_free(options);
    cbg_context_free(context);
    return 0;
}
