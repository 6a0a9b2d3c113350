/* The public calls that need only the rules: listing moves, and playing one.
 *
 * The reasons for a refusal name no vertex, since the caller may know them by labels. */
#include "core/text/output.h"
#include "pursuit/rules/referee.h"

#include <inttypes.h>

/* One call: its job, and a referee who has checked the position. */
typedef struct {
    cbg_job job;
    cbg_pursuit_rules rules;
    cbg_pursuit_referee referee;
    int32_t stage;
} rules_call;

/* The job has begun, even after a failure. */
static cbg_status begin(cbg_context *context, const cbg_graph *graph, uint32_t cops,
                        const cbg_pursuit_position *position, const cbg_pursuit_options *options,
                        rules_call *call)
{
    cbg_job_begin(&call->job, context);
    call->rules = cbg_pursuit_options_or_defaults(options).rules;
    call->referee = (cbg_pursuit_referee){
        .job = &call->job, .graph = graph, .rules = &call->rules, .cops = cops};
    CBG_REQUIRE(context, position);
    CBG_TRY(cbg_pursuit_check_game(context, graph, cops, &call->rules));
    return cbg_pursuit_check_position(&call->referee, position, &call->stage);
}

cbg_status cbg_pursuit_is_captured(cbg_context *context, const cbg_graph *graph, uint32_t cops,
                                   const cbg_pursuit_position *position,
                                   const cbg_pursuit_options *options, int32_t *captured)
{
    CBG_REQUIRE(context, captured);
    rules_call call;
    CBG_TRY(cbg_job_end(&call.job, begin(context, graph, cops, position, options, &call)));
    *captured = call.stage == CBG_PURSUIT_CAPTURED;
    return CBG_OK;
}

/* A list on its way to the caller. It counts every vertex, and stores those that fit. */
typedef struct {
    uint32_t *vertices;
    size_t capacity, count;
} vertex_list;

static cbg_status add(cbg_job *job, vertex_list *list, uint32_t vertex)
{
    if (list->vertices != NULL && list->count < list->capacity)
        list->vertices[list->count] = vertex;
    list->count++;
    return cbg_job_spend(job, 4);
}

/* A fast piece's choices come nearest first, and are put in order by going through the ball. */
static cbg_status list_choices(rules_call *call, const cbg_pursuit_choices *choices, uint32_t speed,
                               vertex_list *list)
{
    if (speed > 1) {
        for (uint32_t vertex = 0; vertex < call->referee.graph->vertex_count; vertex++) {
            if (cbg_pursuit_ball_has(&call->referee.around, vertex))
                CBG_TRY(add(&call->job, list, vertex));
            CBG_TRY(cbg_job_spend(&call->job, 1));
        }
        return CBG_OK;
    }
    uint32_t next = 0;
    for (; next < choices->other_count && choices->others[next] < choices->home; next++)
        CBG_TRY(add(&call->job, list, choices->others[next]));
    if (choices->may_stay)
        CBG_TRY(add(&call->job, list, choices->home));
    for (; next < choices->other_count; next++)
        CBG_TRY(add(&call->job, list, choices->others[next]));
    return CBG_OK;
}

static cbg_status list_robber_moves(rules_call *call, const cbg_pursuit_position *position,
                                    vertex_list *list)
{
    if (call->stage == CBG_PURSUIT_PLACE_ROBBER)
        for (uint32_t vertex = 0; vertex < call->referee.graph->vertex_count; vertex++)
            if (cbg_pursuit_may_start(&call->referee, position, vertex))
                CBG_TRY(add(&call->job, list, vertex));
    if (call->stage != CBG_PURSUIT_MOVE_ROBBER)
        return CBG_OK;
    cbg_pursuit_choices choices;
    CBG_TRY(cbg_pursuit_robber_choices(&call->referee, position, &choices));
    return list_choices(call, &choices, call->rules.robber_speed, list);
}

cbg_status cbg_pursuit_robber_moves(cbg_context *context, const cbg_graph *graph, uint32_t cops,
                                    const cbg_pursuit_position *position,
                                    const cbg_pursuit_options *options, uint32_t *vertices,
                                    size_t capacity, size_t *count)
{
    CBG_REQUIRE(context, count);
    rules_call call;
    vertex_list list = {.vertices = vertices, .capacity = capacity};
    cbg_status status = begin(context, graph, cops, position, options, &call);
    if (status == CBG_OK)
        status = list_robber_moves(&call, position, &list);
    CBG_TRY(cbg_job_end(&call.job, status));
    return cbg_give_count(context, list.count, vertices, capacity, count);
}

