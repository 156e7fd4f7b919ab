#!/bin/sh
# Fills in the headers that each library's own build would, with values that suit all our targets.
# Usage: configure-sources.sh FOLDER
set -eu
cd "$1"

sed 's/@json_inline@/inline/; s/@json_have_localeconv@/0/; s/@json_have_[a-z_]*@/1/' \
    jansson/src/jansson_config.h.in > jansson/src/jansson_config.h
: > jansson/src/jansson_private_config.h

# We leave libpng through our own error callback, and WebAssembly has no setjmp.
grep -Ev '^#define PNG_(SETJMP|SIMPLIFIED_[A-Z_]*|STDIO|CONSOLE_IO)_SUPPORTED' \
    libpng1.6/scripts/pnglibconf.h.prebuilt > libpng1.6/pnglibconf.h

for header in jconfig.h jconfigint.h jversion.h; do
    sed -E 's/#cmakedefine (MEM_SRCDST_SUPPORTED|HAVE_BUILTIN_CTZL)/#define \1/; /#cmakedefine/d
        s/@JPEG_LIB_VERSION@/62/; s/@BITS_IN_JSAMPLE@/8/; s/@SIZE_T@/__SIZEOF_SIZE_T__/
        s/@INLINE@/inline __attribute__((always_inline))/; s/@THREAD_LOCAL@/_Thread_local/; s/@[A-Z_]*@/0/' \
        "libjpeg-turbo/$header.in" > "libjpeg-turbo/$header"
done
