/** @file
 * What the five games share: status codes, the context and the version.
 *
 * These conventions hold in every header, and are not repeated there.
 *
 * - **Status.** A function that can fail returns a #cbg_status and gives its results through its
 *   last parameters. On failure a handle comes back NULL and other outputs are untouched, except
 *   in functions marked *anytime*, which under a limit status still give what they have proved.
 * - **Common errors.** Any such function returns #CBG_INVALID_ARGUMENT for a NULL or out-of-range
 *   argument. One that allocates may return #CBG_OUT_OF_MEMORY or #CBG_MEMORY_LIMIT, and one that
 *   runs long #CBG_TIME_LIMIT or #CBG_CANCELLED.
 * - **Accessors** that cannot fail return their value, and 0 or NULL for a NULL handle.
 * - **Handles** belong to the caller, who passes each to its `_free` function; `_free(NULL)` does
 *   nothing. They outlive the context and the inputs that made them. Unless marked *mutable*, they
 *   never change and may be shared between threads.
 * - **Lists and text** come back through `(buffer, capacity, count)`. With a NULL buffer the call
 *   succeeds and gives the count. A short buffer gives #CBG_BUFFER_TOO_SMALL and the count needed.
 *   After any failure, the contents of a buffer or an array of results are unspecified. Text out
 *   ends with a NUL, which the capacity includes and the count does not. Text in is a pointer and a
 *   length, in UTF-8.
 * - **Truth values** are `int32_t`, 0 or 1. A number that does not exist is #CBG_NONE.
 * - **Exact answers** depend on the arguments alone, never on threads, CPU or earlier calls.
 */
