#include "commands.h"

static const cli_command *const commands[] = {&solve_command,  &moves_command,  &losing_command,
                                              &values_command, &period_command, &draw_command,
                                              &plot_command,   &play_command,   NULL};

static const cli_program program = {
    .name = "cbg-impartial",
    .summary = "Nim, Wythoff, subtraction and octal games, and any sum of them",
    .details = "A GAME is one of these, by what a move does:\n"
               "  nim              takes any number from a heap\n"
               "  sub:1,3,4        takes one of these numbers; matches is sub:1,2,3\n"
               "  allbut:1,2       takes any number but these\n"
               "  squares          takes a square\n"
               "  0.77, .07, 4.7   follows this octal code\n"
               "  grundy           splits a heap into two unequal ones\n"
               "  wythoff          takes from one of two heaps, or equally from both\n"
               "  vec:1,0/0,1/2,2  subtracts one of these vectors from the heaps\n"
               "  graph:1,2/2/     follows an edge: from node 0 to 1 or 2, from 1 to 2\n"
               "A POSITION is GAME@HEAPS. Several heaps of a one-heap game are their sum, as in "
               "nim@3,4,5, and so are several operands. The components of a sum count from 0. "
               "The player who cannot move loses, or under --misere wins.",
    .example = "cbg-impartial solve nim@3,4,5 wythoff@3,2 sub:1,3,4@1000000000000000000",
    .commands = commands};

int main(int argc, char **argv)
{
    return cli_main(&program, argc, argv);
}
