#include "gen/planet/ground/atlas.h"

#include <string.h>

#include "gen/planet/ground/map_grid.h"
#include "gen/planet/ground/quad.h"

static const double TEXELS_PER_SPACING = 1.15;
static const float SPREAD_SPACINGS = 1.25F; /* How far a cell's values reach. */
static const float LAKE_STRENGTH = 1.35F;   /* So that a lake of one cell outlasts the smoothing. */

typedef union texel {
    ws_quad quads[WS_ATLAS_CHANNELS / 4];
    float channels[WS_ATLAS_CHANNELS];
} texel;

/* The crater channel is empty until the end, so it sums the weights. */
enum {
    WEIGHT = WS_CRATERS
};

typedef struct bearing {
    float cosine, sine;
} bearing;

typedef struct canvas {
    texel *texels; /* From row 0. */
    int32_t width, height;
    bearing *rows;
    float *cosines, *sines; /* Of the columns, and three more. */
    float spread;           /* In radii. */
    double reach;           /* The same in rows. */
} canvas;

static texel describe(const ws_planet_cell *cell, const ws_cell_extras *extras, float lapse)
{
    float steps = ws_steps_from_metres(cell->elevation_m);
    float lake = cell->surface == WS_SURFACE_LAKE ? LAKE_STRENGTH : 0;
    return (texel){
        .channels = {
            [WS_HEIGHT] = steps,
            [WS_RUGGEDNESS] =
                extras->ruggedness_m / (2 * __builtin_fabsf(steps) + WS_STEP_AT_SHORE_M),
            [WS_TEMPERATURE] = cell->temperature_k + ws_maxf(cell->elevation_m, 0) * lapse,
            [WS_RAIN] = cell->rain_mm,
            [WS_LAKE] = lake,
            [WS_LAKE_LEVEL] = lake * ws_steps_from_metres(cell->water_level_m),
            [WS_TINT] = extras->tint,
            [WS_MINERAL] = extras->mineral,
            [WS_PEOPLE] = extras->people,
            [WEIGHT] = 1,
        }};
}

/* Adds a cell's values to the columns from `left` of one row. They must not wrap. */
static inline void spread_along(const canvas *c, ws_planet_site site, texel values, int32_t y,
                                int32_t left, int32_t columns)
{
    static const ws_quad_mask lanes = {0, 1, 2, 3};
    float inverse = 1 / (c->spread * c->spread), dz = c->rows[y].sine - site.z;
    for (int32_t x = left; x < left + columns; x += 4) {
        ws_quad dx = c->rows[y].cosine * ws_quad_load(c->cosines + x) - site.x;
        ws_quad dy = c->rows[y].cosine * ws_quad_load(c->sines + x) - site.y;
        ws_quad near = 1 - (dx * dx + dy * dy + dz * dz) * inverse;
        /* Four columns at once, some with no weight, cost less than a branch for each. */
        ws_quad weights =
            (ws_quad)((ws_quad_mask)(near * near) & (near > 0) & (lanes < left + columns - x));
        texel *to = c->texels + ((ptrdiff_t)y * c->width + x);
#pragma GCC unroll 4
        for (int n = 0; n < 4; n++)
#pragma GCC unroll 3
            for (int q = 0; q < WS_ATLAS_CHANNELS / 4; q++)
                to[n].quads[q] += values.quads[q] * weights[n];
    }
}

/* at is the site's place in texels. */
static void spread_cell(const canvas *c, ws_planet_site site, ws_vec2 at, texel values)
{
    double across = __builtin_sqrtf(site.x * site.x + site.y * site.y) - c->spread;
    double reach_x = c->reach / ws_max(across, 1e-6);
    int32_t columns = c->width, left = 0;
    if (2 * reach_x + 2 < c->width) {
        left = (int32_t)(at.x - reach_x + c->width) + 1;
        columns = (int32_t)(at.x + reach_x + c->width) + 1 - left;
        while (left >= c->width)
            left -= c->width;
    }
    int32_t wrapped = ws_maxi(left + columns - c->width, 0);
    int32_t bottom = ws_mini((int32_t)(at.y + c->reach), c->height);
    for (int32_t y = (int32_t)ws_max(at.y - c->reach + 1, 0); y <= bottom; y++) {
        spread_along(c, site, values, y, left, columns - wrapped);
        if (wrapped > 0)
            spread_along(c, site, values, y, 0, wrapped);
    }
}

