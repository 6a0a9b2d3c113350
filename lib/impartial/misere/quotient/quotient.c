/* The games take turns to add a heap, so that a quotient that has to stop early is still of use for
 * each. A heap of one game may split a class, and so undo the period of another. */
#include "impartial/misere/quotient/quotient.h"

#include "core/memory.h"
#include "core/numbers.h"

enum { CHECK_DIVISOR = 16, GAME_WORK = 5 };

cbg_status cbg_impartial_quotient_init(cbg_growing_quotient *quotient, cbg_components *components,
                                       uint32_t most_scarce)
{
    *quotient = (cbg_growing_quotient){.budget = {components->job, UINT64_MAX},
                                       .small_nim_heaps = CBG_FIRST_SCARCE_NIM_HEAP};
    CBG_TRY(
        cbg_impartial_builder_init(&quotient->builder, &quotient->budget, components, most_scarce));
    return cbg_impartial_quotient_want_heaps(quotient, CBG_NIM_GAME, 0);
}

cbg_status cbg_impartial_quotient_want_heaps(cbg_growing_quotient *quotient, uint32_t game,
                                             uint64_t largest)
{
    quotient->games = cbg_grow(quotient->budget.job, quotient->games, &quotient->game_capacity,
                               game + 1, sizeof *quotient->games);
    if (quotient->games == NULL)
        return cbg_job_failure(quotient->budget.job);
    while (quotient->game_count <= game)
        quotient->games[quotient->game_count++] = (cbg_heap_classes){0};
    quotient->games[game].wanted = true;
    quotient->games[game].largest = cbg_max(quotient->games[game].largest, largest);
    return CBG_OK;
}

cbg_status cbg_impartial_quotient_want(cbg_growing_quotient *quotient, uint32_t node)
{
    quotient->waiting =
        cbg_grow(quotient->budget.job, quotient->waiting, &quotient->waiting_capacity,
                 quotient->waiting_count + 1, sizeof *quotient->waiting);
    if (quotient->waiting == NULL)
        return cbg_job_failure(quotient->budget.job);
    quotient->waiting[quotient->waiting_count++] = node;
    return CBG_OK;
}

static bool tracks_values(const cbg_growing_quotient *quotient)
{
    return quotient->games[CBG_NIM_GAME].largest >= CBG_FIRST_SCARCE_NIM_HEAP;
}

static uint32_t value_of(const cbg_growing_quotient *quotient, uint32_t node)
{
    return tracks_values(quotient) ? quotient->values[node] : 0;
}

/* Finds the Grundy value of a heap that has just been added. */
static cbg_status find_value(cbg_growing_quotient *quotient, uint32_t node)
{
    cbg_job *job = quotient->budget.job;
    cbg_links moves;
    CBG_TRY(cbg_impartial_components_moves(quotient->builder.components, &quotient->budget, node,
                                           &moves));
    CBG_TRY(cbg_impartial_mex_reserve(job, &quotient->mex, moves.count));
    quotient->values = cbg_grow(job, quotient->values, &quotient->value_capacity,
                                quotient->builder.components->keys.count, sizeof *quotient->values);
    if (quotient->values == NULL)
        return cbg_job_failure(job);
    cbg_mex_begin(&quotient->mex);
    uint32_t value = 0;
    for (size_t i = 0; i < moves.count; i++) {
        const uint32_t part = cbg_link_node(moves.links[i]);
        if (cbg_class_of_node(&quotient->builder, part) != CBG_NO_CLASS)
            value ^= quotient->values[part];
        if (moves.links[i] & CBG_LAST_PART) {
            cbg_mex_add(&quotient->mex, value);
            value = 0;
        }
    }
    quotient->values[node] = (uint32_t)cbg_mex_end(&quotient->mex);
    quotient->value_bits |= quotient->values[node];
    return cbg_job_spend(job, moves.count);
}

