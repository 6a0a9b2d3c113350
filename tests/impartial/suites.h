#ifndef TESTS_IMPARTIAL_SUITES_H
#define TESTS_IMPARTIAL_SUITES_H

#include "combgames/impartial.h"
#include "support/suite.h"

#endif
