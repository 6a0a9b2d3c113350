/* The pieces of notation that positions, moves and records share. */
#ifndef CBG_GYGES_NOTATION_H
#define CBG_GYGES_NOTATION_H

#include "core/output.h"
#include "core/scanner.h"
#include "gyges/board.h"

cbg_status cbg_gyges_scan_square(cbg_scanner *scanner, uint8_t *square);

/* The values have been checked. */
void cbg_gyges_write_position(cbg_writer *writer, const cbg_gyges_position *position);
void cbg_gyges_write_move(cbg_writer *writer, cbg_gyges_move move);

/* A checked move as text for a message. */
typedef struct {
    char text[sizeof "66-45=54"];
} gyges_move_name;
gyges_move_name cbg_gyges_move_name(cbg_gyges_move move);

/* Fails unless only spaces are left. `what` is for the message. */
static inline cbg_status scan_end(cbg_scanner *scanner, const char *what)
{
    cbg_scan_space(scanner);
    return cbg_scan_at_end(scanner) ? CBG_OK : cbg_scan_expected(scanner, what);
}

#endif
