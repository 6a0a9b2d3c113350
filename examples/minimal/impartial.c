/* Solves a sum of three different games, one with a heap of 10^18, and prints a winning move. */
#include <combgames/impartial.h>

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

static cbg_status show_answer(cbg_context *context, const cbg_impartial_sum *sum)
{
    const cbg_impartial_component *position = cbg_impartial_sum_position(sum);
    const size_t size = cbg_impartial_sum_size(sum);
    cbg_impartial_answer answer;
    char move[128] = "none";
    size_t length;

    cbg_status status = cbg_impartial_solve(context, position, size, NULL, &answer);
    if (status == CBG_OK && answer.has_move)
        status = cbg_impartial_move_format(context, position, size, &answer.move, move, sizeof move,
                                           &length);
    if (status == CBG_OK)
        printf("has Grundy value %" PRIu64 ", so the player to move %s. Winning move: %s\n",
               answer.grundy, answer.winning ? "wins" : "loses", move);
    return status;
}

int main(void)
{
    const char *text = "nim@3,4,5 wythoff@3,2 sub:1,3,4@1000000000000000000";
    cbg_context *context;
    cbg_impartial_sum *sum;
    if (cbg_context_new(&context) != CBG_OK)
        return 1;

    printf("Impartial games: the sum %s\n", text);
    cbg_status status = cbg_impartial_sum_parse(context, text, strlen(text), &sum);
    if (status == CBG_OK)
        status = show_answer(context, sum);
    if (status != CBG_OK)
        fprintf(stderr, "%s\n", cbg_context_error(context));

    cbg_impartial_sum_free(sum);
    cbg_context_free(context);
    return status != CBG_OK;
}
