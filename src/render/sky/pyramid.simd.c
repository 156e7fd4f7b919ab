#include "render/sky/pyramid.simd.h"

#include "core/assert.h"
#include "core/maths.h"

/* The level that another is interpolated from, wherever that one starts. */
static ws_pyramid_level level_above(ws_pyramid_level below, int32_t start)
{
    return (ws_pyramid_level){.x = ws_floor_div(below.x, 2) - 1,
                              .y = ws_floor_div(below.y, 2) - 1,
                              .width = (below.width / 2 + 4 + 7) / 8 * 8,
                              .rows = below.rows / 2 + 4,
                              .start = start};
}

void WS_KERNEL(ws_pyramid_lay_out)(const ws_sky_block *block,
                                   ws_pyramid_level levels[WS_PYRAMID_LEVELS])
{
    ws_pyramid_level level = {block->x, block->y, WS_BLOCK_WIDTH, block->rows};
    int32_t start = 0;
    for (int32_t n = 0; n < WS_PYRAMID_LEVELS; n++) {
        level = levels[n] = level_above(level, start);
        start += (level.width * level.rows / WS_MAX_LANES + 2) * WS_MAX_LANES;
    }
    WS_ASSERT(levels[0].width == WS_HALF_WIDTH && start <= WS_PYRAMID_SAMPLES);
}

/* A row's last vector may run into the next row, but leaves what it finds there. */
WS_INLINE void put(vf value, bool add, int32_t count, float *to)
{
    vf_store_some(to, add ? value + vf_load(to) : value, count);
}

void WS_KERNEL(ws_pyramid_expand)(const ws_pyramid_level *level, bool add, float *pyramid)
{
    enum {
        STRIDE = (WS_HALF_WIDTH / WS_MAX_LANES + 2) * WS_MAX_LANES
    };
    const ws_pyramid_level fine = level[0], coarse = level[1];
    _Alignas(64) float wide[WS_HALF_ROWS / 2 + 4][STRIDE];
    const float *from = pyramid + coarse.start;
    for (int32_t row = 0; row < coarse.rows; row++, from += coarse.width)
        upsample_row(from, fine.x & 1, fine.width, wide[row]);
    float *to = pyramid + fine.start;
    for (int32_t row = 0, y = (int32_t)(fine.y & 1); row < fine.rows;
         row++, y++, to += fine.width) {
        float(*near)[STRIDE] = &wide[y / 2];
        if (y % 2)
            for (int32_t i = 0; i < fine.width; i += WS_LANES)
                put(cubic_midpoint(near[0] + i, near[1] + i, near[2] + i, near[3] + i), add,
                    fine.width - i, to + i);
        else
            for (int32_t i = 0; i < fine.width; i += WS_LANES)
                put(vf_load(near[1] + i), add, fine.width - i, to + i);
    }
}
