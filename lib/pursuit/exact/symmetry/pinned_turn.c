/* Only one tuple of pinned cops is kept for each orbit, and a move may lead to another. So each
 * move has a target, which is the kept tuple of that orbit, and an automorphism through which the
 * target's table is read. Where that is the identity, as when he stays, the rows are ANDed as they
 * lie. */
#include "pursuit/exact/symmetry/pinned_turn.h"

#include "core/memory.h"
#include "pursuit/exact/symmetry/images.h"
#include "pursuit/exact/turns/slices.h"

#include <string.h>

/* The moves of the cop from one tuple. */
typedef struct {
    uint32_t home;
    uint32_t first, end;
    uint32_t *targets;
    uint32_t *is_identity;
    uint32_t *maps; /* for each move, the image of every vertex */
} pinned_moves;

static void compose(const cbg_pursuit_mapping *mapping, uint32_t vertices, uint32_t *restrict map)
{
#pragma GCC unroll 4
    for (uint32_t vertex = 0; vertex < vertices; vertex++)
        map[vertex] = mapping->maps[0][vertex];
    for (uint32_t i = 1; i < mapping->count; i++) {
#pragma GCC unroll 4
        for (uint32_t vertex = 0; vertex < vertices; vertex++)
            map[vertex] = mapping->maps[i][map[vertex]];
    }
}

static cbg_status find_targets(cbg_job *job, const cbg_pursuit_run *run, uint32_t cop,
                               const pinned_moves *moves)
{
    const uint32_t vertices = run->game->board.vertices;
    uint32_t cops[CBG_PURSUIT_MOST_COPS];
    memcpy(cops, cbg_pursuit_tuple(run->layout, run->tuple), run->layout->pinned * sizeof *cops);
    for (uint32_t move = moves->first; move < moves->end; move++) {
        cbg_pursuit_mapping mapping;
        cops[cop] = cbg_pursuit_list(&run->game->cop_moves, moves->home)[move];
        moves->targets[move] =
            (uint32_t)cbg_pursuit_find_tuple(run->layout, vertices, cops, &mapping);
        moves->is_identity[move] = mapping.count == 0;
        if (mapping.count > 0)
            compose(&mapping, vertices, moves->maps + (size_t)move * vertices);
        CBG_TRY(cbg_job_spend(job, (uint64_t)vertices * mapping.count));
    }
    return CBG_OK;
}

/* Plays the moves on one batch, which starts at `first_row` of the free cops' table. */
static cbg_status move_in_batch(cbg_job *job, const cbg_pursuit_run *run,
                                const cbg_pursuit_pinned_turn *turn, const pinned_moves *moves,
                                size_t first_row, cbg_pursuit_images *images)
{
    const cbg_pursuit_game *game = run->game;
    const size_t words = game->words, table_words = run->layout->rows_each * words;
    const cbg_pursuit_slicer slicer = cbg_pursuit_slicer_for(job, &game->placements, words);
    uint64_t *rows = turn->before + run->tuple * table_words + first_row * words;
    if (!turn->adds_moves)
        CBG_TRY(cbg_fill(job, rows, 0xff, images->count * words * sizeof *rows));
    for (uint32_t move = moves->first; move < moves->end; move++) {
        const uint64_t *table = turn->after + moves->targets[move] * table_words;
        const uint64_t *exempt = cbg_pursuit_forbidding(game, moves->home, move);
        const uint32_t *map = moves->maps + (size_t)move * game->board.vertices;
        if (moves->is_identity[move])
            CBG_TRY(cbg_pursuit_and_rows(&slicer, rows, table + first_row * words, images->count,
                                         exempt));
        else
            CBG_TRY(cbg_pursuit_add_image(job, images, table, map, map, exempt));
    }
    return cbg_pursuit_apply_images(job, images, rows);
}

cbg_status cbg_pursuit_move_pinned_cop(cbg_job *job, const cbg_pursuit_run *run,
                                       const cbg_pursuit_pinned_turn *turn, uint32_t *scratch,
                                       uint64_t *columns)
{
    const cbg_pursuit_game *game = run->game;
    const uint32_t cops = run->layout->free_cops;
    const uint32_t home = cbg_pursuit_tuple(run->layout, run->tuple)[turn->cop];
    const size_t count = cbg_pursuit_list_length(&game->cop_moves, home);
    uint32_t *places = scratch + count * (game->board.vertices + 2);
    const pinned_moves moves = {.home = home,
                                .first = turn->adds_moves,
                                .end = (uint32_t)count,
                                .targets = scratch,
                                .is_identity = scratch + count,
                                .maps = scratch + 2 * count};
    CBG_TRY(find_targets(job, run, turn->cop, &moves));

    const size_t end = cbg_pursuit_block(&game->placements, cops, run->end);
    for (size_t row = cbg_pursuit_block(&game->placements, cops, run->first); row < end;) {
        cbg_pursuit_images images = {.placements = &game->placements,
                                     .vertices = game->board.vertices,
                                     .words = game->words,
                                     .cops = places,
                                     .cop_count = cops,
                                     .count = (size_t)cbg_min(end - row, CBG_PURSUIT_BATCH),
                                     .columns = columns};
        cbg_pursuit_list_placements(&game->placements, cops, row, images.count, cops, places);
        CBG_TRY(move_in_batch(job, run, turn, &moves, row, &images));
        row += images.count;
    }
    return CBG_OK;
}
