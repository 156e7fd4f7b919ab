/* A 3D tile's ground. */
#ifndef WS_RENDER_TILES3D_TERRAIN_H
#define WS_RENDER_TILES3D_TERRAIN_H

#include <worldseed/mesh.h>

#include "render/tiles3d/cube.h"

enum {
    /* A ring of samples beyond each edge gives the edge the normals that its neighbour has. */
    WS_TERRAIN_SIDE = WS_CUBE_CELLS + 3,
    WS_TERRAIN_SAMPLES = WS_TERRAIN_SIDE * WS_TERRAIN_SIDE
};

typedef struct ws_tile_terrain {
    ws_cube_tile tile;
    double radius_m, skirt_m;
    ws_vec3 origin;       /* Of the tile's model: the middle of its ground. */
    ws_vec3 model_origin; /* The same in glTF's axes. */
    ws_vec3 points[WS_TERRAIN_SAMPLES];
    ws_ground_sample samples[WS_TERRAIN_SAMPLES];
} ws_tile_terrain;

/* How far a tile's skirts hang below its edges. */
double ws_terrain_skirt_m(const ws_planet *planet, int32_t level);

int32_t ws_terrain_texture_side(const ws_planet *planet, int32_t level);

ws_status ws_terrain_sample(ws_arena *arena, const ws_planet *planet, ws_cube_tile tile,
                            ws_tile_terrain *out);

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

/* The ground and the surface of its water, as one textured part. */
ws_status ws_terrain_mesh(ws_arena *arena, const ws_planet *planet, const ws_tile_terrain *terrain,
                          ws_mesh_part *out);

#endif
