/* Moves a row of the isometric city's flat ground up to its heights, and chooses its paints. */
#ifndef WS_RENDER_CITY_SCENE_GROUND_SIMD_H
#define WS_RENDER_CITY_SCENE_GROUND_SIMD_H

#include "core/kernel.h"
#include "render/building/iso.h"

/* How far the water lies below its banks, in pixels of the art. */
#define WS_BANK_PX 4.0

enum {
    WS_GROUND_SAMPLE_PX = 8 /* The site's grids are read this far apart, and blended between. */
};

typedef struct ws_iso_ground_sample {
    float height, shore_m, light;
    float water; /* The height of the water's surface. */
} ws_iso_ground_sample;

typedef struct ws_iso_ground {
    ws_raster flat; /* A canvas of the ground as it would be at height 0. */
    int32_t top;    /* The row of the buffer that its first row is, at that height. */
    uint32_t grass, bank, shallows, deeps;
    bool beaches;
    /* The rows of samples about the row, with WS_MAX_LANES pixels to spare. */
    ws_iso_ground_sample *upper, *lower;
    /* How far down the buffer each column has been drawn, and whether that was water. */
    int32_t *drawn_y;
    bool *drawn_wet;
} ws_iso_ground;

WS_KERNEL_DECLARE(void, ws_displace_ground_row,
                  (const ws_iso_ground *ground, int32_t row, ws_iso_buffer *iso));

#endif
