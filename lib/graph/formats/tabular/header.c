/* A row stands out if it has words above numbers, or words that never come again, or numbers that
 * count the rows below. What is dropped gets a warning. */
#include "graph/formats/tabular/header.h"

#include "core/numbers.h"
#include "core/text/scanner.h"
#include "graph/formats/tabular/column_names.h"
#include "graph/formats/tabular/counts.h"
#include "graph/formats/tabular/shape.h"

/* Columns that are not an end of an edge. The first of these names is the empty one. */
#define ROW_NAMES " id index edge edgeid "
#define WEIGHT_NAMES "weight w cost length distance value capacity poids "

typedef enum { DATA, DOUBTFUL, HEADER } row_role;

static uint32_t count_numbers(const cbg_sheet *sheet, const cbg_row *row, uint32_t columns)
{
    uint32_t numbers = 0;
    for (uint32_t column = 0; column < cbg_min(row->width, columns); column++)
        numbers += cbg_word_is_number(cbg_cell_word(sheet, row, column));
    return numbers;
}

/* Counts the rows above those that all start with numbers; 0 if the list is not of that kind. */
static cbg_status count_rows_above_numbers(const cbg_sheet *sheet, uint32_t *count)
{
    for (*count = sheet->words.has_other_than_numbers ? sheet->row_count : 0; *count > 0;
         (*count)--) {
        const cbg_row *row = &sheet->rows[*count - 1];
        if (count_numbers(sheet, row, 2) < cbg_min(row->width, 2))
            break;
        CBG_TRY(cbg_spend_on_row(sheet, row));
    }
    if (*count == sheet->row_count || *count > CBG_MOST_TITLE_ROWS)
        *count = 0;
    return CBG_OK;
}

/* pandas and R put the numbers of the rows in a column without a name. */
static bool has_unnamed_column(const cbg_sheet *sheet, const cbg_row *row)
{
    return row->width > 2 && cbg_cell_word(sheet, row, 0)->kind == CBG_WORD_EMPTY;
}

/* "Graph 1" and "5 vertices" may be titles, but "hub 1" may be an edge. `data` is the first row of
 * numbers, and only the row just above it can be the header. */
static row_role role_above_numbers(const cbg_sheet *sheet, const cbg_row *row, const cbg_row *data)
{
    if (has_unnamed_column(sheet, row))
        return HEADER;
    const cbg_word *head = cbg_cell_word(sheet, row, 0);
    const bool is_as_wide = row->width > 1 && row->width == data->width;
    const bool has_numbers = count_numbers(sheet, row, data->width) > 0;
    const cbg_word *name =
        head->kind != CBG_WORD_TEXT && row->width > 1 ? cbg_cell_word(sheet, row, 1) : head;
    const bool is_new_name = name->kind == CBG_WORD_TEXT && name->uses == 1;
    if (!is_new_name && (is_as_wide || (has_numbers && name->kind == CBG_WORD_TEXT)))
        return DATA;
    if (is_as_wide)
        return has_numbers || row + 1 < data ? DOUBTFUL : HEADER;
    /* Otherwise it is prose, unless it starts like a row of neighbours: "hub 1 2". */
    const uint32_t looked_at = (uint32_t)cbg_min(row->width, 3);
    return row->width > 1 && count_numbers(sheet, row, 3) + 1 >= looked_at ? DOUBTFUL : HEADER;
}

static row_role least_role_above_numbers(const cbg_sheet *sheet, uint32_t count)
{
    row_role least = HEADER;
    for (uint32_t i = 0; i < count; i++) {
        const row_role next = role_above_numbers(sheet, &sheet->rows[i], &sheet->rows[count]);
        least = next < least ? next : least;
    }
    return least;
}

static char class_of(char character)
{
    if (cbg_is_digit(character))
        return '0';
    return character != cbg_to_lower(character) ? 'A' : 'a';
}

/* Whether two labels come from one scheme: a and b, JFK and LAX, n1 and n20, (0, 0) and (0, 1). */
static bool look_alike(cbg_span a, cbg_span b)
{
    enum { LONGEST_CODE = 3 };
    if (cbg_span_is_empty(a) || cbg_span_is_empty(b) || class_of(*a.at) != class_of(*b.at))
        return false;
    if (cbg_span_length(a) == cbg_span_length(b) && cbg_span_length(a) <= LONGEST_CODE)
        return true;
    return cbg_is_digit(*a.at) ||
           (*a.at == *b.at &&
            (*a.at == '(' || (cbg_is_digit(a.end[-1]) && cbg_is_digit(b.end[-1]))));
}

