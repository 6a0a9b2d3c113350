"""Compiles libcombgames into the package, as a plain shared library that ctypes loads.

It is no extension module, so one wheel serves every version of Python. CC, CFLAGS and LDFLAGS
choose the compiler and its flags, and a cross compiler gives a wheel for its own platform.
"""

from __future__ import annotations

import os
import re
import shlex
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from setuptools import Extension, setup  # type: ignore[import]
from setuptools.command.build_ext import build_ext  # type: ignore[import]

try:
    from setuptools.command.bdist_wheel import bdist_wheel  # type: ignore[import]
except ImportError:  # before setuptools 70.1
    from wheel.bdist_wheel import bdist_wheel  # type: ignore[import]


def find_sources() -> Path:
    """lib and include are links, which git on Windows checks out as plain files."""
    for root in (Path("."), Path("../../..")):
        if (root / "include/combgames.h").is_file():
            return root
    sys.exit("The C sources are missing. Install from a whole checkout, or from the sdist.")


ROOT = find_sources()
HEADER = (ROOT / "include/combgames/core.h").read_text(encoding="utf-8")
VERSION = re.findall(r"#define CBG_VERSION_[A-Z]+ (\d+)", HEADER)


def setting(name: str, default: str = "") -> list[str]:
    return shlex.split(os.environ.get(name, default), posix=os.name == "posix")


def compiler() -> list[str]:
    command = setting("CC") or [next(filter(shutil.which, ("cc", "gcc", "clang")), "cc")]
    if not shutil.which(command[0]):
        sys.exit(
            f"There is no compiler {command[0]!r}. Install a wheel of combgames, or else GCC or"
            " Clang. On Windows that means MinGW-w64: Microsoft's compiler will not do."
        )
    return command


def target() -> tuple[str, str]:
    """The compiler's processor and system."""
    triple = subprocess.check_output([*compiler(), "-dumpmachine"], text=True).strip()
    processor = triple.split("-")[0]
    if re.search("mingw|windows", triple):
        return processor, "win32"
    return processor, "darwin" if re.search("darwin|macos", triple) else "elf"


class BuildLibrary(build_ext):  # type: ignore[misc]
    """Calls the compiler itself, since setuptools would choose Microsoft's on Windows."""

    def get_ext_filename(self, name: str) -> str:
        names = {"win32": "{}-{}.dll", "darwin": "{}.{}.dylib", "elf": "{}.so.{}"}
        return names[target()[1]].format(os.path.join(*name.split(".")), VERSION[0])

    def run(self) -> None:
        system = target()[1]
        command = [*compiler(), *setting("ARCHFLAGS"), "-O2", *setting("CFLAGS")]
        compiling = ["-std=c11", "-D_GNU_SOURCE", f"-I{ROOT / 'include'}", f"-I{ROOT / 'lib'}"]
        if system == "win32":
            linking = ["-shared", "-static-libgcc", "-s"]
        elif system == "darwin":
            linking = ["-dynamiclib"]
        else:
            compiling += ["-pthread", "-fPIC", "-fno-semantic-interposition"]
            exports = f"-Wl,--version-script,{ROOT / 'lib/libcombgames.map'}"
            linking = ["-shared", "-pthread", "-Wl,-Bsymbolic", exports]

        folder = Path(self.build_temp)
        folder.mkdir(parents=True, exist_ok=True)

        def compile_one(number: int, source: Path) -> str:
            made = str(folder / f"{number}.o")
            subprocess.run([*command, *compiling, "-c", str(source), "-o", made], check=True)
            return made

        sources = sorted((ROOT / "lib").rglob("*.c"))
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            objects = list(pool.map(compile_one, range(len(sources)), sources))
        library = Path(self.get_ext_fullpath(self.extensions[0].name))
        if getattr(self, "editable_mode", False):
            library = Path("combgames", library.name)
        library.parent.mkdir(parents=True, exist_ok=True)
        link = [*command, *linking, *setting("LDFLAGS"), *objects, "-o", str(library)]
        subprocess.run(link, check=True)


class BuildWheel(bdist_wheel):  # type: ignore[misc]
    def get_tag(self) -> tuple[str, str, str]:
        processor, system = target()
        is_arm = processor in ("aarch64", "arm64")
        platform = super().get_tag()[2]
        if system == "win32":
            platform = "win_arm64" if is_arm else "win_amd64" if processor == "x86_64" else "win32"
        elif system == "darwin" and sys.platform != "darwin":
            platform = f"macosx_13_0_{'arm64' if is_arm else processor}"
        elif platform.startswith("linux_") and not processor.startswith("arm"):
            platform = f"linux_{processor}"
        return "py3", "none", platform


setup(
    version=".".join(VERSION),
    license="MIT",
    ext_modules=[Extension("combgames.libcombgames", sources=[])],
    cmdclass={"build_ext": BuildLibrary, "bdist_wheel": BuildWheel},
)
