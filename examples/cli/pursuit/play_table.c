/* Either side against a solved game. */
#include "opening.h"
#include "picture.h"
#include "play.h"

#include <inttypes.h>
#include <stdlib.h>

typedef struct {
    const cbg_pursuit_table *table;
    uint32_t ghosts;
    bool as_ghosts;
} table_game;

static bool is_ghosts_turn(const cbg_pursuit_position *position)
{
    return position->stage == CBG_PURSUIT_PLACE_COPS || position->stage == CBG_PURSUIT_MOVE_COPS;
}

/* The vertices of the ghosts, or of Pac-Man. */
static const uint32_t *side_of(const cbg_pursuit_position *position, bool ghosts)
{
    return ghosts ? position->cops : &position->robber;
}

static uint32_t size_of_side(const table_game *game, bool ghosts)
{
    return ghosts ? game->ghosts : 1;
}

static void print_side(const opponent *self, const cbg_pursuit_position *position, bool ghosts)
{
    print_places(self->asked->graph, side_of(position, ghosts), size_of_side(self->game, ghosts));
}

/* Where there is no picture, the player needs to be told the ways. */
static void print_neighbours(const question *asked, uint32_t vertex)
{
    const size_t capacity = cbg_graph_vertex_count(asked->graph);
    uint32_t *neighbours = cli_resize(asked->run, NULL, capacity, sizeof *neighbours);
    size_t count;
    check_answer(asked, cbg_graph_neighbours(cli_context(asked->run), asked->graph, vertex,
                                             neighbours, capacity, &count));
    fputs("  ", stdout);
    print_labels(asked->graph, &vertex, 1);
    fputs(count > 0 ? " is next to " : " has no neighbour", stdout);
    print_labels(asked->graph, neighbours, count);
    putchar('\n');
    free(neighbours);
}

static void draw(const opponent *self, const cbg_pursuit_position *position)
{
    const table_game *game = self->game;
    const bool is_grid = cbg_graph_grid_width(self->asked->graph) != 0;
    picture scene = {.count = 0};
    for (uint32_t i = 0; position->stage > CBG_PURSUIT_PLACE_COPS && i < game->ghosts; i++)
        scene.pieces[scene.count++] = (piece){position->cops[i], 'G', CLI_GREEN};
    if (position->stage > CBG_PURSUIT_PLACE_ROBBER)
        add_pacman(&scene, position->robber, position->stage == CBG_PURSUIT_CAPTURED);
    draw_picture(self->asked->graph, &scene);
    for (uint32_t i = 0; !is_grid && position->stage != CBG_PURSUIT_CAPTURED && i < scene.count;
         i++)
        print_neighbours(self->asked, scene.pieces[i].vertex);
}

static bool show(const opponent *self, const moment *now)
{
    const table_game *game = self->game;
    const cbg_pursuit_position *position = &now->position;
    if (position->stage == CBG_PURSUIT_PLACE_COPS) {
        printf("Place %" PRIu32 " ghost%s.\n", game->ghosts, cli_plural(game->ghosts));
    } else {
        printf("Ghost%s on ", cli_plural(game->ghosts));
        print_side(self, position, true);
        if (position->stage == CBG_PURSUIT_PLACE_ROBBER) {
            puts(". Place Pac-Man.");
        } else {
            fputs(", Pac-Man on ", stdout);
            print_side(self, position, false);
            puts(".");
        }
    }
    draw(self, position);
    if (position->stage == CBG_PURSUIT_CAPTURED)
        printf("Pac-Man is caught. %s\n", game->as_ghosts ? "You win." : "The ghosts win.");
    return position->stage != CBG_PURSUIT_CAPTURED;
}

static void hint(const opponent *self, const moment *now)
{
    const table_game *game = self->game;
    const cbg_pursuit_position after = after_best_move(self->asked, game->table, &now->position);
    const int64_t turns = turns_left(self->asked, game->table, &now->position);
    fputs("Try ", stdout);
    print_side(self, &after, game->as_ghosts);
    if (turns == CBG_NONE)
        puts(". With best play Pac-Man escapes for ever.");
    else
        printf(". With best play the ghosts need %" PRId64 " turn%s.\n", turns,
               cli_plural((uint64_t)turns));
}

static void let_opponent_move(const opponent *self, cbg_pursuit_position *position)
{
    const table_game *game = self->game;
    if (position->stage != CBG_PURSUIT_CAPTURED && is_ghosts_turn(position) != game->as_ghosts)
        *position = after_best_move(self->asked, game->table, position);
}

static bool move(const opponent *self, const char *line, moment *now)
{
    const table_game *game = self->game;
    cli_run *run = self->asked->run;
    cbg_pursuit_position *position = &now->position;
    const bool is_placed = position->stage > CBG_PURSUIT_PLACE_ROBBER;
    cbg_pursuit_move typed = {{0}};
    if (!read_typed_vertices(self->asked->graph, line,
                             is_placed ? side_of(position, game->as_ghosts) : NULL,
                             size_of_side(game, game->as_ghosts), typed.to) ||
        !cli_accept(
            run, cbg_pursuit_table_play(cli_context(run), game->table, position, &typed, position)))
        return false;
    let_opponent_move(self, position);
    return true;
}

void play_against_table(const question *asked, bool as_ghosts)
{
    moment start;
    cbg_pursuit_table *table = open_game(asked, &start.position);
    const table_game game = {
        .table = table, .ghosts = cbg_pursuit_table_cops(table), .as_ghosts = as_ghosts};
    const opponent perfect = {
        .asked = asked,
        .game = &game,
        .prompt = as_ghosts ? "ghosts" : "pacman",
        .help = as_ghosts ? "You are the ghosts. Name a vertex for each one, in order."
                          : "You are Pac-Man, against ghosts that play perfectly.",
        .show = show,
        .hint = hint,
        .move = move};
    let_opponent_move(&perfect, &start.position);
    play_against(&perfect, &start);
    cbg_pursuit_table_free(table);
}
