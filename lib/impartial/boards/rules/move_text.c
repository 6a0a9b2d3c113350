/* Reading and writing the moves of boards, and saying why one is refused. */
#include "impartial/boards/rules/move_text.h"

#include "core/text/utf8.h"

#include <inttypes.h>

typedef struct {
    const char *verb;    /* starts a move in words, and may start one that is read */
    const char *allowed; /* goes on with an example */
} game_words;

static game_words words_of(const cbg_impartial_rules *rules)
{
    switch (rules->family->kind) {
    case CBG_IMPARTIAL_CRAM:
        return (game_words){"cover", "a move covers two free cells that share a side"};
    case CBG_IMPARTIAL_CHOMP:
        return (game_words){"eat", "a move eats any cell but a1, with all below and to its right"};
    case CBG_IMPARTIAL_NODE_KAYLES:
        return (game_words){"pick", cbg_layout_of(rules)->rows > 0
                                        ? "a move picks a free cell, and removes those beside it"
                                        : "a move picks a vertex, and removes its neighbours"};
    case CBG_IMPARTIAL_ARC_KAYLES:
        return (game_words){"pick", "a move picks an edge, and removes both its ends"};
    case CBG_IMPARTIAL_HACKENBUSH:
        return (game_words){"cut", "a move cuts an edge that still stands"};
    default:
        return (game_words){"follow", "a move follows an edge from the token to a new vertex"};
    }
}

void cbg_impartial_write_column(cbg_writer *writer, uint32_t column)
{
    char letters[8];
    size_t count = 0;
    for (uint64_t left = (uint64_t)column + 1; left > 0; left = (left - 1) / 26)
        letters[count++] = (char)('a' + (left - 1) % 26);
    while (count > 0)
        cbg_write_char(writer, letters[--count]);
}

static void write_place(cbg_writer *writer, const cbg_impartial_rules *rules, uint32_t place)
{
    const uint32_t columns = cbg_layout_of(rules)->columns;
    if (columns > 0)
        cbg_impartial_write_column(writer, place % columns);
    cbg_write_number(writer, columns > 0 ? (uint64_t)place / columns + 1 : place);
}

static void write_places(cbg_writer *writer, const cbg_impartial_rules *rules, cbg_board_move move)
{
    write_place(writer, rules, move.first);
    if (move.second != CBG_NO_PLACE) {
        cbg_write_char(writer, '-');
        write_place(writer, rules, move.second);
    }
}

void cbg_impartial_board_write_move(cbg_writer *writer, const cbg_impartial_component *component,
                                    const uint64_t *after)
{
    write_places(writer, component->rules,
                 cbg_board_last_move((cbg_board){component->rules, after}));
}

void cbg_impartial_board_describe_move(cbg_writer *writer, const cbg_impartial_component *component,
                                       cbg_parts move)
{
    cbg_write_text(writer, words_of(component->rules).verb);
    cbg_write_char(writer, ' ');
    cbg_impartial_board_write_move(writer, component, move.heaps);
}

void cbg_impartial_board_write_allowed(cbg_writer *writer, const cbg_impartial_component *component)
{
    cbg_write_text(writer, words_of(component->rules).allowed);
    cbg_board_move example;
    if (!cbg_impartial_board_first_move(cbg_board_of(component), &example)) {
        cbg_write_text(writer, ", and there is none");
        return;
    }
    cbg_write_text(writer, ", such as ");
    write_places(writer, component->rules, example);
}

static bool is_in_play(cbg_board board, uint32_t place)
{
    const cbg_board_layout *layout = cbg_layout_of(board.rules);
    if (cbg_board_kind(board) == CBG_IMPARTIAL_CHOMP) {
        uint16_t lengths[CBG_BOARD_SIZE];
        cbg_impartial_chomp_rows(board, lengths);
        return place % layout->columns < lengths[place / layout->columns];
    }
    uint64_t places[MAX_HEAPS];
    cbg_impartial_board_in_play(board, places);
    return cbg_board_has(places, place);
}

static void write_fault(cbg_writer *writer, cbg_board board, cbg_board_move move)
{
    const cbg_board_layout *layout = cbg_layout_of(board.rules);
    const uint32_t named[] = {move.first, move.second};
    for (size_t i = 0; i < (move.second != CBG_NO_PLACE ? 2 : 1); i++) {
        if (named[i] < layout->places && is_in_play(board, named[i]))
            continue;
        cbg_write_text(writer, layout->rows > 0 ? "" : "vertex ");
        write_place(writer, board.rules, named[i]);
        cbg_write_text(writer, named[i] >= layout->places ? " is not on the board"
                               : cbg_board_kind(board) == CBG_IMPARTIAL_CRAM ? " is not free"
                                                                             : " is not in play");
        return;
    }
    write_places(writer, board.rules, move);
    const bool is_poison =
        cbg_board_kind(board) == CBG_IMPARTIAL_CHOMP && move.second == CBG_NO_PLACE;
    cbg_write_text(writer, is_poison ? " is poisoned" : " is not a move");
}

