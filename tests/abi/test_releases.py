"""What was written against release 1.0 passes that release's own tests on today's library.

The release is built from its commit, so these tests need the whole git history.
"""

import os
import re
import shutil
import subprocess
import sys

import pytest

pytestmark = pytest.mark.long

RELEASE = "01918df"

# The tests of 1.0 that no longer pass, by what they expected. None of them expected an answer.
OUTGROWN = {
    "the version 1.0.0": [
        f"test_the_version_is_the_header_s[cbg-{game}]"
        for game in ("pursuit", "impartial", "awale", "gyges")
    ],
    "a refusal of what is now read": [
        "test_other_networkx_formats_are_named[write_gml-GML]",
        "test_other_networkx_formats_are_named[write_pajek-Pajek]",
        "test_other_nauty_codes_are_named[-z-digraph6]",
        "test_refusals[arguments0-2-0.8@3: expected an octal digit]",
        "test_failures_are_exceptions_with_a_reason[<lambda>-InvalidInput-8]",
    ],
    "less under a limit than is now proved": [
        "test_a_limit_may_leave_no_solution",
        "test_a_limit_leaves_bounds[number-cop_number]",
        "test_a_limit_leaves_bounds[solve-cop_number]",
        "test_a_limit_leaves_bounds[throttle-throttling_number]",
        "test_a_limit_leaves_the_count_so_far",
    ],
}

# These take a cycle of 1,200 vertices for an endless job. It is now solved in a moment, so the
# first would pass or fail with the machine's speed, and the second would wait for ever.
NOT_RUN = [
    "tests/cli/test_common.py::test_limits_give_status_3_and_the_remedy[cbg-pursuit]",
    "tests/cli/test_common.py::test_long_work_shows_progress_and_stops_on_ctrl_c[cbg-pursuit]",
]


@pytest.fixture(scope="module")
def release(root, build, tmp_path_factory):
    """The tree of 1.0, built, with today's shared library in place of its own."""
    tree = tmp_path_factory.mktemp("release")
    archive = subprocess.check_output(["git", "archive", RELEASE], cwd=root)
    subprocess.run(["tar", "-x"], input=archive, cwd=tree, check=True)
    command = ["make", "-s", f"-j{os.cpu_count()}", "CFLAGS=-O0"]
    subprocess.run(command, cwd=tree, env={"PATH": os.environ["PATH"]}, check=True)
    shutil.copyfile(build / "lib/libcombgames.so", tree / "build/lib/libcombgames.so.1.0.0")
    return tree


def failures(tree, *arguments):
    """The names of the tests that fail, and how many pass."""
    command = [sys.executable, "-B", "-m", "pytest", "-q", "-rfE", "--tb=no", *arguments]
    environment = {"PATH": os.environ["PATH"], "LC_ALL": "C.UTF-8", "COLUMNS": "300"}
    done = subprocess.run(
        command, cwd=tree, env=environment, capture_output=True, text=True, timeout=1800
    )
    names = re.findall(r"^(?:FAILED|ERROR) \S+?::(\w+(?:\[.*?\])?)(?: - |$)", done.stdout, re.M)
    return set(names), int(re.search(r"(\d+) passed", done.stdout)[1])


def test_its_programs_and_its_python_package(release):
    skipping = [f"--deselect={name}" for name in NOT_RUN]
    failed, passed = failures(release, "tests/cli", "tests/ffi", *skipping)
    assert failed == {name for names in OUTGROWN.values() for name in names} and passed > 400


def test_its_python_scripts_on_today_s_package(release, root, tmp_path):
    tree = shutil.copytree(release, tmp_path / "tree", symlinks=True)
    package = "examples/ffi/python/combgames"
    shutil.rmtree(tree / package)
    shutil.copytree(root / package, tree / package)
    script = tree / "tests/ffi/test_python.py"
    script.write_text(script.read_text().replace("import _native, ", "import "))
    failed, passed = failures(tree, script)
    assert passed > 20 and failed == {
        "test_handles_are_freed",  # looks into a private module
        "test_a_networkx_graph_keeps_its_labels",  # ends by expecting a refusal of a digraph
        "test_failures_are_exceptions_with_a_reason[<lambda>-InvalidInput-8]",
        "test_failures_are_exceptions_with_a_reason[<lambda>-TypeError-copied]",
    }
