"""Two other ways to score a pursuit. Both take the plain or the lazy rules."""

from __future__ import annotations

import math
from collections.abc import Hashable
from typing import Any, NamedTuple

from .._core import prototypes as c
from .._core.buffers import fetch
from .._core.calls import new_bounds
from .._core.library import lib
from .._graph import as_graph
from ._rules import options_for


class Damage(NamedTuple):
    damage: int
    placement: list[Hashable]


class Drunk(NamedTuple):
    """With fewer cops than components the time is math.inf, and there is no placement."""

    expected_time: float
    placement: list[Hashable] | None


def damage(graph: Any, cops: int = 1, *, rules: str = "plain") -> Damage:
    """How many vertices the robber can stand on for a turn, against cops who keep that low."""
    graph, bounds, options = as_graph(graph), new_bounds(), options_for(rules)
    start = fetch(lib.cbg_pursuit_damage, c.cbg_pursuit_move, graph._handle, cops, options, bounds)
    return Damage(bounds.upper, graph._vertices(start.to[:cops]))


def drunk(graph: Any, cops: int = 1, *, rules: str = "plain") -> Drunk:
    """The least expected time, to ten digits, to catch a robber who moves at random."""
    graph, options = as_graph(graph), options_for(rules)
    time = c.cbg_pursuit_expectation(c.CBG_NONE, c.CBG_NONE)
    start = fetch(lib.cbg_pursuit_drunk, c.cbg_pursuit_move, graph._handle, cops, options, time)
    if time.lower == c.CBG_NONE:
        return Drunk(math.inf, None)
    return Drunk((time.lower + time.upper) / 2, graph._vertices(start.to[:cops]))
