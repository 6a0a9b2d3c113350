/* The entities are those of XML, which GML and DOT borrow. Any other is left as it is written. */
#include "graph/formats/text/spelling.h"

#include "core/numbers.h"
#include "core/text/scanner.h"
#include "graph/formats/text/accents.h"

enum { LAST_CHARACTER = 0x10ffff, MOST_ENTITY_DIGITS = 8 };

static void write_character(cbg_writer *writer, uint32_t character)
{
    static const unsigned char first_bytes[] = {0x00, 0xc0, 0xe0, 0xf0};
    int following = (character >= 0x80) + (character >= 0x800) + (character >= 0x10000);
    cbg_write_char(writer, (char)(first_bytes[following] | character >> 6 * following));
    while (following-- > 0)
        cbg_write_char(writer, (char)(0x80 | (character >> 6 * following & 0x3f)));
}

/* Reads the "233;" or "xe9;" after "&#". It gives 0 if that is not the number of a character. */
static uint32_t take_character_number(cbg_span *text)
{
    static const char digits[] = "0123456789abcdef";
    const uint32_t base = cbg_span_take(text, "x") || cbg_span_take(text, "X") ? 16 : 10;
    uint32_t character = 0;
    for (unsigned i = 0; i < MOST_ENTITY_DIGITS && !cbg_span_is_empty(*text); i++, text->at++) {
        const char *digit = memchr(digits, cbg_to_lower(*text->at), base);
        if (digit == NULL)
            break;
        character = character * base + (uint32_t)(digit - digits);
    }
    const bool is_surrogate = character >= 0xd800 && character <= 0xdfff;
    return cbg_span_take(text, ";") && character <= LAST_CHARACTER && !is_surrogate ? character : 0;
}

static uint32_t take_entity(cbg_span *text)
{
    static const char entities[][8] = {"&&amp;", "<&lt;", ">&gt;", "\"&quot;", "'&apos;"};
    for (size_t i = 0; i < CBG_LENGTH(entities); i++)
        if (cbg_span_take(text, entities[i] + 1))
            return (unsigned char)entities[i][0];
    return cbg_span_take(text, "&#") ? take_character_number(text) : 0;
}

void cbg_graph_copy_entity(cbg_writer *writer, cbg_span *text)
{
    cbg_span after = *text;
    const uint32_t character = *text->at == '&' ? take_entity(&after) : 0;
    if (character == 0) {
        cbg_write_char(writer, *text->at++);
        return;
    }
    write_character(writer, character);
    *text = after;
}

/* The soft hyphen, zero-width spaces and joiners, marks of direction, and variation selectors. */
static bool is_invisible(uint32_t character)
{
    static const uint32_t ranges[][2] = {{0x00ad, 0x00ad}, {0x200b, 0x200f}, {0x202a, 0x202e},
                                         {0x2060, 0x2069}, {0xfe00, 0xfe0f}, {0xfeff, 0xfeff}};
    for (size_t i = 0; i < CBG_LENGTH(ranges) && character >= ranges[i][0]; i++)
        if (character <= ranges[i][1])
            return true;
    return false;
}

static bool is_space(uint32_t character)
{
    return character == ' ' || (character >= 0x2000 && character <= 0x200a) ||
           character == 0x205f || character == 0x3000;
}

void cbg_graph_write_visible_form(cbg_writer *writer, cbg_span word)
{
    uint32_t held = 0; /* the last character, which a mark may still join */
    while (!cbg_span_is_empty(word)) {
        uint32_t next = '?';
        word.at += cbg_max(1, cbg_utf8_decode(word.at, cbg_span_length(word), &next));
        next = is_space(next) ? ' ' : next;
        if (is_invisible(next) || (next == ' ' && (held == ' ' || held == 0)))
            continue;
        const uint32_t composed = cbg_graph_compose(held, next);
        if (composed == 0 && held != 0)
            write_character(writer, held);
        held = composed != 0 ? composed : next;
    }
    if (held != 0 && held != ' ')
        write_character(writer, held);
}

void cbg_graph_write_latin_look(cbg_writer *writer, cbg_span word)
{
    static const char latin[] = "ABEZHIKMNOPTYXo"
                                "ABEKMHOPCTXaeopcyxi";
    static const uint16_t others[sizeof latin - 1] = {
        0x391, 0x392, 0x395, 0x396, 0x397, 0x399, 0x39a, 0x39c, 0x39d, 0x39f, 0x3a1, 0x3a4,
        0x3a5, 0x3a7, 0x3bf, 0x410, 0x412, 0x415, 0x41a, 0x41c, 0x41d, 0x41e, 0x420, 0x421,
        0x422, 0x425, 0x430, 0x435, 0x43e, 0x440, 0x441, 0x443, 0x445, 0x456};
    while (!cbg_span_is_empty(word)) {
        uint32_t next = '?';
        word.at += cbg_max(1, cbg_utf8_decode(word.at, cbg_span_length(word), &next));
        for (size_t i = 0; i < CBG_LENGTH(others) && next >= others[i]; i++)
            next = next == others[i] ? (unsigned char)latin[i] : next;
        write_character(writer, next);
    }
}
