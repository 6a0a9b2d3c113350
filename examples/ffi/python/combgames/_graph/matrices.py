"""Adjacency matrices. NumPy and SciPy are known by their methods, so neither is imported."""

from __future__ import annotations

from numbers import Number
from typing import Any

from .._core.errors import InvalidInput


def _nonzero(matrix: Any) -> tuple[int, list[int], list[int]]:
    """The number of rows, and the row and the column of each entry other than 0."""
    if hasattr(matrix, "to_numpy"):
        matrix = matrix.to_numpy()
    if hasattr(matrix, "nonzero"):
        if len(matrix.shape) != 2 or matrix.shape[0] != matrix.shape[1]:
            raise InvalidInput(f"an adjacency matrix is square, not of shape {matrix.shape}")
        if matrix.dtype.kind not in "biuf" or (matrix != matrix).sum():
            raise InvalidInput("an adjacency matrix holds only numbers, and no NaN")
        rows, columns = matrix.nonzero()
        return matrix.shape[0], rows.tolist(), columns.tolist()

    table = [list(row) for row in matrix]
    if any(len(row) != len(table) for row in table):
        raise InvalidInput(f"an adjacency matrix of {len(table)} rows has as many entries in each")
    if not all(isinstance(entry, Number) and entry == entry for row in table for entry in row):
        raise InvalidInput("an adjacency matrix holds only numbers, and no NaN")
    cells = [(a, b) for a, row in enumerate(table) for b, entry in enumerate(row) if entry]
    return len(table), [a for a, _ in cells], [b for _, b in cells]


def ends_of_matrix(matrix: Any, must_be_symmetric: bool) -> tuple[int, list[int]]:
    """The number of vertices, and the two ends of each arc in turn."""
    count, rows, columns = _nonzero(matrix)
    if must_be_symmetric:
        arcs = set(zip(rows, columns))
        for a, b in zip(rows, columns):
            if (b, a) not in arcs:
                raise InvalidInput(
                    f"the matrix is not symmetric: it has [{a}, {b}] but not [{b}, {a}]. Say which"
                    " is meant with Graph.from_matrix(matrix, directed=True) or directed=False"
                )
    ends = rows + columns
    ends[::2], ends[1::2] = rows, columns
    return count, ends


def is_small_matrix(rows: list[list[Any]]) -> bool:
    """Whether a square of side 2 or 3 is a matrix, rather than pairs or weighted triples.

    As edges, a symmetric square with zeros on its diagonal would have a loop or say an edge twice.
    So would three triples of zeros and ones.
    """
    side = range(len(rows))
    if len(rows) == 3 and all(entry in (0, 1) for row in rows for entry in row):
        return True
    return all(rows[a][b] == (0 if a == b else rows[b][a]) for a in side for b in side)
