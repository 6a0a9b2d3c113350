/* Games of the caller's own, whose positions are bytes. */
#include "boards.h"

#include "support/faults.h"

/* A random game on the nodes 0 to NODES − 1. A move leaves up to three lower nodes, and perhaps a
 * Nim heap. Node n is a part of n bytes, so one part is empty. */
enum { NODES = 7, MOST_MOVES = 4, MOST_PARTS = 3, MOST_HEAP = 3 };

typedef struct {
    unsigned part_count, parts[MOST_PARTS], heap;
} random_move;

typedef struct {
    unsigned move_count[NODES];
    random_move moves[NODES][MOST_MOVES];
    int calls;
} random_game;

static const uint8_t zeros[MOST_PARTS * NODES];

static int32_t list_random_moves(void *user, const uint8_t *part, size_t length,
                                 cbg_impartial_custom_moves *moves)
{
    random_game *game = user;
    game->calls++;
    for (unsigned i = 0; i < game->move_count[length]; i++) {
        const random_move *move = &game->moves[length][i];
        if (!cbg_impartial_custom_add_move(moves, 100 + i) && length % 2)
            break; /* the other nodes carry on, which must do no harm */
        for (unsigned k = 0; k < move->part_count; k++)
            cbg_impartial_custom_add_part(moves, part, move->parts[k], move->parts[k]);
        cbg_impartial_custom_add_heap(moves, move->heap);
    }
    return 0;
}

static random_game make_random_game(cbg_random *random)
{
    random_game game = {0};
    for (unsigned node = 1; node < NODES; node++) {
        game.move_count[node] = (unsigned)cbg_random_below(random, MOST_MOVES + 1);
        for (unsigned i = 0; i < game.move_count[node]; i++) {
            random_move *move = &game.moves[node][i];
            move->part_count = (unsigned)cbg_random_below(random, MOST_PARTS + 1);
            for (unsigned k = 0, left = node - 1; k < move->part_count; left -= move->parts[k++])
                move->parts[k] = (unsigned)cbg_random_below(random, left + 1);
            move->heap = node < 4 && i == 0 ? (unsigned)cbg_random_below(random, node + 1) : 0;
        }
    }
    return game;
}

/* How many there are of each node, and then of each Nim heap. */
typedef struct {
    uint8_t counts[NODES + MOST_HEAP + 1];
} random_sum;

static random_sum after_move(random_sum sum, unsigned node, const random_move *move)
{
    sum.counts[node]--;
    for (unsigned k = 0; k < move->part_count; k++)
        sum.counts[move->parts[k]]++;
    sum.counts[NODES + move->heap]++;
    return sum;
}

static random_sum with_heap(random_sum sum, unsigned from, unsigned to)
{
    sum.counts[NODES + from]--;
    sum.counts[NODES + to]++;
    return sum;
}

static bool wins_naively(const random_game *game, random_sum sum, bool misere)
{
    bool can_move = false;
    for (unsigned node = 0; node < NODES; node++) {
        for (unsigned i = 0; sum.counts[node] > 0 && i < game->move_count[node]; i++) {
            can_move = true;
            if (!wins_naively(game, after_move(sum, node, &game->moves[node][i]), misere))
                return true;
        }
    }
    for (unsigned heap = 1; heap <= MOST_HEAP; heap++) {
        for (unsigned left = 0; sum.counts[NODES + heap] > 0 && left < heap; left++) {
            can_move = true;
            if (!wins_naively(game, with_heap(sum, heap, left), misere))
                return true;
        }
    }
    return misere && !can_move;
}

