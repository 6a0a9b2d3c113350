"""Nim and its relatives, boards such as Cram and Chomp, rules of your own, and sums of them.

    solve("nim@3,4,5 wythoff@3,2")
    solve((Game("0.77"), 12), (Game.from_function(halve_or_take_one), 1000))
    Position("chomp@3x4 nim@2").play("take 1").winning_moves()
"""

from .._core import publish as _publish
from ._board import Board
from ._custom import CustomAnswer, CustomGame, CustomMove, NimHeap
from ._misere import Genus, Quotient, genus
from ._moves import BoardMove, Move
from ._numbers import mex, nim_product, nim_sum
from ._options import Solver
from ._position import Answer, Component, Position, solve
from ._rules import Game, Heaps, Parts, Period, Split, games
from ._sequence import GrundySequence
from ._table import Table

__all__ = [
    "Answer", "Board", "BoardMove", "Component", "CustomAnswer", "CustomGame", "CustomMove", "Game",
    "Genus", "GrundySequence", "Heaps", "Move", "NimHeap", "Parts", "Period", "Position",
    "Quotient", "Solver", "Split", "Table", "games", "genus", "mex", "nim_product", "nim_sum",
    "solve",
]
_publish(globals())
