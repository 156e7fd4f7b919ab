#!/bin/sh
# Each public header compiles alone, and all compile together, as C and as C++.
set -eu
for header in include/worldseed/*.h; do
    ${CC:-cc} -std=c11 -Wall -Wextra -Werror -Iinclude -fsyntax-only -x c "$header"
    name=worldseed/${header##*/}
    [ "$name" = worldseed/worldseed.h ] || grep -qF "<$name>" include/worldseed/worldseed.h ||
        { echo "worldseed.h does not include $name." >&2 && exit 1; }
done
clang++ -Wall -Werror -Iinclude -fsyntax-only -x c++ include/worldseed/worldseed.h
