/*
 * A field over one block, at every pixel, every second and every fourth. What is smooth is worked
 * out on a coarse level and interpolated. Levels line up with the surface, not with the block, so
 * a pixel's value still depends only on where it is.
 */
#ifndef WS_RENDER_SKY_PYRAMID_SIMD_H
#define WS_RENDER_SKY_PYRAMID_SIMD_H

#include "render/sky/kernels.simd.h"

enum {
    WS_PYRAMID_LEVELS = 3,
    WS_PYRAMID_TOP = WS_PYRAMID_LEVELS - 1
};

/* Level n has a sample at every 2^n pixels. */
typedef struct ws_pyramid_level {
    int64_t x, y; /* Of its first sample, in samples. */
    int32_t width, rows;
    int32_t start; /* Where it lies in a ws_block_pyramid. */
} ws_pyramid_level;

void WS_KERNEL(ws_pyramid_lay_out)(const ws_sky_block *block,
                                   ws_pyramid_level levels[WS_PYRAMID_LEVELS]);

/* Interpolates level[1] onto level[0], and adds to what is there or else replaces it. */
void WS_KERNEL(ws_pyramid_expand)(const ws_pyramid_level *level, bool add, float *pyramid);

#endif
