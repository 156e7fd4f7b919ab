#!/bin/sh
# Installs the Debian packages of the named sets that are missing: build, test, ci, bench, image.
set -eu
packages=
for set; do
    packages="$packages $(sed -n "s/^$set: *//p" "$(dirname "$0")/packages.txt")"
done
if ! command -v dpkg-query > /dev/null; then
    echo "This is not Debian or Ubuntu, so install the equivalents of these yourself:$packages" >&2
    exit 0
fi
missing=
for package in $packages; do
    # PACKAGE=COMMAND is satisfied by that command, however it was installed.
    case $package in *=*) command -v "${package#*=}" > /dev/null && continue ;; esac
    package=${package%=*}
    dpkg-query -W -f '${Status}' "$package" 2> /dev/null | grep -q 'ok installed' || missing="$missing $package"
done
[ -n "$missing" ] || exit 0
echo "Installing Debian packages:$missing"
as_root=
[ "$(id -u)" -eq 0 ] || as_root=sudo
$as_root apt-get update -qq
# shellcheck disable=SC2086
$as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $missing > /dev/null
