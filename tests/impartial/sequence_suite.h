/* What the tests of value sequences share. */
#ifndef TESTS_SEQUENCE_SUITE_H
#define TESTS_SEQUENCE_SUITE_H

#include "suites.h"

void add_sequence_table_tests(Suite *suite);
void add_sequence_oracle_tests(Suite *suite);
void add_sequence_part_tests(Suite *suite);
void add_sequence_limit_tests(Suite *suite);

/* cbg_impartial_sequence_new() and cbg_impartial_sequence_new_search(), for a game given as text.
 */
cbg_status compute_sequence(cbg_context *given, const char *game, uint64_t last,
                            cbg_impartial_sequence **sequence);
cbg_status search_sequence(cbg_context *given, const char *game, uint64_t last,
                           cbg_impartial_sequence **sequence);

uint64_t sequence_value(const cbg_impartial_sequence *sequence, uint64_t heap);

/* The sequence has these values for its first `count` heaps. */
void assert_sequence_values(const char *game, const cbg_impartial_sequence *sequence,
                            const uint64_t *expected, size_t count);

#endif
