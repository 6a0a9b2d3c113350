/* A census: one answer for each graph of a text, a line each.
 *
 * The text is cut into shares of whole lines. A thread answers its share inside a job of its own,
 * with a fair part of the memory, and stops without a word at a line that fails. The calling
 * thread then finishes whatever is left, in order and with all the memory, so that the failure
 * reported is always that of the first bad line. It also tries again each graph for which a
 * thread's part of the memory was too little. */
#include "core/memory.h"
#include "core/numbers.h"
#include "core/text/output.h"
#include "core/text/scanner.h"
#include "core/workers.h"
#include "pursuit/census/line.h"

#include <inttypes.h>
#include <string.h>

enum {
    SHARES_PER_THREAD = 16, /* graphs differ widely in cost */
    WORK_PER_LINE = 150,
    BYTES_PER_SPEND = 1 << 16
};

/* The lines still to answer, and the index of the first. */
typedef struct {
    const char *at, *end;
    size_t line;
    size_t first_untried; /* those before it have entries, which stand unless memory was short */
} census_share;

typedef struct {
    cbg_pursuit_question question;
    uint64_t first_line;
    int32_t *cop_numbers; /* the answers go to one of these two */
    cbg_pursuit_census_entry *entries;
    census_share *shares;
    size_t share_count;
    uint64_t memory_per_thread;
} census_state;

/* Answers lines until the end of the share or a failure. `resume`, which may be NULL, is set to the
 * share as it was at the first line that was short of memory. */
static cbg_status answer_lines(cbg_job *job, const census_state *census, census_share *share,
                               census_share *resume)
{
    while (share->at < share->end) {
        const char *newline = memchr(share->at, '\n', (size_t)(share->end - share->at));
        const size_t length = (size_t)((newline != NULL ? newline : share->end) - share->at);
        const uint64_t number = census->first_line + share->line;
        cbg_job_report(job, "lines", number, 0);
        if (census->entries == NULL || share->line >= share->first_untried ||
            census->entries[share->line].status == CBG_MEMORY_LIMIT) {
            cbg_pursuit_census_entry entry;
            CBG_TRY(cbg_job_spend(job, WORK_PER_LINE + length));
            CBG_TRY(
                cbg_pursuit_answer_line(job, &census->question, share->at, length, number, &entry));
            if (census->entries != NULL)
                census->entries[share->line] = entry;
            else
                census->cop_numbers[share->line] = (int32_t)entry.value.lower;
            if (entry.status == CBG_MEMORY_LIMIT && resume != NULL && resume->at == NULL)
                *resume = *share;
        }
        share->at += length + (newline != NULL);
        share->line++;
    }
    return CBG_OK;
}

static cbg_status answer_share(cbg_job *job, void *shared, uint64_t index)
{
    const census_state *census = shared;
    cbg_context own;
    cbg_pursuit_nest_context(job, 1, census->memory_per_thread, 0, &own);

    census_share share = census->shares[index]; /* a copy, lest threads share a cache line */
    census_share resume = {.at = NULL};
    cbg_job_report(job, "lines", census->first_line + share.line, 0);
    cbg_job inner;
    cbg_job_begin(&inner, &own);
    (void)cbg_job_end(&inner, answer_lines(&inner, census, &share, &resume));
    resume.first_untried = share.line;
    census->shares[index] = resume.at != NULL ? resume : share;
    return cbg_job_poll(job);
}

static size_t count_newlines(const char *text, size_t length)
{
    /* Short stretches of a fixed length, which the compiler can vectorise. */
    enum { STRETCH = 128 };
    size_t count = 0, i = 0;
    for (; i + STRETCH <= length; i += STRETCH) {
        uint8_t in_stretch = 0;
        for (size_t j = 0; j < STRETCH; j++)
            in_stretch = (uint8_t)(in_stretch + (text[i + j] == '\n'));
        count += in_stretch;
    }
    for (; i < length; i++)
        count += text[i] == '\n';
    return count;
}

