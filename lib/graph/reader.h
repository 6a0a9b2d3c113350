/* One graph being read from a text, and the readers of the formats. */
#ifndef CBG_GRAPH_READER_H
#define CBG_GRAPH_READER_H

#include "graph/lines.h"
#include "graph/warnings.h"

struct cbg_graph_options {
    int32_t format;
    int32_t header;
};

typedef struct {
    cbg_job *job;
    cbg_lines lines; /* a reader starts before its graph, and stops before the next */
    int32_t format;  /* a reader that detects it sets it */
    int32_t header;
    uint64_t graph_line;
    cbg_graph_warnings warnings;
} cbg_graph_reader;

#endif
