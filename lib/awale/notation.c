/* Boards and moves as text. Both are lists of numbers, as people type them:
 *
 *     4,4,4    4 4 4    (4, 4, 4)    {3(=); 6(+)}
 *
 * Two separators in a row, or one at either end, would hide a missing number and are refused. */
#include "awale/rules.h"
#include "core/job.h"
#include "core/text/output.h"
#include "core/text/scanner.h"

#include <inttypes.h>

/* The mark of each class of pit. */
static const char marks[] = {
    [CBG_AWALE_NORMAL] = '-', [CBG_AWALE_WINNING] = '=', [CBG_AWALE_OVERLOADED] = '+'};

enum { ITEM_WORK = 20 };

typedef struct {
    cbg_scanner scanner;
    const char *closing; /* the bracket that must end the list; "" for none */
    uint64_t items;
} list_reader;

static cbg_status begin_list(cbg_context *context, const char *text, size_t length,
                             list_reader *list)
{
    *list = (list_reader){.closing = ""};
    cbg_scanner *scanner = &list->scanner;
    CBG_TRY(cbg_scan_begin(context, text, length, scanner));
    cbg_scan_space(scanner);
    if (cbg_scan_one_of(scanner, "("))
        list->closing = ")";
    else if (cbg_scan_one_of(scanner, "["))
        list->closing = "]";
    else if (cbg_scan_one_of(scanner, "{"))
        list->closing = "}";
    return CBG_OK;
}

/* Steps to the next item if there is `more`, and otherwise to the end of the text. */
static cbg_status next_item(list_reader *list, bool *more)
{
    cbg_scanner *scanner = &list->scanner;
    cbg_scan_space(scanner);
    const bool bracketed = list->closing[0] != '\0';
    *more = !(bracketed ? cbg_scan_one_of(scanner, list->closing) : cbg_scan_at_end(scanner));
    if (!*more) {
        cbg_scan_space(scanner);
        return cbg_scan_at_end(scanner) ? CBG_OK : cbg_scan_expected(scanner, "nothing more");
    }
    if (cbg_scan_at_end(scanner))
        return cbg_scan_expected(scanner, "a closing bracket");
    if (list->items++ > 0 && cbg_scan_one_of(scanner, ",;"))
        cbg_scan_space(scanner);
    return CBG_OK;
}

cbg_status cbg_awale_board_parse(cbg_context *context, const char *text, size_t length,
                                 cbg_awale_board *board)
{
    CBG_REQUIRE(context, board);
    list_reader list;
    CBG_TRY(begin_list(context, text, length, &list));
    cbg_awale_board read = {0};
    for (;;) {
        bool more;
        CBG_TRY(next_item(&list, &more));
        if (!more)
            break;
        uint64_t seeds;
        CBG_TRY(cbg_scan_number(&list.scanner, "a number of seeds", CBG_AWALE_MAX_SEEDS, &seeds));
        if (read.pits == CBG_AWALE_MAX_PITS)
            return cbg_fail(context, CBG_TOO_LARGE, "too many pits: the most is %d",
                            CBG_AWALE_MAX_PITS);
        read.seeds[read.pits++] = (uint32_t)seeds;
    }
    if (read.pits == 0)
        return cbg_fail(context, CBG_PARSE_ERROR, "expected a board such as 4,4,4,4,4,4");
    return cbg_awale_take_board(context, &read, CBG_AWALE_MAX_SEEDS, board);
}

cbg_status cbg_awale_board_format(cbg_context *context, const cbg_awale_board *board, char *buffer,
                                  size_t capacity, size_t *count)
{
    cbg_awale_board now;
    CBG_TRY(cbg_awale_take_board(context, board, CBG_AWALE_MAX_SEEDS, &now));
    cbg_writer writer = cbg_writer_begin(buffer, capacity);
    for (uint32_t pit = 0; pit < now.pits; pit++) {
        if (pit > 0)
            cbg_write_char(&writer, ',');
        cbg_write_number(&writer, now.seeds[pit]);
    }
    return cbg_writer_end(context, &writer, count);
}

