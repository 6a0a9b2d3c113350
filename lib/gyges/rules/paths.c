/* Paths, for showing and not for search: a plain depth-first walk, a step at a time.
 *
 * Unlike the generator it does bounce twice on one piece, since such a path is legal. It always
 * ends, because each step uses up an interval. */
#include "gyges/rules/paths.h"

#include "core/text/output.h"
#include "gyges/rules/legs.h"
#include "gyges/rules/referee.h"

enum { STEP_WORK = 20 };

typedef struct {
    cbg_job *job;
    const gyges_board *board;
    const gyges_walk_plan *plan;
    uint64_t others; /* the pieces but the lifted one */
    cbg_gyges_path path;
    bool done;
} path_walk;

static void report(path_walk *walk)
{
    walk->done = walk->plan->visit(walk->plan->user, &walk->path);
}

/* Takes every next step from `at`, the path's last square, with `steps` left in the leg. */
static cbg_status extend(path_walk *walk, unsigned at, unsigned steps, gyges_intervals open)
{
    if (walk->path.length + steps > walk->plan->most_squares)
        return CBG_OK;
    CBG_TRY(cbg_job_spend(walk->job, STEP_WORK));
    const unsigned side = walk->board->side;
    uint64_t nexts = step_from(open, cbg_bit(at));
    if (steps > 1)
        nexts &= ~walk->others;
    else if (far_row_of(side) >> at & 1)
        nexts |= cbg_bit(goal_of(side));

    uint8_t *slot = &walk->path.squares[walk->path.length++];
    while (nexts != 0 && !walk->done) {
        const unsigned next = take_square(&nexts);
        *slot = (uint8_t)next;
        const gyges_intervals left = cross(open, cbg_bit(at) | cbg_bit(next));
        if (steps > 1) {
            CBG_TRY(extend(walk, next, steps - 1, left));
        } else if (next != walk->plan->start) {
            report(walk);
            if (walk->plan->bounces && walk->others >> next & 1)
                CBG_TRY(extend(walk, next, rings_at(walk->board, next), left));
        }
    }
    *slot = 0;
    walk->path.length--;
    return CBG_OK;
}

cbg_status cbg_gyges_walk(cbg_job *job, const gyges_board *board, const gyges_walk_plan *plan)
{
    const unsigned rings = rings_at(board, plan->start);
    path_walk walk = {job, board, plan, pieces_of(board) & ~cbg_bit(plan->start),
                      .path = {1, CBG_GYGES_NO_SQUARE, {(uint8_t)plan->start}}};
    return rings > 0 ? extend(&walk, plan->start, rings, all_intervals()) : CBG_OK;
}

typedef struct {
    cbg_gyges_path *paths; /* may be NULL */
    size_t capacity;
    uint64_t count;
} path_list;

static bool add_path(void *user, const cbg_gyges_path *path)
{
    path_list *list = user;
    if (list->paths != NULL && list->count < list->capacity)
        list->paths[list->count] = *path;
    list->count++;
    return false;
}

static cbg_status list_paths(cbg_context *context, const cbg_gyges_position *position,
                             uint32_t start, bool bounces, path_list list, size_t *count)
{
    CBG_REQUIRE(context, count);
    gyges_board board;
    CBG_TRY(cbg_gyges_load(context, position, &board));
    CBG_TRY(cbg_gyges_check_square(context, start));
    const gyges_walk_plan plan = {start, bounces, CBG_GYGES_MAX_PATH, add_path, &list};
    cbg_job job;
    cbg_job_begin(&job, context);
    CBG_TRY(cbg_job_end(&job, cbg_gyges_walk(&job, &board, &plan)));
    return cbg_give_count(context, list.count, list.paths, list.capacity, count);
}

cbg_status cbg_gyges_reach(cbg_context *context, const cbg_gyges_position *position, uint32_t start,
                           cbg_gyges_path *paths, size_t capacity, size_t *count)
{
    return list_paths(context, position, start, false, (path_list){paths, capacity, 0}, count);
}

cbg_status cbg_gyges_paths(cbg_context *context, const cbg_gyges_position *position, uint32_t start,
                           cbg_gyges_path *paths, size_t capacity, size_t *count)
{
    return list_paths(context, position, start, true, (path_list){paths, capacity, 0}, count);
}

typedef struct {
    unsigned end;
    cbg_gyges_path found; /* of length 0 until it is */
} path_search;

static bool take_if_it_arrives(void *user, const cbg_gyges_path *path)
{
    path_search *search = user;
    if (path->squares[path->length - 1] == search->end)
        search->found = *path;
    return search->found.length > 0;
}

/* Allows one more square at a time, so that the first path found is a shortest. There is one. */
static cbg_status find_shortest(cbg_job *job, const gyges_board *board, unsigned start,
                                path_search *search)
{
    gyges_walk_plan plan = {start, true, 2, take_if_it_arrives, search};
    for (; search->found.length == 0; plan.most_squares++)
        CBG_TRY(cbg_gyges_walk(job, board, &plan));
    return CBG_OK;
}

cbg_status cbg_gyges_move_path(cbg_context *context, const cbg_gyges_position *position,
                               const cbg_gyges_move *move, cbg_gyges_path *path)
{
    CBG_REQUIRE(context, path);
    gyges_board board;
    CBG_TRY(cbg_gyges_load(context, position, &board));
    CBG_TRY(cbg_gyges_require_legal(context, position, &board, move));
    path_search search = {.end = move->end};
    cbg_job job;
    cbg_job_begin(&job, context);
    CBG_TRY(cbg_job_end(&job, find_shortest(&job, &board, move->start, &search)));
    *path = search.found;
    path->drop = move->drop;
    return CBG_OK;
}
