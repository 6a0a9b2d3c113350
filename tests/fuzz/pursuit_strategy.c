/* Any text is refused with a reason, or is a strategy that gets a verdict. A valid one is no faster
 * than the solver says is possible, and writing it out and reading it back keeps the verdict. */
#include "combgames/pursuit_strategy.h"

#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void require(int condition)
{
    if (!condition)
        abort();
}

static int64_t time_of(const cbg_graph *graph, const cbg_pursuit_strategy *strategy)
{
    char flaw[CBG_PURSUIT_MAX_TEXT];
    int64_t turns;
    size_t length;
    require(cbg_pursuit_strategy_verify(NULL, graph, strategy, &turns, flaw, sizeof flaw,
                                        &length) == CBG_OK);
    require((length > 0) == (turns == CBG_NONE));
    return turns;
}

static void check(const cbg_graph *graph, const cbg_pursuit_strategy *strategy)
{
    const int64_t turns = time_of(graph, strategy);
    const uint32_t cops = cbg_pursuit_strategy_cops(strategy);
    if (turns != CBG_NONE && cops <= 4) {
        cbg_pursuit_solution *solution;
        require(cbg_pursuit_solve(NULL, graph, cops, cbg_pursuit_strategy_options(strategy),
                                  &solution) == CBG_OK);
        const int64_t best = cbg_pursuit_solution_capture_time(solution);
        require(best != CBG_NONE && best <= turns);
        cbg_pursuit_solution_free(solution);
    }

    size_t length;
    require(cbg_pursuit_strategy_format(NULL, graph, strategy, NULL, 0, &length) == CBG_OK);
    char *text = malloc(length + 1);
    cbg_pursuit_strategy *again;
    require(cbg_pursuit_strategy_format(NULL, graph, strategy, text, length + 1, &length) ==
            CBG_OK);
    require(cbg_pursuit_strategy_parse(NULL, graph, text, length, &again) == CBG_OK);
    require(time_of(graph, again) == turns);
    cbg_pursuit_strategy_free(again);
    free(text);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const char edges[] = "0;1\n1;2\n2;3\n3;0\n3;\"a b\"\n\"a b\";\"-\"\n";
    cbg_context *context;
    cbg_graph *graph;
    cbg_pursuit_strategy *strategy;
    require(cbg_context_new(&context) == CBG_OK);
    require(cbg_graph_parse(context, edges, strlen(edges), NULL, &graph) == CBG_OK);
    if (cbg_pursuit_strategy_parse(context, graph, (const char *)data, size, &strategy) == CBG_OK)
        check(graph, strategy);
    else
        require(cbg_context_error(context)[0] != '\0');
    cbg_pursuit_strategy_free(strategy);
    cbg_graph_free(graph);
    cbg_context_free(context);
    return 0;
}
