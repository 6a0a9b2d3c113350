"""Pickles, process pools and pictures."""

import multiprocessing
import pickle
import pickletools
from xml.etree import ElementTree

import pytest

import combgames
from combgames import awale, gyges, impartial, oware, pursuit


def samples():
    """One of each thing that pickles. tests/data/python-1.pickle holds them as 1.1 wrote them."""
    towns = pursuit.Graph([("Oslo", (1, 2)), ((1, 2), 3)], directed=True)
    played = gyges.Game(), oware.Game(rules="awari")
    played[0].set_up("321123")
    played[1].play("C")
    return [
        towns, pursuit.Graph.named("grid:3x2"), pursuit.Graph.parse("####\n#..#\n#.##\n####\n"),
        pursuit.Position(towns, ["Oslo"], 3, "robber", "lazy"), pursuit.Position("petersen", 2),
        pursuit.Chase(4, 3).play((1, 1)), pursuit.solve("cycle:4"), pursuit.strategy("cycle:4"),
        impartial.Game("sub:1,3"), impartial.Position("nim@3 cram@2x3").play("a1-b1"),
        impartial.Position((impartial.Game.from_graph(towns), "Oslo"), "nim@1"),
        impartial.Game.from_function(range), impartial.solve("nim@3,4"),
        awale.Position([1, 2, 3]), gyges.Position().play("12-32"), oware.Position(rules="awari"),
        oware.Endgames(2), *played, awale.solve([2, 1]),
    ]


def picture_of(thing):
    for method in ("_repr_svg_", "_repr_html_"):
        if hasattr(thing, method):
            return getattr(thing, method)()


def assert_same(loaded, originals):
    for view in (repr, str, picture_of):
        assert list(map(view, loaded)) == list(map(view, originals))


def test_pickles_come_back_whole_and_name_nothing_private():
    stored = pickle.dumps(samples())
    assert_same(pickle.loads(stored), samples())
    words = [word for _, word, _ in pickletools.genops(stored) if isinstance(word, str)]
    assert not [word for word in words if word.startswith("_") or "._" in word]


def test_the_first_pickles_open(data):
    assert_same(pickle.loads((data / "python-1.pickle").read_bytes()), samples())


def test_a_later_pickle_is_refused():
    with pytest.raises(combgames.Error, match="later version"):
        pursuit.Graph.__new__(pursuit.Graph).__setstate__({"version": 2})


def test_positions_are_equal_to_their_copies():
    positions = [each for each in samples() if type(each).__name__ in ("Position", "Chase")]
    del positions[4]  # a game without notation is equal only to itself
    assert set(pickle.loads(pickle.dumps(positions))) == set(positions) and len(positions) == 7


def values_under_a_limit(game):
    with combgames.limits(memory=2**20):
        return impartial.GrundySequence(game, 2**39)


def test_a_process_pool():
    graphs = [pursuit.Graph.named(f"cycle:{size}") for size in (3, 4)]
    with multiprocessing.get_context("fork").Pool(2) as pool:
        assert [each.cops for each in pool.map(pursuit.solve, graphs)] == [1, 2]
        (solutions,) = pool.map(awale.solve, [(6, 5, 4, 3, 2, 1)])
        assert len(list(solutions)) == solutions.count == 31
        with pytest.raises(combgames.MemoryLimit):
            pool.apply(values_under_a_limit, [impartial.Game("0.6")])


def test_pictures_are_well_formed():
    boards = impartial.Position("chomp@3,2 geography@0-1,1-2").components
    others = [impartial.Table("wythoff@5,7"), impartial.GrundySequence("kayles"), *boards]
    pictures = [picture for picture in map(picture_of, samples() + others) if picture]
    assert len(pictures) == 16
    assert all(len(ElementTree.fromstring(picture)) > 0 for picture in pictures)
    assert gyges.Position().svg("12-32", ["22"]) != gyges.Position().svg()
