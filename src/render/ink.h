/*
 * Quick smooth-edged drawing, for pictures made of thousands of small shapes. A canvas is an opaque
 * RGBA8 raster with spare room after it, so draw.h works on it too. Coordinates are as there, but
 * must lie within about a hundred thousand pixels of the canvas.
 */
#ifndef WS_RENDER_INK_H
#define WS_RENDER_INK_H

#include "render/draw.h"
#include "render/ink.simd.h"

/* Its pixels are uninitialised. */
ws_status ws_ink_canvas(ws_arena *arena, int32_t width, int32_t height, ws_raster *out);

/* Turns a finished canvas into RGB8, in place. */
void ws_ink_finish(ws_raster *canvas);

/* A line with round ends, or with equal ends a disc. */
static inline void ws_ink_stroke(ws_raster *canvas, ws_vec2 from, ws_vec2 to, double width,
                                 ws_rgba colour)
{
    WS_KERNEL_PICK(ws_ink_fill_stroke)(canvas, from, to, width, colour);
}

/* A convex polygon of positive area, with at most WS_INK_CORNERS. */
static inline void ws_ink_convex(ws_raster *canvas, const ws_vec2 *points, int32_t count,
                                 ws_rgba colour)
{
    WS_KERNEL_PICK(ws_ink_fill_convex)(canvas, points, count, colour);
}

#endif
