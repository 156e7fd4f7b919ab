/*
 * The rows of the tileset. In every row from WS_ROW_WATER on, the column says which sides join
 * more of the same: 1 north, 2 east, 4 south and 8 west.
 */
#ifndef WS_RENDER_CITY_TILESET_H
#define WS_RENDER_CITY_TILESET_H

#include <stdint.h>

enum {
    WS_ROW_GROUND,
    WS_ROW_TREES, /* Three for each climate. */
    WS_ROW_WATER,
    WS_ROW_LANE,
    WS_ROW_ASPHALT,
    WS_ROW_PIER,
    WS_ROW_WALL,
    WS_ROW_ROOFS /* Tile, slate, thatch, flat and copper. */
};

/* The columns of WS_ROW_GROUND. Open ground comes first, one for each climate. */
enum {
    WS_GROUND_YARD = 5,
    WS_GROUND_PAVING,
    WS_GROUND_CROPS
};

enum {
    WS_JOINS_NORTH = 1,
    WS_JOINS_EAST = 2,
    WS_JOINS_SOUTH = 4,
    WS_JOINS_WEST = 8,
    WS_TREE_KINDS = 3,
    WS_ROOF_KINDS = 5
};

extern const uint32_t ws_tileset_roofs[WS_ROOF_KINDS];

#endif
