/* Alpha-beta search, for a game with some 300 moves a position.
 *
 * A move that lets the opponent win at once is never searched, so no node has a win in one. Each
 * node first tries the few moves that worked before. If none is good enough, it evaluates all the
 * others and searches them from the most promising down, ever less deeply; one that surprises is
 * searched again in full. However poor a threat looks, its answers are still tried.
 * A win or loss is claimed only when every defence has been seen to fail. */
#include "gyges/search.h"

#include "gyges/generate.h"

enum {
    INFINITE_SCORE = CBG_GYGES_WIN_SCORE + 1,
    NODES_BETWEEN_CHECKS = 1024,
    NODE_WORK = 200,
    NODES_PER_GENERATION = 8, /* what it counts for, so that nodes stay a measure of time */
    SEED_NOISE = 3,           /* in points: lets the seed choose among near ties at the root */
    HELPER_NOISE = 32,        /* enough to send a helper thread down other moves first */
    FULL_DEPTH_MOVES = 3,     /* besides the hints */
    MOST_HINTS = 1 + GYGES_KILLERS
};

typedef struct {
    gyges_frame *frame;
    int ply, depth;
    int32_t alpha, beta, best;
    cbg_gyges_move best_move;
    cbg_gyges_move hints[MOST_HINTS];
    unsigned hint_count;
} search_node;

static int32_t search(gyges_searcher *searcher, int ply, int depth, int32_t alpha, int32_t beta);

static void check_limits(gyges_searcher *searcher)
{
    gyges_team *team = searcher->team;
    const uint64_t fresh = searcher->unreported_nodes;
    const uint64_t nodes = atomic_fetch_add(&team->nodes, fresh) + fresh;
    searcher->unreported_nodes = 0;
    if (cbg_job_spend(searcher->job, fresh * NODE_WORK) != CBG_OK ||
        (team->node_limit != 0 && nodes >= team->node_limit) ||
        (team->deadline != 0 && cbg_now() >= team->deadline))
        atomic_store(&team->stop, true);
    searcher->stopped = atomic_load(&team->stop);
}

/* Evaluates a move. False if it loses at once. */
CBG_INLINE bool appraise(gyges_searcher *searcher, gyges_frame *frame, cbg_gyges_move move,
                         gyges_candidate *result)
{
    const gyges_board after = board_after(&frame->board, move);
    if (recalls_win(&frame->refutations, &after))
        return false;
    searcher->unreported_nodes++;
    const gyges_estimate estimate = searcher->team->evaluate(&cbg_gyges_weights, &after);
    if (estimate.winning_path != 0) {
        cbg_gyges_remember_threat(&frame->refutations, &after, estimate.winning_path);
        return false;
    }
    const int16_t score = (int16_t)-estimate.score;
    *result = (gyges_candidate){move, estimate.threatened, score, score};
    return true;
}

/* A position that has stood before counts as a draw, since the same play would bring it again. */
static bool is_repetition(const gyges_searcher *searcher, int ply)
{
    const gyges_board *board = &searcher->frames[ply].board;
    for (int earlier = ply - 2; earlier >= 0; earlier -= 2)
        if (same_board(board, &searcher->frames[earlier].board))
            return true;
    const cbg_gyges_game *history = searcher->team->history;
    return history != NULL && cbg_gyges_game_occurrences(history, board) > 0;
}

static void record_line(gyges_searcher *searcher, const search_node *node)
{
    gyges_frame *frame = node->frame, *next = frame + 1;
    frame->line[0] = node->best_move;
    for (uint32_t i = 0; i < next->line_length; i++)
        frame->line[i + 1] = next->line[i];
    frame->line_length = next->line_length + 1;
    if (node->ply == 0)
        searcher->root_score = node->best;
}

