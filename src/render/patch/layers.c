#include "render/patch/layers.h"

#include <string.h>

/* Slopes from about 35 to 50 degrees lose their soil. */
static const double STEEPEST_SOIL = 0.7, GENTLEST_CLIFF = 1.2;

ws_status ws_patch_heights(ws_arena *arena, const ws_planet *planet, const ws_patch_params *patch,
                           bool water, ws_raster *out)
{
    ws_flat_grid grid = ws_patch_cells(planet, patch, patch->samples - 1);
    grid.width = grid.height = patch->samples;
    if (ws_raster_make(arena, grid.width, grid.height, WS_PIXEL_FLOAT, out) != WS_OK)
        return WS_ERR_MEMORY;
    return ws_ground_heights(arena, planet, &grid, water ? NULL : out->pixels,
                             water ? out->pixels : NULL);
}

void ws_heights_quantise(ws_raster *heights, double base_m, double step_m)
{
    uint8_t *bytes = heights->pixels;
    for (size_t i = 0; i < (size_t)heights->width * (size_t)heights->height; i++) {
        float metres;
        memcpy(&metres, bytes + i * sizeof metres, sizeof metres);
        uint16_t value = (uint16_t)ws_clamp((metres - base_m) / step_m + 0.5, 0, UINT16_MAX);
        memcpy(bytes + i * sizeof value, &value, sizeof value);
    }
    heights->format = WS_PIXEL_GREY16;
}

ws_status ws_patch_materials(ws_arena *arena, const ws_patch_ground *ground, ws_raster *out)
{
    int32_t side = ground->params.samples;
    if (ws_raster_make(arena, side, side, WS_PIXEL_RGBA8, out) != WS_OK)
        return WS_ERR_MEMORY;
    ws_rgba *pixel = out->pixels;
    for (int32_t y = 0; y < side; y++)
        for (int32_t x = 0; x < side; x++) {
            const ws_ground_sample *s = ws_patch_at(ground, x, y);
            double steep = ws_smoothstep(STEEPEST_SOIL, GENTLEST_CLIFF,
                                         ws_vec2_length(ws_patch_slope(ground, x, y)));
            double dry = s->surface == WS_SURFACE_LAND && !s->river;
            int32_t rock = ws_nearest(255 * ws_lerp(s->cover[WS_COVER_ROCK], 1, steep));
            int32_t snow = ws_mini(ws_nearest(255 * dry * s->cover[WS_COVER_SNOW]), 255 - rock);
            int32_t grass =
                ws_mini(ws_nearest(255 * dry * s->cover[WS_COVER_GRASS]), 255 - rock - snow);
            *pixel++ = (ws_rgba){(uint8_t)grass, (uint8_t)(255 - grass - rock - snow),
                                 (uint8_t)rock, (uint8_t)snow};
        }
    return WS_OK;
}
