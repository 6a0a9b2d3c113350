#!/bin/sh
# Runs each fuzzer of a folder from its seeds: run.sh FOLDER [libFuzzer flags...]
# What they find stays in that folder, out of the source tree.
set -eu
folder=$1
shift
for source in "$(dirname "$0")"/*.c; do
    name=$(basename "$source" .c)
    mkdir -p "$folder/corpus/$name"
    if ! "$folder/$name" -artifact_prefix="$folder/$name-" -timeout=20 "$@" \
        "$folder/corpus/$name" "$(dirname "$0")/seeds/$name" >"$folder/$name.log" 2>&1; then
        tail -n 60 "$folder/$name.log"
        exit 1
    fi
    echo "$name: $(tail -n 1 "$folder/$name.log")"
done
