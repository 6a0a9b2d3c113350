"""The package's declarations are those of the headers, and it uses all that it should."""

import ctypes
import re

import pytest

import generate_python
import headers
from combgames._core import prototypes

# Why the package does without each of these.
LEFT_OUT = {
    "Python allocates, and the machine chooses its instructions": [
        "cbg_context_new_with_allocator", "cbg_context_set_vector_limit",
        "cbg_context_vector_level",
    ],
    "an exception from a callback stops a call": ["cbg_context_cancel", "cbg_context_clear_cancel"],
    "the caller set it, or a message says it": [
        "cbg_context_time_limit", "cbg_context_threads", "cbg_context_memory_needed",
        "cbg_pursuit_table_cops", "cbg_impartial_rules_kind", "cbg_impartial_rules_node_count",
        "cbg_impartial_sequence_bytes",
    ],
    "Graph.named() and Graph.coordinates() cover it": [
        "cbg_graph_new_grid", "cbg_graph_grid_width", "cbg_graph_grid_wraps", "cbg_graph_extent",
    ],
    "vertices are Python objects, not text": [
        "cbg_graph_find_vertex", "cbg_impartial_sum_parse_on", "cbg_impartial_rules_new_graph",
    ],
    "census() and survey() read streams": ["cbg_graph_text_is_stream"],
    "plies serve every game": [
        "cbg_impartial_move_parse", "cbg_impartial_move_format", "cbg_impartial_play",
        "cbg_impartial_moves", "cbg_impartial_solve", "cbg_impartial_winning_moves",
        "cbg_impartial_successors_add", "cbg_impartial_nim_best_move",
    ],
    "a table that grows could not be shared between threads": [
        "cbg_awale_table_reserve", "cbg_awale_table_grow", "cbg_awale_table_capacity",
    ],
    "an Engine has a table of its own": [
        "cbg_gyges_options_set_table_size", "cbg_oware_options_set_table_size",
    ],
    "a more general call does the same": [
        "cbg_pursuit_table_play", "cbg_gyges_adjacent", "cbg_gyges_move_check",
        "cbg_gyges_position_from_squares", "cbg_oware_best_move",
    ],
    "it is sum() of a tuple": ["cbg_awale_board_seeds", "cbg_oware_position_seeds"],
}


@pytest.fixture(scope="module")
def declared(root):
    return headers.read(root / "include")


def test_the_prototypes_are_up_to_date(root):
    generated = "\n".join(generate_python.generate(root / "include")) + "\n"
    with open(prototypes.__file__, encoding="utf-8") as committed:
        assert committed.read() == generated, "run: make bindings"


def test_structs_are_laid_out_as_the_compiler_does(declared, root, tmp_path):
    ours = {}
    for name, fields in declared.structs.items():
        struct = getattr(prototypes, name)
        ours[f"sizeof({name})"] = ctypes.sizeof(struct)
        for field, _ in fields:
            ours[f"offsetof({name}, {field})"] = getattr(struct, field).offset
    assert ours == headers.evaluate(root / "include", list(ours), tmp_path)


def test_each_function_is_used_or_deliberately_left_out(declared, root):
    sources = (root / "examples/ffi/python/combgames").rglob("*.py")
    text = "".join(path.read_text(encoding="utf-8") for path in sources)
    used = set(re.findall(r"\b(?:lib|releasing_gil)\.(cbg_\w+)", text))
    used |= {f"{handle}_free" for handle in re.findall(r"\bc\.(cbg_\w+)", text)}
    left_out = {name for names in LEFT_OUT.values() for name in names}
    assert set(declared.functions) - used == left_out
