/* The table of formats. A text that announces its format goes to that format's reader, and a file's
 * name lowers the evidence needed. Only a text that announces nothing goes to the tabular reader,
 * which has to guess between an edge list, an adjacency list and a matrix. */
#include "graph/formats/detect.h"

#include "core/memory.h"
#include "core/numbers.h"
#include "core/text/scanner.h"
#include "graph/formats/readers.h"

enum { MOST_EXTENSIONS = 4 };

typedef struct {
    int32_t format;
    char name[20];
    char extensions[MOST_EXTENSIONS][10];
    cbg_format_recogniser *recognise; /* NULL for graph6 and its kin, and for the tabular ones */
    cbg_format_reader *read;
} format_entry;

#define ANNOUNCED(name) cbg_graph_recognise_##name, cbg_graph_read_##name

/* The recognisers are asked in this order. DOT comes before GML, as it too may hold "graph [". */
static const format_entry formats[] = {
    {CBG_GRAPH_FORMAT_MATRIX_MARKET, "Matrix Market", {"mtx", "mm"}, ANNOUNCED(matrix_market)},
    {CBG_GRAPH_FORMAT_KONECT, "KONECT", {"konect"}, ANNOUNCED(konect)},
    {CBG_GRAPH_FORMAT_DOT, "DOT", {"dot", "gv"}, ANNOUNCED(dot)},
    {CBG_GRAPH_FORMAT_GML, "GML", {"gml"}, ANNOUNCED(gml)},
    {CBG_GRAPH_FORMAT_PAJEK, "Pajek", {"net", "paj", "pajek"}, ANNOUNCED(pajek)},
    {CBG_GRAPH_FORMAT_DIMACS, "DIMACS", {"col", "clq", "dimacs"}, ANNOUNCED(dimacs)},
    {CBG_GRAPH_FORMAT_METIS, "METIS", {"graph", "metis", "mgraph"}, ANNOUNCED(metis)},
    {CBG_GRAPH_FORMAT_LGL, "LGL", {"lgl"}, ANNOUNCED(lgl)},
    {CBG_GRAPH_FORMAT_MAZE, "a maze", {"maze"}, ANNOUNCED(maze)},
    {CBG_GRAPH_FORMAT_GRAPH6, "graph6", {"g6"}, NULL, cbg_graph_read_code},
    {CBG_GRAPH_FORMAT_SPARSE6, "sparse6", {"s6"}, NULL, cbg_graph_read_code},
    {CBG_GRAPH_FORMAT_DIGRAPH6, "digraph6", {"d6"}, NULL, cbg_graph_read_code},
    {CBG_GRAPH_FORMAT_EDGES,
     "an edge list",
     {"edges", "edgelist", "el", "ncol"},
     NULL,
     cbg_graph_read_tabular},
    {CBG_GRAPH_FORMAT_ADJACENCY, "an adjacency list", {"adjlist"}, NULL, cbg_graph_read_tabular},
    {CBG_GRAPH_FORMAT_MATRIX, "a matrix", {""}, NULL, cbg_graph_read_tabular},
    {CBG_GRAPH_FORMAT_DETECT, "", {""}, NULL, cbg_graph_read_tabular},
};

static const format_entry *entry_of(int64_t format)
{
    for (size_t i = 0; i < CBG_LENGTH(formats); i++)
        if (formats[i].format == format)
            return &formats[i];
    return NULL;
}

bool cbg_graph_is_format(int64_t format)
{
    return entry_of(format) != NULL;
}

int32_t cbg_graph_format_of_extension(cbg_span extension)
{
    for (size_t i = 0; i < CBG_LENGTH(formats) && !cbg_span_is_empty(extension); i++)
        for (size_t j = 0; j < MOST_EXTENSIONS; j++)
            if (cbg_span_is_word(extension, formats[i].extensions[j]))
                return formats[i].format;
    return CBG_GRAPH_FORMAT_DETECT;
}

static bool is_tabular(int32_t format)
{
    return entry_of(format)->read == cbg_graph_read_tabular;
}

/* Gives CBG_GRAPH_FORMAT_DETECT if the text announces no format. */
static cbg_status find_announced(const cbg_graph_reader *reader, int32_t *format)
{
    *format = CBG_GRAPH_FORMAT_DETECT;
    for (const format_entry *entry = formats; entry->recognise != NULL; entry++) {
        bool is_it;
        CBG_TRY(entry->recognise(reader, false, &is_it));
        if (is_it) {
            *format = entry->format;
            break;
        }
    }
    return CBG_OK;
}

/* Gives the format of the file's name, if the text could be in it. */
static cbg_status find_hinted(const cbg_graph_reader *reader, int32_t *format)
{
    const format_entry *hint = entry_of(reader->options.hint);
    bool is_it = false;
    if (hint->recognise != NULL)
        CBG_TRY(hint->recognise(reader, true, &is_it));
    *format = is_it ? hint->format : CBG_GRAPH_FORMAT_DETECT;
    return CBG_OK;
}

