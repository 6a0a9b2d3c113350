"""No mix of arguments crashes the library, hangs it, or fails without a message."""

import os
import subprocess
import sys

import pytest


@pytest.mark.parametrize("seed, rounds", [(1, 100), pytest.param(2, 2000, marks=pytest.mark.long)])
def test_random_calls(root, seed, rounds):
    arguments = [root / "include", os.environ["COMBGAMES_LIBRARY"], str(seed), str(rounds)]
    command = [sys.executable, "-X", "faulthandler", root / "tests/ffi/monkey.py", *arguments]
    succeeded, called = map(int, subprocess.check_output(command, timeout=3600).split())
    # Mere refusals would show little: most functions must also get past their checks.
    assert succeeded > 0.8 * called
