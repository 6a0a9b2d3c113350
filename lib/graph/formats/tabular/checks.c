/* A wrong reading still gives a graph, but nearly always leaves a trace: a label made of other
 * labels, one number spelled in two ways, one word among numbers, or a comment that names vertices.
 * Looking for the traces catches mistakes that no rule about the text foresaw. */
#include "graph/formats/tabular/checks.h"

#include "core/memory.h"
#include "core/numbers.h"
#include "core/text/scanner.h"
#include "graph/formats/text/spelling.h"

enum { LABEL_WORK = 100, MOST_STRAYS = 2, MOST_CELLS = 16 };

static cbg_status is_in_sheet(const cbg_sheet *sheet, cbg_span text, bool *is_there)
{
    uint32_t word;
    CBG_TRY(cbg_graph_trim(sheet->reader->job, &text));
    CBG_TRY(cbg_graph_find_word(sheet->reader->job, &sheet->words, text, &word));
    *is_there = word < sheet->words.count && !cbg_span_is_empty(text);
    return CBG_OK;
}

/* How much a comment that fills its line is like a row whose first label starts with '#'. */
typedef enum { PROSE, UNSPACED_ROW, ROW_OF_GRAPH } comment_likeness;

/* An edge that someone has commented out starts with a vertex or a number once its mark is off. */
static cbg_status liken_to_row(const cbg_sheet *sheet, cbg_span text, uint32_t row_width,
                               comment_likeness *likeness)
{
    cbg_tokenizer tokenizer = {.job = sheet->reader->job,
                               .rest = text,
                               .separators = sheet->syntax.separators,
                               .is_code = true};
    cbg_token head, cell;
    uint32_t width = 1;
    bool names_vertex = false, is_there;
    int64_t value;
    CBG_TRY(cbg_graph_next_token(&tokenizer, &head));
    for (; !cbg_span_is_empty(tokenizer.rest) && width < MOST_CELLS; width++) {
        CBG_TRY(cbg_graph_next_token(&tokenizer, &cell));
        CBG_TRY(is_in_sheet(sheet, cell.text, &is_there));
        names_vertex |= is_there;
    }
    head.text.at += cbg_min(cbg_span_length(head.text), cbg_span_starts(text, "//") ? 2 : 1);
    const bool is_unspaced = !cbg_span_is_empty(head.text) && !cbg_is_blank(*head.text.at);
    CBG_TRY(cbg_graph_trim(sheet->reader->job, &head.text));
    CBG_TRY(is_in_sheet(sheet, head.text, &is_there));
    if (names_vertex && width == row_width && !is_there && !cbg_span_starts(head.text, "\"") &&
        cbg_graph_kind_of(head.text, &value) == CBG_WORD_TEXT)
        *likeness = ROW_OF_GRAPH;
    else
        *likeness = is_unspaced && width > 1 && !(sheet->syntax.separators & CBG_BY_SPACE)
                        ? UNSPACED_ROW
                        : PROSE;
    return CBG_OK;
}

/* `cuts` counts, for each word, the comments that came straight after it. If a word never appears
 * without one, as "Room" in "Room # 1" and "Room # 2", the comments may be what tells labels apart.
 */
static bool may_end_label(const cbg_sheet *sheet, const cbg_header *header,
                          const cbg_comment *comment, uint32_t *cuts)
{
    const cbg_word *word = &sheet->words.list[comment->word_before];
    const uint32_t column = comment->cells_before - 1;
    return !(sheet->syntax.separators & CBG_BY_SPACE) && !sheet->has_attributes &&
           word->kind == CBG_WORD_TEXT && !word->was_quoted && cbg_span_length(comment->text) > 1 &&
           (column == header->ends[0] || column == header->ends[1]) &&
           ++cuts[comment->word_before] == word->uses;
}

