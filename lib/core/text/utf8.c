/* Messages quote what users typed, and go on to terminals and to languages that insist on valid
 * UTF-8. So nothing reaches a message without passing through here. */
#include "core/text/utf8.h"

#include <stdbool.h>
#include <string.h>

size_t cbg_utf8_decode(const char *text, size_t length, uint32_t *character)
{
    static const uint32_t least_of_size[] = {0, 0, 0x80, 0x800, 0x10000};
    const unsigned char *bytes = (const unsigned char *)text;
    if (bytes[0] < 0x80) {
        *character = bytes[0];
        return 1;
    }

    size_t size = 0; /* the leading ones of the first byte */
    while (bytes[0] & (0x80 >> size))
        size++;
    if (size < 2 || size > 4 || size > length)
        return 0;
    uint32_t value = bytes[0] & (0x7fU >> size);
    for (size_t i = 1; i < size; i++) {
        if ((bytes[i] & 0xc0) != 0x80)
            return 0;
        value = value << 6 | (bytes[i] & 0x3fU);
    }
    const bool is_surrogate = value >= 0xd800 && value <= 0xdfff;
    if (value < least_of_size[size] || value > 0x10ffff || is_surrogate)
        return 0;
    *character = value;
    return size;
}

static bool is_control(uint32_t character)
{
    return character < 0x20 || (character >= 0x7f && character < 0xa0);
}

size_t cbg_utf8_copy_printable(char *to, size_t capacity, const char *text, size_t length)
{
    size_t read = 0, written = 0;
    while (read < length) {
        uint32_t character = 0;
        const size_t size = cbg_utf8_decode(text + read, length - read, &character);
        const bool printable = size != 0 && !is_control(character);
        const size_t shown = printable ? size : 1;
        if (written + shown >= capacity)
            break;
        memcpy(to + written, printable ? text + read : "?", shown);
        written += shown;
        read += size != 0 ? size : 1;
    }
    to[written] = '\0';
    return read;
}

cbg_excerpt_text cbg_excerpt(const char *text, size_t length)
{
    static const char more[] = "...";
    cbg_excerpt_text excerpt;
    const size_t room = sizeof excerpt.text - strlen(more);
    if (cbg_utf8_copy_printable(excerpt.text, room, text, length) < length)
        memcpy(excerpt.text + strlen(excerpt.text), more, sizeof more);
    return excerpt;
}
