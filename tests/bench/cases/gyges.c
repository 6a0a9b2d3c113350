/* Gygès. The peer `gyges` is any engine that speaks UGI. */
#include "bench/bench.h"
#include "oracles/gyges_rules.h"
#include "support/table.h"

#include <string.h>

enum { POSITIONS = 1000, ROUNDS = 20 };

static cbg_gyges_position positions[POSITIONS];
static size_t position_count;

static cbg_status load_table(cbg_context *context, const bench_case *bench, uint64_t *answer)
{
    data_table table = table_load(bench->text);
    cbg_status status = CBG_OK;
    position_count = (size_t)cbg_min(table.rows, POSITIONS);
    for (size_t row = 0; row < position_count && status == CBG_OK; row++) {
        const char *board = table_text(&table, row, "board");
        status = cbg_gyges_position_parse(context, board, strlen(board), &positions[row]);
        positions[row].side = table_text(&table, row, "side")[0] == 'N';
    }
    table_free(&table);
    *answer = 0;
    return status;
}

static cbg_status load_start(cbg_context *context, const bench_case *bench, uint64_t *answer)
{
    *answer = 0;
    return cbg_gyges_position_parse(context, bench->text, strlen(bench->text), positions);
}

static cbg_status list_moves(cbg_context *context, const bench_case *bench, uint64_t *answer)
{
    cbg_gyges_move moves[CBG_GYGES_MAX_MOVES];
    cbg_status status = CBG_OK;
    *answer = 0;
    for (size_t i = 0, count = 0; i < bench->calls && status == CBG_OK; i++, *answer += count)
        status =
            cbg_gyges_moves(context, &positions[i % POSITIONS], moves, CBG_GYGES_MAX_MOVES, &count);
    return status;
}

static cbg_status list_moves_naively(cbg_context *context, const bench_case *bench,
                                     uint64_t *answer)
{
    (void)context;
    cbg_gyges_move moves[CBG_GYGES_MAX_MOVES];
    *answer = 0;
    for (size_t i = 0; i < bench->calls; i++)
        *answer += naive_gyges_moves(&positions[i % POSITIONS], moves);
    return CBG_OK;
}

static cbg_status test_wins(cbg_context *context, const bench_case *bench, uint64_t *answer)
{
    cbg_status status = CBG_OK;
    *answer = 0;
    for (size_t i = 0; i < bench->calls && status == CBG_OK; i++) {
        const cbg_gyges_position *position = &positions[i % POSITIONS];
        int32_t can_win = 0;
        status = cbg_gyges_can_win(context, position, position->side, &can_win);
        *answer += (uint64_t)can_win;
    }
    return status;
}

static cbg_status test_wins_naively(cbg_context *context, const bench_case *bench, uint64_t *answer)
{
    (void)context;
    *answer = 0;
    for (size_t i = 0; i < bench->calls; i++)
        *answer += naive_gyges_can_win(&positions[i % POSITIONS]);
    return CBG_OK;
}

static cbg_status perft(cbg_context *context, const bench_case *bench, uint64_t *answer)
{
    return cbg_gyges_perft(context, positions, (uint32_t)bench->number, answer);
}

static cbg_status perft_naively(cbg_context *context, const bench_case *bench, uint64_t *answer)
{
    (void)context;
    *answer = naive_gyges_perft(positions, (unsigned)bench->number);
    return CBG_OK;
}

/* The answer is the sum of the lengths of the wins. */
static cbg_status prove_all(cbg_context *context, const bench_case *bench, uint64_t *answer)
{
    cbg_status status = CBG_OK;
    *answer = 0;
    for (size_t i = 0; i < position_count && status == CBG_OK; i++) {
        cbg_bounds plies = {0, 0};
        size_t count;
        status = cbg_gyges_prove(context, &positions[i], (uint32_t)bench->number, &plies, NULL, 0,
                                 &count);
        *answer += (uint64_t)plies.upper;
    }
    return status;
}

/* With `calls`, it stops at that many nodes, and so shows the cost of one. */
static cbg_status search(cbg_context *context, const bench_case *bench, uint64_t *answer)
{
    cbg_gyges_options *options;
    cbg_gyges_analysis analysis = {.depth = 0};
    cbg_status status = cbg_gyges_options_new(context, &options);
    if (status != CBG_OK)
        return status;
    cbg_gyges_options_set_depth(options, (uint32_t)bench->number);
    cbg_gyges_options_set_nodes(options, bench->calls);
    status = cbg_gyges_best_move(context, positions, options, &analysis);
    cbg_gyges_options_free(options);
    *answer = bench->calls != 0 ? analysis.nodes >= bench->calls : analysis.depth;
    return status;
}

/* An engine stops when told to quit, so that is said only once it has answered. */
static double time_ugi_search(const char *path, const bench_case *bench)
{
    return bench_time_command(
        "folder=$(mktemp -d) && mkfifo \"$folder/replies\" || exit; "
        "{ printf 'setpos start\\nsetoption maxPly %u\\ngo\\n'; "
        "  grep -q '^bestmove' <\"$folder/replies\" && rm \"$folder/replies\"; echo quit; } "
        "| %s >\"$folder/replies\"; rmdir \"$folder\" || { rm -r \"$folder\"; false; }",
        (unsigned)bench->number, path);
}

static const bench_peer ugi_engine = {"gyges", time_ugi_search};
static const bench_peer *const peers[] = {&ugi_engine, NULL};

const bench_case gyges_cases[] = {
    {"gyges/move-list", "gyges-bench.tsv", .expected = 214779 * ROUNDS, .prepare = load_table,
     .work = list_moves, .oracle = list_moves_naively, .calls = POSITIONS * ROUNDS},
    {"gyges/win-test", "gyges-bench.tsv", .expected = 381 * ROUNDS, .prepare = load_table,
     .work = test_wins, .oracle = test_wins_naively, .calls = POSITIONS * ROUNDS},
    {"gyges/perft-3", "start", 3, 16360280, load_start, perft, .oracle = perft_naively},
    {"gyges/perft-4", "start", 4, UINT64_C(5480249918), load_start, perft, .slow = true},
    {"gyges/puzzles", "gyges-puzzles.tsv", 5, 16 * 3 + 10 * 5, load_table, .work = prove_all},
    {"gyges/depth-3", "start", 3, 3, load_start, search, .peers = peers},
    {"gyges/depth-5", "start", 5, 5, load_start, .work = search},
    {"gyges/depth-7", "start", 7, 7, load_start, .work = search},
    {"gyges/node", "start", 0, 1, load_start, search, .calls = 1000000},
    {"gyges/node-plain", "start", 0, 1, load_start, search, .calls = 1000000, .plain = true},
    {.name = NULL}};
