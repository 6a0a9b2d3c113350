/* Which words are numbers. A matrix from NumPy spells 1 as 1.000000000000000000e+00, and a French
 * spreadsheet as 1,0, so the value is worked out from the digits, without floating point. */
#include "graph/formats/text/numerals.h"
#include "core/numbers.h"
#include "core/text/scanner.h"

enum { MOST_EXPONENT = 9999 };

/* significand × 10^exponent, where the significand does not end in 0 and may have saturated. */
typedef struct {
    uint64_t significand;
    int64_t exponent;
} decimal;

static uint64_t times_power_of_ten(uint64_t number, int64_t exponent)
{
    for (; exponent > 0 && number != 0 && number != UINT64_MAX; exponent--)
        number = cbg_saturating_multiply(number, 10);
    return number;
}

/* Appends the digits that come next, and counts them. */
static int64_t scan_digits(cbg_scanner *scanner, decimal *number)
{
    const char *first = scanner->at;
    for (; cbg_is_digit(cbg_scan_peek(scanner)); scanner->at++) {
        number->exponent++;
        if (*scanner->at == '0')
            continue;
        const uint64_t shifted = times_power_of_ten(number->significand, number->exponent);
        *number = (decimal){cbg_saturating_add(shifted, (uint64_t)(*scanner->at - '0')), 0};
    }
    return scanner->at - first;
}

static int64_t whole_value(decimal number)
{
    const uint64_t value = times_power_of_ten(number.significand, number.exponent);
    return (number.exponent >= 0 || value == 0) && value <= INT64_MAX ? (int64_t)value : CBG_NONE;
}

/* Steps over a sign, and tells whether it was a minus. */
static bool scan_sign(cbg_scanner *scanner)
{
    return !cbg_scan_one_of(scanner, "+") && cbg_scan_one_of(scanner, "-");
}

static bool scan_decimal(cbg_scanner *scanner, decimal *number)
{
    const int64_t before = scan_digits(scanner, number);
    const int64_t after = cbg_scan_one_of(scanner, ".,") ? scan_digits(scanner, number) : 0;
    number->exponent -= after;
    if (cbg_scan_one_of(scanner, "eE")) {
        const bool is_negative = scan_sign(scanner);
        uint64_t power;
        if (cbg_scan_number(scanner, "a power", MOST_EXPONENT, &power) != CBG_OK)
            return false;
        number->exponent += is_negative ? -(int64_t)power : (int64_t)power;
    }
    return before + after > 0 && cbg_scan_at_end(scanner);
}

cbg_word_kind cbg_graph_kind_of(cbg_span text, int64_t *value)
{
    *value = CBG_NONE;
    if (cbg_span_is_empty(text))
        return CBG_WORD_EMPTY;
    if (cbg_span_length(text) > CBG_GRAPH_MAX_LABEL_BYTES)
        return CBG_WORD_TEXT;
    cbg_scanner scanner = {.at = text.at, .end = text.end};
    decimal number = {0, 0};
    scan_digits(&scanner, &number);
    if (cbg_scan_at_end(&scanner)) {
        *value = whole_value(number);
        const bool is_padded = text.at[0] == '0' && cbg_span_length(text) > 1;
        return is_padded || *value == CBG_NONE ? CBG_WORD_NUMBER : CBG_WORD_WHOLE;
    }

    scanner.at = text.at;
    number = (decimal){0, 0};
    const bool is_negative = scan_sign(&scanner);
    if (!scan_decimal(&scanner, &number)) {
        if (cbg_span_is_word(text, "true") || cbg_span_is_word(text, "false"))
            *value = cbg_to_lower(*text.at) == 't';
        return CBG_WORD_TEXT;
    }
    if (!is_negative || number.significand == 0)
        *value = whole_value(number);
    return CBG_WORD_NUMBER;
}
