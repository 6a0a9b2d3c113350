/* DIMACS, whose vertices count from 1, with the variants of the colouring, shortest path and PACE
 * challenges:
 *
 *     c a comment
 *     p edge 3 2       the numbers of vertices and edges, after any word
 *     e 1 2            an edge; also just "1 2"
 *     a 1 2 7          an arc and its weight
 *     n 1 5            the weight of a vertex, which is ignored
 *     d 2 L2           ignored too: these three tell how a geometric graph was made
 *     v 0.5 0.25
 *     x MINLENGTH 3
 */
#include "core/text/scanner.h"
#include "graph/formats/readers.h"
#include "graph/formats/text/fields.h"
#include "graph/labels.h"

typedef struct {
    uint64_t line;
    uint64_t vertex_count, edge_count;
} problem;

/* The letter that a line starts with, if a blank or the end follows it; otherwise NUL. */
static char letter_of(cbg_span line)
{
    if (cbg_span_is_empty(line) || cbg_is_digit(*line.at))
        return '\0';
    const cbg_span after = {line.at + 1, line.end};
    return cbg_span_is_empty(after) || *after.at == ' ' || cbg_graph_blank_size(after) > 0
               ? *line.at
               : (char)0;
}

static cbg_fields fields_after_letter(cbg_job *job, cbg_span line)
{
    return cbg_fields_of(job, (cbg_span){line.at + (letter_of(line) != '\0'), line.end});
}

static cbg_status next_statement(cbg_job *job, cbg_lines *lines)
{
    do
        CBG_TRY(cbg_graph_next_line(job, lines));
    while (cbg_span_starts(lines->line, "c"));
    return CBG_OK;
}

static cbg_status read_pair(cbg_fields fields, uint64_t pair[2], bool *is_pair)
{
    unsigned count;
    CBG_TRY(cbg_graph_next_numbers(&fields, pair, 2, &count));
    *is_pair = count == 2;
    return CBG_OK;
}

static cbg_status read_problem(cbg_job *job, const cbg_lines *lines, problem *stated,
                               bool *is_problem)
{
    *is_problem = false;
    if (letter_of(lines->line) != 'p')
        return CBG_OK;
    cbg_fields fields = fields_after_letter(job, lines->line);
    cbg_span kind;
    uint64_t counts[2] = {0, 0};
    CBG_TRY(cbg_graph_next_field(&fields, &kind));
    CBG_TRY(read_pair(fields, counts, is_problem));
    *is_problem = *is_problem && (unsigned char)*kind.at >= 'A' && !cbg_span_starts(kind, "cnf");
    *stated = (problem){lines->number, counts[0], counts[1]};
    return CBG_OK;
}

/* Edges without a problem line count too, or "e 1 2" would pass for an edge from e to 1. They are
 * then refused, unless the caller has stated another format. */
cbg_status cbg_graph_recognise_dimacs(const cbg_graph_reader *reader, bool is_hinted, bool *is_it)
{
    (void)is_hinted;
    cbg_lines lines = reader->lines;
    problem stated;
    CBG_TRY(next_statement(reader->job, &lines));
    CBG_TRY(read_problem(reader->job, &lines, &stated, is_it));
    if (*is_it || cbg_is_format_stated(reader))
        return CBG_OK;
    *is_it = cbg_span_starts(lines.line, "p edge ") || cbg_span_starts(lines.line, "p cnf ");
    if (letter_of(lines.line) == 'e') {
        uint64_t ends[2];
        CBG_TRY(read_pair(fields_after_letter(reader->job, lines.line), ends, is_it));
        CBG_TRY(next_statement(reader->job, &lines));
        *is_it &= letter_of(lines.line) == 'e' || cbg_span_is_empty(lines.line);
    }
    return CBG_OK;
}

/* Reads a line that follows the problem line. */
static cbg_status read_statement(cbg_graph_reader *reader, const cbg_lines *lines,
                                 const problem *stated, cbg_edge_list *links)
{
    cbg_job *job = reader->job;
    const char letter = letter_of(lines->line);
    if (letter == 'n' || letter == 'd' || letter == 'v')
        return CBG_OK;
    uint64_t numbers[2];
    bool is_pair;
    CBG_TRY(read_pair(fields_after_letter(job, lines->line), numbers, &is_pair));
    if (letter == 'x' && !is_pair)
        return CBG_OK;
    if (!is_pair || (letter != '\0' && letter != 'e' && letter != 'a'))
        return cbg_refuse_line(job, lines->number, "expected an edge like 'e 1 2' but found '%s'",
                               cbg_span_excerpt(lines->line).text);
    uint32_t ends[2];
    for (unsigned i = 0; i < 2; i++)
        CBG_TRY(cbg_graph_check_from_one(job, lines->number, "vertex", numbers[i],
                                         stated->vertex_count, &ends[i]));
    /* People write "e" in directed graphs too. */
    return cbg_graph_add_link(reader, links, ends[0], ends[1],
                              letter == 'a' ? CBG_ARC : CBG_UNSTATED, lines->number);
}

cbg_status cbg_graph_read_dimacs(cbg_graph_reader *reader, cbg_graph **graph)
{
    cbg_job *job = reader->job;
    CBG_TRY(next_statement(job, &reader->lines));
    if (cbg_span_is_empty(reader->lines.line))
        return CBG_OK;
    problem stated;
    bool is_problem;
    CBG_TRY(read_problem(job, &reader->lines, &stated, &is_problem));
    if (!is_problem)
        return cbg_refuse_line(job, reader->lines.number,
                               "expected DIMACS to start like 'p edge 5 4' but found '%s'",
                               cbg_span_excerpt(reader->lines.line).text);
    CBG_TRY(cbg_graph_check_declared(job, stated.line, stated.vertex_count));
    reader->graph_line = stated.line;

    cbg_edge_list links = cbg_graph_no_links(reader);
    for (cbg_lines lines = reader->lines;; reader->lines = lines) {
        CBG_TRY(next_statement(job, &lines));
        if (cbg_span_is_empty(lines.line) || letter_of(lines.line) == 'p')
            break;
        CBG_TRY(read_statement(reader, &lines, &stated, &links));
    }
    CBG_TRY(cbg_graph_check_edge_count(reader, stated.line, stated.edge_count, links.count));
    CBG_TRY(cbg_graph_build_from(job, (uint32_t)stated.vertex_count, &links, graph));
    return cbg_graph_label_from_one(job, *graph);
}
