#include "support/graphs.h"

#include "support/suite.h"

cbg_graph *named(const char *name)
{
    cbg_graph *graph;
    assert_ok(cbg_graph_new_named(context, TEXT(name), &graph));
    return graph;
}

cbg_graph *parsed(const char *text)
{
    cbg_graph *graph;
    assert_ok(cbg_graph_parse(context, TEXT(text), NULL, &graph));
    return graph;
}
