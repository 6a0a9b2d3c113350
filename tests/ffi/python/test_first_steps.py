"""A first call into each module, and how each kind of failure looks."""

import networkx
import pytest

import combgames
from combgames import awale, gyges, impartial, pursuit
from combgames.impartial import Game, Move, Split


def test_a_networkx_graph_keeps_its_labels():
    solution = pursuit.solve(networkx.grid_2d_graph(3, 3), cops=9)
    assert sorted(solution.placement) == [(x, y) for x in range(3) for y in range(3)]
    star = networkx.MultiGraph([("hub", leaf) for leaf in (1, 1, "2", (3,), "hub")])
    star.add_node("island")
    assert pursuit.solve(star) == pursuit.Solution(2, 1, ["hub", "island"])


def test_graphs_come_in_other_ways():
    assert pursuit.cop_number("robertson") == 4
    assert pursuit.cop_number("torus:3x3", lazy=True) == 3
    assert pursuit.cop_number(["ab", "bc", "cd", "da"]) == 2
    # The keys of a dict are vertices, even when they look like edges.
    assert pursuit.solve({"ab": ["cd"], "cd": ["ef"], "gh": []}).placement == ["cd", "gh"]
    assert pursuit.solve([]) == pursuit.Solution(0, 0, [])
    with pytest.warns(UserWarning, match="loop"):
        path = pursuit.Graph.parse("Zoé,Ann\nAnn,Bob\nBob,Bob\n")
    assert pursuit.solve(path).placement == ["Ann"]


def test_the_other_pursuit_questions():
    lost = pursuit.solve("petersen", 2)
    assert not lost.cops_win and lost.placement is None
    best = pursuit.throttle("path:9")
    assert best.cops + best.capture_time == 4
    assert pursuit.census("DhC\n\nDhc\nIheA@GUAo") == [1, 2, 3]
    assert pursuit.census(["DhC\n", b"Dhc", "IheA@GUAo"]) == [1, 2, 3]


def test_impartial_sums():
    assert impartial.solve("nim@3,4,5") == impartial.Answer(True, False, 2, Move(0, (3,), (1,)))
    assert impartial.solve((Game("nim"), [3, 4, 5]), (Game("wythoff"), (0, 2))).grundy == 0
    assert impartial.solve(("nim", [3, 4, 5])) == impartial.solve("nim@3,4,5")
    assert impartial.solve("nim@1,1", misere=True).winning
    assert impartial.solve((Game("nim"), 2**64 - 1)).grundy == 2**64 - 1
    assert impartial.solve("grundy@3").move.after in [(1, 2), (2, 1)]
    assert impartial.solve().terminal


def test_values_and_periods():
    assert Game("sub:1,3,4").values(7) == [0, 1, 0, 1, 2, 3, 2, 0]
    assert Game("matches").values(10**18 + 1, start=10**18) == [0, 1]
    assert Game("0.77").period() == (71, 12, 0)
    assert Game("0.6").period(upto=1000) is None


def test_a_rule_function():
    def kayles(heap):
        for rest in (heap - 1, heap - 2):
            yield from (Split(left, rest - left) for left in range(rest + 1))

    def rook(x, y):
        return [(a, y) for a in range(x)] + [(x, b) for b in range(y)]

    game = Game.from_function(kayles)
    assert [impartial.solve((game, heap)).grundy for heap in range(20)] == Game("0.77").values(19)
    assert impartial.solve((Game.from_function(rook, 2), (5, 3))).move == Move(0, (5, 3), (3, 3))


def test_a_rule_function_s_own_exception_comes_through():
    with pytest.raises(ZeroDivisionError):
        impartial.solve((Game.from_function(lambda heap: [heap // 0]), 4))
    with pytest.raises(combgames.InvalidInput, match="-1 is not from 0"):
        impartial.solve((Game.from_function(lambda heap: [heap - 1]), 4))


def test_awale():
    start = (4,) * 6
    solutions = awale.solve(start)
    assert (solutions.count, len(solutions.moves)) == (1, 28)
    assert awale.replay(start, solutions.moves) == (0,) * 6
    assert len({tuple(moves) for moves in awale.solve((6, 5, 4, 3, 2, 1))}) == 31
    assert len(awale.solve(start, to=(6, 5, 4, 3, 2, 1)).moves) == 8
    assert not awale.solve(start, overshoot=False)
    assert len(awale.priority(start)) == 29
    assert awale.play(start, 2) == awale.play("4,4,4,4,4,4", 2) == (4, 4, 0, 5, 5, 5)


def test_gyges():
    start = gyges.Position()
    assert len(start.moves()) == 222 and start.perft(2) == 56352
    assert start.play("12 22 32") == start.play("12-32") != start
    assert start.best_move(depth=2).move in start.moves()
    assert start.prove(1) is None and "321123" in repr(start) and "B" in str(start)

    puzzle = gyges.Position("000212/300300/000001/000010/000010/032023 N")
    assert puzzle.prove(3) == gyges.Proof(3, ["66-45=54"])
    threat = puzzle.play("66-45=54")
    doomed = threat.play(threat.moves()[0])
    assert doomed.side == "north" and doomed.can_win()
    assert doomed.play(doomed.best_move(level=1).move).winner == "north"


@pytest.mark.parametrize(
    "call, error, words",
    [
        (lambda: pursuit.cop_number("peterson"), combgames.InvalidInput, "peterson"),
        (lambda: pursuit.solve("petersen", -1), combgames.InvalidInput, "-1"),
        (lambda: pursuit.solve("petersen", 2.5), TypeError, "float"),
        (lambda: pursuit.solve("grid:30x30", 10), combgames.MemoryLimit, "would need"),
        (lambda: Game("0.G"), combgames.InvalidInput, "G"),
        (lambda: impartial.solve((Game("nim"), 2**64)), combgames.InvalidInput, "2\\*\\*64"),
        (lambda: impartial.solve((Game("wythoff"), 3)), combgames.InvalidInput, "2 heap"),
        (lambda: impartial.solve([3, 4]), TypeError, "nim@3,4,5"),
        (lambda: awale.play((0, 1), 0), combgames.IllegalMove, "empty"),
        (lambda: awale.solve((1,) * 17), combgames.TooLarge, "16"),
        (lambda: gyges.Position().play("33-34"), combgames.IllegalMove, "piece"),
        (lambda: gyges.Position().best_move(level=99), combgames.InvalidInput, "level"),
        (lambda: combgames.limits(seconds=-1).__enter__(), combgames.InvalidInput, "time limit"),
    ],
)
def test_failures_are_exceptions_with_a_reason(call, error, words):
    with pytest.raises(error, match=words):
        call()
