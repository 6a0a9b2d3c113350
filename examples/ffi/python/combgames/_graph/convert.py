"""Tells what kind of thing was given for a graph. Where it could be two, it is refused."""

from __future__ import annotations

import os
from collections.abc import Iterable, Mapping, Set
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
    if array.shape in ((2, 2), (3, 3)) and array.dtype.kind in "biuf":
        if is_small_matrix(rows) or all(entry in (0, 1) for row in rows for entry in row):
            return Graph.from_matrix(rows, directed=directed or None)
        if len(rows) == 3:
            raise InvalidInput(
                "a 3 by 3 array may be a matrix or three weighted edges. Say which with"
                " Graph.from_matrix() or Graph.from_edges()"
            )
    return _from_rows(rows, directed)


def _are_cubic_neighbours(rows: list[Any]) -> bool:
    """Whether row v could be the three neighbours of vertex v, rather than a weighted edge."""
    return all(
        len(row) == 3
        and all(isinstance(to, int) and 0 <= to < len(rows) and at in rows[to] for to in row)
        for at, row in enumerate(rows)
    )


def _from_rows(rows: list[Any], directed: bool) -> Graph:
    if rows and all(isinstance(row, (list, tuple)) for row in rows):
        is_two_pairs = len(rows) == 2 and isinstance(rows[0], tuple)
        if all(len(row) == len(rows) for row in rows) and not is_two_pairs:
            if len(rows) not in (2, 3) or is_small_matrix(rows):
                return Graph.from_matrix(rows, directed=directed or None)
        if _are_cubic_neighbours(rows):
            raise InvalidInput(
                "these triples may be weighted edges or each vertex's neighbours. Say which with"
                " Graph.from_edges(rows) or dict(enumerate(rows))"
            )
    return Graph.from_edges(rows, directed=directed)


def _is_keyed_by_edges(given: Mapping[Any, Any]) -> bool:
    """Such as {(0, 1): 2.5}. The vertices of a grid are pairs too, but so are their neighbours."""
    def is_pair(item: Any) -> bool:
        return isinstance(item, tuple) and len(item) == 2

    if isinstance(given, Set):  # the edges of a networkx graph
        return True
    return all(map(is_pair, given)) and not all(
        isinstance(value, Iterable) and all(map(is_pair, value)) for value in given.values()
    )


def _from_igraph(given: Any) -> Graph:
    names = given.vs["name"] if "name" in given.vs.attributes() else []
    if len(set(names)) != given.vcount():
        names = range(given.vcount())
    edges = ((names[a], names[b]) for a, b in given.get_edgelist())
    return Graph.from_edges(edges, names, directed=given.is_directed())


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
    if isinstance(given, Mapping) and not _is_keyed_by_edges(given):
        arcs = ((a, b) for a in given for b in given[a])
        return Graph.from_edges(arcs, given, directed=directed)
    if hasattr(given, "get_edgelist"):
        return _from_igraph(given)
    if hasattr(given, "edges"):  # networkx
        return Graph.from_edges(given.edges(), given.nodes, directed=given.is_directed())
    return _from_rows(list(given), directed)
