#!/bin/sh
# The generators may import only what gives the same result everywhere, and may keep no mutable state.
# Usage: symbols.sh OBJECT...
set -eu
exact='sqrtf?|floorf?|fabsf?|mem[a-z]+|str(len|cmp|ncmp|chr|rchr|str|spn|cspn|cpy)|stpcpy|v?snprintf|qsort|realloc|free'
compiler='_GLOBAL_OFFSET_TABLE_|__cpu_(model|features2)|__stack_chk_(fail|guard)|__[a-z]+_chk|__popcountdi2'
imports=$(nm -u "$@" | awk '$1 == "U" { print $2 }' | sort -u | grep -Ev "^(ws_.*|$exact|$compiler)\$" || true)
state=$(objdump -t "$@" | grep -E ' O (\.bss|\.tbss|\.tdata|\.data|\.data\.rel|\.data\.rel\.local)[[:space:]]' || true)
[ -z "$imports" ] || echo "The library imports: $imports" >&2
[ -z "$state" ] || echo "The library has mutable state: $state" >&2
[ -z "$imports$state" ]
