/* NULLs, short buffers and garbage, given to every public function. */
#include "suites.h"

#define assert_needs(call, parameter) assert_fails(call, CBG_INVALID_ARGUMENT, parameter " is NULL")

START_TEST(options_check_their_arguments)
{
    cbg_pursuit_options *options = rules(true);
    assert_needs(cbg_pursuit_options_new(context, NULL), "options");
    assert_status(cbg_pursuit_options_set_lazy(NULL, 1), CBG_INVALID_ARGUMENT);
    assert_status(cbg_pursuit_options_set_lazy(options, 2), CBG_INVALID_ARGUMENT);

    /* The 3 × 3 torus needs two cops, or three lazy ones. */
    cbg_graph *graph = named("torus:3x3");
    for (int32_t lazy = 1; lazy >= 0; lazy--) {
        int32_t win;
        assert_ok(cbg_pursuit_options_set_lazy(options, lazy));
        assert_ok(cbg_pursuit_cops_win(context, graph, 2, options, &win));
        assert_equal(win, !lazy);
    }
    cbg_graph_free(graph);
    cbg_pursuit_options_free(options);
}
END_TEST

START_TEST(counting_checks_its_arguments)
{
    cbg_graph *graph = named("path:4");
    cbg_bounds bounds;
    cbg_pursuit_corner corners[2];
    int32_t number;
    size_t count;
    assert_needs(cbg_pursuit_cop_number(context, NULL, NULL, &bounds), "graph");
    assert_needs(cbg_pursuit_cop_number(context, graph, NULL, NULL), "cop_number");
    assert_needs(cbg_pursuit_cops_win(context, NULL, 1, NULL, &number), "graph");
    assert_needs(cbg_pursuit_cops_win(context, graph, 1, NULL, NULL), "cops_win");
    assert_ok(cbg_pursuit_cops_win(context, graph, UINT32_MAX, NULL, &number));
    assert_equal(number, 1);
    assert_needs(cbg_pursuit_census(context, NULL, 3, 1, NULL, &number, 1, &count), "text");
    assert_needs(cbg_pursuit_census(context, "Dhc", 3, 1, NULL, &number, 1, NULL), "count");
    count = 7;
    assert_refuses(cbg_pursuit_census(context, "Dhc", SIZE_MAX, 1, NULL, &number, 1, &count),
                   "not the length");
    assert_equal(count, 7);
    assert_needs(cbg_pursuit_dismantle(context, NULL, corners, 2, &count), "graph");
    assert_needs(cbg_pursuit_dismantle(context, graph, corners, 2, NULL), "count");
    assert_status(cbg_pursuit_dismantle(context, graph, corners, 2, &count), CBG_BUFFER_TOO_SMALL);
    assert_equal(count, 3);
    assert_ok(cbg_pursuit_dismantle(context, graph, NULL, SIZE_MAX, &count));
    cbg_graph_free(graph);
}
END_TEST

START_TEST(solving_checks_its_arguments)
{
    cbg_graph *graph = named("path:4");
    cbg_bounds bounds;
    cbg_pursuit_solution *solution;
    assert_needs(cbg_pursuit_solve(context, NULL, 1, NULL, &solution), "graph");
    assert_needs(cbg_pursuit_solve(context, graph, 1, NULL, NULL), "solution");
    assert_fails(cbg_pursuit_solve(context, graph, UINT32_MAX, NULL, &solution), CBG_TOO_LARGE,
                 "limit of 1000000");
    assert_needs(cbg_pursuit_solve_fewest(context, NULL, NULL, &bounds, &solution), "graph");
    assert_needs(cbg_pursuit_solve_fewest(context, graph, NULL, NULL, &solution), "cop_number");
    assert_needs(cbg_pursuit_solve_fewest(context, graph, NULL, &bounds, NULL), "solution");
    assert_needs(cbg_pursuit_throttle(context, NULL, NULL, &bounds, &solution), "graph");
    assert_needs(cbg_pursuit_throttle(context, graph, NULL, NULL, &solution), "throttling_number");
    assert_needs(cbg_pursuit_throttle(context, graph, NULL, &bounds, NULL), "solution");
    ck_assert_ptr_null(solution);
    assert_equal(cbg_pursuit_solution_cops(NULL), 0);
    assert_equal(cbg_pursuit_solution_capture_time(NULL), 0);
    ck_assert_ptr_null(cbg_pursuit_solution_placement(NULL));
    cbg_pursuit_solution_free(NULL);
    cbg_graph_free(graph);
}
END_TEST

