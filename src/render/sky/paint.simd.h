#ifndef WS_RENDER_SKY_PAINT_SIMD_H
#define WS_RENDER_SKY_PAINT_SIMD_H

#include "core/kernel.h"
#include "render/sky/canvas.h"

/* Room to work in. Each field is from -1 to 1. */
typedef struct ws_nebula_fields {
    ws_block_plane glow, hue, gas, wisps, veil, cloud;
    ws_block_plane lee;      /* The cloud a step towards the light. */
    ws_block_plane ahead[3]; /* The glow a stride along each axis. */
    ws_block_plane push[3], place[3], moved[3];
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
