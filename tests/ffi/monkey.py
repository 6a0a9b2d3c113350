"""Calls every public function at random, with a mix of valid, garbage and NULL arguments.

    monkey.py INCLUDE LIBRARY SEED ROUNDS

It knows only the headers, so a new function is covered as soon as it is declared. What a call
makes joins a pool that later calls draw from, as it is or slightly damaged. It keeps just one
promise of a caller's: that a pointer leads to as much memory as its size says.
"""

import ctypes
import random
import re
import sys
import tempfile
from collections import defaultdict
from pathlib import Path
from typing import Any

sys.path.insert(0, str(Path(__file__).resolve().parents[2] / "examples/ffi"))
import headers  # noqa: E402

ITEMS = 2048  # in each array: more than any size given, even times the heaps of a vector
SIZES = [0, 1, 1, 1, 2, 2, 3, 12, 40, 100]
SMALL = [0, 0, 1, 1, 2, 2, 3, 4, 5, 6, 9]
ODD = [16, 17, 33, 37, 255, 256, 10**6, 2**31 - 1, 2**31, 2**32 - 1, 2**53, 2**63, 2**64 - 1]
TEXTS = [
    b"", b"\xff\x00", b"petersen", b"grid:3x4", b"Dhc\nDhC\n", b"a b\nb c\n", b"1",
    b"nim", b"0.77", b"wythoff", b"sub:1,3", b"allbut:2", b"vec:1,0/1,2", b"graph:1,2/2/",
    b"squares", b"grundy", b"nim@3,4 0.07@9 wythoff@2,5", b"0: 3 -> 1", b"4,4,4", b"1 2 3",
    b"start", b"000212/300300/000001/000010/000010/032023 N", b"12 22 32", b"13-14=33", b"B",
    b"cram@2x3 chomp@3,2", b"geography@0-1,1-2 hackenbush@0-1", b"nodekayles@2x2 arckayles@0-1",
    b"0.F6", b"0.F6@7 euclid@2,5 lasker@3", b"ruler@3 turning-corners@1,2", b"a1-b1", b"take 1",
    b"graph@0", b"digraph { 0 -> 1 -> 2 }", b"&BP_", b"###\n#..\n#.#\n", b"a\nb\nc", b"queen:3",
    b"attack", b"lazy,surround", b"zombie", b"cop-speed=2,radius=1", b"robber-speed=inf", b"active",
    b"pursuit-strategy 1\nrules plain\nstart 0\nend\n", b"awari", b"halve-cycles,max-plies=3",
    b"0-0-0-1-2-0-0-1-0-0-1-0-21-22-S", b"FfBe", b"1. A a 2. B *", b"Event",
]
SCALARS: dict[str, Any] = {
    "void": None,
    "char": ctypes.c_char,
    "double": ctypes.c_double,
    "size_t": ctypes.c_size_t,
    "cbg_status": ctypes.c_int32,
    **{f"{u}int{n}_t": getattr(ctypes, f"c_{u}int{n}") for u in ("", "u") for n in (8, 32, 64)},
}


