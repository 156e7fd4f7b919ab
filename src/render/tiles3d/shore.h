/* Where a tile's triangles cross the waterline, and the foam that lies along it. */
#ifndef WS_RENDER_TILES3D_SHORE_H
#define WS_RENDER_TILES3D_SHORE_H

#include "render/tiles3d/paint.h"

typedef struct ws_surface_corner {
    ws_vec3 position;
    ws_vec2 place;
    int32_t sample; /* Its own, or the nearest on its side of the waterline. */
} ws_surface_corner;

/* The waterline between a wet sample and a dry one, in either order. Its `sample` is the first. */
ws_surface_corner ws_shore_between(const ws_tile_paint *paint, int32_t from, int32_t to);

/* Adds the pieces of any lines of surf that cross a triangle. */
void ws_shore_add_foam(ws_tile_paint *paint, ws_terrain_triangle triangle, ws_mesh_builder *mesh);

#endif
