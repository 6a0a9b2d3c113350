/* The engine's options, as the engine reads them. */
#ifndef CBG_GYGES_OPTIONS_H
#define CBG_GYGES_OPTIONS_H

#include "combgames/gyges.h"

struct cbg_gyges_options {
    uint32_t level;
    uint32_t depth; /* 0 for no limit, as are the next two */
    uint64_t nodes;
    double seconds;
    uint64_t table_bytes;
    uint64_t seed;
    cbg_gyges_listener listener;
    void *listener_user;
};

/* Below this level the engine does not search. */
enum { GYGES_FIRST_SEARCHING_LEVEL = 3 };

/* A copy of some options, or the defaults for NULL. */
cbg_gyges_options cbg_gyges_options_or_defaults(const cbg_gyges_options *options);

#endif
