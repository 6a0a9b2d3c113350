/* Labels are stored only when they say more than the numbers of the vertices do. */
#include "graph/labels.h"

#include "core/memory.h"
#include "core/text/scanner.h"
#include "core/text/utf8.h"

#include <string.h>

enum { MOST_DIGITS = 8, LABEL_WORK = 30 }; /* digits in the number of a vertex */

cbg_status cbg_graph_begin_labels(cbg_job *job, cbg_graph *graph, uint64_t bytes,
                                  cbg_writer *writer)
{
    const uint64_t offsets = graph->vertex_count + 1;
    cbg_graph_labels *labels =
        cbg_allocate(job, sizeof *labels + offsets * sizeof(size_t) + bytes, 1);
    if (labels == NULL)
        return cbg_job_failure(job);
    labels->text = (char *)(labels->first + offsets);
    labels->first[0] = 0;
    graph->labels = labels;
    *writer = cbg_writer_begin(labels->text, (size_t)bytes);
    return CBG_OK;
}

cbg_status cbg_graph_label_from_one(cbg_job *job, cbg_graph *graph)
{
    cbg_writer writer;
    CBG_TRY(cbg_graph_begin_labels(job, graph, graph->vertex_count * MOST_DIGITS, &writer));
    for (uint32_t number = 1; number <= graph->vertex_count; number++) {
        cbg_write_number(&writer, number);
        graph->labels->first[number] = (size_t)writer.length;
        CBG_TRY(cbg_job_spend(job, LABEL_WORK));
    }
    return CBG_OK;
}

void cbg_graph_write_label(cbg_writer *writer, const cbg_graph *graph, uint32_t vertex)
{
    const cbg_graph_labels *labels = graph->labels;
    if (labels == NULL)
        cbg_write_number(writer, vertex);
    else
        cbg_write_bytes(writer, labels->text + labels->first[vertex],
                        labels->first[vertex + 1] - labels->first[vertex]);
}

cbg_status cbg_graph_label(cbg_context *context, const cbg_graph *graph, uint32_t vertex,
                           char *buffer, size_t capacity, size_t *count)
{
    CBG_TRY(cbg_graph_check_vertex(context, graph, vertex));
    cbg_writer writer = cbg_writer_begin(buffer, capacity);
    cbg_graph_write_label(&writer, graph, vertex);
    return cbg_writer_end(context, &writer, count);
}

static cbg_status find_vertex(cbg_job *job, const cbg_graph *graph, const char *label,
                              size_t length, uint32_t *vertex)
{
    char text[CBG_GRAPH_MAX_LABEL_BYTES];
    for (uint32_t candidate = 0; candidate < graph->vertex_count; candidate++) {
        cbg_writer writer = cbg_writer_begin(text, sizeof text);
        cbg_graph_write_label(&writer, graph, candidate);
        if (writer.length == length && memcmp(text, label, length) == 0) {
            *vertex = candidate;
            return CBG_OK;
        }
        CBG_TRY(cbg_job_spend(job, LABEL_WORK + writer.length));
    }
    return cbg_job_fail(job, CBG_INVALID_ARGUMENT, "the graph has no vertex '%s'",
                        cbg_excerpt(label, length).text);
}

cbg_status cbg_graph_find_vertex(cbg_context *context, const cbg_graph *graph, const char *label,
                                 size_t length, uint32_t *vertex)
{
    CBG_REQUIRE(context, graph);
    CBG_REQUIRE(context, label);
    CBG_REQUIRE(context, vertex);
    cbg_scanner checked;
    CBG_TRY(cbg_scan_begin(context, label, length, &checked));
    cbg_job job;
    cbg_job_begin(&job, context);
    return cbg_job_end(&job, find_vertex(&job, graph, label, length, vertex));
}
