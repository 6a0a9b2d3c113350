/* Splitting a record into tokens. Aualé takes every letter from A to F for a move, even in the
 * middle of a word. Here a word that is not all such letters is refused instead. */
#include "oware/game/ogn_tokens.h"

#include "core/text/utf8.h"

static oware_text text_since(const cbg_scanner *scanner, const char *start)
{
    return (oware_text){start, (size_t)(scanner->at - start)};
}

static bool at_line_end(const cbg_scanner *scanner)
{
    return cbg_scan_at_end(scanner) || *scanner->at == '\n' || *scanner->at == '\r';
}

/* Whether the quote at the scanner is followed by the tag's "]". Any other is part of the value,
 * since people do not escape them. */
static bool closes_tag(cbg_scanner *scanner)
{
    cbg_scanner ahead = *scanner;
    if (!cbg_scan_one_of(&ahead, "\""))
        return false;
    cbg_scan_space(&ahead);
    if (!cbg_scan_one_of(&ahead, "]"))
        return false;
    *scanner = ahead;
    return true;
}

static cbg_status read_tag(cbg_scanner *scanner, ogn_token *token)
{
    cbg_scan_space(scanner);
    const char *name = scanner->at;
    while (oware_fits_tag_name(cbg_scan_peek(scanner)))
        scanner->at++;
    token->kind = OGN_TAG;
    token->name = text_since(scanner, name);
    if (token->name.length == 0)
        return cbg_scan_expected(scanner, "the name of a tag");
    cbg_scan_space(scanner);
    if (!cbg_scan_one_of(scanner, "\""))
        return cbg_scan_expected(scanner, "the tag's value in straight double quotes");
    for (const char *value = scanner->at; !at_line_end(scanner);) {
        token->text = text_since(scanner, value);
        if (closes_tag(scanner))
            return CBG_OK;
        if (*scanner->at++ == '\\')
            cbg_scan_one_of(scanner, "\\\"");
    }
    return cbg_fail(scanner->context, CBG_PARSE_ERROR, "the tag %s does not end with \"]",
                    cbg_excerpt(token->name.bytes, token->name.length).text);
}

/* Steps past the "}" of a comment that has begun. */
static cbg_status skip_comment(cbg_scanner *scanner)
{
    const char *end = memchr(scanner->at, '}', (size_t)(scanner->end - scanner->at));
    if (end == NULL)
        return cbg_fail(scanner->context, CBG_PARSE_ERROR, "a comment's '{' is never closed");
    scanner->at = end + 1;
    return CBG_OK;
}

static cbg_status skip_variation(cbg_scanner *scanner)
{
    for (size_t depth = 1; depth > 0;) {
        if (cbg_scan_at_end(scanner))
            return cbg_fail(scanner->context, CBG_PARSE_ERROR, "a variation's '(' is never closed");
        const char next = *scanner->at++;
        if (next == '{')
            CBG_TRY(skip_comment(scanner));
        depth += next == '(';
        depth -= next == ')';
    }
    return CBG_OK;
}

static void skip_all_of(cbg_scanner *scanner, const char *characters)
{
    while (cbg_scan_one_of(scanner, characters))
        continue;
}

static bool scan_dash(cbg_scanner *scanner)
{
    return cbg_scan_one_of(scanner, "-:") || cbg_scan_word(scanner, "–");
}

/* Reads a result if one comes next, and gives the state that it claims; otherwise CBG_NONE. */
static int32_t scan_result(cbg_scanner *scanner)
{
    if (cbg_scan_one_of(scanner, "*"))
        return CBG_OWARE_PLAYING;
    if (cbg_scan_word(scanner, "1/2-1/2") || cbg_scan_word(scanner, "½-½"))
        return CBG_OWARE_DRAWN;
    cbg_scanner ahead = {.at = scanner->at, .end = scanner->end};
    uint64_t south, north;
    if (cbg_scan_number(&ahead, "", CBG_OWARE_SEEDS, &south) != CBG_OK)
        return CBG_NONE;
    cbg_scan_space(&ahead);
    if (!scan_dash(&ahead))
        return CBG_NONE;
    cbg_scan_space(&ahead);
    if (cbg_scan_number(&ahead, "", CBG_OWARE_SEEDS, &north) != CBG_OK)
        return CBG_NONE;
    scanner->at = ahead.at;
    if (south == north)
        return CBG_OWARE_DRAWN;
    return south > north ? CBG_OWARE_SOUTH_WON : CBG_OWARE_NORTH_WON;
}

