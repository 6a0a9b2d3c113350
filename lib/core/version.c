/* The version of the running library, spelled from the macros in the public header. */
#include "combgames/core.h"

#define SPELL(number) #number
#define DOTTED(major, minor, patch) SPELL(major) "." SPELL(minor) "." SPELL(patch)

uint32_t cbg_version_number(void)
{
    return CBG_VERSION_MAJOR * 10000 + CBG_VERSION_MINOR * 100 + CBG_VERSION_PATCH;
}

const char *cbg_version_text(void)
{
    return DOTTED(CBG_VERSION_MAJOR, CBG_VERSION_MINOR, CBG_VERSION_PATCH);
}
