/* The pieces of notation that positions, moves and records share. */
#ifndef CBG_GYGES_NOTATION_H
#define CBG_GYGES_NOTATION_H

#include "core/text/output.h"
#include "core/text/scanner.h"
#include "gyges/rules/board.h"

/* The position has been checked. */
void cbg_gyges_write_position(cbg_writer *writer, const cbg_gyges_position *position);

/* Fails unless only spaces are left. `what` is for the message. */
static inline cbg_status scan_end(cbg_scanner *scanner, const char *what)
{
    cbg_scan_space(scanner);
    return cbg_scan_at_end(scanner) ? CBG_OK : cbg_scan_expected(scanner, what);
}

#endif
