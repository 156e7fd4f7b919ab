#ifndef WS_RENDER_INK_SIMD_H
#define WS_RENDER_INK_SIMD_H

#include <worldseed/raster.h>
#include <worldseed/vector.h>

#include "core/kernel.h"

enum {
    WS_INK_CORNERS = 16
};

WS_KERNEL_DECLARE(void, ws_ink_fill_stroke,
                  (ws_raster * canvas, ws_vec2 from, ws_vec2 to, double width, ws_rgba colour));
WS_KERNEL_DECLARE(void, ws_ink_fill_convex,
                  (ws_raster * canvas, const ws_vec2 *points, int32_t count, ws_rgba colour));

#endif
