#ifndef TESTS_IMPARTIAL_SUITES_H
#define TESTS_IMPARTIAL_SUITES_H

#include "combgames/impartial.h"
#include "support/suite.h"

void add_notation_tests(Suite *suite);
void add_nim_tests(Suite *suite);
void add_sums_tests(Suite *suite);
void add_huge_heaps_tests(Suite *suite);
void add_wythoff_tests(Suite *suite);
void add_boxes_tests(Suite *suite);
void add_own_rules_tests(Suite *suite);
void add_arguments_tests(Suite *suite);
void add_null_argument_tests(Suite *suite);
void add_faults_tests(Suite *suite);
void add_family_fault_tests(Suite *suite);
void add_sequence_tests(Suite *suite);
void add_ply_tests(Suite *suite);
void add_labelled_graph_tests(Suite *suite);
void add_words_tests(Suite *suite);
void add_scaling_tests(Suite *suite);
void add_hexadecimal_tests(Suite *suite);
void add_sequence_thread_tests(Suite *suite);

void add_board_value_tests(Suite *suite);
void add_board_text_tests(Suite *suite);
void add_board_limits_tests(Suite *suite);
void add_custom_game_tests(Suite *suite);

#endif
