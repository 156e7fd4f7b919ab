#include "gen/planet/ground/atlas.h"

#include "gen/planet/ground/lakes.h"

static const double TEXELS_PER_SPACING = 1.15;
static const float SPREAD_SPACINGS = 1.25F; /* How far a cell's values reach. */

static ws_atlas_texel *texel_at(const ws_atlas_canvas *c, int32_t x, int32_t y)
{
    return c->texels + (ptrdiff_t)y * c->width + (x < c->width ? x : x - c->width);
}

/* Each meridian runs straight on, so that smoothing leaves the pole one value from every side. */
static void continue_over_poles(const ws_atlas_canvas *c)
{
    for (int32_t x = 0; x < c->width; x++)
        for (int32_t pole = 0, inward = 1; pole <= c->height; pole += c->height, inward = -1)
            for (int q = 0; q < WS_ATLAS_CHANNELS / 4; q++)
                texel_at(c, x, pole - inward)->quads[q] =
                    2 * texel_at(c, x, pole)->quads[q] - texel_at(c, x, pole + inward)->quads[q];
}

static float height_at(const ws_atlas_canvas *c, int32_t x, int32_t y)
{
    return texel_at(c, x, y)->channels[WS_HEIGHT];
}

/* The rise over two texels, to the east and north. At a pole it is one slope, seen from each side.
 */
static ws_vec2 rise_at(const ws_atlas_canvas *c, int32_t x, int32_t y)
{
    if (y > 0 && y < c->height)
        return (ws_vec2){(height_at(c, x + 1, y) - height_at(c, x + c->width - 1, y)) /
                             c->rows[y].cosine,
                         height_at(c, x, y - 1) - height_at(c, x, y + 1)};
    int32_t ring = y == 0 ? 1 : y - 1, quarter = c->width / 4;
    float along_x = height_at(c, 2 * quarter, ring) - height_at(c, 0, ring);
    float along_y = height_at(c, 3 * quarter, ring) - height_at(c, quarter, ring);
    ws_cosine_sine b = {c->cosines[x], c->sines[x]};
    return (ws_vec2){along_y * b.cosine - along_x * b.sine,
                     (along_x * b.cosine + along_y * b.sine) * -c->rows[y].sine};
}

/* Only the slope's direction matters, so it levels off at a length of 1. */
static void measure_slopes(const ws_atlas_canvas *c)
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

static void fill_bearings(const ws_atlas_canvas *c)
{
    for (int32_t x = 0; x < c->width; x++) {
        double longitude = -WS_PI + x * (WS_TAU / c->width);
        c->cosines[x] = (float)ws_cos(longitude);
        c->sines[x] = (float)ws_sin(longitude);
    }
    for (int32_t y = 0; y <= c->height; y++) {
        double latitude = WS_PI / 2 + y * (-WS_PI / c->height);
        c->rows[y] = (ws_cosine_sine){(float)ws_cos(latitude), (float)ws_sin(latitude)};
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
    ws_atlas_canvas c = {.height = 2 * (int32_t)(WS_PI / 2 / spacing * TEXELS_PER_SPACING + 1)};
    c.width = 2 * c.height;
    c.spread = (float)spacing * SPREAD_SPACINGS;
    c.reach = c.spread * c.height / WS_PI;
    /* One texel more, since the resampler reads a whole WS_MAIN_CHANNELS from each. */
    ws_atlas_texel *texels =
        WS_ZEROED(arena, ws_atlas_texel, c.width * (c.height + 1 + 2 * WS_ATLAS_MARGIN) + 1);
    c.cosines = WS_ZEROED(arena, float, c.width + 3);
    c.sines = WS_ZEROED(arena, float, c.width + 3);
    c.rows = WS_NEW(arena, ws_cosine_sine, c.height + 1);
    const ws_cell_run *runs = bound_runs(arena, planet);
    if (!runs || !texels || !c.cosines || !c.sines || !c.rows)
        return WS_ERR_MEMORY;
    c.texels = texels + (size_t)WS_ATLAS_MARGIN * (size_t)c.width;
    fill_bearings(&c);
    if (WS_KERNEL_PICK(ws_atlas_splat)(arena, &c, planet, extras) != WS_OK)
        return WS_ERR_MEMORY;
    if (planet->lake_count > 0 && ws_separate_lakes(arena, &c) != WS_OK)
        return WS_ERR_MEMORY;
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
