/* Which tiles each cell of a board has, and the picture that they make. */
#include <worldseed/seed.h>

#include <stdio.h>

#include "gen/board/grid.h"
#include "render/board/tiles.h"
#include "render/draw.h"

static const ws_rgba OUTLINE = {14, 16, 22, 255}, WHITE = {255, 255, 255, 255};
static const float SNOW_BELOW_K = 272;

static int32_t liquid_of(const ws_game_board *board)
{
    return board->liquid == WS_BIOME_OCEAN ? 0 : board->liquid == WS_BIOME_ACID ? 1 : 2;
}

static int32_t ground_tile(const ws_game_board *board, const ws_board_cell *cell)
{
    bool open_shallows = cell->terrain == WS_BOARD_SHALLOWS && cell->biome == board->liquid;
    return open_shallows ? WS_BOARD_TILE_SHALLOWS + liquid_of(board) : cell->biome;
}

static int32_t river_tile(const ws_game_board *board, const ws_board_cell *cell)
{
    int32_t mask = 0, off_board = 0;
    for (int32_t side = 0; cell->river && side < ws_grid_sides(board->params.grid); side++) {
        int32_t other = ws_grid_neighbour(&board->params, cell->index, side);
        if (other == WS_NO_CELL)
            off_board = 1 << side;
        else if (other == cell->flows_to || board->cells[other].flows_to == cell->index)
            mask |= 1 << side;
    }
    mask |= cell->flows_to == WS_NO_CELL ? off_board : 0;
    return cell->river ? WS_BOARD_TILE_RIVERS + liquid_of(board) * WS_BOARD_RIVER_MASKS + mask : -1;
}

static int32_t relief_tile(const ws_board_cell *cell)
{
    int32_t drawing = (int32_t)(ws_seed_at(0, cell->column, cell->row) & 1);
    if (cell->terrain == WS_BOARD_MOUNTAINS)
        return WS_BOARD_TILE_HILLS +
               (cell->temperature_k < SNOW_BELOW_K && cell->rain_mm > 0 ? 4 : 2) + drawing;
    if (cell->terrain == WS_BOARD_HILLS)
        return WS_BOARD_TILE_HILLS + drawing;
    if (cell->terrain != WS_BOARD_FOREST)
        return -1;
    return WS_BOARD_TILE_WOODS +
           (cell->biome == WS_BIOME_TAIGA    ? 0
            : cell->biome == WS_BIOME_FOREST ? 2
                                             : 4) +
           drawing;
}

static int32_t resource_tile(const ws_board_cell *cell)
{
    return cell->resource != WS_RESOURCE_NONE || cell->settlement >= 0
               ? WS_BOARD_TILE_RESOURCES + cell->resource
               : -1;
}

uint32_t ws_board_tile(const ws_game_board *board, int32_t index, ws_board_layer layer)
{
    const ws_board_cell *cell = &board->cells[index];
    int32_t tile = layer == WS_BOARD_GROUND   ? ground_tile(board, cell)
                   : layer == WS_BOARD_RIVERS ? river_tile(board, cell)
                   : layer == WS_BOARD_RELIEF ? relief_tile(cell)
                                              : resource_tile(cell);
    return (uint32_t)(tile + 1);
}

bool ws_board_tile_is_water(int32_t tile)
{
    return tile <= WS_BIOME_LAKE || tile == WS_BIOME_LAVA || tile == WS_BIOME_ACID ||
           (tile >= WS_BOARD_TILE_SHALLOWS && tile < WS_BOARD_TILE_WOODS);
}

ws_vec2 ws_board_cell_pixel(const ws_game_board *board, int32_t index, int32_t width_px)
{
    const ws_board_cell *cell = &board->cells[index];
    bool hex = board->params.grid == WS_GRID_HEX;
    double height_px = ws_board_tile_height(board->params.grid, width_px);
    return (ws_vec2){(cell->column + (hex && cell->row & 1 ? 1 : 0.5)) * width_px,
                     (cell->row * (hex ? 0.75 : 1) + 0.5) * height_px};
}

static void draw_layer(const ws_game_board *board, ws_board_layer layer, const ws_raster *tileset,
                       ws_raster *out)
{
    int32_t width = tileset->width / WS_BOARD_TILESET_COLUMNS,
            height = tileset->height / WS_BOARD_TILESET_ROWS;
    for (int32_t i = 0; i < board->cell_count; i++) {
        int32_t tile = (int32_t)ws_board_tile(board, i, layer) - 1;
        if (tile < 0)
            continue;
        ws_vec2 centre = ws_board_cell_pixel(board, i, width);
        const ws_rgba *from = (const ws_rgba *)tileset->pixels +
                              tile / WS_BOARD_TILESET_COLUMNS * height * tileset->width +
                              tile % WS_BOARD_TILESET_COLUMNS * width;
        for (int32_t y = 0; y < height; y++, from += tileset->width)
            ws_draw_pixels(out, (int32_t)centre.x - width / 2, (int32_t)centre.y - height / 2 + y,
                           from, 1, width);
    }
}

/* A start is its player's number on a coloured disc, in a white ring with a dark outline. */
static const double START_CELLS = 0.4, MIN_START_PX = 8, RING_PX = 1.5;
static const double START_SATURATION = 0.85, START_VALUE = 0.8;

static void draw_starts(const ws_game_board *board, int32_t cell_px, ws_raster *out)
{
    int32_t scale = cell_px >= 40 ? 2 : 1;
    double radius = ws_max(START_CELLS * cell_px, MIN_START_PX);
    for (int32_t k = 0; k < board->params.players; k++) {
        ws_vec2 at = ws_board_cell_pixel(board, board->starts[k].cell, cell_px);
        ws_draw_disc(out, at, radius + 2 * RING_PX, OUTLINE);
        ws_draw_disc(out, at, radius + RING_PX, WHITE);
        ws_draw_disc(out, at, radius - 0.5,
                     ws_rgb_opaque(ws_hsv_colour((double)k / board->params.players,
                                                 START_SATURATION, START_VALUE)));
        char number[12];
        (void)snprintf(number, sizeof number, "%d", k + 1);
        ws_draw_label(out, (int32_t)at.x - (ws_text_width(number, 1) - 1) * scale / 2,
                      (int32_t)at.y - ws_font_6x13.height * scale / 2, number, scale, WHITE,
                      OUTLINE);
    }
}

ws_status ws_game_board_render(ws_arena *arena, const ws_game_board *board, int32_t cell_px,
                               ws_raster *out)
{
    if (cell_px < 8 || cell_px > 128 || cell_px % 8 != 0)
        return WS_ERR_PARAM;
    const ws_game_board_params *params = &board->params;
    int32_t width = params->columns * cell_px + (params->grid == WS_GRID_HEX ? cell_px / 2 : 0);
    int32_t height = (int32_t)ws_board_cell_pixel(board, board->cell_count - 1, cell_px).y +
                     ws_board_tile_height(params->grid, cell_px) / 2;
    ws_raster canvas, tileset;
    ws_status status = ws_canvas_make(arena, width, height, &canvas);
    if (status == WS_OK)
        status = ws_board_tileset(arena, params->grid, cell_px, &tileset);
    if (status != WS_OK)
        return status;
    ws_draw_clear(&canvas, ws_rgba_hex(WS_BOARD_BACKGROUND));
    for (int32_t layer = 0; layer < WS_BOARD_LAYER_COUNT; layer++)
        draw_layer(board, (ws_board_layer)layer, &tileset, &canvas);
    draw_starts(board, cell_px, &canvas);
    ws_canvas_finish(&canvas);
    *out = canvas;
    return WS_OK;
}
