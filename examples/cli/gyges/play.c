/* The play command: a game against the engine, or between two people. */
#include "saving.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

static const cli_option as_option = {"as", "SIDE", "Your side: south (the default), north or both"};
static const cli_option resume_option = {"resume", "FILE", "Go on with a saved game"};
static const cli_option time_option = {"time", "SECONDS",
                                       "The engine's time for a move (default: 1)"};

enum { BOTH_SIDES = 2 };

typedef struct {
    cli_run *run;
    cbg_gyges_game *game;
    cbg_gyges_options *engine;
    cbg_gyges_options *adviser; /* for hints, at full strength whatever the level */
    int human;                  /* a side, or BOTH_SIDES */
} play_table;

static bool is_setting_up(const play_table *table)
{
    return cbg_gyges_game_state(table->game) == CBG_GYGES_SETTING_UP;
}

static bool is_over(const play_table *table)
{
    return !is_setting_up(table) && cbg_gyges_game_state(table->game) != CBG_GYGES_PLAYING;
}

static int32_t side_to_move(const play_table *table)
{
    return present_position(table->run, table->game).side;
}

static bool is_engines_turn(const play_table *table)
{
    return !is_over(table) && table->human != BOTH_SIDES && table->human != side_to_move(table);
}

static void show_game(const play_table *table)
{
    const cbg_gyges_position position = present_position(table->run, table->game);
    const uint32_t plies = cbg_gyges_game_plies(table->game);
    cbg_gyges_move last;
    const bool has_last = cbg_gyges_game_move(NULL, table->game, plies - 1, &last) == CBG_OK;
    putchar('\n');
    print_board(&position, has_last ? &last : NULL);

    int32_t threatened = 0;
    if (is_setting_up(table))
        puts("Arrange your home row: two pieces of each size, such as 321123.");
    else if (cbg_gyges_winner(&position) != CBG_NONE)
        printf("%s wins.\n", side_name(cbg_gyges_winner(&position)));
    else if (is_over(table))
        puts("The game is drawn.");
    else if (cbg_gyges_can_win(NULL, &position, !position.side, &threatened) == CBG_OK &&
             threatened)
        printf("%s threatens to win.\n", side_name(!position.side));
    if (is_over(table))
        puts("You can still undo or save, or else quit.");
}

/* Prints a legal move with a path that it can take. */
static void describe_move(const play_table *table, cbg_gyges_move move, const cbg_gyges_path *typed)
{
    cli_run *run = table->run;
    const cbg_gyges_position position = present_position(run, table->game);
    cbg_gyges_path path;
    int32_t fault;
    uint32_t step;
    if (typed != NULL && cbg_gyges_path_check(NULL, &position, typed, &fault, &step) == CBG_OK &&
        fault == CBG_GYGES_FAULT_NONE)
        path = *typed;
    else
        cli_check(run, cbg_gyges_move_path(cli_context(run), &position, &move, &path), NULL);
    printf("%s, by %s.\n", move_text(move).text, path_text(&path).text);
}

/* Asks the engine what it would do, and says so. It does it too, unless this is a hint. */
static void consult_engine(const play_table *table, bool is_hint)
{
    cli_run *run = table->run;
    cbg_context *context = cli_context(run);
    const cbg_gyges_options *options = is_hint ? table->adviser : table->engine;
    const char *side = side_name(side_to_move(table));
    if (is_setting_up(table)) {
        uint8_t row[CBG_GYGES_WIDTH];
        cli_check(run, cbg_gyges_game_best_setup(context, table->game, options, row), NULL);
        printf("%s %s up ", side, is_hint ? "could set" : "sets");
        for (size_t column = 0; column < CBG_GYGES_WIDTH; column++)
            printf("%d", row[column]);
        puts(".");
        if (!is_hint)
            cli_check(run, cbg_gyges_game_set_up(context, table->game, row), NULL);
        return;
    }
    cbg_gyges_analysis analysis;
    const cbg_status status = cbg_gyges_game_best_move(context, table->game, options, &analysis);
    if (!cli_accept(run, status))
        return;
    printf("%s %s ", side, is_hint ? "could play" : "plays");
    describe_move(table, analysis.line[0], NULL);
    if (!is_hint)
        cli_check(run, cbg_gyges_game_play(context, table->game, &analysis.line[0]), NULL);
}

