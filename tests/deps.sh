#!/bin/sh
# What the tests need, by group, and how to get it on Debian or Ubuntu.
#
#   deps.sh require GROUP...   says what is missing, and fails if anything is
#   deps.sh install GROUP...   installs what is missing, and nothing else
#   deps.sh python             prints the Python to test with
#   deps.sh zig                prints where zig is, which Debian lacks and conda-forge has
set -eu

find_python() {
    for python in python3 /usr/bin/python3; do
        if "$python" -c 'import pytest, networkx, igraph, scipy' 2>/dev/null; then
            echo "$python"
            return
        fi
    done
    return 1
}

zig_prefix=${XDG_CACHE_HOME:-$HOME/.cache}/libcombgames/zig

find_zig() {
    command -v zig || ls "$zig_prefix/bin/zig"
}

has() {
    command -v "$1" >/dev/null
}

has_module() {
    /usr/bin/python3 -c "import $1"
}

has_sanitizers() {
    ls "$(clang -print-resource-dir)"/lib/*/libclang_rt.asan*
}

has_wasm_linker() {
    has "$(clang --target=wasm32-wasi -print-prog-name=wasm-ld)" || has wasm-ld
}

has_wasm_runtime() {
    ls "$(clang --target=wasm32-wasi -print-libgcc-file-name)"
}

# need PACKAGE COMMAND...: the package is missing if the command fails.
missing=
need() {
    package=$1
    shift
    "$@" >/dev/null 2>&1 || missing="$missing $package"
}

group_test() {
    need pkg-config has pkg-config
    need check pkg-config --exists check
    need zlib1g-dev pkg-config --exists zlib
    need libexpat1-dev pkg-config --exists expat
    need "python3-pytest python3-networkx python3-igraph python3-scipy" find_python
    need nauty eval 'has nauty-geng || has geng'
    need parallel has parallel
    need graphviz has dot
    need luajit has luajit
}

group_ci() {
    need g++ has g++
    need git has git
    need clang has clang
    need libclang-rt-dev has_sanitizers
    need clang-format has clang-format
    need clang-tidy has clang-tidy
    need shellcheck has shellcheck
    need flake8 has_module flake8
    need mypy has_module mypy
    need python3-venv has_module ensurepip
    need python3-setuptools has_module setuptools
    need python3-wheel has_module wheel
    need python3-wheel-whl eval 'ls /usr/share/python-wheels/wheel-*'
    need python3-build has_module build.env
    need abigail-tools has abidiff
    need autoconf has autoreconf
    need automake has aclocal # autoreconf calls it, though nothing here uses automake
    need cmake has cmake
    need gcc-mingw-w64-x86-64-posix has x86_64-w64-mingw32-gcc
    need doxygen has doxygen
    need groff-base has groff
}

# To build the JavaScript package and the playground.
group_wasm() {
    need clang has clang
    need lld has_wasm_linker
    need wasi-libc eval 'echo "#include <stdlib.h>" | clang --target=wasm32-wasi -E -'
    need libclang-rt-dev-wasm32 has_wasm_runtime
    need python3 has python3
    need nodejs has node
    need npm has npm
}

# To test the playground.
group_browser() {
    need chromium has "${CHROMIUM:-chromium}"
}

group_release() {
    need gcovr has gcovr
    need "wine wine64" has wine
    # It reserves the addresses that Wine needs before anything else can take them.
    need wine64-preloader eval 'ls /usr/lib/wine/wine64-preloader'
    need lld has lld
    need llvm has llvm-nm
    need qemu-user has qemu-aarch64
    need "gcc-aarch64-linux-gnu libc6-dev-arm64-cross" has aarch64-linux-gnu-gcc
    need "gcc-i686-linux-gnu libc6-dev-i386-cross" has i686-linux-gnu-gcc
    need check:arm64 test -f /usr/lib/aarch64-linux-gnu/pkgconfig/check.pc
    need check:i386 test -f /usr/lib/i386-linux-gnu/pkgconfig/check.pc
    need zlib1g-dev:arm64 test -f /usr/lib/aarch64-linux-gnu/pkgconfig/zlib.pc
    need zlib1g-dev:i386 test -f /usr/lib/i386-linux-gnu/pkgconfig/zlib.pc
    need libexpat1-dev:arm64 test -f /usr/lib/aarch64-linux-gnu/pkgconfig/expat.pc
    need libexpat1-dev:i386 test -f /usr/lib/i386-linux-gnu/pkgconfig/expat.pc
}

action=${1:?usage: deps.sh require|install GROUP... or deps.sh python}
shift
if [ "$action" = python ]; then
    find_python || echo python3
    exit
fi

if [ "$action" = zig ]; then
    find_zig >/dev/null 2>&1 || micromamba create -y -q -p "$zig_prefix" -c conda-forge zig=0.15 >&2 ||
        echo "Put zig 0.15 on the PATH, or micromamba, which can install it." >&2
    find_zig
    exit
fi

for group in "$@"; do
    "group_$group"
done
[ -z "$missing" ] && exit

if [ "$action" = require ]; then
    shortcut=
    [ "$*" != test ] || shortcut=", and so does 'make deps'"
    echo "These packages are missing, as Debian names them:$missing" >&2
    echo "On Debian or Ubuntu, 'tests/deps.sh install $*' installs them$shortcut." >&2
    exit 1
fi
if ! has apt-get; then
    echo "There is no apt-get here. Install your system's equivalents of:$missing" >&2
    exit 1
fi

echo "Installing:$missing"
as_root=
[ "$(id -u)" -eq 0 ] || as_root=sudo
for package in $missing; do
    case $package in *:*) $as_root dpkg --add-architecture "${package#*:}" ;; esac
done
$as_root apt-get update -qq
# shellcheck disable=SC2086 # one word a package
$as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $missing
