"""What a board of a sum looks like."""

from __future__ import annotations

from ctypes import c_uint32

from .._core.buffers import fetch_list, fetch_text
from .._core.calls import optional
from .._core.library import lib
from .._core.picture import HOLLOW, INK, WOOD, Canvas, Picture
from .._graph import Graph
from ..pursuit import svg as graph_svg
from ._terms import Sum

_CELL = 32


def _column_name(column: int) -> str:
    rest, letter = divmod(column, 26)
    return (_column_name(rest - 1) if rest else "") + chr(ord("a") + letter)


class Board:
    """Cram, Chomp or a game on a graph, as Position.components gives it. str() draws it.

    A place is a vertex of a graph, or the cell row * columns + column of a grid, from the top left.
    """

    def __init__(self, position: Sum, component: int) -> None:
        self._sum, self._value = position, position.array[component]
        self.notation = str(position.term(component))
        rules = position.game(component)._handle
        self.rows: int = lib.cbg_impartial_board_rows(rules)
        self.columns: int = lib.cbg_impartial_board_columns(rules)

    @property
    def places(self) -> list[int]:
        """Those that are still in play."""
        return list(fetch_list(lib.cbg_impartial_board_places, c_uint32, self._value))

    @property
    def edges(self) -> list[tuple[int, int]]:
        """Those of a graph that are still in play. A grid has none."""
        ends = fetch_list(lib.cbg_impartial_board_edges, c_uint32, self._value)
        return list(zip(ends[::2], ends[1::2]))

    @property
    def token(self) -> int | None:
        """The vertex of geography's token."""
        return optional(lib.cbg_impartial_board_token(self._value))

    def svg(self) -> Picture:
        if self.rows == 0:
            return graph_svg(Graph.from_edges(self.edges, self.places), robber=self.token)
        canvas = Canvas((self.columns + 1.4) * _CELL, (self.rows + 1.4) * _CELL)
        for column in range(self.columns):
            canvas.write((column + 1.5) * _CELL, 0.6 * _CELL, _column_name(column))
        for row in range(self.rows):
            canvas.write(0.6 * _CELL, (row + 1.5) * _CELL, row + 1)
        is_chomp = self.notation.startswith("chomp")
        for place in self.places:
            row, column = divmod(place, self.columns)
            corner = ((column + 1) * _CELL + 1, (row + 1) * _CELL + 1)
            canvas.box(*corner, _CELL - 2, _CELL - 2, WOOD if is_chomp else HOLLOW, radius=4)
        if is_chomp:
            canvas.write(1.5 * _CELL, 1.5 * _CELL, "×", size=24, fill=INK)  # the poisoned cell
        return canvas.finish()

    def _repr_svg_(self) -> str:
        return self.svg()

    def __str__(self) -> str:
        return fetch_text(lib.cbg_impartial_board_draw, self._value)

    def __repr__(self) -> str:
        return f"<Board {self.notation}>"
