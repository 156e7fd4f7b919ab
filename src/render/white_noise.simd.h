/* White noise, which stands in for the finest octaves of a texture at a fraction of their cost. */
#ifndef WS_RENDER_WHITE_NOISE_SIMD_H
#define WS_RENDER_WHITE_NOISE_SIMD_H

#include <worldseed/seed.h>

#include "core/simd.h"

/* Adds a random number within the amplitude to each sample of a grid. x and y number the first. */
WS_INLINE void add_white_noise(uint64_t seed, int64_t x, int64_t y, int32_t width, int32_t rows,
                               float amplitude, float *to)
{
    for (int32_t row = 0; row < rows; row++, to += width) {
        vu first = (vu)vi_ramp() + ((uint32_t)ws_seed_nth(seed, y + row) + (uint32_t)x);
        for (int32_t i = 0; i < width; i += WS_LANES) {
            vf noise = vf_from_int((vi)vu_mix(first + (uint32_t)i)) * (amplitude * 0x1p-31F);
            vf_store_some(to + i, vf_load(to + i) + noise, width - i);
        }
    }
}

#endif
