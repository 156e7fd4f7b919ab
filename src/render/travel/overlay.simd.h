/* Painting territories and lanes over an RGB8 or RGBA8 raster. */
#ifndef WS_RENDER_TRAVEL_OVERLAY_SIMD_H
#define WS_RENDER_TRAVEL_OVERLAY_SIMD_H

#include <worldseed/raster.h>
#include <worldseed/vector.h>

#include "core/kernel.h"

typedef struct ws_wash_brush {
    int32_t step; /* Pixels between samples: a power of two. */
    float line_px, per_glow;
} ws_wash_brush;

/*
 * A row of samples, each repeated for the pixels to its right. Each list runs a step and a vector's
 * worth past the raster. Owners on the frontier are negative; colours are 0xBBGGRR.
 */
typedef struct ws_wash_edge {
    int32_t *owners, *colours;
    float *leads, *opacities;
} ws_wash_edge;

/* Paints the band of pixels between two rows of samples. */
WS_KERNEL_DECLARE(void, ws_overlay_wash,
                  (ws_raster * raster, int32_t top, const ws_wash_brush *brush,
                   const ws_wash_edge *upper, const ws_wash_edge *lower));

#endif
