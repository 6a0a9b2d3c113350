/* NULL in the calls for rules, play, reasons, measures, pictures and strategies. */
#include "variant_samples.h"

#include "combgames/pursuit_measures.h"
#include "combgames/pursuit_picture.h"
#include "combgames/pursuit_reasons.h"
#include "combgames/pursuit_strategy.h"

START_TEST(rules_and_play_refuse_null)
{
    cbg_graph *graph = named("path:3");
    cbg_pursuit_options *options = options_for("lazy");
    const cbg_pursuit_position start = {0};
    int32_t captured;
    assert_refuses_null(cbg_pursuit_options_set_rules(context, NULL, TEXT("lazy")));
    assert_refuses_null(cbg_pursuit_options_set_rules(context, options, NULL, 4));
    assert_refuses_null(cbg_pursuit_options_format_rules(context, options, NULL, 0, NULL));
    assert_status(cbg_pursuit_options_set_symmetry(NULL, 1), CBG_INVALID_ARGUMENT);
    assert_status(cbg_pursuit_options_set_symmetry(options, 2), CBG_INVALID_ARGUMENT);
    assert_ok(cbg_pursuit_options_set_symmetry(options, 1));
    assert_refuses_null(cbg_pursuit_is_captured(context, graph, 1, NULL, NULL, &captured));
    assert_refuses_null(cbg_pursuit_is_captured(context, graph, 1, &start, NULL, NULL));
    assert_refuses_null(cbg_pursuit_robber_moves(context, graph, 1, &start, NULL, NULL, 0, NULL));
    assert_refuses_null(cbg_pursuit_cop_moves(context, graph, 1, &start, 0, NULL, NULL, 0, NULL));
    cbg_pursuit_options_free(options);
    cbg_graph_free(graph);
}
END_TEST

START_TEST(reasons_measures_and_pictures_refuse_null)
{
    cbg_graph *graph = named("path:3");
    cbg_bounds bounds;
    size_t count;
    assert_refuses_null(cbg_pursuit_explain(context, NULL, NULL, &bounds, NULL, 0, &count));
    assert_refuses_null(cbg_pursuit_explain(context, graph, NULL, NULL, NULL, 0, &count));
    assert_refuses_null(cbg_pursuit_explain(context, graph, NULL, &bounds, NULL, 0, NULL));
    assert_refuses_null(cbg_pursuit_format_reason(context, NULL, NULL, 0, &count));
    assert_refuses_null(cbg_pursuit_damage(context, NULL, 1, NULL, &bounds, NULL));
    assert_refuses_null(cbg_pursuit_damage(context, graph, 1, NULL, NULL, NULL));
    assert_refuses_null(cbg_pursuit_drunk(context, graph, 1, NULL, NULL, NULL));
    assert_refuses_null(cbg_pursuit_format_svg(context, NULL, NULL, 0, NULL, 0, &count));
    assert_refuses_null(cbg_pursuit_format_dot(context, graph, NULL, 0, NULL, 0, NULL));
    cbg_graph_free(graph);
}
END_TEST

START_TEST(strategies_refuse_null)
{
    cbg_graph *graph = named("path:3");
    cbg_pursuit_strategy *found, *none;
    int64_t turns;
    size_t count;
    assert_ok(cbg_pursuit_strategy_new(context, graph, 1, NULL, &found));
    assert_refuses_null(cbg_pursuit_strategy_new(context, NULL, 1, NULL, &none));
    assert_refuses_null(cbg_pursuit_strategy_new(context, graph, 1, NULL, NULL));
    assert_refuses_null(cbg_pursuit_strategy_parse(context, NULL, TEXT("x"), &none));
    assert_refuses_null(cbg_pursuit_strategy_parse(context, graph, NULL, 1, &none));
    assert_refuses_null(cbg_pursuit_strategy_parse(context, graph, TEXT("x"), NULL));
    assert_refuses_null(cbg_pursuit_strategy_format(context, NULL, found, NULL, 0, &count));
    assert_refuses_null(cbg_pursuit_strategy_format(context, graph, found, NULL, 0, NULL));
    assert_refuses_null(cbg_pursuit_strategy_verify(context, graph, found, NULL, NULL, 0, &count));
    assert_refuses_null(cbg_pursuit_strategy_verify(context, graph, found, &turns, NULL, 0, NULL));
    assert_equal(cbg_pursuit_strategy_move_count(NULL), 0);
    ck_assert_ptr_nonnull(cbg_pursuit_strategy_options(found));
    cbg_pursuit_strategy_free(found);
    cbg_graph_free(graph);
}
END_TEST

void add_null_argument_tests(Suite *suite)
{
    TCase *tests = add_case(suite, "null-arguments");
    tcase_add_test(tests, rules_and_play_refuse_null);
    tcase_add_test(tests, reasons_measures_and_pictures_refuse_null);
    tcase_add_test(tests, strategies_refuse_null);
}
