/* Failed allocations, cancels, limits and shared handles, through every function that allocates. */
#include "games.h"

#include "combgames/impartial_boards.h"
#include "core/context.h"
#include "support/faults.h"

typedef struct {
    const char *text; /* a position, or NULL for a heap of the rule function below */
    bool misere;
    int32_t values;
} scenario;

static const scenario scenarios[] = {
    {"nim@3 wythoff@9,70 wythoff@80,2 0.77@500 allbut:1,2@90", false, 0},
    {"vec:1,0/0,1/2,2@20,9 graph:1,2,2/2/@0 sub:4,1,3@50 squares@40 grundy@30", false, 0},
    {"vec:1,0/0,1/2,2@70,70", false, CBG_IMPARTIAL_VALUES_NEVER},
    {"wythoff@70,70", false, CBG_IMPARTIAL_VALUES_NEVER},
    {"0.77@6 wythoff@2,2", true, 0},
    {"nim@3,4", true, 0},
    {NULL, false, 0},
    {NULL, true, 0}};

/* Lasker's Nim: take from a heap, or split it. */
static int32_t lasker(void *user, const uint64_t *heaps, cbg_impartial_successors *list)
{
    (void)user;
    for (uint64_t rest = 0; rest < heaps[0]; rest++) {
        CBG_TRY(cbg_impartial_successors_add(list, &rest, NULL));
        if (rest > 0 && rest <= heaps[0] / 2)
            CBG_TRY(cbg_impartial_successors_add(list, &rest, &(uint64_t){heaps[0] - rest}));
    }
    return 0;
}

static cbg_status ask_about_moves(cbg_context *given, const cbg_impartial_component *position,
                                  size_t size, const cbg_impartial_options *options,
                                  uint64_t *digest)
{
    cbg_impartial_answer answer;
    cbg_impartial_move moves[3];
    uint64_t values[3];
    size_t count;
    CBG_TRY(cbg_impartial_solve(given, position, size, options, &answer));
    *digest = cbg_mix(answer.grundy) + answer.move.to[0][0];
    CBG_TRY(cbg_impartial_winning_moves(given, position, size, options,
                                        &(cbg_impartial_cursor){{0}}, moves, 3, &count));
    *digest = cbg_mix(*digest + count);
    CBG_TRY(cbg_impartial_moves(given, position, size, &(cbg_impartial_cursor){{0}}, moves, values,
                                3, &count));
    *digest = cbg_mix(*digest + values[2]);
    return cbg_impartial_play(given, position, size, &moves[2], NULL, 0, &count);
}

static cbg_status read_table(cbg_context *given, const void *table, uint64_t *digest)
{
    uint64_t numbers[40];
    size_t count;
    CBG_TRY(cbg_impartial_table_losing(given, table, &(uint64_t){0}, numbers, 40, &count));
    *digest = cbg_mix(*digest + numbers[count - 1]);
    if (cbg_impartial_table_has_values(table))
        CBG_TRY(cbg_impartial_table_values(given, table, 1, 6, numbers));
    *digest += numbers[0];
    return CBG_OK;
}

static cbg_status ask_everything(cbg_context *given, const void *input, uint64_t *digest)
{
    const scenario *chosen = input;
    cbg_impartial_sum *sum = NULL;
    cbg_impartial_rules *rules = NULL;
    cbg_impartial_options *options = NULL;
    cbg_impartial_table *table = NULL;
    cbg_status status = chosen->text != NULL
                            ? cbg_impartial_sum_parse(given, TEXT(chosen->text), &sum)
                            : cbg_impartial_rules_new_function(given, 1, lasker, NULL, &rules);
    const cbg_impartial_component heap = {rules, {7}};
    const cbg_impartial_component *position = sum ? cbg_impartial_sum_position(sum) : &heap;
    const size_t size = sum ? cbg_impartial_sum_size(sum) : 1;

    if (status == CBG_OK)
        status = cbg_impartial_options_new(given, &options);
    cbg_impartial_options_set_misere(options, chosen->misere);
    cbg_impartial_options_set_values(options, chosen->values);
    if (status == CBG_OK)
        status = ask_about_moves(given, position, size, options, digest);
    if (status == CBG_OK)
        status = cbg_impartial_table_new(given, position, size, options, &table);
    if (status == CBG_OK)
        status = read_table(given, table, digest);
    if (status == CBG_OK && sum != NULL)
        status = cbg_impartial_position_format(given, position, size, NULL, 0, &(size_t){0});
    cbg_impartial_table_free(table);
    cbg_impartial_options_free(options);
    cbg_impartial_rules_free(rules);
    cbg_impartial_sum_free(sum);
    return status;
}

