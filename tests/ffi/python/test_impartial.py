"""Impartial games from Python, against the reference tables and a naive search."""

import functools
import itertools
import random

import networkx
import pytest

import combgames
from combgames import impartial
from combgames.impartial import BoardMove, CustomGame, Game, Move, NimHeap, Parts, Position, Split

SUMS = [
    "nim@2,3", "0.F6@7", "wythoff@2,3 sub:1,3@4", "lasker@4", "euclid@3,8", "cram@2x3 nim@1",
    "chomp@3,2", "geography@0-1,1-2,2-0,2-3", "hackenbush@0-1,1-2,1-3", "graph:1,2/2/@0,1",
]


@pytest.mark.parametrize("notation", SUMS)
def test_answers_agree_with_a_search_of_the_moves(notation):
    @functools.cache
    def value(position):
        return impartial.mex(value(position.play(move)) for move in position.moves())

    @functools.cache
    def wins_misere(position):
        after = [wins_misere(position.play(move)) for move in position.moves()]
        return not after or not all(after)

    for position in Position(notation).game_graph():
        assert position.solve().grundy == value(position)
        assert position.solve(misere=True).winning == wins_misere(position)
        valued = dict(position.moves_with_values())
        assert valued == {move: value(position.play(move)) for move in position.moves()}
        assert set(position.winning_moves()) == {move for move in valued if valued[move] == 0}
        for move in position.winning_moves(misere=True):
            assert not wins_misere(position.play(move))


@pytest.mark.parametrize("notation", SUMS)
def test_the_genus_lists_the_nim_heaps_that_make_a_loss(notation):
    grundy, exponents = impartial.genus(notation)
    assert grundy == impartial.solve(notation).grundy
    for twos, heap in enumerate(exponents):
        assert not impartial.solve(notation, ("nim", [2] * twos + [heap]), misere=True).winning


def test_moves_come_in_pages_and_as_text():
    assert len(set(Position("nim@1000").moves())) == 1000
    assert len(list(itertools.islice(Position(("nim", 2**64 - 1)).moves(), 5))) == 5
    assert all(move.after == (value,) for move, value in Position("nim@600").moves_with_values())
    start = Position("nim@3,5") + Position("kayles@9")
    assert start.play("take 2 from 5").notation == "nim@3,3 0.77@9"
    assert start.describe(Move(1, (5,), (3,))) == "take 2 from the heap of 5"
    assert start.components[2].heaps == (9,) and start.components[2].game.notation == "0.77"
    for wrong in (Move(0, (5,), (1,)), Move(7, (3,), (1,)), Move(0, (3,), (4,)), "take 6 from 5"):
        with pytest.raises(combgames.IllegalMove):
            start.play(wrong)


def test_boards(rows):
    solver = impartial.Solver()
    small = [row for row in rows("impartial-boards") if len(row["position"]) == 3]
    for row in small[:40]:
        if row["source"] == "oracle":
            notation = f"{row['game']}@{row['position']}"
            assert impartial.solve(notation, solver=solver).grundy == int(row["value"])
    position = Position("cram@2x3").play(BoardMove(0, "a1-b1", (0, 1)))
    (board,) = position.components
    assert position == Position("cram@2x3").play("a1-b1") and "#" in str(board)
    assert (board.rows, board.columns, board.places, board.edges) == (2, 3, [2, 3, 4, 5], [])
    assert impartial.solve("chomp@2x2").move == BoardMove(0, "b2", (3,))
    (board,) = Position("geography@0-1,1-2").play("0-1").components
    assert (board.token, board.edges) == (1, [(1, 2)])


def test_tables():
    wythoff = impartial.Table("wythoff@10,10")
    assert [heaps for heaps in wythoff.losing() if heaps[0] <= heaps[1]] == [
        (0, 0), (1, 2), (3, 5), (4, 7), (6, 10)
    ]
    nim = impartial.Table("nim@40,40,3")
    assert nim[5, 9, 2] == impartial.nim_sum([5, 9, 2]) == 14 and nim.size == len(nim.values())
    assert len(list(impartial.Table("nim@1500,1500").losing())) == 1501
    misere = impartial.Table("nim@1,1", misere=True)
    assert list(misere.losing()) == [(0, 1), (1, 0)] and not misere.has_values


def test_sequences():
    kayles = impartial.GrundySequence("kayles")
    assert kayles.period == (71, 12, 0) and kayles[:90] == Game("0.77").values(89)
    assert impartial.solve((kayles.game, 10**18)).grundy == kayles[10**18]
    assert list(impartial.GrundySequence("0.6", 20)) == Game("0.6").values(20)
    assert impartial.nim_product(8, 8) == 13 and "wythoff" in impartial.games()


def test_misere_quotients():
    quotient = impartial.Quotient("0.75")
    assert quotient.order == 8 and quotient.period is not None and str(quotient).startswith("<a, b")
    chance = random.Random(17)
    for _ in range(40):
        heaps = [chance.randrange(12) for _ in range(3)]
        losing = not impartial.solve(("0.75", heaps), misere=True).winning
        assert (quotient.class_of(*heaps) in quotient.losing) == losing
        assert quotient.product(*map(quotient.class_of, heaps)) == quotient.class_of(*heaps)
    assert str(impartial.genus("kayles@5")) == "4^146"


def test_rules_of_your_own():
    def split_in_three(heap):
        rest = heap - 1
        return [Parts(a, b, rest - a - b) for a in range(1, rest) for b in range(1, rest - a)]

    assert Game.from_function(split_in_three).values(20) == Game("0.8").values(20)
    assert Game.from_vectors([(1, 0), (0, 1)]).notation == Game("vec:1,0/0,1").notation
    ladder = Game.from_graph(networkx.DiGraph([((0, 0), "mid"), ((0, 0), 7), ("mid", 7)]))
    assert impartial.solve((ladder, (0, 0))).move == Move(0, ((0, 0),), (7,))
    position = Position((ladder, [(0, 0), "mid"]))
    assert position.play(position.solve().move).components[0].heaps == ("mid",)
    assert ladder.vertex_values() == {(0, 0): 2, "mid": 1, 7: 0}
    for by_heap in (lambda: ladder.values(1), lambda: impartial.Table((ladder, 7))):
        with pytest.raises(combgames.InvalidInput, match="vertex_values"):
            by_heap()
    with pytest.raises(combgames.InvalidInput, match="cycle"):
        Game.from_graph(["ab", "ba"])


def test_a_custom_game():
    def kayles(row):
        for taken in (1, 2):
            for start in range(len(row) - taken + 1):
                yield Parts(*filter(None, (row[:start], row[start + taken:])))

    game = CustomGame(kayles, cost=len)
    assert [game.solve("x" * size).grundy for size in range(30)] == Game("kayles").values(29)
    for sizes in itertools.combinations(range(1, 7), 2):
        rows = ["x" * size for size in sizes]
        reference = Position(("kayles", sizes), "nim@2")
        found = game.solve(*rows, nim_heap=2, misere=True)
        assert found.winning == reference.solve(misere=True).winning
    assert game.winning_moves("xxx") == [(0, Parts("x", "x"))]
    assert game.solve("x", nim_heap=5).move == (None, NimHeap(1))
    assert CustomGame(lambda size: map(NimHeap, range(size))).solve(9).grundy == 9
    assert CustomGame(lambda size: [Split(0, size - 1)] * bool(size)).solve(3).grundy == 1
    with pytest.raises(TypeError, match="unhashable"):
        CustomGame(lambda part: [[]]).solve(1)
