"""Every position up to a given one, solved at once."""

from __future__ import annotations

from collections.abc import Iterator
from ctypes import c_size_t, c_uint64

from .._core import prototypes as c
from .._core.buffers import array, fetch, fetch_number
from .._core.calls import call
from .._core.errors import InvalidInput
from .._core.library import lib
from .._core.picture import HOLLOW, PAPER, TINT, Canvas, Picture
from ._options import prepare
from ._position import Position
from ._rules import Heaps, heaps_of
from ._terms import Term

_PAGE = 1024
_NUMBERED_SIDE, _LONGEST_SIDE = 32, 2048


class Table:
    """The box of a position: all that are heap by heap no larger. `table[heaps]` is a Grundy value.

    The heaps of all components are given end to end, as in `corner`.
    """

    def __init__(
        self, *terms: Term | Position, misere: bool = False, grundy: bool | None = None
    ) -> None:
        """The keywords are those of Position.solve()."""
        self._sum = whole = Position._of(terms)._sum
        options = prepare(misere, grundy)[1]
        if any(game._graph is not None for game in whole.games.values()):
            raise InvalidInput("a game on a graph has no table: use Game.vertex_values()")
        self._handle = fetch(
            lib.cbg_impartial_table_new, c.cbg_impartial_table, *whole.subject, options
        )
        self.corner: tuple[int, ...] = tuple(
            heap
            for index, component in enumerate(whole.array)
            for heap in component.heaps[: whole.game(index).heap_count]
        )
        self._box = (array(c_uint64, self.corner), len(self.corner))

    @property
    def size(self) -> int:
        return int(lib.cbg_impartial_table_size(self._handle))

    @property
    def has_values(self) -> bool:
        """Whether it holds Grundy values, and not only outcomes."""
        return bool(lib.cbg_impartial_table_has_values(self._handle))

    def __getitem__(self, heaps: Heaps) -> int:
        packed = array(c_uint64, heaps_of(heaps, len(self.corner)))
        index = fetch_number(lib.cbg_impartial_box_rank, c_uint64, *self._box, packed)
        return fetch_number(lib.cbg_impartial_table_values, c_uint64, self._handle, index, 1)

    def values(self) -> list[int]:
        """All the Grundy values, in dictionary order of the heaps."""
        values = (c_uint64 * self.size)()
        call(lib.cbg_impartial_table_values, self._handle, 0, len(values), values)
        return values[:]

    def losing(self) -> Iterator[tuple[int, ...]]:
        """The heaps of each losing position, in dictionary order."""
        cursor, indices, count = c_uint64(), (c_uint64 * _PAGE)(), c_size_t(_PAGE)
        heaps = (c_uint64 * len(self.corner))()
        while count.value == _PAGE:
            call(lib.cbg_impartial_table_losing, self._handle, cursor, indices, _PAGE, count)
            for index in indices[: count.value]:
                call(lib.cbg_impartial_box_unrank, *self._box, index, heaps)
                yield tuple(heaps)

    @property
    def _is_drawable(self) -> bool:
        return len(self.corner) == 2 and max(self.corner) < _LONGEST_SIDE

    def svg(self) -> Picture:
        """The map of two heaps, from the bottom left, with the losing positions marked."""
        if not self._is_drawable:
            raise InvalidInput(f"a map is of two heaps, each below {_LONGEST_SIDE}")
        columns, rows = (heap + 1 for heap in self.corner)
        cell = min(26, 26 * _NUMBERED_SIDE / max(columns, rows))
        canvas = Canvas(columns * cell + 16, rows * cell + 16, HOLLOW)
        losing = set(self.losing())
        for x, y in sorted(losing):
            canvas.box(8 + x * cell, 8 + (rows - 1 - y) * cell, max(cell, 2), max(cell, 2), TINT)
        if self.has_values and max(columns, rows) <= _NUMBERED_SIDE:
            for index, value in enumerate(self.values()):
                x, y = divmod(index, rows)
                centre = (8 + (x + 0.5) * cell, 8 + (rows - y - 0.5) * cell)
                if value == 0:
                    canvas.write(*centre, value, fill=PAPER)
                else:
                    canvas.write(*centre, value)
        return canvas.finish()

    def _repr_svg_(self) -> str | None:
        return self.svg() if self._is_drawable else None

    def __repr__(self) -> str:
        return f"<Table up to {self.corner}>"
