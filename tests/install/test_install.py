"""The project as others get it: cloned or unpacked, built, installed, and used from outside."""

import os
import re
import shlex
import shutil

import pytest

from shell import FAST, JOBS, sh

GAMES = ["awale", "gyges", "impartial", "pursuit"]


def files_under(folder):
    return sorted(str(path.relative_to(folder)) for path in folder.rglob("*") if not path.is_dir())


@pytest.fixture(scope="module")
def clone(root, tmp_path_factory):
    """A clone of the last commit."""
    folder = tmp_path_factory.mktemp("clone")
    sh(f"git clone -q {shlex.quote(root.as_uri())} .", folder)
    return folder


@pytest.fixture(scope="module")
def unpacked(clone, tmp_path_factory):
    folder = tmp_path_factory.mktemp("tarball")
    sh(f"make dist && tar -xzf libcombgames-*.tar.gz -C {folder}", clone)
    (source,) = folder.iterdir()
    return source


@pytest.fixture(scope="module")
def demo(clone):
    return sh(f"make -s {JOBS} {FAST} demo", clone)


@pytest.fixture(scope="module", params=["clone", "tarball"])
def prefix(request, tmp_path_factory):
    """An installation: by plain make from the clone, or by configure, out of tree, with lib64."""
    folder = tmp_path_factory.mktemp("prefix")
    if request.param == "clone":
        sh(f"make {JOBS} {FAST} install PREFIX={folder}", request.getfixturevalue("clone"))
    else:
        source, work = request.getfixturevalue("unpacked"), tmp_path_factory.mktemp("work")
        before = files_under(source)
        sh(f"{source}/configure --prefix={folder} --libdir={folder}/lib64 {FAST}", work)
        sh(f"make {JOBS} && make {JOBS} check SUITES=core && make install", work)
        assert files_under(source) == before
    return folder


@pytest.fixture
def outside(prefix, root, tmp_path):
    """Runs a command in a folder that has the minimal examples and knows only the prefix."""
    shutil.copytree(root / "examples/minimal", tmp_path, dirs_exist_ok=True)
    (libdir,) = prefix.glob("lib*")
    return lambda command: sh(
        command, tmp_path, PKG_CONFIG_PATH=libdir / "pkgconfig", LD_LIBRARY_PATH=libdir
    )


def test_the_demo_gives_five_answers(demo):
    answers = (
        "needs 4 cops", "Grundy value 6", "in 28 moves", "by force with A", "by force in 5 plies"
    )
    for answer in answers:
        assert answer in demo


@pytest.mark.parametrize("package", ["libcombgames", "libgames"])
@pytest.mark.parametrize("compiler", ["cc -std=c99 -pedantic", "c++ -x c++"])
@pytest.mark.parametrize("linking", ["", "-static"], ids=["shared", "static"])
def test_the_examples_build_with_pkg_config(outside, demo, package, compiler, linking):
    flags = f"$(pkg-config --cflags --libs {linking and '--static'} {package})"
    for game in GAMES:
        outside(f"{compiler} -Wall -Wextra -Werror {linking} {game}.c -o {game} {flags}")
        answer = outside(f"./{game}")
        assert answer and answer in demo
        assert ("libcombgames.so.1" in outside(f"objdump -p {game}")) == (not linking)


def test_the_manual_s_cmake_project_builds(outside, root, demo, tmp_path):
    (lines,) = re.findall(r"```cmake\n(.*?)```", (root / "docs/installing.md").read_text(), re.S)
    (tmp_path / "CMakeLists.txt").write_text(lines)
    outside("cp awale.c main.c && cmake -B made && cmake --build made")
    assert outside("made/app") in demo


def test_installed_programs_find_their_library_even_if_moved(prefix, tmp_path):
    moved = shutil.copytree(prefix, tmp_path / "moved", symlinks=True)
    for game in GAMES:
        assert str(moved) in sh(f"ldd {moved}/bin/cbg-{game}")
    assert '"moves": 28' in sh(f"{moved}/bin/cbg-awale solve 4,4,4,4,4,4 --json")


def test_pkg_config_follows_a_moved_prefix(prefix, tmp_path):
    moved = shutil.copytree(prefix, tmp_path / "moved", symlinks=True)
    (libdir,) = moved.glob("lib*")
    flags = sh("pkg-config --cflags --libs libcombgames", PKG_CONFIG_PATH=libdir / "pkgconfig")
    expected = [f"-I{moved}/include", f"-L{libdir}", "-lcombgames"]
    assert [os.path.normpath(flag) for flag in flags.split()] == expected


def test_a_system_package_is_stripped_and_has_no_run_path(clone, tmp_path):
    sh(f"make {JOBS} {FAST} install-strip PREFIX=/usr DESTDIR={tmp_path}", clone)
    staged = tmp_path / "usr"
    assert "PATH" not in sh(f"objdump -p {staged}/bin/cbg-awale")
    for name in ("bin/cbg-awale", "lib/libcombgames.so"):
        assert "no symbols" in sh(f"nm {staged / name}")
    answer = sh(f"{staged}/bin/cbg-awale solve 4,4,4,4,4,4", LD_LIBRARY_PATH=staged / "lib")
    assert "28 moves" in answer
    assert "prefix=/usr\n" in (staged / "lib/pkgconfig/libcombgames.pc").read_text()


