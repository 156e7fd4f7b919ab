/*
 * Streams between the cells' sites. Each is halved again and again, and every halving bends it,
 * deepens its valley and may add a tributary, so that there is more to see at every zoom.
 */
#ifndef WS_GEN_PLANET_GROUND_STREAMS_H
#define WS_GEN_PLANET_GROUND_STREAMS_H

#include "gen/planet/ground/kernels.h"

typedef struct ws_stream_canvas {
    const ws_map_coords *pixels, *nodes;
    ws_valleys valleys; /* Over nodes. */
    ws_rivers rivers;   /* Over pixels. */
} ws_stream_canvas;

void ws_streams_draw(const ws_planet *planet, const ws_stream_canvas *canvas);

typedef struct ws_stream_place {
    ws_vec3 point, heading;
    double width; /* In radii. */
} ws_stream_place;

/* The place that is a share of the way along the stream from a cell to the next. */
ws_stream_place ws_stream_follow(const ws_planet *planet, int32_t cell, double share);

#endif
