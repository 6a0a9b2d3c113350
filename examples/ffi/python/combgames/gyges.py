"""Gygès. A move is text: "16-35", "41-B", or "66-45=54" when the piece on 45 goes to 54."""

from __future__ import annotations

from collections.abc import Iterable
from ctypes import c_int32, c_size_t, c_uint64
from dataclasses import dataclass

from . import _native as c
from ._calls import call, call_for_list, call_for_text, call_long, new_bounds, set_option, text
from ._native import lib

_SIDES = ("south", "north")


def _spell(moves: Iterable[c.cbg_gyges_move]) -> list[str]:
    return [call_for_text(lib.cbg_gyges_move_format, move) for move in moves]


@dataclass(frozen=True)
class Analysis:
    """The engine's opinion. `move` is None if there is no legal move."""

    move: str | None
    score: int
    depth: int
    nodes: int
    line: list[str]


@dataclass(frozen=True)
class Proof:
    """The length of the shortest forced win, and every first move that achieves it."""

    plies: int
    moves: list[str]


class Position:
    """A board and the side to move. It never changes, and str() draws it."""

    def __init__(self, notation: str = "start") -> None:
        """Reads a board such as "321123/000000/000000/000000/000000/321123 N", row 1 first."""
        self._value = c.cbg_gyges_position()
        call(lib.cbg_gyges_position_parse, *text(notation), self._value)

    @property
    def notation(self) -> str:
        return call_for_text(lib.cbg_gyges_position_format, self._value)

    @property
    def side(self) -> str:
        """Who moves: "south" or "north"."""
        return _SIDES[int(self._value.side)]

    @property
    def winner(self) -> str | None:
        side: int = lib.cbg_gyges_winner(self._value)
        return None if side == c.CBG_NONE else _SIDES[side]

    def moves(self) -> list[str]:
        return _spell(call_for_list(lib.cbg_gyges_moves, c.cbg_gyges_move, self._value))

    def can_win(self) -> bool:
        """Whether the side to move can enter its goal at once."""
        answer = c_int32()
        call(lib.cbg_gyges_can_win, self._value, self._value.side, answer)
        return bool(answer.value)

    def play(self, move: str) -> Position:
        """The position after a move, which may also be a path such as "41 51 52 53 63 B"."""
        parsed, after = c.cbg_gyges_move(), Position()
        call(lib.cbg_gyges_move_parse, self._value, *text(move), parsed)
        call(lib.cbg_gyges_play, self._value, parsed, after._value)
        return after

    def perft(self, depth: int) -> int:
        """How many sequences of `depth` moves there are."""
        nodes = c_uint64()
        call_long(lib.cbg_gyges_perft, self._value, depth, nodes)
        return nodes.value

    def prove(self, plies: int) -> Proof | None:
        """The shortest forced win within `plies`, if there is one."""
        moves = (c.cbg_gyges_move * c.CBG_GYGES_MAX_MOVES)()
        length, count = new_bounds(), c_size_t()
        call_long(lib.cbg_gyges_prove, self._value, plies, length, moves, len(moves), count)
        return Proof(length.upper, _spell(moves[: count.value])) if count.value else None

    def best_move(
        self,
        *,
        depth: int | None = None,
        nodes: int | None = None,
        seconds: float | None = None,
        level: int | None = None,
        seed: int | None = None,
    ) -> Analysis:
        """Asks the engine, which stops at the first of the limits given."""
        options, found = c.cbg_gyges_options(), c.cbg_gyges_analysis()
        call(lib.cbg_gyges_options_new, options)
        set_option(lib.cbg_gyges_options_set_depth, options, depth)
        set_option(lib.cbg_gyges_options_set_nodes, options, nodes)
        set_option(lib.cbg_gyges_options_set_time, options, seconds)
        set_option(lib.cbg_gyges_options_set_level, options, level)
        set_option(lib.cbg_gyges_options_set_seed, options, seed)
        call_long(lib.cbg_gyges_best_move, self._value, options, found)
        line = _spell(found.line[: found.line_length])
        return Analysis(line[0] if line else None, found.score, found.depth, found.nodes, line)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Position) and bytes(self._value) == bytes(other._value)

    def __hash__(self) -> int:
        return hash(bytes(self._value))

    def __repr__(self) -> str:
        return f"Position({self.notation!r})"

    def __str__(self) -> str:
        return call_for_text(lib.cbg_gyges_position_draw, self._value)
