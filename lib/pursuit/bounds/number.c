/* The cop number. Where a component's bounds leave a gap, the lower one is tried, first by a
 * search for a dominating set and then by the exact solver. A table for k cops costs several times
 * all the smaller ones together, so counting upwards wastes little. */
#include "pursuit/bounds/number.h"

#include "core/numbers.h"
#include "core/text/output.h"
#include "pursuit/bounds/domination.h"
#include "pursuit/bounds/small.h"
#include "pursuit/bounds/theorems.h"
#include "pursuit/exact/exact.h"

static cbg_status bound_parts(cbg_job *job, cbg_pursuit_parts *parts)
{
    for (cbg_pursuit_part *part = parts->each; part < parts->each + parts->count; part++) {
        CBG_TRY(cbg_job_spend(job, 4));
        if (part->size == 1)
            continue;
        cbg_graph *component = NULL;
        if (part->size < parts->graph->vertex_count)
            CBG_TRY(cbg_graph_induce(job, parts->graph, part->members, part->size, &component));
        part->graph = component != NULL ? component : parts->graph;
        CBG_TRY(cbg_pursuit_bound_part(job, parts, part));
    }
    return CBG_OK;
}

cbg_status cbg_pursuit_split(cbg_job *job, cbg_pursuit_parts *parts)
{
    CBG_TRY(cbg_pursuit_list_parts(job, parts));
    return bound_parts(job, parts);
}

static bool is_settled(const cbg_bounds *cop_number, int64_t cops)
{
    return cops != CBG_NONE && (cops < cop_number->lower || cops >= cop_number->upper);
}

static cbg_status try_lower_bound(cbg_job *job, cbg_pursuit_parts *parts, cbg_pursuit_part *part)
{
    cbg_pursuit_verdict dominates = CBG_PURSUIT_GAVE_UP;
    if (cbg_pursuit_covers_capture(part->core, &parts->options.rules))
        CBG_TRY(cbg_pursuit_find_cover(job, part->core, part->lower, 1, &dominates, NULL));
    if (dominates == CBG_PURSUIT_COVERED) {
        const uint32_t corners = part->size - part->core->vertex_count;
        cbg_pursuit_at_most(
            parts, part,
            (cbg_pursuit_reason){part->lower, CBG_PURSUIT_BY_DOMINATION, corners, {0}});
        return CBG_OK;
    }
    bool win;
    CBG_TRY(cbg_pursuit_exact_win(job, part->core, part->lower, &parts->options, &win));
    cbg_pursuit_learn(parts, part, part->lower, win);
    return CBG_OK;
}

cbg_status cbg_pursuit_narrow(cbg_job *job, cbg_pursuit_parts *parts, int64_t cops)
{
    for (uint32_t i = 0; i < parts->count; i++) {
        cbg_pursuit_part *part = &parts->each[i];
        while (part->lower < part->upper && !is_settled(&parts->cop_number, cops))
            CBG_TRY(try_lower_bound(job, parts, part));
        CBG_TRY(cbg_job_spend(job, 4));
    }
    return CBG_OK;
}

static uint32_t try_as_small(const cbg_job *job, const cbg_graph *graph,
                             const cbg_pursuit_rules *rules)
{
    if (graph->vertex_count > CBG_PURSUIT_SMALL || graph->directed)
        return 0;
    uint64_t rows[CBG_PURSUIT_SMALL] = {0};
    for (uint32_t vertex = 0; vertex < graph->vertex_count; vertex++)
        for (uint32_t i = graph->first[vertex]; i < graph->first[vertex + 1]; i++)
            rows[vertex] |= cbg_bit(graph->neighbours[i]);
    return cbg_pursuit_small_cop_number(job, rows, graph->vertex_count, rules);
}

cbg_status cbg_pursuit_count_cops(cbg_job *job, cbg_pursuit_parts *parts, int64_t cops)
{
    const uint32_t known = try_as_small(job, parts->graph, &parts->options.rules);
    if (known != 0) {
        parts->cop_number = (cbg_bounds){.lower = known, .upper = known};
        return CBG_OK;
    }
    CBG_TRY(cbg_pursuit_split(job, parts));
    return cbg_pursuit_narrow(job, parts, cops);
}

cbg_status cbg_pursuit_cop_number(cbg_context *context, const cbg_graph *graph,
                                  const cbg_pursuit_options *options, cbg_bounds *cop_number)
{
    CBG_REQUIRE(context, graph);
    CBG_REQUIRE(context, cop_number);
    cbg_pursuit_parts parts = cbg_pursuit_parts_begin(graph, options);
    CBG_TRY(cbg_pursuit_check_direction(context, graph, &parts.options.rules));
    cbg_job job;
    cbg_job_begin(&job, context);
    const cbg_status status = cbg_pursuit_count_cops(&job, &parts, CBG_NONE);
    *cop_number = parts.cop_number;
    return cbg_job_end(&job, status);
}

static cbg_status explain(cbg_job *job, cbg_pursuit_parts *parts, cbg_pursuit_explanation *list,
                          size_t capacity, size_t *count)
{
    CBG_TRY(cbg_pursuit_list_parts(job, parts));
    CBG_TRY(cbg_give_count(job->context, parts->count, list, capacity, count));
    if (list == NULL)
        return CBG_OK;
    for (uint32_t i = 0; i < parts->count; i++) {
        list[i] = cbg_pursuit_first_explanation(parts->each[i].members[0], parts->each[i].size);
        CBG_TRY(cbg_job_spend(job, sizeof *list));
    }
    parts->explanations = list;
    CBG_TRY(bound_parts(job, parts));
    return cbg_pursuit_narrow(job, parts, CBG_NONE);
}

cbg_status cbg_pursuit_explain(cbg_context *context, const cbg_graph *graph,
                               const cbg_pursuit_options *options, cbg_bounds *cop_number,
                               cbg_pursuit_explanation *parts, size_t capacity, size_t *count)
{
    CBG_REQUIRE(context, graph);
    CBG_REQUIRE(context, cop_number);
    CBG_REQUIRE(context, count);
    cbg_pursuit_parts known = cbg_pursuit_parts_begin(graph, options);
    CBG_TRY(cbg_pursuit_check_direction(context, graph, &known.options.rules));
    const cbg_bounds trivial = known.cop_number;
    cbg_job job;
    cbg_job_begin(&job, context);
    const cbg_status status = cbg_job_end(&job, explain(&job, &known, parts, capacity, count));
    if (status != CBG_OK && !cbg_is_limit(status))
        return status;
    *cop_number = known.explanations != NULL ? known.cop_number : trivial;
    if (status != CBG_OK && known.explanations == NULL) {
        *count = parts != NULL && capacity > 0 && graph->vertex_count > 0;
        if (*count > 0)
            parts[0] = cbg_pursuit_first_explanation(0, graph->vertex_count);
    }
    return status;
}

cbg_status cbg_pursuit_cops_win(cbg_context *context, const cbg_graph *graph, uint32_t cops,
                                const cbg_pursuit_options *options, int32_t *cops_win)
{
    CBG_REQUIRE(context, graph);
    CBG_REQUIRE(context, cops_win);
    cbg_pursuit_parts parts = cbg_pursuit_parts_begin(graph, options);
    CBG_TRY(cbg_pursuit_check_direction(context, graph, &parts.options.rules));
    cbg_job job;
    cbg_job_begin(&job, context);
    CBG_TRY(cbg_job_end(&job, cbg_pursuit_count_cops(&job, &parts, cops)));
    *cops_win = cops >= parts.cop_number.upper;
    return CBG_OK;
}
