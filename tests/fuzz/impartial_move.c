/* A move reads back from its own text, and playing it either works or is called illegal. */
#include "impartial_fuzz.h"

static const char start[] = "nim@9 0.77@9,18446744073709551615 wythoff@5,8 grundy@7 squares@10 "
                            "allbut:2@6 vec:1,0,1/0,2,0@3,3,3 graph:1,2/2/@0";

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    cbg_context *context = small_context();
    cbg_impartial_sum *sum;
    require(cbg_impartial_sum_parse(context, start, strlen(start), &sum) == CBG_OK);
    const cbg_impartial_component *position = cbg_impartial_sum_position(sum);
    const size_t components = cbg_impartial_sum_size(sum);

    cbg_impartial_move move, again;
    if (succeeded(context, cbg_impartial_move_parse(context, position, components,
                                                    (const char *)data, size, &move))) {
        char text[LONGEST_TEXT];
        size_t count;
        require(cbg_impartial_move_format(context, position, components, &move, text, sizeof text,
                                          &count) == CBG_OK);
        require(cbg_impartial_move_parse(context, position, components, text, count, &again) ==
                CBG_OK);
        require(memcmp(&move, &again, sizeof move) == 0);
        cbg_impartial_component after[16];
        const cbg_status status =
            cbg_impartial_play(context, position, components, &move, after, 16, &count);
        require(status == CBG_OK ? count == components + move.parts - 1
                                 : status == CBG_ILLEGAL_MOVE);
    }
    cbg_impartial_sum_free(sum);
    cbg_context_free(context);
    return 0;
}
