"""The binding's constants, structs and prototypes are those of the headers."""

import ctypes
import re

import pytest

import headers
from combgames import _native

SCALARS = {
    "void": None,
    "void*": ctypes.c_void_p,
    "char*": ctypes.c_char_p,
    "double": ctypes.c_double,
    "size_t": ctypes.c_size_t,
    "cbg_status": ctypes.c_int32,
    **{f"{u}int{n}_t": getattr(ctypes, f"c_{u}int{n}") for u in ("", "u") for n in (8, 32, 64)},
}


@pytest.fixture(scope="module")
def declared(root):
    return headers.read(root / "include")


def agrees(declared, spelled, kind):
    """Whether a ctypes type stands for a C type."""
    if array := re.fullmatch(r"([^[]+)\[(\w+)\](.*)", spelled):
        length = int(array[2]) if array[2].isdigit() else getattr(_native, array[2])
        return kind._length_ == length and agrees(declared, array[1] + array[3], kind._type_)
    if spelled in SCALARS:
        return kind is SCALARS[spelled]
    if spelled[:-1] in declared.handles:
        return kind is ctypes.c_void_p or kind is getattr(_native, spelled[:-1], None)
    if spelled.endswith("*"):
        return issubclass(kind, ctypes._Pointer) and agrees(declared, spelled[:-1], kind._type_)
    return kind is getattr(_native, spelled)


def signature_agrees(declared, signature, kinds):
    spelled = [signature.result, *signature.parameters]
    return len(spelled) == len(kinds) and all(map(agrees, [declared] * len(kinds), spelled, kinds))


def test_prototypes(declared):
    prototypes = dict(_native.PROTOTYPES)
    for handle in _native.Handle.__subclasses__():
        prototypes[f"{handle.__name__}_free"] = [None, handle]
    for name, kinds in prototypes.items():
        assert signature_agrees(declared, declared.functions[name], kinds), name


def test_a_wrong_prototype_is_noticed(declared):
    signature, kinds = declared.functions["cbg_gyges_perft"], _native.PROTOTYPES["cbg_gyges_perft"]
    assert not signature_agrees(declared, signature, kinds[:-1])
    assert not signature_agrees(declared, signature, [*kinds[:-1], ctypes.POINTER(ctypes.c_uint32)])


def test_every_function_called_has_a_prototype_and_no_other(root):
    sources = (root / "examples/ffi/python/combgames").glob("*.py")
    called = {name for path in sources for name in re.findall(r"\blib\.(\w+)", path.read_text())}
    assert called == set(_native.PROTOTYPES)


def test_structs_and_callbacks(declared):
    mirrored = [name for name in declared.structs if hasattr(_native, name)]
    assert len(mirrored) == sum(hasattr(each, "_fields_") for each in vars(_native).values())
    for name in mirrored:
        fields = getattr(_native, name)._fields_
        assert [field for field, _ in fields] == [field for field, _ in declared.structs[name]]
        for (field, kind), (_, spelled) in zip(fields, declared.structs[name]):
            assert agrees(declared, spelled, kind), (name, field)

    name = "cbg_impartial_rule_function"
    callback = getattr(_native, name)
    kinds = [callback._restype_, *callback._argtypes_]
    assert signature_agrees(declared, declared.callbacks[name], kinds)


def test_constants(root, tmp_path):
    ours = {name: value for name, value in vars(_native).items() if name.startswith("CBG_")}
    assert ours == headers.evaluate(root / "include", list(ours), tmp_path)
