/* The win test, in three stages, of which few tests need the last.
 *
 * The first works back from the goal, for all pieces at once, and ignores the rule against crossing
 * an interval twice. If that reaches no playable piece, there is no win. The second follows one of
 * the chains that it found, which is usually a real path. The third searches all paths, bouncing
 * only on the pieces of those chains. */
#include "gyges/threat.h"

typedef struct {
    gyges_board board;
    uint64_t empty;
    uint64_t far_row;
} win_search;

/* The squares of one leg into the goal, whose last step is from one of `lasts`. */
static uint64_t final_leg(const gyges_legs *legs, gyges_intervals open, uint64_t lasts)
{
    const uint64_t last = take_bit(&lasts);
    uint64_t firsts = legs->after_one & step_from(open, last);
    return last | take_bit(&firsts);
}

static uint64_t find_path(const win_search *search, uint64_t from, gyges_intervals open,
                          uint64_t useful)
{
    const gyges_legs legs = legs_from(&search->board, search->empty, open, from);
    if ((legs.last & search->far_row) != 0)
        return final_leg(&legs, open, legs.last & search->far_row);

    for (uint64_t bounces = legs.ends & useful; bounces != 0;) {
        /* The piece farthest ahead is the likeliest to finish. */
        const uint64_t piece = cbg_bit(search->far_row == GYGES_LAST_ROW ? cbg_highest_bit(bounces)
                                                                         : cbg_lowest_bit(bounces));
        bounces ^= piece;
        gyges_route routes[GYGES_MAX_ROUTES];
        const unsigned count = routes_to(&legs, open, piece, routes);
        for (unsigned i = 0; i < count; i++) {
            const uint64_t rest = find_path(search, piece, routes[i].open, useful ^ piece);
            if (rest != 0)
                return routes[i].squares | rest;
        }
    }
    return 0;
}

static uint64_t search_paths(gyges_chains *chains, const gyges_board *board, unsigned side)
{
    extend_chains(chains, board, 0);
    for (uint64_t starts = chains->playable & chains->leading; starts != 0;) {
        const uint64_t start = take_bit(&starts);
        const win_search search = {*board, empties_of(board) | start, far_row_of(side)};
        const uint64_t path = find_path(&search, start, all_intervals(), chains->leading ^ start);
        if (path != 0)
            return start | path;
    }
    return 0;
}

/* A step from `at` to one of `allowed` that the path has not visited; 0 if there is none. */
CBG_INLINE uint64_t advance(uint64_t at, uint64_t allowed, uint64_t *path)
{
    uint64_t nexts = spread(at) & allowed & ~*path;
    const uint64_t next = take_bit(&nexts);
    *path |= next;
    return next;
}

/* Follows one chain down the layers, or gives 0. It visits no square twice, and so no interval. */
static uint64_t follow_chain(const gyges_chains *chains, const gyges_board *board, uint64_t start)
{
    const uint64_t empty = empties_of(board);
    uint64_t at = start, path = start;
    for (const gyges_layer *layer = chains->newest - 1; at != 0; layer--) {
        if ((at & board->high) != 0) {
            if ((at & board->low) != 0)
                at = advance(at, layer->two_away & empty, &path);
            at = advance(at, layer->one_away & empty, &path);
        }
        if (layer->targets == 0)
            return at != 0 ? path : 0;
        at = advance(at, layer->targets, &path);
    }
    return 0;
}

uint64_t cbg_gyges_confirm_win(gyges_chains *chains, const gyges_board *board, unsigned side)
{
    for (uint64_t starts = chains->playable & chains->leading; starts != 0;) {
        const uint64_t path = follow_chain(chains, board, take_bit(&starts));
        if (path != 0)
            return path;
    }
    return search_paths(chains, board, side);
}

uint64_t cbg_gyges_winning_path(const gyges_board *board, unsigned side)
{
    gyges_chains chains;
    return find_win(&chains, board, side);
}

void cbg_gyges_remember_threat(gyges_threat_memory *memory, const gyges_board *board, uint64_t path)
{
    /* The start stays playable while the rows behind it stay empty. If they are only blocked, any
     * change might free them. */
    const uint64_t behind = rows_behind(playable_pieces(board, board->side), board->side);
    const uint64_t squares = (behind & pieces_of(board)) == 0 ? path | behind : GYGES_ALL_CELLS;
    memory->threats[memory->found++ % GYGES_KNOWN_THREATS] =
        (gyges_threat){squares, board->low, board->high};
}
