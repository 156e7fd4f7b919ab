#!/bin/sh
# Prints the man page, from the program's own help. Usage: manual.sh PROGRAM
set -eu
verbatim() {
    echo .nf
    "$@" | sed 's/\\/\\e/g; s/-/\\-/g; s/^/\\\&/'
    echo .fi
}
echo ".TH WORLDSEED 1 \"\" \"$("$1" --version)\""
printf '%s\n' '.SH NAME' 'worldseed \- serve deterministic generated worlds' '.SH SYNOPSIS'
verbatim "$1" --help
for command in $("$1" --help | sed -n 's/^  \([a-z]*\)   *[A-Z].*/\1/p'); do
    echo ".SH WORLDSEED $(echo "$command" | tr '[:lower:]' '[:upper:]')"
    verbatim "$1" "$command" --help
done
