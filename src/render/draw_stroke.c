/* Round-ended lines on RGB8, four pixels at a time. Maps are mostly made of these. */
#include "core/simd.h"
#include "core/vector.h"
#include "render/draw.h"

static inline void blend(uint8_t *pixel, ws_rgba colour, int32_t over)
{
    pixel[0] = (uint8_t)((colour.r * over + pixel[0] * (256 - over) + 128) >> 8);
    pixel[1] = (uint8_t)((colour.g * over + pixel[1] * (256 - over) + 128) >> 8);
    pixel[2] = (uint8_t)((colour.b * over + pixel[2] * (256 - over) + 128) >> 8);
}

void ws_draw_stroke(ws_raster *raster, ws_vec2 from, ws_vec2 to, double width, ws_rgba colour)
{
    /* A hairline is drawn one pixel wide, and fainter. */
    float strength = (float)(colour.a * ws_clamp(width, 0, 1) * (256.0 / 255));
    float reach = (float)(ws_max(width, 1) / 2 + 0.5), x0 = (float)from.x - 0.5F,
          y0 = (float)from.y - 0.5F;
    float dx = (float)(to.x - from.x), dy = (float)(to.y - from.y);
    float columns = (float)raster->width, rows = (float)raster->height;
    float low = ws_maxf(x0 + ws_minf(dx, 0) - reach, -1),
          high = ws_minf(x0 + ws_maxf(dx, 0) + reach, columns - 1);
    if (low > high || high < 0)
        return;
    float squared = ws_maxf(dx * dx + dy * dy, 1e-12F), inverse = 1 / squared;
    bool steep = fabs(dy) > 1e-3;
    float slope = steep ? dx / dy : 0, half = steep ? reach * (float)sqrt(1 + slope * slope) : 1e9F;
    int32_t bottom = (int32_t)ws_clampf(y0 + ws_maxf(dy, 0) + reach + 1, 0, rows);
    for (int32_t y = (int32_t)ws_clampf(y0 + ws_minf(dy, 0) - reach + 1, 0, rows); y < bottom;
         y++) {
        float down = (float)y - y0, middle = x0 + slope * down;
        int32_t x = (int32_t)(ws_clampf(middle - half, low, high) + 1);
        int32_t end = (int32_t)(ws_clampf(middle + half, low, high) + 1);
        uint8_t *row = (uint8_t *)raster->pixels + (size_t)y * (size_t)raster->width * 3;
        for (; x < end; x += WS_LANES) {
            vf right = vf_from_int(vi_ramp() + x) - x0;
            vf t = vf_clamp((right * dx + down * dy) * inverse, 0, 1);
            vf gap_x = right - t * dx, gap_y = down - t * dy;
            vi over = vi_from_float(
                vf_clamp(reach - vf_sqrt(gap_x * gap_x + gap_y * gap_y), 0, 1) * strength + 0.5F);
            for (int32_t k = 0; k < WS_LANES && x + k < end; k++)
                blend(row + 3 * (x + k), colour, over[k]);
        }
    }
}
