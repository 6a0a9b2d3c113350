/* The given vertices are played as the first moves of the game. */
#include "opening.h"

#include <inttypes.h>
#include <string.h>

const cli_option ghosts_at_option = {"ghosts-at", "LIST",
                                     "Start the cops on these vertices: 0,5 or '(0,0) (4,2)'"};
const cli_option pacman_at_option = {"pacman-at", "VERTEX", "Start the robber on this vertex"};

static uint32_t count_cops(const question *asked, const vertex_list *ghosts)
{
    cli_run *run = asked->run;
    const uint32_t cops = cli_limited(run, "cops", 1, CBG_PURSUIT_MAX_TABLE_COPS, ghosts->count);
    if (ghosts->count != 0 && cops != ghosts->count)
        cli_fail(run, CLI_BAD_INPUT, "--cops is %" PRIu32 ", but --ghosts-at places %" PRIu32, cops,
                 ghosts->count);
    if (cops != 0)
        return cops;
    cbg_bounds fewest;
    check_answer(asked,
                 cbg_pursuit_cop_number(cli_context(run), asked->graph, asked->rules, &fewest));
    return (uint32_t)fewest.upper;
}

static void place(const question *asked, const cbg_pursuit_table *table, const vertex_list *list,
                  cbg_pursuit_position *position)
{
    cbg_pursuit_move move = {{0}};
    memcpy(move.to, list->at, list->count * sizeof *move.to);
    check_answer(asked,
                 cbg_pursuit_table_play(cli_context(asked->run), table, position, &move, position));
}

cbg_pursuit_table *open_game(const question *asked, cbg_pursuit_position *position)
{
    const vertex_list ghosts = option_vertices(asked, "ghosts-at", 1, CBG_PURSUIT_MAX_TABLE_COPS);
    const vertex_list pacman = option_vertices(asked, "pacman-at", 1, 1);
    const uint32_t cops = count_cops(asked, &ghosts);
    cbg_pursuit_table *table;
    check_answer(asked, cbg_pursuit_table_new(cli_context(asked->run), asked->graph, cops,
                                              asked->rules, &table));

    *position = (cbg_pursuit_position){.stage = CBG_PURSUIT_PLACE_COPS};
    if (ghosts.count > 0)
        place(asked, table, &ghosts, position);
    else if (pacman.count > 0)
        *position = after_best_move(asked, table, position);
    if (pacman.count > 0)
        place(asked, table, &pacman, position);
    return table;
}

cbg_pursuit_position after_best_move(const question *asked, const cbg_pursuit_table *table,
                                     const cbg_pursuit_position *position)
{
    cbg_pursuit_move move;
    cbg_pursuit_position after;
    cbg_context *context = cli_context(asked->run);
    check_answer(asked, cbg_pursuit_table_best_move(context, table, position, &move));
    check_answer(asked, cbg_pursuit_table_play(context, table, position, &move, &after));
    return after;
}

int64_t turns_left(const question *asked, const cbg_pursuit_table *table,
                   const cbg_pursuit_position *position)
{
    int64_t turns;
    check_answer(asked,
                 cbg_pursuit_table_turns_left(cli_context(asked->run), table, position, &turns));
    return turns;
}
