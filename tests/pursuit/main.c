#include "suites.h"

int main(void)
{
    static const test_file files[] = {add_number_tests,
                                      add_bounds_tests,
                                      add_measures_tests,
                                      add_capture_tests,
                                      add_forest_tests,
                                      add_table_tests,
                                      add_rules_tests,
                                      add_variants_tests,
                                      add_methods_tests,
                                      add_census_tests,
                                      add_census_by_tests,
                                      add_ghosts_tests,
                                      add_picture_tests,
                                      add_strategy_tests,
                                      add_faults_tests,
                                      add_variant_fault_tests,
                                      add_arguments_tests,
                                      add_null_argument_tests,
                                      NULL};
    return run_suite("pursuit", files);
}
