/* A game in progress: playing, undoing, and the rules that need a history. */
#include "oware/game/game.h"

#include "core/memory.h"

#include <inttypes.h>

enum { FIRST_CAPACITY = 128 };

uint32_t cbg_oware_quiet_plies(const cbg_oware_game *game)
{
    uint32_t first = game->plies;
    while (first > 0 && oware_captured_at(game, first - 1) == 0)
        first--;
    return game->plies - first;
}

static bool has_recurred(const cbg_oware_game *game)
{
    const uint32_t quiet_plies = cbg_oware_quiet_plies(game);
    for (uint32_t back = 2; back <= quiet_plies; back += 2)
        if (memcmp(&game->history[game->plies - back].position, oware_present(game),
                   sizeof(cbg_oware_position)) == 0)
            return true;
    return false;
}

static int32_t find_ending(const cbg_oware_game *game)
{
    const cbg_oware_position *present = oware_present(game);
    if (!game->rules.plays_on && oware_has_majority(present))
        return CBG_OWARE_ENDING_MAJORITY;
    if (oware_moves_of(present, &game->rules) == 0)
        return CBG_OWARE_ENDING_NO_MOVE;
    if (oware_repetition_counts(&game->rules, oware_board_of(present)) && has_recurred(game))
        return CBG_OWARE_ENDING_REPETITION;
    if (game->rules.max_plies != 0 && game->plies >= game->rules.max_plies)
        return CBG_OWARE_ENDING_PLY_LIMIT;
    return CBG_OWARE_ENDING_NONE;
}

cbg_status cbg_oware_begin_game(cbg_job *job, const cbg_oware_position *start,
                                const cbg_oware_rules *rules, cbg_oware_game **game)
{
    cbg_oware_game *made = cbg_allocate(job, 1, sizeof *made);
    oware_ply *history = made != NULL ? cbg_allocate(job, FIRST_CAPACITY, sizeof *history) : NULL;
    if (history == NULL)
        return cbg_job_failure(job);
    history[0] = (oware_ply){.position = *start};
    *made = (cbg_oware_game){.rules = *rules, .history = history, .capacity = FIRST_CAPACITY};
    made->ending = find_ending(made);
    cbg_keep(job, history);
    cbg_keep(job, made);
    *game = made;
    return CBG_OK;
}

cbg_status cbg_oware_game_new(cbg_context *context, const cbg_oware_position *start,
                              const cbg_oware_rules *rules, cbg_oware_game **game)
{
    CBG_REQUIRE(context, game);
    *game = NULL;
    const cbg_oware_position first = start != NULL ? *start : oware_start();
    const cbg_oware_rules in_force = oware_rules_or_abapa(rules);
    CBG_TRY(cbg_oware_check_position(context, &first));
    cbg_job job;
    cbg_job_begin(&job, context);
    return cbg_job_end(&job, cbg_oware_begin_game(&job, &first, &in_force, game));
}

void cbg_oware_game_free(cbg_oware_game *game)
{
    if (game == NULL)
        return;
    for (uint32_t ply = 0; ply < game->plies; ply++)
        cbg_release(game->history[ply].comment);
    cbg_oware_free_tags(game->tags);
    cbg_release(game->history);
    cbg_release(game);
}

cbg_status cbg_oware_game_rules(cbg_context *context, const cbg_oware_game *game,
                                cbg_oware_rules **rules)
{
    CBG_REQUIRE(context, rules);
    *rules = NULL;
    CBG_REQUIRE(context, game);
    return cbg_oware_copy_rules(context, &game->rules, rules);
}

cbg_status cbg_oware_game_move_check(cbg_context *context, const cbg_oware_game *game,
                                     uint32_t house, int32_t *fault)
{
    CBG_REQUIRE(context, game);
    CBG_TRY(cbg_oware_check_house(context, house));
    CBG_REQUIRE(context, fault);
    *fault = game->ending != CBG_OWARE_ENDING_NONE
                 ? CBG_OWARE_FAULT_GAME_OVER
                 : cbg_oware_judge(oware_present(game), house, &game->rules);
    return CBG_OK;
}

static cbg_status make_room(cbg_job *job, cbg_oware_game *game)
{
    if (game->plies + 1 < game->capacity)
        return CBG_OK;
    oware_ply *larger = cbg_allocate(job, 2 * game->capacity, sizeof *larger);
    if (larger == NULL)
        return cbg_job_failure(job);
    memcpy(larger, game->history, game->capacity * sizeof *larger);
    cbg_keep(job, larger);
    cbg_release(game->history);
    game->history = larger;
    game->capacity *= 2;
    return CBG_OK;
}

