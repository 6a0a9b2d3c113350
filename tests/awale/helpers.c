/* Making and comparing boards and moves. */
#include "suites.h"

cbg_awale_board board_of(const char *text)
{
    cbg_awale_board board;
    assert_ok(cbg_awale_board_parse(context, TEXT(text), &board));
    return board;
}

cbg_awale_board even_board(uint32_t pits, uint32_t seeds_a_pit)
{
    cbg_awale_board board = {.pits = pits};
    for (uint32_t pit = 0; pit < pits; pit++)
        board.seeds[pit] = seeds_a_pit;
    return board;
}

move_list moves_of(const char *text)
{
    move_list moves;
    assert_ok(cbg_awale_moves_parse(context, TEXT(text), moves.pits, MOST_MOVES, &moves.count));
    return moves;
}

cbg_awale_board random_board(cbg_random *random, uint32_t pits, uint32_t seeds)
{
    cbg_awale_board board = {.pits = pits};
    const uint64_t largest_heap = 1 + cbg_random_below(random, seeds / 2 + 1);
    while (seeds > 0) {
        const uint32_t heap = (uint32_t)cbg_min(1 + cbg_random_below(random, largest_heap), seeds);
        board.seeds[cbg_random_below(random, pits)] += heap;
        seeds -= heap;
    }
    return board;
}

bool same_board(const cbg_awale_board *one, const cbg_awale_board *other)
{
    return memcmp(one, other, sizeof *one) == 0;
}

void assert_board(const cbg_awale_board *board, const char *expected)
{
    char text[11 * CBG_AWALE_MAX_PITS];
    size_t length;
    assert_ok(cbg_awale_board_format(context, board, text, sizeof text, &length));
    assert_that(strcmp(text, expected) == 0, "%s is not %s", text, expected);
}

void assert_moves(const move_list *moves, const char *expected)
{
    char text[3 * MOST_MOVES];
    size_t length;
    assert_ok(cbg_awale_moves_format(context, moves->pits, moves->count, NULL, text, sizeof text,
                                     &length));
    assert_that(strcmp(text, expected) == 0, "%s is not %s", text, expected);
}

move_list solution_at(const cbg_awale_solutions *solutions, uint64_t index)
{
    move_list moves;
    assert_ok(
        cbg_awale_solutions_get(context, solutions, index, moves.pits, MOST_MOVES, &moves.count));
    return moves;
}

void assert_leads_to(cbg_awale_board board, const move_list *moves, const cbg_awale_board *target,
                     bool overshoot)
{
    for (size_t i = 0; i < moves->count; i++) {
        const uint32_t pit = moves->pits[i];
        assert_that(pit < board.pits && board.seeds[pit] > 0, "move %zu is illegal", i);
        assert_that(overshoot || board.seeds[pit] <= board.pits - pit, "move %zu overshoots", i);
        naive_awale_sow(&board, pit);
    }
    const cbg_awale_board empty = {.pits = board.pits};
    assert_that(same_board(&board, target != NULL ? target : &empty), "the moves end elsewhere");
}
