/* Forced wins, against the puzzles and a search with no shortcuts. */
#include "suites.h"

#include "core/context.h"

typedef struct {
    cbg_bounds plies;
    size_t count;
    cbg_gyges_move moves[CBG_GYGES_MAX_MOVES];
} proof;

static cbg_status prove(cbg_context *given, const cbg_gyges_position *position, uint32_t depth,
                        proof *result)
{
    return cbg_gyges_prove(given, position, depth, &result->plies, result->moves,
                           CBG_GYGES_MAX_MOVES, &result->count);
}

START_TEST(every_puzzle_is_solved)
{
    data_table table = table_load("gyges-puzzles.tsv");
    for (size_t row = 0; row < table.rows; row++) {
        const cbg_gyges_position position = position_in_row(&table, row);
        const uint32_t plies = (uint32_t)table_number(&table, row, "plies");
        proof found, expected = {.count = 0};
        assert_ok(prove(context, &position, 7, &found));
        assert_equal(found.plies.lower, plies);
        assert_equal(found.plies.upper, plies);

        for (const char *move = table_text(&table, row, "all_winning_first_moves"); move != NULL;
             move = strchr(move + 1, ' '))
            expected.moves[expected.count++] = move_of(move + (*move == ' '));
        sort_moves(found.moves, found.count);
        sort_moves(expected.moves, expected.count);
        assert_equal(found.count, expected.count);
        assert_equal(memcmp(found.moves, expected.moves, found.count * sizeof *found.moves), 0);

        assert_ok(prove(context, &position, plies - 1, &found));
        assert_equal(found.plies.lower, plies);
        assert_equal(found.plies.upper, CBG_NONE);
        assert_equal(found.count, 0);
    }
    table_free(&table);
}
END_TEST

/* Returns the length of the win, or CBG_NONE. */
static int64_t compare_with_oracle(const cbg_gyges_position *position, uint32_t depth)
{
    cbg_gyges_move moves[CBG_GYGES_MAX_MOVES];
    const size_t count = naive_gyges_moves(position, moves);
    size_t winners = 0;
    uint32_t plies = 1;
    for (; plies <= depth; plies += 2) {
        for (size_t i = 0; i < count; i++)
            if (naive_gyges_forces_win(position, moves[i], plies))
                moves[winners++] = moves[i];
        if (winners > 0)
            break;
    }
    proof found;
    assert_ok(prove(context, position, depth, &found));
    sort_moves(found.moves, found.count);
    assert_that(found.plies.lower == plies && found.count == winners &&
                    memcmp(found.moves, moves, winners * sizeof *moves) == 0,
                "the proof differs on %s", position_text(position).text);
    return found.plies.upper;
}

/* Returns how many of the wins took all of the depth. */
static int compare_random_positions(int positions, unsigned most_pieces, uint32_t depth)
{
    cbg_random random = {depth};
    int longest = 0;
    for (int i = 0; i < positions; i++) {
        const cbg_gyges_position position =
            random_gyges_position(&random, (unsigned)i % (most_pieces + 1), 6);
        longest += compare_with_oracle(&position, depth) == depth;
    }
    return longest;
}

START_TEST(random_proofs_match_the_oracle)
{
    ck_assert_int_gt(compare_random_positions(200, 8, 3), 3);
    ck_assert_int_gt(compare_random_positions(80, 3, 5), 0);

    static const char *const seven_plies[] = {"000300/000000/000000/000000/000010/000003 N",
                                              "000300/300000/000100/000000/000000/000000 N",
                                              "000030/000000/000000/000000/000000/000031 N"};
    for (size_t i = 0; i < CBG_LENGTH(seven_plies); i++) {
        const cbg_gyges_position position = position_of(seven_plies[i]);
        assert_equal(compare_with_oracle(&position, 7), 7);
    }
}
END_TEST

START_TEST(deeper_proofs_match_the_oracle)
{
    ck_assert_int_gt(compare_random_positions(2000, 12, 3), 30);
    ck_assert_int_gt(compare_random_positions(400, 5, 5), 3);
}
END_TEST

START_TEST(a_stopped_proof_keeps_its_bound)
{
    const cbg_gyges_position start = position_of("start");
    proof found;
    assert_fails(prove(context, &start, CBG_GYGES_MAX_DEPTH + 1, &found), CBG_TOO_LARGE,
                 "32 plies");
    assert_equal(found.plies.lower, 1);
    cbg_context_cancel(context);
    assert_status(prove(context, &start, 9, &found), CBG_CANCELLED);
    assert_equal(found.plies.lower, 3);
    assert_equal(found.plies.upper, CBG_NONE);
    assert_equal(found.count, 0);
}
END_TEST

static cbg_status prove_five_plies(cbg_context *given, const void *input, uint64_t *digest)
{
    proof found;
    CBG_TRY(prove(given, input, 5, &found));
    *digest = (uint64_t)found.plies.lower;
    for (size_t i = 0; i < found.count; i++)
        *digest = cbg_mix(*digest ^ found.moves[i].end);
    return CBG_OK;
}

START_TEST(proofs_survive_faults_and_poll)
{
    const cbg_gyges_position sparse = position_of(SPARSE),
                             puzzle = position_of("003000/102000/003220/000130/031200/000100");
    assert_survives_faults(prove_five_plies, &sparse);
    assert_reproducible(prove_five_plies, &puzzle);
    const cbg_gyges_position start = position_of("start");
    ck_assert_uint_gt(count_polls(prove_five_plies, &start), 20);
}
END_TEST

void add_proof_tests(Suite *suite)
{
    TCase *tests = add_case(suite, "proofs");
    tcase_add_test(tests, every_puzzle_is_solved);
    tcase_add_test(tests, random_proofs_match_the_oracle);
    tcase_add_test(tests, a_stopped_proof_keeps_its_bound);
    tcase_add_test(tests, proofs_survive_faults_and_poll);

    tcase_add_test(add_long_case(suite, "deep proofs"), deeper_proofs_match_the_oracle);
}
