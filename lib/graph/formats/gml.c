/* GML, the Graph Modelling Language: a list of keys, each with a number, a string or another list
 * as its value. These are the keys that matter, in any order, and all others are skipped:
 *
 *     graph [
 *       directed 1
 *       node [ id 0 label "Paris" ]        igraph writes "name" for "label"
 *       node [ id 1 label "Lyon" ]
 *       edge [ source 0 target 1 ]         an edge may have a "directed" of its own
 *     ]
 *
 * An id may also be a string, as networkx and Gephi allow. */
#include "core/memory.h"
#include "core/text/scanner.h"
#include "graph/formats/readers.h"
#include "graph/formats/text/spelling.h"
#include "graph/formats/text/stream.h"
#include "graph/formats/vertex_names.h"

typedef enum { ABSENT, BARE, STRING, LIST } value_kind;

/* A key and its value. Of a list, only the opening bracket has been read. */
typedef struct {
    value_kind kind; /* ABSENT at the end of the enclosing list */
    cbg_span key, value;
    uint64_t line;
} gml_pair;

typedef struct {
    uint32_t from, to;
    cbg_direction direction; /* CBG_UNSTATED leaves it to the graph */
} gml_edge;

typedef struct {
    cbg_stream stream;
    cbg_named_graph named;
    bool *is_declared; /* for each vertex, whether a node has its id */
    gml_edge *edges;   /* they wait until the graph's "directed" is known */
    size_t declared_capacity, edge_count, edge_capacity;
} gml_parser;

static bool is_key_start(char character)
{
    const char letter = cbg_to_lower(character);
    return (letter >= 'a' && letter <= 'z') || character == '_' || (unsigned char)character >= 0x80;
}

static cbg_status take_bare(cbg_stream *stream, cbg_span *word)
{
    word->at = stream->rest.at;
    for (char next; (unsigned char)(next = cbg_stream_peek(stream)) > ' ' && next != '[' &&
                    next != ']' && next != '"' && cbg_graph_blank_size(stream->rest) == 0;)
        CBG_TRY(cbg_stream_step(stream));
    word->end = stream->rest.at;
    return CBG_OK;
}

static cbg_status take_string(cbg_stream *stream, cbg_span *text)
{
    const uint64_t line = stream->line;
    CBG_TRY(cbg_stream_step(stream));
    for (text->at = stream->rest.at; cbg_stream_peek(stream) != '"';) {
        if (cbg_stream_has_ended(stream))
            return cbg_refuse_line(stream->job, line, "the string that opens here does not close");
        CBG_TRY(cbg_stream_step(stream));
    }
    text->end = stream->rest.at;
    return cbg_stream_step(stream);
}

/* Within a list it takes the closing bracket; outside any, the text may end instead. */
static cbg_status next_pair(cbg_stream *stream, bool is_within_list, gml_pair *pair)
{
    CBG_TRY(cbg_graph_skip_space(stream));
    *pair = (gml_pair){.kind = ABSENT, .line = stream->line};
    if (is_within_list && cbg_stream_peek(stream) == ']')
        return cbg_stream_step(stream);
    if (!is_within_list && cbg_stream_has_ended(stream))
        return CBG_OK;
    if (!is_key_start(cbg_stream_peek(stream)))
        return cbg_stream_expected(stream, is_within_list ? "a key of GML or ']'" : "a key of GML");
    CBG_TRY(take_bare(stream, &pair->key));

    CBG_TRY(cbg_graph_skip_space(stream));
    const char first = cbg_stream_peek(stream);
    pair->kind = first == '[' ? LIST : first == '"' ? STRING : BARE;
    if (pair->kind == LIST)
        return cbg_stream_step(stream);
    if (pair->kind == STRING)
        return take_string(stream, &pair->value);
    CBG_TRY(take_bare(stream, &pair->value));
    return cbg_span_is_empty(pair->value) ? cbg_stream_expected(stream, "a value") : CBG_OK;
}

/* Reads to the end of a pair's list, if it has one. `depth` counts the lists around the pair. */
static cbg_status skip_value(cbg_stream *stream, const gml_pair *pair, unsigned depth)
{
    for (unsigned open = pair->kind == LIST; open > 0;) {
        if (depth + open > CBG_GRAPH_MAX_NESTING)
            return cbg_fail_at(stream->job, CBG_TOO_LARGE, stream->line,
                               "lists are nested past the limit of %d levels",
                               CBG_GRAPH_MAX_NESTING);
        gml_pair inner;
        CBG_TRY(next_pair(stream, true, &inner));
        open = open + (inner.kind == LIST) - (inner.kind == ABSENT);
    }
    return CBG_OK;
}

static bool is_list_named(const gml_pair *pair, const char *key)
{
    return pair->kind == LIST && cbg_span_is_word(pair->key, key);
}

