/* A text may hold several graphs, and blank lines must not matter. So a graph ends only where its
 * own rows show it: when a square of bits is complete, when a list with colons has a row for every
 * vertex and starts again, when a Python list closes, or when nauty announces the next graph. */
#include "graph/formats/tabular/sheet/load.h"

#include "core/memory.h"
#include "core/numbers.h"
#include "core/text/scanner.h"

typedef struct {
    cbg_sheet *sheet;
    cbg_job *job;
    int32_t format;

    uint32_t square_rows; /* of bits, all as wide, with no row of numbers above them */
    bool can_be_square;

    bool *has_row; /* for each word: whether a colon has followed it */
    size_t has_row_capacity;
    uint32_t words_with_rows;
} sheet_loader;

/* Notices when the rows so far make a whole matrix. A square of one or two rows needs more
 * evidence, since a list may start that way. */
static void watch_for_square(sheet_loader *loader, const cbg_row *row)
{
    cbg_sheet *sheet = loader->sheet;
    const cbg_word *head = cbg_cell_word(sheet, row, 0);
    const bool is_title =
        row->width == 1 ? head->value != 0 : head->kind == CBG_WORD_TEXT && !cbg_word_is_bit(head);
    if (loader->square_rows == 0 && is_title)
        return;
    loader->can_be_square = loader->square_rows == 0 || row->width == row[-1].width;
    for (uint32_t column = 0; column < row->width && loader->can_be_square; column++)
        loader->can_be_square = cbg_word_is_bit(cbg_cell_word(sheet, row, column));
    const bool is_announced =
        sheet->announced_order == row->width && sheet->row_count == loader->square_rows + 1;
    const bool is_sure = row->width > 2 || is_announced || sheet->syntax.separators == 0 ||
                         loader->format == CBG_GRAPH_FORMAT_MATRIX;
    sheet->ends_with_square =
        loader->can_be_square && ++loader->square_rows == row->width && is_sure;
}

/* Two whole numbers are an edge whatever separates them, even if other lines differ. */
static bool is_pair_of_numbers(cbg_span line)
{
    cbg_scanner scanner = {.at = line.at, .end = line.end};
    for (int number = 0; number < 2; number++) {
        if (!cbg_is_digit(cbg_scan_peek(&scanner)))
            return false;
        while (cbg_is_digit(cbg_scan_peek(&scanner)))
            scanner.at++;
        if (number == 0 && cbg_scan_one_of(&scanner, " \t,;"))
            cbg_scan_space(&scanner);
    }
    return cbg_scan_at_end(&scanner);
}

static cbg_status add_line(cbg_sheet *sheet, const cbg_lines *lines, cbg_row *row)
{
    enum { LONGEST_PAIR = 64 };
    cbg_job *job = sheet->reader->job;
    const unsigned separators = sheet->syntax.separators;
    cbg_span text = lines->line;
    bool had_brackets;
    if (sheet->syntax.has_brackets)
        CBG_TRY(cbg_graph_strip_brackets(job, &text, &had_brackets));
    if (separators == 0 && cbg_graph_is_bit_row(text)) {
        for (const char *bit = text.at; bit < text.end; bit++)
            CBG_TRY(cbg_graph_add_cell(sheet, (cbg_token){.text = {bit, bit + 1}}, row));
        return CBG_OK;
    }
    if (separators == 0)
        return cbg_graph_add_cell(sheet, (cbg_token){.text = text}, row);

    cbg_token head;
    cbg_arrow arrow = CBG_NO_ARROW;
    if (sheet->syntax.has_arrows)
        CBG_TRY(cbg_graph_split_at_arrow(job, &text, &head, &arrow));
    if (arrow != CBG_NO_ARROW)
        CBG_TRY(cbg_graph_add_cell(sheet, head, row));
    cbg_set_arrow(row, arrow);

    /* A tab at the start of a line closes an empty cell. */
    for (; separators == CBG_BY_TAB && text.at > lines->whole.at && text.at[-1] == '\t'; text.at--)
        CBG_TRY(cbg_job_spend(job, 1));
    const bool is_pair = cbg_span_length(text) < LONGEST_PAIR && is_pair_of_numbers(text);
    return cbg_graph_add_cells(sheet, text, is_pair ? CBG_BY_ANY : separators, row);
}

static cbg_status load_plain_row(sheet_loader *loader, const cbg_lines *lines, cbg_row row)
{
    cbg_sheet *sheet = loader->sheet;
    CBG_TRY(add_line(sheet, lines, &row));
    CBG_TRY(cbg_graph_end_row(sheet, row));
    if (loader->can_be_square && row.width > 0)
        watch_for_square(loader, &sheet->rows[sheet->row_count - 1]);
    return CBG_OK;
}

static cbg_status note_row_of(sheet_loader *loader, uint32_t word)
{
    loader->has_row = cbg_graph_grow_zeroed(loader->job, loader->has_row, &loader->has_row_capacity,
                                            loader->sheet->words.count, sizeof *loader->has_row);
    if (loader->has_row == NULL)
        return cbg_job_failure(loader->job);
    loader->words_with_rows += !loader->has_row[word];
    loader->has_row[word] = true;
    return CBG_OK;
}

