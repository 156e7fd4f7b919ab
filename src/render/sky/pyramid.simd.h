/*
 * A field over one block, at every 2nd, 4th, 8th and 16th pixel. What is smooth is worked out on a
 * coarse level and interpolated. Levels line up with the surface, not with the block, so a pixel's
 * value still depends only on where it is.
 */
#ifndef WS_RENDER_SKY_PYRAMID_SIMD_H
#define WS_RENDER_SKY_PYRAMID_SIMD_H

#include "core/simd.h"
#include "render/sky/kernels.simd.h"

enum {
    WS_PYRAMID_LEVELS = 4,
    WS_PYRAMID_TOP = WS_PYRAMID_LEVELS - 1
};

/* Level n has a sample at every 2^(n + 1) pixels. */
typedef struct ws_pyramid_level {
    int64_t x, y; /* Of its first sample, in samples. */
    int32_t width, rows;
    int32_t start; /* Where it lies in a ws_block_pyramid. */
} ws_pyramid_level;

void WS_KERNEL(ws_pyramid_lay_out)(const ws_sky_block *block,
                                   ws_pyramid_level levels[WS_PYRAMID_LEVELS]);

/* Interpolates level[1] onto level[0], and adds to what is there or else replaces it. */
void WS_KERNEL(ws_pyramid_expand)(const ws_pyramid_level *level, bool add, float *pyramid);

/* The cubic through four samples, half way between the middle two. */
WS_INLINE vf cubic_midpoint(const float *a, const float *b, const float *c, const float *d)
{
    return (vf_load(b) + vf_load(c)) * (9.0F / 16) - (vf_load(a) + vf_load(d)) * (1.0F / 16);
}

/* Doubles a row's density. odd says whether the first result falls between two samples. */
WS_INLINE void upsample_row(const float *from, bool odd, int32_t width, float *to)
{
    for (int32_t x = 0; x < width; x += 2 * WS_LANES, from += WS_LANES) {
        vf between = cubic_midpoint(from, from + 1, from + 2, from + 3);
        if (odd)
            vf_store_woven(to + x, between, vf_load(from + 2));
        else
            vf_store_woven(to + x, vf_load(from + 1), between);
    }
}

#endif
