/* A few levels of a planet's tree of 3D tiles, as one tileset file lists them. */
#ifndef WS_RENDER_TILES3D_SUBTREE_H
#define WS_RENDER_TILES3D_SUBTREE_H

#include "gen/settlement/region.h"
#include "render/tiles3d/cube.h"

typedef struct ws_cube_node {
    ws_cube_tile tile;
    /* Its centre, and then three half axes. It holds the models of this tile and all below it. */
    double box[12];
    double error_m;
    bool continued; /* Its model and its children are in a subtree of its own. */
    struct ws_cube_node *children;
    int32_t child_count;
} ws_cube_node;

/* The whole planet, which has no model, and its six faces, which are continued. */
ws_status ws_cube_root(ws_arena *arena, const ws_planet *planet, ws_cube_node *out);

/* What a subtree needs to know of the planet's towns and roads. */
ws_region_query ws_cube_subtree_query(const ws_planet *planet, ws_cube_tile tile);

/*
 * A tile and the next two levels, and below those the tiles that are continued. region answers the
 * query above, or is NULL if nothing is built there, and planet has its overlay.
 */
ws_status ws_cube_subtree(ws_arena *arena, const ws_planet *planet, const ws_settled_region *region,
                          ws_cube_tile tile, ws_cube_node *out);

#endif
