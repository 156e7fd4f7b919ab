#include "render/tiles3d/paint.h"

enum {
    EDGE_CONTRAST = 20 /* In one channel, of 255. */
};

/* The albedo under trees is their canopy's, which is too dark for the floor of a wood. */
static const float FLOOR_SHARE = 0.7F, FLOOR_SHADE = 0.4F, FLOOR_LITTER = 0.12F;

static int32_t texel_of(const ws_tile_paint *paint, double place)
{
    int32_t side = paint->albedo.width;
    return (int32_t)(side * ws_cube_texture_coordinate(ws_clamp(place, 0, 1), side));
}

static const uint8_t *texel_at(const ws_tile_paint *paint, int32_t x, int32_t y)
{
    return (const uint8_t *)paint->albedo.pixels + 3 * (y * paint->albedo.width + x);
}

ws_rgb ws_paint_colour_at(const ws_tile_paint *paint, ws_vec2 place, float woods)
{
    const uint8_t *texel = texel_at(paint, texel_of(paint, place.x), texel_of(paint, place.y));
    ws_rgb colour = ws_rgb_scale((ws_rgb){texel[0], texel[1], texel[2]}, 1.0F / 255);
    if (woods <= 0)
        return colour;
    const ws_rgb *swatches = paint->style.swatches;
    ws_rgb green = ws_rgb_mix(swatches[WS_SWATCH_MEADOW], swatches[WS_SWATCH_FOREST], FLOOR_SHADE);
    return ws_rgb_mix(colour, ws_rgb_mix(green, swatches[WS_SWATCH_CLAY], FLOOR_LITTER),
                      FLOOR_SHARE * woods);
}

bool ws_paint_has_edge(const ws_tile_paint *paint, ws_terrain_triangle triangle)
{
    ws_vec2 low = {1, 1}, high = {0, 0};
    for (int32_t k = 0; k < 3; k++) {
        ws_vec2 place = paint->terrain->places[triangle.corners[k]];
        low = (ws_vec2){ws_min(low.x, place.x), ws_min(low.y, place.y)};
        high = (ws_vec2){ws_max(high.x, place.x), ws_max(high.y, place.y)};
    }
    int32_t left = texel_of(paint, low.x), top = texel_of(paint, low.y);
    int32_t width = texel_of(paint, high.x) - left + 1, bottom = texel_of(paint, high.y);
    const uint8_t *first = texel_at(paint, left, top);
    for (int32_t y = top; y <= bottom; y++) {
        const uint8_t *texel = texel_at(paint, left, y);
        for (int32_t x = 0; x < width; x++)
            for (int32_t channel = 0; channel < 3; channel++, texel++)
                if (ws_maxi(*texel - first[channel], first[channel] - *texel) > EDGE_CONTRAST)
                    return true;
    }
    return false;
}
