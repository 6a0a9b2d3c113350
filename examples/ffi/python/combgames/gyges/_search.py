"""The library's functions for searching Gygès."""

from __future__ import annotations

from .._core import prototypes as c
from .._core.buffers import fetch
from .._core.engine import Searcher
from .._core.library import lib
from ._notation import spell_move

searcher = Searcher(
    c.cbg_gyges_analysis,
    spell_move,
    lambda: fetch(lib.cbg_gyges_options_new, c.cbg_gyges_options),
    {
        "level": lib.cbg_gyges_options_set_level,
        "depth": lib.cbg_gyges_options_set_depth,
        "nodes": lib.cbg_gyges_options_set_nodes,
        "seconds": lib.cbg_gyges_options_set_time,
        "clock": lib.cbg_gyges_options_set_clock,
        "seed": lib.cbg_gyges_options_set_seed,
        "listener": lib.cbg_gyges_options_set_listener,
        "repetition_penalty": lib.cbg_gyges_options_set_repetition_penalty,
    },
)
