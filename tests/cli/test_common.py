"""What all five programs do alike: help, options, exit status, signals and broken output."""

import json
import os
import pty
import re
import select
import shlex
import signal
import subprocess
import termios
import time

import pytest

NAMES = ["cbg-pursuit", "cbg-impartial", "cbg-awale", "cbg-gyges", "cbg-oware"]

QUICK = {
    "cbg-pursuit": ["number", "--graph", "petersen"],
    "cbg-impartial": ["solve", "nim@3,4,5"],
    "cbg-awale": ["solve", "2,2,2"],
    "cbg-gyges": ["moves", "start"],
    "cbg-oware": ["moves", "start"],
}
# Each would run for minutes.
ENDLESS = {
    "cbg-pursuit": ["solve", "--graph", "torus:50x50"],
    "cbg-impartial": ["values", "0.007", "--upto", "4000000", "--summary"],
    "cbg-awale": ["solve", "9,9,9,9,9,9,9,9,9,9,9,9,9,9,9,9"],
    "cbg-gyges": ["perft", "start", "7"],
    "cbg-oware": ["perft", "start", "17"],
}
PLAY = {
    "cbg-pursuit": ["play", "--graph", "petersen"],
    "cbg-impartial": ["play", "nim@3,4,5"],
    "cbg-awale": ["play"],
    "cbg-gyges": ["play", "--level", "1"],
    "cbg-oware": ["play", "--level", "1", "--time", "0.01"],
}


@pytest.fixture(params=NAMES)
def each(request, program):
    return program(request.param)


def commands_of(each):
    listing = each.run("--help").stdout.split("Commands:\n")[1].split("\n\n")[0]
    return re.findall(r"^  (\S+)", listing, re.M)


def test_the_version_is_the_header_s(each, root):
    header = (root / "include/combgames/core.h").read_text()
    version = ".".join(re.findall(r"#define CBG_VERSION_\w+ (\d+)", header))
    assert each.run("--version").stdout == f"{each.name} {version}\n"


@pytest.mark.native
def test_every_help_ends_with_an_example_that_runs(each, build, tmp_path):
    environment = {**os.environ, "PATH": f"{build / 'bin'}:{os.environ['PATH']}"}
    for command in [[], *([name] for name in commands_of(each))]:
        page = each.run(*command, "--help").stdout
        text, example = page.split("\nExample:\n")
        assert max(map(len, text.splitlines())) < 80
        assert each.name in example and all(word in example for word in command)
        done = subprocess.run(
            example, shell=True, cwd=tmp_path, env=environment, input=b"", capture_output=True
        )
        assert done.returncode == 0, (example, done.stderr)


def test_help_has_other_spellings(each):
    command = QUICK[each.name][0]
    page = each.run(command, "--help").stdout
    assert each.run("help", command).stdout == each.run("-h", command).stdout == page
    assert each.run("help").stdout == each.refusal()


def test_help_has_one_style(each):
    for command in commands_of(each):
        page = each.run(command, "--help").stdout
        assert not re.search(r"^  --[a-z-]+( [A-Z]+)?  +[a-z]|\(default ", page, re.M), page


def test_play_has_no_json(each):
    assert "play is interactive, and has no --json" in each.refusal(*PLAY[each.name], "--json")
    assert "--json" not in each.run("play", "--help").stdout


def test_the_games_speak_alike(each):
    lines = each.run(*PLAY[each.name], stdin="help\nundo\n").stdout.splitlines()
    assert "You may also type help, hint, undo or quit." in lines
    assert "There is no move to undo." in lines
    assert max(map(len, lines)) < 80


def test_options_go_anywhere(each):
    command, *rest = QUICK[each.name]
    expected = each.run(command, *rest, "--json").stdout
    assert expected.startswith("{")
    assert each.run("--threads", 2, "--json", command, *rest, "--memory=1.5GiB").stdout == expected
    assert each.run(command, "--time", "600s", "--json", *rest, "--").stdout == expected


