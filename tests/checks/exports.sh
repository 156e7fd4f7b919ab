#!/bin/bash
# The shared library exports exactly what the public headers declare, and they still declare all
# that 1.0.0's did, so that its programs compile. Usage: exports.sh LIBRARY.so
set -euo pipefail
export LC_ALL=C
declared=$(sh tests/checks/declared.sh)
faults=0
report() {
    [ -z "$2" ] || { printf '%s\n%s\n' "$1" "$2" >&2 && faults=1; }
}

wanted=$(awk '$1 == "function" || $1 == "variable" { print $2 }' <<< "$declared" | sort)
exported=$(nm -D --defined-only "$1" | awk '{ print $3 }' | sort)
report 'Declared, but not exported:' "$(comm -23 <(echo "$wanted") <(echo "$exported"))"
report 'Exported, but not declared:' "$(comm -13 <(echo "$wanted") <(echo "$exported"))"
report 'Released in 1.0.0, but now missing or changed:' \
    "$(comm -23 tests/checks/declared-1.0.0.txt <(sort <<< "${declared//inline /function }"))"

# The schemas of a content pack's rows are not parameters.
report 'Schemas with no row in defaults.h:' "$(grep -E '^ws_.*_schema$' <<< "$wanted" |
    grep -Ev '^ws_(.*pin|good|premise|tag_rule|palette|.*_plot)_schema$' |
    grep -vxFf <(grep -oE 'ws_[a-z_]+_schema' include/worldseed/defaults.h) || true)"
exit $faults
