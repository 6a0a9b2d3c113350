/* The first rows vote for the separators that they hold, so that one title cannot mislead. A comma
 * that may be punctuation, as in "Smith, John" or "0,5", loses to any other separator of its row.
 * If no separator has a majority, blanks separate. */
#include "graph/formats/tabular/sheet/separator.h"

#include "core/numbers.h"
#include "core/text/scanner.h"

enum { SAMPLE_ROWS = 64, SAMPLE_WORDS = 16, SAMPLE_BYTES = 256 };

/* In order of preference. */
enum { TAB, SEMICOLON, COMMA, CANDIDATES };
static const unsigned candidates[CANDIDATES] = {CBG_BY_TAB, CBG_BY_SEMICOLON, CBG_BY_COMMA};

static bool is_made_of(cbg_span line, const char *characters)
{
    for (size_t i = 0; i < cbg_min(cbg_span_length(line), SAMPLE_BYTES); i++)
        if (line.at[i] == '\0' || strchr(characters, line.at[i]) == NULL)
            return false;
    return true;
}

bool cbg_graph_is_bit_row(cbg_span line)
{
    return is_made_of(line, "01");
}

bool cbg_graph_is_rule(cbg_span line)
{
    const char first = *line.at;
    return (first == '-' || first == '=' || first == '+' || first == '|' || first == ':') &&
           (is_made_of(line, "-=") || (is_made_of(line, "-=+|: ") && cbg_span_holds(line, '|')));
}

int64_t cbg_graph_announced_order(cbg_span line)
{
    cbg_scanner scanner = {.at = line.at, .end = cbg_span_opening(line).end};
    uint64_t index, order;
    const bool announces = cbg_scan_word(&scanner, "graph ") &&
                           cbg_scan_number(&scanner, "an index", INT64_MAX, &index) == CBG_OK &&
                           cbg_scan_word(&scanner, ", order ") &&
                           cbg_scan_number(&scanner, "an order", INT64_MAX, &order) == CBG_OK;
    return announces ? (int64_t)order : CBG_NONE;
}

typedef struct {
    cbg_span rows[SAMPLE_ROWS]; /* with their indentation */
    unsigned count;
} row_sample;

/* The sample ends where nauty opens another listing. */
static cbg_status take_sample(cbg_job *job, cbg_lines lines, row_sample *sample, bool *has_stamp)
{
    *has_stamp = false;
    for (sample->count = 0; sample->count < SAMPLE_ROWS;) {
        uint64_t line;
        CBG_TRY(
            cbg_graph_next_row(job, &lines, CBG_BY_TAB | CBG_BY_PUNCTUATION | CBG_BY_PIPE, &line));
        if (cbg_span_is_empty(lines.line) || cbg_graph_announced_order(lines.line) != CBG_NONE)
            break;
        *has_stamp |= sample->count == 0 && cbg_graph_is_networkx_stamp(lines.line);
        cbg_span_take(&lines.whole, "\xef\xbb\xbf");
        if (!cbg_graph_is_comment(lines.line) && !cbg_graph_is_rule(lines.line))
            sample->rows[sample->count++] = (cbg_span){lines.whole.at, lines.line.end};
    }
    return CBG_OK;
}

/* Each of the next three looks for a mark that the rows have in common, and leaves in the sample
 * what the separators apply to. */

/* An indented row of numbers may be the rest of a list that was wrapped, and so is not counted. */
static cbg_status find_colon(cbg_job *job, row_sample *sample, cbg_colon *found)
{
    row_sample lists = *sample;
    unsigned votes[CBG_SPACED_COLON + 1] = {0};
    for (cbg_span *row = lists.rows; row < lists.rows + lists.count; row++) {
        const bool is_indented = cbg_is_blank(*row->at);
        CBG_TRY(cbg_graph_trim(job, row));
        const bool may_be_wrapped =
            is_indented && cbg_is_digit(*row->at) && votes[CBG_SPACED_COLON] > 0;
        cbg_token head;
        cbg_colon colon;
        CBG_TRY(cbg_graph_split_at_colon(job, row, &head, &colon));
        votes[colon] += colon != CBG_NO_COLON || !may_be_wrapped;
    }
    if (votes[CBG_TIGHT_COLON] + votes[CBG_SPACED_COLON] > votes[CBG_NO_COLON]) {
        *found = votes[CBG_SPACED_COLON] > 0 ? CBG_SPACED_COLON : CBG_TIGHT_COLON;
        *sample = lists;
    }
    return CBG_OK;
}

