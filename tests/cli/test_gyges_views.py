"""cbg-gyges on one piece, on a game move by move, and as pictures."""

import subprocess
from xml.etree import ElementTree

SVG = "{http://www.w3.org/2000/svg}"


def test_the_moves_of_one_piece(gyges):
    answer = gyges.answer("moves", "start", "12")
    assert answer["moves"] == ["12-21", "12-23", "12-32"] and answer["ends"] == ["21", "23", "32"]
    assert "2 | *  .  *  .  .  . |" in gyges.run("moves", "start", "12").stdout
    assert "expected a square" in gyges.refusal("moves", "start", "77")


def test_the_playable_row_skips_a_blocked_one(gyges):
    blocked = "200000/100000/000000/000000/000000/000001"
    assert gyges.answer("moves", blocked)["row"] == 1
    assert gyges.answer("moves", "222233/111133/000000/000000/000000/000000")["row"] == 2
    assert gyges.answer("moves", "0" * 36)["row"] is None
    assert "North plays from row 6." in gyges.run("moves", "start", "--side=north").stdout


def test_the_reach_of_a_piece(gyges):
    assert sorted(gyges.answer("reach", "start", "12")["paths"]) == [
        "12 22 21",
        "12 22 23",
        "12 22 32",
    ]
    assert "13 12 22 32" in gyges.answer("reach", "start", "13", "--bounces")["paths"]
    assert gyges.answer("reach", "start", "33")["count"] == 0


def test_check_names_the_fault(gyges):
    faults = [gyges.answer("check", "start", path)["fault"] for path in ("12", "11 12", "62")]
    assert faults == ["ambiguous", "drop-missing", "wrong-row"]
    assert gyges.answer("check", "start", "13 32", "--strict")["fault"] == "not-adjacent"


def test_best_takes_a_clock(gyges):
    assert gyges.answer("best", "start", "--clock", "0.1", "--depth", 32)["depth"] < 32
    assert "needs --clock" in gyges.refusal("best", "start", "--increment", 1)


def test_a_replay_move_by_move(gyges, data):
    path = data / "gyges-record-2.txt"
    steps = gyges.answers("replay", path, "--steps")
    assert [step["move"] for step in steps] == [None, "13-15=13", "65-61=65", "16-14=35"]
    assert steps[2]["comment"] == "a swap\nor 66-45?" and steps[1]["path"] == "13 14 15 D 13"
    for step in steps:
        assert gyges.answer("replay", path, "--ply", step["ply"])["board"] == step["board"]
    text = gyges.run("replay", path, "--steps").stdout
    assert "\n2. North plays 65-61=65, by " in text and text.endswith("adjourned\nState: playing\n")
    assert "--ply" in gyges.refusal("replay", path, "--ply", 4)


def test_replay_does_not_outwait_its_time(gyges):
    command = [*gyges.command, "replay", "--time", "0.05"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdin.write(b"gyges-record 1\n")
        process.stdin.flush()
        assert process.wait(60) == 3


def shapes(text, tag):
    return [element.attrib for element in ElementTree.fromstring(text).iter(SVG + tag)]


def test_a_picture_shows_rings_a_path_and_a_piece_s_squares(gyges):
    text = gyges.run("draw", "start", "13 12 D 44", "--piece", "12").stdout
    rings = [(ring["cx"], ring["cy"]) for ring in shapes(text, "circle")]
    assert len(rings) == 24 and rings.count(("60", "285")) == 3 and rings.count(("140", "85")) == 1
    lines = [path["d"] for path in shapes(text, "path")]
    assert "M140 285L100 285" in lines and "M100 285L180 165" in lines
    tinted = {(rect["x"], rect["y"]) for rect in shapes(text, "rect")[1:] if "fill" in rect}
    assert tinted == {("40", "225"), ("120", "225"), ("80", "185")}
    assert "no path" in gyges.refusal("draw", "start", "12 42")


def test_a_replay_is_drawn_with_its_last_move(gyges, data):
    text = gyges.answer("replay", data / "gyges-record-1.txt", "--svg")["svg"]
    assert any(ring["cy"] == "327" for ring in shapes(text, "circle"))
    assert shapes(text, "path")[0]["d"].endswith(" 327")


def test_the_manual_s_picture_is_the_program_s(gyges, root):
    text = gyges.run("draw", "000000/000000/000000/200000/010000/010030", "41 51 52 62 B").stdout
    assert text == (root / "docs/images/gyges.svg").read_text()
