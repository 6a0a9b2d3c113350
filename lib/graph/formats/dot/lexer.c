/* Comments are those of C, and a line from '#' on is one too. Within a string only \" and a
 * backslash before a line end mean anything; the other escapes belong to labels. */
#include "graph/formats/dot/lexer.h"

#include "core/numbers.h"
#include "core/text/scanner.h"

static cbg_status step_over(cbg_stream *stream, size_t count)
{
    for (; count > 0; count--)
        CBG_TRY(cbg_stream_step(stream));
    return CBG_OK;
}

/* Stops at a comment that does not close. */
static cbg_status skip_space(cbg_stream *stream)
{
    for (;;) {
        CBG_TRY(cbg_graph_skip_space(stream));
        if (cbg_span_starts(stream->rest, "//")) {
            CBG_TRY(cbg_graph_skip_rest_of_line(stream));
            continue;
        }
        cbg_stream comment = *stream;
        if (!cbg_span_take(&comment.rest, "/*"))
            return CBG_OK;
        while (!cbg_span_take(&comment.rest, "*/")) {
            if (cbg_stream_has_ended(&comment))
                return CBG_OK;
            CBG_TRY(cbg_stream_step(&comment));
        }
        *stream = comment;
    }
}

static cbg_status copy_byte(cbg_dot_lexer *lexer)
{
    cbg_write_char(&lexer->text.writer, *lexer->stream.rest.at);
    return cbg_stream_step(&lexer->stream);
}

static cbg_status take_quoted(cbg_dot_lexer *lexer)
{
    cbg_stream *stream = &lexer->stream;
    CBG_TRY(cbg_stream_step(stream));
    while (!cbg_stream_has_ended(stream) && *stream->rest.at != '"') {
        if (cbg_span_starts(stream->rest, "\\\n") || cbg_span_starts(stream->rest, "\\\r")) {
            CBG_TRY(step_over(stream, cbg_span_starts(stream->rest, "\\\r\n") ? 3 : 2));
            continue;
        }
        if (cbg_span_starts(stream->rest, "\\\""))
            CBG_TRY(cbg_stream_step(stream));
        else if (cbg_span_starts(stream->rest, "\\\\"))
            CBG_TRY(copy_byte(lexer));
        CBG_TRY(copy_byte(lexer));
    }
    lexer->kind = cbg_span_take(&stream->rest, "\"") ? CBG_DOT_STRING : CBG_DOT_UNCLOSED;
    return CBG_OK;
}

static cbg_status take_string(cbg_dot_lexer *lexer)
{
    for (;;) {
        CBG_TRY(take_quoted(lexer));
        cbg_stream next = lexer->stream;
        CBG_TRY(skip_space(&next));
        if (!cbg_span_take(&next.rest, "+"))
            return CBG_OK;
        CBG_TRY(skip_space(&next));
        if (cbg_stream_peek(&next) != '"')
            return CBG_OK;
        lexer->stream = next;
    }
}

static cbg_status take_html(cbg_dot_lexer *lexer)
{
    cbg_stream *stream = &lexer->stream;
    CBG_TRY(cbg_stream_step(stream));
    for (size_t depth = 1; !cbg_stream_has_ended(stream);) {
        depth = depth + (*stream->rest.at == '<') - (*stream->rest.at == '>');
        if (depth == 0) {
            lexer->kind = CBG_DOT_HTML;
            return cbg_stream_step(stream);
        }
        CBG_TRY(copy_byte(lexer));
    }
    lexer->kind = CBG_DOT_UNCLOSED;
    return CBG_OK;
}

static bool is_at_letter(const cbg_stream *stream)
{
    const char next = cbg_to_lower(cbg_stream_peek(stream));
    return (next >= 'a' && next <= 'z') || next == '_' ||
           ((unsigned char)next >= 0x80 && cbg_graph_blank_size(stream->rest) == 0);
}

/* Graphviz cuts "2a" in two with a warning, which is never what was meant; here it is one name. */
static cbg_status take_word(cbg_dot_lexer *lexer, bool is_numeral)
{
    const cbg_stream *stream = &lexer->stream;
    lexer->kind = CBG_DOT_WORD;
    do
        CBG_TRY(copy_byte(lexer));
    while (is_at_letter(stream) || cbg_is_digit(cbg_stream_peek(stream)) ||
           (is_numeral && cbg_stream_peek(stream) == '.'));
    return CBG_OK;
}

static bool starts_numeral(cbg_span text)
{
    cbg_span_take(&text, "-");
    cbg_span_take(&text, ".");
    return !cbg_span_is_empty(text) && cbg_is_digit(*text.at);
}

cbg_status cbg_dot_next(cbg_dot_lexer *lexer)
{
    cbg_stream *stream = &lexer->stream;
    CBG_TRY(skip_space(stream));
    lexer->start = *stream;
    cbg_spelling_begin(&lexer->text);
    lexer->kind = CBG_DOT_END;
    if (cbg_stream_has_ended(stream))
        return CBG_OK;
    if (*stream->rest.at == '"')
        return take_string(lexer);
    if (*stream->rest.at == '<')
        return take_html(lexer);
    if (is_at_letter(stream) || starts_numeral(stream->rest))
        return take_word(lexer, !is_at_letter(stream));
    if (cbg_span_starts(stream->rest, "--") || cbg_span_starts(stream->rest, "->")) {
        lexer->kind = CBG_DOT_LINK;
        return step_over(stream, 2);
    }
    lexer->kind = cbg_span_starts(stream->rest, "/*") ? CBG_DOT_UNCLOSED : CBG_DOT_MARK;
    return cbg_stream_step(stream);
}

bool cbg_dot_is_id(const cbg_dot_lexer *lexer)
{
    static const char keywords[][9] = {"node", "edge", "graph", "digraph", "subgraph", "strict"};
    for (size_t i = 0; i < CBG_LENGTH(keywords); i++)
        if (cbg_dot_is_keyword(lexer, keywords[i]))
            return false;
    return lexer->kind == CBG_DOT_WORD || lexer->kind == CBG_DOT_STRING ||
           lexer->kind == CBG_DOT_HTML;
}
