/* The callbacks that JavaScript gives the library. A WebAssembly module can call only its own
 * functions through a pointer, so each is a C function that passes the call on to an import. */
#include <combgames.h>

#if defined(__wasm__)
#define IMPORT(name) __attribute__((import_module("host"), import_name(name)))
#else
#define IMPORT(name)
#endif

IMPORT("progress") int32_t host_progress(const char *stage, double done, double total);
IMPORT("moves") int32_t host_moves(const uint64_t *heaps, cbg_impartial_successors *successors);

cbg_progress progress_callback(void);
cbg_impartial_rule_function moves_callback(void);

static int32_t report(void *user, const char *stage, uint64_t done, uint64_t total)
{
    (void)user;
    return host_progress(stage, (double)done, (double)total);
}

static int32_t list_moves(void *user, const uint64_t *heaps, cbg_impartial_successors *successors)
{
    (void)user;
    return host_moves(heaps, successors);
}

cbg_progress progress_callback(void)
{
    return report;
}

cbg_impartial_rule_function moves_callback(void)
{
    return list_moves;
}