cbg_status cbg_graph_check_comments(const cbg_sheet *sheet, const cbg_header *header,
                                    const cbg_list_shape *shape)
{
    cbg_graph_reader *reader = sheet->reader;
    if (sheet->comment_count == 0 || sheet->syntax.is_by_networkx)
        return CBG_OK;
    uint32_t *cuts = cbg_allocate_zeroed(reader->job, sheet->words.count, sizeof *cuts);
    if (cuts == NULL)
        return cbg_job_failure(reader->job);
    const bool is_csv = header->row != NULL &&
                        !(sheet->syntax.separators & CBG_BY_SPACE); /* which has no comments */
    const cbg_comment *suspect = NULL;
    for (size_t i = 0; i < sheet->comment_count; i++) {
        const cbg_comment *comment = &sheet->comments[i];
        comment_likeness likeness = PROSE;
        if (comment->cells_before == 0 && cbg_graph_is_comment(comment->text))
            CBG_TRY(liken_to_row(sheet, comment->text, shape->widest->width, &likeness));
        const bool ends_label =
            comment->cells_before > 0 && may_end_label(sheet, header, comment, cuts);
        const bool is_second_end = comment->cells_before == 1 && shape->widest->width <= 2 &&
                                   cbg_span_length(comment->text) > 1 &&
                                   !cbg_span_holds(comment->text, ' ');

        const bool is_doubtful = (likeness == ROW_OF_GRAPH && is_csv) || is_second_end ||
                                 (ends_label && cuts[comment->word_before] > 1);
        if (is_doubtful && !cbg_is_format_stated(reader))
            return cbg_refuse_line(reader->job, comment->line,
                                   "'%s' may be a comment or hold a label; put labels with a '%c' "
                                   "in double quotes, or for a comment set the format option",
                                   cbg_span_excerpt(comment->text).text, *comment->text.at);
        if (suspect == NULL && (likeness != PROSE || ends_label || is_second_end))
            suspect = comment;
        CBG_TRY(cbg_job_spend(reader->job, LABEL_WORK));
    }
    if (suspect != NULL)
        cbg_graph_warn_at(reader, suspect->line, "took '%s' for a comment",
                          cbg_span_excerpt(suspect->text).text);
    cbg_free(reader->job, cuts);
    return CBG_OK;
}

static bool is_arrow(cbg_span text)
{
    const cbg_arrow arrow = cbg_graph_take_arrow(&text);
    return arrow != CBG_NO_ARROW && arrow != CBG_PLAIN_DASH && cbg_span_is_empty(text);
}

/* What a label would be if it were cut at its blanks, commas, semicolons and pipes. */
typedef struct {
    unsigned separators;
    uint32_t parts, known_parts; /* those that are vertices */
    bool has_only_numbers, has_arrow;
} label_parts;

static cbg_status cut_label(const cbg_named_graph *named, cbg_span label, label_parts *cut)
{
    *cut = (label_parts){.has_only_numbers = true};
    for (cbg_span part = {label.at, label.at}; part.end <= label.end; part.end++) {
        const unsigned separator =
            part.end < label.end ? cbg_graph_separator_of(*part.end) & (CBG_BY_ANY | CBG_BY_PIPE)
                                 : 0;
        cut->separators |= separator;
        if (separator == 0 && part.end < label.end) {
            cut->has_only_numbers &= cbg_is_digit(*part.end) || *part.end == '.';
            continue;
        }
        if (!cbg_span_is_empty(part) && cut->separators != 0) {
            uint32_t word;
            CBG_TRY(cbg_graph_find_word(named->reader->job, named->words, part, &word));
            cut->parts++;
            cut->has_arrow |= is_arrow(part);
            cut->known_parts += word < named->words->count && cbg_is_vertex_name(named, word);
        }
        part.at = part.end + (part.end < label.end);
        if (part.end == label.end)
            break;
    }
    return cbg_job_spend(named->reader->job, LABEL_WORK + 4 * cbg_span_length(label));
}

/* Each is the first label of its kind, or NULL. */
typedef struct {
    uint32_t numbers;         /* how many labels are */
    const cbg_word *text;     /* not a number */
    const cbg_word *run;      /* "1 2", "3;4" or "5,": numbers that should have been cut apart */
    const cbg_word *compound; /* "b,d" or "b d", where b and d are vertices */
    const cbg_word *arrow;
} label_survey;

