/* Nothing here is shared with the library: no waste, no backward play, no ranking, no packing. */
#include "oracles/awale_naive.h"

#include <stdlib.h>
#include <string.h>

bool naive_awale_sow(cbg_awale_board *board, uint32_t pit)
{
    uint32_t hand = board->seeds[pit];
    board->seeds[pit] = 0;
    for (; hand > 0; hand--) {
        if (++pit == board->pits) {
            if (hand == 1)
                return true;
            pit = 0;
        }
        board->seeds[pit]++;
    }
    return false;
}

uint32_t naive_awale_priority(const cbg_awale_board *board)
{
    for (uint32_t pit = board->pits; pit-- > 0;) {
        cbg_awale_board after = *board;
        if (naive_awale_sow(&after, pit))
            return pit;
    }
    for (uint32_t pit = board->pits; pit-- > 0;)
        if (board->seeds[pit] > board->pits - pit)
            return pit;
    uint32_t pit = 0;
    while (board->seeds[pit] == 0)
        pit++;
    return pit;
}

bool naive_awale_next_board(cbg_awale_board *board)
{
    uint32_t pit = 1;
    while (pit < board->pits && board->seeds[pit] == 0)
        pit++;
    if (pit == board->pits)
        return false;
    const uint32_t gathered = board->seeds[0] + 1;
    board->seeds[0] = 0;
    board->seeds[pit]--;
    board->seeds[pit - 1] = gathered;
    return true;
}

typedef struct {
    cbg_awale_board board;
    uint32_t depth;
    uint32_t move; /* that first reached it, from `parent` */
    size_t parent;
    size_t same_bucket; /* the visit before it with the same hash, plus 1 */
    uint64_t ways;
} visit;

typedef struct {
    visit *visits; /* in the order found, which makes them the queue too */
    size_t count, capacity;
    size_t *buckets; /* as many as `capacity` */
} visit_log;

static size_t *bucket_of(const visit_log *log, const cbg_awale_board *board)
{
    uint64_t hash = 0;
    for (uint32_t pit = 0; pit < board->pits; pit++)
        hash = hash * 1000003 + board->seeds[pit];
    return &log->buckets[hash % log->capacity];
}

static void link_visit(visit_log *log, size_t index)
{
    size_t *bucket = bucket_of(log, &log->visits[index].board);
    log->visits[index].same_bucket = *bucket;
    *bucket = index + 1;
}

static void add_visit(visit_log *log, visit found)
{
    if (log->count == log->capacity) {
        log->capacity = log->capacity * 2 + 101;
        visit *visits = realloc(log->visits, log->capacity * sizeof *visits);
        free(log->buckets);
        log->buckets = calloc(log->capacity, sizeof *log->buckets);
        if (visits == NULL || log->buckets == NULL)
            abort();
        log->visits = visits;
        for (size_t index = 0; index < log->count; index++)
            link_visit(log, index);
    }
    log->visits[log->count] = found;
    link_visit(log, log->count++);
}

static visit *find_visit(const visit_log *log, const cbg_awale_board *board)
{
    for (size_t at = *bucket_of(log, board); at != 0; at = log->visits[at - 1].same_bucket)
        if (memcmp(&log->visits[at - 1].board, board, sizeof *board) == 0)
            return &log->visits[at - 1];
    return NULL;
}

static void expand(visit_log *log, size_t index, bool overshoot)
{
    const visit from = log->visits[index];
    for (uint32_t pit = 0; pit < from.board.pits; pit++) {
        const uint32_t seeds = from.board.seeds[pit];
        if (seeds == 0 || (!overshoot && seeds > from.board.pits - pit))
            continue;
        visit next = {from.board, from.depth + 1, pit, index, 0, from.ways};
        naive_awale_sow(&next.board, pit);
        visit *known = find_visit(log, &next.board);
        if (known == NULL)
            add_visit(log, next);
        else if (known->depth == next.depth)
            known->ways =
                known->ways > UINT64_MAX - from.ways ? UINT64_MAX : known->ways + from.ways;
    }
}

naive_awale_answer naive_awale_solve(const cbg_awale_board *start, const cbg_awale_board *target,
                                     bool overshoot)
{
    visit_log log = {0};
    add_visit(&log, (visit){.board = *start, .ways = 1});
    for (size_t index = 0; index < log.count; index++)
        expand(&log, index, overshoot);

    const cbg_awale_board empty = {.pits = start->pits};
    const visit *goal = find_visit(&log, target != NULL ? target : &empty);
    naive_awale_answer answer = {.length = CBG_NONE};
    if (goal != NULL) {
        answer.length = goal->depth;
        answer.solutions = goal->ways;
        /* The queue is in dictionary order of the moves that first reached each board. */
        for (const visit *at = goal; at->depth > 0; at = &log.visits[at->parent])
            answer.first[at->depth - 1] = at->move;
    }
    free(log.visits);
    free(log.buckets);
    return answer;
}
