/* What is only decoration never becomes a cell: the arrow in "a -> b", the attributes in "a b {}",
 * and the empty cells with which a spreadsheet pads a row. */
#include "graph/formats/tabular/sheet/sheet.h"

#include "core/memory.h"
#include "core/numbers.h"
#include "core/text/output.h"

cbg_status cbg_graph_add_cell(cbg_sheet *sheet, cbg_token token, cbg_row *row)
{
    if (sheet->cell_count == INT32_MAX)
        return cbg_fail_at(sheet->reader->job, CBG_TOO_LARGE, row->line,
                           "the text is past the limit of %d cells", INT32_MAX);
    if (sheet->cell_count == sheet->cell_capacity)
        sheet->cells = cbg_grow(sheet->reader->job, sheet->cells, &sheet->cell_capacity,
                                sheet->cell_count + 1, sizeof *sheet->cells);
    if (sheet->cells == NULL)
        return cbg_job_failure(sheet->reader->job);
    CBG_TRY(cbg_graph_use_word(sheet->reader->job, &sheet->words, token, row->line,
                               &sheet->cells[sheet->cell_count++]));
    if (sheet->cell_count - row->first <= 2)
        row->has_quoted_row_name = sheet->cell_count - row->first == 1
                                       ? token.quote != '\0'
                                       : row->has_quoted_row_name && token.quote == '\0';
    if (!cbg_span_is_empty(token.text))
        row->width = sheet->cell_count - row->first;
    return CBG_OK;
}

/* What networkx writes after an edge: {} or {'weight': 4}. */
static bool is_attributes(cbg_span text)
{
    return cbg_span_starts(text, "{}") || (cbg_span_starts(text, "{") && cbg_span_holds(text, ':'));
}

/* Between two cells that blanks separate, even a plain dash is an arrow. */
static bool takes_as_arrow(const cbg_tokenizer *tokenizer, cbg_span text, cbg_row *row)
{
    if (row->width != 1 || row->arrow != CBG_NO_ARROW || tokenizer->separators != CBG_BY_BLANKS ||
        cbg_span_is_empty(tokenizer->rest))
        return false;
    const cbg_arrow arrow = cbg_graph_take_arrow(&text);
    cbg_set_arrow(row, cbg_span_is_empty(text) ? arrow : CBG_NO_ARROW);
    return row->arrow != CBG_NO_ARROW;
}

cbg_status cbg_graph_add_cells(cbg_sheet *sheet, cbg_span text, unsigned separators, cbg_row *row)
{
    cbg_tokenizer tokenizer = {.job = sheet->reader->job,
                               .rest = text,
                               .separators = separators,
                               .is_code = sheet->is_nested_list || sheet->syntax.has_brackets};
    CBG_TRY(cbg_graph_begin_tokens(&tokenizer, sheet->syntax.padding));
    while (!cbg_span_is_empty(tokenizer.rest)) {
        cbg_token token;
        CBG_TRY(cbg_graph_next_token(&tokenizer, &token));
        if (tokenizer.has_stray_quote)
            return cbg_refuse_line(tokenizer.job, row->line,
                                   "the quote that opens the cell '%s' does not close it",
                                   cbg_span_excerpt(token.text).text);
        const bool may_be_decoration = token.quote == '\0' && row->width > 0;
        if (may_be_decoration && row->width == 1 && cbg_span_starts(token.text, "#"))
            return cbg_refuse_line(tokenizer.job, row->line,
                                   "'%s' may be a label or a comment; put labels that start with "
                                   "# in double quotes",
                                   cbg_span_excerpt(token.text).text);
        if (may_be_decoration && cbg_span_is_empty(tokenizer.rest) && is_attributes(token.text))
            sheet->has_attributes = true;
        else if (!may_be_decoration || !takes_as_arrow(&tokenizer, token.text, row))
            CBG_TRY(cbg_graph_add_cell(sheet, token, row));
    }
    return tokenizer.comment.at != NULL ? cbg_graph_add_comment(sheet, tokenizer.comment, row)
                                        : CBG_OK;
}

cbg_status cbg_graph_end_row(cbg_sheet *sheet, cbg_row row)
{
    sheet->cell_count = row.first + row.width;
    if (row.width == 0)
        return CBG_OK;
    sheet->all_rows = sheet->rows = cbg_grow(sheet->reader->job, sheet->rows, &sheet->row_capacity,
                                             sheet->row_count + 1, sizeof *sheet->rows);
    if (sheet->rows == NULL)
        return cbg_job_failure(sheet->reader->job);
    sheet->rows[sheet->row_count++] = row;
    sheet->greatest_width = (uint32_t)cbg_max(sheet->greatest_width, row.width);
    return CBG_OK;
}

cbg_status cbg_graph_add_comment(cbg_sheet *sheet, cbg_span text, const cbg_row *row)
{
    sheet->comments = cbg_grow(sheet->reader->job, sheet->comments, &sheet->comment_capacity,
                               (uint64_t)sheet->comment_count + 1, sizeof *sheet->comments);
    if (sheet->comments == NULL)
        return cbg_job_failure(sheet->reader->job);
    sheet->comments[sheet->comment_count++] =
        (cbg_comment){text, row->line, row->width,
                      row->width > 0 ? cbg_cell_index(sheet, row, row->width - 1) : 0};
    return CBG_OK;
}

cbg_status cbg_graph_free_sheet(cbg_sheet *sheet)
{
    void *const blocks[] = {sheet->all_rows,       sheet->cells,      sheet->comments,
                            sheet->words.list,     sheet->words.pool, sheet->words.index.slots,
                            sheet->words.by_number};
    for (size_t i = 0; i < CBG_LENGTH(blocks); i++) {
        cbg_free(sheet->reader->job, blocks[i]);
        CBG_TRY(cbg_job_spend(sheet->reader->job, sheet->cell_count));
    }
    return CBG_OK;
}

void cbg_graph_drop_titles(cbg_sheet *sheet, uint32_t count)
{
    if (count == 0)
        return;
    cbg_graph_warn_at(sheet->reader, sheet->rows->line, "skipped the title '%s'%s",
                      cbg_graph_row_excerpt(sheet, sheet->rows).text,
                      count > 1 ? " and what follows it above the table" : "");
    sheet->rows += count;
    sheet->row_count -= count;
}

cbg_excerpt_text cbg_graph_row_excerpt(const cbg_sheet *sheet, const cbg_row *row)
{
    char text[sizeof(cbg_excerpt_text)];
    cbg_writer writer = cbg_writer_begin(text, sizeof text);
    for (uint32_t column = 0; column < row->width && writer.length < sizeof text; column++) {
        const cbg_span cell = cbg_cell_text(sheet, row, column);
        if (column > 0 && sheet->syntax.separators != 0)
            cbg_write_char(&writer, sheet->syntax.separators & CBG_BY_BLANKS ? ' ' : ',');
        cbg_write_bytes(&writer, cell.at, cbg_span_length(cell));
    }
    return cbg_excerpt(text, (size_t)cbg_min(writer.length, sizeof text));
}

void cbg_graph_warn_of_row(const cbg_sheet *sheet, const cbg_row *row, const char *complaint)
{
    cbg_graph_warn_at(sheet->reader, row->line, "'%s' %s", cbg_graph_row_excerpt(sheet, row).text,
                      complaint);
}
