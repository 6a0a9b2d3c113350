"""Awalé solitaire. The game for two is in the module oware.

A board is a sequence of seed counts, or text such as "4,4,4". A move is an index into it, so pits
count from 0. Only text counts them from 1, as players do: the messages of exceptions, parse_moves()
and format_moves().
"""

from .._core import publish as _publish
from ._board import Board, Position, play
from ._sequences import Ending, format_moves, parse_moves, priority, repeat, replay
from ._solve import Hint, Solutions, hint, solve
from ._table import Census, Table

__all__ = [
    "Board", "Census", "Ending", "Hint", "Position", "Solutions", "Table", "format_moves", "hint",
    "parse_moves", "play", "priority", "repeat", "replay", "solve",
]
_publish(globals())
