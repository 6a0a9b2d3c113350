/* Boards and moves, for people and for JSON. */
#include "commands.h"

#include <string.h>

enum { MOVES_PER_LINE = 8, MOVE_COLUMN = sizeof "66-45=54" };

short_text move_text(cbg_gyges_move move)
{
    short_text result = {""};
    size_t length;
    cbg_gyges_move_format(NULL, &move, result.text, sizeof result.text, &length);
    return result;
}

short_text path_text(const cbg_gyges_path *path)
{
    short_text result = {""};
    size_t length;
    cbg_gyges_path_format(NULL, path, result.text, sizeof result.text, &length);
    return result;
}

short_text board_text(const cbg_gyges_position *position)
{
    short_text result = {""};
    size_t length;
    cbg_gyges_position_format(NULL, position, result.text, sizeof result.text, &length);
    result.text[strcspn(result.text, " ")] = '\0';
    return result;
}

const char *side_name(int32_t side)
{
    return side == CBG_GYGES_SOUTH ? "South" : "North";
}

const char *side_keyword(int32_t side)
{
    return side == CBG_GYGES_SOUTH ? "south" : "north";
}

const char *state_keyword(int32_t state)
{
    static const char *const keywords[] = {[CBG_GYGES_SETTING_UP] = "setting up",
                                           [CBG_GYGES_PLAYING] = "playing",
                                           [CBG_GYGES_SOUTH_WON] = "south won",
                                           [CBG_GYGES_NORTH_WON] = "north won",
                                           [CBG_GYGES_DRAWN] = "drawn"};
    return keywords[state];
}

/* The marks of the last move show without colour too: [2] moved, <1> was displaced, (.) was left.
 */
static void print_square(const cbg_gyges_position *position, const cbg_gyges_move *last,
                         unsigned square)
{
    static const cli_style styles[] = {CLI_DIM, CLI_GREEN, CLI_YELLOW, CLI_RED};
    const char *marks = "  ";
    if (last != NULL)
        marks = square == last->end     ? "[]"
                : square == last->drop  ? "<>"
                : square == last->start ? "()"
                                        : marks;
    const unsigned rings = position->rings[square];
    printf("%c%s%c%s%c", marks[0], cli_paint(styles[rings]), ".123"[rings], cli_paint(CLI_PLAIN),
           marks[1]);
}

static void print_goal(const cbg_gyges_position *position, const cbg_gyges_move *last,
                       unsigned goal)
{
    printf("%10s ", cbg_gyges_square_text(goal));
    print_square(position, last, goal);
    printf("%15s\n", side_name(goal == CBG_GYGES_GOAL_A ? CBG_GYGES_SOUTH : CBG_GYGES_NORTH));
}

void print_board(const cbg_gyges_position *position, const cbg_gyges_move *last)
{
    print_goal(position, last, CBG_GYGES_GOAL_B);
    for (unsigned row = CBG_GYGES_WIDTH; row-- > 0;) {
        printf("%u |", row + 1);
        for (unsigned column = 0; column < CBG_GYGES_WIDTH; column++)
            print_square(position, last, row * CBG_GYGES_WIDTH + column);
        puts("|");
    }
    print_goal(position, last, CBG_GYGES_GOAL_A);
    puts("    1  2  3  4  5  6");
}

void print_moves(const cbg_gyges_move *moves, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (i + 1 == count || (i + 1) % MOVES_PER_LINE == 0)
            printf("%s\n", move_text(moves[i]).text);
        else
            printf("%-*s", MOVE_COLUMN, move_text(moves[i]).text);
}

void json_moves(json_line *json, const char *key, const cbg_gyges_move *moves, size_t count)
{
    json_open_array(json, key);
    for (size_t i = 0; i < count; i++)
        json_text(json, NULL, move_text(moves[i]).text);
    json_close_array(json);
}
