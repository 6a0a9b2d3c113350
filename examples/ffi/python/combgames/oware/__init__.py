"""Oware, the sowing game for two. A move is a house: "A" to "F" for South, "a" to "f" for North.

`rules` is "abapa", or text such as "awari,halve-cycles". Its names are awari, halve-cycles,
playstrategy, play-on and max-plies=N.
"""

from .._core import publish as _publish
from ._endgames import Endgame, Endgames
from ._engine import Engine
from ._game import Game
from ._position import Position, Step

__all__ = ["Endgame", "Endgames", "Engine", "Game", "Position", "Step"]
_publish(globals())
