/* Vertices as people read and type them: by label, and on a grid also as (x,y) or a direction. */
#ifndef PURSUIT_VERTICES_H
#define PURSUIT_VERTICES_H

#include "question.h"

typedef struct {
    char text[CBG_GRAPH_MAX_LABEL_BYTES + 1];
} vertex_name;

vertex_name label_of(const cbg_graph *graph, uint32_t vertex);

/* Labels, with commas between them. */
void print_labels(const cbg_graph *graph, const uint32_t *vertices, size_t count);

/* An array of labels, or null for NULL. */
void json_labels(json_line *json, const char *key, const cbg_graph *graph, const uint32_t *vertices,
                 size_t count);

/* As the play modes name vertices: as (x,y) on a grid, and by label elsewhere. */
void print_places(const cbg_graph *graph, const uint32_t *vertices, size_t count);

/* Between the vertices and the points of a grid. */
cbg_pursuit_point point_of_vertex(const cbg_graph *graph, uint32_t vertex);
uint32_t vertex_of_point(const cbg_graph *graph, cbg_pursuit_point point);

typedef struct {
    uint32_t count;
    uint32_t at[CBG_PURSUIT_MAX_TABLE_COPS];
} vertex_list;

/* The vertices that an option lists, with a count of 0 if it is absent. Exits if it is bad. */
vertex_list option_vertices(const question *asked, const char *option, uint32_t least,
                            uint32_t most);

/* Reads a player's line of `count` vertices, or says why not and returns false. `from` is where
 * the pieces stand, for "stay" and directions; NULL while they are being placed. */
bool read_typed_vertices(const cbg_graph *graph, const char *line, const uint32_t *from,
                         uint32_t count, uint32_t *vertices);

#endif
