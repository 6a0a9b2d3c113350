/* A fault under every call that each family makes, to be read, solved, played and written. */
#include "plies.h"

#include "core/context.h"
#include "support/faults.h"

typedef struct {
    const char *text;
    int32_t misere, values;
} question;

/* Writes the ply in words, reads those back, plays it, and writes what is left. */
static cbg_status play_in_words(cbg_context *given, const cbg_impartial_sum *sum,
                                cbg_impartial_ply ply, uint64_t *digest)
{
    char text[2048];
    cbg_impartial_component after[32];
    size_t length, size;
    CBG_TRY(cbg_impartial_ply_describe(given, POSITION(sum), &ply, text, sizeof text, &length));
    CBG_TRY(cbg_impartial_ply_parse(given, POSITION(sum), text, length, &ply));
    CBG_TRY(cbg_impartial_ply_play(given, POSITION(sum), &ply, after, CBG_LENGTH(after), &size));
    CBG_TRY(cbg_impartial_position_format(given, after, size, text, sizeof text, &length));
    *digest = digest_text(*digest, text);
    return CBG_OK;
}

static cbg_status solve_and_play(cbg_context *given, const void *input, uint64_t *digest)
{
    const question *asked = input;
    cbg_impartial_sum *sum = NULL;
    cbg_impartial_options *options;
    cbg_impartial_ply_answer answer = {0};
    CBG_TRY(cbg_impartial_options_new(given, &options));
    cbg_impartial_options_set_misere(options, asked->misere);
    cbg_impartial_options_set_values(options, asked->values);
    cbg_status status = cbg_impartial_sum_parse(given, TEXT(asked->text), &sum);
    if (status == CBG_OK)
        status = cbg_impartial_ply_solve(given, POSITION(sum), options, &answer);
    *digest = 2 * answer.grundy + (uint64_t)answer.winning;
    if (status == CBG_OK && answer.has_move)
        status = play_in_words(given, sum, answer.ply, digest);
    cbg_impartial_sum_free(sum);
    cbg_impartial_options_free(options);
    return status;
}

START_TEST(normal_play_survives_faults)
{
    static const char *const texts[] = {
        "allbut:1,3@1000000000000 nim@5",
        "allbut:2-40@300",
        "sub:1,3,4,70@1000000 sub:1-90@500",
        "squares@300 lasker@20 euclid@5,18",
        "turning-corners@5,6,2,3 mock-turtles@1,4,9 ruler@12,8",
        "graph:1,2/2,3/3/@0,1 nim@2",
        "vec:1,0/0,1/1,0/2,2@9,7 vec:1,1,1/0,0,2@4,4,4",
        "vec:1-24x1,0/1-24x0,1/1-24x1,1@40,41",
        "0.9C@100000 0.F6@60",
        "0.6@700 grundy@300",
        "wythoff@30,9 wythoff@9,30 wythoff@20,20",
        "cram@1x66 nodekayles@1x70",
        "cram@2x3 nodekayles@0-1,1-2,2-3,3-4,1-4,4-5 arckayles@0-1,1-2,2-3,3-4,4-5,1-5",
        "cram@4x5 chomp@5,3,1 geography@0-1,1-2,2-3,3-0,0-2",
        "chomp@4x5"};
    for (size_t i = 0; i < CBG_LENGTH(texts); i++) {
        assert_survives_faults_under_each_call(solve_and_play, &(question){texts[i], false, 0});
        assert_survives_faults_under_each_call(
            solve_and_play, &(question){texts[i], false, CBG_IMPARTIAL_VALUES_NEVER});
    }
}
END_TEST

START_TEST(misere_play_survives_faults)
{
    static const char *const texts[] = {"kayles@9,5 nim@2",
                                        "0.123@100 nim@1000",
                                        "0.123@1000000,9",
                                        "grundy@14 nim@3",
                                        "wythoff@3,4 kayles@4",
                                        "vec:1,0/1,2@3,4 nim@2",
                                        "squares@20 nim@4",
                                        "0.F6@7 lasker@3",
                                        "chomp@4,1,1 cram@2x3 kayles@3 nim@2",
                                        "cram@1x5 nodekayles@0-1,1-2,2-3,1-3 geography@0-1,1-2"};
    for (size_t i = 0; i < CBG_LENGTH(texts); i++)
        assert_survives_faults_under_each_call(solve_and_play, &(question){texts[i], true, 0});
}
END_TEST

static cbg_status list_values(cbg_context *given, const void *text, uint64_t *digest)
{
    enum { LAST = 300 };
    cbg_impartial_rules *rules;
    cbg_impartial_sequence *sequence;
    CBG_TRY(cbg_impartial_rules_parse(given, TEXT(text), &rules));
    cbg_status status = cbg_impartial_sequence_new(given, rules, LAST, &sequence);
    if (status == CBG_OK)
        status = cbg_impartial_sequence_values(given, sequence, LAST, 1, digest);
    cbg_impartial_sequence_free(sequence);
    cbg_impartial_rules_free(rules);
    return status;
}

START_TEST(sequences_survive_faults)
{
    static const char *const games[] = {"ruler",     "mock-turtles", "lasker", "sub:1-280",
                                        "sub:2,5,9", "0.9C",         "0.8F",   "allbut:1,2,200"};
    for (size_t i = 0; i < CBG_LENGTH(games); i++)
        assert_survives_faults_under_each_call(list_values, games[i]);
}
END_TEST

void add_family_fault_tests(Suite *suite)
{
    TCase *tests = add_case(suite, "family-faults");
    tcase_add_test(tests, normal_play_survives_faults);
    tcase_add_test(tests, misere_play_survives_faults);
    tcase_add_test(tests, sequences_survive_faults);
}
