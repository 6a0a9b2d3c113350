#!/bin/sh
# Runs the suites named (Check programs and folders of Python tests), then prints one total.
# The Makefile sets BUILD, PYTHON and RUNNER. LONG_TESTS selects the long cases instead.
set -u
log=$(mktemp)
trap 'rm -f "$log" "$log.status"' EXIT
passed=0
failed=0

run_suite() {
    if [ -d "$1" ]; then
        PYTHONDONTWRITEBYTECODE=1 "$PYTHON" -m pytest -q -p no:cacheprovider "$1"
        status=$?
        [ $status -eq 5 ] && status=0 # the folder has no test of the kind selected
        return $status
    fi
    $RUNNER "$1"
}

# Prints "passed failed" from the closing line of Check or pytest.
count() {
    awk '/^[0-9]+%: Checks:/ { failed = $5 + $7; passed = $3 - failed }
         /^[0-9]+ (passed|failed|error).* in [0-9]/ {
             for (i = 2; i <= NF; i++) {
                 if ($i ~ /^passed/) passed = $(i - 1)
                 if ($i ~ /^(failed|error)/) failed += $(i - 1)
             }
         }
         END { print passed + 0, failed + 0 }' "$log"
}

for suite in "$@"; do
    { run_suite "$suite" 2>&1; echo $? >"$log.status"; } | tee "$log"
    counts=$(count)
    suite_failed=${counts#* }
    # A suite that crashed before its closing line still counts as a failure.
    [ "$(cat "$log.status")" -ne 0 ] && [ "$suite_failed" -eq 0 ] && suite_failed=1
    passed=$((passed + ${counts% *}))
    failed=$((failed + suite_failed))
done

echo "$passed passed, $failed failed"
[ "$failed" -eq 0 ]
