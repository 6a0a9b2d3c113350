#include "suites.h"

int main(void)
{
    static const test_file files[] = {add_structure_tests, add_digraph_tests, add_label_tests,
                                      add_shape_tests,     add_named_tests,   add_symmetry_tests,
                                      add_format_tests,    add_dot_tests,     add_layout_tests,
                                      add_argument_tests,  add_fault_tests,   NULL};
    return run_suite("graph", files);
}
