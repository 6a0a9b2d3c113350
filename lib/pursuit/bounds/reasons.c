/* The arguments in words. */
#include "combgames/pursuit_reasons.h"

#include "core/text/output.h"

#include <inttypes.h>

static void write_count(cbg_writer *writer, uint32_t count, const char *noun)
{
    cbg_write_number(writer, count);
    cbg_write_text(writer, noun);
    cbg_write_text(writer, count == 1 ? "" : "s");
}

static void write_figure(cbg_writer *writer, const char *before, uint32_t figure, const char *after)
{
    cbg_write_text(writer, before);
    cbg_write_number(writer, figure);
    cbg_write_text(writer, after);
}

static void write_product(cbg_writer *writer, uint32_t trees, uint32_t cycles)
{
    cbg_write_text(writer, "a product of ");
    if (trees > 0)
        write_count(writer, trees, " tree");
    cbg_write_text(writer, trees > 0 && cycles > 0 ? " and " : "");
    if (cycles > 0)
        write_count(writer, cycles, " cycle");
}

/* NULL for an argument whose words have figures. */
static const char *fixed_words(const cbg_pursuit_reason *reason)
{
    switch (reason->argument) {
    case CBG_PURSUIT_BY_NEEDING_A_COP:
        return "there must be a cop";
    case CBG_PURSUIT_BY_FILLING:
        return "a cop on every vertex";
    case CBG_PURSUIT_BY_SOLVED_CAPTURE:
        return "the exact solver finds a win";
    case CBG_PURSUIT_BY_DISMANTLING:
        return "it dismantles";
    case CBG_PURSUIT_BY_NOT_DISMANTLING:
        return "it does not dismantle";
    case CBG_PURSUIT_BY_PLANARITY:
        return "planar";
    case CBG_PURSUIT_BY_DOMINATION:
        return "a dominating set";
    case CBG_PURSUIT_BY_FEW_CYCLES:
        return reason->figures[0] == 0 ? "a tree" : NULL;
    default:
        return NULL;
    }
}

static bool write_with_figures(cbg_writer *writer, const cbg_pursuit_reason *reason)
{
    const uint32_t *figures = reason->figures;
    switch (reason->argument) {
    case CBG_PURSUIT_BY_SOLVED_ESCAPE:
        write_figure(writer, "the exact solver finds an escape from ", reason->cops - 1, "");
        return true;
    case CBG_PURSUIT_BY_GIRTH:
        write_figure(writer, "girth ", figures[0], figures[0] >= 9 ? " or more" : "");
        write_figure(writer, " and least degree ", figures[1], "");
        return true;
    case CBG_PURSUIT_BY_COMMON_NEIGHBOURS:
        write_figure(writer, "least degree ", figures[0], "");
        write_figure(writer, ", and a cop threatens at most ", figures[1],
                     " of the robber's neighbours");
        if (figures[2] < figures[1])
            write_figure(writer, ", or ", figures[2], " from next to him");
        return true;
    case CBG_PURSUIT_BY_PRODUCT:
        write_product(writer, figures[0], figures[1]);
        return true;
    case CBG_PURSUIT_BY_TREEWIDTH:
        write_figure(writer, "treewidth at most ", figures[0], "");
        return true;
    case CBG_PURSUIT_BY_GUARDS:
        cbg_write_text(writer, figures[0] < reason->cops ? "it dismantles beyond the reach of "
                                                         : "nothing is beyond the reach of ");
        write_count(writer, figures[0], " guard");
        return true;
    case CBG_PURSUIT_BY_FEW_CYCLES:
        cbg_write_text(writer, "only ");
        write_count(writer, figures[0], figures[0] == 1 ? " cycle" : " independent cycle");
        return true;
    case CBG_PURSUIT_BY_LEAST_DEGREE:
        write_figure(writer, "least degree ", figures[0], "");
        return true;
    case CBG_PURSUIT_BY_SOURCES:
        write_count(writer, figures[0], " strong component");
        cbg_write_text(writer, " that no arc enters");
        return true;
    case CBG_PURSUIT_BY_ACYCLICITY:
        cbg_write_text(writer, "no directed cycle, and ");
        write_count(writer, figures[0], " source");
        return true;
    case CBG_PURSUIT_BY_PAIRS:
        write_figure(writer, "cops in pairs, since the plain game needs at most ", figures[0], "");
        return true;
    default:
        return false;
    }
}

cbg_status cbg_pursuit_format_reason(cbg_context *context, const cbg_pursuit_reason *reason,
                                     char *buffer, size_t capacity, size_t *count)
{
    CBG_REQUIRE(context, reason);
    cbg_writer writer = cbg_writer_begin(buffer, capacity);
    if (reason->corners > 0) {
        cbg_write_text(&writer, "without ");
        write_count(&writer, reason->corners, " corner");
        cbg_write_text(&writer, ", ");
    }
    const char *words = fixed_words(reason);
    if (words != NULL)
        cbg_write_text(&writer, words);
    else if (!write_with_figures(&writer, reason))
        return cbg_fail(context, CBG_INVALID_ARGUMENT, "there is no argument %" PRId32,
                        reason->argument);
    return cbg_writer_end(context, &writer, count);
}
