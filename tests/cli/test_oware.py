"""cbg-oware: its answers, tables and records in files, and the game at a prompt."""

import csv
import os
import resource
import subprocess

import pytest

WON_BY_F = "0-0-0-0-0-2-1-2-0-0-0-1-21-21-S"


def rows(data, name):
    with open(data / name) as file:
        return list(csv.DictReader(file, delimiter="\t"))


def test_moves_and_perft_match_the_reference(oware, data):
    for row in rows(data, "oware-positions.tsv")[::60]:
        answer = oware.answer("moves", row["fen"])
        assert "".join(answer["moves"]) == row["legal"].strip("-")
        assert " ".join(answer["after"]) == row["after"].strip("-")
        assert oware.answer("perft", row["fen"], 5) == {"nodes": int(row["perft5"])}


def test_rules_change_the_moves(oware):
    fen = "1-0-0-0-0-2-1-2-0-0-0-0-21-21-S"
    assert "a grand slam, which captures nothing" in oware.run("moves", fen).stdout
    assert oware.answer("moves", fen, "--rules", "awari")["moves"] == ["A"]
    assert "--rules: expected abapa" in oware.refusal("moves", fen, "--rules", "kalah")


def test_values_from_a_saved_table(oware, data, tmp_path):
    table = tmp_path / "seven.table"
    levels = oware.answers("table", "--seeds", 7, "--output", table)
    for row in rows(data, "oware-histograms.tsv")[:6]:
        level = levels[int(row["seeds"])]
        assert level["boards"] == int(row["boards"])
        assert " ".join(f"{v}:{n}" for v, n in level["values"].items()) == row["value:count"]
    for row in [row for row in rows(data, "oware-endgames.tsv") if int(row["seeds"]) <= 7][::40]:
        answer = oware.answer("value", row["fen"], "--table", table)
        assert answer == oware.answer("value", row["fen"])
        assert all(answer[key] == int(row[key]) for key in ("value", "low", "high"))
        moves = " ".join(f"{move}:{known['value']}" for move, known in answer["moves"].items())
        assert (moves or "-") == row["move_values"]

    assert "stops at 7 seeds" in oware.refusal("value", "start", "--table", table)
    assert "other rules" in oware.refusal("value", WON_BY_F, "--table", table, "--rules", "awari")
    assert "memory limit" in oware.refusal(
        "value", WON_BY_F, "--table", table, "--memory", "300K", status=3
    )
    table.write_bytes(table.read_bytes()[:-1])
    assert "seven.table: the table is cut" in oware.refusal("value", WON_BY_F, "--table", table)


def test_an_estimate_is_not_called_proved(oware):
    fen = "1-0-0-0-0-1-0-0-0-0-0-0-23-23-S"
    assert "a draw for South, but not proved" in oware.run("value", fen).stdout
    assert "a draw for South, proved" in oware.run("value", fen, "--rules", "halve-cycles").stdout
    assert oware.answer("value", fen, "--values-only")["low"] is None


def test_a_table_out_of_reach_is_refused_at_once(oware, tmp_path):
    assert "past the limit of 30" in oware.refusal("value", "start", status=3)
    assert "--memory" in oware.refusal("table", "--seeds", 22, "--output", tmp_path / "t", status=3)
    notes = tmp_path / "notes.txt"
    notes.write_text("mine")
    said = oware.refusal("table", "--seeds", 20, "--output", notes, status=1)
    assert "something other than an endgame table" in said and notes.read_text() == "mine"
    lost = tmp_path / "no-folder" / "t"
    assert "No such file" in oware.refusal("table", "--seeds", 20, "--output", lost, status=1)


@pytest.mark.native
def test_a_stopped_table_gives_its_levels_and_spares_an_older_file(oware, tmp_path):
    table = tmp_path / "table"
    arguments = "table", "--seeds", 18, "--time", 0.3, "--output", table
    levels = oware.answers(*arguments, status=3)
    assert len(levels) < 19
    assert table.stat().st_size == 32 + 4 * sum(level["boards"] for level in levels)
    table.write_bytes(b"oware-endgames, a large one")
    oware.run(*arguments, status=3)
    assert table.read_bytes() == b"oware-endgames, a large one"


