/* Reading a strategy's text, a line of words at a time. Only its form is checked here; whether the
 * moves are legal, and win, is for verify.c. */
#include "core/memory.h"
#include "core/random.h"
#include "core/text/scanner.h"
#include "core/text/utf8.h"
#include "graph/labels.h"
#include "pursuit/strategy/text.h"

#include <inttypes.h>
#include <string.h>

enum { MOST_WORDS = 2 * CBG_PURSUIT_MAX_TABLE_COPS + 3, WORK_PER_BYTE = 10 };

typedef struct {
    const char *text;
    size_t length;
} word;

typedef struct {
    cbg_job *job;
    const cbg_graph *graph;
    cbg_hash_index labels; /* from a label to its vertex */
    cbg_scanner scanner;
    uint64_t line;
    word words[MOST_WORDS + 1];
    uint32_t count; /* of the line's words, up to one too many; 0 at the end of the text */
} strategy_reader;

#define refuse(reader, status, format, ...)                                                        \
    cbg_job_fail((reader)->job, status, "line %" PRIu64 ": " format, (reader)->line, __VA_ARGS__)

static uint32_t hash_of(const char *text, size_t length)
{
    uint64_t hash = length;
    for (size_t i = 0; i < length; i++)
        hash = cbg_mix(hash + (unsigned char)text[i]);
    return (uint32_t)hash;
}

/* The slot of the vertex with this label, or else the free one where it belongs. */
static cbg_hash_slot *slot_for(const strategy_reader *reader, const char *label, size_t length)
{
    const uint32_t hash = hash_of(label, length);
    for (size_t place = hash;; place++) {
        cbg_hash_slot *slot = cbg_hash_slot_at(&reader->labels, place);
        if (slot->entry == 0)
            return slot;
        if (slot->hash != hash)
            continue;
        char known[CBG_GRAPH_MAX_LABEL_BYTES];
        cbg_writer writer = cbg_writer_begin(known, sizeof known);
        cbg_graph_write_label(&writer, reader->graph, slot->entry - 1);
        if (writer.length == length && memcmp(known, label, length) == 0)
            return slot;
    }
}

static cbg_status index_labels(strategy_reader *reader)
{
    while (reader->labels.slot_count <= 2 * (size_t)reader->graph->vertex_count)
        CBG_TRY(cbg_hash_index_grow(reader->job, &reader->labels));
    for (uint32_t vertex = 0; vertex < reader->graph->vertex_count; vertex++) {
        char label[CBG_GRAPH_MAX_LABEL_BYTES];
        cbg_writer writer = cbg_writer_begin(label, sizeof label);
        cbg_graph_write_label(&writer, reader->graph, vertex);
        const size_t length = (size_t)writer.length;
        *slot_for(reader, label, length) = (cbg_hash_slot){hash_of(label, length), vertex + 1};
        CBG_TRY(cbg_job_spend(reader->job, WORK_PER_BYTE * (length + 5)));
    }
    return CBG_OK;
}

/* Splits one line, which ends with LF, CRLF or CR, or with the text. */
static cbg_status split_line(strategy_reader *reader)
{
    cbg_scanner *scanner = &reader->scanner;
    reader->line++;
    bool is_in_word = false;
    for (; !cbg_scan_at_end(scanner) && *scanner->at != '\n' && *scanner->at != '\r';
         scanner->at++) {
        const bool was_in_word = is_in_word;
        is_in_word = *scanner->at != ' ' && *scanner->at != '\t';
        if (is_in_word && !was_in_word && reader->count <= MOST_WORDS)
            reader->words[reader->count++] = (word){scanner->at, 0};
        if (is_in_word && reader->count <= MOST_WORDS)
            reader->words[reader->count - 1].length++;
        CBG_TRY(cbg_job_spend(reader->job, WORK_PER_BYTE));
    }
    cbg_scan_one_of(scanner, "\r");
    cbg_scan_one_of(scanner, "\n");
    return cbg_job_spend(reader->job, WORK_PER_BYTE);
}

