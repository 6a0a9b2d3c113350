/* Failing allocations, cancels, limits and threads, and work that grows no faster than the text. */
#include "suites.h"

#include "core/context.h"
#include "support/counting_allocator.h"
#include "support/faults.h"

#include <stdio.h>

static uint64_t digest_of(const char *text)
{
    uint64_t digest = 0;
    for (; *text != '\0'; text++)
        digest = cbg_mix(digest + (unsigned char)*text);
    return digest;
}

static cbg_status sum_up(cbg_graph *graph, cbg_status status, uint64_t *digest)
{
    *digest = (uint64_t)cbg_graph_vertex_count(graph) << 32 | cbg_graph_edge_count(graph);
    cbg_graph_free(graph);
    return status;
}

static cbg_status read_text(cbg_context *given, const void *text, uint64_t *digest)
{
    cbg_graph *graph;
    const cbg_status status = cbg_graph_parse(given, TEXT(text), NULL, &graph);
    return sum_up(graph, status, digest);
}

static cbg_status read_with_cursor(cbg_context *given, const void *text, uint64_t *digest)
{
    cbg_graph_options *options;
    CBG_TRY(cbg_graph_options_new(given, &options));
    cbg_graph_cursor cursor = {0};
    cbg_graph *graph;
    const cbg_status status = cbg_graph_parse_next(given, TEXT(text), options, &cursor, &graph);
    cbg_graph_options_free(options);
    return sum_up(graph, status, digest);
}

static cbg_status make_named(cbg_context *given, const void *name, uint64_t *digest)
{
    cbg_graph *graph;
    const cbg_status status = cbg_graph_new_named(given, TEXT(name), &graph);
    return sum_up(graph, status, digest);
}

static cbg_status make_from_edges(cbg_context *given, const void *input, uint64_t *digest)
{
    (void)input;
    const uint32_t ends[] = {2, 1, 0, 1, 1, 1, 1, 2};
    cbg_graph *graph;
    CBG_TRY(cbg_graph_new_grid(given, 2, 2, &graph));
    cbg_graph_free(graph);
    const cbg_status status = cbg_graph_new(given, 3, ends, 4, &graph);
    return sum_up(graph, status, digest);
}

static cbg_status ask_everything(cbg_context *given, const void *graph, uint64_t *digest)
{
    char text[1024];
    size_t count;
    uint32_t list[16], vertex;
    int64_t girth;
    CBG_TRY(cbg_graph_components(given, graph, list, 16, &count, &vertex));
    CBG_TRY(cbg_graph_girth(given, graph, &girth));
    CBG_TRY(cbg_graph_find_vertex(given, graph, TEXT("c"), &vertex));
    CBG_TRY(cbg_graph_format_graph6(given, graph, text, sizeof text, &count));
    *digest = digest_of(text) + (uint64_t)girth;
    CBG_TRY(cbg_graph_format_sparse6(given, graph, text, sizeof text, &count));
    *digest += digest_of(text);
    CBG_TRY(cbg_graph_format_dot(given, graph, &vertex, 1, text, sizeof text, &count));
    *digest += digest_of(text);
    return CBG_OK;
}

START_TEST(every_reader_survives_faults)
{
    static const char *const texts[] = {
        "Dhc",
        ">>sparse6<<:A_",
        "c x\np edge 3 2\ne 1 2\ne 3 2\n",
        "Title\n,Source,Target,\n#a,b\n,\"a\",b\n,b,(c)\n,b,a\n",
        "u v\n5 1\n1 2\n",
        "Title\na,b\nb,c\n",
        "0 1 2\n1 2\n2 0\n",
        "3\n0 1\n1\n",
        "Title\n1: [2, 3]\n2: 1\n 3\n3: 1, 2\n",
        "a:1 b\na:2 b\n",
        "Graph 1, order 3.\n3 1\n1 3\n",
        "Path\n010\n101\n010\n",
        ",a,b\na,0,1\nb,1,0\n",
    };
    for (size_t i = 0; i < CBG_LENGTH(texts); i++)
        assert_survives_faults(read_text, texts[i]);
    assert_survives_faults(read_with_cursor, "a b\nb b\n");
}
END_TEST

