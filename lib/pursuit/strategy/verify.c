/* Checking a strategy by the rules alone: nothing here uses the solver.
 *
 * A depth-first search follows the strategy against every reply. Its nodes are the positions with
 * the robber to move. The strategy wins if every move on the way exists and is legal, and no node
 * leads back to itself; the longest path is then its capture time. */
#include "core/memory.h"
#include "core/numbers.h"
#include "core/text/utf8.h"
#include "pursuit/strategy/player.h"
#include "pursuit/strategy/text.h"

#include <string.h>

/* A node's own word is the most turns left, or this while the node is on the path. */
#define ON_PATH UINT32_MAX

typedef struct {
    uint32_t node;       /* CBG_NO_POSITION for the robber's placement */
    uint32_t most_turns; /* over the replies tried so far */
    size_t first_reply;  /* the replies still to try run from here to the top of the stack */
} step;

typedef struct {
    cbg_player player;
    cbg_pursuit_position placed; /* the cops on their first vertices */
    cbg_position_set nodes;
    step *path;
    size_t depth, path_capacity;
    uint32_t *replies;
    size_t reply_count, reply_capacity;
    char flaw[CBG_PURSUIT_MAX_TEXT]; /* empty until one is found */
} verification;

static cbg_status note_flaw(verification *check, const cbg_pursuit_position *position,
                            const char *what, const char *why)
{
    char where[200], shown[sizeof where];
    cbg_writer writer = cbg_writer_begin(where, sizeof where);
    cbg_strategy_write_position(&writer, check->player.graph, check->nodes.cops, position);
    cbg_utf8_copy_printable(shown, sizeof shown - 4, where,
                            (size_t)cbg_min(writer.length, sizeof where));

    cbg_writer flaw = cbg_writer_begin(check->flaw, sizeof check->flaw - 1);
    cbg_write_text(&flaw, what);
    cbg_write_text(&flaw, " '");
    cbg_write_text(&flaw, shown);
    cbg_write_text(&flaw, strlen(shown) < writer.length ? "...'" : "'");
    cbg_write_text(&flaw, why[0] != '\0' ? ": " : "");
    cbg_write_text(&flaw, why);
    return CBG_OK;
}

static cbg_status enter(verification *check, uint32_t node, const cbg_pursuit_position *position)
{
    cbg_job *job = check->player.job;
    uint32_t count;
    CBG_TRY(cbg_player_list_replies(&check->player, position, &count));
    step *path = cbg_grow(job, check->path, &check->path_capacity, check->depth + 1, sizeof *path);
    if (path == NULL)
        return cbg_job_failure(job);
    check->path = path;
    uint32_t *replies = cbg_grow(job, check->replies, &check->reply_capacity,
                                 (uint64_t)check->reply_count + count + 1, sizeof *replies);
    if (replies == NULL)
        return cbg_job_failure(job);
    check->replies = replies;

    path[check->depth++] = (step){.node = node, .first_reply = check->reply_count};
    while (count > 0)
        replies[check->reply_count++] = check->player.list[--count];
    return CBG_OK;
}

/* A reply of the last node on the path lets the robber last through this many turns. */
static cbg_status note_turns(verification *check, uint32_t turns)
{
    step *last = &check->path[check->depth - 1];
    last->most_turns = (uint32_t)cbg_max(last->most_turns, turns);
    return CBG_OK;
}

/* Plays the strategy's move in a position that the robber has reached uncaught. */
static cbg_status follow(verification *check, const cbg_pursuit_position *reached)
{
    const cbg_position_set *moves = &check->player.strategy->moves;
    const uint32_t move = cbg_position_find(moves, reached);
    if (move == CBG_NO_POSITION)
        return note_flaw(check, reached, "there is no move for", "");
    cbg_pursuit_position next = *reached;
    bool is_legal;
    CBG_TRY(cbg_player_move_cops(&check->player, cbg_position_own_words(moves, move), &next,
                                 &is_legal));
    if (!is_legal)
        return note_flaw(check, reached, "the move is illegal in", check->player.context.message);
    if (next.stage == CBG_PURSUIT_CAPTURED)
        return note_turns(check, 1);

    uint32_t node = cbg_position_find(&check->nodes, &next);
    if (node == CBG_NO_POSITION) {
        CBG_TRY(cbg_position_add(check->player.job, &check->nodes, &next, &node));
        *cbg_position_own_words(&check->nodes, node) = ON_PATH;
        return enter(check, node, &next);
    }
    const uint32_t turns = *cbg_position_own_words(&check->nodes, node);
    if (turns == ON_PATH)
        return note_flaw(check, reached, "the robber can come back for ever to", "");
    return note_turns(check, 1 + turns);
}

static cbg_status try_next_reply(verification *check)
{
    const uint32_t node = check->path[check->depth - 1].node;
    cbg_pursuit_position position =
        node == CBG_NO_POSITION ? check->placed
                                : cbg_position_at(&check->nodes, node, CBG_PURSUIT_MOVE_ROBBER);
    CBG_TRY(
        cbg_player_move_robber(&check->player, check->replies[--check->reply_count], &position));
    return position.stage == CBG_PURSUIT_CAPTURED ? CBG_OK : follow(check, &position);
}

static cbg_status search(cbg_job *job, const cbg_graph *graph, const cbg_pursuit_strategy *strategy,
                         verification *check, int64_t *capture_time)
{
    CBG_TRY(cbg_player_begin(job, graph, strategy, &check->player));
    /* Any vertices make a placement, so nothing can be illegal here. */
    bool is_legal;
    CBG_TRY(cbg_player_move_cops(&check->player, strategy->start.to, &check->placed, &is_legal));
    CBG_TRY(enter(check, CBG_NO_POSITION, &check->placed));

    while (check->flaw[0] == '\0') {
        const step last = check->path[check->depth - 1];
        if (check->reply_count > last.first_reply) {
            CBG_TRY(try_next_reply(check));
        } else if (last.node == CBG_NO_POSITION) {
            *capture_time = last.most_turns;
            break;
        } else {
            *cbg_position_own_words(&check->nodes, last.node) = last.most_turns;
            check->depth--;
            CBG_TRY(note_turns(check, 1 + last.most_turns));
        }
        cbg_job_report(job, "positions", check->nodes.count, 0);
    }
    return CBG_OK;
}

cbg_status cbg_pursuit_strategy_verify(cbg_context *context, const cbg_graph *graph,
                                       const cbg_pursuit_strategy *strategy, int64_t *capture_time,
                                       char *flaw, size_t capacity, size_t *count)
{
    CBG_TRY(cbg_strategy_check_graph(context, graph, strategy));
    CBG_REQUIRE(context, capture_time);
    CBG_REQUIRE(context, count);
    verification check = {.nodes = {.cops = strategy->cops, .own_words = 1}};
    int64_t turns = CBG_NONE;
    cbg_job job;
    cbg_job_begin(&job, context);
    CBG_TRY(cbg_job_end(&job, search(&job, graph, strategy, &check, &turns)));

    cbg_writer writer = cbg_writer_begin(flaw, capacity);
    cbg_write_text(&writer, check.flaw);
    CBG_TRY(cbg_writer_end(context, &writer, count));
    *capture_time = turns;
    return CBG_OK;
}
