/* An isometric buffer's 16-bit heights, a vector at a time. */
#ifndef WS_RENDER_BUILDING_HEIGHTS_SIMD_H
#define WS_RENDER_BUILDING_HEIGHTS_SIMD_H

#include "core/simd.h"

typedef int16_t vs __attribute__((vector_size(2 * WS_LANES)));

WS_INLINE vi vi_load_heights(const int16_t *from)
{
    vs heights;
    memcpy(&heights, from, sizeof heights);
#if WS_LANES == 8
    return (vi)_mm256_cvtepi16_epi32((__m128i)heights); /* GCC 12 would convert each half. */
#else
    return __builtin_convertvector(heights, vi);
#endif
}

WS_INLINE void vi_store_heights(int16_t *to, vi v)
{
    vs heights = __builtin_convertvector(v, vs);
    memcpy(to, &heights, sizeof heights);
}

#endif
