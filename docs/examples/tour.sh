#!/bin/sh
# Follows links from a galaxy down to a planet, with curl and jq, and saves the planet's picture.
# Usage: tour.sh [SEED]
set -eu
server=${WORLDSEED_URL:-http://localhost:8080}

get() {
    answer=$(curl --silent --show-error --fail-with-body "$server$1") || {
        printf '%s' "$answer" | jq -r .detail >&2
        return 1
    }
    printf '%s' "$answer"
}

galaxy=/galaxy/$(jq -rn --arg seed "${1:-42}" '$seed | @uri')
start=$(get "$galaxy/start")
system=$(get "$(printf '%s' "$start" | jq -r .links.system)")
printf '%s' "$system" | jq -r '.full_name, .description, (.planets[] | "  \(.name): \(.type), \(.orbit_au) AU")'

market=$(get "$(printf '%s' "$system" | jq -r .links.market)")
printf '%s' "$market" | jq -r '.goods | map(select(.quantity > 0)) | min_by(.buy / .average) |
    "Best buy: \(.name) at \(.buy)"'

# An extension goes before the query.
picture=$(printf '%s' "$system" | jq -r '.planets[.main_world].links.planet | sub("\\?"; ".png?")')
curl --silent --show-error --fail "$server$picture" -o planet.png
