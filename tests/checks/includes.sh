#!/bin/sh
# Includes run one way: cli -> http -> host -> api -> encode, render -> gen -> core.
set -eu
faults=0
forbid() {
    if grep -rnE "^#include [<\"]($2)" "$1" --include='*.c' --include='*.h' --exclude-dir=tools; then
        echo "$1 may not include the above." >&2
        faults=1
    fi
}
system='(pthread|setjmp|time|unistd|jansson|png|microhttpd|sodium|libdeflate|utf8proc)\.h'
forbid include "(core|gen|render|encode|api|host|http|cli)/|$system"
forbid src/core "(gen|render|encode|api|host|http|cli)/|$system"
forbid src/gen "(render|encode|api|host|http|cli)/|$system"
forbid src/render "(encode|api|host|http|cli)/|$system"
forbid src/encode "(gen|render|api|host|http|cli)/|$system"
forbid src/api "(host|http|cli)/|$system"
forbid src/host '(http|cli)/|microhttpd'
forbid src/http 'cli/'
exit $faults
