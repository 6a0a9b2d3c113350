"""Gygès from Python."""

import pytest

import combgames
from combgames import gyges


def test_moves_paths_and_squares_agree(rows):
    for row in rows("gyges-positions")[::60]:
        position = gyges.Position(f"{row['board']} {row['side']}")
        moves = position.moves()
        assert len(moves) == int(row["moves"]) == len(position.rotated().moves())
        assert position.can_win() == (row["win"] == "1")
        for move in moves[::25]:
            start, end, *drop = move.replace("=", "-").split("-")
            assert int(start[0]) == position.playable_row and start in position.pieces
            assert end in position.destinations(start) and move in position.moves(start)
            assert set(drop) <= set(position.drops(start, end))
            assert position.check(position.path(move), strict=True) is None


def test_faults_and_paths():
    start = gyges.Position.from_rows("321123", [3, 2, 1, 1, 2, 3])
    assert start == gyges.Position() and sum(start.perft_divide(2).values()) == 56352
    assert start.check("61-31").name == "wrong-row" and start.check("12-32") is None
    assert start.check("12-32", strict=True).name == "not-adjacent"
    assert set(start.paths(13, bounces=False)) == {"13 12", "13 14", "13 23"} < set(start.paths(13))
    assert gyges.neighbours("11") == ["12", "21", "A"]
    with pytest.raises(combgames.InvalidInput, match="six ring counts"):
        gyges.Position.from_rows("32112", "321123")


def test_a_whole_game_opens_in_the_program(tmp_path, program):
    game, depths = gyges.Game(), []
    while game.state == "setting up":
        game.set_up(game.best_setup(level=2, seed=5))
    game.set_player("south", 6)
    engine = gyges.Engine(repetition_penalty=50)
    while game.state == "playing":
        if game.position.side == "south":
            game.play(engine.best_move(game, depth=3, listener=depths.append).move)
        else:
            game.play(game.best_move(level=1, seed=game.plies).move)
    assert game.state == "south won" and depths[0].depth == 1
    (tmp_path / "game").write_text(game.record)
    assert program("cbg-gyges").answer("replay", tmp_path / "game")["state"] == "south won"
    last = game.history[-1]
    assert game.check(last).name == "game-over"
    game.undo()
    assert game.position.play(last).winner == "south"
    assert engine.best_move(game.position, clock=combgames.Clock(5, 0.1)).move.endswith("B")


def test_a_stored_record(data):
    game = gyges.Game.parse((data / "gyges-record-2.txt").read_bytes())
    assert game.players == {"south": 4, "north": 0} and "a swap" in game.comment(2)
    assert game.position_after(0) == gyges.Position.from_rows("321123", "231132")
