/* Graphs for tests, made with the test's context. A name or text that is refused fails the test. */
#ifndef TESTS_GRAPHS_H
#define TESTS_GRAPHS_H

#include "combgames/graph.h"

cbg_graph *named(const char *name);
cbg_graph *parsed(const char *text);

#endif
