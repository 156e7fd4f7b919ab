#!/bin/sh
# No ws_ type has two definitions, and every internal header can be included beside worldseed.h.
# The arguments are compiler flags.
set -eu
definition='^(\} |typedef [^{(]*[ *])(ws_[a-z0-9_]+)( __attribute__.*|\(.*|\[.*)?;$'
# A forward declaration is not a definition, and one file may define a type for each side of an #if.
twice=$(grep -rE "$definition" include src --include='*.[ch]' | grep -vE ':typedef (struct|union) ws_[a-z0-9_]+ ws_' |
    sed -E "s/:${definition#^}/ \\2/" | sort -u | cut -d' ' -f2 | sort | uniq -d)
for name in $twice; do
    echo "$name is defined more than once:" >&2
    grep -rnE "^(\} |typedef [^{(]*[ *])$name\\b.*;" include src >&2
done

find src -name '*.h' -not -path '*/tools/*' -not -path 'src/wasm/*' -print0 |
    xargs -0 -n 16 -P 2 "${CC:-cc}" -std=c11 -Iinclude -Isrc "$@" -include worldseed/worldseed.h -fsyntax-only -x c
[ -z "$twice" ]
