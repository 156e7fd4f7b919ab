/* A walk over the streams near a map, at its level of detail. */
#ifndef WS_GEN_PLANET_GROUND_STREAM_WALK_H
#define WS_GEN_PLANET_GROUND_STREAM_WALK_H

#include "gen/planet/ground/kernels.h"

typedef struct ws_stream_canvas {
    const ws_map_coords *pixels, *nodes;
    int32_t valley_step; /* No valley is narrower than a few of this many pixels. */
    ws_valleys valleys;  /* Over nodes. */
    ws_rivers *rivers;   /* Over pixels. */
} ws_stream_canvas;

/* Fills a canvas whose valleys start at zero. It leaves scratch in the arena. */
ws_status ws_streams_draw(ws_arena *arena, const ws_planet *planet, const ws_stream_canvas *canvas);

#endif
