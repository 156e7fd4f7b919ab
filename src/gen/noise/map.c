/*
 * A noise map is what the /noise routes serve: a window of one of core/noise's fields. This file
 * fills in the settings that were left automatic, refuses those that contradict each other, samples
 * the window, and then restores the contrast that summing octaves takes away.
 */
#include <worldseed/noise_map.h>

#include "core/maths.h"
#include "gen/noise/contrast.simd.h"

static bool is_colour(int32_t type)
{
    return type >= WS_NOISE_WHITE && type <= WS_NOISE_BLUE;
}

static bool divides_repeats(int32_t side, const ws_noise_window *window)
{
    return window->repeat[0] % side == 0 && window->repeat[1] % side == 0 &&
           window->repeat[2] % side == 0;
}

static double usual_scale(int32_t type, const ws_noise_window *window)
{
    int32_t scale = is_colour(type) ? 1 : type == WS_NOISE_WORLEY ? 32 : 64;
    while (type == WS_NOISE_DIAMOND_SQUARE && !divides_repeats(scale, window))
        scale /= 2;
    return scale;
}

/*
 * Octaves average out, so their sum keeps to the middle of the range. Only bases whose values
 * centre on 0 can be spread again.
 */
static double usual_contrast(const ws_noise_map *map)
{
    const double boost = 1.8;
    if (map->type >= WS_NOISE_WORLEY || map->fractal.mode != WS_FRACTAL_FBM)
        return 1;
    double amplitude = 1, total = 0, power = 0;
    for (int32_t i = 0; i < map->fractal.octaves; i++) {
        total += amplitude;
        power += amplitude * amplitude;
        amplitude *= map->fractal.gain;
    }
    return 1 + boost * (total / sqrt(power) - 1);
}

/* NULL if the settings agree with each other. */
static const char *conflict(const ws_noise_map *map)
{
    double scale = map->window.cell_size;
    if (scale > WS_NOISE_MAX_SCALE)
        return "'scale' times the zoom's magnification must be at most 1048576.";
    if (map->window.repeat[2] > 0 && !map->window.solid)
        return "'loop' repeats the 3D field, so it needs 'z'.";
    if (map->type >= WS_NOISE_WHITE && map->fractal.mode != WS_FRACTAL_FBM)
        return "'fractal' applies only to perlin, simplex, value and worley noise.";
    if (map->type != WS_NOISE_DIAMOND_SQUARE)
        return NULL;
    int32_t side = (int32_t)scale;
    if (map->fractal.warp != 0)
        return "'warp' does not apply to diamond_square, which has values only on its grid.";
    if (side != scale || (side & (side - 1)) != 0)
        return "'scale' must be a power of two for diamond_square.";
    if (!divides_repeats(side, &map->window))
        return "For diamond_square to repeat, 'scale' must divide 'width', 'height' and 'loop'.";
    return NULL;
}

ws_status ws_noise_map_make(const ws_noise_params *params, const ws_noise_area *area, int32_t zoom,
                            ws_noise_map *out, const char **why)
{
    *why = "A parameter is out of range.";
    if (!ws_params_valid(&ws_noise_schema, params) ||
        !ws_params_valid(&ws_noise_area_schema, area) || zoom < 0 || zoom > 20)
        return WS_ERR_PARAM;
    int32_t usual_octaves = params->type == WS_NOISE_WORLEY ? 1 : 5 + zoom;
    int32_t octaves = params->octaves == WS_AUTO ? usual_octaves : params->octaves;
    ws_noise_map map = {params->type,
                        ws_fractal_make(params->seed, ws_mini(octaves, WS_NOISE_MAX_OCTAVES))};
    if (params->type != WS_NOISE_DIAMOND_SQUARE)
        map.fractal.base = (ws_noise_base)params->type;
    map.fractal.mode = (ws_fractal_mode)params->fractal;
    map.fractal.gain = (float)params->gain;
    map.fractal.lacunarity = (float)params->lacunarity;
    map.fractal.warp = (float)params->warp;
    map.fractal.feature = (ws_worley_feature)params->feature;
    map.fractal.metric = (ws_metric)params->metric;
    map.contrast = (float)(params->contrast == WS_AUTO ? usual_contrast(&map) : params->contrast);

    bool solid = area->z != WS_AUTO;
    map.window = (ws_noise_window){
        .x = area->x,
        .y = area->y,
        .z = solid ? area->z : 0,
        .width = area->width,
        .height = area->height,
        .solid = solid,
        .repeat = {area->tile ? area->width : 0, area->tile ? area->height : 0, area->loop}};
    double scale = params->scale == WS_AUTO ? usual_scale(map.type, &map.window) : params->scale;
    map.window.cell_size = scale * (1 << zoom);
    *why = conflict(&map);
    if (*why)
        return WS_ERR_PARAM;
    *out = map;
    return WS_OK;
}

ws_status ws_noise_map_sample(ws_arena *scratch, const ws_noise_map *map,
                              const ws_noise_window *window, float *out)
{
    ws_status status = WS_OK;
    if (map->type == WS_NOISE_DIAMOND_SQUARE)
        status = ws_diamond_square(scratch, map->fractal.seed, map->fractal.gain, window, out);
    else
        ws_noise_grid(&map->fractal, window, out);
    if (status == WS_OK && map->contrast != 1)
        WS_KERNEL_PICK(ws_noise_spread)(out, window->width * window->height, map->contrast);
    return status;
}

ws_status ws_noise_map_values(ws_arena *arena, const ws_noise_map *map, ws_raster *out)
{
    const ws_noise_window *window = &map->window;
    float *values = WS_NEW(arena, float, window->width * window->height);
    ws_status status = values ? ws_noise_map_sample(arena, map, window, values) : WS_ERR_MEMORY;
    if (status == WS_OK)
        *out = (ws_raster){window->width, window->height, WS_PIXEL_FLOAT, .pixels = values};
    return status;
}
