#include "render/galaxy/hdr.h"

#include "core/simd.h"

/* The S-curve is a cubic through 0 and 1. */
static const float CURVE[] = {0.55F, 1.1F, -0.65F};

/*
 * Reinhard's operator, so that highlights never clip; a square root in place of sRGB's curve; and
 * a gentle S-curve for contrast.
 */
static inline vi tone_map(const float *light)
{
    vf value = vf_load(light);
    vf level = vf_sqrt(value / (value + 1.0F));
    return vi_from_float(level * (CURVE[0] + level * (CURVE[1] + CURVE[2] * level)) * 255.9F);
}

void WS_KERNEL(ws_tone_map_row)(const ws_hdr_band *band, int32_t row, int32_t first, int32_t count,
                                uint8_t *out)
{
    const float(*light)[WS_BAND_STRIDE] = band->light[row];
    for (int32_t x = first; x < first + count; x += WS_LANES, out += (ptrdiff_t)3 * WS_LANES)
        vi_store_rgb(out, tone_map(light[0] + x), tone_map(light[1] + x), tone_map(light[2] + x),
                     first + count - x);
}
