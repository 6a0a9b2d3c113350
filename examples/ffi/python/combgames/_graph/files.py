"""Graph files. The library reads UTF-8 text, so gzip, UTF-16 and XML are undone here."""

from __future__ import annotations

import codecs
import gzip
import os
import sys
import warnings
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from typing import IO, Any, Union

from .._core import prototypes as c
from .._core.buffers import choose, fetch, text
from .._core.calls import memory_limit, set_option
from .._core.errors import Error, InvalidInput, MemoryLimit
from .._core.library import lib
from .graphml import gml_of, is_xml

FilePath = Union[str, "os.PathLike[str]"]

_FORMATS = {
    "graph6": c.CBG_GRAPH_FORMAT_GRAPH6,
    "sparse6": c.CBG_GRAPH_FORMAT_SPARSE6,
    "digraph6": c.CBG_GRAPH_FORMAT_DIGRAPH6,
    "edges": c.CBG_GRAPH_FORMAT_EDGES,
    "adjacency": c.CBG_GRAPH_FORMAT_ADJACENCY,
    "matrix": c.CBG_GRAPH_FORMAT_MATRIX,
    "dimacs": c.CBG_GRAPH_FORMAT_DIMACS,
    "metis": c.CBG_GRAPH_FORMAT_METIS,
    "mtx": c.CBG_GRAPH_FORMAT_MATRIX_MARKET,
    "gml": c.CBG_GRAPH_FORMAT_GML,
    "graphml": c.CBG_GRAPH_FORMAT_GML,
    "pajek": c.CBG_GRAPH_FORMAT_PAJEK,
    "dot": c.CBG_GRAPH_FORMAT_DOT,
    "konect": c.CBG_GRAPH_FORMAT_KONECT,
    "lgl": c.CBG_GRAPH_FORMAT_LGL,
    "maze": c.CBG_GRAPH_FORMAT_MAZE,
}
_KEYWORDS = {
    "the format option": "format=",
    "the header option": "header=True or header=False",
    "the directed option": "directed=True",
}
_PIECE_BYTES = 1 << 20
_PACKAGE = __name__.split(".")[0]


@contextmanager
def open_file(path: FilePath) -> Iterator[IO[bytes] | gzip.GzipFile]:
    """Opens a file for reading, through gzip if it begins as that does."""
    with open(os.fspath(path), "rb") as file:
        try:
            yield gzip.GzipFile(fileobj=file) if file.peek(2)[:2] == b"\x1f\x8b" else file
        except (EOFError, zlib.error, gzip.BadGzipFile) as error:
            raise InvalidInput(f"{os.fsdecode(path)}: the gzip data is damaged: {error}") from None


def read_file(path: FilePath) -> bytes:
    pieces, limit = [], memory_limit()
    with open_file(path) as file:
        while piece := file.read(_PIECE_BYTES):
            pieces.append(piece)
            if 0 < limit < (len(pieces) - 1) * _PIECE_BYTES + len(piece):
                raise MemoryLimit(f"{os.fsdecode(path)} is over the memory limit of {limit} bytes")
    return b"".join(pieces)


def _with_keywords(message: str) -> str:
    for option, keyword in _KEYWORDS.items():
        message = message.replace(option, keyword)
    return message.replace("format= to", "format to")


def _warn(message: str) -> None:
    """Blames the first caller outside the package."""
    frame: Any = sys._getframe()
    level = 1
    while frame.f_back and frame.f_globals.get("__name__", "").split(".")[0] == _PACKAGE:
        frame, level = frame.f_back, level + 1
    warnings.warn(message, stacklevel=level)


class Reader:
    """A text, and how to read it. `name` is that of its file, or empty."""

    def __init__(
        self, contents: str | bytes, name: str, format: str | None, header: bool | None,
        directed: bool,
    ) -> None:
        self._name = name
        with self._explained():
            self.contents, format = self._plain_text(contents, format)
        self._options = options = fetch(lib.cbg_graph_options_new, c.cbg_graph_options)
        if format is not None:
            chosen = choose("a format", format, _FORMATS)
            set_option(lib.cbg_graph_options_set_format, options, chosen)
        if header is not None:
            chosen = c.CBG_GRAPH_HEADER_PRESENT if header else c.CBG_GRAPH_HEADER_ABSENT
            set_option(lib.cbg_graph_options_set_header, options, chosen)
        set_option(lib.cbg_graph_options_set_directed, options, bool(directed))
        set_option(lib.cbg_graph_options_set_file_name, options, *text(os.fsencode(name)))

    def _plain_text(self, contents: str | bytes, format: str | None) -> tuple[bytes, str | None]:
        encoded, is_utf8 = text(contents)[0], isinstance(contents, str)
        if encoded.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
            try:
                encoded, is_utf8 = encoded.decode("utf-16").encode(), True
            except UnicodeError as error:
                raise InvalidInput(f"the text begins as UTF-16, but is not: {error}") from None
        if format == "graphml" or (format is None and is_xml(encoded)):
            return gml_of(encoded, is_utf8, self._warn), "gml"
        return encoded, format

    def _located(self, message: str) -> str:
        return f"{self._name}: {_with_keywords(message)}" if self._name else _with_keywords(message)

    def _warn(self, message: str) -> None:
        _warn(self._located(message))

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except Error as error:
            message = self._located(str(error))
            if self._name and _with_keywords(str(error)) != str(error):
                message += ", in Graph.read()"
            error.args = (message,)
            raise

    def _read(self, function: Any, *cursor: c.cbg_graph_cursor) -> c.cbg_graph:
        with self._explained():
            graph: c.cbg_graph = fetch(
                function, c.cbg_graph, self.contents, len(self.contents), self._options, *cursor
            )
        for index in count():
            if not (warning := lib.cbg_graph_warning(graph, index)):
                break
            self._warn(warning.decode())
        return graph

    def only(self) -> c.cbg_graph:
        return self._read(lib.cbg_graph_parse)

    def each(self) -> Iterator[c.cbg_graph]:
        cursor = c.cbg_graph_cursor()
        while graph := self._read(lib.cbg_graph_parse_next, cursor):
            yield graph
