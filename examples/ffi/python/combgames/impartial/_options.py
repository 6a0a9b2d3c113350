"""How to solve, and the solver that remembers."""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache
from typing import Any

from .._core import prototypes as c
from .._core.buffers import fetch
from .._core.calls import call, set_option
from .._core.handle import OneAtATime
from .._core.library import lib

_WHEN_VALUES = {
    None: c.CBG_IMPARTIAL_VALUES_IF_CHEAP,
    False: c.CBG_IMPARTIAL_VALUES_NEVER,
    True: c.CBG_IMPARTIAL_VALUES_ALWAYS,
}


class Solver:
    """Remembers what searches of boards have found.

    Give one to each call of a game that is played move by move, and the search is paid for once.
    A call that a limit stopped can be made again to carry on.
    """

    def __init__(self) -> None:
        self._handle = fetch(lib.cbg_impartial_solver_new, c.cbg_impartial_solver)
        self._guard = OneAtATime("solver")

    def _call(self, *arguments: Any) -> None:
        self._guard.run(call, *arguments)


def _new_options(misere: bool, grundy: bool | None) -> Any:
    options = fetch(lib.cbg_impartial_options_new, c.cbg_impartial_options)
    set_option(lib.cbg_impartial_options_set_misere, options, misere)
    set_option(lib.cbg_impartial_options_set_values, options, _WHEN_VALUES[grundy])
    return options


_shared_options = lru_cache(maxsize=None)(_new_options)


def prepare(
    misere: bool = False, grundy: bool | None = None, solver: Solver | None = None
) -> tuple[Callable[..., None], Any]:
    """The way to call the library, and the options to give it."""
    grundy = None if grundy is None else bool(grundy)
    if solver is None:
        return call, _shared_options(bool(misere), grundy)
    options = _new_options(bool(misere), grundy)
    set_option(lib.cbg_impartial_options_set_solver, options, solver._handle)
    return solver._call, options
