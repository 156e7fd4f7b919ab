#!/bin/sh
# Lists what the public headers declare, one sorted line for each: "function NAME TYPE",
# "inline NAME TYPE" (not exported), "variable NAME", "type NAME", "member TYPE.NAME",
# "constant NAME" or "macro NAME". Usage: declared.sh [INCLUDE-FOLDER]
set -eu
include=${1:-include}
macros=$(clang -std=c11 -I"$include" -E -dM -x c "$include/worldseed/worldseed.h" | sed -n 's/^#define \(WS_[A-Z0-9_]*\).*/macro \1/p')

# ccache cannot see the includes of a syntax dump, and would give an old one.
CCACHE_DISABLE=1 clang -std=c11 -I"$include" '-DWS_EXPORTED_INLINE=extern inline' -fsyntax-only -fno-color-diagnostics \
    -Xclang -ast-dump -x c "$include/worldseed/worldseed.h" | awk -F "'" '
    { count = split($1, words, " "); name = words[count] }
    /^.-/ { owner = "" }
    /^.-RecordDecl/ && name == "definition" { owner = words[count - 1] }
    /^...-FieldDecl/ && owner ~ /^ws_/ { members["struct " owner] = members["struct " owner] " " name }
    name !~ /^(ws|WS)_/ { next }
    /^.-FunctionDecl/ { print ($NF ~ /static/ ? "inline" : "function"), name, $2 }
    /^.-VarDecl/ { print "variable", name }
    /^.-TypedefDecl/ { print "type", name; meaning[name] = $(NF - 1) }
    /-EnumConstantDecl/ { print "constant", name }
    END {
        for (type in meaning)
            for (i = split(members[meaning[type]], names, " "); i > 0; i--)
                print "member", type "." names[i]
    }' | { sed 's/_Bool/bool/g' && echo "$macros"; } | LC_ALL=C sort -u
