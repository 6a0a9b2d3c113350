/* Short ways to write positions and moves in tests. */
#include "suites.h"

#include "core/context.h"

cbg_gyges_position position_of(const char *text)
{
    cbg_gyges_position position;
    assert_ok(cbg_gyges_position_parse(context, TEXT(text), &position));
    return position;
}

cbg_gyges_position position_in_row(const data_table *table, size_t row)
{
    cbg_gyges_position position = position_of(table_text(table, row, "board"));
    position.side = table_text(table, row, "side")[0] == 'N';
    return position;
}

uint8_t square_of(const char *name)
{
    uint32_t square;
    assert_ok(cbg_gyges_square_parse(context, TEXT(name), &square));
    return (uint8_t)square;
}

cbg_gyges_move move_of(const char *text)
{
    cbg_gyges_path path;
    assert_ok(cbg_gyges_path_parse(context, text, strcspn(text, " "), &path));
    assert_equal(path.length, 2);
    return (cbg_gyges_move){path.squares[0], path.squares[1], path.drop};
}

cbg_gyges_game *game_from(const char *position)
{
    const cbg_gyges_position start = position_of(position != NULL ? position : "start");
    cbg_gyges_game *game;
    assert_ok(cbg_gyges_game_new(context, position != NULL ? &start : NULL, &game));
    return game;
}

void play_moves(cbg_gyges_game *game, const char *moves)
{
    while (*moves != '\0') {
        const cbg_gyges_move move = move_of(moves);
        assert_ok(cbg_gyges_game_play(context, game, &move));
        moves += strcspn(moves, " ");
        moves += strspn(moves, " ");
    }
}

short_text position_text(const cbg_gyges_position *position)
{
    short_text result;
    size_t length;
    assert_ok(
        cbg_gyges_position_format(context, position, result.text, sizeof result.text, &length));
    return result;
}

cbg_gyges_position varied_position(cbg_random *random)
{
    const uint64_t pieces = cbg_min(cbg_random_below(random, 24), CBG_GYGES_PIECES);
    const uint64_t rows = cbg_min(1 + cbg_random_below(random, 8), CBG_GYGES_WIDTH);
    return random_gyges_position(random, (unsigned)pieces, (unsigned)rows);
}

static int compare_moves(const void *a, const void *b)
{
    return memcmp(a, b, sizeof(cbg_gyges_move));
}

void sort_moves(cbg_gyges_move *moves, size_t count)
{
    qsort(moves, count, sizeof *moves, compare_moves);
}

bool is_same_move(cbg_gyges_move a, cbg_gyges_move b)
{
    return compare_moves(&a, &b) == 0;
}

cbg_status play_aimlessly(cbg_context *given, cbg_gyges_game *game, uint32_t plies)
{
    cbg_random random = {plies};
    while (cbg_gyges_game_plies(game) < plies) {
        cbg_gyges_position position;
        cbg_gyges_move moves[CBG_GYGES_MAX_MOVES];
        size_t count;
        CBG_TRY(cbg_gyges_game_position(given, game, cbg_gyges_game_plies(game), &position));
        CBG_TRY(cbg_gyges_moves(given, &position, moves, CBG_LENGTH(moves), &count));
        CBG_TRY(cbg_gyges_game_play(given, game, &moves[cbg_random_below(&random, count)]));
        /* Taking back two moves leaves a position where every move ends the game. */
        if (cbg_gyges_game_state(game) != CBG_GYGES_PLAYING)
            for (int i = 0; i < 2 && cbg_gyges_game_plies(game) > 0; i++)
                CBG_TRY(cbg_gyges_game_undo(given, game));
    }
    return CBG_OK;
}
