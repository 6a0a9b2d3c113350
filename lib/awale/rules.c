/* Sowing, forwards and backwards.
 *
 * Sowing n seeds round P pits is n / P whole laps, which add to every pit alike, and n % P more for
 * the pits that follow. So the pit that was played ends with the fewest seeds, and it is the
 * nearest such pit at or before the last one sown. Hence each place where a last seed can fall,
 * which is the granary or any pit but the first, gives at most one way to take a move back. */
#include "awale/rules.h"

#include "core/numbers.h"
#include "core/text/output.h"

#include <inttypes.h>
#include <string.h>

static uint64_t total_seeds(const cbg_awale_board *board)
{
    uint64_t total = 0;
    for (uint32_t pit = 0; pit < board->pits; pit++)
        total += board->seeds[pit];
    return total;
}

cbg_status cbg_awale_check_pits(cbg_context *context, uint32_t pits)
{
    if (pits == 0)
        return cbg_fail(context, CBG_INVALID_ARGUMENT, "a board needs at least one pit");
    if (pits > CBG_AWALE_MAX_PITS)
        return cbg_fail(context, CBG_TOO_LARGE, "%" PRIu32 " pits are too many: the most is %d",
                        pits, CBG_AWALE_MAX_PITS);
    return CBG_OK;
}

cbg_status cbg_awale_check_seeds(cbg_context *context, uint64_t seeds, uint32_t most)
{
    if (seeds > most)
        return cbg_fail(context, CBG_TOO_LARGE,
                        "%" PRIu64 " seeds are too many: the most is %" PRIu32, seeds, most);
    return CBG_OK;
}

cbg_status cbg_awale_take_board(cbg_context *context, const cbg_awale_board *board,
                                uint32_t most_seeds, cbg_awale_board *copy)
{
    CBG_REQUIRE(context, board);
    CBG_TRY(cbg_awale_check_pits(context, board->pits));
    CBG_TRY(cbg_awale_check_seeds(context, total_seeds(board), most_seeds));
    *copy = (cbg_awale_board){.pits = board->pits};
    for (uint32_t pit = 0; pit < board->pits; pit++)
        copy->seeds[pit] = board->seeds[pit];
    return CBG_OK;
}

cbg_status cbg_awale_check_sequence(cbg_context *context, const uint32_t *moves, size_t move_count)
{
    if (move_count > 0)
        CBG_REQUIRE(context, moves);
    if (move_count > PTRDIFF_MAX / sizeof *moves)
        return cbg_fail(context, CBG_INVALID_ARGUMENT, "%zu is not the length of a list of moves",
                        move_count);
    return CBG_OK;
}

static cbg_status check_pit(cbg_context *context, const cbg_awale_board *board, uint32_t pit,
                            cbg_status failure)
{
    if (pit >= board->pits)
        return cbg_fail(context, failure, "there is no pit %" PRIu64 ": the last is pit %" PRIu32,
                        (uint64_t)pit + 1, board->pits);
    return CBG_OK;
}

cbg_status cbg_awale_check_move(cbg_context *context, const cbg_awale_board *board, uint32_t move)
{
    CBG_TRY(check_pit(context, board, move, CBG_ILLEGAL_MOVE));
    if (board->seeds[move] == 0)
        return cbg_fail(context, CBG_ILLEGAL_MOVE, "pit %" PRIu32 " is empty", move + 1);
    return CBG_OK;
}

cbg_status cbg_awale_check_nth_move(cbg_context *context, const cbg_awale_board *board,
                                    const uint32_t *moves, size_t index)
{
    if (cbg_awale_check_move(context, board, moves[index]) == CBG_OK)
        return CBG_OK;
    return cbg_fail(context, CBG_ILLEGAL_MOVE, "move %zu: %s", index + 1,
                    cbg_context_error(context));
}

bool cbg_awale_same_board(const cbg_awale_board *one, const cbg_awale_board *other)
{
    return memcmp(one, other, sizeof *one) == 0;
}

/* How far `pit` lies after `origin`, going round the board: from 1 to `pits`. */
static uint32_t steps_to(uint32_t pits, uint32_t origin, uint32_t pit)
{
    return pit > origin ? pit - origin : pit + pits - origin;
}

bool cbg_awale_sow(cbg_awale_board *board, uint32_t pit)
{
    const uint32_t pits = board->pits;
    const bool saves = cbg_awale_class_of(pits, pit, board->seeds[pit]) == CBG_AWALE_WINNING;
    const uint32_t sown = board->seeds[pit] - saves;
    const uint32_t laps = sown / pits, rest = sown % pits;
    board->seeds[pit] = 0;
    for (uint32_t other = 0; other < pits; other++)
        board->seeds[other] += laps + (steps_to(pits, pit, other) <= rest);
    return saves;
}

uint32_t cbg_awale_priority_pit(const cbg_awale_board *board)
{
    const uint32_t pits = board->pits;
    uint32_t overloaded = pits, normal = 0;
    for (uint32_t pit = pits; pit-- > 0;) {
        const int32_t pit_class = cbg_awale_class_of(pits, pit, board->seeds[pit]);
        if (pit_class == CBG_AWALE_WINNING)
            return pit;
        if (pit_class == CBG_AWALE_OVERLOADED && overloaded == pits)
            overloaded = pit;
        if (pit_class == CBG_AWALE_NORMAL)
            normal = pit;
    }
    return overloaded < pits ? overloaded : normal;
}

