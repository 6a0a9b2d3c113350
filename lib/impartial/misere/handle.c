/* Making and reading the quotient of one game. */
#include "impartial/misere/handle.h"

#include "core/memory.h"
#include "core/text/output.h"
#include "impartial/misere/methods.h"
#include "impartial/position.h"

#include <inttypes.h>
#include <stdio.h>

enum { CLASS_WORK = 4 };

static cbg_status keep_quotient(cbg_job *job, const cbg_quotient_builder *builder,
                                const cbg_heap_classes *game, cbg_impartial_quotient **quotient)
{
    const size_t heap_count =
        game->period != 0 ? (size_t)(game->preperiod + game->period) : game->count;
    cbg_impartial_quotient *made =
        cbg_allocate(job, sizeof *made + (uint64_t)heap_count * sizeof *made->classes, 1);
    cbg_word *words = cbg_allocate(job, builder->monoid->order, sizeof *words);
    if (made == NULL || words == NULL)
        return cbg_job_failure(job);
    *made =
        (cbg_impartial_quotient){builder->monoid, words, game->preperiod, game->period, heap_count};
    cbg_impartial_monoid_words(made->monoid, words);
    for (size_t heap = 0; heap < heap_count; heap++)
        made->classes[heap] = builder->classes[game->nodes[heap]];
    cbg_keep(job, made->monoid);
    cbg_keep(job, words);
    cbg_keep(job, made);
    *quotient = made;
    return CBG_OK;
}

static void say_where_it_gave_up(cbg_job *job, size_t heap)
{
    char reason[128];
    snprintf(reason, sizeof reason, "%s", cbg_context_error(job->context));
    cbg_job_resume(job);
    cbg_job_record(job, CBG_TOO_LARGE, "no quotient was found for heap %zu: %s", heap, reason);
}

static cbg_status make_quotient(cbg_job *job, const cbg_impartial_rules *rules, uint64_t last,
                                cbg_impartial_quotient **quotient)
{
    const cbg_impartial_component largest = {rules, {last}};
    CBG_TRY(cbg_impartial_check_position(job, &largest, 1));
    CBG_TRY(cbg_impartial_refuse_coins(job, &largest, 1));
    cbg_components components;
    cbg_growing_quotient growing;
    uint32_t game;
    CBG_TRY(cbg_impartial_components_init(&components, job));
    CBG_TRY(cbg_impartial_components_game(&components, rules, &game));
    CBG_TRY(cbg_impartial_quotient_init(&growing, &components, 0));
    CBG_TRY(cbg_impartial_quotient_want_heaps(&growing, game, last));
    growing.small_nim_heaps = UINT64_MAX;

    const cbg_status status = cbg_impartial_quotient_grow(&growing);
    if (status == CBG_TOO_LARGE)
        say_where_it_gave_up(job, growing.games[game].count);
    if ((status != CBG_OK && !cbg_is_limit(status)) || growing.games[game].count == 0)
        return status;
    cbg_impartial_builder_end(&growing.builder);
    const cbg_status kept = keep_quotient(job, &growing.builder, &growing.games[game], quotient);
    return status != CBG_OK ? status : kept;
}

cbg_status cbg_impartial_quotient_new(cbg_context *context, const cbg_impartial_rules *rules,
                                      uint64_t last, cbg_impartial_quotient **quotient)
{
    CBG_REQUIRE(context, quotient);
    *quotient = NULL;
    CBG_REQUIRE(context, rules);
    if (rules->heap_count != 1 || cbg_impartial_is_board(rules))
        return cbg_fail(context, CBG_INVALID_ARGUMENT, "a quotient needs a game on one heap");
    cbg_job job;
    cbg_job_begin(&job, context);
    return cbg_job_end(&job, make_quotient(&job, rules, last, quotient));
}

void cbg_impartial_quotient_free(cbg_impartial_quotient *quotient)
{
    if (quotient == NULL)
        return;
    cbg_release(quotient->monoid);
    cbg_release(quotient->words);
    cbg_release(quotient);
}