cbg_status cbg_impartial_board_require_move(cbg_walk *walk,
                                            const cbg_impartial_component *component,
                                            cbg_board_move move)
{
    const cbg_board board = cbg_board_of(component);
    if (cbg_board_kind(board) == CBG_IMPARTIAL_GEOGRAPHY && move.second == CBG_NO_PLACE)
        move = (cbg_board_move){cbg_board_token(board), move.first};
    CBG_TRY(cbg_impartial_board_walk_to(walk, component, move));
    if (walk->found)
        return CBG_OK;
    char reason[200] = "";
    cbg_writer writer = cbg_writer_begin(reason, sizeof reason - 1);
    write_fault(&writer, board, move);
    cbg_write_text(&writer, ": ");
    cbg_impartial_board_write_allowed(&writer, component);
    return cbg_job_fail(walk->job, CBG_ILLEGAL_MOVE, "%s", reason);
}

static bool is_letter(char character)
{
    return cbg_to_lower(character) >= 'a' && cbg_to_lower(character) <= 'z';
}

static cbg_status scan_cell(cbg_job *job, cbg_scanner *scanner, const cbg_board_layout *layout,
                            uint32_t *place)
{
    const cbg_scanner start = *scanner;
    uint64_t column = 0, row;
    for (int letters = 0; letters < 3 && is_letter(cbg_scan_peek(scanner)); letters++)
        column = column * 26 + (uint64_t)(cbg_to_lower(*scanner->at++) - 'a' + 1);
    if (column == 0 || !cbg_is_digit(cbg_scan_peek(scanner)))
        return cbg_scan_expected(&start, "a cell such as b1, by its column and row,");
    CBG_TRY(cbg_scan_number(scanner, "a row", UINT64_MAX, &row));
    if (column <= layout->columns && row >= 1 && row <= layout->rows) {
        *place = (uint32_t)((row - 1) * layout->columns + column - 1);
        return CBG_OK;
    }
    char last[8] = "";
    cbg_writer writer = cbg_writer_begin(last, sizeof last - 1);
    cbg_impartial_write_column(&writer, layout->columns - 1);
    return cbg_job_fail(
        job, CBG_ILLEGAL_MOVE, "%s is not on the board, whose cells run from a1 to %s%" PRIu32,
        cbg_excerpt(start.at, (size_t)(scanner->at - start.at)).text, last, layout->rows);
}

static cbg_status scan_place(cbg_job *job, cbg_scanner *scanner, const cbg_board_layout *layout,
                             uint32_t *place)
{
    if (layout->rows > 0)
        return scan_cell(job, scanner, layout, place);
    uint64_t vertex;
    CBG_TRY(cbg_scan_number(scanner, "a vertex", UINT64_MAX, &vertex));
    *place = (uint32_t)cbg_min(vertex, CBG_NO_PLACE - 1);
    return CBG_OK;
}

cbg_status cbg_impartial_board_scan_move(cbg_job *job, cbg_scanner *scanner,
                                         const cbg_impartial_component *component, uint64_t *after)
{
    const cbg_board_layout *layout = cbg_layout_of(component->rules);
    cbg_scanner ahead = *scanner;
    if (cbg_scan_word(&ahead, words_of(component->rules).verb) && cbg_scan_space(&ahead))
        *scanner = ahead;
    cbg_board_move move = {0, CBG_NO_PLACE};
    CBG_TRY(scan_place(job, scanner, layout, &move.first));
    cbg_scan_space(scanner);
    if (cbg_impartial_board_names_two(component->rules) && !cbg_scan_at_end(scanner)) {
        (void)(cbg_scan_one_of(scanner, "-,") || cbg_scan_word(scanner, "and "));
        cbg_scan_space(scanner);
        CBG_TRY(scan_place(job, scanner, layout, &move.second));
    }
    cbg_walk walk;
    cbg_walk_init(&walk, job);
    CBG_TRY(cbg_impartial_board_require_move(&walk, component, move));
    memcpy(after, walk.move.heaps, component->rules->heap_count * sizeof *after);
    return CBG_OK;
}
