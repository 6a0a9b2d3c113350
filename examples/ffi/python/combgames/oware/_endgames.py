"""Endgame tables."""

from __future__ import annotations

from ctypes import POINTER, c_size_t, c_uint8, c_uint64, cast
from typing import Any, NamedTuple

from .._core import prototypes as c
from .._core.buffers import fetch, fetch_list, text
from .._core.calls import call
from .._core.errors import InvalidInput
from .._core.library import lib
from ._notation import house_of, rules_of
from ._position import Position


class Endgame(NamedTuple):
    """The seeds that the mover will gain from the board, less those that the opponent will.

    `low` and `high` are proved if no earlier position can recur. `value` is exact only under the
    rule halve-cycles, and is otherwise an estimate between them.
    """

    value: int
    low: int
    high: int


class Endgames:
    """A table of every board with up to some number of seeds. bytes() gives it for storing."""

    def __init__(self, seeds: int, rules: str = "abapa", *, bounds: bool = True) -> None:
        """Without `bounds` it takes a quarter of the room. A limit carries a smaller table."""
        contents = c.CBG_OWARE_WITH_BOUNDS if bounds else c.CBG_OWARE_VALUES_ONLY
        self._handle = handle = c.cbg_oware_endgames()
        call(
            lib.cbg_oware_endgames_new, seeds, rules_of(rules), contents, handle,
            partial=lambda: self if handle else None,
        )

    @classmethod
    def from_bytes(cls, stored: bytes) -> Endgames:
        """Reads what bytes() gave, or a file of `cbg-oware table`."""
        table, (data, length) = cls.__new__(cls), text(stored)
        address: Any = data
        table._handle = fetch(
            lib.cbg_oware_endgames_from_bytes, c.cbg_oware_endgames,
            cast(address, POINTER(c_uint8)), length,
        )
        return table

    def __bytes__(self) -> bytes:
        contents = lib.cbg_oware_endgames_contents(self._handle)
        buffer = (c_uint8 * lib.cbg_oware_endgames_size(self.seeds, contents))()
        call(lib.cbg_oware_endgames_to_bytes, self._handle, buffer, len(buffer), c_size_t())
        return bytes(buffer)

    @property
    def seeds(self) -> int:
        return int(lib.cbg_oware_endgames_seeds(self._handle))

    @property
    def has_bounds(self) -> bool:
        return bool(lib.cbg_oware_endgames_contents(self._handle) == c.CBG_OWARE_WITH_BOUNDS)

    def fits(self, rules: str) -> bool:
        """Whether it was built for rules that agree with these on awari and halve-cycles."""
        return bool(lib.cbg_oware_endgames_fit(self._handle, rules_of(rules)))

    def probe(self, position: Position, move: str | None = None) -> Endgame:
        """Looks up a position. With a move, the mover must start with that."""
        if not self.fits(position.rules):
            raise InvalidInput(f"the table was not built for the rules {position.rules!r}")
        asked = (c.cbg_oware_endgame, self._handle, position._value)
        if move is None:
            found = fetch(lib.cbg_oware_endgames_probe, *asked)
        else:
            found = fetch(lib.cbg_oware_endgames_probe_move, *asked, house_of(move))
        return Endgame(found.value, found.low, found.high)

    def histogram(self, seeds: int) -> dict[int, int]:
        """How many boards of exactly this many seeds have each value."""
        counts = fetch_list(lib.cbg_oware_endgames_histogram, c_uint64, self._handle, seeds)
        return {value: count for value, count in enumerate(counts, -seeds) if count}

    def __reduce__(self) -> Any:
        return Endgames.from_bytes, (bytes(self),)

    def __repr__(self) -> str:
        return f"<Endgames of up to {self.seeds} seeds>"
