/*
 * The ground at any set of places. Tiles, `at`, patches, towns and 3D tiles all read it from one
 * sampler, so they agree. Every call gives a level of detail as the spacing of its samples: shapes
 * too small for that spacing are left out, and the cost of a sample hardly depends on it.
 *
 * The planet must not be a giant. Arenas are for scratch, and are left as they were found.
 */
#ifndef WS_GEN_PLANET_GROUND_GROUND_H
#define WS_GEN_PLANET_GROUND_GROUND_H

#include "gen/planet/sphere.h"

/* Whether people can live in the open. As in a star system, that takes a mild, wet world. */
static inline bool ws_planet_is_breathable(const ws_planet_params *traits)
{
    return (traits->type == WS_PLANET_TEMPERATE || traits->type == WS_PLANET_OCEAN) &&
           traits->pressure_bar >= 0.3 && traits->temperature_k > 240 &&
           traits->temperature_k < 340;
}

typedef enum ws_cover {
    WS_COVER_WOODS, /* Over the grass. The other four add up to at most 1, and the rest is soil. */
    WS_COVER_GRASS,
    WS_COVER_ROCK,
    WS_COVER_SAND, /* Of beaches and dunes, which show only from about 10 m apart. */
    WS_COVER_SNOW,
    WS_COVERS
} ws_cover;

/* Crops run from the greenest to the driest. The second half is mostly stubble and bare earth. */
enum {
    WS_CROPS = 16
};

typedef struct ws_ground_sample {
    float elevation_m; /* Of the ground, or of the bed under water. */
    float water_m;     /* The surface of the sea, lake or river; elevation_m where it is dry. */
    float hills_m;     /* The height of the hills nearby. */
    float temperature_k, rain_mm;
    float cover[WS_COVERS]; /* Each from 0 to 1. */
    float bank;             /* 1 at a river's edge, and 0 a few metres or samples from it. */
    float cleared;          /* From 0 to 1: for fields, or by an overlay. */
    uint8_t surface;        /* ws_planet_surface. A river counts as land. */
    uint8_t biome;          /* ws_biome */
    bool river;
    uint8_t crop; /* 0 outside fields, or from 1 to WS_CROPS. */
} ws_ground_sample;

/*
 * A plane that touches the unit sphere at `origin`. Its place (x, y) stands for the direction of
 * origin + x * across + y * down, as in a gnomonic map or on the face of a cube.
 */
typedef struct ws_flat_map {
    ws_vec3 origin, across, down; /* At right angles, and the last two of one length. */
} ws_flat_map;

/* The map whose x runs east and y south from a place in degrees, in units of unit_m. */
ws_flat_map ws_flat_map_at(const ws_planet *planet, double latitude, double longitude,
                           double unit_m);

static inline ws_vec3 ws_flat_map_point(const ws_flat_map *map, ws_vec2 place)
{
    return ws_vec3_unit(ws_vec3_add(map->origin, ws_vec3_add(ws_vec3_scale(map->across, place.x),
                                                             ws_vec3_scale(map->down, place.y))));
}

/* The inverse, for a point on the origin's half of the sphere. */
static inline ws_vec2 ws_flat_map_place(const ws_flat_map *map, ws_vec3 point)
{
    double scale = 1 / (ws_vec3_dot(point, map->origin) * ws_vec3_dot(map->across, map->across));
    return (ws_vec2){ws_vec3_dot(point, map->across) * scale,
                     ws_vec3_dot(point, map->down) * scale};
}

/* Whole-numbered places of a flat map, from (x, y). Its unit is the spacing. */
typedef struct ws_flat_grid {
    ws_flat_map map;
    int32_t x, y, width, height;
} ws_flat_grid;

/*
 * Fills width * height samples, row by row. A place has the same bits in every grid of its map.
 * This is several times faster than the same places as points, since it interpolates what varies
 * slowly; the two differ by a small part of the spacing.
 */
ws_status ws_ground_on_grid(ws_arena *arena, const ws_planet *planet, const ws_flat_grid *grid,
                            ws_ground_sample *out);

/* The same samples' elevation_m and water_m alone, which is quicker. Either may be NULL. */
ws_status ws_ground_heights(ws_arena *arena, const ws_planet *planet, const ws_flat_grid *grid,
                            float *elevation_m, float *water_m);

/*
 * The ground at unit vectors. A point has the same bits in every set, at one spacing. It is fastest
 * when points that are close in the array are close on the ground.
 */
ws_status ws_ground_at_points(ws_arena *arena, const ws_planet *planet, const ws_vec3 *points,
                              int32_t count, double spacing_m, ws_ground_sample *out);

/* A straight piece of a stream, which flows from `from` to `to`. */
typedef struct ws_stream_piece {
    ws_vec3 from, to; /* Unit vectors. */
    double width_m;
    double from_level_m, to_level_m; /* Of the water; below 0 where the sea has drowned it. */
} ws_stream_piece;

typedef void ws_stream_visitor(void *context, const ws_stream_piece *piece);

/*
 * Visits every stream with water that comes within radius_m of a unit vector, and some that do not
 * quite, in pieces of about five times the spacing or a quarter of their width. Streams too small
 * to show at that spacing are left out.
 */
ws_status ws_ground_streams(ws_arena *arena, const ws_planet *planet, ws_vec3 centre,
                            double radius_m, double spacing_m, ws_stream_visitor *visit,
                            void *context);

/* A run of samples, as an overlay sees it. */
typedef struct ws_ground_span {
    const ws_vec3 *points; /* Unit vectors. */
    int32_t count;
    double spacing_m;
    float *elevation_m;
    float *wet;     /* 1 in a sea, lake or river, and 0 elsewhere. Set it to 0 to dry a sample. */
    float *cleared; /* Starts at 0. Set it to 1 where nothing wild may stand. */
} ws_ground_span;

/* Where a finished picture lies on the planet. */
typedef struct ws_ground_frame {
    ws_vec3 centre;
    double radius_m; /* Of a circle round the centre that holds the picture. */
    double pixel_m;  /* At the centre. */
    bool shaded;     /* Lit from the top left; otherwise it is albedo, with no shadows. */
    bool night;      /* It is the layer of lights, on black. */
    const struct ws_map_grid *grid;
    const struct ws_planet_style *style;
    struct ws_height_buffer *heights; /* Of what casts shadows; NULL if none are cast. */
} ws_ground_frame;

/*
 * What people have done to the ground. To apply one, sample or draw a copy of the ws_planet whose
 * `overlay` points to it. Either function may be NULL.
 */
typedef struct ws_ground_overlay {
    void *context;
    void (*grade)(void *context, const ws_ground_span *span);
    /* Draws over a finished RGB8 colour, albedo or night picture of a tile or a flat grid. */
    ws_status (*draw)(void *context, ws_arena *arena, const ws_ground_frame *frame,
                      ws_raster *picture);
} ws_ground_overlay;

#endif
