/* The sampler's rows, gathered into samples: for flat grids, sets of points and single spots. */
#include "core/mercator.h"
#include "gen/planet/ground/farmland.h"
#include "gen/planet/ground/sampler.h"

enum {
    LARGEST_CLUSTER = 20 * WS_TILE_SIZE,
    CHUNK = 256,         /* Flat maps are cut into squares of this side, from their origin. */
    WIDEST_CLUSTER = 110 /* Points are sampled together if they lie within this many spacings. */
};

ws_flat_map ws_flat_map_at(const ws_planet *planet, double latitude, double longitude,
                           double unit_m)
{
    double unit = unit_m / (1000 * planet->traits.radius_km);
    ws_vec3 origin = ws_sphere_from_degrees(latitude, longitude);
    ws_vec3 east = ws_sphere_from_degrees(0, longitude + 90);
    return (ws_flat_map){origin, ws_vec3_scale(east, unit),
                         ws_vec3_scale(ws_vec3_cross(east, origin), unit)};
}

static inline float water_m_at(const ws_ground_row *row, int32_t x)
{
    const float *beds = row->river[WS_RIVER_DEPTH];
    if (row->depth_m[x] > 0)
        return row->lake[x] > 0 ? row->elevation_m[x] + row->depth_m[x] : 0;
    return beds && ws_ground_is_river(row, x) ? row->elevation_m[x] + beds[x] : row->elevation_m[x];
}

static ws_ground_sample sample_at(const ws_planet *planet, const ws_ground_row *row,
                                  ws_row cover[WS_COVERS], const uint8_t *crops, int32_t x)
{
    return (ws_ground_sample){
        .elevation_m = row->elevation_m[x],
        .water_m = water_m_at(row, x),
        .hills_m = row->hills_m[x],
        .temperature_k = row->channels[WS_TEMPERATURE][x],
        .rain_mm = row->channels[WS_RAIN][x],
        .cover = {cover[0][x], cover[1][x], cover[2][x], cover[3][x], cover[4][x]},
        .bank = ws_clampf((row->river[WS_RIVER_NEAR][x] - 1) / (WS_BANK_REACH - 1), 0, 1),
        .cleared = row->cleared[x],
        .surface = (uint8_t)ws_ground_surface(row, x),
        .biome = (uint8_t)ws_ground_biome(planet, row, x),
        .river = ws_ground_is_river(row, x),
        .crop = crops[x],
    };
}

/* Where a grid's rows go: whole samples, or else only heights. */
typedef struct destination {
    ws_ground_sample *samples;
    float *elevation_m, *water_m;
    ptrdiff_t first, stride;
} destination;

static void store_heights(const ws_ground_row *row, int32_t count, destination to)
{
    if (to.elevation_m)
        memcpy(to.elevation_m + to.first, row->elevation_m, (size_t)count * sizeof(float));
    for (int32_t x = 0; to.water_m && x < count; x++)
        to.water_m[to.first + x] = water_m_at(row, x);
}

static ws_status sample_block(ws_arena *arena, const ws_planet *planet, const ws_map_grid *grid,
                              int32_t node_octaves, destination to)
{
    ws_arena_mark mark = ws_arena_save(arena);
    ws_ground_row *row = ws_rows_alloc(arena, 1, sizeof *row);
    ws_map_coords *coords = WS_NEW(arena, ws_map_coords, 1);
    ws_sampler *sampler = NULL;
    if (row && coords && ws_map_coords_make(arena, grid, 1, coords) == WS_OK)
        sampler = ws_sampler_open(arena, planet, coords, node_octaves,
                                  to.samples ? WS_FOR_FACTS : WS_FOR_HEIGHTS);
    ws_farmland farmland = ws_farmland_of(planet);
    for (int32_t y = 0; sampler && y < grid->height; y++, to.first += to.stride) {
        int32_t count =
            grid->points ? ws_mini(grid->point_count - y * grid->width, grid->width) : grid->width;
        ws_sampler_row(sampler, y, row);
        if (!to.samples) {
            store_heights(row, count, to);
            continue;
        }
        ws_row cover[WS_COVERS];
        uint8_t crops[WS_ROW_ROOM];
        WS_KERNEL_PICK(ws_measure_cover)(planet->atlas, grid->width, row, cover);
        WS_KERNEL_PICK(ws_clear_fields)(&farmland, coords, y, row, cover[WS_COVER_WOODS], crops);
        for (int32_t x = 0; x < count; x++)
            to.samples[to.first + x] = sample_at(planet, row, cover, crops, x);
    }
    ws_arena_release(arena, mark);
    return sampler ? WS_OK : WS_ERR_MEMORY;
}

static int32_t chunk_start(int32_t place)
{
    return (int32_t)ws_floor_div(place, CHUNK) * CHUNK;
}

/*
 * How many octaves can be left to the nodes depends on the latitude. It is decided for each chunk,
 * so that a place does not depend on the grid that holds it. Returns -1 if a block's chunks differ.
 */
static int32_t shared_node_octaves(const ws_planet *planet, const ws_map_grid *block)
{
    ws_map_grid chunk = *block;
    chunk.width = chunk.height = CHUNK;
    int32_t shared = -1;
    for (chunk.y = chunk_start(block->y); chunk.y < block->y + block->height; chunk.y += CHUNK)
        for (chunk.x = chunk_start(block->x); chunk.x < block->x + block->width; chunk.x += CHUNK) {
            int32_t own = ws_sampler_node_octaves(planet, &chunk);
            if (shared >= 0 && own != shared)
                return -1;
            shared = own;
        }
    return shared;
}

