"""Sequences of moves."""

from __future__ import annotations

from collections.abc import Iterable
from ctypes import c_size_t, c_uint32
from typing import NamedTuple

from .._core import prototypes as c
from .._core.buffers import array, fetch, fetch_list, fetch_text, text
from .._core.calls import call
from .._core.library import lib
from ._board import Board, Position, packed, unpacked


class Ending(NamedTuple):
    """The board after `moves` moves, where play stopped or, unless `period` is None, cycles."""

    board: Position
    moves: int
    saved: int
    period: int | None


def _ending(found: c.cbg_awale_ending) -> Ending:
    return Ending(Position(unpacked(found.board)), found.moves, found.saved, found.period or None)


def parse_moves(moves: str) -> list[int]:
    """Reads moves as players write them, counted from 1: "6 5 6" or "{3(=); 6(+)}"."""
    return list(fetch_list(lib.cbg_awale_moves_parse, c_uint32, *text(moves)))


def format_moves(moves: Iterable[int], board: Board | None = None) -> str:
    """Writes moves counted from 1. With a board, each is marked by its pit's class: "3(=) 6(+)"."""
    pits, start = array(c_uint32, moves), None if board is None else packed(board)
    return fetch_text(lib.cbg_awale_moves_format, pits, len(pits), start)


def replay(board: Board, moves: Iterable[int]) -> tuple[int, ...]:
    """The board after some moves."""
    pits = array(c_uint32, moves)
    ending = fetch(lib.cbg_awale_replay, c.cbg_awale_ending, packed(board), pits, len(pits))
    return unpacked(ending.board)


def repeat(board: Board, moves: Iterable[int]) -> Ending:
    """Plays the moves round after round, until play cycles or meets an empty pit."""
    pits, found = array(c_uint32, moves), c.cbg_awale_ending()
    call(
        lib.cbg_awale_repeat, packed(board), pits, len(pits), found,
        partial=lambda: _ending(found) if found.board.pits else None,
    )
    return _ending(found)


def priority(board: Board) -> list[int] | None:
    """The moves of the priority strategy, or None if it goes round in a cycle."""
    start, count, ending = packed(board), c_size_t(), c.cbg_awale_ending()
    call(lib.cbg_awale_priority, start, None, 0, count, ending)
    if ending.period != 0:
        return None
    return list(fetch_list(lib.cbg_awale_priority, c_uint32, start, room=count.value, then=(None,)))