START_TEST(positions_survive_faults)
{
    assert_survives_faults(ask_everything, &scenarios[_i]);
}
END_TEST

static cbg_status make_the_rest(cbg_context *given, const void *input, uint64_t *digest)
{
    static const uint64_t zeros[2000], amounts[] = {7, 2, 5, 2};
    cbg_impartial_rules *rules[3] = {NULL};
    cbg_impartial_sequence *sequences[2] = {NULL};
    (void)input;
    cbg_status status = cbg_impartial_mex(given, zeros, CBG_LENGTH(zeros), digest);
    if (status == CBG_OK)
        status = cbg_impartial_rules_new_vectors(given, 1, amounts, 4, &rules[0]);
    if (status == CBG_OK)
        status =
            cbg_impartial_rules_new_graph(given, 3, (const uint32_t[]){0, 1, 1, 2}, 2, &rules[1]);
    if (status == CBG_OK)
        status = cbg_impartial_rules_parse(given, TEXT("0.07"), &rules[2]);
    if (status == CBG_OK)
        status = cbg_impartial_sequence_new(given, rules[0], 1000, &sequences[0]);
    if (status == CBG_OK)
        status = cbg_impartial_sequence_new_search(given, rules[2], 1000, &sequences[1]);
    if (status == CBG_OK)
        status = cbg_impartial_sequence_values(given, sequences[1], UINT64_MAX, 1, digest);
    for (size_t i = 0; i < CBG_LENGTH(rules); i++)
        cbg_impartial_rules_free(rules[i]);
    for (size_t i = 0; i < CBG_LENGTH(sequences); i++)
        cbg_impartial_sequence_free(sequences[i]);
    return status;
}

START_TEST(other_handles_survive_faults)
{
    assert_survives_faults(make_the_rest, NULL);
}
END_TEST

START_TEST(a_table_can_be_shared)
{
    cbg_impartial_sum *sum = sum_from("wythoff@20,20 0.77@30");
    cbg_impartial_table *table;
    assert_ok(cbg_impartial_table_new(context, POSITION(sum), NULL, &table));
    assert_reproducible(read_table, table);
    cbg_impartial_table_free(table);
    cbg_impartial_sum_free(sum);
}
END_TEST

static cbg_status ask_about_sum(cbg_context *given, const void *sum, uint64_t *digest)
{
    return ask_about_moves(given, POSITION(sum), NULL, digest);
}

START_TEST(a_sum_and_its_rules_can_be_shared)
{
    cbg_impartial_sum *sum = sum_from("%s %s", scenarios[0].text, scenarios[1].text);
    assert_reproducible(ask_about_sum, sum);
    cbg_impartial_sum_free(sum);
}
END_TEST

static cbg_status solve_only(cbg_context *given, const void *input, uint64_t *digest)
{
    const scenario *chosen = input;
    cbg_impartial_sum *sum = sum_from("%s", chosen->text);
    cbg_impartial_options *options = options_for(chosen->misere, chosen->values);
    cbg_impartial_answer answer = {0};
    const cbg_status status = cbg_impartial_solve(given, POSITION(sum), options, &answer);
    *digest = answer.grundy;
    cbg_impartial_options_free(options);
    cbg_impartial_sum_free(sum);
    return status;
}

/* Each takes some milliseconds. */
START_TEST(long_jobs_poll)
{
    static const scenario jobs[] = {{"wythoff@800,800", false, 0},
                                    {"wythoff@1,300000", false, 0},
                                    {"vec:1,0/0,1/2,2@800,800", false, 0},
                                    {"vec:1,0/0,1/2,2@1,400000", false, 0},
                                    {"vec:1,0/0,1/2,2@14000,14000", false, 0},
                                    {"vec:1000,0/0,1000@200000,200000", false, 0},
                                    {"grundy@64", true, 0}};
    ck_assert_uint_ge(count_polls(solve_only, &jobs[_i]), 4);
}
END_TEST

/* Empty Nim heaps, but for a row of Kayles in the middle. */
enum { LONG_SUM = 20000 };

static cbg_impartial_component *long_sum(const cbg_impartial_sum *games)
{
    cbg_impartial_component *position = malloc((LONG_SUM + 1) * sizeof *position);
    assert_that(position != NULL, "out of memory");
    for (size_t i = 0; i < LONG_SUM; i++)
        position[i] = cbg_impartial_sum_position(games)[i == LONG_SUM / 2];
    return position;
}

static int32_t cancel(void *user, const char *stage, uint64_t done, uint64_t total)
{
    (void)user, (void)stage, (void)done, (void)total;
    return 1;
}

