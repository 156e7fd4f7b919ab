/*
 * A shader turns one row of samples into pixels, and depends only on where they are, so that tiles
 * join without seams. map.c describes the steps round it.
 */
#ifndef WS_RENDER_PLANET_SHADERS_H
#define WS_RENDER_PLANET_SHADERS_H

#include "gen/planet/ground/quad.h"
#include "gen/planet/ground/sampler.h"
#include "render/planet/style.h"

/*
 * A coarse field is the smooth part of a layer, worked out at every few pixels of the whole map and
 * interpolated. Its function fills up to WS_FIELD_CHANNELS rows for one row of nodes.
 */
enum {
    WS_FIELD_CHANNELS = 4
};

typedef void ws_field_function(const ws_planet_style *style, const ws_map_coords *nodes, int32_t y,
                               ws_row *out);

typedef struct ws_coarse_field {
    ws_field_function *function;
    ws_map_coords nodes;
    int32_t margin; /* How many pixels it reaches past the grid. */
    int32_t stride;
    ws_quad *values; /* NULL with a step of 1, when each row is worked out as it is read. */
} ws_coarse_field;

#define WS_FIELD_FUNCTION_DECLARE(name)                                                            \
    WS_KERNEL_DECLARE(                                                                             \
        void, name,                                                                                \
        (const ws_planet_style *style, const ws_map_coords *nodes, int32_t y, ws_row *out))

WS_FIELD_FUNCTION_DECLARE(ws_field_of_clouds);
WS_FIELD_FUNCTION_DECLARE(ws_field_of_giant);
WS_FIELD_FUNCTION_DECLARE(ws_field_of_plates);

/* Leaves *out NULL for a layer that has no field. */
ws_status ws_coarse_field_make(ws_arena *arena, const ws_planet_style *style, ws_planet_layer layer,
                               const ws_map_grid *grid, const ws_coarse_field **out);

static inline bool ws_layer_is_colour(ws_planet_layer layer)
{
    return layer == WS_PLANET_COLOUR || layer == WS_PLANET_ALBEDO;
}

/* Whether a layer shows a giant's face. */
static inline bool ws_layer_is_face(const ws_planet *planet, ws_planet_layer layer)
{
    return !planet->atlas && (ws_layer_is_colour(layer) || layer == WS_PLANET_PLATES);
}

/* Whether a layer shows ground that an overlay has cleared, which its coarse field holds. */
static inline bool ws_layer_shows_towns(const ws_planet *planet, ws_planet_layer layer)
{
    return planet->atlas && planet->overlay && planet->overlay->grade && planet->overlay->draw &&
           ws_layer_is_colour(layer);
}

ws_field_function ws_field_of_towns;

/* A listed town that is too small to need growing. Lengths are in pixels, from sample (0, 0). */
typedef struct ws_smudge {
    float x, y, half_width, half_height, opacity;
} ws_smudge;

enum {
    WS_MAX_SMUDGES = 64
};

/* Fills out with those that touch a grid, and returns their count. */
int32_t ws_smudges_within(const ws_planet_style *style, const ws_map_grid *grid,
                          ws_smudge out[WS_MAX_SMUDGES]);

/* The grid has a border of one sample, so pixel n of the row is sample n + 1. */
typedef struct ws_shader_row {
    const ws_planet_style *style;
    const ws_map_coords *coords;
    int32_t y, count;
    const ws_ground_row *above, *ground, *below;
    const ws_coarse_field *field;
    const ws_smudge *smudges;
    int32_t smudge_count;
} ws_shader_row;

/* Applies a row of ws_field_of_towns to its ground. */
WS_KERNEL_DECLARE(void, ws_clear_for_towns, (const ws_shader_row *row, ws_ground_row *ground));

/* The field under a row's pixels. moves, unless NULL, shifts each some pixels right and down. */
WS_KERNEL_DECLARE(void, ws_coarse_field_read,
                  (const ws_shader_row *row, ws_row *moves, ws_row *out));

/* A pixel is its bytes as a number: 0xRRGGBB, or an index. out has room for WS_ROW_ROOM. */
typedef void ws_shader(const ws_shader_row *row, uint32_t *out);

#define WS_SHADER_DECLARE(name)                                                                    \
    WS_KERNEL_DECLARE(void, name, (const ws_shader_row *row, uint32_t *out))

WS_SHADER_DECLARE(ws_shade_colour);
WS_SHADER_DECLARE(ws_shade_albedo);
WS_SHADER_DECLARE(ws_shade_water);
WS_SHADER_DECLARE(ws_shade_normals);
WS_SHADER_DECLARE(ws_shade_night);
WS_SHADER_DECLARE(ws_shade_clouds);
WS_SHADER_DECLARE(ws_shade_giant);
WS_SHADER_DECLARE(ws_shade_plates);
WS_SHADER_DECLARE(ws_shade_stains);

ws_shader ws_shade_metres, ws_shade_height, ws_shade_terrarium, ws_shade_biome,
    ws_shade_temperature, ws_shade_rain;

/* Writes pixels of 0xRRGGBB as three bytes each. */
WS_KERNEL_DECLARE(void, ws_store_colours, (const uint32_t *values, int32_t count, uint8_t *to));

/* Fills the palette of an indexed layer, and returns its length. */
int32_t ws_layer_palette(const ws_planet_style *style, ws_planet_layer layer, ws_rgba palette[256]);

/* Two layers of floats that cannot be asked for: heights, and noise that weathers towns. */
#define WS_LAYER_METRES WS_PLANET_LAYER_COUNT
#define WS_LAYER_STAINS ((ws_planet_layer)(WS_LAYER_METRES + 1))

/* Where a layer's pixels go: each takes its own size, from pixels + step * (y * width + x). */
typedef struct ws_layer_target {
    ws_planet_layer layer;
    uint8_t *pixels;
    int32_t step;
} ws_layer_target;

/* A blank raster for a layer of an area, and the target that fills it. */
ws_status ws_layer_target_make(ws_arena *arena, const ws_planet_style *style, ws_planet_layer layer,
                               const ws_map_grid *area, ws_raster *raster, ws_layer_target *out);

/* Paints an area of any size onto each target, from one sampler of the ground. Given a direction to
 * be seen from, it may leave out what faces away. */
ws_status ws_layers_shade(ws_arena *arena, const ws_planet_style *style, const ws_map_grid *area,
                          const ws_layer_target *targets, int32_t count, const ws_vec3 *seen_from);

static inline ws_map_grid ws_whole_map(int32_t width)
{
    return (ws_map_grid){.world = width, .width = width, .height = width / 2, .offset = {0.5, 0.5}};
}

#endif
