"""cbg-gyges: the commands that answer one question."""

import pytest

START = "321123/000000/000000/000000/000000/321123"
# North wins in three plies, by 66-45=54 alone.
PUZZLE = "000212/300300/000001/000010/000010/032023"
NEAR_GOAL = "000000/000000/000000/200000/010000/012000"


def test_moves(gyges):
    answer = gyges.answer("moves", "start")
    assert answer["count"] == len(set(answer["moves"])) == 222
    assert {"12-32", "13-12=44"} < set(answer["moves"]) and answer["can_win"] is False
    assert gyges.answer("moves", NEAR_GOAL)["can_win"] is True
    assert "South has 222 moves." in gyges.run("moves", START).stdout


@pytest.mark.parametrize("side", [["--side", "north"], ["--side", "N"], ["--side=n"]])
def test_the_side_has_several_spellings(gyges, side):
    assert gyges.answer("prove", PUZZLE, 3, *side) == {"plies": 3, "moves": ["66-45=54"]}


def test_bad_operands_are_named(gyges):
    assert "south or north" in gyges.refusal("moves", "start", "--side", "east")
    assert "5 pieces of size 1" in gyges.refusal("moves", START.replace("/0", "/1", 1))
    assert "a square" in gyges.refusal("check", "start", "17 27")
    assert "DEPTH" in gyges.refusal("perft", "start", "deep")
    assert "limit of 32" in gyges.refusal("perft", "start", 33, status=3)
    assert "limit of 32" in gyges.refusal("prove", "start", 33, status=3)


def test_check_gives_the_move_the_path_and_the_board(gyges):
    assert gyges.answer("check", "start", "13-32") == {
        "legal": True,
        "reason": None,
        "move": "13-32",
        "path": "13 12 22 32",
        "board": "320123/000000/010000/000000/000000/321123",
        "side": "north",
    }
    # A full path is echoed as it was typed, in one operand or several.
    assert gyges.answer("check", NEAR_GOAL, 41, 51, 52, "d", 11)["path"] == "41 51 52 D 11"
    assert "Legal: 41-B" in gyges.run("check", NEAR_GOAL, "b").stdout


def test_a_won_board_reads_back(gyges):
    won = gyges.answer("check", NEAR_GOAL, "B")["board"]
    assert gyges.answer("moves", won)["count"] == 0
    assert gyges.answer("best", won)["move"] is None
    assert "has no move" in gyges.run("best", won).stdout


def test_check_explains_a_refusal(gyges):
    answer = gyges.answer("check", "start", "11 21 22 21 31")
    assert (answer["legal"], answer["step"]) == (False, 3) and "twice" in answer["reason"]
    assert gyges.answer("check", "start", 12)["candidates"] == ["12-21", "12-23", "12-32"]
    assert "Ambiguous" in gyges.run("check", "start", 12).stdout
    assert "not adjacent" in gyges.run("check", "start", "13 32", "--strict").stdout


def test_perft(gyges):
    assert gyges.run("perft", "start", 3).stdout == "16360280\n"
    answer = gyges.answer("perft", "start", 2, "--divide")
    assert answer["nodes"] == sum(answer["divide"].values()) == 56352
    assert list(answer["divide"]) == gyges.answer("moves", "start")["moves"]
    assert len(gyges.run("perft", "start", 1, "--divide").stdout.splitlines()) == 223


def test_prove_without_a_win(gyges):
    assert gyges.answer("prove", "start", 3) == {"plies": None, "moves": []}
    assert "no forced win within 3 plies" in gyges.run("prove", "start", 3).stdout
    answer = gyges.answer("prove", "start", 31, "--time", "0.05", status=3)
    assert answer["proved"] is False and answer["lower"] >= 3 and answer["upper"] is None


def test_best(gyges):
    answer = gyges.answer("best", PUZZLE, "--side", "N", "--threads", 2)
    assert answer["move"] == answer["pv"][0] == "66-45=54" and answer["score"] == 29997
    assert "North wins in 3 plies" in gyges.run("best", PUZZLE + " N").stdout
    limited = ("best", "start", "--nodes", 20000, "--table", "4K")
    assert gyges.answer(*limited) == gyges.answer(*limited)
    assert gyges.answer("best", "start", "--depth", 2)["depth"] == 2


def test_thinking_time_is_no_error(gyges):
    legal = gyges.answer("moves", "start")["moves"]
    assert gyges.answer("best", "start", "--time", "0.02")["move"] in legal
    assert "--memory" in gyges.refusal("best", "start", "--memory", "100K", status=3)


def test_the_seed_varies_the_first_level(gyges):
    moves = {gyges.answer("best", "start", "--level", 1, "--seed", n)["move"] for n in range(4)}
    assert len(moves) > 1


def test_replay(gyges, data, tmp_path):
    answer = gyges.answer("replay", data / "gyges-record-1.txt")
    assert (answer["state"], len(answer["moves"]), answer["moves"][-1]) == ("north won", 18, "63-A")
    assert "State: north won" in gyges.run("replay", data / "gyges-record-1.txt").stdout
    assert "cannot read" in gyges.refusal("replay", tmp_path / "none", status=1)
    assert "cannot read" in gyges.refusal("replay", tmp_path, status=1)
    assert "at most" in gyges.refusal("replay", "/dev/zero")
    assert "gyges-bench.tsv: line 1" in gyges.refusal("replay", data / "gyges-bench.tsv")


@pytest.mark.parametrize("operands", [[], ["-"]])
def test_replay_reads_standard_input(gyges, data, operands):
    path = data / "gyges-record-1.txt"
    assert gyges.answer("replay", *operands, stdin=path.read_text()) == gyges.answer("replay", path)
    assert "standard input: line 1" in gyges.refusal("replay", *operands, stdin="chess")
