"""Commands, run in an environment that has nothing of the tests' own."""

from __future__ import annotations

import os
import subprocess
from pathlib import Path

# Unoptimised, because these tests build the project several times and speed is not their subject.
FAST = "CFLAGS=-O0"
JOBS = f"-j{os.cpu_count()}"
CLEAN_ENVIRONMENT = {
    "PATH": os.environ["PATH"],
    "HOME": os.environ.get("HOME", "/"),
    "LC_ALL": "C.UTF-8",
}


def sh(command: str, cwd: Path | None = None, **variables: object) -> str:
    environment = {**CLEAN_ENVIRONMENT, **{name: str(value) for name, value in variables.items()}}
    done = subprocess.run(
        command, shell=True, cwd=cwd, env=environment, text=True, stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE, stderr=subprocess.STDOUT,
    )
    assert done.returncode == 0, f"$ {command}\n{done.stdout}"
    return done.stdout
