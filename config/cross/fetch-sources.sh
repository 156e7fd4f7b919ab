#!/bin/sh
# Unpacks the distribution's sources of the named packages, each as FOLDER/PACKAGE.
# Usage: fetch-sources.sh FOLDER PACKAGE...
#
# apt runs with a sources list and state of its own inside FOLDER. So this needs no root, leaves the
# machine's configuration alone, and uses the mirrors and keys that the machine already trusts.
set -eu
mkdir -p "$1/apt/lists/partial" "$1/apt/empty"
folder=$(cd "$1" && pwd)
shift
codename=$(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)
# shellcheck disable=SC2016
apt-get indextargets --no-release-info --format 'deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)' 'Created-By: Packages' |
    grep -E " $codename(-updates|-security)? (main|universe)\$" | sort -u > "$folder/apt/sources.list"

private_apt() {
    apt-get -qq -o "Dir::Etc::SourceList=$folder/apt/sources.list" -o "Dir::Etc::SourceParts=$folder/apt/empty" \
        -o "Dir::State::Lists=$folder/apt/lists" -o "Dir::Cache=$folder/apt/cache" \
        -o "APT::Sandbox::User=$(id -un)" "$@"
}

private_apt update
for package; do
    rm -rf "$folder/apt/download" "${folder:?}/$package"
    mkdir "$folder/apt/download"
    (cd "$folder/apt/download" && private_apt source --download-only --only-source "$package" > /dev/null)
    dpkg-source -q --no-check --no-copy -x "$folder"/apt/download/*.dsc "$folder/$package"
done
rm -rf "$folder/apt"
