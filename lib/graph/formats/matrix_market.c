/* Matrix Market, as SciPy, the SuiteSparse collection and the Network Repository write it. Each
 * entry other than 0 is a link from its row to its column, both counting from 1.
 *
 *     %%MatrixMarket matrix coordinate real symmetric
 *     % a comment
 *     3 3 2            rows, columns and entries
 *     2 1 0.5
 *     3 2 7
 *
 * A "pattern" has no values, and a "complex" value is two numbers. An "array" gives only values,
 * column after column. Any symmetry but "general" gives only the lower half. A matrix that is not
 * square is a bipartite graph, in which the columns are numbered after the rows. */
#include "core/numbers.h"
#include "core/text/scanner.h"
#include "graph/formats/readers.h"
#include "graph/formats/text/fields.h"
#include "graph/formats/text/numerals.h"
#include "graph/labels.h"

#include <inttypes.h>

typedef struct {
    cbg_graph_reader *reader;
    bool has_banner, is_array, is_pattern, is_complex;
    bool is_half, is_skew; /* a skew-symmetric array leaves out the diagonal too */
    uint64_t line, rows, columns, entries;

    cbg_edge_list links;
    uint64_t zeros;
} market_matrix;

/* Steps over the first word of the banner. The Network Repository writes it with one %. */
static bool take_banner(cbg_span *line)
{
    cbg_scanner scanner = {.at = line->at, .end = cbg_span_opening(*line).end};
    const bool is_comment = cbg_scan_one_of(&scanner, "%");
    cbg_scan_one_of(&scanner, "%");
    cbg_scan_space(&scanner);
    if (!is_comment || !cbg_scan_word(&scanner, "matrixmarket") || !cbg_scan_space(&scanner))
        return false;
    line->at = scanner.at;
    return true;
}

/* Moves to the banner, if one is among the comments that come next. */
static cbg_status find_banner(cbg_job *job, cbg_lines *lines, bool *has_banner)
{
    cbg_lines next = *lines;
    do {
        CBG_TRY(cbg_graph_next_filled_line(job, &next));
        *has_banner = take_banner(&next.line);
    } while (!*has_banner && cbg_graph_is_comment(next.line));
    if (*has_banner)
        *lines = next;
    return CBG_OK;
}

/* Without a banner, it takes the sizes of a square above exactly so many entries within it. */
cbg_status cbg_graph_recognise_matrix_market(const cbg_graph_reader *reader, bool is_hinted,
                                             bool *is_it)
{
    cbg_job *job = reader->job;
    cbg_lines lines = reader->lines;
    CBG_TRY(find_banner(job, &lines, is_it));
    if (*is_it || reader->options.header != CBG_GRAPH_HEADER_DETECT)
        return CBG_OK;
    uint64_t sizes[3], place[2];
    unsigned count;
    CBG_TRY(cbg_graph_next_line(job, &lines));
    cbg_fields fields = cbg_fields_of(job, lines.line);
    CBG_TRY(cbg_graph_next_numbers(&fields, sizes, 3, &count));
    *is_it = count == 3 && cbg_span_is_empty(fields.rest) &&
             (is_hinted || (sizes[0] == sizes[1] && sizes[0] > 1 && sizes[2] > 1));
    for (uint64_t entries = 0; *is_it; entries++) {
        CBG_TRY(cbg_graph_next_line(job, &lines));
        if (cbg_span_is_empty(lines.line)) {
            *is_it = is_hinted || entries == sizes[2];
            break;
        }
        fields = cbg_fields_of(job, lines.line);
        CBG_TRY(cbg_graph_next_numbers(&fields, place, 2, &count));
        *is_it =
            entries < sizes[2] && count == 2 && place[0] - 1 < sizes[0] && place[1] - 1 < sizes[1];
    }
    return CBG_OK;
}

