/* The check command: judges a typed move. An illegal one is an answer, not an error. */
#include "commands.h"

#include <stdlib.h>
#include <string.h>

static const cli_option strict_option = {"strict", NULL, "Accept only a path with every square"};

typedef struct {
    cbg_gyges_position position;
    cbg_gyges_path typed;
    int32_t fault; /* of the squares taken as a full path */
    uint32_t step;
    size_t candidate_count;
    cbg_gyges_move candidates[CBG_GYGES_MAX_MOVES];
} judged_path;

static void report_legal(cli_run *run, const judged_path *judged)
{
    const cbg_gyges_move move = judged->candidates[0];
    cbg_gyges_path path = judged->typed;
    cbg_gyges_position after;
    if (judged->fault != CBG_GYGES_FAULT_NONE)
        cli_check(run, cbg_gyges_move_path(cli_context(run), &judged->position, &move, &path),
                  NULL);
    cli_check(run, cbg_gyges_play(cli_context(run), &judged->position, &move, &after), NULL);

    if (run->json) {
        json_line json = json_begin();
        json_bool(&json, "legal", true);
        json_null(&json, "reason");
        json_text(&json, "move", move_text(move).text);
        json_text(&json, "path", path_text(&path).text);
        json_text(&json, "board", board_text(&after).text);
        json_text(&json, "side", side_keyword(after.side));
        json_end(&json);
    } else {
        printf("Legal: %s, by %s.\n", move_text(move).text, path_text(&path).text);
        print_board(&after, &move);
        printf("Board: %s\nSide: %s\n", board_text(&after).text, side_keyword(after.side));
    }
}

static void report_illegal(const cli_run *run, const judged_path *judged, const char *reason)
{
    if (run->json) {
        json_line json = json_begin();
        json_bool(&json, "legal", false);
        json_text(&json, "reason", reason);
        json_number(&json, "step", judged->step);
        json_moves(&json, "candidates", judged->candidates, judged->candidate_count);
        json_end(&json);
    } else if (judged->candidate_count > 0) {
        printf("Ambiguous: that could be any of %zu moves.\n", judged->candidate_count);
        print_moves(judged->candidates, judged->candidate_count);
    } else {
        printf("Illegal: %s.\n", reason);
    }
}

static int check_path(cli_run *run)
{
    judged_path judged = {.position = read_position(run)};
    const cbg_gyges_position *position = &judged.position;
    char *text = cli_join_operands(run, 1);
    cbg_context *context = cli_context(run);
    cli_check(run, cbg_gyges_path_parse(context, text, strlen(text), &judged.typed), "PATH");
    cli_check(run,
              cbg_gyges_path_check(context, position, &judged.typed, &judged.fault, &judged.step),
              NULL);

    if (cli_has(run, "strict") && judged.fault != CBG_GYGES_FAULT_NONE) {
        char reason[CBG_GYGES_MAX_TEXT];
        snprintf(reason, sizeof reason, "step %u, at %s: %s", (unsigned)judged.step,
                 cbg_gyges_square_text(judged.typed.squares[judged.step]),
                 cbg_gyges_fault_text(judged.fault));
        report_illegal(run, &judged, reason);
    } else {
        cli_check(run,
                  cbg_gyges_move_candidates(context, position, &judged.typed, judged.candidates,
                                            CBG_GYGES_MAX_MOVES, &judged.candidate_count),
                  NULL);
        cbg_gyges_move move;
        const cbg_status status =
            cbg_gyges_move_parse(context, position, text, strlen(text), &move);
        if (cli_is_limit(status))
            cli_check(run, status, NULL);
        if (status == CBG_OK)
            report_legal(run, &judged);
        else
            report_illegal(run, &judged, cbg_context_error(context));
    }
    free(text);
    return CLI_ANSWERED;
}

const cli_command check_command = {
    .name = "check",
    .operands = "BOARD PATH",
    .least_operands = 2,
    .most_operands = CLI_ANY_NUMBER,
    .summary = "Tell whether a move is legal, and if not, why",
    .details = "PATH lists the squares of a move, such as '41 51 52 53 63 B', or only enough of "
               "them to identify it. End it with 'D 34' or '=34' to displace a piece to 34.",
    .example = "cbg-gyges check start '13 12 22 32'",
    .options = (const cli_option *const[]){&side_option, &strict_option, NULL},
    .handler = check_path,
};
