"""Oware from Python."""

import pytest

import combgames
from combgames import oware


def test_moves(rows):
    for row in rows("oware-positions")[::20]:
        position, legal = oware.Position(row["fen"]), row["legal"].strip("-")
        assert "".join(position.moves()) == legal and position.perft(3) == int(row["perft3"])
        assert [house for house in "ABCDEFabcdef" if not position.check(house)] == list(legal)
        for move, after in zip(legal, row["after"].split()):
            assert position.play(move).notation == after
            assert position.steps(move)[-1].houses == oware.Position(after).houses
        assert position.best_move(depth=2).move in (list(legal) or [None])


def test_rules_go_with_a_position():
    slam = "0-0-0-0-1-1-1-0-0-0-0-0-22-23-S"
    assert oware.Position(slam).steps("F")[-1].kind == "spare"
    assert oware.Position(slam, "awari").check("F").name == "grand-slam"
    assert oware.Game(oware.Position(slam, "awari")).position.rules == "awari"
    assert oware.Position().play("FfBe") == oware.Position().play("Ff").play("B e")
    with pytest.raises(combgames.IllegalMove):
        oware.Position().play("FF")


def test_a_whole_game_opens_in_the_program(tmp_path, program):
    game, engine = oware.Game(rules="halve-cycles"), oware.Engine(table_size=2**16)
    while game.state == "playing":
        strong = game.position.side == "north"
        game.play((engine.best_move(game, depth=6) if strong else game.best_move(level=1)).move)
    assert game.state == "north won" and game.ending and game.check("A").name == "game-over"
    game.set_tag("South", "Zoé")
    game.set_comment(1, "bold")
    (tmp_path / "game").write_text(game.record, encoding="utf-8")
    assert program("cbg-oware").answer("replay", tmp_path / "game")["state"] == "north won"
    again = oware.Game.parse(game.record)
    assert (again.tags["South"], again.comment(1), again.history) == ("Zoé", "bold", game.history)
    assert again.tags["Result"] == "%d-%d" % game.score
    again.undo()
    with pytest.raises(combgames.IllegalMove):
        again.play(game.history[-1] * 2)
    assert again.position == game.position_after(game.plies - 1)


def test_endgames(rows, data):
    table = oware.Endgames(6)
    for row in rows("oware-endgames"):
        if int(row["seeds"]) <= 6:
            expected = tuple(int(row[key]) for key in oware.Endgame._fields)
            assert table.probe(oware.Position(row["fen"])) == expected
    assert table.histogram(2) == {-2: 41, 0: 13, 2: 24}
    position = oware.Position("0-0-0-1-2-0-0-1-0-0-1-0-21-22-S")
    best = oware.Engine(endgames=table).best_move(position, depth=4).move
    assert table.probe(position, best).value == table.probe(position).value
    stored = (data / "oware-endgames-1.table").read_bytes()
    assert bytes(oware.Endgames.from_bytes(stored)) == stored
    assert not oware.Endgames(2, bounds=False).has_bounds
    with pytest.raises(combgames.InvalidInput, match="awari"):
        table.probe(oware.Position(position.notation, "awari"))
