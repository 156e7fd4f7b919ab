#include "render/mesh/vivid.h"

#include "core/colour.simd.h"

static const ws_rgb LUMA = {0.3F, 0.59F, 0.11F};
/* Greys gain the most saturation, and colours as strong as the second value gain none. */
static const float SATURATION_GAIN = 0.78F, STRONG_CHROMA = 0.5F;
/* Dark colours gain the most brightness, but greys gain less, so that rock does not turn pale. */
static const float DARK_GAIN = 0.66F, GREY_CHROMA = 0.125F;
/* A colour is water's when its green and blue both exceed its red by about this much. */
static const float WATER_START = 0.027F, WATER_FULL = 0.06F;
/* It gains some of the sky's colour, unless its blue is already this far above its red. */
static const float SKY_GREEN = 0.13F, SKY_BLUE = 0.3F, BLUE_START = 0.125F, BLUE_FULL = 0.25F;

WS_INLINE vrgb vivid(vrgb c)
{
    vf luma = LUMA.r * c.r + LUMA.g * c.g + LUMA.b * c.b, darkness = (1 - luma) * (1 - luma);
    vf chroma = vf_max(c.r, vf_max(c.g, c.b)) - vf_min(c.r, vf_min(c.g, c.b));
    vf gain = 1 + DARK_GAIN * darkness * vf_ramp(0, GREY_CHROMA, chroma);
    vf saturation = 1 + SATURATION_GAIN * vf_ramp(STRONG_CHROMA, 0, chroma);
    vf water = darkness * vf_ramp(WATER_START, WATER_FULL, vf_min(c.g, c.b) - c.r) *
               vf_ramp(BLUE_FULL, BLUE_START, c.b - c.r);
    vf grey = luma * (1 - saturation) * gain, own = saturation * gain;
    return (vrgb){grey + c.r * own, grey + c.g * own + SKY_GREEN * water,
                  grey + c.b * own + SKY_BLUE * water};
}

void WS_KERNEL(ws_vivid_pixels)(uint8_t *pixels, int32_t count)
{
    for (int32_t x = 0; x < count; x += WS_LANES, pixels += (ptrdiff_t)3 * WS_LANES) {
        vrgb c =
            vivid(vrgb_scale(vrgb_levels(vi_load_rgb(pixels, count - x)), vf_splat(1.0F / 255)));
        vi_store_rgb(pixels, (vi)vu_byte(c.r), (vi)vu_byte(c.g), (vi)vu_byte(c.b), count - x);
    }
}