@pytest.mark.parametrize(
    "arguments, complaint",
    [
        (["frobnicate"], "unknown command 'frobnicate'"),
        (["solve", "1", "--colour"], "unknown option '--colour'"),
        (["solve", "1", "--json=1"], "--json takes no value"),
        (["solve", "1", "--threads"], "--threads needs N"),
        (["solve", "1", "--threads", "0"], "--threads must be from 1 to 256, not 0"),
        (["solve", "1", "--threads", "-1"], "--threads must be a whole number, not '-1'"),
        (["solve", "1", "--threads", "9" * 30], "--threads must be from 1 to 256"),
        (["solve", "1", "--memory", "lots"], "--memory must be a size such as 512M"),
        (["solve", "1", "--memory", "5X"], "--memory must be a size"),
        (["solve", "1", "--time", "0"], "--time must be a number of seconds above 0"),
        (["solve", "1", "--time", "nan"], "--time must be a number of seconds"),
        (["solve", "1", "--time", "5m"], "--time must be a number of seconds"),
        (["solve", "1", "--strategy", "x"], "must be one of optimal, priority, not 'x'"),
        (["solve"], "solve needs BOARD"),
        (["census", "extra"], "unexpected operand 'extra': census takes only options"),
        (["\033[2J"], r"unknown command '\x1b[2J'"),
    ],
)
def test_bad_usage_is_named(awale, arguments, complaint):
    said = awale.refusal(*arguments)
    assert complaint in said and "--help" in said


def test_details_of_the_command_line(oware):
    last_counts = oware.answer("best", "start", "--depth", 1, "--depth", 64, "--nodes", 99)
    assert last_counts["depth"] > 1
    assert "limit of 1.0 KiB (1024 bytes)" in oware.refusal("table", "--memory", "1K", status=3)
    assert "--json: expected 'start'" in oware.refusal("moves", "--", "--json")
    assert "DEPTH must be a whole number, not '-3'" in oware.refusal("perft", "start", "-3")


def test_details_of_the_prompt(oware):
    typed = b"\x7f \xc2\x9b \xed\xa0\x80 \xc3\xa9\nquit\0!\nEXIT\nhelp\n"
    said = oware.run("play", "--as", "both", stdin=typed).stdout
    assert "> \\x7f \\xc2\\x9b \\xed\\xa0\\x80 é\n" in said
    assert "> quit?!\nRefused" in said and said.endswith("> EXIT\n")


@pytest.mark.posix
def test_details_of_a_save(oware, tmp_path):
    saved, link = tmp_path / "game", tmp_path / "link"
    saved.touch(mode=0o640)
    link.symlink_to(saved)
    oware.run("play", "--as", "both", stdin=f"F\nsave {link}\n")
    assert link.is_symlink() and saved.stat().st_mode & 0o777 == 0o640
    assert saved.read_text().endswith("1. F\n")


def test_limits_give_status_3_and_the_remedy(each):
    assert "--time" in each.refusal(*ENDLESS[each.name], "--time", "0.05", status=3)
    if ENDLESS[each.name][0] != "perft":  # perft needs next to no memory
        assert "--memory" in each.refusal(*ENDLESS[each.name], "--memory", "100K", status=3)


@pytest.mark.parametrize(
    "name, arguments, limit",
    [
        ("cbg-pursuit", "solve --graph petersen --cops", 1000000),
        ("cbg-pursuit", "play --graph petersen --cops", 32),
        ("cbg-awale", "census --pits", 16),
        ("cbg-gyges", "best start --depth", 32),
    ],
)
def test_an_option_past_a_fixed_limit_gives_status_3(program, name, arguments, limit):
    for value in limit + 1, 10**30:
        said = program(name).refusal(*arguments.split(), value, status=3)
        assert f"{value} is past the limit of {limit}" in said


