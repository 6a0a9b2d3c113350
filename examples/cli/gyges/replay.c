/* The replay command: checks a saved game, and shows where it stands or how it got there. */
#include "commands.h"

#include <stdlib.h>
#include <string.h>

static const cli_option steps_option = {"steps", NULL,
                                        "Show every move, with its board and comments"};
static const cli_option ply_option = {"ply", "N", "Stop after N moves"};
static const cli_option svg_option = {"svg", NULL, "Draw the last board as SVG"};

/* The game after some moves. The move and its path are unset at ply 0. */
typedef struct {
    uint32_t ply;
    cbg_gyges_position position;
    cbg_gyges_move move;
    cbg_gyges_path path;
} game_step;

static game_step step_at(cli_run *run, const cbg_gyges_game *game, uint32_t ply)
{
    game_step step = {.ply = ply};
    cbg_context *context = cli_context(run);
    cli_check(run, cbg_gyges_game_position(context, game, ply, &step.position), NULL);
    if (ply > 0) {
        cbg_gyges_position before;
        cli_check(run, cbg_gyges_game_position(context, game, ply - 1, &before), NULL);
        cli_check(run, cbg_gyges_game_move(context, game, ply - 1, &step.move), NULL);
        step.path = path_to_show(run, &before, step.move, NULL);
    }
    return step;
}

/* Free the result with free(). */
static char *comment_at(cli_run *run, const cbg_gyges_game *game, uint32_t ply)
{
    size_t length;
    cli_check(run, cbg_gyges_game_comment(cli_context(run), game, ply, NULL, 0, &length), NULL);
    char *text = cli_resize(run, NULL, length + 1, 1);
    cli_check(run, cbg_gyges_game_comment(cli_context(run), game, ply, text, length + 1, &length),
              NULL);
    return text;
}

static void print_step(const game_step *step, const char *comment)
{
    if (step->ply > 0)
        printf("\n%u. %s plays %s, by %s.\n", (unsigned)step->ply, side_name(!step->position.side),
               move_text(step->move).text, path_text(&step->path).text);
    print_board(&step->position, step->ply > 0 ? &step->move : NULL);
    if (*comment != '\0')
        puts(comment);
}

static void print_step_as_json(const game_step *step, const char *comment)
{
    json_line json = json_begin();
    json_number(&json, "ply", step->ply);
    json_text(&json, "move", step->ply > 0 ? move_text(step->move).text : NULL);
    json_text(&json, "path", step->ply > 0 ? path_text(&step->path).text : NULL);
    json_text(&json, "board", board_text(&step->position).text);
    json_text(&json, "side", side_keyword(step->position.side));
    json_text(&json, "comment", comment);
    json_end(&json);
}

/* False if the reader has seen enough. */
static bool wait_for_enter(const cli_run *run)
{
    char line[CLI_LINE_SIZE];
    size_t length;
    fputs("Enter for the next move, or q to quit> ", stdout);
    return cli_read_line(run, line, &length) && (length == 0 || (line[0] != 'q' && line[0] != 'Q'));
}

static void print_steps(cli_run *run, const cbg_gyges_game *game, uint32_t plies, bool pauses)
{
    for (uint32_t ply = 0; ply <= plies; ply++) {
        if (pauses && ply > 0 && !wait_for_enter(run))
            return;
        cli_poll(run, "moves", ply, plies);
        const game_step step = step_at(run, game, ply);
        char *comment = comment_at(run, game, ply);
        if (run->json)
            print_step_as_json(&step, comment);
        else
            print_step(&step, comment);
        free(comment);
    }
    if (!run->json && plies == cbg_gyges_game_plies(game))
        printf("State: %s\n", state_keyword(cbg_gyges_game_state(game)));
}

static void print_summary(cli_run *run, const cbg_gyges_game *game)
{
    const cbg_gyges_position position = present_position(run, game);
    const char *state = state_keyword(cbg_gyges_game_state(game));
    const uint32_t plies = cbg_gyges_game_plies(game);
    cbg_gyges_move *moves = cli_resize(run, NULL, plies, sizeof *moves);
    cbg_context *context = cli_context(run);
    for (uint32_t ply = 0; ply < plies; ply++)
        cli_check(run, cbg_gyges_game_move(context, game, ply, &moves[ply]), NULL);

    if (run->json) {
        json_line json = json_begin();
        json_text(&json, "state", state);
        json_text(&json, "board", board_text(&position).text);
        json_text(&json, "side", side_keyword(position.side));
        json_moves(&json, "moves", moves, plies);
        json_end(&json);
    } else {
        print_moves(moves, plies);
        print_board(&position, plies > 0 ? &moves[plies - 1] : NULL);
        printf("Board: %s\nSide: %s\nState: %s\n", board_text(&position).text,
               side_keyword(position.side), state);
    }
    free(moves);
}

static int replay(cli_run *run)
{
    if (run->operand_count == 0 && cli_is_terminal(stdin))
        cli_fail(run, CLI_BAD_INPUT, "no game: give a FILE, or - to type one");
    if (cli_has(run, "steps") && cli_has(run, "svg"))
        cli_fail(run, CLI_BAD_INPUT, "--svg draws one board: choose it with --ply, not --steps");
    const bool has_file = run->operand_count > 0 && strcmp(run->operands[0], "-") != 0;
    cbg_gyges_game *game = load_game(run, has_file ? run->operands[0] : NULL);
    const uint32_t all = cbg_gyges_game_plies(game);
    const uint32_t plies = (uint32_t)cli_number(run, "ply", 0, all, all);

    if (cli_has(run, "steps")) {
        /* Under --time it does not pause, since it could then wait for ever. */
        print_steps(run, game, plies,
                    has_file && !run->json && !cli_has(run, "time") && cli_is_terminal(stdin) &&
                        cli_is_terminal(stdout));
    } else if (cli_has(run, "svg")) {
        const game_step step = step_at(run, game, plies);
        print_svg(run, &step.position, plies > 0 ? &step.path : NULL, 0);
    } else {
        while (cbg_gyges_game_plies(game) > plies)
            cli_check(run, cbg_gyges_game_undo(cli_context(run), game), NULL);
        print_summary(run, game);
    }
    cbg_gyges_game_free(game);
    return CLI_ANSWERED;
}

const cli_command replay_command = {
    .name = "replay",
    .operands = "[FILE]",
    .most_operands = 1,
    .summary = "Check a saved game, and show where it stands",
    .details = "Without a FILE, it reads standard input. On a terminal, --steps waits for Enter "
               "between moves.",
    .example = "printf 'gyges-record 1\\nposition start\\n1. 12-32\\nend\\n' | cbg-gyges replay",
    .options = (const cli_option *const[]){&steps_option, &ply_option, &svg_option, NULL},
    .handler = replay,
};
