/*
 * Smooth-edged drawing on RGB8 and RGBA8 rasters. Coordinates are in pixels, with the centre of the
 * top left pixel at (0.5, 0.5). Shapes may reach any distance outside the raster.
 */
#ifndef WS_RENDER_DRAW_H
#define WS_RENDER_DRAW_H

#include <worldseed/raster.h>
#include <worldseed/vector.h>

/* Lays colour over one pixel inside the raster, with its alpha scaled by coverage (0 to 255). */
static inline void ws_draw_blend(ws_raster *raster, int32_t x, int32_t y, ws_rgba colour,
                                 uint32_t coverage)
{
    size_t index = (size_t)y * (size_t)raster->width + (size_t)x;
    bool has_alpha = raster->format == WS_PIXEL_RGBA8;
    uint8_t *pixel = (uint8_t *)raster->pixels + index * (has_alpha ? 4 : 3);
    uint32_t over = (colour.a * coverage + 127) / 255;
    if (over == 0)
        return;
    if (has_alpha && pixel[3] < 255) {
        uint32_t total = over + (pixel[3] * (255 - over) + 127) / 255;
        pixel[3] = (uint8_t)total;
        over = over * 255 / total;
    }
    pixel[0] = (uint8_t)((colour.r * over + pixel[0] * (255 - over) + 127) / 255);
    pixel[1] = (uint8_t)((colour.g * over + pixel[1] * (255 - over) + 127) / 255);
    pixel[2] = (uint8_t)((colour.b * over + pixel[2] * (255 - over) + 127) / 255);
}

/* Replaces every pixel. */
void ws_draw_clear(ws_raster *raster, ws_rgba colour);

/* Whole pixels. */
void ws_draw_box(ws_raster *raster, int32_t x, int32_t y, int32_t width, int32_t height,
                 ws_rgba colour);

/* With round ends. */
void ws_draw_line(ws_raster *raster, ws_vec2 from, ws_vec2 to, double width, ws_rgba colour);

void ws_draw_disc(ws_raster *raster, ws_vec2 centre, double radius, ws_rgba colour);
void ws_draw_ring(ws_raster *raster, ws_vec2 centre, double radius, double width, ws_rgba colour);

/* A closed outline of either direction, convex or not, with exact coverage at its edges. */
void ws_draw_polygon(ws_raster *raster, const ws_vec2 *points, int32_t count, ws_rgba colour);

/* UTF-8 in the 6x13 label font from its top left corner, each font pixel scale pixels wide. */
void ws_draw_text(ws_raster *raster, int32_t x, int32_t y, const char *text, int32_t scale,
                  ws_rgba colour);

/* Text on an outline one font pixel thick, to be read against any ground. */
void ws_draw_label(ws_raster *raster, int32_t x, int32_t y, const char *text, int32_t scale,
                   ws_rgba colour, ws_rgba outline);

#endif