static bool take_keyword(market_matrix *matrix, cbg_span word)
{
    static const char *const keywords[] = {"array",     "pattern",   "complex", "skew-symmetric",
                                           "symmetric", "hermitian", "matrix",  "coordinate",
                                           "real",      "double",    "integer", "unsigned-integer",
                                           "general"};
    matrix->is_array |= cbg_span_is_word(word, "array");
    matrix->is_pattern |= cbg_span_is_word(word, "pattern");
    matrix->is_complex |= cbg_span_is_word(word, "complex");
    matrix->is_skew |= cbg_span_is_word(word, "skew-symmetric");
    matrix->is_half |= matrix->is_skew || cbg_span_is_word(word, "symmetric") ||
                       cbg_span_is_word(word, "hermitian");
    for (size_t i = 0; i < CBG_LENGTH(keywords); i++)
        if (cbg_span_is_word(word, keywords[i]))
            return true;
    return false;
}

static cbg_status read_banner(market_matrix *matrix)
{
    cbg_graph_reader *reader = matrix->reader;
    CBG_TRY(find_banner(reader->job, &reader->lines, &matrix->has_banner));
    if (!matrix->has_banner)
        return CBG_OK;
    reader->graph_line = reader->lines.number;
    cbg_fields fields = cbg_fields_of(reader->job, reader->lines.line);
    while (!cbg_span_is_empty(fields.rest)) {
        cbg_span word;
        CBG_TRY(cbg_graph_next_field(&fields, &word));
        if (!take_keyword(matrix, word))
            return cbg_refuse_line(reader->job, reader->lines.number,
                                   "'%s' is not a kind of matrix in Matrix Market",
                                   cbg_span_excerpt(word).text);
    }
    return CBG_OK;
}

static uint64_t vertex_count(const market_matrix *matrix)
{
    return cbg_saturating_add(matrix->rows, matrix->rows != matrix->columns ? matrix->columns : 0);
}

static cbg_status read_sizes(market_matrix *matrix)
{
    cbg_job *job = matrix->reader->job;
    const cbg_lines *lines = &matrix->reader->lines;
    cbg_fields fields = cbg_fields_of(job, lines->line);
    uint64_t sizes[3] = {0, 0, 0};
    unsigned count;
    CBG_TRY(cbg_graph_next_numbers(&fields, sizes, 3, &count));
    if (count != (matrix->is_array ? 2 : 3) || !cbg_span_is_empty(fields.rest))
        return cbg_refuse_line(job, lines->number, "expected the numbers of rows%s but found '%s'",
                               matrix->is_array ? " and columns" : ", columns and entries",
                               cbg_span_excerpt(lines->line).text);
    matrix->line = lines->number;
    matrix->rows = sizes[0];
    matrix->columns = sizes[1];
    CBG_TRY(cbg_graph_check_declared(job, lines->number, vertex_count(matrix)));
    if (matrix->is_half && matrix->rows != matrix->columns)
        return cbg_refuse_line(job, lines->number, "a symmetric matrix must be square");

    const uint64_t below_diagonal = matrix->rows * (matrix->rows - 1) / 2;
    matrix->entries = !matrix->is_array  ? sizes[2]
                      : !matrix->is_half ? matrix->rows * matrix->columns
                                         : below_diagonal + (matrix->is_skew ? 0 : matrix->rows);
    return CBG_OK;
}

/* Reads the value that ends a line, and adds a link unless it is 0. */
static cbg_status read_value(market_matrix *matrix, cbg_fields *fields, uint32_t row,
                             uint32_t column)
{
    cbg_graph_reader *reader = matrix->reader;
    bool is_zero = !matrix->is_pattern;
    for (unsigned part = 0; part < 1U + matrix->is_complex && is_zero; part++) {
        cbg_span text;
        int64_t value;
        CBG_TRY(cbg_graph_next_field(fields, &text));
        cbg_graph_kind_of(text, &value);
        is_zero = value == 0;
    }
    matrix->zeros += is_zero;
    if (is_zero)
        return CBG_OK;
    const bool is_square = matrix->rows == matrix->columns;
    const cbg_direction direction = matrix->is_half                   ? CBG_EDGE
                                    : matrix->has_banner && is_square ? CBG_ARC
                                                                      : CBG_UNSTATED;
    return cbg_graph_add_link(reader, &matrix->links, row,
                              column + (is_square ? 0 : (uint32_t)matrix->rows), direction,
                              reader->graph_line);
}