static void compare_position(cbg_impartial_custom *game, const random_game *rules,
                             cbg_random *random, bool misere)
{
    size_t lengths[2], count = (size_t)cbg_random_below(random, 3), found;
    const unsigned heap = (unsigned)cbg_random_below(random, MOST_HEAP + 1);
    random_sum sum = {{0}};
    sum.counts[NODES + heap]++;
    for (size_t i = 0; i < count; i++)
        sum.counts[lengths[i] = (size_t)cbg_random_below(random, i == 0 ? NODES : 4)]++;

    cbg_impartial_custom_move expected[2 * MOST_MOVES + 1], listed[2 * MOST_MOVES + 1];
    size_t winning = 0;
    for (size_t i = 0; i < count; i++)
        for (unsigned k = 0; k < rules->move_count[lengths[i]]; k++)
            if (!wins_naively(rules,
                              after_move(sum, (unsigned)lengths[i], &rules->moves[lengths[i]][k]),
                              misere))
                expected[winning++] = (cbg_impartial_custom_move){(int64_t)i, 100 + k};
    for (unsigned left = 0; left < heap; left++)
        if (!wins_naively(rules, with_heap(sum, heap, left), misere))
            expected[winning++] = (cbg_impartial_custom_move){CBG_NONE, left};

    cbg_impartial_options *options =
        new_options(misere, (int32_t)cbg_random_below(random, 3), NULL);
    cbg_impartial_custom_answer answer;
    assert_ok(
        cbg_impartial_custom_solve(context, game, zeros, lengths, count, heap, options, &answer));
    assert_equal(answer.winning, wins_naively(rules, sum, misere));
    assert_equal(answer.has_move, winning > 0);
    bool is_listed = !answer.has_move;
    for (size_t i = 0; i < winning; i++)
        is_listed |= memcmp(&expected[i], &answer.move, sizeof answer.move) == 0;
    assert_that(is_listed, "the winning move loses");
    if (answer.has_grundy && answer.grundy <= MOST_HEAP) {
        sum.counts[NODES + answer.grundy]++;
        assert_that(!wins_naively(rules, sum, false), "a wrong value");
    }
    assert_ok(cbg_impartial_custom_winning_moves(context, game, zeros, lengths, count, heap,
                                                 options, listed, CBG_LENGTH(listed), &found));
    assert_that(found == winning && memcmp(listed, expected, found * sizeof *listed) == 0,
                "a wrong list of winning moves");
    cbg_impartial_options_free(options);
}

START_TEST(custom_games_agree_with_plain_search)
{
    cbg_random random = {9};
    for (int trial = 0; trial < 300; trial++) {
        random_game rules = make_random_game(&random);
        cbg_impartial_custom *game;
        assert_ok(cbg_impartial_custom_new(context, list_random_moves, &rules, &game));
        for (int position = 0; position < 6; position++)
            compare_position(game, &rules, &random, position % 2);
        cbg_impartial_custom_free(game);
    }
}
END_TEST

/* A coin of Turning Corners is its two coordinates, and a move leaves three coins. */
static int32_t turn_corners(void *user, const uint8_t *coin, size_t length,
                            cbg_impartial_custom_moves *moves)
{
    (void)length;
    ++*(int *)user;
    for (uint8_t x = 0; x < coin[0]; x++) {
        for (uint8_t y = 0; y < coin[1]; y++) {
            cbg_impartial_custom_add_move(moves, 256u * x + y);
            cbg_impartial_custom_add_part(moves, (uint8_t[]){x, coin[1]}, 2, 0);
            cbg_impartial_custom_add_part(moves, (uint8_t[]){coin[0], y}, 2, 0);
            cbg_impartial_custom_add_part(moves, (uint8_t[]){x, y}, 2, 0);
        }
    }
    return 0;
}

static uint64_t coin_value(cbg_impartial_custom *game, uint8_t x, uint8_t y)
{
    cbg_impartial_custom_answer answer;
    assert_ok(cbg_impartial_custom_solve(context, game, (uint8_t[]){x, y}, (size_t[]){2}, 1, 0,
                                         NULL, &answer));
    return answer.grundy;
}

START_TEST(turning_corners_is_the_nim_product)
{
    int calls = 0;
    cbg_impartial_custom *game;
    assert_ok(cbg_impartial_custom_new(context, turn_corners, &calls, &game));
    assert_equal(coin_value(game, 16, 16), 24);
    ck_assert_int_lt(calls, 4 * 17 * 17); /* pruning has given way to the plain definition */
    calls = 0;
    assert_equal(coin_value(game, 8, 8), 13);
    ck_assert_int_le(calls, 3); /* it remembers */
    assert_equal(coin_value(game, 16, 15), 240);
    assert_equal(coin_value(game, 17, 6), 96 ^ 6);
    cbg_impartial_custom_free(game);
}
END_TEST

