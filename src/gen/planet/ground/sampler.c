#include "gen/planet/ground/sampler.h"

#include <string.h>

#include "core/mercator.h"
#include "gen/planet/ground/quad.h"
#include "gen/planet/ground/streams.h"

enum {
    LONGEST_STEP = 4,
    RIVER_LEVEL_WORLD = WS_TILE_SIZE << 10, /* From this zoom on, rivers cut their own channels. */
    NODES_PER_CELL =
        4 /* An octave is left to the pixels unless its cells are this many nodes wide. */
};

/* The last four rows of a source, resampled across, each in the slot of its number. */
typedef struct row_cache {
    ws_row (*rows)[WS_CHANNELS];
    int32_t held[4];
    ws_taps taps[WS_ROW_ROOM];
} row_cache;

struct ws_sampler {
    const ws_planet_atlas *atlas;
    const ws_map_coords *pixels;
    ws_map_coords nodes;
    int32_t first_fine_octave;
    ws_stream_canvas streams;
    row_cache from_atlas, from_nodes;
    _Alignas(WS_CACHE_LINE) ws_row node_row[WS_CHANNELS];
    float node_texels[WS_ROW_ROOM][WS_CHANNELS];
};

void *ws_rows_alloc(ws_arena *arena, size_t count, size_t size)
{
    char *room = ws_arena_alloc(arena, 1, count * size + WS_CACHE_LINE);
    return room ? room + (0 - (uintptr_t)room) % WS_CACHE_LINE : NULL;
}

static int32_t padded(int32_t count)
{
    return (count + WS_MAX_LANES - 1) / WS_MAX_LANES * WS_MAX_LANES;
}

/* A B-spline smooths the atlas, so that no slope changes suddenly from one texel to the next. */
static void smooth_weights(float t, float out[4])
{
    float u = 1 - t;
    out[0] = u * u * u / 6;
    out[1] = 2.0F / 3 - t * t * (1 - t / 2);
    out[2] = 2.0F / 3 - u * u * (1 - u / 2);
    out[3] = t * t * t / 6;
}

/* Catmull and Rom's spline passes through the nodes. */
static void exact_weights(float t, float out[4])
{
    float u = 1 - t;
    out[0] = -t * u * u / 2;
    out[1] = 1 - t * t * (2.5F - 1.5F * t);
    out[2] = 1 - u * u * (2.5F - 1.5F * u);
    out[3] = -t * t * u / 2;
}

static void plan_taps(ws_sampler *s)
{
    int32_t width = s->atlas->width, step = s->nodes.step;
    for (int32_t i = 0; i < padded(s->nodes.width); i++) {
        double x = s->nodes.turns[i] * width;
        smooth_weights((float)(x - floor(x)), s->from_atlas.taps[i].weight);
        for (int32_t n = 0; n < 4; n++)
            s->from_atlas.taps[i].index[n] = ((int32_t)x + n - 1 + width) % width;
    }
    for (int32_t i = 0; step > 1 && i < padded(s->pixels->width); i++) {
        int32_t x = s->pixels->x + ws_mini(i, s->pixels->width - 1) - s->nodes.x * step;
        exact_weights((float)(x % step) / (float)step, s->from_nodes.taps[i].weight);
        for (int32_t n = 0; n < 4; n++)
            s->from_nodes.taps[i].index[n] = x / step + n - 1;
    }
}

/* Points *out at a source row's slot, and says whether the row has yet to be put there. */
static bool claim_row(row_cache *cache, int32_t row, ws_row **out)
{
    int32_t slot = (row + 4) % 4;
    bool missing = cache->held[slot] != row;
    cache->held[slot] = row;
    *out = cache->rows[slot];
    return missing;
}

static void spread_atlas(const ws_sampler *s, int32_t row, ws_row *out)
{
    WS_KERNEL_PICK(ws_resample_across)
    (ws_atlas_row(s->atlas, row), WS_ATLAS_CHANNELS, s->from_atlas.taps, padded(s->nodes.width),
     out);
}

