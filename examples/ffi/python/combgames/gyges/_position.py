"""Positions: their moves and paths, counts and proofs."""

from __future__ import annotations

from collections.abc import Iterable
from ctypes import c_int32, c_uint32, c_uint64
from dataclasses import dataclass
from typing import Any

from .._core import prototypes as c
from .._core.buffers import choose, fetch, fetch_list, fetch_number, fetch_text, text
from .._core.calls import call, new_bounds, optional
from .._core.engine import SIDES, Analysis, Fault
from .._core.library import lib
from .._core.picture import Picture
from ._notation import Row, Square, fault_of, path_of, rings_of, spell_move, spell_path
from ._notation import square_name, square_names, square_of
from ._search import searcher

_SIDE_NUMBERS = {name: number for number, name in enumerate(SIDES)}


def side_number(side: str) -> int:
    return choose("a side", side, _SIDE_NUMBERS)


@dataclass(frozen=True)
class Proof:
    """The length of the shortest forced win, and every first move that achieves it."""

    plies: int
    moves: list[str]


class Position:
    """A board and the side to move. It never changes. str() draws it, and so does a notebook."""

    def __init__(self, notation: str = "start") -> None:
        """Reads a board such as "321123/000000/000000/000000/000000/321123 N", row 1 first."""
        self._value = fetch(lib.cbg_gyges_position_parse, c.cbg_gyges_position, *text(notation))

    @classmethod
    def _from(cls, function: Any, *arguments: Any) -> Position:
        position = cls.__new__(cls)
        position._value = fetch(function, c.cbg_gyges_position, *arguments)
        return position

    @classmethod
    def from_rows(cls, south: Row, north: Row) -> Position:
        """A starting position, from the rings of each home row, such as "321123"."""
        return cls._from(lib.cbg_gyges_position_from_rows, rings_of(south), rings_of(north))

    @property
    def notation(self) -> str:
        return fetch_text(lib.cbg_gyges_position_format, self._value)

    @property
    def side(self) -> str:
        """Who moves: "south" or "north"."""
        return SIDES[int(self._value.side)]

    @property
    def winner(self) -> str | None:
        side = optional(lib.cbg_gyges_winner(self._value))
        return None if side is None else SIDES[side]

    @property
    def pieces(self) -> dict[str, int]:
        """The rings of the piece on each square that has one."""
        return {square_name(at): rings for at, rings in enumerate(self._value.rings) if rings}

    @property
    def playable_row(self) -> int | None:
        """The row to play from, 1 to 6, or None if there is no legal move."""
        row = optional(fetch_number(lib.cbg_gyges_playable_row, c_int32, self._value))
        return None if row is None else row + 1

    def rotated(self) -> Position:
        """The board turned half round, with the players swapped."""
        return self._from(lib.cbg_gyges_position_rotate, self._value)

    def _moves(self, function: Any, *arguments: Any) -> list[str]:
        room = c.CBG_GYGES_MAX_MOVES
        found = fetch_list(function, c.cbg_gyges_move, self._value, *arguments, room=room)
        return [spell_move(move) for move in found]

    def _parse(self, move: str) -> Any:
        return fetch(lib.cbg_gyges_move_parse, c.cbg_gyges_move, self._value, *text(move))

    def moves(self, outline: str | None = None) -> list[str]:
        """The legal moves, or those that fit a path with squares left out, such as "16"."""
        if outline is None:
            return self._moves(lib.cbg_gyges_moves)
        return self._moves(lib.cbg_gyges_move_candidates, path_of(outline))

    def destinations(self, start: Square) -> list[str]:
        """Where a legal move of the piece on a square can end."""
        find = lib.cbg_gyges_destinations
        return square_names(fetch_number(find, c_uint64, self._value, square_of(start)))

    def drops(self, start: Square, end: Square) -> list[str]:
        """Where such a move can drop the piece that it displaces."""
        squares = square_of(start), square_of(end)
        return square_names(fetch_number(lib.cbg_gyges_drops, c_uint64, self._value, *squares))

    def can_win(self, side: str | None = None) -> bool:
        """Whether the side to move, or this side if it were its turn, can enter its goal."""
        number = side_number(side or self.side)
        return bool(fetch_number(lib.cbg_gyges_can_win, c_int32, self._value, number))

    def check(self, move: str, *, strict: bool = False) -> Fault | None:
        """Why a move is illegal, or None if it is legal. A `strict` path names each square."""
        judge = lib.cbg_gyges_path_check if strict else lib.cbg_gyges_outline_check
        fault = c_int32()
        call(judge, self._value, path_of(move), fault, c_uint32())
        return fault_of(fault.value)

    def play(self, move: str) -> Position:
        """The position after a move, which may also be a path such as "41 51 52 53 63 B"."""
        return Position._from(lib.cbg_gyges_play, self._value, self._parse(move))

    def _path(self, move: str) -> Any:
        return fetch(lib.cbg_gyges_move_path, c.cbg_gyges_path, self._value, self._parse(move))

    def path(self, move: str) -> str:
        """The squares that a move visits, by a way with the fewest steps."""
        return spell_path(self._path(move))

    def paths(self, start: Square, *, bounces: bool = True) -> list[str]:
        """Every path of the piece on a square, whether or not its row is playable."""
        find = lib.cbg_gyges_paths if bounces else lib.cbg_gyges_reach
        found = fetch_list(find, c.cbg_gyges_path, self._value, square_of(start))
        return [spell_path(path) for path in found]

    def perft(self, depth: int) -> int:
        """How many sequences of `depth` moves there are."""
        return fetch_number(lib.cbg_gyges_perft, c_uint64, self._value, depth)

    def perft_divide(self, depth: int) -> dict[str, int]:
        """Those counts by first move."""
        count, room = lib.cbg_gyges_perft_divide, c.CBG_GYGES_MAX_MOVES
        return dict(zip(self.moves(), fetch_list(count, c_uint64, self._value, depth, room=room)))

    def prove(self, plies: int) -> Proof | None:
        """The shortest forced win within `plies`, if there is one."""
        length = new_bounds()
        moves = self._moves(lib.cbg_gyges_prove, plies, length)
        return Proof(length.upper, moves) if moves else None

    def best_move(
        self, *, depth: int | None = None, nodes: int | None = None, seconds: float | None = None,
        level: int | None = None, seed: int | None = None,
    ) -> Analysis:
        """Asks the engine, which stops at the first of the limits given. Levels are 1 to 6.

        Without a limit, or with limits of 0, it thinks for about a second. If combgames.limits()
        stops it instead, the exception carries the best move so far.
        """
        return searcher.search(
            lib.cbg_gyges_best_move, self._value, depth=depth, nodes=nodes, seconds=seconds,
            level=level, seed=seed,
        )

    def svg(self, move: str | None = None, marked: Iterable[Square] = ()) -> Picture:
        """Draws the board, with a legal move as an arrow and some squares tinted."""
        path = None if move is None else self._path(move)
        squares = sum({1 << square_of(name) for name in marked})
        return Picture(fetch_text(lib.cbg_gyges_format_svg, self._value, path, squares))

    def _repr_svg_(self) -> str:
        return self.svg()

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Position) and bytes(self._value) == bytes(other._value)

    def __hash__(self) -> int:
        return int(lib.cbg_gyges_position_hash(self._value))

    def __reduce__(self) -> Any:
        return type(self), (self.notation,)

    def __repr__(self) -> str:
        return f"Position({self.notation!r})"

    def __str__(self) -> str:
        return fetch_text(lib.cbg_gyges_position_draw, self._value)
