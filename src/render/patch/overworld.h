/*
 * A patch as a tile map for a 2D game. Each sample says which materials lie at a corner of four
 * cells, and a cell's tile for a material is chosen by its four corners (marching squares). Patches
 * share their edge samples, so shores and cliffs run on unbroken from one to the next.
 */
#ifndef WS_RENDER_PATCH_OVERWORLD_H
#define WS_RENDER_PATCH_OVERWORLD_H

#include "gen/settlement/patch.h"

/*
 * The rows of the tileset. A material's column is a mask of the corners that it covers: 1
 * north-west, 2 north-east, 4 south-west and 8 south-east. Column 0 is a second full tile, for
 * variety.
 */
typedef enum ws_overworld_row {
    WS_OVERWORLD_SOIL,
    WS_OVERWORLD_REGOLITH,
    WS_OVERWORLD_BASALT,
    WS_OVERWORLD_SAND,
    WS_OVERWORLD_DRY_GRASS,
    WS_OVERWORLD_GRASS,
    WS_OVERWORLD_CROP,
    WS_OVERWORLD_GRAIN,
    WS_OVERWORLD_PLOUGHED,
    WS_OVERWORLD_WOODS,
    WS_OVERWORLD_MOULD,
    WS_OVERWORLD_SNOW,
    WS_OVERWORLD_SCREE,
    WS_OVERWORLD_ICE,
    WS_OVERWORLD_ROAD,
    WS_OVERWORLD_CLIFF, /* From here on they block the way. */
    WS_OVERWORLD_WALL,
    WS_OVERWORLD_ROOF,
    WS_OVERWORLD_WATER,
    WS_OVERWORLD_ACID,
    WS_OVERWORLD_LAVA,
    WS_OVERWORLD_SCENERY, /* Plants and stones, in the order of ws_scenery_kind. */
    WS_OVERWORLD_TREES,   /* Blocks of three tiles each way, five to a band. */
    WS_OVERWORLD_ROWS = WS_OVERWORLD_TREES + 6
} ws_overworld_row;

enum {
    WS_OVERWORLD_COLUMNS = 16,
    WS_OVERWORLD_TILES = WS_OVERWORLD_COLUMNS * WS_OVERWORLD_ROWS,
    WS_OVERWORLD_TILE_PX = 16,
    WS_OVERWORLD_LAYERS = 16,
    WS_OVERWORLD_TREE_TILES = 3
};

/* The tile at the top left of a kind's picture. */
static inline int32_t ws_overworld_tile_of(int32_t kind)
{
    if (kind >= WS_SCENERY_BUSH)
        return WS_OVERWORLD_SCENERY * WS_OVERWORLD_COLUMNS + kind - WS_SCENERY_BUSH;
    return WS_OVERWORLD_TREES * WS_OVERWORLD_COLUMNS +
           (kind / 5 * WS_OVERWORLD_COLUMNS + kind % 5) * WS_OVERWORLD_TREE_TILES;
}

extern const char *const ws_overworld_layer_names[WS_OVERWORLD_LAYERS];

/* Whether a tile, counted from 0, cannot be walked through; and whether it is a liquid. */
bool ws_overworld_collides(int32_t tile);
bool ws_overworld_is_liquid(int32_t tile);

/* The same for every planet. */
ws_status ws_overworld_tileset(ws_arena *arena, ws_raster *out);

typedef struct ws_overworld_source {
    const ws_planet *planet;
    const ws_patch_ground *ground;
    const ws_settled_region *region; /* May be NULL. */
    const ws_patch_object *objects;
    int32_t object_count;
} ws_overworld_source;

/* Each layer has samples - 1 cells each way, row by row: 0, or a tile counted from 1. */
ws_status ws_overworld_cells(ws_arena *arena, const ws_overworld_source *source,
                             uint32_t *cells[WS_OVERWORLD_LAYERS]);

#endif
