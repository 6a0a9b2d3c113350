/* Solving a position of a custom game. Its parts are option 0 of the search's stack.
 *
 * A winning move is looked for among the moves of the caller's own bytes, in an order that depends
 * only on what the function says of them. So what the game remembers never changes an answer. */
#include "core/lasting_job.h"
#include "core/numbers.h"
#include "core/sort.h"
#include "core/text/output.h"
#include "impartial/boards/custom/game.h"
#include "impartial/boards/search/misere.h"
#include "impartial/boards/search/value.h"
#include "impartial/position.h"

typedef struct {
    cbg_impartial_custom *game;
    cbg_part_search *search;
    const uint8_t *bytes;
    const size_t *lengths;
    size_t count;
    uint64_t heap;
    cbg_impartial_options options;

    /* In normal play, the XOR of the heap and the values of all the parts but `unvalued`, which is
     * `count` once every part has been valued. */
    uint64_t sum;
    size_t unvalued;

    /* The winning moves found. With `wants_one` the search for them ends at the first. */
    bool wants_one;
    cbg_impartial_custom_move *moves;
    size_t found, capacity;
} question;

static cbg_status push_part(const question *asked, size_t index)
{
    CBG_TRY(cbg_option_begin(asked->search));
    return cbg_option_add(asked->search, asked->search->parts[index]);
}

static cbg_status find_value(const question *asked, size_t index, uint64_t *value)
{
    CBG_TRY(push_part(asked, index));
    CBG_TRY(cbg_impartial_option_value(asked->search, 1, value));
    cbg_options_drop(asked->search, 1);
    return cbg_job_spend(asked->search->job, CBG_COMPONENT_WORK);
}

static cbg_status add_value(question *asked, size_t index)
{
    uint64_t value;
    CBG_TRY(find_value(asked, index, &value));
    asked->sum ^= value;
    return CBG_OK;
}

static cbg_status value_every_part(question *asked)
{
    const size_t index = asked->unvalued;
    asked->unvalued = asked->count;
    return index < asked->count ? add_value(asked, index) : CBG_OK;
}

static cbg_status set_up(question *asked)
{
    cbg_job *job = asked->search->job;
    CBG_TRY(cbg_impartial_check_count(job->context, asked->count));
    if (asked->count > 0)
        CBG_REQUIRE(job->context, asked->lengths);
    CBG_TRY(cbg_option_begin(asked->search));
    size_t longest = 0;
    for (size_t i = 0, offset = 0; i < asked->count; offset += asked->lengths[i++]) {
        CBG_TRY(cbg_impartial_custom_push_part(asked->search,
                                               asked->bytes != NULL ? asked->bytes + offset : NULL,
                                               asked->lengths[i], 0));
        longest = asked->lengths[i] > asked->lengths[longest] ? i : longest;
    }
    const bool wants_value =
        asked->wants_one && asked->options.values != CBG_IMPARTIAL_VALUES_NEVER;
    asked->unvalued = wants_value || asked->options.misere ? asked->count : longest;
    asked->sum = asked->heap;
    for (size_t i = 0; i < asked->count && !asked->options.misere; i++)
        if (i != asked->unvalued)
            CBG_TRY(add_value(asked, i));
    return CBG_OK;
}

/* The position with this heap, and with `move` in place of part `moved`, which may be `count`. */
static cbg_status wins_misere(const question *asked, size_t moved, cbg_option move, uint64_t heap,
                              bool *wins)
{
    cbg_part_search *search = asked->search;
    CBG_TRY(cbg_job_spend(search->job, asked->count));
    CBG_TRY(cbg_option_begin(search));
    for (size_t i = 0; i < asked->count; i++)
        if (i != moved)
            CBG_TRY(cbg_option_add(search, search->parts[i]));
    for (uint32_t i = 0; i < move.count; i++)
        CBG_TRY(cbg_option_add(search, search->parts[move.first + i]));
    CBG_TRY(cbg_option_add_nim(search, move.nim));
    CBG_TRY(cbg_option_add_nim(search, heap));
    return cbg_impartial_option_wins_misere(search, wins);
}

