/* The words of a strategy's text, which write.c and read.c must agree on. docs/pursuit-proofs.md
 * describes the format. */
#ifndef CBG_PURSUIT_STRATEGY_TEXT_H
#define CBG_PURSUIT_STRATEGY_TEXT_H

#include "core/text/output.h"
#include "pursuit/strategy/handle.h"

#define CBG_STRATEGY_MAGIC "pursuit-strategy"
#define CBG_STRATEGY_VERSION "1"

/* Writes "0 2 vs 3". */
void cbg_strategy_write_position(cbg_writer *writer, const cbg_graph *graph, uint32_t cops,
                                 const cbg_pursuit_position *position);

#endif