/* Each of the next three tells whether it changed the game. */

static bool enter_setup(const play_table *table, const char *line)
{
    uint8_t row[CBG_GYGES_WIDTH];
    size_t count = 0;
    for (; *line != '\0'; line++)
        if (*line >= '1' && *line <= '3' && count < CBG_GYGES_WIDTH)
            row[count++] = (uint8_t)(*line - '0');
        else if (strchr(" \t,-", *line) == NULL)
            break;
    if (*line == '\0' && count == CBG_GYGES_WIDTH)
        return cli_accept(table->run,
                          cbg_gyges_game_set_up(cli_context(table->run), table->game, row));
    cli_refuse("a home row is six sizes from 1 to 3, such as 321123");
    return false;
}

static bool enter_move(const play_table *table, const char *line)
{
    cli_run *run = table->run;
    cbg_context *context = cli_context(run);
    const cbg_gyges_position position = present_position(run, table->game);
    cbg_gyges_path typed;
    cbg_gyges_move move;
    if (is_over(table)) {
        cli_refuse("the game is over");
        return false;
    }
    if (!cli_accept(run, cbg_gyges_path_parse(context, line, strlen(line), &typed)) ||
        !cli_accept(run, cbg_gyges_move_parse(context, &position, line, strlen(line), &move)))
        return false;
    printf("%s plays ", side_name(position.side));
    describe_move(table, move, &typed);
    return cli_accept(run, cbg_gyges_game_play(context, table->game, &move));
}

/* Goes back to the person's last turn. If that was never, the engine just moves again. */
static bool undo(const play_table *table)
{
    if (cbg_gyges_game_undo(NULL, table->game) != CBG_OK) {
        puts(CLI_NOTHING_TO_UNDO);
        return false;
    }
    if (is_engines_turn(table))
        (void)cbg_gyges_game_undo(NULL, table->game);
    return true;
}

static void list_moves(const play_table *table)
{
    const cbg_gyges_position position = present_position(table->run, table->game);
    cbg_gyges_move moves[CBG_GYGES_MAX_MOVES];
    size_t count = 0;
    if (cbg_gyges_game_state(table->game) == CBG_GYGES_PLAYING)
        cli_check(
            table->run,
            cbg_gyges_moves(cli_context(table->run), &position, moves, CBG_GYGES_MAX_MOVES, &count),
            NULL);
    printf("%zu move%s.\n", count, cli_plural(count));
    print_moves(moves, count);
}

static void save(const play_table *table, const char *name)
{
    static const char *const as_flags[] = {
        [CBG_GYGES_SOUTH] = "", [CBG_GYGES_NORTH] = " --as north", [BOTH_SIDES] = " --as both"};
    char *path = typed_path(table->run, name + strspn(name, " \t"));
    const char *problem =
        *path != '\0' ? save_game(table->run, table->game, path) : "name a file after 'save'";
    if (problem != NULL) {
        printf("Not saved: %s.\n", problem);
    } else {
        fputs("Saved. To go on later: cbg-gyges play --resume ", stdout);
        print_for_shell(path);
        fputs(as_flags[table->human], stdout);
        if (cli_has(table->run, "level"))
            printf(" --level %s", cli_text(table->run, "level", NULL));
        putchar('\n');
    }
    free(path);
}

static void print_help(void)
{
    puts("Enter the far goal to win. Move a piece from your nearest row, as many steps as\n"
         "it has rings. If it lands on another, bounce on by that piece's rings, or\n"
         "displace it.\n"
         "  13 12 22 32   a move, by its squares: row, then column\n"
         "  13 32         the same, by its start and end\n"
         "  13 12 D 44    land on 12, and displace its piece to 44\n"
         "  moves         list the legal moves\n"
         "  save FILE     keep the game for --resume\n"
         "On the board, [2] has just moved from (.), and <1> was displaced.\n" CLI_OTHER_WORDS);
}

