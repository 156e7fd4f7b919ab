# From the repository's root:  docker build -f docker/Dockerfile -t worldseed .
ARG BASE=debian:12-slim

FROM ${BASE} AS build
WORKDIR /source
COPY config/packaging config/packaging
RUN sh config/packaging/install-packages.sh build
COPY . .
# Behind a mirror, npm can be given the user's settings and certificates. Both are optional, and stay out of every layer.
RUN --mount=type=secret,id=npmrc,target=/root/.npmrc --mount=type=secret,id=cafile \
    if [ -s /run/secrets/cafile ]; then export npm_config_cafile=/run/secrets/cafile; fi \
    && make SAY=@ web-modules
RUN make CFLAGS=-O2 LDFLAGS=-s SAY=@ build/worldseed && sh docker/collect.sh /image

# The program, its libraries and their licences: no shell, no package manager.
FROM scratch
COPY --from=build /image /
ENV PATH=/usr/bin \
    WORLDSEED_HOST=0.0.0.0 \
    WORLDSEED_MAPS=/etc/worldseed/maps \
    WORLDSEED_PACKS=/etc/worldseed/packs
USER 65532:65532
EXPOSE 8080
HEALTHCHECK --interval=10s --timeout=3s CMD ["worldseed", "health"]
ENTRYPOINT ["worldseed"]
CMD ["serve"]
