/* Principal variation search, with a transposition table and late move reductions.
 *
 * Near the horizon, moves are ordered by what they capture and by the history heuristic. Higher up
 * it pays to order them by the network. No move is pruned, so a forced win is never imagined from a
 * defence that was left out. */
#include "oware/engine/search.h"

#include "oware/engine/leaves.h"

enum {
    INFINITE_SCORE = CBG_OWARE_WIN_SCORE + 1,
    LEAST_DEPTH_FOR_TABLE = 3,
    LEAST_DEPTH_FOR_NETWORK_ORDER = 3,
    LEAST_DEPTH_TO_REDUCE = 4,
    NO_MOVE = CBG_OWARE_ROW,
    MOST_HISTORY = 1 << 11,
    HISTORY_INERTIA = 32
};

typedef struct {
    oware_node children[CBG_OWARE_ROW]; /* by house */
    int32_t order[CBG_OWARE_ROW];       /* a merit times 8 plus a house, in descending order */
    uint32_t count;
} move_list;

static int32_t search_node(oware_searcher *searcher, const oware_node *node, int32_t depth,
                           int32_t ply, int32_t quiet_plies, int32_t alpha, int32_t beta);

CBG_INLINE int32_t captured_by(const oware_node *parent, const oware_node *child)
{
    return child->other_captures - parent->own_captures;
}

/* The score of a position that a move has just led to. */
CBG_INLINE int32_t visit(oware_searcher *searcher, const oware_node *node, int32_t depth,
                         int32_t ply, int32_t quiet_plies, int32_t alpha, int32_t beta)
{
    int32_t lead, score;
    searcher->thread.unreported_nodes++;
    searcher->lines[ply].length = 0;
    if (oware_game_stops(searcher, node, ply, quiet_plies, &lead))
        return oware_sign(lead) * (CBG_OWARE_WIN_SCORE - ply);
    if (oware_seeds_left(node) <= searcher->endgame_seeds && quiet_plies == 0 &&
        oware_table_proves(searcher, node, ply, &score))
        return score;
    if (depth == 0)
        return oware_estimate(searcher, node);
    return search_node(searcher, node, depth, ply, quiet_plies, alpha, beta);
}

CBG_INLINE uint64_t key_of(const oware_searcher *searcher, const oware_node *node, int32_t ply)
{
    const oware_problem *problem = &searcher->problem;
    const uint64_t plies_left =
        problem->rules.max_plies != 0 ? problem->plies_left - (uint32_t)ply : 0;
    const uint64_t own = node->board.own | (uint64_t)node->own_captures << 48;
    return cbg_mix(cbg_mix(own ^ searcher->key_salt) ^ node->board.other ^ plies_left << 48);
}

CBG_INLINE int16_t *history_of(oware_searcher *searcher, const oware_node *node, unsigned house)
{
    return &searcher->history[house][oware_seeds_in(node->board.own, house)];
}

CBG_INLINE int32_t merit_of(oware_searcher *searcher, const oware_node *node, unsigned house,
                            const oware_node *child, int32_t depth)
{
    if (depth < LEAST_DEPTH_FOR_NETWORK_ORDER)
        return 2 * MOST_HISTORY * captured_by(node, child) + *history_of(searcher, node, house);
    if (child->other_captures > OWARE_HALF)
        return CBG_OWARE_WIN_SCORE;
    return -searcher->problem.evaluate(child);
}

