/* A run of values may be longer than memory, so it is read a page at a time. */
#include "sequence.h"

enum { PAGE = 4096 };

void visit_values(cli_run *run, const cbg_impartial_sequence *sequence, uint64_t first,
                  uint64_t last, value_visitor visit, void *user)
{
    for (uint64_t heap = first, values[PAGE];; heap += PAGE) {
        const size_t count = last - heap < PAGE ? (size_t)(last - heap) + 1 : PAGE;
        cli_check(run,
                  cbg_impartial_sequence_values(cli_context(run), sequence, heap, count, values),
                  NULL);
        for (size_t i = 0; i < count; i++)
            visit(user, heap + i, values[i]);
        if (last - heap < PAGE)
            return;
        cli_poll(run, "values", heap - first, last - first);
    }
}
