#include "pursuit_game.h"

#include <stdlib.h>
#include <string.h>

enum { ESCAPES = UINT16_MAX };

struct naive_pursuit {
    uint32_t n, cops;
    bool lazy;
    bool *can_step; /* n × n, staying included */
    /* By the cops' vertices in ascending order, read as digits in base n, and then the robber's. */
    uint16_t *cops_to_move, *robber_to_move;
};

static void *zeroed(size_t count, size_t size)
{
    void *block = calloc(count + 1, size);
    if (block == NULL)
        abort();
    return block;
}

static size_t index_of(const naive_pursuit *game, const uint32_t *cops)
{
    uint32_t sorted[NAIVE_MOST_COPS];
    for (uint32_t i = 0; i < game->cops; i++) {
        uint32_t j = i;
        for (; j > 0 && sorted[j - 1] > cops[i]; j--)
            sorted[j] = sorted[j - 1];
        sorted[j] = cops[i];
    }
    size_t index = 0;
    for (uint32_t i = 0; i < game->cops; i++)
        index = index * game->n + sorted[i];
    return index * game->n;
}

/* Steps through the ascending tuples, from all zeros. */
static bool next_placement(const naive_pursuit *game, uint32_t *cops)
{
    for (uint32_t i = game->cops; i-- > 0;) {
        if (cops[i] + 1 < game->n) {
            cops[i]++;
            for (uint32_t j = i + 1; j < game->cops; j++)
                cops[j] = cops[i];
            return true;
        }
    }
    return false;
}

/* Lowers each of `values` to one more than the robber's value after any move of the cops. */
static void try_moves(const naive_pursuit *game, uint32_t *cops, uint32_t cop, bool has_moved,
                      uint16_t *values)
{
    if (cop == game->cops) {
        const uint16_t *after = game->robber_to_move + index_of(game, cops);
        for (uint32_t robber = 0; robber < game->n; robber++)
            if (after[robber] + 1 < values[robber])
                values[robber] = (uint16_t)(after[robber] + 1);
        return;
    }
    const uint32_t from = cops[cop];
    for (uint32_t to = 0; to < game->n; to++) {
        if (game->can_step[from * game->n + to] && !(game->lazy && has_moved && to != from)) {
            cops[cop] = to;
            try_moves(game, cops, cop + 1, has_moved || to != from, values);
        }
    }
    cops[cop] = from;
}

static bool update(naive_pursuit *game, uint32_t *cops)
{
    uint16_t *theirs = game->cops_to_move + index_of(game, cops);
    uint16_t *his = game->robber_to_move + index_of(game, cops);
    try_moves(game, cops, 0, false, theirs);
    bool changed = false;
    for (uint32_t robber = 0; robber < game->n; robber++) {
        uint16_t longest = 0;
        for (uint32_t to = 0; to < game->n && theirs[robber] != 0; to++)
            if (game->can_step[robber * game->n + to] && theirs[to] > longest)
                longest = theirs[to];
        changed |= his[robber] != longest;
        his[robber] = longest;
    }
    return changed;
}

static void copy_edges(naive_pursuit *game, const cbg_graph *graph)
{
    uint32_t *neighbours = zeroed(game->n, sizeof *neighbours);
    game->can_step = zeroed((size_t)game->n * game->n, sizeof(bool));
    for (uint32_t vertex = 0; vertex < game->n; vertex++) {
        size_t degree;
        if (cbg_graph_neighbours(NULL, graph, vertex, neighbours, game->n, &degree) != CBG_OK)
            abort();
        game->can_step[vertex * game->n + vertex] = true;
        for (size_t i = 0; i < degree; i++)
            game->can_step[vertex * game->n + neighbours[i]] = true;
    }
    free(neighbours);
}

naive_pursuit *naive_pursuit_solve(const cbg_graph *graph, uint32_t cops, bool lazy)
{
    naive_pursuit *game = zeroed(1, sizeof *game);
    *game = (naive_pursuit){.n = cbg_graph_vertex_count(graph), .cops = cops, .lazy = lazy};
    copy_edges(game, graph);
    size_t positions = game->n;
    for (uint32_t cop = 0; cop < cops; cop++)
        positions *= game->n;
    game->cops_to_move = zeroed(positions, sizeof(uint16_t));
    game->robber_to_move = zeroed(positions, sizeof(uint16_t));

    uint32_t at[NAIVE_MOST_COPS] = {0};
    do {
        const size_t index = index_of(game, at);
        for (uint32_t robber = 0; robber < game->n; robber++)
            game->cops_to_move[index + robber] = game->robber_to_move[index + robber] = ESCAPES;
        for (uint32_t cop = 0; cop < cops; cop++)
            game->cops_to_move[index + at[cop]] = game->robber_to_move[index + at[cop]] = 0;
    } while (next_placement(game, at));

    /* Values only fall, and each is always one that the cops can achieve. */
    for (bool changed = true; changed;) {
        changed = false;
        memset(at, 0, sizeof at);
        do
            changed |= update(game, at);
        while (next_placement(game, at));
    }
    return game;
}

void naive_pursuit_free(naive_pursuit *game)
{
    free(game->can_step);
    free(game->cops_to_move);
    free(game->robber_to_move);
    free(game);
}

static int64_t as_turns(uint16_t value)
{
    return value == ESCAPES ? CBG_NONE : value;
}

int64_t naive_turns_left(const naive_pursuit *game, const uint32_t *cops, uint32_t robber,
                         bool cops_to_move)
{
    const uint16_t *values = cops_to_move ? game->cops_to_move : game->robber_to_move;
    return as_turns(values[index_of(game, cops) + robber]);
}

static uint16_t placement_value(const naive_pursuit *game, const uint32_t *cops)
{
    const uint16_t *values = game->cops_to_move + index_of(game, cops);
    uint16_t longest = 0;
    for (uint32_t robber = 0; robber < game->n; robber++)
        if (values[robber] > longest)
            longest = values[robber];
    return longest;
}

int64_t naive_placement_time(const naive_pursuit *game, const uint32_t *cops)
{
    return as_turns(placement_value(game, cops));
}

int64_t naive_capture_time(const naive_pursuit *game)
{
    uint32_t at[NAIVE_MOST_COPS] = {0};
    uint16_t shortest = ESCAPES;
    do
        if (placement_value(game, at) < shortest)
            shortest = placement_value(game, at);
    while (next_placement(game, at));
    return as_turns(shortest);
}

uint32_t naive_cop_number(const cbg_graph *graph, bool lazy)
{
    for (uint32_t cops = 1; cops <= NAIVE_MOST_COPS; cops++) {
        naive_pursuit *game = naive_pursuit_solve(graph, cops, lazy);
        const bool win = naive_capture_time(game) != CBG_NONE;
        naive_pursuit_free(game);
        if (win)
            return cops;
    }
    abort();
}
