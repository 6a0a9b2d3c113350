/* Conway's genus: the misère Grundy values of a position plus 0, 1, 2, ... Nim heaps of 2.
 *
 * The misère Grundy value of a sum is the one Nim heap that makes it losing. A quotient gives that
 * directly. A search finds it as the mex of the options' values, or 1 where there is no option. */
#include "combgames/impartial_misere.h"
#include "core/memory.h"
#include "core/numbers.h"
#include "impartial/boards/solver.h"
#include "impartial/bouton.h"
#include "impartial/misere/methods.h"
#include "impartial/misere/outcome.h"
#include "impartial/solve/valuation.h"

enum { OPTION_WORK = 5 };

typedef struct {
    cbg_job *job;

    /* The genus being worked out. Its last two exponents alternate for ever. */
    uint64_t *exponents;
    size_t count, capacity;

    /* For the search: each distinct genus, and those of the options of the sums on its path. */
    cbg_key_set known;
    uint32_t *options, *key;
    size_t option_count, option_capacity, key_capacity;
    cbg_mex mex;
} genus;

static cbg_status append(genus *found, uint64_t exponent)
{
    found->exponents = cbg_grow(found->job, found->exponents, &found->capacity, found->count + 1,
                                sizeof *found->exponents);
    if (found->exponents == NULL)
        return cbg_job_failure(found->job);
    found->exponents[found->count++] = exponent;
    return CBG_OK;
}

static bool ends_in_a_repeat(const genus *found)
{
    return found->count > 2 &&
           found->exponents[found->count - 1] == found->exponents[found->count - 3];
}

static void shorten(genus *found)
{
    while (ends_in_a_repeat(found))
        found->count--;
}

/* Beside a heap of 2, Bouton's rule no longer changes. */
static cbg_status genus_of_nim(cbg_nim_tally tally, genus *found)
{
    for (int heaps = 0; heaps < 3; heaps++) {
        CBG_TRY(append(found, cbg_nim_target(&tally, 0)));
        cbg_nim_add(&tally, 2);
    }
    shorten(found);
    return CBG_OK;
}

/* The outcomes of any sum plus more and more heaps of 2 come to alternate, so the classes do too.
 */
static cbg_status genus_of_class(cbg_misere_methods *methods, genus *found)
{
    cbg_growing_quotient *quotient = &methods->quotient;
    cbg_sum_class sum = {0};
    bool known;
    for (size_t i = 0; i < methods->size; i++)
        CBG_TRY(cbg_impartial_quotient_add(quotient, methods->position[i].rules,
                                           methods->position[i].heaps, &sum, &known));
    const uint64_t two = 2;
    found->count = 0;
    for (uint32_t earlier[2] = {CBG_NO_CLASS, CBG_NO_CLASS};
         earlier[found->count % 2] != sum.class_id;) {
        earlier[found->count % 2] = sum.class_id;
        CBG_TRY(append(found, cbg_impartial_quotient_nim_partner(quotient, sum)));
        CBG_TRY(cbg_impartial_quotient_add(quotient, methods->components.games[CBG_NIM_GAME].rules,
                                           &two, &sum, &known));
    }
    shorten(found);
    return CBG_OK;
}

/* The next exponent of a sum whose options start at `first`. Besides those, a heap of 2 can become
 * 0 or 1, and adding a heap of 1 changes the lowest bit of a value. */
static cbg_status next_exponent(genus *found, size_t first, size_t *longest)
{
    const size_t index = found->count, count = found->option_count - first;
    CBG_TRY(cbg_impartial_mex_reserve(found->job, &found->mex, count + 2));
    cbg_mex_begin(&found->mex);
    for (size_t i = first; i < found->option_count; i++) {
        size_t length;
        const uint32_t *option = cbg_key_at(&found->known, found->options[i], &length);
        cbg_mex_add(&found->mex,
                    option[index < length ? index : length - 2 + (index - length) % 2]);
        *longest = (size_t)cbg_max(*longest, length);
        CBG_TRY(cbg_job_spend(found->job, OPTION_WORK));
    }
    if (index > 0) {
        cbg_mex_add(&found->mex, found->exponents[index - 1]);
        cbg_mex_add(&found->mex, found->exponents[index - 1] ^ 1);
    }
    const uint64_t least = cbg_mex_end(&found->mex);
    return append(found, index == 0 && count == 0 ? 1 : least);
}