/* The score of the move that led to the next frame, with `depth` more plies after it. */
static int32_t search_after(gyges_searcher *searcher, const search_node *node, gyges_candidate move,
                            int depth, int32_t beta)
{
    return depth > 0 ? -search(searcher, node->ply + 1, depth, -beta, -node->alpha) : move.score;
}

/* Asks first, cheaply, whether the move beats the best so far, and only then by how much. */
static int32_t score_move(gyges_searcher *searcher, const search_node *node, gyges_candidate move,
                          int reduction)
{
    const int full = node->depth - 1;
    if (node->best < -CBG_GYGES_MAX_ESTIMATE)
        return search_after(searcher, node, move, full, node->beta);

    const int least = move.threatens && full > 0;
    const int reduced = full - reduction > least ? full - reduction : least;
    int32_t score = search_after(searcher, node, move, reduced, node->alpha + 1);
    if (score > node->alpha && reduced < full)
        score = search_after(searcher, node, move, full, node->alpha + 1);
    if (score > node->alpha && score < node->beta)
        score = search_after(searcher, node, move, full, node->beta);
    return score;
}

/* Searches a move, at first `reduction` plies less deeply. True if the node is finished. */
static bool try_move(gyges_searcher *searcher, search_node *node, gyges_candidate move,
                     int reduction)
{
    gyges_frame *next = node->frame + 1;
    next->board = board_after(&node->frame->board, move.move);
    next->line_length = 0;
    const int32_t score =
        is_repetition(searcher, node->ply + 1) ? 0 : score_move(searcher, node, move, reduction);
    if (searcher->stopped)
        return true;
    if (score > node->best) {
        node->best = score;
        node->best_move = move.move;
    }
    if (score > node->alpha) {
        node->alpha = score;
        record_line(searcher, node);
    }
    return score >= node->beta;
}

static bool was_hint(const search_node *node, cbg_gyges_move move)
{
    for (unsigned i = 0; i < node->hint_count; i++)
        if (same_move(node->hints[i], move))
            return true;
    return false;
}

/* Tries a move that was good elsewhere, if it is legal here. True if the node is finished. */
static bool try_hint(gyges_searcher *searcher, search_node *node, gyges_move_sets *sets,
                     cbg_gyges_move move)
{
    cbg_gyges_generate_from(&node->frame->board, cbg_bit(move.start), sets);
    if (!has_move(&node->frame->board, sets, move) || was_hint(node, move))
        return false;
    node->hints[node->hint_count++] = move;
    gyges_candidate hint;
    return appraise(searcher, node->frame, move, &hint) && try_move(searcher, node, hint, 0);
}

/* The last ply needs no order: each move is scored as soon as it is evaluated. */
static void try_last_ply(gyges_searcher *searcher, search_node *node, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        gyges_candidate move;
        if (appraise(searcher, node->frame, node->frame->moves[i], &move) &&
            move.score > node->best && try_move(searcher, node, move, 0))
            return;
    }
}

/* A move loses a ply of depth each time that its rank doubles. */
static void try_in_order(gyges_searcher *searcher, search_node *node, size_t count)
{
    gyges_frame *frame = node->frame;
    const unsigned noise = searcher->job->worker != 0 ? HELPER_NOISE
                           : node->ply == 0           ? SEED_NOISE
                                                      : 0;
    frame->ranking.count = 0;
    for (size_t i = 0; i < count; i++) {
        gyges_candidate move;
        if (was_hint(node, frame->moves[i]) || !appraise(searcher, frame, frame->moves[i], &move))
            continue;
        if (noise != 0)
            move.promise = (int16_t)(move.score + (int)cbg_random_below(&searcher->random, noise));
        ranking_add(&frame->ranking, move);
    }
    for (size_t rank = 0; frame->ranking.count > 0; rank++)
        if (try_move(searcher, node, ranking_take(&frame->ranking),
                     (int)cbg_highest_bit(rank / FULL_DEPTH_MOVES + 1)))
            return;
}

