/* Each trial gets its own context and allocator, so that a leak or a stale flag shows at once. */
#include "support/faults.h"

#include "core/context.h"
#include "support/call_sites.h"
#include "support/counting_allocator.h"
#include "support/suite.h"

#include <errno.h>
#include <inttypes.h>
#include <pthread.h>
#include <unistd.h>

/* Sanitizers pad every stack frame, so the small stack is tried in plain builds only. */
#if defined(SANITIZED)
enum { SMALL_STACK_BYTES = 2 << 20 };
#else
enum { SMALL_STACK_BYTES = 96 << 10 };
#endif

enum { MOST_POLLS = 200, SHARING_THREADS = 3 };

/* The tests are linked with --wrap=pthread_create, which sends every call here. */
static int threads_allowed = -1; /* no limit */
static atomic_uint requests_for_threads;

/* NOLINTBEGIN(bugprone-reserved-identifier): the linker chooses these names. */
int __real_pthread_create(pthread_t *, const pthread_attr_t *, void *(*)(void *), void *);
int __wrap_pthread_create(pthread_t *thread, const pthread_attr_t *attributes,
                          void *(*start)(void *), void *argument);

int __wrap_pthread_create(pthread_t *thread, const pthread_attr_t *attributes,
                          void *(*start)(void *), void *argument)
{
    requests_for_threads++;
    if (threads_allowed == 0)
        return EAGAIN;
    if (threads_allowed > 0)
        threads_allowed--;
    return __real_pthread_create(thread, attributes, start, argument);
}
/* NOLINTEND(bugprone-reserved-identifier) */

uint64_t count_thread_requests(void)
{
    return requests_for_threads;
}

/* The polls or the allocations of one run that came under a call not seen before. */
typedef struct {
    call_sites seen;
    uint64_t numbers[CALL_SITE_SLOTS];
    size_t count;
} fault_survey;

static fault_survey poll_survey, allocation_survey;

static void survey(fault_survey *found, uint64_t number)
{
    if (note_call_sites(&found->seen))
        found->numbers[found->count++] = number;
}

typedef struct {
    workload work;
    const void *input;
    uint64_t expected;

    counting_allocator allocator;
    cbg_context *context;
    uint64_t polls;
    uint64_t cancelling_poll; /* counting from 1; 0 for none */
    bool is_surveying;

    cbg_status status;
    uint64_t digest;
} fault_trial;

static int32_t on_poll(void *user, const char *stage, uint64_t done, uint64_t total)
{
    fault_trial *trial = user;
    (void)stage, (void)done, (void)total;
    if (++trial->polls == trial->cancelling_poll)
        cbg_context_cancel(trial->context);
    if (trial->is_surveying)
        survey(&poll_survey, trial->polls);
    return 0;
}

static void *allocate(void *user, void *block, size_t old_size, size_t new_size)
{
    fault_trial *trial = user;
    if (trial->is_surveying && new_size > 0)
        survey(&allocation_survey, trial->allocator.requests + 1);
    return counting_allocate(&trial->allocator, block, old_size, new_size);
}

static void *run(void *argument)
{
    fault_trial *trial = argument;
    trial->digest = 0;
    trial->status = trial->work(trial->context, trial->input, &trial->digest);
    return NULL;
}

static void begin(fault_trial *trial, uint32_t threads)
{
    trial->allocator = (counting_allocator){0};
    trial->is_surveying = false;
    assert_ok(cbg_context_new_with_allocator(allocate, trial, &trial->context));
    assert_ok(cbg_context_set_progress(trial->context, on_poll, trial));
    assert_ok(cbg_context_set_threads(trial->context, threads));
    trial->allocator.requests = 0;
    trial->polls = 0;
    trial->cancelling_poll = 0;
}

/* The last run gave the right answer, or else the status that the fault calls for. */
static void judge(const fault_trial *trial, cbg_status allowed, const char *fault, uint64_t number)
{
    const char *message = cbg_context_error(trial->context);
    if (trial->status == CBG_OK)
        assert_that(trial->digest == trial->expected, "%s %" PRIu64 ": the answer changed", fault,
                    number);
    else
        assert_that(trial->status == allowed && message[0] != '\0', "%s %" PRIu64 ": %s (%s)",
                    fault, number, cbg_status_text(trial->status), message);
}

