/* Positions: checking them, and their FEN and diagram. */
#include "oware/rules/position.h"

#include "core/text/scanner.h"

#include <stdio.h>

enum { FEN_NUMBERS = CBG_OWARE_HOUSES + 2 };

uint32_t cbg_oware_position_seeds(const cbg_oware_position *position)
{
    uint32_t seeds = 0;
    for (size_t house = 0; position != NULL && house < CBG_OWARE_HOUSES; house++)
        seeds += position->houses[house];
    return seeds;
}

static cbg_status check_total(cbg_context *context, const cbg_oware_position *position,
                              cbg_status failure)
{
    const unsigned total =
        cbg_oware_position_seeds(position) + position->captures[0] + position->captures[1];
    if (total != CBG_OWARE_SEEDS)
        return cbg_fail(context, failure, "the houses and captures hold %u seeds, not %d", total,
                        CBG_OWARE_SEEDS);
    return CBG_OK;
}

cbg_status cbg_oware_check_position(cbg_context *context, const cbg_oware_position *position)
{
    CBG_REQUIRE(context, position);
    if (position->side > CBG_OWARE_NORTH)
        return cbg_fail(context, CBG_INVALID_ARGUMENT, "%d is not a side", position->side);
    return check_total(context, position, CBG_INVALID_ARGUMENT);
}

static cbg_status read_numbers(cbg_scanner *scanner, cbg_oware_position *position)
{
    if (!cbg_is_digit(cbg_scan_peek(scanner)))
        return cbg_scan_expected(scanner, "'start' or a FEN such as 4-4-4-4-4-4-4-4-4-4-4-4-0-0-S");
    size_t count = 0;
    for (; cbg_is_digit(cbg_scan_peek(scanner)); count++) {
        uint64_t seeds;
        if (cbg_scan_number(scanner, "a number of seeds", CBG_OWARE_SEEDS, &seeds) != CBG_OK)
            return CBG_PARSE_ERROR;
        if (count < CBG_OWARE_HOUSES)
            position->houses[count] = (uint8_t)seeds;
        else if (count < FEN_NUMBERS)
            position->captures[count - CBG_OWARE_HOUSES] = (uint8_t)seeds;
        cbg_scan_space(scanner);
        cbg_scan_one_of(scanner, "-,");
        cbg_scan_space(scanner);
    }
    if (count != FEN_NUMBERS)
        return cbg_fail(scanner->context, CBG_PARSE_ERROR,
                        "a FEN has 14 numbers, for the 12 houses and each side's captures, not %zu",
                        count);
    return CBG_OK;
}

static cbg_status read_fen(cbg_scanner *scanner, cbg_oware_position *position)
{
    CBG_TRY(read_numbers(scanner, position));
    if (cbg_scan_word(scanner, "north") || cbg_scan_word(scanner, "n"))
        position->side = CBG_OWARE_NORTH;
    else if (!cbg_scan_word(scanner, "south") && !cbg_scan_word(scanner, "s"))
        return cbg_scan_expected(scanner, "the side to move, S or N,");
    return check_total(scanner->context, position, CBG_PARSE_ERROR);
}

cbg_status cbg_oware_position_parse(cbg_context *context, const char *text, size_t length,
                                    cbg_oware_position *position)
{
    CBG_REQUIRE(context, position);
    cbg_scanner scanner;
    CBG_TRY(cbg_scan_begin(context, text, length, &scanner));
    cbg_oware_position read = oware_start();
    cbg_scan_space(&scanner);
    if (!cbg_scan_word(&scanner, "startpos") && !cbg_scan_word(&scanner, "start"))
        CBG_TRY(read_fen(&scanner, &read));
    cbg_scan_space(&scanner);
    if (!cbg_scan_at_end(&scanner))
        return cbg_scan_expected(&scanner, "the end of the position");
    *position = read;
    return CBG_OK;
}

void cbg_oware_write_fen(cbg_writer *writer, const cbg_oware_position *position)
{
    for (size_t i = 0; i < FEN_NUMBERS; i++) {
        cbg_write_number(writer, i < CBG_OWARE_HOUSES ? position->houses[i]
                                                      : position->captures[i - CBG_OWARE_HOUSES]);
        cbg_write_char(writer, '-');
    }
    cbg_write_char(writer, oware_side_name(position->side)[0]);
}

cbg_status cbg_oware_position_format(cbg_context *context, const cbg_oware_position *position,
                                     char *buffer, size_t capacity, size_t *count)
{
    CBG_TRY(cbg_oware_check_position(context, position));
    CBG_REQUIRE(context, count);
    cbg_writer writer = cbg_writer_begin(buffer, capacity);
    cbg_oware_write_fen(&writer, position);
    return cbg_writer_end(context, &writer, count);
}

/* North's row runs from right to left, so that sowing goes round anticlockwise. */
static void draw_row(cbg_writer *writer, const cbg_oware_position *position, unsigned side)
{
    char text[32];
    cbg_write_text(writer, "+----+----+----+----+----+----+\n");
    for (unsigned column = 0; column < CBG_OWARE_ROW; column++) {
        const unsigned house = side == CBG_OWARE_SOUTH ? column : CBG_OWARE_HOUSES - 1 - column;
        snprintf(text, sizeof text, "| %2d ", position->houses[house]);
        cbg_write_text(writer, position->houses[house] != 0 ? text : "|  . ");
    }
    snprintf(text, sizeof text, "|  %s has %d\n", oware_side_name(side), position->captures[side]);
    cbg_write_text(writer, text);
}

cbg_status cbg_oware_position_draw(cbg_context *context, const cbg_oware_position *position,
                                   char *buffer, size_t capacity, size_t *count)
{
    CBG_TRY(cbg_oware_check_position(context, position));
    CBG_REQUIRE(context, count);
    cbg_writer writer = cbg_writer_begin(buffer, capacity);
    cbg_write_text(&writer, "   f    e    d    c    b    a\n");
    draw_row(&writer, position, CBG_OWARE_NORTH);
    draw_row(&writer, position, CBG_OWARE_SOUTH);
    cbg_write_text(&writer, "+----+----+----+----+----+----+\n   A    B    C    D    E    F\n");
    return cbg_writer_end(context, &writer, count);
}
