/* The kernels behind draw.h, which describes their arguments. */
#ifndef WS_RENDER_DRAW_SIMD_H
#define WS_RENDER_DRAW_SIMD_H

#include <stddef.h>

#include <worldseed/raster.h>
#include <worldseed/vector.h>

#include "core/kernel.h"

enum {
    WS_CONVEX_MAX_CORNERS = 16
};

/* Whole pixels. The right and bottom edges are excluded. */
typedef struct ws_pixel_box {
    int32_t left, top, right, bottom;
} ws_pixel_box;

WS_KERNEL_DECLARE(void, ws_fill_box, (ws_raster * raster, ws_pixel_box box, ws_rgba colour));
WS_KERNEL_DECLARE(void, ws_fill_pixels,
                  (ws_raster * raster, int32_t x, int32_t y, const ws_rgba *from, ptrdiff_t step,
                   int32_t count));
WS_KERNEL_DECLARE(void, ws_fill_line,
                  (ws_raster * raster, ws_vec2 from, ws_vec2 to, double width, ws_rgba colour));
WS_KERNEL_DECLARE(void, ws_fill_annulus,
                  (ws_raster * raster, ws_vec2 centre, double inner, double outer, ws_rgba colour));
WS_KERNEL_DECLARE(void, ws_fill_polygon,
                  (ws_raster * raster, const ws_vec2 *points, int32_t count, ws_rgba colour));
WS_KERNEL_DECLARE(void, ws_fill_convex,
                  (ws_raster * raster, const ws_vec2 *points, int32_t count, ws_rgba colour));

/* If dilated, each glyph is one font pixel larger all round. */
WS_KERNEL_DECLARE(void, ws_fill_text,
                  (ws_raster * raster, int32_t x, int32_t y, const char *text, int32_t scale,
                   ws_rgba colour, bool dilated));
WS_KERNEL_DECLARE(void, ws_drop_alpha, (ws_raster * raster));

#endif
