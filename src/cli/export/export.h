/* A region of a galaxy as files, each at the path that the server gives it. */
#ifndef WS_CLI_EXPORT_EXPORT_H
#define WS_CLI_EXPORT_EXPORT_H

#include <stdatomic.h>

#include "api/links.h"
#include "api/routes/galaxy/world.h"

enum {
    WS_EXPORT_SECTORS = 1 << 0,
    WS_EXPORT_SYSTEMS = 1 << 1,
    WS_EXPORT_TILES = 1 << 2,
    WS_EXPORT_MARKETS = 1 << 3,
    WS_EXPORT_MISSIONS = 1 << 4
};

typedef struct ws_export {
    /* The options. */
    const char *output, *bbox;
    uint32_t parts;
    int32_t min_zoom, max_zoom, pixel_ratio;
    const char *layers, *include;
    bool quiet;

    const ws_host *host;
    int32_t box[4]; /* The first and last sector: x0, y0, x1, y1. */
    ws_galaxy galaxy;
    ws_linker base;
    atomic_int_fast64_t written, kept;
} ws_export;

/* Checks the options that routes read, and appends all that the files' contents depend on. */
ws_status ws_export_stamp(const ws_export *job, ws_buffer *stamp, ws_problem *problem);

/* The galaxy's own JSON, and the TileJSON if there are tiles. */
ws_status ws_export_manifests(ws_export *job, ws_arena *arena, ws_problem *problem);

/* Steps of a ws_work, with the job as its context. A sector's step also writes its systems. */
int64_t ws_export_sector_count(const ws_export *job);
ws_status ws_export_sector(void *context, int64_t index, ws_arena *arena, ws_problem *problem);
int64_t ws_export_tile_count(const ws_export *job);
ws_status ws_export_tile(void *context, int64_t index, ws_arena *arena, ws_problem *problem);

#endif
