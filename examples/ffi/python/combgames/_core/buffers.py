"""Numbers, lists and text, on their way into the library and out of it."""

from __future__ import annotations

import array as arrays
from collections.abc import Iterable, Mapping
from ctypes import c_char, c_size_t, sizeof
from typing import Any, TypeVar

from .calls import call, check_range
from .errors import InvalidInput, ShortBuffer

_Value = TypeVar("_Value")
_TYPE_CODES = {1: "B", 4: "I", 8: "Q"}


def array(kind: Any, values: Iterable[int]) -> Any:
    """A C array of an unsigned type."""
    numbers = list(values)
    try:
        packed = arrays.array(_TYPE_CODES[sizeof(kind)], numbers)
    except OverflowError:
        for number in numbers:
            check_range(number, 0, 256 ** sizeof(kind) - 1)
        raise
    return (kind * len(numbers)).from_buffer(packed)


def text(value: str | bytes) -> tuple[bytes, int]:
    try:
        encoded = value.encode() if isinstance(value, str) else bytes(memoryview(value))
    except TypeError:
        raise TypeError(f"expected text or bytes, not {type(value).__name__}") from None
    return encoded, len(encoded)


def choose(what: str, name: str, choices: Mapping[str, _Value]) -> _Value:
    if name not in choices:
        raise InvalidInput(f"{name!r} is not {what}: use one of {', '.join(choices)}")
    return choices[name]


def fetch(function: Any, kind: Any, *arguments: Any) -> Any:
    """The one result that a function gives through its last parameter."""
    result = kind()
    call(function, *arguments, result)
    return result


def fetch_number(function: Any, kind: Any, *arguments: Any) -> int:
    return int(fetch(function, kind, *arguments).value)


def fetch_list(
    function: Any, kind: Any, *arguments: Any, room: int = 64, then: tuple[Any, ...] = ()
) -> Any:
    """What a function lists. A list that outgrows `room` costs a second call.

    `then` is for any parameters that follow the buffer, its capacity and the count.
    """
    count = c_size_t()
    while True:
        buffer = (kind * room)()
        try:
            call(function, *arguments, buffer, room, count, *then)
            return buffer[: count.value]
        except ShortBuffer:
            room = count.value + 1


def fetch_text(function: Any, *arguments: Any, room: int = 512) -> str:
    return str(fetch_list(function, c_char, *arguments, room=room).decode())
