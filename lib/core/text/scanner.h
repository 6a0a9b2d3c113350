/* Reading short notations from a pointer and a length. Nothing here depends on the locale. */
#ifndef CBG_CORE_TEXT_SCANNER_H
#define CBG_CORE_TEXT_SCANNER_H

#include "core/context.h"

typedef struct cbg_scanner {
    cbg_context *context; /* for messages; may be NULL */
    const char *at;
    const char *end;
} cbg_scanner;

/* Starts past a UTF-8 byte order mark. Refuses a NULL text, and UTF-16 by name. */
cbg_status cbg_scan_begin(cbg_context *context, const char *text, size_t length,
                          cbg_scanner *scanner);

static inline bool cbg_scan_at_end(const cbg_scanner *scanner)
{
    return scanner->at == scanner->end;
}

/* The next byte, or NUL at the end. */
static inline char cbg_scan_peek(const cbg_scanner *scanner)
{
    return cbg_scan_at_end(scanner) ? (char)0 : *scanner->at;
}

static inline bool cbg_is_digit(char character)
{
    return character >= '0' && character <= '9';
}

static inline char cbg_to_lower(char character)
{
    return (char)(character >= 'A' && character <= 'Z' ? character - 'A' + 'a' : character);
}

/* Each of these steps over what it names, if that comes next, and tells whether it did. */
bool cbg_scan_space(cbg_scanner *scanner); /* blanks, line ends and no-break spaces */
bool cbg_scan_one_of(cbg_scanner *scanner, const char *characters);
bool cbg_scan_word(cbg_scanner *scanner, const char *lower_case_word); /* in any letter case */

/* Reads decimal digits. `what` is for the message: "a heap size". CBG_PARSE_ERROR if there are
 * none, and CBG_TOO_LARGE above `most`. */
cbg_status cbg_scan_number(cbg_scanner *scanner, const char *what, uint64_t most, uint64_t *number);

/* Fails with "expected <what> but found '<the rest>'". */
void cbg_explain_expected(const cbg_scanner *scanner, const char *what);
static inline cbg_status cbg_scan_expected(const cbg_scanner *scanner, const char *what)
{
    cbg_explain_expected(scanner, what);
    return CBG_PARSE_ERROR;
}

#endif
