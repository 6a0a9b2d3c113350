#include "oracles/gyges_rules.h"

enum { WIDTH = 6, CELLS = 36 };

typedef struct {
    cbg_gyges_position board; /* with the moving piece lifted */
    unsigned start, goal;
    bool crossed[CBG_GYGES_SQUARES][CBG_GYGES_SQUARES];
    naive_gyges_paths found;
} naive_walk;

static void step(naive_walk *walk, unsigned from, unsigned to, unsigned left, unsigned squares,
                 bool has_bounced);

static void go_on(naive_walk *walk, unsigned at, unsigned left, unsigned squares, bool has_bounced)
{
    const unsigned row = at / WIDTH, column = at % WIDTH;
    if (column > 0)
        step(walk, at, at - 1, left - 1, squares + 1, has_bounced);
    if (column < WIDTH - 1)
        step(walk, at, at + 1, left - 1, squares + 1, has_bounced);
    step(walk, at, row > 0 ? at - WIDTH : CBG_GYGES_GOAL_A, left - 1, squares + 1, has_bounced);
    step(walk, at, row < WIDTH - 1 ? at + WIDTH : CBG_GYGES_GOAL_B, left - 1, squares + 1,
         has_bounced);
}

static void step(naive_walk *walk, unsigned from, unsigned to, unsigned left, unsigned squares,
                 bool has_bounced)
{
    const unsigned rings = walk->board.rings[to];
    if (walk->crossed[from][to] || (to >= CELLS && (to != walk->goal || left > 0)))
        return;
    walk->crossed[from][to] = walk->crossed[to][from] = true;
    if (left > 0 && rings == 0)
        go_on(walk, to, left, squares, has_bounced);
    if (left == 0 && to != walk->start) {
        unsigned *fewest = &walk->found.fewest_squares[to];
        if (*fewest == 0 || squares < *fewest)
            *fewest = squares;
        walk->found.paths++;
        walk->found.paths_of_one_leg += !has_bounced;
        if (rings > 0)
            go_on(walk, to, rings, squares, true);
    }
    walk->crossed[from][to] = walk->crossed[to][from] = false;
}

static bool is_won(const cbg_gyges_position *position)
{
    return position->rings[CBG_GYGES_GOAL_A] != 0 || position->rings[CBG_GYGES_GOAL_B] != 0;
}

naive_gyges_paths naive_gyges_walk(const cbg_gyges_position *position, unsigned start)
{
    naive_walk walk = {.board = *position, .start = start};
    walk.goal = position->side == CBG_GYGES_SOUTH ? CBG_GYGES_GOAL_B : CBG_GYGES_GOAL_A;
    walk.board.rings[start] = 0;
    if (position->rings[start] != 0 && !is_won(position))
        go_on(&walk, start, position->rings[start], 1, false);
    return walk.found;
}

/* Counts from the mover's own row. */
static unsigned rank_of(const cbg_gyges_position *position, unsigned square)
{
    return position->side == CBG_GYGES_SOUTH ? square / WIDTH : WIDTH - 1 - square / WIDTH;
}

static unsigned farthest_rank(const cbg_gyges_position *position)
{
    unsigned farthest = 0;
    for (unsigned square = 0; square < CELLS; square++)
        if (position->rings[square] != 0 && rank_of(position, square) > farthest)
            farthest = rank_of(position, square);
    return farthest;
}

static size_t moves_of_piece(const cbg_gyges_position *position, uint8_t start,
                             cbg_gyges_move *moves)
{
    const naive_gyges_paths found = naive_gyges_walk(position, start);
    const unsigned farthest = farthest_rank(position);
    size_t count = 0;
    for (unsigned end = 0; end < CBG_GYGES_SQUARES; end++) {
        if (found.fewest_squares[end] == 0)
            continue;
        if (position->rings[end] == 0) {
            moves[count++] = (cbg_gyges_move){start, (uint8_t)end, CBG_GYGES_NO_SQUARE};
            continue;
        }
        for (unsigned drop = 0; drop < CELLS; drop++)
            if (drop == start ? position->rings[start] != position->rings[end]
                              : position->rings[drop] == 0 && rank_of(position, drop) <= farthest)
                moves[count++] = (cbg_gyges_move){start, (uint8_t)end, (uint8_t)drop};
    }
    return count;
}

size_t naive_gyges_moves(const cbg_gyges_position *position, cbg_gyges_move *moves)
{
    size_t count = 0;
    for (unsigned rank = 0; rank < WIDTH && count == 0; rank++)
        for (unsigned start = 0; start < CELLS; start++)
            if (position->rings[start] != 0 && rank_of(position, start) == rank)
                count += moves_of_piece(position, (uint8_t)start, moves + count);
    return count;
}

cbg_gyges_position naive_gyges_play(const cbg_gyges_position *position, cbg_gyges_move move)
{
    cbg_gyges_position after = *position;
    after.rings[move.start] = 0;
    if (move.drop != CBG_GYGES_NO_SQUARE)
        after.rings[move.drop] = position->rings[move.end];
    after.rings[move.end] = position->rings[move.start];
    after.side = !position->side;
    return after;
}

static bool has_forced_win(const cbg_gyges_position *position, unsigned plies)
{
    cbg_gyges_move moves[CBG_GYGES_MAX_MOVES];
    for (size_t i = naive_gyges_moves(position, moves); i-- > 0;)
        if (naive_gyges_forces_win(position, moves[i], plies))
            return true;
    return false;
}

bool naive_gyges_can_win(const cbg_gyges_position *position)
{
    return has_forced_win(position, 1);
}

bool naive_gyges_forces_win(const cbg_gyges_position *position, cbg_gyges_move move, unsigned plies)
{
    if (move.end >= CELLS || plies < 3)
        return move.end >= CELLS;
    const cbg_gyges_position after = naive_gyges_play(position, move);
    cbg_gyges_move replies[CBG_GYGES_MAX_MOVES];
    const size_t count = naive_gyges_moves(&after, replies);
    for (size_t i = 0; i < count; i++) {
        const cbg_gyges_position next = naive_gyges_play(&after, replies[i]);
        if (!has_forced_win(&next, plies - 2))
            return false;
    }
    return count > 0;
}

uint64_t naive_gyges_perft(const cbg_gyges_position *position, unsigned depth)
{
    if (depth == 0)
        return 1;
    cbg_gyges_move moves[CBG_GYGES_MAX_MOVES];
    uint64_t nodes = 0;
    for (size_t i = naive_gyges_moves(position, moves); i-- > 0;) {
        const cbg_gyges_position after = naive_gyges_play(position, moves[i]);
        nodes += naive_gyges_perft(&after, depth - 1);
    }
    return nodes;
}

cbg_gyges_position random_gyges_position(cbg_random *random, unsigned pieces, unsigned rows)
{
    cbg_gyges_position position = {.side = (uint8_t)cbg_random_below(random, 2)};
    const uint64_t first = cbg_random_below(random, WIDTH - rows + 1) * WIDTH;
    unsigned used[4] = {0};
    for (unsigned placed = 0; placed < pieces && placed < rows * WIDTH;) {
        const size_t square = (size_t)(first + cbg_random_below(random, (uint64_t)rows * WIDTH));
        const uint8_t rings = (uint8_t)(1 + cbg_random_below(random, 3));
        if (position.rings[square] == 0 && used[rings] < 4) {
            position.rings[square] = rings;
            used[rings]++;
            placed++;
        }
    }
    return position;
}