/* A part is a count in four bytes, and its one move takes 1. */
static int32_t count_down(void *user, const uint8_t *part, size_t length,
                          cbg_impartial_custom_moves *moves)
{
    uint32_t left;
    memcpy(&left, part, length);
    if (left-- == 0)
        return 0;
    if (user != NULL) { /* an earlier move that ends the game */
        ++*(int *)user;
        cbg_impartial_custom_add_move(moves, 0);
    }
    if (cbg_impartial_custom_add_move(moves, 1))
        cbg_impartial_custom_add_part(moves, (const uint8_t *)&left, sizeof left, left);
    return 0;
}

static cbg_status solve_count(cbg_context *given, uint32_t count, int *calls, bool misere,
                              int32_t values, cbg_impartial_custom_answer *answer)
{
    cbg_impartial_custom *game = NULL;
    cbg_impartial_options *options;
    cbg_status status = cbg_impartial_options_new(given, &options);
    cbg_impartial_options_set_misere(options, misere);
    cbg_impartial_options_set_values(options, values);
    if (status == CBG_OK)
        status = cbg_impartial_custom_new(given, count_down, calls, &game);
    if (status == CBG_OK)
        status = cbg_impartial_custom_solve(given, game, (const uint8_t *)&count,
                                            (size_t[]){sizeof count}, 1, 0, options, answer);
    cbg_impartial_custom_free(game);
    cbg_impartial_options_free(options);
    return status;
}

/* The input is the count, and then whether play is misère. */
static cbg_status digest_count(cbg_context *given, const void *input, uint64_t *digest)
{
    const uint32_t *job = input;
    cbg_impartial_custom_answer answer = {0};
    const cbg_status status = solve_count(given, job[0], NULL, job[1], 0, &answer);
    *digest = (uint64_t)answer.winning + 2 * answer.move.label;
    return status;
}

static cbg_status count_winning_moves(cbg_context *given, const void *count, uint64_t *digest)
{
    cbg_impartial_custom *game;
    size_t moves = 0;
    cbg_status status = cbg_impartial_custom_new(given, count_down, NULL, &game);
    if (status == CBG_OK)
        status = cbg_impartial_custom_winning_moves(
            given, game, count, (size_t[]){sizeof(uint32_t)}, 1, 3, NULL, NULL, 0, &moves);
    cbg_impartial_custom_free(game);
    *digest = moves;
    return status;
}

typedef struct {
    random_game game;
    bool misere;
    int32_t values;
} random_job;

static cbg_status solve_random_sum(cbg_context *given, const void *input, uint64_t *digest)
{
    random_job job = *(const random_job *)input;
    cbg_impartial_custom *game = NULL;
    cbg_impartial_options *options;
    cbg_impartial_custom_answer answer = {0};
    cbg_status status = cbg_impartial_options_new(given, &options);
    cbg_impartial_options_set_misere(options, job.misere);
    cbg_impartial_options_set_values(options, job.values);
    if (status == CBG_OK)
        status = cbg_impartial_custom_new(given, list_random_moves, &job.game, &game);
    if (status == CBG_OK)
        status = cbg_impartial_custom_solve(given, game, zeros, (size_t[]){3, NODES - 1}, 2, 2,
                                            options, &answer);
    cbg_impartial_custom_free(game);
    cbg_impartial_options_free(options);
    *digest = (uint64_t)answer.winning + 2 * answer.move.label;
    return status;
}

START_TEST(custom_games_survive_faults_and_long_play)
{
    cbg_random random = {9};
    for (int trial = 0; trial < 30; trial++) {
        const int32_t values = trial % 3 == 1 ? CBG_IMPARTIAL_VALUES_NEVER : 0;
        const random_job job = {make_random_game(&random), trial % 3 == 0, values};
        assert_survives_faults_under_each_call(solve_random_sum, &job);
    }
    assert_survives_faults(count_winning_moves, &(uint32_t){21});
    assert_survives_faults(digest_count, (const uint32_t[]){21, 0});
    assert_survives_faults(digest_count, (const uint32_t[]){20, 1});
    assert_reproducible(digest_count, (const uint32_t[]){10001, 0});
    assert_reproducible(digest_count, (const uint32_t[]){10000, 1});
}
END_TEST

START_TEST(the_outcome_alone_stops_at_the_first_winning_move)
{
    int calls = 0;
    cbg_impartial_custom_answer answer;
    assert_ok(solve_count(context, 4000000000, &calls, false, CBG_IMPARTIAL_VALUES_NEVER, &answer));
    ck_assert(answer.has_move && !answer.has_grundy && answer.move.label == 0 && calls <= 3);
}
END_TEST

