/* Moves that are read can be written and read again, with marks as far as they can be played. */
#include "combgames/awale.h"

#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_MOVES = 512 };

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void require(bool property)
{
    if (!property)
        abort();
}

static void check_round_trip(const uint32_t *moves, size_t count, const cbg_awale_board *board)
{
    char text[MOST_MOVES * sizeof "16(=)"];
    uint32_t again[MOST_MOVES];
    size_t length, count_again;
    require(cbg_awale_moves_format(NULL, moves, count, board, text, sizeof text, &length) ==
            CBG_OK);
    require(cbg_awale_moves_parse(NULL, text, length, again, count, &count_again) == CBG_OK);
    require(count_again == count && memcmp(moves, again, count * sizeof *moves) == 0);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const cbg_awale_board board = {9, {40, 3, 0, 17, 9, 4, 4, 1, 25}};
    cbg_context *context;
    require(cbg_context_new(&context) == CBG_OK);
    uint32_t moves[MOST_MOVES];
    size_t count;
    cbg_status status =
        cbg_awale_moves_parse(context, (const char *)data, size, moves, MOST_MOVES, &count);
    if (status == CBG_OK) {
        cbg_awale_ending ending;
        status = cbg_awale_replay(context, &board, moves, count, &ending);
        require(status == (ending.moves == count ? CBG_OK : CBG_ILLEGAL_MOVE));
        check_round_trip(moves, count, NULL);
        check_round_trip(moves, (size_t)ending.moves, &board);
    } else {
        require(status == CBG_PARSE_ERROR || status == CBG_BUFFER_TOO_SMALL);
        require(cbg_context_error(context)[0] != '\0');
    }
    cbg_context_free(context);
    return 0;
}
