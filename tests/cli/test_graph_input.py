"""Where the program's graphs come from, and what it says when they cannot be read."""

import random
import resource
import signal
import subprocess

import pytest


def test_ambiguity_names_the_flag_that_settles_it(pursuit):
    message = pursuit.refusal("number", stdin="0 1 4\n")
    assert "standard input: line 1: '0 1 4'" in message and "--format to edges" in message
    assert pursuit.answer("number", "--format", "edges", stdin="0 1 4\n")["edges"] == 1
    assert pursuit.answer("number", "--format", "adjacency", stdin="0 1 4\n")["edges"] == 2

    text = "person,friend\nann,bob\n"
    assert "--header or --no-header" in pursuit.refusal("number", stdin=text)
    assert pursuit.answer("number", "--header", stdin=text)["edges"] == 1
    assert pursuit.answer("number", "--no-header", "-", stdin=text)["edges"] == 2


@pytest.mark.parametrize(
    "name, text",
    [
        ("graph6", "Bg"),
        ("sparse6", ":Bd"),
        ("edges", "a b\nb c"),
        ("adjacency", "b a c"),
        ("matrix", "010\n101\n010"),
        ("dimacs", "p edge 3 2\ne 1 2\ne 2 3"),
        ("digraph6", "&BP?"),
        ("metis", "3 2\n2\n1 3\n2"),
        ("mtx", "3 3 2\n2 1\n3 2"),
        ("gml", "graph [ node [ id 1 ] node [ id 2 ] node [ id 3 ] "
                "edge [ source 1 target 2 ] edge [ source 2 target 3 ] ]"),
        pytest.param(
            "graphml",
            '<graphml><graph><node id="a"/><node id="b"/><node id="c"/>'
            '<edge source="a" target="b"/><edge source="b" target="c"/></graph></graphml>',
            marks=pytest.mark.libraries,
        ),
        ("pajek", "*Vertices 3\n*Edgeslist\n1 2 3"),
        ("dot", "graph { a -- b -- c }"),
        ("konect", "% bip\n1 1\n1 2"),
        ("lgl", "# a\nb\nc"),
        ("maze", "..."),
    ],
)
def test_each_format_can_be_named(pursuit, name, text):
    answer = pursuit.answer("number", "--format", name, stdin=text)
    assert (answer["vertices"], answer["edges"]) == (3, 2)


def test_warnings_go_to_stderr_and_do_not_flood_it(pursuit):
    done = pursuit.run("number", stdin="0 1\n1 0\n")
    assert done.stderr == "cbg-pursuit: warning: standard input: dropped 1 repeated edge\n"
    warnings = pursuit.run("number", stdin=":A_\n" * 100).stderr.splitlines()
    assert "line 2: dropped 2 repeated edges" in warnings[1]
    assert len(warnings) == 21 and "not shown" in warnings[-1]


