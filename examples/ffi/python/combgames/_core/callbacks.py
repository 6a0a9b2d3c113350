"""Python code that runs inside a call of the library, and the exceptions that it raises.

An exception cannot pass through C. A callback notes it and reports a failure, and the call raises
it once the library has returned.

Ctrl-C works the same way. Python runs a signal's handler at its next instruction, and in a long
call that is in the progress callback. The handler's exception may then come before any `try` has
begun, and ctypes hands it to sys.unraisablehook. So on the main thread, which alone handles
signals, that hook is the list of failures for as long as a call lasts.
"""

from __future__ import annotations

import sys
import threading
from collections.abc import Callable
from typing import Any


class _Thread(threading.local):
    def __init__(self) -> None:
        self.noted: list[Any] = []  # exceptions, and whatever the hook was given


_thread = _Thread()


def _exception_of(noted: Any) -> BaseException | None:
    """None for what has nothing to do with a callback, such as the failure of a __del__."""
    if isinstance(noted, BaseException):
        return noted
    traceback = noted.exc_traceback
    is_ours = traceback is not None and traceback.tb_frame.f_globals is globals()
    return noted.exc_value if is_ours else None


def callback(kind: Any, function: Callable[..., object]) -> Any:
    """Makes a C callback that gives 0, or 1 once this or another one has raised an exception."""

    def guarded(*arguments: Any) -> int:
        try:
            if _thread.noted and any(_exception_of(each) is not None for each in _thread.noted):
                return 1
            function(*arguments)
            return 0
        except BaseException as error:
            _thread.noted.append(error)
            return 1

    return kind(guarded)


def run(function: Any, *arguments: Any) -> int:
    """Calls a function of the library, and gives its status or raises what a callback raised."""
    noted, hook = _thread.noted, sys.unraisablehook
    earlier, is_main = len(noted), threading.get_ident() == threading.main_thread().ident
    try:
        if is_main:
            sys.unraisablehook = noted.append
        status: int = function(*arguments)
    finally:
        if is_main:
            sys.unraisablehook = hook
        new, noted[earlier:] = noted[earlier:], ()
    if new:
        _raise_first(new, hook)
    return status


def _raise_first(noted: list[Any], hook: Callable[[Any], object]) -> None:
    raised = [_exception_of(each) for each in noted]
    for each, error in zip(noted, raised):
        if error is None:
            hook(each)
    for error in raised:
        if error is not None:
            raise error
