/* The kernels that draw one block of a sky. */
#ifndef WS_RENDER_SKY_KERNELS_SIMD_H
#define WS_RENDER_SKY_KERNELS_SIMD_H

#include "core/kernel.h"
#include "render/sky/block.h"

enum {
    /* A block at every second pixel, with the margin that cubic interpolation needs. */
    WS_HALF_WIDTH = WS_BLOCK_WIDTH / 2 + 8,
    WS_HALF_ROWS = WS_BLOCK_ROWS / 2 + 4,
    /* That, then the coarser levels of fields.simd.c, which are about half as much. */
    WS_PYRAMID_SAMPLES = (WS_HALF_WIDTH * WS_HALF_ROWS * 3 / 2 / WS_MAX_LANES + 4) * WS_MAX_LANES
};

typedef float ws_block_pyramid[WS_PYRAMID_SAMPLES];

/* Scratch memory for the noise fields, each from -1 to 1. */
typedef struct ws_nebula_fields {
    ws_block_pyramid glow, hue, gas, wisps, smoke, cloud;
    ws_block_pyramid cloud_lightward; /* The cloud a step towards the light. */
    ws_block_pyramid step[3];         /* That step along each axis, in pixels. */
    ws_block_pyramid flow[3], place[3], moved[3];
    ws_block_pyramid detail; /* The cloud's finest octaves alone. */
    ws_block_pyramid ridge_octave, ridge_weight;
} ws_nebula_fields;

/* Fills the finest level of every field, and returns the count of its rows. */
WS_KERNEL_DECLARE(int32_t, ws_nebula_sample,
                  (const ws_sky *sky, const ws_sky_surface *surface, const ws_sky_block *block,
                   ws_nebula_fields *fields));

/* Makes the block opaque. What it held shows through the clouds. */
WS_KERNEL_DECLARE(void, ws_sky_draw_nebula,
                  (const ws_sky *sky, const ws_sky_surface *surface, ws_nebula_fields *fields,
                   ws_sky_block *block));

/* Each is blended over the block, and must touch it. */
WS_KERNEL_DECLARE(void, ws_sky_draw_star, (const ws_sky_star_sprite *star, ws_sky_block *block));
WS_KERNEL_DECLARE(void, ws_sky_draw_landmark,
                  (const ws_sky_landmark_sprite *sprite, ws_sky_block *block));

/* Writes the block's first columns at x, y of an RGB8 or RGBA8 raster. */
WS_KERNEL_DECLARE(void, ws_sky_quantise,
                  (const ws_sky_block *block, int32_t columns, ws_raster *raster, int32_t x,
                   int32_t y));

#endif
