#!/bin/sh
# Runs files of Node's tests, and prints a total in the form that tests/run.sh does.
log=$(mktemp)
trap 'rm -f "$log"' EXIT
node --test --test-concurrency=2 --test-reporter=spec "$@" >"$log" 2>&1
status=$?
cat "$log"
awk '$2 == "pass" { passed = $3 } $2 == "fail" || $2 == "cancelled" { failed += $3 }
     END { print passed + 0 " passed, " failed + 0 " failed" }' "$log"
exit $status