static ws_status spread_cells(ws_arena *arena, const canvas *c, const ws_planet *planet,
                              const ws_cell_extras *extras)
{
    ws_arena_mark mark = ws_arena_save(arena);
    ws_map_coords *sites = WS_NEW(arena, ws_map_coords, 1);
    ws_map_grid row = {WS_POINTS, .width = WS_TILE_SIZE, .height = 1};
    if (!sites || ws_map_coords_make(arena, &row, 1, sites) != WS_OK)
        return WS_ERR_MEMORY;
    float lapse = ws_planet_lapse_k_per_m(&planet->traits);
    for (int32_t first = 0; first < planet->traits.cells; first += WS_TILE_SIZE) {
        const ws_planet_cell *cells = planet->cells + first;
        sites->width = ws_mini(planet->traits.cells - first, WS_TILE_SIZE);
        for (int32_t i = 0; i < sites->width; i++)
            ws_map_set_point(sites, i, 0, ws_site_vector(cells[i].site));
        WS_KERNEL_PICK(ws_map_scatter_row)(sites, 0);
        for (int32_t i = 0; i < sites->width; i++) {
            ws_vec2 at = {sites->scattered->turns[i] * c->width,
                          (0.5 - sites->scattered->latitudes[i] * (1 / WS_PI)) * c->height};
            spread_cell(c, cells[i].site, at, describe(&cells[i], &extras[first + i], lapse));
        }
    }
    ws_arena_release(arena, mark);
    return WS_OK;
}

static void normalise(const canvas *c)
{
    for (size_t i = 0; i < (size_t)c->width * (size_t)(c->height + 1); i++) {
        float inverse = 1 / ws_maxf(c->texels[i].channels[WEIGHT], 1e-12F);
        c->texels[i].channels[WEIGHT] = 0;
        for (int q = 0; q < WS_ATLAS_CHANNELS / 4; q++)
            c->texels[i].quads[q] *= inverse;
    }
}

static texel *texel_at(const canvas *c, int32_t x, int32_t y)
{
    return c->texels + (ptrdiff_t)y * c->width + (x < c->width ? x : x - c->width);
}

/* Each meridian runs straight on, so that smoothing leaves the pole one value from every side. */
static void continue_over_poles(const canvas *c)
{
    for (int32_t x = 0; x < c->width; x++)
        for (int32_t pole = 0, inward = 1; pole <= c->height; pole += c->height, inward = -1)
            for (int q = 0; q < WS_ATLAS_CHANNELS / 4; q++)
                texel_at(c, x, pole - inward)->quads[q] =
                    2 * texel_at(c, x, pole)->quads[q] - texel_at(c, x, pole + inward)->quads[q];
}

static float height_at(const canvas *c, int32_t x, int32_t y)
{
    return texel_at(c, x, y)->channels[WS_HEIGHT];
}

/* The rise over two texels, to the east and north. At a pole it is one slope, seen from each side.
 */
static ws_vec2 rise_at(const canvas *c, int32_t x, int32_t y)
{
    if (y > 0 && y < c->height)
        return (ws_vec2){(height_at(c, x + 1, y) - height_at(c, x + c->width - 1, y)) /
                             c->rows[y].cosine,
                         height_at(c, x, y - 1) - height_at(c, x, y + 1)};
    int32_t ring = y == 0 ? 1 : y - 1, quarter = c->width / 4;
    float along_x = height_at(c, 2 * quarter, ring) - height_at(c, 0, ring);
    float along_y = height_at(c, 3 * quarter, ring) - height_at(c, quarter, ring);
    bearing b = {c->cosines[x], c->sines[x]};
    return (ws_vec2){along_y * b.cosine - along_x * b.sine,
                     (along_x * b.cosine + along_y * b.sine) * -c->rows[y].sine};
}

/* Only the slope's direction matters, so it levels off at a length of 1. */
static void measure_slopes(const canvas *c)
{
    const double gentle_steps_per_radius = 25;
    double gentle = gentle_steps_per_radius * WS_TAU / c->height;
    for (int32_t y = 0; y <= c->height; y++)
        for (int32_t x = 0; x < c->width; x++) {
            ws_vec2 rise = rise_at(c, x, y);
            double scale = 1 / sqrt(ws_vec2_dot(rise, rise) + gentle * gentle);
            texel_at(c, x, y)->channels[WS_SLOPE_EAST] = (float)(rise.x * scale);
            texel_at(c, x, y)->channels[WS_SLOPE_NORTH] = (float)(rise.y * scale);
        }
}

