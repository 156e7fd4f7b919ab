/*
 * Where samples lie. A ws_map_grid describes a rectangle of samples in some projection, and
 * ws_map_coords holds what the kernels need to know of each.
 *
 * In the two cylindrical projections a column has one longitude and a row one latitude, so the
 * coordinates are two short tables. In the others every sample has its own, which are worked out
 * one row at a time as the sampler reaches it.
 */
#ifndef WS_GEN_PLANET_GROUND_MAP_GRID_H
#define WS_GEN_PLANET_GROUND_MAP_GRID_H

#include "core/kernel.h"
#include "gen/planet/ground/ground.h"
#include "gen/planet/ground/noise_lattice.h"

enum {
    WS_BLOCK_SIDE = 264, /* The most samples either way that one sampler takes. */
    WS_ROW_ROOM = 288,   /* With room for a vector to start at any of them. */
    WS_CACHE_LINE = 64,
    WS_ROWS_KEPT = 4 /* How many of the latest ws_scattered_rows stay readable. */
};

typedef float ws_row[WS_ROW_ROOM];

/* Room that starts on a cache line, so that no vector of a row straddles two; or NULL. */
void *ws_rows_alloc(ws_arena *arena, size_t count, size_t size);

typedef enum ws_projection {
    WS_EQUIRECTANGULAR,
    WS_MERCATOR,
    WS_FLAT,  /* Places of a ws_flat_map. */
    WS_POINTS /* Arbitrary points, row after row. */
} ws_projection;

/* Sample (0, 0) is at (x, y) + offset: from the top left, or from a flat map's origin. */
typedef struct ws_map_grid {
    ws_projection projection;
    int32_t x, y, width, height;
    ws_vec2 offset;
    int32_t world;  /* Cylindrical: the samples round the equator. */
    double spacing; /* The others: in radii. */
    const ws_flat_map *flat;
    const ws_vec3 *points;
    int32_t point_count; /* The last row may be short. */
} ws_map_grid;

static inline ws_map_grid ws_map_grid_of(const ws_flat_grid *grid)
{
    return (ws_map_grid){WS_FLAT,           grid->x,
                         grid->y,           grid->width,
                         grid->height,      .spacing = ws_vec3_length(grid->map.across),
                         .flat = &grid->map};
}

/* A spacing in radii. Nothing is gained below a centimetre on the Earth, or above a radius. */
static inline double ws_ground_spacing(const ws_planet *planet, double spacing_m)
{
    return ws_clamp(spacing_m / (1000 * planet->traits.radius_km), 1.5e-9, 1);
}

/* The samples round the equator at the zoom that `at` and settlements use. */
#define WS_STANDARD_WORLD (WS_TILE_SIZE << WS_PLANET_STANDARD_ZOOM)

static inline bool ws_map_is_cylinder(const ws_map_grid *grid)
{
    return grid->projection <= WS_MERCATOR;
}

/* The height of a pixel in radii, where the cosine of the latitude is as given. */
static inline float ws_map_pixel(const ws_map_grid *grid, float cos_latitude)
{
    if (!ws_map_is_cylinder(grid))
        return (float)grid->spacing;
    return (float)(WS_TAU / grid->world) *
           (grid->projection == WS_MERCATOR ? ws_maxf(cos_latitude, 0.05F) : 1);
}

/* How far close-up relief has faded in: 0 up to zoom 13, and 1 from zoom 15. */
float ws_map_closeness(const ws_map_grid *grid);

/* The unit vector of a place, in samples from sample (0, 0). Not for WS_POINTS. */
ws_vec3 ws_map_point(const ws_map_grid *grid, ws_vec2 place);

/* The inverse, for WS_MERCATOR and WS_FLAT. Longitudes wrap to the side that is nearest. */
ws_vec2 ws_map_place(const ws_map_grid *grid, ws_vec3 point);

typedef struct ws_disc {
    ws_vec3 centre;
    double radius; /* A chord, in radii. */
} ws_disc;

/* A disc that holds every sample. */
ws_disc ws_map_bounds(const ws_map_grid *grid);

/* One row's coordinates, in a projection where each sample has its own. */
typedef struct ws_scattered_row {
    /* On the Mercator plane, at each WS_LATTICE_SCALES. Northings are split into 32-bit halves. */
    _Alignas(WS_CACHE_LINE) uint32_t eastings[WS_LATTICE_SCALES][WS_ROW_ROOM];
    uint32_t northings[WS_LATTICE_SCALES][2][WS_ROW_ROOM];
    ws_row cos_latitude, scale_log2;
    double turns[WS_ROW_ROOM], latitudes[WS_ROW_ROOM];
} ws_scattered_row;

/* WS_MAX_LANES of a row's points, laid out for vectors, and a disc that holds them. */
typedef struct ws_point_block {
    double x[WS_MAX_LANES], y[WS_MAX_LANES], z[WS_MAX_LANES];
    ws_disc bounds;
} ws_point_block;

