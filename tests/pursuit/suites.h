#ifndef TESTS_PURSUIT_SUITES_H
#define TESTS_PURSUIT_SUITES_H

#include "combgames/pursuit.h"
#include "support/graphs.h"
#include "support/suite.h"

void add_number_tests(Suite *suite);
void add_measures_tests(Suite *suite);
void add_bounds_tests(Suite *suite);
void add_capture_tests(Suite *suite);
void add_forest_tests(Suite *suite);
void add_table_tests(Suite *suite);
void add_rules_tests(Suite *suite);
void add_census_by_tests(Suite *suite);
void add_variants_tests(Suite *suite);
void add_methods_tests(Suite *suite);
void add_census_tests(Suite *suite);
void add_ghosts_tests(Suite *suite);
void add_picture_tests(Suite *suite);
void add_strategy_tests(Suite *suite);
void add_faults_tests(Suite *suite);
void add_variant_fault_tests(Suite *suite);
void add_arguments_tests(Suite *suite);
void add_null_argument_tests(Suite *suite);

/* From samples.c. The caller frees what these return. */

cbg_graph *side_by_side(const char *first_name, const char *second_name);

/* A tree and then `extra_edges` more, with the vertices shuffled. */
cbg_graph *random_connected(cbg_random *random, uint32_t vertices, uint32_t extra_edges);

/* From 1 to `most_vertices`, of any density, and with up to three components. */
cbg_graph *random_graph(cbg_random *random, uint32_t most_vertices);

/* NULL for the ordinary game. */
cbg_pursuit_options *rules(bool lazy);

#endif
