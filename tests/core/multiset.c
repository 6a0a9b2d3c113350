/* Multiset ranks, against counting one by one. */
#include "suites.h"

#include "core/multiset.h"

enum { MOST_SIZE = 5 };

/* Reads `code` as digits in base `kinds`, and tells whether they ascend. */
static bool spell(uint64_t code, uint32_t kinds, uint32_t size, uint32_t *items)
{
    bool ascending = true;
    for (uint32_t slot = 0; slot < size; slot++, code /= kinds) {
        items[slot] = (uint32_t)(code % kinds);
        ascending &= slot == 0 || items[slot - 1] <= items[slot];
    }
    return ascending;
}

static void compare_with_counting(const cbg_multisets *table, uint32_t size)
{
    const uint32_t kinds = table->kinds;
    uint32_t items[MOST_SIZE], unranked[MOST_SIZE], stepped[MOST_SIZE] = {0};
    uint64_t codes = 1, rank = 0;
    for (uint32_t slot = 0; slot < size; slot++)
        codes *= kinds;

    for (uint64_t code = 0; code < codes; code++) {
        if (!spell(code, kinds, size, items))
            continue;
        assert_equal(cbg_multiset_rank(table, items, size), rank);
        cbg_multiset_unrank(table, rank++, size, unranked);
        assert_equal(memcmp(unranked, items, size * sizeof *items), 0);
        assert_equal(memcmp(stepped, items, size * sizeof *items), 0);
        assert_equal(cbg_multiset_next(kinds, size, stepped), code + 1 < codes);
    }
    assert_equal(cbg_multiset_count(kinds, size), rank);
}

START_TEST(ranks_count_in_order)
{
    cbg_job job;
    cbg_job_begin(&job, context);
    for (uint32_t kinds = 1; kinds <= 7; kinds++) {
        cbg_multisets table;
        assert_ok(cbg_multisets_init(&job, kinds, MOST_SIZE, &table));
        for (uint32_t size = 0; size <= MOST_SIZE; size++)
            compare_with_counting(&table, size);
    }
    cbg_job_end(&job, CBG_OK);
}
END_TEST

START_TEST(large_ranks_round_trip)
{
    enum { KINDS = 35, SIZE = 33 };
    const uint64_t count = UINT64_C(14226520737620288370); /* C(67, 33), the last to fit */
    assert_equal(cbg_multiset_count(KINDS, SIZE), count);

    cbg_job job;
    cbg_job_begin(&job, context);
    cbg_multisets table;
    assert_ok(cbg_multisets_init(&job, KINDS, SIZE, &table));
    cbg_random random = {1};
    for (int i = 0; i < 1000; i++) {
        uint32_t items[SIZE];
        const uint64_t rank = cbg_random_below(&random, count);
        cbg_multiset_unrank(&table, rank, SIZE, items);
        assert_equal(cbg_multiset_rank(&table, items, SIZE), rank);
    }
    cbg_job_end(&job, CBG_OK);
}
END_TEST

START_TEST(counts_saturate)
{
    assert_equal(cbg_multiset_count(0, 0), 1);
    assert_equal(cbg_multiset_count(0, 3), 0);
    assert_equal(cbg_multiset_count(1, UINT32_MAX), 1);
    assert_equal(cbg_multiset_count(35, 34), UINT64_MAX);
    assert_equal(cbg_multiset_count(UINT32_MAX, UINT32_MAX), UINT64_MAX);

    cbg_job job;
    cbg_job_begin(&job, context);
    cbg_multisets table;
    assert_fails(cbg_multisets_init(&job, 35, 34, &table), CBG_TOO_LARGE, "2^64");
}
END_TEST

void add_multiset_tests(Suite *suite)
{
    TCase *tests = add_case(suite, "multiset");
    tcase_add_test(tests, ranks_count_in_order);
    tcase_add_test(tests, large_ranks_round_trip);
    tcase_add_test(tests, counts_saturate);
}
