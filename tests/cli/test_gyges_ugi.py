"""cbg-gyges ugi, and the match runner that speaks to it."""

import itertools
import re
import shlex
import signal
import subprocess
import sys

import pytest


class Client:
    """A front end that waits for each reply."""

    def __init__(self, process):
        self.process = process

    def ask(self, request, answer):
        """The lines up to the one that starts with `answer`."""
        self.process.stdin.write(request + "\n")
        self.process.stdin.flush()
        lines = []
        while not lines or not lines[-1].startswith(answer):
            lines.append(self.process.stdout.readline())
            assert lines[-1], "the engine ended"
        return lines


@pytest.fixture
def client(gyges):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([*gyges.command, "ugi"], **pipes) as process:
        yield Client(process)
        process.kill()


def test_a_session(gyges):
    script = "ugi\r\n\nisready\nsetpos start\nshowpos\nsetoption MaxPly 2\ngo\n"
    lines = gyges.run("ugi", stdin=script).stdout.splitlines()
    assert lines[0].startswith("id name ") and lines[1].startswith("id author ")
    assert "option maxTime" in lines and lines[lines.index("ugiok") + 1] == "readyok"
    move = r"\d+\|\d+(\|\d+)?"
    numbers = r"score -?\d+ nodes \d+ nps \d+ time [\d.]+"
    assert re.fullmatch(rf"info ply 2 bestmove {move} {numbers} pv {move} {move}", lines[-2])
    assert re.fullmatch(rf"bestmove {move} score -?\d+ time [\d.]+", lines[-1])


def test_squares_count_from_zero_and_the_goal_is_37(client):
    for board, move in ("0" * 35 + "100", "35|37"), ("0" * 36, "null"):
        assert client.ask(f"setpos data {board}\ngo", "bestmove")[-1].split()[1] == move


def test_stop_and_isready_are_heard_during_a_search(client):
    for threads in 1, 2:
        client.ask(f"setoption threads {threads}\nsetoption randomize on\ngo", "info ply 2")
        assert not any(line.startswith("bestmove") for line in client.ask("isready", "ready"))
        assert "|" in client.ask("stop", "bestmove")[-1]
    assert client.ask("stop\nisready", "ready") == ["readyok\n"]


def test_an_endless_search_ends_with_the_input_or_ctrl_c(gyges, client):
    assert "\nbestmove " in "\n" + gyges.run("ugi", stdin="go\n").stdout
    assert "\nbestmove " in "\n" + gyges.run("ugi", stdin="go\nquit\nugi\n").stdout
    client.ask("go", "info ply 2")
    client.process.send_signal(signal.SIGINT)
    assert client.process.wait(timeout=60) == 130


@pytest.mark.parametrize(
    "line",
    [
        b"\x00\xff",
        b"setoption nn true",
        b"setoption maxPly",
        b"setoption maxPly 1.5",
        b"setoption maxTime nan",
        b"setoption threads 0",
        b"setoption level 2 3",
        b"isready" + b" " * 2000,
    ],
    ids=lambda line: repr(line[:24]),
)
def test_a_bad_line_is_reported_and_skipped(gyges, line):
    problem, ready = gyges.run("ugi", stdin=line + b"\nisready\n").stdout.splitlines()
    assert problem.startswith("info string ") and ready == "readyok"


@pytest.mark.parametrize("board", ["data 123", "other", "data startN"])
def test_a_refused_board_is_not_replaced_by_another(gyges, board):
    assert "bestmove null" in gyges.run("ugi", stdin=f"setpos {board}\ngo\n").stdout


@pytest.mark.parametrize(
    "layout, rows",
    [("bench", ["2  .  2  1  1  .", ".  3  .  1  2  3"]), ("test", [".  .  2  1  3  ."])],
)
def test_the_named_layouts(gyges, layout, rows):
    text = gyges.run("ugi", stdin=f"setpos {layout}\nshowpos\nsetoption maxPly 1\ngo\n").stdout
    assert all(f"{number} | {row} |" in text for number, row in zip("16", rows))
    assert re.search(r"^bestmove \d+\|", text, re.M)


def test_the_launcher_s_lines_can_be_read_in_pairs(program):
    script = "ugi\nnonsense\nsetoption maxTime 3600\nsetoption maxPly 4\ngo\n"
    done = program("cbg-gyges-ugi").run(stdin=script)
    infos = [line.split()[1:] for line in done.stdout.splitlines() if line.startswith("info")]
    assert [len(words) % 2 for words in infos] == [0] * 4 and "unknown command" in done.stderr
    for depth, words in enumerate(infos, 1):
        fields = dict(zip(words[::2], words[1::2]))
        assert int(fields["ply"]) == depth and fields["pv"] == fields["bestmove"]
        assert all(float(fields[key]) >= 0 for key in ("nodes", "nps", "time"))


def test_a_table_that_is_refused_leaves_a_working_engine(gyges):
    script = "setoption tableMiB 64\nsetoption maxPly 2\ngo\n"
    text = gyges.run("ugi", "--memory", "16M", stdin=script).stdout
    assert "info string the engine's table would need" in text and "info ply 2 " in text


