/*
 * A board's tileset. A cell is a stack of up to four tiles: its ground, its relief, its river, and
 * a resource or town. Both the picture and the Tiled map are made of these tiles, so they agree.
 */
#ifndef WS_RENDER_BOARD_TILES_H
#define WS_RENDER_BOARD_TILES_H

#include <worldseed/game_board.h>

typedef enum ws_board_layer {
    WS_BOARD_GROUND,
    WS_BOARD_RELIEF,
    WS_BOARD_RIVERS,
    WS_BOARD_RESOURCES,
    WS_BOARD_LAYER_COUNT
} ws_board_layer;

enum {
    WS_BOARD_LIQUIDS = 3, /* Water, acid and lava. */
    WS_BOARD_RIVER_MASKS = 1 << WS_BOARD_MAX_NEIGHBOURS
};

/* The first tile of each run, from 0. */
enum {
    /* One for each biome, then the shallows of each liquid. */
    WS_BOARD_TILE_SHALLOWS = WS_BIOME_COUNT,
    /* Woods, two drawings of each kind; then hills, mountains and snowy mountains likewise. */
    WS_BOARD_TILE_WOODS = WS_BOARD_TILE_SHALLOWS + WS_BOARD_LIQUIDS,
    WS_BOARD_TILE_HILLS = WS_BOARD_TILE_WOODS + 6,
    /* One for each resource. In the place of none stands a town. */
    WS_BOARD_TILE_RESOURCES = WS_BOARD_TILE_HILLS + 6,
    /* For each liquid, by the mask of the sides that it crosses. */
    WS_BOARD_TILE_RIVERS = WS_BOARD_TILE_RESOURCES + WS_RESOURCE_COUNT,
    WS_BOARD_TILE_COUNT = WS_BOARD_TILE_RIVERS + WS_BOARD_LIQUIDS * WS_BOARD_RIVER_MASKS,

    WS_BOARD_BACKGROUND = 0x161a22,
    WS_BOARD_TILESET_COLUMNS = 14,
    WS_BOARD_TILESET_ROWS = WS_BOARD_TILE_COUNT / WS_BOARD_TILESET_COLUMNS,
    WS_BOARD_TILESET_PX = 56 /* The width of a tile in the tileset that Tiled maps use. */
};

_Static_assert(WS_BOARD_TILE_COUNT % WS_BOARD_TILESET_COLUMNS == 0, "the tileset is full");

/* A hex is a little taller than it is wide. Its upright sides are half its height. */
static inline int32_t ws_board_tile_height(int32_t grid, int32_t width_px)
{
    return grid == WS_GRID_HEX ? (width_px * 2 + 4) / 7 * 4 : width_px;
}

/* A cell's tile on a layer, counted from 1; or 0 for none. */
uint32_t ws_board_tile(const ws_game_board *board, int32_t cell, ws_board_layer layer);

/* Whether a tile is the ground of a cell that cannot be walked on. */
bool ws_board_tile_is_water(int32_t tile);

/* The pixel at a cell's centre. */
ws_vec2 ws_board_cell_pixel(const ws_game_board *board, int32_t cell, int32_t width_px);

/* RGBA8. */
ws_status ws_board_tileset(ws_arena *arena, int32_t grid, int32_t width_px, ws_raster *out);

#endif
