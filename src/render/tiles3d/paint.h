/* What a tile's ground, foam and ground cover share: its albedo, and one palette of flat colours.
 */
#ifndef WS_RENDER_TILES3D_PAINT_H
#define WS_RENDER_TILES3D_PAINT_H

#include "render/mesh/builder.h"
#include "render/mesh/palette.h"
#include "render/planet/style.h"
#include "render/tiles3d/terrain.h"

typedef struct ws_tile_paint {
    const ws_tile_terrain *terrain;
    ws_planet_style style;
    ws_raster albedo; /* Of the texels of ws_cube_texels. */
    ws_mesh_palette palette;
    bool wet[WS_TERRAIN_SAMPLES]; /* Under liquid that has a part of its own. */
    ws_vec3 up;
    ws_rng rng;
} ws_tile_paint;

/* Normals are rounded to this, which keeps them of unit length as glTF's validator measures it. */
#define WS_NORMAL_STEP (1.0 / 256)

/* The colour of the ground or water at a place of the tile, with this much of it under trees. */
ws_rgb ws_paint_colour_at(const ws_tile_paint *paint, ws_vec2 place, float woods);

/* Whether a triangle holds an edge, such as a kerb, that one flat colour would lose. */
bool ws_paint_has_edge(const ws_tile_paint *paint, ws_terrain_triangle triangle);

static inline ws_vec2 ws_paint_uv(ws_tile_paint *paint, ws_rgb colour)
{
    return ws_mesh_palette_uv(&paint->palette, ws_rgb_to_hex(colour), 0);
}

typedef struct ws_surface_corner {
    ws_vec3 position;
    ws_vec2 place;
    int32_t sample; /* Its own, or the nearest on its side of the waterline. */
} ws_surface_corner;

/* The waterline between a wet sample and a dry one, in either order. Its `sample` is the first. */
ws_surface_corner ws_shore_between(const ws_tile_paint *paint, int32_t from, int32_t to);

/* Adds the pieces of any lines of surf that cross a triangle. */
void ws_shore_add_foam(ws_tile_paint *paint, ws_terrain_triangle triangle, ws_mesh_builder *mesh);

/*
 * Ground cover: tufts, flowers and pebbles, which are only decoration and have no ids. A leaf gets
 * all of its cover, the level above it a part, and other tiles none.
 */
void ws_cover_add(ws_tile_paint *paint, ws_mesh_builder *mesh);

#endif
