/* play: the solitaire at a prompt. */
#include "commands.h"

#include "common/terminal.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static const char help[] =
    "Save every seed in the fewest moves. Type a pit to sow it, or several in turn.\n"
    "A pit's quota is the number of seeds that just reach the granary from it.\n"
    "A pit marked = saves a seed. Others are over (+) or under (-) quota.\n" CLI_OTHER_WORDS;

/* Every board since the start, so that moves can be taken back. */
typedef struct {
    cbg_awale_board *boards;
    size_t moves;
} history;

static const cbg_awale_board *current(const history *game)
{
    return &game->boards[game->moves];
}

static void draw_rule(const cbg_awale_board *board, int width)
{
    printf("      +");
    for (uint32_t pit = 0; pit < board->pits; pit++)
        printf("%.*s+", width + 1, "------------");
    printf("\n");
}

static void draw(cli_run *run, const history *game)
{
    static const char marks[] = {[CBG_AWALE_EMPTY] = ' ',
                                 [CBG_AWALE_NORMAL] = '-',
                                 [CBG_AWALE_WINNING] = '=',
                                 [CBG_AWALE_OVERLOADED] = '+'};
    static const cli_style styles[] = {[CBG_AWALE_EMPTY] = CLI_DIM,
                                       [CBG_AWALE_NORMAL] = CLI_PLAIN,
                                       [CBG_AWALE_WINNING] = CLI_GREEN,
                                       [CBG_AWALE_OVERLOADED] = CLI_RED};
    const cbg_awale_board *board = current(game);
    const uint32_t seeds = cbg_awale_board_seeds(&game->boards[0]);
    const int digits = snprintf(NULL, 0, "%" PRIu32, seeds), width = digits > 2 ? digits : 2;

    printf("\npit  ");
    for (uint32_t pit = 0; pit < board->pits; pit++)
        printf("%*" PRIu32, width + 2, pit + 1);
    printf("\n");
    draw_rule(board, width);
    printf("seeds |");
    for (uint32_t pit = 0; pit < board->pits; pit++) {
        int32_t pit_class;
        cli_check(run, cbg_awale_classify(cli_context(run), board, pit, &pit_class), NULL);
        printf("%s%*" PRIu32 "%c%s|", cli_paint(styles[pit_class]), width, board->seeds[pit],
               marks[pit_class], cli_paint(CLI_PLAIN));
    }
    printf(" granary %" PRIu32 "\n", seeds - cbg_awale_board_seeds(board));
    draw_rule(board, width);
    printf("quota");
    for (uint32_t pit = 0; pit < board->pits; pit++)
        printf("%*" PRIu32, width + 2, cbg_awale_quota(board, pit));
    printf("\n\n");
}

/* Like cbg_awale_solve(), but a limit other than Ctrl-C only leaves the bounds apart. */
static cbg_bounds try_to_solve(cli_run *run, const cbg_awale_board *board,
                               cbg_awale_solutions **solutions)
{
    cbg_bounds length = {cbg_awale_board_seeds(board), CBG_NONE};
    const cbg_status status = cbg_awale_solve(cli_context(run), board, NULL, &length, solutions);
    cli_check(run, cli_is_limit(status) && status != CBG_CANCELLED ? CBG_OK : status, NULL);
    return length;
}

static void give_rough_hint(cli_run *run, const cbg_awale_board *board)
{
    uint32_t pit;
    cli_check(run, cbg_awale_priority_move(cli_context(run), board, &pit), NULL);
    printf("Play pit %" PRIu32 ", by the priority strategy: the board is too large to search.\n",
           pit + 1);
}

static void give_hint(cli_run *run, const cbg_awale_board *board)
{
    cbg_awale_solutions *solutions;
    const cbg_bounds length = try_to_solve(run, board, &solutions);
    if (length.upper == CBG_NONE) {
        give_rough_hint(run, board);
        return;
    }
    const move_list moves = get_solution(run, solutions, 0);
    printf("Play pit %" PRIu32 ": you can finish in %zu move%s, %s.\n", moves.pits[0] + 1,
           moves.count, cli_plural(moves.count),
           length.lower == length.upper ? "and no fewer" : "and perhaps fewer");
    free(moves.pits);
    cbg_awale_solutions_free(solutions);
}

static void give_verdict(cli_run *run, const history *game)
{
    printf("You saved every seed in %zu move%s. ", game->moves, cli_plural(game->moves));
    cli_flush();
    const cbg_bounds length = try_to_solve(run, &game->boards[0], NULL);
    if ((int64_t)game->moves == length.lower)
        puts("That is the optimum!");
    else
        printf("The optimum is %s%" PRId64 ".\n", length.lower == length.upper ? "" : "at least ",
               length.lower);
}

/* Plays all the moves of a line, or none if one is refused. */
static bool play_line(cli_run *run, history *game, const char *line)
{
    uint32_t moves[CLI_LINE_SIZE];
    size_t count;
    if (!cli_accept(run, cbg_awale_moves_parse(cli_context(run), line, strlen(line), moves,
                                               CLI_LINE_SIZE, &count)))
        return false;
    game->boards = cli_resize(run, game->boards, game->moves + count + 1, sizeof *game->boards);
    cbg_awale_board *boards = game->boards + game->moves;
    for (size_t i = 0; i < count; i++) {
        if (cli_accept(run, cbg_awale_play(cli_context(run), &boards[i], moves[i], &boards[i + 1])))
            continue;
        if (i > 0)
            printf("That is after %zu of these moves, so none is played.\n", i);
        return false;
    }
    game->moves += count;
    return true;
}

/* Returns false when the player leaves. */
static bool take_turn(cli_run *run, history *game)
{
    char prompt[32], line[CLI_LINE_SIZE];
    snprintf(prompt, sizeof prompt, "move %zu", game->moves + 1);
    switch (cli_ask(run, prompt, line)) {
    case CLI_REPLY_QUIT:
        return false;
    case CLI_REPLY_HELP:
        puts(help);
        break;
    case CLI_REPLY_HINT:
        give_hint(run, current(game));
        break;
    case CLI_REPLY_UNDO:
        if (game->moves == 0) {
            puts(CLI_NOTHING_TO_UNDO);
        } else {
            game->moves--;
            draw(run, game);
        }
        break;
    case CLI_REPLY_MOVE:
        if (play_line(run, game, line))
            draw(run, game);
        break;
    }
    return true;
}

static int play(cli_run *run)
{
    history game = {.boards = cli_resize(run, NULL, 1, sizeof *game.boards)};
    game.boards[0] =
        run->operand_count > 0 ? read_board_operands(run) : read_board(run, "4,4,4,4,4,4");
    puts(help);
    draw(run, &game);
    bool playing = true;
    while (playing && cbg_awale_board_seeds(current(&game)) > 0)
        playing = take_turn(run, &game);
    if (playing)
        give_verdict(run, &game);
    free(game.boards);
    return CLI_ANSWERED;
}

const cli_command play_command = {
    .name = "play",
    .operands = "[BOARD]",
    .most_operands = CLI_ANY_NUMBER,
    .summary = "Play the solitaire, with hints",
    .details = "The board is 4,4,4,4,4,4 unless you give another. At the end your moves are "
               "compared with the optimum.",
    .example = "cbg-awale play 2,2,2,2,2,2",
    .interactive = true,
    .handler = play};