/* Works out the genus of the path's end, and gives its number among the known ones. */
static cbg_status leave(cbg_sums *sums, genus *found, uint32_t *result)
{
    const size_t first = cbg_impartial_sums_note(sums);
    size_t longest = 0;
    for (found->count = 0; found->count < longest || !ends_in_a_repeat(found);)
        CBG_TRY(next_exponent(found, first, &longest));
    shorten(found);
    found->option_count = first;

    found->key =
        cbg_grow(found->job, found->key, &found->key_capacity, found->count, sizeof *found->key);
    if (found->key == NULL)
        return cbg_job_failure(found->job);
    for (size_t i = 0; i < found->count; i++)
        found->key[i] = (uint32_t)found->exponents[i];
    CBG_TRY(cbg_impartial_add_key(found->job, &found->known, found->key, found->count, result));
    cbg_impartial_sums_leave(sums, *result);
    return CBG_OK;
}

static cbg_status search(cbg_sums *sums, genus *found)
{
    while (sums->depth > 0) {
        bool has_option;
        uint32_t result;
        CBG_TRY(cbg_impartial_sums_next(sums, &has_option));
        CBG_TRY(has_option ? cbg_impartial_sums_enter(sums, found->option_count, &result)
                           : leave(sums, found, &result));
        if (result == CBG_UNSOLVED)
            continue;
        found->options = cbg_grow(found->job, found->options, &found->option_capacity,
                                  found->option_count + 1, sizeof *found->options);
        if (found->options == NULL)
            return cbg_job_failure(found->job);
        found->options[found->option_count++] = result;
    }
    return CBG_OK;
}

static cbg_status find_exponents(cbg_misere_methods *methods, void *state)
{
    genus *found = state;
    *found = (genus){.job = found->job};
    if (!methods->quotient.complete) {
        uint32_t unsolved;
        CBG_TRY(
            cbg_impartial_sums_start(&methods->sums, methods->position, methods->size, 0, NULL));
        CBG_TRY(cbg_impartial_sums_enter(&methods->sums, 0, &unsolved));
    }
    while (!methods->quotient.complete) {
        const cbg_status status = search(&methods->sums, found);
        if (status != CBG_BUDGET_SPENT)
            return status;
        CBG_TRY(cbg_impartial_methods_turn(methods));
    }
    return genus_of_class(methods, found);
}

static cbg_status tally_values(cbg_job *job, const cbg_impartial_component *position, size_t size,
                               cbg_nim_tally *tally)
{
    const uint64_t mark = cbg_mark(job);
    const cbg_impartial_options normal_play = {.values = CBG_IMPARTIAL_VALUES_ALWAYS};
    cbg_valuation valuation;
    CBG_TRY(cbg_impartial_valuate(job, position, size, normal_play, CBG_FOR_ANSWER, &valuation));
    CBG_TRY(cbg_impartial_boards_begin(job, position, size, normal_play, &valuation.boards));
    for (size_t i = 0; i < size; i++) {
        uint64_t value;
        CBG_TRY(cbg_impartial_value(&valuation, i, position[i].heaps, &value));
        cbg_nim_add(tally, value);
    }
    cbg_free_since(job, mark);
    return CBG_OK;
}

static cbg_status find_genus(cbg_job *job, const cbg_impartial_component *position, size_t size,
                             uint64_t *grundy, uint64_t *exponents, size_t capacity, size_t *count)
{
    CBG_TRY(cbg_impartial_check_position(job, position, size));
    cbg_nim_tally tally = {.misere = true};
    CBG_TRY(tally_values(job, position, size, &tally));
    bool like_nim;
    CBG_TRY(cbg_impartial_plays_like_nim(job, position, size, &like_nim));
    genus found = {.job = job};
    cbg_misere_methods methods = {.position = position, .size = size, .for_genus = true};
    CBG_TRY(like_nim ? genus_of_nim(tally, &found)
                     : cbg_impartial_methods_begin(&methods, job, find_exponents, &found));
    CBG_TRY(cbg_give_list(job->context, found.exponents, found.count, sizeof *exponents, exponents,
                          capacity, count));
    *grundy = tally.sum;
    return CBG_OK;
}

cbg_status cbg_impartial_genus(cbg_context *context, const cbg_impartial_component *position,
                               size_t size, uint64_t *grundy, uint64_t *exponents, size_t capacity,
                               size_t *count)
{
    CBG_REQUIRE(context, grundy);
    CBG_REQUIRE(context, count);
    cbg_job job;
    cbg_job_begin(&job, context);
    return cbg_job_end(&job, find_genus(&job, position, size, grundy, exponents, capacity, count));
}
