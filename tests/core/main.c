#include "suites.h"

int main(void)
{
    static const test_file files[] = {add_workers_tests, NULL};
    return run_suite("core", files);
}