/* If the names of the first row never come again, it is a header or an edge that touches no other.
 * A caller who states the format gets the edge, with a warning. */
static row_role role_above_names(const cbg_sheet *sheet)
{
    const cbg_row *row = sheet->rows, *next = row + 1;
    if (sheet->row_count < 2 || row->width < 2 || next->width < 2 || row->arrow != CBG_NO_ARROW)
        return DATA;
    if (has_unnamed_column(sheet, row))
        return HEADER;
    const uint32_t own_uses =
        cbg_cell_index(sheet, row, 0) == cbg_cell_index(sheet, row, 1) ? 2 : 1;
    if (cbg_cell_word(sheet, row, 0)->uses > own_uses ||
        cbg_cell_word(sheet, row, 1)->uses > own_uses)
        return DATA;
    if (row->width > 2 && next->width > 2 && cbg_word_is_number(cbg_cell_word(sheet, next, 2)))
        return cbg_word_is_number(cbg_cell_word(sheet, row, 2)) ? DATA : HEADER;

    const cbg_span first = cbg_cell_text(sheet, row, 0), second = cbg_cell_text(sheet, row, 1);
    if (cbg_graph_is_named(first, "u x i ") && cbg_graph_is_named(second, "v y j "))
        return DOUBTFUL;
    if (look_alike(first, cbg_cell_text(sheet, next, 0)) &&
        look_alike(second, cbg_cell_text(sheet, next, 1)))
        return DATA;
    if (!cbg_is_format_stated(sheet->reader) ||
        sheet->reader->options.header != CBG_GRAPH_HEADER_DETECT)
        return DOUBTFUL;
    cbg_graph_warn_of_row(sheet, row,
                          "touches no other row; took it for part of the graph, but you can say "
                          "otherwise with the header option");
    return DATA;
}

static void drop_header(cbg_sheet *sheet, cbg_header *header)
{
    const cbg_row *row = header->row = sheet->rows++;
    sheet->row_count--;

    uint32_t first = 0;
    while (first + 2 < row->width &&
           cbg_graph_is_named(cbg_cell_text(sheet, row, first), ROW_NAMES WEIGHT_NAMES))
        first++;
    header->ends[0] = first;
    header->ends[1] = first + 1;
    header->width = row->width;
    header->names_edges =
        first > 0 ||
        (row->width > 2 && cbg_graph_is_named(cbg_cell_text(sheet, row, 2), WEIGHT_NAMES));
    if (sheet->reader->options.header == CBG_GRAPH_HEADER_DETECT && !header->has_counts)
        cbg_graph_warn_at(sheet->reader, row->line, "took '%s' for a header",
                          cbg_graph_row_excerpt(sheet, row).text);
}

static bool is_lone_number(const cbg_sheet *sheet, const cbg_row *row)
{
    return row->width == 1 && cbg_cell_word(sheet, row, 0)->kind == CBG_WORD_WHOLE;
}

/* The two counts may be on one line or on two, or be "n n m" as in Matrix Market. A number alone
 * may count the vertices or the edges, or be a vertex without neighbours. */
