"""An engine that lasts from one move to the next."""

from __future__ import annotations

from .._core import prototypes as c
from .._core.buffers import fetch
from .._core.engine import TABLE_SIZE, Analysis, Clock, LastingEngine, Listener
from .._core.library import lib
from ._game import Game
from ._position import Position
from ._search import searcher


class Engine:
    """Keeps its transposition table between moves, so its answers depend on the earlier ones."""

    def __init__(
        self, *, level: int | None = None, seed: int | None = None, table_size: int = TABLE_SIZE,
        repetition_penalty: int | None = None,
    ) -> None:
        """`repetition_penalty` is the points that it costs to bring back an earlier position."""
        self._engine = LastingEngine(
            searcher, lib.cbg_gyges_engine_best_move, c.cbg_gyges_listener,
            fetch(lib.cbg_gyges_engine_new, c.cbg_gyges_engine, table_size),
            level=level, seed=seed, repetition_penalty=repetition_penalty,
        )

    def best_move(
        self, game: Game | Position, *, depth: int | None = None, nodes: int | None = None,
        seconds: float | None = None, clock: Clock | None = None, listener: Listener | None = None,
    ) -> Analysis:
        """Stops at the first of the limits given. `listener` hears of each finished depth."""
        own = game._snapshot() if isinstance(game, Game) else Game(game)._handle
        return self._engine.search(own, clock, listener, depth=depth, nodes=nodes, seconds=seconds)
