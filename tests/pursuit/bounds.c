/* The arguments that need no table, each against the exact solver, and the reasons they give. */
#include "suites.h"

#include "pursuit/bounds/number.h"
#include "pursuit/exact/exact.h"
#include "support/faults.h"

enum { ARGUMENTS = CBG_PURSUIT_BY_ACYCLICITY + 1, MOST_PARTS = 16 };

/* How often each argument gave a bound that was then checked. */
typedef struct {
    uint32_t uses[ARGUMENTS];
} tally;

static bool solver_says_win(cbg_job *job, const cbg_graph *graph, uint32_t cops,
                            const cbg_pursuit_options *options)
{
    bool win = cops >= graph->vertex_count;
    if (cops > 0 && !win)
        assert_ok(cbg_pursuit_exact_win(job, graph, cops, options, &win));
    return win;
}

/* Checks the bounds of a connected graph, as far as `most_cops` go. It frees the graph. */
static cbg_pursuit_explanation check_bounds(cbg_graph *graph, const cbg_pursuit_options *options,
                                            uint32_t most_cops, tally *seen)
{
    cbg_pursuit_explanation found = cbg_pursuit_first_explanation(0, graph->vertex_count);
    cbg_pursuit_parts parts = cbg_pursuit_parts_begin(graph, options);
    parts.explanations = &found;
    cbg_job job;
    cbg_job_begin(&job, context);
    assert_ok(cbg_pursuit_split(&job, &parts));
    assert_equal(parts.cop_number.lower, found.lower.cops);
    assert_equal(parts.cop_number.upper, found.upper.cops);
    if (found.lower.cops - 1 <= most_cops) {
        assert_that(!solver_says_win(&job, graph, found.lower.cops - 1, &parts.options),
                    "argument %d is wrong from below", found.lower.argument);
        seen->uses[found.lower.argument]++;
    }
    if (found.upper.cops <= most_cops) {
        assert_that(solver_says_win(&job, graph, found.upper.cops, &parts.options),
                    "argument %d is wrong from above", found.upper.argument);
        seen->uses[found.upper.argument]++;
    }
    cbg_job_end(&job, CBG_OK);
    cbg_graph_free(graph);
    return found;
}

static void assert_used(const tally *seen, int32_t argument, uint32_t times)
{
    assert_that(seen->uses[argument] >= times, "argument %d was checked only %u times", argument,
                seen->uses[argument]);
}

/* Turns each edge into a path of up to `longest` edges. It frees the graph. */
static cbg_graph *subdivided(cbg_random *random, cbg_graph *graph, uint32_t longest)
{
    uint32_t *ends = calloc(2 * (size_t)graph->edge_count * longest + 1, sizeof *ends);
    assert_that(ends != NULL, "out of memory");
    uint32_t vertices = graph->vertex_count;
    size_t count = 0;
    for (uint32_t from = 0; from < graph->vertex_count; from++) {
        for (uint32_t i = graph->first[from];
             i < graph->first[from + 1] && graph->neighbours[i] < from; i++) {
            ends[count++] = from;
            for (uint64_t inner = cbg_random_below(random, longest); inner > 0; inner--) {
                ends[count++] = vertices;
                ends[count++] = vertices++;
            }
            ends[count++] = graph->neighbours[i];
        }
    }
    cbg_graph_free(graph);
    const cbg_status status = cbg_graph_new(context, vertices, ends, count / 2, &graph);
    free(ends);
    assert_ok(status);
    return graph;
}

