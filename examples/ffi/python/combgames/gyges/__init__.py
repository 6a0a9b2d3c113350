"""Gygès. A move is text: "16-35", "41-B", or "66-45=54" when the piece on 45 goes to 54.

A square is "11" to "66", by row and column from South's side, or one of the goals "A" and "B".
"""

from .._core import publish as _publish
from .._core.engine import Analysis as Analysis
from ._engine import Engine
from ._game import Game
from ._notation import neighbours
from ._position import Position, Proof

__all__ = ["Engine", "Game", "Position", "Proof", "neighbours"]
_publish(globals())
__all__ += ["Analysis"]