static ws_status sample_area(ws_arena *arena, const ws_planet *planet, ws_map_grid area,
                             destination to)
{
    bool fits = area.width <= WS_BLOCK_SIDE && area.height <= WS_BLOCK_SIDE;
    int32_t node_octaves = fits ? shared_node_octaves(planet, &area) : -1;
    if (node_octaves >= 0)
        return sample_block(arena, planet, &area, node_octaves, to);

    /* Cut at the end of the first chunk, along a side that is too long if there is one. */
    ws_map_grid rest = area;
    int32_t columns = chunk_start(area.x) + CHUNK - area.x,
            rows = chunk_start(area.y) + CHUNK - area.y;
    bool cut_rows = area.height > WS_BLOCK_SIDE || (fits && rows < area.height);
    if (cut_rows) {
        area.height = rows;
        rest.y += rows;
        rest.height -= rows;
    } else {
        area.width = columns;
        rest.x += columns;
        rest.width -= columns;
    }
    ws_status status = sample_area(arena, planet, area, to);
    to.first += cut_rows ? rows * to.stride : columns;
    return status == WS_OK ? sample_area(arena, planet, rest, to) : status;
}

static ws_status sample_grid(ws_arena *arena, const ws_planet *planet, const ws_flat_grid *grid,
                             destination to)
{
    if (!planet->atlas || grid->width < 1 || grid->height < 1)
        return WS_ERR_PARAM;
    to.stride = grid->width;
    return sample_area(arena, planet, ws_map_grid_of(grid), to);
}

ws_status ws_ground_on_grid(ws_arena *arena, const ws_planet *planet, const ws_flat_grid *grid,
                            ws_ground_sample *out)
{
    return sample_grid(arena, planet, grid, (destination){.samples = out});
}

ws_status ws_ground_heights(ws_arena *arena, const ws_planet *planet, const ws_flat_grid *grid,
                            float *elevation_m, float *water_m)
{
    return sample_grid(arena, planet, grid,
                       (destination){.elevation_m = elevation_m, .water_m = water_m});
}

/* How many of the points, from the first, share one walk over the streams. */
static int32_t cluster_size(const ws_vec3 *points, int32_t count, double spacing)
{
    double widest = WIDEST_CLUSTER * spacing;
    int32_t size = 1;
    for (; size < ws_mini(count, LARGEST_CLUSTER); size++) {
        ws_vec3 apart = ws_vec3_sub(points[size], points[0]);
        if (ws_vec3_dot(apart, apart) > widest * widest)
            break;
    }
    return size;
}

ws_status ws_ground_at_points(ws_arena *arena, const ws_planet *planet, const ws_vec3 *points,
                              int32_t count, double spacing_m, ws_ground_sample *out)
{
    if (!planet->atlas || !(spacing_m > 0))
        return WS_ERR_PARAM;
    ws_map_grid cluster = {WS_POINTS, .spacing = ws_ground_spacing(planet, spacing_m)};
    for (int32_t first = 0; first < count; first += cluster.point_count) {
        cluster.points = points + first;
        cluster.point_count = cluster_size(cluster.points, count - first, cluster.spacing);
        cluster.height = (cluster.point_count + WS_TILE_SIZE - 1) / WS_TILE_SIZE;
        cluster.width = (cluster.point_count + cluster.height - 1) / cluster.height;
        destination to = {.samples = out, .first = first, .stride = cluster.width};
        if (sample_block(arena, planet, &cluster, 0, to) != WS_OK)
            return WS_ERR_MEMORY;
    }
    return WS_OK;
}

/* The tile's pixel that holds a place. Beyond the tiles, near the poles, it is the place itself. */
static ws_map_grid pixel_at(ws_vec2 degrees, int32_t world)
{
    const double last_tile_latitude = 85.051;
    ws_map_grid grid = {.world = world, .width = 1, .height = 1};
    if (fabs(degrees.y) > last_tile_latitude) {
        grid.projection = WS_EQUIRECTANGULAR;
        grid.offset = (ws_vec2){(degrees.x / 360 + 0.5) * world, (0.25 - degrees.y / 360) * world};
        return grid;
    }
    ws_vec2 place = ws_vec2_scale(ws_mercator_from_degrees(degrees), world);
    grid.projection = WS_MERCATOR;
    grid.x = (int32_t)place.x;
    grid.y = (int32_t)place.y;
    grid.offset = (ws_vec2){0.5, 0.5};
    return grid;
}

ws_status ws_sample_spot(ws_arena *arena, const ws_planet *planet, ws_vec2 degrees, int32_t zoom,
                         ws_planet_spot *out)
{
    ws_map_grid pixel = pixel_at(degrees, WS_TILE_SIZE << zoom);
    ws_ground_sample s;
    if (sample_block(arena, planet, &pixel, ws_sampler_node_octaves(planet, &pixel),
                     (destination){.samples = &s}) != WS_OK)
        return WS_ERR_MEMORY;
    *out = (ws_planet_spot){
        .latitude = degrees.y,
        .longitude = degrees.x,
        .elevation_m = s.elevation_m,
        .depth_m = s.surface == WS_SURFACE_SEA ? -s.elevation_m : s.water_m - s.elevation_m,
        .ruggedness_m = s.hills_m,
        .temperature_k = s.temperature_k,
        .rain_mm = s.rain_mm,
        .surface = s.surface,
        .biome = s.biome,
        .river = s.river,
    };
    return WS_OK;
}
