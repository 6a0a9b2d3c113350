#include "commands.h"

int main(int argc, char **argv)
{
    static const cli_command *const commands[] = {&solve_command,        &replay_command,
                                                  &predecessors_command, &census_command,
                                                  &play_command,         NULL};
    static const cli_program program = {
        .name = "cbg-awale",
        .summary = "Solve awalé solitaire, which is not two-player oware",
        .details = "A move empties a pit and sows its seeds one by one into the pits that follow. "
                   "Past the last pit, a seed is saved in the granary if it is the last in hand; "
                   "otherwise sowing goes on at pit 1. Save every seed in the fewest moves.\n"
                   "A BOARD gives the seeds in each of 1 to 16 pits, such as 4,4,4,4,4,4. Pits "
                   "count from 1.",
        .example = "cbg-awale solve 4,4,4,4,4,4",
        .commands = commands};
    return cli_main(&program, argc, argv);
}
