/* Forms that the formats allow and few files use, and texts that only look like a format. */
#include "suites.h"

#define GML_LABEL(label) "graph [ node [ id 0 label \"" label "\" ] ]"

START_TEST(rare_escapes_are_read_or_kept)
{
    static const reading readings[] = {
        READS(GML_LABEL("&#X41;"), "A"),
        READS(GML_LABEL("&#xd800;&#xe000;"), "&#xd800;\xee\x80\x80"),
        READS(GML_LABEL("&#x110000;&#65 &#"), "&#x110000;&#65 &#"),
        READS(GML_LABEL("&#000000000000065;"), "&#000000000000065;"),
        READS("graph { \"a\\\r\nb\" -- \"c\\\rd\" }", "ab-cd"),
        READS("graph { \"a\" + /* x */ \"b\" -- \"c\\\"\\\\\" }", "ab-c\"\\\\"),
        READS("graph { 1 [label=\"a\\lb\\rc\\\"\"] 2 [label=<x>]; 3, 4 -- 5 }",
              "a b c\" 2 3-5 4-5"),
        READS("from,to\n\"a\r\nb\",\"c\rd\"\n", "a b-c d"),
        READS("*Vertices 2\n1 \"a b\n*Edges\n1 2\n", "a b-2"),
        READS("*Vertices 2\n*Edges\n1: 1 2\n", "1-2"),
    };
    CHECK_READINGS(readings);
}
END_TEST

START_TEST(every_kind_of_space_looks_alike)
{
    static const reading readings[] = {
        READS("x,a b\ny,a\xe2\x80\x89"
              "b\nx,y\n",
              "x-a b x-y a b-y", "looks like"),
        READS("x,a b\ny,a\xe2\x81\x9f"
              "b\nx,y\n",
              "x-a b x-y a b-y", "looks like"),
        READS("x,a b\ny,\xe3\x80\x80"
              "a\xe3\x80\x80"
              "b\nx,y\n",
              "x-a b x-y a b-y", "looks like"),
        READS("x,\xef\xbf\xbd\nx,\xea\xb0\x80z\n", "x-\xef\xbf\xbd x-\xea\xb0\x80z"),
        READS("x,\xea\xb0\x80\xe2\x82\xac\nx,\xe1\x84\x80z\n",
              "x-\xea\xb0\x80\xe2\x82\xac x-\xe1\x84\x80z"),
    };
    CHECK_READINGS(readings);
}
END_TEST

START_TEST(rare_tables_are_read)
{
    static const reading readings[] = {
        READS("Source,Target,Type\na,b,Mutual\nb,c\n", "a>b b>a b>c", "two opposite arcs",
              .directed = 1),
        READS("| from | to |\n|:-----|---:|\n| a | b |\n", "a-b"),
        READS("from | to\n+----|---+\na | b\n:---|---:\nb | c\n", "a-b b-c"),
        READS("a b\n-x a\n", "a-b a--x"),
        READS("u,w\n1,2\n2,3\n", "1-2 2-3", "u,w"),
        READS("(0,0) (0,1)\n(0,1) (1,1)\n", "(0,0)-(0,1) (0,1)-(1,1)"),
        READS("[('a', 'b'),\r\n ('b', 'c'),\r ('c', 'd')]\n\n", "a-b b-c c-d"),
        READS("0e5 1\n1 2\n", "0e5-1 1-2"),
        REFUSES("x,source,target\n1,a,b\n2,a\n", "line 3"),
    };
    CHECK_READINGS(readings);
}
END_TEST

START_TEST(a_text_that_only_resembles_a_format_is_not_taken_for_it)
{
    static const reading readings[] = {
        READS("%%MatrixMarketing\n1 2\n2 3\n", "1-2 2-3"),
        READS("% sym\n% x\n1 2\n", "1-2"),
        READS("% sym\n% 1 x\n1 2\n", "1-2"),
        REFUSES("1 2\n", "expected KONECT to start with", .format = KONECT),
        READS("2 2 1\n1 2\n", "1-2", "", .file_name = "a.mtx"),
        READS("a b\nb c\n", "a-b b-c", .file_name = "notes.a-very-long-extension-indeed"),
        READS("graph {}\nx y\n", "graph x-y", .format = ADJACENCY),
        READS("2 1 011 2\n5 6 2 9\n7 8 1 9\n", "1-2", .format = METIS),
        REFUSES("2 1 200\n2\n1\n", "line 1", .format = METIS),
        REFUSES("%%MatrixMarket matrix coordinate real general\n2 2 1 x\n1 2 1\n", "line 2"),
        REFUSES("*Vertices\n*Edges\n", "line 1", .format = PAJEK),
        REFUSES("graph [ node [ id 1 graph [ ] ] ]", "within"),
        REFUSES("graph [ node [ id 1 edge [ ] ] ]", "within"),
        REFUSES("graph { \"a\" + b }", "line 1"),
        REFUSES("graph { a -- - }", "line 1"),
    };
    CHECK_READINGS(readings);
}
END_TEST

void add_rare_form_tests(Suite *suite)
{
    TCase *tests = add_case(suite, "rare_forms");
    tcase_add_test(tests, rare_escapes_are_read_or_kept);
    tcase_add_test(tests, every_kind_of_space_looks_alike);
    tcase_add_test(tests, rare_tables_are_read);
    tcase_add_test(tests, a_text_that_only_resembles_a_format_is_not_taken_for_it);
}
