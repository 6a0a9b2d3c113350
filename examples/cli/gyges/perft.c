/* The perft command. */
#include "commands.h"

#include <inttypes.h>

static const cli_option divide_option = {"divide", NULL, "Also count each first move's share"};

typedef struct {
    size_t count;
    cbg_gyges_move moves[CBG_GYGES_MAX_MOVES];
    uint64_t nodes[CBG_GYGES_MAX_MOVES];
} division;

static uint64_t divide(cli_run *run, const cbg_gyges_position *position, uint32_t depth,
                       division *shares)
{
    cbg_context *context = cli_context(run);
    cli_check(
        run, cbg_gyges_moves(context, position, shares->moves, CBG_GYGES_MAX_MOVES, &shares->count),
        NULL);
    cli_check(run,
              cbg_gyges_perft_divide(context, position, depth, shares->nodes, CBG_GYGES_MAX_MOVES,
                                     &shares->count),
              NULL);
    uint64_t total = 0;
    for (size_t i = 0; i < shares->count; i++)
        total += shares->nodes[i];
    return total;
}

static int count_nodes(cli_run *run)
{
    const cbg_gyges_position position = read_position(run);
    const uint32_t depth =
        (uint32_t)cli_parse_number(run, "DEPTH", run->operands[1], 0, UINT32_MAX);
    division shares = {.count = 0};
    uint64_t nodes;
    if (cli_has(run, "divide"))
        nodes = divide(run, &position, depth, &shares);
    else
        cli_check(run, cbg_gyges_perft(cli_context(run), &position, depth, &nodes), NULL);

    if (!run->json) {
        for (size_t i = 0; i < shares.count; i++)
            printf("%-8s %" PRIu64 "\n", move_text(shares.moves[i]).text, shares.nodes[i]);
        printf("%" PRIu64 "\n", nodes);
        return CLI_ANSWERED;
    }
    json_line json = json_begin();
    json_number(&json, "nodes", nodes);
    if (cli_has(run, "divide")) {
        json_open_object(&json, "divide");
        for (size_t i = 0; i < shares.count; i++)
            json_number(&json, move_text(shares.moves[i]).text, shares.nodes[i]);
        json_close_object(&json);
    }
    json_end(&json);
    return CLI_ANSWERED;
}

const cli_command perft_command = {
    .name = "perft",
    .operands = "BOARD DEPTH",
    .least_operands = 2,
    .most_operands = 2,
    .summary = "Count the sequences of DEPTH legal moves",
    .details = "A winning move counts only as the last, and repetition is ignored.",
    .example = "cbg-gyges perft start 3",
    .options = (const cli_option *const[]){&side_option, &divide_option, NULL},
    .handler = count_nodes,
};
