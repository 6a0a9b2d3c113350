/* Rows go upwards and columns to the right, as on squared paper:
 *
 *     1  B  .  P
 *     0  .  .  G
 *        0  1  2 */
#include "picture.h"

#include "vertices.h"

#include <inttypes.h>

enum { LONGEST_SIDE = 64 };

void add_pacman(picture *scene, uint32_t vertex, bool is_caught)
{
    scene->pieces[scene->count++] =
        is_caught ? (piece){vertex, 'X', CLI_RED} : (piece){vertex, 'P', CLI_YELLOW};
}

static piece piece_at(const cbg_graph *graph, const picture *scene, cbg_pursuit_point point)
{
    const uint32_t vertex = vertex_of_point(graph, point);
    for (uint32_t i = scene->count; i-- > 0;)
        if (scene->pieces[i].vertex == vertex)
            return scene->pieces[i];
    const bool is_open =
        !scene->has_rectangle || (point.x >= scene->low.x && point.x <= scene->high.x &&
                                  point.y >= scene->low.y && point.y <= scene->high.y);
    return is_open ? (piece){vertex, '.', CLI_PLAIN} : (piece){vertex, '#', CLI_DIM};
}

void draw_picture(const cbg_graph *graph, const picture *scene)
{
    const uint32_t columns = cbg_graph_grid_width(graph);
    if (columns == 0)
        return;
    const uint32_t rows = cbg_graph_vertex_count(graph) / columns;
    if (columns > LONGEST_SIDE || rows > LONGEST_SIDE)
        return;

    for (uint32_t y = rows; y-- > 0;) {
        printf("%s%3" PRIu32 "%s", cli_paint(CLI_DIM), y, cli_paint(CLI_PLAIN));
        for (uint32_t x = 0; x < columns; x++) {
            const piece shown = piece_at(graph, scene, (cbg_pursuit_point){x, y});
            printf("  %s%c%s", cli_paint(shown.style), shown.letter, cli_paint(CLI_PLAIN));
        }
        putchar('\n');
    }
    printf("   %s", cli_paint(CLI_DIM));
    for (uint32_t x = 0; x < columns; x++)
        printf("%3" PRIu32, x);
    printf("%s\n", cli_paint(CLI_PLAIN));
}