int32_t cbg_oware_state_claimed(oware_text result)
{
    cbg_scanner scanner = {.at = result.bytes, .end = result.bytes + result.length};
    const int32_t state = scan_result(&scanner);
    return state != CBG_NONE && cbg_scan_at_end(&scanner) ? state : CBG_OWARE_PLAYING;
}

static cbg_status read_number(cbg_scanner *scanner, ogn_kind kind, const char *what,
                              ogn_token *token)
{
    token->kind = kind;
    const cbg_status status = cbg_scan_number(scanner, what, UINT32_MAX, &token->number);
    return status == CBG_OK ? CBG_OK : CBG_PARSE_ERROR;
}

static cbg_status read_move_number(cbg_scanner *scanner, ogn_token *token)
{
    CBG_TRY(read_number(scanner, OGN_NUMBER, "a move's number", token));
    if (!cbg_scan_one_of(scanner, ".)") && !cbg_scan_word(scanner, "…")) {
        scanner->at = token->start;
        return cbg_scan_expected(scanner, "a move's number with its '.', or a result,");
    }
    return CBG_OK;
}

/* In a run such as "FfBe" each letter is a move, and the first checks the whole run. */
static cbg_status read_move(cbg_scanner *scanner, bool continues_run, ogn_token *token)
{
    bool is_move = oware_house_named(*scanner->at) != CBG_NONE;
    for (const char *at = scanner->at; !continues_run && at < scanner->end; at++) {
        if (!oware_is_letter(*at))
            break;
        is_move &= oware_house_named(*at) != CBG_NONE;
    }
    if (!is_move)
        return cbg_scan_expected(scanner, "a move, from A to F or a to f, or a comment in braces");
    token->kind = OGN_MOVE;
    token->number = (uint64_t)oware_house_named(*scanner->at++);
    return CBG_OK;
}

/* Leaves the token as it is if no comment comes next. */
static cbg_status read_comment(cbg_scanner *scanner, ogn_token *token)
{
    if (cbg_scan_one_of(scanner, "{")) {
        CBG_TRY(skip_comment(scanner));
        token->text = (oware_text){token->start + 1, (size_t)(scanner->at - token->start) - 2};
    } else if (cbg_scan_one_of(scanner, ";%#")) {
        while (!at_line_end(scanner))
            scanner->at++;
        token->text = text_since(scanner, token->start + 1);
    } else if (cbg_scan_one_of(scanner, "(")) {
        CBG_TRY(skip_variation(scanner));
        token->text = text_since(scanner, token->start);
    } else if (cbg_scan_one_of(scanner, "!?$")) {
        skip_all_of(scanner, *token->start == '$' ? "0123456789" : "!?");
        token->text = text_since(scanner, token->start);
    } else {
        return CBG_OK;
    }
    token->kind = OGN_COMMENT;
    return CBG_OK;
}

cbg_status cbg_oware_next_token(cbg_scanner *scanner, ogn_token *token)
{
    const char *after_move = token->kind == OGN_MOVE ? scanner->at : NULL;
    /* Old DOS editors end a file with Ctrl-Z. */
    while (cbg_scan_space(scanner) || cbg_scan_one_of(scanner, ".,\x1a") ||
           cbg_scan_word(scanner, "…"))
        continue;
    *token = (ogn_token){.kind = OGN_END, .start = scanner->at};
    CBG_TRY(read_comment(scanner, token));
    if (token->kind == OGN_COMMENT || cbg_scan_at_end(scanner))
        return CBG_OK;
    if (cbg_scan_one_of(scanner, "["))
        return read_tag(scanner, token);
    if (cbg_scan_one_of(scanner, "+"))
        return read_number(scanner, OGN_CAPTURE, "the seeds captured", token);
    if (scan_result(scanner) != CBG_NONE) {
        token->kind = OGN_RESULT;
        token->text = text_since(scanner, token->start);
        return CBG_OK;
    }
    if (cbg_is_digit(*scanner->at))
        return read_move_number(scanner, token);
    return read_move(scanner, scanner->at == after_move, token);
}