static void try_moves(gyges_searcher *searcher, search_node *node, cbg_gyges_move first)
{
    gyges_frame *frame = node->frame;
    /* Many nodes end at a hint, and so need the moves of only one piece. */
    gyges_move_sets sets = no_moves_yet(&frame->board);
    if (try_hint(searcher, node, &sets, first))
        return;
    for (unsigned i = 0; i < GYGES_KILLERS; i++)
        if (try_hint(searcher, node, &sets, frame->killers[i]))
            return;

    cbg_gyges_generate_from(&frame->board, GYGES_ALL_CELLS, &sets);
    const size_t count = cbg_gyges_list_distinct(&frame->board, &sets, frame->moves);
    if (node->depth == 1 && node->ply > 0)
        try_last_ply(searcher, node, count);
    else
        try_in_order(searcher, node, count);
}

static bool is_win_or_loss(int32_t score)
{
    return score > CBG_GYGES_MAX_ESTIMATE || score < -CBG_GYGES_MAX_ESTIMATE;
}

/* The table counts the plies to a win from its own position, and the search from the root. */
static int32_t shift_win(int32_t score, int plies)
{
    return !is_win_or_loss(score) ? score : score > 0 ? score + plies : score - plies;
}

static int32_t search(gyges_searcher *searcher, int ply, int depth, int32_t alpha, int32_t beta)
{
    gyges_frame *frame = &searcher->frames[ply];
    searcher->unreported_nodes += NODES_PER_GENERATION;
    if (searcher->unreported_nodes >= NODES_BETWEEN_CHECKS)
        check_limits(searcher);
    if (searcher->stopped)
        return 0;

    const uint64_t hash = hash_board(&frame->board);
    gyges_entry entry = table_find(&searcher->team->table, hash);
    const int32_t known = shift_win(entry.score, -ply);
    if (ply == 0)
        entry.move = frame->line[0];
    else if (beta - alpha == 1 && (entry.depth >= depth || is_win_or_loss(known)) &&
             entry.bound & (known >= beta ? GYGES_AT_LEAST : GYGES_AT_MOST))
        return known;

    /* If no move is safe, the opponent wins on the next ply. */
    const int32_t loss = ply + 2 - CBG_GYGES_WIN_SCORE;
    search_node node = {frame, ply, depth, alpha, beta, loss, .best_move = entry.move};
    try_moves(searcher, &node, entry.move);
    if (searcher->stopped)
        return 0;

    if (node.best >= beta && !same_move(frame->killers[0], node.best_move)) {
        frame->killers[1] = frame->killers[0];
        frame->killers[0] = node.best_move;
    }
    const unsigned bound =
        (node.best > alpha ? GYGES_AT_LEAST : 0) | (node.best < beta ? GYGES_AT_MOST : 0);
    table_store(&searcher->team->table, hash,
                (gyges_entry){node.best_move, shift_win(node.best, ply), depth, bound});
    return node.best;
}

void cbg_gyges_searcher_init(gyges_searcher *searcher, gyges_team *team, cbg_job *job,
                             uint64_t seed, cbg_gyges_move move)
{
    searcher->team = team;
    searcher->job = job;
    searcher->random = (cbg_random){seed};
    searcher->stopped = false;
    searcher->unreported_nodes = 0;
    searcher->root_score = 0;
    for (size_t ply = 0; ply < CBG_LENGTH(searcher->frames); ply++) {
        gyges_frame *frame = &searcher->frames[ply];
        frame->refutations.found = 0;
        frame->killers[0] = frame->killers[1] = frame->line[0] = move;
        frame->line_length = 1;
    }
    searcher->frames[0].board = team->root;
}

bool cbg_gyges_search(gyges_searcher *searcher, int depth)
{
    const int32_t score = search(searcher, 0, depth, -INFINITE_SCORE, INFINITE_SCORE);
    const bool finished = !searcher->stopped;
    if (finished)
        searcher->root_score = score;
    check_limits(searcher);
    return finished;
}
