"""The part of the C headers that this package uses, under the same names.

A test compares every constant, struct and prototype here with the headers.
"""

from __future__ import annotations

import os
from ctypes import CDLL, CFUNCTYPE, POINTER, Structure, c_char_p, c_double, c_void_p
from ctypes import c_int32 as i32, c_int64 as i64, c_size_t as size
from ctypes import c_uint8 as u8, c_uint32 as u32, c_uint64 as u64
from typing import Any

try:
    lib = CDLL(os.environ.get("COMBGAMES_LIBRARY", "libcombgames.so.1"))
except OSError as error:
    raise ImportError(f"{error}. Install libcombgames, or set COMBGAMES_LIBRARY to its file.")

CBG_NONE = -1
CBG_INVALID_ARGUMENT = 1
CBG_PARSE_ERROR = 2
CBG_ILLEGAL_MOVE = 3
CBG_OUT_OF_MEMORY = 5
CBG_MEMORY_LIMIT = 6
CBG_TIME_LIMIT = 7
CBG_TOO_LARGE = 9
CBG_IMPARTIAL_MAX_HEAPS = 16
CBG_AWALE_MAX_PITS = 16
CBG_GYGES_SQUARES = 38
CBG_GYGES_MAX_MOVES = 1800
CBG_GYGES_MAX_DEPTH = 32


class Handle(c_void_p):
    """Frees what it points to when it is collected. A subclass is named as its C type."""

    def __init_subclass__(cls) -> None:
        cls._free = getattr(lib, f"{cls.__name__}_free")
        cls._free.restype, cls._free.argtypes = None, [cls]

    def __del__(self) -> None:
        self._free(self)

    def __reduce__(self) -> Any:
        raise TypeError("a handle of libcombgames cannot be copied or pickled")

    _free: Any


class cbg_context(Handle):
    pass


class cbg_graph(Handle):
    pass


class cbg_pursuit_options(Handle):
    pass


class cbg_pursuit_solution(Handle):
    pass


class cbg_impartial_rules(Handle):
    pass


class cbg_impartial_options(Handle):
    pass


class cbg_impartial_sum(Handle):
    pass


class cbg_impartial_sequence(Handle):
    pass


class cbg_awale_options(Handle):
    pass


class cbg_awale_solutions(Handle):
    pass


class cbg_gyges_options(Handle):
    pass


class cbg_bounds(Structure):
    _fields_ = [("lower", i64), ("upper", i64)]


class cbg_impartial_component(Structure):
    _fields_ = [("rules", c_void_p), ("heaps", u64 * CBG_IMPARTIAL_MAX_HEAPS)]


class cbg_impartial_move(Structure):
    _fields_ = [("component", u32), ("parts", u32), ("to", u64 * CBG_IMPARTIAL_MAX_HEAPS * 2)]


class cbg_impartial_answer(Structure):
    _fields_ = [
        ("winning", i32),
        ("terminal", i32),
        ("has_move", i32),
        ("has_grundy", i32),
        ("grundy", u64),
        ("move", cbg_impartial_move),
    ]


class cbg_awale_board(Structure):
    _fields_ = [("pits", u32), ("seeds", u32 * CBG_AWALE_MAX_PITS)]


class cbg_awale_ending(Structure):
    _fields_ = [("moves", u64), ("period", u64), ("saved", u32), ("board", cbg_awale_board)]


class cbg_gyges_position(Structure):
    _fields_ = [("rings", u8 * CBG_GYGES_SQUARES), ("side", u8)]


class cbg_gyges_move(Structure):
    _fields_ = [("start", u8), ("end", u8), ("drop", u8)]


class cbg_gyges_analysis(Structure):
    _fields_ = [
        ("nodes", u64),
        ("seconds", c_double),
        ("score", i32),
        ("depth", u32),
        ("line_length", u32),
        ("threads", u32),
        ("line", cbg_gyges_move * CBG_GYGES_MAX_DEPTH),
    ]


cbg_impartial_rule_function = CFUNCTYPE(i32, c_void_p, POINTER(u64), c_void_p)

P = POINTER
TEXT = [c_char_p, size]
TEXT_OUT = [c_char_p, size, P(size)]
COMPONENTS = [P(cbg_impartial_component), size]
BOARD = P(cbg_awale_board)
POSITION = P(cbg_gyges_position)


def listing(item: Any) -> list[Any]:
    return [P(item), size, P(size)]


