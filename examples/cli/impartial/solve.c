/* solve: who wins a position, and with which move. */
#include "commands.h"
#include "position.h"

#include <inttypes.h>
#include <stdlib.h>

static const cli_option grundy_option = {
    "grundy", NULL, "Give the Grundy value of a lone Wythoff or vector game, whatever it costs"};

static void print_json(position at, const cbg_impartial_answer *answer)
{
    json_line json = json_begin();
    json_text(&json, "outcome", answer->winning ? "N" : "P");
    if (answer->has_grundy)
        json_number(&json, "grundy", answer->grundy);
    else
        json_null(&json, "grundy");
    json_bool(&json, "terminal", answer->terminal);
    if (answer->has_move)
        json_move(&json, "move", at, &answer->move);
    else
        json_null(&json, "move");
    json_end(&json);
}

static void print_text(cli_run *run, position at, const cbg_impartial_answer *answer)
{
    printf("%s-position: the player to move %s%s.\n", answer->winning ? "N" : "P",
           answer->terminal ? "has no move, and " : "", answer->winning ? "wins" : "loses");
    if (answer->has_grundy)
        printf("Grundy value: %" PRIu64 "\n", answer->grundy);
    if (!answer->has_move)
        return;
    const position after = position_after(run, at, &answer->move);
    char *text = spell_position(run, after);
    printf("Winning move: ");
    print_move(run, at, &answer->move);
    printf(", which leaves %s\n", text);
    free(text);
    free(after.components);
}

static int solve(cli_run *run)
{
    problem given = read_problem(run);
    if (cli_has(run, "grundy"))
        cbg_impartial_options_set_values(given.options, CBG_IMPARTIAL_VALUES_ALWAYS);
    remember_values(run, &given);
    const cbg_impartial_answer answer = solve_position(run, &given, given.start);
    if (run->json)
        print_json(given.start, &answer);
    else
        print_text(run, given.start, &answer);
    free_problem(&given);
    return CLI_ANSWERED;
}

const cli_command solve_command = {
    .name = "solve",
    .operands = "POSITION...",
    .least_operands = 1,
    .most_operands = CLI_ANY_NUMBER,
    .summary = "Find who wins, the Grundy value and a winning move",
    .details = "A move reads '0: 9 -> 3,4': component 0, a heap of 9, becomes heaps of 3 and 4. "
               "For every winning move, see 'moves --winning'.",
    .example = "cbg-impartial solve nim@3,4,5 wythoff@3,2 0.77@1000000000000",
    .options = (const cli_option *const[]){&misere_option, &grundy_option, &search_option, NULL},
    .handler = solve};
