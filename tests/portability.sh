#!/bin/sh
# Runs the tests on other kinds of machine, from an x86-64 one: portability.sh FOLDER [KIND...]
set -eu
folder=$1
shift
[ $# -gt 0 ] || set -- 32-bit aarch64 old-x86 wide-vectors
make="${MAKE:-make} --no-print-directory WERROR=1"

# cross NAME TRIPLET TOOLS RUNNER: Debian keeps each architecture's libraries under its triplet.
cross() {
    libraries=/usr/lib/$2
    NOT_NATIVE=1 $make O="$folder/$1" CC="$3-gcc" AR="$3-ar" RUNNER="$4" \
        PKG_CONFIG="env PKG_CONFIG_LIBDIR=$libraries/pkgconfig pkg-config" check
}

for kind in "$@"; do
    echo "== $kind"
    case $kind in
    32-bit)
        cross "$kind" i386-linux-gnu i686-linux-gnu ""
        ;;
    aarch64)
        cross "$kind" aarch64-linux-gnu aarch64-linux-gnu qemu-aarch64
        ;;
    old-x86) # the ordinary build, on a processor without AVX2, BMI2 or even POPCNT
        $make O="$folder" RUNNER="qemu-x86_64 -cpu core2duo" check SUITES=cli
        ;;
    wide-vectors) # the AVX-512 kernels' logic, on a machine that may lack the instructions
        NOT_NATIVE=1 $make O="$folder/$kind" CPPFLAGS=-DCBG_EMULATE_AVX512 check
        ;;
    *)
        echo "unknown kind of machine: $kind" >&2
        exit 2
        ;;
    esac
done
