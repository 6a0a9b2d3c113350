/* The classes of a monoid are numbered in one standard way. Each new generator multiplies the
 * classes in order, its own multiples included, and a product that is new takes the next number. */
#include "impartial/misere/quotient/monoid.h"

#include "core/memory.h"

cbg_monoid *cbg_impartial_monoid_new(cbg_job *job, uint32_t order)
{
    const uint64_t entries = (uint64_t)order * (order + 1);
    cbg_monoid *monoid = cbg_allocate(job, sizeof *monoid + entries * sizeof *monoid->table, 1);
    if (monoid != NULL)
        monoid->order = order;
    return monoid;
}

bool cbg_impartial_monoid_words(const cbg_monoid *monoid, cbg_word *words)
{
    words[CBG_IDENTITY] = (cbg_word){0};
    for (uint32_t reached = 1; reached < monoid->order;) {
        const uint32_t generator = reached;
        if (cbg_monoid_product(monoid, generator, CBG_IDENTITY) != generator)
            return false;
        for (uint32_t x = 0; x < reached; x++) {
            const uint32_t product = cbg_monoid_product(monoid, generator, x);
            if (product > reached)
                return false;
            if (product == reached)
                words[reached++] = (cbg_word){(uint16_t)x, (uint16_t)generator};
        }
    }
    return true;
}
