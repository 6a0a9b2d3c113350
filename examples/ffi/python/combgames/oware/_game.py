"""Games in progress, and their records."""

from __future__ import annotations

from ctypes import c_int32, c_uint32
from typing import Any

from .._core import prototypes as c
from .._core.buffers import fetch, fetch_number, fetch_text, text
from .._core.calls import call
from .._core.engine import STATES, Fault, SearchedGame
from .._core.errors import Error
from .._core.library import lib
from ._notation import fault_of, house_of, houses_of, rules_of, spell_house
from ._position import Position
from ._search import searcher

_ENDINGS = (None, "majority", "no move", "repetition", "ply limit")


class Game(SearchedGame):
    """A game with its rules, history, tags and comments. It stops if a position recurs."""

    _search_with = (searcher, lib.cbg_oware_game_best_move)

    def __init__(self, start: Position | str = "start", rules: str | None = None) -> None:
        """The rules are by default those of the position."""
        start = Position(start) if isinstance(start, str) else start
        chosen = start._rules if rules is None else rules_of(rules)
        self._handle = fetch(lib.cbg_oware_game_new, c.cbg_oware_game, start._value, chosen)

    @classmethod
    def parse(cls, record: str | bytes, rules: str | None = None) -> Game:
        """Replays a record in Oware Game Notation. `rules` apply unless the record names some."""
        game, chosen = cls.__new__(cls), None if rules is None else rules_of(rules)
        game._handle = fetch(lib.cbg_oware_game_parse, c.cbg_oware_game, *text(record), chosen)
        return game

    @property
    def record(self) -> str:
        return fetch_text(lib.cbg_oware_game_format, self._handle)

    @property
    def state(self) -> str:
        """One of "playing", "south won", "north won" and "drawn"."""
        return STATES[int(lib.cbg_oware_game_state(self._handle))]

    @property
    def ending(self) -> str | None:
        """Why the game stopped: "majority", "no move", "repetition" or "ply limit"."""
        return _ENDINGS[int(lib.cbg_oware_game_ending(self._handle))]

    @property
    def score(self) -> tuple[int, int]:
        """South's and North's captures, with their shares of the board if the ending gives any."""
        score = lib.cbg_oware_game_score
        return score(self._handle, c.CBG_OWARE_SOUTH), score(self._handle, c.CBG_OWARE_NORTH)

    @property
    def plies(self) -> int:
        """How many moves have been played."""
        return int(lib.cbg_oware_game_plies(self._handle))

    @property
    def position(self) -> Position:
        return self.position_after(self.plies)

    def position_after(self, plies: int) -> Position:
        value = fetch(lib.cbg_oware_game_position, c.cbg_oware_position, self._handle, plies)
        return Position._of(value, fetch(lib.cbg_oware_game_rules, c.cbg_oware_rules, self._handle))

    @property
    def history(self) -> list[str]:
        """The moves that have been played."""
        return [
            spell_house(fetch_number(lib.cbg_oware_game_move, c_uint32, self._handle, ply))
            for ply in range(self.plies)
        ]

    def comment(self, plies: int) -> str:
        """The comment on the position after so many moves."""
        return fetch_text(lib.cbg_oware_game_comment, self._handle, plies)

    def set_comment(self, plies: int, comment: str) -> None:
        call(lib.cbg_oware_game_set_comment, self._handle, plies, *text(comment))

    @property
    def tags(self) -> dict[str, str]:
        """A copy of the record's tags, such as "Event" and "Result"."""
        handle = self._handle
        indices = range(lib.cbg_oware_game_tag_count(handle))
        names = [fetch_text(lib.cbg_oware_game_tag_name, handle, index) for index in indices]
        return {name: fetch_text(lib.cbg_oware_game_tag, handle, *text(name)) for name in names}

    def set_tag(self, name: str, value: str) -> None:
        """An empty value removes the tag."""
        call(lib.cbg_oware_game_set_tag, self._handle, *text(name), *text(value))

    def check(self, move: str) -> Fault | None:
        """Why a move is illegal, or None if it is legal."""
        judge = lib.cbg_oware_game_move_check
        return fault_of(fetch_number(judge, c_int32, self._handle, house_of(move)))

    def play(self, moves: str) -> None:
        """Plays a move, or several: "FfBe". If one is illegal, none is played."""
        before = self.plies
        try:
            for house in houses_of(moves):
                call(lib.cbg_oware_game_play, self._handle, house)
        except Error:
            while self.plies > before:
                self.undo()
            raise

    def undo(self) -> None:
        call(lib.cbg_oware_game_undo, self._handle)

    def _repr_svg_(self) -> str:
        return self.position.svg()

    def __reduce__(self) -> Any:
        return Game.parse, (self.record,)

    def __repr__(self) -> str:
        return f"<Game {self.state} after {self.plies} plies, {self.score[0]}-{self.score[1]}>"