static cbg_status list_cop_moves(rules_call *call, const cbg_pursuit_position *position,
                                 uint32_t cop, vertex_list *list)
{
    if (cop >= call->referee.cops)
        return cbg_fail(call->job.context, CBG_INVALID_ARGUMENT,
                        "there is no cop %" PRIu32 ": the last is %" PRIu32, cop,
                        call->referee.cops - 1);
    if (call->stage == CBG_PURSUIT_PLACE_COPS)
        for (uint32_t vertex = 0; vertex < call->referee.graph->vertex_count; vertex++)
            CBG_TRY(add(&call->job, list, vertex));
    if (call->stage != CBG_PURSUIT_MOVE_COPS || position->cops[cop] == CBG_PURSUIT_REMOVED)
        return CBG_OK;
    cbg_pursuit_choices choices;
    CBG_TRY(cbg_pursuit_cop_choices(&call->referee, position, cop, &choices));
    return list_choices(call, &choices, call->rules.cop_speed, list);
}

cbg_status cbg_pursuit_cop_moves(cbg_context *context, const cbg_graph *graph, uint32_t cops,
                                 const cbg_pursuit_position *position, uint32_t cop,
                                 const cbg_pursuit_options *options, uint32_t *vertices,
                                 size_t capacity, size_t *count)
{
    CBG_REQUIRE(context, count);
    rules_call call;
    vertex_list list = {.vertices = vertices, .capacity = capacity};
    cbg_status status = begin(context, graph, cops, position, options, &call);
    if (status == CBG_OK)
        status = list_cop_moves(&call, position, cop, &list);
    CBG_TRY(cbg_job_end(&call.job, status));
    return cbg_give_count(context, list.count, vertices, capacity, count);
}

static bool is_among(const cbg_pursuit_choices *choices, uint32_t vertex)
{
    for (uint32_t i = 0; i < cbg_pursuit_choice_count(choices); i++)
        if (cbg_pursuit_choice(choices, i) == vertex)
            return true;
    return false;
}

static const char *what_a_move_is(const cbg_graph *graph, bool must_move)
{
    if (graph->directed)
        return must_move ? "a move follows one arc forwards"
                         : "a move follows one arc forwards, or stays";
    return must_move ? "a move is to a neighbour" : "a move is to a neighbour, or to stay";
}

static cbg_status refuse_robber(const rules_call *call, const cbg_pursuit_position *position,
                                uint32_t to)
{
    cbg_context *context = call->job.context;
    const cbg_pursuit_rules *rules = &call->rules;
    if (rules->robber_speed == CBG_PURSUIT_INFINITE_SPEED)
        return cbg_fail(context, CBG_ILLEGAL_MOVE,
                        "the robber has no path there that avoids being caught on the way");
    if (rules->robber_speed > 1)
        return cbg_fail(context, CBG_ILLEGAL_MOVE,
                        "the robber has no path there of at most %" PRIu32
                        " steps that avoids being caught on the way",
                        rules->robber_speed);
    if (rules->variant == CBG_PURSUIT_SURROUND && cbg_pursuit_cops_on(&call->referee, position, to))
        return cbg_fail(context, CBG_ILLEGAL_MOVE,
                        "in the surrounding game the robber may not end his turn on a cop");
    if (to == position->robber)
        return cbg_fail(context, CBG_ILLEGAL_MOVE, "in this game the robber must move");
    return cbg_fail(context, CBG_ILLEGAL_MOVE, "that is too far: %s",
                    what_a_move_is(call->referee.graph, cbg_pursuit_robber_must_move(rules)));
}

static cbg_status play_robber(rules_call *call, uint32_t to, cbg_pursuit_position *position)
{
    cbg_pursuit_referee *referee = &call->referee;
    if (call->stage == CBG_PURSUIT_PLACE_ROBBER) {
        if (!cbg_pursuit_may_start(referee, position, to))
            return cbg_fail(call->job.context, CBG_ILLEGAL_MOVE,
                            "in the surrounding game the robber may not start on a cop");
    } else {
        cbg_pursuit_choices choices;
        CBG_TRY(cbg_pursuit_robber_choices(referee, position, &choices));
        if (!is_among(&choices, to))
            return refuse_robber(call, position, to);
        const uint32_t victim = cbg_pursuit_victim(referee, position, to);
        if (victim < referee->cops)
            position->cops[victim] = CBG_PURSUIT_REMOVED;
    }
    position->robber = to;
    position->stage = CBG_PURSUIT_MOVE_COPS;
    return CBG_OK;
}

