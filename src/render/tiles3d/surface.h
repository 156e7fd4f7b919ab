/* The ground and water of a 3D tile, as parts of its model. */
#ifndef WS_RENDER_TILES3D_SURFACE_H
#define WS_RENDER_TILES3D_SURFACE_H

#include <worldseed/mesh.h>

#include "render/tiles3d/terrain.h"

enum {
    WS_SURFACE_PARTS = 4 /* The most that ws_surface_mesh writes. */
};

/* The most texels that a level's tiles are shaded with, each way. */
int32_t ws_surface_texture_side(const ws_planet *planet, int32_t level);

/* Writes parts named "ground", "water" and "cover", as it needs, and sets *count. */
ws_status ws_surface_mesh(ws_arena *arena, const ws_planet *planet, const ws_tile_terrain *terrain,
                          ws_mesh_part *parts, int32_t *count);

#endif
