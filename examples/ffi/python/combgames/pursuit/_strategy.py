"""Winning strategies of the cops, as proofs that can be checked without trusting the solver."""

from __future__ import annotations

from ctypes import c_int64
from typing import Any, NamedTuple

from .._core import prototypes as c
from .._core.buffers import fetch, fetch_text, text
from .._core.calls import optional
from .._core.library import lib
from .._graph import Graph, as_graph
from ._rules import options_for, rules_of
from ._solve import cop_number


class Verdict(NamedTuple):
    """The most turns that a strategy takes, or else what is wrong with it."""

    valid: bool
    capture_time: int | None
    flaw: str | None

    def __bool__(self) -> bool:
        return self.valid


class Strategy:
    """A placement, and a move for each position that can follow. str() gives its text."""

    def __init__(self, graph: Any, contents: str | bytes) -> None:
        """Reads a strategy without judging it."""
        self.graph: Graph = as_graph(graph)
        self._handle = fetch(
            lib.cbg_pursuit_strategy_parse, c.cbg_pursuit_strategy, self.graph._labelled,
            *text(contents),
        )

    @property
    def cops(self) -> int:
        return int(lib.cbg_pursuit_strategy_cops(self._handle))

    @property
    def move_count(self) -> int:
        return int(lib.cbg_pursuit_strategy_move_count(self._handle))

    @property
    def rules(self) -> str:
        address = lib.cbg_pursuit_strategy_options(self._handle)
        return rules_of(c.cbg_pursuit_options.borrowed(address, self._handle))

    def verify(self) -> Verdict:
        """Plays it against every choice of the robber, by the rules alone."""
        time = c_int64()
        flaw = fetch_text(
            lib.cbg_pursuit_strategy_verify, self.graph._labelled, self._handle, time,
            room=c.CBG_PURSUIT_MAX_TEXT,
        )
        return Verdict(not flaw, optional(time.value), flaw or None)

    def __str__(self) -> str:
        return fetch_text(lib.cbg_pursuit_strategy_format, self.graph._labelled, self._handle)

    def __repr__(self) -> str:
        return f"<Strategy cops={self.cops} rules={self.rules!r} move_count={self.move_count}>"

    def __reduce__(self) -> Any:
        return Strategy, (self.graph, str(self))


def strategy(graph: Any, cops: int | None = None, *, rules: str = "plain") -> Strategy | None:
    """A strategy that wins within the capture time, or None if the robber wins.

    By default the cop number plays.
    """
    found = Strategy.__new__(Strategy)
    found.graph = graph = as_graph(graph)
    cops = cop_number(graph, rules=rules) if cops is None else cops
    found._handle = fetch(
        lib.cbg_pursuit_strategy_new, c.cbg_pursuit_strategy, graph._handle, cops,
        options_for(rules),
    )
    return found if found._handle else None
