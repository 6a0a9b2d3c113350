"""Pictures of a pursuit."""

from __future__ import annotations

from collections.abc import Hashable, Iterable
from typing import Any

from .._core import prototypes as c
from .._core.buffers import fetch_text
from .._core.library import lib
from .._core.picture import Picture
from .._graph import as_graph

Vertices = Iterable[Hashable]


def _draw(
    function: Any, graph: Any, cops: Vertices, robber: Hashable, route: Vertices,
    rectangle: Vertices,
) -> str:
    graph = as_graph(graph)
    kinds = {
        c.CBG_PURSUIT_MARK_COP: cops,
        c.CBG_PURSUIT_MARK_ROBBER: [] if robber is None else [robber],
        c.CBG_PURSUIT_MARK_ROUTE: route,
        c.CBG_PURSUIT_MARK_RECTANGLE: rectangle,
    }
    marks = [
        c.cbg_pursuit_mark(kind, graph._number(vertex))
        for kind, vertices in kinds.items()
        for vertex in vertices
    ]
    packed = (c.cbg_pursuit_mark * len(marks))(*marks)
    return fetch_text(function, graph._labelled, packed, len(marks))


def svg(
    graph: Any, cops: Vertices = (), robber: Hashable = None, *, route: Vertices = (),
    rectangle: Vertices = (),
) -> Picture:
    """Draws the cops as ghosts, the robber as Pac-Man, and the numbered stops of a route.

    On a graph with coordinates, it shades the least rectangle round the vertices of `rectangle`.
    """
    return Picture(_draw(lib.cbg_pursuit_format_svg, graph, cops, robber, route, rectangle))


def dot(
    graph: Any, cops: Vertices = (), robber: Hashable = None, *, route: Vertices = (),
    rectangle: Vertices = (),
) -> str:
    """Like svg(), in Graphviz's DOT language."""
    return _draw(lib.cbg_pursuit_format_dot, graph, cops, robber, route, rectangle)
