"""Games in progress, and their records."""

from __future__ import annotations

from ctypes import c_uint8
from typing import Any

from .._core import prototypes as c
from .._core.buffers import fetch, fetch_text, text
from .._core.calls import call, optional
from .._core.engine import SIDES, STATES, Fault, SearchedGame
from .._core.errors import IllegalMove
from .._core.library import lib
from ._notation import Row, fault_of, rings_of, spell_move
from ._position import Position, side_number
from ._search import searcher


class Game(SearchedGame):
    """A game with its history, in which a position that comes a third time is a draw."""

    _search_with = (searcher, lib.cbg_gyges_game_best_move)

    def __init__(self, start: Position | str | None = None) -> None:
        """Starts from a position, or by default with each side's set-up."""
        start = Position(start) if isinstance(start, str) else start
        value = None if start is None else start._value
        self._handle = fetch(lib.cbg_gyges_game_new, c.cbg_gyges_game, value)

    @classmethod
    def parse(cls, record: str | bytes) -> Game:
        """Replays a record, such as `cbg-gyges play` saves."""
        game = cls.__new__(cls)
        game._handle = fetch(lib.cbg_gyges_game_parse, c.cbg_gyges_game, *text(record))
        return game

    @property
    def record(self) -> str:
        return fetch_text(lib.cbg_gyges_game_format, self._handle)

    @property
    def state(self) -> str:
        """One of "setting up", "playing", "south won", "north won" and "drawn"."""
        return STATES[int(lib.cbg_gyges_game_state(self._handle))]

    @property
    def plies(self) -> int:
        """How many moves have been played. A set-up is not a move."""
        return int(lib.cbg_gyges_game_plies(self._handle))

    @property
    def position(self) -> Position:
        return self.position_after(self.plies)

    def position_after(self, plies: int) -> Position:
        return Position._from(lib.cbg_gyges_game_position, self._handle, plies)

    @property
    def history(self) -> list[str]:
        """The moves that have been played."""
        return [
            spell_move(fetch(lib.cbg_gyges_game_move, c.cbg_gyges_move, self._handle, ply))
            for ply in range(self.plies)
        ]

    def comment(self, plies: int) -> str:
        """The record's comments on the position after so many moves."""
        return fetch_text(lib.cbg_gyges_game_comment, self._handle, plies)

    @property
    def players(self) -> dict[str, int | None]:
        """Who plays each side: 0 for a person, the level of an engine, or None if not known."""
        player = lib.cbg_gyges_game_player
        return {side: optional(player(self._handle, side_number(side))) for side in SIDES}

    def set_player(self, side: str, player: int | None) -> None:
        number = c.CBG_NONE if player is None else player
        call(lib.cbg_gyges_game_set_player, self._handle, side_number(side), number)

    def set_up(self, row: Row) -> None:
        """Arranges the home row of the side to move, such as "321123"."""
        call(lib.cbg_gyges_game_set_up, self._handle, rings_of(row))

    def check(self, move: str) -> Fault | None:
        """Why a move is illegal, or None if it is legal."""
        if self.state == "setting up":
            raise IllegalMove("the home rows are still to be set up")
        if self.state == "drawn":
            return fault_of(c.CBG_GYGES_FAULT_GAME_OVER)
        return self.position.check(move)

    def play(self, move: str) -> None:
        call(lib.cbg_gyges_game_play, self._handle, self.position._parse(move))

    def undo(self) -> None:
        """Takes back the last move or set-up."""
        call(lib.cbg_gyges_game_undo, self._handle)

    def best_setup(self, *, level: int | None = None, seed: int | None = None) -> str:
        """The engine's choice for set_up()."""
        row, options = (c_uint8 * c.CBG_GYGES_WIDTH)(), searcher.options(level=level, seed=seed)
        call(lib.cbg_gyges_game_best_setup, self._snapshot(), options, row)
        return "".join(map(str, row))

    def _repr_svg_(self) -> str:
        return self.position.svg()

    def __reduce__(self) -> Any:
        return Game.parse, (self.record,)

    def __repr__(self) -> str:
        return f"<Game {self.state} after {self.plies} plies>"
