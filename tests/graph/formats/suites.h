#ifndef TESTS_GRAPH_FORMATS_SUITES_H
#define TESTS_GRAPH_FORMATS_SUITES_H

#include "../suites.h"

void add_code_tests(Suite *suite);
void add_list_tests(Suite *suite);
void add_header_tests(Suite *suite);
void add_matrix_tests(Suite *suite);
void add_other_format_tests(Suite *suite);
void add_saved_file_tests(Suite *suite);
void add_trace_tests(Suite *suite);
void add_direction_tests(Suite *suite);
void add_numbered_format_tests(Suite *suite);
void add_nested_format_tests(Suite *suite);
void add_maze_tests(Suite *suite);
void add_detection_tests(Suite *suite);
void add_rare_form_tests(Suite *suite);
void add_round_trip_tests(Suite *suite);
void add_reader_fault_tests(Suite *suite);

/* A text, and what reading it gives. Each graph is spelled as its edges and lone vertices, in the
 * order of the vertices, as in "a-b b-c d", with "a>b" for an arc. " / " comes between graphs. */
typedef struct {
    const char *text;
    const char *graphs;
    const char *says;  /* words of the warnings; NULL if there are none */
    const char *fails; /* words of the parse error that follows the graphs; NULL if none does */
    int32_t format, header, directed;
    const char *file_name;
} reading;

void check_readings(const reading *readings, size_t count);
#define CHECK_READINGS(array) check_readings((array), CBG_LENGTH(array))

enum {
    EDGES = CBG_GRAPH_FORMAT_EDGES,
    ADJACENCY = CBG_GRAPH_FORMAT_ADJACENCY,
    MATRIX = CBG_GRAPH_FORMAT_MATRIX,
    DIMACS = CBG_GRAPH_FORMAT_DIMACS,
    METIS = CBG_GRAPH_FORMAT_METIS,
    MATRIX_MARKET = CBG_GRAPH_FORMAT_MATRIX_MARKET,
    GML = CBG_GRAPH_FORMAT_GML,
    PAJEK = CBG_GRAPH_FORMAT_PAJEK,
    DOT = CBG_GRAPH_FORMAT_DOT,
    KONECT = CBG_GRAPH_FORMAT_KONECT,
    LGL = CBG_GRAPH_FORMAT_LGL,
    MAZE = CBG_GRAPH_FORMAT_MAZE,
    PRESENT = CBG_GRAPH_HEADER_PRESENT,
    ABSENT = CBG_GRAPH_HEADER_ABSENT
};

/* Rows of a table of readings. */
#define READS(source, ...)                                                                         \
    {                                                                                              \
        .text = (source), .graphs = __VA_ARGS__                                                    \
    }
#define REFUSES(source, ...)                                                                       \
    {                                                                                              \
        .text = (source), .graphs = "", .fails = __VA_ARGS__                                       \
    }

#endif