CBG_INLINE void list_moves(oware_searcher *searcher, const oware_node *node, int32_t depth,
                           int32_t ply, unsigned first, move_list *list)
{
    enum { ABOVE_ANY_MERIT = 1 << 20 };
    const bool awari = searcher->problem.rules.awari;
    int32_t order[CBG_OWARE_ROW] = {0};
    list->count = 0;
    for (uint64_t moves = oware_legal_moves(node->board, awari); moves != 0; moves &= moves - 1) {
        const unsigned house = oware_first_house(moves);
        oware_node *child = &list->children[house];
        *child = oware_child(node, house, awari);
        /* The child's entry arrives while the network orders the moves. */
        if (depth > LEAST_DEPTH_FOR_TABLE)
            engine_table_prefetch(&searcher->thread.table, key_of(searcher, child, ply + 1));
        const int32_t merit = merit_of(searcher, node, house, child, depth);
        int32_t key = 8 * (merit + (house == first ? 2 : 1) * ABOVE_ANY_MERIT) + (int32_t)house;
        for (size_t place = 0; place < CBG_OWARE_ROW; place++) { /* an insertion without branches */
            const int32_t held = order[place];
            order[place] = held > key ? held : key;
            key = held > key ? key : held;
        }
        list->count++;
    }
    memcpy(list->order, order, sizeof order);
}

CBG_INLINE void extend_line(oware_searcher *searcher, int32_t ply, unsigned house)
{
    oware_line *line = &searcher->lines[ply];
    const oware_line *rest = line + 1;
    line->houses[0] = (uint8_t)house;
    memcpy(line->houses + 1, rest->houses, sizeof line->houses - 1);
    line->length = rest->length + 1;
}

CBG_INLINE void learn(oware_searcher *searcher, const oware_node *node, unsigned house,
                      bool caused_cutoff)
{
    int16_t *history = history_of(searcher, node, house);
    const int32_t goal = caused_cutoff ? MOST_HISTORY : -MOST_HISTORY;
    *history = (int16_t)(*history + (goal - *history) / HISTORY_INERTIA);
}

/* One ply from the horizon, sorting costs more than it saves: captures just come first. */
static int32_t search_last_ply(oware_searcher *searcher, const oware_node *node, int32_t ply,
                               int32_t quiet_plies, int32_t beta)
{
    const bool awari = searcher->problem.rules.awari;
    const uint64_t legal = oware_legal_moves(node->board, awari);
    const uint64_t captures = oware_capturing_moves(node->board);
    int32_t best = -INFINITE_SCORE;
    unsigned best_house = 0;
    for (uint64_t rest = legal; rest != 0 && best < beta;) {
        const uint64_t choice = (rest & captures) != 0 ? rest & captures : rest;
        const unsigned house = oware_first_house(choice);
        rest ^= choice & -choice;
        const oware_node child = oware_child(node, house, awari);
        const int32_t score = -visit(searcher, &child, 0, ply + 1,
                                     captured_by(node, &child) > 0 ? 0 : quiet_plies + 1, 0, 0);
        best_house = score > best ? house : best_house;
        best = score > best ? score : best;
    }
    searcher->lines[ply].houses[0] = (uint8_t)best_house;
    searcher->lines[ply].length = 1;
    return best;
}

/* Searches the move that comes after `tried` others, and gives its score for the parent. A later
 * move is expected to fail, so it is first tried with a null window, and perhaps less deeply. */
CBG_INLINE int32_t search_move(oware_searcher *searcher, const oware_node *node,
                               const oware_node *child, uint32_t tried, int32_t depth, int32_t ply,
                               int32_t quiet_plies, int32_t alpha, int32_t beta)
{
    const bool captures = captured_by(node, child) > 0;
    const int32_t quiet = captures ? 0 : quiet_plies + 1;
    int32_t reduction = tried >= 2 && depth >= LEAST_DEPTH_TO_REDUCE && !captures ? 2 : 0;
    int32_t ceiling = tried == 0 ? beta : alpha + 1;
    for (;;) {
        const int32_t score =
            -visit(searcher, child, depth - 1 - reduction, ply + 1, quiet, -ceiling, -alpha);
        if (score <= alpha || searcher->thread.stopped)
            return score;
        if (reduction > 0)
            reduction = 0;
        else if (ceiling < beta && score < beta)
            ceiling = beta;
        else
            return score;
    }
}

