"""Streams of graphs in graph6, sparse6 or digraph6, one to a line."""

from __future__ import annotations

import io
import os
from collections.abc import Iterable, Iterator
from ctypes import c_int32, c_size_t
from itertools import islice
from typing import Any, NamedTuple, Union

from .._core import prototypes as c
from .._core.buffers import choose, text
from .._core.calls import call, check_range, optional
from .._core.errors import FOR_STATUS, LimitReached
from .._core.library import lib
from .._graph.files import open_file
from ._rules import options_for

Lines = Union[str, bytes, "os.PathLike[str]", Iterable[Union[str, bytes]]]

_MEASURES = {
    "cop-number": c.CBG_PURSUIT_CENSUS_COP_NUMBER,
    "capture-time": c.CBG_PURSUIT_CENSUS_CAPTURE_TIME,
    "throttling": c.CBG_PURSUIT_CENSUS_THROTTLING,
}
_BATCH_LINES = 8192


class Entry(NamedTuple):
    """One graph of a stream. The bounds differ if it met a limit, and `upper` may then be None."""

    line: int
    graph: str
    vertex_count: int
    lower: int
    upper: int | None

    @property
    def value(self) -> int | None:
        return self.lower if self.lower == self.upper else None


def _is_path(lines: Lines) -> bool:
    """No graph in these codes has a full stop, so a line that has one can only be a file's name."""
    is_name = isinstance(lines, str) and "." in lines and "\n" not in lines
    return isinstance(lines, os.PathLike) or (is_name and os.path.isfile(str(lines)))


def _each_line(lines: Any) -> Iterator[bytes]:
    if _is_path(lines):
        with open_file(lines) as file:
            yield from (line.rstrip(b"\r\n") for line in file)
    elif isinstance(lines, (str, bytes, bytearray, memoryview)):
        yield from (line.rstrip(b"\r\n") for line in io.BytesIO(text(lines)[0]))
    else:
        for item in lines:
            yield from text(item)[0].rstrip(b"\r\n").split(b"\n")


def census(lines: Lines, *, rules: str = "plain", lazy: bool = False) -> list[int]:
    """The cop number of each graph of a text, a list of lines, an open file or the path of one.

    A limit carries the numbers of the graphs before the one that met it.
    """
    if isinstance(lines, (str, bytes, bytearray, memoryview)) and not _is_path(lines):
        encoded, length = text(lines)
    else:
        encoded, length = text(b"\n".join(_each_line(lines)))
    numbers, count = (c_int32 * (encoded.count(b"\n") + 1))(), c_size_t()

    def found() -> list[int]:
        return [number for number in numbers[: count.value] if number != c.CBG_NONE]

    asked = (encoded, length, 1, options_for(rules, lazy))
    call(lib.cbg_pursuit_census, *asked, numbers, len(numbers), count, partial=found)
    return found()


def _entries(
    lines: Lines, measure: int, wanted: c.cbg_bounds | None, seconds_each: float,
    options: c.cbg_pursuit_options,
) -> Iterator[tuple[Entry, int]]:
    """Each entry with its status. A failure comes after the entries of the lines before it."""
    source, first = _each_line(lines), 1
    while batch := list(islice(source, _BATCH_LINES)):
        found, count = (c.cbg_pursuit_census_entry * len(batch))(), c_size_t()
        asked = (*text(b"\n".join(batch)), first, measure, wanted, float(seconds_each), options)
        failure = None
        try:
            call(lib.cbg_pursuit_census_by, *asked, found, len(found), count)
        except LimitReached as error:
            failure = error
            error.lower = error.upper = None  # those were the range that was asked for
        for number, (line, each) in enumerate(zip(batch, found[: count.value]), first):
            lower, upper = each.value.lower, optional(each.value.upper)
            if lower != c.CBG_NONE:
                graph = line.decode("utf-8-sig").strip()
                yield Entry(number, graph, each.vertices, lower, upper), each.status
        if failure is not None:
            raise failure
        first += len(batch)


def survey(
    lines: Lines, by: str = "cop-number", *, rules: str = "plain", seconds_each: float = 0
) -> Iterator[Entry]:
    """Like census(), in constant memory, by "cop-number", "capture-time" or "throttling".

    A graph that passes the memory limit or `seconds_each` gets its bounds, and the survey goes on.
    """
    measure = choose("a measure", by, _MEASURES)
    entries = _entries(lines, measure, None, seconds_each, options_for(rules))
    return (entry for entry, _ in entries)


def select(
    lines: Lines, least: int = 0, most: int | None = None, by: str = "cop-number", *,
    rules: str = "plain",
) -> Iterator[str]:
    """The lines whose value lies from `least` to `most`. Bounds decide wherever they suffice."""
    for bound in (least, most or 0):
        check_range(bound, 0, 2**63 - 1)
    wanted = c.cbg_bounds(least, c.CBG_NONE if most is None else most)
    measure = choose("a measure", by, _MEASURES)
    for entry, status in _entries(lines, measure, wanted, 0, options_for(rules)):
        lower, upper = entry.lower, entry.upper
        if lower >= least and (most is None or (upper is not None and upper <= most)):
            yield entry.graph
        elif (upper is None or upper >= least) and (most is None or lower <= most):
            reason = lib.cbg_status_text(status).decode()
            raise FOR_STATUS[status](f"line {entry.line} is undecided: {reason}")
