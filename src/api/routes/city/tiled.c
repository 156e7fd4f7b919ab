/* A city's centre as a Tiled map, with a point for each building. */
#include "api/tiled.h"
#include "api/links.h"
#include "api/routes/city/routes.h"
#include "core/geometry/plane.h"
#include "render/city/tileset.h"

static void fill_building(const void *owner, ws_link *link)
{
    ws_link_building(link, owner);
}

static const ws_field building_link = {WS_LINK("building", "/building/{seed}"),
                                       .fill = fill_building};

static bool add_building(ws_linker *linker, const ws_city *city, const ws_city_lot *lot,
                         ws_vec2 at_px, ws_buffer *objects)
{
    ws_buffer text = ws_buffer_make(linker->call->arena);
    ws_buffer_printf(&text, "%d %s", (int)lot->house_number,
                     city->streets[city->roads[lot->road].street].name);
    ws_buffer_put(&text, '\0');
    size_t url = text.size;
    ws_linker_write(linker, &building_link, &lot->building, NULL, &text);
    if (!ws_buffer_string(&text))
        return false;
    ws_tiled_object object = {
        text.data, ws_building_type_names[lot->building.type],    at_px.x,
        at_px.y,   .properties = {{"building", text.data + url}}, .property_count = 1};
    ws_buffer_write(objects, &object, sizeof object);
    return !objects->failed;
}

ws_status ws_city_tiled(ws_call *call, const ws_city *city, int32_t side, ws_output *out)
{
    ws_arena *arena = call->arena;
    ws_linker linker;
    uint32_t *cells[WS_CITY_CELL_LAYERS];
    ws_tiled_layer *layers = WS_NEW(arena, ws_tiled_layer, WS_CITY_CELL_LAYERS + 1);
    ws_status status = layers ? ws_city_cells(arena, city, side, cells) : WS_ERR_MEMORY;
    if (status == WS_OK)
        status = ws_linker_start(&linker, call);
    if (status != WS_OK)
        return status;
    for (int32_t i = 0; i < WS_CITY_CELL_LAYERS; i++)
        layers[i] = (ws_tiled_layer){ws_city_cell_layer_names[i], cells[i]};

    ws_buffer objects = ws_buffer_make(arena);
    double half_m = side * WS_CITY_CELL_M / 2.0;
    for (int32_t i = 0; i < city->lot_count; i++) {
        const ws_city_lot *lot = &city->lots[i];
        ws_vec2 door = ws_city_lot_point(lot, (ws_vec2){lot->building.width_m / 2.0, 0});
        ws_vec2 at_px = ws_vec2_scale(ws_vec2_add(door, (ws_vec2){half_m, half_m}),
                                      (double)WS_CITY_CELL_PX / WS_CITY_CELL_M);
        if (ws_max(fabs(door.x), fabs(door.y)) < half_m &&
            !add_building(&linker, city, lot, at_px, &objects))
            return WS_ERR_MEMORY;
    }
    layers[WS_CITY_CELL_LAYERS] =
        (ws_tiled_layer){"doors", NULL, (const void *)objects.data,
                         (int32_t)(objects.size / sizeof(ws_tiled_object)), .hidden = true};
    uint8_t flags[WS_CITY_TILESET_ROWS * WS_CITY_TILESET_COLUMNS];
    for (int32_t i = 0; i < WS_COUNT(flags); i++) {
        int32_t row = i / WS_CITY_TILESET_COLUMNS;
        bool solid = row == WS_ROW_TREES || row == WS_ROW_WALL || row >= WS_ROW_ROOFS;
        flags[i] = solid ? WS_TILED_COLLIDES : row == WS_ROW_WATER ? WS_TILED_WATER : 0;
    }
    ws_tiled_map map = {.width = side,
                        .height = side,
                        .tile_px = WS_CITY_CELL_PX,
                        .background = 0x86B05C,
                        .tileset_name = "city",
                        .tileset_image = "tiled/tileset.png",
                        .tileset_columns = WS_CITY_TILESET_COLUMNS,
                        .tileset_rows = WS_CITY_TILESET_ROWS,
                        .layers = layers,
                        .layer_count = WS_CITY_CELL_LAYERS + 1,
                        .tile_flags = flags};
    return ws_tiled_output(arena, &map, out);
}