/* It looks for "graph [" after a few pairs such as `Creator "..."`. The lexer above fails on other
 * text, which a recogniser must not do, so this has a looser one. */
cbg_status cbg_graph_recognise_gml(const cbg_graph_reader *reader, bool is_hinted, bool *is_it)
{
    enum { MOST_PAIRS = 16 };
    *is_it = false;
    cbg_stream stream = cbg_stream_after(reader->job, &reader->lines);
    for (unsigned pairs = 0; pairs < MOST_PAIRS; pairs++) {
        cbg_span key, value;
        CBG_TRY(cbg_graph_skip_space(&stream));
        if (!is_key_start(cbg_stream_peek(&stream)))
            break;
        CBG_TRY(take_bare(&stream, &key));
        CBG_TRY(cbg_graph_skip_space(&stream));
        if (cbg_stream_peek(&stream) == '[') {
            *is_it = is_hinted || cbg_span_is_word(key, "graph");
            break;
        }
        if (cbg_stream_peek(&stream) == '"')
            CBG_TRY(cbg_graph_skip_rest_of_line(&stream));
        else
            CBG_TRY(take_bare(&stream, &value));
    }
    return CBG_OK;
}

static cbg_token spell_value(const gml_pair *pair, cbg_spelling *spelling)
{
    cbg_writer *writer = cbg_spelling_begin(spelling);
    for (cbg_span rest = pair->value; !cbg_span_is_empty(rest) && !cbg_spelling_is_full(spelling);)
        cbg_graph_copy_entity(writer, &rest);
    return cbg_spelling_token(spelling);
}

/* `owner` is the node or edge in which the pair, whose key is `key`, should have been found. */
static cbg_status find_vertex(gml_parser *parser, const gml_pair *owner, const gml_pair *pair,
                              const char *key, uint32_t *vertex)
{
    if (cbg_span_is_empty(pair->value))
        return cbg_refuse_line(parser->stream.job, owner->line, "this %s has no %s",
                               cbg_span_excerpt(owner->key).text, key);
    cbg_spelling id;
    return cbg_graph_vertex_of_token(&parser->named, spell_value(pair, &id), pair->line, vertex);
}

/* A node needs an id only if an edge ends at it. */
static cbg_status add_vertex_without_id(gml_parser *parser, uint64_t line, uint32_t *vertex)
{
    cbg_spelling name;
    cbg_write_text(cbg_spelling_begin(&name), "unnamed node ");
    cbg_write_number(&name.writer, (uint64_t)parser->named.vertex_count + 1);
    return cbg_graph_vertex_of_token(&parser->named, cbg_spelling_token(&name), line, vertex);
}

/* Reads the rest of a node or an edge, and keeps the pairs with these three keys. */
static cbg_status read_members(cbg_stream *stream, const char *const keys[3], gml_pair found[3])
{
    for (unsigned i = 0; i < 3; i++)
        found[i] = (gml_pair){.kind = ABSENT};
    for (;;) {
        gml_pair pair;
        CBG_TRY(next_pair(stream, true, &pair));
        if (pair.kind == ABSENT)
            return CBG_OK;
        if (is_list_named(&pair, "graph") || is_list_named(&pair, "node") ||
            is_list_named(&pair, "edge"))
            return cbg_refuse_line(stream->job, pair.line,
                                   "this %s is within a node or an edge; a ']' may be missing",
                                   cbg_span_excerpt(pair.key).text);
        /* Attributes come after the real keys, and may have the same names. */
        for (unsigned i = 0; i < 3; i++)
            if (found[i].kind == ABSENT && cbg_span_is_word(pair.key, keys[i]))
                found[i] = pair;
        CBG_TRY(skip_value(stream, &pair, 2));
    }
}

static cbg_status read_node(gml_parser *parser, const gml_pair *node)
{
    enum { ID, LABEL, NAME };
    cbg_job *job = parser->stream.job;
    gml_pair members[3];
    uint32_t vertex;
    CBG_TRY(read_members(&parser->stream, (const char *const[]){"id", "label", "name"}, members));
    if (members[ID].kind == ABSENT)
        CBG_TRY(add_vertex_without_id(parser, node->line, &vertex));
    else
        CBG_TRY(find_vertex(parser, node, &members[ID], "id", &vertex));
    parser->is_declared =
        cbg_graph_grow_zeroed(job, parser->is_declared, &parser->declared_capacity,
                              parser->named.vertex_count, sizeof(bool));
    if (parser->is_declared == NULL)
        return cbg_job_failure(job);
    if (parser->is_declared[vertex])
        return cbg_refuse_line(job, members[ID].line, "a second node has the id '%s'",
                               cbg_span_excerpt(members[ID].value).text);
    parser->is_declared[vertex] = true;

    const gml_pair *label = &members[cbg_span_is_empty(members[LABEL].value) ? NAME : LABEL];
    if (cbg_span_is_empty(label->value))
        return CBG_OK;
    cbg_spelling text;
    return cbg_graph_offer_label(&parser->named, vertex, spell_value(label, &text), label->line);
}

