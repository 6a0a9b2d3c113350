"""Prints the ctypes declarations of the public headers: generate_python.py INCLUDE

`make bindings` keeps the output in the Python package, which then installs without this script.
"""

import re
import sys
import tempfile
import textwrap
from collections.abc import Iterable, Iterator
from pathlib import Path

import headers

SCALARS = {
    "void": "None",
    "void*": "c_void_p",
    "char*": "c_char_p",
    "double": "c_double",
    "size_t": "c_size_t",
    **{f"{u}int{n}_t": f"c_{u}int{n}" for u in ("", "u") for n in (8, 32, 64)},
}

OPENING = '''"""The C headers for ctypes. `make bindings` generates this file: do not edit it."""

from ctypes import CFUNCTYPE, POINTER, Structure, c_char_p, c_double, c_size_t, c_void_p
from ctypes import c_int32, c_int64, c_uint8, c_uint32, c_uint64
from typing import Any

from .handle import Handle
'''


class Translator:
    def __init__(self, declared: headers.Declarations) -> None:
        self.declared = declared
        self.owned = sorted(
            name for name in declared.handles if f"{name}_free" in declared.functions
        )

    def type_of(self, spelled: str, borrowed: bool) -> str:
        """A handle that is borrowed is a bare address, so that nothing frees it."""
        if array := re.fullmatch(r"([^[]+)\[(\w+)\](.*)", spelled):
            return f"{self.type_of(array[1] + array[3], borrowed)} * {array[2]}"
        spelled = self.declared.aliases.get(spelled, spelled)
        if spelled in SCALARS:
            return SCALARS[spelled]
        if not spelled.endswith("*"):
            return spelled
        target = spelled[:-1]
        if target in self.declared.handles:
            return target if target in self.owned and not borrowed else "c_void_p"
        return f"POINTER({self.type_of(target, borrowed)})"

    def types_of(self, signature: headers.Signature, borrowed: bool) -> Iterator[str]:
        yield self.type_of(signature.result, True)
        yield from (self.type_of(each, borrowed) for each in signature.parameters)


def listed(opening: str, items: Iterable[str], closing: str, indent: str = "") -> str:
    inside = ", ".join(items)
    if len(line := indent + opening + inside + closing) <= 100:
        return line
    deeper = indent + "    "
    lines = textwrap.fill(inside, 100, initial_indent=deeper, subsequent_indent=deeper)
    return f"{indent}{opening}\n{lines}\n{indent}{closing}"


def generate(include: Path) -> Iterator[str]:
    declared = headers.read(include)
    translator = Translator(declared)
    yield OPENING
    with tempfile.TemporaryDirectory() as scratch:
        names = ["CBG_VERSION_MAJOR", "CBG_VERSION_MINOR", *declared.constants]
        for name, value in headers.evaluate(include, names, Path(scratch)).items():
            yield f"{name} = {value}"
    for name in translator.owned:
        yield f"\n\nclass {name}(Handle):\n    pass"
    for name, fields in declared.structs.items():
        yield f"\n\nclass {name}(Structure):\n    _fields_ = ["
        for field, spelled in fields:
            yield f'        ("{field}", {translator.type_of(spelled, True)}),'
        yield "    ]"
    yield "\n"
    for name, signature in declared.callbacks.items():
        yield listed(f"{name} = CFUNCTYPE(", translator.types_of(signature, True), ")")
    yield "\n# The result of each function, and then its parameters."
    yield "PROTOTYPES: dict[str, list[Any]] = {"
    for name, signature in declared.functions.items():
        yield listed(f'"{name}": [', translator.types_of(signature, False), "],", "    ")
    yield "}"


if __name__ == "__main__":
    print(*generate(Path(sys.argv[1]).resolve()), sep="\n")