/* Goes to the next line that is neither blank nor a comment. */
static cbg_status next_line(strategy_reader *reader)
{
    reader->count = 0;
    while (reader->count == 0 && !cbg_scan_at_end(&reader->scanner)) {
        CBG_TRY(split_line(reader));
        if (reader->count > 0 && reader->words[0].text[0] == '#')
            reader->count = 0;
    }
    return CBG_OK;
}

static bool is_word(const strategy_reader *reader, uint32_t index, const char *text)
{
    return index < reader->count && reader->words[index].length == strlen(text) &&
           memcmp(reader->words[index].text, text, strlen(text)) == 0;
}

static int hexadecimal_digit(char character)
{
    const char lower = cbg_to_lower(character);
    return cbg_is_digit(lower) ? lower - '0' : lower >= 'a' && lower <= 'f' ? lower - 'a' + 10 : -1;
}

static cbg_status read_vertex(strategy_reader *reader, uint32_t index, uint32_t *vertex)
{
    const word name = reader->words[index];
    char label[CBG_GRAPH_MAX_LABEL_BYTES + 1];
    size_t length = 0;
    for (size_t i = is_word(reader, index, "%"); i < name.length && length < sizeof label; i++) {
        const bool may_be_escape = name.text[i] == '%' && i + 2 < name.length;
        const int high = may_be_escape ? hexadecimal_digit(name.text[i + 1]) : -1;
        const int low = high >= 0 ? hexadecimal_digit(name.text[i + 2]) : -1;
        label[length++] = (char)(low >= 0 ? 16 * high + low : name.text[i]);
        i += low >= 0 ? 2 : 0;
    }
    const uint32_t entry = slot_for(reader, label, length)->entry;
    if (entry == 0)
        return refuse(reader, CBG_PARSE_ERROR, "the graph has no vertex '%s'",
                      cbg_excerpt(name.text, name.length).text);
    *vertex = entry - 1;
    return CBG_OK;
}

static cbg_status read_rules(strategy_reader *reader, cbg_pursuit_options *options)
{
    if (reader->count != 2 || !is_word(reader, 0, "rules"))
        return refuse(reader, CBG_PARSE_ERROR, "expected the rules, such as '%s'", "rules plain");
    cbg_context *context = reader->job->context;
    const word list = reader->words[1];
    if (cbg_pursuit_options_set_rules(context, options, list.text, list.length) != CBG_OK ||
        cbg_pursuit_check_direction(context, reader->graph, &options->rules) != CBG_OK)
        return refuse(reader, CBG_PARSE_ERROR, "%s", cbg_context_error(context));
    return CBG_OK;
}

static cbg_status read_header(strategy_reader *reader, cbg_pursuit_strategy *strategy)
{
    CBG_TRY(next_line(reader));
    reader->line += reader->line == 0;
    if (reader->count != 2 || !is_word(reader, 0, CBG_STRATEGY_MAGIC))
        return refuse(reader, CBG_PARSE_ERROR, "this is not a strategy, which starts with '%s'",
                      CBG_STRATEGY_MAGIC " " CBG_STRATEGY_VERSION);
    if (!is_word(reader, 1, CBG_STRATEGY_VERSION))
        return refuse(
            reader, CBG_PARSE_ERROR,
            "the strategy has format version '%s', and this library reads " CBG_STRATEGY_VERSION,
            cbg_excerpt(reader->words[1].text, reader->words[1].length).text);
    CBG_TRY(next_line(reader));
    CBG_TRY(read_rules(reader, &strategy->options));

    CBG_TRY(next_line(reader));
    if (reader->count < 2 || !is_word(reader, 0, "start"))
        return refuse(reader, CBG_PARSE_ERROR, "expected the placement, such as '%s'", "start 0 2");
    if (reader->count - 1 > CBG_PURSUIT_MAX_TABLE_COPS)
        return refuse(reader, CBG_TOO_LARGE, "the cops are over the limit of %d for a strategy",
                      CBG_PURSUIT_MAX_TABLE_COPS);
    cbg_strategy_set_cops(strategy, reader->count - 1);
    for (uint32_t cop = 0; cop < strategy->cops; cop++)
        CBG_TRY(read_vertex(reader, 1 + cop, &strategy->start.to[cop]));
    return CBG_OK;
}

