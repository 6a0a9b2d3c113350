"""Playing a pursuit move by move, by the rules alone or with perfect play."""

from __future__ import annotations

import operator
from collections.abc import Hashable, Iterable
from ctypes import c_int32, c_int64, c_uint32
from typing import Any

from .._core import prototypes as c
from .._core.buffers import choose, fetch, fetch_list, fetch_number
from .._core.calls import optional
from .._core.errors import IllegalMove, InvalidInput, TooLarge
from .._core.library import lib
from .._core.picture import Picture
from .._graph import Graph, as_graph
from .._graph.graph import MOST_VERTICES_SHOWN
from ._picture import svg
from ._rules import options_for, rules_of
from ._solve import cop_number

_STAGES = ("place-cops", "place-robber", "move-cops", "move-robber", "captured")
_COPS_STAGES = (c.CBG_PURSUIT_PLACE_COPS, c.CBG_PURSUIT_MOVE_COPS)
_TURNS = {"cops": c.CBG_PURSUIT_MOVE_COPS, "robber": c.CBG_PURSUIT_MOVE_ROBBER}


class Position:
    """A moment of a game. It never changes, and shows as a picture in a notebook.

    A move of the cops is a list with the vertex of each, and one of the robber is a vertex. A cop
    whom the robber has attacked is None.
    """

    def __init__(
        self, graph: Any, cops: int | Iterable[Hashable], robber: Hashable = None,
        turn: str = "cops", rules: str = "plain",
    ) -> None:
        """`cops` is how many are still to be placed, or else where they stand.

        `turn` is "cops" or "robber", and matters once the robber has a vertex too.
        """
        self.graph: Graph = as_graph(graph)
        self._options = options_for(rules)
        self._value = value = c.cbg_pursuit_position()
        placed = self._numbers(cops) if isinstance(cops, Iterable) else []
        self.cop_count = len(placed) if isinstance(cops, Iterable) else operator.index(cops)
        if self.cop_count > c.CBG_PURSUIT_MAX_TABLE_COPS:
            raise TooLarge(f"a position has at most {c.CBG_PURSUIT_MAX_TABLE_COPS} cops")
        if placed:
            value.cops[: len(placed)] = placed
            value.stage = c.CBG_PURSUIT_PLACE_ROBBER
        if robber is not None:
            if not placed:
                raise InvalidInput("the robber is placed after the cops: give their vertices")
            value.robber, value.stage = self.graph._number(robber), choose("a turn", turn, _TURNS)
        if fetch_number(lib.cbg_pursuit_is_captured, c_int32, *self._subject, self._options):
            value.stage = c.CBG_PURSUIT_CAPTURED

    def _numbers(self, cops: Iterable[Hashable]) -> list[int]:
        return [c.CBG_PURSUIT_REMOVED if cop is None else self.graph._number(cop) for cop in cops]

    def _places(self, numbers: Any) -> list[Hashable]:
        labels = self.graph.labels
        return [
            None if cop == c.CBG_PURSUIT_REMOVED else labels[number]
            for cop, number in zip(self._value.cops[: self.cop_count], numbers)
        ]

    @property
    def _subject(self) -> tuple[Any, ...]:
        return self.graph._handle, self.cop_count, self._value

    @property
    def rules(self) -> str:
        return rules_of(self._options)

    @property
    def stage(self) -> str:
        """One of "place-cops", "place-robber", "move-cops", "move-robber" and "captured"."""
        return _STAGES[int(self._value.stage)]

    @property
    def captured(self) -> bool:
        return self.stage == "captured"

    @property
    def cops(self) -> list[Hashable]:
        """Where each cop stands. The list is empty until they are placed."""
        return [] if self.stage == "place-cops" else self._places(self._value.cops)

    @property
    def robber(self) -> Hashable:
        """Where he stands, or None until he is placed."""
        return None if self.stage.startswith("place") else self.graph.labels[self._value.robber]

    def robber_moves(self) -> list[Hashable]:
        """Where he may go or be placed, if it is his turn."""
        found = fetch_list(lib.cbg_pursuit_robber_moves, c_uint32, *self._subject, self._options)
        return self.graph._vertices(found)

    def cop_moves(self, cop: int) -> list[Hashable]:
        """Where one cop, counted from 0, may go or be placed, if it is the cops' turn."""
        found = fetch_list(lib.cbg_pursuit_cop_moves, c_uint32, *self._subject, cop, self._options)
        return self.graph._vertices(found)

    def play(self, move: Any) -> Position:
        """The position after a placement or a move. To stay is to go to the same vertex."""
        if self.captured:
            raise IllegalMove("the robber is already caught")
        if self._value.stage not in _COPS_STAGES:
            targets = [self.graph._number(move)]
        elif not isinstance(move, (list, tuple)) or len(move) != self.cop_count:
            raise IllegalMove(f"the cops move, so give a list of {self.cop_count} vertices")
        else:
            targets = self._numbers(move)
        after = object.__new__(Position)
        vars(after).update(vars(self))
        after._value = fetch(
            lib.cbg_pursuit_play, c.cbg_pursuit_position, *self._subject,
            c.cbg_pursuit_move(tuple(targets)), self._options,
        )
        return after

    def svg(self) -> Picture:
        return svg(self.graph, [cop for cop in self.cops if cop is not None], self.robber)

    def _repr_svg_(self) -> str | None:
        return self.svg() if self.graph.vertex_count <= MOST_VERTICES_SHOWN else None

    def _arguments(self) -> tuple[Any, ...]:
        turn = "robber" if self.stage == "move-robber" else "cops"
        return tuple(self.cops) or self.cop_count, self.robber, turn, self.rules

    def __reduce__(self) -> Any:
        return Position, (self.graph, *self._arguments())

    def __eq__(self, other: object) -> bool:
        return (
            isinstance(other, Position)
            and self._arguments() == other._arguments()
            and self.graph._equals(other.graph)
        )

    def __hash__(self) -> int:
        return hash(self._arguments())

    def __repr__(self) -> str:
        return f"<Position cops={self.cops} robber={self.robber!r} stage={self.stage!r}>"


class Table:
    """A solved game: the value of every position, for one graph and one number of cops."""

    def __init__(self, graph: Any, cops: int | None = None, *, rules: str = "plain") -> None:
        """By default the cop number plays."""
        graph = as_graph(graph)
        cops = cop_number(graph, rules=rules) if cops is None else cops
        self.start = Position(graph, cops, rules=rules)
        self._handle = fetch(
            lib.cbg_pursuit_table_new, c.cbg_pursuit_table, graph._handle, cops, options_for(rules)
        )

    def _check(self, position: Position) -> c.cbg_pursuit_position:
        start = self.start
        if (position.cop_count, position.rules) != (start.cop_count, start.rules):
            raise InvalidInput(f"the table is for {start.cop_count} cop(s), rules {start.rules!r}")
        if not position.graph._equals(start.graph):
            raise InvalidInput("the table is for another graph")
        return position._value

    def turns_left(self, position: Position) -> int | None:
        """The cops' turns until the capture with best play, or None if the robber escapes."""
        value = self._check(position)
        turns = fetch_number(lib.cbg_pursuit_table_turns_left, c_int64, self._handle, value)
        return optional(turns)

    def best_move(self, position: Position) -> Any:
        """A best move for the side whose turn it is, as Position.play() takes it."""
        value = self._check(position)
        move = fetch(lib.cbg_pursuit_table_best_move, c.cbg_pursuit_move, self._handle, value)
        if value.stage in _COPS_STAGES:
            return position._places(move.to)
        return position.graph.labels[move.to[0]]
