/* /planet/{seed}/board: a strategy map, its picture, and its Tiled map and tileset. */
#include "api/pack.h"
#include "api/routes/planet/board_records.h"
#include "api/routes/planet/inhabit.h"
#include "api/tiled.h"
#include "render/board/tiles.h"

typedef struct board_args {
    ws_planet_params planet;
    const char *pack;
    ws_game_board_params board;
    int32_t cell_px;
} board_args;

static const ws_param view_params[] = {
    {WS_PARAM(board_args, cell_px, INT), .min = 8, .max = 128, .initial = 32,
     .description = "A cell's width in the PNG, as a multiple of 8."},
    {WS_PACK_PARAM(board_args)},
};
static const ws_schema view_schema = {view_params, WS_COUNT(view_params)};

static const ws_param tileset_params[] = {
    {WS_PARAM_AS("grid", board_args, board.grid, CHOICE), .options = ws_board_grid_names,
     .description = "The shape of the tiles."},
    {WS_PACK_PARAM(board_args)},
};
static const ws_schema tileset_schema = {tileset_params, WS_COUNT(tileset_params)};

static ws_status check_board(ws_call *call, void *arguments)
{
    const board_args *args = arguments;
    if ((args->board.latitude == WS_AUTO) != (args->board.longitude == WS_AUTO))
        return ws_fail(&call->problem, WS_ERR_PARAM,
                       "Give both 'lat' and 'lon', or neither, for a place that has land.");
    if (args->cell_px % 8 != 0)
        return ws_fail(&call->problem, WS_ERR_PARAM,
                       "'cell_px' is %d, but must be a multiple of 8.", args->cell_px);
    return ws_planet_check(call, &args->planet);
}

static ws_cost board_cost(const void *arguments, ws_format format)
{
    const board_args *args = arguments;
    double cells = args->board.columns * args->board.rows;
    double pixels = format == WS_FORMAT_PNG
                        ? (cells + 2 * WS_BOARD_TILE_COUNT) * args->cell_px * args->cell_px
                        : 0;
    ws_cost cost = ws_planet_cost(&args->planet);
    cost.cpu_ms += 20 + cells * 0.02 + args->board.players * 10 + pixels * 2e-5;
    cost.megabytes += 6 + cells * 1.5e-3 + pixels * 1e-5;
    return cost;
}

static ws_cost tileset_cost(const void *arguments, ws_format format)
{
    (void)arguments;
    (void)format;
    return (ws_cost){.cpu_ms = 60, .megabytes = 14};
}

static ws_status explain(ws_call *call, ws_status status, const board_args *args,
                         const ws_board_answer *made)
{
    const ws_game_board_params *params = &args->board;
    if (status == WS_ERR_LIMIT)
        return ws_fail(
            &call->problem, WS_ERR_PARAM,
            "A board of %d by %d cells is too large to lie flat on this planet. Lower "
            "'cell_km' to %.2f or less, or lower 'columns' and 'rows'.",
            params->columns, params->rows,
            floor(100 * ws_game_board_largest_cell_km(params, made->planet->traits.radius_km)) /
                100);
    if (status == WS_ERR_NOT_FOUND)
        return ws_fail(&call->problem, WS_ERR_PARAM,
                       "'players' is %d, which needs %d cells of land in one piece, but this "
                       "board's largest has %d. Lower 'players', which may be 0; or %s.",
                       params->players, params->players * WS_BOARD_CELLS_PER_PLAYER,
                       made->board.mainland_cells,
                       params->latitude == WS_AUTO
                           ? "lower 'cell_km' or 'water', or add 'columns' and 'rows'"
                           : "move 'lat' and 'lon', or leave both out");
    return status;
}

static ws_status generate_board(ws_call *call, void *arguments, const void **facts)
{
    const board_args *args = arguments;
    ws_board_answer *made = WS_ZEROED(call->arena, ws_board_answer, 1);
    ws_status status =
        made ? ws_call_planet(call, &args->planet, args->pack, &made->planet) : WS_ERR_MEMORY;
    if (status != WS_OK)
        return status;
    if (ws_planet_is_giant(&made->planet->traits))
        return ws_fail(
            &call->problem, WS_ERR_PARAM,
            "This planet's type is %s, which has no ground for a board. Give another 'type'.",
            ws_planet_type_names[made->planet->traits.type]);
    *facts = made;
    status = ws_game_board_generate(call->arena, made->planet, &args->board, &made->board);
    return explain(call, status, args, made);
}

static ws_status draw_board(ws_call *call, void *args, const void *facts, ws_output *out)
{
    return ws_game_board_render(call->arena, &((const ws_board_answer *)facts)->board,
                                ((const board_args *)args)->cell_px, &out->raster);
}

static ws_status draw_tileset(ws_call *call, void *args, const void *facts, ws_output *out)
{
    (void)facts;
    return ws_board_tileset(call->arena, ((const board_args *)args)->board.grid,
                            WS_BOARD_TILESET_PX, &out->raster);
}

static ws_tiled_object object_at(const ws_game_board *board, int32_t cell, const char *type,
                                 const char *name)
{
    ws_vec2 at = ws_board_cell_pixel(board, cell, WS_BOARD_TILESET_PX);
    return (ws_tiled_object){.name = name, .type = type, .x = at.x, .y = at.y};
}

