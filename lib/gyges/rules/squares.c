/* The names of squares and moves, and which squares touch which. */
#include "gyges/rules/board.h"

#include "core/text/output.h"

const char *cbg_gyges_square_text(uint32_t square)
{
    static const char names[CBG_GYGES_SQUARES][3] = {
        "11", "12", "13", "14", "15", "16", "21", "22", "23", "24", "25", "26", "31",
        "32", "33", "34", "35", "36", "41", "42", "43", "44", "45", "46", "51", "52",
        "53", "54", "55", "56", "61", "62", "63", "64", "65", "66", "A",  "B"};
    return square < CBG_GYGES_SQUARES ? names[square] : "";
}

gyges_move_name cbg_gyges_move_name(cbg_gyges_move move)
{
    gyges_move_name name = {{0}};
    cbg_writer writer = cbg_writer_begin(name.text, sizeof name.text - 1);
    cbg_write_text(&writer, cbg_gyges_square_text(move.start));
    cbg_write_char(&writer, '-');
    cbg_write_text(&writer, cbg_gyges_square_text(move.end));
    if (move.drop != CBG_GYGES_NO_SQUARE) {
        cbg_write_char(&writer, '=');
        cbg_write_text(&writer, cbg_gyges_square_text(move.drop));
    }
    return name;
}

uint64_t cbg_gyges_neighbours(uint32_t square)
{
    if (square >= CBG_GYGES_SQUARES)
        return 0;
    if (square >= GYGES_CELLS)
        return square == CBG_GYGES_GOAL_A ? GYGES_FIRST_ROW : GYGES_LAST_ROW;
    const uint64_t bit = cbg_bit(square);
    return (spread(bit) & GYGES_ALL_CELLS) |
           (bit & GYGES_FIRST_ROW ? cbg_bit(CBG_GYGES_GOAL_A) : 0) |
           (bit & GYGES_LAST_ROW ? cbg_bit(CBG_GYGES_GOAL_B) : 0);
}

int32_t cbg_gyges_adjacent(uint32_t first, uint32_t second)
{
    return second < CBG_GYGES_SQUARES && (cbg_gyges_neighbours(first) >> second & 1) != 0;
}
