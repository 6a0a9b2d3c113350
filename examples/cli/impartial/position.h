/* What the commands share: positions from the command line, and ways to show them. */
#ifndef IMPARTIAL_POSITION_H
#define IMPARTIAL_POSITION_H

#include "common/cli.h"
#include "common/json.h"

#include <combgames/impartial.h>

/* A list of components that the program owns. */
typedef struct {
    cbg_impartial_component *components;
    size_t size;
} position;

/* What the command line asks about, and the handles that it depends on. */
typedef struct {
    position start;
    cbg_impartial_options *options;
    cbg_impartial_sum *sum;
    cbg_impartial_sequence **sequences;
    size_t sequence_count;
} problem;

extern const cli_option misere_option, search_option;

/* The sum of the operands, or of one text, under --misere if that was given. */
problem read_problem(cli_run *run);
problem parse_problem(cli_run *run, const char *text);
void free_problem(problem *given);

/* Gives the slow one-heap games their values once and for all, with --upto as the search. */
void remember_values(cli_run *run, problem *given);

cbg_impartial_rules *read_rules(cli_run *run, const char *text);
cbg_impartial_rules *read_one_heap_game(cli_run *run); /* the first operand */

cbg_impartial_answer solve_position(cli_run *run, const problem *given, position at);

/* These three give a block for the caller to free. */
position copy_position(cli_run *run, const cbg_impartial_component *components, size_t size);
position position_after(cli_run *run, position at, const cbg_impartial_move *move);
char *spell_position(cli_run *run, position at);

/* The heaps of all the components, end to end, in a block for the caller to free. */
uint64_t *list_heaps(cli_run *run, position at, size_t *count);

void print_heaps(FILE *stream, const uint64_t *heaps, size_t count);
void print_move(cli_run *run, position at, const cbg_impartial_move *move);
void json_move(json_line *json, const char *key, position at, const cbg_impartial_move *move);

#endif
