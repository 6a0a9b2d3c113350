/* The Grundy value of Green Hackenbush, which needs no search. */
#ifndef CBG_IMPARTIAL_BOARDS_DIRECT_HACKENBUSH_H
#define CBG_IMPARTIAL_BOARDS_DIRECT_HACKENBUSH_H

#include "impartial/boards/rules/board.h"

uint32_t cbg_impartial_hackenbush_value(cbg_board board);

#endif
