/* The referee follows a path step by step, as a player would, and names the first rule broken. */
#include "gyges/referee.h"

#include "gyges/generate.h"
#include "gyges/legs.h"
#include "gyges/notation.h"

const char *cbg_gyges_fault_text(int32_t fault)
{
    static const char texts[][64] = {
        [CBG_GYGES_FAULT_NONE] = "the move is legal",
        [CBG_GYGES_FAULT_GAME_OVER] = "the game is over",
        [CBG_GYGES_FAULT_NO_PIECE] = "there is no piece to move",
        [CBG_GYGES_FAULT_WRONG_ROW] = "the piece is not on the playable row",
        [CBG_GYGES_FAULT_NOT_ADJACENT] = "the squares are not adjacent",
        [CBG_GYGES_FAULT_INTERVAL_TWICE] = "an interval is crossed twice",
        [CBG_GYGES_FAULT_BLOCKED] = "a piece blocks the way",
        [CBG_GYGES_FAULT_TOO_SHORT] = "the leg has fewer steps than rings",
        [CBG_GYGES_FAULT_TOO_LONG] = "the leg has more steps than rings",
        [CBG_GYGES_FAULT_OWN_GOAL] = "a player may not enter their own goal",
        [CBG_GYGES_FAULT_GOAL_TOO_EARLY] = "the goal may only be entered on the last step of a leg",
        [CBG_GYGES_FAULT_DROP_MISSING] = "the displaced piece needs a square to go to",
        [CBG_GYGES_FAULT_DROP_NEEDLESS] = "there is no piece to displace",
        [CBG_GYGES_FAULT_DROP_OCCUPIED] = "the displaced piece must go to an empty square",
        [CBG_GYGES_FAULT_DROP_TOO_FAR] =
            "a piece may not be dropped in a goal or behind the opponent",
        [CBG_GYGES_FAULT_NO_CHANGE] = "a move must change the board"};
    return fault >= 0 && (size_t)fault < CBG_LENGTH(texts) ? texts[fault] : "unknown fault";
}

static cbg_status check_drop(cbg_context *context, uint8_t drop)
{
    return drop == CBG_GYGES_NO_SQUARE ? CBG_OK : cbg_gyges_check_square(context, drop);
}

cbg_status cbg_gyges_check_move(cbg_context *context, const cbg_gyges_move *move)
{
    CBG_REQUIRE(context, move);
    CBG_TRY(cbg_gyges_check_square(context, move->start));
    CBG_TRY(cbg_gyges_check_square(context, move->end));
    return check_drop(context, move->drop);
}

cbg_status cbg_gyges_check_path(cbg_context *context, const cbg_gyges_path *path)
{
    CBG_REQUIRE(context, path);
    if (path->length == 0 || path->length > CBG_GYGES_MAX_PATH)
        return cbg_fail(context, CBG_INVALID_ARGUMENT, "a path has 1 to %d squares, not %d",
                        CBG_GYGES_MAX_PATH, path->length);
    for (unsigned i = 0; i < path->length; i++)
        CBG_TRY(cbg_gyges_check_square(context, path->squares[i]));
    return check_drop(context, path->drop);
}

static int32_t judge_start(const cbg_gyges_position *position, const gyges_board *board,
                           unsigned start)
{
    if (cbg_gyges_winner(position) != CBG_NONE)
        return CBG_GYGES_FAULT_GAME_OVER;
    if (rings_at(board, start) == 0)
        return CBG_GYGES_FAULT_NO_PIECE;
    if ((playable_pieces(board, board->side) >> start & 1) == 0)
        return CBG_GYGES_FAULT_WRONG_ROW;
    return CBG_GYGES_FAULT_NONE;
}

/* Judges what happens once the piece has arrived. */
static int32_t judge_landing(const gyges_board *board, cbg_gyges_move move)
{
    if (move.end == move.start)
        return CBG_GYGES_FAULT_NO_CHANGE;
    if (rings_at(board, move.end) == 0)
        return move.drop == CBG_GYGES_NO_SQUARE ? CBG_GYGES_FAULT_NONE
                                                : CBG_GYGES_FAULT_DROP_NEEDLESS;
    if (move.drop == CBG_GYGES_NO_SQUARE)
        return CBG_GYGES_FAULT_DROP_MISSING;
    if (drops_for(board, drop_zone(board), move.start, move.end) >> move.drop & 1)
        return CBG_GYGES_FAULT_NONE;
    if (move.drop == move.start)
        return CBG_GYGES_FAULT_NO_CHANGE;
    return rings_at(board, move.drop) != 0 ? CBG_GYGES_FAULT_DROP_OCCUPIED
                                           : CBG_GYGES_FAULT_DROP_TOO_FAR;
}

/* A piece on its way. */
typedef struct {
    unsigned start, at;
    unsigned steps_left; /* in this leg; 0 on landing */
    gyges_intervals open;
} walker;

