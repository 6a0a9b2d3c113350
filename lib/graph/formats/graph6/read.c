/* A stream of graph6, sparse6 and digraph6, in any mixture: a graph to a line. */
#include "core/text/scanner.h"
#include "graph/formats/graph6/six_bits.h"
#include "graph/formats/readers.h"

enum { MOST_LONE_WORDS = 64 };

/* A pipe is one of graph6's characters, so "Paris|Lyon" has only the wrong length. */
static bool is_words_and_pipes(cbg_span line)
{
    line = cbg_span_opening(line);
    for (const char *at = line.at; at < line.end; at++)
        if (*at != '|' && *at != '_' && (cbg_to_lower(*at) < 'a' || cbg_to_lower(*at) > 'z'))
            return false;
    return cbg_span_holds(line, '|');
}

/* A word alone may be a title, a vertex or damaged graph6, so it takes later lines to tell. */
cbg_status cbg_graph_recognise_codes(cbg_job *job, cbg_lines lines, int32_t *verdict)
{
    *verdict = CBG_NONE;
    for (unsigned words = 0, piped = 0; *verdict == CBG_NONE;) {
        CBG_TRY(cbg_graph_next_filled_line(job, &lines));
        if (cbg_span_is_empty(lines.line))
            break;
        if (cbg_graph_is_networkx_stamp(lines.line))
            *verdict = 0;
        if (cbg_graph_is_comment(lines.line))
            continue;
        const cbg_six_likeness likeness = cbg_graph_liken_to_code(lines.line);
        if (likeness != CBG_SIX_ONLY_LETTERS || ++words == MOST_LONE_WORDS)
            *verdict = likeness != CBG_SIX_NOT_CODE;
        else if (is_words_and_pipes(lines.line) && ++piped == 2)
            *verdict = 0;
    }
    return CBG_OK;
}

cbg_status cbg_graph_read_code(cbg_graph_reader *reader, cbg_graph **graph)
{
    CBG_TRY(cbg_graph_next_line(reader->job, &reader->lines));
    cbg_span code = reader->lines.line;
    if (cbg_span_is_empty(code))
        return CBG_OK;
    CBG_TRY(cbg_graph_trim_code(reader->job, &code));
    reader->format = cbg_span_starts(code, ":")   ? CBG_GRAPH_FORMAT_SPARSE6
                     : cbg_span_starts(code, "&") ? CBG_GRAPH_FORMAT_DIGRAPH6
                                                  : CBG_GRAPH_FORMAT_GRAPH6;
    return cbg_graph_decode_line(reader->job, code.at, cbg_span_length(code), reader->lines.number,
                                 graph);
}
