/* Values and periods that other programs computed, and the mistakes that some of them make. */
#include "sequence_suite.h"

#include "support/counting_allocator.h"
#include "support/table.h"

#include <stdio.h>

enum { FIRST_VALUES = 30, SHORT_PROOF = 1000000, SHORT_HEAP = 100000, SHORT_DENSE_HEAP = 5000 };

static void assert_period(const char *game, const cbg_impartial_sequence *sequence,
                          int64_t preperiod, int64_t period)
{
    assert_that(cbg_impartial_sequence_preperiod(sequence) == preperiod &&
                    cbg_impartial_sequence_period(sequence) == period,
                "%s: preperiod %lld and period %lld", game,
                (long long)cbg_impartial_sequence_preperiod(sequence),
                (long long)cbg_impartial_sequence_period(sequence));
}

/* Under the default limits, and within 4 bytes for each value of the textbook proof. */
static void check_period_row(const data_table *table, size_t row, const char *game)
{
    const uint64_t preperiod = table_number(table, row, "preperiod");
    const uint64_t period = table_number(table, row, "period");
    uint64_t first[FIRST_VALUES];
    const char *list = table_text(table, row, "first30");
    for (size_t heap = 0; heap < FIRST_VALUES; heap++) {
        char *end;
        first[heap] = strtoull(list, &end, 10);
        list = end + 1;
    }

    counting_allocator allocator = {0};
    cbg_context *counted;
    assert_ok(cbg_context_new_with_allocator(counting_allocate, &allocator, &counted));
    cbg_impartial_sequence *sequence;
    assert_ok(search_sequence(counted, game, UINT64_MAX, &sequence));
    assert_that(allocator.peak <= 4 * 2 * (preperiod + period) + 65536, "%s: %zu bytes", game,
                (size_t)allocator.peak);

    assert_period(game, sequence, (int64_t)preperiod, (int64_t)period);
    assert_sequence_values(game, sequence, first, FIRST_VALUES);
    assert_equal(sequence_value(sequence, UINT64_MAX),
                 sequence_value(sequence, preperiod + (UINT64_MAX - preperiod) % period));
    cbg_impartial_sequence_free(sequence);
    cbg_context_free(counted);
}

static size_t check_periods(const char *file, const char *column, const char *prefix,
                            bool long_ones)
{
    data_table table = table_load(file);
    size_t checked = 0;
    for (size_t row = 0; row < table.rows; row++) {
        char game[1024];
        snprintf(game, sizeof game, "%s%s", prefix, table_text(&table, row, column));
        if ((table_number(&table, row, "preperiod") + table_number(&table, row, "period") >
             SHORT_PROOF) == long_ones) {
            check_period_row(&table, row, game);
            checked++;
        }
    }
    table_free(&table);
    return checked;
}

START_TEST(octal_periods)
{
    assert_equal(check_periods("impartial-octal.tsv", "code", "", _i), _i ? 4 : 79);
}
END_TEST

START_TEST(subtraction_periods)
{
    assert_equal(check_periods("impartial-subtraction.tsv", "set", "sub:", _i), _i ? 2 : 52);
}
END_TEST

static void check_value_row(const data_table *table, size_t row)
{
    const char *game = table_text(table, row, "game");
    const uint64_t last = table_number(table, row, "n");
    cbg_impartial_sequence *sequence;
    assert_ok(compute_sequence(context, game, last, &sequence));
    uint64_t values[1024], sum = 0;
    for (uint64_t first = 0; first <= last; first += CBG_LENGTH(values)) {
        const size_t count = (size_t)cbg_min(CBG_LENGTH(values), last + 1 - first);
        assert_ok(cbg_impartial_sequence_values(context, sequence, first, count, values));
        for (size_t i = 0; i < count; i++)
            sum += values[i];
    }
    assert_that(sum == table_number(table, row, "sum"), "%s: wrong sum in row %zu", game, row);
    assert_equal(sequence_value(sequence, last), table_number(table, row, "value"));
    cbg_impartial_sequence_free(sequence);
}

