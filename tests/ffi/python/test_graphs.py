"""Everything that can stand for a graph."""

import gzip
import random
import warnings

import igraph
import networkx
import numpy
import pytest
import scipy.sparse

import combgames
from combgames import pursuit
from combgames.pursuit import Graph


def edge_set(graph):
    return {edge if graph.directed else frozenset(edge) for edge in graph.edges()}


@pytest.mark.parametrize("seed", range(12))
def test_every_form_of_a_random_graph_is_that_graph(seed):
    chance = random.Random(seed)
    graph = networkx.gnp_random_graph(chance.randrange(1, 9), 0.5, seed)
    weights = networkx.to_numpy_array(graph) * 2.5
    forms = [
        graph, weights, weights > 0, weights.tolist(), numpy.asarray(weights, dtype=numpy.uint8),
        scipy.sparse.csr_array(weights), scipy.sparse.coo_matrix(weights),
        scipy.sparse.dok_array(weights), networkx.to_dict_of_lists(graph),
        igraph.Graph(len(graph), list(graph.edges)),
    ]
    for form in forms:
        made = Graph(form)
        assert edge_set(made) == {frozenset(edge) for edge in graph.edges}
        assert list(made.labels) == list(graph) and not made.directed


def test_weighted_triples_and_arrays_of_edges():
    square = [(0, 1, 0.5), (1, 2, {"weight": 2}), (2, 3, 0), (3, 0, 7)]
    assert pursuit.cop_number(square) == 2
    assert Graph([(0, 1, 2), (1, 2, 3), (2, 3, 4)]).edges() == [(0, 1), (1, 2), (2, 3)]
    assert pursuit.cop_number(numpy.array([edge[:2] for edge in square])) == 2
    assert Graph(numpy.array([[5, 6], [6, 7]])).labels == [5, 6, 7]


@pytest.mark.parametrize(
    "given, words",
    [
        (numpy.array([[0, 1, 2], [1, 2, 3], [2, 3, 4]]), "matrix or three weighted edges"),
        (numpy.triu(numpy.ones((4, 4))), r"\[0, 1\] but not \[1, 0\]"),
        (numpy.ones((4, 5)), "square"),
        (numpy.full((4, 4), numpy.nan), "NaN"),
        ([["a"] * 4] * 4, "only numbers"),
        ([(1, 2, 3, 4)], "two vertices"),
        ([list(each) for each in networkx.petersen_graph().adj.values()], "vertex's neighbours"),
        (["abc"], "two vertices"),
        ([1, 2], "two vertices"),
        ("absent.csv", "no file 'absent.csv'"),
    ],
)
def test_what_could_be_misread_is_refused(given, words):
    with pytest.raises(combgames.InvalidInput, match=words):
        pursuit.cop_number(given)


def test_pairs_may_be_vertices_or_edges():
    grid = networkx.grid_2d_graph(3, 3)
    for form in (grid, grid.edges, networkx.to_dict_of_lists(grid), dict.fromkeys(grid.edges, 2)):
        assert edge_set(Graph(form)) == set(map(frozenset, grid.edges))
    assert Graph([(0, 0), (0, 0)]).vertex_count == 1 and Graph(numpy.ones((2, 2))).edge_count == 1
    assert Graph(igraph.Graph.TupleList(["ab"])).labels == ["a", "b"]


def test_directed_graphs():
    out_star = networkx.DiGraph([("hub", leaf) for leaf in "abc"])
    assert pursuit.cop_number(out_star) == 1 and pursuit.cop_number(out_star.reverse()) == 3
    made = Graph.from_matrix(networkx.to_numpy_array(out_star), out_star, directed=True)
    assert made.edges() == list(out_star.edges) and made.edge_count == 3
    assert made.neighbours("a") == [] and made.neighbours("a", incoming=True) == ["hub"]
    assert Graph.parse(made.format("digraph6")).directed


def test_the_files_that_the_program_reads(rows, data):
    for row in rows("graph-files"):
        path = data / "graphs/cases" / row["file"]
        flags = row["flags"].split()
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            try:
                graph = Graph.read(path, format=flags[1] if flags else None)
            except combgames.InvalidInput:
                assert row["may_refuse"] == "yes"
                continue
        found = graph.vertex_count, graph.edge_count, pursuit.cop_number(graph)
        assert found == (int(row["vertices"]), int(row["edges"]), int(row["cop_number"])), path


