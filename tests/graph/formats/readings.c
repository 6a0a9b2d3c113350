/* Comparing what a text gives with what it should. */
#include "suites.h"

#include "core/text/output.h"
#include "graph/labels.h"
#include "support/faults.h"

#include <stdio.h>

static void spell_graph(cbg_writer *writer, const cbg_graph *graph)
{
    const char *gap = "";
    for (uint32_t from = 0; from < graph->vertex_count; from++) {
        for (uint32_t to = graph->directed ? 0 : from; to < graph->vertex_count; to++) {
            if (to == from ? cbg_graph_degree(graph, from) + cbg_graph_in_degree(graph, from) > 0
                           : !cbg_graph_has_edge(graph, from, to))
                continue;
            cbg_write_text(writer, gap);
            gap = " ";
            cbg_graph_write_label(writer, graph, from);
            if (to != from) {
                cbg_write_char(writer, graph->directed ? '>' : '-');
                cbg_graph_write_label(writer, graph, to);
            }
        }
    }
}

typedef struct {
    char graphs[2048], warnings[2048];
    cbg_status status;
} outcome;

typedef struct {
    const char *text;
    size_t length;
    const cbg_graph_options *options;
} source;

static void read_all(cbg_context *given, const source *from, outcome *got)
{
    *got = (outcome){.status = CBG_OK};
    cbg_writer graphs = cbg_writer_begin(got->graphs, sizeof got->graphs - 1);
    cbg_writer warnings = cbg_writer_begin(got->warnings, sizeof got->warnings - 1);
    cbg_graph_cursor cursor = {0};
    for (const char *gap = "";; gap = " / ") {
        cbg_graph *graph;
        got->status =
            cbg_graph_parse_next(given, from->text, from->length, from->options, &cursor, &graph);
        if (graph == NULL)
            return;
        cbg_write_text(&graphs, gap);
        spell_graph(&graphs, graph);
        for (uint32_t i = 0; cbg_graph_warning(graph, i) != NULL; i++) {
            cbg_write_text(&warnings, cbg_graph_warning(graph, i));
            cbg_write_text(&warnings, ". ");
        }
        cbg_graph_free(graph);
    }
}

/* A refusal is an answer here, which no fault may change into another. */
static cbg_status digest_reading(cbg_context *given, const void *from, uint64_t *digest)
{
    outcome got;
    read_all(given, from, &got);
    *digest = digest_text(digest_text(0, got.graphs), got.warnings);
    if (got.status != CBG_PARSE_ERROR)
        return got.status;
    *digest = digest_text(*digest, cbg_context_error(given));
    return CBG_OK;
}

static bool is_as_expected(const reading *expected)
{
    cbg_graph_options *options;
    assert_ok(cbg_graph_options_new(context, &options));
    assert_ok(cbg_graph_options_set_format(options, expected->format));
    assert_ok(cbg_graph_options_set_header(options, expected->header));
    assert_ok(cbg_graph_options_set_directed(options, expected->directed));
    if (expected->file_name != NULL)
        assert_ok(cbg_graph_options_set_file_name(options, TEXT(expected->file_name)));
    /* A copy without a NUL, so that the sanitizer sees any look past the end. */
    const size_t length = strlen(expected->text);
    char *text = malloc(length + (length == 0));
    assert_that(text != NULL, "out of memory");
    for (size_t i = 0; i < length; i++)
        text[i] = expected->text[i];
    outcome got;
    const source from = {text, length, options};
    assert_survives_faults_under_each_call(digest_reading, &from);
    read_all(context, &from, &got);
    free(text);
    cbg_graph_options_free(options);

    const char *error = got.status != CBG_OK ? cbg_context_error(context) : "";
    const bool agrees =
        strcmp(got.graphs, expected->graphs) == 0 &&
        (expected->says != NULL ? strstr(got.warnings, expected->says) != NULL
                                : !got.warnings[0]) &&
        (expected->fails != NULL ? got.status == CBG_PARSE_ERROR && strstr(error, expected->fails)
                                 : got.status == CBG_OK);
    if (!agrees)
        fprintf(stderr, "-----\n%s\n  gives [%s] %s%s\n", expected->text, got.graphs, got.warnings,
                error);
    return agrees;
}

void check_readings(const reading *readings, size_t count)
{
    size_t wrong = 0;
    for (size_t i = 0; i < count; i++)
        wrong += !is_as_expected(&readings[i]);
    assert_equal(wrong, 0);
}

void add_format_tests(Suite *suite)
{
    add_code_tests(suite);
    add_list_tests(suite);
    add_header_tests(suite);
    add_matrix_tests(suite);
    add_other_format_tests(suite);
    add_saved_file_tests(suite);
    add_trace_tests(suite);
    add_direction_tests(suite);
    add_numbered_format_tests(suite);
    add_nested_format_tests(suite);
    add_maze_tests(suite);
    add_detection_tests(suite);
    add_rare_form_tests(suite);
    add_round_trip_tests(suite);
    add_reader_fault_tests(suite);
}
