/* A game on a grid, drawn in the terminal. */
#ifndef PURSUIT_PICTURE_H
#define PURSUIT_PICTURE_H

#include "common/terminal.h"

#include <combgames/pursuit.h>

typedef struct {
    uint32_t vertex;
    char letter;
    cli_style style;
} piece;

typedef struct {
    piece pieces[CBG_PURSUIT_MAX_TABLE_COPS + 1]; /* of several on a vertex, the last shows */
    uint32_t count;
    bool has_rectangle; /* the vertices outside it are shaded */
    cbg_pursuit_point low, high;
} picture;

void add_pacman(picture *scene, uint32_t vertex, bool is_caught);

/* Draws nothing if the graph is not a grid, or is too large for a screen. */
void draw_picture(const cbg_graph *graph, const picture *scene);

#endif