/* The sum is checked within one poll's work, so only copying it can hear the cancel. */
START_TEST(playing_polls_but_never_leaves_a_position_half_done)
{
    cbg_impartial_sum *games = sum_from("nim@0 0.77@5");
    cbg_impartial_component *position = long_sum(games), *after = long_sum(games);
    const cbg_impartial_move split = {.component = LONG_SUM / 2, .parts = 2, .to = {{1}, {3}}};
    size_t count = 0;
    assert_ok(cbg_context_set_progress(context, cancel, NULL));
    assert_status(
        cbg_impartial_play(context, position, LONG_SUM, &split, after, LONG_SUM + 1, &count),
        CBG_CANCELLED);
    assert_equal(count, 0);

    assert_ok(cbg_impartial_play(NULL, position, LONG_SUM, &split, after, LONG_SUM + 1, &count));
    assert_ok(
        cbg_impartial_play(context, position, LONG_SUM, &split, position, LONG_SUM + 1, &count));
    assert_equal(count, LONG_SUM + 1);
    for (size_t i = 0; i < count; i++) {
        const uint64_t heap = i == LONG_SUM / 2 ? 1 : i == LONG_SUM / 2 + 1 ? 3 : 0;
        const cbg_impartial_rules *rules = cbg_impartial_sum_position(games)[heap > 0].rules;
        assert_that(position[i].rules == rules && position[i].heaps[0] == heap &&
                        after[i].rules == rules && after[i].heaps[0] == heap,
                    "component %zu is wrong", i);
    }
    free(after);
    free(position);
    cbg_impartial_sum_free(games);
}
END_TEST

static cbg_status look_at_board(cbg_context *given, const cbg_impartial_component *position,
                                size_t size, cbg_impartial_ply ply, uint64_t *digest)
{
    char text[256];
    uint32_t list[32];
    size_t places, ends, length;
    int64_t first, second;
    const cbg_impartial_component *board = &position[ply.component];
    CBG_TRY(cbg_impartial_board_places(given, board, list, CBG_LENGTH(list), &places));
    CBG_TRY(cbg_impartial_board_edges(given, board, list, CBG_LENGTH(list), &ends));
    CBG_TRY(cbg_impartial_board_draw(given, board, text, sizeof text, &length));
    CBG_TRY(cbg_impartial_board_ply_places(given, position, size, &ply, &first, &second));
    CBG_TRY(cbg_impartial_board_ply(given, position, size, ply.component, first, second, &ply));
    *digest = digest_text(*digest + 100 * places + ends + ply.address[0], text);
    return CBG_OK;
}

/* The first component is a heap, and the last a board. */
static cbg_status list_plies(cbg_context *given, const void *sum, uint64_t *digest)
{
    cbg_impartial_ply plies[40], winning[4], found;
    uint64_t values[CBG_LENGTH(plies)], heaps[3];
    size_t count, winning_count, parts;
    CBG_TRY(cbg_impartial_ply_list(given, POSITION(sum), NULL, &(cbg_impartial_cursor){{0}}, plies,
                                   values, CBG_LENGTH(plies), &count));
    CBG_TRY(cbg_impartial_ply_list_winning(given, POSITION(sum), NULL, &(cbg_impartial_cursor){{0}},
                                           winning, CBG_LENGTH(winning), &winning_count));
    CBG_TRY(cbg_impartial_ply_heaps(given, POSITION(sum), &plies[1], heaps, 3, &parts));
    CBG_TRY(cbg_impartial_ply_find(given, POSITION(sum), 0, heaps, parts, &found));
    *digest = cbg_mix(values[count - 1] + 100 * winning_count) + found.parts;
    return look_at_board(given, POSITION(sum), plies[count - 1], digest);
}

START_TEST(plies_and_boards_survive_faults)
{
    static const char *const positions[] = {"0.F6@6 cram@2x3", "lasker@4 hackenbush@0-1,1-2,1-3"};
    for (size_t i = 0; i < CBG_LENGTH(positions); i++) {
        cbg_impartial_sum *sum = sum_from("%s", positions[i]);
        assert_survives_faults(list_plies, sum);
        cbg_impartial_sum_free(sum);
    }
}
END_TEST

void add_faults_tests(Suite *suite)
{
    TCase *tests = add_case(suite, "faults");
    tcase_add_loop_test(tests, positions_survive_faults, 0, CBG_LENGTH(scenarios));
    tcase_add_test(tests, other_handles_survive_faults);
    tcase_add_test(tests, a_table_can_be_shared);
    tcase_add_test(tests, a_sum_and_its_rules_can_be_shared);
    tcase_add_loop_test(tests, long_jobs_poll, 0, 7);
    tcase_add_test(tests, playing_polls_but_never_leaves_a_position_half_done);
    tcase_add_test(tests, plies_and_boards_survive_faults);
}
