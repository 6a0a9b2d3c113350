/* Pictures of positions. The tests of the program also put them through an XML parser and Graphviz.
 */
#include "suites.h"

#include "combgames/pursuit_picture.h"
#include "support/faults.h"

typedef cbg_status (*picture_format)(cbg_context *, const cbg_graph *, const cbg_pursuit_mark *,
                                     size_t, char *, size_t, size_t *);

static const picture_format formats[] = {cbg_pursuit_format_svg, cbg_pursuit_format_dot};

/* For a grid of 3 by 2. */
static const cbg_pursuit_mark scene[] = {
    {CBG_PURSUIT_MARK_COP, 0},       {CBG_PURSUIT_MARK_ROUTE, 5},     {CBG_PURSUIT_MARK_COP, 3},
    {CBG_PURSUIT_MARK_ROUTE, 4},     {CBG_PURSUIT_MARK_COP, 0},       {CBG_PURSUIT_MARK_ROUTE, 5},
    {CBG_PURSUIT_MARK_RECTANGLE, 4}, {CBG_PURSUIT_MARK_RECTANGLE, 2}, {CBG_PURSUIT_MARK_ROBBER, 5}};

static const char *picture_of(picture_format format, cbg_graph *graph, size_t marks)
{
    static char text[8192];
    size_t length;
    assert_ok(format(context, graph, scene, marks, text, sizeof text, &length));
    assert_equal(length, strlen(text));
    cbg_graph_free(graph);
    return text;
}

static void assert_has(const char *text, const char *part, int times)
{
    for (const char *at = text; (at = strstr(at, part)) != NULL; at++)
        times--;
    assert_that(times == 0, "the count of %s is out by %d in %s", part, -times, text);
}

START_TEST(svg_shows_each_mark_in_its_place)
{
    const char *svg = picture_of(cbg_pursuit_format_svg, named("grid:3x2"), CBG_LENGTH(scene));
    assert_has(svg, "<circle cx='152' cy='40' r='4'/><text x='155' y='65'>(2,1)<", 1);
    assert_has(svg, "class='pacman' d='M152 40", 1);
    assert_has(svg, "class='ghost'", 3);
    assert_has(svg, "class='ghost' d='M19 110", 1); /* ghosts 1 and 3, either side of (0,0) */
    assert_has(svg, "class='ghost' d='M37 110", 1);
    assert_has(svg, "#1c7ed6'/><text x='40' y='45'", 1);
    assert_has(svg, "<rect x='68' y='12' width='112' height='112'", 1);
    assert_has(svg, "<path d='M152 40Q124 50 96 40'/>\n<path d='M96 40Q124 30 152 40'/>", 1);
    assert_has(svg, ">1,3</text>", 1);
    assert_has(svg, "L", 7); /* straight edges */
}
END_TEST

START_TEST(dot_shows_each_mark_as_an_attribute)
{
    const char *dot = picture_of(cbg_pursuit_format_dot, named("grid:3x2"), CBG_LENGTH(scene));
    assert_has(dot, "5 [label=\"(2,1)\"", 1);
    assert_has(dot, ">ghosts 1,3<", 1);
    assert_has(dot, ">ghost 2<", 1);
    assert_has(dot, ">Pac-Man<br/>1,3<", 1);
    assert_has(dot, "#fff3c4", 3); /* the rectangle, less Pac-Man's vertex */
    assert_has(dot, " -- ", 7);
    assert_has(dot, "penwidth=3", 1);
    assert_has(dot, "4 -- 5 [color", 1);
}
END_TEST

START_TEST(edges_bend_round_vertices_and_labels_stay_text)
{
    assert_has(picture_of(cbg_pursuit_format_svg, named("torus:3x2"), 0), "Q", 2);
    assert_has(picture_of(cbg_pursuit_format_svg, named("rook:3"), 0), "Q", 6);
    assert_has(picture_of(cbg_pursuit_format_svg, parsed("<é&>,b"), 0), ">&lt;é&amp;&gt;<", 1);
}
END_TEST

static cbg_graph *directed_path(void)
{
    cbg_graph *graph;
    assert_ok(cbg_graph_new_directed(context, 6, (uint32_t[]){5, 4, 4, 3, 0, 1}, 3, &graph));
    return graph;
}

START_TEST(mazes_arcs_and_crowded_graphs_have_their_own_look)
{
    const char *maze = picture_of(cbg_pursuit_format_svg, parsed("####\n#..#\n#.##\n####\n"), 0);
    assert_has(maze, "#364fc7", 1);
    assert_has(maze, "height='56' fill='white'/>", 3);
    assert_has(picture_of(cbg_pursuit_format_svg, directed_path(), 0), "url(#arc)", 1);
    assert_has(picture_of(cbg_pursuit_format_dot, directed_path(), 6), "penwidth=3", 1);
    assert_has(picture_of(cbg_pursuit_format_svg, named("complete:8"), 0), "width='.6'", 1);
    assert_has(picture_of(cbg_pursuit_format_svg, parsed("a\xef\xbf\xbe,b\xef\xbf\xbf"), 0), "?<",
               2);
}
END_TEST

