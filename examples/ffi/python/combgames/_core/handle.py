"""Who frees the library's handles, and who may use a mutable one."""

from __future__ import annotations

import threading
from ctypes import c_void_p
from typing import Any, TypeVar

_Kind = TypeVar("_Kind", bound="Handle")


class Handle(c_void_p):
    """Frees what it points to when it is collected. A subclass is named as its C type."""

    free: Any
    owner: object = None

    @classmethod
    def borrowed(cls: type[_Kind], address: int, owner: object) -> _Kind:
        """A handle that belongs to `owner`, and keeps it alive."""
        handle = cls()
        handle.owner = owner
        handle.value = address
        return handle

    def __del__(self) -> None:
        if self.owner is None:
            self.free(self)

    def __reduce__(self) -> Any:
        raise TypeError("a handle of libcombgames cannot be copied or pickled")


class OneAtATime:
    """Guards a mutable handle. Another thread waits its turn, and a callback is refused."""

    def __init__(self, what: str) -> None:
        self._what, self._lock, self._busy = what, threading.RLock(), False

    def run(self, function: Any, *arguments: Any, **keywords: Any) -> Any:
        with self._lock:
            if self._busy:
                raise RuntimeError(f"this {self._what} is in use by the call in progress")
            try:
                self._busy = True
                return function(*arguments, **keywords)
            finally:
                self._busy = False
