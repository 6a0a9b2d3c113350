"""The classroom strategy with which two ghosts catch Pac-Man on any grid."""

from __future__ import annotations

from collections.abc import Iterable
from ctypes import c_int64, c_uint32
from typing import Any

from .._core import prototypes as c
from .._core.buffers import array, choose, fetch, fetch_list, fetch_number
from .._core.calls import call, optional
from .._core.library import lib
from .._core.picture import Picture
from .._graph.graph import MOST_VERTICES_SHOWN
from ._picture import svg

Point = tuple[int, int]

_CORNERS = {
    "bottom-left": c.CBG_PURSUIT_BOTTOM_LEFT,
    "bottom-right": c.CBG_PURSUIT_BOTTOM_RIGHT,
    "top-left": c.CBG_PURSUIT_TOP_LEFT,
    "top-right": c.CBG_PURSUIT_TOP_RIGHT,
}


def _point(point: c.cbg_pursuit_point) -> Point:
    return point.x, point.y


class Chase:
    """A game against two ghosts who follow the grid strategy. It never changes.

    Green steps sideways towards Pac-Man's column, and once in it, forward. Blue does the same with
    rows. A phase is a move of Pac-Man and their reply. Points are (x, y), from the bottom left.
    """

    def __init__(
        self, width: int, height: int, green: str = "bottom-right", blue: str = "top-left",
        route: Iterable[Point] = (),
    ) -> None:
        """The ghosts start in two corners, and Pac-Man has gone along `route`."""
        corners = (choose("a corner", corner, _CORNERS) for corner in (green, blue))
        self._grid = c.cbg_pursuit_grid(*array(c_uint32, (width, height)), *corners)
        self._setting = (width, height, green, blue)
        self._value = fetch(lib.cbg_pursuit_grid_start, c.cbg_pursuit_chase, self._grid)
        self.route: tuple[Point, ...] = tuple((x, y) for x, y in route)
        for point in self.route:
            self._value = self._after(point)

    def _after(self, point: Point) -> Any:
        to = c.cbg_pursuit_point(*array(c_uint32, point))
        return fetch(lib.cbg_pursuit_grid_play, c.cbg_pursuit_chase, self._grid, self._value, to)

    def play(self, point: Point) -> Chase:
        """The chase after Pac-Man is placed on a point, or moves there, and the ghosts reply."""
        x, y = point
        after = object.__new__(Chase)
        vars(after).update(vars(self), _value=self._after((x, y)), route=(*self.route, (x, y)))
        return after

    @property
    def green(self) -> Point:
        return _point(self._value.green)

    @property
    def blue(self) -> Point:
        return _point(self._value.blue)

    @property
    def pacman(self) -> Point | None:
        return _point(self._value.pacman) if self.phase else None

    @property
    def phase(self) -> int:
        return int(self._value.phase)

    @property
    def captured(self) -> bool:
        return bool(self._value.captured)

    @property
    def rules(self) -> tuple[str, str]:
        """What green and blue have just followed, "V1" to "B3"; "" for a ghost who did not move."""
        green, blue = self._value.green_rule, self._value.blue_rule
        return lib.cbg_pursuit_rule_text(green).decode(), lib.cbg_pursuit_rule_text(blue).decode()

    @property
    def rectangle(self) -> tuple[Point, Point]:
        """The bottom left and top right of the rectangle that Pac-Man can no longer leave."""
        low, high = c.cbg_pursuit_point(), c.cbg_pursuit_point()
        call(lib.cbg_pursuit_grid_rectangle, self._grid, self._value, low, high)
        return _point(low), _point(high)

    @property
    def bound(self) -> int | None:
        """A bound on the phases of any game, if the ghosts start in opposite corners."""
        return optional(fetch_number(lib.cbg_pursuit_grid_bound, c_int64, self._grid))

    def longest_route(self) -> list[Point]:
        """Where Pac-Man goes in each phase from here, to last longest."""
        route = fetch_list(
            lib.cbg_pursuit_grid_longest_route, c.cbg_pursuit_point, self._grid, self._value,
            room=2 * (self._grid.width + self._grid.height),
        )
        return [_point(each) for each in route]

    def phases_left(self) -> dict[Point, int]:
        """For each point where Pac-Man may go next, the most phases that he can then last."""
        width = self._grid.width
        phases = fetch_list(lib.cbg_pursuit_grid_phases_left, c_uint32, self._grid, self._value)
        return {(at % width, at // width): count for at, count in enumerate(phases) if count}

    def svg(self) -> Picture:
        width, height = self._grid.width, self._grid.height

        def vertices(points: Iterable[Point]) -> list[int]:
            return [y * width + x for x, y in points]

        route = vertices(self.route)
        return svg(
            f"grid:{width}x{height}", vertices([self.green, self.blue]),
            route[-1] if route else None, route=route, rectangle=vertices(self.rectangle),
        )

    def _repr_svg_(self) -> str | None:
        return self.svg() if self._grid.width * self._grid.height <= MOST_VERTICES_SHOWN else None

    def __reduce__(self) -> Any:
        return Chase, (*self._setting, self.route)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Chase) and self.__reduce__() == other.__reduce__()

    def __hash__(self) -> int:
        return hash(self.__reduce__())

    def __repr__(self) -> str:
        return (
            f"<Chase phase={self.phase} green={self.green} blue={self.blue} pacman={self.pacman}"
            f"{' captured' * self.captured}>"
        )
