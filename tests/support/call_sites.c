#include "support/call_sites.h"

#include "core/random.h"

#include <unwind.h>

typedef struct {
    call_sites *seen;
    bool has_new;
} stack_walk;

/* The library has far fewer calls than the set has slots. */
static _Unwind_Reason_Code note_frame(struct _Unwind_Context *frame, void *user)
{
    stack_walk *walk = user;
    const uintptr_t address = _Unwind_GetIP(frame);
    size_t slot = (size_t)(cbg_mix(address) % CALL_SITE_SLOTS);
    while (walk->seen->slots[slot] != address && walk->seen->slots[slot] != 0)
        slot = (slot + 1) % CALL_SITE_SLOTS;
    walk->has_new |= walk->seen->slots[slot] != address;
    walk->seen->slots[slot] = address;
    return _URC_NO_REASON;
}

bool note_call_sites(call_sites *seen)
{
    stack_walk walk = {.seen = seen};
    _Unwind_Backtrace(note_frame, &walk);
    return walk.has_new;
}