static void check_sparse_graphs(uint64_t seed, uint32_t trials, bool lazy)
{
    cbg_random random = {seed};
    cbg_pursuit_options *options = rules(lazy);
    tally seen = {{0}};
    for (uint32_t trial = 0; trial < trials; trial++) {
        const uint32_t vertices = 4 + (uint32_t)cbg_random_below(&random, 14);
        cbg_graph *graph = random_connected(
            &random, vertices, (uint32_t)cbg_random_below(&random, 2 * (uint64_t)vertices));
        check_bounds(subdivided(&random, graph, 1 + trial % 3), options, 3, &seen);
        if (trial % 8 == 0)
            check_bounds(subdivided(&random, named("complete:4"), 1 + trial % 17), options, 3,
                         &seen);
        if (trial % 100 == 0)
            check_bounds(subdivided(&random, named("dodecahedron"), 2), options, 3, &seen);
    }
    assert_used(&seen, CBG_PURSUIT_BY_DISMANTLING, 1);
    assert_used(&seen, CBG_PURSUIT_BY_NOT_DISMANTLING, trials / 2);
    assert_used(&seen, CBG_PURSUIT_BY_TREEWIDTH, trials / 50);
    assert_used(&seen, CBG_PURSUIT_BY_FEW_CYCLES, trials / 10);
    assert_used(&seen, CBG_PURSUIT_BY_GUARDS, trials / 100);
    if (!lazy)
        assert_used(&seen, CBG_PURSUIT_BY_PLANARITY, trials / 200);
    cbg_pursuit_options_free(options);
}

START_TEST(bounds_hold_on_sparse_graphs)
{
    check_sparse_graphs(1, 600, _i);
}
END_TEST

START_TEST(bounds_hold_on_many_sparse_graphs)
{
    check_sparse_graphs(2, 30000, _i);
}
END_TEST

static cbg_pursuit_options *rules_named(const char *name)
{
    cbg_pursuit_options *options = rules(true);
    assert_ok(cbg_pursuit_options_set_rules(context, options, TEXT(name)));
    return options;
}

static void check_variants(uint32_t trials)
{
    static const char *const names[] = {"robber-speed=2",
                                        "robber-speed=inf",
                                        "lazy,robber-speed=inf",
                                        "cop-speed=2",
                                        "radius=1",
                                        "lazy,radius=1",
                                        "cop-speed=2,robber-speed=3",
                                        "attack",
                                        "lazy,attack",
                                        "surround",
                                        "lazy,surround",
                                        "restless",
                                        "active",
                                        "fully-active",
                                        "zombie",
                                        "lazy-zombie"};
    cbg_random random = {5};
    tally seen = {{0}};
    for (size_t i = 0; i < CBG_LENGTH(names); i++) {
        cbg_pursuit_options *options = rules_named(names[i]);
        for (uint32_t trial = 0; trial < trials; trial++) {
            const uint32_t vertices = 2 + (uint32_t)cbg_random_below(&random, 9);
            const uint32_t extra_edges =
                (uint32_t)cbg_random_below(&random, 1 + trial % 3 * vertices);
            check_bounds(subdivided(&random, random_connected(&random, vertices, extra_edges),
                                    1 + trial % 2),
                         options, 4, &seen);
        }
        check_bounds(named("dodecahedron"), options, 4, &seen);
        check_bounds(named("hypercube:4"), options, 4, &seen);
        check_bounds(named("grid:4x5"), options, 4, &seen);
        cbg_pursuit_options_free(options);
    }
    assert_used(&seen, CBG_PURSUIT_BY_TREEWIDTH, trials);
    assert_used(&seen, CBG_PURSUIT_BY_PAIRS, trials / 2);
    assert_used(&seen, CBG_PURSUIT_BY_LEAST_DEGREE, trials / 10);
    assert_used(&seen, CBG_PURSUIT_BY_GIRTH, 5);
}

START_TEST(bounds_hold_for_the_variants)
{
    check_variants(40);
}
END_TEST

START_TEST(bounds_hold_for_the_variants_on_many_graphs)
{
    check_variants(2000);
}
END_TEST

/* Turns each edge into one arc or two, and frees the graph. */
static cbg_graph *oriented(cbg_random *random, cbg_graph *graph, bool acyclic)
{
    uint32_t ends[256];
    size_t count = 0;
    for (uint32_t from = 0; from < graph->vertex_count; from++) {
        for (uint32_t i = graph->first[from];
             i < graph->first[from + 1] && graph->neighbours[i] < from; i++) {
            const uint64_t ways = acyclic ? 1 : 1 + cbg_random_below(random, 3);
            for (uint64_t way = 1; way <= 2; way++) {
                if ((ways & way) != 0) {
                    ends[count++] = way == 1 ? from : graph->neighbours[i];
                    ends[count++] = way == 1 ? graph->neighbours[i] : from;
                }
            }
        }
    }
    const uint32_t vertices = graph->vertex_count;
    cbg_graph_free(graph);
    assert_ok(cbg_graph_new_directed(context, vertices, ends, count / 2, &graph));
    return graph;
}

