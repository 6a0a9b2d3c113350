"""The library's graph, with Python objects for vertices."""

from __future__ import annotations

import os
from collections.abc import Hashable, Iterable, Iterator, Sequence
from ctypes import c_int64, c_size_t, c_uint32, create_string_buffer
from functools import cached_property
from typing import Any

from .._core import prototypes as c
from .._core.buffers import array, choose, fetch, fetch_list, fetch_number, fetch_text, text
from .._core.calls import call, optional
from .._core.errors import Error, InvalidInput, TooLarge
from .._core.library import lib
from .._core.picture import Picture
from .files import FilePath, Reader, read_file
from .matrices import ends_of_matrix

_PICKLE_VERSION = 1
MOST_VERTICES_SHOWN = 2000


def _number_ends(edges: Iterable[Iterable[Any]], index: dict[Hashable, int]) -> list[int]:
    ends: list[int] = []
    for edge in edges:
        try:
            a, b, *weight = edge
        except (TypeError, ValueError):
            weight = [None, None]
        if len(weight) > 1 or (weight and isinstance(edge, str)):
            raise InvalidInput(f"an edge is two vertices and perhaps a weight, not {edge!r}")
        ends += index.setdefault(a, len(index)), index.setdefault(b, len(index))
    return ends


class Graph:
    """A simple graph, directed or not. Its vertices, listed in `labels`, are any hashable objects.

    It never changes, can be pickled, and shows as a picture in a notebook.
    """

    _handle: c.cbg_graph
    _name: str | None = None
    _maze: bytes | None = None

    def __init__(
        self, edges: Any, vertices: Iterable[Hashable] = (), *, directed: bool = False
    ) -> None:
        """`edges` is a list of them, or anything else that the pursuit module takes for a graph.

        `vertices` and `directed` are as for from_edges().
        """
        from .convert import as_graph  # which itself needs this class

        if isolated := list(vertices):
            vars(self).update(vars(Graph.from_edges(edges, isolated, directed=directed)))
        else:
            vars(self).update(vars(as_graph(edges, directed)))

    @classmethod
    def from_edges(
        cls, edges: Iterable[Iterable[Any]], vertices: Iterable[Hashable] = (), *,
        directed: bool = False,
    ) -> Graph:
        """An edge is a pair, or a triple whose weight is ignored. Loops and repeats change nothing.

        `vertices` is needed only for those without edges.
        """
        index = {label: number for number, label in enumerate(dict.fromkeys(vertices))}
        ends = _number_ends(edges, index)
        graph = cls.__new__(cls)
        graph._build(list(index), ends, directed)
        return graph

    def _build(self, labels: Sequence[Hashable], ends: list[int], directed: bool) -> None:
        new = lib.cbg_graph_new_directed if directed else lib.cbg_graph_new
        self._handle = fetch(new, c.cbg_graph, len(labels), array(c_uint32, ends), len(ends) // 2)
        self.labels = labels

    @classmethod
    def named(cls, name: str) -> Graph:
        """A graph such as "petersen", "grid:13x10" or "gp:25,7", with vertices from 0."""
        graph = cls.__new__(cls)
        graph._handle = graph._labelled = fetch(lib.cbg_graph_new_named, c.cbg_graph, *text(name))
        graph._name, graph.labels = name, range(graph.vertex_count)
        return graph

    @classmethod
    def from_matrix(
        cls, matrix: Any, labels: Iterable[Hashable] | None = None, *, directed: bool | None = None
    ) -> Graph:
        """The graph of an adjacency matrix, from NumPy, SciPy or a list of rows.

        Each entry other than 0 is an edge. A matrix that is not symmetric needs `directed`.
        """
        count, ends = ends_of_matrix(matrix, must_be_symmetric=directed is None)
        names = range(count) if labels is None else list(labels)
        if len(names) != count or len(set(names)) != count:
            raise InvalidInput(f"a matrix of {count} rows needs as many different labels")
        graph = cls.__new__(cls)
        graph._build(names, ends, bool(directed))
        return graph

    @classmethod
    def parse(
        cls, contents: str | bytes, *, format: str | None = None, header: bool | None = None,
        directed: bool = False,
    ) -> Graph:
        """The graph in a file's contents, in any format that the programs read. Labels are text.

        `format`, such as "edges" or "matrix", and `header`, which says whether the first row names
        the columns, are needed only where an error asks for them.
        """
        reader = Reader(contents, "", format, header, directed)
        return cls._from_reader(reader, reader.only())

    @classmethod
    def read(
        cls, path: FilePath, *, format: str | None = None, header: bool | None = None,
        directed: bool = False,
    ) -> Graph:
        """Like parse(), for a file, which may be gzipped."""
        reader = Reader(read_file(path), os.fsdecode(path), format, header, directed)
        return cls._from_reader(reader, reader.only())

    @classmethod
    def read_all(
        cls, path: FilePath, *, format: str | None = None, header: bool | None = None,
        directed: bool = False,
    ) -> Iterator[Graph]:
        """Like read(), for each graph of a file that holds any number."""
        reader = Reader(read_file(path), os.fsdecode(path), format, header, directed)
        return (cls._from_reader(reader, handle) for handle in reader.each())

    @classmethod
    def _from_reader(cls, reader: Reader, handle: c.cbg_graph) -> Graph:
        graph = cls.__new__(cls)
        graph._handle = graph._labelled = handle
        if lib.cbg_graph_has_coordinates(handle):
            graph._maze = reader.contents
        return graph

    @cached_property
    def labels(self) -> Sequence[Hashable]:
        """The vertices."""
        buffer, count = create_string_buffer(c.CBG_GRAPH_MAX_LABEL_BYTES + 1), c_size_t()
        labels = []
        for vertex in range(self.vertex_count):
            lib.cbg_graph_label(None, self._handle, vertex, buffer, len(buffer), count)
            labels.append(buffer.value.decode())
        return labels

    @cached_property
    def _numbers(self) -> dict[Hashable, int]:
        return {label: number for number, label in enumerate(self.labels)}

    def _number(self, vertex: Hashable) -> int:
        if vertex not in self._numbers:
            hint = f", but it has {str(vertex)!r}" if str(vertex) in self._numbers else ""
            raise InvalidInput(f"the graph has no vertex {vertex!r}{hint}")
        return self._numbers[vertex]

    def _vertices(self, numbers: Iterable[int]) -> list[Hashable]:
        labels = self.labels
        return [labels[number] for number in numbers]

    @cached_property
    def _labelled(self) -> c.cbg_graph:
        """The handle for what is written as text. Vertices that print alike go by their numbers."""
        for spelling in ("{!s}", "{!r}"):
            lines = "\n".join(spelling.format(label).replace("\n", " ") for label in self.labels)
            try:
                labelled: c.cbg_graph = fetch(
                    lib.cbg_graph_new_labelled, c.cbg_graph, self._handle, *text(lines)
                )
                return labelled
            except (InvalidInput, TooLarge, UnicodeError):
                continue
        return self._handle

    @cached_property
    def vertex_count(self) -> int:
        return int(lib.cbg_graph_vertex_count(self._handle))

    @cached_property
    def edge_count(self) -> int:
        return int(lib.cbg_graph_edge_count(self._handle))

    @cached_property
    def directed(self) -> bool:
        return bool(lib.cbg_graph_is_directed(self._handle))

    def _ends(self) -> list[int]:
        ends: list[int] = []
        directed = self.directed
        for a in range(self.vertex_count):
            for b in fetch_list(lib.cbg_graph_neighbours, c_uint32, self._handle, a):
                if directed or a < b:
                    ends += a, b
        return ends

    def _equals(self, other: Graph) -> bool:
        return self is other or (
            self.directed == other.directed
            and list(self.labels) == list(other.labels)
            and self._ends() == other._ends()
        )

    def edges(self) -> list[tuple[Hashable, Hashable]]:
        ends = self._vertices(self._ends())
        return list(zip(ends[::2], ends[1::2]))

    def neighbours(self, vertex: Hashable, *, incoming: bool = False) -> list[Hashable]:
        """Where the edges or arcs of a vertex lead, or else where those to it come from."""
        function = lib.cbg_graph_in_neighbours if incoming else lib.cbg_graph_neighbours
        return self._vertices(fetch_list(function, c_uint32, self._handle, self._number(vertex)))

    def components(self) -> list[list[Hashable]]:
        """The vertices of each connected component, whatever the directions of arcs."""
        count = c_uint32()
        numbers = fetch_list(
            lib.cbg_graph_components, c_uint32, self._handle, room=self.vertex_count, then=(count,)
        )
        components: list[list[Hashable]] = [[] for _ in range(count.value)]
        for vertex, number in zip(self.labels, numbers):
            components[number].append(vertex)
        return components

    def girth(self) -> int | None:
        """The length of a shortest cycle, or None for a forest."""
        return optional(fetch_number(lib.cbg_graph_girth, c_int64, self._handle))

    def coordinates(self, vertex: Hashable) -> tuple[int, int]:
        """The cell (x, y) of a vertex of a grid, chess graph or maze, from the bottom left."""
        x, y = c_uint32(), c_uint32()
        call(lib.cbg_graph_coordinates, self._handle, self._number(vertex), x, y)
        return x.value, y.value

    def vertex_at(self, x: int, y: int) -> Hashable | None:
        """The vertex on a cell, or None for a wall or a cell outside."""
        number = optional(fetch_number(lib.cbg_graph_vertex_at, c_int64, self._handle, x, y))
        return None if number is None else self.labels[number]

    def layout(self) -> dict[Hashable, tuple[float, float]]:
        """Where each vertex goes in a picture, as networkx.draw() takes it."""
        room = self.vertex_count
        points = fetch_list(lib.cbg_graph_layout, c.cbg_graph_point, self._handle, room=room)
        return {vertex: (point.x, point.y) for vertex, point in zip(self.labels, points)}

    def format(self, format: str = "graph6") -> str:
        """The graph as "graph6", "sparse6" or "digraph6", which drop the labels, or as "dot"."""
        writers = {
            "graph6": lib.cbg_graph_format_graph6,
            "sparse6": lib.cbg_graph_format_sparse6,
            "digraph6": lib.cbg_graph_format_digraph6,
            "dot": lib.cbg_graph_format_dot,
        }
        writer = choose("a format to write", format, writers)
        if format == "dot":
            return fetch_text(writer, self._labelled, None, 0)
        return fetch_text(writer, self._handle)

    def svg(self) -> Picture:
        return Picture(fetch_text(lib.cbg_pursuit_format_svg, self._labelled, None, 0))

    def _repr_svg_(self) -> str | None:
        return self.svg() if self.vertex_count <= MOST_VERTICES_SHOWN else None

    def __repr__(self) -> str:
        if self._name is not None:
            return f"Graph.named({self._name!r})"
        links = "arcs" if self.directed else "edges"
        return f"<Graph of {self.vertex_count} vertices and {self.edge_count} {links}>"

    def __getstate__(self) -> dict[str, Any]:
        """A name or a maze says more than its edges do: it places the vertices."""
        state: dict[str, Any] = {"version": _PICKLE_VERSION}
        if self._name is not None:
            return {**state, "name": self._name}
        if self._maze is not None:
            return {**state, "maze": self._maze}
        return {**state, "labels": self.labels, "ends": self._ends(), "directed": self.directed}

    def __setstate__(self, state: dict[str, Any]) -> None:
        if state["version"] > _PICKLE_VERSION:
            raise Error("this graph was pickled by a later version of combgames")
        if "name" in state:
            vars(self).update(vars(Graph.named(state["name"])))
        elif "maze" in state:
            vars(self).update(vars(Graph.parse(state["maze"], format="maze")))
        else:
            self._build(state["labels"], state["ends"], state["directed"])
