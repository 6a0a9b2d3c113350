"""Exact solvers for four games, from the C library libcombgames.

Each game is a module: pursuit, impartial, awale and gyges. Failures are subclasses of Error, with
the library's message. Ctrl-C stops a long call, and limits() bounds one.
"""

from . import awale, gyges, impartial, pursuit
from ._calls import limits, version
from ._errors import (
    Error,
    IllegalMove,
    InvalidInput,
    LimitReached,
    MemoryLimit,
    TimeLimit,
    TooLarge,
)

__all__ = [
    "Error",
    "IllegalMove",
    "InvalidInput",
    "LimitReached",
    "MemoryLimit",
    "TimeLimit",
    "TooLarge",
    "awale",
    "gyges",
    "impartial",
    "limits",
    "pursuit",
    "version",
]