static bool is_complete(const sheet_loader *loader)
{
    return loader->sheet->row_count > 0 && loader->words_with_rows == loader->sheet->words.count;
}

/* Among lists with colons, a line without one is the rest of a list that was wrapped, a title, or
 * the number of vertices, which nauty may put before each graph. */
static cbg_status load_line_without_colon(sheet_loader *loader, const cbg_lines *lines,
                                          bool *is_taken)
{
    cbg_sheet *sheet = loader->sheet;
    if (sheet->row_count > 0 && cbg_is_blank(*lines->whole.at)) {
        cbg_row row = sheet->rows[--sheet->row_count];
        CBG_TRY(cbg_graph_add_cells(sheet, lines->line, sheet->syntax.separators, &row));
        return cbg_graph_end_row(sheet, row);
    }
    int64_t order;
    const bool is_order = cbg_graph_kind_of(lines->line, &order) == CBG_WORD_WHOLE;
    *is_taken = sheet->row_count == 0;
    if (!*is_taken && !(is_order && is_complete(loader)))
        return cbg_refuse_line(loader->job, lines->number,
                               "expected a vertex and a colon, as above, but found '%s'",
                               cbg_span_excerpt(lines->line).text);
    if (*is_taken && is_order)
        sheet->announced_order = order;
    else if (*is_taken)
        cbg_graph_warn_at(sheet->reader, lines->number, "skipped the title '%s'",
                          cbg_span_excerpt(lines->line).text);
    return CBG_OK;
}

/* Such as "Girth: 5", among vertices that are numbers. */
static bool is_remark(const cbg_sheet *sheet, cbg_token head)
{
    int64_t value;
    return cbg_cell_word(sheet, sheet->rows, 0)->kind == CBG_WORD_WHOLE &&
           cbg_graph_kind_of(head.text, &value) == CBG_WORD_TEXT;
}

static cbg_status load_colon_row(sheet_loader *loader, const cbg_lines *lines, bool *is_taken)
{
    cbg_sheet *sheet = loader->sheet;
    cbg_span list = lines->line;
    cbg_token head;
    cbg_colon colon;
    CBG_TRY(cbg_graph_split_at_colon(loader->job, &list, &head, &colon));
    if (colon == CBG_NO_COLON)
        return load_line_without_colon(loader, lines, is_taken);
    if (is_complete(loader) && !cbg_is_format_stated(sheet->reader) && is_remark(sheet, head))
        return cbg_refuse_line(loader->job, lines->number,
                               "'%s' comes after a whole graph of numbered vertices; remove it, or "
                               "if it is a vertex set the format option to adjacency",
                               cbg_span_excerpt(lines->line).text);
    *is_taken =
        !is_complete(loader) || !cbg_span_equals(head.text, cbg_cell_text(sheet, sheet->rows, 0));
    if (!*is_taken)
        return CBG_OK;

    cbg_row row = cbg_graph_begin_row(sheet, lines->number);
    CBG_TRY(cbg_graph_add_cell(sheet, head, &row));
    CBG_TRY(note_row_of(loader, sheet->cells[row.first]));
    CBG_TRY(cbg_graph_add_cells(sheet, list, sheet->syntax.separators, &row));
    return cbg_graph_end_row(sheet, row);
}

/* The files of the SNAP collection say in a comment whether they are directed. */
static cbg_status load_comment(cbg_sheet *sheet, cbg_span text, const cbg_row *row)
{
    if (cbg_span_starts(text, "# Directed graph"))
        sheet->direction = CBG_ARC;
    if (cbg_span_starts(text, "# Undirected graph"))
        sheet->direction = CBG_EDGE;
    return cbg_graph_add_comment(sheet, text, row);
}

static cbg_status load_rows(sheet_loader *loader)
{
    cbg_sheet *sheet = loader->sheet;
    for (bool is_taken = true; is_taken && !sheet->ends_with_square;) {
        cbg_lines lines = sheet->reader->lines;
        uint64_t line;
        CBG_TRY(cbg_graph_next_row(loader->job, &lines, sheet->syntax.separators, &line));
        const cbg_row row = cbg_graph_begin_row(sheet, line);
        if (cbg_span_is_empty(lines.line) || cbg_graph_announced_order(lines.line) != CBG_NONE)
            break;
        if (cbg_graph_is_comment(lines.line) || cbg_graph_is_rule(lines.line))
            CBG_TRY(load_comment(sheet, lines.line, &row));
        else if (sheet->syntax.colon != CBG_NO_COLON)
            CBG_TRY(load_colon_row(loader, &lines, &is_taken));
        else
            CBG_TRY(load_plain_row(loader, &lines, row));
        if (is_taken)
            sheet->reader->lines = lines;
    }
    return CBG_OK;
}

/* A list of lists, as Python, NumPy, JSON and Mathematica write one, may be spread over any lines.
 * `first` is at the text's first line. If the text is no such list, `items->at` becomes NULL. */
