"""The library's statuses as exceptions."""

from __future__ import annotations

from . import _native as c


class Error(Exception):
    """A call failed. The text is the library's own explanation."""


class InvalidInput(Error, ValueError):
    """An argument is out of range, or a text could not be read."""


class IllegalMove(InvalidInput):
    """The rules forbid the move."""


class LimitReached(Error):
    """The answer is out of reach. It lies from `lower` to `upper`, where those are not None."""

    lower: int | None = None
    upper: int | None = None


class TimeLimit(LimitReached):
    """The time given to limits() ran out."""


class MemoryLimit(LimitReached):
    """The call needs more memory than limits() or the machine allows."""


class TooLarge(LimitReached):
    """The job is past a fixed limit of the library."""


FOR_STATUS: dict[int, type[Error]] = {
    c.CBG_INVALID_ARGUMENT: InvalidInput,
    c.CBG_PARSE_ERROR: InvalidInput,
    c.CBG_ILLEGAL_MOVE: IllegalMove,
    c.CBG_OUT_OF_MEMORY: MemoryLimit,
    c.CBG_MEMORY_LIMIT: MemoryLimit,
    c.CBG_TIME_LIMIT: TimeLimit,
    c.CBG_TOO_LARGE: TooLarge,
}
