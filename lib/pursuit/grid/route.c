/* Pac-Man's longest route against the two ghosts.
 *
 * A smaller lead (chase.h) is never worse for him, since he could make the same moves. So the
 * search goes forward a phase at a time until the chase is settled, and keeps for each vertex only
 * the least lead with which he can be there. */
#include "core/memory.h"
#include "core/numbers.h"
#include "core/text/output.h"
#include "pursuit/grid/chase.h"

#include <inttypes.h>

enum { WORK_PER_PHASE = 30 };

typedef struct {
    const cbg_pursuit_grid *grid;
    cbg_pursuit_chase start;
    uint32_t *leads; /* by phase after the start, row and column: 1 + the lead, or 0 if unreached */

    /* The longest route so far: its length, and the move that settles it. */
    uint32_t phases;
    cbg_pursuit_chase before, after;
} route_search;

static uint32_t *entry_of(const route_search *search, uint32_t phase, cbg_pursuit_point pacman)
{
    const size_t layer = phase - search->start.phase - 1;
    return &search
                ->leads[(layer * search->grid->height + pacman.y) * search->grid->width + pacman.x];
}

/* The best chase with Pac-Man here in this phase. False if there is none. */
static bool recall(const route_search *search, uint32_t phase, cbg_pursuit_point pacman,
                   cbg_pursuit_chase *chase)
{
    const uint32_t entry = *entry_of(search, phase, pacman);
    if (entry == 0)
        return false;
    *chase = cbg_chase_from_lead(search->grid, &search->start, phase, pacman, entry - 1);
    return true;
}

static void try_move(route_search *search, const cbg_pursuit_chase *chase, cbg_pursuit_point to)
{
    const cbg_pursuit_chase next = cbg_chase_after(search->grid, *chase, to);
    if (cbg_chase_is_settled(&next)) {
        const uint32_t phases =
            next.phase - search->start.phase + cbg_chase_phases_left(search->grid, &next);
        if (phases > search->phases) {
            search->phases = phases;
            search->before = *chase;
            search->after = next;
        }
        return;
    }
    uint32_t *entry = entry_of(search, next.phase, to);
    const uint32_t lead = cbg_chase_lead(search->grid, &next);
    if (*entry == 0 || lead < *entry)
        *entry = 1 + lead;
}

static void try_steps(route_search *search, const cbg_pursuit_chase *chase)
{
    cbg_pursuit_point to;
    for (unsigned way = 0; way < CBG_GRID_STEPS; way++)
        if (cbg_grid_step(search->grid, chase->pacman, way, &to))
            try_move(search, chase, to);
}

/* Goes on from every vertex in a phase; in phase 0, to every vertex. */
static cbg_status expand(cbg_job *job, route_search *search, uint32_t phase)
{
    for (cbg_pursuit_point at = {0, 0}; at.y < search->grid->height; at.y++) {
        for (at.x = 0; at.x < search->grid->width; at.x++) {
            cbg_pursuit_chase chase;
            if (phase == 0)
                try_move(search, &search->start, at);
            else if (recall(search, phase, at, &chase))
                try_steps(search, &chase);
            CBG_TRY(cbg_job_spend(job, CBG_GRID_STEPS * WORK_PER_PHASE));
        }
    }
    return CBG_OK;
}

/* Writes the route up to a chase that the search kept. */
static void trace_back(const route_search *search, cbg_pursuit_chase chase,
                       cbg_pursuit_point *route)
{
    const cbg_pursuit_grid *grid = search->grid;
    for (uint32_t played = chase.phase - search->start.phase; played > 0; played--) {
        route[played - 1] = chase.pacman;
        cbg_pursuit_chase earlier = search->start;
        for (unsigned way = 0; played > 1; way++) {
            cbg_pursuit_point from;
            if (!cbg_grid_step(grid, chase.pacman, way, &from) ||
                !recall(search, chase.phase - 1, from, &earlier))
                continue;
            const cbg_pursuit_chase next = cbg_chase_after(grid, earlier, chase.pacman);
            if (!next.captured && cbg_chase_lead(grid, &next) == cbg_chase_lead(grid, &chase))
                break;
        }
        chase = earlier;
    }
}

/* Writes the route from a settled chase on, starting with where Pac-Man is. */
static void trace_on(const cbg_pursuit_grid *grid, cbg_pursuit_chase chase,
                     cbg_pursuit_point *route)
{
    *route++ = chase.pacman;
    for (uint32_t left = cbg_chase_phases_left(grid, &chase); left > 0; left--) {
        cbg_pursuit_chase next = chase;
        cbg_pursuit_point to;
        for (unsigned way = 0; cbg_chase_phases_left(grid, &next) != left - 1; way++)
            if (cbg_grid_step(grid, chase.pacman, way, &to))
                next = cbg_chase_after(grid, chase, to);
        chase = next;
        *route++ = chase.pacman;
    }
}

static cbg_status explore(cbg_job *job, route_search *search)
{
    /* Both ghosts are level before they have crossed the grid. */
    const cbg_pursuit_grid *grid = search->grid;
    const uint32_t layers = (uint32_t)cbg_max(grid->width, grid->height) - 1;
    const uint64_t entries = (uint64_t)layers * grid->width * grid->height;
    CBG_TRY(cbg_require_memory(job, entries * sizeof *search->leads,
                               "searching a grid of %" PRIu32 "x%" PRIu32, grid->width,
                               grid->height));
    search->leads = cbg_allocate_zeroed(job, entries, sizeof *search->leads);
    if (search->leads == NULL)
        return cbg_job_failure(job);

    if (search->start.phase == 0)
        CBG_TRY(expand(job, search, 0));
    else
        try_steps(search, &search->start);
    for (uint32_t layer = 0; layer < layers; layer++) {
        cbg_job_report(job, "phases", layer, layers);
        CBG_TRY(expand(job, search, search->start.phase + 1 + layer));
    }
    return CBG_OK;
}

static cbg_status find_route(cbg_job *job, route_search *search, cbg_pursuit_point *route,
                             size_t capacity, size_t *count)
{
    if (!search->start.captured)
        CBG_TRY(explore(job, search));
    CBG_TRY(cbg_give_count(job->context, search->phases, route, capacity, count));
    if (route != NULL && search->phases > 0) {
        trace_back(search, search->before, route);
        trace_on(search->grid, search->after, route + (search->before.phase - search->start.phase));
    }
    return CBG_OK;
}

cbg_status cbg_pursuit_grid_longest_route(cbg_context *context, const cbg_pursuit_grid *grid,
                                          const cbg_pursuit_chase *chase, cbg_pursuit_point *route,
                                          size_t capacity, size_t *count)
{
    CBG_TRY(cbg_pursuit_check_chase(context, grid, chase));
    CBG_REQUIRE(context, count);
    route_search search = {.grid = grid, .start = *chase};
    cbg_job job;
    cbg_job_begin(&job, context);
    return cbg_job_end(&job, find_route(&job, &search, route, capacity, count));
}