class Monkey:
    def __init__(self, include: Path, library: str, seed: int) -> None:
        self.declared = headers.read(include)
        with tempfile.TemporaryDirectory() as scratch:
            self.constants = headers.evaluate(include, self.declared.constants, Path(scratch))
        self.random = random.Random(seed)
        self.pool: dict[str, list[Any]] = defaultdict(list)
        self.types = dict(SCALARS)
        for name, fields in self.declared.structs.items():
            layout = {"_fields_": [(field, self.type_of(kind)) for field, kind in fields]}
            self.types[name] = type(name, (ctypes.Structure,), layout)

        self.lib = ctypes.CDLL(library)
        for name, signature in self.declared.functions.items():
            getattr(self.lib, name).restype = self.type_of(signature.result)
            getattr(self.lib, name).argtypes = [self.type_of(each) for each in signature.parameters]
        self.lib.cbg_context_error.restype = ctypes.c_char_p

    def type_of(self, spelled: str) -> Any:
        if array := re.fullmatch(r"([^[]+)\[(\w+)\](.*)", spelled):
            return self.type_of(array[1] + array[3]) * int(self.constants.get(array[2], array[2]))
        return self.types.get(spelled, ctypes.c_void_p)

    def number(self) -> int:
        return self.random.choice(ODD if self.random.random() < 0.1 else SMALL)

    def handle(self, name: str) -> Any:
        return self.random.choice(self.pool[name] or [None])

    def fill(self, value: Any) -> None:
        """Gives every number inside a struct or an array a new value."""
        if isinstance(value, ctypes.Structure):
            for field, *_ in value._fields_:
                if isinstance(getattr(value, field), (int, float)):
                    setattr(value, field, self.number())
                elif getattr(value, field) is not None:
                    self.fill(getattr(value, field))
            return
        for index in range(min(len(value), 16)):
            if isinstance(value[index], int):
                value[index] = self.number()
            else:
                self.fill(value[index])

    def copy_parsed_components(self, made: Any) -> None:
        """Boards come only from text. A bit of one may then be flipped."""
        size = ctypes.sizeof(made[0])
        for component in made[:3]:
            parsed = self.handle("cbg_impartial_sum")
            index = self.random.randrange(self.lib.cbg_impartial_sum_size(parsed))
            address = self.lib.cbg_impartial_sum_position(parsed) + index * size
            ctypes.memmove(ctypes.byref(component), address, size)
            if self.random.random() < 0.2:
                component.heaps[self.random.choice([0, 1, 15])] ^= 1 << self.random.randrange(64)

    def array(self, item: str) -> Any:
        made = (self.types[item] * ITEMS)()
        if item == "cbg_impartial_component":
            for component in made[: max(SIZES)]:
                component.heaps[0], component.heaps[1] = self.number(), self.number()
                component.rules = self.handle("cbg_impartial_rules")
            if self.pool["cbg_impartial_sum"] and self.random.random() < 0.6:
                self.copy_parsed_components(made)
        elif self.pool[item] and self.random.random() < 0.8:
            known = bytearray(self.random.choice(self.pool[item]))
            if self.random.random() < 0.3:
                known[self.random.randrange(len(known))] = self.number() % 256
            ctypes.memmove(made, bytes(known), len(known))
        elif self.random.random() < 0.6:
            self.fill(made)
        return made

    def argument(self, spelled: str, previous: Any) -> Any:
        if spelled == "size_t":
            is_text = isinstance(previous, ctypes.Array) and previous._type_ is ctypes.c_char
            whole = is_text and self.random.random() < 0.9
            return len(previous.value) if whole else self.random.choice(SIZES)
        if spelled == "double":
            return self.random.choice([0, 0.001, -1, 1e300, float("inf"), float("nan")])
        if spelled in SCALARS:
            return self.number()
        if not spelled.endswith("*") or spelled == "void*" or self.random.random() < 0.05:
            return None
        if spelled == "char*":
            return ctypes.create_string_buffer(self.random.choice(TEXTS), ITEMS)
        if spelled.endswith("**"):
            return (ctypes.c_void_p * 1)(1)  # a call must overwrite this, even if it fails
        if spelled[:-1] in self.declared.handles:
            return self.handle(spelled[:-1])
        return self.array(spelled[:-1])

    def new_context(self) -> Any:
        context = ctypes.c_void_p()
        assert self.lib.cbg_context_new(ctypes.byref(context)) == 0
        self.lib.cbg_context_set_time_limit(context, 0.002)
        self.lib.cbg_context_set_memory_limit(context, 16 << 20)
        self.lib.cbg_context_set_threads(context, self.random.choice([1, 1, 3]))
        return context

    def call(self, name: str) -> bool:
        """Makes one call and checks its manners. Tells whether it succeeded."""
        signature, context = self.declared.functions[name], self.new_context()
        arguments: list[Any] = [None]
        for spelled in signature.parameters:
            is_context = spelled == "cbg_context*"
            arguments.append(context if is_context else self.argument(spelled, arguments[-1]))
        result = getattr(self.lib, name)(*arguments[1:])

        status: int = result if signature.result == "cbg_status" else 0
        assert 0 <= status <= self.constants["CBG_CALLBACK_FAILED"], name
        if status != 0 and "cbg_context*" in signature.parameters:
            assert self.lib.cbg_context_error(context).decode(), f"{name} failed in silence"
        self.lib.cbg_context_free(context)

        for spelled, given in zip(signature.parameters, arguments[1:]):
            target = spelled.rstrip("*")
            if given is not None and spelled.endswith("**"):
                assert given[0] != 1, f"{name} left its handle unset"
                self.pool[target] += [given[0]] if given[0] else []
            elif given is not None and status == 0 and target in self.declared.structs:
                self.pool[target].append(bytes(given[0]))
        return status == 0

    def run(self, rounds: int) -> tuple[int, int]:
        """Gives how many functions succeeded at least once, and how many were called."""
        names = [name for name in self.declared.functions if not re.search("context|_free", name)]
        succeeded = {name for _ in range(rounds) for name in names if self.call(name)}
        for kind in self.declared.handles:
            for handle in self.pool[kind]:
                getattr(self.lib, f"{kind}_free")(handle)
        return len(succeeded), len(names)


if __name__ == "__main__":
    print(*Monkey(Path(sys.argv[1]), sys.argv[2], int(sys.argv[3])).run(int(sys.argv[4])))
