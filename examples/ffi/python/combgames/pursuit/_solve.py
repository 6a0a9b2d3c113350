"""How many cops win, and how fast."""

from __future__ import annotations

from collections.abc import Hashable
from ctypes import c_int32
from dataclasses import dataclass
from typing import Any

from .._core import prototypes as c
from .._core.buffers import fetch, fetch_number
from .._core.calls import call, new_bounds, optional
from .._core.library import lib
from .._graph import Graph, as_graph
from ._rules import options_for


@dataclass(frozen=True)
class Solution:
    """How a number of cops fare. The last two fields are None if the robber wins."""

    cops: int
    capture_time: int | None
    placement: list[Hashable] | None

    @property
    def cops_win(self) -> bool:
        return self.capture_time is not None


def _solution(function: Any, graph: Graph, *arguments: Any) -> Solution:
    handle = fetch(function, c.cbg_pursuit_solution, graph._handle, *arguments)
    cops = lib.cbg_pursuit_solution_cops(handle)
    capture_time = optional(lib.cbg_pursuit_solution_capture_time(handle))
    if capture_time is None:
        return Solution(cops, None, None)
    placement = lib.cbg_pursuit_solution_placement(handle)
    return Solution(cops, capture_time, graph._vertices(placement[:cops]))


def cop_number(
    graph: Any, *, rules: str = "plain", lazy: bool = False, symmetry: bool = True
) -> int:
    """The fewest cops that catch the robber. A limit carries the bounds proved.

    `symmetry=False` solves without the graph's symmetry, as a check. No value depends on it.
    """
    bounds, options = new_bounds(), options_for(rules, lazy, symmetry)
    call(lib.cbg_pursuit_cop_number, as_graph(graph)._handle, options, bounds)
    return int(bounds.lower)


def cops_win(graph: Any, cops: int, *, rules: str = "plain", symmetry: bool = True) -> bool:
    """Whether this many cops catch the robber. It never costs more than the cop number."""
    handle, options = as_graph(graph)._handle, options_for(rules, symmetry=symmetry)
    return bool(fetch_number(lib.cbg_pursuit_cops_win, c_int32, handle, cops, options))


def solve(
    graph: Any, cops: int | None = None, *, rules: str = "plain", lazy: bool = False,
    symmetry: bool = True,
) -> Solution:
    """The capture time and a best placement, for this many cops or else for the cop number."""
    options = options_for(rules, lazy, symmetry)
    if cops is None:
        return _solution(lib.cbg_pursuit_solve_fewest, as_graph(graph), options, new_bounds())
    return _solution(lib.cbg_pursuit_solve, as_graph(graph), cops, options)


def throttle(
    graph: Any, *, rules: str = "plain", lazy: bool = False, symmetry: bool = True
) -> Solution:
    """A solution with the least sum of cops and capture time, which is the throttling number."""
    options = options_for(rules, lazy, symmetry)
    return _solution(lib.cbg_pursuit_throttle, as_graph(graph), options, new_bounds())