START_TEST(values_and_their_sums)
{
    data_table table = table_load("impartial-values.tsv");
    size_t checked = 0;
    for (size_t row = 0; row < table.rows; row++) {
        const char *game = table_text(&table, row, "game");
        const bool dense = strcmp(game, "0.007") == 0 || strcmp(game, "0.04") == 0;
        if ((table_number(&table, row, "n") >= (dense ? SHORT_DENSE_HEAP : SHORT_HEAP)) == _i) {
            check_value_row(&table, row);
            checked++;
        }
    }
    assert_that(checked >= 30, "only %zu rows", checked);
    table_free(&table);
}
END_TEST

static const struct {
    const char *game;
    uint64_t last;
    int64_t preperiod, period;
} claims[] = {
    /* Not a multiple of the period. */
    {"sub:1,2", 1000, 0, 3},
    {"sub:1,3", 1000, 0, 2},
    /* Not from too few values. */
    {"0.04", 30, CBG_NONE, CBG_NONE},
    {"0.04", 100, CBG_NONE, CBG_NONE},
    {"0.04", 3000, CBG_NONE, CBG_NONE},
    {"0.0000000001", 9, CBG_NONE, CBG_NONE},
    {"sub:1000", 999, CBG_NONE, CBG_NONE},
    /* From the very value that completes the proof. */
    {"0.77", 166, CBG_NONE, CBG_NONE},
    {"0.77", 167, 71, 12},
    {"0.7700", 167, 71, 12},
    {"0.127", 93165, CBG_NONE, CBG_NONE},
    {"0.127", 93166, 46578, 4},
    {"sub:1,2", 3, CBG_NONE, CBG_NONE},
    {"sub:1,2", 4, 0, 3},
    /* G(0) = G(1) = 0 would pass for a period of 1, if a part could be empty. */
    {"4.0", 1, CBG_NONE, CBG_NONE},
    {"0.4", 2, CBG_NONE, CBG_NONE},
    {"4.7", 100, 1, 2},
};

START_TEST(a_period_is_least_and_proved)
{
    cbg_impartial_sequence *sequence;
    assert_ok(search_sequence(context, claims[_i].game, claims[_i].last, &sequence));
    assert_period(claims[_i].game, sequence, claims[_i].preperiod, claims[_i].period);
    cbg_impartial_sequence_free(sequence);
}
END_TEST

START_TEST(a_code_of_4_splits_without_taking)
{
    static const uint64_t expected[] = {0, 1, 2, 1, 2, 1, 2, 1, 2};
    cbg_impartial_sequence *sequence;
    assert_ok(compute_sequence(context, "4.7", CBG_LENGTH(expected) - 1, &sequence));
    assert_sequence_values("4.7", sequence, expected, CBG_LENGTH(expected));
    cbg_impartial_sequence_free(sequence);
}
END_TEST

START_TEST(a_saltus_reaches_the_largest_heap)
{
    cbg_impartial_sequence *sequence;
    assert_ok(compute_sequence(context, "nim", UINT64_MAX, &sequence));
    assert_period("nim", sequence, 0, 1);
    assert_equal(sequence_value(sequence, UINT64_MAX), UINT64_MAX);
    cbg_impartial_sequence_free(sequence);

    assert_ok(compute_sequence(context, "allbut:1,2", UINT64_MAX, &sequence));
    assert_equal(sequence_value(sequence, UINT64_MAX - 1), (UINT64_MAX - 1) / 3);
    cbg_impartial_sequence_free(sequence);
}
END_TEST

/* The tables are read twice: `_i` is 0 for their short rows and 1 for the long ones. */
static void add_tables(TCase *tests, int long_ones)
{
    tcase_add_loop_test(tests, octal_periods, long_ones, long_ones + 1);
    tcase_add_loop_test(tests, subtraction_periods, long_ones, long_ones + 1);
    tcase_add_loop_test(tests, values_and_their_sums, long_ones, long_ones + 1);
}

void add_sequence_table_tests(Suite *suite)
{
    TCase *tests = add_case(suite, "sequence tables");
    add_tables(tests, 0);
    tcase_add_loop_test(tests, a_period_is_least_and_proved, 0, CBG_LENGTH(claims));
    tcase_add_test(tests, a_code_of_4_splits_without_taking);
    tcase_add_test(tests, a_saltus_reaches_the_largest_heap);
    add_tables(add_long_case(suite, "long sequence tables"), 1);
}