static int32_t leave_any_heap(void *user, const uint8_t *part, size_t length,
                              cbg_impartial_custom_moves *moves)
{
    (void)user, (void)length;
    for (uint64_t heap = 0; heap < part[0]; heap++) {
        cbg_impartial_custom_add_move(moves, heap);
        cbg_impartial_custom_add_heap(moves, heap);
    }
    return 0;
}

START_TEST(known_values_may_be_large)
{
    cbg_impartial_custom *game;
    cbg_impartial_custom_answer answer;
    assert_ok(cbg_impartial_custom_new(context, leave_any_heap, NULL, &game));
    assert_ok(cbg_impartial_custom_solve(context, game, (uint8_t[]){200}, (size_t[]){1}, 1, 130,
                                         NULL, &answer));
    ck_assert(answer.grundy == (200 ^ 130) && answer.move.part == 0 && answer.move.label == 130);
    cbg_impartial_custom_free(game);
}
END_TEST

typedef enum { CYCLES, FAILS, SKIPS_THE_MOVE, OVERFLOWS, CALLS_BACK, CANCELS } mischief;

typedef struct {
    mischief does;
    cbg_impartial_custom *game;
    int calls;
} bad_game;

static int32_t misbehave(void *user, const uint8_t *part, size_t length,
                         cbg_impartial_custom_moves *moves)
{
    bad_game *bad = user;
    cbg_impartial_custom_answer answer;
    bad->calls++;
    if (bad->does == CALLS_BACK)
        return cbg_impartial_custom_solve(NULL, bad->game, part, &length, 1, 0, NULL, &answer);
    if (bad->does == CANCELS)
        cbg_context_cancel(context);
    if (bad->does != SKIPS_THE_MOVE)
        cbg_impartial_custom_add_move(moves, 0);
    const uint8_t next = (uint8_t)((part[0] + 1) % 5);
    cbg_impartial_custom_add_part(moves, &next, bad->does == OVERFLOWS ? SIZE_MAX : 1, 0);
    return bad->does == FAILS ? 7 : 0;
}

START_TEST(a_bad_move_function_is_reported)
{
    static const struct {
        cbg_status status;
        const char *words;
    } expected[] = {[CYCLES] = {CBG_INVALID_ARGUMENT, "reached from itself"},
                    [FAILS] = {CBG_CALLBACK_FAILED, "failed with 7"},
                    [SKIPS_THE_MOVE] = {CBG_INVALID_ARGUMENT, "before it began a move"},
                    [OVERFLOWS] = {CBG_TOO_LARGE, "past the limit"},
                    [CALLS_BACK] = {CBG_CALLBACK_FAILED, "failed with 1"},
                    [CANCELS] = {CBG_CANCELLED, "cancelled"}};
    bad_game bad = {0};
    assert_ok(cbg_impartial_custom_new(context, misbehave, &bad, &bad.game));
    for (int misere = 0; misere <= 1; misere++) {
        cbg_impartial_options *options = new_options(misere, 0, NULL);
        for (bad.does = CYCLES; bad.does <= CANCELS; bad.does++) {
            cbg_impartial_custom_answer answer;
            bad.calls = 0;
            assert_fails(cbg_impartial_custom_solve(context, bad.game, zeros, (size_t[]){1}, 1, 0,
                                                    options, &answer),
                         expected[bad.does].status, expected[bad.does].words);
            assert_equal(bad.calls, bad.does == CYCLES ? 5 : 1);
        }
        cbg_context_clear_cancel(context);
        cbg_impartial_options_free(options);
    }
    cbg_impartial_custom_free(bad.game);
}
END_TEST

void add_custom_game_tests(Suite *suite)
{
    TCase *tests = add_case(suite, "board-custom");
    tcase_add_test(tests, custom_games_agree_with_plain_search);
    tcase_add_test(tests, turning_corners_is_the_nim_product);
    tcase_add_test(tests, custom_games_survive_faults_and_long_play);
    tcase_add_test(tests, the_outcome_alone_stops_at_the_first_winning_move);
    tcase_add_test(tests, known_values_may_be_large);
    tcase_add_test(tests, a_bad_move_function_is_reported);
}
