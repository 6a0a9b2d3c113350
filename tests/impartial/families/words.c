/* Moves in words: what people type, what they are told, and what the library says back. */
#include "plies.h"

typedef struct {
    const char *position, *typed, *result;
} exchange;

START_TEST(sentences_mean_one_move)
{
    static const exchange cases[] = {
        {"matches@9", "take 2", "0: 9 -> 7"},
        {"matches@9", " Remove 2 matches ", "0: 9 -> 7"},
        {"nim@4,4", "take 2", "0: 4 -> 2"},
        {"nim@1,5", "take 3", "1: 5 -> 2"},
        {"nim@3,4,5", "take 2 from 4", "1: 4 -> 2"},
        {"nim@3,4,5", "take 2 from the heap of 4", "1: 4 -> 2"},
        {"nim@3,4,5", "take 2 from heap 2", "2: 5 -> 3"},
        {"nim@3,4,5", "take 2 from heap 5", "2: 5 -> 3"},
        {"nim@3,4,5", "2: take 2", "2: 5 -> 3"},
        {"nim@3,4,5", "take 2 (component 1)", "1: 4 -> 2"},
        {"nim@3,4,5", "take all 4", "1: 4 -> 0"},
        {"nim@3,4,5", "take all from 5", "2: 5 -> 0"},
        {"nim@3,4,5", "take the heap of 5", "2: 5 -> 0"},
        {"nim@3,4,5", "take from 5 leaving 1", "2: 5 -> 1"},
        {"nim@9 sub:2@9", "take 3", "0: 9 -> 6"},
        {"kayles@9", "take 2 and split the rest into 4 and 3", "0: 9 -> 3,4"},
        {"grundy@9,7", "split into 3 and 4", "1: 7 -> 3,4"},
        {"0.F6@9", "take 1 leaving 5, 1, 2", "0: 9 -> 1,2,5"},
        {"wythoff@4,7", "take 5", "0: 4,7 -> 4,2"},
        {"wythoff@4,7", "take 2 from 4", "0: 4,7 -> 2,7"},
        {"wythoff@4,7", "take 2 from the second", "0: 4,7 -> 4,5"},
        {"wythoff@4,7", "take 2 from both", "0: 4,7 -> 2,5"},
        {"wythoff@4,7", "take 2,0", "0: 4,7 -> 2,7"},
        {"wythoff@4,7", "take all from the first", "0: 4,7 -> 0,7"},
        {"wythoff@4,7 wythoff@5,7", "take 1,1 from 5,7", "1: 5,7 -> 4,6"},
        {"euclid@4,11", "take 4", "0: 4,11 -> 4,7"},
        {"vec:1,1,1@3,4,5", "take 1 from all", "0: 3,4,5 -> 2,3,4"},
        {"graph:1,2/2/@0 nim@5", "move to 2", "0: 0 -> 2"},
        {"cram@2x2 graph:1,2/2/@0", "move to 2", "1: 0 -> 2"},
        {"cram@2x2 nim@5", "take 2", "1: 5 -> 3"},
        {"cram@1x2 cram@2x1", "a1-a2", "1: a1-a2"},
        {"mock-turtles@2,5", "turn 5 and 1", "1: 5 -> 1"},
        {"mock-turtles@2,5", "flip coin 2", "0: 2 -> nothing"}};
    for (size_t i = 0; i < CBG_LENGTH(cases); i++) {
        cbg_impartial_sum *sum = sum_from("%s", cases[i].position);
        cbg_impartial_ply ply;
        char text[64];
        size_t length;
        assert_ok(cbg_impartial_ply_parse(context, POSITION(sum), TEXT(cases[i].typed), &ply));
        assert_ok(
            cbg_impartial_ply_format(context, POSITION(sum), &ply, text, sizeof text, &length));
        ck_assert_str_eq(text, cases[i].result);
        cbg_impartial_sum_free(sum);
    }
}
END_TEST