def test_the_output_folder_never_comes_from_the_environment(clone, tmp_path):
    for make in ("make", "make -e"):
        assert sh(f"{make} -n clean", clone, O=tmp_path) == "rm -rf build\n"
    sh(f"make clean O={tmp_path}", clone)
    assert not tmp_path.exists()


def test_the_tarball_is_reproducible(clone, tmp_path):
    digests = set()
    for umask in ("022", "077"):
        tree = tmp_path / umask
        sh(f"umask {umask} && git clone -q {clone} {tree}")
        sh(f"find . -type f -exec touch -d 2020-01-{umask[-1]} {{}} +", tree)
        sh(f"umask {umask} && make dist", tree, SOURCE_DATE_EPOCH=1700000000)
        digests.add(sh("sha256sum *.tar.gz", tree))
    assert len(digests) == 1


def test_manual_pages_hold_every_command_and_option(prefix):
    for game in GAMES:
        program, page = prefix / f"bin/cbg-{game}", prefix / f"share/man/man1/cbg-{game}.1"
        assert sh(f"groff -k -man -Tutf8 -ww -z {page}") == ""
        shown = sh(f"groff -k -man -Tutf8 -P-cbou {page}")
        listing = sh(f"{program} --help").split("Commands:\n")[1].split("\n\n")[0]
        for command in re.findall(r"^  (\S+)", listing, re.M):
            assert f"cbg-{game} {command} [OPTION" in shown
            for option in re.findall(r"^  (--\S+)", sh(f"{program} {command} --help"), re.M):
                assert option in shown


def test_destdir_stages_and_uninstall_empties(clone, tmp_path):
    settings = f"{FAST} DESTDIR='{tmp_path}/a stage' PREFIX='/opt/my games'"
    sh(f"make {JOBS} install {settings}", clone)
    staged = tmp_path / "a stage/opt/my games"
    some = {"bin/cbg-gyges-ugi", "include/combgames.h", "lib/libcombgames.so.1"}
    assert some < {*files_under(staged)}
    flags = sh("pkg-config --cflags libgames", PKG_CONFIG_PATH=staged / "lib/pkgconfig")
    (flag,) = shlex.split(flags)
    assert os.path.normpath(flag) == f"-I{staged}/include"
    sh(f"make uninstall {settings}", clone)
    assert files_under(tmp_path) == []


@pytest.mark.parametrize("kind, kept", [("static", "so"), ("shared", "a")])
def test_configure_in_tree_leaves_out_a_library_and_no_litter(clone, tmp_path, kind, kept):
    tree, installed = tmp_path / "tree", tmp_path / "prefix"
    sh(f"git clone -q {clone} {tree}")
    sh(f"autoreconf -i && ./configure --prefix={installed} --disable-{kind} {FAST}", tree)
    sh(f"make {JOBS} && make {JOBS} check SUITES=core && make install", tree)
    assert sh("git status --porcelain", tree) == ""
    libraries = {"libcombgames.so", "libcombgames.a"} & {*files_under(installed / "lib")}
    assert libraries == {f"libcombgames.{kept}"}
    assert sh(f"{installed}/bin/cbg-gyges perft start 1 --json") == '{"nodes": 222}\n'


def test_the_api_reference_builds_without_warnings(clone):
    sh("make docs", clone)
    assert "cbg_awale_solve" in (clone / "build/docs/awale_8h.html").read_text()


def test_make_check_names_what_is_missing_and_installs_nothing(clone, tmp_path):
    """The package manager here is a stand-in that only notes how it was called."""
    log = tmp_path / "log"
    stand_ins = {"pkg-config": "exit 1", "apt-get": f'echo "$@" >>{log}', "sudo": '"$@"'}
    for tool, body in stand_ins.items():
        (tmp_path / tool).write_text(f"#!/bin/sh\n{body}\n")
        (tmp_path / tool).chmod(0o755)
    path = f"{tmp_path}:{os.environ['PATH']}"

    libraries = "check zlib1g-dev libexpat1-dev\n"
    assert f": {libraries}" in sh("! make check", clone, PATH=path)
    assert not log.exists()
    assert f"Installing: {libraries}" in sh("make deps", clone, PATH=path)
    assert log.read_text().endswith(f" {libraries}")
    assert sh("make -s deps", clone) == ""


def test_the_manual_s_set_up_commands_name_real_targets(root, clone):
    pages = [root / "README.md", *root.glob("docs/*.md")]
    blocks = [b for page in pages for b in re.findall(r"```sh\n(.*?)```", page.read_text(), re.S)]
    lines = re.findall(r"\bmake((?: [a-z-]+(?=\s))+)", "".join(blocks))
    rules = sh("make -pq FORCE || true", clone)
    targets = {target for line in lines for target in line.split()}
    assert {"demo", "deps", "check", "install"} <= targets
    assert [target for target in targets if f"\n{target}:" not in rules] == []
