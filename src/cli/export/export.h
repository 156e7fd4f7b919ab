/*
 * A region of a galaxy as files, each at the path that the server gives it. command.c checks the
 * options and runs the stages: claim the folder (folder.c), write sectors and tiles on a pool of
 * threads (files.c), then describe the tiles (tilejson.c). A file that exists is whole and is
 * kept, which is all that resuming needs.
 */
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
    bool jpeg, quiet;

    const ws_host *host;
    int32_t box[4]; /* The first and last sector: x0, y0, x1, y1. */
    int32_t pinned; /* The URL's revision, or WS_AUTO. */
    ws_galaxy galaxy;
    ws_linker base;
    atomic_int_fast64_t written, kept;
} ws_export;

/* Checks the options that routes read, and appends all that the files' contents depend on. */
ws_status ws_export_stamp(const ws_export *job, ws_buffer *stamp, ws_problem *problem);

/* Where a path under the galaxy, such as "/tiles.json", is on disk. NULL if memory runs out. */
const char *ws_export_path(const ws_export *job, ws_arena *arena, const char *path);

static inline const char *ws_export_tile_suffix(const ws_export *job)
{
    if (job->jpeg)
        return job->pixel_ratio == 2 ? "@2x.jpg" : ".jpg";
    return job->pixel_ratio == 2 ? "@2x.png" : ".png";
}

/* Writes the galaxy's own JSON. */
ws_status ws_export_manifest(ws_export *job, ws_arena *arena, ws_problem *problem);

/* Writes a tiles.json that describes every tile in the folder with this job's suffix. */
ws_status ws_export_tilejson(const ws_export *job, ws_arena *arena, ws_problem *problem);

/* Steps of a ws_work, with the job as its context. A sector's step also writes its systems. */
int64_t ws_export_sector_count(const ws_export *job);
ws_status ws_export_sector(void *context, int64_t index, ws_arena *arena, ws_problem *problem);
int64_t ws_export_tile_count(const ws_export *job);
ws_status ws_export_tile(void *context, int64_t index, ws_arena *arena, ws_problem *problem);

#endif