static void assert_all_refused(const exchange *cases, size_t count, cbg_status status)
{
    for (size_t i = 0; i < count; i++) {
        cbg_impartial_sum *sum = sum_from("%s", cases[i].position);
        cbg_impartial_ply ply;
        assert_fails(cbg_impartial_ply_parse(context, POSITION(sum), TEXT(cases[i].typed), &ply),
                     status, cases[i].result);
        cbg_impartial_sum_free(sum);
    }
}

START_TEST(refusals_name_what_is_allowed)
{
    static const exchange cases[] = {
        {"matches@9", "take 4", "cannot take 4 from the heap of 9: a move takes 1, 2 or 3"},
        {"matches@9", "9 -> 5", "9 cannot become 5: a move takes 1, 2 or 3"},
        {"matches@2", "take 3", "not that many"},
        {"matches@2,9", "take 4", "from the heap of 9"},
        {"nim@5", "take 0", "takes at least 1"},
        {"nim@5", "take 1 from 6", "there is no heap of 6"},
        {"nim@5", "take 1,1", "takes at least 1"},
        {"nim@5", "take 1 from the first", "takes at least 1"},
        {"nim@5", "take all leaving 2", "must add up"},
        {"nim@5", "take from 5 leaving 6", "must add up"},
        {"wythoff@4,7", "take 1 leaving 3", "a move takes"},
        {"wythoff@4,7", "take 1,1,1", "a move takes"},
        {"turning-corners@1,1", "turn 1", "corners"},
        {"sub:1-11@90", "take 31", "9, 10 or 1 more"},
        {"nim@5", "turn 5", "takes at least 1"},
        {"nim@5", "move to 3", "takes at least 1"},
        {"sub:1-30@90", "take 31", "1, 2, 3, 4, 5, 6, 7, 8, 9, 10 or one of 20 more"},
        {"allbut:2,5@9", "take 2", "any number but 2 or 5"},
        {"kayles@9", "take 3", "a move takes 1 or 2 and leaves 0, 1 or 2 heaps"},
        {"dawson@9", "take 1", "takes 1 and leaves 0 heaps; or takes 2 and leaves 0 or 1 heap; or"},
        {"kayles@9", "take 1 leaving 3 and 3", "must add up"},
        {"kayles@9", "take 1 leaving 18446744073709551615 and 9", "must add up"},
        {"grundy@8", "split into 4 and 4",
         "cannot split the heap of 8 into 4 and 4: a move splits"},
        {"euclid@4,11", "take 5", "a multiple of the smaller heap, 4,"},
        {"vec:1,0/0,2@5,5", "take 1,1", "a move takes (0,2) or (1,0)"},
        {"graph:1,2/2//@0", "move to 3", "follows an edge to node 1 or 2"},
        {"graph:1,2/2/@0", "take 1", "follows an edge"},
        {"graph:1,2/2/@0", "move from 1 to 2", "nothing is at 1"},
        {"graph:1,2,3,4,5,6,7,8,9,10,11,12////////////@0", "move to 0", "follows an edge"},
        {"vec:1-20x1,1@30,30", "take 1,2", "a move takes"},
        {"ruler@5", "turn 3 and 5", "a run of neighbouring coins"},
        {"mock-turtles@5", "turn 5 and 6", "must be one that shows heads"}};
    assert_all_refused(cases, CBG_LENGTH(cases), CBG_ILLEGAL_MOVE);
}
END_TEST

START_TEST(unclear_sentences_are_not_guessed)
{
    static const exchange cases[] = {
        {"nim@3,4", "take 2", "say which heap, as in '1: take 2 from the heap of 4'"},
        {"nim@4 matches@4", "take 2 from 4", "say which heap"},
        {"nim@1,4", "take 1 from heap 1", "say which heap"},
        {"wythoff@4,4", "take 2", "say which heap"},
        {"nim@3", "take", "say how many"},
        {"nim@3", "take two", "'two'"},
        {"grundy@9", "split 9", "say how"},
        {"ruler@5", "turn", "say which coins"},
        {"graph:1/@0", "move", "say where"},
        {"nim@3", "take 1 (component 0", "expected"},
        {"nim@3", "take 1 (component 0) more", "expected"},
        {"nim@3,4", "0: take 1 (component 1)", "two components"}};
    assert_all_refused(cases, CBG_LENGTH(cases), CBG_PARSE_ERROR);
}
END_TEST

