/* A strategy as text. Every vertex is one word, so that any language can split a line: a space or a
 * % in a label is escaped as in a URL, and so is a label that would read as something else. */
#include "graph/labels.h"
#include "pursuit/strategy/text.h"

static void write_vertex(cbg_writer *writer, const cbg_graph *graph, uint32_t vertex)
{
    if (vertex == CBG_PURSUIT_REMOVED) {
        cbg_write_char(writer, '-');
        return;
    }
    char label[CBG_GRAPH_MAX_LABEL_BYTES];
    cbg_writer plain = cbg_writer_begin(label, sizeof label);
    cbg_graph_write_label(&plain, graph, vertex);
    if (plain.length == 0)
        cbg_write_char(writer, '%');
    for (size_t i = 0; i < plain.length; i++) {
        const char character = label[i];
        if (character == ' ' || character == '%' || (character == '#' && i == 0) ||
            (character == '-' && plain.length == 1)) {
            cbg_write_text(writer, "%2"); /* all four are from 0x20 to 0x2f */
            cbg_write_char(writer, "0123456789ABCDEF"[character & 15]);
        } else {
            cbg_write_char(writer, character);
        }
    }
}

static void write_vertices(cbg_writer *writer, const cbg_graph *graph, const uint32_t *vertices,
                           uint32_t count)
{
    for (uint32_t i = 0; i < count; i++) {
        if (i > 0)
            cbg_write_char(writer, ' ');
        write_vertex(writer, graph, vertices[i]);
    }
}

void cbg_strategy_write_position(cbg_writer *writer, const cbg_graph *graph, uint32_t cops,
                                 const cbg_pursuit_position *position)
{
    write_vertices(writer, graph, position->cops, cops);
    cbg_write_text(writer, " vs ");
    write_vertex(writer, graph, position->robber);
}

static cbg_status write_strategy(cbg_job *job, cbg_writer *writer, const cbg_graph *graph,
                                 const cbg_pursuit_strategy *strategy)
{
    char rules[CBG_PURSUIT_MAX_TEXT];
    size_t length;
    CBG_TRY(cbg_pursuit_options_format_rules(job->context, &strategy->options, rules, sizeof rules,
                                             &length));
    cbg_write_text(writer, CBG_STRATEGY_MAGIC " " CBG_STRATEGY_VERSION "\nrules ");
    cbg_write_text(writer, rules);
    cbg_write_text(writer, "\nstart ");
    write_vertices(writer, graph, strategy->start.to, strategy->cops);
    cbg_write_text(writer, "\n# the cops vs the robber -> where each of those cops goes\n");

    for (uint32_t i = 0; i < strategy->moves.count; i++) {
        const uint64_t before = writer->length;
        const cbg_pursuit_position position =
            cbg_position_at(&strategy->moves, i, CBG_PURSUIT_MOVE_COPS);
        cbg_strategy_write_position(writer, graph, strategy->cops, &position);
        cbg_write_text(writer, " -> ");
        write_vertices(writer, graph, cbg_position_own_words(&strategy->moves, i), strategy->cops);
        cbg_write_char(writer, '\n');
        CBG_TRY(cbg_job_spend(job, 5 * (writer->length - before)));
    }
    return CBG_OK;
}

cbg_status cbg_pursuit_strategy_format(cbg_context *context, const cbg_graph *graph,
                                       const cbg_pursuit_strategy *strategy, char *buffer,
                                       size_t capacity, size_t *count)
{
    CBG_TRY(cbg_strategy_check_graph(context, graph, strategy));
    CBG_REQUIRE(context, count);
    cbg_writer writer = cbg_writer_begin(buffer, capacity);
    cbg_job job;
    cbg_job_begin(&job, context);
    CBG_TRY(cbg_job_end(&job, write_strategy(&job, &writer, graph, strategy)));
    return cbg_writer_end(context, &writer, count);
}
