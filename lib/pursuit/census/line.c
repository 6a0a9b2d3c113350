/* A graph is decoded and solved in a job of its own if its limits are to end only its own work. */
#include "pursuit/census/line.h"

#include "core/memory.h"
#include "core/numbers.h"
#include "pursuit/bounds/number.h"
#include "pursuit/capture/share_cops.h"

#include <inttypes.h>

static cbg_status count_cops(cbg_job *job, const cbg_bounds *range, cbg_pursuit_parts *parts)
{
    if (range == NULL)
        return cbg_pursuit_count_cops(job, parts, CBG_NONE);
    CBG_TRY(cbg_pursuit_count_cops(job, parts, range->lower > 0 ? range->lower - 1 : 0));
    if (parts->cop_number.lower < range->lower || range->upper == CBG_NONE)
        return CBG_OK;
    return cbg_pursuit_narrow(job, parts, range->upper);
}

/* `value` is sound whatever the status. */
static cbg_status measure(cbg_job *job, const cbg_pursuit_question *question,
                          const cbg_graph *graph, cbg_bounds *value)
{
    cbg_pursuit_allocation allocation = {.parts =
                                             cbg_pursuit_parts_begin(graph, &question->options)};
    cbg_pursuit_solution *solution = NULL;
    CBG_TRY(cbg_pursuit_check_direction(job->context, graph, &question->options.rules));
    if (question->measure == CBG_PURSUIT_CENSUS_THROTTLING) {
        *value = allocation.parts.cop_number;
        return cbg_pursuit_find_throttling(job, &allocation, value, &solution);
    }
    if (question->measure == CBG_PURSUIT_CENSUS_CAPTURE_TIME) {
        CBG_TRY(cbg_pursuit_find_fewest(job, &allocation, &solution));
        *value = (cbg_bounds){.lower = solution->time, .upper = solution->time};
        return CBG_OK;
    }
    const cbg_status status = count_cops(job, question->range, &allocation.parts);
    *value = allocation.parts.cop_number;
    return status;
}

static cbg_status solve_line(cbg_job *job, const cbg_pursuit_question *question, const char *line,
                             size_t length, uint64_t number, cbg_pursuit_census_entry *entry)
{
    const uint64_t mark = cbg_mark(job);
    cbg_graph *graph;
    *entry = (cbg_pursuit_census_entry){.value = {.lower = 0, .upper = CBG_NONE}};
    CBG_TRY(cbg_graph_decode_line(job, line, length, number, &graph));
    if (graph == NULL) {
        entry->value.lower = CBG_NONE;
        return CBG_OK;
    }
    entry->vertices = graph->vertex_count;
    const cbg_status status = measure(job, question, graph, &entry->value);
    if (status != CBG_OK)
        return cbg_fail(job->context, status, "line %" PRIu64 ": %s", number,
                        cbg_context_error(job->context));
    cbg_free_since(job, mark);
    return CBG_OK;
}

/* The progress callback of a nested job, through which the limits of the outer one reach it. */
static int32_t poll_outer_job(void *outer, const char *stage, uint64_t done, uint64_t total)
{
    (void)stage, (void)done, (void)total;
    return cbg_job_poll(outer) != CBG_OK;
}

void cbg_pursuit_nest_context(cbg_job *job, uint32_t threads, uint64_t memory, double seconds,
                              cbg_context *nested)
{
    nested->settings = job->root->settings;
    nested->settings.threads = threads;
    nested->settings.memory_limit = cbg_max(memory, 1);
    nested->settings.time_limit = seconds;
    nested->settings.progress = poll_outer_job;
    nested->settings.progress_user = job;
    nested->progress_interval = 0;
    atomic_init(&nested->cancelled, 0);
    nested->message[0] = '\0';
}

static cbg_status solve_line_apart(cbg_job *job, const cbg_pursuit_question *question,
                                   const char *line, size_t length, uint64_t number,
                                   cbg_pursuit_census_entry *entry)
{
    cbg_context nested;
    cbg_pursuit_nest_context(job, cbg_job_threads(job), cbg_memory_left(job),
                             question->seconds_each, &nested);
    if (job->root->settings.memory_limit == 0)
        nested.settings.memory_limit = 0;
    cbg_job inner;
    cbg_job_begin(&inner, &nested);
    const cbg_status status =
        cbg_job_end(&inner, solve_line(&inner, question, line, length, number, entry));
    if (status == CBG_CANCELLED)
        return cbg_job_failure(job);
    if (status != CBG_OK && (!cbg_is_limit(status) || status == CBG_OUT_OF_MEMORY))
        return cbg_fail(job->context, status, "%s", nested.message);
    entry->status = status;
    /* A short job never polls, so its work is passed on. */
    return cbg_job_spend(job, nested.settings.poll_interval - inner.work_until_poll);
}

cbg_status cbg_pursuit_solve_line(cbg_job *job, const cbg_pursuit_question *question,
                                  const char *line, size_t length, uint64_t number,
                                  cbg_pursuit_census_entry *entry)
{
    return (question->stops_at_limit ? solve_line : solve_line_apart)(job, question, line, length,
                                                                      number, entry);
}
