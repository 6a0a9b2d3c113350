/* The life of a job, and its polls. Beginning one is a few stores, because a call that lasts a
 * microsecond pays for it too. */
#include "core/job.h"

#include "core/memory.h"
#include "core/platform/cpu.h"

static bool is_cancelled(const cbg_context *context)
{
    return context != NULL && atomic_load_explicit(&context->cancelled, memory_order_relaxed);
}

void cbg_job_begin(cbg_job *job, cbg_context *context)
{
    const cbg_settings *settings = cbg_context_settings(context);
    job->root = job;
    /* A standing cancel stops the job at its first step, however short it would have been. */
    job->work_until_poll = is_cancelled(context) ? 0 : settings->poll_interval;
    job->worker = 0;
    job->context = context;
    job->settings = *settings;
    job->deadline = settings->time_limit > 0 ? cbg_now() + settings->time_limit : 0;
    atomic_init(&job->status, CBG_OK);
    job->lock = NULL;
    job->newest_block = NULL;
    job->blocks_made = 0;
    job->bytes_held = 0;
    cbg_job_report(job, "working", 0, 0);
}

cbg_status cbg_job_end(cbg_job *job, cbg_status status)
{
    cbg_free_since(job, 0);
    return status;
}

void cbg_job_record(cbg_job *job, cbg_status status, const char *format, ...)
{
    cbg_job *root = job->root;
    if (root->lock == NULL) {
        atomic_store(&root->status, status);
    } else {
        /* Among workers the first failure wins, so only one of them writes the message. */
        int none = CBG_OK;
        if (!atomic_compare_exchange_strong(&root->status, &none, status))
            return;
    }
    va_list arguments;
    va_start(arguments, format);
    cbg_explain_list(root->context, format, arguments);
    va_end(arguments);
}

void cbg_job_resume(cbg_job *job)
{
    atomic_store(&job->root->status, CBG_OK);
}

/* Only a job with a context has a callback. */
static bool is_progress_due(cbg_context *context)
{
    if (context->progress_interval == 0)
        return true;
    const double now = cbg_now();
    if (now < context->next_progress)
        return false;
    context->next_progress = now + context->progress_interval;
    return true;
}

cbg_status cbg_job_poll(cbg_job *job)
{
    const cbg_job *root = job->root;
    const cbg_settings *settings = &root->settings;

    /* Once stopped, every cbg_job_spend() comes here and hears of it again. */
    job->work_until_poll = 0;
    CBG_TRY(atomic_load(&root->status));
    if (job == root && settings->progress != NULL && is_progress_due(root->context) &&
        settings->progress(settings->progress_user, root->stage, root->done, root->total) != 0)
        return cbg_job_fail(job, CBG_CANCELLED, "cancelled by the progress callback");
    if (is_cancelled(root->context))
        return cbg_job_fail(job, CBG_CANCELLED, "cancelled");
    if (settings->time_limit > 0 && cbg_now() >= root->deadline)
        return cbg_job_fail(job, CBG_TIME_LIMIT, "the time limit was reached");
    job->work_until_poll = settings->poll_interval;
    return CBG_OK;
}

int32_t cbg_job_vector_level(const cbg_job *job)
{
    return cbg_cpu_level(job->root->settings.vector_limit);
}
