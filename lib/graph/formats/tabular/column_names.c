/* A header that names the two ends of an edge, as Gephi, igraph and pandas write it. It shows
 * that the rows are edges, which columns hold them, and that any rows above it are titles. */
#include "graph/formats/tabular/column_names.h"

#include "core/numbers.h"
#include "core/text/scanner.h"

enum { LONGEST_NAME = 16, MOST_COLUMNS = 256 };

/* Each line has the names of the first end, then of the second. An earlier line is preferred,
 * since Start and End are times in a table that also has Source and Target. */
static const char end_names[][2][80] = {
    {"source ", "target "},
    {"source from src origin de origine sourceid fromid fromnode fromnodeid ",
     "target to dst dest destination vers cible targetid toid tonode tonodeid "},
    {"node1 vertex1 sommet1 nodea id1 ", "node2 vertex2 sommet2 nodeb id2 "},
    {"start tail ", "end head "},
};

bool cbg_graph_is_named(cbg_span cell, const char *names)
{
    char name[LONGEST_NAME + 1];
    size_t length = 0;
    for (; cell.at < cell.end; cell.at++) {
        if (strchr(" _-.:", *cell.at) != NULL)
            continue;
        if (length == LONGEST_NAME)
            return false;
        name[length++] = cbg_to_lower(*cell.at);
    }
    name[length++] = ' ';
    for (; *names != '\0'; names = strchr(names, ' ') + 1)
        if (strncmp(names, name, length) == 0)
            return true;
    return false;
}

static bool find_column(const cbg_sheet *sheet, const cbg_row *row, const char *names,
                        uint32_t *column)
{
    for (*column = 0; *column < cbg_min(row->width, MOST_COLUMNS); (*column)++)
        if (cbg_graph_is_named(cbg_cell_text(sheet, row, *column), names))
            return true;
    return false;
}

static bool find_ends(const cbg_sheet *sheet, const cbg_row *row, uint32_t ends[2])
{
    for (size_t i = 0; i < CBG_LENGTH(end_names); i++)
        if (find_column(sheet, row, end_names[i][0], &ends[0]) &&
            find_column(sheet, row, end_names[i][1], &ends[1]))
            return true;
    return false;
}

/* A sentence such as "Roads from Paris to Lyon" has the words, but not the width of the rows. */
static bool is_header(const cbg_sheet *sheet, uint32_t index, uint32_t ends[2])
{
    const cbg_row *row = &sheet->rows[index];
    if (!find_ends(sheet, row, ends))
        return false;
    const bool is_sentence = sheet->syntax.separators == CBG_BY_BLANKS &&
                             index + 1 < sheet->row_count && row->width > row[1].width;
    for (uint32_t i = 0; i < index; i++)
        if (sheet->rows[i].width == row->width &&
            cbg_cell_word(sheet, &sheet->rows[i], 0)->uses > 1)
            return false;
    return !is_sentence;
}

static bool is_same_row(const cbg_sheet *sheet, const cbg_row *a, const cbg_row *b)
{
    return a->width == b->width && memcmp(sheet->cells + a->first, sheet->cells + b->first,
                                          a->width * sizeof *sheet->cells) == 0;
}

static bool uses_name_of_end(const cbg_sheet *sheet, const cbg_row *row, const cbg_header *header)
{
    for (unsigned end = 0; end < 2; end++)
        for (unsigned name = 0; name < 2 && header->ends[end] < row->width; name++)
            if (cbg_cell_index(sheet, row, header->ends[end]) ==
                cbg_cell_index(sheet, header->row, header->ends[name]))
                return true;
    return false;
}

/* Drops the header, and its copies where files were joined. In a flow network "source" may be a
 * vertex, and then the header may be an edge. */
