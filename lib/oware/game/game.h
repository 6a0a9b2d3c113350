/* A game: its positions in order, and the tags and comments of its record. Every pointer here is a
 * kept block, which cbg_oware_game_free() releases. */
#ifndef CBG_OWARE_GAME_H
#define CBG_OWARE_GAME_H

#include "oware/game/tag_list.h"
#include "oware/rules/moves.h"

/* A position, and the move that was played from it, if one has been. */
typedef struct {
    cbg_oware_position position;
    uint8_t house;
    char *comment; /* may be NULL */
} oware_ply;

struct cbg_oware_game {
    cbg_oware_rules rules;
    oware_ply *history; /* plies + 1 are in use */
    uint32_t plies, capacity;
    int32_t ending;
    oware_tag *tags; /* those that were set, in that order */
};

static inline const cbg_oware_position *oware_present(const cbg_oware_game *game)
{
    return &game->history[game->plies].position;
}

/* The seeds that a side captured with the move after `ply` others. */
static inline uint32_t oware_captured_at(const cbg_oware_game *game, uint32_t ply)
{
    const cbg_oware_position *before = &game->history[ply].position;
    return (uint32_t)(game->history[ply + 1].position.captures[before->side] -
                      before->captures[before->side]);
}

/* The same as a record marks it: a last move also has what its player collects from the board. */
uint32_t cbg_oware_marked_capture(const cbg_oware_game *game, uint32_t ply);

/* The plies since the last capture, before which no position can recur. */
uint32_t cbg_oware_quiet_plies(const cbg_oware_game *game);

/* These two allocate from the job, and keep what they allocate. */
cbg_status cbg_oware_begin_game(cbg_job *job, const cbg_oware_position *start,
                                const cbg_oware_rules *rules, cbg_oware_game **game);
cbg_status cbg_oware_append_move(cbg_job *job, cbg_oware_game *game, uint32_t house);

#endif
