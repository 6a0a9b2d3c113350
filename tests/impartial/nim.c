/* Nim on plain arrays, the mex, and the reference rows of misère play. */
#include "games.h"

#include "support/table.h"

#include <stdio.h>

START_TEST(known_sums_and_mexes)
{
    uint64_t mex;
    assert_equal(cbg_impartial_nim_sum((const uint64_t[]){14, 5}, 2), 11);
    assert_equal(cbg_impartial_nim_sum(NULL, 2), 0);
    assert_ok(cbg_impartial_mex(context, (const uint64_t[]){3, 0, 2, 7, 1, 5}, 6, &mex));
    assert_equal(mex, 4);
    assert_ok(cbg_impartial_mex(context, NULL, 0, &mex));
    assert_equal(mex, 0);
}
END_TEST

START_TEST(the_mex_is_the_first_gap)
{
    static uint64_t values[3000];
    static const size_t counts[] = {1, 63, 64, 65, 1023, 1024, 3000};
    cbg_random random = {1};
    for (size_t i = 0; i < CBG_LENGTH(counts); i++) {
        const size_t count = counts[i];
        uint64_t mex;
        for (size_t k = 0; k < count; k++)
            values[k] = count - 1 - k;
        assert_ok(cbg_impartial_mex(context, values, count, &mex));
        assert_equal(mex, count);
        const uint64_t gap = cbg_random_below(&random, count);
        values[count - 1 - gap] = UINT64_MAX;
        assert_ok(cbg_impartial_mex(context, values, count, &mex));
        assert_equal(mex, gap);
    }
}
END_TEST

START_TEST(nim_moves_match_the_game_tree)
{
    const bool misere = _i == 1;
    const naive_game nim = {.kind = CBG_IMPARTIAL_NIM, .width = 1};
    cbg_impartial_options *options = options_for(misere, CBG_IMPARTIAL_VALUES_NEVER);
    for (uint64_t code = 1; code < 125; code++) {
        uint64_t heaps[] = {code % 5, code / 5 % 5, code / 25}, after[3], take;
        naive_sum sum = {3, {&nim, &nim, &nim}, {{heaps[0]}, {heaps[1]}, {heaps[2]}}};
        int64_t heap;
        assert_ok(cbg_impartial_nim_best_move(context, heaps, 3, options, &heap, &take, after));
        assert_equal(heap != CBG_NONE, naive_wins(&sum, misere));
        assert_equal(take > 0, heap != CBG_NONE);
        if (heap != CBG_NONE)
            sum.heaps[heap][0] = heaps[heap] -= take;
        assert_equal(naive_wins(&sum, misere), false);
        assert_equal(memcmp(heaps, after, sizeof heaps), 0);
    }
    cbg_impartial_options_free(options);
}
END_TEST

START_TEST(nim_heaps_may_have_any_size)
{
    uint64_t heaps[] = {1, UINT64_MAX, 1}, take;
    int64_t heap;
    assert_ok(cbg_impartial_nim_best_move(context, heaps, 3, NULL, &heap, &take, heaps));
    assert_that(heap == 1 && take == UINT64_MAX && heaps[1] == 0, "it empties the large heap");
    assert_ok(cbg_impartial_nim_best_move(context, NULL, 0, NULL, &heap, &take, NULL));
    assert_equal(heap, CBG_NONE);
    assert_equal(answer_to("nim@1,18446744073709551615,1", true).move.to[0][0], 1);
    assert_equal(answer_to("nim@18446744073709551615,18446744073709551615", true).winning, 0);
}
END_TEST

START_TEST(lost_and_finished_positions_differ)
{
    const cbg_impartial_answer lost = answer_to("nim@1,2,3", false);
    const cbg_impartial_answer finished = answer_to("nim@0 sub:2@1", false);
    const cbg_impartial_answer finished_and_won = answer_to("nim@0 sub:2@1", true);
    ck_assert(!lost.winning && !lost.terminal && !lost.has_move);
    ck_assert(!finished.winning && finished.terminal && !finished.has_move);
    ck_assert(finished_and_won.winning && finished_and_won.terminal && !finished_and_won.has_move);
    assert_equal(checked_answer(NULL, 0, NULL).terminal, 1);
}
END_TEST

START_TEST(misere_rows_hold)
{
    data_table rows = table_load("impartial-misere.tsv");
    for (size_t row = 0; row < rows.rows; row++) {
        char text[128];
        snprintf(text, sizeof text, "%s@%s", table_text(&rows, row, "game"),
                 table_text(&rows, row, "position"));
        assert_equal(answer_to(text, true).winning,
                     table_text(&rows, row, "misere_outcome")[0] == 'N');
        assert_equal(answer_to(text, false).grundy, table_number(&rows, row, "normal_value"));
    }
    table_free(&rows);
}
END_TEST

void add_nim_tests(Suite *suite)
{
    TCase *tests = add_case(suite, "nim");
    tcase_add_test(tests, known_sums_and_mexes);
    tcase_add_test(tests, the_mex_is_the_first_gap);
    tcase_add_loop_test(tests, nim_moves_match_the_game_tree, 0, 2);
    tcase_add_test(tests, nim_heaps_may_have_any_size);
    tcase_add_test(tests, lost_and_finished_positions_differ);
    tcase_add_test(tests, misere_rows_hold);
}
