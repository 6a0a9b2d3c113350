/* One line of answer for each graph, so that the output can be pasted beside the input. */
#include "question.h"

#include "common/terminal.h"

#include <inttypes.h>

const cli_option lazy_option = {"lazy", NULL, "At most one cop moves in a turn"};
const cli_option cops_option = {"cops", "K", "How many cops play (default: the fewest that win)"};

cbg_pursuit_options *read_rules(cli_run *run)
{
    cbg_pursuit_options *rules;
    cli_check(run, cbg_pursuit_options_new(cli_context(run), &rules), NULL);
    cli_check(run, cbg_pursuit_options_set_lazy(rules, cli_has(run, "lazy")), NULL);
    return rules;
}

static int answer_graphs(cli_run *run, bool only_one, void (*answer)(const question *asked))
{
    cbg_pursuit_options *rules = read_rules(run);
    graph_input *input = input_open(run);
    cbg_graph *graph = only_one ? input_only_graph(input) : input_next_graph(input);
    for (uint64_t answered = 1; graph != NULL; answered++) {
        answer(&(question){.run = run, .input = input, .graph = graph, .rules = rules});
        cbg_graph_free(graph);
        graph = only_one ? NULL : input_next_graph(input);
        if (graph != NULL)
            cli_poll(run, "graphs", answered, 0);
    }
    input_close(input);
    cbg_pursuit_options_free(rules);
    return CLI_ANSWERED;
}

int answer_each_graph(cli_run *run, void (*answer)(const question *asked))
{
    return answer_graphs(run, false, answer);
}

int answer_only_graph(cli_run *run, void (*answer)(const question *asked))
{
    return answer_graphs(run, true, answer);
}

void check_answer(const question *asked, cbg_status status)
{
    cli_check(asked->run, status, status != CBG_OK ? input_where(asked->input) : NULL);
}

json_line begin_json_answer(const question *asked)
{
    json_line json = json_begin();
    json_number(&json, "vertices", cbg_graph_vertex_count(asked->graph));
    json_number(&json, "edges", cbg_graph_edge_count(asked->graph));
    return json;
}

void begin_text_answer(const question *asked)
{
    const uint32_t vertices = cbg_graph_vertex_count(asked->graph);
    const uint32_t edges = cbg_graph_edge_count(asked->graph);
    printf("%" PRIu32 " %s, %" PRIu32 " edge%s: ", vertices, vertices == 1 ? "vertex" : "vertices",
           edges, cli_plural(edges));
}

void answer_with_bounds(const question *asked, cbg_status status, const char *name, const char *key,
                        const cbg_bounds *bounds)
{
    if (!cli_is_limit(status))
        check_answer(asked, status);
    const bool is_known = bounds->lower == bounds->upper;
    if (asked->run->json) {
        json_line json = begin_json_answer(asked);
        json_optional(&json, key, is_known ? bounds->lower : CBG_NONE);
        if (status != CBG_OK)
            json_unproved(&json, bounds);
        json_end(&json);
    } else {
        begin_text_answer(asked);
        if (is_known)
            printf("%s %" PRId64 "\n", name, bounds->lower);
        else
            printf("%s from %" PRId64 " to %" PRId64 "\n", name, bounds->lower, bounds->upper);
    }
    check_answer(asked, status);
}

const char *cop_number_name(const cli_run *run)
{
    return cli_has(run, "lazy") ? "lazy cop number" : "cop number";
}
