/* A separator does not count between a spreadsheet's quotes, nor within the brackets that Python
 * prints, so each of these rows has three tokens:
 *
 *     "Smith, ""Jo""",Paris,12
 *     (0, 0) (1, 0) {'weight': 4, 'name': ':)'}
 */
#include "graph/formats/tabular/sheet/tokens.h"

#include "core/numbers.h"
#include "core/text/scanner.h"

enum { BYTE_WORK = 3 };

/* A line end can be within a row only between brackets. */
static const uint8_t separators_of[UINT8_MAX + 1] = {
    [' '] = CBG_BY_SPACE, ['\n'] = CBG_BY_SPACE, ['\r'] = CBG_BY_SPACE,
    ['\t'] = CBG_BY_TAB,  [','] = CBG_BY_COMMA,  [';'] = CBG_BY_SEMICOLON,
    [':'] = CBG_BY_COLON, ['|'] = CBG_BY_PIPE,   ['-'] = CBG_BY_DASH};

unsigned cbg_graph_separator_of(char character)
{
    return separators_of[(unsigned char)character];
}

cbg_arrow cbg_graph_take_arrow(cbg_span *text)
{
    /* Each comes before those that it starts with. */
    static const struct {
        char text[5];
        cbg_arrow arrow;
    } arrows[] = {{"-->", CBG_FORWARD},  {"->", CBG_FORWARD},  {"=>", CBG_FORWARD},
                  {"→", CBG_FORWARD},    {"⟶", CBG_FORWARD},   {"⇒", CBG_FORWARD},
                  {"<-->", CBG_TWO_WAY}, {"<->", CBG_TWO_WAY}, {"---", CBG_TWO_WAY},
                  {"--", CBG_TWO_WAY},   {"↔", CBG_TWO_WAY},   {"<--", CBG_BACKWARD},
                  {"<-", CBG_BACKWARD},  {"←", CBG_BACKWARD},  {"-", CBG_PLAIN_DASH},
                  {"–", CBG_PLAIN_DASH}, {"—", CBG_PLAIN_DASH}};
    if (cbg_span_is_empty(*text) || (*text->at != '-' && *text->at != '=' && *text->at != '<' &&
                                     (unsigned char)*text->at < 0x80))
        return CBG_NO_ARROW;
    for (size_t i = 0; i < CBG_LENGTH(arrows); i++)
        if (*text->at == arrows[i].text[0] && cbg_span_take(text, arrows[i].text))
            return arrows[i].arrow;
    return CBG_NO_ARROW;
}

static bool opens_bracket(char character)
{
    return character == '(' || character == '[' || character == '{';
}

static bool closes_bracket(char character)
{
    return character == ')' || character == ']' || character == '}';
}

cbg_status cbg_graph_take_brackets(cbg_job *job, cbg_span *text, cbg_span *inside)
{
    *inside = (cbg_span){NULL, NULL};
    if (cbg_span_is_empty(*text) || !opens_bracket(*text->at))
        return CBG_OK;
    size_t depth = 0;
    char quote = '\0';
    for (const char *next = text->at; next < text->end; next++) {
        CBG_TRY(cbg_job_spend(job, BYTE_WORK));
        if (quote != '\0') {
            if (*next == quote && next[-1] != '\\')
                quote = '\0';
        } else if (opens_bracket(*next)) {
            depth++;
        } else if (closes_bracket(*next) && --depth == 0) {
            *inside = (cbg_span){text->at + 1, next};
            text->at = next + 1;
            break;
        } else if ((*next == '\'' || *next == '"') &&
                   (next[-1] == ' ' || opens_bracket(next[-1]))) {
            quote = *next;
        }
    }
    return CBG_OK;
}

cbg_status cbg_graph_strip_brackets(cbg_job *job, cbg_span *text, bool *had_them)
{
    cbg_span after = *text, inside;
    CBG_TRY(cbg_graph_take_brackets(job, &after, &inside));
    cbg_span_take(&after, ",");
    *had_them = inside.at != NULL && cbg_span_is_empty(after);
    if (*had_them)
        *text = inside;
    return CBG_OK;
}

static void end_at_comment(cbg_tokenizer *tokenizer, const char *at)
{
    tokenizer->comment = (cbg_span){at, tokenizer->rest.end};
    tokenizer->rest.end = at;
}

/* Within a token, a '#' after a blank starts a comment if another blank follows, or if the token is
 * a number. So "Room #4" is a label. */
static bool starts_comment(const cbg_tokenizer *tokenizer, const char *at)
{
    if (*at != '#' || at == tokenizer->rest.at || !cbg_is_blank(at[-1]) || tokenizer->is_code)
        return false;
    return at + 1 == tokenizer->rest.end || cbg_is_blank(at[1]) ||
           cbg_is_digit(*tokenizer->rest.at);
}

