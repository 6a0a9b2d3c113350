/* losing: the P-positions in the box of a position. */
#include "box.h"
#include "commands.h"

static void print_line(void *user, const uint64_t *heaps, size_t count)
{
    (void)user;
    print_heaps(stdout, heaps, count);
    putchar('\n');
}

static void add_to_json(void *json, const uint64_t *heaps, size_t count)
{
    json_open_array(json, NULL);
    for (size_t i = 0; i < count; i++)
        json_number(json, NULL, heaps[i]);
    json_close_array(json);
}

static int list_losing(cli_run *run)
{
    problem given = read_problem(run);
    solved_box box = solve_box(run, &given, CBG_IMPARTIAL_VALUES_NEVER);
    if (run->json) {
        json_line json = json_begin();
        json_open_array(&json, "positions");
        visit_losing(run, &box, add_to_json, &json);
        json_close_array(&json);
        json_end(&json);
    } else {
        visit_losing(run, &box, print_line, NULL);
    }
    free_box(&box);
    free_problem(&given);
    return CLI_ANSWERED;
}

const cli_command losing_command = {
    .name = "losing",
    .operands = "POSITION...",
    .least_operands = 1,
    .most_operands = CLI_ANY_NUMBER,
    .summary = "List the losing positions that are heap by heap no larger",
    .details = "Each is shown as the heaps of all its components, in dictionary order.",
    .example = "cbg-impartial losing wythoff@5,5",
    .options = (const cli_option *const[]){&misere_option, NULL},
    .handler = list_losing};
