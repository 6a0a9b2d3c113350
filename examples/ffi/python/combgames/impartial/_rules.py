"""Rule sets: from notation, from a function, or from a graph."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Sequence
from ctypes import c_uint64
from functools import cached_property
from typing import Any, NamedTuple, Union

from .._core import prototypes as c
from .._core.buffers import array, fetch, fetch_text, text
from .._core.callbacks import callback
from .._core.calls import call, optional
from .._core.errors import InvalidInput
from .._core.library import lib
from .._graph import Graph, as_graph

Heaps = Union[int, Sequence[int]]


class Split(NamedTuple):
    """What a rule function gives for a move that leaves two separate games."""

    first: Heaps
    second: Heaps


class Parts:
    """What a rule function gives for a move that leaves any number of separate games, even none."""

    def __init__(self, *parts: Any) -> None:
        self.parts = parts

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Parts) and self.parts == other.parts

    def __hash__(self) -> int:
        return hash(self.parts)

    def __repr__(self) -> str:
        return f"Parts({', '.join(map(repr, self.parts))})"


def parts_of(move: Any) -> Sequence[Any]:
    if isinstance(move, Parts):
        return move.parts
    return move if isinstance(move, Split) else [move]


class Period(NamedTuple):
    """G(n + period) = G(n) + saltus for every n from the preperiod on."""

    preperiod: int
    period: int
    saltus: int = 0


def heaps_of(heaps: Heaps, count: int) -> list[int]:
    listed = list(heaps) if isinstance(heaps, Iterable) else [heaps]
    if len(listed) != count:
        raise InvalidInput(f"{heaps} is not a position of a game on {count} heap(s)")
    return listed


def period_of(sequence: c.cbg_impartial_sequence) -> Period | None:
    period = optional(lib.cbg_impartial_sequence_period(sequence))
    if period is None:
        return None
    preperiod = lib.cbg_impartial_sequence_preperiod(sequence)
    return Period(preperiod, period, lib.cbg_impartial_sequence_saltus(sequence))


def values_of(sequence: c.cbg_impartial_sequence, start: int, count: int) -> list[int]:
    values = (c_uint64 * max(count, 0))()
    call(lib.cbg_impartial_sequence_values, sequence, start, len(values), values)
    return values[:]


class Game:
    """A rule set, such as "nim", "wythoff", "sub:1,3,4" or the octal code "0.77"."""

    _recipe: tuple[Any, ...] | None = None  # how to make again a game that has no notation
    _graph: Graph | None = None

    def __init__(self, notation: str) -> None:
        self._handle = fetch(lib.cbg_impartial_rules_parse, c.cbg_impartial_rules, *text(notation))

    @classmethod
    def _over(cls, handle: c.cbg_impartial_rules) -> Game:
        game = cls.__new__(cls)
        game._handle = handle
        return game

    @classmethod
    def from_function(
        cls, moves: Callable[..., Iterable[Heaps | Split | Parts]], heaps: int = 1
    ) -> Game:
        """The game in which `moves`, given one argument a heap, lists the positions one move on."""

        def list_moves(_: object, position: Any, successors: int) -> None:
            for move in moves(*position[:heaps]):
                parts = parts_of(move)
                left = array(c_uint64, [heap for part in parts for heap in heaps_of(part, heaps)])
                if lib.cbg_impartial_successors_add_parts(successors, left, len(parts)) != c.CBG_OK:
                    break

        function = callback(c.cbg_impartial_rule_function, list_moves)
        new = lib.cbg_impartial_rules_new_function
        game = cls._over(fetch(new, c.cbg_impartial_rules, heaps, function, None))
        game._handle.function = function  # the library borrows it
        game._recipe = (cls.from_function, (moves, heaps))
        return game

    @classmethod
    def from_vectors(cls, vectors: Iterable[Sequence[int]]) -> Game:
        """The game in which a move subtracts one of these vectors from the heaps."""
        listed = list(vectors)
        count = len(listed[0]) if listed else 1
        packed = array(c_uint64, (heap for each in listed for heap in heaps_of(each, count)))
        new = lib.cbg_impartial_rules_new_vectors
        return cls._over(fetch(new, c.cbg_impartial_rules, count, packed, len(listed)))

    @classmethod
    def from_graph(cls, graph: Any) -> Game:
        """The game of moving a token along the arcs of a graph without cycles.

        `graph` is anything that the pursuit module takes for one. A token's heap is its vertex.
        """
        graph = as_graph(graph, directed=True)
        new = lib.cbg_impartial_rules_new_digraph
        game = cls._over(fetch(new, c.cbg_impartial_rules, graph._labelled))
        game._recipe, game._graph = (cls.from_graph, (graph,)), graph
        return game

    @cached_property
    def heap_count(self) -> int:
        return int(lib.cbg_impartial_rules_heap_count(self._handle))

    @cached_property
    def notation(self) -> str | None:
        """None for a game that was made from a function or a graph."""
        return None if self._recipe else fetch_text(lib.cbg_impartial_rules_format, self._handle)

    @property
    def _on_heaps(self) -> Any:
        """The handle, for a question about heap sizes. To the library a vertex is a number too."""
        if self._graph is not None:
            raise InvalidInput("a game on a graph has vertices, not heaps: use vertex_values()")
        return self._handle

    def vertex_values(self) -> dict[Hashable, int]:
        """The Grundy value of each vertex of a game that was made from a graph."""
        if self._graph is None:
            raise InvalidInput("this game was not made from a graph: use values()")
        new, count = lib.cbg_impartial_sequence_new, self._graph.vertex_count
        sequence = fetch(new, c.cbg_impartial_sequence, self._handle, count - 1)
        return dict(zip(self._graph.labels, values_of(sequence, 0, count)))

    def values(self, upto: int, start: int = 0) -> list[int]:
        """The Grundy values of the heaps from `start` to `upto`, both included."""
        new = lib.cbg_impartial_sequence_new
        sequence = fetch(new, c.cbg_impartial_sequence, self._on_heaps, upto)
        return values_of(sequence, start, upto + 1 - start)

    def period(self, upto: int = 2**20) -> Period | None:
        """The least period, if the values up to `upto` prove one."""
        new = lib.cbg_impartial_sequence_new_search
        return period_of(fetch(new, c.cbg_impartial_sequence, self._on_heaps, upto))

    def __reduce__(self) -> Any:
        return self._recipe or (Game, (self.notation,))

    def __repr__(self) -> str:
        if self._recipe is None:
            return f"Game({self.notation!r})"
        make, arguments = self._recipe
        return f"Game.{make.__name__}({', '.join(map(repr, arguments))})"


def as_game(game: Game | str) -> Game:
    return game if isinstance(game, Game) else Game(game)


def games() -> dict[str, str]:
    """An example of each family of games that has a notation, with what a move does."""
    found: dict[str, str] = {}
    while example := lib.cbg_impartial_family_example(len(found)):
        found[example.decode()] = lib.cbg_impartial_family_summary(len(found)).decode()
    return found
