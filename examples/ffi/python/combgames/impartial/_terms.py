"""A sum as the library holds it, and the terms that it is made from."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Sequence
from ctypes import c_uint64
from typing import Any, Union

from .._core import prototypes as c
from .._core.buffers import array, fetch, fetch_text, text
from .._core.library import lib
from ._rules import Game, as_game, heaps_of

Term = Union[str, tuple[Union[Game, str], Any]]


class Sum:
    """An array of components, and the owners of the rule sets that they point to.

    `games` has, by the address of its rule set, each Game that has been needed so far.
    """

    def __init__(self, components: Sequence[Any], owners: list[Any], games: dict[int, Game]):
        self.array = (c.cbg_impartial_component * len(components))(*components)
        self.subject = (self.array, len(components))
        self.owners, self.games = owners, games

    def game(self, component: int) -> Game:
        address = self.array[component].rules
        if address not in self.games:
            self.games[address] = Game._over(c.cbg_impartial_rules.borrowed(address, self.owners))
        return self.games[address]

    def is_board(self, component: int) -> bool:
        traits = lib.cbg_impartial_rules_traits(self.game(component)._handle)
        return bool(traits & c.CBG_IMPARTIAL_TRAIT_BOARD)

    def heaps(self, component: int) -> tuple[Any, ...]:
        game = self.game(component)
        return shown(game, self.array[component].heaps[: game.heap_count])

    def term(self, component: int) -> Term:
        game = self.game(component)
        if game._recipe is None:
            return fetch_text(lib.cbg_impartial_position_format, self.array[component], 1)
        heaps = self.heaps(component)
        return game, heaps if len(heaps) > 1 else heaps[0]


def shown(game: Game, heaps: list[int]) -> tuple[Any, ...]:
    """Heaps as the user knows them. On a graph they are vertices."""
    return tuple(heaps) if game._graph is None else tuple(game._graph._vertices(heaps))


def numbered(game: Game, heaps: Iterable[Any]) -> Any:
    return array(c_uint64, heaps if game._graph is None else map(game._graph._number, heaps))


def _components(game: Game, heaps: Any) -> list[c.cbg_impartial_component]:
    count = game.heap_count
    if game._graph is not None:
        is_one = isinstance(heaps, Hashable) and not isinstance(heaps, (range, frozenset))
        each = [[heaps]] if is_one else [[vertex] for vertex in heaps]
    elif count == 1 and isinstance(heaps, Iterable):
        each = [heaps_of(one, 1) for one in heaps]  # several heaps of a one-heap game are their sum
    else:
        each = [heaps_of(heaps, count)]
    rules = game._handle.value
    return [c.cbg_impartial_component(rules, tuple(numbered(game, one))) for one in each]


def sum_of(terms: Iterable[Term]) -> Sum:
    components: list[Any] = []
    owners: list[Any] = []
    games: dict[int, Game] = {}
    for term in terms:
        if isinstance(term, str):
            parsed = fetch(lib.cbg_impartial_sum_parse, c.cbg_impartial_sum, *text(term))
            owners.append(parsed)
            size = lib.cbg_impartial_sum_size(parsed)
            components += lib.cbg_impartial_sum_position(parsed)[:size]
        elif isinstance(term, Sequence) and len(term) == 2 and isinstance(term[0], (Game, str)):
            game = as_game(term[0])
            games[game._handle.value] = game
            components += _components(game, term[1])
        else:
            raise TypeError(f'a term is like "nim@3,4,5" or ("nim", [3, 4, 5]), not {term!r}')
    return Sum(components, owners, games)
