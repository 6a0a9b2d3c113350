#include "suites.h"

int main(void)
{
    static const test_file files[] = {add_rule_tests,         add_game_tests,
                                      add_record_tests,       add_endgame_tests,
                                      add_stored_table_tests, add_engine_tests,
                                      add_conversion_tests,   add_argument_tests,
                                      add_fault_tests,        NULL};
    return run_suite("oware", files);
}
