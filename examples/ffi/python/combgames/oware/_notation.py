"""Rules, houses and faults, between text and the library's forms."""

from __future__ import annotations

from ctypes import c_uint32
from functools import lru_cache
from typing import Any

from .._core import prototypes as c
from .._core.buffers import fetch, fetch_list, fetch_text, text
from .._core.engine import Fault
from .._core.errors import InvalidInput
from .._core.library import lib


@lru_cache(maxsize=64)
def rules_of(names: str) -> Any:
    return fetch(lib.cbg_oware_rules_parse, c.cbg_oware_rules, *text(names))


def spell_rules(rules: c.cbg_oware_rules) -> str:
    return fetch_text(lib.cbg_oware_rules_format, rules)


def houses_of(moves: str) -> list[int]:
    if not isinstance(moves, str):
        raise TypeError(f'a move is the letter of a house, such as "C", not {moves!r}')
    return list(fetch_list(lib.cbg_oware_moves_parse, c_uint32, *text(moves)))


def house_of(move: str) -> int:
    houses = houses_of(move)
    if len(houses) != 1:
        raise InvalidInput(f"{move!r} is not one house")
    return houses[0]


def spell_house(house: int) -> str:
    return str(lib.cbg_oware_house_text(house).decode())


def fault_of(fault: int) -> Fault | None:
    name, words = lib.cbg_oware_fault_name(fault), lib.cbg_oware_fault_text(fault)
    return Fault(name.decode(), words.decode()) if fault else None
