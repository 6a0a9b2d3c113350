/* The engine's options: defaults, and setters that refuse what is out of range. */
#include "gyges/options.h"

#include "core/memory.h"

enum { DEFAULT_TABLE_BYTES = 8 << 20 };

cbg_gyges_options cbg_gyges_options_or_defaults(const cbg_gyges_options *options)
{
    if (options != NULL)
        return *options;
    return (cbg_gyges_options){.level = CBG_GYGES_MAX_LEVEL, .table_bytes = DEFAULT_TABLE_BYTES};
}

cbg_status cbg_gyges_options_new(cbg_context *context, cbg_gyges_options **options)
{
    CBG_REQUIRE(context, options);
    const cbg_gyges_options defaults = cbg_gyges_options_or_defaults(NULL);
    void *made;
    const cbg_status status = cbg_new_copy(context, &defaults, sizeof defaults, &made);
    *options = made;
    return status;
}

void cbg_gyges_options_free(cbg_gyges_options *options)
{
    cbg_release(options);
}

cbg_status cbg_gyges_options_set_level(cbg_gyges_options *options, uint32_t level)
{
    if (options == NULL || level == 0 || level > CBG_GYGES_MAX_LEVEL)
        return CBG_INVALID_ARGUMENT;
    options->level = level;
    return CBG_OK;
}

cbg_status cbg_gyges_options_set_depth(cbg_gyges_options *options, uint32_t depth)
{
    CBG_REQUIRE(NULL, options);
    if (depth > CBG_GYGES_MAX_DEPTH)
        return CBG_TOO_LARGE;
    options->depth = depth;
    return CBG_OK;
}

cbg_status cbg_gyges_options_set_nodes(cbg_gyges_options *options, uint64_t nodes)
{
    CBG_REQUIRE(NULL, options);
    options->nodes = nodes;
    return CBG_OK;
}

cbg_status cbg_gyges_options_set_time(cbg_gyges_options *options, double seconds)
{
    if (options == NULL || !(seconds >= 0)) /* written this way to catch NaN too */
        return CBG_INVALID_ARGUMENT;
    options->seconds = seconds;
    return CBG_OK;
}

cbg_status cbg_gyges_options_set_table_size(cbg_gyges_options *options, uint64_t bytes)
{
    CBG_REQUIRE(NULL, options);
    options->table_bytes = bytes;
    return CBG_OK;
}

cbg_status cbg_gyges_options_set_seed(cbg_gyges_options *options, uint64_t seed)
{
    CBG_REQUIRE(NULL, options);
    options->seed = seed;
    return CBG_OK;
}

cbg_status cbg_gyges_options_set_listener(cbg_gyges_options *options, cbg_gyges_listener listener,
                                          void *user)
{
    CBG_REQUIRE(NULL, options);
    options->listener = listener;
    options->listener_user = user;
    return CBG_OK;
}