/* Like cbg_graph_recognise_codes(), but it knows that the lone names of LGL may look like them. */
static cbg_status find_codes(const cbg_graph_reader *reader, int32_t *verdict)
{
    bool is_lgl = false;
    CBG_TRY(cbg_graph_recognise_codes(reader->job, reader->lines, verdict));
    if (*verdict == 1)
        CBG_TRY(cbg_graph_recognise_lgl(reader, false, &is_lgl));
    *verdict = is_lgl ? 0 : *verdict;
    return CBG_OK;
}

int32_t cbg_graph_text_is_stream(const char *text, size_t length)
{
    cbg_scanner scanner;
    if (cbg_scan_begin(NULL, text, length, &scanner) != CBG_OK)
        return 0;
    int32_t verdict;
    cbg_job job; /* without limits, so it cannot fail */
    cbg_job_begin(&job, NULL);
    const cbg_graph_reader reader = {.job = &job, .lines = {.rest = {scanner.at, scanner.end}}};
    cbg_job_end(&job, find_codes(&reader, &verdict));
    return verdict;
}

/* Leaves the format undecided for the tabular reader. A file's name is tried first, since the
 * recognisers refuse a text that two formats could hold. */
static cbg_status detect(cbg_graph_reader *reader, bool has_only_comments)
{
    int32_t is_codes;
    CBG_TRY(find_codes(reader, &is_codes));
    if (is_codes != 1)
        CBG_TRY(find_hinted(reader, &reader->format));
    if (reader->format == CBG_GRAPH_FORMAT_DETECT && is_codes != 1)
        CBG_TRY(find_announced(reader, &reader->format));
    if (reader->format != CBG_GRAPH_FORMAT_DETECT || has_only_comments)
        return CBG_OK;
    if (is_codes != 0) {
        reader->format = CBG_GRAPH_FORMAT_GRAPH6;
        return CBG_OK;
    }
    if (!is_tabular(reader->options.hint))
        cbg_graph_warn(&reader->warnings, "the file's name suggests %s, but its text is not that",
                       entry_of(reader->options.hint)->name);
    return cbg_graph_refuse_foreign(reader->job, reader->lines);
}

/* METIS is an adjacency list of a kind, and Matrix Market an edge list, so a caller may well state
 * those formats. The tabular reader would accept such a text and give the wrong graph. So it gets
 * the text only if the format that the text announces cannot read it. */
static cbg_status read_stated_list(cbg_graph_reader *reader, cbg_graph **graph)
{
    const format_entry *stated = entry_of(reader->format);
    /* A recogniser may look far ahead, so asking before each of many lists could be quadratic. */
    int32_t format = CBG_GRAPH_FORMAT_DETECT;
    if (reader->earlier_format != reader->format)
        CBG_TRY(find_announced(reader, &format));
    if (format == CBG_GRAPH_FORMAT_DETECT)
        return stated->read(reader, graph);

    const format_entry *announced = entry_of(format);
    const uint64_t line = reader->graph_line, mark = cbg_mark(reader->job);
    cbg_graph_reader attempt = *reader;
    const cbg_status status = announced->read(&attempt, graph);
    if (status != CBG_PARSE_ERROR) {
        *reader = attempt;
        reader->format = format;
        if (format != CBG_GRAPH_FORMAT_KONECT)
            cbg_graph_warn_at(reader, line, "read the text as %s, which it is, not as %s",
                              announced->name, stated->name);
        return status;
    }
    cbg_job_resume(reader->job);
    cbg_free_since(reader->job, mark);
    *graph = NULL;
    cbg_graph_warn_at(reader, line, "the text looks like damaged %s; read it as %s all the same",
                      announced->name, stated->name);
    return stated->read(reader, graph);
}

cbg_status cbg_graph_read_next(cbg_graph_reader *reader, cbg_graph **graph)
{
    for (*graph = NULL; *graph == NULL;) {
        cbg_lines first = reader->lines;
        CBG_TRY(cbg_graph_next_filled_line(reader->job, &first));
        if (cbg_span_is_empty(first.line)) {
            reader->lines = first;
            break;
        }
        const uint64_t earlier_graph_line = reader->graph_line;
        if (cbg_graph_is_comment(first.line))
            CBG_TRY(cbg_graph_next_line(reader->job, &first));
        reader->graph_line = first.number;

        if (reader->format == CBG_GRAPH_FORMAT_DETECT)
            CBG_TRY(detect(reader, cbg_span_is_empty(first.line)));
        if (cbg_is_format_stated(reader) && is_tabular(reader->format))
            CBG_TRY(read_stated_list(reader, graph));
        else
            CBG_TRY(entry_of(reader->format)->read(reader, graph));
        if (*graph == NULL)
            reader->graph_line = earlier_graph_line;
    }
    cbg_graph_warn_of_directions(reader);
    return CBG_OK;
}
