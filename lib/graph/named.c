/* The names of graphs: a word, and for a family a colon and one or two numbers. */
#include "core/numbers.h"
#include "core/output.h"
#include "core/scanner.h"
#include "core/utf8.h"
#include "graph/families.h"

typedef struct {
    char word[18];
    char example[8]; /* the numbers that follow it, if any do */
    uint8_t numbers; /* how many that is */
    uint8_t a, b;    /* the numbers that it stands for, if none follow */
    cbg_graph_family family;
} graph_name;

static const graph_name names[] = {
    {"petersen", "", 0, 5, 2, CBG_FAMILY_GENERALISED_PETERSEN},
    {"robertson", "", 0, 0, 0, CBG_FAMILY_ROBERTSON},
    {"dodecahedron", "", 0, 10, 2, CBG_FAMILY_GENERALISED_PETERSEN},
    {"hoffman-singleton", "", 0, 0, 0, CBG_FAMILY_HOFFMAN_SINGLETON},
    {"path", ":9", 1, 0, 0, CBG_FAMILY_PATH},
    {"cycle", ":9", 1, 0, 0, CBG_FAMILY_CYCLE},
    {"complete", ":5", 1, 0, 0, CBG_FAMILY_COMPLETE},
    {"grid", ":13x10", 2, 0, 0, CBG_FAMILY_GRID},
    {"torus", ":8x8", 2, 0, 0, CBG_FAMILY_TORUS},
    {"hypercube", ":6", 1, 0, 0, CBG_FAMILY_HYPERCUBE},
    {"gp", ":25,7", 2, 0, 0, CBG_FAMILY_GENERALISED_PETERSEN},
};

static cbg_status refuse_unknown(cbg_context *context, const char *text, size_t length)
{
    char known[CBG_MESSAGE_SIZE / 2] = "";
    cbg_writer writer = cbg_writer_begin(known, sizeof known - 1);
    for (size_t i = 0; i < CBG_LENGTH(names); i++) {
        cbg_write_text(&writer, i > 0 ? ", " : "");
        cbg_write_text(&writer, names[i].word);
        cbg_write_text(&writer, names[i].example);
    }
    return cbg_fail(context, CBG_PARSE_ERROR, "unknown graph '%s'; the names are like %s",
                    cbg_excerpt(text, length).text, known);
}

static bool scan_times(cbg_scanner *scanner)
{
    return cbg_scan_one_of(scanner, "xX,") || cbg_scan_word(scanner, "\xc3\x97");
}

/* Reads as many numbers as the name takes, which must end the text. */
static cbg_status scan_numbers(cbg_scanner *scanner, const graph_name *name, uint64_t numbers[2])
{
    for (unsigned i = 0; i < name->numbers; i++) {
        cbg_scan_space(scanner);
        if (!(i == 0 ? cbg_scan_one_of(scanner, ":") : scan_times(scanner)))
            return cbg_scan_expected(scanner, i == 0 ? "':' and a size" : "a second number");
        cbg_scan_space(scanner);
        CBG_TRY(cbg_scan_number(scanner, "a whole number", UINT64_MAX, &numbers[i]));
    }
    cbg_scan_space(scanner);
    return cbg_scan_at_end(scanner) ? CBG_OK : cbg_scan_expected(scanner, "the end of the name");
}

static cbg_status new_member(cbg_context *context, cbg_graph_family family, uint64_t a, uint64_t b,
                             cbg_graph **graph)
{
    cbg_job job;
    cbg_job_begin(&job, context);
    const cbg_status status = cbg_graph_build_family(&job, family, a, b, graph);
    if (status == CBG_OK)
        cbg_graph_keep(&job, *graph);
    return cbg_job_end(&job, status);
}

cbg_status cbg_graph_new_named(cbg_context *context, const char *name, size_t length,
                               cbg_graph **graph)
{
    CBG_REQUIRE(context, graph);
    *graph = NULL;
    cbg_scanner scanner;
    CBG_TRY(cbg_scan_begin(context, name, length, &scanner));
    cbg_scan_space(&scanner);

    const graph_name *known = names;
    while (!cbg_scan_word(&scanner, known->word))
        if (++known == names + CBG_LENGTH(names))
            return refuse_unknown(context, name, length);

    uint64_t numbers[2] = {known->a, known->b};
    const cbg_status status = scan_numbers(&scanner, known, numbers);
    if (status != CBG_OK)
        return cbg_fail(context, status, "%s; write it like %s%s", cbg_context_error(context),
                        known->word, known->example);
    return new_member(context, known->family, numbers[0], numbers[1], graph);
}

cbg_status cbg_graph_new_grid(cbg_context *context, uint32_t width, uint32_t height,
                              cbg_graph **graph)
{
    CBG_REQUIRE(context, graph);
    *graph = NULL;
    return new_member(context, CBG_FAMILY_GRID, width, height, graph);
}
