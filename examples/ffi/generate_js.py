"""Prints the TypeScript declarations of the public headers: generate_js.py INCLUDE COMPILER...

The compiler is the one for WebAssembly. It alone knows where the fields of a struct lie there.
"""

import re
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

import headers

SCALARS = {
    "double": "f64",
    "size_t": "u32",
    **{f"{u}int{n}_t": f"{u or 'i'}{n}" for u in ("", "u") for n in (8, 32, 64)},
}

OPENING = """// The C headers for WebAssembly. generate_js.py writes this file: do not edit it.
import { array, f64, i32, i64, struct, u8, u32, u64 } from "./memory.js";
"""


def evaluate(include: Path, compiler: list[str], expressions: list[str]) -> dict[str, int]:
    """Nothing can run the program, so the values are read from the compiler's output."""
    lines = (f"long long value_{at} = {each};\n" for at, each in enumerate(expressions))
    command = [*compiler, f"-I{include}", "-S", "-emit-llvm", "-x", "c", "-", "-o", "-"]
    source = "#include <combgames.h>\n" + "".join(lines)
    output = subprocess.check_output(command, input=source, text=True)
    found = re.findall(r"@value_(\d+) = .*? i64 (-?\d+)", output)
    return {expressions[int(at)]: int(value) for at, value in found}


def type_of(declared: headers.Declarations, spelled: str) -> str:
    if array := re.fullmatch(r"([^[]+)\[(\w+)\](.*)", spelled):
        return f"array({type_of(declared, array[1] + array[3])}, {array[2]})"
    if spelled.endswith("*") or spelled in declared.callbacks:
        return "u32"
    spelled = declared.aliases.get(spelled, spelled)
    return SCALARS.get(spelled, spelled)


def functions(declared: headers.Declarations) -> Iterator[str]:
    methods, signatures = [], []
    for name, signature in declared.functions.items():
        is_status = signature.result == "cbg_status"
        result = "status" if is_status else type_of(declared, signature.result)
        names = list(signature.names)
        kinds = [type_of(declared, each) for each in signature.parameters]
        if is_status and signature.parameters[0] == "cbg_context*":
            result, names, kinds = "context", names[1:], kinds[1:]
        spelled = {"u64": "bigint", "i64": "bigint", "status": "void", "context": "void"}
        listed = (f"{each}_: {spelled.get(kind, 'number')}" for each, kind in zip(names, kinds))
        returned = "void" if result == "void" else spelled.get(result, "number")
        methods.append(f"  {name}: ({', '.join(listed)}) => {returned};")
        typed = (f"{each}:{kind}" for each, kind in zip(names, kinds))
        signatures.append(f'  {name}: "{" ".join([result, *typed])}",')
    yield "\n/** A function that gives a status throws it, and is given its context. */"
    yield from ("export interface Library {", *methods, "}")
    yield "\n/** The result of each function, and then its parameters. */"
    yield from ("export const signatures: Record<keyof Library, string> = {", *signatures, "};")


def generate(include: Path, compiler: list[str]) -> Iterator[str]:
    declared = headers.read(include)
    expressions = list(declared.constants)
    for name, fields in declared.structs.items():
        expressions += [f"sizeof({name})", *(f"offsetof({name}, {each})" for each, _ in fields)]
    values = evaluate(include, compiler, expressions)
    yield OPENING
    yield from (f"export const {name} = {values[name]};" for name in declared.constants)
    for name, fields in declared.structs.items():
        yield f"\nexport const {name} = struct({values[f'sizeof({name})']}, {{"
        for field, spelled in fields:
            offset = values[f"offsetof({name}, {field})"]
            yield f"  {field}: [{offset}, {type_of(declared, spelled)}],"
        yield "});"
    yield from functions(declared)


if __name__ == "__main__":
    print(*generate(Path(sys.argv[1]).resolve(), sys.argv[2:]), sep="\n")
