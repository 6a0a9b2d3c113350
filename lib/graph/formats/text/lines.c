/* What every reader does first, so that no format has to think of line ends, blank lines, comments
 * or the invisible characters that editors and `cat` leave behind. */
#include "graph/formats/text/lines.h"

#include "core/numbers.h"
#include "core/text/scanner.h"

#include <inttypes.h>
#include <stdio.h>

/* The end of a line is looked for this many bytes at a time. That lets a huge line poll, and keeps
 * the search for LF short in a text that has only CRs. */
enum { STRETCH = 256, LINE_WORK = 30, SHAVE_WORK = 10 };

/* Two no-break spaces, the zero-width space, and the byte order mark. */
static const char invisibles[][4] = {"\xc2\xa0", "\xe2\x80\xaf", "\xe2\x80\x8b", "\xef\xbb\xbf"};

static inline size_t invisible_size(cbg_span span, bool at_end)
{
    if (cbg_span_is_empty(span))
        return 0;
    const char outermost = at_end ? span.end[-1] : span.at[0];
    if ((unsigned char)outermost < 0x80)
        return cbg_is_blank(outermost) || outermost == '\r';
    for (size_t i = 0; i < CBG_LENGTH(invisibles); i++) {
        const size_t size = strlen(invisibles[i]);
        if (size <= cbg_span_length(span) &&
            memcmp(at_end ? span.end - size : span.at, invisibles[i], size) == 0)
            return size;
    }
    return 0;
}

size_t cbg_graph_blank_size(cbg_span span)
{
    return invisible_size(span, false);
}

bool cbg_span_is_word(cbg_span span, const char *lower_case_word)
{
    cbg_scanner scanner = {.at = span.at, .end = span.end};
    return cbg_scan_word(&scanner, lower_case_word) && cbg_scan_at_end(&scanner);
}

bool cbg_graph_shave(cbg_span *span)
{
    const size_t first = invisible_size(*span, false);
    span->at += first;
    const size_t last = invisible_size(*span, true);
    span->end -= last;
    return first + last > 0;
}

cbg_status cbg_graph_trim(cbg_job *job, cbg_span *span)
{
    /* Nearly every span starts and ends with visible ASCII. */
    if (!cbg_span_is_empty(*span) && (signed char)span->at[0] > ' ' &&
        (signed char)span->end[-1] > ' ')
        return CBG_OK;
    while (cbg_graph_shave(span))
        CBG_TRY(cbg_job_spend(job, SHAVE_WORK));
    return CBG_OK;
}

bool cbg_graph_is_comment(cbg_span line)
{
    return cbg_span_starts(line, "#") || cbg_span_starts(line, "%") ||
           cbg_span_starts(line, "//") || cbg_span_starts(line, ">A ") ||
           cbg_span_starts(line, ">Z ");
}

static cbg_status find_line_end(cbg_job *job, cbg_span text, const char **end)
{
    for (*end = text.at; *end < text.end; *end += cbg_min(STRETCH, (size_t)(text.end - *end))) {
        const size_t size = (size_t)cbg_min(STRETCH, (size_t)(text.end - *end));
        const char *feed = memchr(*end, '\n', size);
        const char *carriage = memchr(*end, '\r', feed != NULL ? (size_t)(feed - *end) : size);
        CBG_TRY(cbg_job_spend(job, LINE_WORK));
        if (carriage != NULL || feed != NULL) {
            *end = carriage != NULL ? carriage : feed;
            break;
        }
    }
    return CBG_OK;
}

cbg_status cbg_graph_next_raw_line(cbg_job *job, cbg_lines *lines)
{
    lines->whole.at = lines->rest.at;
    CBG_TRY(find_line_end(job, lines->rest, &lines->whole.end));
    lines->rest.at = lines->whole.end;
    cbg_span_take(&lines->rest, "\r");
    cbg_span_take(&lines->rest, "\n");
    lines->number++;
    lines->line = lines->whole;
    return cbg_graph_trim(job, &lines->line);
}

cbg_status cbg_graph_next_filled_line(cbg_job *job, cbg_lines *lines)
{
    lines->line = (cbg_span){lines->rest.at, lines->rest.at};
    while (cbg_span_is_empty(lines->line) && !cbg_span_is_empty(lines->rest))
        CBG_TRY(cbg_graph_next_raw_line(job, lines));
    return CBG_OK;
}

cbg_status cbg_graph_count_line_ends(cbg_job *job, cbg_span span, uint64_t *count)
{
    for (const char *at = span.at; at < span.end; at++) {
        *count += *at == '\r' || (*at == '\n' && (at == span.at || at[-1] != '\r'));
        CBG_TRY(cbg_job_spend(job, 1));
    }
    return CBG_OK;
}

cbg_status cbg_graph_next_line(cbg_job *job, cbg_lines *lines)
{
    do
        CBG_TRY(cbg_graph_next_filled_line(job, lines));
    while (cbg_graph_is_comment(lines->line));
    return CBG_OK;
}

void cbg_graph_record_at(cbg_job *job, cbg_status status, uint64_t number, const char *format, ...)
{
    char message[CBG_MESSAGE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    cbg_job_record(job, status, "line %" PRIu64 ": %s", number, message);
}

cbg_status cbg_graph_check_declared(cbg_job *job, uint64_t number, uint64_t vertex_count)
{
    if (vertex_count > CBG_GRAPH_MAX_VERTICES)
        return cbg_fail_at(job, CBG_TOO_LARGE, number,
                           "a graph of %" PRIu64 " vertices is past the limit of %d", vertex_count,
                           CBG_GRAPH_MAX_VERTICES);
    return CBG_OK;
}
