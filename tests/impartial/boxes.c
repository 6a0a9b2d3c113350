/* The sweeps through a box, for Wythoff's game and vector games, and the numbering of a box. */
#include "games.h"

static cbg_impartial_table *table_of(const cbg_impartial_component *corner, int32_t values)
{
    cbg_impartial_options *options = options_for(false, values);
    cbg_impartial_table *table;
    assert_ok(cbg_impartial_table_new(context, corner, 1, options, &table));
    assert_equal(cbg_impartial_table_has_values(table), values != CBG_IMPARTIAL_VALUES_NEVER);
    cbg_impartial_options_free(options);
    return table;
}

static void compare_box(const naive_game *game, const uint64_t *heaps)
{
    cbg_impartial_rules *rules = built_in_rules(game);
    cbg_impartial_component corner = {.rules = rules};
    memcpy(corner.heaps, heaps, game->width * sizeof *heaps);
    cbg_impartial_table *valued = table_of(&corner, CBG_IMPARTIAL_VALUES_ALWAYS);
    cbg_impartial_table *plain = table_of(&corner, CBG_IMPARTIAL_VALUES_NEVER);

    const size_t size = naive_index(game, heaps, heaps) + 1;
    uint32_t *expected = naive_values(game, heaps);
    uint64_t *values = calloc(2 * size + 1, sizeof *values), *losing = values + size, cursor = 0;
    size_t listed, found = 0;
    assert_ok(cbg_impartial_table_values(context, valued, 0, size, values));
    assert_ok(cbg_impartial_table_losing(context, plain, &cursor, losing, size + 1, &listed));
    for (size_t i = 0; i < size; i++) {
        assert_equal(values[i], expected[i]);
        if (expected[i] == 0)
            assert_equal(losing[found++], i);
    }
    assert_equal(listed, found);

    /* Solving one position keeps only a ring of rows. */
    cbg_impartial_options *options = options_for(false, CBG_IMPARTIAL_VALUES_NEVER);
    assert_equal(checked_answer(&corner, 1, options).winning, expected[size - 1] != 0);
    cbg_impartial_options_free(options);
    free(values);
    free(expected);
    cbg_impartial_table_free(valued);
    cbg_impartial_table_free(plain);
    cbg_impartial_rules_free(rules);
}

START_TEST(vector_boxes_match_the_mex_rule)
{
    cbg_random random = {1};
    for (int round = 0; round < 90; round++) {
        const naive_game game = random_game(&random, CBG_IMPARTIAL_VECTORS, round % 2 ? 3 : 140);
        assert_ok(cbg_context_set_vector_limit(context, round / 2 % 2));
        uint64_t heaps[NAIVE_HEAPS];
        for (size_t k = 0; k < game.width; k++)
            heaps[k] = cbg_random_below(&random, 3);
        for (int large = 0; large < 2; large++)
            heaps[cbg_random_below(&random, game.width)] =
                cbg_random_below(&random, game.width == 2 ? 400 : 130);
        compare_box(&game, heaps);
    }
}
END_TEST

START_TEST(rows_of_several_blocks_match_the_mex_rule)
{
    const naive_game game = {CBG_IMPARTIAL_VECTORS, 2, 5, {1, 0, 0, 1, 2, 2, 7, 64, 257, 300}};
    assert_ok(cbg_context_set_vector_limit(context, _i));
    compare_box(&game, (const uint64_t[]){700, 640});
    compare_box(&game, (const uint64_t[]){511, 600});
}
END_TEST

START_TEST(wythoff_boxes_match_the_mex_rule)
{
    static const uint64_t corners[][2] = {{0, 0},    {0, 300},   {700, 1},  {2, 640},
                                          {600, 33}, {130, 130}, {64, 400}, {63, 64}};
    compare_box(&(naive_game){.kind = CBG_IMPARTIAL_WYTHOFF, .width = 2}, corners[_i]);
}
END_TEST

static void assert_losing(const char *text, const uint64_t *expected, size_t expected_count)
{
    cbg_impartial_sum *sum = sum_from("%s", text);
    cbg_impartial_table *table;
    uint64_t cursor = 0, indices[16];
    size_t count;
    assert_ok(cbg_impartial_table_new(context, POSITION(sum), NULL, &table));
    cbg_impartial_sum_free(sum);
    assert_ok(cbg_impartial_table_losing(context, table, &cursor, indices, 16, &count));
    assert_equal(count, expected_count);
    assert_equal(memcmp(indices, expected, expected_count * sizeof *indices), 0);
    cbg_impartial_table_free(table);
}

