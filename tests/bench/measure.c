/* A job is repeated until a time budget is used up, so that short ones get many samples and long
 * ones few. The median then sheds most of a busy machine's noise. */
#include "measure.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum { MOST_REPEATS = 101 };

typedef struct {
    double values[MOST_REPEATS];
    size_t count;
    double total;
} samples;

static void add_sample(samples *taken, double value)
{
    size_t place = taken->count++;
    for (; place > 0 && taken->values[place - 1] > value; place--)
        taken->values[place] = taken->values[place - 1];
    taken->values[place] = value;
    taken->total += value;
}

static double median(const samples *taken)
{
    return (taken->values[(taken->count - 1) / 2] + taken->values[taken->count / 2]) / 2;
}

/* Half a second's worth, and at least three unless they take over two seconds each. */
static bool wants_more(const samples *taken)
{
    if (taken->count < 3)
        return taken->total <= 2.0 * (double)taken->count;
    return taken->count < MOST_REPEATS && taken->total < 0.5;
}

static double read_clock(clockid_t clock)
{
    struct timespec now;
    clock_gettime(clock, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

typedef struct {
    double last_poll, longest_gap;
} poll_watch;

static int32_t on_poll(void *user, const char *stage, uint64_t done, uint64_t total)
{
    poll_watch *watch = user;
    (void)stage, (void)done, (void)total;
    const double now = read_clock(CLOCK_THREAD_CPUTIME_ID);
    if (now - watch->last_poll > watch->longest_gap)
        watch->longest_gap = now - watch->last_poll;
    watch->last_poll = now;
    return 0;
}

static bool succeeded(const bench_case *bench, const cbg_context *context, cbg_status status)
{
    if (status != CBG_OK)
        fprintf(stderr, "%s: %s: %s\n", bench->name, cbg_status_text(status),
                cbg_context_error(context));
    return status == CBG_OK;
}

static measurement repeat(cbg_context *context, const bench_case *bench, bench_work work)
{
    const measurement failure = {.correct = false};
    uint64_t answer = 0;
    if (bench->prepare != NULL &&
        !succeeded(bench, context, bench->prepare(context, bench, &answer)))
        return failure;

    samples wall = {0}, cpu = {0}, gaps = {0};
    poll_watch watch;
    cbg_context_set_progress(context, on_poll, &watch);
    while (wants_more(&wall)) {
        answer = 0;
        watch = (poll_watch){.last_poll = read_clock(CLOCK_THREAD_CPUTIME_ID)};
        const double cpu_start = read_clock(CLOCK_PROCESS_CPUTIME_ID);
        const double start = read_clock(CLOCK_MONOTONIC);
        const cbg_status status = work(context, bench, &answer);
        add_sample(&wall, read_clock(CLOCK_MONOTONIC) - start);
        add_sample(&cpu, read_clock(CLOCK_PROCESS_CPUTIME_ID) - cpu_start);
        on_poll(&watch, "", 0, 0);
        add_sample(&gaps, watch.longest_gap);

        if (!succeeded(bench, context, status))
            return failure;
        if (answer != bench->expected) {
            fprintf(stderr, "%s: the answer is %" PRIu64 ", not %" PRIu64 "\n", bench->name, answer,
                    bench->expected);
            return failure;
        }
    }
    return (measurement){.correct = true,
                         .seconds = median(&wall),
                         .cpu_seconds = median(&cpu),
                         .longest_gap = median(&gaps)};
}

static _Noreturn void measure_in_child(const bench_case *bench, bench_work work, int output)
{
    cbg_context *context;
    if (cbg_context_new(&context) != CBG_OK)
        _exit(EXIT_FAILURE);
    cbg_context_set_threads(context, bench->threads != 0 ? bench->threads : 1);
    if (bench->plain)
        cbg_context_set_vector_limit(context, CBG_VECTOR_PLAIN);
    const measurement result = repeat(context, bench, work);
    _exit(write(output, &result, sizeof result) == sizeof result ? EXIT_SUCCESS : EXIT_FAILURE);
}

measurement measure(const bench_case *bench, bench_work work)
{
    measurement result = {.correct = false};
    int channel[2];
    fflush(NULL);
    if (pipe(channel) != 0)
        return result;
    const pid_t child = fork();
    if (child == 0)
        measure_in_child(bench, work, channel[1]);
    close(channel[1]);

    struct rusage usage;
    if (read(channel[0], &result, sizeof result) != sizeof result)
        fprintf(stderr, "%s: the process died\n", bench->name);
    if (child > 0 && wait4(child, NULL, 0, &usage) == child)
        result.peak_bytes = (uint64_t)usage.ru_maxrss * 1024;
    close(channel[0]);
    return result;
}

double measure_peer(const bench_case *bench, const bench_peer *peer, const char *path)
{
    samples times = {0};
    const double start = read_clock(CLOCK_MONOTONIC);
    /* A peer may time a part of its run, so the real time spent bounds the repeats too. */
    while (wants_more(&times) && (times.count == 0 || read_clock(CLOCK_MONOTONIC) - start < 6)) {
        const double seconds = peer->time(path, bench);
        if (seconds < 0)
            return seconds;
        add_sample(&times, seconds);
    }
    return median(&times);
}

double bench_time_command(const char *format, ...)
{
    char command[4096] = "exec >/dev/null 2>&1 </dev/null; ";
    const size_t used = strlen(command);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(command + used, sizeof command - used, format, arguments);
    va_end(arguments);

    const double start = read_clock(CLOCK_MONOTONIC);
    return system(command) == 0 ? read_clock(CLOCK_MONOTONIC) - start : -1;
}
