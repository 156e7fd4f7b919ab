#!/bin/sh
# Builds dispatch in one of several ways, and checks its hashes against the golden files and against
# the reference sweep. Usage: compare.sh VARIANT SWEEP_MS REFERENCE [MAKE VARIABLES]
set -eu
variant=$1 sweep_ms=$2 reference=$3
shift 3
build=build/portable/$variant
run=
case $variant in
gcc-O0) set -- "$@" CC=gcc CFLAGS=-O0 CPPFLAGS=-DWS_ASSERTS ;;
gcc-O3-native) set -- "$@" CC=gcc 'CFLAGS=-O3 -march=native' ;;
clang-O3) set -- "$@" CC=clang CFLAGS=-O3 ;;
sse2 | avx2 | avx512) set -- ;;
arm64) run=qemu-aarch64 && set -- CC=aarch64-linux-gnu-gcc CFLAGS=-O2 LDFLAGS=-static ;;
s390x) run=qemu-s390x && set -- CC=s390x-linux-gnu-gcc CFLAGS=-O2 LDFLAGS=-static ;;
wasm)
    # Node 20 corrupts its heap if it collects garbage during a fast call into WASI.
    run='node --no-warnings --no-turbo-fast-api-calls --experimental-wasi-unstable-preview1 tests/portable/wasi.mjs'
    build=build/wasm
    set -- "$@" LDFLAGS=-Wl,-z,stack-size=1048576
    ;;
*) echo "There is no variant $variant." >&2 && exit 2 ;;
esac
${MAKE:-make} -s SAY=@ ${1:+"BUILD=$build"} "$@" "$build/digest"

grep -hE '^[0-9a-f]{16} ' tests/golden/*.txt | sort > "$build/golden.txt"
$run "$build/digest" examples | sort | diff -u "$build/golden.txt" -
$run "$build/digest" sweep "$sweep_ms" > "$build/sweep.txt"
diff -u "$reference" "$build/sweep.txt"
echo "$variant: the golden hashes and $(wc -l < "$reference") swept URLs agree."