static cbg_status role_of_numbers(cbg_sheet *sheet, cbg_header *header, row_role *first_row)
{
    const cbg_row *top = sheet->rows;
    const cbg_word *head = cbg_cell_word(sheet, top, 0);
    const bool has_two_lines =
        sheet->row_count > 2 && is_lone_number(sheet, top) && is_lone_number(sheet, top + 1);
    cbg_count_fit fit = CBG_NOT_COUNTS;
    const bool has_sizes_of_square = top->width == 3 && sheet->row_count > 1 && top[1].width == 2 &&
                                     cbg_cell_index(sheet, top, 0) == cbg_cell_index(sheet, top, 1);
    if (has_two_lines || top->width == 2 || has_sizes_of_square)
        CBG_TRY(cbg_graph_find_counts(sheet, 1U + has_two_lines, header, &fit));
    header->has_counts = fit == CBG_EXACT_COUNTS;
    if (fit >= CBG_COUNTS && (has_two_lines || sheet->announced_order != CBG_NONE)) {
        sheet->rows += has_two_lines;
        sheet->row_count -= has_two_lines;
        *first_row = HEADER;
    } else if (fit >= CBG_COUNTS && sheet->row_count > 1) {
        *first_row = DOUBTFUL;
    } else if (is_lone_number(sheet, top) && sheet->row_count > 1) {
        cbg_list_shape shape;
        CBG_TRY(cbg_graph_find_shape(sheet, &shape));
        if (!cbg_is_full_adjacency(&shape) ||
            (head->uses == 1 && head->value == sheet->row_count - 1))
            *first_row = sheet->syntax.colon == CBG_NO_COLON ? DOUBTFUL : DATA;
    } else if (fit == CBG_PARTLY_COUNTS &&
               sheet->reader->options.header == CBG_GRAPH_HEADER_DETECT) {
        cbg_graph_warn_of_row(sheet, top,
                              "may count the rows below; took it for an edge, but you can say "
                              "otherwise with the header option");
    }
    return CBG_OK;
}

/* Rows of one word are titles, but above an adjacency list they may as well be vertices. */
static cbg_status drop_lone_words(cbg_sheet *sheet, row_role *first_row)
{
    uint32_t count = 0;
    for (; count + 1 < cbg_min(sheet->row_count, CBG_MOST_TITLE_ROWS); count++) {
        const cbg_word *head = cbg_cell_word(sheet, &sheet->rows[count], 0);
        if (sheet->rows[count].width > 1 || head->kind != CBG_WORD_TEXT || head->uses > 1)
            break;
    }
    if (count == 0 || sheet->rows[count].width == 1 ||
        sheet->reader->format == CBG_GRAPH_FORMAT_ADJACENCY)
        return CBG_OK;
    cbg_list_shape shape;
    CBG_TRY(cbg_graph_find_shape(sheet, &shape));
    const bool ends_like_edges =
        shape.widest->width == 2 && sheet->rows[sheet->row_count - 1].width == 2;
    if (cbg_is_full_adjacency(&shape) && !ends_like_edges)
        *first_row = DOUBTFUL;
    else
        cbg_graph_drop_titles(sheet, count);
    return CBG_OK;
}

/* Drops the titles, and tells what the row after them is. */
static cbg_status examine_top(cbg_sheet *sheet, cbg_header *header, row_role *first_row)
{
    uint32_t count;
    CBG_TRY(count_rows_above_numbers(sheet, &count));
    *first_row = count > 0 ? least_role_above_numbers(sheet, count) : DATA;
    const bool is_stated = sheet->reader->options.header == CBG_GRAPH_HEADER_PRESENT;
    if (*first_row == HEADER || (*first_row == DOUBTFUL && is_stated)) {
        const bool ends_with_header = sheet->rows[count - 1].width > 1 || is_stated;
        cbg_graph_drop_titles(sheet, count - ends_with_header);
        if (ends_with_header)
            return CBG_OK;
        *first_row = DATA;
    }
    if (count == 0 && sheet->syntax.colon == CBG_NO_COLON) {
        CBG_TRY(drop_lone_words(sheet, first_row));
        if (*first_row == DATA)
            *first_row = role_above_names(sheet);
    }
    return *first_row == DATA ? role_of_numbers(sheet, header, first_row) : CBG_OK;
}

cbg_status cbg_graph_find_other_header(cbg_sheet *sheet, cbg_header *header)
{
    const int32_t option = sheet->reader->options.header;
    row_role first_row = DATA;
    if (option != CBG_GRAPH_HEADER_ABSENT && !sheet->syntax.is_by_networkx &&
        !sheet->has_attributes && !sheet->is_nested_list)
        CBG_TRY(examine_top(sheet, header, &first_row));
    if (first_row == HEADER || option == CBG_GRAPH_HEADER_PRESENT) {
        drop_header(sheet, header);
        return CBG_OK;
    }
    header->has_counts = false;
    if (first_row == DOUBTFUL)
        return cbg_refuse_row(
            sheet, sheet->rows,
            "may be a header or part of the graph; say which with the header option");
    return CBG_OK;
}