@pytest.mark.native
@pytest.mark.parametrize(
    "name, arguments, key",
    [
        ("cbg-impartial", f"values matches --upto {10**18}", "values"),
        ("cbg-impartial", "losing nim@100000,100000,10000", "positions"),
        ("cbg-awale", "solve 10000 --strategy priority --show", "steps"),
    ],
)
def test_a_list_cut_short_is_still_json(program, name, arguments, key):
    """The list outgrows the pipe, which is left full until the time is up."""
    command = [*program(name).command, *arguments.split(), "--json", "--time", "1"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, bufsize=0) as process:
        start = process.stdout.read(1)
        time.sleep(1)
        answer = json.loads(start + process.stdout.read())
    assert process.returncode == 3
    assert (answer["proved"], answer["lower"], answer["upper"]) == (False, None, None)
    first, *_, last = answer[key]
    assert isinstance(last, int) or len(last) == len(first)


@pytest.mark.parametrize(
    "arguments, advice",
    [
        ("solve --graph grid:30x30 --cops 2 --memory 1M", "; raise it with --memory\n"),
        ("solve --graph grid:30x30 --cops 7", "; no machine holds that much\n"),
    ],
)
def test_memory_is_advised_only_where_it_could_help(pursuit, arguments, advice):
    assert pursuit.refusal(*arguments.split(), status=3).endswith(advice)


@pytest.mark.native
def test_an_ignored_ctrl_c_stays_ignored(awale):
    with subprocess.Popen(
        awale.command + ["play"], stdin=subprocess.PIPE, stdout=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_IGN),
    ) as process:
        read_until(process.stdout.fileno(), rb"> $")
        process.send_signal(signal.SIGINT)
        assert b"no move to undo" in process.communicate(b"undo\n")[0]
    assert process.returncode == 0


def test_a_full_disk_gives_status_1(each):
    with open("/dev/full", "w") as full:
        done = subprocess.run(each.command + QUICK[each.name], stdout=full, stderr=subprocess.PIPE)
    assert done.returncode == 1
    assert b"No space left" in done.stderr


@pytest.mark.parametrize("arguments", [QUICK, PLAY])
def test_a_closed_pipe_ends_it_quietly(each, arguments):
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run(
        each.command + arguments[each.name], input=b"help\n", stdout=writer, stderr=subprocess.PIPE
    )
    os.close(writer)
    assert (done.returncode, done.stderr) == (1, b"")


def test_play_outlasts_junk_and_ends_with_its_input(each):
    junk = bytes(range(256)) * 2 + b"\n" + b"7" * 5000 + b"\n\nundo\nhelp\nhint"
    said = each.run(*PLAY[each.name], stdin=junk).stdout
    assert "That line is too long." in said
    assert "\033" not in said and "\a" not in said


def read_until(terminal, pattern):
    seen = b""
    give_up = time.monotonic() + 300  # only against a hang
    while not re.search(pattern, seen):
        assert time.monotonic() < give_up, seen
        if select.select([terminal], [], [], 1)[0]:
            seen += os.read(terminal, 4096)
    return seen


@pytest.fixture
def on_terminal():
    """Starts a command on a pseudo-terminal, and gives its process and the other end."""
    started = []

    def start(command, **variables):
        ours, theirs = pty.openpty()
        environment = {**os.environ, "NO_COLOR": "", "TERM": "xterm", **variables}
        process = subprocess.Popen(
            command, stdin=theirs, stdout=theirs, stderr=theirs, env=environment,
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        )
        started.append((process, ours, theirs))
        return process, ours

    yield start
    for process, ours, theirs in started:
        process.kill()
        process.wait()
        os.close(ours)
        os.close(theirs)


@pytest.mark.posix
def test_long_work_shows_progress_and_stops_on_ctrl_c(each, on_terminal):
    process, terminal = on_terminal(each.command + ENDLESS[each.name] + ["--threads", "2"])
    read_until(terminal, rb"\r\x1b\[K\d+ s, ")
    process.send_signal(signal.SIGINT)
    read_until(terminal, b"interrupted")
    assert process.wait() == 130