START_TEST(bounds_hold_on_directed_graphs)
{
    static const char *const names[] = {"plain",    "lazy",   "radius=1",    "robber-speed=inf",
                                        "restless", "active", "fully-active"};
    cbg_random random = {6};
    tally seen = {{0}};
    for (uint32_t trial = 0; trial < 1000; trial++) {
        cbg_pursuit_options *options = rules_named(names[trial % CBG_LENGTH(names)]);
        const uint32_t vertices = 2 + (uint32_t)cbg_random_below(&random, 9);
        cbg_graph *graph =
            random_connected(&random, vertices, (uint32_t)cbg_random_below(&random, 12));
        check_bounds(oriented(&random, graph, trial % 4 == 0), options, 4, &seen);
        cbg_pursuit_options_free(options);
    }
    assert_used(&seen, CBG_PURSUIT_BY_SOURCES, 100);
    assert_used(&seen, CBG_PURSUIT_BY_ACYCLICITY, 100);
    assert_used(&seen, CBG_PURSUIT_BY_DOMINATION, 100);
}
END_TEST

static void check_products(uint32_t trials, uint32_t most_factors)
{
    cbg_random random = {3};
    cbg_pursuit_options *lazy = rules(true);
    tally seen = {{0}};
    for (uint32_t factors = 2; factors <= most_factors; factors++) {
        for (uint32_t cycles = 0; cycles <= 2; cycles++) {
            for (uint32_t trial = 0; trial < trials; trial++) {
                const uint32_t trees = factors - cycles,
                               spread = factors == 2 ? 6 : 5 - factors + (cycles == 0);
                const cbg_pursuit_explanation found =
                    check_bounds(random_product(&random, trees, cycles, spread), NULL, 4, &seen);
                assert_equal(found.lower.argument, CBG_PURSUIT_BY_PRODUCT);
                assert_equal(found.lower.cops, found.upper.cops);
                check_bounds(random_product(&random, trees, cycles, spread), lazy, 3, &seen);
            }
        }
    }
    cbg_pursuit_options_free(lazy);
}

START_TEST(products_need_what_the_theorem_says)
{
    check_products(4, 3);
}
END_TEST

START_TEST(larger_products_need_what_the_theorem_says)
{
    check_products(10, 4);
}
END_TEST

/* The Foster graph: 90 vertices of degree 3, and girth 10. */
static cbg_graph *foster_graph(void)
{
    static const uint32_t chords[] = {17, 90 - 9, 37, 90 - 37, 9, 90 - 17};
    uint32_t ends[4 * 90];
    for (size_t i = 0; i < 90; i++) {
        ends[4 * i] = ends[4 * i + 2] = (uint32_t)i;
        ends[4 * i + 1] = (uint32_t)(i + 1) % 90;
        ends[4 * i + 3] = (uint32_t)(i + chords[i % 6]) % 90;
    }
    cbg_graph *graph;
    assert_ok(cbg_graph_new(context, 90, ends, 180, &graph));
    return graph;
}

START_TEST(bounds_hold_on_regular_graphs)
{
    static const char *const names[] = {
        "petersen", "heawood",    "mcgee",       "tutte-coxeter", "robertson", "tutte-12-cage",
        "gp:24,5",  "kneser:7,3", "kneser:6,2",  "kneser:7,2",    "paley:13",  "paley:29",
        "rook:4",   "torus:3x5",  "torus:3x3x3", "knight:6",      "queen:5",   "dodecahedron"};
    tally seen = {{0}};
    for (size_t i = 0; i < CBG_LENGTH(names); i++)
        check_bounds(named(names[i]), NULL, 3, &seen);
    assert_equal(check_bounds(foster_graph(), NULL, 3, &seen).lower.cops, 4);
    assert_used(&seen, CBG_PURSUIT_BY_GIRTH, 9);
    assert_used(&seen, CBG_PURSUIT_BY_COMMON_NEIGHBOURS, 1);
}
END_TEST

