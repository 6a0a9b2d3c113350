/* The variant of the rules that a call plays by. */
#ifndef CBG_PURSUIT_OPTIONS_H
#define CBG_PURSUIT_OPTIONS_H

#include "combgames/pursuit.h"

#include <stdbool.h>

struct cbg_pursuit_options {
    bool lazy;
};

static inline bool cbg_pursuit_is_lazy(const cbg_pursuit_options *options)
{
    return options != NULL && options->lazy;
}

#endif
