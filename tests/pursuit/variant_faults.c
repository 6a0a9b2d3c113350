/* A fault under every call that the variants, the bounds and the measures make. */
#include "variant_samples.h"

#include "combgames/pursuit_measures.h"
#include "combgames/pursuit_reasons.h"
#include "combgames/pursuit_strategy.h"
#include "core/context.h"
#include "support/faults.h"

typedef struct {
    cbg_graph *graph;
    cbg_pursuit_options *options;
} game;

static cbg_status explain(cbg_context *given, const void *input, uint64_t *digest)
{
    const game *asked = input;
    cbg_bounds cops;
    cbg_pursuit_explanation parts[4];
    size_t count;
    CBG_TRY(cbg_pursuit_explain(given, asked->graph, asked->options, &cops, parts,
                                CBG_LENGTH(parts), &count));
    *digest = (uint64_t)cops.upper * 100 + (uint64_t)parts[0].upper.argument;
    return CBG_OK;
}

/* Finds a strategy for the fewest cops, and checks it. */
static cbg_status prove(cbg_context *given, const void *input, uint64_t *digest)
{
    const game *asked = input;
    cbg_bounds cops;
    cbg_pursuit_strategy *strategy;
    int64_t turns = 0;
    size_t length;
    CBG_TRY(cbg_pursuit_cop_number(given, asked->graph, asked->options, &cops));
    CBG_TRY(cbg_pursuit_strategy_new(given, asked->graph, (uint32_t)cops.upper, asked->options,
                                     &strategy));
    const cbg_status status =
        cbg_pursuit_strategy_verify(given, asked->graph, strategy, &turns, NULL, 0, &length);
    cbg_pursuit_strategy_free(strategy);
    *digest = (uint64_t)turns;
    return status;
}

static cbg_status throttle(cbg_context *given, const void *input, uint64_t *digest)
{
    const game *asked = input;
    cbg_bounds sum = {0};
    cbg_pursuit_solution *solution;
    const cbg_status status =
        cbg_pursuit_throttle(given, asked->graph, asked->options, &sum, &solution);
    cbg_pursuit_solution_free(solution);
    *digest = (uint64_t)sum.upper;
    return status;
}

static cbg_status list_moves(cbg_context *given, const void *input, uint64_t *digest)
{
    const game *asked = input;
    for (int32_t stage = CBG_PURSUIT_PLACE_COPS; stage <= CBG_PURSUIT_PLACE_ROBBER; stage++) {
        const cbg_pursuit_position position = {.stage = stage};
        uint32_t first;
        size_t cop = 0, robber = 0;
        CBG_TRY(cbg_pursuit_cop_moves(given, asked->graph, 1, &position, 0, asked->options, NULL, 0,
                                      &cop));
        const cbg_status status = cbg_pursuit_robber_moves(given, asked->graph, 1, &position,
                                                           asked->options, &first, 1, &robber);
        if (status != CBG_OK && status != CBG_BUFFER_TOO_SMALL)
            return status;
        *digest = cbg_mix(*digest) + 100 * cop + robber;
    }
    return CBG_OK;
}

static cbg_status measure(cbg_context *given, const void *input, uint64_t *digest)
{
    const game *asked = input;
    cbg_pursuit_expectation time;
    cbg_bounds damage;
    CBG_TRY(cbg_pursuit_drunk(given, asked->graph, 2, asked->options, &time, NULL));
    CBG_TRY(cbg_pursuit_damage(given, asked->graph, 2, asked->options, &damage, NULL));
    *digest = (uint64_t)(time.upper * 1e6) + (uint64_t)damage.upper;
    return CBG_OK;
}

/* It frees the graph. */
static void try_faults(workload work, cbg_graph *graph, const char *rules)
{
    const game asked = {graph, options_for(rules)};
    assert_survives_faults_under_each_call(work, &asked);
    cbg_pursuit_options_free(asked.options);
    cbg_graph_free(graph);
}

START_TEST(every_variant_survives_faults)
{
    cbg_random random = {5};
    for (size_t i = 0; i < VARIANT_COUNT; i++) {
        try_faults(prove, named("cycle:7"), variants[i].rules);
        try_faults(throttle, side_by_side("cycle:5", "path:4"), variants[i].rules);
        try_faults(list_moves, named("cycle:7"), variants[i].rules);
        if (variants[i].may_be_directed)
            try_faults(explain, with_random_directions(&random, named("grid:3x2")),
                       variants[i].rules);
    }
    try_faults(prove, named("grid:5x4"), "plain");
    try_faults(throttle, side_by_side("cycle:4", "path:30"), "plain");
}
END_TEST

START_TEST(every_bound_survives_faults)
{
    static const char *const names[] = {"dodecahedron", "gp:30,2",    "torus:5x6", "grid:4x4x2",
                                        "kneser:7,2",   "knight:4x9", "queen:4x5", "heawood"};
    cbg_random random = {6};
    for (size_t i = 0; i < CBG_LENGTH(names); i++)
        try_faults(explain, named(names[i]), "plain");
    try_faults(explain, random_connected(&random, 40, 9), "plain");
    try_faults(explain, random_connected(&random, 30, 3), "lazy");
    try_faults(explain, side_by_side("cycle:300", "path:3"), "plain");
}
END_TEST

START_TEST(a_call_that_is_stopped_at_once_explains_the_whole_graph)
{
    cbg_graph *graph = side_by_side("cycle:5", "path:3");
    cbg_bounds cops;
    cbg_pursuit_explanation parts[2];
    size_t count;
    context->settings.poll_interval = 0;
    cbg_context_cancel(context);
    assert_status(cbg_pursuit_explain(context, graph, NULL, &cops, parts, 2, &count),
                  CBG_CANCELLED);
    ck_assert(count == 1 && parts[0].vertex_count == 8 && cops.lower <= 3 && cops.upper >= 3);
    cbg_graph_free(graph);
}
END_TEST

START_TEST(measures_of_a_graph_in_pieces_survive_faults)
{
    try_faults(measure, side_by_side("cycle:4", "path:1"), "plain");
    try_faults(measure, side_by_side("path:2", "path:4"), "lazy");
}
END_TEST

void add_variant_fault_tests(Suite *suite)
{
    TCase *tests = add_case(suite, "variant-faults");
    tcase_add_test(tests, every_variant_survives_faults);
    tcase_add_test(tests, every_bound_survives_faults);
    tcase_add_test(tests, a_call_that_is_stopped_at_once_explains_the_whole_graph);
    tcase_add_test(tests, measures_of_a_graph_in_pieces_survive_faults);
}
