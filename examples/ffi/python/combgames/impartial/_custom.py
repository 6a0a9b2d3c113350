"""Games of your own, whose positions are any hashable objects.

The library wants bytes. So each part is numbered when it is first seen, and goes by that number.
"""

from __future__ import annotations

import sys
from collections.abc import Callable, Hashable, Iterable
from ctypes import c_size_t, c_uint8, c_uint64, sizeof, string_at
from dataclasses import dataclass
from itertools import islice
from typing import Any, NamedTuple

from .._core import prototypes as c
from .._core.buffers import array, fetch, fetch_list
from .._core.callbacks import callback
from .._core.calls import check_range
from .._core.errors import LimitReached
from .._core.handle import OneAtATime
from .._core.library import lib
from ._options import prepare
from ._rules import parts_of

_PART_BYTES = sizeof(c_uint64)


@dataclass(frozen=True)
class NimHeap:
    """A part of a custom game. In normal play it may stand for any part whose value you know."""

    size: int

    def __post_init__(self) -> None:
        check_range(self.size, 0, 2**64 - 1)


class CustomMove(NamedTuple):
    """The index of the part that moves, or None for the Nim heap, and what it becomes."""

    part: int | None
    after: Any


@dataclass(frozen=True)
class CustomAnswer:
    """Like Answer, for a custom game."""

    winning: bool
    terminal: bool
    grundy: int | None
    move: CustomMove | None


class _Numbering:
    def __init__(self) -> None:
        self.parts: list[Hashable] = []
        self._numbers: dict[Hashable, int] = {}

    def pack(self, parts: Iterable[Hashable]) -> Any:
        numbers = []
        for part in parts:
            if part not in self._numbers:
                self.parts.append(part)
                self._numbers[part] = len(self.parts) - 1
            numbers.append(self._numbers[part])
        return (c_uint8 * (_PART_BYTES * len(numbers))).from_buffer(array(c_uint64, numbers))


class CustomGame:
    """An impartial game of your own, with all that has been found about it."""

    def __init__(
        self, moves: Callable[[Any], Iterable[Any]], cost: Callable[[Any], int] | None = None
    ) -> None:
        """`moves` lists what a part can become, in the same order each time.

        Each result is a part, a NimHeap, or Parts() of several that no later move joins. Splitting
        so, and making equal games equal objects, is what makes the search fast. `cost` says how
        hard a part is beside others, so that cheap moves are tried first.
        """
        self._moves, self._cost = moves, cost
        self._guard = OneAtATime("game")
        self._forget()

    def _forget(self) -> None:
        moves, cost, numbering = self._moves, self._cost, _Numbering()

        def list_moves(_: object, packed: Any, length: int, listed: int) -> None:
            part = numbering.parts[int.from_bytes(string_at(packed, length), sys.byteorder)]
            for label, after in enumerate(moves(part)):
                if not lib.cbg_impartial_custom_add_move(listed, label):
                    break
                for each in parts_of(after):
                    if isinstance(each, NimHeap):
                        lib.cbg_impartial_custom_add_heap(listed, each.size)
                    else:
                        left, weight = numbering.pack([each]), cost(each) if cost else 0
                        lib.cbg_impartial_custom_add_part(listed, left, _PART_BYTES, weight)

        function = callback(c.cbg_impartial_custom_function, list_moves)
        handle = fetch(lib.cbg_impartial_custom_new, c.cbg_impartial_custom, function, None)
        handle.function = function  # the library borrows it
        self._handle, self._numbering = handle, numbering

    def _search(self, fetcher: Any, function: Any, kind: Any, parts: Any, *rest: Any) -> Any:
        lengths = array(c_size_t, [_PART_BYTES] * len(parts))
        subject = (self._handle, self._numbering.pack(parts), lengths, len(parts))
        try:
            return fetcher(function, kind, *subject, *rest)
        except LimitReached:
            raise
        except BaseException:
            self._forget()  # Ctrl-C may have cut a list of moves short without the library knowing
            raise

    def _move(self, parts: Any, move: c.cbg_impartial_custom_move) -> CustomMove:
        if move.part == c.CBG_NONE:
            return CustomMove(None, NimHeap(move.label))
        return CustomMove(move.part, next(islice(self._moves(parts[move.part]), move.label, None)))

    def solve(
        self, *parts: Hashable, nim_heap: int = 0, misere: bool = False, grundy: bool = True
    ) -> CustomAnswer:
        """Solves the sum of some parts and a Nim heap. `grundy=False` stops at the outcome."""
        found = self._guard.run(
            self._search, fetch, lib.cbg_impartial_custom_solve, c.cbg_impartial_custom_answer,
            parts, nim_heap, prepare(misere, grundy)[1],
        )
        value = found.grundy if found.has_grundy else None
        move = self._move(parts, found.move) if found.has_move else None
        return CustomAnswer(bool(found.winning), bool(found.terminal), value, move)

    def winning_moves(
        self, *parts: Hashable, nim_heap: int = 0, misere: bool = False
    ) -> list[CustomMove]:
        found = self._guard.run(
            self._search, fetch_list, lib.cbg_impartial_custom_winning_moves,
            c.cbg_impartial_custom_move, parts, nim_heap, prepare(misere)[1],
        )
        return [self._move(parts, move) for move in found]

    def __reduce__(self) -> Any:
        return CustomGame, (self._moves, self._cost)
