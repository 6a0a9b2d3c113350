/* The layout of a whole graph. Components are set in rows like words on a page, with lines about as
 * long as the page is high. */
#include "graph/layout/layout.h"

#include "core/memory.h"
#include "core/text/output.h"

enum { UNIT = CBG_LAYOUT_UNIT, GAP = 3 * UNIT / 2, WORK_PER_COMPONENT = 300 };

static cbg_status draw_component(cbg_job *job, const cbg_graph *graph,
                                 const cbg_graph_partition *parts, uint32_t part, cbg_spot *spots,
                                 cbg_spot *size)
{
    const uint32_t first = parts->first[part], count = parts->first[part + 1] - first;
    cbg_graph *component;
    CBG_TRY(cbg_graph_induce(job, graph, parts->members + first, count, &component));
    CBG_TRY(cbg_graph_draw_by_stress(job, component, spots + first));
    cbg_free(job, component);
    CBG_TRY(cbg_spots_shift_to_origin(job, spots + first, count, size));
    return cbg_job_spend(job, WORK_PER_COMPONENT);
}

static cbg_status draw_components(cbg_job *job, const cbg_graph *graph, cbg_spot *spots)
{
    cbg_graph_partition parts;
    CBG_TRY(cbg_graph_find_components(job, graph, &parts));
    /* In the order of parts.members, each component from its own origin. */
    cbg_spot *local = cbg_allocate(job, (uint64_t)graph->vertex_count + parts.count, sizeof *local);
    if (local == NULL)
        return cbg_job_failure(job);
    cbg_spot *sizes = local + graph->vertex_count;

    uint64_t area = 0, line = 1; /* in units */
    for (uint32_t part = 0; part < parts.count; part++) {
        CBG_TRY(draw_component(job, graph, &parts, part, local, &sizes[part]));
        area += (uint64_t)((sizes[part].x / UNIT + 2) * (sizes[part].y / UNIT + 2));
        line = cbg_max(line, (uint64_t)sizes[part].x / UNIT);
    }
    while (line * line < 2 * area)
        line += 1 + line / 16;

    int64_t left = 0, top = 0, bottom = 0;
    for (uint32_t part = 0; part < parts.count; part++) {
        if (left > 0 && left + sizes[part].x > (int64_t)line * UNIT) {
            left = 0;
            top = bottom - GAP;
        }
        const cbg_spot origin = {left, top - sizes[part].y};
        for (uint32_t i = parts.first[part]; i < parts.first[part + 1]; i++) {
            spots[parts.members[i]] = cbg_spot_add(origin, local[i]);
            CBG_TRY(cbg_job_spend(job, 5));
        }
        left += sizes[part].x + GAP;
        bottom = origin.y < bottom ? origin.y : bottom;
    }
    return CBG_OK;
}

static cbg_status draw(cbg_job *job, const cbg_graph *graph, cbg_spot *spots)
{
    if (cbg_graph_has_coordinates(graph))
        return cbg_graph_draw_familiar(job, graph, spots);
    if (cbg_graph_has_familiar_drawing(graph)) {
        CBG_TRY(cbg_graph_draw_familiar(job, graph, spots));
        CBG_TRY(cbg_spots_spread(job, spots, graph->vertex_count));
    } else if (graph->directed) {
        cbg_graph *underlying;
        CBG_TRY(cbg_graph_build_underlying(job, graph, &underlying));
        CBG_TRY(draw_components(job, underlying, spots));
    } else {
        CBG_TRY(draw_components(job, graph, spots));
    }
    cbg_spot size;
    return cbg_spots_shift_to_origin(job, spots, graph->vertex_count, &size);
}

cbg_status cbg_graph_lay_out(cbg_job *job, const cbg_graph *graph, cbg_spot **spots)
{
    *spots = cbg_allocate(job, graph->vertex_count, sizeof **spots);
    if (*spots == NULL)
        return cbg_job_failure(job);
    const uint64_t mark = cbg_mark(job);
    if (graph->vertex_count > 0)
        CBG_TRY(draw(job, graph, *spots));
    cbg_free_since(job, mark);
    return CBG_OK;
}

static cbg_status give_points(cbg_job *job, const cbg_graph *graph, cbg_graph_point *points)
{
    cbg_spot *spots;
    CBG_TRY(cbg_graph_lay_out(job, graph, &spots));
    for (uint32_t v = 0; v < graph->vertex_count; v++) {
        points[v] =
            (cbg_graph_point){(double)spots[v].x / (double)UNIT, (double)spots[v].y / (double)UNIT};
        CBG_TRY(cbg_job_spend(job, 2));
    }
    return CBG_OK;
}

cbg_status cbg_graph_layout(cbg_context *context, const cbg_graph *graph, cbg_graph_point *points,
                            size_t capacity, size_t *count)
{
    CBG_REQUIRE(context, graph);
    CBG_TRY(cbg_give_count(context, graph->vertex_count, points, capacity, count));
    if (points == NULL)
        return CBG_OK;
    cbg_job job;
    cbg_job_begin(&job, context);
    return cbg_job_end(&job, give_points(&job, graph, points));
}