# Functions that take a context and return a status, by their other parameters.
WITH_CONTEXT: dict[str, list[Any]] = {
    "cbg_context_set_memory_limit": [u64],
    "cbg_context_set_time_limit": [c_double],
    "cbg_context_set_threads": [u32],
    "cbg_graph_new": [u32, P(u32), size, P(cbg_graph)],
    "cbg_graph_new_named": [*TEXT, P(cbg_graph)],
    "cbg_graph_parse": [*TEXT, c_void_p, P(cbg_graph)],
    "cbg_graph_label": [cbg_graph, u32, *TEXT_OUT],
    "cbg_pursuit_options_new": [P(cbg_pursuit_options)],
    "cbg_pursuit_cop_number": [cbg_graph, cbg_pursuit_options, P(cbg_bounds)],
    "cbg_pursuit_census": [*TEXT, u64, cbg_pursuit_options, *listing(i32)],
    "cbg_pursuit_solve": [cbg_graph, u32, cbg_pursuit_options, P(cbg_pursuit_solution)],
    "cbg_pursuit_solve_fewest": [
        cbg_graph, cbg_pursuit_options, P(cbg_bounds), P(cbg_pursuit_solution)
    ],
    "cbg_pursuit_throttle": [
        cbg_graph, cbg_pursuit_options, P(cbg_bounds), P(cbg_pursuit_solution)
    ],
    "cbg_impartial_rules_parse": [*TEXT, P(cbg_impartial_rules)],
    "cbg_impartial_rules_new_function": [
        u32, cbg_impartial_rule_function, c_void_p, P(cbg_impartial_rules)
    ],
    "cbg_impartial_sum_parse": [*TEXT, P(cbg_impartial_sum)],
    "cbg_impartial_options_new": [P(cbg_impartial_options)],
    "cbg_impartial_solve": [*COMPONENTS, cbg_impartial_options, P(cbg_impartial_answer)],
    "cbg_impartial_sequence_new": [cbg_impartial_rules, u64, P(cbg_impartial_sequence)],
    "cbg_impartial_sequence_new_search": [cbg_impartial_rules, u64, P(cbg_impartial_sequence)],
    "cbg_impartial_sequence_values": [cbg_impartial_sequence, u64, size, P(u64)],
    "cbg_awale_board_parse": [*TEXT, BOARD],
    "cbg_awale_play": [BOARD, u32, BOARD],
    "cbg_awale_replay": [BOARD, P(u32), size, P(cbg_awale_ending)],
    "cbg_awale_priority": [BOARD, *listing(u32), P(cbg_awale_ending)],
    "cbg_awale_options_new": [P(cbg_awale_options)],
    "cbg_awale_solve": [BOARD, cbg_awale_options, P(cbg_bounds), P(cbg_awale_solutions)],
    "cbg_awale_solutions_get": [cbg_awale_solutions, u64, *listing(u32)],
    "cbg_gyges_position_parse": [*TEXT, POSITION],
    "cbg_gyges_position_format": [POSITION, *TEXT_OUT],
    "cbg_gyges_position_draw": [POSITION, *TEXT_OUT],
    "cbg_gyges_moves": [POSITION, *listing(cbg_gyges_move)],
    "cbg_gyges_move_parse": [POSITION, *TEXT, P(cbg_gyges_move)],
    "cbg_gyges_move_format": [P(cbg_gyges_move), *TEXT_OUT],
    "cbg_gyges_can_win": [POSITION, i32, P(i32)],
    "cbg_gyges_play": [POSITION, P(cbg_gyges_move), POSITION],
    "cbg_gyges_perft": [POSITION, u32, P(u64)],
    "cbg_gyges_prove": [POSITION, u32, P(cbg_bounds), *listing(cbg_gyges_move)],
    "cbg_gyges_options_new": [P(cbg_gyges_options)],
    "cbg_gyges_best_move": [POSITION, cbg_gyges_options, P(cbg_gyges_analysis)],
}

# Every function, by its result and then its parameters.
PROTOTYPES: dict[str, list[Any]] = {
    **{name: [i32, cbg_context, *parameters] for name, parameters in WITH_CONTEXT.items()},
    "cbg_version_text": [c_char_p],
    "cbg_status_text": [c_char_p, i32],
    "cbg_context_new": [i32, P(cbg_context)],
    "cbg_context_cancel": [None, cbg_context],
    "cbg_context_error": [c_char_p, cbg_context],
    "cbg_graph_vertex_count": [u32, cbg_graph],
    "cbg_graph_warning": [c_char_p, cbg_graph, u32],
    "cbg_pursuit_options_set_lazy": [i32, cbg_pursuit_options, i32],
    "cbg_pursuit_solution_cops": [u32, cbg_pursuit_solution],
    "cbg_pursuit_solution_capture_time": [i64, cbg_pursuit_solution],
    "cbg_pursuit_solution_placement": [P(u32), cbg_pursuit_solution],
    "cbg_impartial_rules_heap_count": [u32, c_void_p],
    "cbg_impartial_successors_add": [i32, c_void_p, P(u64), P(u64)],
    "cbg_impartial_sum_position": [P(cbg_impartial_component), cbg_impartial_sum],
    "cbg_impartial_sum_size": [size, cbg_impartial_sum],
    "cbg_impartial_options_set_misere": [i32, cbg_impartial_options, i32],
    "cbg_impartial_sequence_period": [i64, cbg_impartial_sequence],
    "cbg_impartial_sequence_preperiod": [i64, cbg_impartial_sequence],
    "cbg_impartial_sequence_saltus": [u64, cbg_impartial_sequence],
    "cbg_awale_options_set_target": [i32, cbg_awale_options, BOARD],
    "cbg_awale_options_set_overshoot": [i32, cbg_awale_options, i32],
    "cbg_awale_solutions_count": [u64, cbg_awale_solutions],
    "cbg_gyges_winner": [i32, POSITION],
    "cbg_gyges_options_set_level": [i32, cbg_gyges_options, u32],
    "cbg_gyges_options_set_depth": [i32, cbg_gyges_options, u32],
    "cbg_gyges_options_set_nodes": [i32, cbg_gyges_options, u64],
    "cbg_gyges_options_set_time": [i32, cbg_gyges_options, c_double],
    "cbg_gyges_options_set_seed": [i32, cbg_gyges_options, u64],
}

for name, (result, *parameters) in PROTOTYPES.items():
    getattr(lib, name).restype = result
    getattr(lib, name).argtypes = parameters