static void fill_bearings(const canvas *c)
{
    for (int32_t x = 0; x < c->width; x++) {
        double longitude = -WS_PI + x * (WS_TAU / c->width);
        c->cosines[x] = (float)ws_cos(longitude);
        c->sines[x] = (float)ws_sin(longitude);
    }
    for (int32_t y = 0; y <= c->height; y++) {
        double latitude = WS_PI / 2 + y * (-WS_PI / c->height);
        c->rows[y] = (bearing){(float)ws_cos(latitude), (float)ws_sin(latitude)};
    }
}

static ws_cell_run *bound_runs(ws_arena *arena, const ws_planet *planet)
{
    const float rounding = 1e-6F;
    int32_t cells = planet->traits.cells;
    ws_cell_run *runs = WS_NEW(arena, ws_cell_run, (cells + WS_RUN_CELLS - 1) / WS_RUN_CELLS);
    for (int32_t first = 0; runs && first < cells; first += WS_RUN_CELLS) {
        int32_t end = ws_mini(first + WS_RUN_CELLS, cells);
        ws_planet_site centre = planet->cells[(first + end) / 2].site;
        float squared = 0;
        for (int32_t i = first; i < end; i++) {
            ws_planet_site site = planet->cells[i].site;
            float x = site.x - centre.x, y = site.y - centre.y, z = site.z - centre.z;
            squared = ws_maxf(squared, x * x + y * y + z * z);
        }
        runs[first / WS_RUN_CELLS] = (ws_cell_run){centre, __builtin_sqrtf(squared) + rounding};
    }
    return runs;
}

static ws_habitat habitat_of(const ws_planet_params *traits)
{
    const float toxic_mean_k = 310;
    return (ws_habitat){
        .alive = traits->type != WS_PLANET_LAVA && traits->type != WS_PLANET_BARREN,
        .warmth_k =
            traits->type == WS_PLANET_TOXIC ? toxic_mean_k - (float)traits->temperature_k : 0,
        .glacier_k = ws_planet_glacier_k(traits),
    };
}

ws_status ws_atlas_bake(ws_arena *arena, const ws_planet *planet, const ws_cell_extras *extras,
                        const ws_stream_head *streams, ws_planet_atlas *out)
{
    double spacing = ws_cell_spacing(planet->traits.cells);
    canvas c = {.height = 2 * (int32_t)(WS_PI / 2 / spacing * TEXELS_PER_SPACING + 1)};
    c.width = 2 * c.height;
    c.spread = (float)spacing * SPREAD_SPACINGS;
    c.reach = c.spread * c.height / WS_PI;
    /* One texel more, since the resampler reads a whole WS_MAIN_CHANNELS from each. */
    texel *texels = WS_ZEROED(arena, texel, c.width * (c.height + 1 + 2 * WS_ATLAS_MARGIN) + 1);
    c.cosines = WS_ZEROED(arena, float, c.width + 3);
    c.sines = WS_ZEROED(arena, float, c.width + 3);
    c.rows = WS_NEW(arena, bearing, c.height + 1);
    const ws_cell_run *runs = bound_runs(arena, planet);
    if (!runs || !texels || !c.cosines || !c.sines || !c.rows)
        return WS_ERR_MEMORY;
    c.texels = texels + (size_t)WS_ATLAS_MARGIN * (size_t)c.width;
    fill_bearings(&c);
    if (spread_cells(arena, &c, planet, extras) != WS_OK)
        return WS_ERR_MEMORY;
    normalise(&c);
    measure_slopes(&c);
    continue_over_poles(&c);

    *out = (ws_planet_atlas){
        .width = c.width,
        .height = c.height,
        .texels = texels->channels,
        .streams = streams,
        .runs = runs,
        .habitat = habitat_of(&planet->traits),
        .lapse_k_per_m = ws_planet_lapse_k_per_m(&planet->traits),
        .size_ratio = (float)ws_min(planet->traits.radius_km / (WS_EARTH_RADIUS_M / 1000), 2),
        .has_sea = planet->traits.water > 0,
        .windy = ws_planet_has_weather(&planet->traits),
    };
    ws_octaves_plan(&planet->traits, &out->octaves);
    return WS_OK;
}

float ws_atlas_height(const ws_planet_atlas *atlas, ws_vec3 point)
{
    ws_vec2 degrees = ws_sphere_degrees(point);
    ws_vec2 at = {(degrees.x / 360 + 0.5) * atlas->width, (0.5 - degrees.y / 180) * atlas->height};
    int32_t column = (int32_t)(at.x + 0.5) % atlas->width;
    return ws_atlas_row(atlas, (int32_t)(at.y + 0.5))[column * WS_ATLAS_CHANNELS + WS_HEIGHT];
}
