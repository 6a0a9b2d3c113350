#!/bin/sh
# Writes a program's manual page, in roff, from its help: manual.sh [EMULATOR...] PROGRAM
set -eu

version=$("$@" --version)
overview=$("$@" --help)
commands=$(echo "$overview" | sed -n '/^Commands:$/,/^$/s/^  \([a-z][a-z-]*\).*/\1/p')

{
    echo "$overview"
    for command in $commands; do
        echo "@command $command"
        "$@" "$command" --help
    done
} | awk -v name="${version% *}" -v version="${version#* }" '
    # Hyphens in options must be minus signs, and the rest of UTF-8 is left to man.
    function roff(text) {
        gsub(/\\/, "\\e", text)
        gsub(/-/, "\\-", text)
        gsub(/\047/, "\\(aq", text)
        return "\\&" text
    }
    function verbatim(wanted) {
        if (wanted != in_verbatim)
            print wanted ? ".RS 2\n.nf" : ".fi\n.RE"
        in_verbatim = wanted
    }

    NR == 1 {
        print ".\\\" -*- coding: utf-8 -*-"
        print ".TH " toupper(name) " 1 \"\" \"libcombgames " version "\" \"User Commands\"\n.nh\n.ad l"
        usage = substr($0, 8)
        next
    }
    NR == 2 {
        sub(/\.$/, "")
        print ".SH NAME\n" name " \\- " roff($0) "\n.SH SYNOPSIS\n" roff(usage) "\n.SH DESCRIPTION"
        next
    }
    /^@command / {
        verbatim(0)
        if (!in_command)
            print ".SH \"EACH COMMAND\""
        print ".SS " $2
        in_command = 1
        part = ""
        next
    }
    /^Usage: / { print ".B " roff(substr($0, 8)) "\n.PP"; next }
    /^Each command has its own/ { next }
    /^$/ { verbatim(0); part = ""; new_paragraph = 1; next }
    /^(Commands|Options|Common options|Exit status|Example):$/ {
        part = substr($0, 1, length($0) - 1)
        if (!in_command)
            print ".SH \"" toupper(part) "\""
        else if (part == "Example")
            print ".PP\nExample:"
        new_paragraph = 0
        next
    }
    in_command && part == "Common options" { next }
    part ~ /^(Commands|Options|Common options)$/ {
        is_term = $0 ~ /^  [^ ]/
        sub(/^ +/, "")
        if (!is_term) {
            print roff($0)
        } else if (match($0, /  +/)) {
            print ".TP\n.B " roff(substr($0, 1, RSTART - 1)) "\n" roff(substr($0, RSTART + RLENGTH))
        } else {
            print ".TP\n.B " roff($0)
        }
        next
    }
    {
        if (new_paragraph)
            print ".PP"
        new_paragraph = 0
        verbatim($0 ~ /^ /)
        sub(/^  /, "")
        print roff($0)
    }
    END { verbatim(0) }
'