static cbg_status find_nested_list(cbg_job *job, cbg_lines *first, cbg_span *items)
{
    *items = (cbg_span){NULL, NULL};
    cbg_span rest = {first->line.at, first->rest.end};
    cbg_scanner scanner = {.at = rest.at, .end = cbg_span_opening(rest).end};
    const bool opens_list = cbg_scan_one_of(&scanner, "[{");
    cbg_scan_space(&scanner);
    if (!opens_list || !cbg_scan_one_of(&scanner, "([{"))
        return CBG_OK;
    CBG_TRY(cbg_graph_take_brackets(job, &rest, items));
    while (items->at != NULL && first->whole.end < rest.at)
        CBG_TRY(cbg_graph_next_raw_line(job, first));
    cbg_span_take(&rest, ";");
    if (rest.at != first->line.end)
        items->at = NULL;
    return CBG_OK;
}

static cbg_status load_nested_list(cbg_sheet *sheet, cbg_span items, uint64_t line)
{
    cbg_job *job = sheet->reader->job;
    sheet->is_nested_list = true;
    sheet->syntax = (cbg_syntax){.separators = CBG_BY_ANY, .padding = CBG_BY_ANY};
    cbg_tokenizer tokenizer = {
        .job = job, .rest = items, .separators = CBG_BY_ANY, .is_code = true};
    CBG_TRY(cbg_graph_begin_tokens(&tokenizer, CBG_BY_ANY));
    for (const char *counted = items.at; !cbg_span_is_empty(tokenizer.rest);) {
        CBG_TRY(cbg_graph_count_line_ends(job, (cbg_span){counted, tokenizer.rest.at}, &line));
        counted = tokenizer.rest.at;
        cbg_token item;
        bool is_list;
        cbg_row row = cbg_graph_begin_row(sheet, line);
        CBG_TRY(cbg_graph_next_token(&tokenizer, &item));
        cbg_span cells = item.text;
        CBG_TRY(cbg_graph_strip_brackets(job, &cells, &is_list));
        if (is_list)
            CBG_TRY(cbg_graph_add_cells(sheet, cells, CBG_BY_ANY, &row));
        if (row.width == 0)
            return cbg_refuse_line(job, line, "expected an item like (0, 1) but found '%s'",
                                   cbg_span_excerpt(item.text).text);
        CBG_TRY(cbg_graph_end_row(sheet, row));
    }
    return CBG_OK;
}

/* A table may start in a spreadsheet's second column, or later. */
static cbg_status drop_empty_columns(cbg_sheet *sheet)
{
    uint32_t empty = UINT32_MAX;
    for (uint32_t i = 0; i < sheet->row_count && empty > 0; i++) {
        uint32_t column = 0;
        while (cbg_cell_word(sheet, &sheet->rows[i], column)->kind == CBG_WORD_EMPTY)
            column++;
        empty = (uint32_t)cbg_min(empty, column);
        CBG_TRY(cbg_spend_on_row(sheet, &sheet->rows[i]));
    }
    for (uint32_t i = 0; i < sheet->row_count && empty > 0; i++) {
        sheet->rows[i].first += empty;
        sheet->rows[i].width -= empty;
        CBG_TRY(cbg_spend_on_row(sheet, &sheet->rows[i]));
    }
    return CBG_OK;
}

/* In a loop of its own, the cache misses of a large sheet overlap. */
static cbg_status count_uses(cbg_sheet *sheet)
{
    for (uint32_t i = 0; i < sheet->cell_count; i++) {
        sheet->words.list[sheet->cells[i]].uses++;
        CBG_TRY(cbg_job_spend(sheet->reader->job, CBG_CELL_WORK / 4));
    }
    return CBG_OK;
}

cbg_status cbg_graph_load_sheet(cbg_graph_reader *reader, int32_t format, unsigned separators,
                                cbg_sheet *sheet)
{
    cbg_lines first = reader->lines;
    CBG_TRY(cbg_graph_next_line(reader->job, &first));
    *sheet =
        (cbg_sheet){.reader = reader, .announced_order = cbg_graph_announced_order(first.line)};
    /* Excel understands a first line "sep=;", so some programs write one. */
    if (sheet->announced_order != CBG_NONE || cbg_span_starts(first.line, "sep="))
        reader->lines = first;

    const uint64_t first_line = first.number;
    cbg_span items;
    CBG_TRY(cbg_graph_find_syntax(reader->job, reader->lines, format, &sheet->syntax));
    CBG_TRY(find_nested_list(reader->job, &first, &items));
    if (items.at != NULL && !sheet->syntax.is_by_networkx) {
        reader->lines = first;
        CBG_TRY(load_nested_list(sheet, items, first_line));
        return count_uses(sheet);
    }

    if (separators != 0)
        sheet->syntax.separators = sheet->syntax.padding = separators;
    sheet_loader loader = {.sheet = sheet, .job = reader->job, .format = format};
    loader.can_be_square = format == CBG_GRAPH_FORMAT_DETECT || format == CBG_GRAPH_FORMAT_MATRIX;
    CBG_TRY(load_rows(&loader));
    cbg_free(reader->job, loader.has_row);
    CBG_TRY(count_uses(sheet));
    return drop_empty_columns(sheet);
}