/* A row with two arrows does not count: they may be parts of labels, as in "a--b b--c". */
static cbg_status find_arrows(cbg_job *job, row_sample *sample, bool *has_arrows, bool *has_spaces)
{
    row_sample lists = *sample;
    unsigned votes = 0;
    for (cbg_span *row = lists.rows; row < lists.rows + lists.count; row++) {
        cbg_token head, other;
        cbg_arrow first, second;
        CBG_TRY(cbg_graph_split_at_arrow(job, row, &head, &first));
        if (first == CBG_NO_ARROW)
            continue;
        CBG_TRY(cbg_graph_split_at_arrow(job, &(cbg_span){row->at, row->end}, &other, &second));
        votes += second == CBG_NO_ARROW;
        *has_spaces |= head.quote == '\0' && cbg_span_holds(head.text, ' ') && *head.text.at != '(';
    }
    *has_arrows = 2 * votes > sample->count;
    if (*has_arrows)
        *sample = lists;
    return CBG_OK;
}

/* It takes every row but a title, since "(0, 1)" is also how networkx names a vertex. */
static cbg_status find_brackets(cbg_job *job, row_sample *sample, bool *has_brackets)
{
    row_sample insides = *sample;
    for (unsigned i = 0; i < insides.count && (i < 2 || *has_brackets); i++) {
        CBG_TRY(cbg_graph_trim(job, &insides.rows[i]));
        const bool opens_row = cbg_graph_separator_of(*insides.rows[i].at) == 0 &&
                               strchr("([{", *insides.rows[i].at) != NULL;
        CBG_TRY(cbg_graph_strip_brackets(job, &insides.rows[i], has_brackets));
        if (opens_row && !*has_brackets)
            break;
    }
    if (*has_brackets)
        *sample = insides;
    return CBG_OK;
}

/* What one row shows when it is cut at blanks, commas and semicolons alike. */
typedef struct {
    unsigned separators; /* those that surely separate, which a weak comma does not */
    unsigned words, weak_commas;
    unsigned pipes, words_with_pipes, dashes;
    bool ends_in_decimal;     /* as "a b 0,5" does */
    bool starts_with_tab_gap; /* a word, then one tab and nothing else */
    bool has_bare_pipe;       /* at an end of a word, and so not within a label */
    bool has_attribute;       /* its third word is a number or a dictionary */
} row_survey;

/* Whether the comma after a word may be punctuation or a decimal mark. */
static bool is_weak_comma(const cbg_tokenizer *tokenizer, cbg_span word)
{
    return tokenizer->passed & CBG_BY_SPACE ||
           (!cbg_span_is_empty(word) && cbg_is_digit(word.end[-1]) &&
            !cbg_span_is_empty(tokenizer->rest) && cbg_is_digit(*tokenizer->rest.at));
}

static void survey_word(cbg_token word, row_survey *survey)
{
    const unsigned pipes_before = survey->pipes;
    const cbg_span text = cbg_span_opening(word.text);
    for (const char *at = text.at; at < text.end && word.quote == '\0'; at++) {
        survey->pipes += *at == '|';
        survey->dashes += *at == '-' && at > text.at && at + 1 < text.end;
    }
    survey->words_with_pipes += survey->pipes > pipes_before;
    if (survey->pipes > pipes_before && (*text.at == '|' || text.end[-1] == '|'))
        survey->has_bare_pipe = true;
    if (survey->words == 2 && !cbg_span_is_empty(text))
        survey->has_attribute = cbg_is_digit(*text.at) || *text.at == '{';
}

