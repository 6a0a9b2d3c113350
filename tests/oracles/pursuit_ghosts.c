#include "pursuit_ghosts.h"

#include <stdbool.h>
#include <stdlib.h>

void naive_ghosts_reply(const cbg_pursuit_grid *grid, cbg_pursuit_chase *chase)
{
    const bool green_goes_up = grid->green_corner == CBG_PURSUIT_BOTTOM_LEFT ||
                               grid->green_corner == CBG_PURSUIT_BOTTOM_RIGHT;
    if (chase->green.x > chase->pacman.x)
        chase->green.x--;
    else if (chase->green.x < chase->pacman.x)
        chase->green.x++;
    else if (green_goes_up)
        chase->green.y++;
    else
        chase->green.y--;

    const bool blue_goes_right =
        grid->blue_corner == CBG_PURSUIT_TOP_LEFT || grid->blue_corner == CBG_PURSUIT_BOTTOM_LEFT;
    if (chase->blue.y > chase->pacman.y)
        chase->blue.y--;
    else if (chase->blue.y < chase->pacman.y)
        chase->blue.y++;
    else if (blue_goes_right)
        chase->blue.x++;
    else
        chase->blue.x--;
}

static size_t vertex_of(const cbg_pursuit_grid *grid, cbg_pursuit_point point)
{
    if (point.x >= grid->width || point.y >= grid->height)
        abort();
    return (size_t)point.y * grid->width + point.x;
}

static bool is_caught(const cbg_pursuit_grid *grid, const cbg_pursuit_chase *chase)
{
    const size_t pacman = vertex_of(grid, chase->pacman);
    return pacman == vertex_of(grid, chase->green) || pacman == vertex_of(grid, chase->blue);
}

static uint32_t longest(const cbg_pursuit_grid *grid, const cbg_pursuit_chase *chase,
                        bool is_placed, uint8_t *known)
{
    const size_t n = (size_t)grid->width * grid->height;
    uint8_t *entry = &known[(vertex_of(grid, chase->green) * n + vertex_of(grid, chase->blue)) * n +
                            vertex_of(grid, chase->pacman)];
    if (is_placed && (is_caught(grid, chase) || *entry != 0))
        return *entry;

    uint32_t most = 0;
    for (uint32_t y = 0; y < grid->height; y++) {
        for (uint32_t x = 0; x < grid->width; x++) {
            if (is_placed && abs((int)(x - chase->pacman.x)) + abs((int)(y - chase->pacman.y)) > 1)
                continue;
            cbg_pursuit_chase next = *chase;
            next.pacman = (cbg_pursuit_point){x, y};
            if (!is_caught(grid, &next))
                naive_ghosts_reply(grid, &next);
            const uint32_t phases = 1 + longest(grid, &next, true, known);
            most = phases > most ? phases : most;
        }
    }
    *entry = (uint8_t)most;
    return most;
}

uint32_t naive_phases_left(const cbg_pursuit_grid *grid, const cbg_pursuit_chase *chase)
{
    const size_t n = (size_t)grid->width * grid->height;
    uint8_t *known = calloc(n * n * n, 1);
    if (known == NULL)
        abort();
    const uint32_t phases = longest(grid, chase, chase->phase > 0, known);
    free(known);
    return phases;
}
