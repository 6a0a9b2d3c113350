"""The structure behind misère play: quotients and genus symbols."""

from __future__ import annotations

from collections.abc import Iterable
from ctypes import c_uint32, c_uint64
from functools import cached_property
from typing import NamedTuple

from .._core import prototypes as c
from .._core.buffers import array, fetch_list, fetch_number, fetch_text
from .._core.calls import call, optional
from .._core.errors import InvalidInput
from .._core.library import lib
from ._position import Position
from ._rules import Game, Period, as_game
from ._terms import Term


class Genus(NamedTuple):
    """Conway's genus. The last two exponents go on alternating, and str() gives "4^146"."""

    grundy: int
    exponents: tuple[int, ...]

    def __str__(self) -> str:
        joint = "" if max(self.exponents) < 10 else ","
        return f"{self.grundy}^{joint.join(map(str, self.exponents))}"


def genus(*terms: Term | Position) -> Genus:
    """The Grundy value of a position, and its misère values with 0, 1, 2... Nim heaps of 2."""
    whole, grundy = Position._of(terms)._sum, c_uint64()
    exponents = fetch_list(lib.cbg_impartial_genus, c_uint64, *whole.subject, grundy)
    return Genus(grundy.value, tuple(exponents))


class Quotient:
    """The misère quotient of a one-heap game. A class is a word such as "ab^2", or "1".

    A sum of heaps is losing in misère play exactly when its class is in `losing`. str() gives the
    generators and relations.
    """

    def __init__(self, game: Game | str, upto: int = 1000) -> None:
        """It covers heaps to `upto`, or all if it proves a period. A limit carries a lesser one."""
        self._game = as_game(game)
        self._handle = handle = c.cbg_impartial_quotient()
        call(
            lib.cbg_impartial_quotient_new, self._game._on_heaps, upto, handle,
            partial=lambda: self if handle else None,
        )

    @property
    def order(self) -> int:
        return int(lib.cbg_impartial_quotient_order(self._handle))

    @property
    def last(self) -> int:
        """The largest heap whose class is known."""
        return int(lib.cbg_impartial_quotient_last(self._handle))

    @property
    def period(self) -> Period | None:
        """That of the heaps' classes, if one is proved."""
        period = optional(lib.cbg_impartial_quotient_period(self._handle))
        preperiod = lib.cbg_impartial_quotient_preperiod(self._handle)
        return None if period is None else Period(preperiod, period)

    @cached_property
    def classes(self) -> list[str]:
        write = lib.cbg_impartial_quotient_format_class
        return [fetch_text(write, self._handle, number) for number in range(self.order)]

    @cached_property
    def losing(self) -> list[str]:
        numbers = fetch_list(lib.cbg_impartial_quotient_losing, c_uint32, self._handle)
        return [self.classes[number] for number in numbers]

    def _product(self, numbers: Iterable[int]) -> str:
        packed, multiply = array(c_uint32, numbers), lib.cbg_impartial_quotient_product
        return self.classes[fetch_number(multiply, c_uint32, self._handle, packed, len(packed))]

    def class_of(self, *heaps: int) -> str:
        """The class of a heap, or of a sum of heaps."""
        find = lib.cbg_impartial_quotient_classes
        return self._product(fetch_number(find, c_uint32, self._handle, heap, 1) for heap in heaps)

    def product(self, *classes: str) -> str:
        for each in classes:
            if each not in self.classes:
                raise InvalidInput(f"{each!r} is not among the quotient's classes")
        return self._product(map(self.classes.index, classes))

    def __str__(self) -> str:
        return fetch_text(lib.cbg_impartial_quotient_format, self._handle)

    def __repr__(self) -> str:
        return f"<Quotient of {self._game!r}, of order {self.order}>"
