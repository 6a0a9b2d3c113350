/* The prove command. */
#include "commands.h"

#include <inttypes.h>

static int prove(cli_run *run)
{
    const cbg_gyges_position position = read_position(run);
    const uint32_t depth =
        (uint32_t)cli_parse_number(run, "PLIES", run->operands[1], 0, UINT32_MAX);
    cbg_bounds plies;
    cbg_gyges_move moves[CBG_GYGES_MAX_MOVES];
    size_t count;
    const cbg_status status = cbg_gyges_prove(cli_context(run), &position, depth, &plies, moves,
                                              CBG_GYGES_MAX_MOVES, &count);
    if (!cli_is_limit(status) || status == CBG_TOO_LARGE)
        cli_check(run, status, NULL);

    const char *side = side_name(position.side);
    if (run->json) {
        json_line json = json_begin();
        json_optional(&json, "plies", plies.upper);
        json_moves(&json, "moves", moves, count);
        if (status != CBG_OK)
            json_unproved(&json, &plies);
        json_end(&json);
    } else if (count > 0) {
        printf("%s wins in %" PRId64 " %s, starting with:\n", side, plies.upper,
               plies.upper == 1 ? "ply" : "plies");
        print_moves(moves, count);
    } else {
        const int64_t searched = status == CBG_OK ? depth : plies.lower - 1;
        printf("%s has no forced win within %" PRId64 " %s.\n", side, searched,
               searched == 1 ? "ply" : "plies");
    }
    cli_check(run, status, NULL);
    return CLI_ANSWERED;
}

const cli_command prove_command = {
    .name = "prove",
    .operands = "BOARD PLIES",
    .least_operands = 2,
    .most_operands = 2,
    .summary = "Find the shortest forced win within PLIES, exactly",
    .details = "A ply is one player's move, so a win on the second move takes 3. Repetition is "
               "ignored.",
    .example = "cbg-gyges prove 200102/000000/001000/331300/010003/000022 5",
    .options = (const cli_option *const[]){&side_option, NULL},
    .handler = prove,
};
