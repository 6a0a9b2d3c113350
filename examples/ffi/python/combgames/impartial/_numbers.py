"""The arithmetic of Grundy values."""

from __future__ import annotations

from collections.abc import Iterable
from ctypes import c_uint64

from .._core.buffers import array, fetch_number
from .._core.library import lib


def nim_sum(values: Iterable[int]) -> int:
    """The Grundy value of a sum, from those of its parts."""
    packed = array(c_uint64, values)
    return int(lib.cbg_impartial_nim_sum(packed, len(packed)))


def nim_product(a: int, b: int) -> int:
    """The product which, with the nim sum, makes a field."""
    return int(lib.cbg_impartial_nim_product(*array(c_uint64, (a, b))))


def mex(values: Iterable[int]) -> int:
    """The least whole number that is not among the values."""
    packed = array(c_uint64, values)
    return fetch_number(lib.cbg_impartial_mex, c_uint64, packed, len(packed))
