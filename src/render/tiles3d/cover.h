/* Ground cover: tufts, flowers and pebbles, which are only decoration and have no ids. */
#ifndef WS_RENDER_TILES3D_COVER_H
#define WS_RENDER_TILES3D_COVER_H

#include "render/tiles3d/paint.h"

/* A leaf gets all of its cover, the level above it a part, and other tiles none. */
void ws_cover_add(ws_tile_paint *paint, ws_mesh_builder *mesh);

#endif
