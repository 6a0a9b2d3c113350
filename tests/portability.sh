#!/bin/sh
# Runs the tests on another kind of machine, from an x86-64 one: portability.sh FOLDER KIND
set -eu
folder=$1
kind=$2
make="${MAKE:-make} --no-print-directory WERROR=1"

# cross TRIPLET TOOLS RUNNER: Debian keeps each architecture's libraries under its triplet.
cross() {
    NOT_NATIVE=1 $make O="$folder/$kind" CC="$2-gcc" AR="$2-ar" RUNNER="$3" \
        PKG_CONFIG="env PKG_CONFIG_LIBDIR=/usr/lib/$1/pkgconfig pkg-config" check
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
*)
    echo "unknown kind of machine: $kind" >&2
    exit 2
    ;;
esac
