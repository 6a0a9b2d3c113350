/* Values and periods against the naive oracle, at every vector level. */
#include "sequence_suite.h"

#include "oracles/sequence_naive.h"

#include <stdio.h>

enum { GAME_SIZE = 4096 };

static void compare_with_oracle(const char *game, size_t count)
{
    uint64_t *expected = naive_sequence_values(game, count);
    const naive_period proved = naive_sequence_period(game, expected, count);
    for (int32_t level = CBG_VECTOR_PLAIN; level <= CBG_VECTOR_AVX512; level++) {
        assert_ok(cbg_context_set_vector_limit(context, level));
        if (cbg_context_vector_level(context) != level)
            break;
        cbg_impartial_sequence *sequence;
        assert_ok(compute_sequence(context, game, count - 1, &sequence));
        assert_sequence_values(game, sequence, expected, count);
        assert_that(cbg_impartial_sequence_period(sequence) == proved.period &&
                        cbg_impartial_sequence_preperiod(sequence) == proved.preperiod &&
                        cbg_impartial_sequence_saltus(sequence) == proved.saltus,
                    "%s: %zu values should give preperiod %lld and period %lld", game, count,
                    (long long)proved.preperiod, (long long)proved.period);
        cbg_impartial_sequence_free(sequence);
    }
    free(expected);
}

/* Long codes are mostly zeros, or their values would only climb. */
static void random_code(cbg_random *random, uint64_t digits, char *game)
{
    game[0] = cbg_random_below(random, 4) == 0 ? '4' : '0';
    game[1] = '.';
    for (uint64_t i = 0; i < digits; i++)
        game[2 + i] =
            (char)('0' + (cbg_random_below(random, digits) < 4 ? cbg_random_below(random, 8) : 0));
    game[2 + digits] = '\0';
}

static void random_set(cbg_random *random, const char *kind, uint64_t size, uint64_t gap,
                       char *game)
{
    size_t length = (size_t)snprintf(game, GAME_SIZE, "%s", kind);
    for (uint64_t i = 0, amount = 0; i < size; i++) {
        amount += 1 + cbg_random_below(random, gap);
        length += (size_t)snprintf(game + length, GAME_SIZE - length, "%c%u", i == 0 ? ':' : ',',
                                   (unsigned)amount);
    }
}

/* Often short, so that many a proof ends near the last heap. */
static size_t random_count(cbg_random *random, uint64_t most)
{
    return 1 + (size_t)cbg_random_below(random, 1 + (most >> cbg_random_below(random, 8)));
}

START_TEST(random_octal_games)
{
    cbg_random random = {1};
    char game[GAME_SIZE];
    for (int trial = 0; trial < 500; trial++) {
        random_code(&random, 1 + cbg_random_below(&random, trial % 10 == 0 ? 255 : 5), game);
        compare_with_oracle(game, random_count(&random, 2000));
    }
}
END_TEST

/* Between them they have masks with and without the heap's parity, a pivot above bit 0, several
 * amounts to split after, late rare heaps, and values that outgrow a span or a byte. */
static const struct {
    const char *game;
    size_t count;
} sparse_games[] = {{"0.104", 3000}, {"0.106", 3000}, {"0.127", 9000}, {"0.16", 4000},
                    {"0.354", 5000}, {"0.454", 3000}, {"0.56", 3000},  {"0.376", 7000},
                    {"0.161", 9000}, {"0.644", 8000}, {"0.156", 8000}, {"4.064", 4000}};

START_TEST(games_with_a_sparse_space)
{
    compare_with_oracle(sparse_games[_i].game, sparse_games[_i].count);
}
END_TEST

START_TEST(games_without_a_period)
{
    compare_with_oracle("grundy", 3000);
    compare_with_oracle("squares", 6000);
    compare_with_oracle("0.77777777777777777777", 700);
}
END_TEST

START_TEST(random_subtraction_games)
{
    cbg_random random = {2};
    char game[GAME_SIZE];
    for (int trial = 0; trial < 400; trial++) {
        const bool large = trial % 20 == 0;
        random_set(&random, "sub", 1 + cbg_random_below(&random, large ? 600 : 6),
                   1 + cbg_random_below(&random, large ? 3 : 12), game);
        compare_with_oracle(game, large ? 3000 : random_count(&random, 3000));
    }
}
END_TEST

START_TEST(random_all_but_games)
{
    cbg_random random = {3};
    char game[GAME_SIZE];
    for (int trial = 0; trial < 400; trial++) {
        random_set(&random, "allbut", 1 + cbg_random_below(&random, 8),
                   1 + cbg_random_below(&random, 12), game);
        compare_with_oracle(game, random_count(&random, 1000));
    }
}
END_TEST

START_TEST(every_code_of_three_digits)
{
    for (unsigned digits = 0; digits < 01000; digits++) {
        char game[GAME_SIZE];
        snprintf(game, sizeof game, "%d.%03o", 4 * _i, digits);
        compare_with_oracle(game, 6000);
    }
}
END_TEST

void add_sequence_oracle_tests(Suite *suite)
{
    TCase *tests = add_case(suite, "sequence oracle");
    tcase_add_test(tests, random_octal_games);
    tcase_add_loop_test(tests, games_with_a_sparse_space, 0, CBG_LENGTH(sparse_games));
    tcase_add_test(tests, games_without_a_period);
    tcase_add_test(tests, random_subtraction_games);
    tcase_add_test(tests, random_all_but_games);
    tcase_add_loop_test(add_long_case(suite, "long sequence oracle"), every_code_of_three_digits, 0,
                        2);
}
