#include "render/mesh/vivid.h"

/* All of these are in 256ths. Greys gain the most saturation, and strong colours none. */
enum {
    LUMA_RED = 77,
    LUMA_GREEN = 150,
    LUMA_BLUE = 29,
    SATURATION_GAIN = 200,
    STRONG_CHROMA = 128,
    DARK_GAIN = 170,  /* The most that dark colours gain in brightness. */
    GREY_CHROMA = 32, /* Greyer colours gain less of that, so that rock does not turn pale. */
    /* A colour is water's if its green and blue both exceed its red by enough. It gains the sky's.
     */
    LEAST_WATER_EXCESS = 7,
    WATER_EXCESS_SPAN = 8,
    SKY_GREEN = 34,
    SKY_BLUE = 78
};

static inline void make_vivid(uint8_t *pixel)
{
    int32_t r = pixel[0], g = pixel[1], b = pixel[2];
    int32_t luma = (LUMA_RED * r + LUMA_GREEN * g + LUMA_BLUE * b) / 256;
    int32_t chroma = ws_maxi(r, ws_maxi(g, b)) - ws_mini(r, ws_mini(g, b));
    int32_t darkness = (256 - luma) * (256 - luma) / 256;
    int32_t gain = 256 + DARK_GAIN * darkness * ws_mini(chroma, GREY_CHROMA) / (256 * GREY_CHROMA);
    int32_t saturation = 256 + SATURATION_GAIN * ws_maxi(STRONG_CHROMA - chroma, 0) / STRONG_CHROMA;
    int32_t water = ws_clampi(ws_mini(g, b) - r - LEAST_WATER_EXCESS, 0, WATER_EXCESS_SPAN) *
                    darkness / WATER_EXCESS_SPAN;
    /* Deep water is blue enough. */
    water =
        water * ws_clampi(STRONG_CHROMA / 2 - (b - r), 0, STRONG_CHROMA / 4) / (STRONG_CHROMA / 4);
    int32_t grey = luma * (256 - saturation) * gain, own = saturation * gain;
    pixel[0] = (uint8_t)ws_clampi((grey + r * own) / 65536, 0, 255);
    pixel[1] = (uint8_t)ws_clampi((grey + g * own) / 65536 + SKY_GREEN * water / 256, 0, 255);
    pixel[2] = (uint8_t)ws_clampi((grey + b * own) / 65536 + SKY_BLUE * water / 256, 0, 255);
}

static ws_rgb vivid(const ws_planet_style *style, ws_rgb colour)
{
    if (!style->habitat.alive)
        return colour;
    ws_rgba bytes = ws_rgb_opaque(colour);
    uint8_t pixel[3] = {bytes.r, bytes.g, bytes.b};
    make_vivid(pixel);
    return ws_rgb_scale((ws_rgb){pixel[0], pixel[1], pixel[2]}, 1.0F / 255);
}

void ws_vivid_picture(const ws_planet_style *style, ws_raster *picture)
{
    uint8_t *pixels = picture->pixels;
    size_t count = style->habitat.alive ? (size_t)picture->width * (size_t)picture->height : 0;
    for (size_t i = 0; i < count; i++)
        make_vivid(pixels + 3 * i);
}

void ws_vivid_style(const ws_planet *planet, ws_planet_style *out)
{
    ws_planet_style_choose(planet, out);
    for (int32_t i = 0; i < WS_SWATCH_COUNT; i++)
        out->swatches[i] = vivid(out, out->swatches[i]);
}
