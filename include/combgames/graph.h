/** @file
 * Finite simple graphs and digraphs: built from edges, named, or read from the files that people
 * have.
 *
 * Vertices count from 0, and each has a label: its name in the file that it came from, or else its
 * number in decimal. Costs are given for n vertices and m edges. The conventions of core.h apply.
 */
#ifndef COMBGAMES_GRAPH_H
#define COMBGAMES_GRAPH_H

#include "core.h"

#ifdef __cplusplus
extern "C" {
#endif

/** @name Making a graph
 * @{ */

/** A graph without loops or repeated edges. It takes 4n + 8m bytes and its labels, and 4n more if
 * it is directed. A call that cannot take a directed graph gives #CBG_INVALID_ARGUMENT for one. */
typedef struct cbg_graph cbg_graph;

/** Limits of a graph. Past one, a call gives #CBG_TOO_LARGE before it allocates for the excess. */
enum {
    CBG_GRAPH_MAX_VERTICES = 16777216, /**< The most vertices: 2^24. */
    CBG_GRAPH_MAX_EDGES = 1073741824,  /**< The most edges, repeats included: 2^30. */
    CBG_GRAPH_MAX_LABEL_BYTES = 1023   /**< The longest label, without its NUL. */
};

/** Makes a graph whose edge `i` joins `ends[2 * i]` and `ends[2 * i + 1]`, in time n + m.
 *
 * Loops and repeated edges are dropped with a warning. `ends` may be NULL if there are no edges.
 * Free the graph with cbg_graph_free().
 */
cbg_status cbg_graph_new(cbg_context *context, uint32_t vertex_count, const uint32_t *ends,
                         size_t edge_count, cbg_graph **graph);

/** Makes a directed graph whose arc `i` goes from `ends[2 * i]` to `ends[2 * i + 1]`.
 *
 * Otherwise it is like cbg_graph_new(). Two opposite arcs are both kept.
 */
cbg_status cbg_graph_new_directed(cbg_context *context, uint32_t vertex_count, const uint32_t *ends,
                                  size_t arc_count, cbg_graph **graph);

/** Makes the graph of a name, in time n + m. Free it with cbg_graph_free().
 *
 * The single graphs are `petersen`, `dodecahedron`, `heawood`, `mcgee`, `tutte-coxeter`,
 * `tutte-12-cage`, `robertson` and `hoffman-singleton`. The families take any numbers:
 *
 * - `path:9`, `cycle:9`, `wheel:7` and `complete:5` give the number of vertices, and
 *   `bipartite:3,4` that of each side.
 * - `grid:13x10` and `torus:8x8` give the width, then the height, in vertices, and may go on to
 *   eight dimensions: `grid:4x4x4`. `hypercube:6` gives the dimension.
 * - `queen:8`, `king:8`, `knight:8` and `rook:8` give the side of the board, or both: `knight:8x5`.
 * - `gp:25,7` is a generalised Petersen graph, `kneser:9,4` joins the disjoint 4-subsets of 9
 *   things, and `paley:13` takes a prime power that leaves 1 when divided by 4.
 *
 * An unknown name gives #CBG_PARSE_ERROR, and numbers that make no such graph
 * #CBG_INVALID_ARGUMENT.
 */
cbg_status cbg_graph_new_named(cbg_context *context, const char *name, size_t length,
                               cbg_graph **graph);

/** Makes the grid in which vertex `y * width + x` stands at (x, y), in time n.
 *
 * Both sides count vertices, and are at least 1. Free the graph with cbg_graph_free().
 */
cbg_status cbg_graph_new_grid(cbg_context *context, uint32_t width, uint32_t height,
                              cbg_graph **graph);

/** Copies a graph, with line `i` of `labels` as the label of vertex `i`, in time n + m.
 *
 * A line ends with LF or CRLF. Labels are printable UTF-8, not empty, and all different. Free the
 * copy with cbg_graph_free().
 */
cbg_status cbg_graph_new_labelled(cbg_context *context, const cbg_graph *graph, const char *labels,
                                  size_t length, cbg_graph **labelled);

/** Frees a graph. */
void cbg_graph_free(cbg_graph *graph);

/** @} */
/** @name Reading
 * Reading takes time and memory in proportion to the text and the graph, and a list or matrix may
 * have up to 2^31 − 1 cells. Text that cannot be read gives #CBG_PARSE_ERROR, with a message that
 * starts like "line 7: ". So does text that has two plausible readings as different graphs; the
 * message then names "the format option", "the header option" or "the directed option", whichever
 * settles it. Weights and other attributes are ignored.
 * @{ */

/** Limits of a text. Past one, a call gives #CBG_TOO_LARGE. */
enum {
    CBG_GRAPH_MAX_NESTING = 100 /**< The most levels of lists in GML, or of subgraphs in DOT. */
};

/** The formats of a text. */
enum {
    CBG_GRAPH_FORMAT_DETECT = 0,        /**< Whichever the text turns out to be. */
    CBG_GRAPH_FORMAT_GRAPH6 = 1,        /**< nauty's graph6; its three codes may be mixed. */
    CBG_GRAPH_FORMAT_SPARSE6 = 2,       /**< nauty's sparse6; its three codes may be mixed. */
    CBG_GRAPH_FORMAT_EDGES = 3,         /**< An edge a line: `a b`, `a,b,0.5`, `a b {}`. */
    CBG_GRAPH_FORMAT_ADJACENCY = 4,     /**< A vertex and its neighbours a line: `1: 2 3`. */
    CBG_GRAPH_FORMAT_MATRIX = 5,        /**< A 0/1 adjacency matrix, with or without labels. */
    CBG_GRAPH_FORMAT_DIMACS = 6,        /**< `p edge 5 4`, then `e 1 2` for each edge. */
    CBG_GRAPH_FORMAT_DIGRAPH6 = 7,      /**< nauty's digraph6; its three codes may be mixed. */
    CBG_GRAPH_FORMAT_METIS = 8,         /**< `5 4`, then the neighbours of vertex i on line i. */
    CBG_GRAPH_FORMAT_MATRIX_MARKET = 9, /**< A matrix whose entries other than 0 are the edges. */
    CBG_GRAPH_FORMAT_GML = 10,          /**< `graph [ node [ id 1 ] ... ]`. */
    CBG_GRAPH_FORMAT_PAJEK = 11,        /**< `*Vertices 5`, then `*Edges` or `*Arcs`. */
    CBG_GRAPH_FORMAT_DOT = 12,          /**< Graphviz's `graph { a -- b -- c }`. */
    CBG_GRAPH_FORMAT_KONECT = 13,       /**< An edge list under `% sym`, `% asym` or `% bip`. */
    CBG_GRAPH_FORMAT_LGL = 14,          /**< `# a`, then a neighbour of `a` on each line. */
    CBG_GRAPH_FORMAT_MAZE = 15          /**< `#` for walls, and floor numbered from the bottom. */
};

/** Whether the first row of a list or matrix names its columns. */
enum {
    CBG_GRAPH_HEADER_DETECT = 0,  /**< Whichever the text shows. */
    CBG_GRAPH_HEADER_PRESENT = 1, /**< It does. */
    CBG_GRAPH_HEADER_ABSENT = 2   /**< It is a row like the others. */
};

/** How to read a text. *Mutable*. NULL means the defaults, which detect everything. */
typedef struct cbg_graph_options cbg_graph_options;

/** Makes options with the defaults. Free them with cbg_graph_options_free(). */
cbg_status cbg_graph_options_new(cbg_context *context, cbg_graph_options **options);

/** Frees options. */
void cbg_graph_options_free(cbg_graph_options *options);

/** Sets the format, one of the `CBG_GRAPH_FORMAT_` constants. */
cbg_status cbg_graph_options_set_format(cbg_graph_options *options, int32_t format);

/** Says whether there is a header row, with one of the `CBG_GRAPH_HEADER_` constants. */
cbg_status cbg_graph_options_set_header(cbg_graph_options *options, int32_t header);

/** Says whether to read arcs rather than edges. The default is 0.
 *
 * With 1 the graph is directed. A link that the text calls undirected becomes two arcs, as does a
 * passage of a maze, and any other goes the way that it is written. With 0 an arc becomes an edge.
 * Where the text says the opposite of this option, there is a warning. nauty's codes ignore the
 * option: digraph6 is always directed, and graph6 and sparse6 never are.
 */
cbg_status cbg_graph_options_set_directed(cbg_graph_options *options, int32_t directed);

/** Gives the name of the file that the text came from. Its extension, before any ".gz", helps to
 * detect the format. The file is not opened, and an unknown extension or an empty name is no hint.
 */
cbg_status cbg_graph_options_set_file_name(cbg_graph_options *options, const char *name,
                                           size_t length);

/** Reads a text that holds exactly one graph. Free it with cbg_graph_free().
 *
 * Vertices are numbered in the order in which the text first names them; but if every label is a
 * whole number, in the order of those numbers.
 */
cbg_status cbg_graph_parse(cbg_context *context, const char *text, size_t length,
                           const cbg_graph_options *options, cbg_graph **graph);

/** A place in a text of many graphs. Start it at all zeros. */
typedef struct cbg_graph_cursor {
    uint64_t offset;     /**< The bytes read so far. */
    uint64_t lines;      /**< The lines read so far. */
    uint64_t graph_line; /**< The line on which the last graph began, counting from 1. */
    int64_t format;      /**< The `CBG_GRAPH_FORMAT_` of that graph, and so of those after it. */
} cbg_graph_cursor;

/** Reads the graph at the cursor and moves past it. At the end it succeeds with a NULL graph.
 *
 * Otherwise it is like cbg_graph_parse(). A stream of graph6, sparse6 or digraph6 may be given in
 * pieces of whole lines: set the offset back to 0 for each piece.
 */
cbg_status cbg_graph_parse_next(cbg_context *context, const char *text, size_t length,
                                const cbg_graph_options *options, cbg_graph_cursor *cursor,
                                cbg_graph **graph);

/** Whether a text is graph6, sparse6 or digraph6, and so can be read piece by piece.
 *
 * The first line that holds anything nearly always tells. It gives #CBG_NONE if the text ends
 * too soon to tell, and 0 for a NULL text.
 */
int32_t cbg_graph_text_is_stream(const char *text, size_t length);

/** What was dropped or assumed in making a graph, such as "dropped 2 loops".
 *
 * Warnings count from 0, and NULL follows the last. The text belongs to the graph.
 */
const char *cbg_graph_warning(const cbg_graph *graph, uint32_t index);

/** @} */
/** @name Asking
 * @{ */

/** The number of vertices, which may be 0. */
uint32_t cbg_graph_vertex_count(const cbg_graph *graph);

/** The number of edges, or of arcs if the graph is directed. */
uint32_t cbg_graph_edge_count(const cbg_graph *graph);

/** Whether the graph has arcs rather than edges. */
int32_t cbg_graph_is_directed(const cbg_graph *graph);

/** Lists the neighbours of a vertex in increasing order. The count is its degree.
 *
 * In a directed graph these are its out-neighbours, to which its arcs lead.
 */
cbg_status cbg_graph_neighbours(cbg_context *context, const cbg_graph *graph, uint32_t vertex,
                                uint32_t *buffer, size_t capacity, size_t *count);

/** Lists, in increasing order, the vertices with an arc to this one. In an undirected graph these
 * are its neighbours. */
cbg_status cbg_graph_in_neighbours(cbg_context *context, const cbg_graph *graph, uint32_t vertex,
                                   uint32_t *buffer, size_t capacity, size_t *count);

/** Lists for each vertex the number of its connected component, in time n + m.
 *
 * Components count from 0, in the order of their least vertices. `count` receives n, and
 * `component_count` the number of components, even when the buffer is NULL. The directions of arcs
 * are ignored, so the components of a directed graph are the weak ones.
 */
cbg_status cbg_graph_components(cbg_context *context, const cbg_graph *graph, uint32_t *buffer,
                                size_t capacity, size_t *count, uint32_t *component_count);

/** The length of a shortest cycle, or #CBG_NONE for a forest. The graph is undirected.
 *
 * It takes time n × m at worst, and about n + m on trees, cycles and graphs of bounded degree that
 * are rich in short cycles.
 */
cbg_status cbg_graph_girth(cbg_context *context, const cbg_graph *graph, int64_t *girth);

/** Writes the label of a vertex: UTF-8 without control characters, and unlike any other's. */
cbg_status cbg_graph_label(cbg_context *context, const cbg_graph *graph, uint32_t vertex,
                           char *buffer, size_t capacity, size_t *count);

/** Finds the vertex with exactly this label, in time n. #CBG_INVALID_ARGUMENT if there is none. */
cbg_status cbg_graph_find_vertex(cbg_context *context, const cbg_graph *graph, const char *label,
                                 size_t length, uint32_t *vertex);

/** The width of a graph that was made as a grid or a torus of two dimensions, and 0 for any other.
 *
 * Vertex `y * width + x` then stands at (x, y), and the height is n / width.
 */
uint32_t cbg_graph_grid_width(const cbg_graph *graph);

/** Whether a graph was made as a torus: a grid whose opposite sides are joined. */
int32_t cbg_graph_grid_wraps(const cbg_graph *graph);

/** Whether each vertex stands on a cell of its own, as in a flat grid, a torus, a chess graph or a
 * maze. */
int32_t cbg_graph_has_coordinates(const cbg_graph *graph);

/** The cell of a vertex: `x` counts columns from 0 on the left, and `y` rows from 0 at the bottom.
 * #CBG_INVALID_ARGUMENT if the graph has no coordinates. */
cbg_status cbg_graph_coordinates(cbg_context *context, const cbg_graph *graph, uint32_t vertex,
                                 uint32_t *x, uint32_t *y);

/** The columns and rows of the rectangle in which the vertices of a graph with coordinates lie. */
cbg_status cbg_graph_extent(cbg_context *context, const cbg_graph *graph, uint32_t *width,
                            uint32_t *height);

/** The vertex on a cell of a graph with coordinates, or #CBG_NONE for a wall or a cell outside the
 * rectangle. It takes time n in a maze, and constant time in a grid. */
cbg_status cbg_graph_vertex_at(cbg_context *context, const cbg_graph *graph, uint32_t x, uint32_t y,
                               int64_t *vertex);

/** @} */
/** @name Writing
 * @{ */

/** Writes graph6, without header, labels or line end: about n² / 12 bytes. */
cbg_status cbg_graph_format_graph6(cbg_context *context, const cbg_graph *graph, char *buffer,
                                   size_t capacity, size_t *count);

/** Writes sparse6, without header, labels or line end: at most about (n + m) log2(n) / 6 bytes. */
cbg_status cbg_graph_format_sparse6(cbg_context *context, const cbg_graph *graph, char *buffer,
                                    size_t capacity, size_t *count);

/** Writes digraph6, without header, labels or line end: about n² / 6 bytes. Each edge of an
 * undirected graph becomes two arcs. */
cbg_status cbg_graph_format_digraph6(cbg_context *context, const cbg_graph *graph, char *buffer,
                                     size_t capacity, size_t *count);

/** A point of a picture. x grows to the right and y upwards. */
typedef struct cbg_graph_point {
    double x; /**< From 0 on the left. */
    double y; /**< From 0 at the bottom. */
} cbg_graph_point;

/** Lists where each vertex goes in a picture. No two are less than 1 apart.
 *
 * A graph with coordinates keeps them, and a named graph gets its familiar drawing, in time n. Any
 * other is drawn so that distances on the page follow those in the graph, which takes up to a
 * second for 20,000 vertices, and grows in proportion after that. Every machine gives the same
 * points, but a later version may give better ones.
 */
cbg_status cbg_graph_layout(cbg_context *context, const cbg_graph *graph, cbg_graph_point *points,
                            size_t capacity, size_t *count);

/** Writes Graphviz's DOT language, in time n + m, with the `marked` vertices filled in.
 *
 * A vertex that is marked several times shows how many. `marked` may be NULL if its count is 0.
 * Labels are shown as they are, whatever they would mean to Graphviz. A graph with a name or with
 * coordinates is pinned where cbg_graph_layout() puts it.
 */
cbg_status cbg_graph_format_dot(cbg_context *context, const cbg_graph *graph,
                                const uint32_t *marked, size_t marked_count, char *buffer,
                                size_t capacity, size_t *count);

/** @} */

#ifdef __cplusplus
}
#endif

#endif
