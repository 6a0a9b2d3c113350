#!/bin/sh
# Installs the package's tarball outside the checkout, and runs the tests there: run.sh TARBALL
set -eu
source=$(cd "$(dirname "$0")/../.." && pwd)
folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
cp "$1" "$folder/combgames.tgz"
cp "$source"/tests/js/*.mjs "$source"/tests/js/*.mts "$folder"
cd "$folder"
echo '{}' >package.json
npm install --silent --offline --no-audit --no-fund ./combgames.tgz
SOURCE=$source "$source/tests/node_tests.sh" ./*.test.mjs