static cbg_status find_outcome(question *asked, bool *wins)
{
    if (asked->options.misere)
        return wins_misere(asked, asked->count, (cbg_option){0}, asked->heap, wins);
    bool loses = asked->sum == 0;
    if (asked->unvalued < asked->count) {
        CBG_TRY(push_part(asked, asked->unvalued));
        CBG_TRY(cbg_impartial_option_has_value(asked->search, 1, asked->sum, &loses));
        cbg_options_drop(asked->search, 1);
    }
    *wins = !loses;
    return CBG_OK;
}

static cbg_status find_terminal(const question *asked, bool *terminal)
{
    *terminal = asked->heap == 0;
    for (size_t i = 0; i < asked->count && *terminal; i++) {
        CBG_TRY(cbg_impartial_custom_list_moves(asked->game, asked->search->parts[i], false));
        *terminal = asked->search->option_count == 1;
        cbg_options_drop(asked->search, 1);
    }
    return CBG_OK;
}

static bool is_done(const question *asked)
{
    return asked->wants_one && asked->found > 0;
}

static void give(question *asked, int64_t part, uint64_t label)
{
    if (asked->moves != NULL && asked->found < asked->capacity)
        asked->moves[asked->found] = (cbg_impartial_custom_move){part, label};
    asked->found++;
}

/* Finds the moves of a part that leave it with the target value, or that win in misère play. */
static cbg_status try_part(question *asked, size_t index, uint64_t target)
{
    cbg_part_search *search = asked->search;
    CBG_TRY(cbg_impartial_custom_list_moves(asked->game, search->parts[index], true));
    CBG_TRY(cbg_impartial_search_reserve_order(search));
    const size_t end = search->option_count;
    for (size_t i = 1; i < end; i++) {
        const uint64_t cost = cbg_impartial_option_cost(search, &search->options[i]);
        search->order[i] = (asked->wants_one ? cost << 32 : 0) | i;
    }
    CBG_TRY(cbg_sort(search->job, search->order + 1, end - 1));
    for (size_t i = 1; i < end && !is_done(asked); i++) {
        const uint32_t option = (uint32_t)search->order[i];
        bool yes;
        CBG_TRY(asked->options.misere
                    ? wins_misere(asked, index, search->options[option], asked->heap, &yes)
                    : cbg_impartial_option_has_value(search, option, target, &yes));
        if (yes != asked->options.misere)
            give(asked, (int64_t)index, asked->game->moves.labels[option - 1]);
        CBG_TRY(cbg_job_spend(search->job, CBG_COMPONENT_WORK));
    }
    cbg_options_drop(search, 1);
    return CBG_OK;
}

/* In misère play the one size that loses is at most the number of other moves, or 1. */
static cbg_status try_heap(question *asked)
{
    if (!asked->options.misere) {
        CBG_TRY(value_every_part(asked));
        if ((asked->sum ^ asked->heap) < asked->heap)
            give(asked, CBG_NONE, asked->sum ^ asked->heap);
        return CBG_OK;
    }
    for (uint64_t left = 0; left < asked->heap; left++) {
        bool wins;
        CBG_TRY(wins_misere(asked, asked->count, (cbg_option){0}, left, &wins));
        if (!wins) {
            give(asked, CBG_NONE, left);
            break;
        }
    }
    return CBG_OK;
}

/* One move is first sought in the part that has no value yet, and then only where a value can
 * fall, since a part reaches every value below its own. */
