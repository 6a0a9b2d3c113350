"""Cops and Robbers on a graph. Wherever a graph is wanted, a networkx graph will do."""

from __future__ import annotations

import warnings
from collections.abc import Hashable, Iterable, Mapping, Sequence
from ctypes import c_int32, c_size_t, c_uint32
from dataclasses import dataclass
from typing import Any

from . import _native as c
from ._calls import array, call, call_for_text, call_long, new_bounds, optional, set_option, text
from ._errors import InvalidInput
from ._native import lib


class Graph:
    """A simple undirected graph. Its vertices, listed in `labels`, are any hashable objects."""

    labels: Sequence[Hashable]

    def __init__(
        self, edges: Iterable[tuple[Hashable, Hashable]], vertices: Iterable[Hashable] = ()
    ) -> None:
        """`vertices` is needed only for those without edges. Loops and repeats change nothing."""
        index = {label: number for number, label in enumerate(dict.fromkeys(vertices))}
        ends = array(
            c_uint32, (index.setdefault(end, len(index)) for a, b in edges for end in (a, b))
        )
        self.labels = list(index)
        self._handle = c.cbg_graph()
        call_long(lib.cbg_graph_new, len(index), ends, len(ends) // 2, self._handle)

    @classmethod
    def named(cls, name: str) -> Graph:
        """A graph such as "petersen", "grid:13x10" or "gp:25,7", with vertices from 0."""
        graph = cls.__new__(cls)
        graph._handle = c.cbg_graph()
        call_long(lib.cbg_graph_new_named, *text(name), graph._handle)
        graph.labels = range(lib.cbg_graph_vertex_count(graph._handle))
        return graph

    @classmethod
    def parse(cls, contents: str | bytes) -> Graph:
        """The graph in a file's contents, in any format that the library reads."""
        graph = cls.__new__(cls)
        graph._handle = handle = c.cbg_graph()
        call_long(lib.cbg_graph_parse, *text(contents), None, handle)
        vertices = range(lib.cbg_graph_vertex_count(handle))
        graph.labels = [call_for_text(lib.cbg_graph_label, handle, each) for each in vertices]
        index = 0
        while warning := lib.cbg_graph_warning(handle, index):
            warnings.warn(warning.decode(), stacklevel=2)
            index += 1
        return graph


@dataclass(frozen=True)
class Solution:
    """How a number of cops fare. The last two fields are None if the robber wins."""

    cops: int
    capture_time: int | None
    placement: list[Hashable] | None

    @property
    def cops_win(self) -> bool:
        return self.capture_time is not None


def _graph(graph: Any) -> Graph:
    if isinstance(graph, Graph):
        return graph
    if isinstance(graph, str):
        return Graph.named(graph)
    if isinstance(graph, Mapping):
        return Graph(((a, b) for a in graph for b in graph[a]), graph)
    if not hasattr(graph, "edges"):
        return Graph(graph)
    if graph.is_directed():
        raise InvalidInput("the game is played on undirected graphs; call to_undirected() first")
    return Graph(graph.edges(), graph.nodes)


def _options(lazy: bool) -> c.cbg_pursuit_options:
    options = c.cbg_pursuit_options()
    call(lib.cbg_pursuit_options_new, options)
    set_option(lib.cbg_pursuit_options_set_lazy, options, bool(lazy))
    return options


def _solution(graph: Graph, handle: c.cbg_pursuit_solution) -> Solution:
    cops = lib.cbg_pursuit_solution_cops(handle)
    capture_time = optional(lib.cbg_pursuit_solution_capture_time(handle))
    if capture_time is None:
        return Solution(cops, None, None)
    vertices = lib.cbg_pursuit_solution_placement(handle)
    return Solution(cops, capture_time, [graph.labels[vertices[cop]] for cop in range(cops)])


def cop_number(graph: Any, *, lazy: bool = False) -> int:
    """The fewest cops that catch the robber. Of lazy cops, only one moves in a turn.

    `graph` is a Graph, a networkx graph, a list of edges, a dict of each vertex's neighbours, or a
    name as for Graph.named().
    """
    bounds = new_bounds()
    call_long(lib.cbg_pursuit_cop_number, _graph(graph)._handle, _options(lazy), bounds)
    return int(bounds.lower)


def solve(graph: Any, cops: int | None = None, *, lazy: bool = False) -> Solution:
    """The capture time and a best placement, for this many cops or else for the cop number."""
    graph, handle = _graph(graph), c.cbg_pursuit_solution()
    if cops is None:
        call_long(lib.cbg_pursuit_solve_fewest, graph._handle, _options(lazy), new_bounds(), handle)
    else:
        call_long(lib.cbg_pursuit_solve, graph._handle, cops, _options(lazy), handle)
    return _solution(graph, handle)


def throttle(graph: Any, *, lazy: bool = False) -> Solution:
    """A solution with the least sum of cops and capture time, which is the throttling number."""
    graph, handle = _graph(graph), c.cbg_pursuit_solution()
    call_long(lib.cbg_pursuit_throttle, graph._handle, _options(lazy), new_bounds(), handle)
    return _solution(graph, handle)


def census(lines: str | bytes | Iterable[str | bytes], *, lazy: bool = False) -> list[int]:
    """The cop number of each graph in graph6 or sparse6 lines: a text, a list or an open file."""
    if not isinstance(lines, (str, bytes, bytearray, memoryview)):
        lines = b"\n".join(text(line)[0].rstrip(b"\r\n") for line in lines)
    encoded, length = text(lines)
    numbers, count = (c_int32 * (encoded.count(b"\n") + 1))(), c_size_t()
    options = _options(lazy)
    call_long(lib.cbg_pursuit_census, encoded, length, 1, options, numbers, len(numbers), count)
    return [number for number in numbers[: count.value] if number != c.CBG_NONE]