START_TEST(the_empty_graph_has_no_room_for_a_cop)
{
    cbg_graph *empty = parsed("?");
    cbg_bounds sum;
    cbg_pursuit_solution *solution;
    cbg_pursuit_table *table;
    size_t count;
    assert_refuses(cbg_pursuit_solve(context, empty, 1, NULL, &solution), "no vertex");
    assert_refuses(cbg_pursuit_table_new(context, empty, 1, NULL, &table), "one vertex");
    assert_ok(cbg_pursuit_dismantle(context, empty, NULL, 0, &count));
    assert_equal(count, 0);
    assert_ok(cbg_pursuit_solve(context, empty, 0, NULL, &solution));
    assert_equal(cbg_pursuit_solution_capture_time(solution), 0);
    cbg_pursuit_solution_free(solution);
    assert_ok(cbg_pursuit_throttle(context, empty, NULL, &sum, &solution));
    assert_equal(sum.upper, 0);
    cbg_pursuit_solution_free(solution);
    cbg_graph_free(empty);
}
END_TEST

START_TEST(tables_check_their_arguments)
{
    cbg_graph *graph = named("grid:30x30");
    cbg_pursuit_table *table;
    assert_needs(cbg_pursuit_table_new(context, NULL, 1, NULL, &table), "graph");
    assert_needs(cbg_pursuit_table_new(context, graph, 1, NULL, NULL), "table");
    assert_refuses(cbg_pursuit_table_new(context, graph, 0, NULL, &table), "one cop");
    assert_fails(cbg_pursuit_table_new(context, graph, 33, NULL, &table), CBG_TOO_LARGE, "of 32");
    assert_fails(cbg_pursuit_table_new(context, graph, 32, NULL, &table), CBG_MEMORY_LIMIT, "need");
    ck_assert_ptr_null(table);
    assert_equal(cbg_pursuit_table_cops(NULL), 0);
    cbg_pursuit_table_free(NULL);

    assert_ok(cbg_pursuit_table_new(context, graph, 1, NULL, &table));
    cbg_pursuit_position at = {0};
    cbg_pursuit_move move = {{900}};
    int64_t turns;
    assert_needs(cbg_pursuit_table_turns_left(context, NULL, &at, &turns), "table");
    assert_needs(cbg_pursuit_table_turns_left(context, table, NULL, &turns), "position");
    assert_needs(cbg_pursuit_table_turns_left(context, table, &at, NULL), "turns");
    assert_needs(cbg_pursuit_table_best_move(context, NULL, &at, &move), "table");
    assert_needs(cbg_pursuit_table_best_move(context, table, NULL, &move), "position");
    assert_needs(cbg_pursuit_table_best_move(context, table, &at, NULL), "move");
    assert_needs(cbg_pursuit_table_play(context, NULL, &at, &move, &at), "table");
    assert_needs(cbg_pursuit_table_play(context, table, NULL, &move, &at), "position");
    assert_needs(cbg_pursuit_table_play(context, table, &at, NULL, &at), "move");
    assert_needs(cbg_pursuit_table_play(context, table, &at, &move, NULL), "after");
    assert_refuses(cbg_pursuit_table_play(context, table, &at, &move, &at), "vertex 900");
    assert_equal(at.stage, CBG_PURSUIT_PLACE_COPS);

    static const struct {
        cbg_pursuit_position position;
        const char *words;
    } garbage[] = {{{-1, 0, {0}}, "not a stage"},
                   {{5, 0, {0}}, "not a stage"},
                   {{CBG_PURSUIT_PLACE_ROBBER, 0, {900}}, "a cop is on vertex 900"},
                   {{CBG_PURSUIT_MOVE_COPS, UINT32_MAX, {0}}, "the robber is on vertex"},
                   {{CBG_PURSUIT_CAPTURED, 1, {0, 1}}, "no cop is on his vertex"}};
    for (size_t i = 0; i < CBG_LENGTH(garbage); i++) {
        at = garbage[i].position;
        assert_refuses(cbg_pursuit_table_turns_left(context, table, &at, &turns), garbage[i].words);
        assert_refuses(cbg_pursuit_table_best_move(context, table, &at, &move), garbage[i].words);
        assert_refuses(cbg_pursuit_table_play(context, table, &at, &move, &at), garbage[i].words);
    }
    cbg_pursuit_table_free(table);
    cbg_graph_free(graph);
}
END_TEST

