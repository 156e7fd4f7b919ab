#include "render/voxels/bloom.h"

enum {
    GRID_CELLS = 64,
    BLUR_PASSES = 2
};

static const float STRENGTH = 2.1F;

/* Over the model a bloom is weaker, so that it does not wash out the detail. */
static const float OVER_SOLID = 0.45F;

ws_status ws_bloom_make(ws_arena *arena, int32_t pixels, ws_bloom *out)
{
    int32_t block = (pixels + GRID_CELLS - 1) / GRID_CELLS, side = (pixels - 1) / block + 3;
    *out = (ws_bloom){WS_ZEROED(arena, ws_rgb, side * side), WS_ZEROED(arena, ws_rgb, side * side),
                      side, block};
    return out->light && out->spare ? WS_OK : WS_ERR_MEMORY;
}

/* The grid's border stays dark, so the bloom fades before the picture's edge. */
static void blur(const ws_rgb *from, ws_rgb *to, int32_t side, ptrdiff_t step)
{
    for (int32_t y = 1; y < side - 1; y++)
        for (int32_t i = y * side + 1; i < (y + 1) * side - 1; i++) {
            const ws_rgb *at = from + i;
            to[i] = (ws_rgb){(at[-step].r + at->r + at[step].r) * (1.0F / 3),
                             (at[-step].g + at->g + at[step].g) * (1.0F / 3),
                             (at[-step].b + at->b + at[step].b) * (1.0F / 3)};
        }
}

/* Screens light, from 0 to 1, over a pixel with straight alpha. */
static void lighten(ws_rgba *pixel, ws_rgb light)
{
    float alpha = (float)pixel->a * (1.0F / 255), peak = ws_rgb_peak(light);
    float soften = (1 - (1 - OVER_SOLID) * alpha) / (1 + peak);
    float total = alpha + (1 - alpha) * peak * soften;
    if (total < 1.0F / 255)
        return;
    ws_rgb under = ws_rgb_scale((ws_rgb){pixel->r, pixel->g, pixel->b}, alpha * (1.0F / 255));
    ws_rgb both = {under.r + light.r * soften * (1 - under.r),
                   under.g + light.g * soften * (1 - under.g),
                   under.b + light.b * soften * (1 - under.b)};
    *pixel = ws_rgb_opaque(ws_rgb_scale(both, 1 / total));
    pixel->a = ws_channel_byte(total);
}

/* Lights the pixels between the centres of grid cell (column, row) and the three after it. */
static void apply_block(const ws_bloom *bloom, int32_t column, int32_t row, ws_rgba *picture,
                        int32_t pixels, int32_t stride)
{
    const ws_rgb *above = bloom->light + row * bloom->side + column, *below = above + bloom->side;
    int32_t block = bloom->block;
    float gain = STRENGTH / (float)(255 * block * block), step = 1 / (float)block;
    float most = ws_maxf(ws_maxf(ws_rgb_peak(above[0]), ws_rgb_peak(above[1])),
                         ws_maxf(ws_rgb_peak(below[0]), ws_rgb_peak(below[1])));
    if (most * gain < 1.5F / 255)
        return;
    int32_t left = (column - 1) * block + block / 2, top = (row - 1) * block + block / 2;
    float start = block % 2 ? 0 : 0.5F;
    for (int32_t y = ws_maxi(top, 0); y < ws_mini(top + block, pixels); y++) {
        float down = ((float)(y - top) + start) * step;
        ws_rgb from = ws_rgb_scale(ws_rgb_mix(above[0], below[0], down), gain);
        ws_rgb to = ws_rgb_scale(ws_rgb_mix(above[1], below[1], down), gain);
        for (int32_t x = ws_maxi(left, 0); x < ws_mini(left + block, pixels); x++)
            lighten(picture + (ptrdiff_t)y * stride + x,
                    ws_rgb_mix(from, to, ((float)(x - left) + start) * step));
    }
}

void ws_bloom_apply(const ws_bloom *bloom, ws_rgba *picture, int32_t pixels, int32_t stride)
{
    for (int pass = 0; pass < BLUR_PASSES; pass++) {
        blur(bloom->light, bloom->spare, bloom->side, 1);
        blur(bloom->spare, bloom->light, bloom->side, bloom->side);
    }
    for (int32_t row = 0; row < bloom->side - 1; row++)
        for (int32_t column = 0; column < bloom->side - 1; column++)
            apply_block(bloom, column, row, picture, pixels, stride);
}
