"""The Grundy values of a one-heap game, kept."""

from __future__ import annotations

import operator
from typing import Any

from .._core import prototypes as c
from .._core.calls import call
from .._core.errors import InvalidInput
from .._core.library import lib
from .._core.picture import TINT, Canvas, Picture
from ._rules import Game, Period, as_game, period_of, values_of

_WIDTH, _HEIGHT, _MARGIN = 720, 300, 44


class GrundySequence:
    """The values up to some heap, or of every heap once a period is proved.

    `sequence[n]` is the value of a heap, and `sequence[a:b]` a list of them.
    """

    def __init__(self, game: Game | str, upto: int = 2**20) -> None:
        """A limit carries the sequence as far as it got."""
        self._source = as_game(game)
        self._handle = handle = c.cbg_impartial_sequence()
        call(
            lib.cbg_impartial_sequence_new_search, self._source._on_heaps, upto, handle,
            partial=lambda: self if handle else None,
        )

    @property
    def last(self) -> int:
        """The largest heap whose value is known."""
        return int(lib.cbg_impartial_sequence_last(self._handle))

    @property
    def period(self) -> Period | None:
        return period_of(self._handle)

    @property
    def game(self) -> Game:
        """The same game, but its known heaps are solved without computing their values again."""
        address = lib.cbg_impartial_sequence_rules(self._handle)
        game = Game._over(c.cbg_impartial_rules.borrowed(address, self))
        game._recipe = self._source._recipe
        return game

    def __getitem__(self, heaps: int | slice) -> Any:
        if not isinstance(heaps, slice):
            if not 0 <= operator.index(heaps) <= self.last:
                raise IndexError(f"the values are known from heap 0 to {self.last}")
            return values_of(self._handle, heaps, 1)[0]
        if heaps.stop is None and self.period is not None:
            raise InvalidInput("the sequence has a period and no end, so a slice needs one")
        if any(part is not None and part < 0 for part in (heaps.start, heaps.stop, heaps.step)):
            raise InvalidInput("a slice of a sequence has no negative numbers")
        start, stop = heaps.start or 0, self.last + 1 if heaps.stop is None else heaps.stop
        return values_of(self._handle, start, stop - start)[:: heaps.step]

    def svg(self, upto: int = 200) -> Picture:
        """Plots the values against the size of the heap."""
        values = self[: min(upto, self.last) + 1]
        right, top = max(len(values) - 1, 1), max(*values, 1)
        canvas = Canvas(_WIDTH + 2 * _MARGIN, _HEIGHT + 2 * _MARGIN)
        dots = {
            (round(_WIDTH * heap / right), round(_HEIGHT * value / top))
            for heap, value in enumerate(values)
        }
        for x, y in sorted(dots):
            canvas.box(_MARGIN + x - 2, _MARGIN + _HEIGHT - y - 2, 4, 4, TINT, radius=2)
        canvas.write(_MARGIN / 2, _MARGIN, top)
        canvas.write(_MARGIN / 2, 1.5 * _MARGIN + _HEIGHT, 0)
        canvas.write(_MARGIN + _WIDTH, 1.5 * _MARGIN + _HEIGHT, right)
        return canvas.finish()

    def _repr_svg_(self) -> str:
        return self.svg()

    def __repr__(self) -> str:
        known = self.period or f"to heap {self.last}"
        return f"<GrundySequence of {self._source!r}: {known}>"
