#!/bin/sh
# Prints a C table of files. Each argument is URL-PATH=FILE.
set -eu
echo '#include "host/document.h"'
index=0
for pair; do
    echo "static const uint8_t file_${index}[] = {"
    od -An -v -tu1 "${pair#*=}" | sed 's/[0-9]\{1,\}/&,/g'
    echo '0};'
    index=$((index + 1))
done
echo 'const ws_document ws_web_files[] = {'
index=0
for pair; do
    case ${pair%%=*} in
    *.html) type='text/html; charset=utf-8' ;;
    *.css) type='text/css; charset=utf-8' ;;
    *.js) type='text/javascript; charset=utf-8' ;;
    *.svg) type='image/svg+xml' ;;
    *) type='text/plain; charset=utf-8' ;;
    esac
    echo "{\"${pair%%=*}\", \"$type\", file_$index, sizeof file_$index - 1},"
    index=$((index + 1))
done
echo '{NULL}};'
