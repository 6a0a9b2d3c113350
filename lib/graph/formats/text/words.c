/* A hash table of words. A token is first copied to the end of the pool as UTF-8, without its
 * quoting, and with a plain space for each no-break space or line break. So one label written in
 * two ways is one word. The copy stays in the pool only if it is new.
 *
 * Most large graphs number their vertices, and a hash table costs three cache misses for each. So
 * small whole numbers are looked up in a plain array instead. */
#include "graph/formats/text/words.h"

#include "core/memory.h"
#include "core/numbers.h"
#include "core/random.h"
#include "core/text/scanner.h"

enum { PROBE_WORK = 200 };

enum { NO_BREAK_SPACE = 0xa0, NARROW_NO_BREAK_SPACE = 0x202f };

/* Windows-1252 is Latin-1, but for these characters from 0x80 to 0x9f. */
static const uint16_t windows_characters[32] = {
    0x20ac, 0x0081, 0x201a, 0x0192, 0x201e, 0x2026, 0x2020, 0x2021, 0x02c6, 0x2030, 0x0160,
    0x2039, 0x0152, 0x008d, 0x017d, 0x008f, 0x0090, 0x2018, 0x2019, 0x201c, 0x201d, 0x2022,
    0x2013, 0x2014, 0x02dc, 0x2122, 0x0161, 0x203a, 0x0153, 0x009d, 0x017e, 0x0178};

static size_t recode(unsigned char byte, char *to)
{
    const unsigned character = byte < 0xa0 ? windows_characters[byte - 0x80] : byte;
    size_t size = 0;
    if (character < 0x800) {
        to[size++] = (char)(0xc0 | character >> 6);
    } else {
        to[size++] = (char)(0xe0 | character >> 12);
        to[size++] = (char)(0x80 | (character >> 6 & 0x3f));
    }
    to[size++] = (char)(0x80 | (character & 0x3f));
    return size;
}

static void spell(cbg_token token, char *to, cbg_word *word)
{
    size_t length = 0;
    for (const char *at = token.text.at;
         at < token.text.end && length <= CBG_GRAPH_MAX_LABEL_BYTES;) {
        if ((unsigned char)*at < 0x80) {
            const bool is_pair = (*at == '"' && token.quote == '"') ||
                                 (*at == '\r' && at + 1 < token.text.end && at[1] == '\n');
            to[length++] = *at == '\r' || *at == '\n' ? ' ' : *at;
            at += is_pair ? 2 : 1;
            continue;
        }
        uint32_t character;
        const size_t size = cbg_utf8_decode(at, (size_t)(token.text.end - at), &character);
        if (size == 0) {
            length += recode((unsigned char)*at, to + length);
        } else if (character == NO_BREAK_SPACE || character == NARROW_NO_BREAK_SPACE) {
            to[length++] = ' ';
        } else {
            memcpy(to + length, at, size);
            length += size;
        }
        at += size != 0 ? size : 1;
        word->was_recoded |= size == 0;
    }
    word->length = (uint16_t)length;
}

static uint32_t hash_of(cbg_span text)
{
    uint64_t hash = 0;
    for (; text.at < text.end; text.at++)
        hash = (hash ^ (unsigned char)*text.at) * UINT64_C(0x100000001b3);
    return (uint32_t)cbg_mix(hash);
}

static cbg_status make_room(cbg_job *job, cbg_words *words)
{
    if (words->count == INT32_MAX)
        return cbg_job_fail(job, CBG_TOO_LARGE, "the text is past the limit of %d different words",
                            INT32_MAX);
    if (words->hashed_count >= words->index.slot_count / 2)
        CBG_TRY(cbg_hash_index_grow(job, &words->index));
    if (words->count < words->capacity &&
        words->pool_capacity - words->pool_length >= CBG_LONGEST_WORD)
        return CBG_OK;
    words->pool = cbg_grow(job, words->pool, &words->pool_capacity,
                           (uint64_t)words->pool_length + CBG_LONGEST_WORD, 1);
    if (words->pool == NULL)
        return cbg_job_failure(job);
    words->list = cbg_grow(job, words->list, &words->capacity, (uint64_t)words->count + 1,
                           sizeof *words->list);
    return words->list != NULL ? CBG_OK : cbg_job_failure(job);
}

/* Finds the slot of a text, or else the free slot in which it belongs. */
static inline cbg_status probe(cbg_job *job, const cbg_words *words, cbg_span text, uint32_t hash,
                               cbg_hash_slot **found)
{
    for (size_t place = hash;; place++) {
        CBG_TRY(cbg_job_spend(job, PROBE_WORK + 4 * cbg_span_length(text)));
        cbg_hash_slot *slot = *found = cbg_hash_slot_at(&words->index, place);
        if (slot->entry == 0 ||
            (slot->hash == hash &&
             cbg_span_equals(cbg_word_text(words, &words->list[slot->entry - 1]), text)))
            return CBG_OK;
    }
}

