#include "render/planet/shaders.simd.h"

void WS_KERNEL(ws_store_colours)(const uint32_t *values, int32_t count, uint8_t *to)
{
    for (int32_t x = 0; x < count; x += WS_LANES) {
        vi pixels = vi_load((const int32_t *)values + x);
        vi_store_rgb(to + (ptrdiff_t)3 * x, pixels >> 16 & 255, pixels >> 8 & 255, pixels & 255,
                     count - x);
    }
}