def test_best_is_repeatable_and_knows_the_history(oware):
    answer = oware.answer("best", "start", "F f", "B", "--nodes", 20000)
    assert answer == oware.answer("best", "start", "FfB", "--nodes", 20000)
    assert answer["move"] == answer["pv"][0] and answer["move"] in "abcde"
    assert "South wins in 1 ply" in oware.run("best", WON_BY_F).stdout
    assert oware.answer("best", WON_BY_F, "F")["move"] is None
    assert "ply 3: F cannot be played: the house is empty" in oware.refusal("best", "start", "FaF")


def test_replay(oware, data):
    record = data / "oware-game.ogn"
    game = oware.answer("replay", record)
    assert (game["state"], game["ending"], game["score"]) == ("north won", "majority", [3, 25])
    assert len(game["moves"]) == 36 and game["comments"] == {"3": "An even start."}
    assert game["tags"]["Annotator"] == 'A "model"' and game["fen"].endswith("-3-25-S")
    assert oware.run("replay", "--ogn", record).stdout == record.read_text()

    cut = record.read_text().split("18. A")[0]
    assert "the record is cut short" in oware.run("replay", stdin=cut).stderr
    assert "standard input: line 1: at move 1" in oware.refusal("replay", stdin="1. a")
    assert "leave out --rules" in oware.refusal(
        "replay", "--rules", "awari", stdin='[Rules "play-on"]'
    )


@pytest.mark.posix
def test_replay_does_not_wait_past_its_time(oware, tmp_path):
    os.mkfifo(tmp_path / "silent")
    assert "--time" in oware.refusal("replay", tmp_path / "silent", "--time", 0.05, status=3)


def test_play_explains_undoes_and_ends(oware):
    said = oware.run("play", WON_BY_F, "--as", "both", stdin="a\nFf\nmoves\nf\nundo\nhint\nF\n")
    for words in (
        "Refused: A cannot be played: the house is empty.",
        "Refused: a move is one of the letters A to F.",
        "  F sows 2 seeds to b, and captures 5 from b a\n",
        "South could play F",
    ):
        assert words in said.stdout
    assert said.stdout.count("South wins by 26 to 21.") == 2


def test_undo_goes_back_to_the_player_s_turn(oware, tmp_path):
    saved = tmp_path / "game.ogn"
    script = f"undo\na\nundo\nsave {saved}\n"
    said = oware.run("play", "--as", "north", "--level", 2, stdin=script).stdout
    assert "There is no move to undo." in said and "--as north --level 2" in said
    assert len(oware.answer("replay", saved)["moves"]) == 1


def test_a_game_is_saved_and_resumed_with_its_notes(oware, tmp_path):
    saved = tmp_path / "my game.ogn"
    saved.write_text('[Site "Accra"][Rules "awari"] 1. F { bold }')
    said = oware.run("play", "--resume", saved, "--as", "both", stdin=f"f\nsave '{saved}'\n").stdout
    assert f"--resume '{saved}' --as both" in said
    game = oware.answer("replay", saved)
    assert (game["moves"], game["comments"]) == (["F", "f"], {"1": "bold"})
    assert (game["tags"]["Site"], game["tags"]["Rules"]) == ("Accra", "awari")


@pytest.mark.native
def test_a_failed_save_loses_nothing(oware, tmp_path):
    saved, letter = tmp_path / "game.ogn", tmp_path / "letter"
    saved.write_text("1. F")
    letter.write_text("Dear Ama")
    done = subprocess.run(
        [*oware.command, "play"], input=f"save {letter}\nsave {saved}\n", capture_output=True,
        text=True, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (16, 16)),
    )
    assert done.stdout.count("Not saved") == 2
    assert (saved.read_text(), letter.read_text()) == ("1. F", "Dear Ama")
    assert len(list(tmp_path.iterdir())) == 2
