/* Writing graph6, sparse6 and digraph6, byte for byte as nauty does. six_bits.h describes them. */
#include "core/memory.h"
#include "core/text/output.h"
#include "graph/formats/graph6/six_bits.h"

enum { EDGE_WORK = 20 };

typedef struct {
    cbg_writer text;
    uint64_t pending; /* its lowest `pending_count` bits wait for a character to fill */
    unsigned pending_count;
} bit_writer;

static void write_bits(bit_writer *writer, uint64_t bits, unsigned count)
{
    writer->pending = writer->pending << count | bits;
    writer->pending_count += count;
    while (writer->pending_count >= 6) {
        writer->pending_count -= 6;
        const uint64_t six = writer->pending >> writer->pending_count & CBG_SIX_ONES;
        cbg_write_char(&writer->text, (char)(CBG_SIX_BIAS + six));
    }
}

static void write_size(bit_writer *writer, uint32_t vertex_count)
{
    if (vertex_count < CBG_SIX_ONES) {
        write_bits(writer, vertex_count, 6);
    } else if (vertex_count <= CBG_SIX_MOST_IN_THREE) {
        cbg_write_text(&writer->text, "~");
        write_bits(writer, vertex_count, 3 * 6);
    } else {
        cbg_write_text(&writer->text, "~~");
        write_bits(writer, vertex_count, 6 * 6);
    }
}

/* Starts from no edges at all, and adds the bit of each. graph6 has only the half of the matrix
 * below the diagonal. */
static cbg_status write_matrix(cbg_job *job, const cbg_graph *graph, bool is_whole, char *body,
                               size_t length)
{
    CBG_TRY(cbg_fill(job, body, CBG_SIX_BIAS, length));
    for (uint32_t vertex = 0; vertex < graph->vertex_count; vertex++) {
        const uint32_t *row = cbg_graph_row(graph, vertex),
                       degree = cbg_graph_degree(graph, vertex);
        const uint64_t first =
            is_whole ? (uint64_t)vertex * graph->vertex_count : cbg_six_pairs(vertex);
        for (uint32_t i = 0; i < degree && (is_whole || row[i] < vertex); i++) {
            const uint64_t bit = first + row[i];
            body[bit / 6] = (char)(body[bit / 6] + (32 >> bit % 6));
        }
        CBG_TRY(cbg_job_spend(job, EDGE_WORK * (1 + (uint64_t)degree)));
    }
    return CBG_OK;
}

static cbg_status format_matrix(cbg_context *context, const cbg_graph *graph, bool is_whole,
                                cbg_writer text, size_t *count)
{
    bit_writer writer = {.text = text};
    write_size(&writer, graph->vertex_count);
    const uint64_t start = writer.text.length;
    const uint64_t length = is_whole ? cbg_six_matrix_length(graph->vertex_count)
                                     : cbg_six_body_length(graph->vertex_count);
    writer.text.length += length;
    if (writer.text.length < writer.text.capacity) {
        cbg_job job;
        cbg_job_begin(&job, context);
        CBG_TRY(cbg_job_end(
            &job, write_matrix(&job, graph, is_whole, text.buffer + start, (size_t)length)));
    }
    return cbg_writer_end(context, &writer.text, count);
}

cbg_status cbg_graph_format_graph6(cbg_context *context, const cbg_graph *graph, char *buffer,
                                   size_t capacity, size_t *count)
{
    CBG_TRY(cbg_graph_require_undirected(context, graph, "graph6"));
    return format_matrix(context, graph, false, cbg_writer_begin(buffer, capacity), count);
}

cbg_status cbg_graph_format_digraph6(cbg_context *context, const cbg_graph *graph, char *buffer,
                                     size_t capacity, size_t *count)
{
    CBG_REQUIRE(context, graph);
    cbg_writer text = cbg_writer_begin(buffer, capacity);
    cbg_write_char(&text, '&');
    return format_matrix(context, graph, true, text, count);
}

/* Ones mean "step on, to the highest vertex that the bits can name". From the last vertex but one,
 * that could be read as a loop on the last; a 0 before them makes it a mere jump. */
static void write_padding(bit_writer *writer, uint32_t vertex_count, uint32_t current)
{
    const unsigned width = cbg_six_vertex_bits(vertex_count);
    const unsigned missing = (6 - writer->pending_count) % 6;
    const bool risks_loop =
        missing > width && vertex_count == cbg_bit(width) && current + 2 == vertex_count;
    write_bits(writer, cbg_bit(missing - risks_loop) - 1, missing);
}

static cbg_status write_items(cbg_job *job, const cbg_graph *graph, bit_writer *writer)
{
    const unsigned width = cbg_six_vertex_bits(graph->vertex_count);
    uint32_t current = 0;
    for (uint32_t vertex = 0; vertex < graph->vertex_count; vertex++) {
        const uint32_t *row = cbg_graph_row(graph, vertex),
                       degree = cbg_graph_degree(graph, vertex);
        for (uint32_t i = 0; i < degree && row[i] < vertex; i++) {
            if (vertex > current + 1) {
                write_bits(writer, cbg_bit(width) | vertex, width + 1);
                current = vertex;
            }
            write_bits(writer, (uint64_t)(vertex - current) << width | row[i], width + 1);
            current = vertex;
            CBG_TRY(cbg_job_spend(job, EDGE_WORK));
        }
        CBG_TRY(cbg_job_spend(job, EDGE_WORK));
    }
    write_padding(writer, graph->vertex_count, current);
    return CBG_OK;
}

cbg_status cbg_graph_format_sparse6(cbg_context *context, const cbg_graph *graph, char *buffer,
                                    size_t capacity, size_t *count)
{
    CBG_TRY(cbg_graph_require_undirected(context, graph, "sparse6"));
    bit_writer writer = {.text = cbg_writer_begin(buffer, capacity)};
    cbg_write_char(&writer.text, ':');
    write_size(&writer, graph->vertex_count);
    cbg_job job;
    cbg_job_begin(&job, context);
    CBG_TRY(cbg_job_end(&job, write_items(&job, graph, &writer)));
    return cbg_writer_end(context, &writer.text, count);
}