static void assert_words(const cbg_pursuit_reason *reason, const char *expected)
{
    char words[CBG_PURSUIT_MAX_TEXT];
    size_t length;
    assert_ok(cbg_pursuit_format_reason(context, reason, words, sizeof words, &length));
    ck_assert_str_eq(words, expected);
}

START_TEST(each_bound_says_why)
{
    static const struct {
        const char *name;
        uint32_t cops;
        const char *lower, *upper;
    } cases[] = {
        {"path:1", 1, "there must be a cop", "a cop on every vertex"},
        {"path:5", 1, "there must be a cop", "a tree"},
        {"king:9", 1, "there must be a cop", "it dismantles"},
        {"cycle:9", 2, "it does not dismantle", "only 1 cycle"},
        {"dodecahedron", 3, "girth 5 and least degree 3", "planar"},
        {"petersen", 3, "girth 5 and least degree 3", "it dismantles beyond the reach of 2 guards"},
        {"grid:100x100", 2, "a product of 2 trees", "a product of 2 trees"},
        {"hypercube:12", 7, "a product of 12 trees", "a product of 12 trees"},
        {"torus:2x30x30", 3, "a product of 1 tree and 2 cycles",
         "a product of 1 tree and 2 cycles"},
        {"queen:8", 3, "the exact solver finds an escape from 2", "the exact solver finds a win"},
        {"knight:6", 2, "it does not dismantle", "the exact solver finds a win"},
    };
    for (size_t i = 0; i < CBG_LENGTH(cases); i++) {
        cbg_graph *graph = named(cases[i].name);
        cbg_bounds bounds;
        cbg_pursuit_explanation found;
        size_t count;
        assert_ok(cbg_pursuit_explain(context, graph, NULL, &bounds, &found, 1, &count));
        assert_equal(count, 1);
        assert_equal(bounds.lower, cases[i].cops);
        assert_equal(bounds.upper, cases[i].cops);
        assert_words(&found.lower, cases[i].lower);
        assert_words(&found.upper, cases[i].upper);
        cbg_graph_free(graph);
    }
}
END_TEST

START_TEST(the_words_of_every_argument_fit)
{
    char words[CBG_PURSUIT_MAX_TEXT];
    size_t length;
    cbg_pursuit_reason reason = {
        UINT32_MAX, 0, UINT32_MAX, {UINT32_MAX, UINT32_MAX, UINT32_MAX - 1}};
    assert_fails(cbg_pursuit_format_reason(context, &reason, words, sizeof words, &length),
                 CBG_INVALID_ARGUMENT, "no argument 0");
    for (reason.argument = 1; reason.argument < ARGUMENTS; reason.argument++)
        assert_ok(cbg_pursuit_format_reason(context, &reason, words, sizeof words, &length));
    assert_words(&(cbg_pursuit_reason){2, CBG_PURSUIT_BY_TREEWIDTH, 7, {3}},
                 "without 7 corners, treewidth at most 3");
}
END_TEST

START_TEST(each_component_has_its_own_reasons)
{
    cbg_graph *graph = side_by_side("path:4", "dodecahedron");
    cbg_pursuit_explanation parts[2];
    cbg_bounds bounds;
    size_t count = 0;
    assert_ok(cbg_pursuit_explain(context, graph, NULL, &bounds, NULL, 0, &count));
    assert_equal(count, 2);
    assert_status(cbg_pursuit_explain(context, graph, NULL, &bounds, parts, 1, &count),
                  CBG_BUFFER_TOO_SMALL);
    assert_ok(cbg_pursuit_explain(context, graph, NULL, &bounds, parts, count, &count));
    assert_equal(bounds.upper, 4);
    assert_equal(parts[0].upper.cops, 1);
    assert_equal(parts[1].first_vertex, 4);
    assert_equal(parts[1].vertex_count, 20);
    assert_equal(parts[1].upper.argument, CBG_PURSUIT_BY_PLANARITY);
    cbg_graph_free(graph);
}
END_TEST