START_TEST(making_and_asking_survive_faults)
{
    static const char *const names[] = {"torus:3x3", "complete:3", "hypercube:2",
                                        "gp:3,1",    "robertson",  "hoffman-singleton"};
    for (size_t i = 0; i < CBG_LENGTH(names); i++)
        assert_survives_faults(make_named, names[i]);
    assert_survives_faults(make_from_edges, NULL);
    cbg_graph *graph = parsed("a b\nb c\nc d\nd a\nd e\nf g\n");
    assert_survives_faults(ask_everything, graph);
    cbg_graph_free(graph);
}
END_TEST

typedef struct {
    const char *top, *row; /* each may use the number of rows, and a row its own number */
} pattern;

static void measure(pattern shape, unsigned rows, uint64_t *polls, size_t *peak)
{
    char *text = malloc(64 * ((size_t)rows + 1)), *end = text;
    assert_that(text != NULL, "out of memory");
    end += sprintf(end, shape.top, rows + 1, rows);
    for (unsigned row = 1; row <= rows; row++)
        end += sprintf(end, shape.row, row, row + 1);
    *polls = count_polls(read_text, text);

    counting_allocator counts = {0};
    cbg_context *counted;
    uint64_t digest;
    assert_ok(cbg_context_new_with_allocator(counting_allocate, &counts, &counted));
    assert_ok(read_text(counted, text, &digest));
    *peak = counts.peak;
    cbg_context_free(counted);
    free(text);
}

START_TEST(ten_times_the_text_takes_ten_times_the_work_and_memory)
{
    static const pattern shapes[] = {
        {"", "%u %u\n"},       {"source,target\n", "\"v%u\",\"v%u\",0.5\n"},
        {"", "%u: %u\n"},      {"p edge %u %u\n", "e %u %u\n"},
        {"hub: ", "(v%u_%u "},
    };
    for (size_t i = 0; i < CBG_LENGTH(shapes); i++) {
        uint64_t polls[2];
        size_t peaks[2];
        measure(shapes[i], 4000, &polls[0], &peaks[0]);
        measure(shapes[i], 40000, &polls[1], &peaks[1]);
        ck_assert_uint_ge(polls[1], 8);
        ck_assert_uint_le(polls[1], 14 * (polls[0] + 1));
        ck_assert_uint_le(peaks[1], 16 * peaks[0]);
    }
}
END_TEST

/* Each text is a start, a run of one character, and an end. */
static char *with_long_run(const char *const parts[3], size_t run)
{
    char *text = malloc(strlen(parts[0]) + run + strlen(parts[2]) + 1);
    assert_that(text != NULL, "out of memory");
    char *middle = text + sprintf(text, "%s", parts[0]);
    memset(middle, *parts[1], run);
    memcpy(middle + run, parts[2], strlen(parts[2]) + 1);
    return text;
}

START_TEST(trimming_a_long_line_polls)
{
    static const char *const texts[][3] = {{"", " ", "Bg"},
                                           {"Bg", "\t", ""},
                                           {">>graph6<<", " ", "Bg"},
                                           {"a,b", " ", ",1"},
                                           {"a,\"", " ", "b\""}};
    for (size_t i = 0; i < CBG_LENGTH(texts); i++) {
        char *text = with_long_run(texts[i], 1100000);
        ck_assert_uint_ge(count_polls(read_text, text), 10);
        free(text);
    }
}
END_TEST

/* Only the opening of a line is scanned, and it may end in the middle of a number. */
START_TEST(a_long_line_of_dimacs_is_not_cut_short)
{
    size_t read = 0;
    for (size_t run = 1000; run < 1050; run++) {
        char *text = with_long_run((const char *const[]){"p edge 23 1\ne 1", " ", "23"}, run);
        cbg_graph *graph;
        uint32_t neighbour;
        const cbg_status status = cbg_graph_parse(context, TEXT(text), NULL, &graph);
        if (status == CBG_OK) {
            assert_ok(cbg_graph_neighbours(context, graph, 0, &neighbour, 1, &(size_t){0}));
            assert_equal(neighbour, 22);
            read++;
        }
        cbg_graph_free(graph);
        free(text);
    }
    assert_equal(read, 21);
}
END_TEST

void add_fault_tests(Suite *suite)
{
    TCase *tests = add_case(suite, "faults");
    tcase_add_test(tests, every_reader_survives_faults);
    tcase_add_test(tests, making_and_asking_survive_faults);
    tcase_add_test(tests, ten_times_the_text_takes_ten_times_the_work_and_memory);
    tcase_add_test(tests, trimming_a_long_line_polls);
    tcase_add_test(tests, a_long_line_of_dimacs_is_not_cut_short);
}
