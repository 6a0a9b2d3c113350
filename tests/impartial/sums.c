/* Random sums of every kind of game, against the definitions. */
#include "games.h"

enum { MOST_GAMES = 3 };

/* One sum in both forms. Some components share a game, and some games are rule functions. */
typedef struct {
    naive_game games[MOST_GAMES];
    cbg_impartial_rules *rules[MOST_GAMES];
    naive_sum naive;
    cbg_impartial_component position[MOST_GAMES];
    size_t size;
} trial;

static void begin_trial(cbg_random *random, uint64_t budget, trial *sum)
{
    *sum = (trial){.size = 1 + (size_t)cbg_random_below(random, MOST_GAMES)};
    sum->naive.size = sum->size;
    for (size_t i = 0; i < sum->size; i++) {
        sum->games[i] =
            random_game(random, 1 + (int32_t)cbg_random_below(random, CBG_IMPARTIAL_GRAPH), 4);
        sum->rules[i] = cbg_random_below(random, 5) == 0 ? function_rules(&sum->games[i])
                                                         : built_in_rules(&sum->games[i]);
        const size_t chosen = cbg_random_below(random, 3) == 0 ? 0 : i;
        sum->naive.games[i] = &sum->games[chosen];
        sum->position[i].rules = sum->rules[chosen];
        const uint32_t width = sum->games[chosen].width;
        for (size_t k = 0; k < CBG_IMPARTIAL_MAX_HEAPS; k++)
            sum->position[i].heaps[k] = cbg_random_next(random); /* the unused ones stay so */
        for (size_t k = 0; k < width; k++)
            sum->position[i].heaps[k] = sum->naive.heaps[i][k] =
                cbg_random_below(random, budget / sum->size / width + 2);
    }
}

static void end_trial(trial *sum)
{
    for (size_t i = 0; i < sum->size; i++)
        cbg_impartial_rules_free(sum->rules[i]);
}

static uint64_t naive_value(const naive_sum *sum)
{
    uint64_t value = 0;
    for (size_t i = 0; i < sum->size; i++) {
        uint32_t *values = naive_values(sum->games[i], sum->heaps[i]);
        value ^= values[naive_index(sum->games[i], sum->heaps[i], sum->heaps[i])];
        free(values);
    }
    return value;
}

static naive_move as_naive(const cbg_impartial_move *move)
{
    naive_move copy = {.parts = move->parts};
    for (size_t part = 0; part < 2; part++)
        memcpy(copy.to[part], move->to[part], sizeof copy.to[part]);
    return copy;
}

/* Adding these up compares lists of moves whatever their order. */
static uint64_t fingerprint(size_t component, const naive_move *move)
{
    uint64_t hash = cbg_mix(2 * component + move->parts);
    for (size_t k = 0; k < NAIVE_HEAPS; k++)
        hash = cbg_mix(cbg_mix(hash + move->to[0][k]) + move->to[1][k]);
    return hash;
}

typedef enum { ANY_MOVE, TO_VALUE_0, WINNING_NORMALLY, WINNING_IN_MISERE } filter;

static uint64_t expected_moves(const naive_sum *sum, filter wanted)
{
    static naive_move moves[NAIVE_MOVES];
    uint64_t total = 0;
    for (size_t component = 0; component < sum->size; component++) {
        const size_t count = naive_moves(sum->games[component], sum->heaps[component], moves);
        for (size_t i = 0; i < count; i++) {
            const naive_sum after = naive_play(sum, component, &moves[i]);
            if (wanted == ANY_MOVE ||
                (wanted == TO_VALUE_0 ? naive_value(&after) == 0
                                      : !naive_wins(&after, wanted == WINNING_IN_MISERE)))
                total += fingerprint(component, &moves[i]);
        }
    }
    return total;
}

static uint64_t winning_moves(const trial *sum, const cbg_impartial_options *options, size_t page)
{
    cbg_impartial_cursor cursor = {{0}};
    cbg_impartial_move moves[4];
    uint64_t total = 0;
    for (size_t count = page; count == page;) {
        assert_ok(cbg_impartial_winning_moves(context, sum->position, sum->size, options, &cursor,
                                              moves, page, &count));
        for (size_t i = 0; i < count; i++) {
            const naive_move move = as_naive(&moves[i]);
            total += fingerprint(moves[i].component, &move);
        }
    }
    return total;
}

START_TEST(outcomes_match_the_game_tree)
{
    const bool misere = _i == 1;
    cbg_random random = {1 + (uint64_t)_i};
    for (int round = 0; round < 1500; round++) {
        trial sum;
        begin_trial(&random, 7, &sum);
        cbg_impartial_options *options = options_for(misere, round % 3);
        const cbg_impartial_answer answer = checked_answer(sum.position, sum.size, options);
        assert_equal(answer.winning, naive_wins(&sum.naive, misere));
        assert_equal(answer.terminal, expected_moves(&sum.naive, ANY_MOVE) == 0);
        assert_equal(answer.grundy, answer.has_grundy ? naive_value(&sum.naive) : 0);
        assert_that(!misere || !answer.has_grundy, "misère play has no values");
        assert_equal(winning_moves(&sum, options, 1 + (size_t)round % 4),
                     expected_moves(&sum.naive, misere ? WINNING_IN_MISERE : WINNING_NORMALLY));
        cbg_impartial_options_free(options);
        end_trial(&sum);
    }
}
END_TEST

START_TEST(values_and_winning_moves_match_the_mex_rule)
{
    cbg_random random = {3};
    for (int round = 0; round < 400; round++) {
        trial sum;
        begin_trial(&random, 28, &sum);
        const cbg_impartial_answer answer = checked_answer(sum.position, sum.size, NULL);
        assert_equal(answer.has_grundy, 1);
        assert_equal(answer.grundy, naive_value(&sum.naive));
        assert_equal(winning_moves(&sum, NULL, 3), expected_moves(&sum.naive, TO_VALUE_0));
        end_trial(&sum);
    }
}
END_TEST

