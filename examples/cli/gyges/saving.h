/* Games in files. */
#ifndef GYGES_SAVING_H
#define GYGES_SAVING_H

#include "commands.h"

/* Reads a record, or ends the program with a message. */
cbg_gyges_game *load_game(cli_run *run, const char *path);

/* Returns NULL, or why it failed; any earlier file is then as it was. */
const char *save_game(cli_run *run, const cbg_gyges_game *game, const char *path);

#endif
