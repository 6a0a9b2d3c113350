/* The public side of the core: version, status texts and the context's settings. */
#include "suites.h"

#include "core/context.h"
#include "support/counting_allocator.h"

#include <math.h>
#include <stdio.h>

START_TEST(the_version_is_the_header_s)
{
    char text[32];
    snprintf(text, sizeof text, "%d.%d.%d", CBG_VERSION_MAJOR, CBG_VERSION_MINOR,
             CBG_VERSION_PATCH);
    ck_assert_str_eq(cbg_version_text(), text);
    assert_equal(cbg_version_number() / 10000, CBG_VERSION_MAJOR);
    assert_equal(cbg_version_number() / 100 % 100, CBG_VERSION_MINOR);
    assert_equal(cbg_version_number() % 100, CBG_VERSION_PATCH);
}
END_TEST

START_TEST(every_status_has_its_own_text)
{
    ck_assert_str_eq(cbg_status_text(-1), "unknown status");
    for (cbg_status status = CBG_OK; status <= CBG_CALLBACK_FAILED; status++)
        for (cbg_status other = -1; other < status; other++)
            ck_assert_str_ne(cbg_status_text(status), cbg_status_text(other));
}
END_TEST

START_TEST(a_new_context_and_null_have_the_defaults)
{
    cbg_context *fresh;
    assert_ok(cbg_context_new(&fresh));
    const cbg_context *const both[] = {fresh, NULL};
    for (size_t i = 0; i < 2; i++) {
        assert_equal(cbg_context_memory_limit(both[i]), UINT64_C(2147483648));
        ck_assert(cbg_context_time_limit(both[i]) == 0);
        assert_equal(cbg_context_threads(both[i]), 1);
        ck_assert_str_eq(cbg_context_error(both[i]), "");
    }
    cbg_context_free(fresh);
}
END_TEST

START_TEST(settings_read_back)
{
    assert_ok(cbg_context_set_memory_limit(context, 12345));
    assert_ok(cbg_context_set_time_limit(context, 1.5));
    assert_ok(cbg_context_set_threads(context, CBG_MAX_THREADS));
    assert_ok(cbg_context_set_vector_limit(context, CBG_VECTOR_PLAIN));
    assert_equal(cbg_context_memory_limit(context), 12345);
    ck_assert(cbg_context_time_limit(context) == 1.5);
    assert_equal(cbg_context_threads(context), CBG_MAX_THREADS);
    assert_equal(cbg_context_vector_level(context), CBG_VECTOR_PLAIN);

    assert_ok(cbg_context_set_threads(context, 0));
    ck_assert_uint_ge(cbg_context_threads(context), 1);
    assert_ok(cbg_context_set_vector_limit(context, CBG_VECTOR_AVX512));
    assert_equal(cbg_context_vector_level(context), cbg_context_vector_level(NULL));
}
END_TEST

START_TEST(bad_settings_are_refused_and_change_nothing)
{
    assert_fails(cbg_context_set_time_limit(context, -1), CBG_INVALID_ARGUMENT, "time limit");
    assert_fails(cbg_context_set_time_limit(context, NAN), CBG_INVALID_ARGUMENT, "time limit");
    assert_fails(cbg_context_set_threads(context, 257), CBG_INVALID_ARGUMENT, "the most is 256");
    assert_fails(cbg_context_set_vector_limit(context, 3), CBG_INVALID_ARGUMENT, "vector level");
    assert_fails(cbg_context_set_vector_limit(context, -1), CBG_INVALID_ARGUMENT, "vector level");
    ck_assert(cbg_context_time_limit(context) == 0);
    assert_equal(cbg_context_threads(context), 1);
}
END_TEST

START_TEST(null_is_refused_or_ignored)
{
    cbg_context *made = context;
    assert_status(cbg_context_new(NULL), CBG_INVALID_ARGUMENT);
    assert_status(cbg_context_new_with_allocator(counting_allocate, NULL, NULL),
                  CBG_INVALID_ARGUMENT);
    assert_status(cbg_context_new_with_allocator(NULL, NULL, &made), CBG_INVALID_ARGUMENT);
    ck_assert_ptr_null(made);
    assert_status(cbg_context_set_memory_limit(NULL, 1), CBG_INVALID_ARGUMENT);
    assert_status(cbg_context_set_time_limit(NULL, 1), CBG_INVALID_ARGUMENT);
    assert_status(cbg_context_set_threads(NULL, 1), CBG_INVALID_ARGUMENT);
    assert_status(cbg_context_set_progress(NULL, NULL, NULL), CBG_INVALID_ARGUMENT);
    assert_status(cbg_context_set_vector_limit(NULL, 0), CBG_INVALID_ARGUMENT);
    cbg_context_cancel(NULL);
    cbg_context_clear_cancel(NULL);
    cbg_context_free(NULL);
}
END_TEST

START_TEST(the_allocator_may_refuse_the_context_itself)
{
    counting_allocator allocator = {.failing_request = 1};
    cbg_context *made = context;
    assert_status(cbg_context_new_with_allocator(counting_allocate, &allocator, &made),
                  CBG_OUT_OF_MEMORY);
    ck_assert_ptr_null(made);
}
END_TEST

START_TEST(a_message_is_one_line_of_valid_utf8)
{
    cbg_explain(context, "a\nb\033[1m\xff\xc3\xa9");
    cbg_explain(context, "line 3: %s", cbg_context_error(context));
    ck_assert_str_eq(cbg_context_error(context), "line 3: a?b?[1m?\xc3\xa9");

    cbg_explain(context, "%*s\xc3\xa9", CBG_MESSAGE_SIZE - 2, "");
    ck_assert_str_eq(cbg_context_error(context) + CBG_MESSAGE_SIZE - 3, " ?");
}
END_TEST

void add_context_tests(Suite *suite)
{
    TCase *tests = add_case(suite, "context");
    tcase_add_test(tests, the_version_is_the_header_s);
    tcase_add_test(tests, every_status_has_its_own_text);
    tcase_add_test(tests, a_new_context_and_null_have_the_defaults);
    tcase_add_test(tests, settings_read_back);
    tcase_add_test(tests, bad_settings_are_refused_and_change_nothing);
    tcase_add_test(tests, null_is_refused_or_ignored);
    tcase_add_test(tests, the_allocator_may_refuse_the_context_itself);
    tcase_add_test(tests, a_message_is_one_line_of_valid_utf8);
}
