/* Random graphs, written in every format as people and their programs would save them. Each must
 * come back as it was. Only a list with whole-number weights may be asked about. */
#include "suites.h"

#include "core/text/output.h"

#include <stdio.h>

typedef enum { PAIRS, WEIGHTED, NETWORKX, ROWS, HALF_ROWS, COLONS, SQUARE, LABELLED, KINDS } kind;

typedef struct {
    cbg_random *random;
    const naive_graph *graph;
    const char *separator, *line_end, *label_start;
    bool quotes;
    cbg_writer writer;
    const char *gap; /* before the next cell */
} saver;

static const char *pick(cbg_random *random, const char *const *choices, size_t count)
{
    return choices[cbg_random_below(random, count)];
}

static void put(saver *file, const char *text)
{
    cbg_write_text(&file->writer, file->gap);
    cbg_write_text(&file->writer, text);
    file->gap = file->separator;
}

static void put_vertex(saver *file, uint32_t vertex)
{
    char label[32];
    snprintf(label, sizeof label, file->quotes ? "\"%s%u\"" : "%s%u", file->label_start, vertex);
    put(file, label);
}

static void end_line(saver *file)
{
    static const char *const clutter[] = {"", "  ", "# a remark, in passing"};
    cbg_write_text(&file->writer, file->line_end);
    if (cbg_random_below(file->random, 8) == 0) {
        cbg_write_text(&file->writer, pick(file->random, clutter, CBG_LENGTH(clutter)));
        cbg_write_text(&file->writer, file->line_end);
    }
    file->gap = "";
}

static void save_edges(saver *file, kind format)
{
    static const char *const weights[] = {"1", "2", "7", "12"};
    if (format == PAIRS && cbg_random_below(file->random, 2) == 0) {
        put(file, "Source");
        put(file, "Target");
        end_line(file);
    }
    for (uint32_t u = 0; u < file->graph->order; u++) {
        for (uint32_t v = u + 1; v < file->graph->order; v++) {
            if (!file->graph->joined[u][v])
                continue;
            put_vertex(file, u);
            put_vertex(file, v);
            if (format == WEIGHTED)
                put(file, pick(file->random, weights, CBG_LENGTH(weights)));
            if (format == NETWORKX)
                put(file, "{'weight': 2, 'colour': 'dark red'}");
            end_line(file);
        }
    }
}

static void save_rows(saver *file, kind format)
{
    const naive_graph *graph = file->graph;
    if (format == HALF_ROWS) {
        put(file, "# GMT Mon Jan  1 00:00:00 2024");
        end_line(file);
    }
    if (format == LABELLED) {
        put(file, "");
        for (uint32_t v = 0; v < graph->order; v++)
            put_vertex(file, v);
        end_line(file);
    }
    for (uint32_t u = 0; u < graph->order; u++) {
        if (format != SQUARE)
            put_vertex(file, u);
        if (format == COLONS) {
            cbg_write_text(&file->writer, ": ");
            file->gap = "";
        }
        for (uint32_t v = format == HALF_ROWS ? u : 0; v < graph->order; v++) {
            if (format == SQUARE || format == LABELLED)
                put(file, graph->joined[u][v] ? "1" : "0");
            else if (graph->joined[u][v])
                put_vertex(file, v);
        }
        end_line(file);
    }
}

/* Compares by label, since names are numbered as they come. */
static bool is_same(const saver *file, const cbg_graph *graph)
{
    uint32_t vertex_of[NAIVE_GRAPH_MOST];
    naive_graph expected = {.order = file->graph->order};
    for (uint32_t v = 0; v < expected.order; v++) {
        char label[32];
        snprintf(label, sizeof label, "%s%u", file->label_start, v);
        if (cbg_graph_find_vertex(NULL, graph, TEXT(label), &vertex_of[v]) != CBG_OK)
            return false;
        for (uint32_t u = 0; u < v; u++)
            expected.joined[vertex_of[u]][vertex_of[v]] =
                expected.joined[vertex_of[v]][vertex_of[u]] = file->graph->joined[u][v];
    }
    return naive_graph_equals(&expected, graph) && cbg_graph_warning(graph, 0) == NULL;
}

static void draw_connected(cbg_random *random, naive_graph *graph)
{
    const uint32_t order = 4 + (uint32_t)cbg_random_below(random, 10);
    naive_graph_random(random, order, (uint32_t)cbg_random_below(random, 700), graph);
    for (uint32_t v = 1; v < order; v++) {
        const uint32_t u = (uint32_t)cbg_random_below(random, v);
        graph->joined[u][v] = graph->joined[v][u] = true;
    }
}

START_TEST(the_way_a_file_is_saved_changes_nothing)
{
    static const char *const separators[] = {" ", "   ", "\t", ",", ", ", ";", " ; "};
    static const char *const line_ends[] = {"\n", "\r\n", "\r", " \n"};
    static const char *const label_starts[] = {"", "v", "caf\xc3\xa9", "room "};
    static char text[16384];
    cbg_random random = {5};
    unsigned asked = 0;
    for (unsigned trial = 0; trial < 6000; trial++) {
        const kind format = (kind)(trial % KINDS);
        naive_graph expected;
        draw_connected(&random, &expected);
        saver file = {&random,
                      &expected,
                      pick(&random, separators, CBG_LENGTH(separators)),
                      pick(&random, line_ends, CBG_LENGTH(line_ends)),
                      pick(&random, label_starts, format == SQUARE ? 1 : CBG_LENGTH(label_starts)),
                      cbg_random_below(&random, 4) == 0,
                      cbg_writer_begin(text, sizeof text),
                      ""};
        const bool is_blank =
            strspn(file.separator, format == COLONS ? " \t" : " ") == strlen(file.separator);
        file.quotes |= is_blank && file.label_start[0] == 'r';
        cbg_write_text(&file.writer, trial % 3 == 0 ? "\xef\xbb\xbf" : "");
        (format <= NETWORKX ? save_edges : save_rows)(&file, format);
        const size_t length = (size_t)file.writer.length - (trial % 5 == 0);

        cbg_graph *graph;
        const cbg_status status = cbg_graph_parse(context, text, length, NULL, &graph);
        const bool is_asked = format == WEIGHTED && status == CBG_PARSE_ERROR &&
                              strstr(cbg_context_error(context), "the format option") != NULL;
        assert_that(is_asked || (status == CBG_OK && is_same(&file, graph)), "%s\n%.*s",
                    status != CBG_OK ? cbg_context_error(context) : "misread", (int)length, text);
        asked += is_asked;
        cbg_graph_free(graph);
    }
    ck_assert_uint_lt(asked, 10);
}
END_TEST

void add_saved_file_tests(Suite *suite)
{
    TCase *tests = add_case(suite, "saved_files");
    tcase_add_test(tests, the_way_a_file_is_saved_changes_nothing);
}
