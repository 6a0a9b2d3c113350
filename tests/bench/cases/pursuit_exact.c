/* The exact solver of pursuit: symmetry, cliques, long games, and each variant beside its oracle.
 *
 * The text of a case is a graph's name, its rules, and perhaps "no-symmetry". */
#include "bench/bench.h"

#include "oracles/pursuit_variants.h"

#include <stdio.h>
#include <string.h>

#define ESCAPES ((uint64_t)CBG_NONE)

enum { BEST_MOVES = 10000 };

static cbg_graph *graph;
static cbg_pursuit_options *options;
static cbg_pursuit_table *table;
static char rules[CBG_PURSUIT_MAX_TEXT];

static cbg_status read_case(cbg_context *context, const bench_case *bench, uint64_t *answer)
{
    char name[32];
    *answer = 0;
    if (sscanf(bench->text, "%31s %63s", name, rules) != 2)
        return CBG_PARSE_ERROR;
    cbg_status status = cbg_graph_new_named(context, name, strlen(name), &graph);
    if (status == CBG_OK)
        status = cbg_pursuit_options_new(context, &options);
    if (status == CBG_OK)
        status = cbg_pursuit_options_set_rules(context, options, rules, strlen(rules));
    if (status == CBG_OK && strstr(bench->text, "no-symmetry") != NULL)
        status = cbg_pursuit_options_set_symmetry(options, 0);
    return status;
}

static cbg_status solve(cbg_context *context, const bench_case *bench, uint64_t *answer)
{
    cbg_pursuit_solution *solution;
    const cbg_status status =
        cbg_pursuit_solve(context, graph, (uint32_t)bench->number, options, &solution);
    *answer = (uint64_t)cbg_pursuit_solution_capture_time(solution);
    cbg_pursuit_solution_free(solution);
    return status;
}

static cbg_status solve_naively(cbg_context *context, const bench_case *bench, uint64_t *answer)
{
    (void)context;
    *answer = (uint64_t)naive_variant_capture_time(graph, (uint32_t)bench->number, rules);
    return CBG_OK;
}

static cbg_status cops_win(cbg_context *context, const bench_case *bench, uint64_t *answer)
{
    int32_t win = 0;
    const cbg_status status =
        cbg_pursuit_cops_win(context, graph, (uint32_t)bench->number, options, &win);
    *answer = (uint64_t)win;
    return status;
}

static cbg_status make_table(cbg_context *context, const bench_case *bench, uint64_t *answer)
{
    cbg_pursuit_table_free(table);
    table = NULL;
    int64_t turns = 0;
    cbg_status status = graph == NULL ? read_case(context, bench, answer) : CBG_OK;
    if (status == CBG_OK)
        status = cbg_pursuit_table_new(context, graph, (uint32_t)bench->number, options, &table);
    if (status == CBG_OK)
        status = cbg_pursuit_table_turns_left(context, table, &(cbg_pursuit_position){0}, &turns);
    *answer = (uint64_t)turns;
    return status;
}

/* Both sides play their best, game after game. The answer is the number of captures. */
static cbg_status play_games(cbg_context *context, const bench_case *bench, uint64_t *answer)
{
    cbg_pursuit_position position = {0};
    cbg_status status = CBG_OK;
    for (uint64_t call = 0; status == CBG_OK && call < bench->calls; call++) {
        cbg_pursuit_move move;
        status = cbg_pursuit_table_best_move(context, table, &position, &move);
        if (status == CBG_OK)
            status = cbg_pursuit_table_play(context, table, &position, &move, &position);
        *answer += position.stage == CBG_PURSUIT_CAPTURED;
        position.stage %= CBG_PURSUIT_CAPTURED;
    }
    return status;
}

/* Each starts with its name, input, cops, answer, preparation and work. */
#define CASE(name_, text_, cops_, expected_, prepare_, work_)                                      \
    .name = "pursuit/" name_, .text = (text_), .number = (cops_), .expected = (expected_),         \
    .prepare = (prepare_), .work = (work_)