/* `best_house` comes in as the move to try first, or NO_MOVE. */
CBG_INLINE int32_t search_moves(oware_searcher *searcher, const oware_node *node, int32_t depth,
                                int32_t ply, int32_t quiet_plies, int32_t alpha, int32_t beta,
                                unsigned *best_house)
{
    move_list list;
    list_moves(searcher, node, depth, ply, *best_house, &list);
    const bool is_principal = beta - alpha > 1;
    int32_t best = -INFINITE_SCORE;
    for (uint32_t tried = 0; tried < list.count && best < beta; tried++) {
        const unsigned house = (unsigned)list.order[tried] % 8;
        const oware_node *child = &list.children[house];
        const int32_t score =
            search_move(searcher, node, child, tried, depth, ply, quiet_plies, alpha, beta);
        if (searcher->thread.stopped)
            return 0;
        if (depth < LEAST_DEPTH_FOR_NETWORK_ORDER)
            learn(searcher, node, house, score >= beta);
        best = score > best ? score : best;
        if (score > alpha) {
            alpha = score;
            *best_house = house;
            if (is_principal)
                extend_line(searcher, ply, house);
        }
    }
    return best;
}

static bool is_decisive(int32_t score)
{
    return score > CBG_OWARE_MAX_ESTIMATE || score < -CBG_OWARE_MAX_ESTIMATE;
}

CBG_INLINE int32_t search_with_table(oware_searcher *searcher, const oware_node *node,
                                     int32_t depth, int32_t ply, int32_t quiet_plies, int32_t alpha,
                                     int32_t beta)
{
    const bool uses_table = depth >= LEAST_DEPTH_FOR_TABLE;
    const uint64_t key = uses_table ? key_of(searcher, node, ply) : 0;
    unsigned house = NO_MOVE;
    if (uses_table) {
        const engine_entry entry = engine_table_probe(&searcher->thread.table, key);
        const int32_t known = engine_shift_win(entry.score, -ply, CBG_OWARE_MAX_ESTIMATE);
        const unsigned needed = known >= beta ? ENGINE_LOWER_BOUND : ENGINE_UPPER_BOUND;
        if (beta - alpha == 1 && entry.depth >= depth && (entry.bound & needed) != 0)
            return known;
        house = entry.bound != 0 ? entry.move : NO_MOVE;
    }

    const int32_t repeated_elsewhere = searcher->earliest_repeated;
    searcher->earliest_repeated = INT32_MAX;
    const int32_t score =
        search_moves(searcher, node, depth, ply, quiet_plies, alpha, beta, &house);
    /* A result that rests on the way here need not hold by another way: only its move is kept. */
    const bool rests_on_path = searcher->earliest_repeated < ply && is_decisive(score);
    if (repeated_elsewhere < searcher->earliest_repeated)
        searcher->earliest_repeated = repeated_elsewhere;
    if (uses_table && !searcher->thread.stopped)
        engine_table_store(
            &searcher->thread.table, key,
            (engine_entry){.move = house,
                           .score = engine_shift_win(score, ply, CBG_OWARE_MAX_ESTIMATE),
                           .depth = rests_on_path ? 0 : depth,
                           .bound = engine_bound_of(score, alpha, beta)});
    return score;
}

static int32_t search_node(oware_searcher *searcher, const oware_node *node, int32_t depth,
                           int32_t ply, int32_t quiet_plies, int32_t alpha, int32_t beta)
{
    if (depth == 1)
        return search_last_ply(searcher, node, ply, quiet_plies, beta);
    if (engine_count_nodes(&searcher->thread, 0))
        return 0;
    /* A board this near the horizon cannot recur before it. */
    const bool may_recur = depth >= OWARE_SHORTEST_CYCLE;
    searcher->path[ply] = node->board;
    if (may_recur)
        ++*oware_filter_slot(searcher, node->board);
    const int32_t score = search_with_table(searcher, node, depth, ply, quiet_plies, alpha, beta);
    if (may_recur)
        --*oware_filter_slot(searcher, node->board);
    return score;
}

/* The root. */

static oware_node root_of(const oware_problem *problem)
{
    const cbg_oware_position *position = &problem->present->position;
    return (oware_node){oware_board_of(position), position->captures[position->side],
                        position->captures[!position->side]};
}

