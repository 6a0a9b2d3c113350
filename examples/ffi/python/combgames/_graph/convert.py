"""Tells what kind of thing was given for a graph."""

from __future__ import annotations

import os
from collections.abc import Mapping
from typing import Any

from .._core.errors import InvalidInput
from .graph import Graph
from .matrices import is_small_matrix


def _from_text(name: str, directed: bool) -> Graph:
    try:
        return Graph.named(name)
    except InvalidInput as error:
        if not os.path.isfile(name):
            if "." in name or os.sep in name:
                error.args = (f"there is no file {name!r}, nor a graph of that name",)
            raise
    return Graph.read(name, directed=directed)


def _from_array(array: Any, directed: bool) -> Graph:
    if hasattr(array, "to_numpy"):  # a table of pandas
        if list(array.index) == list(array.columns) and len(array) > 3:
            return Graph.from_matrix(array, array.index, directed=directed or None)
        array = array.to_numpy()
    if hasattr(array, "tocoo") or (len(array.shape) == 2 and array.shape[1] not in (2, 3)):
        return Graph.from_matrix(array, directed=directed or None)
    rows = array.tolist()
    if array.shape == (3, 3) and array.dtype.kind in "biuf" and not is_small_matrix(rows):
        raise InvalidInput(
            "a 3 by 3 array may be a matrix or three weighted edges. Say which with"
            " Graph.from_matrix(array) or Graph(array)"
        )
    return _from_rows(rows, directed)


def _from_rows(rows: list[Any], directed: bool) -> Graph:
    is_square = all(isinstance(row, (list, tuple)) and len(row) == len(rows) for row in rows)
    if is_square and (len(rows) not in (2, 3) or is_small_matrix(rows)):
        return Graph.from_matrix(rows, directed=directed or None)
    return Graph(rows, directed=directed)


def as_graph(given: Any, directed: bool = False) -> Graph:
    """`directed` is for what does not say itself whether it has arcs or edges."""
    if isinstance(given, Graph):
        return given
    if isinstance(given, str):
        return _from_text(given, directed)
    if isinstance(given, os.PathLike):
        return Graph.read(given, directed=directed)
    if hasattr(given, "shape"):
        return _from_array(given, directed)
    if isinstance(given, Mapping):
        return Graph(((a, b) for a in given for b in given[a]), given, directed=directed)
    if hasattr(given, "get_edgelist"):  # igraph
        return Graph(given.get_edgelist(), range(given.vcount()), directed=given.is_directed())
    if hasattr(given, "edges"):  # networkx
        return Graph(given.edges(), given.nodes, directed=given.is_directed())
    return _from_rows(list(given), directed)
