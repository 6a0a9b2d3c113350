/* Any text gets a census or a clear refusal, the same on one thread as on three. Each cop number
 * is the one that the graph of that line gets on its own, and the fewest with which a solution
 * captures. */
#include "combgames/pursuit.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_LINES = 64, MEMORY_LIMIT = 1 << 18 };

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void require(int condition)
{
    if (!condition)
        abort();
}

static void check_line(cbg_context *context, const char *line, size_t length, int32_t cop_number)
{
    cbg_graph_options *options;
    require(cbg_graph_options_new(context, &options) == CBG_OK);
    require(cbg_graph_options_set_format(options, CBG_GRAPH_FORMAT_GRAPH6) == CBG_OK);
    cbg_graph *graph;
    const cbg_status status = cbg_graph_parse(NULL, line, length, options, &graph);
    require(status == CBG_OK || cop_number == CBG_NONE);

    cbg_bounds bounds;
    cbg_pursuit_solution *solution = NULL;
    if (status == CBG_OK) {
        (void)cbg_pursuit_solve_fewest(context, graph, NULL, &bounds, &solution);
        require(bounds.lower <= cop_number && cop_number <= bounds.upper);
    }
    cbg_pursuit_solution_free(solution);
    cbg_graph_free(graph);
    cbg_graph_options_free(options);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    cbg_context *context;
    require(cbg_context_new(&context) == CBG_OK);
    require(cbg_context_set_memory_limit(context, MEMORY_LIMIT) == CBG_OK);

    const char *text = (const char *)data, *end = text + size;
    int32_t numbers[MOST_LINES], threaded[MOST_LINES];
    size_t count, threaded_count;
    const cbg_status status =
        cbg_pursuit_census(context, text, size, 1, NULL, numbers, MOST_LINES, &count);
    require(status == CBG_OK || cbg_context_error(context)[0] != '\0');

    for (size_t line = 0; status != CBG_BUFFER_TOO_SMALL && line < count; line++) {
        const char *newline = memchr(text, '\n', (size_t)(end - text));
        const size_t length = (size_t)((newline != NULL ? newline : end) - text);
        check_line(context, text, length, numbers[line]);
        text += length + (newline != NULL);
    }
    if (status == CBG_OK || status == CBG_PARSE_ERROR) {
        require(cbg_context_set_threads(context, 3) == CBG_OK);
        require(cbg_context_set_memory_limit(context, 2 * MEMORY_LIMIT) == CBG_OK);
        require(cbg_pursuit_census(context, (const char *)data, size, 1, NULL, threaded, MOST_LINES,
                                   &threaded_count) == status);
        require(threaded_count == count && memcmp(numbers, threaded, count * sizeof *numbers) == 0);
    }
    cbg_context_free(context);
    return 0;
}
