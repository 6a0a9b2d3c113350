/* The verifier accepts a true quotient, and rejects it after any one change. */
#include "suites.h"

#include "impartial/misere/handle.h"
#include "impartial/misere/quotient/verify.h"

enum { LAST_HEAP = 40 };

static const struct {
    const char *text;
    naive_game game;
} games[] = {{"0.77", {CBG_IMPARTIAL_OCTAL, 1, 3, {0, 7, 7}}},
             {"0.123", {CBG_IMPARTIAL_OCTAL, 1, 4, {0, 1, 2, 3}}},
             {"0.75", {CBG_IMPARTIAL_OCTAL, 1, 3, {0, 7, 5}}}};

/* The moves come from the oracle. These quotients have at most 64 classes. */
static bool passes(const cbg_monoid *monoid, const uint16_t *classes, const naive_game *game)
{
    cbg_job job;
    cbg_job_begin(&job, context);
    cbg_budget budget = {&job, UINT64_MAX};
    cbg_verifier verifier = {.budget = &budget};
    bool valid;
    assert_ok(cbg_impartial_verify_table(&verifier, monoid, &valid));
    for (uint64_t heap = 0; valid && heap <= LAST_HEAP; heap++) {
        naive_move moves[2 * LAST_HEAP];
        uint64_t options = 0;
        for (size_t i = naive_moves(game, &heap, moves); i-- > 0;) {
            uint32_t product = CBG_IDENTITY;
            for (size_t part = 0; part < moves[i].parts; part++)
                product = cbg_monoid_product(monoid, product, classes[moves[i].to[part][0]]);
            options |= cbg_bit(product);
        }
        assert_ok(cbg_impartial_verify_heap(
            &verifier, (cbg_new_heap){(uint32_t)heap, &options, false}, classes[heap], &valid));
    }
    cbg_job_end(&job, CBG_OK);
    return valid;
}

/* Tries each other value below `end` in one place. */
static void assert_changes_fail(cbg_monoid *monoid, uint16_t *classes, const naive_game *game,
                                uint16_t *place, uint32_t end)
{
    const uint16_t right = *place;
    for (*place = 0; *place < end; ++*place)
        assert_that(*place == right || !passes(monoid, classes, game), "%u passed for %u", *place,
                    right);
    *place = right;
}

START_TEST(every_single_change_is_rejected)
{
    const naive_game *game = &games[_i].game;
    cbg_impartial_quotient *quotient = quotient_of(games[_i].text, LAST_HEAP);
    cbg_monoid *monoid = quotient->monoid;
    const uint32_t order = monoid->order;
    uint32_t wide[LAST_HEAP + 1];
    uint16_t classes[LAST_HEAP + 1];
    assert_ok(cbg_impartial_quotient_classes(context, quotient, 0, LAST_HEAP + 1, wide));
    for (size_t heap = 0; heap <= LAST_HEAP; heap++)
        classes[heap] = (uint16_t)wide[heap];
    ck_assert(passes(monoid, classes, game));

    for (size_t heap = 0; heap <= LAST_HEAP; heap++)
        assert_changes_fail(monoid, classes, game, &classes[heap], order);
    for (uint32_t x = 0; x < order; x++)
        assert_changes_fail(monoid, classes, game, &monoid->table[order * order + x], 2);
    for (uint32_t entry = 0; entry<order * order; entry += order> 20 ? 7 : 1)
        assert_changes_fail(monoid, classes, game, &monoid->table[entry], order + 1);
    ck_assert(passes(monoid, classes, game));
    cbg_impartial_quotient_free(quotient);
}
END_TEST

/* Counting heaps modulo 4 tells every outcome of 0.3, but its classes are not all different. */
START_TEST(a_monoid_that_is_not_reduced_is_rejected)
{
    const naive_game game = {CBG_IMPARTIAL_OCTAL, 1, 2, {0, 3}};
    const uint32_t order = _i == 0 ? 2 : 4;
    cbg_monoid *monoid = malloc(sizeof *monoid + 20 * sizeof *monoid->table);
    monoid->order = order;
    for (uint32_t x = 0; x < order; x++) {
        for (uint32_t y = 0; y < order; y++)
            monoid->table[x * order + y] = (uint16_t)((x + y) % order);
        monoid->table[order * order + x] = x % 2;
    }
    uint16_t classes[LAST_HEAP + 1];
    for (size_t heap = 0; heap <= LAST_HEAP; heap++)
        classes[heap] = heap % 2;
    assert_equal(passes(monoid, classes, &game), order == 2);
    free(monoid);
}
END_TEST

void add_verifier_tests(Suite *suite)
{
    TCase *tests = add_case(suite, "verifier");
    tcase_add_loop_test(tests, every_single_change_is_rejected, 0, CBG_LENGTH(games));
    tcase_add_loop_test(tests, a_monoid_that_is_not_reduced_is_rejected, 0, 2);
}
