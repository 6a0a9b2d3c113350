/* A quotient as text: each class as a word in the generators, and the relations between words.
 *
 * The word of a class is its least in dictionary order, last generator first, so every part of such
 * a word is the word of a class too. A relation is needed for each product that is not the word of
 * a class although all its parts are. */
#include "core/text/output.h"
#include "impartial/misere/handle.h"

enum { LETTERS = 26, STEP_WORK = 5 };

static bool is_generator(const cbg_impartial_quotient *quotient, uint32_t x)
{
    return x != CBG_IDENTITY && quotient->words[x].factor == x;
}

static void write_power(cbg_writer *writer, uint32_t index, uint32_t exponent)
{
    cbg_write_char(writer, (char)('a' + index % LETTERS));
    for (; index >= LETTERS; index -= LETTERS)
        cbg_write_char(writer, '\'');
    if (exponent > 1) {
        cbg_write_char(writer, '^');
        cbg_write_number(writer, exponent);
    }
}

/* Writes the word of `x`, times a generator that is no earlier than its own, or the identity. */
static void write_word(cbg_writer *writer, const cbg_impartial_quotient *quotient, uint32_t x,
                       uint32_t extra)
{
    if (x == CBG_IDENTITY && extra == CBG_IDENTITY)
        cbg_write_char(writer, '1');
    const uint32_t last = extra != CBG_IDENTITY ? extra : quotient->words[x].factor;
    for (uint32_t generator = 1, index = 0; generator <= last; generator++) {
        if (!is_generator(quotient, generator))
            continue;
        uint32_t exponent = generator == extra;
        for (uint32_t rest = x; rest != CBG_IDENTITY; rest = quotient->words[rest].prefix)
            exponent += quotient->words[rest].factor == generator;
        if (exponent > 0)
            write_power(writer, index, exponent);
        index++;
    }
}

static bool is_word(const cbg_impartial_quotient *quotient, uint32_t x, uint32_t generator)
{
    const cbg_word word = quotient->words[cbg_monoid_product(quotient->monoid, generator, x)];
    return word.prefix == x && word.factor == generator;
}

static bool needs_relation(const cbg_impartial_quotient *quotient, uint32_t x, uint32_t generator)
{
    if (quotient->words[x].factor > generator || is_word(quotient, x, generator))
        return false;
    for (uint32_t passed = CBG_IDENTITY; x != CBG_IDENTITY; x = quotient->words[x].prefix) {
        const cbg_word word = quotient->words[x];
        if (!is_word(quotient, cbg_monoid_product(quotient->monoid, passed, word.prefix),
                     generator))
            return false;
        passed = cbg_monoid_product(quotient->monoid, passed, word.factor);
    }
    return true;
}

static cbg_status write_presentation(cbg_job *job, cbg_writer *writer,
                                     const cbg_impartial_quotient *quotient)
{
    const uint32_t order = quotient->monoid->order;
    cbg_write_char(writer, '<');
    for (uint32_t x = 1, index = 0; x < order; x++) {
        if (!is_generator(quotient, x))
            continue;
        cbg_write_text(writer, index > 0 ? ", " : "");
        write_power(writer, index++, 1);
    }
    const char *separator = " | ";
    for (uint32_t generator = 1; generator < order; generator++) {
        for (uint32_t x = 1; is_generator(quotient, generator) && x < order; x++) {
            const bool needed = needs_relation(quotient, x, generator);
            CBG_TRY(cbg_job_spend(job, STEP_WORK * (uint64_t)(needed ? order : 4)));
            if (!needed)
                continue;
            cbg_write_text(writer, separator);
            write_word(writer, quotient, x, generator);
            cbg_write_text(writer, " = ");
            write_word(writer, quotient, cbg_monoid_product(quotient->monoid, generator, x),
                       CBG_IDENTITY);
            separator = ", ";
        }
    }
    cbg_write_char(writer, '>');
    return CBG_OK;
}

cbg_status cbg_impartial_quotient_format(cbg_context *context,
                                         const cbg_impartial_quotient *quotient, char *buffer,
                                         size_t capacity, size_t *count)
{
    CBG_REQUIRE(context, quotient);
    CBG_REQUIRE(context, count);
    cbg_writer writer = cbg_writer_begin(buffer, capacity);
    cbg_job job;
    cbg_job_begin(&job, context);
    CBG_TRY(cbg_job_end(&job, write_presentation(&job, &writer, quotient)));
    return cbg_writer_end(context, &writer, count);
}

cbg_status cbg_impartial_quotient_format_class(cbg_context *context,
                                               const cbg_impartial_quotient *quotient,
                                               uint32_t class_id, char *buffer, size_t capacity,
                                               size_t *count)
{
    CBG_REQUIRE(context, quotient);
    CBG_REQUIRE(context, count);
    CBG_TRY(cbg_impartial_check_class(context, quotient, class_id));
    cbg_writer writer = cbg_writer_begin(buffer, capacity);
    write_word(&writer, quotient, class_id, CBG_IDENTITY);
    return cbg_writer_end(context, &writer, count);
}
