/* The broad, soft light of an orbit diagram, laid on an RGB8 raster. */
#ifndef WS_RENDER_SYSTEM_LIGHT_SIMD_H
#define WS_RENDER_SYSTEM_LIGHT_SIMD_H

#include <worldseed/raster.h>
#include <worldseed/vector.h>

#include "core/colour.h"
#include "core/kernel.h"

/* Channels from 0 to 255 for a row of pixels. Each has room for a vector's worth more. */
typedef struct ws_haze_row {
    float *r, *g, *b;
} ws_haze_row;

/* A band of a tilted plane that is rim_opacity at its edges and fades to opacity in its middle. */
typedef struct ws_orbit_band {
    ws_vec2 centre;
    float tilt, inner_px, outer_px, opacity, rim_opacity;
    ws_rgba colour;
} ws_orbit_band;

/* Fills row y with a blend of two others. */
WS_KERNEL_DECLARE(void, ws_diagram_fill_haze,
                  (ws_raster * raster, int32_t y, ws_haze_row above, ws_haze_row below,
                   float down));
WS_KERNEL_DECLARE(void, ws_diagram_fill_sun,
                  (ws_raster * raster, ws_vec2 at, float radius_px, ws_rgb hue));
WS_KERNEL_DECLARE(void, ws_diagram_fill_band, (ws_raster * raster, const ws_orbit_band *band));

#endif
