/* The whole model of one 3D tile. */
#ifndef WS_RENDER_TILES3D_CONTENT_H
#define WS_RENDER_TILES3D_CONTENT_H

#include <worldseed/mesh.h>

#include "gen/settlement/region.h"
#include "render/tiles3d/cube.h"

typedef struct ws_tile_options {
    bool night;      /* Windows and lamps are lit. */
    bool instancing; /* Scenery is instanced, and not baked into the tile's mesh. */
} ws_tile_options;

/* Whether a tile may have fewer and wider trees than its descendants have. */
bool ws_cube_widens_trees(const ws_planet *planet, ws_cube_tile tile);

/* What a tile needs to know of the planet's towns and roads. */
ws_region_query ws_cube_content_query(const ws_planet *planet, ws_cube_tile tile);

/* region answers that query, or is NULL if nothing is built there, and planet has its overlay. */
ws_status ws_cube_content(ws_arena *arena, const ws_planet *planet, const ws_settled_region *region,
                          ws_cube_tile tile, const ws_tile_options *options, ws_mesh *out);

#endif