/* A plain dash is too common in labels to end one. */
static bool starts_separator(const cbg_tokenizer *tokenizer, cbg_span text)
{
    if (cbg_graph_separator_of(*text.at) & tokenizer->separators)
        return true;
    const cbg_arrow arrow =
        tokenizer->separators & CBG_BY_ARROW ? cbg_graph_take_arrow(&text) : CBG_NO_ARROW;
    return arrow != CBG_NO_ARROW && arrow != CBG_PLAIN_DASH;
}

static cbg_status take_plain(cbg_tokenizer *tokenizer, cbg_token *token)
{
    cbg_span next = tokenizer->rest, inside;
    while (next.at < next.end && !starts_separator(tokenizer, next)) {
        if (starts_comment(tokenizer, next.at)) {
            end_at_comment(tokenizer, next.at);
            break;
        }
        if (opens_bracket(*next.at) && !tokenizer->ignores_brackets) {
            CBG_TRY(cbg_graph_take_brackets(tokenizer->job, &next, &inside));
            /* Searching again from each later bracket would take quadratic time. */
            tokenizer->ignores_brackets = inside.at == NULL;
        } else {
            next.at++;
        }
        CBG_TRY(cbg_job_spend(tokenizer->job, BYTE_WORK));
    }
    *token = (cbg_token){.text = {tokenizer->rest.at, next.at}};
    tokenizer->rest.at = next.at;
    return cbg_graph_trim(tokenizer->job, &token->text);
}

/* Finds the quote that closes the one with which a text starts; it is `text.end` if none does. */
static cbg_status find_closing_quote(cbg_job *job, cbg_span text, const char **close)
{
    const char quote = *text.at, *at = text.at + 1;
    for (; at < text.end; at++) {
        if (*at == quote && (quote != '"' || at + 1 == text.end || at[1] != '"'))
            break;
        at += *at == quote;
        CBG_TRY(cbg_job_spend(job, BYTE_WORK));
    }
    *close = at;
    return CBG_OK;
}

/* Takes a token in quotes, unless they do not close or more than blanks follow them. */
static cbg_status take_quoted(cbg_tokenizer *tokenizer, cbg_token *token)
{
    const cbg_span rest = tokenizer->rest;
    const char *close;
    CBG_TRY(find_closing_quote(tokenizer->job, rest, &close));
    token->text = (cbg_span){close, close};
    tokenizer->rest.at = close + (close < rest.end);
    if (!cbg_span_is_empty(tokenizer->rest) && !starts_separator(tokenizer, tokenizer->rest))
        CBG_TRY(take_plain(tokenizer, token));
    tokenizer->has_stray_quote = close == rest.end || !cbg_span_is_empty(token->text);
    if (tokenizer->has_stray_quote) {
        tokenizer->rest = rest;
        return take_plain(tokenizer, token);
    }
    *token = (cbg_token){{rest.at + 1, close}, *rest.at};
    return cbg_graph_trim(tokenizer->job, &token->text);
}

/* Steps over the blanks before a token, and any run of separators that counts as one. */
static cbg_status reach_token(cbg_tokenizer *tokenizer)
{
    const unsigned separators = tokenizer->separators;
    const unsigned skipped = separators & CBG_BY_SPACE ? separators : CBG_BY_BLANKS & ~separators;
    cbg_span *rest = &tokenizer->rest;
    for (; rest->at < rest->end && cbg_graph_separator_of(*rest->at) & skipped; rest->at++) {
        tokenizer->passed |= cbg_graph_separator_of(*rest->at);
        CBG_TRY(cbg_job_spend(tokenizer->job, BYTE_WORK));
    }
    if (!tokenizer->is_code && cbg_span_starts(*rest, separators == CBG_BY_BLANKS ? "#" : "# "))
        end_at_comment(tokenizer, rest->at);
    return CBG_OK;
}

cbg_status cbg_graph_begin_tokens(cbg_tokenizer *tokenizer, unsigned padding)
{
    cbg_span *row = &tokenizer->rest;
    for (; row->at < row->end && cbg_graph_separator_of(row->end[-1]) & padding; row->end--)
        CBG_TRY(cbg_job_spend(tokenizer->job, BYTE_WORK));
    return reach_token(tokenizer);
}

cbg_status cbg_graph_next_token(cbg_tokenizer *tokenizer, cbg_token *token)
{
    cbg_span *rest = &tokenizer->rest;
    const bool is_quoted = *rest->at == '"' || (*rest->at == '\'' && tokenizer->is_code);
    CBG_TRY(is_quoted && !tokenizer->has_stray_quote ? take_quoted(tokenizer, token)
                                                     : take_plain(tokenizer, token));
    tokenizer->arrow =
        tokenizer->separators & CBG_BY_ARROW ? cbg_graph_take_arrow(rest) : CBG_NO_ARROW;
    tokenizer->passed = tokenizer->arrow != CBG_NO_ARROW ? CBG_BY_ARROW
                        : cbg_span_is_empty(*rest)       ? 0
                                                         : cbg_graph_separator_of(*rest->at++);
    return reach_token(tokenizer);
}

