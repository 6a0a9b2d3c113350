/* Moves on public positions: their letters, the legal ones, and why the others are refused. */
#include "oware/rules/moves.h"

#include "core/text/scanner.h"

#include <inttypes.h>

const char *cbg_oware_house_text(uint32_t house)
{
    static const char letters[CBG_OWARE_HOUSES][2] = {"A", "B", "C", "D", "E", "F",
                                                      "a", "b", "c", "d", "e", "f"};
    return house < CBG_OWARE_HOUSES ? letters[house] : "";
}

cbg_status cbg_oware_moves_parse(cbg_context *context, const char *text, size_t length,
                                 uint32_t *houses, size_t capacity, size_t *count)
{
    CBG_REQUIRE(context, count);
    cbg_scanner scanner;
    CBG_TRY(cbg_scan_begin(context, text, length, &scanner));
    size_t found = 0;
    while (!cbg_scan_at_end(&scanner)) {
        if (cbg_scan_space(&scanner) || cbg_scan_one_of(&scanner, ","))
            continue;
        const int32_t house = oware_house_named(cbg_scan_peek(&scanner));
        if (house == CBG_NONE)
            return cbg_scan_expected(&scanner, "a house, A to F or a to f,");
        scanner.at++;
        if (houses != NULL && found < capacity)
            houses[found] = (uint32_t)house;
        found++;
    }
    return cbg_give_count(context, found, houses, capacity, count);
}

cbg_status cbg_oware_moves(cbg_context *context, const cbg_oware_position *position,
                           const cbg_oware_rules *rules, uint32_t *houses, size_t capacity,
                           size_t *count)
{
    CBG_TRY(cbg_oware_check_position(context, position));
    CBG_REQUIRE(context, count);
    const cbg_oware_rules in_force = oware_rules_or_abapa(rules);
    uint32_t legal[CBG_OWARE_ROW];
    size_t found = 0;
    for (uint64_t moves = oware_moves_of(position, &in_force); moves != 0; moves &= moves - 1)
        legal[found++] = CBG_OWARE_ROW * position->side + oware_first_house(moves);
    return cbg_give_list(context, legal, found, sizeof *legal, houses, capacity, count);
}

static const struct {
    char name[12], text[48];
} faults[] = {
    [CBG_OWARE_FAULT_NONE] = {"none", "the move is legal"},
    [CBG_OWARE_FAULT_GAME_OVER] = {"game-over", "the game is over"},
    [CBG_OWARE_FAULT_WRONG_SIDE] = {"wrong-side", "the house is the opponent's"},
    [CBG_OWARE_FAULT_EMPTY] = {"empty", "the house is empty"},
    [CBG_OWARE_FAULT_MUST_FEED] = {"must-feed", "the opponent has no seeds, and must get some"},
    [CBG_OWARE_FAULT_GRAND_SLAM] = {"grand-slam", "it would capture all the opponent's seeds"},
};

const char *cbg_oware_fault_text(int32_t fault)
{
    return (uint32_t)fault < CBG_LENGTH(faults) ? faults[fault].text : "unknown fault";
}

const char *cbg_oware_fault_name(int32_t fault)
{
    return (uint32_t)fault < CBG_LENGTH(faults) ? faults[fault].name : "unknown";
}

cbg_status cbg_oware_check_house(cbg_context *context, uint32_t house)
{
    if (house >= CBG_OWARE_HOUSES)
        return cbg_fail(context, CBG_INVALID_ARGUMENT, "%" PRIu32 " is not a house, from 0 to 11",
                        house);
    return CBG_OK;
}

int32_t cbg_oware_judge(const cbg_oware_position *position, uint32_t house,
                        const cbg_oware_rules *rules)
{
    const uint64_t legal = oware_moves_of(position, rules);
    const uint64_t move = oware_only_house(house % CBG_OWARE_ROW);
    if (legal == 0)
        return CBG_OWARE_FAULT_GAME_OVER;
    if (house / CBG_OWARE_ROW != position->side)
        return CBG_OWARE_FAULT_WRONG_SIDE;
    if ((legal & move) != 0)
        return CBG_OWARE_FAULT_NONE;
    if (position->houses[house] == 0)
        return CBG_OWARE_FAULT_EMPTY;
    const bool feeds = (oware_feeders(oware_board_of(position).own) & move) != 0;
    return feeds ? CBG_OWARE_FAULT_GRAND_SLAM : CBG_OWARE_FAULT_MUST_FEED;
}

cbg_status cbg_oware_refuse(cbg_context *context, uint32_t house, int32_t fault)
{
    if (fault == CBG_OWARE_FAULT_NONE)
        return CBG_OK;
    return cbg_fail(context, CBG_ILLEGAL_MOVE, "%s cannot be played: %s",
                    cbg_oware_house_text(house), cbg_oware_fault_text(fault));
}

cbg_status cbg_oware_move_check(cbg_context *context, const cbg_oware_position *position,
                                uint32_t house, const cbg_oware_rules *rules, int32_t *fault)
{
    CBG_TRY(cbg_oware_check_position(context, position));
    CBG_TRY(cbg_oware_check_house(context, house));
    CBG_REQUIRE(context, fault);
    const cbg_oware_rules in_force = oware_rules_or_abapa(rules);
    *fault = cbg_oware_judge(position, house, &in_force);
    return CBG_OK;
}

cbg_status cbg_oware_check_move(cbg_context *context, const cbg_oware_position *position,
                                uint32_t house, const cbg_oware_rules *rules)
{
    int32_t fault;
    CBG_TRY(cbg_oware_move_check(context, position, house, rules, &fault));
    return cbg_oware_refuse(context, house, fault);
}

cbg_oware_position cbg_oware_after(const cbg_oware_position *position, uint32_t house,
                                   const cbg_oware_rules *rules)
{
    const unsigned mover = position->side;
    int32_t captured;
    const oware_board board =
        oware_move(oware_board_of(position), house % CBG_OWARE_ROW, rules->awari, &captured);
    cbg_oware_position after = *position;
    for (unsigned i = 0; i < CBG_OWARE_ROW; i++) {
        after.houses[CBG_OWARE_ROW * mover + i] = (uint8_t)oware_seeds_in(board.other, i);
        after.houses[CBG_OWARE_ROW * (1 - mover) + i] = (uint8_t)oware_seeds_in(board.own, i);
    }
    after.captures[mover] = (uint8_t)(after.captures[mover] + captured);
    after.side = !mover;
    return after;
}

cbg_status cbg_oware_play(cbg_context *context, const cbg_oware_position *position, uint32_t house,
                          const cbg_oware_rules *rules, cbg_oware_position *after)
{
    CBG_REQUIRE(context, after);
    const cbg_oware_rules in_force = oware_rules_or_abapa(rules);
    CBG_TRY(cbg_oware_check_move(context, position, house, &in_force));
    *after = cbg_oware_after(position, house, &in_force);
    return CBG_OK;
}