/* Acts on a line that is none of the common words. True if the game changed. */
static bool enter(const play_table *table, const char *line)
{
    const size_t word = strcspn(line, " \t");
    if (strcasecmp(line, "moves") == 0)
        list_moves(table);
    else if (word == strlen("save") && strncasecmp(line, "save", word) == 0)
        save(table, line + word);
    else
        return is_setting_up(table) ? enter_setup(table, line) : enter_move(table, line);
    return false;
}

/* Asks until the game has changed. False if the person leaves. */
static bool take_turn(const play_table *table)
{
    show_game(table);
    char line[CLI_LINE_SIZE];
    for (bool changed = false; !changed;) {
        switch (cli_ask(table->run, is_over(table) ? "" : side_name(side_to_move(table)), line)) {
        case CLI_REPLY_QUIT:
            return false;
        case CLI_REPLY_HELP:
            print_help();
            break;
        case CLI_REPLY_HINT:
            consult_engine(table, true);
            break;
        case CLI_REPLY_UNDO:
            changed = undo(table);
            break;
        case CLI_REPLY_MOVE:
            changed = enter(table, line);
            break;
        }
    }
    return true;
}

static cbg_gyges_game *begin_game(cli_run *run)
{
    if (cli_has(run, "resume") && run->operand_count > 0)
        cli_fail(run, CLI_BAD_INPUT, "give a BOARD or --resume, not both");
    if (cli_has(run, "side") && run->operand_count == 0)
        cli_fail(run, CLI_BAD_INPUT,
                 "--side tells who moves on a BOARD; choose your side with --as");
    if (cli_has(run, "resume"))
        return load_game(run, cli_text(run, "resume", NULL));
    cbg_gyges_position start;
    if (run->operand_count > 0)
        start = read_position(run);
    cbg_gyges_game *game;
    cli_check(run,
              cbg_gyges_game_new(cli_context(run), run->operand_count > 0 ? &start : NULL, &game),
              NULL);
    return game;
}

static int play(cli_run *run)
{
    const bool plays_both = strcasecmp(cli_text(run, "as", ""), "both") == 0;
    const double seconds = cli_seconds(run, "time", 1);
    const uint64_t seed = seed_from_clock();
    play_table table = {.run = run,
                        .human =
                            plays_both ? BOTH_SIDES : read_side(run, "as", "south, north or both")};
    table.game = begin_game(run);
    table.engine = read_engine_options(run, seed);
    table.adviser = read_engine_options(run, seed);
    cli_check(run, cbg_gyges_options_set_time(table.engine, seconds), "--time");
    cli_check(run, cbg_gyges_options_set_time(table.adviser, seconds), "--time");
    cli_check(run, cbg_gyges_options_set_level(table.adviser, CBG_GYGES_MAX_LEVEL), NULL);

    puts("Gygès. Type 'help' for the rules and commands.");
    do {
        while (is_engines_turn(&table))
            consult_engine(&table, false);
    } while (take_turn(&table));

    cbg_gyges_options_free(table.adviser);
    cbg_gyges_options_free(table.engine);
    cbg_gyges_game_free(table.game);
    return CLI_ANSWERED;
}

const cli_command play_command = {
    .name = "play",
    .operands = "[BOARD]",
    .least_operands = 0,
    .most_operands = 1,
    .summary = "Play against the computer",
    .details = "Without a BOARD, each side first arranges its home row. Type a move's squares, or "
               "moves, hint, undo, save FILE, help or quit.",
    .example = "cbg-gyges play --level 3",
    .options = (const cli_option *const[]){&as_option, &level_option, &time_option, &resume_option,
                                           &side_option, &seed_option, &table_option, NULL},
    .interactive = true,
    .handler = play,
};
