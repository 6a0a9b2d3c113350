"""Boards, and single moves."""

from __future__ import annotations

from collections.abc import Mapping, Sequence, Set
from ctypes import c_int32, c_uint32
from typing import Any, Union

from .._core import prototypes as c
from .._core.buffers import array, fetch, fetch_list, fetch_number, fetch_text, text
from .._core.errors import TooLarge
from .._core.library import lib
from .._core.picture import WOOD, Canvas, Picture

Board = Union[Sequence[int], str]

_CLASSES = ("empty", "normal", "winning", "overloaded")


def packed(seeds: Board) -> Any:
    if isinstance(seeds, str):
        return fetch(lib.cbg_awale_board_parse, c.cbg_awale_board, *text(seeds))
    if isinstance(seeds, (Mapping, Set)):
        raise TypeError(f"a board is a sequence of seed counts, not a {type(seeds).__name__}")
    if len(seeds) > c.CBG_AWALE_MAX_PITS:
        raise TooLarge(f"a board has at most {c.CBG_AWALE_MAX_PITS} pits, not {len(seeds)}")
    return c.cbg_awale_board(len(seeds), tuple(array(c_uint32, seeds)))


def unpacked(board: c.cbg_awale_board) -> tuple[int, ...]:
    return tuple(board.seeds[: board.pits])


def play(board: Board, pit: int) -> tuple[int, ...]:
    """The board after one move."""
    return unpacked(fetch(lib.cbg_awale_play, c.cbg_awale_board, packed(board), pit))


class Position(tuple[int, ...]):
    """A board: a tuple of seed counts that knows the rules, and is a picture in a notebook."""

    def __new__(cls, board: Board = (4,) * 6) -> Position:
        seeds: Any = unpacked(packed(board))
        return super().__new__(cls, seeds)

    @property
    def notation(self) -> str:
        return fetch_text(lib.cbg_awale_board_format, packed(self))

    @property
    def quotas(self) -> list[int]:
        """For each pit, the seeds that just reach the granary from it."""
        board = packed(self)
        return [lib.cbg_awale_quota(board, pit) for pit in range(len(self))]

    @property
    def classes(self) -> list[str]:
        """For each pit: "empty", "normal" below its quota, "winning" or "overloaded"."""
        board, classify = packed(self), lib.cbg_awale_classify
        return [_CLASSES[fetch_number(classify, c_int32, board, pit)] for pit in range(len(self))]

    def moves(self) -> list[int]:
        return list(fetch_list(lib.cbg_awale_moves, c_uint32, packed(self)))

    def play(self, pit: int) -> Position:
        return Position(play(self, pit))

    def sowing(self, pit: int) -> list[int]:
        """The pit where each seed of a move falls, in order. The granary is len(self)."""
        return list(fetch_list(lib.cbg_awale_sowing_path, c_uint32, packed(self), pit))

    def priority_move(self) -> int:
        """The move of the priority strategy, which is good but seldom optimal."""
        return fetch_number(lib.cbg_awale_priority_move, c_uint32, packed(self))

    def predecessors(self) -> list[tuple[Position, int]]:
        """Each board and move that lead here. The one that saves a seed comes first."""
        found = fetch_list(lib.cbg_awale_predecessors, c.cbg_awale_predecessor, packed(self))
        return [(Position(unpacked(each.board)), each.move) for each in found]

    def svg(self) -> Picture:
        canvas = Canvas(56 * len(self) + 16, 72, WOOD)
        for pit, seeds in enumerate(self):
            canvas.pit(56 * pit + 36, 36, seeds)
        return canvas.finish()

    def _repr_svg_(self) -> str:
        return self.svg()

    def __repr__(self) -> str:
        return f"Position({tuple(self)})"
