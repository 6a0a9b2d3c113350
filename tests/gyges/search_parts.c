/* What the search is built on: the evaluation, the table and the ranking of moves. */
#include "suites.h"

#include "gyges/evaluate.h"
#include "gyges/ranking.h"
#include "gyges/table.h"

START_TEST(the_evaluation_is_the_same_from_both_sides)
{
    const gyges_evaluator plain = cbg_gyges_evaluator(CBG_VECTOR_PLAIN);
    const gyges_evaluator best = cbg_gyges_evaluator(cbg_context_vector_level(context));
    cbg_random random = {2};
    for (unsigned i = 0; i < 5000; i++) {
        cbg_gyges_position position = random_gyges_position(&random, 1 + i % 12, 1 + i / 12 % 6);
        gyges_board board, rotated;
        assert_ok(cbg_gyges_load(context, &position, &board));
        assert_ok(cbg_gyges_position_rotate(context, &position, &position));
        assert_ok(cbg_gyges_load(context, &position, &rotated));
        const gyges_estimate one = plain(&cbg_gyges_weights, &board);
        const gyges_estimate other = best(&cbg_gyges_weights, &rotated);
        assert_equal(one.score, other.score);
        assert_equal(one.threatened, other.threatened);
        assert_that(abs(one.score) < CBG_GYGES_MAX_ESTIMATE / 4, "the score is near a win's");
    }
}
END_TEST

START_TEST(the_table_of_neighbours_is_right)
{
    for (int square = 0; square < GYGES_CELLS; square++) {
        uint64_t beside = 0;
        for (int other = 0; other < GYGES_CELLS; other++)
            if (abs(square / CBG_GYGES_WIDTH - other / CBG_GYGES_WIDTH) +
                    abs(square % CBG_GYGES_WIDTH - other % CBG_GYGES_WIDTH) ==
                1)
                beside |= cbg_bit((unsigned)other);
        assert_equal(cbg_gyges_beside[square], beside);
    }
}
END_TEST

START_TEST(the_table_gives_back_what_was_stored)
{
    gyges_slot slots[3] = {0};
    const gyges_table table = {slots, CBG_LENGTH(slots)};
    const gyges_entry entries[] = {
        {move_of("66-11=66"), -CBG_GYGES_WIN_SCORE, CBG_GYGES_MAX_DEPTH, 3},
        {move_of("11-66"), CBG_GYGES_WIN_SCORE, 1, GYGES_AT_MOST}};
    for (size_t i = 0; i < CBG_LENGTH(entries); i++) {
        const uint64_t hash = cbg_mix(i + 1);
        table_store(&table, hash, entries[i]);
        const gyges_entry found = table_find(&table, hash);
        ck_assert(is_same_move(found.move, entries[i].move) && found.score == entries[i].score &&
                  found.depth == entries[i].depth && found.bound == entries[i].bound);
        assert_equal(table_find(&table, hash ^ 1).bound, 0);
    }
}
END_TEST

START_TEST(the_ranking_gives_the_most_promising_first)
{
    static gyges_ranking ranking;
    cbg_random random = {3};
    for (size_t count = 1; count <= CBG_GYGES_MAX_MOVES; count += count / 2 + 1) {
        int64_t sum = 0;
        for (size_t i = 0; i < count; i++) {
            const int16_t promise = (int16_t)((int)cbg_random_below(&random, 200) - 100);
            ranking_add(&ranking, (gyges_candidate){.promise = promise});
            sum += promise;
        }
        for (int16_t last = INT16_MAX; ranking.count > 0; sum -= last) {
            const int16_t promise = ranking_take(&ranking).promise;
            assert_that(promise <= last, "%d came after %d", promise, last);
            last = promise;
        }
        assert_equal(sum, 0);
    }
}
END_TEST

static uint64_t nodes_to_depth_4(const cbg_gyges_position *position)
{
    cbg_gyges_options *options;
    cbg_gyges_analysis analysis;
    assert_ok(cbg_gyges_options_new(context, &options));
    cbg_gyges_options_set_depth(options, 4);
    assert_ok(cbg_gyges_best_move(context, position, options, &analysis));
    cbg_gyges_options_free(options);
    return analysis.nodes;
}

/* A change that is only meant to be faster keeps these counts. Any other needs a match. */
START_TEST(the_search_keeps_its_signature)
{
    const cbg_gyges_position start = position_of("321123/000000/000000/000000/000000/321123");
    assert_equal(nodes_to_depth_4(&start), 135405);

    data_table table = table_load("gyges-bench.tsv");
    uint64_t nodes = 0;
    for (size_t row = 0; row < 20; row++) {
        const cbg_gyges_position position = position_in_row(&table, row);
        nodes += nodes_to_depth_4(&position);
    }
    assert_equal(nodes, 33035);
    table_free(&table);
}
END_TEST

void add_search_part_tests(Suite *suite)
{
    TCase *tests = add_case(suite, "search parts");
    tcase_add_test(tests, the_evaluation_is_the_same_from_both_sides);
    tcase_add_test(tests, the_table_of_neighbours_is_right);
    tcase_add_test(tests, the_table_gives_back_what_was_stored);
    tcase_add_test(tests, the_ranking_gives_the_most_promising_first);
    tcase_add_test(tests, the_search_keeps_its_signature);
}