@pytest.mark.parametrize("packing", [bytes, gzip.compress])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("writer", ["graphml", "gml", "edgelist", "pajek"])
def test_files_of_networkx(tmp_path, writer, encoding, packing):
    graph = networkx.relabel_nodes(networkx.florentine_families_graph(), {"Medici": "Médici&Co"})
    path = tmp_path / "families"
    getattr(networkx, f"write_{writer}")(graph, path)
    path.write_bytes(packing(path.read_text(encoding="utf-8").encode(encoding)))
    for given in (path, str(path)):
        assert edge_set(Graph(given)) == {frozenset(edge) for edge in graph.edges}


def test_graphml_is_read_as_the_program_reads_it(root, tmp_path, program):
    numbered = igraph.Graph.Ring(4, directed=True)
    numbered.vs["name"] = ["a", "b <c>", 'd "e"', "f's"]
    numbered.write_graphml(str(tmp_path / "ring"))
    for path in (tmp_path / "ring", root / "tests/fuzz/seeds/graphml/nested"):
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            graph = Graph.read(path, directed=True)
        drawn = program("cbg-pursuit").run("draw", "--directed", "--cops", 0, path).stdout
        assert pursuit.dot(graph) == drawn and graph.edge_count > 0


@pytest.mark.parametrize(
    "contents, words",
    [
        (b"\n\n<graphml>\n<graph>\n<hyperedge/>", "line 5: this is a hypergraph"),
        (b"<graphml><graph>\n\n<edge source='a' target='b'/></graph></graphml>", "line 3"),
        (b"<graphml><graph>", "malformed"),
        (b"<?xml version='1.0'?><gexf/>", "GEXF"),
        (b"<?xml version='1.0' encoding='klingon'?><graphml/>", "klingon"),
        (b"<!DOCTYPE graphml [<!ENTITY a 'b'>]><graphml/>", "entity"),
        (gzip.compress(b"a b\n" * 99)[:-9], "gzip data is damaged"),
        (b"\xff\xfe\x00\xd8", "UTF-16"),
    ],
)
def test_a_bad_file_is_named_with_its_fault(tmp_path, contents, words):
    (tmp_path / "bad").write_bytes(contents)
    with pytest.raises(combgames.InvalidInput, match=f"bad: .*{words}"):
        Graph.read(tmp_path / "bad")


def test_a_file_counts_towards_the_memory_limit(tmp_path):
    (tmp_path / "large").write_bytes(gzip.compress(b"\n" * 10**7))
    with combgames.limits(memory=10**6), pytest.raises(combgames.MemoryLimit, match="large"):
        Graph.read(tmp_path / "large")


def test_the_keywords_that_messages_ask_for():
    doubtful = "left,right\nleft2,b\nb,c\n"
    assert Graph.parse(doubtful, header=True).vertex_count == 3
    assert Graph.parse(doubtful, header=False).vertex_count == 5
    with pytest.raises(combgames.InvalidInput, match="format"):
        Graph.parse("1 2 3\n2 3 4\n4 5 1\n")
    assert Graph.parse("1 2 3\n2 3 4\n4 5 1\n", format="adjacency").edge_count == 6
    assert Graph.parse("1 2 3\n2 3 4\n4 5 1\n", format="edges").edge_count == 3
    with pytest.raises(combgames.InvalidInput, match="use one of graph6"):
        Graph.parse("", format="csv")
    with pytest.warns(UserWarning, match="directed=True") as heard:
        Graph.parse("digraph { a -> b }")
    assert heard[0].filename == __file__


def test_a_file_of_several_graphs(data):
    assert len(list(Graph.read_all(data / "graphs/two-graphs.lst"))) == 2


def test_questions_about_a_graph():
    graph = Graph(["ab", "bc", "ca", "de"], "z")
    assert graph.components() == [["z"], ["a", "b", "c"], ["d", "e"]] and graph.girth() == 3
    assert set(graph.layout()) == set("abcdez") and Graph(["ab"]).girth() is None
    assert networkx.from_sparse6_bytes(graph.format("sparse6").encode()).size() == 4
    assert 'label="z"' in graph.format("dot") and ">z<" in graph._repr_svg_()
    grid = Graph.named("grid:3x2")
    assert grid.coordinates(4) == (1, 1) and grid.vertex_at(1, 1) == 4
    assert grid.vertex_at(3, 0) is None
    assert "&#39;1" in Graph([(1, "1")]).svg() or "'1'" in Graph([(1, "1")]).svg()
    with pytest.raises(combgames.InvalidInput, match="no vertex 1, but it has '1'"):
        Graph.parse("1 2\n").neighbours(1)
