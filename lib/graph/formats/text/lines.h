/* A text as lines, whichever of LF, CRLF and CR ends them, and pieces of those lines. */
#ifndef CBG_GRAPH_LINES_H
#define CBG_GRAPH_LINES_H

#include "core/text/utf8.h"
#include "graph/adjacency.h"

#include <string.h>

typedef struct {
    const char *at, *end;
} cbg_span;

static inline size_t cbg_span_length(cbg_span span)
{
    return (size_t)(span.end - span.at);
}

static inline bool cbg_span_is_empty(cbg_span span)
{
    return span.at == span.end;
}

static inline bool cbg_span_starts(cbg_span span, const char *prefix)
{
    const size_t length = strlen(prefix);
    return cbg_span_length(span) >= length && memcmp(span.at, prefix, length) == 0;
}

static inline bool cbg_span_holds(cbg_span span, char character)
{
    return memchr(span.at, character, cbg_span_length(span)) != NULL;
}

static inline bool cbg_span_equals(cbg_span a, cbg_span b)
{
    return cbg_span_length(a) == cbg_span_length(b) && memcmp(a.at, b.at, cbg_span_length(a)) == 0;
}

/* Whether a span is exactly this word, in any letter case. */
bool cbg_span_is_word(cbg_span span, const char *lower_case_word);

/* Steps over a prefix, if it is there. */
static inline bool cbg_span_take(cbg_span *span, const char *prefix)
{
    if (!cbg_span_starts(*span, prefix))
        return false;
    span->at += strlen(prefix);
    return true;
}

static inline cbg_excerpt_text cbg_span_excerpt(cbg_span span)
{
    return cbg_excerpt(span.at, cbg_span_length(span));
}

static inline bool cbg_is_blank(char character)
{
    return character == ' ' || character == '\t';
}

/* The bytes of the space, tab, no-break space, byte order mark or CR that starts a span, or 0. */
size_t cbg_graph_blank_size(cbg_span span);

/* Takes one of those off each end. False if neither end has one. */
bool cbg_graph_shave(cbg_span *span);

/* Takes them all off. */
cbg_status cbg_graph_trim(cbg_job *job, cbg_span *span);

/* Whether a trimmed line is a comment: it starts with #, % or //, or is a remark of nauty's. */
bool cbg_graph_is_comment(cbg_span line);

/* Whether a line is the comment that networkx puts at the top of an adjacency list. */
static inline bool cbg_graph_is_networkx_stamp(cbg_span line)
{
    return cbg_span_starts(line, "# GMT ");
}

/* The start of a text, which is short enough to look through without polling. */
static inline cbg_span cbg_span_opening(cbg_span span)
{
    enum { OPENING_BYTES = 1024 };
    return cbg_span_length(span) > OPENING_BYTES ? (cbg_span){span.at, span.at + OPENING_BYTES}
                                                 : span;
}

typedef struct {
    cbg_span rest;   /* the text after the current line */
    uint64_t number; /* of the current line, counting from 1 */
    cbg_span whole;  /* the current line, without its end */
    cbg_span line;   /* the same, trimmed; empty at the end of the text */
} cbg_lines;

/* Moves to the very next line, even a blank one. `rest` is not empty. */
cbg_status cbg_graph_next_raw_line(cbg_job *job, cbg_lines *lines);

/* Moves to the next line that is not blank. */
cbg_status cbg_graph_next_filled_line(cbg_job *job, cbg_lines *lines);

/* Moves to the next line that is neither blank nor a comment. */
cbg_status cbg_graph_next_line(cbg_job *job, cbg_lines *lines);

/* Adds to `count` the line ends that a span holds. */
cbg_status cbg_graph_count_line_ends(cbg_job *job, cbg_span span, uint64_t *count);

/* Like cbg_job_fail(), with "line <number>: " before the message. */
#define cbg_fail_at(job, status, number, ...)                                                      \
    (cbg_graph_record_at((job), (status), (number), __VA_ARGS__), (cbg_status)(status))
void cbg_graph_record_at(cbg_job *job, cbg_status status, uint64_t number, const char *format, ...)
    CBG_PRINTF(4);

#define cbg_refuse_line(job, number, ...) cbg_fail_at((job), CBG_PARSE_ERROR, (number), __VA_ARGS__)

/* Refuses a graph that a line declares, if it has too many vertices. */
cbg_status cbg_graph_check_declared(cbg_job *job, uint64_t number, uint64_t vertex_count);

#endif
