/* Sequences under faults, cancels and limits. */
#include "sequence_suite.h"

#include "support/counting_allocator.h"
#include "support/faults.h"

#define QUADRILLION UINT64_C(1000000000000000)

typedef struct {
    const char *game;
    uint64_t last;
} sequence_job;

static cbg_status digest_sequence(cbg_context *given, const void *input, uint64_t *digest)
{
    const sequence_job *job = input;
    cbg_impartial_sequence *sequence;
    cbg_status status = compute_sequence(given, job->game, job->last, &sequence);
    *digest = (uint64_t)cbg_impartial_sequence_period(sequence);
    uint64_t values[64];
    if (status == CBG_OK)
        status = cbg_impartial_sequence_values(given, sequence, job->last - 63, 64, values);
    for (size_t i = 0; i < CBG_LENGTH(values) && status == CBG_OK; i++)
        *digest = cbg_mix(*digest + values[i]);
    cbg_impartial_sequence_free(sequence);
    return status;
}

static const sequence_job small_jobs[] = {{"0.104", 900},
                                          {"0.77777777777777777777", 530},
                                          {"0.354", 800},
                                          {"0.77", UINT64_MAX},
                                          {"grundy", 200},
                                          {"squares", 4200},
                                          {"sub:2,8,25,33", UINT64_MAX},
                                          {"allbut:2,9,11,40", UINT64_MAX}};

START_TEST(sequences_survive_faults)
{
    assert_survives_faults(digest_sequence, &small_jobs[_i]);
}
END_TEST

START_TEST(sequences_are_reproducible)
{
    assert_reproducible(digest_sequence, &(sequence_job){"0.354", 20000});
    for (size_t i = 0; i < CBG_LENGTH(small_jobs); i++)
        assert_reproducible(digest_sequence, &small_jobs[i]);
}
END_TEST

/* Each is some tens of milliseconds of work, and polls are due every millisecond. */
static const sequence_job long_jobs[] = {{"0.354", 1000000},
                                         {"0.007", 15000},
                                         {"squares", 150000},
                                         {"sub:2,16,61,75,77", UINT64_MAX},
                                         {"allbut:1,400000", UINT64_MAX}};

START_TEST(long_jobs_poll)
{
    const uint64_t polls = count_polls(digest_sequence, &long_jobs[_i]);
    assert_that(polls >= 10, "%s polls %d times", long_jobs[_i].game, (int)polls);
}
END_TEST

START_TEST(a_small_heap_waits_for_no_period)
{
    assert_equal(count_polls(digest_sequence, &(sequence_job){"0.104", 100}), 0);
    assert_equal(count_polls(digest_sequence, &(sequence_job){"sub:1,1000000000000", 100}), 0);
    assert_equal(count_polls(digest_sequence, &(sequence_job){"allbut:1,1000000000000", 100}), 0);
}
END_TEST

static int32_t cancel_at_poll(void *user, const char *stage, uint64_t done, uint64_t total)
{
    (void)stage, (void)done, (void)total;
    return --*(int *)user == 0;
}

START_TEST(hopeless_jobs_are_refused)
{
    cbg_impartial_sequence *sequence;
    int polls = 1000;
    assert_ok(cbg_context_set_progress(context, cancel_at_poll, &polls));
    assert_fails(compute_sequence(context, "0.6", QUADRILLION, &sequence), CBG_MEMORY_LIMIT,
                 "memory limit");
    assert_that(sequence == NULL, "a refusal gives no sequence");

    /* These need no trial: they have no proof, or none that fits. */
    static const char games[][32] = {"grundy", "squares", "sub:1,1000000000000",
                                     "allbut:1000000000000"};
    polls = 1;
    for (size_t i = 0; i < CBG_LENGTH(games); i++)
        assert_fails(compute_sequence(context, games[i], QUADRILLION, &sequence), CBG_MEMORY_LIMIT,
                     "memory limit");

    const bool large_machine = SIZE_MAX > UINT32_MAX;
    assert_ok(cbg_context_set_memory_limit(context, 0));
    assert_fails(compute_sequence(context, "grundy", QUADRILLION, &sequence), CBG_TOO_LARGE,
                 large_machine ? "2^40 values" : "address");
    assert_fails(compute_sequence(context, "allbut:4000000000", QUADRILLION, &sequence),
                 CBG_TOO_LARGE, large_machine ? "2^31 values" : "address");
}
END_TEST

