"""The Python package, installed by pip in each way, into a clean environment elsewhere."""

import re
import shlex
import shutil
import zipfile

import pytest

from shell import FAST, sh

# No network: the build takes setuptools and wheel from Debian's copies.
PIP = "venv/bin/pip install -q --no-index --find-links /usr/share/python-wheels"


@pytest.fixture(scope="module")
def checkout(root, tmp_path_factory):
    folder = tmp_path_factory.mktemp("checkout")
    sh(f"git clone -q {shlex.quote(root.as_uri())} .", folder)
    return folder


@pytest.fixture(scope="module")
def built(checkout):
    """The wheel is built from the sdist, so it proves both."""
    sh(f"make wheel {FAST}", checkout)
    assert sh("git status --porcelain --ignored", checkout) == "!! build/\n"
    return checkout / "build/python"


def install_and_try(root, folder, source):
    sh(f"/usr/bin/python3 -m venv venv && {PIP} {source}", folder, CFLAGS="-O0")
    manual = (root / "docs/python.md").read_text()
    script, output = re.search(r"```python\n(.*?)```\n\n```text\n(.*?)```", manual, re.S).groups()
    (folder / "first.py").write_text(script)
    assert sh("venv/bin/python first.py", folder) == output


def test_the_wheel(built, root, build, tmp_path):
    (wheel,) = built.glob("combgames-*-py3-none-linux_*.whl")
    install_and_try(root, tmp_path, wheel)
    version = sh(f"{build}/bin/cbg-awale --version").split()[1]
    with zipfile.ZipFile(wheel) as archive:
        metadata = archive.read(f"combgames-{version}.dist-info/METADATA").decode()
        names = [name.rpartition("/")[2] for name in archive.namelist()]
    assert "MIT" in metadata and "# combgames" in metadata
    assert {"LICENSE", "py.typed", "libcombgames.so.1"} <= set(names)

    script = "import combgames; print(open('/proc/self/maps').read())"
    library = build / "lib/libcombgames.so"
    loaded = sh(f'venv/bin/python -c "{script}"', tmp_path, COMBGAMES_LIBRARY=library)
    assert str(library) in loaded and "site-packages/combgames/libcombgames" not in loaded


def test_a_git_url(root, tmp_path):
    install_and_try(root, tmp_path, f"'git+{root.as_uri()}#subdirectory=examples/ffi/python'")


@pytest.mark.long
def test_the_sdist(built, root, tmp_path):
    install_and_try(root, tmp_path, next(built.glob("*.tar.gz")))


@pytest.mark.long
@pytest.mark.parametrize("flags", ["", "--editable"])
def test_the_folder_of_a_checkout_without_links(root, tmp_path, flags):
    """This is how git on Windows checks out."""
    sh(f"git clone -q -c core.symlinks=false {shlex.quote(root.as_uri())} checkout", tmp_path)
    install_and_try(root, tmp_path, f"{flags} checkout/examples/ffi/python")


def test_a_missing_compiler_or_source_is_explained(checkout, tmp_path):
    folder = checkout / "examples/ffi/python"
    said = sh("! /usr/bin/python3 setup.py -q build_ext", folder, CC="absent-cc")
    assert "no compiler 'absent-cc'" in said
    shutil.copytree(folder, tmp_path / "alone", symlinks=True)
    assert "sources are missing" in sh("! /usr/bin/python3 setup.py --version", tmp_path / "alone")
