"""Positions: their moves, and who wins them."""

from __future__ import annotations

from collections.abc import Iterator
from ctypes import c_size_t, c_uint64
from dataclasses import dataclass
from functools import cached_property
from html import escape
from typing import Any, NamedTuple

from .._core import prototypes as c
from .._core.buffers import fetch_list, fetch_text
from .._core.errors import TooLarge
from .._core.library import lib
from ._board import Board
from ._moves import AnyMove, move_of, ply_of
from ._options import Solver, prepare
from ._rules import Game
from ._terms import Sum, Term, sum_of

_PAGE = 256


@dataclass(frozen=True)
class Answer:
    """For the player to move. `grundy` is None in misère play, or if it is out of reach.

    `move` is a winning Move, a BoardMove on a board, or None if there is none.
    """

    winning: bool
    terminal: bool
    grundy: int | None
    move: Any


class Component(NamedTuple):
    game: Game
    heaps: tuple[Any, ...]


class Position:
    """A sum of games, in which a player moves in any one component. It never changes."""

    def __init__(self, *terms: Term | Position) -> None:
        """A term is text such as "nim@3,4,5", a game paired with its heaps, or a Position."""
        self._sum = sum_of(
            each
            for term in terms
            for each in (term._terms if isinstance(term, Position) else [term])
        )

    @classmethod
    def _of(cls, terms: tuple[Term | Position, ...]) -> Position:
        return terms[0] if len(terms) == 1 and isinstance(terms[0], cls) else cls(*terms)

    @cached_property
    def _terms(self) -> tuple[Term, ...]:
        """Neighbouring texts are joined, so that equal games in them share their work again."""
        terms: list[Term] = []
        for term in map(self._sum.term, range(len(self._sum.array))):
            if isinstance(term, str) and terms and isinstance(terms[-1], str):
                terms[-1] += " " + term
            else:
                terms.append(term)
        return tuple(terms)

    @property
    def notation(self) -> str:
        """The position as text. A game that was made from a function has none."""
        return fetch_text(lib.cbg_impartial_position_format, *self._sum.subject)

    @property
    def components(self) -> list[Component | Board]:
        whole = self._sum
        return [
            Board(whole, at) if whole.is_board(at) else Component(whole.game(at), whole.heaps(at))
            for at in range(len(whole.array))
        ]

    def solve(
        self, *, misere: bool = False, grundy: bool | None = None, solver: Solver | None = None
    ) -> Answer:
        """Who wins, and how. In misère play the player who cannot move wins.

        `grundy` asks for the Grundy value whatever it costs (True), or only if it comes free
        (False). By default it is left out where it would cost far more than the outcome.
        """
        run, options = prepare(misere, grundy, solver)
        found = c.cbg_impartial_ply_answer()
        run(lib.cbg_impartial_ply_solve, *self._sum.subject, options, found)
        return Answer(
            bool(found.winning),
            bool(found.terminal),
            found.grundy if found.has_grundy else None,
            move_of(self._sum, found.ply) if found.has_move else None,
        )

    def _listed(self, function: Any, how: tuple[Any, Any], *values: Any) -> Iterator[AnyMove]:
        run, options = how
        cursor, plies = c.cbg_impartial_cursor(), (c.cbg_impartial_ply * _PAGE)()
        count = c_size_t(_PAGE)
        while count.value == _PAGE:
            run(function, *self._sum.subject, options, cursor, plies, *values, _PAGE, count)
            yield from (move_of(self._sum, ply) for ply in plies[: count.value])

    def moves(self) -> Iterator[AnyMove]:
        """The legal moves, which may be too many for any list."""
        return self._listed(lib.cbg_impartial_ply_list, prepare(), None)

    def moves_with_values(self, *, solver: Solver | None = None) -> Iterator[tuple[AnyMove, int]]:
        """The legal moves, each with the Grundy value of the position that it leaves."""
        values = (c_uint64 * _PAGE)()
        moves = self._listed(lib.cbg_impartial_ply_list, prepare(solver=solver), values)
        return ((move, values[index % _PAGE]) for index, move in enumerate(moves))

    def winning_moves(
        self, *, misere: bool = False, solver: Solver | None = None
    ) -> Iterator[AnyMove]:
        return self._listed(lib.cbg_impartial_ply_list_winning, prepare(misere, None, solver))

    def play(self, move: AnyMove | str) -> Position:
        """The position after a move, which may be text: "take 2 from 5", "0: 9 -> 3,4", "c2"."""
        whole, ply = self._sum, ply_of(self._sum, move)
        components = fetch_list(
            lib.cbg_impartial_ply_play, c.cbg_impartial_component, *whole.subject, ply,
            room=len(whole.array) + ply.parts,
        )
        after = Position.__new__(Position)
        after._sum = Sum(components, whole.owners, whole.games)
        return after

    def describe(self, move: AnyMove | str) -> str:
        """A move in English, such as "take 2 from the heap of 4"."""
        ply = ply_of(self._sum, move)
        return fetch_text(lib.cbg_impartial_ply_describe, *self._sum.subject, ply)

    def game_graph(self, limit: int = 500) -> dict[Position, list[Position]]:
        """Each position that can be reached, with those one move on. networkx.DiGraph takes it."""
        graph: dict[Position, list[Position]] = {self: []}
        waiting = [self]
        for position in waiting:
            successors: dict[Position, None] = {}
            for after in map(position.play, position.moves()):
                successors[after] = None
                if after not in graph:
                    if len(graph) >= limit:
                        raise TooLarge(f"over {limit} positions can be reached: raise limit=")
                    graph[after] = []
                    waiting.append(after)
            graph[position] = list(successors)
        return graph

    def __add__(self, other: Position) -> Position:
        return Position(self, other)

    def __reduce__(self) -> Any:
        return Position, self._terms

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Position) and self._terms == other._terms

    def __hash__(self) -> int:
        return hash(self._terms)

    def __repr__(self) -> str:
        has_notation = all(game._recipe is None for game in self._sum.games.values())
        terms = [self.notation] if has_notation and self._sum.array else self._terms
        return f"Position({', '.join(map(repr, terms))})"

    def _repr_html_(self) -> str | None:
        components = self.components
        if not any(isinstance(each, Board) for each in components):
            return None
        shown = (
            each.svg() if isinstance(each, Board) else escape(str(self._sum.term(index)))
            for index, each in enumerate(components)
        )
        return f'<div style="display:flex;gap:1em;align-items:center">{" + ".join(shown)}</div>'


def solve(
    *terms: Term | Position, misere: bool = False, grundy: bool | None = None,
    solver: Solver | None = None,
) -> Answer:
    """Solves a sum: Position(*terms).solve()."""
    return Position._of(terms).solve(misere=misere, grundy=grundy, solver=solver)
