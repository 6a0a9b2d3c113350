#!/bin/sh
# Checks the layout and lints every source file under the paths given. Run it from the top level.
set -eu

paths=$*

# named PATTERN: the files that match, but for those that are installed or built.
named() {
    # shellcheck disable=SC2086 # one word a path
    find $paths \( -name node_modules -o -name build -o -name bindings.ts \) -prune -o \
        -name "$1" -print | sort
}

# each PATTERN COMMAND...: runs the command on those files, a few at a time on each core.
each() {
    pattern=$1
    shift
    named "$pattern" | xargs -r -n 8 -P "$(nproc)" "$@"
}

each '*.[ch]' clang-format --dry-run --Werror
# shellcheck disable=SC2016 # the inner shell expands them
each '*.c' sh -c 'output=$(clang-tidy --quiet "$@" -- -std=c11 -D_GNU_SOURCE -DTEST_DATA=\"\" \
    -DHAVE_ZLIB -DHAVE_EXPAT -Iinclude -Ilib -Itests -Iexamples/cli 2>&1) || { echo "$output" | grep -v "generated.$"; exit 1; }' clang-tidy
each '*.sh' shellcheck
each run shellcheck
each '*.py' /usr/bin/python3 -m flake8

# Types are checked in source, not in tests.
named '*.py' | grep -v '/test_\|/conftest.py' |
    MYPYPATH=examples/ffi xargs -r /usr/bin/python3 -m mypy --strict --cache-dir=/dev/null

scripts=$(named '*.ts' && named '*.tsx' && named '*.m[jt]s')
[ -n "$scripts" ] || exit 0
tools=examples/web/node_modules/.bin
# shellcheck disable=SC2046,SC2086 # one word a file
$tools/prettier --print-width 100 --log-level warn --check $scripts $(named '*.css')
# shellcheck disable=SC2086
$tools/eslint --config examples/web/eslint.config.mjs --max-warnings 0 $scripts
$tools/tsc -p examples/ffi/js --noEmit
$tools/tsc -p examples/web
