#include "sequence_suite.h"

#include <inttypes.h>

typedef cbg_status (*sequence_maker)(cbg_context *given, const cbg_impartial_rules *rules,
                                     uint64_t last, cbg_impartial_sequence **sequence);

static cbg_status make(cbg_context *given, sequence_maker maker, const char *game, uint64_t last,
                       cbg_impartial_sequence **sequence)
{
    *sequence = NULL;
    cbg_impartial_rules *rules;
    cbg_status status = cbg_impartial_rules_parse(given, TEXT(game), &rules);
    if (status == CBG_OK)
        status = maker(given, rules, last, sequence);
    cbg_impartial_rules_free(rules);
    return status;
}

cbg_status compute_sequence(cbg_context *given, const char *game, uint64_t last,
                            cbg_impartial_sequence **sequence)
{
    return make(given, cbg_impartial_sequence_new, game, last, sequence);
}

cbg_status search_sequence(cbg_context *given, const char *game, uint64_t last,
                           cbg_impartial_sequence **sequence)
{
    return make(given, cbg_impartial_sequence_new_search, game, last, sequence);
}

uint64_t sequence_value(const cbg_impartial_sequence *sequence, uint64_t heap)
{
    uint64_t value;
    assert_ok(cbg_impartial_sequence_values(context, sequence, heap, 1, &value));
    return value;
}

void assert_sequence_values(const char *game, const cbg_impartial_sequence *sequence,
                            const uint64_t *expected, size_t count)
{
    uint64_t *values = malloc(count * sizeof *values);
    assert_that(values != NULL, "out of memory");
    assert_ok(cbg_impartial_sequence_values(context, sequence, 0, count, values));
    for (size_t heap = 0; heap < count; heap++)
        assert_that(values[heap] == expected[heap], "%s: G(%zu) is %" PRIu64 ", not %" PRIu64, game,
                    heap, expected[heap], values[heap]);
    free(values);
}

void add_sequence_tests(Suite *suite)
{
    add_sequence_table_tests(suite);
    add_sequence_oracle_tests(suite);
    add_sequence_part_tests(suite);
    add_sequence_limit_tests(suite);
}
