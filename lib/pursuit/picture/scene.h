/* What a picture shows: a caller's marks, checked and sorted by vertex for the two writers. */
#ifndef CBG_PURSUIT_PICTURE_SCENE_H
#define CBG_PURSUIT_PICTURE_SCENE_H

#include "combgames/pursuit_picture.h"
#include "core/text/output.h"
#include "graph/adjacency.h"

#define CBG_NO_MARK UINT32_MAX

#define CBG_PACMAN_COLOUR "#ffd500"
#define CBG_ROUTE_COLOUR "#d9480f"
#define CBG_RECTANGLE_COLOUR "#fff3c4"

typedef struct {
    int32_t kind;
    uint32_t vertex;
    uint32_t number;    /* among the marks of its kind, from 1 */
    uint32_t next_here; /* the next mark on the same vertex, or CBG_NO_MARK */
    uint32_t next_stop; /* for a mark of the route, the next vertex of it, or CBG_NO_MARK */
} cbg_scene_mark;

typedef struct {
    const cbg_graph *graph;
    cbg_scene_mark *marks;
    uint32_t mark_count;
    uint32_t *first_mark; /* on each vertex, or CBG_NO_MARK */
    bool has_rectangle;
    cbg_graph_cell low, high;
} cbg_scene;

typedef cbg_status (*cbg_scene_writer)(cbg_job *job, cbg_writer *writer, const cbg_scene *scene);

/* The whole of a public call. */
cbg_status cbg_scene_format(cbg_context *context, const cbg_graph *graph,
                            const cbg_pursuit_mark *marks, size_t mark_count,
                            cbg_scene_writer write, char *buffer, size_t capacity, size_t *count);

/* Of ghost number 1, 2 and so on. White text can be read on each. */
const char *cbg_ghost_colour(uint32_t number);

/* "(3,2)", for a graph with coordinates. */
void cbg_scene_write_cell(cbg_writer *writer, const cbg_scene *scene, uint32_t vertex);

/* How many marks of a kind a vertex has, and their numbers, such as "1-4,7". */
uint32_t cbg_scene_count(const cbg_scene *scene, uint32_t vertex, int32_t kind);
void cbg_scene_write_numbers(cbg_writer *writer, const cbg_scene *scene, uint32_t vertex,
                             int32_t kind);

#endif
