#!/bin/sh
# Released worlds are frozen. Since the last release, a golden line may have changed or gone only if
# its generator's revision rose and the changelog names that revision.
# The last release is the commit that last changed a version heading of CHANGELOG.md with a date.
set -eu
release=$(git log -1 --format=%H -G'^## [0-9.]+ \([0-9-]+\)' -- CHANGELOG.md)
if [ -z "$release" ]; then
    echo 'Nothing is released yet, so no world is frozen.'
    exit 0
fi
faults=0
fault() {
    echo "$1" >&2
    faults=1
}
for file in $(git ls-tree --name-only "$release" tests/golden/); do
    name=$(basename "$file" .txt)
    lost=$(git show "$release:$file" | grep -E '^[0-9a-f]{16} ' | grep -vxFf "$file" || true)
    [ -n "$lost" ] || continue
    was=$(git show "$release:$file" | sed -n '1s/revision //p')
    now=$(sed -n '1s/revision //p' "$file")
    [ "$now" -gt "$was" ] || fault "$name: golden lines changed, but its revision is still $was: $lost"
    grep -qF "$name revision $now" CHANGELOG.md || fault "CHANGELOG.md does not say '$name revision $now'."
done
exit $faults
