/* Running a folder of tests under Check. */
#include "support/suite.h"

#include "core/context.h"
#include "support/counting_allocator.h"

#include <inttypes.h>
#include <stdio.h>

/* These only catch a hang: sanitizers and emulators are tens of times slower than a plain build. */
enum { TIMEOUT_SECONDS = 600, LONG_TIMEOUT_SECONDS = 3600 };

cbg_context *context;
static counting_allocator allocator;

static void make_context(void)
{
    allocator = (counting_allocator){0};
    assert_ok(cbg_context_new_with_allocator(counting_allocate, &allocator, &context));
}

static void free_context(void)
{
    cbg_context_free(context);
    context = NULL;
    assert_that(allocator.held == 0, "the test left %zu bytes allocated", (size_t)allocator.held);
}

TCase *add_case(Suite *suite, const char *name)
{
    TCase *added = tcase_create(name);
    tcase_add_checked_fixture(added, make_context, free_context);
    tcase_set_timeout(added, TIMEOUT_SECONDS);
    suite_add_tcase(suite, added);
    return added;
}

TCase *add_long_case(Suite *suite, const char *name)
{
    TCase *added = add_case(suite, name);
    tcase_set_timeout(added, LONG_TIMEOUT_SECONDS);
    tcase_set_tags(added, "long");
    return added;
}

int run_suite(const char *name, const test_file *files)
{
    Suite *suite = suite_create(name);
    for (; *files != NULL; files++)
        (*files)(suite);

    const bool long_cases = getenv("LONG_TESTS") != NULL;
    SRunner *runner = srunner_create(suite);
    srunner_run_tagged(runner, NULL, NULL, long_cases ? "long" : NULL, long_cases ? NULL : "long",
                       CK_ENV);
    const int failed = srunner_ntests_failed(runner);
    srunner_free(runner);
    return failed == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}

void check_equal(uint64_t actual, uint64_t expected, const char *what, const char *file, int line)
{
    assert_that(actual == expected, "%s:%d: %s is %" PRId64 ", not %" PRId64, file, line, what,
                (int64_t)actual, (int64_t)expected);
}

void forget_message(void)
{
    context->message[0] = '\0';
}
