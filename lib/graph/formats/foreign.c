/* Formats that are not read. Much of any of them would pass for an edge list with strange labels,
 * so each is known by how it starts, and refused by name. */
#include "core/numbers.h"
#include "core/text/scanner.h"
#include "graph/formats/readers.h"

typedef struct {
    char start[20]; /* in lower case; '@' stands for a name, and a space for any blanks or none */
    char name[44];
} signature;

static const signature signatures[] = {
    {"```", "Markdown"},
    {"\x1f\x8b", "compressed with gzip"},
    {"\xfd\x37zxz", "compressed with xz"},
    {"bzh91ay", "compressed with bzip2"},
    {"\x28\xb5\x2f\xfd", "compressed with zstd"},
    {"pk\x03\x04", "a zip archive, such as an Excel workbook"},
    {"\xd0\xcf\x11\xe0", "an Excel workbook"},
    {">>planar_code", "planar_code"},
    {"<?xml", "XML, such as GraphML or GEXF"},
    {"<graphml", "GraphML"},
    {"<gexf", "GEXF"},
    {"<!doctype", "a web page"},
    {"<html", "a web page"},
    {"version https://git", "a pointer to a file in Git LFS"},
    {"dl n =", "UCINET's DL"},
    {"nodedef>", "GDF"},
    {"(tlp \"", "Tulip"},
    {"leda.graph", "LEDA"},
    {"!graph", "for dreadnaut"},
    {"@ := ", "for Magma or Maple"},
    {"{ \"", "JSON"},
    {"{ @:", "a Python dictionary"},
    {"[ { \"", "JSON"},
};

static bool matches(cbg_scanner scanner, const char *start)
{
    for (; *start != '\0'; start++) {
        if (*start == ' ')
            cbg_scan_space(&scanner);
        else if (*start == '@')
            while (!cbg_scan_at_end(&scanner) && strchr(" \t\r\n{}:,", *scanner.at) == NULL)
                scanner.at++;
        else if (cbg_scan_at_end(&scanner) || cbg_to_lower(*scanner.at++) != *start)
            return false;
    }
    return true;
}

static cbg_status refuse_by_name(cbg_job *job, const cbg_lines *lines)
{
    const cbg_span text = cbg_span_opening((cbg_span){lines->line.at, lines->rest.end});
    for (size_t i = 0; i < CBG_LENGTH(signatures); i++)
        if (matches((cbg_scanner){.at = text.at, .end = text.end}, signatures[i].start))
            return cbg_refuse_line(
                job, lines->number,
                "this is %s, which is not read; save the graph as plain text, such "
                "as an edge list, GML or graph6",
                signatures[i].name);
    return CBG_OK;
}

cbg_status cbg_graph_refuse_foreign(cbg_job *job, cbg_lines lines)
{
    const cbg_span text = cbg_span_opening(lines.rest);
    CBG_TRY(cbg_graph_next_filled_line(job, &lines));
    CBG_TRY(refuse_by_name(job, &lines));
    enum { TAR_MARK_AT = 257 };
    if (cbg_span_length(text) > TAR_MARK_AT &&
        cbg_span_starts((cbg_span){text.at + TAR_MARK_AT, text.end}, "ustar") &&
        cbg_span_holds(text, '\0'))
        return cbg_refuse_line(job, lines.number, "this is a tar archive; unpack it first");
    if (memchr(text.at, '\0', cbg_span_length(text)) != NULL)
        return cbg_refuse_line(job, lines.number,
                               "this is binary data or UTF-16, not plain text; save it as UTF-8");
    if (!cbg_graph_is_comment(lines.line))
        return CBG_OK;
    CBG_TRY(cbg_graph_next_line(job, &lines));
    return refuse_by_name(job, &lines);
}
