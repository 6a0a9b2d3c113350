/* Every split of every heap is tried. */
#include "impartial/octal.h"

#include "core/memory.h"
#include "impartial/sequence_store.h"

#include <string.h>

struct cbg_octal {
    cbg_job *job;
    const cbg_heap_rule *rule;
    cbg_heap_values *values;
    uint32_t span, value;
    uint8_t *seen;
    uint64_t work;
};

cbg_octal *cbg_impartial_octal_new(cbg_job *job, const cbg_heap_rule *rule, cbg_heap_values *values)
{
    cbg_octal *game = cbg_allocate(job, 1, sizeof *game);
    if (game != NULL)
        *game = (cbg_octal){.job = job, .rule = rule, .values = values};
    return game;
}

cbg_status cbg_impartial_octal_extend(cbg_octal *game, uint64_t count)
{
    cbg_heap_values *values = game->values;
    const bool grundy = game->rule->kind == CBG_HEAP_GRUNDY;
    uint32_t value = game->value;
    for (size_t heap = (size_t)values->count; heap < count; heap++) {
        if (value >= game->span) {
            game->span = game->span == 0 ? 1 : 2 * game->span;
            game->seen = cbg_resize(game->job, game->seen, 2 * game->span + 1, 1);
            if (game->seen == NULL)
                return cbg_job_failure(game->job);
        }
        uint8_t *seen = game->seen;
        memset(seen, 0, 2 * game->span + 1);
        for (size_t take = 0; take <= heap && take < (grundy ? 1 : game->rule->count); take++) {
            const unsigned digit = grundy ? CBG_LEAVE_TWO : game->rule->digits[take];
            const size_t rest = heap - take;
            if (digit & (rest == 0 ? CBG_LEAVE_NONE : CBG_LEAVE_ONE))
                seen[cbg_store_get(values->block, rest, values->width)] = 1;
            for (size_t part = 1; (digit & CBG_LEAVE_TWO) && 2 * part + grundy <= rest; part++)
                seen[cbg_store_get(values->block, part, values->width) ^
                     cbg_store_get(values->block, rest - part, values->width)] = 1;
        }
        game->value = value = (uint32_t)strlen((const char *)seen);
        CBG_TRY(cbg_impartial_store_append(game->job, values, value));
        game->work += heap;
        CBG_TRY(cbg_job_spend(game->job, heap));
    }
    return CBG_OK;
}

uint64_t cbg_impartial_octal_work(const cbg_octal *game)
{
    return game->work;
}
