"""Cops and Robbers on a graph.

Wherever a graph is wanted, any of these will do: a Graph, a name such as "petersen", the path of a
file, a graph of networkx or igraph, a list of edges, a dict of each vertex's neighbours, or an
adjacency matrix of NumPy or SciPy.

`rules` is text such as "lazy,robber-speed=2". Its names are plain, lazy, cop-speed=S,
robber-speed=S or inf, radius=D, attack, surround, restless, active, fully-active, zombie and
lazy-zombie. Where a function takes `lazy=True`, that is the rule "lazy": one cop moves in a turn.
"""

from .._core import publish as _publish
from .._graph import Graph
from ._census import Entry, census, select, survey
from ._grid import Chase
from ._measures import Damage, Drunk, damage, drunk
from ._picture import dot, svg
from ._play import Position, Table
from ._reasons import Explanation, Reason, dismantle, explain
from ._solve import Solution, cop_number, cops_win, solve, throttle
from ._strategy import Strategy, Verdict, strategy

__all__ = [
    "Chase", "Damage", "Drunk", "Entry", "Explanation", "Graph", "Position", "Reason", "Solution",
    "Strategy", "Table", "Verdict", "census", "cop_number", "cops_win", "damage", "dismantle",
    "dot", "drunk", "explain", "select", "solve", "strategy", "survey", "svg", "throttle",
]
_publish(globals())
