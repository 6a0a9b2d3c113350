/* How many cops catch a robber on the Robertson graph, how fast, and from where? */
#include <combgames/pursuit.h>

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

int main(void)
{
    const char *name = "robertson";
    cbg_context *context = NULL;
    cbg_graph *graph = NULL;
    cbg_pursuit_solution *solution = NULL;
    cbg_bounds cop_number;

    cbg_status status = cbg_context_new(&context);
    if (status == CBG_OK)
        status = cbg_graph_new_named(context, name, strlen(name), &graph);
    if (status == CBG_OK)
        status = cbg_pursuit_solve_fewest(context, graph, NULL, &cop_number, &solution);

    if (status == CBG_OK) {
        const uint32_t cops = cbg_pursuit_solution_cops(solution);
        printf("Pursuit: the Robertson graph, of %" PRIu32 " vertices, needs %" PRIu32 " cops.\n",
               cbg_graph_vertex_count(graph), cops);
        printf("They catch any robber in %" PRId64 " turns, starting from vertices",
               cbg_pursuit_solution_capture_time(solution));
        for (uint32_t cop = 0; cop < cops; cop++)
            printf(" %" PRIu32, cbg_pursuit_solution_placement(solution)[cop]);
        printf(".\n");
    } else {
        fprintf(stderr, "%s: %s\n", cbg_status_text(status), cbg_context_error(context));
    }

    cbg_pursuit_solution_free(solution);
    cbg_graph_free(graph);
    cbg_context_free(context);
    return status != CBG_OK;
}
