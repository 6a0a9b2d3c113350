/* Rewriting a label: from the escapes of a format, and to the form that its look-alikes share. */
#ifndef CBG_GRAPH_SPELLING_H
#define CBG_GRAPH_SPELLING_H

#include "core/text/output.h"
#include "graph/formats/text/words.h"

/* Room to spell out a label. One that does not fit is cut short, but is still too long to pass. */
typedef struct {
    char bytes[CBG_LONGEST_WORD];
    cbg_writer writer;
} cbg_spelling;

static inline cbg_writer *cbg_spelling_begin(cbg_spelling *spelling)
{
    spelling->writer = cbg_writer_begin(spelling->bytes, sizeof spelling->bytes);
    return &spelling->writer;
}

static inline bool cbg_spelling_is_full(const cbg_spelling *spelling)
{
    return spelling->writer.length >= sizeof spelling->bytes;
}

static inline cbg_token cbg_spelling_token(const cbg_spelling *spelling)
{
    const size_t length =
        cbg_spelling_is_full(spelling) ? sizeof spelling->bytes : (size_t)spelling->writer.length;
    return (cbg_token){.text = {spelling->bytes, spelling->bytes + length}};
}

/* Moves the first byte of a non-empty text to the writer. If an entity such as &amp; or &#233;
 * starts there, it takes all of it and writes its character. */
void cbg_graph_copy_entity(cbg_writer *writer, cbg_span *text);

/* Writes a word with its accents composed, its invisible characters left out, and one plain space
 * for each run of spaces within it. Two words that look the same then have the same bytes. */
void cbg_graph_write_visible_form(cbg_writer *writer, cbg_span word);

/* Writes a word with a Latin letter for each Greek or Cyrillic one that is drawn the same. */
void cbg_graph_write_latin_look(cbg_writer *writer, cbg_span word);

#endif
