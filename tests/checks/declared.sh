#!/bin/sh
# Lists what the public headers declare, one sorted line for each: "function NAME TYPE",
# "inline NAME TYPE" (not exported), "variable NAME", "type NAME", "member STRUCT.NAME" or
# "constant NAME". Usage: declared.sh [INCLUDE-FOLDER]
set -eu
include=${1:-include}
clang -std=c11 -I"$include" '-DWS_EXPORTED_INLINE=extern inline' -fsyntax-only -fno-color-diagnostics \
    -Xclang -ast-dump -x c "$include/worldseed/worldseed.h" | awk -F "'" '
    { count = split($1, words, " "); name = words[count] }
    /^.-/ { owner = "" }
    /^.-RecordDecl/ && name == "definition" { owner = words[count - 1] }
    /^...-FieldDecl/ && owner ~ /^ws_/ { print "member", owner "." name }
    name !~ /^(ws|WS)_/ { next }
    /^.-FunctionDecl/ { print ($NF ~ /static/ ? "inline" : "function"), name, $2 }
    /^.-VarDecl/ { print "variable", name }
    /^.-TypedefDecl/ { print "type", name }
    /-EnumConstantDecl/ { print "constant", name }' | sed 's/_Bool/bool/g' | LC_ALL=C sort -u