START_TEST(large_sparse_graphs_need_no_table)
{
    cbg_random random = {4};
    cbg_graph *graphs[] = {subdivided(&random, named("complete:4"), 3000),
                           subdivided(&random, named("grid:2x300"), 20),
                           shuffled_product(&random, named("path:100"), random_tree(&random, 60))};
    assert_ok(cbg_context_set_memory_limit(context, 4 << 20));
    for (size_t i = 0; i < 2 * CBG_LENGTH(graphs); i++) {
        cbg_pursuit_options *options = rules(i % 2);
        cbg_bounds bounds;
        assert_ok(cbg_pursuit_cop_number(context, graphs[i / 2], options, &bounds));
        assert_equal(bounds.lower, 2);
        cbg_pursuit_options_free(options);
    }
    for (size_t i = 0; i < CBG_LENGTH(graphs); i++)
        cbg_graph_free(graphs[i]);
}
END_TEST

/* No small graph shows that less would be wrong, but nothing less is proved. */
START_TEST(lazy_cops_get_only_the_bounds_that_are_proved)
{
    cbg_random random = {8};
    cbg_pursuit_options *lazy = rules(true);
    tally seen = {{0}};
    cbg_graph *narrow = subdivided(&random, named("grid:3x60"), 3);
    const cbg_pursuit_reason upper = check_bounds(narrow, lazy, 0, &seen).upper;
    assert_equal(upper.figures[0], 3);
    assert_equal(upper.cops, 4);
    cbg_graph *four_cycles = subdivided(&random, named("bipartite:3,3"), 9);
    ck_assert_uint_gt(check_bounds(four_cycles, lazy, 0, &seen).upper.cops, 2);
    ck_assert_int_ne(check_bounds(named("dodecahedron"), lazy, 0, &seen).upper.argument,
                     CBG_PURSUIT_BY_PLANARITY);
    cbg_pursuit_options_free(lazy);
}
END_TEST

/* Whatever stops it, the reasons that it gives add up to the bounds. */
static cbg_status explain(cbg_context *given, const void *graph, uint64_t *digest)
{
    cbg_pursuit_explanation parts[MOST_PARTS];
    cbg_bounds bounds = {0}, sum = {0};
    size_t count = 0;
    const cbg_status status =
        cbg_pursuit_explain(given, graph, NULL, &bounds, parts, MOST_PARTS, &count);
    for (size_t i = 0; i < count; i++) {
        sum.lower += parts[i].lower.cops;
        sum.upper += parts[i].upper.cops;
    }
    *digest = (uint64_t)bounds.lower;
    return count > 0 && sum.lower == bounds.lower && sum.upper == bounds.upper
               ? status
               : CBG_CALLBACK_FAILED;
}

START_TEST(explaining_survives_faults)
{
    cbg_random random = {7};
    cbg_graph *graph = _i == 0   ? side_by_side("grid:3x3", "dodecahedron")
                       : _i == 1 ? named("torus:3x3x3")
                                 : oriented(&random, named("petersen"), false);
    assert_survives_faults(explain, graph);
    cbg_graph_free(graph);
}
END_TEST

void add_bounds_tests(Suite *suite)
{
    TCase *tests = add_case(suite, "bounds");
    tcase_add_loop_test(tests, bounds_hold_on_sparse_graphs, 0, 2);
    tcase_add_test(tests, bounds_hold_for_the_variants);
    tcase_add_test(tests, bounds_hold_on_directed_graphs);
    tcase_add_test(tests, products_need_what_the_theorem_says);
    tcase_add_test(tests, bounds_hold_on_regular_graphs);
    tcase_add_test(tests, each_bound_says_why);
    tcase_add_test(tests, the_words_of_every_argument_fit);
    tcase_add_test(tests, each_component_has_its_own_reasons);
    tcase_add_test(tests, lazy_cops_get_only_the_bounds_that_are_proved);
    tcase_add_test(tests, large_sparse_graphs_need_no_table);
    tcase_add_loop_test(tests, explaining_survives_faults, 0, 3);
    TCase *long_tests = add_long_case(suite, "long bounds");
    tcase_add_loop_test(long_tests, bounds_hold_on_many_sparse_graphs, 0, 2);
    tcase_add_test(long_tests, bounds_hold_for_the_variants_on_many_graphs);
    tcase_add_test(long_tests, larger_products_need_what_the_theorem_says);
}
