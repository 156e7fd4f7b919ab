#include "render/sky/pyramid.simd.h"

#include "core/maths.h"
#include "core/simd.h"

/* The samples of the level above that one of so many is interpolated from, wherever it starts. */
static int32_t count_above(int32_t count)
{
    return count / 2 + 4;
}

void WS_KERNEL(ws_pyramid_lay_out)(const ws_sky_block *block,
                                   ws_pyramid_level levels[WS_PYRAMID_LEVELS])
{
    levels[0] = (ws_pyramid_level){block->x, block->y, WS_BLOCK_WIDTH, block->rows, 0};
    for (ws_pyramid_level *below = levels; below < levels + WS_PYRAMID_TOP; below++)
        below[1] = (ws_pyramid_level){
            ws_floor_div(below->x, 2) - 1, ws_floor_div(below->y, 2) - 1,
            (count_above(below->width) + 7) / 8 * 8, count_above(below->rows),
            below->start + (below->width * below->rows / WS_MAX_LANES + 2) * WS_MAX_LANES};
}

/* The cubic through four samples, half way between the middle two. */
WS_INLINE vf halfway(const float *first, int32_t stride)
{
    return (vf_load(first + stride) + vf_load(first + 2 * stride)) * 0.5625F -
           (vf_load(first) + vf_load(first + 3 * stride)) * 0.0625F;
}

/* A row's last vector may run into the next row, but leaves what it finds there. */
WS_INLINE void put(vf value, bool add, int32_t count, float *to)
{
    vf_store_some(to, add ? value + vf_load(to) : value, count);
}

void WS_KERNEL(ws_pyramid_expand)(const ws_pyramid_level *level, bool add, float *pyramid)
{
    enum {
        STRIDE = WS_BLOCK_WIDTH + 2 * WS_MAX_LANES
    };
    const ws_pyramid_level fine = level[0], coarse = level[1];
    _Alignas(64) float wide[(WS_BLOCK_ROWS / 2 + 4) * STRIDE];
    int32_t odd_x = (int32_t)(fine.x & 1), odd_y = (int32_t)(fine.y & 1);
    for (int32_t row = 0; row < coarse.rows; row++) {
        const float *from = pyramid + coarse.start + row * coarse.width;
        for (int32_t i = 0; 2 * i < fine.width; i += WS_LANES) {
            vf kept = vf_load(from + i + 1 + odd_x), made = halfway(from + i, 1);
            vf_store_woven(wide + row * STRIDE + 2 * i, odd_x ? made : kept, odd_x ? kept : made);
        }
    }
    for (int32_t row = 0; row < fine.rows; row++) {
        const float *from = wide + (row + odd_y) / 2 * STRIDE;
        float *to = pyramid + fine.start + row * fine.width;
        if ((row + odd_y) % 2)
            for (int32_t i = 0; i < fine.width; i += WS_LANES)
                put(halfway(from + i, STRIDE), add, fine.width - i, to + i);
        else
            for (int32_t i = 0; i < fine.width; i += WS_LANES)
                put(vf_load(from + STRIDE + i), add, fine.width - i, to + i);
    }
}
