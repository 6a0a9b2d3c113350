/* Games in files. */
#ifndef GYGES_SAVING_H
#define GYGES_SAVING_H

#include "commands.h"

/* Reads a record, from standard input if `path` is NULL, or ends the program with a message. */
cbg_gyges_game *load_game(cli_run *run, const char *path);

/* Returns NULL, or why it failed; any earlier file is then as it was. */
const char *save_game(cli_run *run, const cbg_gyges_game *game, const char *path);

/* The file that a name typed at the prompt means: as in a shell, it may be in quotes or start with
 * ~/ for the home folder. Free the result with free(). */
char *typed_path(const cli_run *run, const char *name);

/* Prints a path as one word of a shell command. */
void print_for_shell(const char *path);

#endif