static cbg_status survey_row(cbg_job *job, cbg_span row, row_survey *survey)
{
    /* A pipe would hide the quote after it, and so the blanks and commas that the quote guards. */
    const bool has_quoted_pipes = cbg_span_starts(row, "\"") && cbg_span_holds(row, '|');
    cbg_tokenizer tokenizer = {
        .job = job, .rest = row, .separators = CBG_BY_ANY | (has_quoted_pipes ? CBG_BY_PIPE : 0)};
    CBG_TRY(cbg_graph_begin_tokens(&tokenizer, CBG_BY_ANY));
    *survey = (row_survey){.separators = tokenizer.passed & CBG_BY_PUNCTUATION};
    for (; !cbg_span_is_empty(tokenizer.rest) && survey->words < SAMPLE_WORDS; survey->words++) {
        const bool starts_row = tokenizer.rest.at == row.at;
        cbg_token word;
        CBG_TRY(cbg_graph_next_token(&tokenizer, &word));
        survey_word(word, survey);
        survey->pipes += (tokenizer.passed & CBG_BY_PIPE) != 0;
        /* Blanks beside a comma or semicolon are mere padding. */
        const unsigned marks = tokenizer.passed & CBG_BY_PUNCTUATION;
        const unsigned gap = marks != 0 ? marks : tokenizer.passed;
        if (gap == CBG_BY_COMMA && is_weak_comma(&tokenizer, word.text)) {
            survey->ends_in_decimal =
                survey->weak_commas++ == 0 && survey->words >= 2 && tokenizer.passed == gap;
        } else {
            survey->ends_in_decimal &= gap == 0;
            survey->separators |= gap;
        }
        survey->starts_with_tab_gap |=
            starts_row && gap == CBG_BY_TAB && tokenizer.rest.at[-2] != '\t';
    }
    return CBG_OK;
}

typedef struct {
    unsigned voters; /* rows with any separator */
    unsigned votes[CANDIDATES];
    unsigned endings[CANDIDATES]; /* rows that end with it */
    unsigned last_vote;           /* the separators of the last voter */
    bool has_wide_tabs;           /* a row with tabs has more than two words */
    bool has_odd_pair;            /* a row of two words has anything but one tab between them */
    bool is_mixed;

    /* Pipes and dashes are common in labels, so they separate only if nothing else can. */
    unsigned pipe_rows, dash_rows;
    unsigned last_pipes; /* in the last row that had any */
    bool pipes_vary,
        has_pipe_in_each_word; /* together, these show an adjacency list of such labels */
    bool needs_pipes;          /* a row with pipes makes no sense if blanks separate */
    bool has_dashed_label;     /* a row has a dash beside another dash or separator */
} ballot;

static void count_vote(const row_survey *survey, ballot *poll)
{
    unsigned vote = survey->separators;
    const unsigned kinds = vote | (survey->weak_commas > 0 ? CBG_BY_COMMA : 0);
    poll->is_mixed |= (kinds & (kinds - 1)) != 0;
    if (survey->weak_commas > 0 && !survey->ends_in_decimal &&
        (vote & (CBG_BY_TAB | CBG_BY_SEMICOLON)) == 0)
        vote |= CBG_BY_COMMA;

    const bool suits_blanks =
        vote != 0 && !(vote & CBG_BY_PIPE) && !survey->has_bare_pipe &&
        (survey->words == 2 || survey->has_attribute || survey->words_with_pipes == survey->words);
    if (survey->pipes > 0) {
        poll->pipes_vary |= poll->pipe_rows++ > 0 && survey->pipes != poll->last_pipes;
        poll->last_pipes = survey->pipes;
        poll->has_pipe_in_each_word |=
            survey->words > 1 && survey->words_with_pipes == survey->words;
        poll->needs_pipes |= !suits_blanks;
    }

    poll->dash_rows += survey->dashes > 0;
    poll->has_dashed_label |= survey->dashes > 1 || (survey->dashes > 0 && vote != 0);
    if (vote == 0)
        return;

    poll->voters++;
    poll->last_vote = vote;
    for (unsigned i = 0; i < CANDIDATES; i++)
        poll->votes[i] += (vote & candidates[i]) != 0;
    poll->has_wide_tabs |= vote & CBG_BY_TAB && survey->words > 2;
    poll->has_odd_pair |= survey->words == 2 && !survey->starts_with_tab_gap;
}