START_TEST(known_losing_positions)
{
    assert_losing("wythoff@5,5", (const uint64_t[]){0, 6 + 2, 12 + 1, 18 + 5, 30 + 3}, 5);
    assert_losing("nim@3,4", (const uint64_t[]){0, 5 + 1, 10 + 2, 15 + 3}, 4);
    assert_losing("wythoff@1000000000000000000,2", (const uint64_t[]){0, 3 + 2, 6 + 1}, 3);
}
END_TEST

START_TEST(a_sum_is_not_stored_as_a_product)
{
    cbg_impartial_sum *sum = sum_from("nim@99999,99999");
    cbg_impartial_table *table;
    assert_ok(cbg_context_set_memory_limit(context, 4 << 20));
    assert_ok(cbg_impartial_table_new(context, POSITION(sum), NULL, &table));
    uint64_t cursor = UINT64_C(9999800000), indices[4];
    size_t count;
    assert_ok(cbg_impartial_table_losing(context, table, &cursor, indices, 4, &count));
    assert_equal(count, 2);
    assert_equal(indices[1], cbg_impartial_table_size(table) - 1);
    cbg_impartial_table_free(table);
    cbg_impartial_sum_free(sum);
}
END_TEST

START_TEST(indices_count_in_dictionary_order)
{
    const uint64_t corner[] = {2, 0, 4};
    uint64_t heaps[3], index;
    for (uint64_t expected = 0; expected < 15; expected++) {
        assert_ok(cbg_impartial_box_unrank(context, corner, 3, expected, heaps));
        assert_that(heaps[0] == expected / 5 && heaps[1] == 0 && heaps[2] == expected % 5, "heaps");
        assert_ok(cbg_impartial_box_rank(context, corner, 3, heaps, &index));
        assert_equal(index, expected);
    }
    assert_fails(cbg_impartial_box_unrank(context, corner, 3, 15, heaps), CBG_INVALID_ARGUMENT,
                 "outside");
    assert_fails(cbg_impartial_box_rank(context, corner, 3, (const uint64_t[]){0, 1, 0}, &index),
                 CBG_INVALID_ARGUMENT, "larger");
    assert_ok(cbg_impartial_box_rank(context, NULL, 0, NULL, &index));
    assert_equal(index, 0);
}
END_TEST

START_TEST(indices_do_not_overflow)
{
    const uint64_t fits[] = {UINT32_MAX, UINT32_MAX - 1}, too_large[] = {UINT32_MAX, UINT32_MAX};
    uint64_t heaps[2], index;
    assert_ok(cbg_impartial_box_rank(context, fits, 2, fits, &index));
    assert_equal(index, UINT64_MAX - UINT32_MAX - 1);
    assert_ok(cbg_impartial_box_unrank(context, fits, 2, index, heaps));
    assert_equal(memcmp(heaps, fits, sizeof heaps), 0);
    assert_fails(cbg_impartial_box_rank(context, too_large, 2, fits, &index), CBG_TOO_LARGE,
                 "2^64");
    assert_fails(cbg_impartial_box_unrank(context, &(uint64_t){UINT64_MAX}, 1, 0, heaps),
                 CBG_TOO_LARGE, "2^64");
}
END_TEST

void add_boxes_tests(Suite *suite)
{
    TCase *tests = add_case(suite, "boxes");
    tcase_add_test(tests, vector_boxes_match_the_mex_rule);
    tcase_add_loop_test(tests, rows_of_several_blocks_match_the_mex_rule, CBG_VECTOR_PLAIN,
                        CBG_VECTOR_AVX2 + 1);
    tcase_add_loop_test(tests, wythoff_boxes_match_the_mex_rule, 0, 8);
    tcase_add_test(tests, known_losing_positions);
    tcase_add_test(tests, a_sum_is_not_stored_as_a_product);
    tcase_add_test(tests, indices_count_in_dictionary_order);
    tcase_add_test(tests, indices_do_not_overflow);
}