static void update_result(cbg_oware_game *game)
{
    game->ending = find_ending(game);
    cbg_oware_remove_tag(&game->tags, OWARE_TEXT("Result"));
}

cbg_status cbg_oware_append_move(cbg_job *job, cbg_oware_game *game, uint32_t house)
{
    int32_t fault;
    CBG_TRY(cbg_oware_game_move_check(job->context, game, house, &fault));
    CBG_TRY(cbg_oware_refuse(job->context, house, fault));
    if (game->plies == CBG_OWARE_MAX_PLIES)
        return cbg_job_fail(job, CBG_TOO_LARGE, "a game has at most %d plies", CBG_OWARE_MAX_PLIES);
    CBG_TRY(make_room(job, game));
    oware_ply *last = &game->history[game->plies++];
    last->house = (uint8_t)house;
    last[1] = (oware_ply){.position = cbg_oware_after(&last->position, house, &game->rules)};
    update_result(game);
    return CBG_OK;
}

cbg_status cbg_oware_game_play(cbg_context *context, cbg_oware_game *game, uint32_t house)
{
    cbg_job job;
    cbg_job_begin(&job, context);
    return cbg_job_end(&job, cbg_oware_append_move(&job, game, house));
}

cbg_status cbg_oware_game_undo(cbg_context *context, cbg_oware_game *game)
{
    CBG_REQUIRE(context, game);
    if (game->plies == 0)
        return cbg_fail(context, CBG_ILLEGAL_MOVE, "there is no move to undo");
    oware_ply *last = &game->history[--game->plies];
    cbg_release(last->comment);
    last->comment = NULL;
    update_result(game);
    return CBG_OK;
}

uint32_t cbg_oware_game_score(const cbg_oware_game *game, int32_t side)
{
    if (game == NULL || (side != CBG_OWARE_SOUTH && side != CBG_OWARE_NORTH))
        return 0;
    const cbg_oware_position *present = oware_present(game);
    const uint32_t captures = present->captures[side];
    if (game->ending == CBG_OWARE_ENDING_REPETITION && game->rules.halves_cycles)
        return captures + cbg_oware_position_seeds(present) / 2; /* an odd seed goes to neither */
    if (game->ending == CBG_OWARE_ENDING_REPETITION || game->ending == CBG_OWARE_ENDING_NO_MOVE)
        return captures + (uint32_t)oware_row_total(oware_row_of(present, (unsigned)side));
    return captures;
}

uint32_t cbg_oware_marked_capture(const cbg_oware_game *game, uint32_t ply)
{
    const cbg_oware_position *before = &game->history[ply].position;
    if (ply + 1 < game->plies)
        return oware_captured_at(game, ply);
    return cbg_oware_game_score(game, before->side) - before->captures[before->side];
}

int32_t cbg_oware_game_state(const cbg_oware_game *game)
{
    if (game == NULL)
        return 0;
    if (game->ending == CBG_OWARE_ENDING_NONE)
        return CBG_OWARE_PLAYING;
    const uint32_t south = cbg_oware_game_score(game, CBG_OWARE_SOUTH);
    const uint32_t north = cbg_oware_game_score(game, CBG_OWARE_NORTH);
    if (south == north)
        return CBG_OWARE_DRAWN;
    return south > north ? CBG_OWARE_SOUTH_WON : CBG_OWARE_NORTH_WON;
}

int32_t cbg_oware_game_ending(const cbg_oware_game *game)
{
    return game != NULL ? game->ending : 0;
}

uint32_t cbg_oware_game_plies(const cbg_oware_game *game)
{
    return game != NULL ? game->plies : 0;
}

static cbg_status refuse_ply(cbg_context *context, const cbg_oware_game *game, uint32_t ply)
{
    return cbg_fail(context, CBG_INVALID_ARGUMENT,
                    "ply %" PRIu32 " is out of range in a game of %" PRIu32, ply, game->plies);
}

cbg_status cbg_oware_game_position(cbg_context *context, const cbg_oware_game *game, uint32_t ply,
                                   cbg_oware_position *position)
{
    CBG_REQUIRE(context, game);
    CBG_REQUIRE(context, position);
    if (ply > game->plies)
        return refuse_ply(context, game, ply);
    *position = game->history[ply].position;
    return CBG_OK;
}

cbg_status cbg_oware_game_move(cbg_context *context, const cbg_oware_game *game, uint32_t ply,
                               uint32_t *house)
{
    CBG_REQUIRE(context, game);
    if (ply >= game->plies)
        return refuse_ply(context, game, ply);
    CBG_REQUIRE(context, house);
    *house = game->history[ply].house;
    return CBG_OK;
}
