#!/usr/bin/env python3
"""Plays two Gygès engines against each other through UGI, and reports the first one's score.

    tests/bench/match.py --games 100 --option maxTime=1 'build/bin/cbg-gyges ugi' path/to/other

Each opening is a random pair of home rows, played twice with the sides swapped. cbg-gyges is the
referee. A game in which an engine crashes, hangs or breaks a rule is reported apart, not scored.
"""

from __future__ import annotations

import argparse
import collections
import itertools
import json
import math
import os
import random
import re
import select
import shlex
import signal
import subprocess
import sys
import time
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

BUILD = Path(os.environ.get("BUILD", Path(__file__).resolve().parents[2] / "build"))
SQUARES = [f"{row}{column}" for row in range(1, 7) for column in range(1, 7)] + ["A", "B"]
CELLS = 36
MOST_PLIES = 300  # a longer game is a draw
LOSS_AT_ONCE = 2 - 30000  # the referee's score for a side that cannot stop a win
STANDARD_ERRORS_IN_MARGIN = 1.96  # for 95%


class Fault(Exception):
    """An engine has failed to give a legal move."""


class Engine:
    """A running engine. It is started again after a fault."""

    def __init__(self, command: str, options: list[str], patience: float) -> None:
        self.command = command
        self.options = options
        self.patience = patience
        self.process: subprocess.Popen[bytes] | None = None
        self.unread = b""

    def start(self) -> None:
        self.process = subprocess.Popen(
            shlex.split(self.command), stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0
        )
        self.unread = b""
        self.ask("ugi", "ugiok")
        settings = [f"setoption {option.replace('=', ' ', 1)}" for option in self.options]
        self.ask("\n".join([*settings, "isready"]), "readyok")

    def close(self) -> None:
        if self.process is not None:
            with self.process:
                self.process.kill()
            self.process = None

    def ask(self, request: str, answer: str) -> list[str]:
        """Sends a request, and gives the words of the first line that starts with `answer`."""
        assert self.process and self.process.stdin and self.process.stdout
        try:
            self.process.stdin.write(f"{request}\n".encode())
        except BrokenPipeError:
            raise Fault("crashed") from None
        deadline = time.monotonic() + self.patience
        while (left := deadline - time.monotonic()) > 0:
            if b"\n" in self.unread:
                line, self.unread = self.unread.split(b"\n", 1)
                words = line.decode(errors="replace").split()
                if words[:1] == [answer]:
                    return words
            elif select.select([self.process.stdout], [], [], left)[0]:
                received = self.process.stdout.read(4096)
                if not received:
                    raise Fault("crashed")
                self.unread += received
        raise Fault("did not answer")

    def choose(self, board: str) -> str:
        """Its move as South, in UGI's notation."""
        if self.process is None:
            self.start()
        return "".join(self.ask(f"setpos data {board}00\ngo", "bestmove")[1:2])


def referee(*arguments: str) -> dict[str, Any]:
    command = [*shlex.split(os.environ.get("RUNNER", "")), str(BUILD / "bin" / "cbg-gyges")]
    output = subprocess.run([*command, "--json", *arguments], check=True, stdout=subprocess.PIPE)
    return dict(json.loads(output.stdout))


def board_after(board: str, move: str) -> str:
    """The digits of the board after a move by South, with the goals too if it wins."""
    if not re.fullmatch(r"(\|([12]?[0-9]|3[0-7])){2,3}", f"|{move}"):
        raise Fault(f"sent '{move}' for a move on {board}")
    start, end, *drop = (SQUARES[int(square)] for square in move.split("|"))
    verdict = referee("check", board, "=".join([f"{start}-{end}", *drop]))
    if not verdict["legal"]:
        raise Fault(f"played {move} on {board}: {verdict['reason']}")
    return str(verdict["board"]).replace("/", "")


@dataclass
class Result:
    points: float | None  # of the first engine; None after a fault
    story: str