static void end(fault_trial *trial, const char *fault, uint64_t number)
{
    cbg_context_free(trial->context);
    assert_that(trial->allocator.held == 0, "%s %" PRIu64 ": %zu bytes leaked", fault, number,
                (size_t)trial->allocator.held);
}

/* Judges the last run, lifts the fault, and checks that the same context then works. */
static void recover(fault_trial *trial, cbg_status allowed, const char *fault, uint64_t number)
{
    judge(trial, allowed, fault, number);
    trial->allocator.failing_request = 0;
    trial->cancelling_poll = 0;
    cbg_context_clear_cancel(trial->context);
    assert_ok(cbg_context_set_memory_limit(trial->context, cbg_context_memory_limit(NULL)));
    run(trial);
    judge(trial, CBG_OK, "after a fault at", number);
    end(trial, fault, number);
}

/* An undisturbed run, which sets the answer that the others must give. */
static void calibrate(fault_trial *trial, workload work, const void *input)
{
    trial->work = work;
    trial->input = input;
    begin(trial, 1);
    run(trial);
    trial->expected = trial->digest;
    judge(trial, CBG_OK, "plain run", 0);
    end(trial, "plain run", 0);
}

static void fail_each_allocation(fault_trial *trial, uint32_t threads)
{
    bool reached = true;
    for (size_t request = 1; reached; request++) {
        begin(trial, threads);
        trial->allocator.failing_request = request;
        run(trial);
        reached = trial->allocator.requests >= request;
        recover(trial, CBG_OUT_OF_MEMORY, "failed allocation", request);
    }
}

/* The shortest interval at which there are few enough polls to try them all. */
static uint64_t choose_poll_interval(fault_trial *trial)
{
    for (uint64_t interval = 0;; interval = interval * 4 + 16) {
        begin(trial, 1);
        trial->context->settings.poll_interval = interval;
        run(trial);
        judge(trial, CBG_OK, "poll interval", interval);
        end(trial, "poll interval", interval);
        if (trial->polls <= MOST_POLLS || interval >= cbg_context_settings(NULL)->poll_interval)
            return interval;
    }
}

static void cancel_at_each_poll(fault_trial *trial, uint32_t threads, uint64_t interval)
{
    bool reached = true;
    for (uint64_t poll = 1; reached; poll++) {
        begin(trial, threads);
        trial->context->settings.poll_interval = interval;
        trial->cancelling_poll = poll;
        run(trial);
        reached = trial->polls >= poll;
        assert_that(!reached || trial->status != CBG_OK, "poll %" PRIu64 ": a cancel was ignored",
                    poll);
        recover(trial, CBG_CANCELLED, "cancel at poll", poll);
    }
}

/* The limit is per call and a workload may hold handles between its calls, so the peak of the
 * whole is not compared here: the tests of core/memory.c show that no job passes its limit. */
static void squeeze_memory(fault_trial *trial, size_t peak)
{
    for (size_t limit = peak; limit > 0; limit = limit * 2 / 3) {
        begin(trial, 1);
        assert_ok(cbg_context_set_memory_limit(trial->context, limit));
        run(trial);
        recover(trial, CBG_MEMORY_LIMIT, "memory limit", limit);
    }
}

/* The run will poll and allocate wherever it can. */
static void begin_eagerly(fault_trial *trial)
{
    begin(trial, 1);
    trial->context->settings.poll_interval = 0;
    trial->context->settings.grows_exactly = true;
}

static void run_eagerly(fault_trial *trial, cbg_status allowed, const char *fault, uint64_t number)
{
    run(trial);
    trial->is_surveying = false;
    trial->context->settings.poll_interval = cbg_context_settings(NULL)->poll_interval;
    trial->context->settings.grows_exactly = false;
    recover(trial, allowed, fault, number);
}

