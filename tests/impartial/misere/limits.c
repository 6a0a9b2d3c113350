/* Misère play under faults, limits and bad arguments. */
#include "suites.h"

#include "core/context.h"
#include "support/faults.h"

static cbg_status read_quotient(cbg_context *given, const void *rules, uint64_t *digest)
{
    cbg_impartial_quotient *quotient;
    uint32_t classes[10] = {0};
    size_t length = 0;
    cbg_status status = cbg_impartial_quotient_new(given, rules, 9, &quotient);
    if (status == CBG_OK)
        status = cbg_impartial_quotient_classes(given, quotient, 0, 10, classes);
    if (status == CBG_OK)
        status = cbg_impartial_quotient_format(given, quotient, NULL, 0, &length);
    uint32_t product = 0;
    size_t losing = 0;
    char word[32] = "";
    if (status == CBG_OK)
        status = cbg_impartial_quotient_product(given, quotient, classes, 10, &product);
    if (status == CBG_OK)
        status = cbg_impartial_quotient_losing(given, quotient, NULL, 0, &losing);
    *digest = cbg_mix(cbg_impartial_quotient_order(quotient) + cbg_mix(losing + 100 * length));
    if (status == CBG_OK)
        status = cbg_impartial_quotient_format_class(given, quotient, product, word, sizeof word,
                                                     &length);
    *digest = digest_text(*digest, word);
    cbg_impartial_quotient_free(quotient);
    return status;
}

START_TEST(a_quotient_survives_faults)
{
    cbg_impartial_rules *rules = rules_from("0.77");
    assert_survives_faults(read_quotient, rules);
    cbg_impartial_rules_free(rules);
}
END_TEST

typedef struct {
    cbg_impartial_sum *sum;
    cbg_impartial_options *misere;
} problem;

static cbg_status solve_and_find_genus(cbg_context *given, const void *input, uint64_t *digest)
{
    const problem *asked = input;
    cbg_impartial_answer answer;
    uint64_t grundy, exponents[16];
    size_t count;
    CBG_TRY(cbg_impartial_solve(given, POSITION(asked->sum), asked->misere, &answer));
    CBG_TRY(cbg_impartial_genus(given, POSITION(asked->sum), &grundy, exponents, 16, &count));
    *digest = cbg_mix(answer.move.to[0][0] + cbg_mix(grundy + cbg_mix(exponents[0] + 99 * count)));
    return CBG_OK;
}

START_TEST(sums_survive_faults)
{
    static const char *const positions[] = {"0.77@5 nim@4", "0.7@30,30,31 nim@2",
                                            "0.7@1000000000000 nim@1000000000000", "matches@99"};
    const problem asked = {sum_from("%s", positions[_i]), options_for(true, 0)};
    assert_survives_faults(solve_and_find_genus, &asked);
    cbg_impartial_sum_free(asked.sum);
    cbg_impartial_options_free(asked.misere);
}
END_TEST

START_TEST(giving_up_leaves_the_last_verified_quotient)
{
    cbg_impartial_rules *rules = rules_from("0.6");
    cbg_impartial_quotient *quotient;
    assert_fails(cbg_impartial_quotient_new(context, rules, 100, &quotient), CBG_TOO_LARGE,
                 "no quotient was found for heap 17");
    assert_equal(cbg_impartial_quotient_last(quotient), 16);
    assert_equal(cbg_impartial_quotient_order(quotient), 304);
    assert_fails(cbg_impartial_quotient_classes(context, quotient, 16, 2, (uint32_t[2]){0}),
                 CBG_INVALID_ARGUMENT, "past the last one known, 16");
    cbg_impartial_quotient_free(quotient);

    assert_ok(cbg_context_set_memory_limit(context, 150000));
    assert_status(cbg_impartial_quotient_new(context, rules, 100, &quotient), CBG_MEMORY_LIMIT);
    assert_ok(cbg_context_set_memory_limit(context, 0));
    cbg_impartial_quotient *whole = quotient_of("0.6", cbg_impartial_quotient_last(quotient));
    ck_assert_uint_gt(cbg_impartial_quotient_last(quotient), 6);
    assert_equal(cbg_impartial_quotient_order(quotient), cbg_impartial_quotient_order(whole));
    cbg_impartial_quotient_free(whole);
    cbg_impartial_quotient_free(quotient);
    cbg_impartial_rules_free(rules);
}
END_TEST

