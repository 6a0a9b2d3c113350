"""Pursuit from Python, against the reference tables and the program."""

import gzip
import math
import random

import networkx
import pytest

import combgames
from combgames import pursuit
from combgames.pursuit import Chase, Graph, Position, Table


def test_variants(rows):
    for row in random.Random(20).sample(rows("pursuit-variants"), 60):
        if int(row["cop_number"]) <= 3 and len(row["graph"]) < 20:
            graph, cops = Graph.parse(row["graph"]), int(row["cop_number"])
            found = pursuit.solve(graph, rules=row["variant"], symmetry=False)
            assert (found.cops, found.capture_time) == (cops, int(row["capture_time"]))
            assert not pursuit.cops_win(graph, cops - 1, rules=row["variant"])
    with pytest.raises(combgames.InvalidInput, match="lazy"):
        pursuit.cop_number("petersen", rules="zombie", lazy=True)


def test_measures(rows):
    for row in rows("pursuit-measures"):
        measure = {"damage": pursuit.damage, "drunk": pursuit.drunk}[row["measure"]]
        value, placement = measure(Graph.parse(row["graph"]), int(row["cops"]))
        assert value == pytest.approx(float(row["value"]), abs=1e-5)
        assert len(placement) == int(row["cops"])
    assert pursuit.drunk(["ab", "cd"]) == (math.inf, None)


def test_reasons():
    graph = networkx.union(networkx.petersen_graph(), networkx.path_graph("abc"))
    petersen, path = pursuit.explain(graph)
    assert petersen.lower == (3, "girth 5 and least degree 3") and petersen.upper.cops == 3
    assert (path.first_vertex, path.vertex_count, path.upper.cops) == ("a", 3, 1)
    corners = pursuit.dismantle(graph)
    assert len(corners) == 2 and all(graph.has_edge(*corner) for corner in corners)
    assert pursuit.explain([]) == []


def test_streams(tmp_path, program):
    graphs = [graph for graph in networkx.graph_atlas_g()[1:209] if networkx.is_connected(graph)]
    lines = [networkx.to_graph6_bytes(each, header=False).decode().strip() for each in graphs] * 60
    path = tmp_path / "atlas.g6.gz"
    path.write_bytes(gzip.compress("\r\n".join(["# small graphs", *lines]).encode()))
    entries = list(pursuit.survey(path))
    assert [entry.value for entry in entries] == pursuit.census(str(path))
    assert entries[-1] == (len(lines) + 1, lines[-1], 6, 1, 1)
    kept = program("cbg-pursuit").run("filter", "--by=capture-time", "--min=2", "--max=2", path)
    assert list(pursuit.select(lines, 2, 2, "capture-time")) == kept.stdout.split()
    with pytest.raises(combgames.InvalidInput, match=f"line {len(lines) + 1}:"):
        list(pursuit.survey([*lines, "D!!"]))


def test_a_hard_graph_gets_bounds_in_a_survey_and_stops_a_selection():
    lines = ["DhC", Graph.named("queen:20").format(), "Dhc"]
    with combgames.limits(memory=2**22):
        assert [entry.value for entry in pursuit.survey(lines)] == [1, None, 2]
        assert list(pursuit.select(lines, 2)) == lines[1:]
        with pytest.raises(combgames.MemoryLimit, match="line 2 is undecided"):
            list(pursuit.select(lines, 3, 3))


@pytest.mark.parametrize("rules", ["plain", "lazy", "attack", "surround", "robber-speed=2"])
def test_perfect_play_lasts_the_capture_time(rules):
    graph = networkx.grid_2d_graph(3, 4)
    table = Table(graph, rules=rules)
    position, turns = table.start, 0
    assert table.turns_left(position) == pursuit.solve(graph, rules=rules).capture_time
    while not position.captured:
        move = table.best_move(position)
        if position.stage.endswith("robber"):
            assert move in position.robber_moves()
        else:
            assert all(to in position.cop_moves(cop) for cop, to in enumerate(move))
        turns += position.stage == "move-cops"
        position = position.play(move)
    assert turns == table.turns_left(table.start)


def test_positions():
    attacked = Position("cycle:6", [0, 3], 1, "robber", "attack").play(0)
    assert attacked.cops == [None, 3] and attacked.play([None, 2]).cops == [None, 2]
    assert Position("cycle:6", [0], 0).captured
    assert Table("cycle:6", 1).turns_left(Position("cycle:6", [0], 3)) is None
    with pytest.raises(combgames.IllegalMove, match="too far"):
        Position([("Oslo", "Bern"), ("Bern", "Rome")], ["Oslo"], "Bern").play(["Rome"])
    with pytest.raises(combgames.IllegalMove, match="list of 2"):
        Position("cycle:6", 2).play(0)
    with pytest.raises(combgames.InvalidInput, match="another graph"):
        Table("cycle:6", 1).best_move(Position("path:6", 1))


def test_a_strategy_names_the_vertices_and_satisfies_the_program(tmp_path, program):
    graph = networkx.florentine_families_graph()
    found = pursuit.strategy(graph, rules="lazy")
    assert found.verify() == (True, pursuit.solve(graph, lazy=True).capture_time, None)
    assert found.rules == "lazy" and "Medici" in str(found) and pursuit.strategy(graph, 1) is None
    networkx.write_edgelist(graph, tmp_path / "graph")
    (tmp_path / "proof").write_text(str(found))
    assert program("cbg-pursuit").answer("verify", tmp_path / "graph", tmp_path / "proof")["valid"]
    lines = str(found).splitlines()
    short = pursuit.Strategy(graph, "\n".join(line for line in lines if "vs Pazzi" not in line))
    assert short.move_count < found.move_count and "Pazzi" in short.verify().flaw


def test_the_grid_strategy(rows):
    for row in rows("pursuit-grid")[:40]:
        chase = Chase(int(row["m"]) + 1, int(row["n"]) + 1)
        route = chase.longest_route()
        assert len(route) == int(row["worst_phases"]) == max(chase.phases_left().values())
        assert len(route) <= chase.bound
        for point in route:
            assert not chase.captured
            chase = chase.play(point)
        assert chase.captured
    chase = Chase(5, 4).play((2, 2))
    assert (chase.green, chase.blue, chase.pacman) == ((3, 0), (0, 2), (2, 2))
    assert chase.rules == ("V1", "B1") and chase.rectangle == ((0, 0), (4, 3))
