#include "gen/planet/ground/sampler.h"

#include "gen/planet/ground/quad.h"
#include "gen/planet/ground/stream_walk.h"

enum {
    LONGEST_STEP = 4,
    NODES_PER_CELL = 4, /* An octave goes to the nodes if its cells are this many of them wide. */
    COLOUR_NODES_PER_CELL = 3,
    FINEST_CLOSE_CELL_PX = 4,
    EXTRA_CHANNELS = WS_CHANNELS - WS_MAIN_CHANNELS
};

/* The last four rows of a source, resampled across, each in the slot of its number. */
typedef struct row_cache {
    ws_row (*rows)[WS_CHANNELS];
    int32_t held[4];
    ws_taps taps[WS_ROW_ROOM];
} row_cache;

struct ws_sampler {
    const ws_planet *planet;
    const ws_planet_atlas *atlas;
    ws_map_coords *pixels, *nodes; /* The same, with a step of 1. */
    ws_sampler_use use;
    bool approximate;
    ws_octave_range node_octaves, pixel_octaves;
    int32_t depth; /* How many of the channels are in use. */
    float closeness;
    ws_stream_canvas streams;
    ws_rivers rivers;
    row_cache from_atlas, from_nodes;
    _Alignas(WS_CACHE_LINE) ws_row node_row[WS_CHANNELS];
    ws_row no_river; /* Zeros, for every plane of a row that has none. */
    float node_texels[WS_ROW_ROOM * WS_MAIN_CHANNELS];
    ws_vec3 points[WS_ROW_ROOM]; /* For an overlay. */
};

static int32_t padded(int32_t count)
{
    return (count + WS_MAX_LANES - 1) / WS_MAX_LANES * WS_MAX_LANES;
}

/* Catmull and Rom's spline passes through the nodes. */
static ws_taps node_taps(int32_t pixel, int32_t step)
{
    int32_t node = pixel / step;
    float t = (float)(pixel % step) / (float)step, u = 1 - t;
    return (ws_taps){{node - 1, node, node + 1, node + 2},
                     {-t * u * u / 2, 1 - t * t * (2.5F - 1.5F * t), 1 - u * u * (2.5F - 1.5F * u),
                      -t * t * u / 2}};
}

