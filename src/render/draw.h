/*
 * The 2D canvas: antialiased shapes, images and bitmap text on any RGB8 or RGBA8 raster.
 *
 * Coordinates are in pixels, with the centre of the top left pixel at (0.5, 0.5), and shapes may
 * reach outside the raster. Each shape works out how much of each pixel it covers, a vector of
 * pixels at a time (draw.simd.c and draw_polygon.simd.c), and hands that to the one alpha blend in
 * blend.simd.h. Stroke fonts are in lettering.h, and labels.h keeps text from overlapping.
 */
#ifndef WS_RENDER_DRAW_H
#define WS_RENDER_DRAW_H

#include "core/colour.h"
#include "core/font.h"
#include "render/draw.simd.h"

/*
 * An uninitialised raster, followed by a vector's worth of spare pixels. Its pages are first
 * touched by whichever threads draw on them.
 */
ws_status ws_canvas_make_as(ws_arena *arena, int32_t width, int32_t height, ws_pixel_format format,
                            ws_raster *out);

/* RGBA8 is the quickest to draw on, so an opaque picture of thousands of shapes starts here. */
static inline ws_status ws_canvas_make(ws_arena *arena, int32_t width, int32_t height,
                                       ws_raster *out)
{
    return ws_canvas_make_as(arena, width, height, WS_PIXEL_RGBA8, out);
}

/* An RGB8 raster of one colour, marked as flat for the encoder. */
ws_status ws_canvas_make_filled(ws_arena *arena, int32_t width, int32_t height, ws_rgba colour,
                                ws_raster *out);

/* Turns an opaque RGBA8 raster into RGB8, in place. */
void ws_canvas_finish(ws_raster *raster);

/* Replaces every pixel. */
void ws_draw_clear(ws_raster *raster, ws_rgba colour);

/* Whole pixels. */
void ws_draw_box(ws_raster *raster, int32_t x, int32_t y, int32_t width, int32_t height,
                 ws_rgba colour);

/* Blends count pixels along a row. Each is step after the last in from, which may be negative. */
void ws_draw_pixels(ws_raster *raster, int32_t x, int32_t y, const ws_rgba *from, ptrdiff_t step,
                    int32_t count);

/* Blends an RGBA8 raster, from its top left corner. */
void ws_draw_image(ws_raster *raster, int32_t x, int32_t y, const ws_raster *image);

/* With round ends, so equal ends make a dot. A line under a pixel wide is drawn fainter instead. */
static inline void ws_draw_line(ws_raster *raster, ws_vec2 from, ws_vec2 to, double width,
                                ws_rgba colour)
{
    WS_KERNEL_PICK(ws_fill_line)(raster, from, to, width, colour);
}

void ws_draw_disc(ws_raster *raster, ws_vec2 centre, double radius, ws_rgba colour);
void ws_draw_ring(ws_raster *raster, ws_vec2 centre, double radius, double width, ws_rgba colour);

/* A closed outline of either direction, convex or not, with exact coverage at its edges. */
void ws_draw_polygon(ws_raster *raster, const ws_vec2 *points, int32_t count, ws_rgba colour);

/*
 * A quicker fill for a small convex polygon of positive area and at most WS_CONVEX_MAX_CORNERS.
 * Coverage at its corners is approximate.
 */
static inline void ws_draw_convex(ws_raster *raster, const ws_vec2 *points, int32_t count,
                                  ws_rgba colour)
{
    WS_KERNEL_PICK(ws_fill_convex)(raster, points, count, colour);
}

#define WS_STROKE_MAX_CORNERS 5

/*
 * A small drawing, written as strokes. Each is a letter, numbers and a colour:
 *
 *     r x y width height    o x y radius    c x y radius width    l x y x y width    t x y x y ...
 *
 * are a rectangle, disc, ring, line and polygon. A colour is #rrggbb or #rrggbbaa; or * for the
 * trim, with an optional aa. The text is not checked, so it must not be a user's.
 */
void ws_draw_strokes(ws_raster *raster, const char *text, ws_vec2 origin, double unit_px,
                     uint32_t trim);

/* The first colour that a drawing spells out, as 0xRRGGBB. It must have one. */
uint32_t ws_strokes_first_colour(const char *text);

static inline int32_t ws_text_width(const char *text, int32_t scale)
{
    return ws_font_measure(&ws_font_6x13, text) * scale;
}

/* UTF-8 in the 6x13 label font from its top left corner, each font pixel scale pixels wide. */
void ws_draw_text(ws_raster *raster, int32_t x, int32_t y, const char *text, int32_t scale,
                  ws_rgba colour);

/* Text on an outline one font pixel thick, to be read against any background. */
void ws_draw_label(ws_raster *raster, int32_t x, int32_t y, const char *text, int32_t scale,
                   ws_rgba colour, ws_rgba outline);

#endif
