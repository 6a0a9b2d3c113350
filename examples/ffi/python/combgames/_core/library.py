"""Loads the shared library, and gives each of its functions a prototype."""

from __future__ import annotations

import os
import sys
from ctypes import CDLL, PyDLL, c_int32, c_int64, c_size_t, c_uint32, c_uint64, sizeof
from pathlib import Path
from types import SimpleNamespace

from . import prototypes as c

_FILE_NAME = {"win32": "libcombgames-1.dll", "darwin": "libcombgames.1.dylib"}.get(
    sys.platform, "libcombgames.so.1"
)

# The least and the most that each integer type holds.
RANGES = {
    **{kind: (0, 2 ** (8 * sizeof(kind)) - 1) for kind in (c_uint32, c_uint64, c_size_t)},
    c_int32: (-(2**31), 2**31 - 1),
    c_int64: (-(2**63), 2**63 - 1),
}


def _path() -> str:
    """The user's choice, or else the wheel's own library, or else the system's."""
    bundled = Path(__file__).parent.parent / _FILE_NAME
    return os.environ.get("COMBGAMES_LIBRARY") or (str(bundled) if bundled.exists() else _FILE_NAME)


def _load() -> SimpleNamespace:
    path = _path()
    try:
        releasing_gil, holding_gil = CDLL(path), PyDLL(path)
        major, minor = divmod(releasing_gil.cbg_version_number() // 100, 100)
    except (OSError, AttributeError) as error:
        raise ImportError(
            f"{error}. Install this package with pip, or set COMBGAMES_LIBRARY to the file of"
            " libcombgames."
        ) from None
    if major != c.CBG_VERSION_MAJOR or minor < c.CBG_VERSION_MINOR:
        raise ImportError(
            f"{path} is libcombgames {major}.{minor}, but this package needs"
            f" {c.CBG_VERSION_MAJOR}.{c.CBG_VERSION_MINOR}. Upgrade it, or unset COMBGAMES_LIBRARY."
        )

    functions = SimpleNamespace()
    for name, (result, *parameters) in c.PROTOTYPES.items():
        # A game is mutable and its calls are brief, so the GIL can keep two threads apart.
        is_brief = "_game_" in name and "_best_" not in name
        function = (holding_gil if is_brief else releasing_gil)[name]
        function.restype, function.argtypes = result, parameters
        # The integer parameters, counted after the first, which is a context or a handle.
        ranges = [(at, *RANGES[kind]) for at, kind in enumerate(parameters[1:]) if kind in RANGES]
        setattr(function, "ranges", ranges)
        setattr(functions, name, function)
        if name.endswith("_free"):
            parameters[0].free = function
    return functions


lib = _load()
