/* Boards and moves on their way in and out, as text and as JSON. */
#include "commands.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

/* Longer than any solution of the search, which must be shown even when a limit has stopped it. */
enum { STEPS_BETWEEN_POLLS = 4096 };

const cli_option show_option = {"show", NULL, "Show the board after each move"};

cbg_awale_board read_board(cli_run *run, const char *text)
{
    cbg_awale_board board;
    cli_check(run, cbg_awale_board_parse(cli_context(run), text, strlen(text), &board),
              text[0] != '\0' ? text : NULL);
    return board;
}

cbg_awale_board read_board_operands(cli_run *run)
{
    char *text = cli_join_operands(run, 0);
    const cbg_awale_board board = read_board(run, text);
    free(text);
    return board;
}

board_text spell_board(cli_run *run, const cbg_awale_board *board)
{
    board_text spelled;
    size_t length;
    cli_check(
        run,
        cbg_awale_board_format(cli_context(run), board, spelled.text, sizeof spelled.text, &length),
        NULL);
    return spelled;
}

const char *class_name(cli_run *run, const cbg_awale_board *board, uint32_t pit)
{
    static const char *const names[] = {[CBG_AWALE_EMPTY] = "empty",
                                        [CBG_AWALE_NORMAL] = "normal",
                                        [CBG_AWALE_WINNING] = "winning",
                                        [CBG_AWALE_OVERLOADED] = "overloaded"};
    int32_t pit_class;
    cli_check(run, cbg_awale_classify(cli_context(run), board, pit, &pit_class), NULL);
    return names[pit_class];
}

move_list new_moves(cli_run *run, size_t count)
{
    const uint64_t limit = cbg_context_memory_limit(cli_context(run));
    if (limit != 0 && count > limit / sizeof(uint32_t))
        cli_fail(run, CLI_LIMIT_REACHED,
                 "%zu moves are over the memory limit; raise it with --memory", count);
    return (move_list){.pits = cli_resize(run, NULL, count, sizeof(uint32_t)), .count = count};
}

move_list get_solution(cli_run *run, const cbg_awale_solutions *solutions, uint64_t index)
{
    size_t count;
    cli_check(run, cbg_awale_solutions_get(NULL, solutions, index, NULL, 0, &count), NULL);
    const move_list moves = new_moves(run, count);
    cli_check(run, cbg_awale_solutions_get(NULL, solutions, index, moves.pits, count, &count),
              NULL);
    return moves;
}

/* Without a context, so that an answer is still printed after Ctrl-C or when time is up. */
void print_moves(cli_run *run, const move_list *moves, const cbg_awale_board *board)
{
    const size_t most_per_move = sizeof "16(=)";
    char *text = cli_resize(run, NULL, moves->count + 1, most_per_move);
    size_t length;
    cli_check(run,
              cbg_awale_moves_format(NULL, moves->pits, moves->count, board, text,
                                     (moves->count + 1) * most_per_move, &length),
              NULL);
    puts(text);
    free(text);
}

/* Plays move `index`, and gives the class that its pit had. */
static const char *take_step(cli_run *run, cbg_awale_board *board, const move_list *moves,
                             size_t index)
{
    if ((index + 1) % STEPS_BETWEEN_POLLS == 0)
        cli_poll(run, "moves", index, moves->count);
    const char *name = class_name(run, board, moves->pits[index]);
    cli_check(run, cbg_awale_play(cli_context(run), board, moves->pits[index], board), NULL);
    return name;
}

void print_steps(cli_run *run, const cbg_awale_board *start, const move_list *moves)
{
    const uint32_t seeds = cbg_awale_board_seeds(start);
    cbg_awale_board board = *start;
    printf("move  pit  class      saved  board\n%29s%s\n", "0  ", spell_board(run, &board).text);
    for (size_t i = 0; i < moves->count; i++) {
        const char *name = take_step(run, &board, moves, i);
        printf("%4zu  %3" PRIu32 "  %-10s %5" PRIu32 "  %s\n", i + 1, moves->pits[i] + 1, name,
               seeds - cbg_awale_board_seeds(&board), spell_board(run, &board).text);
    }
}

void json_board(json_line *json, const char *key, const cbg_awale_board *board)
{
    json_open_array(json, key);
    for (uint32_t pit = 0; pit < board->pits; pit++)
        json_number(json, NULL, board->seeds[pit]);
    json_close_array(json);
}

void json_moves(json_line *json, const char *key, const move_list *moves)
{
    json_open_array(json, key);
    for (size_t i = 0; i < moves->count; i++)
        json_number(json, NULL, moves->pits[i] + 1);
    json_close_array(json);
}

void json_steps(cli_run *run, json_line *json, const cbg_awale_board *start, const move_list *moves)
{
    cbg_awale_board board = *start;
    json_open_array(json, "steps");
    for (size_t i = 0; i < moves->count; i++) {
        const char *name = take_step(run, &board, moves, i); /* first, since it may exit */
        json_open_object(json, NULL);
        json_number(json, "pit", moves->pits[i] + 1);
        json_text(json, "class", name);
        json_board(json, "board", &board);
        json_close_object(json);
    }
    json_close_array(json);
}
