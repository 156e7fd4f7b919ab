/* A 3D tile's ground, as a grid of samples and the triangles between them. */
#ifndef WS_RENDER_TILES3D_TERRAIN_H
#define WS_RENDER_TILES3D_TERRAIN_H

#include "render/tiles3d/cube.h"

enum {
    /* A ring of samples beyond each edge gives the edge the normals that its neighbour has. */
    WS_TERRAIN_SIDE = WS_CUBE_CELLS + 3,
    WS_TERRAIN_SAMPLES = WS_TERRAIN_SIDE * WS_TERRAIN_SIDE
};

typedef struct ws_tile_terrain {
    ws_cube_tile tile;
    double radius_m, cell_m, skirt_m;
    bool close;     /* It is seen from nearby, so its grid is jittered to look less regular. */
    ws_vec3 origin; /* Of the tile's model: the middle of its ground. */
    ws_vec3 model_origin;                  /* The same in glTF's axes. */
    ws_vec2 places[WS_TERRAIN_SAMPLES];    /* From 0 to 1 across the tile. */
    ws_vec3 points[WS_TERRAIN_SAMPLES];    /* Unit vectors. */
    ws_vec3 positions[WS_TERRAIN_SAMPLES]; /* In the model, of the ground or the water over it. */
    ws_ground_sample samples[WS_TERRAIN_SAMPLES];
} ws_tile_terrain;

/* Indices of samples, anticlockwise from above. */
typedef struct ws_terrain_triangle {
    int32_t corners[3];
} ws_terrain_triangle;

/* Whether it is in a town or by a road. */
static inline bool ws_ground_is_built(const ws_ground_sample *ground)
{
    return ground->cleared > 0 && !ground->crop;
}

/* How far a tile's skirts hang below its edges. */
double ws_terrain_skirt_m(const ws_planet *planet, int32_t level);

ws_status ws_terrain_sample(ws_arena *arena, const ws_planet *planet, ws_cube_tile tile,
                            ws_tile_terrain *out);

/* Columns and rows run from 0 to WS_CUBE_CELLS, and the ring is one further out. */
static inline int32_t ws_terrain_index(int32_t column, int32_t row)
{
    return (row + 1) * WS_TERRAIN_SIDE + column + 1;
}

void ws_terrain_cell(const ws_tile_terrain *terrain, int32_t column, int32_t row,
                     ws_terrain_triangle out[2]);

/* The triangle at a place of the tile, and the weight of each of its corners there. */
ws_terrain_triangle ws_terrain_locate(const ws_tile_terrain *terrain, ws_vec2 place,
                                      double weights[3]);

/* The height of the mesh itself at a place of the tile, so that things stand on what is drawn. */
double ws_terrain_height_m(const ws_tile_terrain *terrain, ws_vec2 place);

/* A direction or an offset in the planet's axes, as glTF has it: y is up, not z. */
static inline ws_vec3 ws_gltf_axes(ws_vec3 v)
{
    return (ws_vec3){v.x, v.z, -v.y};
}

/* The place in the tile's model of a unit vector at a height above the sea. */
static inline ws_vec3 ws_terrain_position(const ws_tile_terrain *terrain, ws_vec3 point,
                                          double height_m)
{
    return ws_gltf_axes(
        ws_vec3_sub(ws_vec3_scale(point, terrain->radius_m + height_m), terrain->origin));
}

/* To the nearest multiple of step. If that is a power of two, the floats gzip far smaller. */
static inline ws_vec3 ws_vec3_snapped(ws_vec3 v, double step)
{
    double per_step = 1 / step;
    return (ws_vec3){step * ws_nearest(v.x * per_step), step * ws_nearest(v.y * per_step),
                     step * ws_nearest(v.z * per_step)};
}

#endif