static cbg_status drop_header(cbg_sheet *sheet, const cbg_header *header)
{
    const uint32_t count = sheet->row_count - 1;
    sheet->rows++;
    sheet->row_count = 0;
    for (uint32_t i = 0; i < count; i++) {
        const cbg_row *row = &sheet->rows[i];
        CBG_TRY(cbg_spend_on_row(sheet, row));
        if (is_same_row(sheet, row, header->row))
            continue;
        if (sheet->reader->options.header == CBG_GRAPH_HEADER_DETECT &&
            uses_name_of_end(sheet, row, header))
            return cbg_refuse_row(sheet, header->row,
                                  "may be a header or an edge, since its words come again below; "
                                  "say which with the header option");
        sheet->rows[sheet->row_count++] = *row;
    }
    return CBG_OK;
}

/* Sorting a file moves its header in among the edges. */
static cbg_status refuse_moved_header(const cbg_sheet *sheet)
{
    for (const cbg_row *row = sheet->rows; row < sheet->rows + sheet->row_count; row++) {
        if (row->width > 1 && cbg_cell_word(sheet, row, 0)->uses == 1 &&
            cbg_graph_is_named(cbg_cell_text(sheet, row, 0), end_names[0][0]) &&
            cbg_graph_is_named(cbg_cell_text(sheet, row, 1), end_names[0][1]))
            return cbg_refuse_row(sheet, row,
                                  "may be a header out of its place; move it to the top, or say "
                                  "that there is none with the header option");
        CBG_TRY(cbg_spend_on_row(sheet, row));
    }
    return CBG_OK;
}

/* R's write.table() numbers the rows, but has no cell above those numbers. It puts them in quotes,
 * as it does any text; without quotes they stand out only beside names. */
static cbg_status has_row_names(const cbg_sheet *sheet, bool *has_them)
{
    const cbg_row *top = sheet->rows;
    *has_them = sheet->row_count > 1 && top->width > 1 &&
                cbg_cell_word(sheet, top, 0)->kind == CBG_WORD_TEXT;
    for (const cbg_row *row = top + 1; row < top + sheet->row_count && *has_them; row++) {
        *has_them =
            row->width == top->width + 1 && cbg_cell_word(sheet, row, 0)->kind == CBG_WORD_WHOLE &&
            (row->has_quoted_row_name || (cbg_cell_word(sheet, row, 1)->kind == CBG_WORD_TEXT &&
                                          cbg_cell_word(sheet, row, 2)->kind == CBG_WORD_TEXT));
        CBG_TRY(cbg_spend_on_row(sheet, row));
    }
    return CBG_OK;
}

/* The rows have `extra` cells before those that the header describes. */
static void describe(const cbg_sheet *sheet, const uint32_t ends[2], uint32_t extra,
                     cbg_header *header)
{
    uint32_t type_column;
    *header = (cbg_header){.row = sheet->rows,
                           .ends = {ends[0] + extra, ends[1] + extra},
                           .width = sheet->rows->width + extra,
                           .names_edges = true};
    if (find_column(sheet, sheet->rows, "type ", &type_column))
        header->type_column = 1 + type_column + extra;
}

cbg_status cbg_graph_find_named_header(cbg_sheet *sheet, cbg_header *header)
{
    *header = (cbg_header){.ends = {0, 1}};
    if (sheet->reader->options.header == CBG_GRAPH_HEADER_ABSENT ||
        sheet->syntax.colon != CBG_NO_COLON || sheet->syntax.is_by_networkx ||
        sheet->has_attributes)
        return CBG_OK;
    uint32_t ends[2];
    bool is_from_r;
    CBG_TRY(has_row_names(sheet, &is_from_r));
    if (is_from_r) {
        describe(sheet, find_ends(sheet, sheet->rows, ends) ? ends : (uint32_t[]){0, 1}, 1, header);
        sheet->rows++;
        sheet->row_count--;
        return CBG_OK;
    }
    for (uint32_t i = 0; i < cbg_min(sheet->row_count, CBG_MOST_TITLE_ROWS); i++) {
        if (is_header(sheet, i, ends)) {
            cbg_graph_drop_titles(sheet, i);
            describe(sheet, ends, 0, header);
            return drop_header(sheet, header);
        }
    }
    return sheet->words.has_other_than_numbers ? refuse_moved_header(sheet) : CBG_OK;
}