static cbg_status read_place(const market_matrix *matrix, cbg_fields *fields, uint32_t *row,
                             uint32_t *column)
{
    cbg_job *job = matrix->reader->job;
    const cbg_lines *lines = &matrix->reader->lines;
    uint64_t place[2];
    unsigned count;
    CBG_TRY(cbg_graph_next_numbers(fields, place, 2, &count));
    if (count < 2)
        return cbg_refuse_line(job, lines->number, "expected a row and a column but found '%s'",
                               cbg_span_excerpt(lines->line).text);
    CBG_TRY(cbg_graph_check_from_one(job, lines->number, "row", place[0], matrix->rows, row));
    return cbg_graph_check_from_one(job, lines->number, "column", place[1], matrix->columns,
                                    column);
}

static cbg_status read_entries(market_matrix *matrix)
{
    cbg_graph_reader *reader = matrix->reader;
    uint32_t row = matrix->is_skew, column = 0;
    for (uint64_t found = 0; found < matrix->entries; found++) {
        CBG_TRY(cbg_graph_next_line(reader->job, &reader->lines));
        if (cbg_span_is_empty(reader->lines.line))
            return cbg_refuse_line(reader->job, matrix->line,
                                   "%" PRIu64
                                   " entries are promised here, but the text ends after %" PRIu64,
                                   matrix->entries, found);
        cbg_fields fields = cbg_fields_of(reader->job, reader->lines.line);
        if (!matrix->is_array)
            CBG_TRY(read_place(matrix, &fields, &row, &column));
        CBG_TRY(read_value(matrix, &fields, row, column));
        if (matrix->is_array && ++row == matrix->rows) {
            column++;
            row = matrix->is_half ? column + matrix->is_skew : 0;
        }
    }
    return CBG_OK;
}

/* Only the banner of another matrix may follow. */
static cbg_status check_end(const market_matrix *matrix)
{
    cbg_job *job = matrix->reader->job;
    cbg_lines lines = matrix->reader->lines;
    bool has_banner;
    CBG_TRY(find_banner(job, &lines, &has_banner));
    CBG_TRY(cbg_graph_next_line(job, &lines));
    if (has_banner || cbg_span_is_empty(lines.line))
        return CBG_OK;
    return cbg_refuse_line(job, lines.number,
                           "'%s' comes after the %" PRIu64 " entries that line %" PRIu64
                           " promises",
                           cbg_span_excerpt(lines.line).text, matrix->entries, matrix->line);
}

cbg_status cbg_graph_read_matrix_market(cbg_graph_reader *reader, cbg_graph **graph)
{
    market_matrix matrix = {.reader = reader, .links = cbg_graph_no_links(reader)};
    CBG_TRY(read_banner(&matrix));
    CBG_TRY(cbg_graph_next_line(reader->job, &reader->lines));
    if (!matrix.has_banner && cbg_span_is_empty(reader->lines.line))
        return CBG_OK;
    CBG_TRY(read_sizes(&matrix));
    CBG_TRY(read_entries(&matrix));
    CBG_TRY(check_end(&matrix));

    if (matrix.rows != matrix.columns)
        cbg_graph_warn_at(reader, matrix.line,
                          "the matrix is not square; took its %" PRIu64 " rows and %" PRIu64
                          " columns for the two sides of a bipartite graph",
                          matrix.rows, matrix.columns);
    if (matrix.zeros > 0 && !matrix.is_array)
        cbg_graph_warn(&reader->warnings, "took %" PRIu64 " listed zero%s for no edge",
                       matrix.zeros, cbg_graph_plural(matrix.zeros));
    CBG_TRY(
        cbg_graph_build_from(reader->job, (uint32_t)vertex_count(&matrix), &matrix.links, graph));
    cbg_graph_accept_mirrored(reader, *graph);
    return cbg_graph_label_from_one(reader->job, *graph);
}