uint32_t cbg_awale_board_seeds(const cbg_awale_board *board)
{
    if (board == NULL || board->pits > CBG_AWALE_MAX_PITS)
        return 0;
    const uint64_t seeds = total_seeds(board);
    return seeds <= CBG_AWALE_MAX_SEEDS ? (uint32_t)seeds : 0;
}

uint32_t cbg_awale_quota(const cbg_awale_board *board, uint32_t pit)
{
    if (board == NULL || board->pits > CBG_AWALE_MAX_PITS || pit >= board->pits)
        return 0;
    return board->pits - pit;
}

cbg_status cbg_awale_classify(cbg_context *context, const cbg_awale_board *board, uint32_t pit,
                              int32_t *pit_class)
{
    CBG_REQUIRE(context, pit_class);
    cbg_awale_board now;
    CBG_TRY(cbg_awale_take_board(context, board, CBG_AWALE_MAX_SEEDS, &now));
    CBG_TRY(check_pit(context, &now, pit, CBG_INVALID_ARGUMENT));
    *pit_class = cbg_awale_class_of(now.pits, pit, now.seeds[pit]);
    return CBG_OK;
}

cbg_status cbg_awale_moves(cbg_context *context, const cbg_awale_board *board, uint32_t *moves,
                           size_t capacity, size_t *count)
{
    cbg_awale_board now;
    CBG_TRY(cbg_awale_take_board(context, board, CBG_AWALE_MAX_SEEDS, &now));
    uint32_t found[CBG_AWALE_MAX_PITS];
    size_t found_count = 0;
    for (uint32_t pit = 0; pit < now.pits; pit++)
        if (now.seeds[pit] > 0)
            found[found_count++] = pit;
    return cbg_give_list(context, found, found_count, sizeof *found, moves, capacity, count);
}

cbg_status cbg_awale_play(cbg_context *context, const cbg_awale_board *board, uint32_t move,
                          cbg_awale_board *after)
{
    CBG_REQUIRE(context, after);
    cbg_awale_board now;
    CBG_TRY(cbg_awale_take_board(context, board, CBG_AWALE_MAX_SEEDS, &now));
    CBG_TRY(cbg_awale_check_move(context, &now, move));
    cbg_awale_sow(&now, move);
    *after = now;
    return CBG_OK;
}

cbg_status cbg_awale_priority_move(cbg_context *context, const cbg_awale_board *board,
                                   uint32_t *move)
{
    CBG_REQUIRE(context, move);
    cbg_awale_board now;
    CBG_TRY(cbg_awale_take_board(context, board, CBG_AWALE_MAX_SEEDS, &now));
    if (total_seeds(&now) == 0)
        return cbg_fail(context, CBG_ILLEGAL_MOVE, "the board is empty");
    *move = cbg_awale_priority_pit(&now);
    return CBG_OK;
}

/* Gathers back into `origin` all the laps, and one seed from each pit after it up to `last`. */
static cbg_awale_predecessor gather(const cbg_awale_board *board, uint32_t origin, uint32_t last)
{
    const uint32_t pits = board->pits, laps = board->seeds[origin];
    const uint32_t rest = steps_to(pits, origin, last) % pits;
    cbg_awale_predecessor before = {.board = *board, .move = origin};
    for (uint32_t pit = 0; pit < pits; pit++)
        before.board.seeds[pit] -= laps + (steps_to(pits, origin, pit) <= rest);
    before.board.seeds[origin] = laps * pits + rest;
    return before;
}

size_t cbg_awale_unsow(const cbg_awale_board *board, cbg_awale_predecessor *earlier)
{
    uint32_t origin = 0;
    for (uint32_t pit = 1; pit < board->pits; pit++)
        if (board->seeds[pit] <= board->seeds[origin])
            origin = pit;
    const uint32_t laps = board->seeds[origin];

    earlier[0] = gather(board, origin, board->pits - 1);
    earlier[0].board.seeds[origin]++; /* the seed in the granary */
    size_t count = 1;
    for (uint32_t last = 0; last < board->pits; last++) {
        if (board->seeds[last] == laps)
            origin = last;
        if (last > 0 && board->seeds[last] > 0)
            earlier[count++] = gather(board, origin, last);
    }
    return count;
}

cbg_status cbg_awale_predecessors(cbg_context *context, const cbg_awale_board *board,
                                  cbg_awale_predecessor *predecessors, size_t capacity,
                                  size_t *count)
{
    cbg_awale_board now;
    CBG_TRY(cbg_awale_take_board(context, board, CBG_AWALE_MAX_SEEDS - 1, &now));
    cbg_awale_predecessor found[CBG_AWALE_MAX_PITS];
    return cbg_give_list(context, found, cbg_awale_unsow(&now, found), sizeof *found, predecessors,
                         capacity, count);
}