START_TEST(a_long_period_still_answers_a_huge_heap)
{
    cbg_impartial_sequence *sequence;
    assert_ok(compute_sequence(context, "0.16", 1000 * QUADRILLION, &sequence));
    assert_equal(cbg_impartial_sequence_period(sequence), 149459);
    cbg_impartial_sequence_free(sequence);
}
END_TEST

START_TEST(a_stopped_search_keeps_right_values)
{
    static const char games[][16] = {"0.354", "0.007", "squares", "allbut:1,400000"};
    cbg_impartial_sequence *sequence;
    int polls = 1;
    assert_ok(cbg_context_set_progress(context, cancel_at_poll, &polls));
    assert_status(search_sequence(context, games[_i], 100000000, &sequence), CBG_CANCELLED);
    assert_ok(cbg_context_set_progress(context, NULL, NULL));

    const size_t count = (size_t)cbg_impartial_sequence_last(sequence) + 1;
    assert_that(count > 100, "only %zu values", count);
    cbg_impartial_sequence *whole;
    assert_ok(compute_sequence(context, games[_i], count + 100, &whole));
    for (size_t heap = 0; heap < count; heap++)
        assert_equal(sequence_value(sequence, heap), sequence_value(whole, heap));
    cbg_impartial_sequence_free(whole);
    cbg_impartial_sequence_free(sequence);
}
END_TEST

START_TEST(a_search_uses_nearly_all_its_memory)
{
    enum { LIMIT = 1000000 };
    cbg_impartial_sequence *sequence;
    assert_ok(cbg_context_set_memory_limit(context, LIMIT));
    assert_fails(search_sequence(context, "sub:2,16,61,75,77", UINT64_MAX, &sequence),
                 CBG_MEMORY_LIMIT, "no period proved");
    assert_that(cbg_impartial_sequence_last(sequence) > LIMIT * 9 / 10, "it stopped early");
    cbg_impartial_sequence_free(sequence);
}
END_TEST

static const sequence_job measured_jobs[] = {
    {"0.127", 90000},   {"0.16", 200000},    {"0.007", 65535},    {"0.6", 1048575},
    {"0.161", 1048575}, {"grundy", 1048575}, {"squares", 500000}, {"0.376", 2000000}};

START_TEST(a_value_takes_four_bytes_at_most)
{
    counting_allocator allocator = {0};
    cbg_context *counted;
    assert_ok(cbg_context_new_with_allocator(counting_allocate, &allocator, &counted));
    uint64_t digest;
    assert_ok(digest_sequence(counted, &measured_jobs[_i], &digest));
    cbg_context_free(counted);
    assert_that(allocator.peak <= 4 * measured_jobs[_i].last, "%s takes %zu bytes",
                measured_jobs[_i].game, (size_t)allocator.peak);
}
END_TEST

void add_sequence_thread_tests(Suite *suite)
{
    TCase *tests = add_case(suite, "sequence threads");
    tcase_add_test(tests, sequences_are_reproducible);
}

void add_sequence_limit_tests(Suite *suite)
{
    TCase *tests = add_case(suite, "sequence limits");
    tcase_add_loop_test(tests, sequences_survive_faults, 0, CBG_LENGTH(small_jobs));
    tcase_add_loop_test(tests, long_jobs_poll, 0, CBG_LENGTH(long_jobs));
    tcase_add_test(tests, a_small_heap_waits_for_no_period);
    tcase_add_test(tests, hopeless_jobs_are_refused);
    tcase_add_test(tests, a_long_period_still_answers_a_huge_heap);
    tcase_add_loop_test(tests, a_stopped_search_keeps_right_values, 0, 4);
    tcase_add_test(tests, a_search_uses_nearly_all_its_memory);
    tcase_add_loop_test(tests, a_value_takes_four_bytes_at_most, 0, 2);
    tcase_add_loop_test(add_long_case(suite, "long sequence limits"),
                        a_value_takes_four_bytes_at_most, 2, CBG_LENGTH(measured_jobs));
}