void assert_survives_faults_under_each_call(workload work, const void *input)
{
    fault_trial trial;
    calibrate(&trial, work, input);
    poll_survey.count = allocation_survey.count = 0;
    begin_eagerly(&trial);
    trial.is_surveying = true;
    run_eagerly(&trial, CBG_OK, "survey", 0);

    for (size_t i = 0; i < poll_survey.count; i++) {
        begin_eagerly(&trial);
        trial.cancelling_poll = poll_survey.numbers[i];
        run_eagerly(&trial, CBG_CANCELLED, "cancel at eager poll", poll_survey.numbers[i]);
    }
    for (size_t i = 0; i < allocation_survey.count; i++) {
        begin_eagerly(&trial);
        trial.allocator.failing_request = (size_t)allocation_survey.numbers[i];
        run_eagerly(&trial, CBG_OUT_OF_MEMORY, "failed eager allocation",
                    allocation_survey.numbers[i]);
    }
}

void assert_survives_faults(workload work, const void *input)
{
    fault_trial trial;
    calibrate(&trial, work, input);
    squeeze_memory(&trial, trial.allocator.peak);
    const uint64_t interval = choose_poll_interval(&trial);
    for (uint32_t threads = 1; threads <= 2; threads++) {
        fail_each_allocation(&trial, threads);
        cancel_at_each_poll(&trial, threads, interval);
    }
    assert_survives_faults_under_each_call(work, input);
    assert_reproducible(work, input);
}

static void run_as_set(fault_trial *trial, const char *setting, uint64_t number)
{
    run(trial);
    judge(trial, CBG_OK, setting, number);
    end(trial, setting, number);
}

static void run_together_on_small_stacks(const fault_trial *model)
{
    pthread_attr_t attributes;
    const uint64_t least = (uint64_t)sysconf(_SC_THREAD_STACK_MIN); /* 128 KiB on AArch64 */
    assert_equal(pthread_attr_init(&attributes), 0);
    assert_equal(pthread_attr_setstacksize(&attributes, (size_t)cbg_max(SMALL_STACK_BYTES, least)),
                 0);

    fault_trial trials[SHARING_THREADS];
    pthread_t threads[SHARING_THREADS];
    for (uint32_t i = 0; i < SHARING_THREADS; i++) {
        trials[i] =
            (fault_trial){.work = model->work, .input = model->input, .expected = model->expected};
        begin(&trials[i], i + 1);
        assert_equal(pthread_create(&threads[i], &attributes, run, &trials[i]), 0);
    }
    for (uint32_t i = 0; i < SHARING_THREADS; i++) {
        assert_equal(pthread_join(threads[i], NULL), 0);
        judge(&trials[i], CBG_OK, "sharing thread", i);
        end(&trials[i], "sharing thread", i);
    }
    pthread_attr_destroy(&attributes);
}

void assert_reproducible(workload work, const void *input)
{
    fault_trial trial;
    calibrate(&trial, work, input);

    for (uint32_t threads = 2; threads <= 7; threads += 5) {
        begin(&trial, threads);
        run_as_set(&trial, "threads", threads);
    }
    for (int allowed = 0; allowed <= 1; allowed++) {
        begin(&trial, 4);
        threads_allowed = allowed;
        run_as_set(&trial, "threads allowed", (uint64_t)allowed);
        threads_allowed = -1;
    }
    for (int32_t level = CBG_VECTOR_PLAIN; level < cbg_context_vector_level(NULL); level++) {
        begin(&trial, 1);
        assert_ok(cbg_context_set_vector_limit(trial.context, level));
        run_as_set(&trial, "vector level", (uint64_t)level);
    }

    trial.context = NULL;
    run(&trial);
    judge(&trial, CBG_OK, "NULL context", 0);

    run_together_on_small_stacks(&trial);
}

uint64_t count_polls(workload work, const void *input)
{
    fault_trial trial;
    calibrate(&trial, work, input);
    return trial.polls;
}

uint64_t digest_text(uint64_t digest, const char *text)
{
    for (; *text != '\0'; text++)
        digest = cbg_mix(digest + (unsigned char)*text);
    return digest;
}
