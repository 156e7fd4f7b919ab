#ifndef WS_RENDER_CITY_MAP_GROUND_SIMD_H
#define WS_RENDER_CITY_MAP_GROUND_SIMD_H

#include "core/colour.h"
#include "core/kernel.h"

enum {
    WS_GROUND_SHORE,
    WS_GROUND_WOODS,
    WS_GROUND_HEIGHT,
    WS_GROUND_RISE_X,
    WS_GROUND_RISE_Y,
    WS_GROUND_SHORE_RISE, /* Squared. */
    WS_GROUND_FIELDS
};

typedef struct ws_map_ground_style {
    ws_rgb land, heights, woods, shallows, deeps, ink;
    float scale, point_px;    /* Pixels to a metre, and to a point. */
    float per_contour;        /* Contours to a metre of height. */
    float per_summit, relief; /* The inverse of the greatest height; the shading's strength. */
    float ripple_m;
} ws_map_ground_style;

/*
 * Colours one row of a canvas, and may spill into the next. Each of the three sources holds every
 * field, stride apart, for one row of the site; stride is a multiple of WS_MAX_LANES.
 */
WS_KERNEL_DECLARE(void, ws_map_ground_row,
                  (const ws_map_ground_style *style, const float *const sources[3],
                   const float weights[3], int32_t stride, ws_rgba *out));

#endif
