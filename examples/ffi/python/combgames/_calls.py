"""Calling the library: a context for each call, its limits, its errors, and Ctrl-C."""

from __future__ import annotations

import operator
import threading
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from contextvars import ContextVar
from ctypes import c_size_t, c_uint32, c_uint64, create_string_buffer, sizeof
from typing import Any

from . import _native as c
from ._errors import FOR_STATUS, Error, InvalidInput, LimitReached
from ._native import lib

# The context's setters to call, in order, each with its value.
_settings: ContextVar[tuple[tuple[Any, float], ...]] = ContextVar("settings", default=())


def version() -> str:
    """The release of the C library that is loaded."""
    return str(lib.cbg_version_text().decode())


@contextmanager
def limits(
    *, seconds: float | None = None, memory: int | None = None, threads: int | None = None
) -> Iterator[None]:
    """Sets the time, bytes and threads of each call made inside a `with` block.

    The defaults are no time limit, 2 GiB and one thread. 0 lifts a limit, or means every core.
    """
    wanted = [
        (lib.cbg_context_set_time_limit, seconds),
        (lib.cbg_context_set_memory_limit, memory),
        (lib.cbg_context_set_threads, threads),
    ]
    added = tuple((setter, value) for setter, value in wanted if value is not None)
    token = _settings.set(_settings.get() + added)
    try:
        _new_context()  # to refuse a bad value here, rather than at some later call
        yield
    finally:
        _settings.reset(token)


def unsigned(kind: Any, value: Any) -> int:
    """The value, if it fits the C type. ctypes would wrap it round in silence."""
    number, bits = operator.index(value), 8 * sizeof(kind)
    if not 0 <= number < 1 << bits:
        raise InvalidInput(f"{number} is not from 0 to 2**{bits} - 1")
    return number


def array(kind: Any, values: Iterable[int]) -> Any:
    numbers = [unsigned(kind, value) for value in values]
    return (kind * len(numbers))(*numbers)


def text(value: str | bytes) -> tuple[bytes, int]:
    encoded = value.encode() if isinstance(value, str) else bytes(memoryview(value))
    return encoded, len(encoded)


def optional(number: int) -> int | None:
    return None if number == c.CBG_NONE else number


def _checked(function: Any, arguments: tuple[Any, ...]) -> list[Any]:
    return [
        unsigned(kind, value) if kind in (c_uint32, c_uint64, c_size_t) else value
        for kind, value in zip(function.argtypes, arguments)
    ]


def _raise_unless_ok(status: int, context: c.cbg_context | None, arguments: Iterable[Any]) -> None:
    if status == 0:
        return
    message = lib.cbg_context_error(context) or lib.cbg_status_text(status)
    error = FOR_STATUS.get(status, Error)(message.decode())
    for bounds in arguments:
        if isinstance(error, LimitReached) and isinstance(bounds, c.cbg_bounds):
            error.lower, error.upper = optional(bounds.lower), optional(bounds.upper)
    raise error


def _invoke(function: Any, context: c.cbg_context, *arguments: Any) -> None:
    _raise_unless_ok(function(*_checked(function, (context, *arguments))), context, arguments)


def _new_context() -> c.cbg_context:
    context = c.cbg_context()
    _raise_unless_ok(lib.cbg_context_new(context), None, ())
    for setter, value in _settings.get():
        _invoke(setter, context, value)
    return context


def _interruptibly(work: Callable[[], Any], context: c.cbg_context) -> Any:
    """Python handles signals on its main thread only, and not while that is inside C. So the work
    goes to another thread, and whatever a signal handler raises here cancels it."""
    if threading.current_thread() is not threading.main_thread():
        return work()
    with ThreadPoolExecutor(1) as worker:
        try:
            return worker.submit(work).result()
        except BaseException:
            lib.cbg_context_cancel(context)
            raise


def call(function: Any, *arguments: Any) -> None:
    """Calls a quick function that takes a context, and raises its failure."""
    _invoke(function, _new_context(), *arguments)


def call_long(function: Any, *arguments: Any) -> None:
    """Like call(), for a function that may run long enough to need Ctrl-C."""
    context = _new_context()
    checked = _checked(function, (context, *arguments))
    _raise_unless_ok(_interruptibly(lambda: function(*checked), context), context, arguments)


def set_option(setter: Any, options: c.Handle, value: Any) -> None:
    """Leaves the default for None. A setter has no context to explain itself with."""
    if value is not None and setter(*_checked(setter, (options, value))) != 0:
        raise InvalidInput(f"the {setter.__name__.split('_set_')[1]} is out of range")


def call_for_text(function: Any, *arguments: Any) -> str:
    count = c_size_t()
    call(function, *arguments, None, 0, count)
    buffer = create_string_buffer(count.value + 1)
    call(function, *arguments, buffer, len(buffer), count)
    return bytes(buffer.value).decode()


def call_for_list(function: Any, kind: Any, *arguments: Any) -> list[Any]:
    count = c_size_t()
    call(function, *arguments, None, 0, count)
    buffer = (kind * count.value)()
    call(function, *arguments, buffer, len(buffer), count)
    return list(buffer)


def new_bounds() -> c.cbg_bounds:
    """Bounds that say nothing until the library fills them."""
    return c.cbg_bounds(c.CBG_NONE, c.CBG_NONE)