static cbg_status refuse_cop(const rules_call *call, uint32_t cop, uint32_t from, uint32_t to)
{
    cbg_context *context = call->job.context;
    const cbg_pursuit_rules *rules = &call->rules;
    const cbg_graph *graph = call->referee.graph;
    const uint32_t cops = call->referee.cops;
    if (rules->cop_speed > 1)
        return cbg_fail(context, CBG_ILLEGAL_MOVE,
                        "cop %" PRIu32 " of %" PRIu32 " moves too far: a move is at most %" PRIu32
                        " steps",
                        cop + 1, cops, rules->cop_speed);
    if (from != to && !cbg_graph_has_edge(graph, from, to))
        return cbg_fail(context, CBG_ILLEGAL_MOVE,
                        "cop %" PRIu32 " of %" PRIu32 " moves too far: %s", cop + 1, cops,
                        what_a_move_is(graph, rules->variant == CBG_PURSUIT_FULLY_ACTIVE ||
                                                  rules->variant == CBG_PURSUIT_ZOMBIE));
    return cbg_fail(context, CBG_ILLEGAL_MOVE, "cop %" PRIu32 " of %" PRIu32 " %s", cop + 1, cops,
                    rules->variant == CBG_PURSUIT_FULLY_ACTIVE
                        ? "stays, but in the fully active game every cop must move"
                    : rules->variant == CBG_PURSUIT_ZOMBIE
                        ? "is a zombie, who must step nearer the robber, and stays if he cannot"
                        : "is a lazy zombie, who must step nearer the robber or stay");
}

static cbg_status check_cop_moves(rules_call *call, const cbg_pursuit_position *position,
                                  const cbg_pursuit_move *move)
{
    uint32_t movers = 0;
    for (uint32_t cop = 0; cop < call->referee.cops; cop++) {
        if (position->cops[cop] == CBG_PURSUIT_REMOVED)
            continue;
        cbg_pursuit_choices choices;
        CBG_TRY(cbg_pursuit_cop_choices(&call->referee, position, cop, &choices));
        if (!is_among(&choices, move->to[cop]))
            return refuse_cop(call, cop, position->cops[cop], move->to[cop]);
        movers += move->to[cop] != position->cops[cop];
    }
    if (call->rules.lazy && movers > 1)
        return cbg_fail(call->job.context, CBG_ILLEGAL_MOVE,
                        "in the lazy game only one may move in a turn, not %" PRIu32, movers);
    if (movers == 0 && !cbg_pursuit_cops_may_pass(&call->referee, position))
        return cbg_fail(call->job.context, CBG_ILLEGAL_MOVE,
                        "in the active game at least one cop must move");
    return CBG_OK;
}

static cbg_status play_cops(rules_call *call, const cbg_pursuit_move *move,
                            cbg_pursuit_position *position)
{
    const bool is_placement = call->stage == CBG_PURSUIT_PLACE_COPS;
    cbg_pursuit_position next = *position;
    for (uint32_t cop = 0; cop < call->referee.cops; cop++) {
        if (is_placement || position->cops[cop] != CBG_PURSUIT_REMOVED) {
            CBG_TRY(cbg_pursuit_check_vertex(&call->referee, "a cop", move->to[cop]));
            next.cops[cop] = move->to[cop];
        }
    }
    if (!is_placement)
        CBG_TRY(check_cop_moves(call, position, move));
    next.stage++;
    *position = next;
    return CBG_OK;
}

static cbg_status play(rules_call *call, const cbg_pursuit_move *move,
                       cbg_pursuit_position *position)
{
    CBG_TRY(cbg_pursuit_check_not_over(call->job.context, call->stage));
    if (cbg_pursuit_is_robbers_turn(position)) {
        CBG_TRY(cbg_pursuit_check_vertex(&call->referee, "the robber", move->to[0]));
        CBG_TRY(play_robber(call, move->to[0], position));
    } else {
        CBG_TRY(play_cops(call, move, position));
    }
    CBG_TRY(cbg_pursuit_check_position(&call->referee, position, &call->stage));
    position->stage = call->stage;
    return CBG_OK;
}

cbg_status cbg_pursuit_play(cbg_context *context, const cbg_graph *graph, uint32_t cops,
                            const cbg_pursuit_position *position, const cbg_pursuit_move *move,
                            const cbg_pursuit_options *options, cbg_pursuit_position *after)
{
    CBG_REQUIRE(context, position);
    CBG_REQUIRE(context, move);
    CBG_REQUIRE(context, after);
    rules_call call;
    cbg_pursuit_position next = *position;
    cbg_status status = begin(context, graph, cops, position, options, &call);
    if (status == CBG_OK)
        status = play(&call, move, &next);
    CBG_TRY(cbg_job_end(&call.job, status));
    *after = next;
    return CBG_OK;
}
