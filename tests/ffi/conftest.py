"""Lets the tests import the package from the source tree, over the library just built."""

import csv
import os
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("BUILD", ROOT / "build")).resolve()

os.environ["COMBGAMES_LIBRARY"] = str(BUILD / "lib/libcombgames.so")
os.environ["PYTHONPATH"] = str(ROOT / "examples/ffi/python")
sys.path += [os.environ["PYTHONPATH"], str(ROOT / "examples/ffi")]

# This interpreter cannot load a static library, a sanitized one, or one for another machine.
if "NOT_NATIVE" in os.environ or os.environ.get("RUNNER"):
    collect_ignore_glob = ["*test_*.py"]


@pytest.fixture(scope="session")
def rows(data):
    def read(name):
        with open(data / f"{name}.tsv", encoding="utf-8") as table:
            return list(csv.DictReader(table, delimiter="\t", quoting=csv.QUOTE_NONE))

    return read
