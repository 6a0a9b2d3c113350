/* The first line is a position, and the rest a typed move. Whatever is read must write and read
 * back the same, and the strict check must agree with the lenient reader. */
#include "combgames/gyges.h"

#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void require(bool property)
{
    if (!property)
        abort();
}

static void try_move(const cbg_gyges_position *position, const char *text, size_t length)
{
    char written[CBG_GYGES_MAX_TEXT];
    size_t count;
    cbg_gyges_path path, same_path;
    if (cbg_gyges_path_parse(NULL, text, length, &path) != CBG_OK)
        return;
    require(cbg_gyges_path_format(NULL, &path, written, sizeof written, &count) == CBG_OK);
    require(cbg_gyges_path_parse(NULL, written, count, &same_path) == CBG_OK);
    require(memcmp(&path, &same_path, sizeof path) == 0);

    int32_t fault;
    uint32_t step;
    cbg_gyges_move move, same_move;
    require(cbg_gyges_path_check(NULL, position, &path, &fault, &step) == CBG_OK);
    require(step < path.length);
    if (cbg_gyges_move_parse(NULL, position, text, length, &move) != CBG_OK) {
        require(fault != CBG_GYGES_FAULT_NONE);
        return;
    }
    require(cbg_gyges_move_format(NULL, &move, written, sizeof written, &count) == CBG_OK);
    require(cbg_gyges_move_parse(NULL, position, written, count, &same_move) == CBG_OK);
    require(memcmp(&move, &same_move, sizeof move) == 0);
    require(cbg_gyges_move_path(NULL, position, &move, &path) == CBG_OK);
    require(cbg_gyges_path_check(NULL, position, &path, &fault, &step) == CBG_OK);
    require(fault == CBG_GYGES_FAULT_NONE);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const char *text = (const char *)data;
    size_t first = 0;
    while (first < size && text[first] != '\n')
        first++;

    uint32_t square;
    if (cbg_gyges_square_parse(NULL, text, first, &square) == CBG_OK)
        require(square < CBG_GYGES_SQUARES);

    cbg_gyges_position position, same;
    if (cbg_gyges_position_parse(NULL, text, first, &position) != CBG_OK)
        return 0;
    char written[CBG_GYGES_MAX_TEXT];
    size_t count;
    require(cbg_gyges_position_format(NULL, &position, written, sizeof written, &count) == CBG_OK);
    require(cbg_gyges_position_parse(NULL, written, count, &same) == CBG_OK);
    require(memcmp(&position, &same, sizeof same) == 0);
    try_move(&position, text + first, size - first);
    return 0;
}
