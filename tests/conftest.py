"""What the Python tests share. tests/run.sh tells them where the build is."""

import json
import os
import shlex
import signal
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parent.parent
BUILD = Path(os.environ.get("BUILD", ROOT / "build")).resolve()
# An emulator to run the programs under, such as qemu-aarch64.
RUNNER = shlex.split(os.environ.get("RUNNER", ""))
IS_WINDOWS = (BUILD / "bin" / "cbg-pursuit.exe").exists()


def pytest_configure(config):
    # A shell's background jobs ignore Ctrl-C, and the programs under test would inherit that.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    config.addinivalue_line("markers", "posix: needs signals, terminals, file modes or a shell")
    config.addinivalue_line("markers", "libraries: needs zlib and expat")
    config.addinivalue_line("markers", "long: runs under make check-long only")
    config.addinivalue_line("markers", "native: needs a plain build for this machine")


def pytest_collection_modifyitems(config, items):
    """Keeps either the long tests or the others, and only those that this build can run."""
    wants_long = "LONG_TESTS" in os.environ
    is_native = not RUNNER and "NOT_NATIVE" not in os.environ
    items[:] = [
        item
        for item in items
        if (item.get_closest_marker("long") is not None) == wants_long
        and (not IS_WINDOWS or item.get_closest_marker("posix") is None)
        and (not IS_WINDOWS or item.get_closest_marker("libraries") is None)
        and (is_native or item.get_closest_marker("native") is None)
    ]


class Program:
    """One of the built programs, run as a user would."""

    def __init__(self, name):
        self.name = name
        self.command = [*RUNNER, str(BUILD / "bin" / (name + ".exe" * IS_WINDOWS))]

    def run(self, *arguments, stdin="", status=0):
        """Runs it, checks its exit status, and gives its stdout and stderr as text."""
        done = subprocess.run(
            [*self.command, *map(str, arguments)],
            input=stdin.encode() if isinstance(stdin, str) else stdin,
            capture_output=True,
            timeout=3600,
        )
        done.stdout, done.stderr = done.stdout.decode(), done.stderr.decode()
        assert done.returncode == status, done.stderr
        return done

    def answers(self, *arguments, **settings):
        """The objects that it prints under --json."""
        lines = self.run("--json", *arguments, **settings).stdout.split("\n")[:-1]
        return [json.loads(line) for line in lines]

    def answer(self, *arguments, **settings):
        """The one object that it prints under --json."""
        (only,) = self.answers(*arguments, **settings)
        return only

    def refusal(self, *arguments, status=2, **settings):
        """What it says on stderr when it fails."""
        return self.run(*arguments, status=status, **settings).stderr


@pytest.fixture(scope="session")
def program():
    return Program


@pytest.fixture(scope="session")
def pursuit():
    return Program("cbg-pursuit")


@pytest.fixture(scope="session")
def impartial():
    return Program("cbg-impartial")


@pytest.fixture(scope="session")
def awale():
    return Program("cbg-awale")


@pytest.fixture(scope="session")
def gyges():
    return Program("cbg-gyges")


@pytest.fixture(scope="session")
def oware():
    return Program("cbg-oware")


@pytest.fixture(scope="session")
def data():
    return ROOT / "tests" / "data"


@pytest.fixture(scope="session")
def root():
    return ROOT


@pytest.fixture(scope="session")
def build():
    return BUILD