@pytest.mark.parametrize(
    "arguments, stdin, status, words",
    [
        (["number"], "", 2, "standard input holds no graph"),
        (["number", "missing.g6"], "", 1, "cannot open missing.g6"),
        (["number", "/"], "", 1, " /: Is a directory"),
        (["number", "--graph", "peterson"], "", 2, "--graph: unknown graph 'peterson'"),
        (["number", "--graph", "petersen", "file"], "", 2, "not both"),
        (["number", "--graph", "petersen", "--directed"], "", 2, "named graphs are undirected"),
        (["number"], "0 1 0\n0 0 1\n1 0 0\n", 2, "use --directed; for a list, set --format"),
        (["number", "--header", "--no-header"], "Bg", 2, "not both"),
        (["number", "--format", "gexf"], "Bg", 2, "must be one of graph6"),
        (["number", "--graph", "hypercube:40"], "", 3, "limit of 16777216 vertices"),
        (["number", "--memory", "1M", "/dev/zero"], "", 3, "raise it with --memory"),
        (["number"], random.Random(1).randbytes(5000), 2, "binary"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_refusals(pursuit, arguments, stdin, status, words):
    assert words in pursuit.refusal(*arguments, stdin=stdin, status=status)


def test_a_game_takes_one_graph(pursuit, data):
    assert "line 12: a second graph" in pursuit.refusal("play", data / "graphs" / "two-graphs.lst")


@pytest.mark.parametrize("command", ["number", "filter --min 1"])
def test_lines_are_counted_across_batches(pursuit, tmp_path, command):
    (tmp_path / "many.g6").write_text("Bg\n" + f"#{'.' * 1000}\r\n" * 2500 + "Bg\rBg\nB!\n")
    done = pursuit.run(*command.split(), tmp_path / "many.g6", status=2)
    assert "many.g6: line 2504: byte 0x21" in done.stderr
    assert len(done.stdout.splitlines()) == 3


@pytest.mark.parametrize("command", ["number", "filter --min 1"])
def test_a_slow_pipe_gets_each_answer_at_once(pursuit, command):
    pipes = {name: subprocess.PIPE for name in ("stdin", "stdout", "stderr")}
    with subprocess.Popen([*pursuit.command, *command.split()], bufsize=0, **pipes) as process:
        for piece in (b"Bg\nD", b"hc\n"):
            process.stdin.write(piece)
            assert process.stdout.readline().endswith(b"\n")
        process.send_signal(signal.SIGINT)
        assert process.wait() == 130


@pytest.mark.native
def test_a_huge_claim_is_refused_in_little_memory(pursuit):
    done = subprocess.run(
        [*pursuit.command, "number"],
        input=b":~~_?????\n",
        capture_output=True,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, (64 << 20, 64 << 20)),
    )
    assert done.returncode == 3
    assert b"34359738368 vertices is past the limit" in done.stderr


@pytest.mark.long
def test_a_million_vertices_are_loaded(pursuit):
    text = "".join(f"v{child // 2},v{child}\n" for child in range(1, 10**6))
    answer = pursuit.answer("number", stdin=text)
    assert (answer["vertices"], answer["cop_number"]) == (10**6, 1)


def test_a_graph_s_name_in_place_of_a_file(pursuit):
    assert "give --graph NAME" in pursuit.refusal("number", "grid:3x3", status=1)
    assert "--graph" not in pursuit.refusal("number", "missing.csv", status=1)


def test_a_file_s_name_is_a_hint(pursuit, tmp_path):
    (tmp_path / "star.adjlist").write_text("0 1 4\n")
    assert pursuit.answer("number", tmp_path / "star.adjlist")["edges"] == 2


def test_the_text_counts_towards_the_memory_limit(pursuit, tmp_path):
    """The graph alone fits in 1M, and so does the text alone."""
    edges = "".join(f"e {v} {v + 1}\n" for v in range(1, 15000))
    (tmp_path / "small").write_text("p edge 15000 14999\n" + edges)
    (tmp_path / "padded").write_text("p edge 15000 14999\n" + edges + "c" * 700000)
    assert pursuit.answer("number", "--memory", "1M", tmp_path / "small")["cop_number"] == 1
    assert "--memory" in pursuit.refusal("number", "--memory", "1M", tmp_path / "padded", status=3)


def test_a_stream_needs_little_memory(pursuit):
    stream = "Bg\n" + "#\n" * 10**6 + "Dhc\n"
    assert len(pursuit.answers("number", "--memory", "200K", stdin=stream)) == 2


@pytest.mark.parametrize("start", [b"", b"Bg\n", b"a b\n", b"\xff\xfe\n\0"])
def test_the_time_limit_ends_a_wait_for_input(pursuit, start):
    pipes = {name: subprocess.PIPE for name in ("stdin", "stdout", "stderr")}
    command = [*pursuit.command, "number", "--time", "0.1"]
    with subprocess.Popen(command, bufsize=0, **pipes) as process:
        process.stdin.write(start)
        assert process.wait() == 3
        assert b"time limit" in process.stderr.read()
