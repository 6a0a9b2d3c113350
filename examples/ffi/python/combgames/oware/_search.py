"""The library's functions for searching oware."""

from __future__ import annotations

from .._core import prototypes as c
from .._core.buffers import fetch
from .._core.engine import Searcher
from .._core.library import lib
from ._notation import spell_house

searcher = Searcher(
    c.cbg_oware_analysis,
    spell_house,
    lambda: fetch(lib.cbg_oware_options_new, c.cbg_oware_options),
    {
        "level": lib.cbg_oware_options_set_level,
        "depth": lib.cbg_oware_options_set_depth,
        "nodes": lib.cbg_oware_options_set_nodes,
        "seconds": lib.cbg_oware_options_set_time,
        "clock": lib.cbg_oware_options_set_clock,
        "seed": lib.cbg_oware_options_set_seed,
        "listener": lib.cbg_oware_options_set_listener,
        "endgames": lib.cbg_oware_options_set_endgames,
    },
)
