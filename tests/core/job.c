/* Polling: what stops a job, and what the progress callback hears. */
#include "suites.h"

#include "core/job.h"

typedef struct {
    uint64_t calls, done, total;
    const char *stage;
    int32_t answer;
} listener;

static int32_t listen(void *user, const char *stage, uint64_t done, uint64_t total)
{
    listener *heard = user;
    *heard = (listener){heard->calls + 1, done, total, stage, heard->answer};
    return heard->answer;
}

START_TEST(spending_polls_once_an_interval)
{
    listener heard = {0};
    assert_ok(cbg_context_set_progress(context, listen, &heard));
    cbg_job job;
    cbg_job_begin(&job, context);
    cbg_job_report(&job, "rounds", 3, 7);
    for (int i = 0; i < 10 * 1024; i++)
        assert_ok(cbg_job_spend(&job, 1024));
    assert_equal(heard.calls, 10);
    ck_assert_str_eq(heard.stage, "rounds");
    assert_equal(heard.done, 3);
    assert_equal(heard.total, 7);
}
END_TEST

START_TEST(an_interval_spaces_the_callback_but_not_a_cancel)
{
    listener heard = {0};
    assert_ok(cbg_context_set_progress(context, listen, &heard));
    assert_fails(cbg_context_set_progress_interval(context, -1), CBG_INVALID_ARGUMENT, "interval");
    assert_ok(cbg_context_set_progress_interval(context, 1e6));
    cbg_job job;
    cbg_job_begin(&job, context);
    for (int i = 0; i < 10; i++)
        assert_ok(cbg_job_poll(&job));
    assert_equal(heard.calls, 1);

    assert_ok(cbg_context_set_progress_interval(context, 1e-4));
    while (heard.calls < 4)
        assert_ok(cbg_job_poll(&job));
    cbg_context_cancel(context);
    assert_status(cbg_job_poll(&job), CBG_CANCELLED);
}
END_TEST

static cbg_status take_one_step(void)
{
    cbg_job job;
    cbg_job_begin(&job, context);
    return cbg_job_end(&job, cbg_job_spend(&job, 1));
}

START_TEST(a_cancel_holds_until_cleared)
{
    cbg_context_cancel(context);
    assert_fails(take_one_step(), CBG_CANCELLED, "cancelled");
    assert_fails(take_one_step(), CBG_CANCELLED, "cancelled");
    cbg_context_clear_cancel(context);
    assert_ok(take_one_step());
}
END_TEST

START_TEST(the_callback_stops_one_call_only)
{
    listener heard = {.answer = 1};
    assert_ok(cbg_context_set_progress(context, listen, &heard));
    cbg_job job;
    cbg_job_begin(&job, context);
    assert_fails(cbg_job_poll(&job), CBG_CANCELLED, "callback");
    assert_status(cbg_job_spend(&job, 1), CBG_CANCELLED);
    assert_equal(heard.calls, 1);
    assert_ok(take_one_step());
}
END_TEST

START_TEST(the_time_limit_ends_an_endless_job)
{
    assert_ok(cbg_context_set_time_limit(context, 0.001));
    cbg_job job;
    cbg_job_begin(&job, context);
    const double started = job.deadline - 0.001;
    while (cbg_job_spend(&job, 1000) == CBG_OK)
        continue;
    assert_equal(cbg_job_failure(&job), CBG_TIME_LIMIT);
    ck_assert(cbg_now() - started > 0.0009);
}
END_TEST

START_TEST(a_job_can_resume_after_a_failure)
{
    cbg_job job;
    cbg_job_begin(&job, context);
    assert_fails(cbg_job_fail(&job, CBG_TOO_LARGE, "%d cops", 9), CBG_TOO_LARGE, "9 cops");
    assert_status(cbg_job_poll(&job), CBG_TOO_LARGE);
    cbg_job_resume(&job);
    assert_ok(cbg_job_poll(&job));
}
END_TEST

void add_job_tests(Suite *suite)
{
    TCase *tests = add_case(suite, "job");
    tcase_add_test(tests, spending_polls_once_an_interval);
    tcase_add_test(tests, an_interval_spaces_the_callback_but_not_a_cancel);
    tcase_add_test(tests, a_cancel_holds_until_cleared);
    tcase_add_test(tests, the_callback_stops_one_call_only);
    tcase_add_test(tests, the_time_limit_ends_an_endless_job);
    tcase_add_test(tests, a_job_can_resume_after_a_failure);
}
