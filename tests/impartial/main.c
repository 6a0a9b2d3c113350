#include "suites.h"

int main(void)
{
    static const test_file files[] = {
        NULL,
    };
    return run_suite("impartial", files);
}
