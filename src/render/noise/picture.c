/*
 * Noise as a picture. The field is sampled in bands of rows, and each row is mapped to grey levels,
 * palette indices or normals (shade.simd.c). A palette is an indexed PNG, so it costs no more than
 * grey.
 */
#include <worldseed/noise_map.h>

#include <string.h>

#include <worldseed/seed.h>

#include "core/colour.h"
#include "render/noise/shade.simd.h"

enum {
    BAND_ROWS = 64
};

static const char *const styles[] = {"grey", "grey16", "palette", "normal", NULL};
static const char *const palette_names[] = {"seed", "fire", "ice", "moss", "dusk", "rainbow", NULL};

/* In the order of their names, after the first. */
static const ws_cosine_palette palettes[] = {
    {{0.5F, 0.46F, 0.4F}, {0.6F, 0.46F, 0.38F}, {0.45F, 0.45F, 0.45F}, {0.6F, 0.43F, 0.27F}},
    {{0.5F, 0.55F, 0.62F}, {0.46F, 0.44F, 0.38F}, {0.42F, 0.42F, 0.42F}, {0.42F, 0.52F, 0.61F}},
    {{0.46F, 0.52F, 0.36F}, {0.42F, 0.36F, 0.22F}, {0.48F, 0.42F, 0.78F}, {0.44F, 0.56F, 0.06F}},
    {{0.6F, 0.45F, 0.45F}, {0.45F, 0.38F, 0.15F}, {0.48F, 0.48F, 0.96F}, {0.58F, 0.38F, 0.72F}},
    {{0.55F, 0.55F, 0.55F}, {0.42F, 0.42F, 0.42F}, {1, 1, 1}, {0, 0.333F, 0.667F}},
};

static const ws_param look_params[] = {
    {WS_PARAM(ws_noise_look, style, CHOICE), .options = styles,
     .description = "For PNG: 8-bit grey, 16-bit grey, a cosine palette, or a normal map with "
                    "green pointing up."},
    {WS_PARAM(ws_noise_look, palette, CHOICE), .options = palette_names,
     .description = "The colours of `style=palette`."},
    {WS_PARAM(ws_noise_look, relief, REAL), .max = 16, .initial = 0.2,
     .description = "For `style=normal`: the height of a value of 1, in units of `scale`."},
};
const ws_schema ws_noise_look_schema = {look_params, WS_COUNT(look_params)};

/* One hue rises a little ahead of the others, and another, some way round from it, is lighter. */
static const ws_cosine_palette GREY_RAMP = {.base = {0.44F, 0.44F, 0.44F},
                                            .swing = {0.42F, 0.42F, 0.42F},
                                            .rate = {0.54F, 0.54F, 0.54F},
                                            .phase = {0.38F, 0.38F, 0.38F}};
static const double MIN_HUE_TURN = 0.15, MAX_HUE_TURN = 0.35, PHASE_LEAD = 0.2, BASE_LIFT = 0.14;

/* Every channel rises from dark to light, each a little out of step, so the order stays legible. */
static ws_cosine_palette palette_of(uint64_t seed)
{
    ws_rng rng = ws_rng_make(ws_seed_child(seed, "palette"));
    double hue = ws_rng_unit(&rng);
    double turn = ws_rng_range(&rng, MIN_HUE_TURN, MAX_HUE_TURN);
    ws_cosine_palette palette = GREY_RAMP;
    palette.phase = ws_rgb_add_scaled(palette.phase, ws_hsv_colour(hue, 1, PHASE_LEAD), 1);
    palette.base = ws_rgb_add_scaled(palette.base, ws_hsv_colour(hue + turn, 1, BASE_LIFT), 1);
    return palette;
}

static bool add_palette(ws_arena *arena, uint64_t seed, int32_t choice, ws_raster *raster)
{
    ws_rgba *colours = WS_NEW(arena, ws_rgba, 256);
    if (!colours)
        return false;
    ws_cosine_palette palette = choice == 0 ? palette_of(seed) : palettes[choice - 1];
    for (int32_t i = 0; i < 256; i++)
        colours[i] = ws_rgb_opaque(ws_cosine_colour(&palette, i / 255.0));
    raster->palette = colours;
    raster->palette_count = 256;
    return true;
}

static void shade_row(const float *row, int32_t stride, float height, ws_raster *raster, int32_t y)
{
    size_t first = (size_t)y * (size_t)raster->width;
    uint8_t *bytes = raster->pixels;
    if (raster->format == WS_PIXEL_RGB8)
        WS_KERNEL_PICK(ws_noise_to_normals)(row, stride, raster->width, height, bytes + 3 * first);
    else if (raster->format == WS_PIXEL_GREY16)
        WS_KERNEL_PICK(ws_noise_to_words)(row, raster->width, (uint16_t *)raster->pixels + first);
    else
        WS_KERNEL_PICK(ws_noise_to_bytes)(row, raster->width, bytes + first);
}

/* A band at a time, so that the floats stay in the cache. */
static ws_status shade(ws_arena *arena, const ws_noise_map *map, float height, ws_raster *raster)
{
    int32_t margin = raster->format == WS_PIXEL_RGB8, step = BAND_ROWS - 2 * margin;
    ws_noise_window band = map->window;
    band.x -= margin;
    band.width += 2 * margin;
    ws_arena_mark mark = ws_arena_save(arena);
    int32_t room = band.width * ws_mini(BAND_ROWS, raster->height + 2 * margin) + WS_MAX_LANES;
    float *values = WS_ZEROED(arena, float, room);
    if (!values)
        return WS_ERR_MEMORY;
    for (int32_t top = 0; top < raster->height; top += step) {
        int32_t rows = ws_mini(step, raster->height - top);
        band.y = map->window.y + top - margin;
        band.height = rows + 2 * margin;
        ws_status status = ws_noise_map_sample(arena, map, &band, values);
        if (status != WS_OK)
            return status;
        for (int32_t y = 0; y < rows; y++)
            shade_row(values + (y + margin) * band.width + margin, band.width, height, raster,
                      top + y);
    }
    ws_arena_release(arena, mark);
    return WS_OK;
}

ws_status ws_noise_map_render(ws_arena *arena, const ws_noise_map *map, const ws_noise_look *look,
                              ws_raster *out)
{
    static const ws_pixel_format formats[] = {WS_PIXEL_GREY8, WS_PIXEL_GREY16, WS_PIXEL_INDEX8,
                                              WS_PIXEL_RGB8};
    if (!ws_params_valid(&ws_noise_look_schema, look))
        return WS_ERR_PARAM;
    ws_raster raster;
    ws_status status =
        ws_raster_make(arena, map->window.width, map->window.height, formats[look->style], &raster);
    if (status != WS_OK)
        return status;
    if (look->style == WS_NOISE_PALETTE &&
        !add_palette(arena, map->fractal.seed, look->palette, &raster))
        return WS_ERR_MEMORY;
    status = shade(arena, map, (float)(look->relief * map->window.cell_size), &raster);
    if (status == WS_OK)
        *out = raster;
    return status;
}