START_TEST(marks_on_one_vertex_are_listed_in_runs)
{
    cbg_pursuit_mark marks[32] = {{CBG_PURSUIT_MARK_COP, 0},       {CBG_PURSUIT_MARK_COP, 0},
                                  {CBG_PURSUIT_MARK_COP, 0},       {CBG_PURSUIT_MARK_ROBBER, 0},
                                  {CBG_PURSUIT_MARK_COP, 1},       {CBG_PURSUIT_MARK_COP, 1},
                                  {CBG_PURSUIT_MARK_RECTANGLE, 4}, {CBG_PURSUIT_MARK_ROUTE, 1}};
    for (uint32_t i = 8; i < CBG_LENGTH(marks); i++)
        marks[i] = (cbg_pursuit_mark){CBG_PURSUIT_MARK_ROUTE, 1 + i % 2};
    cbg_graph *graph = named("grid:3x3");
    static char text[16384];
    size_t length;
    assert_ok(formats[1](context, graph, marks, CBG_LENGTH(marks), text, sizeof text, &length));
    assert_has(text, ">ghosts 1-3<br/>Pac-Man<", 1);
    assert_has(text, ">ghosts 4,5<br/>1,2,4,6,8,10,12,...<", 1);
    assert_has(text, "#fff3c4", 1);
    assert_ok(formats[0](context, graph, marks, CBG_LENGTH(marks), text, sizeof text, &length));
    assert_has(text, "Q", 23); /* the step that stays is not drawn */
    cbg_graph_free(graph);
}
END_TEST

START_TEST(bad_marks_are_refused)
{
    cbg_graph *graph = named("cycle:6");
    size_t count;
    const cbg_pursuit_mark odd[] = {{4, 0}, {CBG_PURSUIT_MARK_ROUTE, 6}};
    assert_fails(formats[_i](context, graph, odd, 1, NULL, 0, &count), CBG_INVALID_ARGUMENT,
                 "4 is not a kind of mark");
    assert_fails(formats[_i](context, graph, odd + 1, 1, NULL, 0, &count), CBG_INVALID_ARGUMENT,
                 "6");
    assert_fails(formats[_i](context, graph, scene, CBG_LENGTH(scene), NULL, 0, &count),
                 CBG_INVALID_ARGUMENT, "coordinates");
    assert_fails(formats[_i](context, graph, NULL, 1, NULL, 0, &count), CBG_INVALID_ARGUMENT,
                 "marks");
    assert_fails(formats[_i](context, graph, odd, CBG_PURSUIT_MAX_MARKS + 1, NULL, 0, &count),
                 CBG_TOO_LARGE, "limit");
    char small[8];
    assert_status(formats[_i](context, graph, NULL, 0, small, sizeof small, &count),
                  CBG_BUFFER_TOO_SMALL);
    cbg_graph_free(graph);
}
END_TEST

static cbg_status measure_pictures(cbg_context *given, const void *input, uint64_t *digest)
{
    size_t svg = 0, dot = 0;
    cbg_status status = formats[0](given, input, scene, CBG_LENGTH(scene), NULL, 0, &svg);
    if (status == CBG_OK)
        status = formats[1](given, input, scene, CBG_LENGTH(scene), NULL, 0, &dot);
    *digest = (uint64_t)svg << 32 | dot;
    return status;
}

START_TEST(pictures_survive_faults)
{
    cbg_graph *graph = _i == 0 ? named("grid:3x2") : parsed("#####\n#...#\n#...#\n#####\n");
    assert_survives_faults(measure_pictures, graph);
    cbg_graph_free(graph);
}
END_TEST

void add_picture_tests(Suite *suite)
{
    TCase *tests = add_case(suite, "picture");
    tcase_add_test(tests, svg_shows_each_mark_in_its_place);
    tcase_add_test(tests, dot_shows_each_mark_as_an_attribute);
    tcase_add_test(tests, edges_bend_round_vertices_and_labels_stay_text);
    tcase_add_test(tests, mazes_arcs_and_crowded_graphs_have_their_own_look);
    tcase_add_test(tests, marks_on_one_vertex_are_listed_in_runs);
    tcase_add_loop_test(tests, bad_marks_are_refused, 0, CBG_LENGTH(formats));
    tcase_add_loop_test(tests, pictures_survive_faults, 0, 2);
}
