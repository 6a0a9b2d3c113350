/* What the tests of impartial games share. */
#ifndef TESTS_IMPARTIAL_GAMES_H
#define TESTS_IMPARTIAL_GAMES_H

#include "oracles/impartial_naive.h"
#include "suites.h"

/* A sum as the library takes a position. */
#define POSITION(sum) cbg_impartial_sum_position(sum), cbg_impartial_sum_size(sum)

cbg_impartial_rules *rules_from(const char *text);
cbg_impartial_sum *sum_from(const char *format, ...) __attribute__((format(printf, 1, 2)));
cbg_impartial_options *options_for(bool misere, int32_t values);

/* Solves a position, and checks that a winning move is legal and leaves a losing position. */
cbg_impartial_answer checked_answer(const cbg_impartial_component *position, size_t size,
                                    const cbg_impartial_options *options);
cbg_impartial_answer answer_to(const char *text, bool misere);

/* A game of the kind given, whose numbers are at most `most`. */
naive_game random_game(cbg_random *random, int32_t kind, uint64_t most);

/* The library's own version of a game, and one that calls the oracle as its rule function. */
cbg_impartial_rules *built_in_rules(const naive_game *game);
cbg_impartial_rules *function_rules(const naive_game *game);

#endif
