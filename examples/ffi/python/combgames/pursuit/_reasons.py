"""Why a graph needs the cops that it does."""

from __future__ import annotations

from collections.abc import Hashable
from ctypes import c_size_t
from typing import Any, NamedTuple

from .._core import prototypes as c
from .._core.buffers import fetch_list, fetch_text
from .._core.calls import call, new_bounds
from .._core.library import lib
from .._graph import as_graph
from ._rules import options_for


class Reason(NamedTuple):
    """A bound on the cop number, and its argument in words."""

    cops: int
    text: str


class Explanation(NamedTuple):
    """What is proved about one part of a graph. The parts' cop numbers add up to the graph's."""

    first_vertex: Hashable
    vertex_count: int
    lower: Reason
    upper: Reason


def _reason(reason: c.cbg_pursuit_reason) -> Reason:
    return Reason(reason.cops, fetch_text(lib.cbg_pursuit_format_reason, reason))


def explain(graph: Any, *, rules: str = "plain") -> list[Explanation]:
    """The cop number of each component, with the argument for each bound.

    A limit carries this list for the bounds proved so far.
    """
    graph = as_graph(graph)
    asked = (lib.cbg_pursuit_explain, graph._handle, options_for(rules), new_bounds())
    count = c_size_t()
    call(*asked, None, 0, count)
    parts = (c.cbg_pursuit_explanation * count.value)()

    def found() -> list[Explanation]:
        return [
            Explanation(
                graph.labels[part.first_vertex], part.vertex_count, _reason(part.lower),
                _reason(part.upper),
            )
            for part in parts[: count.value]
            if part.vertex_count > 0
        ]

    call(*asked, parts, len(parts), count, partial=found)
    return found()


def dismantle(graph: Any) -> list[tuple[Hashable, Hashable]]:
    """Removes corners while there is one, and lists each with the vertex that dominates it.

    One cop wins if and only if a single vertex is left.
    """
    graph = as_graph(graph)
    corners = fetch_list(
        lib.cbg_pursuit_dismantle, c.cbg_pursuit_corner, graph._handle, room=graph.vertex_count
    )
    return [(graph.labels[each.vertex], graph.labels[each.dominator]) for each in corners]