static int32_t judge_step(const gyges_board *board, walker *piece, unsigned to)
{
    if (!cbg_gyges_adjacent(piece->at, to))
        return CBG_GYGES_FAULT_NOT_ADJACENT;
    if (piece->steps_left == 0 && piece->at != piece->start)
        piece->steps_left = rings_at(board, piece->at);
    if (piece->steps_left == 0)
        return CBG_GYGES_FAULT_TOO_LONG;
    const bool lands = --piece->steps_left == 0;

    if (to == goal_of(opponent_of(board->side)))
        return CBG_GYGES_FAULT_OWN_GOAL;
    if (to == goal_of(board->side)) {
        piece->at = to;
        return lands ? CBG_GYGES_FAULT_NONE : CBG_GYGES_FAULT_GOAL_TOO_EARLY;
    }
    if ((step_from(piece->open, cbg_bit(piece->at)) >> to & 1) == 0)
        return CBG_GYGES_FAULT_INTERVAL_TWICE;
    piece->open = cross(piece->open, cbg_bit(piece->at) | cbg_bit(to));
    piece->at = to;
    const bool is_empty = to == piece->start || rings_at(board, to) == 0;
    return lands || is_empty ? CBG_GYGES_FAULT_NONE : CBG_GYGES_FAULT_BLOCKED;
}

static int32_t judge_path(const cbg_gyges_position *position, const gyges_board *board,
                          const cbg_gyges_path *path, uint32_t *step)
{
    const unsigned start = path->squares[0];
    walker piece = {start, start, rings_at(board, start), all_intervals()};
    int32_t fault = judge_start(position, board, start);
    for (*step = 0; fault == CBG_GYGES_FAULT_NONE && *step + 1 < path->length;)
        fault = judge_step(board, &piece, path->squares[++*step]);
    if (fault != CBG_GYGES_FAULT_NONE)
        return fault;
    if (piece.steps_left > 0)
        return CBG_GYGES_FAULT_TOO_SHORT;
    return judge_landing(board, make_move(start, piece.at, path->drop));
}

cbg_status cbg_gyges_path_check(cbg_context *context, const cbg_gyges_position *position,
                                const cbg_gyges_path *path, int32_t *fault, uint32_t *step)
{
    CBG_REQUIRE(context, fault);
    CBG_REQUIRE(context, step);
    gyges_board board;
    CBG_TRY(cbg_gyges_load(context, position, &board));
    CBG_TRY(cbg_gyges_check_path(context, path));
    *fault = judge_path(position, &board, path, step);
    return CBG_OK;
}

cbg_status cbg_gyges_require_legal(cbg_context *context, const cbg_gyges_position *position,
                                   const gyges_board *board, const cbg_gyges_move *move)
{
    CBG_TRY(cbg_gyges_check_move(context, move));
    int32_t fault = judge_start(position, board, move->start);
    if (fault == CBG_GYGES_FAULT_NONE) {
        if (move->end != move->start && (cbg_gyges_ends(board, move->start) >> move->end & 1) == 0)
            return cbg_fail(context, CBG_ILLEGAL_MOVE, "%s: no path leads from %s to %s",
                            cbg_gyges_move_name(*move).text, cbg_gyges_square_text(move->start),
                            cbg_gyges_square_text(move->end));
        fault = judge_landing(board, *move);
    }
    if (fault == CBG_GYGES_FAULT_NONE)
        return CBG_OK;
    return cbg_fail(context, CBG_ILLEGAL_MOVE, "%s: %s", cbg_gyges_move_name(*move).text,
                    cbg_gyges_fault_text(fault));
}

/* Explains an outline with gaps by its two ends, if they are at fault, and else by its middle. */
static void explain_outline(cbg_context *context, const cbg_gyges_position *position,
                            const gyges_board *board, const cbg_gyges_path *outline, uint32_t gap)
{
    const cbg_gyges_move move =
        make_move(outline->squares[0], outline->squares[outline->length - 1], outline->drop);
    if (outline->length == 2)
        (void)cbg_gyges_require_legal(context, position, board, &move);
    else
        cbg_explain(context, "step %u, %s to %s: %s, and no legal move goes through these squares",
                    (unsigned)gap, cbg_gyges_square_text(outline->squares[gap - 1]),
                    cbg_gyges_square_text(outline->squares[gap]),
                    cbg_gyges_fault_text(CBG_GYGES_FAULT_NOT_ADJACENT));
}

void cbg_gyges_explain_misfit(cbg_context *context, const cbg_gyges_position *position,
                              const gyges_board *board, const cbg_gyges_path *outline)
{
    uint32_t step;
    const int32_t fault = judge_path(position, board, outline, &step);
    const char *reason = cbg_gyges_fault_text(fault);
    const char *square = cbg_gyges_square_text(outline->squares[step]);
    if (fault == CBG_GYGES_FAULT_NOT_ADJACENT)
        explain_outline(context, position, board, outline, step);
    else if (step > 0)
        cbg_explain(context, "step %u, %s to %s: %s", (unsigned)step,
                    cbg_gyges_square_text(outline->squares[step - 1]), square, reason);
    else if (fault == CBG_GYGES_FAULT_WRONG_ROW)
        cbg_explain(context, "%s: %s, which is row %u", square, reason,
                    cbg_lowest_bit(playable_pieces(board, board->side)) / CBG_GYGES_WIDTH + 1);
    else if (fault == CBG_GYGES_FAULT_TOO_SHORT ||
             (fault == CBG_GYGES_FAULT_NO_PIECE && outline->squares[0] >= GYGES_CELLS))
        cbg_explain(context, "%s: no legal move fits", square);
    else
        cbg_explain(context, "%s: %s", square, reason);
}
