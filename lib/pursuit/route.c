/* Pac-Man's longest route against the two ghosts.
 *
 * The ghosts have no choices and always win, so the chases form a graph without cycles, and this
 * is its longest path: a depth-first search that remembers how many phases each chase has left.
 * Given Pac-Man's vertex, one number describes a ghost: how far across it is, or once it is level
 * with him, how far ahead. */
#include "core/memory.h"
#include "core/numbers.h"
#include "core/output.h"
#include "pursuit/ghosts.h"

#include <inttypes.h>

enum { STEPS = 5, WORK_PER_PHASE = 60 };

typedef struct {
    cbg_pursuit_chase chase;
    uint32_t tried;
    uint16_t longest;
} route_frame;

typedef struct {
    const cbg_pursuit_grid *grid;
    uint16_t *phases_left; /* 0 until it is known */
    route_frame *stack;
} route_search;

static size_t progress_of(const cbg_pursuit_grid *grid, cbg_pursuit_ghost ghost,
                          cbg_pursuit_point at, uint32_t length_across)
{
    const cbg_pursuit_view view = cbg_pursuit_view_of(grid, ghost, at);
    return view.ahead == 0 ? view.across : length_across + view.ahead;
}

static uint16_t *entry_of(const route_search *search, const cbg_pursuit_chase *chase)
{
    const cbg_pursuit_grid *grid = search->grid;
    const size_t ghosts = progress_of(grid, CBG_PURSUIT_GREEN, chase->green, grid->width) *
                              (grid->width + grid->height) +
                          progress_of(grid, CBG_PURSUIT_BLUE, chase->blue, grid->height);
    return &search->phases_left[(ghosts * grid->height + chase->pacman.y) * grid->width +
                                chase->pacman.x];
}

/* How many moves to try: every vertex for the placement, and then four steps and staying. */
static uint32_t count_options(const cbg_pursuit_grid *grid, const cbg_pursuit_chase *chase)
{
    return chase->phase == 0 ? grid->width * grid->height : STEPS;
}

/* Plays one of them. False if it leads off the grid. */
static bool play_option(const cbg_pursuit_grid *grid, const cbg_pursuit_chase *chase,
                        uint32_t option, cbg_pursuit_chase *after)
{
    static const int8_t dx[STEPS] = {0, -1, 1, 0, 0}, dy[STEPS] = {0, 0, 0, -1, 1};
    const cbg_pursuit_point to =
        chase->phase == 0 ? (cbg_pursuit_point){option % grid->width, option / grid->width}
                          : (cbg_pursuit_point){chase->pacman.x + (uint32_t)dx[option],
                                                chase->pacman.y + (uint32_t)dy[option]};
    if (to.x >= grid->width || to.y >= grid->height)
        return false;
    *after = *chase;
    cbg_pursuit_play_phase(grid, after, to);
    return true;
}

/* Finds the phases left in a chase that is not over, and in all that follow from it. */
static cbg_status explore(cbg_job *job, const route_search *search, const cbg_pursuit_chase *start,
                          uint32_t *phases)
{
    route_frame *top = search->stack;
    *top = (route_frame){.chase = *start};
    for (;;) {
        uint16_t left = 0;
        if (top->tried < count_options(search->grid, &top->chase)) {
            CBG_TRY(cbg_job_spend(job, WORK_PER_PHASE));
            cbg_pursuit_chase next;
            if (!play_option(search->grid, &top->chase, top->tried++, &next))
                continue;
            left = next.captured ? 0 : *entry_of(search, &next);
            if (left == 0 && !next.captured) {
                *++top = (route_frame){.chase = next};
                continue;
            }
        } else if (top == search->stack) {
            *phases = top->longest;
            return CBG_OK;
        } else {
            left = *entry_of(search, &top->chase) = top->longest;
            top--;
        }
        top->longest = (uint16_t)cbg_max(top->longest, left + 1U);
    }
}

/* Follows the first option that keeps to the longest route. Last of all, if he can, Pac-Man waits
 * to be caught rather than walk into a ghost. */
static void trace(const route_search *search, cbg_pursuit_chase chase, uint32_t phases,
                  cbg_pursuit_point *route)
{
    for (uint32_t phase = 0; phase < phases; phase++) {
        cbg_pursuit_chase next;
        uint32_t option = 0;
        while (!play_option(search->grid, &chase, option, &next) ||
               (next.captured ? 0 : *entry_of(search, &next)) != phases - phase - 1)
            option++;
        chase = next;
        route[phase] = chase.pacman;
    }
}

static cbg_status find_route(cbg_job *job, const cbg_pursuit_grid *grid,
                             const cbg_pursuit_chase *chase, cbg_pursuit_point *route,
                             size_t capacity, size_t *count)
{
    const uint64_t sides = grid->width + grid->height;
    const uint64_t chases = sides * sides * grid->width * grid->height;
    CBG_TRY(cbg_require_memory(job, chases * sizeof(uint16_t),
                               "searching a grid of %" PRIu32 "x%" PRIu32, grid->width,
                               grid->height));
    const route_search search = {.grid = grid,
                                 .phases_left = cbg_allocate_zeroed(job, chases, sizeof(uint16_t)),
                                 .stack = cbg_allocate(job, 2 * sides, sizeof(route_frame))};
    if (search.phases_left == NULL || search.stack == NULL)
        return cbg_job_failure(job);

    uint32_t phases = 0;
    cbg_job_report(job, "routes", 0, 0);
    if (!chase->captured)
        CBG_TRY(explore(job, &search, chase, &phases));
    CBG_TRY(cbg_give_count(job->context, phases, route, capacity, count));
    if (route != NULL)
        trace(&search, *chase, phases, route);
    return CBG_OK;
}

cbg_status cbg_pursuit_grid_longest_route(cbg_context *context, const cbg_pursuit_grid *grid,
                                          const cbg_pursuit_chase *chase, cbg_pursuit_point *route,
                                          size_t capacity, size_t *count)
{
    CBG_TRY(cbg_pursuit_check_chase(context, grid, chase));
    CBG_REQUIRE(context, count);
    if (cbg_max(grid->width, grid->height) > CBG_PURSUIT_MAX_ROUTE_SIDE)
        return cbg_fail(context, CBG_TOO_LARGE,
                        "a grid of %" PRIu32 "x%" PRIu32
                        " is over the limit of %d a side for the longest route",
                        grid->width, grid->height, CBG_PURSUIT_MAX_ROUTE_SIDE);
    cbg_job job;
    cbg_job_begin(&job, context);
    return cbg_job_end(&job, find_route(&job, grid, chase, route, capacity, count));
}
