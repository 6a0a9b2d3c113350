/* The commands of cbg-gyges, and what they share: reading a board, and showing boards and moves. */
#ifndef GYGES_COMMANDS_H
#define GYGES_COMMANDS_H

#include "common/cli.h"
#include "common/json.h"
#include "common/terminal.h"

#include <combgames/gyges.h>

extern const cli_command moves_command, check_command, perft_command, best_command, prove_command,
    play_command, replay_command, ugi_command;

extern const cli_option side_option, level_option, seed_option, table_option;

/* The side that an option names, or South. A refusal offers the `choices`. */
uint8_t read_side(const cli_run *run, const char *option, const char *choices);

/* The first operand, with --side applied. */
cbg_gyges_position read_position(cli_run *run);

/* The engine's options from --level, --table and --seed. Free them with their own function. */
cbg_gyges_options *read_engine_options(cli_run *run, uint64_t default_seed);

/* A seed that differs from one run to the next. */
uint64_t seed_from_clock(void);

cbg_gyges_position present_position(cli_run *run, const cbg_gyges_game *game);

typedef struct {
    char text[CBG_GYGES_MAX_TEXT];
} short_text;

/* The values come from the library, so these cannot fail. */
short_text move_text(cbg_gyges_move move);
short_text path_text(const cbg_gyges_path *path);
short_text board_text(const cbg_gyges_position *position); /* without the side */

const char *side_name(int32_t side);      /* "South" */
const char *side_keyword(int32_t side);   /* "south" */
const char *state_keyword(int32_t state); /* "south won" */

/* Draws the board, with the squares of `last` marked unless it is NULL. */
void print_board(const cbg_gyges_position *position, const cbg_gyges_move *last);

/* Prints moves in lines that fit the page. */
void print_moves(const cbg_gyges_move *moves, size_t count);

void json_moves(json_line *json, const char *key, const cbg_gyges_move *moves, size_t count);

#endif
