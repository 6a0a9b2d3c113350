"""Runs every sample of the README and the manual.

    console   each "$ " line is run, and must print the lines under it; "..." matches anything, and
              is for what varies from run to run or is too long to show. Every command of a pipe
              must succeed, unless the line ends with a comment such as "# exit status 3".
    c, python, lua   a whole program, which must succeed; a "text" block next is its output
    js        a whole program too, which tests/js runs
    sh        set-up commands, which tests/install checks

A block marked "long" runs under make check-long. The blocks of a page share one empty folder.
"""

import os
import re
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

import pytest

ROOT = Path(__file__).resolve().parents[2]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
LANGUAGES = {"console", "c", "python", "lua"}

pytestmark = pytest.mark.native


class Block(NamedTuple):
    page: Path
    line: int
    language: str
    long: bool
    text: str
    output: object


def blocks_of(page):
    text = page.read_text() if page.exists() else ""
    fence = r"^```(\w*)( long)?\n(.*?)^```\n"
    for found in re.finditer(fence, text, re.M | re.S):
        after = re.match(r"\n```text\n(.*?)^```", text[found.end():], re.M | re.S)
        line = text.count("\n", 0, found.start()) + 1
        yield Block(page, line, found[1], bool(found[2]), found[3], after and after[1])


SAMPLES = [
    pytest.param(
        block, id=f"{page.name}:{block.line}", marks=[pytest.mark.long] if block.long else []
    )
    for page in PAGES
    for block in blocks_of(page)
    if block.language in LANGUAGES
]


def trimmed(text):
    return "\n".join(line.rstrip() for line in text.strip("\n").split("\n"))


def matches(expected, actual):
    pattern = ".*".join(map(re.escape, trimmed(expected).split("...")))
    return re.fullmatch(pattern, trimmed(actual), re.S) is not None


def commands_of(text):
    """Pairs of a command, with its continuation lines, and what it should print."""
    for part in re.split(r"^\$ ", text, flags=re.M)[1:]:
        found = re.match(r"((?:.*(?:\\|\|)\n)*.*\n)((?s:.*))", part)
        yield found[1], found[2]


def status_of(command):
    stated = re.search(r"# exit status (\d+)$", command.strip())
    return int(stated[1]) if stated else 0


@pytest.fixture(scope="module")
def shell(tmp_path_factory, build):
    folders = {page: tmp_path_factory.mktemp(page.stem) for page in PAGES}
    environment = {
        **os.environ,
        "PATH": f"{build / 'bin'}:{ROOT / 'examples'}:{os.environ['PATH']}",
        "LD_LIBRARY_PATH": str(build / "lib"),
        "LIBRARY_PATH": str(build / "lib"),
        "CPATH": str(ROOT / "include"),
        "PYTHONPATH": str(ROOT / "examples/ffi/python"),
        "LC_ALL": "C.UTF-8",
    }

    def run(page, command, stdin=""):
        return subprocess.run(
            ["bash", "-o", "pipefail", "-c", command], cwd=folders[page], env=environment,
            input=stdin, text=True, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, timeout=3600,
        )

    return run


RUN_PROGRAM = {
    "c": "${CC:-cc} -std=c99 -Wall -Wextra -Werror -x c - -o sample -lcombgames && ./sample",
    "python": f"{sys.executable} -",
    "lua": "luajit -",
}


@pytest.mark.parametrize("block", SAMPLES)
def test_sample(block, shell):
    if block.language == "console":
        assert block.text.startswith("$ ")
        for command, expected in commands_of(block.text):
            done = shell(block.page, command)
            assert matches(expected, done.stdout), f"$ {command}{done.stdout}"
            assert done.returncode == status_of(command), f"$ {command}{done.stdout}"
    else:
        done = shell(block.page, RUN_PROGRAM[block.language], block.text)
        assert done.returncode == 0, done.stdout
        assert block.output is None or matches(block.output, done.stdout), done.stdout


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_blocks_name_a_language_and_links_lead_somewhere(page):
    not_run_here = {"sh", "text", "cmake", "js"}
    assert {block.language for block in blocks_of(page)} <= LANGUAGES | not_run_here
    for target, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text()):
        linked = page.parent / target if target else page
        assert linked.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", linked.read_text(), re.M)
            assert anchor in [re.sub(r"[^\w -]", "", h.lower()).replace(" ", "-") for h in headings]


def test_a_wrong_output_does_not_match():
    assert matches("a\n...\nd\n", "a\nb\nc\nd \n")
    assert not matches("28 moves\n", "29 moves\n")
    assert not matches("a\n", "a\nb\n")
