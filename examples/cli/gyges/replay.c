/* The replay command: checks a saved game, and shows where it stands. */
#include "saving.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static int replay(cli_run *run)
{
    if (run->operand_count == 0 && isatty(STDIN_FILENO))
        cli_fail(run, CLI_BAD_INPUT, "no game: give a FILE, or - to type one");
    const bool has_file = run->operand_count > 0 && strcmp(run->operands[0], "-") != 0;
    cbg_gyges_game *game = load_game(run, has_file ? run->operands[0] : NULL);
    const cbg_gyges_position position = present_position(run, game);
    const char *state = state_keyword(cbg_gyges_game_state(game));
    const uint32_t plies = cbg_gyges_game_plies(game);
    cbg_gyges_move *moves = cli_resize(run, NULL, plies, sizeof *moves);
    for (uint32_t ply = 0; ply < plies; ply++)
        cli_check(run, cbg_gyges_game_move(cli_context(run), game, ply, &moves[ply]), NULL);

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
    cbg_gyges_game_free(game);
    return CLI_ANSWERED;
}

const cli_command replay_command = {
    .name = "replay",
    .operands = "[FILE]",
    .most_operands = 1,
    .summary = "Check a saved game, and show where it stands",
    .details = "Without a FILE, it reads standard input.",
    .example = "printf 'gyges-record 1\\nposition start\\n1. 12-32\\nend\\n' | cbg-gyges replay",
    .handler = replay,
};
