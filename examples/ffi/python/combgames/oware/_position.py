"""Positions and their moves."""

from __future__ import annotations

from ctypes import c_int32, c_uint32, c_uint64
from typing import Any, NamedTuple

from .._core import prototypes as c
from .._core.buffers import fetch, fetch_list, fetch_number, fetch_text, text
from .._core.engine import SIDES, Analysis, Fault
from .._core.library import lib
from .._core.picture import PAPER, WOOD, Canvas, Picture
from ._notation import fault_of, house_of, houses_of, rules_of, spell_house, spell_rules
from ._search import searcher

_STEPS = ("lift", "sow", "skip", "capture", "spare")


class Step(NamedTuple):
    """One frame of a move, and the board afterwards.

    `kind` is "lift", "sow", "skip", "capture", or "spare" for what a grand slam leaves.
    """

    kind: str
    house: str
    seeds: int
    in_hand: int
    houses: tuple[int, ...]
    captures: tuple[int, ...]


class Position:
    """A board, the side to move and the rules. It never changes, and knows of no history.

    str() draws it, and so does a notebook.
    """

    def __init__(self, notation: str = "start", rules: str = "abapa") -> None:
        """Reads a FEN such as "4-4-4-4-4-4-4-4-4-4-4-4-0-0-S"."""
        self._value = fetch(lib.cbg_oware_position_parse, c.cbg_oware_position, *text(notation))
        self._rules = rules_of(rules)

    @classmethod
    def _of(cls, value: c.cbg_oware_position, rules: c.cbg_oware_rules) -> Position:
        position = cls.__new__(cls)
        position._value, position._rules = value, rules
        return position

    @property
    def notation(self) -> str:
        return fetch_text(lib.cbg_oware_position_format, self._value)

    @property
    def rules(self) -> str:
        return spell_rules(self._rules)

    @property
    def houses(self) -> tuple[int, ...]:
        """The seeds in A to F, and then in a to f."""
        return tuple(self._value.houses)

    @property
    def captures(self) -> tuple[int, ...]:
        """Those of South, and of North."""
        return tuple(self._value.captures)

    @property
    def side(self) -> str:
        """Who moves: "south" or "north"."""
        return SIDES[int(self._value.side)]

    def moves(self) -> list[str]:
        found = fetch_list(lib.cbg_oware_moves, c_uint32, self._value, self._rules)
        return [spell_house(house) for house in found]

    def check(self, move: str) -> Fault | None:
        """Why a move is illegal, or None if it is legal."""
        asked = (self._value, house_of(move), self._rules)
        return fault_of(fetch_number(lib.cbg_oware_move_check, c_int32, *asked))

    def play(self, moves: str) -> Position:
        """The position after a move, or after several: "FfBe"."""
        value = self._value
        for house in houses_of(moves):
            value = fetch(lib.cbg_oware_play, c.cbg_oware_position, value, house, self._rules)
        return self._of(value, self._rules)

    def steps(self, move: str) -> list[Step]:
        """What the hand does in a move, for a front end to animate."""
        asked = (self._value, house_of(move), self._rules)
        return [
            Step(
                _STEPS[step.kind], spell_house(step.house), step.seeds, step.in_hand,
                tuple(step.houses), tuple(step.captures),
            )
            for step in fetch_list(lib.cbg_oware_steps, c.cbg_oware_step, *asked)
        ]

    def perft(self, depth: int) -> int:
        """How many sequences of `depth` moves there are."""
        return fetch_number(lib.cbg_oware_perft, c_uint64, self._value, depth, self._rules)

    def best_move(
        self, *, depth: int | None = None, nodes: int | None = None, seconds: float | None = None,
        level: int | None = None, seed: int | None = None,
    ) -> Analysis:
        """Asks the engine, which stops at the first of the limits given. Levels are 1 to 8.

        Without a limit, or with limits of 0, it thinks for about a second. If combgames.limits()
        stops it instead, the exception carries the best move so far.
        """
        if not self.moves():
            return Analysis(None, 0, 0, 0, [])
        game = fetch(lib.cbg_oware_game_new, c.cbg_oware_game, self._value, self._rules)
        return searcher.search(
            lib.cbg_oware_game_best_move, game, depth=depth, nodes=nodes, seconds=seconds,
            level=level, seed=seed,
        )

    def svg(self) -> Picture:
        """Draws the board with North at the top, and each side's captures at its right hand."""
        canvas = Canvas(496, 168, WOOD)
        for house, seeds in enumerate(self.houses):
            is_south = house < c.CBG_OWARE_ROW
            x = 108 + 56 * (house if is_south else c.CBG_OWARE_HOUSES - 1 - house)
            canvas.pit(x, 112 if is_south else 56, seeds)
            canvas.write(x, 152 if is_south else 16, spell_house(house), fill=PAPER)
        for x, side, seeds in zip((456, 40), SIDES, self.captures):
            canvas.pit(x, 84, seeds)
            canvas.write(x, 124, side.title(), fill=PAPER)
            canvas.write(x, 44, "to move" * (side == self.side), fill=PAPER)
        return canvas.finish()

    def _repr_svg_(self) -> str:
        return self.svg()

    def __reduce__(self) -> Any:
        return Position, (self.notation, self.rules)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Position) and self.__reduce__() == other.__reduce__()

    def __hash__(self) -> int:
        return hash(bytes(self._value))

    def __repr__(self) -> str:
        rules = "" if self.rules == "abapa" else f", {self.rules!r}"
        return f"Position({self.notation!r}{rules})"

    def __str__(self) -> str:
        return fetch_text(lib.cbg_oware_position_draw, self._value)
