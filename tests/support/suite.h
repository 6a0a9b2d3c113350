/* What every test file includes. A folder of tests is one program, whose main.c lists its files. */
#ifndef TESTS_SUITE_H
#define TESTS_SUITE_H

#include "combgames/core.h"
#include "core/numbers.h"
#include "core/random.h"

#include <check.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

/* A fresh context for each test. It fails the test if any block is left when the test ends. */
extern cbg_context *context;

/* Adds a case to the suite, for `make check` or, if long, for `make check-long`. */
TCase *add_case(Suite *suite, const char *name);
TCase *add_long_case(Suite *suite, const char *name);

/* Each file has one such function, which adds its cases. */
typedef void (*test_file)(Suite *suite);

/* The main function of a folder. `files` ends with NULL. */
int run_suite(const char *name, const test_file *files);

/* Check notes every passing ck_assert in a file, at some microseconds each. These macros say
 * nothing unless they fail, so use them in loops. */
#define assert_that(condition, ...)                                                                \
    do {                                                                                           \
        if (!(condition)) {                                                                        \
            ck_abort_msg(__VA_ARGS__);                                                             \
            abort(); /* not reached; it tells the analyser so */                                   \
        }                                                                                          \
    } while (0)

#define assert_equal(actual, expected)                                                             \
    check_equal((uint64_t)(actual), (uint64_t)(expected), #actual, __FILE__, __LINE__)

#define assert_ok(call) assert_status(call, CBG_OK)

#define assert_status(call, expected)                                                              \
    do {                                                                                           \
        const cbg_status got = (call);                                                             \
        assert_that(got == (expected), "%s: %s (%s)", #call, cbg_status_text(got),                 \
                    cbg_context_error(context));                                                   \
    } while (0)

/* The call, made with `context`, fails with this status and a message that holds `words`. */
#define assert_fails(call, expected, words)                                                        \
    do {                                                                                           \
        forget_message();                                                                          \
        assert_status(call, expected);                                                             \
        assert_that(strstr(cbg_context_error(context), (words)) != NULL,                           \
                    "%s: '%s' does not say '%s'", #call, cbg_context_error(context), (words));     \
    } while (0)

#define assert_refuses(call, words) assert_fails(call, CBG_INVALID_ARGUMENT, words)
#define assert_refuses_null(call) assert_refuses(call, "is NULL")

/* A C string as the library takes text. */
#define TEXT(string) (string), strlen(string)

void check_equal(uint64_t actual, uint64_t expected, const char *what, const char *file, int line);
void forget_message(void);

#endif