/* A cop who is out of the game is a dash, both before the move and after it. */
static cbg_status read_cop(strategy_reader *reader, uint32_t cop, uint32_t cops, uint32_t *from,
                           uint32_t *to)
{
    const uint32_t after = cops + 3 + cop;
    if (is_word(reader, cop, "-") != is_word(reader, after, "-"))
        return refuse(reader, CBG_PARSE_ERROR,
                      "cop %" PRIu32 " is '-', out of the game, on only one side of the arrow",
                      cop + 1);
    *from = *to = CBG_PURSUIT_REMOVED;
    if (is_word(reader, cop, "-"))
        return CBG_OK;
    CBG_TRY(read_vertex(reader, cop, from));
    return read_vertex(reader, after, to);
}

static cbg_status read_move(strategy_reader *reader, cbg_pursuit_strategy *strategy)
{
    const uint32_t cops = strategy->cops;
    if (reader->count != 2 * cops + 3 || !is_word(reader, cops, "vs") ||
        !is_word(reader, cops + 2, "->"))
        return refuse(
            reader, CBG_PARSE_ERROR,
            "expected 'COPS vs ROBBER -> COPS', where COPS is %" PRIu32 " of the vertices", cops);
    cbg_pursuit_position position = {.stage = CBG_PURSUIT_MOVE_COPS};
    cbg_pursuit_move move = {{0}};
    for (uint32_t cop = 0; cop < cops; cop++)
        CBG_TRY(read_cop(reader, cop, cops, &position.cops[cop], &move.to[cop]));
    CBG_TRY(read_vertex(reader, cops + 1, &position.robber));
    cbg_sort_cops(&position, cops, move.to);

    if (cbg_position_find(&strategy->moves, &position) != CBG_NO_POSITION)
        return refuse(reader, CBG_PARSE_ERROR, "%s",
                      "an earlier line has a move for this position");
    uint32_t number;
    CBG_TRY(cbg_position_add(reader->job, &strategy->moves, &position, &number));
    memcpy(cbg_position_own_words(&strategy->moves, number), move.to, cops * sizeof *move.to);
    return CBG_OK;
}

static cbg_status read_strategy(strategy_reader *reader, cbg_pursuit_strategy **handle)
{
    cbg_pursuit_strategy strategy = {.options = cbg_pursuit_options_or_defaults(NULL),
                                     .vertex_count = reader->graph->vertex_count};
    CBG_TRY(index_labels(reader));
    CBG_TRY(read_header(reader, &strategy));
    for (;;) {
        CBG_TRY(next_line(reader));
        if (reader->count == 0)
            return cbg_strategy_keep(reader->job, &strategy, handle);
        CBG_TRY(read_move(reader, &strategy));
        cbg_job_report(reader->job, "lines", reader->line, 0);
    }
}

cbg_status cbg_pursuit_strategy_parse(cbg_context *context, const cbg_graph *graph,
                                      const char *text, size_t length,
                                      cbg_pursuit_strategy **strategy)
{
    CBG_REQUIRE(context, strategy);
    *strategy = NULL;
    CBG_REQUIRE(context, graph);
    cbg_job job;
    strategy_reader reader = {.job = &job, .graph = graph};
    CBG_TRY(cbg_scan_begin(context, text, length, &reader.scanner));
    cbg_job_begin(&job, context);
    return cbg_job_end(&job, read_strategy(&reader, strategy));
}
