/* Squares: their names, and which touch which. */
#include "gyges/notation.h"

const char *cbg_gyges_square_text(uint32_t square)
{
    static const char names[CBG_GYGES_SQUARES][3] = {
        "11", "12", "13", "14", "15", "16", "21", "22", "23", "24", "25", "26", "31",
        "32", "33", "34", "35", "36", "41", "42", "43", "44", "45", "46", "51", "52",
        "53", "54", "55", "56", "61", "62", "63", "64", "65", "66", "A",  "B"};
    return square < CBG_GYGES_SQUARES ? names[square] : "";
}

static bool is_coordinate(char character)
{
    return character >= '1' && character <= '6';
}

cbg_status cbg_gyges_scan_square(cbg_scanner *scanner, uint8_t *square)
{
    const char *at = scanner->at;
    if (cbg_scan_word(scanner, "a")) {
        *square = CBG_GYGES_GOAL_A;
    } else if (cbg_scan_word(scanner, "b")) {
        *square = CBG_GYGES_GOAL_B;
    } else if (scanner->end - at >= 2 && is_coordinate(at[0]) && is_coordinate(at[1])) {
        *square = (uint8_t)((at[0] - '1') * CBG_GYGES_WIDTH + at[1] - '1');
        scanner->at += 2;
    } else {
        return cbg_scan_expected(scanner, "a square (11 to 66, A or B)");
    }
    return CBG_OK;
}

cbg_status cbg_gyges_square_parse(cbg_context *context, const char *text, size_t length,
                                  uint32_t *square)
{
    CBG_REQUIRE(context, square);
    cbg_scanner scanner;
    uint8_t found;
    CBG_TRY(cbg_scan_begin(context, text, length, &scanner));
    cbg_scan_space(&scanner);
    CBG_TRY(cbg_gyges_scan_square(&scanner, &found));
    CBG_TRY(scan_end(&scanner, "the end of the square"));
    *square = found;
    return CBG_OK;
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

cbg_status cbg_gyges_check_square(cbg_context *context, uint32_t square)
{
    if (square >= CBG_GYGES_SQUARES)
        return cbg_fail(context, CBG_INVALID_ARGUMENT, "there is no square %u: the last is %d",
                        (unsigned)square, CBG_GYGES_SQUARES - 1);
    return CBG_OK;
}
