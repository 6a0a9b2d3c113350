/* `play`. Every moment of the game is kept, so to undo is to go back one. */
#include "play.h"

#include "commands.h"
#include "common/terminal.h"
#include "opening.h"

#include <stdlib.h>
#include <string.h>

static void print_help(const opponent *self)
{
    puts(self->help);
    if (cbg_graph_grid_width(self->asked->graph) != 0)
        puts("A vertex is x,y. Or move up, down, left, right or stay (u, d, l, r, s).");
    else
        puts("A vertex is its label. A move may also be stay.");
    puts(CLI_OTHER_WORDS);
}

void play_against(const opponent *self, const moment *start)
{
    cli_run *run = self->asked->run;
    moment *history = cli_resize(run, NULL, 2, sizeof *history);
    history[0] = *start;
    size_t played = 0;
    print_help(self);
    for (bool goes_on = self->show(self, start); goes_on;) {
        char line[CLI_LINE_SIZE];
        const cli_reply reply = cli_ask(run, self->prompt, line);
        history[played + 1] = history[played];
        if (reply == CLI_REPLY_QUIT) {
            goes_on = false;
        } else if (reply == CLI_REPLY_HELP) {
            print_help(self);
        } else if (reply == CLI_REPLY_HINT) {
            self->hint(self, &history[played]);
        } else if (reply == CLI_REPLY_UNDO && played == 0) {
            puts(CLI_NOTHING_TO_UNDO);
        } else if (reply == CLI_REPLY_UNDO) {
            self->show(self, &history[--played]);
        } else if (self->move(self, line, &history[played + 1])) {
            history = cli_resize(run, history, ++played + 2, sizeof *history);
            goes_on = self->show(self, &history[played]);
        }
    }
    free(history);
}

/* Each side has two names. */
static const char *const sides[] = {"pacman", "ghosts", "robber", "cops", NULL};
static const char *const strategies[] = {"perfect", "grid", NULL};

static void play_on(const question *asked)
{
    const cli_run *run = asked->run;
    const bool as_ghosts = cli_choice(run, "as", sides, 0) % 2 == 1;
    if (cli_choice(run, "strategy", strategies, 0) == 0) {
        play_against_table(asked, as_ghosts);
        return;
    }
    if (as_ghosts || cli_has(run, "lazy") || cli_number(run, "cops", 0, UINT32_MAX, 2) != 2)
        cli_fail(run, CLI_BAD_INPUT,
                 "under --strategy grid you are Pac-Man, against two ghosts that both move");
    if (cbg_graph_grid_width(asked->graph) == 0 || cbg_graph_grid_wraps(asked->graph))
        cli_fail(run, CLI_BAD_INPUT, "--strategy grid needs a grid, such as --graph grid:13x10");
    play_against_strategy(asked);
}

static int run_play(cli_run *run)
{
    if (!cli_has(run, "graph") && (run->operand_count == 0 || strcmp(run->operands[0], "-") == 0))
        cli_fail(run, CLI_BAD_INPUT,
                 "moves come from standard input, so give a FILE or --graph NAME");
    return answer_only_graph(run, play_on);
}

static const cli_option as_option = {"as", "SIDE", "Your side: pacman (the default) or ghosts"};
static const cli_option strategy_option = {
    "strategy", "NAME", "Your opponent: perfect (the default), or grid, the two-ghost strategy"};

const cli_command play_command = {
    .name = "play",
    .operands = "[FILE]",
    .most_operands = 1,
    .summary = "Play either side against perfect play, or Pac-Man against the grid strategy",
    .details = "The ghosts are the cops and Pac-Man is the robber. Grids are drawn. Under "
               "--strategy grid, --ghosts-at gives the corners of green and of blue.",
    .example = "cbg-pursuit play --graph grid:7x5 --strategy grid",
    .options =
        (const cli_option *const[]){INPUT_OPTIONS, &as_option, &strategy_option, &cops_option,
                                    &lazy_option, &ghosts_at_option, &pacman_at_option, NULL},
    .interactive = true,
    .handler = run_play,
};