START_TEST(grids_check_their_arguments)
{
    const cbg_pursuit_grid grid = {5, 4, CBG_PURSUIT_BOTTOM_RIGHT, CBG_PURSUIT_TOP_LEFT};
    cbg_pursuit_chase chase;
    cbg_pursuit_point point = {2, 2};
    int64_t bound;
    size_t count;
    assert_needs(cbg_pursuit_grid_start(context, NULL, &chase), "grid");
    assert_needs(cbg_pursuit_grid_start(context, &grid, NULL), "chase");
    assert_needs(cbg_pursuit_grid_bound(context, NULL, &bound), "grid");
    assert_needs(cbg_pursuit_grid_bound(context, &grid, NULL), "bound");
    assert_refuses(cbg_pursuit_grid_bound(context, &(cbg_pursuit_grid){0, 4, 1, 2}, &bound), "one");
    assert_refuses(cbg_pursuit_grid_bound(context, &(cbg_pursuit_grid){4, 0, 1, 2}, &bound), "one");
    assert_refuses(cbg_pursuit_grid_bound(context, &(cbg_pursuit_grid){4, 4, -1, 2}, &bound), "-1");
    assert_fails(cbg_pursuit_grid_bound(context, &(cbg_pursuit_grid){UINT32_MAX, 4, 1, 2}, &bound),
                 CBG_TOO_LARGE, "limit of 1000000");

    assert_ok(cbg_pursuit_grid_start(context, &grid, &chase));
    assert_needs(cbg_pursuit_grid_play(context, NULL, &chase, &point, &chase), "grid");
    assert_needs(cbg_pursuit_grid_play(context, &grid, NULL, &point, &chase), "chase");
    assert_needs(cbg_pursuit_grid_play(context, &grid, &chase, NULL, &chase), "to");
    assert_needs(cbg_pursuit_grid_play(context, &grid, &chase, &point, NULL), "after");
    assert_needs(cbg_pursuit_grid_rectangle(context, &grid, NULL, &point, &point), "chase");
    assert_needs(cbg_pursuit_grid_rectangle(context, &grid, &chase, NULL, &point), "low");
    assert_needs(cbg_pursuit_grid_rectangle(context, &grid, &chase, &point, NULL), "high");
    assert_needs(cbg_pursuit_grid_longest_route(context, &grid, NULL, NULL, 0, &count), "chase");
    assert_needs(cbg_pursuit_grid_longest_route(context, &grid, &chase, NULL, 0, NULL), "count");
    assert_status(cbg_pursuit_grid_longest_route(context, &grid, &chase, &point, 1, &count),
                  CBG_BUFFER_TOO_SMALL);
    ck_assert_str_eq(cbg_pursuit_rule_text(7), "");
    ck_assert_str_eq(cbg_pursuit_rule_text(-1), "");

    assert_ok(cbg_pursuit_grid_play(context, &grid, &chase, &(cbg_pursuit_point){2, 0}, &chase));
    assert_fails(cbg_pursuit_grid_play(context, &grid, &chase, &(cbg_pursuit_point){2, 4}, &chase),
                 CBG_ILLEGAL_MOVE, "off the grid");
    assert_fails(cbg_pursuit_grid_play(context, &grid, &chase, &(cbg_pursuit_point){1, 1}, &chase),
                 CBG_ILLEGAL_MOVE, "too far");
    assert_ok(cbg_pursuit_grid_play(context, &grid, &chase, &chase.green, &chase));
    assert_fails(cbg_pursuit_grid_play(context, &grid, &chase, &point, &chase), CBG_ILLEGAL_MOVE,
                 "over");
}
END_TEST

/* Whatever passes for a chase must end in a capture on the grid. */
START_TEST(a_random_chase_is_refused_or_sound)
{
    static const uint32_t phases[] = {0, 1, 5, 1000, UINT32_MAX};
    cbg_random random = {13};
    int sound = 0;
    for (int trial = 0; trial < 100000; trial++) {
        const cbg_pursuit_grid grid = {4, 3, trial % 4, trial / 4 % 4};
        uint32_t at[6];
        for (size_t i = 0; i < CBG_LENGTH(at); i++)
            at[i] = (uint32_t)cbg_random_below(&random, 5 - i % 2);
        cbg_pursuit_chase chase = {.green = {at[0], at[1]},
                                   .blue = {at[2], at[3]},
                                   .pacman = {at[4], at[5]},
                                   .phase = phases[cbg_random_below(&random, CBG_LENGTH(phases))],
                                   .captured = trial % 13 / 6};
        cbg_pursuit_point route[14];
        size_t count;
        const cbg_status status =
            cbg_pursuit_grid_longest_route(NULL, &grid, &chase, route, CBG_LENGTH(route), &count);
        if (status == CBG_INVALID_ARGUMENT)
            continue;
        assert_ok(status);
        for (size_t phase = 0; phase < count; phase++)
            assert_ok(cbg_pursuit_grid_play(context, &grid, &chase, &route[phase], &chase));
        assert_equal(chase.captured, 1);
        sound += count > 0;
    }
    ck_assert_int_gt(sound, 100);
}
END_TEST

void add_arguments_tests(Suite *suite)
{
    TCase *tests = add_case(suite, "arguments");
    tcase_add_test(tests, options_check_their_arguments);
    tcase_add_test(tests, counting_checks_its_arguments);
    tcase_add_test(tests, solving_checks_its_arguments);
    tcase_add_test(tests, the_empty_graph_has_no_room_for_a_cop);
    tcase_add_test(tests, tables_check_their_arguments);
    tcase_add_test(tests, grids_check_their_arguments);
    tcase_add_test(tests, a_random_chase_is_refused_or_sound);
}