/* Every stepth sample of a grid's map, from (x, y) * step. */
typedef struct ws_map_coords {
    ws_map_grid grid;
    int32_t step, x, y, width, height;
    ws_scattered_row *scattered; /* NULL on a cylinder. Row y is at y % WS_ROWS_KEPT. */
    ws_point_block *blocks;      /* For WS_POINTS; zeroed if the grid has none yet. */
    int32_t blocks_in_row;
    double *kept;   /* NULL, or from ws_map_keep_points: each row's x, then its y and z. */
    bool unlocated; /* Nothing reads the scattered rows' turns and latitudes, so they are unset. */

    /* Of each column, on a cylinder. The rests are what rounding to a float took away. */
    float cos_longitude[WS_ROW_ROOM], sin_longitude[WS_ROW_ROOM];
    float cos_longitude_rest[WS_ROW_ROOM], sin_longitude_rest[WS_ROW_ROOM];
    double turns[WS_ROW_ROOM]; /* From longitude -180. */
    uint32_t eastings[WS_LATTICE_SCALES][WS_ROW_ROOM];

    /* Of each row. Off a cylinder only the first two are kept, for the row's middle sample. */
    float cos_latitude[WS_ROW_ROOM];
    float scale_log2[WS_ROW_ROOM]; /* How many times a lattice's cells have halved since the
                                      equator. */
    float sin_latitude[WS_ROW_ROOM];
    float cos_latitude_rest[WS_ROW_ROOM], sin_latitude_rest[WS_ROW_ROOM];
    double latitudes[WS_ROW_ROOM]; /* In radians. */
    int64_t northings[WS_LATTICE_SCALES][WS_ROW_ROOM];
} ws_map_coords;

/* With a step above 1 it overhangs the grid, as far as cubic interpolation reaches. */
ws_status ws_map_coords_make(ws_arena *arena, const ws_map_grid *grid, int32_t step,
                             ws_map_coords *out);

/* Keeps a flat map's unit vectors, if they will be read many times. False without memory. */
WS_KERNEL_DECLARE(bool, ws_map_keep_points, (ws_arena * arena, ws_map_coords *coords));

static inline ws_point_block *ws_map_block(const ws_map_coords *coords, int32_t x, int32_t y)
{
    return &coords->blocks[y * coords->blocks_in_row + x / WS_MAX_LANES];
}

/* This leaves the block's bounds as they were. */
static inline void ws_map_set_point(ws_map_coords *coords, int32_t x, int32_t y, ws_vec3 point)
{
    ws_point_block *block = ws_map_block(coords, x, y);
    block->x[(uint32_t)x % WS_MAX_LANES] = point.x;
    block->y[(uint32_t)x % WS_MAX_LANES] = point.y;
    block->z[(uint32_t)x % WS_MAX_LANES] = point.z;
}

/* Whether the vector of samples at (x, y) is known to lie outside a disc. */
static inline bool ws_map_vector_misses(const ws_map_coords *coords, int32_t x, int32_t y,
                                        ws_disc disc)
{
    const double rounding = 1.001;
    if (coords->grid.projection != WS_POINTS)
        return false;
    const ws_disc *own = &ws_map_block(coords, x, y)->bounds;
    ws_vec3 apart = ws_vec3_sub(own->centre, disc.centre);
    double limit = own->radius + disc.radius * rounding;
    return ws_vec3_dot(apart, apart) > limit * limit;
}

/* Works out a row of `scattered`. */
WS_KERNEL_DECLARE(void, ws_map_scatter_row, (ws_map_coords * coords, int32_t y));

static inline const ws_scattered_row *ws_map_scattered(const ws_map_coords *coords, int32_t y)
{
    return coords->scattered ? &coords->scattered[y % WS_ROWS_KEPT] : NULL;
}

/* The unit vectors of a row's samples. */
WS_KERNEL_DECLARE(void, ws_map_row_points, (const ws_map_coords *coords, int32_t y, ws_vec3 *out));

/* The height of a lattice's cells along a row, in pixels. */
static inline float ws_map_cell_px(const ws_map_coords *coords, int32_t y,
                                   const ws_noise_lattice *lattice)
{
    const ws_map_grid *grid = &coords->grid;
    float world = ws_map_is_cylinder(grid) ? (float)grid->world : (float)(WS_TAU / grid->spacing);
    return world * (grid->projection == WS_MERCATOR ? 1 : coords->cos_latitude[y]) / lattice->cells;
}

/* How many lattices have cells at least so wide all over a grid: none, if it may reach a pole. */
int32_t ws_lattices_wider_than(const ws_noise_lattice lattices[WS_LATTICES],
                               const ws_map_grid *grid, float cell_px);

/* The columns and rows that a disc on the sphere may touch. */
typedef struct ws_map_rect {
    int32_t left, right, top, bottom; /* right and bottom are one past the last. */
} ws_map_rect;
ws_map_rect ws_map_rect_around(const ws_map_coords *coords, ws_vec3 centre, double radius);

#endif
