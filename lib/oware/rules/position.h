/* The public position, and its link to the packed board. */
#ifndef CBG_OWARE_POSITION_H
#define CBG_OWARE_POSITION_H

#include "core/text/output.h"
#include "oware/rules/board.h"

static inline cbg_oware_position oware_start(void)
{
    return (cbg_oware_position){.houses = {4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4}};
}

static inline uint64_t oware_row_of(const cbg_oware_position *position, unsigned side)
{
    uint64_t row = 0;
    for (unsigned house = 0; house < CBG_OWARE_ROW; house++)
        row |= (uint64_t)position->houses[CBG_OWARE_ROW * side + house] << 8 * house;
    return row;
}

static inline oware_board oware_board_of(const cbg_oware_position *position)
{
    return (oware_board){oware_row_of(position, position->side),
                         oware_row_of(position, !position->side)};
}

/* The mover's captures less the opponent's. */
static inline int32_t oware_lead(const cbg_oware_position *position)
{
    return position->captures[position->side] - position->captures[!position->side];
}

static inline bool oware_has_majority(const cbg_oware_position *position)
{
    return position->captures[0] > OWARE_HALF || position->captures[1] > OWARE_HALF;
}

static inline const char *oware_side_name(unsigned side)
{
    return side == CBG_OWARE_SOUTH ? "South" : "North";
}

/* Refuses NULL and an invalid position. */
cbg_status cbg_oware_check_position(cbg_context *context, const cbg_oware_position *position);

void cbg_oware_write_fen(cbg_writer *writer, const cbg_oware_position *position);

#endif