def after(board, move):
    """The board after a move, turned round for the other side."""
    squares = [int(square) for square in move.split("|")]
    rings = list(board)
    lifted = [board[square] for square in squares[:-1]]
    rings[squares[0]] = "0"
    for square, piece in zip(squares[1:], lifted):
        rings[square] = piece
    return "".join(reversed(rings))


def reply_to(client, board):
    words = client.ask(f"setpos data {board}\ngo", "bestmove")[-1].split()
    return words[1], int(words[3])


def test_one_engine_playing_both_sides_remembers_the_game(client):
    """The client overrules every answer, and goes round the same four boards past a draw."""
    client.ask("setoption maxPly 2\nsetoption repetitionPenalty 0\nisready", "readyok")
    board, scores = "321123" + "0" * 24 + "121233", []
    for move in itertools.islice(itertools.cycle(["2|1|2", "3|4|3", "1|2|1", "4|3|4"]), 16):
        scores.append(reply_to(client, board)[1])
        board = after(board, move)
    assert min(scores[:3]) < 0 and min(scores[3:]) == 0


def test_a_board_seen_turned_round_gets_a_move_in_the_client_s_squares(gyges, client):
    client.ask("setoption maxPly 1\nisready", "readyok")
    board = "321123" + "0" * 24 + "231132"
    names = [f"{row}{column}" for row in range(1, 7) for column in range(1, 7)] + ["A", "B"]
    for _ in range(100):
        move, _ = reply_to(client, board)
        start, end, *drop = (names[int(square)] for square in move.split("|"))
        assert gyges.answer("check", board, "=".join([f"{start}-{end}", *drop]))["legal"]
        if end == "B":
            break
        board = after(board, move)
    assert end == "B"


@pytest.mark.parametrize("penalty, loops", [(None, False), (0, True)])
def test_self_play_goes_round_in_circles_only_for_a_draw(client, penalty, loops):
    """At an even depth both sides tend to think that they stand worse."""
    settings = "" if penalty is None else f"setoption repetitionPenalty {penalty}\n"
    client.ask(f"{settings}setoption maxPly 2\nisready", "readyok")
    repeated = False
    for north in "321123", "231132", "112233", "123123", "213312", "312213":
        board, seen = "321123" + "0" * 24 + north, set()
        for ply in range(200):
            repeated |= (board, ply % 2) in seen
            seen.add((board, ply % 2))
            move, _ = reply_to(client, board)
            if move.endswith("|37") or repeated:
                break
            board = after(board, move)
    assert repeated == loops


def test_a_clock_is_a_limit(gyges):
    script = "setoption timeLeft 0.2\nsetoption increment 0.01\nsetoption movesToGo 5\ngo\n"
    last = gyges.run("ugi", stdin=script).stdout.splitlines()[-1].split()
    assert last[0] == "bestmove" and float(last[-1]) >= 0.02


def match(root, *arguments):
    command = [sys.executable, root / "tests/bench/match.py", *arguments]
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout.splitlines()


def test_a_match_swaps_sides_and_scores(gyges, root):
    engine = shlex.join([*gyges.command, "ugi"])
    lines = match(root, "--games=2", "--first=level=4", "--second=level=1", engine, engine)
    assert ["engine 1 starts" in line for line in lines[:2]] == [True, False]
    assert lines[-1].startswith("Engine 1: 2 won, 0 drawn, 0 lost, 0 not scored: 100.0% ± ")


@pytest.mark.parametrize(
    "reply, story",
    [
        ("exit", "crashed"),
        ("echo bestmove 0\\|37", "no path"),
        ("echo bestmove null", "sent 'null'"),
    ],
)
def test_an_opponents_fault_is_not_a_win(gyges, root, reply, story):
    cases = f"ugi) echo ugiok;; isready) echo readyok;; go) {reply};;"
    script = f"while read word rest; do case $word in {cases} esac; done"
    engines = shlex.join([*gyges.command, "ugi"]), shlex.join(["sh", "-c", script])
    lines = match(root, "--games=2", "--first=level=3", *engines)
    assert story in lines[1] and lines[-1] == "Engine 1: 0 won, 0 drawn, 0 lost, 2 not scored"


def test_an_engine_that_oversteps_its_clock_is_not_scored(gyges, root):
    engine = shlex.join([*gyges.command, "ugi"])
    lines = match(root, "--games=2", "--clock=0.000001", engine, engine)
    assert "engine 1 ran out of time" in lines[0] and "engine 2 ran out of time" in lines[1]


def test_the_search_s_failure_to_write_keeps_its_cause(gyges):
    with open("/dev/full", "w") as full:
        command, requests = [*gyges.command, "ugi"], b"setoption maxPly 1\ngo\n"
        done = subprocess.run(command, input=requests, stdout=full, stderr=subprocess.PIPE)
    assert done.returncode == 1 and b"No space left" in done.stderr
