/* The names of graphs: a word, and for a family a colon and its numbers. */
#include "core/numbers.h"
#include "core/text/output.h"
#include "core/text/scanner.h"
#include "core/text/utf8.h"
#include "graph/families/families.h"

typedef struct {
    char word[18];
    char example[8];     /* the numbers that follow it, if any do */
    uint8_t least, most; /* how many may follow */
    uint8_t a, b;        /* the numbers that it stands for, if none follow */
    cbg_graph_family family;
    cbg_graph_builder *build;
} graph_name;

enum { MANY = CBG_FAMILY_MAX_NUMBERS };

static const graph_name names[] = {
    {"petersen", "", 0, 0, 5, 2, CBG_FAMILY_GENERALISED_PETERSEN, cbg_graph_build_petersen},
    {"dodecahedron", "", 0, 0, 10, 2, CBG_FAMILY_GENERALISED_PETERSEN, cbg_graph_build_petersen},
    {"heawood", "", 0, 0, 0, 0, CBG_FAMILY_HEAWOOD, cbg_graph_build_cage},
    {"mcgee", "", 0, 0, 0, 0, CBG_FAMILY_MCGEE, cbg_graph_build_cage},
    {"tutte-coxeter", "", 0, 0, 0, 0, CBG_FAMILY_TUTTE_COXETER, cbg_graph_build_cage},
    {"tutte-12-cage", "", 0, 0, 0, 0, CBG_FAMILY_TUTTE_12_CAGE, cbg_graph_build_cage},
    {"robertson", "", 0, 0, 0, 0, CBG_FAMILY_ROBERTSON, cbg_graph_build_cage},
    {"hoffman-singleton", "", 0, 0, 0, 0, CBG_FAMILY_HOFFMAN_SINGLETON, cbg_graph_build_cage},
    {"path", ":9", 1, 1, 0, 0, CBG_FAMILY_PATH, cbg_graph_build_path},
    {"cycle", ":9", 1, 1, 0, 0, CBG_FAMILY_CYCLE, cbg_graph_build_cycle},
    {"wheel", ":7", 1, 1, 0, 0, CBG_FAMILY_WHEEL, cbg_graph_build_wheel},
    {"complete", ":5", 1, 1, 0, 0, CBG_FAMILY_COMPLETE, cbg_graph_build_complete},
    {"bipartite", ":3,4", 2, 2, 0, 0, CBG_FAMILY_BIPARTITE, cbg_graph_build_bipartite},
    {"grid", ":13x10", 2, MANY, 0, 0, CBG_FAMILY_GRID, cbg_graph_build_grid},
    {"torus", ":8x8", 2, MANY, 0, 0, CBG_FAMILY_TORUS, cbg_graph_build_grid},
    {"hypercube", ":6", 1, 1, 0, 0, CBG_FAMILY_HYPERCUBE, cbg_graph_build_hypercube},
    {"gp", ":25,7", 2, 2, 0, 0, CBG_FAMILY_GENERALISED_PETERSEN, cbg_graph_build_petersen},
    {"kneser", ":9,4", 2, 2, 0, 0, CBG_FAMILY_KNESER, cbg_graph_build_kneser},
    {"paley", ":13", 1, 1, 0, 0, CBG_FAMILY_PALEY, cbg_graph_build_paley},
    {"queen", ":8", 1, 2, 0, 0, CBG_FAMILY_QUEEN, cbg_graph_build_chess},
    {"king", ":8", 1, 2, 0, 0, CBG_FAMILY_KING, cbg_graph_build_chess},
    {"knight", ":8", 1, 2, 0, 0, CBG_FAMILY_KNIGHT, cbg_graph_build_chess},
    {"rook", ":8", 1, 2, 0, 0, CBG_FAMILY_ROOK, cbg_graph_build_chess},
};

static cbg_status refuse_unknown(cbg_context *context, const char *text, size_t length)
{
    char known[CBG_MESSAGE_SIZE * 3 / 4] = "";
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

/* Reads the numbers that the name takes, which must end the text. */
static cbg_status scan_numbers(cbg_scanner *scanner, const graph_name *name,
                               cbg_graph_member *member)
{
    uint32_t count = 0;
    for (cbg_scan_space(scanner); count < name->most; cbg_scan_space(scanner)) {
        if (!(count == 0 ? cbg_scan_one_of(scanner, ":") : scan_times(scanner)))
            break;
        cbg_scan_space(scanner);
        CBG_TRY(cbg_scan_number(scanner, "a whole number", UINT64_MAX, &member->numbers[count++]));
    }
    if (count < name->least)
        return cbg_scan_expected(scanner, count == 0 ? "':' and a size" : "a second number");
    if (count == 1 && name->most == 2) /* a square board */
        member->numbers[count++] = member->numbers[0];
    member->count = name->a != 0 ? 2 : count;
    return cbg_scan_at_end(scanner) ? CBG_OK : cbg_scan_expected(scanner, "the end of the name");
}

static cbg_status new_member(cbg_context *context, cbg_graph_builder *build,
                             const cbg_graph_member *member, cbg_graph **graph)
{
    cbg_job job;
    cbg_job_begin(&job, context);
    cbg_graph *made;
    const cbg_status status = build(&job, member, &made);
    if (status == CBG_OK) {
        made->made_as = *member;
        cbg_graph_keep(&job, made);
        *graph = made;
    }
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

    cbg_graph_member member = {.family = known->family, .numbers = {known->a, known->b}};
    const cbg_status status = scan_numbers(&scanner, known, &member);
    if (status != CBG_OK)
        return cbg_fail(context, status, "%s; write it like %s%s", cbg_context_error(context),
                        known->word, known->example);
    return new_member(context, known->build, &member, graph);
}

cbg_status cbg_graph_new_grid(cbg_context *context, uint32_t width, uint32_t height,
                              cbg_graph **graph)
{
    CBG_REQUIRE(context, graph);
    *graph = NULL;
    const cbg_graph_member member = {CBG_FAMILY_GRID, 2, {width, height}};
    return new_member(context, cbg_graph_build_grid, &member, graph);
}
