/* The buffer convention of the public headers, written once. */
#include "core/text/output.h"

#include <inttypes.h>
#include <string.h>

void cbg_write_bytes(cbg_writer *writer, const char *bytes, size_t length)
{
    for (size_t i = 0; i < length; i++)
        cbg_write_char(writer, bytes[i]);
}

void cbg_write_text(cbg_writer *writer, const char *text)
{
    cbg_write_bytes(writer, text, strlen(text));
}

void cbg_write_number(cbg_writer *writer, uint64_t number)
{
    char digits[20];
    size_t first = sizeof digits;
    do {
        digits[--first] = (char)('0' + number % 10);
        number /= 10;
    } while (number != 0);
    cbg_write_bytes(writer, digits + first, sizeof digits - first);
}

/* `extra` is the room needed beyond the count: 1 for a text's NUL. */
static cbg_status give_count(cbg_context *context, uint64_t needed, unsigned extra,
                             const void *buffer, size_t capacity, size_t *count)
{
    CBG_REQUIRE(context, count);
    if (needed >= SIZE_MAX)
        return cbg_fail(context, CBG_TOO_LARGE, "the result is too long for any buffer");
    *count = (size_t)needed;
    if (buffer != NULL && needed + extra > capacity)
        return cbg_fail(context, CBG_BUFFER_TOO_SMALL,
                        "the buffer has room for %zu, and %" PRIu64 " are needed", capacity,
                        needed + extra);
    return CBG_OK;
}

cbg_status cbg_writer_end(cbg_context *context, const cbg_writer *writer, size_t *count)
{
    /* A text that does not fit is emptied, so that half of it is never taken for the whole. */
    if (writer->capacity > 0)
        writer->buffer[writer->length < writer->capacity ? writer->length : 0] = '\0';
    return give_count(context, writer->length, 1, writer->buffer, writer->capacity, count);
}

cbg_status cbg_give_count(cbg_context *context, uint64_t needed, const void *buffer,
                          size_t capacity, size_t *count)
{
    return give_count(context, needed, 0, buffer, capacity, count);
}

cbg_status cbg_give_list(cbg_context *context, const void *items, size_t needed, size_t size,
                         void *buffer, size_t capacity, size_t *count)
{
    CBG_TRY(cbg_give_count(context, needed, buffer, capacity, count));
    if (buffer != NULL && needed > 0)
        memcpy(buffer, items, needed * size);
    return CBG_OK;
}
