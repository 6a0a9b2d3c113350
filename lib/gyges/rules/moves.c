/* The generator and the win test, as callers see them, and playing a move. */
#include "core/text/output.h"
#include "gyges/rules/generate.h"
#include "gyges/rules/legs.h"
#include "gyges/rules/pack.h"
#include "gyges/rules/referee.h"
#include "gyges/rules/win_test.h"

cbg_status cbg_gyges_playable_row(cbg_context *context, const cbg_gyges_position *position,
                                  int32_t *row)
{
    CBG_REQUIRE(context, row);
    gyges_board board;
    CBG_TRY(cbg_gyges_load(context, position, &board));
    const uint64_t playable = playable_pieces(&board, board.side);
    *row = playable != 0 ? (int32_t)(cbg_lowest_bit(playable) / CBG_GYGES_WIDTH) : CBG_NONE;
    return CBG_OK;
}

cbg_status cbg_gyges_moves(cbg_context *context, const cbg_gyges_position *position,
                           cbg_gyges_move *moves, size_t capacity, size_t *count)
{
    CBG_REQUIRE(context, count);
    gyges_board board;
    gyges_move_sets sets;
    CBG_TRY(cbg_gyges_load(context, position, &board));
    cbg_gyges_generate(&board, &sets);
    if (moves == NULL || capacity < CBG_GYGES_MAX_MOVES)
        CBG_TRY(cbg_give_count(context, count_moves(&board, &sets), moves, capacity, count));
    if (moves != NULL)
        *count = cbg_gyges_list(&board, &sets, moves);
    return CBG_OK;
}

/* The ends of one piece, without the cost of generating the others'. */
static uint64_t playable_ends(const gyges_board *board, unsigned start)
{
    return playable_pieces(board, board->side) >> start & 1 ? cbg_gyges_ends(board, start) : 0;
}

cbg_status cbg_gyges_destinations(cbg_context *context, const cbg_gyges_position *position,
                                  uint32_t start, uint64_t *squares)
{
    CBG_REQUIRE(context, squares);
    gyges_board board;
    CBG_TRY(cbg_gyges_load(context, position, &board));
    CBG_TRY(cbg_gyges_check_square(context, start));
    *squares = playable_ends(&board, start);
    /* With nowhere else to drop it, an equal piece cannot be displaced. */
    if (*squares != 0 && drop_zone(&board) == 0)
        *squares &= ~pieces_like(&board, start);
    return CBG_OK;
}

cbg_status cbg_gyges_drops(cbg_context *context, const cbg_gyges_position *position, uint32_t start,
                           uint32_t end, uint64_t *squares)
{
    CBG_REQUIRE(context, squares);
    gyges_board board;
    CBG_TRY(cbg_gyges_load(context, position, &board));
    CBG_TRY(cbg_gyges_check_square(context, start));
    CBG_TRY(cbg_gyges_check_square(context, end));
    const bool displaces = ((playable_ends(&board, start) & pieces_of(&board)) >> end & 1) != 0;
    *squares = displaces ? drops_for(&board, drop_zone(&board), start, end) : 0;
    return CBG_OK;
}

cbg_status cbg_gyges_can_win(cbg_context *context, const cbg_gyges_position *position, int32_t side,
                             int32_t *can_win)
{
    CBG_REQUIRE(context, can_win);
    if (side != CBG_GYGES_SOUTH && side != CBG_GYGES_NORTH)
        return cbg_fail(context, CBG_INVALID_ARGUMENT, "the side is %d, not 0 or 1", (int)side);
    gyges_board board;
    if (!pack_unfinished(position, &board))
        CBG_TRY(cbg_gyges_load(context, position, &board));
    *can_win = find_winning_path(&board, (unsigned)side) != 0;
    return CBG_OK;
}

cbg_status cbg_gyges_play(cbg_context *context, const cbg_gyges_position *position,
                          const cbg_gyges_move *move, cbg_gyges_position *after)
{
    CBG_REQUIRE(context, after);
    gyges_board board;
    CBG_TRY(cbg_gyges_load(context, position, &board));
    CBG_TRY(cbg_gyges_require_legal(context, position, &board, move));

    cbg_gyges_position next = *position;
    next.rings[move->start] = 0;
    next.rings[move->end] = position->rings[move->start];
    if (move->drop != CBG_GYGES_NO_SQUARE)
        next.rings[move->drop] = position->rings[move->end];
    next.side = (uint8_t)opponent_of(position->side);
    *after = next;
    return CBG_OK;
}
