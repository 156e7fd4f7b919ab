#!/bin/sh
# Gathers the built program and all that it needs to run into a new root. Usage: collect.sh FOLDER
set -eu
root=$1
install -D build/worldseed "$root/usr/bin/worldseed"
mkdir -p "$root/etc/worldseed"
cp -r config/maps config/packs "$root/etc/worldseed"
install -D -m 644 build/web/lib/licences.txt "$root/usr/share/doc/worldseed-explorer/copyright"
packages=
for library in $(ldd build/worldseed | grep -o '/[^ ]*'); do
    install -D "$library" "$root$library"
    packages="$packages $(dpkg-query -S "*/$(basename "$(readlink -f "$library")")" | sed 's/:.*//;q')"
done
for package in $packages; do
    install -D -m 644 "/usr/share/doc/$package/copyright" "$root/usr/share/doc/$package/copyright"
done
chmod -R a+rX "$root"