#define SOLVE(name_, text_, cops_, expected_) CASE(name_, text_, cops_, expected_, read_case, solve)

/* Three cops, on a graph small enough for the oracle, and on the 10 × 10 torus in full. A table is
 * made, so that no bound can spare the rounds. */
#define VARIANT(rules_, small_, large_)                                                            \
    {CASE("rules-" rules_, "gp:13,5 " rules_, 3, small_, read_case, make_table),                   \
     .oracle = solve_naively},                                                                     \
    {                                                                                              \
        CASE("rules-" rules_ "-torus", "torus:10x10 " rules_ " no-symmetry", 3, large_, NULL,      \
             make_table)                                                                           \
    }

const bench_case pursuit_exact_cases[] = {
    {SOLVE("torus-14x14", "torus:14x14 plain no-symmetry", 3, 10)},
    {SOLVE("torus-14x14-plain", "torus:14x14 plain no-symmetry", 3, 10), .plain = true},
    {SOLVE("torus-14x14-2-threads", "torus:14x14 plain no-symmetry", 3, 10), .threads = 2},
    {SOLVE("symmetry-torus-20x20", "torus:20x20 plain", 3, 15)},
    {SOLVE("symmetry-torus-30x30", "torus:30x30 plain", 3, 23)},
    {SOLVE("symmetry-torus-30x30-2-threads", "torus:30x30 plain", 3, 23), .threads = 2},
    {SOLVE("symmetry-hypercube-8", "hypercube:8 plain", 5, 5)},
    {SOLVE("symmetry-hypercube-9", "hypercube:9 plain", 5, 6), .slow = true},
    {SOLVE("symmetry-kneser-10-4", "kneser:10,4 plain", 5, 3)},
    {SOLVE("symmetry-tutte-12-cage", "tutte-12-cage plain", 5, 5)},
    {SOLVE("symmetry-gp-60-7", "gp:60,7 plain", 4, 7)},
    {SOLVE("cliques-queen-19", "queen:19 plain", 3, 13)},
    {SOLVE("cliques-queen-19-2-threads", "queen:19 plain", 3, 13), .threads = 2},
    {SOLVE("cliques-queen-22", "queen:22 plain", 3, ESCAPES)},
    {CASE("table-torus-8x8", "torus:8x8 plain", 3, 5, NULL, make_table)},
    /* A game is two placements, five turns of the cops and four of the robber. */
    {CASE("call-best-move", "torus:8x8 plain", 3, BEST_MOVES / 11, make_table, play_games),
     .calls = BEST_MOVES},
    /* A game is two placements, 13 turns of the cops and 12 of the robber. */
    {CASE("cliques-best-move", "queen:19 plain", 3, BEST_MOVES / 27, make_table, play_games),
     .calls = BEST_MOVES},
    {SOLVE("long-cycle-1000", "cycle:1000 plain no-symmetry", 2, 250)},
    {CASE("sweep-rows", "cycle:1000 fully-active no-symmetry", 2, 1, read_case, cops_win)},
    {CASE("sweep-blocks", "knight:12 plain no-symmetry", 3, 1, read_case, cops_win)},
    VARIANT("plain", 3, 7),
    VARIANT("lazy", ESCAPES, 23),
    VARIANT("cop-speed=2", 2, 3),
    VARIANT("robber-speed=2", ESCAPES, ESCAPES),
    VARIANT("robber-speed=inf", ESCAPES, ESCAPES),
    VARIANT("radius=1", 2, 4),
    VARIANT("attack", ESCAPES, 9),
    VARIANT("surround", ESCAPES, ESCAPES),
    VARIANT("restless", 3, 5),
    VARIANT("active", 3, 5),
    VARIANT("fully-active", 3, 8),
    VARIANT("zombie", ESCAPES, ESCAPES),
    VARIANT("lazy-zombie", 3, 7),
    {.name = NULL}};
