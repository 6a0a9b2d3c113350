/* A board that is read can be written and read again, and its moves can be taken back. */
#include "combgames/awale.h"

#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void require(bool property)
{
    if (!property)
        abort();
}

static void check_predecessors(const cbg_awale_board *board)
{
    cbg_awale_predecessor earlier[CBG_AWALE_MAX_PITS];
    size_t count;
    require(cbg_awale_predecessors(NULL, board, earlier, board->pits, &count) == CBG_OK);
    for (size_t i = 0; i < count; i++) {
        cbg_awale_board after;
        require(cbg_awale_play(NULL, &earlier[i].board, earlier[i].move, &after) == CBG_OK);
        require(memcmp(&after, board, sizeof after) == 0);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    cbg_context *context;
    require(cbg_context_new(&context) == CBG_OK);
    cbg_awale_board board, again;
    const cbg_status status = cbg_awale_board_parse(context, (const char *)data, size, &board);
    if (status == CBG_OK) {
        char text[11 * CBG_AWALE_MAX_PITS];
        size_t length;
        require(cbg_awale_board_format(context, &board, text, sizeof text, &length) == CBG_OK);
        require(cbg_awale_board_parse(context, text, length, &again) == CBG_OK);
        require(memcmp(&board, &again, sizeof board) == 0);
        if (cbg_awale_board_seeds(&board) < CBG_AWALE_MAX_SEEDS)
            check_predecessors(&board);
    } else {
        require(status == CBG_PARSE_ERROR || status == CBG_TOO_LARGE);
        require(cbg_context_error(context)[0] != '\0');
    }
    cbg_context_free(context);
    return 0;
}