/* An engine may serve games of different rules, whose positions must not be confused. */
static uint64_t salt_for(const oware_problem *problem)
{
    const cbg_oware_endgames *endgames = problem->endgames;
    const uint64_t table = endgames != NULL ? endgames->seeds << 8 | endgames->entry_size : 0;
    const cbg_oware_rules *rules = &problem->rules;
    return cbg_mix(table << 8 | (uint64_t)rules->awari << 2 | (uint64_t)rules->halves_cycles << 1 |
                   (uint64_t)rules->playstrategy);
}

void cbg_oware_search_begin(oware_searcher *searcher, const oware_problem *problem)
{
    searcher->problem = *problem;
    searcher->key_salt = salt_for(problem);
    searcher->endgame_seeds = problem->endgames != NULL ? (int32_t)problem->endgames->seeds : -1;
    searcher->earliest_repeated = INT32_MAX;
    memset(searcher->filter, 0, sizeof searcher->filter);
    memset(searcher->history, 0, sizeof searcher->history);
    memset(searcher->lines, 0, sizeof searcher->lines);
    const oware_board board = root_of(problem).board;
    searcher->path[0] = board;
    for (uint32_t back = 0; back <= problem->quiet_plies; back++)
        ++*oware_filter_slot(searcher, oware_board_of(&(problem->present - back)->position));

    /* The order of the moves decides among equals, and sends each helper its own way. */
    cbg_random random = {cbg_mix(problem->seed) + searcher->thread.index};
    searcher->root_move_count = 0;
    for (uint64_t moves = oware_legal_moves(board, problem->rules.awari); moves != 0;
         moves &= moves - 1) {
        const uint32_t last = searcher->root_move_count++;
        const uint64_t place = cbg_random_below(&random, last + 1);
        searcher->root_moves[last] = place < last ? searcher->root_moves[place] : 0;
        searcher->root_moves[place] = (uint8_t)oware_first_house(moves);
    }
    searcher->score = 0;
    searcher->best = (oware_line){.length = 1, .houses = {searcher->root_moves[0]}};
}

/* Makes a move the best, and the first to be tried at the next depth. */
static void promote(oware_searcher *searcher, uint32_t index)
{
    const uint8_t house = searcher->root_moves[index];
    memmove(searcher->root_moves + 1, searcher->root_moves, index);
    searcher->root_moves[0] = house;
    extend_line(searcher, 0, house);
    searcher->best = searcher->lines[0];
}

engine_iteration cbg_oware_search_to_depth(oware_searcher *searcher, uint32_t depth)
{
    const oware_node root = root_of(&searcher->problem);
    const int32_t score_before = searcher->score;
    int32_t best = -INFINITE_SCORE;
    for (uint32_t tried = 0; tried < searcher->root_move_count; tried++) {
        const oware_node child =
            oware_child(&root, searcher->root_moves[tried], searcher->problem.rules.awari);
        const int32_t score =
            search_move(searcher, &root, &child, tried, (int32_t)depth, 0,
                        (int32_t)searcher->problem.quiet_plies, best, INFINITE_SCORE);
        if (searcher->thread.stopped) {
            if (tried > 0 && best < -CBG_OWARE_MAX_ESTIMATE && !is_decisive(score_before)) {
                searcher->lines[1].length = 0; /* the moves so far lose, and this one may not */
                searcher->score = score_before;
                promote(searcher, tried);
            }
            break;
        }
        if (score > best) {
            searcher->score = best = score;
            promote(searcher, tried);
        }
    }
    const int32_t size = best < 0 ? -best : best;
    const int32_t plies =
        (size > CBG_OWARE_TABLE_SCORE ? CBG_OWARE_WIN_SCORE : CBG_OWARE_TABLE_SCORE) - size;
    return (engine_iteration){.move = searcher->root_moves[0],
                              .score = best,
                              .is_decided = is_decisive(best) && plies <= (int32_t)depth};
}
