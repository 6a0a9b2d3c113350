/* Game graphs that come from a cbg_graph, and are known by their labels. */
#include "core/context.h"
#include "plies.h"
#include "support/faults.h"

static const char game[] = "digraph { start -> \"b, c\" -> to; start -> to -> 7;"
                           "start -> \"say \\\"hi\\\"\"; lone }";

static cbg_status read_game(cbg_context *given, const char *text, cbg_impartial_rules **rules)
{
    cbg_graph_options *options;
    cbg_graph *graph = NULL;
    *rules = NULL;
    CBG_TRY(cbg_graph_options_new(given, &options));
    cbg_graph_options_set_directed(options, 1);
    cbg_status status = cbg_graph_parse(given, TEXT(text), options, &graph);
    if (status == CBG_OK)
        status = cbg_impartial_rules_new_digraph(given, graph, rules);
    cbg_graph_free(graph);
    cbg_graph_options_free(options);
    return status;
}

START_TEST(positions_and_moves_use_the_labels)
{
    static const char text[] = "graph@start,\"b, c\",7,\"say \"\"hi\"\"\" nim@7";
    static const char *const moves[][2] = {
        {"0: to", "0: start -> to"},
        {"start → to", "0: start -> to"},
        {"start -> to", "0: start -> to"},
        {"move to \"b, c\"", "0: start -> \"b, c\""},
        {"move the token from \"b, c\" to to", "1: \"b, c\" -> to"},
        {"\"say \"\"hi\"\"\"", "0: start -> \"say \"\"hi\"\"\""},
        {"7 -> 3", "4: 7 -> 3"},
        {"take 2", "4: 7 -> 5"}};
    cbg_impartial_rules *rules;
    cbg_impartial_sum *sum;
    cbg_impartial_ply ply;
    char written[128];
    size_t length;
    assert_ok(read_game(context, game, &rules));
    assert_equal(cbg_impartial_rules_node_count(rules), 6);
    assert_ok(cbg_impartial_sum_parse_on(context, rules, TEXT(text), &sum));
    assert_ok(
        cbg_impartial_position_format(context, POSITION(sum), written, sizeof written, &length));
    ck_assert_str_eq(written, text);
    assert_equal(checked_ply_answer(POSITION(sum), NULL).grundy, 2 ^ 7);
    for (size_t i = 0; i < CBG_LENGTH(moves); i++) {
        assert_ok(cbg_impartial_ply_parse(context, POSITION(sum), TEXT(moves[i][0]), &ply));
        assert_ok(cbg_impartial_ply_format(context, POSITION(sum), &ply, written, sizeof written,
                                           &length));
        ck_assert_str_eq(written, moves[i][1]);
    }
    assert_fails(cbg_impartial_ply_parse(context, POSITION(sum), TEXT("move to to"), &ply),
                 CBG_PARSE_ERROR, "start with '0:' or '1:'");
    assert_fails(cbg_impartial_ply_parse(context, POSITION(sum), TEXT("1: lone"), &ply),
                 CBG_ILLEGAL_MOVE, "a move follows an edge from \"b, c\" to to");
    assert_fails(cbg_impartial_ply_parse(context, POSITION(sum), TEXT("1: start -> to"), &ply),
                 CBG_ILLEGAL_MOVE, "where the token is not");
    assert_fails(cbg_impartial_ply_parse(context, POSITION(sum), TEXT("2: start"), &ply),
                 CBG_ILLEGAL_MOVE, "no edge leaves 7");
    ck_assert(cbg_impartial_rules_traits(rules) & CBG_IMPARTIAL_TRAIT_LABELS);
    const cbg_impartial_move off_the_graph = {.parts = 1, .to = {{1000000}}};
    assert_fails(cbg_impartial_move_format(context, POSITION(sum), &off_the_graph, written,
                                           sizeof written, &length),
                 CBG_ILLEGAL_MOVE, "follows an edge");
    cbg_impartial_sum_free(sum);

    assert_fails(cbg_impartial_sum_parse_on(context, rules, TEXT("graph@star"), &sum),
                 CBG_PARSE_ERROR, "a node of the graph but found 'star'");
    assert_fails(cbg_impartial_sum_parse_on(context, rules, TEXT("graph@\"start"), &sum),
                 CBG_PARSE_ERROR, "closing quote");
    assert_fails(cbg_impartial_sum_parse_on(context, rules, TEXT("graph@"), &sum), CBG_PARSE_ERROR,
                 "the label of a node");
    assert_fails(cbg_impartial_sum_parse(context, TEXT("graph@start"), &sum), CBG_PARSE_ERROR,
                 "needs its edges");
    cbg_impartial_rules_free(rules);
}
END_TEST

START_TEST(graphs_that_could_be_played_for_ever_are_refused)
{
    cbg_impartial_rules *rules;
    assert_fails(read_game(context, "digraph { a -> b -> c -> b }", &rules), CBG_INVALID_ARGUMENT,
                 "cycle through node b");
    assert_fails(read_game(context, "digraph { a -> b -> b }", &rules), CBG_INVALID_ARGUMENT,
                 "itself");
    assert_fails(read_game(context, "a b\nb b\nb c\n", &rules), CBG_INVALID_ARGUMENT, "itself");
    assert_fails(read_game(context, "IheA@GUAo", &rules), CBG_INVALID_ARGUMENT, "must be directed");
}
END_TEST

static cbg_status read_and_solve(cbg_context *given, const void *text, uint64_t *digest)
{
    cbg_impartial_rules *rules;
    cbg_impartial_sum *sum;
    cbg_impartial_ply ply = {0};
    CBG_TRY(read_game(given, text, &rules));
    cbg_status status = cbg_impartial_sum_parse_on(given, rules, TEXT("graph@7,start"), &sum);
    if (status == CBG_OK)
        status = cbg_impartial_ply_parse(given, POSITION(sum), TEXT("start -> to"), &ply);
    *digest = 10 * (uint64_t)ply.component + ply.address[2];
    cbg_impartial_sum_free(sum);
    cbg_impartial_rules_free(rules);
    return status;
}

START_TEST(labelled_graphs_survive_faults)
{
    assert_survives_faults(read_and_solve, game);
}
END_TEST

void add_labelled_graph_tests(Suite *suite)
{
    TCase *tests = add_case(suite, "labelled-graphs");
    tcase_add_test(tests, positions_and_moves_use_the_labels);
    tcase_add_test(tests, graphs_that_could_be_played_for_ever_are_refused);
    tcase_add_test(tests, labelled_graphs_survive_faults);
}
