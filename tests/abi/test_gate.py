"""The library passes the ABI gate, and the gate catches each kind of break.

The breaks are made in a copy that holds the core alone, which builds in a second.
"""

import re
import shutil
import subprocess

import pytest

import gate
import headers

HEADER = "include/combgames/core.h"
SOURCE = "lib/core/version.c"
EXPORTS = "lib/libcombgames.map"
DECLARED = "uint32_t cbg_version_number(void);"
DEFINED = "uint32_t cbg_version_number(void)\n{"


def test_the_library_keeps_its_abi(root, build):
    assert gate.run("check", root, build / "lib/libcombgames.so") == []


def test_the_static_archive_has_prefixed_names_only(build):
    listing = gate.output_of("nm", "--extern-only", "--defined-only", build / "lib/libcombgames.a")
    names = re.findall(r" [A-Z] (\S+)$", listing, re.M)
    assert "cbg_context_new" in names
    assert [name for name in names if not name.startswith("cbg_")] == []


def test_the_shared_library_needs_libc_only(build):
    listing = gate.output_of("objdump", "-p", build / "lib/libcombgames.so")
    assert re.findall(r"SONAME +(\S+)", listing) == ["libcombgames.so.1"]
    assert set(re.findall(r"NEEDED +(\S+)", listing)) <= {"libc.so.6", "libpthread.so.0"}


def build_in(tree, flags="-g"):
    command = ["make", "-s", "-C", tree, "O=build", f"CFLAGS={flags}", "build/lib/libcombgames.so"]
    subprocess.run(["env", "-u", "MAKEFLAGS", "-u", "WERROR", *command], check=True)
    return tree / "build/lib/libcombgames.so"


@pytest.fixture(scope="module")
def released(root, tmp_path_factory):
    tree = tmp_path_factory.mktemp("released")
    shutil.copytree(root / "lib/core", tree / "lib/core")
    for folder in ("examples", "include/combgames", "tests/abi"):
        (tree / folder).mkdir(parents=True)
    for name in ("Makefile", HEADER):
        shutil.copy(root / name, tree / name)
    (tree / HEADER).write_text(re.sub(r"MINOR \d+", "MINOR 0", (root / HEADER).read_text()))
    for included in ("examples/packages.mk", "tests/tests.mk"):
        (tree / included).touch()
    (tree / "include/combgames.h").write_text('#include "combgames/core.h"\n')
    listed = "".join(f"{name};\n" for name in headers.read(tree / "include").functions)
    (tree / EXPORTS).write_text(f"COMBGAMES_1.0 {{\nglobal:\n{listed}local: *;\n}};\n")
    assert gate.run("record", tree, build_in(tree)) == []
    return tree


@pytest.fixture
def tree(released, tmp_path):
    return shutil.copytree(released, tmp_path / "tree", symlinks=True)


def edit(tree, *edits):
    for name, old, new in edits:
        text = (tree / name).read_text()
        assert old in text
        (tree / name).write_text(text.replace(old, new, 1))


def in_body(code):
    return [(SOURCE, DEFINED, "#include <stdio.h>\n#include <stdlib.h>\n" + DEFINED + code)]


def declaring(code):
    return [(HEADER, DECLARED, DECLARED + "\n" + code)]


NEW_DECLARATION = (HEADER, DECLARED, DECLARED + "\nvoid cbg_novelty(void);")
NEW_DEFINITION = (SOURCE, DEFINED, "void cbg_novelty(void) {}\n" + DEFINED)
NEW_IN_OLD_NODE = (EXPORTS, "local:", "cbg_novelty;\nlocal:")
NEW_IN_NEW_NODE = (EXPORTS, "};", "};\nCOMBGAMES_1.1 { global: cbg_novelty; } COMBGAMES_1.0;")

BREAKS = {
    "changed signature": (
        [(name, "uint32_t cbg_version", "uint64_t cbg_version") for name in (HEADER, SOURCE)],
        "abidiff",
    ),
    "removed function": (
        [(HEADER, DECLARED, ""), (EXPORTS, "cbg_version_number;", "")],
        "cbg_version_number was COMBGAMES_1.0 and is now gone",
    ),
    "undeclared export": ([NEW_DEFINITION, NEW_IN_NEW_NODE], "exported but not declared"),
    "unexported declaration": ([NEW_DECLARATION, NEW_DEFINITION], "declared but not exported"),
    "new symbol in a released node": (
        [NEW_DECLARATION, NEW_DEFINITION, NEW_IN_OLD_NODE],
        "new in the released node",
    ),
    "changed constant": ([(HEADER, "CBG_TOO_LARGE = 9", "CBG_TOO_LARGE = 99")], "was 9 and is now"),
    "unpinned constant": (declaring("enum { CBG_NOVEL = 1 };"), "CBG_NOVEL is not pinned"),
    "grown struct": (
        [(HEADER, "int64_t lower;", "int64_t first; int64_t lower;")],
        "offsetof(cbg_bounds,lower) was 0 and is now 8",
    ),
    "padded struct": (
        declaring("typedef struct cbg_odd { uint8_t a; uint32_t b; } cbg_odd;"),
        "padded",
    ),
    "bit-field": (declaring("typedef struct cbg_odd { uint32_t a : 3; } cbg_odd;"), "not a plain"),
    "macro": (declaring("#define CBG_TWICE(x) (2 * (x))"), "function-like macro"),
    "loose type": (declaring("typedef long (*cbg_odd)(void *user);"), "long is not FFI-plain"),
    "abort": (in_body("abort();"), "abort is imported"),
    "exit": (in_body("exit(1);"), "exit is imported"),
    "printing": (in_body('puts("");'), "puts is imported"),
    "file": (in_body('fopen("", "");'), "fopen is imported"),
    "global": (in_body("static int calls; calls++;"), "is writable data"),
    "thread-local": (in_body("static _Thread_local int calls = 1; calls++;"), "is writable data"),
}


@pytest.mark.parametrize("kind", BREAKS)
def test_the_gate_catches(kind, tree):
    edits, complaint = BREAKS[kind]
    edit(tree, *edits)
    assert complaint in "\n".join(gate.run("check", tree, build_in(tree)))


def test_the_gate_catches_a_build_without_debug_information(tree):
    shutil.rmtree(tree / "build")
    assert "build with -g" in "\n".join(gate.run("check", tree, build_in(tree, "-O0")))


def test_a_break_cannot_be_recorded(tree):
    edit(tree, *BREAKS["changed constant"][0])
    library = build_in(tree)
    assert gate.run("record", tree, library) != []
    assert gate.run("check", tree, library) != []


def test_an_addition_may_change_until_its_version_is_recorded(tree):
    edit(tree, (HEADER, "MINOR 0", "MINOR 1"), NEW_DECLARATION, NEW_DEFINITION, NEW_IN_NEW_NODE)
    assert gate.run("check", tree, build_in(tree)) == []
    assert gate.run("record", tree, build_in(tree)) == []
    edit(tree, *declaring("enum { CBG_NOVEL = 1 };"))
    assert gate.run("check", tree, build_in(tree)) == [
        "CBG_NOVEL is not pinned: run make abi-baseline"
    ]


def test_an_addition_in_a_new_node_passes_once_recorded(tree):
    edit(tree, NEW_DECLARATION, NEW_DEFINITION, NEW_IN_NEW_NODE)
    library = build_in(tree)
    assert gate.run("check", tree, library) == ["cbg_novelty is not pinned: run make abi-baseline"]
    assert gate.run("record", tree, library) == []
    assert gate.run("check", tree, library) == []
