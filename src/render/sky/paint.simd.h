#ifndef WS_RENDER_SKY_PAINT_SIMD_H
#define WS_RENDER_SKY_PAINT_SIMD_H

#include "core/kernel.h"
#include "render/sky/canvas.h"

/* A block's plane, then the coarser levels of pyramid.simd.h, which are under half as much. */
typedef float ws_block_pyramid[WS_BLOCK_PIXELS * 3 / 2 + 80];

/* Room to work in. Each field is from -1 to 1. */
typedef struct ws_nebula_fields {
    ws_block_pyramid glow, hue, gas, wisps, veil, cloud;
    ws_block_pyramid lee;     /* The cloud a step towards the light. */
    ws_block_pyramid step[3]; /* That step along each axis, in pixels. */
    ws_block_pyramid flow[3], place[3];
    ws_block_plane moved[3];
} ws_nebula_fields;

/* Makes the block opaque. What it held shows through the clouds. */
WS_KERNEL_DECLARE(void, ws_sky_paint_nebula,
                  (const ws_sky *sky, const ws_sky_surface *surface, ws_nebula_fields *fields,
                   ws_sky_block *block));

/* Each is laid over what the block holds, and must touch it. */
WS_KERNEL_DECLARE(void, ws_sky_paint_star, (const ws_star_stamp *star, ws_sky_block *block));
WS_KERNEL_DECLARE(void, ws_sky_paint_landmark,
                  (const ws_sky_landmark_stamp *stamp, ws_sky_block *block));

/* Writes the block's first columns at x, y of an RGB8 or RGBA8 raster. */
WS_KERNEL_DECLARE(void, ws_sky_paint_bytes,
                  (const ws_sky_block *block, int32_t columns, ws_raster *raster, int32_t x,
                   int32_t y));

#endif