/* Takes what comes before a mark, unless a comma or semicolon comes first. */
static cbg_status take_head(cbg_job *job, cbg_span row, unsigned mark, cbg_token *head,
                            cbg_tokenizer *tokenizer)
{
    *tokenizer = (cbg_tokenizer){.job = job, .rest = row, .separators = mark | CBG_BY_PUNCTUATION};
    CBG_TRY(cbg_graph_begin_tokens(tokenizer, CBG_BY_ANY));
    if (!cbg_span_is_empty(tokenizer->rest))
        CBG_TRY(cbg_graph_next_token(tokenizer, head));
    if (tokenizer->passed & mark && cbg_span_holds(head->text, '\t'))
        tokenizer->passed = 0;
    return CBG_OK;
}

cbg_status cbg_graph_split_at_colon(cbg_job *job, cbg_span *row, cbg_token *head, cbg_colon *colon)
{
    *colon = CBG_NO_COLON;
    cbg_tokenizer tokenizer;
    CBG_TRY(take_head(job, *row, CBG_BY_COLON, head, &tokenizer));
    if ((tokenizer.passed & CBG_BY_COLON) == 0)
        return CBG_OK;
    if (tokenizer.passed & CBG_BY_BLANKS || cbg_span_is_empty(tokenizer.rest))
        *colon = CBG_SPACED_COLON;
    else if (!cbg_span_holds(head->text, ' ') && !cbg_span_holds(tokenizer.rest, ':'))
        *colon = CBG_TIGHT_COLON;
    else
        return CBG_OK;

    /* Python prints a list as "[1, 2]" and a set as "{1, 2}", but "(1, 2)" is likely one vertex. */
    *row = tokenizer.rest;
    bool had_brackets;
    return cbg_span_starts(*row, "(") ? CBG_OK : cbg_graph_strip_brackets(job, row, &had_brackets);
}

cbg_status cbg_graph_split_at_arrow(cbg_job *job, cbg_span *row, cbg_token *head, cbg_arrow *arrow)
{
    cbg_tokenizer tokenizer;
    CBG_TRY(take_head(job, *row, CBG_BY_ARROW, head, &tokenizer));
    const bool is_split = tokenizer.passed & CBG_BY_ARROW && !cbg_span_is_empty(head->text) &&
                          (head->quote != '\0' || !cbg_span_holds(head->text, '"'));
    *arrow = is_split ? tokenizer.arrow : CBG_NO_ARROW;
    if (is_split)
        *row = tokenizer.rest;
    return CBG_OK;
}

/* Finds where the last quoted cell that starts on a line closes; NULL if one does not close. */
static cbg_status find_end_of_quotes(cbg_job *job, const cbg_lines *lines, const char *at,
                                     unsigned separators, const char **end)
{
    *end = at;
    for (bool starts_cell = at == lines->line.at; at < lines->line.end; at++) {
        if (*at == '"' && starts_cell) {
            CBG_TRY(find_closing_quote(job, (cbg_span){at, lines->rest.end}, &at));
            *end = at < lines->rest.end ? at + 1 : NULL;
            if (at >= lines->line.end)
                break;
        }
        starts_cell = cbg_graph_separator_of(*at) & separators || (starts_cell && *at == ' ');
        CBG_TRY(cbg_job_spend(job, BYTE_WORK));
    }
    return CBG_OK;
}

/* A quick test that spares nearly every line the search above. */
static bool may_leave_quote_open(cbg_span line)
{
    const cbg_span opening = cbg_span_opening(line);
    unsigned quotes = 0;
    for (const char *at = opening.at; at < opening.end; at++)
        quotes += *at == '"';
    return quotes % 2 == 1 || opening.end < line.end;
}

/* Only CSV lets a cell run on, so where spaces separate, a row is always one line. */
cbg_status cbg_graph_next_row(cbg_job *job, cbg_lines *lines, unsigned separators,
                              uint64_t *first_line)
{
    CBG_TRY(cbg_graph_next_filled_line(job, lines));
    *first_line = lines->number;
    if (separators & CBG_BY_SPACE || !may_leave_quote_open(lines->line) ||
        cbg_graph_is_comment(lines->line))
        return CBG_OK;
    const cbg_lines first = *lines;
    for (const char *at = lines->line.at;;) {
        CBG_TRY(find_end_of_quotes(job, lines, at, separators, &at));
        if (at == NULL || at <= lines->line.end)
            return CBG_OK;
        while (lines->whole.end < at)
            CBG_TRY(cbg_graph_next_raw_line(job, lines));
        lines->whole.at = first.whole.at;
        lines->line.at = first.line.at;
    }
}
