/* A crew of threads takes task numbers from one counter. The calling thread works too, then keeps
 * polling while it waits, since it alone may call the progress callback. */
#include "core/workers.h"

#include "core/numbers.h"

#include <signal.h>
#include <time.h>

/* The library runs on 96 KiB; the rest is for a host's allocator and thread-local data. */
enum { WORKER_STACK_BYTES = 1 << 20 };

enum { WAIT_NANOSECONDS = 2000000, NANOSECONDS_PER_SECOND = 1000000000 };

typedef struct {
    cbg_job *root;
    cbg_task task;
    void *shared;
    uint64_t count;

    pthread_mutex_t lock; /* guards the fields below */
    pthread_cond_t worker_ended;
    uint64_t next_task;
    uint32_t workers_named;
    uint32_t workers_ended;
} work_crew;

static uint64_t take_task(work_crew *crew)
{
    pthread_mutex_lock(&crew->lock);
    const uint64_t index = crew->next_task < crew->count ? crew->next_task++ : crew->count;
    pthread_mutex_unlock(&crew->lock);
    return index;
}

static void work_from(work_crew *crew, cbg_job *job, uint64_t first)
{
    for (uint64_t index = first; index < crew->count; index = take_task(crew)) {
        const cbg_status status = crew->task(job, crew->shared, index);
        if (status != CBG_OK)
            cbg_job_record(job, status, "%s", cbg_status_text(status));
        if (atomic_load(&crew->root->status) != CBG_OK)
            return;
    }
}

static void *run_worker(void *argument)
{
    work_crew *crew = argument;
    cbg_job job = {.root = crew->root};
    pthread_mutex_lock(&crew->lock);
    job.worker = ++crew->workers_named;
    pthread_mutex_unlock(&crew->lock);

    work_from(crew, &job, take_task(crew));

    pthread_mutex_lock(&crew->lock);
    crew->workers_ended++;
    pthread_cond_signal(&crew->worker_ended);
    pthread_mutex_unlock(&crew->lock);
    return NULL;
}

/* Returns how many started. They inherit a full signal mask, so the host's handlers never run on
 * a thread that it does not know. */
static uint32_t start_workers(work_crew *crew, pthread_t *threads, uint32_t wanted)
{
    pthread_attr_t attributes;
    if (pthread_attr_init(&attributes) != 0)
        return 0;
    pthread_attr_setstacksize(&attributes, WORKER_STACK_BYTES);

    sigset_t all, before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    uint32_t started = 0;
    while (started < wanted &&
           pthread_create(&threads[started], &attributes, run_worker, crew) == 0)
        started++;
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    pthread_attr_destroy(&attributes);
    return started;
}

/* Waits a moment at most, and tells whether they have all ended. */
static bool wait_for_workers(work_crew *crew, uint32_t started)
{
    struct timespec until;
    clock_gettime(CLOCK_REALTIME, &until);
    until.tv_nsec += WAIT_NANOSECONDS;
    until.tv_sec += until.tv_nsec / NANOSECONDS_PER_SECOND;
    until.tv_nsec %= NANOSECONDS_PER_SECOND;

    pthread_mutex_lock(&crew->lock);
    if (crew->workers_ended < started)
        pthread_cond_timedwait(&crew->worker_ended, &crew->lock, &until);
    const bool ended = crew->workers_ended == started;
    pthread_mutex_unlock(&crew->lock);
    return ended;
}

static cbg_status run_with_crew(cbg_job *job, work_crew *crew, uint32_t workers)
{
    pthread_t threads[CBG_MAX_THREADS];
    pthread_mutex_t memory_lock = PTHREAD_MUTEX_INITIALIZER;

    job->lock = &memory_lock;
    const uint32_t started = start_workers(crew, threads, workers);
    work_from(crew, job, 0);
    while (!wait_for_workers(crew, started))
        (void)cbg_job_poll(job); /* a failure is recorded in the job, where the workers see it */
    for (uint32_t i = 0; i < started; i++)
        pthread_join(threads[i], NULL);
    job->lock = NULL;

    pthread_mutex_destroy(&memory_lock);
    return atomic_load(&job->status);
}

cbg_status cbg_run_tasks(cbg_job *job, uint64_t count, cbg_task task, void *shared)
{
    const uint32_t threads = (uint32_t)cbg_min(cbg_job_threads(job), count);
    if (threads <= 1 || job->root->lock != NULL) {
        for (uint64_t index = 0; index < count; index++)
            CBG_TRY(task(job, shared, index));
        return CBG_OK;
    }

    work_crew crew = {.root = job,
                      .task = task,
                      .shared = shared,
                      .count = count,
                      .lock = PTHREAD_MUTEX_INITIALIZER,
                      .worker_ended = PTHREAD_COND_INITIALIZER,
                      .next_task = 1};
    const cbg_status status = run_with_crew(job, &crew, threads - 1);
    pthread_cond_destroy(&crew.worker_ended);
    pthread_mutex_destroy(&crew.lock);
    return status;
}