START_TEST(pages_list_every_move_once_with_its_value)
{
    enum { PAGE = 5 };
    cbg_random random = {4};
    for (int round = 0; round < 400; round++) {
        trial sum;
        begin_trial(&random, 16, &sum);
        cbg_impartial_cursor cursor = {{0}};
        cbg_impartial_move moves[PAGE];
        uint64_t values[PAGE], total = 0;
        for (size_t count = PAGE; count == PAGE;) {
            const bool valued = cbg_random_below(&random, 2);
            assert_ok(cbg_impartial_moves(context, sum.position, sum.size, &cursor, moves,
                                          valued ? values : NULL, PAGE, &count));
            for (size_t i = 0; i < count; i++) {
                const naive_move move = as_naive(&moves[i]);
                const naive_sum after = naive_play(&sum.naive, moves[i].component, &move);
                total += fingerprint(moves[i].component, &move);
                if (valued)
                    assert_equal(values[i], naive_value(&after));
            }
        }
        assert_equal(total, expected_moves(&sum.naive, ANY_MOVE));
        end_trial(&sum);
    }
}
END_TEST

static bool is_listed(const naive_sum *sum, const cbg_impartial_move *move)
{
    static naive_move moves[NAIVE_MOVES];
    const size_t count =
        naive_moves(sum->games[move->component], sum->heaps[move->component], moves);
    const size_t bytes = sizeof moves->to[0];
    for (size_t i = 0; i < count; i++)
        for (size_t first = 0; first < move->parts && moves[i].parts == move->parts; first++)
            if (memcmp(moves[i].to[0], move->to[first], bytes) == 0 &&
                memcmp(moves[i].to[1], move->to[1 - first], bytes) == 0)
                return true;
    return false;
}

START_TEST(play_accepts_exactly_the_legal_moves)
{
    cbg_random random = {5};
    size_t accepted = 0;
    for (int round = 0; round < 600; round++) {
        trial sum;
        begin_trial(&random, 12, &sum);
        for (int attempt = 0; attempt < 40; attempt++) {
            cbg_impartial_move move = {.component = (uint32_t)cbg_random_below(&random, sum.size),
                                       .parts = 1 + (uint32_t)cbg_random_below(&random, 2)};
            for (size_t part = 0; part < move.parts; part++)
                for (size_t k = 0; k < sum.naive.games[move.component]->width; k++)
                    move.to[part][k] =
                        cbg_random_below(&random, sum.naive.heaps[move.component][k] + 2);
            size_t size;
            const bool legal = is_listed(&sum.naive, &move);
            assert_status(
                cbg_impartial_play(context, sum.position, sum.size, &move, NULL, 0, &size),
                legal ? CBG_OK : CBG_ILLEGAL_MOVE);
            accepted += legal;
        }
        end_trial(&sum);
    }
    ck_assert_uint_gt(accepted, 1000);
}
END_TEST

static void check_table(const trial *sum, bool misere, const cbg_impartial_table *table,
                        size_t page)
{
    uint64_t corner[MOST_GAMES * NAIVE_HEAPS], heaps[MOST_GAMES * NAIVE_HEAPS];
    size_t width = 0;
    for (size_t i = 0; i < sum->size; i++)
        for (size_t k = 0; k < sum->naive.games[i]->width; k++)
            corner[width++] = sum->naive.heaps[i][k];

    static uint64_t losing[4096];
    size_t listed = 0, found = 0;
    uint64_t cursor = 0;
    for (size_t count = page; count == page; listed += count)
        assert_ok(
            cbg_impartial_table_losing(context, table, &cursor, losing + listed, page, &count));

    for (uint64_t index = 0; index < cbg_impartial_table_size(table); index++) {
        naive_sum at = sum->naive;
        assert_ok(cbg_impartial_box_unrank(context, corner, width, index, heaps));
        for (size_t i = 0, next = 0; i < at.size; i++)
            for (size_t k = 0; k < at.games[i]->width; k++)
                at.heaps[i][k] = heaps[next++];
        if (!naive_wins(&at, misere))
            assert_equal(losing[found++], index);
        if (cbg_impartial_table_has_values(table)) {
            uint64_t value;
            assert_ok(cbg_impartial_table_values(context, table, index, 1, &value));
            assert_equal(value, naive_value(&at));
        }
    }
    assert_equal(listed, found);
}

START_TEST(tables_match_the_game_tree)
{
    const bool misere = _i == 1;
    cbg_random random = {6 + (uint64_t)_i};
    for (int round = 0; round < 300; round++) {
        trial sum;
        begin_trial(&random, 7, &sum);
        cbg_impartial_options *options = options_for(misere, round % 3);
        cbg_impartial_table *table;
        assert_ok(cbg_impartial_table_new(context, sum.position, sum.size, options, &table));
        check_table(&sum, misere, table, 1 + (size_t)round % 4);
        cbg_impartial_table_free(table);
        cbg_impartial_options_free(options);
        end_trial(&sum);
    }
}
END_TEST

void add_sums_tests(Suite *suite)
{
    TCase *tests = add_case(suite, "sums");
    tcase_add_loop_test(tests, outcomes_match_the_game_tree, 0, 2);
    tcase_add_test(tests, values_and_winning_moves_match_the_mex_rule);
    tcase_add_test(tests, pages_list_every_move_once_with_its_value);
    tcase_add_test(tests, play_accepts_exactly_the_legal_moves);
    tcase_add_loop_test(tests, tables_match_the_game_tree, 0, 2);
}
