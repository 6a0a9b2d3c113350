#include "suites.h"

int main(void)
{
    static const test_file files[] = {
        add_notation_tests,
        add_nim_tests,
        add_sums_tests,
        add_huge_heaps_tests,
        add_wythoff_tests,
        add_boxes_tests,
        add_own_rules_tests,
        add_arguments_tests,
        add_faults_tests,
        add_sequence_tests,
        NULL,
    };
    return run_suite("impartial", files);
}
