"""Awalé solitaire, not two-player oware.

A board is a sequence of seed counts, or text such as "4,4,4". A move is an index into it, so pits
count from 0. Only the messages of exceptions count them from 1, as players do.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from ctypes import c_size_t, c_uint32
from typing import Union

from . import _native as c
from ._calls import array, call, call_for_list, call_long, new_bounds, set_option, text
from ._errors import TooLarge
from ._native import lib

Board = Union[Sequence[int], str]


def _board(seeds: Board) -> c.cbg_awale_board:
    if isinstance(seeds, str):
        board = c.cbg_awale_board()
        call(lib.cbg_awale_board_parse, *text(seeds), board)
        return board
    if len(seeds) > c.CBG_AWALE_MAX_PITS:
        raise TooLarge(f"a board has at most {c.CBG_AWALE_MAX_PITS} pits, not {len(seeds)}")
    return c.cbg_awale_board(len(seeds), tuple(array(c_uint32, seeds)))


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
            yield call_for_list(lib.cbg_awale_solutions_get, c_uint32, self._handle, index)

    def __bool__(self) -> bool:
        return self.count > 0

    def __repr__(self) -> str:
        return f"Solutions(count={self.count}, moves={self.moves})"


def solve(board: Board, *, to: Board | None = None, overshoot: bool = True) -> Solutions:
    """The shortest ways to empty a board, or to reach another."""
    options, solutions = c.cbg_awale_options(), c.cbg_awale_solutions()
    call(lib.cbg_awale_options_new, options)
    set_option(lib.cbg_awale_options_set_target, options, None if to is None else _board(to))
    set_option(lib.cbg_awale_options_set_overshoot, options, bool(overshoot))
    call_long(lib.cbg_awale_solve, _board(board), options, new_bounds(), solutions)
    return Solutions(solutions)


def priority(board: Board) -> list[int] | None:
    """The moves of the priority strategy, or None if it goes round in a cycle."""
    start, count, ending = _board(board), c_size_t(), c.cbg_awale_ending()
    call_long(lib.cbg_awale_priority, start, None, 0, count, ending)
    if ending.period != 0:
        return None
    moves = (c_uint32 * count.value)()
    call_long(lib.cbg_awale_priority, start, moves, len(moves), count, None)
    return list(moves)


def replay(board: Board, moves: Iterable[int]) -> tuple[int, ...]:
    """The board after some moves."""
    pits, ending = array(c_uint32, moves), c.cbg_awale_ending()
    call(lib.cbg_awale_replay, _board(board), pits, len(pits), ending)
    return tuple(ending.board.seeds[: ending.board.pits])


def play(board: Board, pit: int) -> tuple[int, ...]:
    """The board after one move."""
    after = _board(board)
    call(lib.cbg_awale_play, after, pit, after)
    return tuple(after.seeds[: after.pits])