static cbg_direction direction_of(const gml_pair *directed)
{
    if (cbg_span_is_empty(directed->value))
        return CBG_UNSTATED;
    int64_t value;
    cbg_graph_kind_of(directed->value, &value);
    return value == 0 ? CBG_EDGE : CBG_ARC;
}

static cbg_status read_edge(gml_parser *parser, const gml_pair *owner)
{
    enum { SOURCE, TARGET, DIRECTED };
    cbg_job *job = parser->stream.job;
    gml_pair members[3];
    CBG_TRY(read_members(&parser->stream, (const char *const[]){"source", "target", "directed"},
                         members));
    gml_edge edge = {.direction = direction_of(&members[DIRECTED])};
    CBG_TRY(find_vertex(parser, owner, &members[SOURCE], "source", &edge.from));
    CBG_TRY(find_vertex(parser, owner, &members[TARGET], "target", &edge.to));
    parser->edges = cbg_grow(job, parser->edges, &parser->edge_capacity,
                             (uint64_t)parser->edge_count + 1, sizeof *parser->edges);
    if (parser->edges == NULL)
        return cbg_job_failure(job);
    parser->edges[parser->edge_count++] = edge;
    return CBG_OK;
}

static cbg_status check_declared(const gml_parser *parser)
{
    const cbg_named_graph *named = &parser->named;
    for (uint32_t vertex = 0; vertex < named->vertex_count; vertex++) {
        if (vertex >= parser->declared_capacity || !parser->is_declared[vertex])
            return cbg_refuse_line(parser->stream.job, cbg_name_of(named, vertex)->line,
                                   "an edge ends at '%s', but no node has that id",
                                   cbg_word_excerpt(named->words, cbg_name_of(named, vertex)).text);
        CBG_TRY(cbg_job_spend(parser->stream.job, 2));
    }
    return CBG_OK;
}

/* A graph without "directed" is undirected by the format's rules, but the directed option wins. */
static cbg_status read_graph(gml_parser *parser)
{
    cbg_graph_reader *reader = parser->named.reader;
    gml_pair pair, directed = {.kind = ABSENT, .line = reader->graph_line};
    do {
        CBG_TRY(next_pair(&parser->stream, true, &pair));
        if (is_list_named(&pair, "node"))
            CBG_TRY(read_node(parser, &pair));
        else if (is_list_named(&pair, "edge"))
            CBG_TRY(read_edge(parser, &pair));
        else
            CBG_TRY(skip_value(&parser->stream, &pair, 1));
        if (pair.kind != ABSENT && cbg_span_is_word(pair.key, "directed"))
            directed = pair;
    } while (pair.kind != ABSENT);
    CBG_TRY(check_declared(parser));

    const cbg_direction usual = direction_of(&directed);
    for (size_t i = 0; i < parser->edge_count; i++) {
        const gml_edge *edge = &parser->edges[i];
        CBG_TRY(cbg_graph_add_link(reader, &parser->named.links, edge->from, edge->to,
                                   edge->direction != CBG_UNSTATED ? edge->direction : usual,
                                   directed.line));
    }
    return CBG_OK;
}

cbg_status cbg_graph_read_gml(cbg_graph_reader *reader, cbg_graph **graph)
{
    cbg_words words = {0};
    gml_parser parser = {.stream = cbg_stream_after(reader->job, &reader->lines),
                         .named = cbg_graph_begin_named(reader, &words)};
    gml_pair pair = {.kind = ABSENT};
    do {
        CBG_TRY(skip_value(&parser.stream, &pair, 0));
        CBG_TRY(next_pair(&parser.stream, false, &pair));
        if (is_list_named(&pair, "node") || is_list_named(&pair, "edge"))
            return cbg_refuse_line(reader->job, pair.line,
                                   "this %s is outside the graph; there may be a ']' too many",
                                   cbg_span_excerpt(pair.key).text);
    } while (pair.kind != ABSENT && !is_list_named(&pair, "graph"));
    if (pair.kind != ABSENT) {
        reader->graph_line = pair.line;
        CBG_TRY(read_graph(&parser));
        cbg_free(reader->job, parser.is_declared);
        cbg_free(reader->job, parser.edges);
        CBG_TRY(cbg_graph_build_named(&parser.named, graph));
        cbg_graph_free_words(reader->job, &words);
    }
    reader->lines = cbg_stream_as_lines(&parser.stream);
    return CBG_OK;
}
