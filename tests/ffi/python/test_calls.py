"""Threads, limits, Ctrl-C and the life of handles."""

import os
import sqlite3
import subprocess
import sys
import threading
import weakref
from concurrent.futures import ThreadPoolExecutor

import pytest

import combgames
from combgames import awale, gyges, impartial, oware, pursuit
from combgames._core import prototypes
from combgames.impartial import Game


def python(script, **variables):
    command = [sys.executable, "-c", script]
    environment = {**os.environ, **variables}
    return subprocess.run(command, env=environment, capture_output=True, text=True, timeout=300)


def test_a_rule_function_runs_on_its_caller_s_thread():
    database, lock = sqlite3.connect(":memory:"), threading.RLock()

    def moves(heap):
        with lock:
            return [row[0] for row in database.execute("select ? - 1", (heap,)) if heap]

    with lock:
        assert impartial.solve((Game.from_function(moves), 9)).grundy == 1
    assert Game.from_function(moves).values(3) == [0, 1, 0, 1]


def test_limits_reach_calls_inside_a_rule_function():
    game = Game.from_function(lambda heap: [pursuit.solve("grid:12x12", 3).cops] * 0)
    with combgames.limits(memory=300_000), pytest.raises(combgames.MemoryLimit, match="cops"):
        impartial.solve((game, 1))


def test_calls_work_at_exit():
    done = python(
        "import atexit; from combgames import pursuit\n"
        "atexit.register(lambda: print(pursuit.cop_number('petersen')))"
    )
    assert (done.stdout, done.stderr) == ("3\n", "")


def test_limits_nest_and_end_with_their_block():
    with combgames.limits(memory=200_000), combgames.limits(threads=2):
        with pytest.raises(combgames.MemoryLimit) as caught:
            awale.solve((4,) * 12)
    assert 48 <= caught.value.lower <= 57 <= caught.value.upper
    with combgames.limits(seconds=0.01), pytest.raises(combgames.TimeLimit):
        gyges.Position().perft(7)
    assert gyges.Position().perft(3) == 16360280


def partial_of(call, **limits):
    with combgames.limits(**limits), pytest.raises(combgames.LimitReached) as caught:
        call()
    return caught.value.partial


def test_a_limit_carries_the_partial_answer():
    for start in (gyges.Position(), oware.Position()):
        assert partial_of(lambda: start.best_move(seconds=1e6), seconds=0.02).move in start.moves()
    board = (4,) * 12
    assert not any(awale.replay(board, partial_of(lambda: awale.solve(board), memory=200_000)))
    assert partial_of(lambda: awale.hint((9,) * 16), seconds=0.02).move in range(16)
    assert partial_of(lambda: awale.hint((99,) * 6)).length is None
    sequence = partial_of(lambda: impartial.GrundySequence("0.6", 2**39), memory=2**20)
    assert sequence[:500] == Game("0.6").values(499)
    table = partial_of(lambda: oware.Endgames(30), memory=0, seconds=1e-9)
    assert table is None or table.seeds < 30
    lines = ["DhC", pursuit.Graph.named("queen:20").format(), "Dhc"]
    assert partial_of(lambda: pursuit.census(lines), memory=2**21) == [1]
    (part,) = partial_of(lambda: pursuit.explain("queen:30"), memory=2**22)
    assert 2 <= part.lower.cops < part.upper.cops


def test_progress_is_heard_and_can_stop_a_call():
    heard = []

    def progress(stage, done, total):
        heard.append(stage)
        if len(heard) == 2:
            raise StopIteration

    with combgames.limits(progress=progress), combgames.limits(threads=2):
        with pytest.raises(StopIteration):
            gyges.Position().perft(8)
    assert len(heard) == 2 and isinstance(heard[0], str)


def test_handles_are_freed_even_after_a_failure(monkeypatch):
    freed, free = [], prototypes.cbg_graph.free
    monkeypatch.setattr(prototypes.cbg_graph, "free", lambda self, _: freed.append(free(self)))
    graph = pursuit.Graph.named("petersen")
    assert pursuit.cop_number(graph) == 3 and len(freed) == 0
    watch = weakref.ref(graph)
    try:
        pursuit.solve(graph, 2**31)
    except combgames.TooLarge:
        del graph
    assert len(freed) == 1 and watch() is None


def test_threads_share_what_they_are_given():
    graph, engine, solver = pursuit.Graph.named("torus:5x5"), oware.Engine(), impartial.Solver()

    def work(_):
        return (
            pursuit.solve(graph).capture_time,
            engine.best_move(oware.Position(), depth=8).depth,
            impartial.solve("cram@4x5", solver=solver).grundy,
        )

    with ThreadPoolExecutor(4) as pool:
        assert set(pool.map(work, range(8))) == {(3, 8, 2)}


def test_a_listener_may_not_use_its_own_engine():
    engine, start = gyges.Engine(), gyges.Position()
    with pytest.raises(RuntimeError, match="in use"):
        engine.best_move(start, seconds=1e6, listener=lambda _: engine.best_move(start))
    assert engine.best_move(start, depth=1).depth == 1


INTERRUPTED = """
import os, signal, threading
from combgames import gyges, impartial
signal.signal(signal.SIGINT, signal.default_int_handler)
endless = impartial.Game.from_function(lambda heap: [heap + 1])
custom = impartial.CustomGame(lambda heap: [heap + 1])
jobs = [
    lambda: gyges.Position().perft(8),
    lambda: impartial.solve((endless, 0)),
    lambda: custom.solve(0),
]
stopped = 0
for round in range(8):
    for job in jobs:
        try:
            threading.Timer(0.02, os.kill, [os.getpid(), signal.SIGINT]).start()
            job()
        except KeyboardInterrupt:
            stopped += 1
print(stopped, gyges.Position().perft(1))
"""


def test_ctrl_c_stops_a_long_call_wherever_it_lands():
    """A signal at the start of a callback comes before any `try`. Were it lost, the callback would
    seem to list no moves, and the endless games would get an answer."""
    done = python(INTERRUPTED)
    assert (done.stdout, done.stderr) == ("24 222\n", "")


def test_the_failure_of_a_destructor_does_not_stop_a_call(monkeypatch):
    class Broken:
        def __del__(self):
            raise OSError

    def moves(heap):
        Broken()
        return range(heap)

    reported = []
    monkeypatch.setattr(sys, "unraisablehook", lambda each: reported.append(each.exc_type))
    assert impartial.solve((Game.from_function(moves), 3)).grundy == 3
    assert set(reported) == {OSError}


@pytest.mark.parametrize("library", ["absent.so", "libm.so.6"])
def test_a_wrong_library_is_explained(library):
    said = python("import combgames", COMBGAMES_LIBRARY=library).stderr
    assert "ImportError" in said and "COMBGAMES_LIBRARY" in said


def test_an_old_library_is_explained(tmp_path):
    old = str(tmp_path / "old.so")
    source = b"unsigned cbg_version_number(void) { return 10000; }"
    subprocess.run(["cc", "-shared", "-x", "c", "-", "-o", old], input=source, check=True)
    assert "is libcombgames 1.0, but" in python("import combgames", COMBGAMES_LIBRARY=old).stderr


def test_the_version(program):
    assert combgames.version() == program("cbg-awale").run("--version").stdout.split()[1]
