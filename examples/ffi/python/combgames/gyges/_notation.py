"""Squares, moves and paths, between text and the library's numbers."""

from __future__ import annotations

from collections.abc import Iterable
from ctypes import c_uint8, c_uint32
from typing import Any, Union

from .._core import prototypes as c
from .._core.buffers import array, fetch, fetch_number, fetch_text, text
from .._core.engine import Fault
from .._core.errors import InvalidInput
from .._core.library import lib

Square = Union[str, int]
Row = Union[str, Iterable[int]]


def square_of(name: Square) -> int:
    return fetch_number(lib.cbg_gyges_square_parse, c_uint32, *text(str(name)))


def square_name(square: int) -> str:
    return str(lib.cbg_gyges_square_text(square).decode())


def square_names(squares: int) -> list[str]:
    """From a set of squares as bits."""
    return [square_name(square) for square in range(c.CBG_GYGES_SQUARES) if squares >> square & 1]


def neighbours(square: Square) -> list[str]:
    """The squares that touch one. A goal touches all of the row before it."""
    return square_names(lib.cbg_gyges_neighbours(square_of(square)))


def spell_move(move: c.cbg_gyges_move) -> str:
    return fetch_text(lib.cbg_gyges_move_format, move)


def spell_path(path: c.cbg_gyges_path) -> str:
    return fetch_text(lib.cbg_gyges_path_format, path)


def path_of(path: str) -> Any:
    return fetch(lib.cbg_gyges_path_parse, c.cbg_gyges_path, *text(path))


def fault_of(fault: int) -> Fault | None:
    name, words = lib.cbg_gyges_fault_name(fault), lib.cbg_gyges_fault_text(fault)
    return Fault(name.decode(), words.decode()) if fault else None


def rings_of(row: Row) -> Any:
    rings = [int(each) if isinstance(each, str) and each.isdecimal() else each for each in row]
    if len(rings) != c.CBG_GYGES_WIDTH or any(isinstance(each, str) for each in rings):
        raise InvalidInput(f'a row is six ring counts, such as "321123", not {row!r}')
    return array(c_uint8, map(int, rings))
