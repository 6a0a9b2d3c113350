/* The pieces that every notation is made of: spaces, words, numbers, and the complaint when
 * something else comes. */
#include "core/text/scanner.h"

#include "core/text/utf8.h"

#include <inttypes.h>
#include <string.h>

cbg_status cbg_scan_begin(cbg_context *context, const char *text, size_t length,
                          cbg_scanner *scanner)
{
    CBG_REQUIRE(context, text);
    if (length > PTRDIFF_MAX)
        return cbg_fail(context, CBG_INVALID_ARGUMENT, "%zu is not the length of a text", length);
    *scanner = (cbg_scanner){.context = context, .at = text, .end = text + length};
    if (cbg_scan_word(scanner, "\xff\xfe") || cbg_scan_word(scanner, "\xfe\xff"))
        return cbg_fail(context, CBG_PARSE_ERROR, "the text is in UTF-16; save it as UTF-8");
    cbg_scan_word(scanner, "\xef\xbb\xbf");
    return CBG_OK;
}

bool cbg_scan_space(cbg_scanner *scanner)
{
    /* Text pasted from a French page has U+00A0 or U+202F before each semicolon. */
    bool found = false;
    while (cbg_scan_one_of(scanner, " \t\r\n") || cbg_scan_word(scanner, "\xc2\xa0") ||
           cbg_scan_word(scanner, "\xe2\x80\xaf"))
        found = true;
    return found;
}

bool cbg_scan_one_of(cbg_scanner *scanner, const char *characters)
{
    const char next = cbg_scan_peek(scanner);
    if (next == '\0' || strchr(characters, next) == NULL)
        return false;
    scanner->at++;
    return true;
}

bool cbg_scan_word(cbg_scanner *scanner, const char *lower_case_word)
{
    const char *at = scanner->at;
    for (const char *letter = lower_case_word; *letter != '\0'; letter++, at++)
        if (at == scanner->end || cbg_to_lower(*at) != *letter)
            return false;
    scanner->at = at;
    return true;
}

cbg_status cbg_scan_number(cbg_scanner *scanner, const char *what, uint64_t most, uint64_t *number)
{
    const char *first = scanner->at;
    if (!cbg_is_digit(cbg_scan_peek(scanner)))
        return cbg_scan_expected(scanner, what);

    uint64_t value = 0;
    bool overflowed = false;
    for (; cbg_is_digit(cbg_scan_peek(scanner)); scanner->at++) {
        overflowed |= __builtin_mul_overflow(value, 10, &value);
        overflowed |= __builtin_add_overflow(value, (unsigned)(*scanner->at - '0'), &value);
    }
    if (overflowed || value > most)
        return cbg_fail(scanner->context, CBG_TOO_LARGE,
                        "%s is too large for %s: the most is %" PRIu64,
                        cbg_excerpt(first, (size_t)(scanner->at - first)).text, what, most);
    *number = value;
    return CBG_OK;
}

void cbg_explain_expected(const cbg_scanner *scanner, const char *what)
{
    if (cbg_scan_at_end(scanner))
        cbg_explain(scanner->context, "expected %s but the text ends", what);
    else
        cbg_explain(scanner->context, "expected %s but found '%s'", what,
                    cbg_excerpt(scanner->at, (size_t)(scanner->end - scanner->at)).text);
}
