"""Files as networkx, nauty and spreadsheets really write them."""

import csv
import io
import json
import shutil
import subprocess

import networkx as nx
import pytest

GRAPHS = {
    "grid": nx.grid_2d_graph(3, 4),
    "karate": nx.karate_club_graph(),
    "families": nx.florentine_families_graph(),
    "cubic": nx.random_regular_graph(3, 12, seed=1),
}


def nauty(tool, *arguments, stdin=""):
    command = shutil.which("nauty-" + tool) or tool
    return subprocess.run(
        [command, *arguments], input=stdin, text=True, capture_output=True, check=True
    ).stdout


def drawn(pursuit, *arguments, **settings):
    """The graph that the program read, with its labels as Graphviz shows them."""
    text = pursuit.run("draw", "--cops", 0, *arguments, **settings).stdout
    done = subprocess.run(["dot", "-Tjson"], input=text.encode(), capture_output=True, check=True)
    picture = json.loads(done.stdout)
    labels = [
        "".join(step["text"] for step in node["_ldraw_"] if step["op"] == "T")
        for node in picture["objects"]
    ]
    graph = nx.empty_graph(labels)
    graph.add_edges_from((labels[e["tail"]], labels[e["head"]]) for e in picture.get("edges", []))
    return graph


def assert_same(graph, expected):
    assert set(graph) == set(map(str, expected))
    assert set(map(frozenset, graph.edges)) == {frozenset(map(str, e)) for e in expected.edges}


def as_graph6(pursuit, *arguments, **settings):
    """A filter that lets everything through prints other formats as graph6."""
    done = pursuit.run("filter", "--min", 1, *arguments, **settings)
    assert done.stderr == ""
    return done.stdout


@pytest.mark.parametrize("name", GRAPHS)
@pytest.mark.parametrize(
    "write, options",
    [
        (nx.write_edgelist, {}),
        (nx.write_edgelist, {"data": False, "delimiter": ","}),
        (nx.write_weighted_edgelist, {"delimiter": "\t"}),
        (nx.write_adjlist, {}),
    ],
)
def test_networkx_lists(pursuit, tmp_path, name, write, options):
    write(GRAPHS[name], tmp_path / "graph", **options)
    assert_same(drawn(pursuit, tmp_path / "graph"), GRAPHS[name])


@pytest.mark.parametrize("write", [nx.to_graph6_bytes, nx.to_sparse6_bytes])
def test_networkx_codes_have_a_header_on_every_line(pursuit, write):
    graphs = nx.graph_atlas_g()[1:209] + [nx.cycle_graph(n) for n in (16, 32, 63, 64, 65)]
    answers = pursuit.answers("number", stdin=b"".join(map(write, graphs)))
    assert [(a["vertices"], a["edges"]) for a in answers] == [(len(g), g.size()) for g in graphs]


@pytest.mark.parametrize(
    "write, name",
    [
        (nx.write_gml, "GML"),
        (nx.write_graphml, "GraphML"),
        (nx.write_gexf, "GEXF"),
        (nx.write_pajek, "Pajek"),
        (nx.write_multiline_adjlist, "multiline"),
    ],
)
def test_other_networkx_formats_are_named(pursuit, tmp_path, write, name):
    write(GRAPHS["families"], str(tmp_path / "graph"))
    assert name in pursuit.refusal("number", tmp_path / "graph")


@pytest.mark.parametrize("options", ["", "-a", "-A", "-e", "-eo1", "-b", "-t"])
def test_nauty_listings(pursuit, options):
    codes = nauty("geng", "-q", "5") + nauty("genspecialg", "-gq", "-k40", "-c70", "-p2")
    listing = nauty("listg", *options.split(), stdin=codes)
    assert as_graph6(pursuit, stdin=listing) == codes


def test_large_graphs_are_written_as_nauty_writes_sparse6(pursuit):
    assert as_graph6(pursuit, "--graph", "cycle:1024") == nauty("genspecialg", "-sq", "-c1024")


@pytest.mark.parametrize("option, name", [("-z", "digraph6"), ("-i", "incremental sparse6")])
def test_other_nauty_codes_are_named(pursuit, option, name):
    codes = nauty("copyg", "-q", option, stdin=nauty("geng", "-qc", "6"))
    assert name in pursuit.refusal("number", stdin=codes)
    assert name in pursuit.refusal("census", stdin=codes)


@pytest.mark.parametrize(
    "name, expected",
    [
        ("petersen", nx.petersen_graph()),
        ("dodecahedron", nx.dodecahedral_graph()),
        ("hypercube:4", nx.hypercube_graph(4)),
        ("torus:3x5", nx.grid_2d_graph(3, 5, periodic=True)),
        ("gp:10,3", nx.desargues_graph()),
    ],
)
def test_named_graphs(pursuit, name, expected):
    code = as_graph6(pursuit, "--graph", name)
    assert nx.is_isomorphic(nx.from_graph6_bytes(code.strip().encode()), expected)


def test_sample_files(pursuit, data):
    answers = pursuit.answers("number", data / "graphs" / "two-graphs.lst")
    assert [answer["cop_number"] for answer in answers] == [3, 2]
    friends = nx.cycle_graph(["Zoé", "Li, Bo", "New York", "Ann"])
    friends.add_edge("Ann", "Émile")
    assert_same(drawn(pursuit, data / "graphs" / "gephi.csv"), friends)
    towns = nx.cycle_graph(["Paris", "Lyon", "Orléans"])
    towns.add_edge("Paris", "Saint Malo")
    assert_same(drawn(pursuit, data / "graphs" / "towns.csv"), towns)


@pytest.mark.parametrize(
    "encoding, mark, labels",
    [
        ("utf-8", "\ufeff", "Zoé 猫"),
        ("utf-16-le", "\ufeff", "Zoé 猫 \u010a \U0001d538"),
        ("utf-16-be", "\ufeff", "Zoé 猫 \U0001d538"),
        ("cp1252", "", "Zoé €‚ƒ„…†‡ˆ‰Š‹ŒŽ‘’“”•–—˜™š›œžŸ"),
    ],
)
def test_encodings_of_windows(pursuit, encoding, mark, labels):
    graph = nx.path_graph(["a", *labels.split()])
    text = mark + "Source\tTarget\r\n" + "".join(f"{u}\t{v}\r\n" for u, v in graph.edges)
    assert_same(drawn(pursuit, stdin=text.encode(encoding)), graph)


@pytest.mark.parametrize("tail", [b"\x00\xd8", b"\x00\xdcb\x00", b"b"])
def test_damaged_utf16_is_refused(pursuit, tail):
    assert "UTF-16" in pursuit.refusal("number", stdin="a b".encode("utf-16") + tail)


def test_labels_stay_text_in_graphviz(pursuit):
    labels = ['"]; x -- y [a="', "\\N\\l\\", "<b>&amp;&#65;</b>", "node", "a:n", "#1", "{x|y}"]
    graph = nx.path_graph(labels)
    text = io.StringIO()
    csv.writer(text, quoting=csv.QUOTE_ALL).writerows([("from", "to"), *graph.edges])
    assert_same(drawn(pursuit, stdin=text.getvalue()), graph)
