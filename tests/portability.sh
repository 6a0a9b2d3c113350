#!/bin/sh
# Runs the tests on another kind of machine, from an x86-64 one: portability.sh FOLDER KIND
set -eu
folder=$1
kind=$2
source=$(dirname "$0")/..
make="${MAKE:-make} --no-print-directory WERROR=1"

# cross TRIPLET TOOLS RUNNER: Debian keeps each architecture's libraries under its triplet.
cross() {
    NOT_NATIVE=1 $make O="$folder/$kind" CC="$2-gcc" AR="$2-ar" RUNNER="$3" \
        PKG_CONFIG="env PKG_CONFIG_LIBDIR=/usr/lib/$1/pkgconfig pkg-config" check
}

# link_only NAME MAKE-ARGUMENTS...: builds and installs for a system that nothing here can run.
link_only() {
    built=$folder/$kind/$1
    shift
    $make O="$built" AR="$llvm/llvm-ar" WITH_MAN=no WITH_ZLIB=no WITH_EXPAT=no CFLAGS=-O1 \
        DESTDIR="$built/root" PREFIX=/opt/games "$@" install
}

# same_exports COMMAND...: the command lists the names that the version script does, and no others.
same_exports() {
    "$@" | sed -n 's/^.* [A-TV-Z] _\{0,1\}\([a-z][a-z0-9_]*\)\(@@.*\)\{0,1\}$/\1/p' |
        sort >"$built/exports"
    sed -n 's/^ *\(cbg_.*\);$/\1/p' "$source/lib/libcombgames.map" | sort | diff - "$built/exports"
}

# zig carries the C library headers of macOS and FreeBSD, and stubs to link against.
find_cross_tools() {
    zig=$("$source/tests/deps.sh" zig)
    zig_libc=$("$zig" env | sed -n 's/.*lib_dir = "\(.*\)".*/\1/p')/libc
    llvm=$(dirname "$(readlink -f "$(command -v clang)")")
}

echo "== $kind"
case $kind in
32-bit)
    cross i386-linux-gnu i686-linux-gnu ""
    ;;
aarch64)
    cross aarch64-linux-gnu aarch64-linux-gnu qemu-aarch64
    ;;
old-x86) # the ordinary build, on a processor without AVX2, BMI2 or even POPCNT
    $make O="$folder" RUNNER="qemu-x86_64 -cpu core2duo" check SUITES=cli
    ;;
wide-vectors) # the AVX-512 kernels' logic, on a machine that may lack the instructions
    $make O="$folder/$kind" CPPFLAGS=-DCBG_EMULATE_AVX512 check SUITES=impartial
    ;;
no-threads)
    $make O="$folder/$kind" WITH_THREADS=no all demo
    if nm --undefined-only "$folder/$kind/lib/libcombgames.a" | grep pthread_; then exit 1; fi
    ;;
windows)
    WINEPREFIX=$(cd "$folder" && pwd)/wine WINEDEBUG=-all,err+all LC_ALL=C.UTF-8
    export WINEPREFIX WINEDEBUG LC_ALL
    mkdir -p "$WINEPREFIX"
    wineserver -p
    trap 'wineserver -k' EXIT
    wine wineboot -i >/dev/null 2>&1
    $make O="$folder/$kind" CC=x86_64-w64-mingw32-gcc RUNNER=wine demo check SUITES='cli windows'
    ;;
macos)
    find_cross_tools
    # Apple's math.h declares functions of _Float16, which clang lacks on x86-64 before version 15.
    for machine in arm64 x86_64; do
        link_only $machine CC="clang --target=$machine-apple-macos12" \
            CPPFLAGS="-isystem $zig_libc/include/any-macos-any -D_Float16=short" \
            LDFLAGS="-fuse-ld=lld -L$zig_libc/darwin"
        same_exports "$llvm/llvm-nm" --extern-only "$built/root/opt/games/lib/libcombgames.dylib"
    done
    ;;
freebsd)
    find_cross_tools
    link_only x86_64 CC="$zig cc -target x86_64-freebsd" SYSTEM=elf
    same_exports "$llvm/llvm-nm" --dynamic "$built/root/opt/games/lib/libcombgames.so"
    ;;
*)
    echo "unknown kind of machine: $kind" >&2
    exit 2
    ;;
esac
