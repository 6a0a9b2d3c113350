/* UTF-8 from users, made fit to show. */
#ifndef CBG_CORE_TEXT_UTF8_H
#define CBG_CORE_TEXT_UTF8_H

#include <stddef.h>
#include <stdint.h>

/* Decodes the first character of a non-empty text and returns its size, or 0 if it is malformed. */
size_t cbg_utf8_decode(const char *text, size_t length, uint32_t *character);

/* Copies whole characters while they fit, with a NUL, and returns the bytes of `text` consumed.
 * Control characters and malformed bytes become '?'. `capacity` is not 0. */
size_t cbg_utf8_copy_printable(char *to, size_t capacity, const char *text, size_t length);

/* A piece of input cut short for a message: `"unknown game '%s'", cbg_excerpt(word, n).text`. */
typedef struct cbg_excerpt_text {
    char text[48];
} cbg_excerpt_text;
cbg_excerpt_text cbg_excerpt(const char *text, size_t length);

#endif