@pytest.mark.native
def test_ctrl_c_at_a_prompt(each, on_terminal):
    process, terminal = on_terminal(each.command + PLAY[each.name])
    read_until(terminal, rb"> $")
    process.send_signal(signal.SIGINT)
    assert process.wait(timeout=300) == 130


@pytest.mark.native
@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGTERM])
def test_arrow_keys_need_no_enter_and_the_terminal_is_restored(pursuit, on_terminal, ending):
    game = ["play", "--graph", "grid:9x9", "--strategy", "grid", "--pacman-at", "(4,4)"]
    process, terminal = on_terminal(pursuit.command + game)
    read_until(terminal, rb"> $")
    assert not termios.tcgetattr(terminal)[3] & termios.ICANON
    os.write(terminal, b"\033[A")
    assert b"(4,5)" in read_until(terminal, rb"(?s)up\r\n.*> $")
    os.write(terminal, "zz\x15und\u00e9\x7fo\n".encode())
    assert b"(4,4)" in read_until(terminal, rb"(?s)o\r\n.*> $")
    process.send_signal(ending)
    process.wait(timeout=300)
    assert termios.tcgetattr(terminal)[3] & termios.ICANON


@pytest.mark.parametrize("refusal", [{}, {"NO_COLOR": "1"}, {"TERM": "dumb"}])
@pytest.mark.posix
def test_colour_needs_a_terminal_and_consent(awale, on_terminal, refusal):
    _, terminal = on_terminal(awale.command + ["play"], **refusal)
    assert (b"\033[" in read_until(terminal, rb"> $")) == (not refusal)


@pytest.mark.native
@pytest.mark.parametrize(
    "name, arguments, stdin, limit",
    [
        ("cbg-pursuit", "number", ":~~_?????\n", "16777216"),  # sparse6 that claims 2^35 vertices
        ("cbg-pursuit", "solve --graph grid:30x30 --cops 10", "", "memory limit"),
        ("cbg-pursuit", "number --graph hypercube:40", "", "16777216"),
        ("cbg-impartial", "values 0.6 --upto 1000000000000000", "", "memory limit"),
        ("cbg-awale", "census --pits 16 --seeds 60", "", "memory limit"),
        ("cbg-awale", "solve 300,300", "", "255"),
        ("cbg-pursuit", "number --graph kneser:60,30", "", "16777216"),
        ("cbg-pursuit", "number --graph queen:4000", "", "1073741824"),
        ("cbg-pursuit", "number --format gml", "graph [" + " a [" * 200, "100"),
        ("cbg-pursuit", "number --graph path:9 --rules radius=99999999", "", "16777216"),
        ("cbg-pursuit", "damage --cops 1 --graph path:65", "", "64"),
        ("cbg-pursuit", "drunk --cops 33 --graph path:65", "", "32"),
        ("cbg-pursuit", "drunk --cops 9 --graph grid:30x30", "", "limit"),
        ("cbg-pursuit", "strategy --cops 33 --graph path:65", "", "32"),
        ("cbg-impartial", "solve cram@31x31", "", "960"),
        ("cbg-impartial", "solve chomp@900x900", "", "960"),
        ("cbg-impartial", "solve mock-turtles@9223372036854775808", "", "2^63 - 1"),
        ("cbg-impartial", "solve 0.9@99999999999", "", "memory limit"),
        ("cbg-oware", "table --seeds 31", "", "30"),
        ("cbg-oware", "perft start 65", "", "64"),
    ],
)
def test_absurd_jobs_are_refused_in_little_memory(program, name, arguments, stdin, limit):
    command = f"ulimit -v 200000; exec {shlex.join(program(name).command)} {arguments}"
    done = subprocess.run(["sh", "-c", command], input=stdin, capture_output=True, text=True)
    assert done.returncode == 3
    assert limit in done.stderr
