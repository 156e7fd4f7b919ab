#!/bin/sh
# Creates a daily secret that only its owner can read, unless there is one. Usage: make-secret.sh FILE
set -eu
[ ! -s "$1" ] || exit 0
umask 077
od -An -v -N32 -tx1 /dev/urandom | tr -d ' \n' > "$1"
echo "Created $1. Keep it: the archive of daily challenges depends on it."