#ifndef COMBGAMES_CORE_H
#define COMBGAMES_CORE_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/** @name Version
 * The macros describe these headers, and the functions the library that is running.
 * @{ */

#define CBG_VERSION_MAJOR 1 /**< Changes only with the soname. */
#define CBG_VERSION_MINOR 1 /**< Changes when something is added. */
#define CBG_VERSION_PATCH 0 /**< Changes for corrections. */

/** The version as major × 10000 + minor × 100 + patch. */
uint32_t cbg_version_number(void);

/** The version as "major.minor.patch", in static storage. */
const char *cbg_version_text(void);

/** @} */
/** @name Status and shared values
 * @{ */

/** #CBG_OK, or why a call failed. A later version may add codes: take any other as a failure. */
typedef int32_t cbg_status;

/** The values of #cbg_status. */
enum {
    CBG_OK = 0,               /**< Success. "The robber wins" is a success too. */
    CBG_INVALID_ARGUMENT = 1, /**< An argument is NULL, out of range or inconsistent. */
    CBG_PARSE_ERROR = 2,      /**< A text could not be read, or could be read in two ways. */
    CBG_ILLEGAL_MOVE = 3,     /**< The rules of the game forbid the move. */
    CBG_BUFFER_TOO_SMALL = 4, /**< The result does not fit; the count tells what would. */
    CBG_OUT_OF_MEMORY = 5,    /**< The allocator refused. */
    CBG_MEMORY_LIMIT = 6,     /**< The call needs more than the context's memory limit. */
    CBG_TIME_LIMIT = 7,       /**< The call ran past the context's time limit. */
    CBG_CANCELLED = 8,        /**< cbg_context_cancel() or the progress callback stopped it. */
    CBG_TOO_LARGE = 9,        /**< The job is past a limit of the library, whatever the context. */
    CBG_CALLBACK_FAILED = 10  /**< A function supplied by the caller reported a failure. */
};

/** A few words for a status, such as "out of memory", in static storage. Never NULL. */
const char *cbg_status_text(cbg_status status);

/** The absence of a number. */
enum {
    CBG_NONE = -1 /**< Stands for a count, index or length that does not exist. */
};

/** What is proved about a number. The number is known when the two bounds are equal. */
typedef struct cbg_bounds {
    int64_t lower; /**< The number is at least this. */
    int64_t upper; /**< The number is at most this; #CBG_NONE if no such bound is known. */
} cbg_bounds;

/** @} */
/** @name Context
 * @{ */

/** The allocator, limits and last error of a series of calls. *Mutable*.
 *
 * A context serves one call at a time, and its limits apply to each call afresh. Wherever a game
 * takes a context, NULL means the defaults: `malloc`, 2 GiB, no time limit, one thread, and a
 * status without a message.
 */
typedef struct cbg_context cbg_context;

/** Allocates, resizes and frees, like `realloc` told the old size.
 *
 * A NULL `block` asks for a new one, and a `new_size` of 0 frees. Otherwise it returns a block
 * aligned as by `malloc`, or NULL, leaving `block` as it was. It must be thread-safe, and stay
 * callable until every handle made with it has been freed.
 */
typedef void *(*cbg_allocator)(void *user, void *block, size_t old_size, size_t new_size);

/** Hears from a long call, on the calling thread, about once a millisecond.
 *
 * `stage` is static text for people, such as "placements". `done` counts towards `total`, which
 * is 0 when unknown. A non-zero result stops this one call with #CBG_CANCELLED.
 */
typedef int32_t (*cbg_progress)(void *user, const char *stage, uint64_t done, uint64_t total);

/** Instruction sets, each level including those before it. All give the same answers. */
enum {
    CBG_VECTOR_PLAIN = 0, /**< Portable code, for every machine. */
    CBG_VECTOR_AVX2 = 1,  /**< x86-64 with AVX2, BMI1, BMI2 and POPCNT. */
    CBG_VECTOR_AVX512 = 2 /**< Also AVX-512 F, BW and VL. */
};

/** Limits of a context. */
enum {
    CBG_MAX_THREADS = 256 /**< The most threads that a call may use. */
};

/** Makes a context with the defaults. Free it with cbg_context_free(). */
cbg_status cbg_context_new(cbg_context **context);

/** Like cbg_context_new(), but the context and all that its calls make come from `allocator`. */
cbg_status cbg_context_new_with_allocator(cbg_allocator allocator, void *user,
                                          cbg_context **context);

/** Frees a context. Handles made through it stay valid. */
void cbg_context_free(cbg_context *context);

/** Sets the most bytes that one call may hold at once, its result included; 0 lifts the limit. */
cbg_status cbg_context_set_memory_limit(cbg_context *context, uint64_t bytes);

/** Sets the most seconds of wall-clock time that one call may take; 0 lifts the limit. */
cbg_status cbg_context_set_time_limit(cbg_context *context, double seconds);

/** Sets the most threads that one call may use, the caller's included; 0 means one a core.
 *
 * Workers block every signal and end before the call returns. If the system refuses a thread,
 * the call carries on with those it has.
 */
cbg_status cbg_context_set_threads(cbg_context *context, uint32_t threads);

/** Sets the progress callback, or removes it if `progress` is NULL. */
cbg_status cbg_context_set_progress(cbg_context *context, cbg_progress progress, void *user);

/** Leaves at least `seconds` between two calls of the progress callback. The default is 0.
 *
 * This is for a callback that is costly to enter, such as one that takes an interpreter's lock.
 * Limits and cbg_context_cancel() are noticed as soon as ever.
 */
cbg_status cbg_context_set_progress_interval(cbg_context *context, double seconds);

/** Forbids instructions above `level`, one of the `CBG_VECTOR_` constants. */
cbg_status cbg_context_set_vector_limit(cbg_context *context, int32_t level);

/** The memory limit in bytes, or 0 if there is none. A NULL context gives the default. */
uint64_t cbg_context_memory_limit(const cbg_context *context);

/** The time limit in seconds, or 0 if there is none. A NULL context gives the default. */
double cbg_context_time_limit(const cbg_context *context);

/** The most threads that a call will use, at least 1. A NULL context gives the default. */
uint32_t cbg_context_threads(const cbg_context *context);

/** The vector level that calls will use: the machine's best, capped by the context's limit. */
int32_t cbg_context_vector_level(const cbg_context *context);

/** Stops the running call, and every later long one, until cbg_context_clear_cancel().
 *
 * This alone may be called at any time, from any thread or from a signal handler.
 */
void cbg_context_cancel(cbg_context *context);

/** Lets calls run again after cbg_context_cancel(). */
void cbg_context_clear_cancel(cbg_context *context);

/** Why the last failed call failed, as one line of UTF-8; "" if none has. Never NULL.
 *
 * The text belongs to the context. Read it before the next call, which may overwrite it.
 */
const char *cbg_context_error(const cbg_context *context);

/** After #CBG_MEMORY_LIMIT, the bytes that the call was found to need; it may need more still. */
uint64_t cbg_context_memory_needed(const cbg_context *context);

/** @} */

#ifdef __cplusplus
}
#endif

#endif
