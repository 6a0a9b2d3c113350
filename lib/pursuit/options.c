/* The options handle. */
#include "pursuit/options.h"

#include "core/memory.h"

static cbg_status make_options(cbg_job *job, cbg_pursuit_options **options)
{
    cbg_pursuit_options *made = cbg_allocate(job, 1, sizeof *made);
    if (made == NULL)
        return cbg_job_failure(job);
    *made = (cbg_pursuit_options){.lazy = false};
    cbg_keep(job, made);
    *options = made;
    return CBG_OK;
}

cbg_status cbg_pursuit_options_new(cbg_context *context, cbg_pursuit_options **options)
{
    CBG_REQUIRE(context, options);
    *options = NULL;
    cbg_job job;
    cbg_job_begin(&job, context);
    return cbg_job_end(&job, make_options(&job, options));
}

void cbg_pursuit_options_free(cbg_pursuit_options *options)
{
    cbg_release(options);
}

cbg_status cbg_pursuit_options_set_lazy(cbg_pursuit_options *options, int32_t lazy)
{
    if (options == NULL || (lazy != 0 && lazy != 1))
        return CBG_INVALID_ARGUMENT;
    options->lazy = lazy == 1;
    return CBG_OK;
}