/* These heaps have millions of moves among their followers. */
START_TEST(a_search_does_not_keep_every_move)
{
    assert_ok(cbg_context_set_memory_limit(context, 16 << 20));
    ck_assert(
        answer_to(_i == 0 ? "allbut:1@3000 grundy@3" : "wythoff@1,3000 0.77@1", true).has_move);
}
END_TEST

START_TEST(hopeless_sums_are_refused)
{
    static const char *const positions[] = {"grundy@1000000000000", "0.6@1000000000000",
                                            "nim@1000000000000,1000000000000 0.6@30"};
    cbg_impartial_options *misere = options_for(true, 0);
    for (size_t i = 0; i < CBG_LENGTH(positions); i++) {
        cbg_impartial_sum *sum = sum_from("%s", positions[i]);
        assert_fails(
            cbg_impartial_solve(context, POSITION(sum), misere, &(cbg_impartial_answer){0}),
            CBG_TOO_LARGE, "a heap of 1000000000000 is too large");
        cbg_impartial_sum_free(sum);
    }
    cbg_impartial_options_free(misere);
}
END_TEST

#define assert_invalid(call) assert_status(call, CBG_INVALID_ARGUMENT)

START_TEST(bad_arguments_are_refused)
{
    cbg_impartial_rules *wythoff = rules_from("wythoff"), *graph = rules_from("graph:1/");
    cbg_impartial_quotient *quotient;
    assert_invalid(cbg_impartial_quotient_new(context, NULL, 1, &quotient));
    assert_invalid(cbg_impartial_quotient_new(context, graph, 1, NULL));
    assert_invalid(cbg_impartial_quotient_new(context, graph, 2, &quotient));
    assert_fails(cbg_impartial_quotient_new(context, wythoff, 1, &quotient), CBG_INVALID_ARGUMENT,
                 "one heap");
    assert_equal(cbg_impartial_quotient_order(quotient) + cbg_impartial_quotient_last(quotient), 0);
    assert_ok(cbg_impartial_quotient_new(context, graph, 1, &quotient));

    uint32_t number = 2;
    size_t count;
    assert_invalid(cbg_impartial_quotient_classes(context, NULL, 0, 1, &number));
    assert_invalid(cbg_impartial_quotient_classes(context, quotient, 0, 1, NULL));
    assert_invalid(cbg_impartial_quotient_product(context, quotient, NULL, 1, &number));
    assert_fails(cbg_impartial_quotient_product(context, quotient, &number, 1, &number),
                 CBG_INVALID_ARGUMENT, "no class 2 in a quotient of order 2");
    assert_invalid(cbg_impartial_quotient_format_class(context, quotient, 2, NULL, 0, &count));
    assert_invalid(cbg_impartial_quotient_format(context, quotient, NULL, 0, NULL));
    assert_status(cbg_impartial_quotient_losing(context, quotient, &number, 0, &count),
                  CBG_BUFFER_TOO_SMALL);

    uint64_t grundy;
    assert_invalid(cbg_impartial_genus(context, NULL, 1, &grundy, NULL, 0, &count));
    assert_invalid(cbg_impartial_genus(context, NULL, 0, NULL, NULL, 0, &count));
    assert_status(cbg_impartial_genus(context, NULL, 0, &grundy, &grundy, 1, &count),
                  CBG_BUFFER_TOO_SMALL);
    assert_equal(count, 3);
    cbg_impartial_quotient_free(quotient);
    cbg_impartial_rules_free(wythoff);
    cbg_impartial_rules_free(graph);
}
END_TEST

void add_misere_limit_tests(Suite *suite)
{
    TCase *tests = add_case(suite, "misere limits");
    tcase_add_test(tests, a_quotient_survives_faults);
    tcase_add_loop_test(tests, sums_survive_faults, 0, 4);
    tcase_add_test(tests, giving_up_leaves_the_last_verified_quotient);
    tcase_add_loop_test(tests, a_search_does_not_keep_every_move, 0, 2);
    tcase_add_test(tests, hopeless_sums_are_refused);
    tcase_add_test(tests, bad_arguments_are_refused);
}
