/* Text in and out: the scanner, the writer and UTF-8. */
#include "suites.h"

#include "core/text/output.h"
#include "core/text/scanner.h"
#include "core/text/utf8.h"

static cbg_status read_number(const char *text, uint64_t most, uint64_t *number)
{
    cbg_scanner scanner;
    CBG_TRY(cbg_scan_begin(context, TEXT(text), &scanner));
    cbg_scan_space(&scanner);
    return cbg_scan_number(&scanner, "a heap", most, number);
}

START_TEST(numbers_are_read_to_the_last_one)
{
    uint64_t number = 0;
    assert_ok(read_number("\xef\xbb\xbf \t\r\n\xc2\xa0\xe2\x80\xaf"
                          "007x",
                          7, &number));
    assert_equal(number, 7);
    assert_ok(read_number("18446744073709551615", UINT64_MAX, &number));
    assert_equal(number, UINT64_MAX);
    assert_fails(read_number("18446744073709551616", UINT64_MAX, &number), CBG_TOO_LARGE, "a heap");
    assert_fails(read_number("8", 7, &number), CBG_TOO_LARGE, "the most is 7");
    assert_fails(read_number("-1", 7, &number), CBG_PARSE_ERROR, "expected a heap but found '-1'");
    assert_fails(read_number(" ", 7, &number), CBG_PARSE_ERROR, "the text ends");
    assert_fails(read_number("\xff\xfe"
                             "1",
                             7, &number),
                 CBG_PARSE_ERROR, "UTF-16");
    assert_fails(read_number("\xfe\xff"
                             "1",
                             7, &number),
                 CBG_PARSE_ERROR, "UTF-16");
    assert_equal(number, UINT64_MAX);
}
END_TEST

START_TEST(the_scanner_stays_within_its_length)
{
    cbg_scanner scanner;
    assert_fails(cbg_scan_begin(context, NULL, 0, &scanner), CBG_INVALID_ARGUMENT, "text is NULL");
    assert_fails(cbg_scan_begin(context, "", SIZE_MAX, &scanner), CBG_INVALID_ARGUMENT, "length");
    assert_ok(cbg_scan_begin(context, "NiM\0nim", 6, &scanner));
    ck_assert(cbg_scan_word(&scanner, "nim"));
    ck_assert(!cbg_scan_one_of(&scanner, "n"));
    scanner.at++;
    ck_assert(!cbg_scan_word(&scanner, "nim"));
    ck_assert(cbg_scan_word(&scanner, "ni"));
    ck_assert(cbg_scan_at_end(&scanner));
}
END_TEST

static cbg_status write_sample(char *buffer, size_t capacity, size_t *count)
{
    cbg_writer writer = cbg_writer_begin(buffer, capacity);
    cbg_write_text(&writer, "n=");
    cbg_write_number(&writer, UINT64_MAX);
    return cbg_writer_end(context, &writer, count);
}

START_TEST(text_out_follows_the_buffer_convention)
{
    char buffer[23];
    size_t count = 0;
    assert_ok(write_sample(NULL, 99, &count));
    assert_equal(count, 22);
    assert_ok(write_sample(buffer, 23, &count));
    ck_assert_str_eq(buffer, "n=18446744073709551615");
    assert_fails(write_sample(buffer, 22, &count), CBG_BUFFER_TOO_SMALL, "23 are needed");
    assert_equal(count, 22);
    ck_assert_str_eq(buffer, "");
    assert_fails(write_sample(buffer, 23, NULL), CBG_INVALID_ARGUMENT, "NULL");
}
END_TEST

START_TEST(lists_follow_the_buffer_convention)
{
    const uint32_t items[] = {4, 5, 6};
    uint32_t buffer[3] = {0};
    size_t count = 0;
    assert_ok(cbg_give_list(context, items, 3, sizeof *items, NULL, 0, &count));
    assert_equal(count, 3);
    assert_fails(cbg_give_list(context, items, 3, sizeof *items, buffer, 2, &count),
                 CBG_BUFFER_TOO_SMALL, "3 are needed");
    assert_ok(cbg_give_list(context, items, 3, sizeof *items, buffer, 3, &count));
    assert_equal(memcmp(buffer, items, sizeof items), 0);
    assert_fails(cbg_give_count(context, UINT64_MAX, NULL, 0, &count), CBG_TOO_LARGE, "too long");
}
END_TEST

START_TEST(excerpts_are_short_and_printable)
{
    static const char *const cases[][2] = {
        {"Gyg\xc3\xa8s \xe2\x82\xac\xf0\x9f\x8e\xb2", "Gyg\xc3\xa8s \xe2\x82\xac\xf0\x9f\x8e\xb2"},
        {"\xc0\x80", "??"},           /* overlong */
        {"\xed\xa0\x80", "???"},      /* a surrogate */
        {"\xf4\x90\x80\x80", "????"}, /* past U+10FFFF */
        {"\xe2\x82", "??"},           /* cut short */
        {"\xe2(\xff", "?(?"},
        {"\x7f\xc2\x9b", "??"}, /* controls */
        {"0123456789012345678901234567890123456789012\xc3\xa9",
         "0123456789012345678901234567890123456789012..."},
    };
    for (size_t i = 0; i < CBG_LENGTH(cases); i++) {
        const cbg_excerpt_text excerpt = cbg_excerpt(TEXT(cases[i][0]));
        ck_assert_str_eq(excerpt.text, cases[i][1]);
    }
}
END_TEST

void add_text_tests(Suite *suite)
{
    TCase *tests = add_case(suite, "text");
    tcase_add_test(tests, numbers_are_read_to_the_last_one);
    tcase_add_test(tests, the_scanner_stays_within_its_length);
    tcase_add_test(tests, text_out_follows_the_buffer_convention);
    tcase_add_test(tests, lists_follow_the_buffer_convention);
    tcase_add_test(tests, excerpts_are_short_and_printable);
}
