/* How long Pac-Man lasts from each vertex, by backward induction over the chases that are not yet
 * settled (chase.h). Those of one phase depend only on those of the next, so two tables suffice. */
#include "core/memory.h"
#include "core/numbers.h"
#include "core/text/output.h"
#include "pursuit/grid/chase.h"

#include <inttypes.h>

enum { WORK_PER_CHASE = 200 };

typedef struct {
    const cbg_pursuit_grid *grid;
    const cbg_pursuit_chase *start;
    uint32_t side;         /* the longer one, which no lead reaches */
    uint32_t *now, *later; /* the phases left, by row, column and lead */
} induction;

static size_t index_of(const induction *search, cbg_pursuit_point pacman, uint32_t lead)
{
    return ((size_t)pacman.y * search->grid->width + pacman.x) * search->side + lead;
}

static uint32_t phases_after_going(const induction *search, const cbg_pursuit_chase *chase,
                                   cbg_pursuit_point to)
{
    const cbg_pursuit_chase next = cbg_chase_after(search->grid, *chase, to);
    if (cbg_chase_is_settled(&next))
        return 1 + cbg_chase_phases_left(search->grid, &next);
    return 1 + search->later[index_of(search, to, cbg_chase_lead(search->grid, &next))];
}

/* The leads that are possible: 0 alone if neither ghost is level, and none if both are. A ghost
 * that is level is behind Pac-Man. */
static uint32_t count_leads(const induction *search, uint32_t phase, cbg_pursuit_point pacman)
{
    const cbg_pursuit_chase chase =
        cbg_chase_from_lead(search->grid, search->start, phase, pacman, 0);
    if (cbg_chase_is_settled(&chase))
        return 0;
    if (chase.green.x == pacman.x)
        return cbg_pursuit_view_of(search->grid, CBG_PURSUIT_GREEN, pacman).ahead;
    if (chase.blue.y == pacman.y)
        return cbg_pursuit_view_of(search->grid, CBG_PURSUIT_BLUE, pacman).ahead;
    return 1;
}

static cbg_status solve_vertex(cbg_job *job, induction *search, uint32_t phase,
                               cbg_pursuit_point pacman)
{
    for (uint32_t lead = count_leads(search, phase, pacman); lead-- > 0;) {
        const cbg_pursuit_chase chase =
            cbg_chase_from_lead(search->grid, search->start, phase, pacman, lead);
        uint32_t most = 0;
        cbg_pursuit_point to;
        for (unsigned way = 0; way < CBG_GRID_STEPS; way++)
            if (cbg_grid_step(search->grid, pacman, way, &to))
                most = (uint32_t)cbg_max(most, phases_after_going(search, &chase, to));
        search->now[index_of(search, pacman, lead)] = most;
        CBG_TRY(cbg_job_spend(job, WORK_PER_CHASE));
    }
    return cbg_job_spend(job, WORK_PER_CHASE / 4);
}

/* Leaves in `later` the phase after the start. Both ghosts are level before they cross the grid. */
static cbg_status solve_phases(cbg_job *job, induction *search)
{
    const cbg_pursuit_grid *grid = search->grid;
    const uint64_t entries = (uint64_t)grid->width * grid->height * search->side;
    CBG_TRY(cbg_require_memory(job, 2 * entries * sizeof *search->now,
                               "searching a grid of %" PRIu32 "x%" PRIu32, grid->width,
                               grid->height));
    search->now = cbg_allocate_zeroed(job, 2 * entries, sizeof *search->now);
    if (search->now == NULL)
        return cbg_job_failure(job);
    search->later = search->now + entries;

    for (uint32_t played = search->side - 1; played > 0; played--) {
        cbg_job_report(job, "phases", search->side - 1 - played, search->side - 1);
        for (cbg_pursuit_point at = {0, 0}; at.y < grid->height; at.y++)
            for (at.x = 0; at.x < grid->width; at.x++)
                CBG_TRY(solve_vertex(job, search, search->start->phase + played, at));
        uint32_t *solved = search->now;
        search->now = search->later;
        search->later = solved;
    }
    return CBG_OK;
}

static cbg_status list_phases(cbg_job *job, induction *search, uint32_t *phases)
{
    const cbg_pursuit_grid *grid = search->grid;
    const cbg_pursuit_chase *start = search->start;
    if (!start->captured)
        CBG_TRY(solve_phases(job, search));
    for (cbg_pursuit_point to = {0, 0}; to.y < grid->height; to.y++) {
        for (to.x = 0; to.x < grid->width; to.x++) {
            const bool can_go = !start->captured &&
                                (start->phase == 0 || cbg_grid_distance(start->pacman, to) <= 1);
            *phases++ = can_go ? phases_after_going(search, start, to) : 0;
            CBG_TRY(cbg_job_spend(job, WORK_PER_CHASE / 4));
        }
    }
    return CBG_OK;
}

cbg_status cbg_pursuit_grid_phases_left(cbg_context *context, const cbg_pursuit_grid *grid,
                                        const cbg_pursuit_chase *chase, uint32_t *phases,
                                        size_t capacity, size_t *count)
{
    CBG_TRY(cbg_pursuit_check_chase(context, grid, chase));
    CBG_TRY(cbg_give_count(context, (uint64_t)grid->width * grid->height, phases, capacity, count));
    if (phases == NULL)
        return CBG_OK;
    induction search = {
        .grid = grid, .start = chase, .side = (uint32_t)cbg_max(grid->width, grid->height)};
    cbg_job job;
    cbg_job_begin(&job, context);
    return cbg_job_end(&job, list_phases(&job, &search, phases));
}