static void sample_nodes(ws_sampler *s, int32_t y, ws_row *out)
{
    const ws_planet_atlas *atlas = s->atlas;
    int32_t count = s->nodes.width;
    double down = ws_clamp(0.5 - s->nodes.latitudes[y] / WS_PI, 0, 1) * atlas->height;
    ws_row *rows[4];
    float weights[4];
    smooth_weights((float)(down - floor(down)), weights);
    for (int32_t n = 0, row = (int32_t)down - 1; n < 4; n++, row++)
        if (claim_row(&s->from_atlas, row, &rows[n]))
            spread_atlas(s, row, rows[n]);
    WS_KERNEL_PICK(ws_resample_down)(rows, weights, WS_ATLAS_CHANNELS, count, out);
    for (int channel = WS_SWELL; channel <= WS_MOTTLE; channel++)
        memset(out[channel], 0, (size_t)padded(count) * sizeof(float));
    WS_KERNEL_PICK(ws_sink_valleys)(&s->streams.valleys, y, count, out);
    WS_KERNEL_PICK(ws_add_detail)(&atlas->octaves, 0, s->first_fine_octave, &s->nodes, y, out);
}

static void spread_nodes(ws_sampler *s, int32_t y, ws_row *out)
{
    sample_nodes(s, y, s->node_row);
    for (int32_t i = 0; i < s->nodes.width; i += 4)
        for (int c = 0; c < WS_CHANNELS; c += 4)
            ws_quads_transpose(
                ws_quad_load(s->node_row[c] + i), ws_quad_load(s->node_row[c + 1] + i),
                ws_quad_load(s->node_row[c + 2] + i), ws_quad_load(s->node_row[c + 3] + i),
                s->node_texels[i] + c, WS_CHANNELS);
    WS_KERNEL_PICK(ws_resample_across)
    (s->node_texels[0], WS_CHANNELS, s->from_nodes.taps, padded(s->pixels->width), out);
}

static void interpolate_nodes(ws_sampler *s, int32_t y, ws_row *out)
{
    int32_t step = s->nodes.step, down = s->pixels->y + y - s->nodes.y * step;
    ws_row *rows[4];
    float weights[4];
    exact_weights((float)(down % step) / (float)step, weights);
    for (int32_t n = 0, row = down / step - 1; n < 4; n++, row++)
        if (claim_row(&s->from_nodes, row, &rows[n]))
            spread_nodes(s, row, rows[n]);
    if (down % step == 0)
        memcpy(out, rows[1], WS_CHANNELS * sizeof *out);
    else
        WS_KERNEL_PICK(ws_resample_down)(rows, weights, WS_CHANNELS, s->pixels->width, out);
}

void ws_sampler_row(ws_sampler *s, int32_t y, ws_ground_row *out)
{
    if (s->nodes.step > 1)
        interpolate_nodes(s, y, out->channels);
    else
        sample_nodes(s, y, out->channels);
    WS_KERNEL_PICK(ws_add_detail)
    (&s->atlas->octaves, s->first_fine_octave, WS_LATTICES, s->pixels, y, out->channels);
    const ws_rivers *rivers = &s->streams.rivers;
    out->river = rivers->cover + (ptrdiff_t)y * rivers->stride;
    out->river_level = rivers->level ? rivers->level + (ptrdiff_t)y * rivers->stride : NULL;
    WS_KERNEL_PICK(ws_finish_ground)(s->atlas, s->pixels->width, out);
}

