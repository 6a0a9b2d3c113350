/* All the shortest solutions of a board, as the graph of the moves that they make.
 *
 * The search leaves the boards where solutions cross its frontier. From a board of a shortest
 * solution, any move into the backward cell that comes next continues one, and likewise backwards
 * into forward cells; so two sweeps find all their boards. Each move then records how many
 * solutions it begins, which is enough to count them and to walk straight to the nth. */
#include "awale/search/solutions.h"

#include "core/memory.h"
#include "core/numbers.h"
#include "core/text/output.h"

#include <inttypes.h>

enum { BOARD_WORK = 200 };

/* The moves from one board lie side by side, in ascending order. */
typedef struct {
    uint64_t solutions; /* that go on with this move; it saturates */
    size_t next;        /* the first move from the board that this one makes */
    uint32_t pit;
} graph_move;

struct cbg_awale_solutions {
    uint64_t count;
    size_t length;
    size_t first; /* the first move from the start */
    graph_move moves[];
};

/* What is known of a board while the graph is built. */
typedef struct {
    uint64_t solutions;
    size_t first_move;
    uint32_t depth; /* moves from the start */
} graph_node;

static cbg_status sweep_to_goal(cbg_job *job, cbg_awale_search *search, uint32_t level,
                                uint32_t waste)
{
    cbg_awale_list *path = search->on_path, *here = &path[cbg_awale_cell(search, level, waste)];
    if (here->count == 0)
        return CBG_OK;
    CBG_TRY(cbg_awale_drop_repeats(job, here, NULL));
    if (level < search->saves)
        CBG_TRY(cbg_awale_append_common(job, &search->sowings, here, CBG_AWALE_SAVE,
                                        cbg_awale_backward_cell(search, level + 1, waste),
                                        &path[cbg_awale_cell(search, level + 1, waste)]));
    if (waste < search->waste)
        CBG_TRY(cbg_awale_append_common(job, &search->sowings, here, CBG_AWALE_WASTE,
                                        cbg_awale_backward_cell(search, level, waste + 1),
                                        &path[cbg_awale_cell(search, level, waste + 1)]));
    return CBG_OK;
}

static cbg_status sweep_to_start(cbg_job *job, cbg_awale_search *search, uint32_t level,
                                 uint32_t waste)
{
    const cbg_awale_list *forward = search->cells[CBG_AWALE_FORWARD];
    cbg_awale_list *path = search->on_path, *here = &path[cbg_awale_cell(search, level, waste)];
    if (here->count == 0)
        return CBG_OK;
    CBG_TRY(cbg_awale_drop_repeats(job, here, NULL));
    if (level > 0) {
        const size_t above = cbg_awale_cell(search, level - 1, waste);
        CBG_TRY(cbg_awale_append_common(job, &search->sowings, here, CBG_AWALE_UNDO_SAVE,
                                        &forward[above], &path[above]));
    }
    if (waste > 0) {
        const size_t before = cbg_awale_cell(search, level, waste - 1);
        CBG_TRY(cbg_awale_append_common(job, &search->sowings, here, CBG_AWALE_UNDO_WASTE,
                                        &forward[before], &path[before]));
    }
    return CBG_OK;
}

/* Lists the boards of all the solutions, so that every move leads later in the list. */
static cbg_status list_boards(cbg_job *job, cbg_awale_search *search, cbg_awale_list *boards,
                              graph_node **nodes)
{
    for (uint32_t waste = 0; waste <= search->waste; waste++)
        for (uint32_t level = 0; level <= search->saves; level++)
            CBG_TRY(sweep_to_goal(job, search, level, waste));
    for (uint32_t waste = search->waste + 1; waste-- > 0;)
        for (uint32_t level = search->saves + 1; level-- > 0;)
            CBG_TRY(sweep_to_start(job, search, level, waste));

    const size_t levels = search->saves + 1, cells = levels * (search->waste + 1);
    for (size_t cell = 0; cell < cells; cell++)
        CBG_TRY(cbg_awale_append(job, &search->sowings, &search->on_path[cell], CBG_AWALE_STAY,
                                 boards));
    graph_node *node = *nodes = cbg_allocate(job, boards->count, sizeof *node);
    if (node == NULL)
        return cbg_job_failure(job);
    for (size_t cell = 0; cell < cells; cell++) {
        for (size_t i = 0; i < search->on_path[cell].count; i++) {
            *node++ = (graph_node){.depth = (uint32_t)(cell % levels + cell / levels)};
            CBG_TRY(cbg_job_spend(job, sizeof *node));
        }
    }
    return CBG_OK;
}