/* The number that a text spells in plain digits, if it has at most nine; otherwise SIZE_MAX. */
static inline size_t small_number(cbg_span text)
{
    const size_t length = cbg_span_length(text);
    if (length == 0 || length > 9 || (length > 1 && *text.at == '0'))
        return SIZE_MAX;
    size_t number = 0;
    for (; text.at < text.end; text.at++) {
        if (!cbg_is_digit(*text.at))
            return SIZE_MAX;
        number = 10 * number + (size_t)(*text.at - '0');
    }
    return number;
}

/* Makes the array reach a number, unless it would be large beside the text read so far. The numbers
 * that were hashed because it did not reach them are entered too. */
static cbg_status reach_number(cbg_job *job, cbg_words *words, size_t number)
{
    enum { ENTRIES_PER_USE = 4, FIRST_ENTRIES = 64, MOST_ENTRIES = 1000000000 };
    const size_t before = words->number_capacity;
    const uint64_t capacity = cbg_max(2 * (uint64_t)before, cbg_max(number + 1, FIRST_ENTRIES));
    if (number == SIZE_MAX || capacity > MOST_ENTRIES ||
        capacity > ENTRIES_PER_USE * words->use_count + FIRST_ENTRIES)
        return CBG_OK;
    uint32_t *grown = cbg_resize(job, words->by_number, capacity, sizeof *grown);
    if (grown == NULL)
        return cbg_job_failure(job);
    words->by_number = grown;
    words->number_capacity = (size_t)capacity;
    CBG_TRY(cbg_fill(job, grown + before, 0, (words->number_capacity - before) * sizeof *grown));
    for (uint32_t i = 0; i < words->count; i++) {
        const cbg_word *word = &words->list[i];
        if (word->kind == CBG_WORD_WHOLE && (uint64_t)word->value < capacity)
            grown[word->value] = i + 1;
        CBG_TRY(cbg_job_spend(job, PROBE_WORK / 4));
    }
    return CBG_OK;
}

/* Finds or adds a word that the array does not have. `number` is its small_number(). */
static cbg_status add_word(cbg_job *job, cbg_words *words, cbg_token token, uint64_t line,
                           size_t number, uint32_t *index)
{
    CBG_TRY(make_room(job, words));
    cbg_word word = {.start = words->pool_length, .line = line, .was_quoted = token.quote != '\0'};
    spell(token, words->pool + word.start, &word);
    const cbg_span text = cbg_word_text(words, &word);
    if (number < words->number_capacity) {
        words->by_number[number] = words->count + 1;
    } else {
        const uint32_t hash = hash_of(text);
        cbg_hash_slot *slot;
        CBG_TRY(probe(job, words, text, hash, &slot));
        *index = slot->entry - 1;
        if (slot->entry != 0)
            return CBG_OK;
        *slot = (cbg_hash_slot){hash, words->count + 1};
        words->hashed_count++;
    }
    word.kind = (uint8_t)cbg_graph_kind_of(text, &word.value);
    words->has_other_than_numbers |= !cbg_word_is_number(&word);
    *index = words->count++;
    words->list[*index] = word;
    words->pool_length += word.length;
    return CBG_OK;
}

cbg_status cbg_graph_use_word(cbg_job *job, cbg_words *words, cbg_token token, uint64_t line,
                              uint32_t *index)
{
    const size_t number = small_number(token.text);
    words->use_count++;
    if (number >= words->number_capacity)
        CBG_TRY(reach_number(job, words, number));
    if (number < words->number_capacity && words->by_number[number] != 0)
        *index = words->by_number[number] - 1;
    else
        CBG_TRY(add_word(job, words, token, line, number, index));
    return cbg_job_spend(job, PROBE_WORK);
}

cbg_status cbg_graph_find_word(cbg_job *job, const cbg_words *words, cbg_span text, uint32_t *index)
{
    const size_t number = small_number(text);
    uint32_t entry = 0;
    if (number < words->number_capacity) {
        entry = words->by_number[number];
    } else if (words->count > 0 && cbg_span_length(text) <= CBG_LONGEST_WORD) {
        cbg_hash_slot *slot;
        CBG_TRY(probe(job, words, text, hash_of(text), &slot));
        entry = slot->entry;
    }
    *index = entry != 0 ? entry - 1 : words->count;
    return CBG_OK;
}

void cbg_graph_free_words(cbg_job *job, cbg_words *words)
{
    cbg_free(job, words->list);
    cbg_free(job, words->pool);
    cbg_free(job, words->index.slots);
    cbg_free(job, words->by_number);
    *words = (cbg_words){0};
}
