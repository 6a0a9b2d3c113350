/* The moves command. */
#include "commands.h"

static int list_moves(cli_run *run)
{
    const cbg_gyges_position position = read_position(run);
    cbg_gyges_move moves[CBG_GYGES_MAX_MOVES];
    size_t count;
    int32_t can_win;
    cli_check(run, cbg_gyges_moves(cli_context(run), &position, moves, CBG_GYGES_MAX_MOVES, &count),
              NULL);
    cli_check(run, cbg_gyges_can_win(cli_context(run), &position, position.side, &can_win), NULL);

    if (run->json) {
        json_line json = json_begin();
        json_number(&json, "count", count);
        json_moves(&json, "moves", moves, count);
        json_bool(&json, "can_win", can_win);
        json_end(&json);
    } else {
        print_board(&position, NULL);
        printf("%s has %zu move%s%s.\n", side_name(position.side), count, cli_plural(count),
               can_win ? ", and can win at once" : "");
        print_moves(moves, count);
    }
    return CLI_ANSWERED;
}

const cli_command moves_command = {
    .name = "moves",
    .operands = "BOARD",
    .least_operands = 1,
    .most_operands = 1,
    .summary = "List the legal moves",
    .example = "cbg-gyges moves 000212/300300/000001/000010/000010/032023 --side north",
    .options = (const cli_option *const[]){&side_option, NULL},
    .handler = list_moves,
};