/* Adds the waiting nodes, each after its parts. */
static cbg_status add_waiting(cbg_growing_quotient *quotient)
{
    cbg_quotient_builder *builder = &quotient->builder;
    while (quotient->waiting_count > 0) {
        const uint32_t node = quotient->waiting[quotient->waiting_count - 1];
        const uint32_t order = builder->monoid->order;
        uint32_t missing = CBG_NO_NODE;
        if (cbg_class_of_node(builder, node) == CBG_NO_CLASS) {
            CBG_TRY(cbg_impartial_builder_add(builder, node, &missing));
            if (missing == CBG_NO_NODE && tracks_values(quotient))
                CBG_TRY(find_value(quotient, node));
        }
        if (missing != CBG_NO_NODE)
            CBG_TRY(cbg_impartial_quotient_want(quotient, missing));
        else
            quotient->waiting_count--;
        for (size_t game = 0; builder->monoid->order != order && game < quotient->game_count;
             game++)
            quotient->games[game].period = quotient->games[game].checked = 0;
        cbg_job_report(quotient->budget.job, "heaps in the quotient", builder->heap_count, 0);
    }
    return CBG_OK;
}

static bool alike(const cbg_growing_quotient *quotient, uint32_t a, uint32_t b)
{
    return quotient->builder.classes[a] == quotient->builder.classes[b] &&
           value_of(quotient, a) == value_of(quotient, b);
}

/* The theorem of Guy and Smith holds for classes as it does for Grundy values. If the classes have
 * period p from heap e ≥ 1 up to heap parts × (e + p) + taken, then every move of the next heap has
 * a part that can lose p tokens and keep its class. So that heap has the same option classes as the
 * one p before it, and fits the same quotient. */
static cbg_status find_period(cbg_growing_quotient *quotient, cbg_heap_classes *game,
                              cbg_reach reach)
{
    const uint64_t last = game->count - 1;
    const uint64_t room =
        last > reach.most_taken ? (last - reach.most_taken) / reach.most_parts : 0;
    for (size_t period = 1; period < room && game->period == 0; period++) {
        size_t start = game->count - period;
        while (start > 0 &&
               alike(quotient, game->nodes[start - 1], game->nodes[start - 1 + period]))
            start--;
        CBG_TRY(cbg_budget_spend(&quotient->budget, 2 * (game->count - period - start) + 2));
        if (cbg_max(start, 1) + period <= room) {
            game->preperiod = start;
            game->period = period;
        }
    }
    game->checked = game->count;
    return CBG_OK;
}

/* Puts the next heap of a game in waiting, if the game needs one. */
static cbg_status advance_game(cbg_growing_quotient *quotient, uint32_t index, bool *needs_more)
{
    cbg_heap_classes *game = &quotient->games[index];
    cbg_components *components = quotient->builder.components;
    const cbg_impartial_rules *rules = components->games[index].rules;
    *needs_more = false;
    CBG_TRY(cbg_budget_spend(&quotient->budget, GAME_WORK));
    if (!game->wanted)
        return CBG_OK;
    const bool has_all = game->count > game->largest;
    if (rules->family->reach != NULL && game->period == 0 &&
        game->count > game->checked + (has_all ? 0 : game->checked / CHECK_DIVISOR))
        CBG_TRY(find_period(quotient, game, rules->family->reach(rules)));
    if (has_all || game->period != 0 ||
        (index == CBG_NIM_GAME && game->count == quotient->small_nim_heaps))
        return CBG_OK;

    *needs_more = true;
    const uint64_t heap = game->count;
    uint32_t node;
    CBG_TRY(cbg_impartial_components_enter(components, rules, &heap, &node));
    uint32_t *nodes =
        cbg_grow(components->job, game->nodes, &game->capacity, heap + 1, sizeof *nodes);
    if (nodes == NULL)
        return cbg_job_failure(components->job);
    game->nodes = nodes;
    if (cbg_class_of_node(&quotient->builder, node) == CBG_NO_CLASS)
        CBG_TRY(cbg_impartial_quotient_want(quotient, node));
    CBG_TRY(add_waiting(quotient));
    nodes[game->count++] = node;
    return CBG_OK;
}

