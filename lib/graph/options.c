/* The options for reading a graph. */
#include "core/memory.h"
#include "graph/reader.h"

cbg_status cbg_graph_options_new(cbg_context *context, cbg_graph_options **options)
{
    CBG_REQUIRE(context, options);
    cbg_job job;
    cbg_job_begin(&job, context);
    *options = cbg_allocate(&job, 1, sizeof **options);
    if (*options == NULL)
        return cbg_job_end(&job, cbg_job_failure(&job));
    **options = (cbg_graph_options){CBG_GRAPH_FORMAT_DETECT, CBG_GRAPH_HEADER_DETECT};
    cbg_keep(&job, *options);
    return cbg_job_end(&job, CBG_OK);
}

void cbg_graph_options_free(cbg_graph_options *options)
{
    cbg_release(options);
}

cbg_status cbg_graph_options_set_format(cbg_graph_options *options, int32_t format)
{
    if (options == NULL || format < CBG_GRAPH_FORMAT_DETECT || format > CBG_GRAPH_FORMAT_DIMACS)
        return CBG_INVALID_ARGUMENT;
    options->format = format;
    return CBG_OK;
}

cbg_status cbg_graph_options_set_header(cbg_graph_options *options, int32_t header)
{
    if (options == NULL || header < CBG_GRAPH_HEADER_DETECT || header > CBG_GRAPH_HEADER_ABSENT)
        return CBG_INVALID_ARGUMENT;
    options->header = header;
    return CBG_OK;
}
