"""Every board up to some number of seeds, solved at once."""

from __future__ import annotations

from ctypes import c_uint32
from typing import NamedTuple

from .._core import prototypes as c
from .._core.buffers import fetch, fetch_list, fetch_number
from .._core.library import lib
from ._board import Board, Position, packed, unpacked


class Census(NamedTuple):
    """Figures about the boards of one number of seeds, and the moves that empty them."""

    boards: int
    max_moves: int
    boards_at_max: int
    total_moves: int
    priority_optimal: int


class Table:
    """The fewest moves that empty each board of `pits` pits and at most `seeds` seeds.

    `table[board]` is that number. The table takes a byte for each board.
    """

    def __init__(self, pits: int = 6, seeds: int = 24) -> None:
        self._handle = fetch(lib.cbg_awale_table_new, c.cbg_awale_table, pits, seeds)
        self.pits: int = lib.cbg_awale_table_pits(self._handle)
        self.seeds: int = lib.cbg_awale_table_seeds(self._handle)

    def __getitem__(self, board: Board) -> int:
        return fetch_number(lib.cbg_awale_table_distance, c_uint32, self._handle, packed(board))

    def best_moves(self, board: Board) -> list[int]:
        """The moves that begin a shortest solution."""
        find = lib.cbg_awale_table_best_moves
        return list(fetch_list(find, c_uint32, self._handle, packed(board)))

    def census(self, seeds: int) -> Census:
        """The census of the boards with exactly this many seeds."""
        found = fetch(lib.cbg_awale_table_census, c.cbg_awale_census, self._handle, seeds)
        return Census(*(getattr(found, field) for field in Census._fields))

    def boards(self, seeds: int, moves: int) -> list[Position]:
        """The boards with exactly this many seeds that need exactly this many moves."""
        find = lib.cbg_awale_table_boards
        found = fetch_list(find, c.cbg_awale_board, self._handle, seeds, moves)
        return [Position(unpacked(board)) for board in found]

    def __repr__(self) -> str:
        return f"Table(pits={self.pits}, seeds={self.seeds})"
