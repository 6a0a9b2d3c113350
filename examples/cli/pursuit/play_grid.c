/* Pac-Man against the two-ghost strategy, with each ghost's rule named as it moves. */
#include "picture.h"
#include "play.h"
#include "vertices.h"

#include <inttypes.h>
#include <stdlib.h>

static void print_point(const opponent *self, cbg_pursuit_point point)
{
    const uint32_t vertex = vertex_of_point(self->asked->graph, point);
    print_places(self->asked->graph, &vertex, 1);
}

static void print_ghost(const opponent *self, const char *name, cbg_pursuit_point point,
                        int32_t rule)
{
    printf("%s on ", name);
    print_point(self, point);
    if (rule != CBG_PURSUIT_NO_RULE)
        printf(" by rule %s", cbg_pursuit_rule_text(rule));
}

static bool show(const opponent *self, const moment *now)
{
    const cbg_graph *graph = self->asked->graph;
    const cbg_pursuit_chase *chase = &now->chase;
    picture scene = {.pieces = {{vertex_of_point(graph, chase->green), 'G', CLI_GREEN},
                                {vertex_of_point(graph, chase->blue), 'B', CLI_BLUE}},
                     .count = 2,
                     .has_rectangle = true};
    check_answer(self->asked, cbg_pursuit_grid_rectangle(cli_context(self->asked->run), self->game,
                                                         chase, &scene.low, &scene.high));
    printf("Phase %" PRIu32 ": ", chase->phase);
    if (chase->phase > 0) {
        add_pacman(&scene, vertex_of_point(graph, chase->pacman), chase->captured);
        print_ghost(self, "Pac-Man", chase->pacman, CBG_PURSUIT_NO_RULE);
        fputs(", ", stdout);
    }
    print_ghost(self, "green", chase->green, chase->green_rule);
    print_ghost(self, ", blue", chase->blue, chase->blue_rule);
    puts(chase->phase == 0 ? ". Place Pac-Man." : ".");
    draw_picture(graph, &scene);
    if (chase->captured)
        printf("Pac-Man is caught in phase %" PRIu32 ".\n", chase->phase);
    return !chase->captured;
}

static void hint(const opponent *self, const moment *now)
{
    cli_run *run = self->asked->run;
    const cbg_pursuit_grid *grid = self->game;
    const size_t capacity = 2 * ((size_t)grid->width + grid->height);
    cbg_pursuit_point *route = cli_resize(run, NULL, capacity, sizeof *route);
    size_t phases;
    const cbg_status status = cbg_pursuit_grid_longest_route(cli_context(run), grid, &now->chase,
                                                             route, capacity, &phases);
    if (status == CBG_MEMORY_LIMIT || status == CBG_TIME_LIMIT) {
        printf("No hint: %s.\n", cbg_context_error(cli_context(run)));
    } else {
        check_answer(self->asked, status);
        fputs("Try ", stdout);
        print_point(self, route[0]);
        printf(". You can last until phase %zu.\n", now->chase.phase + phases);
    }
    free(route);
}

static bool play_vertex(const opponent *self, uint32_t vertex, cbg_pursuit_chase *chase)
{
    cli_run *run = self->asked->run;
    const cbg_pursuit_point to = point_of_vertex(self->asked->graph, vertex);
    return cli_accept(run, cbg_pursuit_grid_play(cli_context(run), self->game, chase, &to, chase));
}

static bool move(const opponent *self, const char *line, moment *now)
{
    const cbg_graph *graph = self->asked->graph;
    const uint32_t from = vertex_of_point(graph, now->chase.pacman);
    uint32_t to;
    return read_typed_vertices(graph, line, now->chase.phase > 0 ? &from : NULL, 1, &to) &&
           play_vertex(self, to, &now->chase);
}

static int32_t corner_at(const question *asked, const cbg_pursuit_grid *grid, uint32_t vertex)
{
    const cbg_pursuit_point point = point_of_vertex(asked->graph, vertex);
    if ((point.x != 0 && point.x != grid->width - 1) ||
        (point.y != 0 && point.y != grid->height - 1))
        cli_fail(asked->run, CLI_BAD_INPUT,
                 "--ghosts-at: (%" PRIu32 ",%" PRIu32 ") is not a corner, as --strategy grid needs",
                 point.x, point.y);
    if (point.y == 0)
        return point.x == 0 ? CBG_PURSUIT_BOTTOM_LEFT : CBG_PURSUIT_BOTTOM_RIGHT;
    return point.x == 0 ? CBG_PURSUIT_TOP_LEFT : CBG_PURSUIT_TOP_RIGHT;
}

static cbg_pursuit_grid read_grid(const question *asked)
{
    const uint32_t columns = cbg_graph_grid_width(asked->graph);
    cbg_pursuit_grid grid = {.width = columns,
                             .height = cbg_graph_vertex_count(asked->graph) / columns,
                             .green_corner = CBG_PURSUIT_BOTTOM_RIGHT,
                             .blue_corner = CBG_PURSUIT_TOP_LEFT};
    const vertex_list ghosts = option_vertices(asked, "ghosts-at", 2, 2);
    if (ghosts.count > 0) {
        grid.green_corner = corner_at(asked, &grid, ghosts.at[0]);
        grid.blue_corner = corner_at(asked, &grid, ghosts.at[1]);
    }
    return grid;
}

void play_against_strategy(const question *asked)
{
    const cbg_pursuit_grid grid = read_grid(asked);
    const opponent strategy = {
        .asked = asked,
        .game = &grid,
        .prompt = "pacman",
        .help = "You are Pac-Man. Green (G) steps towards your column, and once in it, forward.\n"
                "Blue (B) does the same with your row. You can never get back to a #.",
        .show = show,
        .hint = hint,
        .move = move};
    moment start;
    check_answer(asked, cbg_pursuit_grid_start(cli_context(asked->run), &grid, &start.chase));
    const vertex_list pacman = option_vertices(asked, "pacman-at", 1, 1);
    if (pacman.count > 0)
        play_vertex(&strategy, pacman.at[0], &start.chase);
    play_against(&strategy, &start);
}
