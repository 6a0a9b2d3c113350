#ifndef TESTS_GRAPH_SUITES_H
#define TESTS_GRAPH_SUITES_H

#include "combgames/graph.h"
#include "oracles/graph_naive.h"
#include "support/graphs.h"
#include "support/suite.h"

void add_structure_tests(Suite *suite);
void add_digraph_tests(Suite *suite);
void add_shape_tests(Suite *suite);
void add_named_tests(Suite *suite);
void add_symmetry_tests(Suite *suite);
void add_format_tests(Suite *suite);
void add_dot_tests(Suite *suite);
void add_layout_tests(Suite *suite);
void add_argument_tests(Suite *suite);
void add_fault_tests(Suite *suite);
void add_label_tests(Suite *suite);

cbg_graph *from_naive(const naive_graph *graph);

#endif
