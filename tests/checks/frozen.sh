#!/bin/sh
# A release's recorded answers never change, and the changelog names every correction to them.
# It reads no history, so it works in a shallow clone. With a VERSION, it prints that folder's sum.
set -eu
sum() {
    find "tests/lock/$1" -type f -not -path '*/corrected/*' | LC_ALL=C sort | xargs sha256sum |
        sha256sum | sed "s/ .*/ $1/"
}
[ $# -eq 0 ] || { sum "$1" && exit; }

faults=0
fault() {
    echo "$1" >&2
    faults=1
}
# A release is a dated heading of the changelog.
releases=$(sed -n 's/^## \([0-9.]*\) ([0-9-]*)$/\1/p' CHANGELOG.md)
[ -n "$releases" ] || fault 'CHANGELOG.md lists no release.'
for release in $releases; do
    grep -qxF "$(sum "$release")" tests/lock/releases.txt ||
        fault "tests/lock/$release is missing, or is not what was recorded at that release."
done
for correction in $(find tests/lock -path '*/corrected/*' -exec cut -d' ' -f1 {} + | sort -u); do
    grep -qF "\`$correction\`" CHANGELOG.md || fault "CHANGELOG.md does not name the correction '$correction'."
done
exit $faults
