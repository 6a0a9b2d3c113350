/* play: a game against a perfect opponent. */
#include "commands.h"
#include "common/terminal.h"
#include "position.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_STICKS = 50 };

static const cli_option as_option = {"as", "SIDE", "Your side: first (the default) or second"};

typedef struct {
    cli_run *run;
    const problem *given;
    position now;
    position *history; /* the position before each of the player's moves */
    size_t turns;
} game;

static void show_position(const game *match)
{
    putchar('\n');
    for (size_t i = 0; i < match->now.size; i++) {
        cbg_impartial_component *component = &match->now.components[i];
        char *text = spell_position(match->run, (position){component, 1});
        printf("%3zu: %-14s%s", i, text, cli_paint(CLI_YELLOW));
        free(text);
        const bool is_heaps = cbg_impartial_rules_kind(component->rules) != CBG_IMPARTIAL_GRAPH;
        for (size_t k = 0; is_heaps && k < cbg_impartial_rules_heap_count(component->rules); k++) {
            const uint64_t heap = component->heaps[k];
            fputs(k > 0 ? "  and " : " ", stdout);
            for (uint64_t stick = 0; heap <= MOST_STICKS && stick < heap; stick++)
                fputs(stick > 0 && stick % 5 == 0 ? " |" : "|", stdout);
            fputs(heap == 0 ? "-" : heap > MOST_STICKS ? "..." : "", stdout);
        }
        printf("%s\n", cli_paint(CLI_PLAIN));
    }
}

/* Gives false if there is no move. */
static bool first_move(const game *match, cbg_impartial_move *move)
{
    cbg_impartial_cursor cursor = {{0}};
    size_t count;
    cli_check(match->run,
              cbg_impartial_moves(cli_context(match->run), match->now.components, match->now.size,
                                  &cursor, move, NULL, 1, &count),
              NULL);
    return count > 0;
}

static void show_help(const game *match)
{
    cbg_impartial_move legal;
    if (!first_move(match, &legal))
        return;
    printf("Whoever cannot move %s. Type a component's number, what it is and what is\n"
           "left of it: for example '",
           cli_has(match->run, "misere") ? "wins" : "loses");
    print_move(match->run, match->now, &legal);
    puts("'. The number may be left out.\n"
         "A heap that splits becomes two, as in '9 -> 3,4'.\n" CLI_OTHER_WORDS);
}

static void announce(const game *match, const char *words, const cbg_impartial_move *move)
{
    fputs(words, stdout);
    print_move(match->run, match->now, move);
    putchar('\n');
}

static void show_hint(const game *match)
{
    const cbg_impartial_answer answer = solve_position(match->run, match->given, match->now);
    if (answer.has_move)
        announce(match, "This wins: ", &answer.move);
    else
        puts("No move wins against perfect play.");
}

static void undo(game *match)
{
    if (match->turns == 0) {
        puts(CLI_NOTHING_TO_UNDO);
        return;
    }
    free(match->now.components);
    match->now = match->history[--match->turns];
    show_position(match);
}

static bool try_move(game *match, const char *line)
{
    cli_run *run = match->run;
    const position at = match->now;
    cbg_impartial_move move;
    size_t size;
    if (!cli_accept(run, cbg_impartial_move_parse(cli_context(run), at.components, at.size, line,
                                                  strlen(line), &move)) ||
        !cli_accept(run, cbg_impartial_play(cli_context(run), at.components, at.size, &move, NULL,
                                            0, &size)))
        return false;
    announce(match, "You play ", &move);
    match->history = cli_resize(run, match->history, match->turns + 1, sizeof at);
    match->history[match->turns++] = at;
    match->now = position_after(run, at, &move);
    return true;
}

/* Gives false if the player quits. */
static bool player_moves(game *match)
{
    for (char line[CLI_LINE_SIZE];;) {
        switch (cli_ask(match->run, "your move", line)) {
        case CLI_REPLY_QUIT:
            return false;
        case CLI_REPLY_HELP:
            show_help(match);
            break;
        case CLI_REPLY_HINT:
            show_hint(match);
            break;
        case CLI_REPLY_UNDO:
            undo(match);
            break;
        case CLI_REPLY_MOVE:
            if (try_move(match, line))
                return true;
        }
    }
}

/* With no winning move it plays the first legal one, which takes little, to prolong the game. */
static void computer_moves(game *match, const cbg_impartial_move *legal)
{
    const cbg_impartial_answer answer = solve_position(match->run, match->given, match->now);
    const cbg_impartial_move *move = answer.has_move ? &answer.move : legal;
    announce(match, "I play ", move);
    const position after = position_after(match->run, match->now, move);
    free(match->now.components);
    match->now = after;
}

static void play_to_the_end(game *match, bool players_turn)
{
    cbg_impartial_move legal;
    if (!players_turn)
        show_position(match);
    for (; first_move(match, &legal); players_turn = !players_turn) {
        if (!players_turn) {
            computer_moves(match, &legal);
            continue;
        }
        show_position(match);
        if (!player_moves(match))
            return;
    }
    printf("%s cannot move. %s%s%s\n", players_turn ? "You" : "I", cli_paint(CLI_BOLD),
           players_turn == cli_has(match->run, "misere") ? "You win!" : "I win.",
           cli_paint(CLI_PLAIN));
}

static int play(cli_run *run)
{
    static const char *const sides[] = {"first", "second", NULL};
    const bool player_starts = cli_choice(run, "as", sides, 0) == 0;
    problem given = read_problem(run);
    remember_values(run, &given);
    cbg_impartial_options_set_values(given.options, CBG_IMPARTIAL_VALUES_NEVER);
    /* A position that is out of reach is refused now, rather than after the player's first move. */
    solve_position(run, &given, given.start);

    game match = {.run = run,
                  .given = &given,
                  .now = copy_position(run, given.start.components, given.start.size)};
    show_help(&match);
    play_to_the_end(&match, player_starts);

    for (size_t i = 0; i < match.turns; i++)
        free(match.history[i].components);
    free(match.history);
    free(match.now.components);
    free_problem(&given);
    return CLI_ANSWERED;
}

const cli_command play_command = {
    .name = "play",
    .operands = "POSITION...",
    .least_operands = 1,
    .most_operands = CLI_ANY_NUMBER,
    .summary = "Play a position against a perfect opponent",
    .details = "A move is what a component is and what it becomes: '5 -> 2', or '1: 5 -> 2' to say "
               "which. " CLI_OTHER_WORDS,
    .example = "cbg-impartial play nim@3,4,5",
    .options = (const cli_option *const[]){&as_option, &misere_option, &search_option, NULL},
    .interactive = true,
    .handler = play};