/* Allocates if `solutions` points to NULL, and resizes otherwise. */
static cbg_status make_room(cbg_job *job, uint64_t moves, cbg_awale_solutions **solutions)
{
    cbg_awale_solutions *block =
        cbg_resize(job, *solutions, sizeof *block + moves * sizeof(graph_move), 1);
    if (block == NULL)
        return cbg_job_failure(job);
    *solutions = block;
    return CBG_OK;
}

cbg_status cbg_awale_solutions_trace(cbg_job *job, cbg_awale_search *search,
                                     cbg_awale_solutions **solutions)
{
    const cbg_awale_sowings *sowings = &search->sowings;
    cbg_awale_list boards = {0};
    cbg_awale_index index;
    graph_node *nodes;
    cbg_awale_solutions *graph = NULL;
    cbg_job_report(job, "solutions", 0, 0);
    CBG_TRY(list_boards(job, search, &boards, &nodes));
    CBG_TRY(cbg_awale_drop_repeats(job, &boards, &index));
    CBG_TRY(make_room(job, (uint64_t)boards.count * sowings->pits, &graph));

    size_t made = 0;
    nodes[boards.count - 1].solutions = 1; /* the goal */
    for (size_t from = boards.count - 1; from-- > 0;) {
        graph_node *node = &nodes[from];
        node->first_move = made;
        for (uint32_t pit = 0; pit < sowings->pits; pit++) {
            const size_t sowing = cbg_awale_sowing(pit, boards.boards[from].seeds[pit]);
            if (sowings->step[sowing] == CBG_AWALE_STAY)
                continue;
            const cbg_awale_packed after =
                cbg_awale_add(&boards.boards[from], &sowings->change[sowing]);
            const size_t to = cbg_awale_find(&boards, &index, &after);
            if (to == boards.count || nodes[to].depth != node->depth + 1)
                continue;
            graph->moves[made++] = (graph_move){nodes[to].solutions, nodes[to].first_move, pit};
            node->solutions = cbg_saturating_add(node->solutions, nodes[to].solutions);
        }
        CBG_TRY(cbg_job_spend(job, BOARD_WORK));
    }
    graph->count = nodes[0].solutions;
    graph->length = search->saves + search->waste;
    graph->first = nodes[0].first_move;
    CBG_TRY(make_room(job, made, &graph));
    *solutions = graph;
    return CBG_OK;
}

cbg_status cbg_awale_solutions_reserve(cbg_job *job, size_t capacity,
                                       cbg_awale_solutions **solutions)
{
    *solutions = NULL;
    CBG_TRY(make_room(job, capacity, solutions));
    **solutions = (cbg_awale_solutions){0};
    return CBG_OK;
}

void cbg_awale_solutions_set(cbg_awale_solutions *solutions, const uint32_t *moves, size_t length)
{
    *solutions = (cbg_awale_solutions){.count = 1, .length = length};
    for (size_t i = 0; i < length; i++)
        solutions->moves[i] = (graph_move){.solutions = 1, .next = i + 1, .pit = moves[i]};
}

void cbg_awale_solutions_free(cbg_awale_solutions *solutions)
{
    cbg_release(solutions);
}

uint64_t cbg_awale_solutions_count(const cbg_awale_solutions *solutions)
{
    return solutions != NULL ? solutions->count : 0;
}

cbg_status cbg_awale_solutions_get(cbg_context *context, const cbg_awale_solutions *solutions,
                                   uint64_t index, uint32_t *moves, size_t capacity, size_t *count)
{
    CBG_REQUIRE(context, solutions);
    if (index >= solutions->count)
        return cbg_fail(context, CBG_INVALID_ARGUMENT,
                        "there is no solution with index %" PRIu64 ": the count is %" PRIu64, index,
                        solutions->count);
    CBG_TRY(cbg_give_count(context, solutions->length, moves, capacity, count));
    size_t at = solutions->first;
    for (size_t i = 0; moves != NULL && i < solutions->length; i++) {
        while (index >= solutions->moves[at].solutions)
            index -= solutions->moves[at++].solutions;
        moves[i] = solutions->moves[at].pit;
        at = solutions->moves[at].next;
    }
    return CBG_OK;
}