def play_game(engines: list[Engine], board: str, mover: int) -> Result:
    """The board is turned after each move, so that the engine to move is always South."""
    seen: collections.Counter[tuple[str, int]] = collections.Counter()
    for ply in range(MOST_PLIES):
        seen[board, mover] += 1
        if seen[board, mover] == 3:
            return Result(0.5, f"drawn by repetition after {ply} plies")
        try:
            move = engines[mover].choose(board)
            # Some engines give no move when all lose at once. The game is lost all the same.
            if move == "null" and referee("best", board, "--depth", "1")["score"] == LOSS_AT_ONCE:
                return Result(float(mover), f"engine {mover + 1} gave up after {ply} plies")
            board = board_after(board, move)
        except Fault as fault:
            engines[mover].close()
            return Result(None, f"engine {mover + 1} {fault}")
        if len(board) > CELLS:
            return Result(float(1 - mover), f"engine {mover + 1} won in {ply + 1} plies")
        board, mover = board[::-1], 1 - mover
    return Result(0.5, f"drawn after {MOST_PLIES} plies")


def openings(seed: int) -> Iterator[str]:
    """Pairs of home rows, all different until there are none left."""
    generator = random.Random(seed)
    rows = sorted({"".join(row) for row in itertools.permutations("112233")})
    boards = [south + "0" * 24 + north for south in rows for north in rows]
    generator.shuffle(boards)
    return itertools.cycle(boards)


def summarise(pairs: list[list[Result]]) -> str:
    """The two games of an opening are not independent, so the margin is taken over pairs."""
    scored = [[game.points for game in pair if game.points is not None] for pair in pairs]
    points = [point for pair in scored for point in pair]
    apart = sum(map(len, pairs)) - len(points)
    counts = (
        f"{points.count(1)} won, {points.count(0.5)} drawn, {points.count(0)} lost, "
        f"{apart} not scored"
    )
    if not points:
        return counts
    mean = sum(points) / len(points)
    spread = math.sqrt(sum((sum(pair) - mean * len(pair)) ** 2 for pair in scored)) / len(points)
    # A clean sweep has no spread, but is no certainty: the rule of three bounds it.
    margin = STANDARD_ERRORS_IN_MARGIN * spread if spread > 0 else min(1, 3 / len(pairs))
    return f"{counts}: {mean:.1%} ± {margin:.1%} (95% confidence)"


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("engines", nargs=2, metavar="COMMAND", help="starts an engine")
    parser.add_argument("--games", type=int, default=100, help="rounded up to an even number")
    parser.add_argument("--seed", type=int, default=0, help="chooses the openings")
    parser.add_argument("--patience", type=float, default=60, help="seconds to wait for an answer")
    for flag, whom in ("option", "both engines"), ("first", "engine 1"), ("second", "engine 2"):
        parser.add_argument(
            f"--{flag}", action="append", default=[], metavar="NAME=VALUE", help=f"set for {whom}"
        )
    return parser.parse_args()


def main() -> None:
    arguments = parse_arguments()
    engines = [
        Engine(command, arguments.option + own, arguments.patience)
        for command, own in zip(arguments.engines, (arguments.first, arguments.second))
    ]
    pairs: list[list[Result]] = []
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(1))  # so that the engines are closed too
    try:
        for board in itertools.islice(openings(arguments.seed), (arguments.games + 1) // 2):
            pairs.append([])
            for starter in range(2):
                pairs[-1].append(play_game(engines, board, starter))
                opening = f"{board[:6]} against {board[-6:]}, engine {starter + 1} starts"
                print(f"{opening}: {pairs[-1][-1].story}", flush=True)
    except OSError as error:
        sys.exit(f"match.py: {error}")
    finally:
        for engine in engines:
            engine.close()
        print(f"Engine 1: {summarise(pairs)}")


if __name__ == "__main__":
    main()