static cbg_status survey_labels(const cbg_named_graph *named, label_survey *survey)
{
    *survey = (label_survey){0};
    for (uint32_t vertex = named->vertex_count; vertex-- > 0;) {
        const cbg_word *word = cbg_name_of(named, vertex);
        const cbg_span text = cbg_word_text(named->words, word);
        label_parts cut = {0};
        CBG_TRY(word->kind == CBG_WORD_WHOLE ? cbg_job_spend(named->reader->job, LABEL_WORK)
                                             : cut_label(named, text, &cut));
        if (cut.separators & CBG_BY_ANY && cut.has_only_numbers)
            survey->run = word;
        else
            survey->numbers += cbg_word_is_number(word);
        if (word->kind != CBG_WORD_TEXT)
            continue;
        survey->text = word;
        const uint32_t enough = cut.separators == CBG_BY_SPACE ? cut.parts : 1;
        const bool may_be_cut = cut.known_parts >= enough && !word->was_quoted && *text.at != '(';
        if (cut.known_parts > 0 && (may_be_cut || cut.has_arrow))
            survey->compound = word;
        if (is_arrow(text) && !word->was_quoted)
            survey->arrow = word;
    }
    return CBG_OK;
}

static cbg_status refuse_two_spellings(cbg_named_graph *named)
{
    for (uint32_t vertex = 0; vertex < named->vertex_count; vertex++) {
        const cbg_word *word = cbg_name_of(named, vertex);
        CBG_TRY(cbg_job_spend(named->reader->job, LABEL_WORK / 10));
        if (word->kind != CBG_WORD_NUMBER || word->value == CBG_NONE)
            continue;
        cbg_spelling digits;
        uint32_t owner;
        cbg_write_number(cbg_spelling_begin(&digits), (uint64_t)word->value);
        CBG_TRY(cbg_graph_claim_spelling(named, vertex, cbg_spelling_token(&digits), &owner));
        if (owner != vertex)
            return cbg_refuse_line(named->reader->job, cbg_name_of(named, vertex)->line,
                                   "'%s' and '%s' may be one vertex or two; spell them alike, or "
                                   "keep them apart by setting the format option",
                                   cbg_word_excerpt(named->words, cbg_name_of(named, vertex)).text,
                                   cbg_word_excerpt(named->words, cbg_name_of(named, owner)).text);
    }
    return CBG_OK;
}

cbg_status cbg_graph_check_labels(cbg_named_graph *named)
{
    cbg_graph_reader *reader = named->reader;
    label_survey survey;
    CBG_TRY(survey_labels(named, &survey));
    if (survey.run != NULL && survey.numbers > 0)
        return cbg_refuse_line(
            reader->job, survey.run->line,
            "the cell '%s' looks like several numbers; use one kind of separator",
            cbg_word_excerpt(named->words, survey.run).text);
    if (survey.arrow != NULL)
        return cbg_refuse_line(
            reader->job, survey.arrow->line,
            "'%s' stands where a vertex should be; write one arrow on a line, or "
            "for chains such as a -- b -- c use DOT",
            cbg_word_excerpt(named->words, survey.arrow).text);
    const uint32_t strays = named->vertex_count - survey.numbers;
    if (survey.text != NULL && strays <= MOST_STRAYS && strays < survey.numbers)
        cbg_graph_warn_at(reader, survey.text->line,
                          "took '%s' for a vertex, though most labels are numbers",
                          cbg_word_excerpt(named->words, survey.text).text);
    else if (survey.compound != NULL)
        cbg_graph_warn_at(
            reader, survey.compound->line,
            "took '%s' for one vertex, though it holds a separator and the label of another",
            cbg_word_excerpt(named->words, survey.compound).text);
    return cbg_is_format_stated(reader) ? CBG_OK : refuse_two_spellings(named);
}
