#include "oracles/impartial_naive.h"

#include <stdlib.h>
#include <string.h>

static void *allocate(size_t count, size_t size)
{
    void *block = calloc(count, size);
    if (block == NULL)
        abort();
    return block;
}

static bool lists(const naive_game *game, uint64_t number)
{
    for (size_t i = 0; i < game->count; i++)
        if (game->numbers[i] == number)
            return true;
    return false;
}

static bool is_square(uint64_t number)
{
    uint64_t root = 0;
    while (root * root < number)
        root++;
    return root * root == number;
}

static uint64_t digit(const naive_game *game, uint64_t taken)
{
    return taken < game->count ? game->numbers[taken] : 0;
}

static bool may_shrink(const naive_game *game, uint64_t heap, uint64_t rest)
{
    const uint64_t taken = heap - rest;
    switch (game->kind) {
    case CBG_IMPARTIAL_NIM:
        return true;
    case CBG_IMPARTIAL_SUBTRACTION:
        return lists(game, taken);
    case CBG_IMPARTIAL_ALL_BUT:
        return !lists(game, taken);
    case CBG_IMPARTIAL_SQUARES:
        return is_square(taken);
    case CBG_IMPARTIAL_OCTAL:
        return digit(game, taken) & (rest == 0 ? 1 : 2);
    case CBG_IMPARTIAL_GRAPH:
        return game->numbers[heap] >> rest & 1;
    default:
        return false;
    }
}

static size_t one_heap_moves(const naive_game *game, uint64_t heap, naive_move *moves)
{
    size_t count = 0;
    for (uint64_t rest = 0; rest < heap; rest++)
        if (may_shrink(game, heap, rest))
            moves[count++] = (naive_move){1, {{rest}}};
    for (uint64_t a = 1; a < heap; a++)
        for (uint64_t b = a; a + b <= heap; b++)
            if ((game->kind == CBG_IMPARTIAL_OCTAL && (digit(game, heap - a - b) & 4)) ||
                (game->kind == CBG_IMPARTIAL_GRUNDY && a + b == heap && a != b))
                moves[count++] = (naive_move){2, {{a}, {b}}};
    return count;
}

static size_t wythoff_moves(uint64_t x, uint64_t y, naive_move *moves)
{
    size_t count = 0;
    for (uint64_t taken = 1; taken <= x || taken <= y; taken++) {
        if (taken <= x)
            moves[count++] = (naive_move){1, {{x - taken, y}}};
        if (taken <= y)
            moves[count++] = (naive_move){1, {{x, y - taken}}};
        if (taken <= x && taken <= y)
            moves[count++] = (naive_move){1, {{x - taken, y - taken}}};
    }
    return count;
}

static size_t vector_moves(const naive_game *game, const uint64_t *heaps, naive_move *moves)
{
    size_t count = 0;
    for (size_t i = 0; i < game->count; i++) {
        naive_move move = {.parts = 1};
        bool wanted = true;
        for (size_t k = 0; k < game->width; k++) {
            wanted &= game->numbers[i * game->width + k] <= heaps[k];
            move.to[0][k] = heaps[k] - game->numbers[i * game->width + k];
        }
        for (size_t earlier = 0; earlier < count; earlier++)
            wanted &= memcmp(moves[earlier].to, move.to, sizeof move.to) != 0;
        if (wanted)
            moves[count++] = move;
    }
    return count;
}

size_t naive_moves(const naive_game *game, const uint64_t *heaps, naive_move *moves)
{
    if (game->kind == CBG_IMPARTIAL_WYTHOFF)
        return wythoff_moves(heaps[0], heaps[1], moves);
    if (game->kind == CBG_IMPARTIAL_VECTORS)
        return vector_moves(game, heaps, moves);
    return one_heap_moves(game, heaps[0], moves);
}

size_t naive_index(const naive_game *game, const uint64_t *corner, const uint64_t *heaps)
{
    uint64_t index = 0;
    for (size_t k = 0; k < game->width; k++)
        index = index * (corner[k] + 1) + heaps[k];
    return (size_t)index;
}

uint32_t *naive_values(const naive_game *game, const uint64_t *corner)
{
    const size_t size = naive_index(game, corner, corner) + 1;
    uint32_t *values = allocate(size, sizeof *values);
    naive_move *moves = allocate(NAIVE_MOVES, sizeof *moves);
    for (size_t index = 0; index < size; index++) {
        uint64_t heaps[NAIVE_HEAPS] = {0}, rest = index;
        for (size_t k = game->width; k-- > 0; rest /= corner[k] + 1)
            heaps[k] = rest % (corner[k] + 1);
        const size_t count = naive_moves(game, heaps, moves);
        bool seen[NAIVE_MOVES + 1];
        memset(seen, 0, count + 1);
        for (size_t i = 0; i < count; i++) {
            uint32_t value = 0;
            for (size_t part = 0; part < moves[i].parts; part++)
                value ^= values[naive_index(game, corner, moves[i].to[part])];
            seen[value < count ? value : count] |= value < count;
        }
        while (seen[values[index]])
            values[index]++;
    }
    free(moves);
    return values;
}

naive_sum naive_play(const naive_sum *sum, size_t component, const naive_move *move)
{
    naive_sum after = *sum;
    memcpy(after.heaps[component], move->to[0], sizeof move->to[0]);
    if (move->parts == 2) {
        after.games[after.size] = sum->games[component];
        memcpy(after.heaps[after.size++], move->to[1], sizeof move->to[1]);
    }
    return after;
}

bool naive_wins(const naive_sum *sum, bool misere)
{
    bool can_move = false;
    for (size_t component = 0; component < sum->size; component++) {
        naive_move moves[64]; /* a tree with more would never be finished */
        const size_t count = naive_moves(sum->games[component], sum->heaps[component], moves);
        for (size_t i = 0; i < count; i++) {
            const naive_sum after = naive_play(sum, component, &moves[i]);
            if (!naive_wins(&after, misere))
                return true;
            can_move = true;
        }
    }
    return misere && !can_move;
}

bool naive_wythoff_partner(uint64_t heap, uint64_t *partner)
{
    enum { TERMS = 93 };
    uint64_t fibonacci[TERMS] = {1, 1};
    for (size_t i = 2; i < TERMS; i++)
        fibonacci[i] = fibonacci[i - 1] + fibonacci[i - 2];

    /* Shifting up adds what shifting down gives. */
    uint64_t shifted_down = 0, rest = heap;
    size_t lowest = 0;
    for (size_t i = TERMS - 1; i > 0; i--) {
        if (fibonacci[i] <= rest) {
            rest -= fibonacci[i];
            shifted_down += fibonacci[i - 1];
            lowest = i;
        }
    }
    *partner = lowest % 2 == 1 ? heap + shifted_down : shifted_down;
    return lowest % 2 == 0 || *partner > heap;
}
