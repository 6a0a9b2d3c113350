"""What Gygès and oware share: the names of sides and states, and how an engine is asked."""

from __future__ import annotations

import copy
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple

from .callbacks import callback
from .calls import call, set_option
from .handle import OneAtATime

# By their numbers in C, which the two games share.
SIDES = ("south", "north")
STATES = ("setting up", "playing", "south won", "north won", "drawn")

TABLE_SIZE = 8 << 20


@dataclass(frozen=True)
class Analysis:
    """The engine's opinion, for the side to move. `move` is None if there is no legal move."""

    move: str | None
    score: int
    depth: int
    nodes: int
    line: list[str]


class Clock(NamedTuple):
    """The seconds left to the side to move, those added after each move, and the moves until the
    clock is refilled, or 0 for never."""

    seconds: float
    increment: float = 0
    moves_to_go: int = 0


class Fault(NamedTuple):
    """Why a move is illegal: a keyword that never changes, and a few words of English."""

    name: str
    text: str


Listener = Callable[[Analysis], object]


class Searcher:
    """One game's functions for searching. `setters` has those of its options, by keyword."""

    def __init__(
        self, found: Any, spell: Callable[[Any], str], new_options: Callable[[], Any],
        setters: dict[str, Any],
    ) -> None:
        self._found, self._spell = found, spell
        self._new_options, self._setters = new_options, setters

    def analysis(self, found: Any) -> Analysis:
        line = [self._spell(move) for move in found.line[: found.line_length]]
        move = line[0] if line else None
        return Analysis(move, found.score, found.depth, found.nodes, line)

    def options(self, **settings: Any) -> Any:
        """A tuple is the several arguments of one setter."""
        options = self._new_options()
        for name, value in settings.items():
            values = value if isinstance(value, tuple) else (value,)
            set_option(self._setters[name], options, *values)
        return options

    def search(self, function: Any, *subject: Any, **settings: Any) -> Analysis:
        found = self._found()

        def so_far() -> Analysis | None:
            return self.analysis(found) if found.line_length else None

        call(function, *subject, self.options(**settings), found, partial=so_far)
        return self.analysis(found)


class SearchedGame:
    """How a game in progress is given to an engine. It must be able to copy itself."""

    _handle: Any
    _search_with: tuple[Searcher, Any]

    def _snapshot(self) -> Any:
        """What a search is given, since another thread or a listener may change the game."""
        return copy.copy(self)._handle

    def best_move(
        self, *, depth: int | None = None, nodes: int | None = None, seconds: float | None = None,
        level: int | None = None, seed: int | None = None,
    ) -> Analysis:
        """Like Position.best_move(), taking the history into account."""
        searcher, function = self._search_with
        return searcher.search(
            function, self._snapshot(), depth=depth, nodes=nodes, seconds=seconds, level=level,
            seed=seed,
        )


class LastingEngine:
    """An engine's handle, and the settings that hold for all its moves."""

    def __init__(
        self, searcher: Searcher, best_move: Any, listener_type: Any, handle: Any, **settings: Any
    ) -> None:
        searcher.options(**settings)  # to refuse a bad value here, rather than at the first move
        self._searcher, self._best_move, self._listener_type = searcher, best_move, listener_type
        self._handle, self._settings = handle, settings
        self._guard = OneAtATime("engine")

    def search(
        self, game: Any, clock: Clock | None, listener: Listener | None, **limits: Any
    ) -> Analysis:
        def tell(_: object, found: Any) -> None:
            if listener is not None:
                listener(self._searcher.analysis(found.contents))

        analysis: Analysis = self._guard.run(
            self._searcher.search, self._best_move, self._handle, game,
            clock=None if clock is None else Clock(*clock),
            listener=(callback(self._listener_type, tell), None), **self._settings, **limits,
        )
        return analysis
