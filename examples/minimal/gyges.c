/* Solves a Gygès puzzle: finds the shortest forced win, and the path of its first move. */
#include <combgames/gyges.h>

#include <stdio.h>
#include <string.h>

static cbg_status solve(cbg_context *context, const char *puzzle)
{
    cbg_gyges_position position;
    cbg_gyges_move moves[CBG_GYGES_MAX_MOVES];
    cbg_gyges_path path;
    cbg_bounds plies;
    char diagram[CBG_GYGES_MAX_TEXT], squares[CBG_GYGES_MAX_TEXT];
    size_t count = 0, length;

    cbg_status status = cbg_gyges_position_parse(context, puzzle, strlen(puzzle), &position);
    if (status == CBG_OK)
        status = cbg_gyges_position_draw(context, &position, diagram, sizeof diagram, &length);
    if (status == CBG_OK)
        status = cbg_gyges_prove(context, &position, 5, &plies, moves, CBG_GYGES_MAX_MOVES, &count);
    if (status != CBG_OK || count == 0)
        return status;

    status = cbg_gyges_move_path(context, &position, &moves[0], &path);
    if (status == CBG_OK)
        status = cbg_gyges_path_format(context, &path, squares, sizeof squares, &length);
    if (status == CBG_OK)
        printf("Gygès: South reaches goal B by force in %d plies, starting with %s.\n%s",
               (int)plies.upper, squares, diagram);
    return status;
}

int main(void)
{
    cbg_context *context;
    if (cbg_context_new(&context) != CBG_OK)
        return 1;
    const cbg_status status = solve(context, "200102/000000/001000/331300/010003/000022 S");
    if (status != CBG_OK)
        fprintf(stderr, "%s\n", cbg_context_error(context));
    cbg_context_free(context);
    return status != CBG_OK;
}
