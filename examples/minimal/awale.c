/* Awalé solitaire: save the 24 seeds of the standard board in the fewest moves. */
#include <combgames/awale.h>

#include <inttypes.h>
#include <stdio.h>

int main(void)
{
    const cbg_awale_board board = {6, {4, 4, 4, 4, 4, 4}};
    cbg_context *context = NULL;
    cbg_awale_solutions *solutions = NULL;
    cbg_bounds length;
    uint32_t moves[64];
    size_t count = 0;

    cbg_status status = cbg_context_new(&context);
    if (status == CBG_OK)
        status = cbg_awale_solve(context, &board, NULL, &length, &solutions);
    if (status == CBG_OK)
        status = cbg_awale_solutions_get(context, solutions, 0, moves, 64, &count);

    if (status == CBG_OK) {
        printf("Awalé solitaire: six pits of 4 seeds are emptied in %" PRId64
               " moves at best, in %" PRIu64 " way.\n  Play pits",
               length.upper, cbg_awale_solutions_count(solutions));
        for (size_t i = 0; i < count; i++)
            printf(" %" PRIu32, moves[i] + 1); /* players count pits from 1 */
        printf("\n");
    } else {
        fprintf(stderr, "%s: %s\n", cbg_status_text(status), cbg_context_error(context));
    }
    cbg_awale_solutions_free(solutions);
    cbg_context_free(context);
    return status != CBG_OK;
}
