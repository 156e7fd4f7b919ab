/*
 * The ground as a function of place, read a row at a time over a grid of a map.
 *
 * Whatever varies slowly (the atlas, valleys and the long octaves) is worked out on a lattice of
 * every few pixels and interpolated. The lattice belongs to the whole map, so a pixel has the same
 * value in every grid that holds it.
 */
#ifndef WS_GEN_PLANET_GROUND_SAMPLER_H
#define WS_GEN_PLANET_GROUND_SAMPLER_H

#include "core/kernel.h"
#include "gen/planet/ground/atlas.h"

enum {
    WS_BLOCK_SIDE = 264, /* The most samples either way. */
    WS_ROW_ROOM = 288,   /* With room for a vector to start at any of them. */
    WS_CACHE_LINE = 64
};

/* A rectangle of a cylindrical map. Sample (0, 0) is at (x, y) + offset from the top left. */
typedef struct ws_map_grid {
    bool mercator; /* Or else equirectangular. */
    int32_t world; /* Pixels round the equator. */
    int32_t x, y, width, height;
    ws_vec2 offset;
} ws_map_grid;

/* Every stepth sample of a grid's map, from (x, y) * step, as directions. */
typedef struct ws_map_coords {
    ws_map_grid grid;
    int32_t step, x, y, width, height;
    float cos_longitude[WS_ROW_ROOM], sin_longitude[WS_ROW_ROOM];
    float cos_latitude[WS_ROW_ROOM], sin_latitude[WS_ROW_ROOM];
    /* What rounding took from those four. Close up it is a good part of a pixel. */
    float cos_longitude_rest[WS_ROW_ROOM], sin_longitude_rest[WS_ROW_ROOM];
    float cos_latitude_rest[WS_ROW_ROOM], sin_latitude_rest[WS_ROW_ROOM];
    double turns[WS_ROW_ROOM];     /* Of each column, from longitude -180. */
    double latitudes[WS_ROW_ROOM]; /* In radians. */
    /* On the Mercator plane, with 2^32 to a turn. */
    uint32_t eastings[WS_ROW_ROOM];
    int64_t northings[WS_ROW_ROOM];
    float scale_log2[WS_ROW_ROOM]; /* Of a lattice's cells, between the equator and each row. */
} ws_map_coords;

/* With a step above 1 it overhangs the grid, as far as cubic interpolation reaches. */
void ws_map_coords_make(const ws_map_grid *grid, int32_t step, ws_map_coords *out);

/* The height of a pixel in radii, where the cosine of the latitude is as given. */
static inline float ws_map_pixel(const ws_map_grid *grid, float cos_latitude)
{
    return (float)(WS_TAU / grid->world) * (grid->mercator ? ws_maxf(cos_latitude, 0.05F) : 1);
}

/* The height of a lattice's cells along a row, in pixels. */
static inline float ws_map_cell_px(const ws_map_coords *coords, int32_t y,
                                   const ws_noise_lattice *lattice)
{
    return (float)coords->grid.world * (coords->grid.mercator ? 1 : coords->cos_latitude[y]) /
           lattice->cells;
}

/* How many of a stack have cells at least so wide all over a map: none, if it reaches the poles. */
int32_t ws_lattices_wider_than(const ws_noise_lattice lattices[WS_LATTICES],
                               const ws_map_grid *grid, float cell_px);

/* The columns and rows of a lattice that a disc on the sphere may touch. */
typedef struct ws_map_rect {
    int32_t left, right, top, bottom; /* right and bottom are one past the last. */
} ws_map_rect;
ws_map_rect ws_map_rect_around(const ws_map_coords *coords, ws_vec3 centre, double radius);

typedef float ws_row[WS_ROW_ROOM];

/* Room that starts on a cache line, so that no vector of a row straddles two; or NULL. */
void *ws_rows_alloc(ws_arena *arena, size_t count, size_t size);

typedef struct ws_ground_row {
    _Alignas(WS_CACHE_LINE) ws_row channels[WS_CHANNELS];
    ws_row elevation_m;
    ws_row hills_m; /* The height of the hills nearby. */
    ws_row depth_m; /* Of sea or lake; below 0 on land. */
    ws_row lake;    /* Above 0 where the water is a lake's. */
    const float
        *river; /* Up to 1, how much of a pixel a river covers; from there to 2, its depth. */
    const float *river_level; /* In steps; NULL unless the map is close enough to show it. */
} ws_ground_row;

static inline ws_planet_surface ws_ground_surface(const ws_ground_row *ground, int32_t x)
{
    if (ground->depth_m[x] <= 0)
        return WS_SURFACE_LAND;
    return ground->lake[x] > 0 ? WS_SURFACE_LAKE : WS_SURFACE_SEA;
}

static inline ws_biome ws_ground_biome(const ws_planet *planet, const ws_ground_row *ground,
                                       int32_t x)
{
    return ws_planet_biome(&planet->traits, ws_ground_surface(ground, x), ground->elevation_m[x],
                           ground->channels[WS_TEMPERATURE][x], ground->channels[WS_RAIN][x]);
}

typedef struct ws_sampler ws_sampler;

/* For a planet that is not a giant, over a lattice of step 1 that outlives it. NULL without memory.
 */
ws_sampler *ws_sampler_open(ws_arena *arena, const ws_planet *planet, const ws_map_coords *pixels);

/* Rows are quickest to read in order. Each is filled to a whole number of vectors. */
void ws_sampler_row(ws_sampler *sampler, int32_t y, ws_ground_row *out);

/* All but the cell and plate of a spot, on a map of world pixels round the equator. */
ws_status ws_sample_spot(ws_arena *arena, const ws_planet *planet, ws_vec2 degrees, int32_t world,
                         ws_planet_spot *out);

#define WS_CLOSEST_WORLD (WS_TILE_SIZE << WS_PLANET_MAX_ZOOM)

#endif
