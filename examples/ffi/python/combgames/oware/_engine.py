"""An engine that lasts from one move to the next."""

from __future__ import annotations

from .._core import prototypes as c
from .._core.buffers import fetch
from .._core.engine import TABLE_SIZE, Analysis, Clock, LastingEngine, Listener
from .._core.library import lib
from ._endgames import Endgames
from ._game import Game
from ._position import Position
from ._search import searcher


class Engine:
    """Keeps its transposition table between moves, so its answers depend on the earlier ones."""

    def __init__(
        self, *, level: int | None = None, seed: int | None = None, table_size: int = TABLE_SIZE,
        endgames: Endgames | None = None,
    ) -> None:
        """At its highest level it wins every endgame that `endgames` proves won."""
        self._engine = LastingEngine(
            searcher, lib.cbg_oware_engine_best_move, c.cbg_oware_listener,
            fetch(lib.cbg_oware_engine_new, c.cbg_oware_engine, table_size),
            level=level, seed=seed, endgames=None if endgames is None else endgames._handle,
        )

    def best_move(
        self, game: Game | Position, *, depth: int | None = None, nodes: int | None = None,
        seconds: float | None = None, clock: Clock | None = None, listener: Listener | None = None,
    ) -> Analysis:
        """Stops at the first of the limits given. `listener` hears of each finished depth."""
        own = game._snapshot() if isinstance(game, Game) else Game(game)._handle
        return self._engine.search(own, clock, listener, depth=depth, nodes=nodes, seconds=seconds)