static cbg_status find_winning_moves(question *asked)
{
    if (asked->wants_one && asked->unvalued < asked->count)
        CBG_TRY(try_part(asked, asked->unvalued, asked->sum));
    for (size_t i = 0; i < asked->count && !is_done(asked); i++) {
        uint64_t value = 0;
        if (!asked->options.misere && (asked->wants_one || i != asked->unvalued)) {
            CBG_TRY(value_every_part(asked));
            CBG_TRY(find_value(asked, i, &value));
        }
        if (asked->options.misere || !asked->wants_one || (asked->sum ^ value) < value)
            CBG_TRY(try_part(asked, i, asked->sum ^ value));
    }
    return asked->heap > 0 && !is_done(asked) ? try_heap(asked) : CBG_OK;
}

static cbg_status solve(question *asked, cbg_impartial_custom_answer *answer)
{
    bool wins, terminal;
    CBG_TRY(set_up(asked));
    CBG_TRY(find_outcome(asked, &wins));
    CBG_TRY(find_terminal(asked, &terminal));
    cbg_impartial_custom_answer found = {.winning = wins, .terminal = terminal};
    found.has_grundy = !asked->options.misere && (asked->unvalued == asked->count || !wins);
    found.grundy = found.has_grundy && wins ? asked->sum : 0;
    found.has_move = wins && !found.terminal;
    asked->moves = &found.move;
    asked->capacity = 1;
    const cbg_status status = found.has_move ? find_winning_moves(asked) : CBG_OK;
    asked->moves = NULL;
    CBG_TRY(status);
    if (found.has_move && asked->found == 0)
        return cbg_job_fail(asked->search->job, CBG_CALLBACK_FAILED,
                            "the move function changed its list of moves");
    *answer = found;
    return CBG_OK;
}

/* With an `answer` it solves the position, and otherwise lists its winning moves. */
static cbg_status ask(cbg_context *context, question *asked, cbg_impartial_custom_answer *answer)
{
    cbg_impartial_custom *game = asked->game;
    CBG_REQUIRE(context, game);
    if (game->is_busy)
        return cbg_fail(context, CBG_INVALID_ARGUMENT, "the game is in use by another call");
    cbg_job job;
    cbg_job_begin(&job, context);
    asked->search = &game->search;
    cbg_impartial_search_resume(&game->search, cbg_job_continue(&game->lasting, &job),
                                asked->options.misere);
    game->is_busy = true;
    cbg_status status = answer != NULL ? solve(asked, answer) : set_up(asked);
    if (answer == NULL && status == CBG_OK)
        status = find_winning_moves(asked);
    game->is_busy = false;
    return cbg_job_end(&job, status);
}

cbg_status cbg_impartial_custom_solve(cbg_context *context, cbg_impartial_custom *game,
                                      const uint8_t *parts, const size_t *lengths, size_t count,
                                      uint64_t nim_heap, const cbg_impartial_options *options,
                                      cbg_impartial_custom_answer *answer)
{
    CBG_REQUIRE(context, answer);
    question asked = {.game = game,
                      .bytes = parts,
                      .lengths = lengths,
                      .count = count,
                      .heap = nim_heap,
                      .options = cbg_impartial_options_or_defaults(options),
                      .wants_one = true};
    return ask(context, &asked, answer);
}

cbg_status cbg_impartial_custom_winning_moves(cbg_context *context, cbg_impartial_custom *game,
                                              const uint8_t *parts, const size_t *lengths,
                                              size_t count, uint64_t nim_heap,
                                              const cbg_impartial_options *options,
                                              cbg_impartial_custom_move *moves, size_t capacity,
                                              size_t *move_count)
{
    CBG_REQUIRE(context, move_count);
    question asked = {.game = game,
                      .bytes = parts,
                      .lengths = lengths,
                      .count = count,
                      .heap = nim_heap,
                      .options = cbg_impartial_options_or_defaults(options),
                      .moves = moves,
                      .capacity = capacity};
    CBG_TRY(ask(context, &asked, NULL));
    return cbg_give_count(context, asked.found, moves, capacity, move_count);
}
