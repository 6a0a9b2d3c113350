/* A game has a handful of tags, so a list is searched from its start. */
#include "oware/game/tag_list.h"

#include "combgames/oware.h"
#include "core/memory.h"
#include "core/text/output.h"
#include "core/text/scanner.h"
#include "core/text/utf8.h"

bool cbg_oware_is_named(oware_text text, const char *name)
{
    if (text.length != strlen(name))
        return false;
    for (size_t i = 0; i < text.length; i++)
        if (cbg_to_lower(text.bytes[i]) != cbg_to_lower(name[i]))
            return false;
    return true;
}

const char *cbg_oware_find_tag(const oware_tag *tags, oware_text name)
{
    while (tags != NULL && !cbg_oware_is_named(name, tags->name))
        tags = tags->next;
    return tags != NULL ? tags->value : NULL;
}

void cbg_oware_remove_tag(oware_tag **tags, oware_text name)
{
    while (*tags != NULL && !cbg_oware_is_named(name, (*tags)->name))
        tags = &(*tags)->next;
    oware_tag *found = *tags;
    if (found == NULL)
        return;
    *tags = found->next;
    found->next = NULL;
    cbg_oware_free_tags(found);
}

void cbg_oware_free_tags(oware_tag *tags)
{
    while (tags != NULL) {
        oware_tag *next = tags->next;
        cbg_release(tags->value);
        cbg_release(tags);
        tags = next;
    }
}

static cbg_status append_tag(cbg_job *job, oware_tag **end, oware_text name, oware_text value)
{
    oware_tag *tag = cbg_allocate(job, sizeof *tag + (uint64_t)name.length + 1, 1);
    if (tag == NULL)
        return cbg_job_failure(job);
    tag->next = NULL;
    tag->value = NULL;
    memcpy(tag->name, name.bytes, name.length);
    tag->name[name.length] = '\0';
    CBG_TRY(cbg_oware_replace_line(job, &tag->value, value));
    cbg_keep(job, tag);
    *end = tag;
    return CBG_OK;
}

cbg_status cbg_oware_put_tag(cbg_job *job, oware_tag **tags, oware_text name, oware_text value)
{
    size_t before = 0;
    for (; *tags != NULL && !cbg_oware_is_named(name, (*tags)->name); before++)
        tags = &(*tags)->next;
    if (*tags != NULL)
        CBG_TRY(cbg_oware_replace_line(job, &(*tags)->value, value));
    else if (before < CBG_OWARE_MAX_TAGS)
        CBG_TRY(append_tag(job, tags, name, value));
    else
        return cbg_job_fail(job, CBG_TOO_LARGE, "a game has at most %d tags", CBG_OWARE_MAX_TAGS);
    if ((*tags)->value == NULL)
        cbg_oware_remove_tag(tags, name);
    return CBG_OK;
}

/* Windows-1252 is Latin-1 but for these 32 bytes. Its five gaps are given as spaces. */
static uint32_t from_windows_1252(uint8_t byte)
{
    static const uint16_t upper_controls[32] = {
        0x20ac, ' ',    0x201a, 0x0192, 0x201e, 0x2026, 0x2020, 0x2021, 0x02c6, 0x2030, 0x0160,
        0x2039, 0x0152, ' ',    0x017d, ' ',    ' ',    0x2018, 0x2019, 0x201c, 0x201d, 0x2022,
        0x2013, 0x2014, 0x02dc, 0x2122, 0x0161, 0x203a, 0x0153, ' ',    0x017e, 0x0178};
    return byte < 0xa0 ? upper_controls[byte - 0x80] : byte;
}

/* For a character of two or three bytes. */
static void write_utf8(cbg_writer *writer, uint32_t character)
{
    if (character >= 0x800) {
        cbg_write_char(writer, (char)(0xe0 | character >> 12));
        cbg_write_char(writer, (char)(0x80 | (character >> 6 & 0x3f)));
    } else {
        cbg_write_char(writer, (char)(0xc0 | character >> 6));
    }
    cbg_write_char(writer, (char)(0x80 | (character & 0x3f)));
}

static void write_line(cbg_writer *writer, oware_text text)
{
    bool owes_space = false;
    for (size_t at = 0; at < text.length;) {
        uint32_t character;
        const size_t size = cbg_utf8_decode(text.bytes + at, text.length - at, &character);
        if (size == 0)
            character = from_windows_1252((uint8_t)text.bytes[at]);
        if (character <= ' ' || (character >= 0x7f && character <= 0xa0)) {
            owes_space = writer->length > 0;
        } else {
            cbg_write_text(writer, owes_space ? " " : "");
            owes_space = false;
            if (size == 0)
                write_utf8(writer, character);
            else
                cbg_write_bytes(writer, text.bytes + at, size);
        }
        at += size != 0 ? size : 1;
    }
}

cbg_status cbg_oware_replace_line(cbg_job *job, char **line, oware_text text)
{
    cbg_writer writer = cbg_writer_begin(NULL, 0);
    write_line(&writer, text);
    char *made = NULL;
    if (writer.length > 0) {
        made = cbg_allocate(job, writer.length + 1, 1);
        if (made == NULL)
            return cbg_job_failure(job);
        writer = cbg_writer_begin(made, (size_t)writer.length);
        write_line(&writer, text);
        made[writer.length] = '\0';
        cbg_keep(job, made);
    }
    cbg_release(*line);
    *line = made;
    return CBG_OK;
}
