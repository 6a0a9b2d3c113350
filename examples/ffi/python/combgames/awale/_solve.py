"""Shortest solutions."""

from __future__ import annotations

from collections.abc import Iterator
from ctypes import c_uint32
from typing import Any, NamedTuple

from .._core import prototypes as c
from .._core.buffers import fetch, fetch_list
from .._core.calls import call, new_bounds, set_option
from .._core.errors import Error
from .._core.library import lib
from ._board import Board, packed, unpacked

_PICKLE_VERSION = 1


def _solution(handle: c.cbg_awale_solutions, index: int) -> list[int] | None:
    if index >= lib.cbg_awale_solutions_count(handle):
        return None
    return list(fetch_list(lib.cbg_awale_solutions_get, c_uint32, handle, index))


def _search(board: Board, to: Board | None, overshoot: bool) -> c.cbg_awale_solutions:
    options, found = fetch(lib.cbg_awale_options_new, c.cbg_awale_options), c.cbg_awale_solutions()
    set_option(lib.cbg_awale_options_set_target, options, None if to is None else packed(to))
    set_option(lib.cbg_awale_options_set_overshoot, options, overshoot)
    asked = (packed(board), options, new_bounds())
    call(lib.cbg_awale_solve, *asked, found, partial=lambda: _solution(found, 0))
    return found


class Solutions:
    """All the shortest solutions of a board, in dictionary order. False if there is none.

    A pickle holds the count and the first solution. Going on to the others then solves again.
    """

    _handle: c.cbg_awale_solutions | None = None

    def __init__(self, question: tuple[Board, Board | None, bool]) -> None:
        self._question, self._handle = question, _search(*question)
        self.count: int = lib.cbg_awale_solutions_count(self._handle)
        self._first = _solution(self._handle, 0)

    @property
    def moves(self) -> list[int] | None:
        """The first solution."""
        return None if self._first is None else list(self._first)

    def __iter__(self) -> Iterator[list[int]]:
        if self._handle is None:
            self._handle = _search(*self._question)
        for index in range(self.count):
            yield _solution(self._handle, index) or []

    def __getstate__(self) -> tuple[Any, ...]:
        return _PICKLE_VERSION, self._question, self.count, self._first

    def __setstate__(self, state: tuple[Any, ...]) -> None:
        if state[0] > _PICKLE_VERSION:
            raise Error("these solutions were pickled by a later version of combgames")
        self._question, self.count, self._first = state[1:]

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
    target = None if to is None else unpacked(packed(to))
    return Solutions((unpacked(packed(board)), target, bool(overshoot)))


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