uint32_t cbg_impartial_quotient_order(const cbg_impartial_quotient *quotient)
{
    return quotient != NULL ? quotient->monoid->order : 0;
}

uint64_t cbg_impartial_quotient_last(const cbg_impartial_quotient *quotient)
{
    if (quotient == NULL)
        return 0;
    return quotient->period != 0 ? UINT64_MAX : quotient->heap_count - 1;
}

static int64_t if_periodic(const cbg_impartial_quotient *quotient, uint64_t number)
{
    return quotient->period != 0 ? (int64_t)number : CBG_NONE;
}

int64_t cbg_impartial_quotient_period(const cbg_impartial_quotient *quotient)
{
    return quotient != NULL ? if_periodic(quotient, quotient->period) : 0;
}

int64_t cbg_impartial_quotient_preperiod(const cbg_impartial_quotient *quotient)
{
    return quotient != NULL ? if_periodic(quotient, quotient->preperiod) : 0;
}

static cbg_status read_classes(cbg_job *job, const cbg_impartial_quotient *quotient, uint64_t heap,
                               size_t count, uint32_t *classes)
{
    if (heap >= quotient->heap_count)
        heap = quotient->preperiod + (heap - quotient->preperiod) % quotient->period;
    for (size_t i = 0; i < count; i++) {
        classes[i] = quotient->classes[heap];
        heap = heap + 1 < quotient->heap_count ? heap + 1 : quotient->preperiod;
        CBG_TRY(cbg_job_spend(job, CLASS_WORK));
    }
    return CBG_OK;
}

cbg_status cbg_impartial_quotient_classes(cbg_context *context,
                                          const cbg_impartial_quotient *quotient, uint64_t first,
                                          size_t count, uint32_t *classes)
{
    CBG_REQUIRE(context, quotient);
    if (count == 0)
        return CBG_OK;
    CBG_REQUIRE(context, classes);
    const uint64_t last = cbg_impartial_quotient_last(quotient);
    if (first > last || count - 1 > last - first)
        return cbg_fail(context, CBG_INVALID_ARGUMENT,
                        "%zu classes from heap %" PRIu64 " go past the last one known, %" PRIu64,
                        count, first, last);
    cbg_job job;
    cbg_job_begin(&job, context);
    return cbg_job_end(&job, read_classes(&job, quotient, first, count, classes));
}

cbg_status cbg_impartial_check_class(cbg_context *context, const cbg_impartial_quotient *quotient,
                                     uint32_t class_id)
{
    if (class_id < quotient->monoid->order)
        return CBG_OK;
    return cbg_fail(context, CBG_INVALID_ARGUMENT,
                    "there is no class %" PRIu32 " in a quotient of order %" PRIu32, class_id,
                    quotient->monoid->order);
}

cbg_status cbg_impartial_quotient_product(cbg_context *context,
                                          const cbg_impartial_quotient *quotient,
                                          const uint32_t *classes, size_t count, uint32_t *product)
{
    CBG_REQUIRE(context, quotient);
    CBG_REQUIRE(context, product);
    if (count > 0)
        CBG_REQUIRE(context, classes);
    CBG_TRY(cbg_impartial_check_count(context, count));
    uint32_t so_far = CBG_IDENTITY;
    for (size_t i = 0; i < count; i++) {
        CBG_TRY(cbg_impartial_check_class(context, quotient, classes[i]));
        so_far = cbg_monoid_product(quotient->monoid, so_far, classes[i]);
    }
    *product = so_far;
    return CBG_OK;
}

cbg_status cbg_impartial_quotient_losing(cbg_context *context,
                                         const cbg_impartial_quotient *quotient, uint32_t *classes,
                                         size_t capacity, size_t *count)
{
    CBG_REQUIRE(context, quotient);
    CBG_REQUIRE(context, count);
    size_t losing = 0;
    for (uint32_t x = 0; x < quotient->monoid->order; x++) {
        if (!cbg_monoid_loses(quotient->monoid, x))
            continue;
        if (classes != NULL && losing < capacity)
            classes[losing] = x;
        losing++;
    }
    return cbg_give_count(context, losing, classes, capacity, count);
}
