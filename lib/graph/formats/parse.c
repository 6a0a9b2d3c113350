/* The public calls that read a text: they check the arguments, and keep the cursor. */
#include "core/text/scanner.h"
#include "graph/formats/detect.h"

static cbg_status begin(cbg_graph_reader *reader, cbg_job *job, const char *text, size_t length,
                        const cbg_graph_options *options, const cbg_graph_cursor *cursor)
{
    cbg_scanner scanner;
    CBG_TRY(cbg_scan_begin(job->context, text, length, &scanner));
    if (cursor->offset > length || !cbg_graph_is_format(cursor->format))
        return cbg_job_fail(job, CBG_INVALID_ARGUMENT, "the cursor does not belong to this text");

    reader->job = job;
    reader->options = options != NULL ? *options : (cbg_graph_options){0};
    reader->lines =
        (cbg_lines){.rest = {text + cursor->offset, scanner.end}, .number = cursor->lines};
    reader->format =
        cbg_is_format_stated(reader) ? reader->options.format : (int32_t)cursor->format;
    reader->earlier_format = (int32_t)cursor->format;
    reader->graph_line = cursor->graph_line;
    reader->arc_line = reader->edge_line = 0;
    reader->warnings.length = 0;
    return CBG_OK;
}

static cbg_status parse_next(cbg_job *job, const char *text, size_t length,
                             const cbg_graph_options *options, cbg_graph_cursor *cursor,
                             cbg_graph **graph)
{
    cbg_graph_reader reader;
    cbg_graph *made;
    CBG_TRY(begin(&reader, job, text, length, options, cursor));
    CBG_TRY(cbg_graph_read_next(&reader, &made));
    if (made != NULL)
        CBG_TRY(cbg_graph_hand_over(job, made, &reader.warnings, graph));
    *cursor = (cbg_graph_cursor){.offset = (uint64_t)(reader.lines.rest.at - text),
                                 .lines = reader.lines.number,
                                 .graph_line = reader.graph_line,
                                 .format = reader.format};
    return CBG_OK;
}

cbg_status cbg_graph_parse_next(cbg_context *context, const char *text, size_t length,
                                const cbg_graph_options *options, cbg_graph_cursor *cursor,
                                cbg_graph **graph)
{
    CBG_REQUIRE(context, graph);
    *graph = NULL;
    CBG_REQUIRE(context, cursor);
    cbg_job job;
    cbg_job_begin(&job, context);
    return cbg_job_end(&job, parse_next(&job, text, length, options, cursor, graph));
}

static cbg_status parse_only(cbg_job *job, const char *text, size_t length,
                             const cbg_graph_options *options, cbg_graph **graph)
{
    const cbg_graph_cursor start = {0};
    cbg_graph_reader reader;
    cbg_graph *made, *second;
    CBG_TRY(begin(&reader, job, text, length, options, &start));
    CBG_TRY(cbg_graph_read_next(&reader, &made));
    if (made == NULL)
        return cbg_job_fail(job, CBG_PARSE_ERROR, "the text holds no graph");
    reader.arc_line = reader.edge_line = 0; /* their warnings have been given */
    CBG_TRY(cbg_graph_read_next(&reader, &second));
    if (second != NULL)
        return cbg_refuse_line(job, reader.graph_line, "a second graph begins here");
    return cbg_graph_hand_over(job, made, &reader.warnings, graph);
}

cbg_status cbg_graph_parse(cbg_context *context, const char *text, size_t length,
                           const cbg_graph_options *options, cbg_graph **graph)
{
    CBG_REQUIRE(context, graph);
    *graph = NULL;
    cbg_job job;
    cbg_job_begin(&job, context);
    return cbg_job_end(&job, parse_only(&job, text, length, options, graph));
}
