"""The library's statuses as exceptions."""

from __future__ import annotations

import pickle
from typing import Any

from . import prototypes as c


class Error(Exception):
    """A call failed. The text is the library's own explanation."""


class InvalidInput(Error, ValueError):
    """An argument is out of range, or a text could not be read."""


class IllegalMove(InvalidInput):
    """The rules forbid the move."""


class LimitReached(Error):
    """The answer is out of reach. It lies from `lower` to `upper`, where those are not None.

    `partial` is what was found until then, such as the best move so far, or else None.
    """

    lower: int | None = None
    upper: int | None = None
    partial: Any = None

    def __reduce__(self) -> Any:
        """A process pool must be able to send the exception back, if not the partial answer."""
        state = dict(vars(self))
        try:
            pickle.dumps(self.partial)
        except (TypeError, AttributeError, pickle.PicklingError):
            del state["partial"]
        return type(self), self.args, state


class TimeLimit(LimitReached):
    """The time given to limits() ran out."""


class MemoryLimit(LimitReached):
    """The call needs more memory than limits() or the machine allows."""


class TooLarge(LimitReached):
    """The job is past a fixed limit of the library."""


class ShortBuffer(Error):
    """Stays inside the package, which calls again with more room."""


FOR_STATUS: dict[int, type[Error]] = {
    c.CBG_INVALID_ARGUMENT: InvalidInput,
    c.CBG_PARSE_ERROR: InvalidInput,
    c.CBG_ILLEGAL_MOVE: IllegalMove,
    c.CBG_BUFFER_TOO_SMALL: ShortBuffer,
    c.CBG_OUT_OF_MEMORY: MemoryLimit,
    c.CBG_MEMORY_LIMIT: MemoryLimit,
    c.CBG_TIME_LIMIT: TimeLimit,
    c.CBG_TOO_LARGE: TooLarge,
}
