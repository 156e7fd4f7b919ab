#!/bin/sh
# Each public header marks its exports and compiles alone, and all compile together as C++.
set -eu
for header in include/worldseed/*.h; do
    ${CC:-cc} -std=c11 -Wall -Wextra -Werror -Iinclude -fsyntax-only -x c "$header"
    name=worldseed/${header##*/}
    [ "$name" != worldseed/worldseed.h ] || continue
    grep -qF "<$name>" include/worldseed/worldseed.h ||
        { echo "worldseed.h does not include $name." >&2 && exit 1; }
    [ "$name" = worldseed/linkage.h ] || [ "$(grep -cE '^WS_(BEGIN|END)_API$' "$header")" = 2 ] ||
        { echo "$name needs WS_BEGIN_API and WS_END_API around its declarations." >&2 && exit 1; }
done
clang++ -Wall -Werror -Iinclude -fsyntax-only -x c++ include/worldseed/worldseed.h
