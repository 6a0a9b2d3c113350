/* predecessors: playing one move backwards. */
#include "commands.h"

#include <inttypes.h>

static int list_predecessors(cli_run *run)
{
    const cbg_awale_board board = read_board_operands(run);
    cbg_awale_predecessor found[CBG_AWALE_MAX_PITS];
    size_t count;
    cli_check(run,
              cbg_awale_predecessors(cli_context(run), &board, found, CBG_AWALE_MAX_PITS, &count),
              NULL);
    for (size_t i = 0; i < count; i++) {
        const char *name = class_name(run, &found[i].board, found[i].move);
        if (run->json) {
            json_line json = json_begin();
            json_board(&json, "board", &found[i].board);
            json_number(&json, "pit", found[i].move + 1);
            json_text(&json, "class", name);
            json_end(&json);
        } else {
            printf("%s by pit %" PRIu32 " (%s)\n", spell_board(run, &found[i].board).text,
                   found[i].move + 1, name);
        }
    }
    return CLI_ANSWERED;
}

const cli_command predecessors_command = {
    .name = "predecessors",
    .operands = "BOARD",
    .least_operands = 1,
    .most_operands = CLI_ANY_NUMBER,
    .summary = "List the boards that lead to a board in one move",
    .details = "The first is the only one whose move saves a seed.",
    .example = "cbg-awale predecessors 6,5,4,3,2,1",
    .handler = list_predecessors};