static void plan_taps(ws_sampler *s)
{
    int32_t step = s->nodes->step, left = s->pixels->x - s->nodes->x * step;
    for (int32_t i = 0; !s->nodes->scattered && i < padded(s->nodes->width); i++)
        s->from_atlas.taps[i] = ws_atlas_columns(s->atlas, s->nodes->turns[i]);
    for (int32_t i = 0; step > 1 && i < padded(s->pixels->width); i++)
        s->from_nodes.taps[i] = node_taps(left + ws_mini(i, s->pixels->width - 1), step);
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

static void read_atlas(ws_sampler *s, int32_t y, ws_row *out)
{
    int32_t count = s->nodes->width;
    if (s->nodes->scattered) {
        WS_KERNEL_PICK(ws_map_scatter_row)(s->nodes, y);
        WS_KERNEL_PICK(ws_gather_atlas)
        (s->atlas, ws_map_scattered(s->nodes, y), count, WS_ATLAS_CHANNELS, out);
        return;
    }
    ws_taps down = ws_atlas_rows(s->atlas, s->nodes->latitudes[y]);
    ws_row *rows[4];
    for (int32_t n = 0; n < 4; n++)
        if (claim_row(&s->from_atlas, down.index[n], &rows[n]))
            WS_KERNEL_PICK(ws_resample_across)
    (ws_atlas_row(s->atlas, down.index[n]), WS_ATLAS_CHANNELS, s->from_atlas.taps, padded(count),
     rows[n]);
    WS_KERNEL_PICK(ws_resample_down)(rows, down.weight, 0, WS_ATLAS_CHANNELS, count, out);
}

static void sample_nodes(ws_sampler *s, int32_t y, ws_row *out)
{
    read_atlas(s, y, out);
    ws_clear_detail(out, s->nodes->width);
    WS_KERNEL_PICK(ws_sink_valleys)(&s->streams.valleys, y, s->nodes->width, out);
    WS_KERNEL_PICK(ws_add_detail)
    (&s->atlas->octaves, s->node_octaves, s->nodes, y, s->closeness, out);
}

/* Interpolates `depth` channels of node_row from `first`, across to the pixels. */
static void spread_channels(ws_sampler *s, int32_t first, int32_t depth, ws_row *out)
{
    ws_row *from = s->node_row + first;
    for (int32_t i = 0; i < s->nodes->width; i += 4)
        for (int32_t c = 0; c < depth; c += 4)
            ws_quads_transpose(ws_quad_load(from[c] + i), ws_quad_load(from[c + 1] + i),
                               ws_quad_load(from[c + 2] + i), ws_quad_load(from[c + 3] + i),
                               s->node_texels + (i * depth + c), (size_t)depth);
    WS_KERNEL_PICK(ws_resample_across)
    (s->node_texels, depth, s->from_nodes.taps, padded(s->pixels->width), out + first);
}

/* Memory limits this, so colours blend the climate, lakes and slopes from two rows, not four. */
static void interpolate_down(const ws_sampler *s, ws_row *const rows[4], const float weights[4],
                             float share, ws_row *out)
{
    int32_t count = s->pixels->width, first = WS_SLOPE_EAST, end = first;
    if (s->approximate)
        end = s->atlas->octaves.crater_layers > 0 ? WS_TINT : WS_ATLAS_CHANNELS;
    WS_KERNEL_PICK(ws_resample_down)(rows, weights, 0, first, count, out);
    WS_KERNEL_PICK(ws_lerp_down)(rows + 1, share, first, end, count, out);
    WS_KERNEL_PICK(ws_resample_down)(rows, weights, end, s->depth, count, out);
}

static void interpolate_nodes(ws_sampler *s, int32_t y, ws_row *out)
{
    int32_t step = s->nodes->step, pixel = s->pixels->y + y - s->nodes->y * step;
    ws_taps down = node_taps(pixel, step);
    ws_row *rows[4];
    for (int32_t n = 0; n < 4; n++)
        if (claim_row(&s->from_nodes, down.index[n], &rows[n])) {
            sample_nodes(s, down.index[n], s->node_row);
            spread_channels(s, 0, WS_MAIN_CHANNELS, rows[n]);
            if (s->depth > WS_MAIN_CHANNELS)
                spread_channels(s, WS_MAIN_CHANNELS, EXTRA_CHANNELS, rows[n]);
        }
    if (pixel % step == 0)
        memcpy(out, rows[1], (size_t)s->depth * sizeof *out);
    else
        interpolate_down(s, rows, down.weight, (float)(pixel % step) / (float)step, out);
    if (s->pixels->scattered)
        WS_KERNEL_PICK(ws_map_scatter_row)(s->pixels, y);
}

static void apply_overlay(ws_sampler *s, int32_t y, ws_ground_row *row)
{
    const ws_ground_overlay *overlay = s->planet->overlay;
    const ws_map_coords *pixels = s->pixels;
    ws_row wet;
    for (int32_t x = 0; x < pixels->width; x++)
        wet[x] = row->depth_m[x] > 0 || row->river[WS_RIVER_COVER][x] > 0;
    WS_KERNEL_PICK(ws_map_row_points)(pixels, y, s->points);
    double spacing_m =
        ws_map_pixel(&pixels->grid, pixels->cos_latitude[y]) * 1000.0 * s->planet->traits.radius_km;
    overlay->grade(overlay->context, &(ws_ground_span){s->points, pixels->width, spacing_m,
                                                       row->elevation_m, wet, row->cleared});
    const float limit = WS_PLANET_MAX_HEIGHT_M - 1;
    for (int32_t x = 0; x < pixels->width; x++) {
        row->elevation_m[x] = ws_clampf(row->elevation_m[x], -limit, limit);
        if (wet[x] > 0)
            continue;
        row->depth_m[x] = ws_minf(row->depth_m[x], 0);
        row->river[WS_RIVER_COVER][x] = 0;
    }
}

void ws_sampler_row(ws_sampler *s, int32_t y, ws_ground_row *out)
{
    if (s->nodes->step > 1)
        interpolate_nodes(s, y, out->channels);
    else
        sample_nodes(s, y, out->channels);
    WS_KERNEL_PICK(ws_add_detail)
    (&s->atlas->octaves, s->pixel_octaves, s->pixels, y, s->closeness, out->channels);
    float *drawn = s->rivers.rows[y];
    for (ptrdiff_t plane = 0; plane < WS_RIVER_PLANES; plane++)
        out->river[plane] = plane >= s->rivers.planes ? NULL
                            : drawn                   ? drawn + plane * s->rivers.plane_width
                                                      : s->no_river;
    out->closeness = s->closeness;
    WS_KERNEL_PICK(ws_finish_ground)(s->atlas, s->pixels, y, out);
    if (s->use != WS_FOR_HEIGHTS)
        WS_KERNEL_PICK(ws_localise_rain)(out, s->pixels->width);
    if (s->planet->overlay && s->planet->overlay->grade)
        apply_overlay(s, y, out);
}

static bool allocate(ws_arena *arena, ws_sampler *s)
{
    ws_valleys *valleys = &s->streams.valleys;
    valleys->stride = s->nodes->width + WS_MAX_LANES;
    int32_t size = valleys->stride * s->nodes->height;
    float *room = WS_ZEROED(arena, float, WS_VALLEY_PLANES *size);
    ws_row(*rows)[WS_CHANNELS] = ws_rows_alloc(arena, s->nodes->step > 1 ? 8 : 4, sizeof *rows);
    if (!room || !rows)
        return false;
    for (int32_t plane = 0; plane < WS_VALLEY_PLANES; plane++)
        valleys->planes[plane] = room + (ptrdiff_t)plane * size;
    s->rivers = (ws_rivers){.arena = arena,
                            .planes = s->closeness > 0 ? WS_RIVER_PLANES : WS_RIVER_DEPTH,
                            .plane_width = s->pixels->width + WS_MAX_LANES};
    memset(s->no_river, 0, sizeof s->no_river);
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

int32_t ws_sampler_node_octaves(const ws_planet *planet, const ws_map_grid *grid)
{
    float cell_px = (float)(node_step(planet, grid) * NODES_PER_CELL);
    return ws_lattices_wider_than(planet->atlas->octaves.hills, grid, cell_px);
}

/* Below zoom 6 a cell is only pixels wide, so there colours are sampled exactly. */
static bool is_approximate(ws_sampler_use use, const ws_map_grid *grid)
{
    const int32_t first_zoom = 6;
    return use == WS_FOR_COLOURS &&
           ws_map_pixel(grid, 1) <= (float)(WS_TAU / (WS_TILE_SIZE << first_zoom));
}

/* Colours leave more hills to the nodes. A tile omits the finest where they are
 * faint: close up, and among craters. */
static void share_octaves(ws_sampler *s, int32_t step, int32_t node_octaves)
{
    const ws_map_grid *grid = &s->pixels->grid;
    const ws_noise_lattice *hills = s->atlas->octaves.hills;
    int32_t node_hills = node_octaves, end = WS_LATTICES;
    if (s->approximate)
        node_hills = ws_lattices_wider_than(hills, grid, (float)(step * COLOUR_NODES_PER_CELL));
    bool smooth = s->closeness >= 1 || s->atlas->octaves.crater_layers > 0;
    if (s->approximate && smooth && grid->projection == WS_MERCATOR)
        end = ws_lattices_wider_than(hills, grid, FINEST_CLOSE_CELL_PX);
    s->node_octaves = (ws_octave_range){.end_hills = node_hills, .end_craters = node_octaves};
    s->pixel_octaves = (ws_octave_range){.first_hills = node_hills,
                                         .end_hills = end,
                                         .first_craters = node_octaves,
                                         .end_craters = WS_LATTICES};
}

ws_sampler *ws_sampler_open(ws_arena *arena, const ws_planet *planet, ws_map_coords *pixels,
                            int32_t node_octaves, ws_sampler_use use)
{
    const ws_map_grid *grid = &pixels->grid;
    int32_t step = node_step(planet, grid);
    ws_sampler *s = ws_rows_alloc(arena, 1, sizeof *s);
    if (!s)
        return NULL;
    s->planet = planet;
    s->atlas = planet->atlas;
    s->pixels = s->nodes = pixels;
    s->use = use;
    s->approximate = is_approximate(use, grid);
    s->closeness = ws_map_closeness(grid);
    share_octaves(s, step, node_octaves);
    s->depth = s->closeness > 0 ? WS_CHANNELS : s->atlas->profiles ? WS_BUMPS : WS_MAIN_CHANNELS;
    if (step > 1 && grid->projection != WS_POINTS) {
        s->nodes = WS_NEW(arena, ws_map_coords, 1);
        if (!s->nodes || ws_map_coords_make(arena, grid, step, s->nodes) != WS_OK)
            return NULL;
    }
    pixels->unlocated = s->nodes != pixels;
    if (s->nodes != pixels && grid->projection == WS_FLAT &&
        !WS_KERNEL_PICK(ws_map_keep_points)(arena, s->nodes))
        return NULL;
    s->streams = (ws_stream_canvas){
        .pixels = pixels, .nodes = s->nodes, .valley_step = step, .rivers = &s->rivers};
    if (!allocate(arena, s))
        return NULL;
    plan_taps(s);
    return ws_streams_draw(arena, planet, &s->streams) == WS_OK && !s->rivers.failed ? s : NULL;
}