static unsigned elect(const ballot *poll, const cbg_syntax *syntax, unsigned rows)
{
    unsigned best = TAB;
    for (unsigned i = 0; i < CANDIDATES; i++)
        if (poll->votes[i] > poll->votes[best])
            best = i;
    /* A list of one neighbour whose name has a space seems to vote for blanks. So after a colon or
     * an arrow any vote for a comma wins, as it does in networkx's files, which have no titles. */
    if (syntax->colon != CBG_NO_COLON || syntax->has_arrows)
        return best != TAB ? candidates[best] : CBG_BY_BLANKS;
    if (syntax->is_by_networkx && poll->votes[best] > 0)
        return candidates[best];

    if (poll->needs_pipes && !(poll->pipes_vary && poll->has_pipe_in_each_word) &&
        2 * poll->pipe_rows > rows && poll->pipe_rows > poll->votes[best])
        return CBG_BY_PIPE;
    if (!poll->has_dashed_label && 2 * poll->dash_rows > rows && !syntax->is_by_networkx)
        return CBG_BY_DASH;
    /* Titles come first, so the last row breaks a tie. */
    const unsigned support = 2 * poll->votes[best] + ((poll->last_vote & candidates[best]) != 0);
    const bool tabs_only_align = best == TAB && !poll->has_wide_tabs && poll->has_odd_pair;
    return support > poll->voters && !tabs_only_align ? candidates[best] : CBG_BY_BLANKS;
}

/* A label may end with ';' in a file that commas separate, unless the rows all do. */
static unsigned find_padding(const ballot *poll, unsigned separators, unsigned rows)
{
    unsigned padding = separators == CBG_BY_BLANKS ? CBG_BY_ANY : separators | CBG_BY_BLANKS;
    for (unsigned i = 0; i < CANDIDATES; i++)
        if (2 * poll->endings[i] > rows && poll->endings[i] + 2 >= rows)
            padding |= candidates[i];
    return padding;
}

cbg_status cbg_graph_find_syntax(cbg_job *job, cbg_lines lines, int32_t format, cbg_syntax *syntax)
{
    row_sample sample;
    bool heads_have_spaces = false;
    *syntax = (cbg_syntax){.colon = CBG_NO_COLON};
    CBG_TRY(take_sample(job, lines, &sample, &syntax->is_by_networkx));
    if (!syntax->is_by_networkx && format != CBG_GRAPH_FORMAT_EDGES)
        CBG_TRY(find_colon(job, &sample, &syntax->colon));
    if (!syntax->is_by_networkx && syntax->colon == CBG_NO_COLON)
        CBG_TRY(find_arrows(job, &sample, &syntax->has_arrows, &heads_have_spaces));
    const bool has_heads = syntax->colon != CBG_NO_COLON || syntax->has_arrows;
    if (!syntax->is_by_networkx && !has_heads)
        CBG_TRY(find_brackets(job, &sample, &syntax->has_brackets));

    ballot poll = {0};
    unsigned bit_rows = 0;
    bool may_be_bits =
        !has_heads && (format == CBG_GRAPH_FORMAT_MATRIX ||
                       (format == CBG_GRAPH_FORMAT_DETECT && !syntax->is_by_networkx));
    for (cbg_span *row = sample.rows; row < sample.rows + sample.count; row++) {
        const unsigned voters = poll.voters;
        row_survey survey;
        CBG_TRY(survey_row(job, *row, &survey));
        count_vote(&survey, &poll);
        CBG_TRY(cbg_graph_trim(job, row));
        for (unsigned i = 0; i < CANDIDATES && !cbg_span_is_empty(*row); i++)
            poll.endings[i] += cbg_graph_separator_of(row->end[-1]) == candidates[i];
        bit_rows += cbg_span_length(*row) > 1 && cbg_graph_is_bit_row(*row);
        may_be_bits = may_be_bits && (poll.voters == voters || !cbg_is_digit(*row->at));
    }
    syntax->separators =
        may_be_bits && bit_rows > poll.voters ? 0 : elect(&poll, syntax, sample.count);
    if (syntax->has_arrows && heads_have_spaces && syntax->separators == CBG_BY_BLANKS)
        syntax->separators = CBG_BY_COMMA;
    syntax->padding =
        has_heads ? CBG_BY_ANY : find_padding(&poll, syntax->separators, sample.count);
    syntax->is_mixed = poll.is_mixed;
    return CBG_OK;
}
