/* `number`, and `dismantle`, which shows why one cop wins or does not. */
#include "pursuit/commands.h"
#include "pursuit/question.h"
#include "pursuit/vertices.h"

#include <combgames/pursuit_reasons.h>

#include <inttypes.h>
#include <string.h>

typedef struct {
    char text[CBG_PURSUIT_MAX_TEXT];
} reason_words;

static reason_words words_of(const question *asked, const cbg_pursuit_reason *reason)
{
    reason_words words;
    size_t length;
    check_answer(asked, cbg_pursuit_format_reason(cli_context(asked->run), reason, words.text,
                                                  sizeof words.text, &length));
    return words;
}

static void print_number_as_json(const question *asked, cbg_status status, const cbg_bounds *bounds,
                                 const cbg_pursuit_explanation *parts, size_t count)
{
    json_line json = begin_json_answer(asked);
    json_optional(&json, "cop_number", bounds->lower == bounds->upper ? bounds->lower : CBG_NONE);
    if (status != CBG_OK)
        json_unproved(&json, bounds);
    json_open_array(&json, "reasons");
    for (const cbg_pursuit_explanation *part = parts; part < parts + count; part++) {
        const reason_words lower = words_of(asked, &part->lower),
                           upper = words_of(asked, &part->upper);
        json_open_object(&json, NULL);
        const vertex_name first = label_of(asked->graph, part->first_vertex);
        json_text(&json, "first_vertex", first.text);
        json_number(&json, "vertices", part->vertex_count);
        json_number(&json, "at_least", part->lower.cops);
        json_text(&json, "at_least_because", lower.text);
        json_number(&json, "at_most", part->upper.cops);
        json_text(&json, "at_most_because", upper.text);
        json_close_object(&json);
    }
    json_close_array(&json);
    json_end(&json);
}

/* Of several components, the line has room for one: the largest that is open, or else the largest.
 */
static const cbg_pursuit_explanation *main_part(const cbg_pursuit_explanation *parts, size_t count)
{
    const cbg_pursuit_explanation *best = parts;
    for (const cbg_pursuit_explanation *part = parts; part < parts + count; part++) {
        const bool is_open = part->lower.cops < part->upper.cops;
        if (is_open != (best->lower.cops < best->upper.cops)
                ? is_open
                : part->vertex_count > best->vertex_count)
            best = part;
    }
    return best;
}

static void print_reasons(const question *asked, const cbg_pursuit_explanation *parts, size_t count)
{
    const cbg_pursuit_explanation *part = main_part(parts, count);
    const reason_words lower = words_of(asked, &part->lower), upper = words_of(asked, &part->upper);
    fputs(" (", stdout);
    if (count > 1)
        printf("the sum over %zu components; for one of %" PRIu32 " %s, ", count,
               part->vertex_count, part->vertex_count == 1 ? "vertex" : "vertices");
    if (part->lower.cops < part->upper.cops ||
        (part->upper.cops > 1 && strcmp(lower.text, upper.text) != 0))
        printf("at least %" PRIu32 ": %s; at most ", part->lower.cops, lower.text);
    else
        fputs("exactly ", stdout);
    printf("%" PRIu32 ": %s)", part->upper.cops, upper.text);
}

static void answer_number(const question *asked)
{
    /* Most graphs are connected, and any other tells how much room it needs before it is solved. */
    cli_buffer room = {0};
    cbg_pursuit_explanation *parts = NULL;
    cbg_bounds bounds;
    cbg_status status = CBG_BUFFER_TOO_SMALL;
    size_t count = 1;
    while (status == CBG_BUFFER_TOO_SMALL) {
        cli_buffer_reserve(asked->run, &room, (uint64_t)count * sizeof *parts,
                           "the list of reasons");
        parts = (void *)room.bytes;
        status = cbg_pursuit_explain(question_context(asked), asked->graph, asked->rules, &bounds,
                                     parts, count, &count);
    }
    if (!cli_is_limit(status))
        check_answer(asked, status);
    if (asked->run->json) {
        print_number_as_json(asked, status, &bounds, parts, count);
    } else {
        begin_text_answer(asked);
        const bounds_text value = text_of_bounds(&bounds);
        printf("%s %s", cop_number_name(asked->rules), value.text);
        if (count > 0)
            print_reasons(asked, parts, count);
        putchar('\n');
    }
    cli_buffer_free(asked->run, &room);
    finish_answer(asked, status);
}

static int run_number(cli_run *run)
{
    return answer_each_graph(run, answer_number);
}

const cli_command number_command = {
    .name = "number",
    .operands = "[FILE]",
    .most_operands = 1,
    .summary = "Find the fewest cops that can force a capture",
    .details = "It answers each graph of the input on a line, with the argument for each bound. If "
               "a limit is reached, it gives the bounds proved so far and goes on.",
    .example = "cbg-pursuit number --graph hoffman-singleton",
    .options = (const cli_option *const[]){BATCH_OPTIONS, RULE_OPTIONS, NULL},
    .handler = run_number,
};

static void print_corners_as_json(const question *asked, const cbg_pursuit_corner *corners,
                                  size_t count, size_t left)
{
    json_line json = begin_json_answer(asked);
    json_bool(&json, "cop_win", left == 1);
    json_number(&json, "vertices_left", left);
    json_open_array(&json, "order");
    for (size_t i = 0; i < count; i++) {
        const uint32_t pair[] = {corners[i].vertex, corners[i].dominator};
        json_labels(&json, NULL, asked->graph, pair, 2);
    }
    json_close_array(&json);
    json_end(&json);
}

static void print_corners(const question *asked, const cbg_pursuit_corner *corners, size_t count,
                          size_t left)
{
    begin_text_answer(asked);
    if (left == 1)
        puts("cop-win");
    else
        printf("not cop-win, with no corner among the %zu vertices left\n", left);
    for (size_t i = 0; i < count; i++) {
        fputs("  remove ", stdout);
        print_vertices(asked->graph, &corners[i].vertex, 1);
        fputs(", dominated by ", stdout);
        print_vertices(asked->graph, &corners[i].dominator, 1);
        putchar('\n');
    }
}

static void answer_dismantle(const question *asked)
{
    const size_t vertices = cbg_graph_vertex_count(asked->graph);
    cli_buffer room = {0};
    cli_buffer_reserve(asked->run, &room, (vertices + 1) * sizeof(cbg_pursuit_corner),
                       "the list of corners");
    cbg_pursuit_corner *corners = (void *)room.bytes;
    size_t count;
    check_answer(asked, cbg_pursuit_dismantle(cli_context(asked->run), asked->graph, corners,
                                              vertices, &count));
    if (asked->run->json)
        print_corners_as_json(asked, corners, count, vertices - count);
    else
        print_corners(asked, corners, count, vertices - count);
    cli_buffer_free(asked->run, &room);
}

static int run_dismantle(cli_run *run)
{
    return answer_each_graph(run, answer_dismantle);
}

const cli_command dismantle_command = {
    .name = "dismantle",
    .operands = "[FILE]",
    .most_operands = 1,
    .summary = "Prove that one cop wins, or does not, by removing corners",
    .details = "A corner is a vertex with a neighbour, its dominator, that is adjacent to all its "
               "other neighbours. One cop wins if and only if removing corners leaves one vertex.",
    .example = "cbg-pursuit dismantle --graph path:4",
    .options = (const cli_option *const[]){INPUT_OPTIONS, NULL},
    .handler = run_dismantle,
};