/* The starts, and then the towns. */
static ws_status list_objects(ws_arena *arena, const ws_board_answer *made, ws_tiled_layer *out)
{
    static const char *const numbers[WS_BOARD_MAX_PLAYERS] = {
        "1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "11", "12", "13", "14", "15", "16"};
    const ws_game_board *board = &made->board;
    ws_tiled_object *objects =
        WS_NEW(arena, ws_tiled_object, board->params.players + made->planet->settlement_count);
    if (!objects)
        return WS_ERR_MEMORY;
    *out = (ws_tiled_layer){.name = "places", .objects = objects};
    for (int32_t k = 0; k < board->params.players; k++)
        objects[out->object_count++] = object_at(board, board->starts[k].cell, "start", numbers[k]);
    for (int32_t i = 0; i < board->cell_count; i++)
        if (board->cells[i].settlement >= 0)
            objects[out->object_count++] = object_at(
                board, i, "town", made->planet->settlements[board->cells[i].settlement].city.name);
    return WS_OK;
}

static ws_status make_tiled(ws_call *call, void *args, const void *facts, ws_output *out)
{
    (void)args;
    static const char *const names[WS_BOARD_LAYER_COUNT] = {"ground", "relief", "rivers",
                                                            "resources"};
    const ws_game_board *board = &((const ws_board_answer *)facts)->board;
    ws_tiled_layer *layers = WS_NEW(call->arena, ws_tiled_layer, WS_BOARD_LAYER_COUNT + 1);
    uint32_t *tiles = WS_NEW(call->arena, uint32_t, WS_BOARD_LAYER_COUNT * board->cell_count);
    if (!layers || !tiles ||
        list_objects(call->arena, facts, &layers[WS_BOARD_LAYER_COUNT]) != WS_OK)
        return WS_ERR_MEMORY;
    for (int32_t layer = 0; layer < WS_BOARD_LAYER_COUNT; layer++) {
        layers[layer] = (ws_tiled_layer){.name = names[layer], .cells = tiles};
        for (int32_t i = 0; i < board->cell_count; i++)
            *tiles++ = ws_board_tile(board, i, (ws_board_layer)layer);
    }
    uint8_t flags[WS_BOARD_TILE_COUNT];
    for (int32_t i = 0; i < WS_BOARD_TILE_COUNT; i++)
        flags[i] = ws_board_tile_is_water(i) ? WS_TILED_COLLIDES | WS_TILED_WATER : 0;
    bool hex = board->params.grid == WS_GRID_HEX;
    ws_tiled_map map = {.width = board->params.columns,
                        .height = board->params.rows,
                        .tile_px = WS_BOARD_TILESET_PX,
                        .hex_side_px =
                            hex ? ws_board_tile_height(WS_GRID_HEX, WS_BOARD_TILESET_PX) / 2 : 0,
                        .background = WS_BOARD_BACKGROUND,
                        .tileset_name = "board",
                        .tileset_image = hex ? "board/tileset/hex.png" : "board/tileset/square.png",
                        .tileset_columns = WS_BOARD_TILESET_COLUMNS,
                        .tileset_rows = WS_BOARD_TILESET_ROWS,
                        .layers = layers,
                        .layer_count = WS_BOARD_LAYER_COUNT + 1,
                        .tile_flags = flags};
    return ws_tiled_output(call->arena, &map, out);
}

static const ws_route routes[] = {
    {
        .path = "/planet/{seed}/board",
        .summary = "A hex or square strategy map of a planet's ground",
        .description =
            "Each cell has terrain, a river, a resource, a movement cost and neighbours. "
            "The starts are far apart, nearly equal in worth, and can walk to each other.",
        .args_size = sizeof(board_args),
        .groups = {{&ws_planet_schema, offsetof(board_args, planet)},
                   {&ws_game_board_schema, offsetof(board_args, board)},
                   {&view_schema, 0}},
        .check = check_board,
        .cost = board_cost,
        .generate = generate_board,
        .record = &ws_game_board_record,
        .views = {{WS_FORMAT_JSON},
                  {WS_FORMAT_PNG, draw_board},
                  {WS_FORMAT_TMJ, make_tiled, .record = &ws_tiled_record},
                  {WS_FORMAT_GEOJSON, .rows = "cells,starts"}},
        .searched = true,
        .in_gallery = true,
        .examples = {"/planet/42/board?type=temperate&cells=5000&columns=8&rows=6",
                     "/planet/42/board.png?type=temperate&cells=5000&players=4",
                     "/planet/42/board.tmj?type=temperate&cells=5000&columns=12&rows=8",
                     "/planet/42/"
                     "board.geojson?type=temperate&cells=5000&grid=square&columns=6&rows=6&lat=10&"
                     "lon=179&players=0"},
    },
    {
        .path = "/planet/{seed}/board/tileset/{grid}",
        .summary = "The tiles of a board's Tiled map",
        .description = "It is the same for every planet. The map names it by a relative path, so "
                       "save it under that path.",
        .args_size = sizeof(board_args),
        .groups = {{&ws_planet_schema, offsetof(board_args, planet)}, {&tileset_schema, 0}},
        .cost = tileset_cost,
        .views = {{WS_FORMAT_PNG, draw_tileset, .png_only = true}},
        .examples = {"/planet/42/board/tileset/hex.png", "/planet/42/board/tileset/square.png"},
    },
};

const ws_generator ws_board_generator = {"board", "Strategy maps cut from a planet.", 2,
                                         WS_ROUTES(routes)};
