"""Calling the library: a context for each call, its limits, and its errors."""

from __future__ import annotations

import math
import operator
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any

from . import callbacks
from . import prototypes as c
from .errors import FOR_STATUS, Error, InvalidInput, LimitReached, MemoryLimit
from .library import lib

# Each callback waits for the GIL, which a busy thread keeps for 5 ms.
_SECONDS_BETWEEN_CALLBACKS = 0.05

Progress = Callable[[str, int, int], object]


class _Limits:
    """The settings in force, and contexts that have them and serve no call at present."""

    def __init__(self, settings: tuple[tuple[Any, float], ...], progress: Progress | None) -> None:
        def report(_: object, stage: bytes, done: int, total: int) -> None:
            if progress is not None:
                progress(stage.decode(), done, total)

        self.settings, self.progress = settings, progress
        self.callback = callbacks.callback(c.cbg_progress, report)
        self.idle = [self.new_context()]

    def new_context(self) -> c.cbg_context:
        context = c.cbg_context()
        if lib.cbg_context_new(context) != c.CBG_OK:
            raise MemoryLimit("out of memory")
        lib.cbg_context_set_progress(context, self.callback, None)
        lib.cbg_context_set_progress_interval(context, _SECONDS_BETWEEN_CALLBACKS)
        for setter, value in self.settings:
            _check_integers(setter, (value,))
            if setter(context, value) != c.CBG_OK:
                raise InvalidInput(lib.cbg_context_error(context).decode())
        return context


_limits = ContextVar("limits", default=_Limits((), None))


def version() -> str:
    """The release of the C library that is loaded."""
    return str(lib.cbg_version_text().decode())


@contextmanager
def limits(
    *,
    seconds: float | None = None,
    memory: float | None = None,
    threads: int | None = None,
    progress: Progress | None = None,
) -> Iterator[None]:
    """Sets the time, bytes and threads of each call made inside a `with` block.

    The defaults are no time limit, 2 GiB and one thread. 0 lifts a limit, or means every core.
    A long call tells `progress(stage, done, total)` up to twenty times a second, with a total of 0
    if it is unknown. An exception from there stops the call.
    """
    wanted = [
        (lib.cbg_context_set_time_limit, None if seconds is None else float(seconds)),
        (lib.cbg_context_set_memory_limit, math.ceil(memory) if memory else memory),
        (lib.cbg_context_set_threads, threads),
    ]
    outer = _limits.get()
    added = tuple((setter, value) for setter, value in wanted if value is not None)
    token = _limits.set(_Limits(outer.settings + added, progress or outer.progress))
    try:
        yield
    finally:
        _limits.reset(token)


def memory_limit() -> int:
    """The bytes that a call may hold, or 0 for no limit."""
    return int(lib.cbg_context_memory_limit(_limits.get().new_context()))


def check_range(value: Any, least: int, most: int) -> None:
    """ctypes would wrap a number round in silence."""
    if not least <= operator.index(value) <= most:
        bits = most.bit_length()
        raise InvalidInput(f"{value} is not from {f'-2**{bits}' if least else 0} to 2**{bits} - 1")


def _check_integers(function: Any, arguments: tuple[Any, ...]) -> None:
    for index, least, most in function.ranges:
        check_range(arguments[index], least, most)


def new_bounds() -> c.cbg_bounds:
    """Bounds that say nothing until the library fills them."""
    return c.cbg_bounds(c.CBG_NONE, c.CBG_NONE)


def optional(number: int) -> int | None:
    return None if number == c.CBG_NONE else number


def call(function: Any, *arguments: Any, partial: Callable[[], object] | None = None) -> None:
    """Calls a function that takes a context, and raises its failure.

    A limit carries any bounds among the arguments, and what `partial` makes of the other outputs.
    """
    _check_integers(function, arguments)
    in_force = _limits.get()
    try:
        context = in_force.idle.pop()
    except IndexError:
        context = in_force.new_context()
    try:
        status = callbacks.run(function, context, *arguments)
        if status == c.CBG_OK:
            return
        message = lib.cbg_context_error(context) or lib.cbg_status_text(status)
    finally:
        in_force.idle.append(context)

    error = FOR_STATUS.get(status, Error)(message.decode())
    if isinstance(error, LimitReached):
        for bounds in arguments:
            if isinstance(bounds, (c.cbg_bounds, c.cbg_pursuit_expectation)):
                error.lower, error.upper = optional(bounds.lower), optional(bounds.upper)
        if partial is not None:
            with limits(seconds=0, memory=0):
                error.partial = partial()
    try:
        raise error
    finally:
        del error  # or this frame and the exception would keep each other, and their tables


def set_option(setter: Any, options: object, *values: Any) -> None:
    """Leaves the default for None. A setter has no context to explain itself with."""
    if values[0] is not None:
        _check_integers(setter, values)
        if setter(options, *values) != c.CBG_OK:
            name = setter.__name__.split("_set_")[1].replace("_", " ")
            raise InvalidInput(f"the {name} is out of range")