/* Suppose that all Grundy values are below the number of small Nim heaps, a power of two, and that
 * every sum with room for a Nim heap loses beside some small one, its partner. Then a sum with a
 * large Nim heap has its outcome of normal play, by Bouton's argument for misère Nim.
 *
 * A sum with one large heap is won, by reducing that heap to the partner of the rest; its Grundy
 * value is not 0 either. A sum of value 0 that has a large heap has at least two, so every move
 * leaves a large heap and another value. And from any other sum with two large heaps, the winning
 * move of normal play leaves the value 0 and a large heap. */
static cbg_status prove_large_nim(cbg_growing_quotient *quotient)
{
    const cbg_verifier *verifier = &quotient->builder.verifier;
    const bool nim_is_scarce = quotient->builder.components->games[CBG_NIM_GAME].scarce;
    bool holds = quotient->value_bits < quotient->small_nim_heaps;
    for (uint32_t x = 0; holds && x < quotient->builder.monoid->order; x++) {
        holds = !cbg_impartial_verify_reaches(verifier, x, verifier->most_scarce - nim_is_scarce) ||
                cbg_impartial_quotient_nim_partner(quotient, (cbg_sum_class){.class_id = x}) !=
                    UINT64_MAX;
        CBG_TRY(cbg_budget_spend(&quotient->budget, GAME_WORK * quotient->small_nim_heaps));
    }
    quotient->large_nim = holds;
    return CBG_OK;
}

cbg_status cbg_impartial_quotient_grow(cbg_growing_quotient *quotient)
{
    CBG_TRY(add_waiting(quotient));
    while (!quotient->complete) {
        bool grew = false;
        for (uint32_t game = 0; game < quotient->game_count; game++) {
            bool needs_more;
            CBG_TRY(advance_game(quotient, game, &needs_more));
            grew |= needs_more;
        }
        if (grew)
            continue;
        const cbg_heap_classes *nim = &quotient->games[CBG_NIM_GAME];
        if (nim->count <= nim->largest)
            CBG_TRY(prove_large_nim(quotient));
        quotient->complete = nim->count > nim->largest || quotient->large_nim;
        quotient->small_nim_heaps *= 2;
    }
    return CBG_OK;
}

cbg_status cbg_impartial_quotient_add(cbg_growing_quotient *quotient,
                                      const cbg_impartial_rules *rules, const uint64_t *heaps,
                                      cbg_sum_class *sum, bool *known)
{
    cbg_components *components = quotient->builder.components;
    uint32_t index, node;
    CBG_TRY(cbg_impartial_components_game(components, rules, &index));
    const bool is_wanted = index < quotient->game_count && quotient->games[index].wanted;
    const cbg_heap_classes *game = is_wanted ? &quotient->games[index] : NULL;
    if (!is_wanted) {
        CBG_TRY(cbg_impartial_components_node(components, index, heaps, &node));
    } else if (heaps[0] < game->count) {
        node = game->nodes[heaps[0]];
    } else if (game->period != 0) {
        node = cbg_repeated_node(game, heaps[0]);
    } else {
        *known = index == CBG_NIM_GAME && quotient->large_nim;
        *sum = cbg_sum_class_join(quotient, *sum, (cbg_sum_class){CBG_IDENTITY, true, heaps[0]});
        return CBG_OK;
    }
    const uint32_t class_id = cbg_class_of_node(&quotient->builder, node);
    *known = class_id != CBG_NO_CLASS || !components->nodes[node].has_moves;
    if (class_id != CBG_NO_CLASS)
        *sum = cbg_sum_class_join(quotient, *sum,
                                  (cbg_sum_class){class_id, false, value_of(quotient, node)});
    return CBG_OK;
}

uint64_t cbg_impartial_quotient_nim_partner(const cbg_growing_quotient *quotient, cbg_sum_class sum)
{
    const cbg_heap_classes *nim = &quotient->games[CBG_NIM_GAME];
    if (sum.has_large)
        return sum.value;
    const uint16_t *times = cbg_monoid_row(quotient->builder.monoid, sum.class_id);
    for (size_t heap = 0; heap < nim->count; heap++)
        if (cbg_monoid_loses(quotient->builder.monoid,
                             times[quotient->builder.classes[nim->nodes[heap]]]))
            return heap;
    return UINT64_MAX;
}
