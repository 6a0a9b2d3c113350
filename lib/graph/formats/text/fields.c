/* A line may be of any length, such as the row of a hub in METIS, so every loop here polls. */
#include "graph/formats/text/fields.h"

#include "core/numbers.h"
#include "core/text/scanner.h"

#include <inttypes.h>

enum { BYTE_WORK = 3, NUMBER_WORK = 40 };

/* The bytes of the separator that comes next, or 0. */
static inline size_t gap_size(const cbg_fields *fields)
{
    const unsigned char next = (unsigned char)*fields->rest.at;
    if (next == ' ' || (next > ',' && next < 0x80))
        return next == ' ';
    return next == ',' ? fields->splits_at_commas : cbg_graph_blank_size(fields->rest);
}

static inline cbg_status skip_gap(cbg_fields *fields)
{
    for (size_t size; !cbg_span_is_empty(fields->rest) && (size = gap_size(fields)) > 0;) {
        fields->rest.at += size;
        CBG_TRY(cbg_job_spend(fields->job, BYTE_WORK));
    }
    return CBG_OK;
}

cbg_status cbg_graph_next_field(cbg_fields *fields, cbg_span *field)
{
    CBG_TRY(skip_gap(fields));
    field->at = fields->rest.at;
    for (; !cbg_span_is_empty(fields->rest) && gap_size(fields) == 0; fields->rest.at++)
        CBG_TRY(cbg_job_spend(fields->job, BYTE_WORK));
    field->end = fields->rest.at;
    return skip_gap(fields);
}

/* Takes a field if it is plain digits. */
static inline bool take_digits(cbg_fields *fields, uint64_t *number)
{
    enum { SAFE_DIGITS = 18, MOST_DIGITS = 64 };
    cbg_fields after = *fields;
    uint64_t value = 0;
    size_t count = 0;
    for (; after.rest.at < after.rest.end && cbg_is_digit(*after.rest.at) && count < MOST_DIGITS;
         count++) {
        const uint64_t digit = (uint64_t)(*after.rest.at++ - '0');
        value = count < SAFE_DIGITS ? 10 * value + digit
                                    : cbg_saturating_add(cbg_saturating_multiply(value, 10), digit);
    }
    if (count == 0 || (!cbg_span_is_empty(after.rest) && gap_size(&after) == 0))
        return false;
    fields->rest.at = after.rest.at;
    *number = value;
    return true;
}

cbg_status cbg_graph_next_numbers(cbg_fields *fields, uint64_t *numbers, unsigned most,
                                  unsigned *count)
{
    CBG_TRY(skip_gap(fields));
    for (*count = 0; *count < most && take_digits(fields, &numbers[*count]); (*count)++)
        CBG_TRY(skip_gap(fields));
    return cbg_job_spend(fields->job, NUMBER_WORK * *count);
}

cbg_status cbg_graph_check_from_one(cbg_job *job, uint64_t line, const char *noun, uint64_t number,
                                    uint64_t count, uint32_t *index)
{
    if (number < 1 || number > count)
        return cbg_refuse_line(job, line, "there is no %s %" PRIu64 ": they are 1 to %" PRIu64,
                               noun, number, count);
    *index = (uint32_t)number - 1;
    return CBG_OK;
}
