/* A copy of a graph under labels that the caller gives. */
#include "core/memory.h"
#include "core/text/scanner.h"
#include "graph/formats/text/words.h"
#include "graph/labels.h"
#include "graph/warnings.h"

#include <inttypes.h>
#include <string.h>

enum { VERTEX_WORK = 2, BYTE_WORK = 4 };

static cbg_status copy_graph(cbg_job *job, const cbg_graph *graph, cbg_graph **copy)
{
    const uint32_t count = graph->vertex_count;
    uint32_t *all = cbg_allocate(job, (uint64_t)count + 1, sizeof *all);
    if (all == NULL)
        return cbg_job_failure(job);
    for (uint32_t vertex = 0; vertex < count; vertex++) {
        all[vertex] = vertex;
        CBG_TRY(cbg_job_spend(job, VERTEX_WORK));
    }
    CBG_TRY(cbg_graph_induce(job, graph, all, count, copy));
    cbg_free(job, all);

    cbg_graph *made = *copy;
    if (graph->cells != NULL) {
        CBG_TRY(cbg_graph_add_coordinates(job, made, graph->extent.x, graph->extent.y));
        memcpy(made->cells, graph->cells, count * sizeof *made->cells);
    }
    made->made_as = graph->made_as;
    made->extent = graph->extent;
    made->grid_width = graph->grid_width;
    made->grid_wraps = graph->grid_wraps;
    made->dropped_loops = graph->dropped_loops;
    made->dropped_repeats = graph->dropped_repeats;
    return CBG_OK;
}

/* `earlier` holds the labels of the vertices before this one, and gains its own. */
static cbg_status check_label(cbg_job *job, cbg_words *earlier, uint32_t vertex, cbg_span label)
{
    const size_t length = cbg_span_length(label);
    if (length > CBG_GRAPH_MAX_LABEL_BYTES)
        return cbg_job_fail(job, CBG_TOO_LARGE,
                            "the label of vertex %" PRIu32 " is past the limit of %d bytes", vertex,
                            CBG_GRAPH_MAX_LABEL_BYTES);
    char printable[CBG_GRAPH_MAX_LABEL_BYTES + 1];
    cbg_utf8_copy_printable(printable, sizeof printable, label.at, length);
    if (length == 0 || strlen(printable) != length || memcmp(printable, label.at, length) != 0)
        return cbg_job_fail(job, CBG_INVALID_ARGUMENT, "the label of vertex %" PRIu32 " is %s",
                            vertex, length == 0 ? "empty" : "not printable UTF-8");
    uint32_t first;
    CBG_TRY(cbg_graph_use_word(job, earlier, (cbg_token){.text = label}, vertex, &first));
    if (first != vertex)
        return cbg_job_fail(job, CBG_INVALID_ARGUMENT,
                            "vertices %" PRIu32 " and %" PRIu32 " both have the label '%s'", first,
                            vertex, cbg_span_excerpt(label).text);
    return cbg_job_spend(job, BYTE_WORK * length);
}

static cbg_status relabel(cbg_job *job, const cbg_graph *graph, cbg_span rest, cbg_graph **labelled)
{
    cbg_graph *made;
    cbg_writer writer;
    CBG_TRY(copy_graph(job, graph, &made));
    CBG_TRY(cbg_graph_begin_labels(job, made, cbg_span_length(rest), &writer));
    cbg_words earlier = {0};
    uint32_t vertex = 0;
    for (; vertex < graph->vertex_count && rest.at < rest.end; vertex++) {
        const char *end = memchr(rest.at, '\n', cbg_span_length(rest));
        cbg_span label = {rest.at, end != NULL ? end : rest.end};
        if (end != NULL && end > label.at && end[-1] == '\r')
            label.end--;
        rest.at = end != NULL ? end + 1 : rest.end;
        CBG_TRY(check_label(job, &earlier, vertex, label));
        cbg_write_bytes(&writer, label.at, cbg_span_length(label));
        made->labels->first[vertex + 1] = (size_t)writer.length;
    }
    if (vertex < graph->vertex_count || rest.at < rest.end)
        return cbg_job_fail(job, CBG_INVALID_ARGUMENT,
                            "there are too %s labels for the %" PRIu32 " vertices",
                            rest.at < rest.end ? "many" : "few", graph->vertex_count);
    cbg_graph_warnings warnings;
    warnings.length = 0;
    return cbg_graph_hand_over(job, made, &warnings, labelled);
}

cbg_status cbg_graph_new_labelled(cbg_context *context, const cbg_graph *graph, const char *labels,
                                  size_t length, cbg_graph **labelled)
{
    CBG_REQUIRE(context, labelled);
    *labelled = NULL;
    CBG_REQUIRE(context, graph);
    cbg_scanner text;
    CBG_TRY(cbg_scan_begin(context, labels, length, &text));
    cbg_job job;
    cbg_job_begin(&job, context);
    return cbg_job_end(&job, relabel(&job, graph, (cbg_span){text.at, text.end}, labelled));
}
