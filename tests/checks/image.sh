#!/bin/sh
# Builds the image and runs its own entry point and health check, with Docker or else buildah.
set -eu
limit=30000000
port=${TEST_PORT:-18080}
work=$PWD/build/image

fail() {
    echo "$1" >&2
    exit 1
}

wait_for() {
    for _ in $(seq 50); do
        "$@" > /dev/null 2>&1 && return
        sleep 0.2
    done
    fail "Never succeeded: $*"
}

check_server() {
    curl -fsS "http://127.0.0.1:$port/galaxy/42/sector/0/0?shape=heart" | grep -q '"stars"'
    [ "$1" -le $limit ] || fail "The image has $1 bytes; the limit is $limit."
    echo "The image has $1 bytes, serves, and passes its health check as user $2."
    case $2 in '' | 0 | 0:* | root*) fail 'It runs as root.' ;; esac
}

with_docker() {
    docker build "$@" -f docker/Dockerfile -t worldseed .
    container=$(docker run -d --read-only --health-interval 1s -p "127.0.0.1:$port:8080" worldseed)
    trap 'docker rm -f "$container" > /dev/null' EXIT
    wait_for sh -c "docker inspect -f '{{.State.Health.Status}}' $container | grep -qx healthy"
    check_server "$(docker inspect -f '{{.Size}}' worldseed)" "$(docker inspect -f '{{.Config.User}}' worldseed)"
}

store() {
    buildah --root "$work/store" --runroot "$work/run" --storage-driver vfs "$@"
}

setting() {
    store inspect --type image localhost/worldseed | jq -r ".Docker.config | $1"
}

# buildah neither runs an entry point nor maps ports, so this reads the commands from the image, and
# serves on the loopback address. The base is bootstrapped, so that no registry is needed.
with_buildah() {
    sh config/packaging/install-packages.sh image
    mkdir -p "$work"
    if ! store inspect localhost/base > /dev/null 2>&1; then
        mmdebstrap --quiet --variant=apt --include=ca-certificates bookworm "$work/base.tar"
        container=$(store from scratch)
        store add -q "$container" "$work/base.tar" /
        store commit -q --rm "$container" localhost/base
    fi
    store build --isolation chroot --format docker --pull-never --build-arg BASE=localhost/base \
        "$@" -f docker/Dockerfile -t localhost/worldseed .
    setting '.Env[]' | grep -qx WORLDSEED_HOST=0.0.0.0
    container=$(store from --pull-never localhost/worldseed)
    size=$(du -sb "$(store mount "$container")" | cut -f1)
    inside="store run --isolation chroot -e WORLDSEED_HOST=127.0.0.1 -e PORT=$port $container --"
    health=$(setting '.Healthcheck.Test[1:] | join(" ")')
    # shellcheck disable=SC2086
    ! $inside $health 2> /dev/null || fail 'The health check passes with no server.'
    # shellcheck disable=SC2046,SC2086
    setsid buildah --root "$work/store" --runroot "$work/run" --storage-driver vfs ${inside#store} \
        $(setting '.Entrypoint + .Cmd | join(" ")') 2> "$work/server.log" &
    server=$!
    trap 'kill -- -$server; wait; store rm "$container" > /dev/null' EXIT
    # shellcheck disable=SC2086
    wait_for $inside $health
    check_server "$size" "$(setting .User)"
}

# npm in the build gets the settings and certificates that it has on this machine.
set --
npmrc=$(npm config get userconfig || true)
cafile=$(npm config get cafile || true)
[ -f "$cafile" ] || cafile=${NODE_EXTRA_CA_CERTS:-}
[ ! -f "$npmrc" ] || set -- "$@" --secret "id=npmrc,src=$npmrc"
[ ! -f "$cafile" ] || set -- "$@" --secret "id=cafile,src=$cafile"

if docker info > /dev/null 2>&1; then with_docker "$@"; else with_buildah "$@"; fi