static bool allocate(ws_arena *arena, ws_sampler *s)
{
    int32_t pixel_stride = s->pixels->width + WS_MAX_LANES,
            node_stride = s->nodes.width + WS_MAX_LANES;
    size_t pixel_plane = (size_t)pixel_stride * (size_t)s->pixels->height;
    size_t node_plane = (size_t)node_stride * (size_t)s->nodes.height;
    bool close = s->pixels->grid.world >= RIVER_LEVEL_WORLD;
    float *rivers = WS_ZEROED(arena, float, (close ? 2 : 1) * pixel_plane);
    float *valleys = WS_ZEROED(arena, float, 3 * node_plane);
    ws_row(*rows)[WS_CHANNELS] = ws_rows_alloc(arena, s->nodes.step > 1 ? 8 : 4, sizeof *rows);
    if (!rivers || !valleys || !rows)
        return false;
    s->streams =
        (ws_stream_canvas){s->pixels,
                           &s->nodes,
                           {valleys, valleys + node_plane, valleys + 2 * node_plane, node_stride},
                           {rivers, close ? rivers + pixel_plane : NULL, pixel_stride}};
    s->from_atlas.rows = rows;
    s->from_nodes.rows = rows + 4;
    for (int slot = 0; slot < 4; slot++)
        s->from_atlas.held[slot] = s->from_nodes.held[slot] = INT32_MIN;
    return true;
}

/* Nodes must be close enough to follow the atlas. */
static int32_t node_step(const ws_planet *planet, const ws_map_grid *grid)
{
    double pixels_per_cell = ws_cell_spacing(planet->traits.cells) / ws_map_pixel(grid, 1);
    int32_t step = LONGEST_STEP;
    while (step > 1 && pixels_per_cell < 2.1 * step)
        step /= 2;
    return step;
}

ws_sampler *ws_sampler_open(ws_arena *arena, const ws_planet *planet, const ws_map_coords *pixels)
{
    const ws_map_grid *grid = &pixels->grid;
    int32_t step = node_step(planet, grid);
    ws_sampler *s = ws_rows_alloc(arena, 1, sizeof *s);
    if (!s)
        return NULL;
    s->atlas = planet->atlas;
    s->pixels = pixels;
    ws_map_coords_make(grid, step, &s->nodes);
    s->first_fine_octave =
        ws_lattices_wider_than(s->atlas->octaves.hills, grid, (float)(step * NODES_PER_CELL));
    if (!allocate(arena, s))
        return NULL;
    plan_taps(s);
    ws_streams_draw(planet, &s->streams);
    return s;
}

/* The tile's pixel that holds a place. Beyond the tiles, near the poles, it is the place itself. */
static ws_map_grid window_at(ws_vec2 degrees, int32_t world)
{
    const double last_tile_latitude = 85.051;
    if (fabs(degrees.y) > last_tile_latitude) {
        ws_vec2 offset = {(degrees.x / 360 + 0.5) * world, (0.25 - degrees.y / 360) * world};
        return (ws_map_grid){false, world, 0, 0, 1, 1, offset};
    }
    ws_vec2 place = ws_vec2_scale(ws_mercator_from_degrees(degrees), world);
    return (ws_map_grid){true, world, (int32_t)place.x, (int32_t)place.y, 1, 1, {0.5, 0.5}};
}

ws_status ws_sample_spot(ws_arena *arena, const ws_planet *planet, ws_vec2 degrees, int32_t world,
                         ws_planet_spot *out)
{
    ws_map_grid grid = window_at(degrees, world);
    ws_arena_mark mark = ws_arena_save(arena);
    ws_ground_row *ground = ws_rows_alloc(arena, 1, sizeof *ground);
    ws_map_coords pixel;
    ws_map_coords_make(&grid, 1, &pixel);
    ws_sampler *sampler = ws_sampler_open(arena, planet, &pixel);
    if (!ground || !sampler)
        return WS_ERR_MEMORY;
    ws_sampler_row(sampler, 0, ground);

    ws_planet_surface surface = ws_ground_surface(ground, 0);

    *out = (ws_planet_spot){
        .latitude = degrees.y,
        .longitude = degrees.x,
        .elevation_m = ground->elevation_m[0],
        .depth_m = ws_maxf(ground->depth_m[0], 0),
        .ruggedness_m = ground->hills_m[0],
        .temperature_k = ground->channels[WS_TEMPERATURE][0],
        .rain_mm = ground->channels[WS_RAIN][0],
        .surface = (uint8_t)surface,
        .biome = (uint8_t)ws_ground_biome(planet, ground, 0),
        .river = surface == WS_SURFACE_LAND && ground->river[0] > 0.25F,
    };
    ws_arena_release(arena, mark);
    return WS_OK;
}