/* Fills in the shares, some of which may be empty, and counts the lines. */
static cbg_status cut_shares(cbg_job *job, census_state *census, const char *text, size_t length,
                             size_t *lines)
{
    size_t done = 0;
    *lines = 0;
    for (size_t i = 0; i < census->share_count; i++) {
        const size_t least = done + (length - done) / (census->share_count - i);
        const char *newline = memchr(text + least, '\n', length - least);
        const size_t end = newline != NULL ? (size_t)(newline - text) + 1 : length;
        census->shares[i] = (census_share){.at = text + done, .end = text + end, .line = *lines};
        while (done < end) {
            const size_t size = (size_t)cbg_min(end - done, BYTES_PER_SPEND);
            *lines += count_newlines(text + done, size);
            done += size;
            CBG_TRY(cbg_job_spend(job, size / 4));
        }
    }
    *lines += length > 0 && text[length - 1] != '\n';
    return CBG_OK;
}

static cbg_status answer_text(cbg_job *job, census_state *census, const char *text, size_t length,
                              size_t capacity, size_t *count)
{
    const uint32_t threads = cbg_job_threads(job);
    const void *answers = census->entries != NULL ? (void *)census->entries : census->cop_numbers;
    census->share_count = threads > 1 ? (size_t)threads * SHARES_PER_THREAD : 1;
    census->shares = cbg_allocate(job, census->share_count, sizeof *census->shares);
    if (census->shares == NULL)
        return cbg_job_failure(job);
    size_t lines;
    CBG_TRY(cut_shares(job, census, text, length, &lines));
    CBG_TRY(cbg_give_count(job->context, lines, answers, capacity, count));
    if (answers == NULL)
        return CBG_OK;

    /* With fewer lines than threads, the threads are better spent within each graph. */
    cbg_status status = CBG_OK;
    census->memory_per_thread = cbg_memory_left(job) / threads;
    if (threads > 1 && lines >= threads)
        status = cbg_run_tasks(job, census->share_count, answer_share, census);
    for (size_t i = 0; i < census->share_count; i++) {
        census_share *share = &census->shares[i];
        if (status == CBG_OK)
            status = answer_lines(job, census, share, NULL);
        if (share->at < share->end) {
            *count = share->line;
            return status;
        }
    }
    return status;
}

static cbg_status take_census(cbg_context *context, census_state *census, const char *text,
                              size_t length, size_t capacity, size_t *count)
{
    CBG_REQUIRE(context, count);
    cbg_scanner unused; /* the text is only checked here: each line is read on its own */
    const cbg_status readable = cbg_scan_begin(context, text, length, &unused);
    if (readable != CBG_INVALID_ARGUMENT)
        *count = 0;
    CBG_TRY(readable);
    cbg_job job;
    cbg_job_begin(&job, context);
    return cbg_job_end(&job, answer_text(&job, census, text, length, capacity, count));
}

cbg_status cbg_pursuit_census(cbg_context *context, const char *text, size_t length,
                              uint64_t first_line, const cbg_pursuit_options *options,
                              int32_t *cop_numbers, size_t capacity, size_t *count)
{
    census_state census = {.question = {.options = cbg_pursuit_options_or_defaults(options),
                                        .measure = CBG_PURSUIT_CENSUS_COP_NUMBER,
                                        .stops_at_limit = true},
                           .first_line = first_line,
                           .cop_numbers = cop_numbers};
    return take_census(context, &census, text, length, capacity, count);
}

cbg_status cbg_pursuit_census_by(cbg_context *context, const char *text, size_t length,
                                 uint64_t first_line, int32_t measure, const cbg_bounds *range,
                                 double seconds_each, const cbg_pursuit_options *options,
                                 cbg_pursuit_census_entry *entries, size_t capacity, size_t *count)
{
    if (measure < CBG_PURSUIT_CENSUS_COP_NUMBER || measure > CBG_PURSUIT_CENSUS_THROTTLING)
        return cbg_fail(context, CBG_INVALID_ARGUMENT, "%" PRId32 " is not a measure", measure);
    if (range != NULL &&
        (range->lower < 0 || (range->upper != CBG_NONE && range->upper < range->lower)))
        return cbg_fail(context, CBG_INVALID_ARGUMENT,
                        "from %" PRId64 " to %" PRId64 " is not a range of values", range->lower,
                        range->upper);
    if (!(seconds_each >= 0))
        return cbg_fail(context, CBG_INVALID_ARGUMENT,
                        "the time for each graph must be 0 or more seconds");
    census_state census = {.question = {.options = cbg_pursuit_options_or_defaults(options),
                                        .measure = measure,
                                        .range = range,
                                        .seconds_each = seconds_each},
                           .first_line = first_line,
                           .entries = entries};
    return take_census(context, &census, text, length, capacity, count);
}
