/* The words for each status code. */
#include "combgames/core.h"

const char *cbg_status_text(cbg_status status)
{
    switch (status) {
    case CBG_OK:
        return "success";
    case CBG_INVALID_ARGUMENT:
        return "invalid argument";
    case CBG_PARSE_ERROR:
        return "parse error";
    case CBG_ILLEGAL_MOVE:
        return "illegal move";
    case CBG_BUFFER_TOO_SMALL:
        return "buffer too small";
    case CBG_OUT_OF_MEMORY:
        return "out of memory";
    case CBG_MEMORY_LIMIT:
        return "memory limit reached";
    case CBG_TIME_LIMIT:
        return "time limit reached";
    case CBG_CANCELLED:
        return "cancelled";
    case CBG_TOO_LARGE:
        return "too large for the library";
    case CBG_CALLBACK_FAILED:
        return "callback failed";
    default:
        return "unknown status";
    }
}
