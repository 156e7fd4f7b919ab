/* Sets of points in a box, and pictures of them and of their Voronoi cells. */
#ifndef WORLDSEED_POINTS_H
#define WORLDSEED_POINTS_H

#include <worldseed/delaunay.h>
#include <worldseed/params.h>

WS_BEGIN_API

enum {
    WS_POINT_DECIMALS = 4
};

typedef enum ws_points_method {
    WS_POINTS_POISSON,
    WS_POINTS_JITTERED,
    WS_POINTS_UNIFORM
} ws_points_method;

typedef struct ws_points_params {
    uint64_t seed;
    int32_t method; /* A ws_points_method. */
    int32_t count;
    int32_t relax; /* Steps of Lloyd relaxation. */
    int32_t width, height;
    double jitter;
    bool invert; /* Gather where the picture is dark. */
} ws_points_params;

/* One square of an endless plane of Poisson-disc points. */
typedef struct ws_points_chunk_params {
    uint64_t seed;
    int32_t x, y;
    int32_t size;
    double spacing;
} ws_points_chunk_params;

extern const ws_schema ws_points_schema, ws_points_chunk_schema;
extern const char *const ws_points_method_names[];

/* Coordinates are rounded to WS_POINT_DECIMALS, so that text holds them exactly. */
typedef struct ws_points {
    int32_t width, height, count;
    const ws_vec2 *points;
    double spacing;            /* No two are nearer than this; 0 where the method does not say. */
    const ws_picture *density; /* What they were drawn from, after any inverting; may be NULL. */
    bool inverted;
} ws_points;

/* picture may be NULL. WS_ERR_MEDIA if it leaves nowhere for a point to go. */
ws_status ws_points_generate(ws_arena *arena, const ws_points_params *params,
                             const ws_picture *picture, ws_points *out);

/* Measured from the chunk's own corner. WS_ERR_PARAM unless size is 2 to 512 times spacing. */
ws_status ws_points_chunk(ws_arena *arena, const ws_points_chunk_params *params, ws_points *out);

/* Dots, one pixel to a unit. Those drawn from a picture are sized to give back its tones. */
ws_status ws_points_render(ws_arena *arena, const ws_points *points, ws_raster *out);

/* A mosaic in the seed's colours, or the picture's tones. triangles may be NULL. */
ws_status ws_voronoi_render(ws_arena *arena, uint64_t seed, const ws_points *points,
                            const ws_voronoi_cell *cells, const ws_delaunay *triangles,
                            ws_raster *out);

WS_END_API

#endif
