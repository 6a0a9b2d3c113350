"""Exact solvers for five games, from the C library libcombgames.

Each game is a module: pursuit, impartial, awale, oware and gyges. Failures are subclasses of Error,
with the library's message. Ctrl-C stops a long call, and limits() bounds one.
"""

from . import awale, gyges, impartial, oware, pursuit
from ._core import publish as _publish
from ._core.calls import limits, version
from ._core.engine import Analysis, Clock, Fault
from ._core.errors import (
    Error,
    IllegalMove,
    InvalidInput,
    LimitReached,
    MemoryLimit,
    TimeLimit,
    TooLarge,
)
from ._core.picture import Picture

__all__ = [
    "Analysis", "Clock", "Error", "Fault", "IllegalMove", "InvalidInput", "LimitReached",
    "MemoryLimit", "Picture", "TimeLimit", "TooLarge", "awale", "gyges", "impartial", "limits",
    "oware", "pursuit", "version",
]
_publish(globals())
