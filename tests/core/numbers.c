/* Integer tools and the random generator. */
#include "suites.h"

START_TEST(the_generator_gives_splitmix64_s_stream)
{
    cbg_random random = {1234567};
    assert_equal(cbg_random_next(&random), UINT64_C(6457827717110365317));
    assert_equal(cbg_random_next(&random), UINT64_C(3203168211198807973));
    assert_equal(cbg_random_next(&random), UINT64_C(9817491932198370423));
}
END_TEST

START_TEST(bounded_numbers_cover_their_range_evenly)
{
    unsigned seen[6] = {0};
    cbg_random random = {0};
    for (int i = 0; i < 60000; i++)
        seen[cbg_random_below(&random, 6)]++;
    for (size_t face = 0; face < 6; face++)
        ck_assert(seen[face] > 9700 && seen[face] < 10300);
}
END_TEST

/* Long multiplication, a bit at a time. */
static uint64_t high_half_by_shifting(uint64_t a, uint64_t b)
{
    uint64_t high = 0;
    for (unsigned bit = 0; bit < 64; bit++) {
        const uint64_t sum = high + (b >> bit & 1 ? a : 0);
        high = sum >> 1 | (uint64_t)(sum < high) << 63;
    }
    return high;
}

START_TEST(wide_products_match_long_multiplication)
{
    cbg_random random = {2};
    assert_equal(cbg_multiply_high(UINT64_MAX, UINT64_MAX), UINT64_MAX - 1);
    for (int i = 0; i < 10000; i++) {
        const uint64_t a = cbg_random_next(&random), b = cbg_random_next(&random) >> i % 64;
        const uint64_t high = high_half_by_shifting(a >> i % 61, b);
        assert_equal(cbg_multiply_high(a >> i % 61, b), high);
        assert_equal(cbg_saturating_multiply(a >> i % 61, b),
                     high != 0 ? UINT64_MAX : (a >> i % 61) * b);
    }
}
END_TEST

START_TEST(sums_and_word_counts_do_not_wrap)
{
    assert_equal(cbg_saturating_add(UINT64_MAX - 2, 1), UINT64_MAX - 1);
    assert_equal(cbg_saturating_add(UINT64_MAX - 2, 3), UINT64_MAX);
    assert_equal(cbg_words_for(64), 1);
    assert_equal(cbg_words_for(65), 2);
    assert_equal(cbg_words_for(UINT64_MAX), UINT64_C(1) << 58);
}
END_TEST

void add_numbers_tests(Suite *suite)
{
    TCase *tests = add_case(suite, "numbers");
    tcase_add_test(tests, the_generator_gives_splitmix64_s_stream);
    tcase_add_test(tests, bounded_numbers_cover_their_range_evenly);
    tcase_add_test(tests, wide_products_match_long_multiplication);
    tcase_add_test(tests, sums_and_word_counts_do_not_wrap);
}