static cbg_status read_move(cbg_scanner *scanner, uint32_t *move)
{
    uint64_t pit;
    if (cbg_scan_number(scanner, "a pit", CBG_AWALE_MAX_PITS, &pit) != CBG_OK)
        return CBG_PARSE_ERROR;
    if (pit == 0)
        return cbg_fail(scanner->context, CBG_PARSE_ERROR, "there is no pit 0: pits count from 1");
    *move = (uint32_t)pit - 1;

    cbg_scan_space(scanner);
    if (!cbg_scan_one_of(scanner, "("))
        return CBG_OK;
    if (!cbg_scan_one_of(scanner, "=+-"))
        return cbg_scan_expected(scanner, "=, + or -");
    return cbg_scan_one_of(scanner, ")") ? CBG_OK : cbg_scan_expected(scanner, "a closing bracket");
}

static cbg_status read_moves(cbg_job *job, list_reader *list, uint32_t *moves, size_t capacity)
{
    for (;;) {
        bool more;
        CBG_TRY(next_item(list, &more));
        if (!more)
            return CBG_OK;
        uint32_t move;
        if (read_move(&list->scanner, &move) != CBG_OK)
            return cbg_fail(job->context, CBG_PARSE_ERROR, "move %" PRIu64 ": %s", list->items,
                            cbg_context_error(job->context));
        if (moves != NULL && list->items <= capacity)
            moves[list->items - 1] = move;
        CBG_TRY(cbg_job_spend(job, ITEM_WORK));
    }
}

cbg_status cbg_awale_moves_parse(cbg_context *context, const char *text, size_t length,
                                 uint32_t *moves, size_t capacity, size_t *count)
{
    list_reader list;
    CBG_TRY(begin_list(context, text, length, &list));
    cbg_job job;
    cbg_job_begin(&job, context);
    CBG_TRY(cbg_job_end(&job, read_moves(&job, &list, moves, capacity)));
    return cbg_give_count(context, list.items, moves, capacity, count);
}

/* `board` is NULL for no marks. Otherwise the moves are played on it. */
static cbg_status write_moves(cbg_job *job, const uint32_t *moves, size_t move_count,
                              cbg_awale_board *board, cbg_writer *writer)
{
    for (size_t i = 0; i < move_count; i++) {
        const uint32_t pit = moves[i];
        if (i > 0)
            cbg_write_char(writer, ' ');
        cbg_write_number(writer, (uint64_t)pit + 1);
        if (board != NULL) {
            CBG_TRY(cbg_awale_check_nth_move(job->context, board, moves, i));
            cbg_write_char(writer, '(');
            cbg_write_char(writer, marks[cbg_awale_class_of(board->pits, pit, board->seeds[pit])]);
            cbg_write_char(writer, ')');
            cbg_awale_sow(board, pit);
        } else if (pit >= CBG_AWALE_MAX_PITS) {
            return cbg_fail(job->context, CBG_INVALID_ARGUMENT,
                            "move %zu: no board has a pit %" PRIu64, i + 1, (uint64_t)pit + 1);
        }
        CBG_TRY(cbg_job_spend(job, ITEM_WORK));
    }
    return CBG_OK;
}

cbg_status cbg_awale_moves_format(cbg_context *context, const uint32_t *moves, size_t move_count,
                                  const cbg_awale_board *board, char *buffer, size_t capacity,
                                  size_t *count)
{
    CBG_TRY(cbg_awale_check_sequence(context, moves, move_count));
    cbg_awale_board now;
    if (board != NULL)
        CBG_TRY(cbg_awale_take_board(context, board, CBG_AWALE_MAX_SEEDS, &now));
    cbg_writer writer = cbg_writer_begin(buffer, capacity);
    cbg_job job;
    cbg_job_begin(&job, context);
    CBG_TRY(cbg_job_end(
        &job, write_moves(&job, moves, move_count, board != NULL ? &now : NULL, &writer)));
    return cbg_writer_end(context, &writer, count);
}
