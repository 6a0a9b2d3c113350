"""Shortest solutions."""

from __future__ import annotations

from collections.abc import Iterator
from ctypes import c_uint32
from typing import NamedTuple

from .._core import prototypes as c
from .._core.buffers import fetch, fetch_list
from .._core.calls import call, new_bounds, set_option
from .._core.library import lib
from ._board import Board, packed


class Solutions:
    """All the shortest solutions of a board, in dictionary order. False if there is none."""

    def __init__(self, handle: c.cbg_awale_solutions) -> None:
        self._handle = handle
        self.count: int = lib.cbg_awale_solutions_count(handle)

    @property
    def moves(self) -> list[int] | None:
        """The first solution."""
        return next(iter(self), None)

    def __iter__(self) -> Iterator[list[int]]:
        for index in range(self.count):
            yield fetch_list(lib.cbg_awale_solutions_get, c_uint32, self._handle, index)

    def __bool__(self) -> bool:
        return self.count > 0

    def __repr__(self) -> str:
        return f"Solutions(count={self.count}, moves={self.moves})"


class Hint(NamedTuple):
    """A move, and the length of a way to empty the board that begins with it, if one is known."""

    move: int
    length: int | None


def solve(board: Board, *, to: Board | None = None, overshoot: bool = True) -> Solutions:
    """The shortest ways to empty a board, or to reach another.

    A limit carries the bounds on their length, and the moves of the best solution found.
    """
    options, found = fetch(lib.cbg_awale_options_new, c.cbg_awale_options), c.cbg_awale_solutions()
    set_option(lib.cbg_awale_options_set_target, options, None if to is None else packed(to))
    set_option(lib.cbg_awale_options_set_overshoot, options, bool(overshoot))
    asked = (packed(board), options, new_bounds())
    call(lib.cbg_awale_solve, *asked, found, partial=lambda: Solutions(found).moves)
    return Solutions(found)


def hint(board: Board) -> Hint:
    """The first move of a shortest solution. A limit carries the best Hint so far."""
    move, length = c_uint32(c.CBG_AWALE_MAX_PITS), new_bounds()

    def found() -> Hint:
        return Hint(move.value, None if length.upper == c.CBG_NONE else length.upper)

    call(
        lib.cbg_awale_best_move, packed(board), move, length,
        partial=lambda: found() if move.value < c.CBG_AWALE_MAX_PITS else None,
    )
    return found()
