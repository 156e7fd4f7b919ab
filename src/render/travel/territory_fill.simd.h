/* Filling territories on an RGB8 or RGBA8 raster. */
#ifndef WS_RENDER_TRAVEL_TERRITORY_FILL_SIMD_H
#define WS_RENDER_TRAVEL_TERRITORY_FILL_SIMD_H

#include <worldseed/raster.h>

#include "core/kernel.h"

typedef struct ws_territory_style {
    int32_t step; /* Pixels between samples: a power of two. */
    float line_px;
    float glow_falloff; /* One over the lead at which the glow inside a border ends. */
} ws_territory_style;

/*
 * A row of samples, each repeated for the pixels to its right. Each list runs a step and a vector's
 * worth past the raster. Owners on the frontier are negative; colours are 0xBBGGRR.
 */
typedef struct ws_territory_row {
    int32_t *owners, *colours;
    float *leads, *opacities;
} ws_territory_row;

/* Fills the band of pixels between two rows of samples. */
WS_KERNEL_DECLARE(void, ws_territory_fill,
                  (ws_raster * raster, int32_t top, const ws_territory_style *style,
                   const ws_territory_row *upper, const ws_territory_row *lower));

#endif
