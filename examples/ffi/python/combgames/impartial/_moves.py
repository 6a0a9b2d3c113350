"""Moves as Python shows them, to and from the library's plies."""

from __future__ import annotations

from ctypes import c_int64, c_uint64
from typing import Any, NamedTuple, Union

from .._core import prototypes as c
from .._core.buffers import fetch, fetch_list, fetch_text, text
from .._core.calls import call
from .._core.errors import IllegalMove
from .._core.library import lib
from ._terms import Sum, numbered, shown


class Move(NamedTuple):
    """A component, counted from 0, with its heaps before and after. A split leaves more heaps."""

    component: int
    before: tuple[Any, ...]
    after: tuple[Any, ...]


class BoardMove(NamedTuple):
    """A move on a board: as it is written, such as "a1-b1", and the one or two places named."""

    component: int
    name: str
    places: tuple[int, ...]


AnyMove = Union[Move, BoardMove]


def move_of(position: Sum, ply: c.cbg_impartial_ply) -> AnyMove:
    component = ply.component
    if position.is_board(component):
        first, second = c_int64(), c_int64()
        call(lib.cbg_impartial_board_ply_places, *position.subject, ply, first, second)
        places = tuple(place.value for place in (first, second) if place.value != c.CBG_NONE)
        written = fetch_text(lib.cbg_impartial_ply_format, *position.subject, ply)
        return BoardMove(component, written.rpartition(" ")[2], places)
    after = fetch_list(lib.cbg_impartial_ply_heaps, c_uint64, *position.subject, ply)
    return Move(component, position.heaps(component), shown(position.game(component), after))


def ply_of(position: Sum, move: AnyMove | str) -> Any:
    kind, subject = c.cbg_impartial_ply, position.subject
    if isinstance(move, str):
        return fetch(lib.cbg_impartial_ply_parse, kind, *subject, *text(move))
    if not isinstance(move, (Move, BoardMove)):
        raise TypeError(f'a move is a Move, a BoardMove or text such as "take 2", not {move!r}')
    component = move.component
    if not 0 <= component < len(position.array):
        raise IllegalMove(f"the position has no component {component}")
    if isinstance(move, BoardMove):
        first, second, *_ = *move.places, c.CBG_NONE, c.CBG_NONE
        return fetch(lib.cbg_impartial_board_ply, kind, *subject, component, first, second)
    game, heaps = position.game(component), position.heaps(component)
    if position.is_board(component) or tuple(move.before) != heaps:
        raise IllegalMove(f"component {component} does not have the heaps {move.before}")
    parts, left_over = divmod(len(move.after), len(heaps))
    if left_over:
        raise IllegalMove(f"{move.after} is not made of parts of {len(heaps)} heaps")
    after = numbered(game, move.after)
    return fetch(lib.cbg_impartial_ply_find, kind, *subject, component, after, parts)
