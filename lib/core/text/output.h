/* Results that go to a caller's (buffer, capacity, count). */
#ifndef CBG_CORE_TEXT_OUTPUT_H
#define CBG_CORE_TEXT_OUTPUT_H

#include "core/context.h"

/* Text on its way out. It counts all that is written and stores what fits, so one pass serves
 * both the caller who asks for the size and the one who brings a buffer. */
typedef struct cbg_writer {
    char *buffer; /* may be NULL */
    size_t capacity;
    uint64_t length;
} cbg_writer;

static inline cbg_writer cbg_writer_begin(char *buffer, size_t capacity)
{
    return (cbg_writer){.buffer = buffer, .capacity = buffer != NULL ? capacity : 0};
}

static inline void cbg_write_char(cbg_writer *writer, char character)
{
    if (writer->length < writer->capacity)
        writer->buffer[writer->length] = character;
    writer->length++;
}

void cbg_write_bytes(cbg_writer *writer, const char *bytes, size_t length);
void cbg_write_text(cbg_writer *writer, const char *text);
void cbg_write_number(cbg_writer *writer, uint64_t number);

/* Adds the NUL, sets the count, and tells whether it all fitted. */
cbg_status cbg_writer_end(cbg_context *context, const cbg_writer *writer, size_t *count);

/* Sets the count of a list that the caller stores itself, and tells whether it fits. */
cbg_status cbg_give_count(cbg_context *context, uint64_t needed, const void *buffer,
                          size_t capacity, size_t *count);

/* Hands over a finished list of `needed` items of `size` bytes. */
cbg_status cbg_give_list(cbg_context *context, const void *items, size_t needed, size_t size,
                         void *buffer, size_t capacity, size_t *count);

#endif
