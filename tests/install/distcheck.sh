#!/bin/sh
# Proves a tarball: distcheck.sh TARBALL SCRATCH. With autotools and git out of reach, it must
# configure, build, pass its tests, install and uninstall, all without touching its source folder.
set -eu
tarball=$(realpath "$1")
rm -rf "$2"
mkdir -p "$2/build" "$2/forbidden"
cd "$2"
scratch=$PWD
make=${MAKE:-make}

for tool in git autoconf autoreconf automake aclocal m4; do
    printf '#!/bin/sh\necho "the tarball must not need %s" >&2; exit 1\n' $tool >forbidden/$tool
    chmod +x forbidden/$tool
done
PATH=$scratch/forbidden:$PATH

tar -xzf "$tarball"
source=$scratch/$(basename "$tarball" .tar.gz)
fingerprint() {
    find "$source" -type f -exec cksum {} + | sort
}
fingerprint >before

# O is given again because an outer make passes its own down.
cd build
"$source/configure" --quiet --prefix="$scratch/prefix"
$make O=build all check install
"$scratch/prefix/bin/cbg-awale" --version
$make O=build uninstall distclean
cd ..

fingerprint | diff before -
left=$(find prefix build ! -type d)
if [ -n "$left" ]; then
    echo "uninstall and distclean left: $left" >&2
    exit 1
fi
echo "$tarball is ready"
