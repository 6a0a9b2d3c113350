#ifndef TESTS_CORE_SUITES_H
#define TESTS_CORE_SUITES_H

#include "support/suite.h"

void add_workers_tests(Suite *suite);

#endif