START_TEST(moves_are_described)
{
    static const exchange cases[] = {
        {"nim@3,4", "4 -> 2", "take 2 from the heap of 4"},
        {"nim@4 matches@4", "1: 2", "take 2 from the heap of 4 (component 1)"},
        {"nim@4 cram@2x2", "a1-a2", "cover a1-a2"},
        {"cram@2x2 cram@2x3", "1: a1-a2", "cover a1-a2 (component 1)"},
        {"kayles@9", "3,4", "take 2 from the heap of 9 and split the rest into 3 and 4"},
        {"8.0@9", "2,3,4", "split the heap of 9 into 2, 3 and 4"},
        {"wythoff@4,7", "2,7", "take 2 from the first heap of (4,7)"},
        {"wythoff@4,7", "4,5", "take 2 from the second heap of (4,7)"},
        {"wythoff@4,7", "2,5", "take 2 from both heaps of (4,7)"},
        {"vec:1,2,3@4,7,9", "3,5,6", "take (1,2,3) from the heaps (4,7,9)"},
        {"vec:1,2@4,7", "3,5", "take (1,2) from the heaps (4,7)"},
        {"graph:1,2/2/@0", "2", "move the token from node 0 to node 2"},
        {"mock-turtles@5", "1,3", "turn over coins 1, 3 and 5"},
        {"ruler@9", "5,6,7,8", "turn over coins 5-9"},
        {"turning-corners@1,1", "0,0,0,1,1,0", "turn over coins (0,0), (0,1), (1,0) and (1,1)"}};
    for (size_t i = 0; i < CBG_LENGTH(cases); i++) {
        cbg_impartial_sum *sum = sum_from("%s", cases[i].position);
        cbg_impartial_ply ply, again;
        char text[128];
        size_t length;
        assert_ok(cbg_impartial_ply_parse(context, POSITION(sum), TEXT(cases[i].typed), &ply));
        assert_ok(
            cbg_impartial_ply_describe(context, POSITION(sum), &ply, text, sizeof text, &length));
        ck_assert_str_eq(text, cases[i].result);
        assert_ok(cbg_impartial_ply_parse(context, POSITION(sum), text, length, &again));
        assert_equal(memcmp(&ply, &again, sizeof ply), 0);
        cbg_impartial_sum_free(sum);
    }
}
END_TEST

START_TEST(every_family_has_an_example_that_reads)
{
    size_t index = 0;
    for (const char *example; (example = cbg_impartial_family_example(index)) != NULL; index++) {
        ck_assert_ptr_nonnull(cbg_impartial_family_summary(index));
        if (strchr(example, '@') != NULL) {
            cbg_impartial_sum_free(sum_from("%s", example));
            continue;
        }
        cbg_impartial_rules *rules = rules_from(example);
        const uint32_t traits = cbg_impartial_rules_traits(rules);
        cbg_impartial_sequence *sequence;
        assert_status(cbg_impartial_sequence_new(context, rules, 2, &sequence),
                      traits & CBG_IMPARTIAL_TRAIT_SEQUENCE ? CBG_OK : CBG_INVALID_ARGUMENT);
        ck_assert(traits & CBG_IMPARTIAL_TRAIT_NOTATION);
        cbg_impartial_sequence_free(sequence);
        cbg_impartial_rules_free(rules);
    }
    ck_assert_uint_ge(index, 15);
    ck_assert_ptr_null(cbg_impartial_family_summary(index));
}
END_TEST

void add_words_tests(Suite *suite)
{
    TCase *tests = add_case(suite, "words");
    tcase_add_test(tests, sentences_mean_one_move);
    tcase_add_test(tests, refusals_name_what_is_allowed);
    tcase_add_test(tests, unclear_sentences_are_not_guessed);
    tcase_add_test(tests, moves_are_described);
    tcase_add_test(tests, every_family_has_an_example_that_reads);
}
