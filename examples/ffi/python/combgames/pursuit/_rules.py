"""The rules of a pursuit, as the library's options."""

from __future__ import annotations

from functools import lru_cache

from .._core import prototypes as c
from .._core.buffers import fetch, fetch_text, text
from .._core.calls import call, set_option
from .._core.errors import InvalidInput
from .._core.library import lib


def options_for(rules: str, lazy: bool = False, symmetry: bool = True) -> c.cbg_pursuit_options:
    if not isinstance(rules, str):
        raise TypeError(f'rules are names joined by commas, such as "lazy,radius=1", not {rules!r}')
    return _shared_options(rules, bool(lazy), bool(symmetry))


@lru_cache(maxsize=64)
def _shared_options(rules: str, lazy: bool, symmetry: bool) -> c.cbg_pursuit_options:
    """Nothing changes the options afterwards, so calls and threads can share them."""
    options: c.cbg_pursuit_options = fetch(lib.cbg_pursuit_options_new, c.cbg_pursuit_options)
    call(lib.cbg_pursuit_options_set_rules, options, *text(rules))
    if lazy and lib.cbg_pursuit_options_set_lazy(options, True) != c.CBG_OK:
        raise InvalidInput(f"lazy cops do not go with the rules {rules!r}")
    set_option(lib.cbg_pursuit_options_set_symmetry, options, symmetry)
    return options


def rules_of(options: c.cbg_pursuit_options) -> str:
    return fetch_text(lib.cbg_pursuit_options_format_rules, options)
