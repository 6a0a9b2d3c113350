#include "games.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>

cbg_impartial_rules *rules_from(const char *text)
{
    cbg_impartial_rules *rules;
    assert_ok(cbg_impartial_rules_parse(context, TEXT(text), &rules));
    return rules;
}

cbg_impartial_sum *sum_from(const char *format, ...)
{
    char text[512];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    cbg_impartial_sum *sum;
    assert_ok(cbg_impartial_sum_parse(context, TEXT(text), &sum));
    return sum;
}

cbg_impartial_options *options_for(bool misere, int32_t values)
{
    cbg_impartial_options *options;
    assert_ok(cbg_impartial_options_new(context, &options));
    assert_ok(cbg_impartial_options_set_misere(options, misere));
    assert_ok(cbg_impartial_options_set_values(options, values));
    return options;
}

cbg_impartial_answer checked_answer(const cbg_impartial_component *position, size_t size,
                                    const cbg_impartial_options *options)
{
    cbg_impartial_answer answer, reply;
    assert_ok(cbg_impartial_solve(context, position, size, options, &answer));
    assert_equal(answer.has_move, answer.winning && !answer.terminal);
    if (answer.has_move) {
        cbg_impartial_component after[NAIVE_PARTS];
        assert_ok(
            cbg_impartial_play(context, position, size, &answer.move, after, NAIVE_PARTS, &size));
        assert_ok(cbg_impartial_solve(context, after, size, options, &reply));
        assert_equal(reply.winning, 0);
    }
    return answer;
}

cbg_impartial_answer answer_to(const char *text, bool misere)
{
    cbg_impartial_sum *sum = sum_from("%s", text);
    cbg_impartial_options *options = options_for(misere, CBG_IMPARTIAL_VALUES_IF_CHEAP);
    const cbg_impartial_answer answer = checked_answer(POSITION(sum), options);
    cbg_impartial_options_free(options);
    cbg_impartial_sum_free(sum);
    return answer;
}

static void add_random_vectors(cbg_random *random, naive_game *game, uint64_t most)
{
    game->count = 1 + (size_t)cbg_random_below(random, 5);
    for (size_t i = 0; i < game->count; i++) {
        uint64_t *vector = &game->numbers[i * game->width];
        for (size_t k = 0; k < game->width; k++)
            vector[k] = cbg_random_below(random, 2) * cbg_random_below(random, most + 1);
        vector[cbg_random_below(random, game->width)] = 1 + cbg_random_below(random, most);
    }
}

naive_game random_game(cbg_random *random, int32_t kind, uint64_t most)
{
    naive_game game = {.kind = kind, .width = kind == CBG_IMPARTIAL_WYTHOFF ? 2 : 1};
    if (kind == CBG_IMPARTIAL_VECTORS)
        game.width = 2 + (uint32_t)(cbg_random_below(random, 5) / 2);
    if (kind == CBG_IMPARTIAL_SUBTRACTION || kind == CBG_IMPARTIAL_ALL_BUT ||
        kind == CBG_IMPARTIAL_VECTORS)
        add_random_vectors(random, &game, most);
    if (kind == CBG_IMPARTIAL_OCTAL) {
        game.count = 2 + (size_t)cbg_random_below(random, 3);
        game.numbers[0] = cbg_random_below(random, 4) == 0 ? 4 : 0;
        for (size_t i = 1; i < game.count; i++)
            game.numbers[i] = cbg_random_below(random, 8);
    }
    if (kind == CBG_IMPARTIAL_GRAPH) {
        game.count = NAIVE_NUMBERS;
        for (unsigned node = 0; node < game.count; node++)
            game.numbers[node] = cbg_random_below(random, cbg_bit(node));
    }
    return game;
}

static cbg_impartial_rules *graph_rules(const naive_game *game)
{
    uint32_t edges[NAIVE_NUMBERS * NAIVE_NUMBERS];
    size_t count = 0;
    for (uint32_t to = 0; to < game->count; to++) {
        for (uint32_t from = 0; from < game->count; from++) {
            if (game->numbers[from] >> to & 1) {
                edges[2 * count] = from;
                edges[2 * count++ + 1] = to;
            }
        }
    }
    cbg_impartial_rules *rules;
    assert_ok(cbg_impartial_rules_new_graph(context, (uint32_t)game->count, edges, count, &rules));
    return rules;
}

cbg_impartial_rules *built_in_rules(const naive_game *game)
{
    static const char *const names[] = {
        [CBG_IMPARTIAL_NIM] = "nim",         [CBG_IMPARTIAL_SUBTRACTION] = "sub:",
        [CBG_IMPARTIAL_ALL_BUT] = "allbut:", [CBG_IMPARTIAL_SQUARES] = "squares",
        [CBG_IMPARTIAL_OCTAL] = "",          [CBG_IMPARTIAL_GRUNDY] = "grundy",
        [CBG_IMPARTIAL_WYTHOFF] = "wythoff"};
    if (game->kind == CBG_IMPARTIAL_GRAPH)
        return graph_rules(game);
    if (game->kind == CBG_IMPARTIAL_VECTORS) {
        cbg_impartial_rules *rules;
        assert_ok(cbg_impartial_rules_new_vectors(context, game->width, game->numbers, game->count,
                                                  &rules));
        return rules;
    }
    char text[256], *end = text + sprintf(text, "%s", names[game->kind]);
    for (size_t i = 0; i < game->count; i++) {
        const char *mark = game->kind != CBG_IMPARTIAL_OCTAL ? "," : i == 1 ? "." : "";
        end += sprintf(end, "%s%" PRIu64, i > 0 ? mark : "", game->numbers[i]);
    }
    return rules_from(text);
}

static int32_t list_naive_moves(void *game, const uint64_t *heaps, cbg_impartial_successors *list)
{
    static naive_move moves[NAIVE_MOVES];
    const size_t count = naive_moves(game, heaps, moves);
    for (size_t i = 0; i < count; i++)
        cbg_impartial_successors_add(list, moves[i].to[0],
                                     moves[i].parts == 2 ? moves[i].to[1] : NULL);
    return 0;
}

cbg_impartial_rules *function_rules(const naive_game *game)
{
    cbg_impartial_rules *rules;
    assert_ok(cbg_impartial_rules_new_function(context, game->width, list_naive_moves, (void *)game,
                                               &rules));
    return rules;
}
