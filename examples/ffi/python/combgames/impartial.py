"""Nim and its relatives, rules of your own, and sums of them.

    solve("nim@3,4,5 wythoff@3,2")
    solve((Game("0.77"), 12), (Game.from_function(halve_or_take_one), 1000))
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from ctypes import c_uint64
from dataclasses import dataclass
from typing import Any, NamedTuple, Union

from . import _native as c
from ._calls import array, call, call_long, optional, set_option, text
from ._errors import Error, InvalidInput
from ._native import lib

Heaps = Union[int, Sequence[int]]


class Split(NamedTuple):
    """What a rule function gives for a move that leaves two separate games."""

    first: Heaps
    second: Heaps


def _heap_array(heaps: Heaps, count: int) -> Any:
    made = array(c_uint64, heaps if isinstance(heaps, Iterable) else [heaps])
    if len(made) != count:
        raise InvalidInput(f"{heaps} is not a position of a game on {count} heap(s)")
    return made


class Period(NamedTuple):
    """G(n + period) = G(n) + saltus for every n from the preperiod on."""

    preperiod: int
    period: int
    saltus: int = 0


class Game:
    """A rule set, such as "nim", "wythoff", "sub:1,3,4" or the octal code "0.77"."""

    def __init__(self, notation: str) -> None:
        self._handle = c.cbg_impartial_rules()
        self._callback: Any = None
        self._raised: list[BaseException] = []  # by the rule function: they cannot pass through C
        call_long(lib.cbg_impartial_rules_parse, *text(notation), self._handle)

    @classmethod
    def from_function(cls, moves: Callable[..., Iterable[Heaps | Split]], heaps: int = 1) -> Game:
        """The game in which `moves`, given one argument a heap, lists the positions one move on."""
        game = cls.__new__(cls)
        raised = game._raised = []

        def list_moves(_: Any, position: Any, successors: Any) -> int:
            try:
                for move in moves(*position[:heaps]):
                    if isinstance(move, Split):
                        first, second = (_heap_array(part, heaps) for part in move)
                    else:
                        first, second = _heap_array(move, heaps), None
                    if lib.cbg_impartial_successors_add(successors, first, second) != 0:
                        break
            except BaseException as error:
                raised.append(error)
                return 1
            return 0

        game._handle = c.cbg_impartial_rules()
        game._callback = c.cbg_impartial_rule_function(list_moves)
        call(lib.cbg_impartial_rules_new_function, heaps, game._callback, None, game._handle)
        return game

    def values(self, upto: int, start: int = 0) -> list[int]:
        """The Grundy values of the heaps from `start` to `upto`, both included."""
        sequence = c.cbg_impartial_sequence()
        call_long(lib.cbg_impartial_sequence_new, self._handle, upto, sequence)
        values = (c_uint64 * max(upto + 1 - start, 0))()
        call_long(lib.cbg_impartial_sequence_values, sequence, start, len(values), values)
        return list(values)

    def period(self, upto: int = 2**20) -> Period | None:
        """The least period, if the values up to `upto` prove one."""
        sequence = c.cbg_impartial_sequence()
        call_long(lib.cbg_impartial_sequence_new_search, self._handle, upto, sequence)
        period = optional(lib.cbg_impartial_sequence_period(sequence))
        if period is None:
            return None
        preperiod = lib.cbg_impartial_sequence_preperiod(sequence)
        return Period(preperiod, period, lib.cbg_impartial_sequence_saltus(sequence))


class Move(NamedTuple):
    """A component, counted from 0, with its heaps before and after. A split leaves more heaps."""

    component: int
    before: tuple[int, ...]
    after: tuple[int, ...]


@dataclass(frozen=True)
class Answer:
    """For the player to move. `grundy` is None in misère play, or if it is out of reach."""

    winning: bool
    terminal: bool
    grundy: int | None
    move: Move | None


def _components(term: str | tuple[Game | str, Heaps], owners: list[Any]) -> list[Any]:
    """The components of one term. They borrow from what is added to `owners`."""
    if isinstance(term, str):
        parsed = c.cbg_impartial_sum()
        call_long(lib.cbg_impartial_sum_parse, *text(term), parsed)
        owners.append(parsed)
        return list(lib.cbg_impartial_sum_position(parsed)[: lib.cbg_impartial_sum_size(parsed)])
    if len(term) != 2 or not isinstance(term[0], (Game, str)):
        raise TypeError(f'a term is like "nim@3,4,5" or ("nim", [3, 4, 5]), not {term!r}')
    game, heaps = term[0] if isinstance(term[0], Game) else Game(term[0]), term[1]
    owners.append(game)
    count = lib.cbg_impartial_rules_heap_count(game._handle)
    each: Iterable[Heaps] = [heaps]
    if count == 1 and isinstance(heaps, Iterable):
        each = heaps  # several heaps of a one-heap game are their sum
    rules = game._handle.value
    return [c.cbg_impartial_component(rules, tuple(_heap_array(one, count))) for one in each]


def _move(position: Any, move: c.cbg_impartial_move) -> Move:
    component = position[move.component]
    count = lib.cbg_impartial_rules_heap_count(component.rules)
    after = tuple(heap for part in move.to[: move.parts] for heap in part[:count])
    return Move(move.component, tuple(component.heaps[:count]), after)


def solve(*terms: str | tuple[Game | str, Heaps], misere: bool = False) -> Answer:
    """Solves a sum. A term is text such as "nim@3,4,5", or a game paired with its heaps."""
    owners: list[Any] = []
    components = [component for term in terms for component in _components(term, owners)]
    position = (c.cbg_impartial_component * len(components))(*components)
    setattr(position, "owners", owners)  # after a second Ctrl-C the call outlasts this function

    options, answer = c.cbg_impartial_options(), c.cbg_impartial_answer()
    call(lib.cbg_impartial_options_new, options)
    set_option(lib.cbg_impartial_options_set_misere, options, bool(misere))
    try:
        call_long(lib.cbg_impartial_solve, position, len(position), options, answer)
    except Error:
        for owner in owners:
            if isinstance(owner, Game) and owner._raised:
                raise owner._raised.pop() from None
        raise
    return Answer(
        bool(answer.winning),
        bool(answer.terminal),
        answer.grundy if answer.has_grundy else None,
        _move(position, answer.move) if answer.has_move else None,
    )
