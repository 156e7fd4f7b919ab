#include "render/mesh/vivid.h"

/* On a map, a wood's colour includes the shadows between its trees. A model casts its own. */
static const float LEAF_GREENING = 0.25F, LEAF_GAIN = 1.14F;

void ws_vivid_picture(const ws_planet_style *style, ws_raster *picture)
{
    if (style->habitat.alive)
        WS_KERNEL_PICK(ws_vivid_pixels)(picture->pixels, picture->width * picture->height);
}

void ws_vivid_style(const ws_planet *planet, ws_planet_style *out)
{
    ws_planet_style_choose(planet, out);
    for (int32_t i = 0; out->habitat.alive && i < WS_SWATCH_COUNT; i++) {
        ws_rgba bytes = ws_rgb_opaque(out->swatches[i]);
        uint8_t pixel[3] = {bytes.r, bytes.g, bytes.b};
        WS_KERNEL_PICK(ws_vivid_pixels)(pixel, 1);
        out->swatches[i] = ws_rgb_scale((ws_rgb){pixel[0], pixel[1], pixel[2]}, 1.0F / 255);
    }
    for (int32_t i = WS_SWATCH_TAIGA; i <= WS_SWATCH_JUNGLE; i++)
        out->swatches[i] = ws_rgb_scale(
            ws_rgb_mix(out->swatches[i], out->swatches[WS_SWATCH_MEADOW], LEAF_GREENING),
            LEAF_GAIN);
}
