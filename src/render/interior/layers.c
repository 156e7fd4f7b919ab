/*
 * Draws an interior as layers of tile numbers, which both the PNG and the Tiled map are made from.
 * art.c describes each sprite as a few shapes, tileset.c draws them at any size into an atlas, this
 * file and hull.c choose the tile and rotation for each cell, and picture.c composes the result.
 */
#include "core/maths.h"
#include "gen/interior/deck.h"
#include "render/interior/layer_builder.h"

#define LITTER_SHARE 0.16

const char *const ws_interior_layer_names[] = {"hull", "floor", "marks", "walls", "props", "items"};

void ws_layers_put(ws_tile_layer_builder *builder, int32_t layer, int32_t sprite, int32_t x,
                   int32_t y, int32_t back)
{
    static const uint32_t turns[] = {0, WS_FLIP_DIAGONAL | WS_FLIP_X, WS_FLIP_X | WS_FLIP_Y,
                                     WS_FLIP_DIAGONAL | WS_FLIP_Y};
    const ws_interior *plan = builder->plan;
    ws_area place = builder->atlas.places[sprite];
    int32_t top = place.y + (builder->wreck ? builder->atlas.rows : 0);
    for (int32_t v = 0; v < place.height; v++)
        for (int32_t u = 0; u < place.width; u++) {
            int32_t steps[] = {u, place.height - 1 - v, place.width - 1 - u, v};
            int32_t column = x + steps[back], row = y + steps[(back + 3) % 4];
            if (column >= 0 && column < plan->width && row >= 0 && row < plan->height)
                builder->layers.cells[layer][row * plan->width + column] =
                    (uint32_t)((top + v) * WS_ATLAS_COLUMNS + place.x + u + 1) | turns[back];
        }
}

static int32_t building_floor(const ws_building *building, int32_t kind)
{
    const int32_t carpet_tech_level = 9;
    bool modern = building->tech_level >= carpet_tech_level;
    if (kind == WS_ROOM_STABLE)
        return WS_SPRITE_EARTH;
    if (kind == WS_ROOM_BATHROOM || (kind == WS_ROOM_KITCHEN && modern))
        return WS_SPRITE_TILES;
    if (kind == WS_ROOM_NAVE || (building->type == WS_BUILDING_HALL && ws_room_is_passage(kind)))
        return WS_SPRITE_MOSAIC;
    if (kind == WS_ROOM_KITCHEN || building->type == WS_BUILDING_KEEP)
        return WS_SPRITE_FLAGSTONES;
    if (building->zone == WS_ZONE_INDUSTRIAL && kind != WS_ROOM_OFFICE)
        return modern ? WS_SPRITE_FREIGHT : WS_SPRITE_FLAGSTONES;
    if (modern && (kind == WS_ROOM_OFFICE || kind == WS_ROOM_MEETING))
        return WS_SPRITE_CARPET;
    return modern && ws_room_is_passage(kind) ? WS_SPRITE_WALKWAY : WS_SPRITE_BOARDS;
}

int32_t ws_floor_sprite(const ws_interior *plan, int32_t kind)
{
    if (plan->kind == WS_INTERIOR_BUILDING)
        return building_floor(&plan->building, kind);
    static const uint8_t floors[WS_ROOM_KIND_COUNT] = {
        [WS_ROOM_CORRIDOR] = WS_SPRITE_WALKWAY,   [WS_ROOM_BRIDGE] = WS_SPRITE_DARK_PLATE,
        [WS_ROOM_SERVERS] = WS_SPRITE_DARK_PLATE, [WS_ROOM_CRYO] = WS_SPRITE_DARK_PLATE,
        [WS_ROOM_ENGINES] = WS_SPRITE_GRATE,      [WS_ROOM_REACTOR] = WS_SPRITE_GRATE,
        [WS_ROOM_REFINERY] = WS_SPRITE_GRATE,     [WS_ROOM_PUMPS] = WS_SPRITE_GRATE,
        [WS_ROOM_ATRIUM] = WS_SPRITE_MOSAIC,      [WS_ROOM_MARKET] = WS_SPRITE_MOSAIC,
        [WS_ROOM_SHRINE] = WS_SPRITE_MOSAIC,      [WS_ROOM_CARGO] = WS_SPRITE_FREIGHT,
        [WS_ROOM_STORE] = WS_SPRITE_FREIGHT,      [WS_ROOM_WORKSHOP] = WS_SPRITE_FREIGHT,
        [WS_ROOM_GARDEN] = WS_SPRITE_TURF,        [WS_ROOM_MESS] = WS_SPRITE_BOARDS,
        [WS_ROOM_BAR] = WS_SPRITE_BOARDS,         [WS_ROOM_LAB] = WS_SPRITE_TILES,
        [WS_ROOM_INFIRMARY] = WS_SPRITE_TILES,    [WS_ROOM_OFFICE] = WS_SPRITE_CARPET,
        [WS_ROOM_QUARTERS] = WS_SPRITE_CARPET};
    return floors[kind] ? floors[kind] : WS_SPRITE_PLATE;
}

/* Shadow along the walls, lamps down a working corridor, and litter in a wreck. */
static void mark_floor(ws_tile_layer_builder *builder, const ws_room *room, int32_t x, int32_t y)
{
    ws_area floor = room->floor;
    bool edges[] = {y == floor.y, x == floor.x + floor.width - 1, y == floor.y + floor.height - 1,
                    x == floor.x};
    double roll = ws_layers_random(builder, x, y) / LITTER_SHARE;
    if (builder->wreck && roll < 1)
        ws_layers_put(builder, WS_LAYER_MARKS, WS_SPRITE_STAIN + (int32_t)(roll * 3), x, y,
                      (int32_t)(roll * 1000) % 4);
    for (int32_t side = 0; side < WS_COUNT(edges); side++) {
        if (!edges[side] || edges[(side + 1) % 4])
            continue;
        bool striped = room->kind == WS_ROOM_AIRLOCK && side == builder->plan->entrance_side;
        bool lit = room->kind == WS_ROOM_CORRIDOR && builder->plan->kind == WS_INTERIOR_STATION &&
                   (side % 2 ? y - floor.y : x - floor.x) % WS_CELL_TILES == 3;
        int32_t sprite = edges[(side + 3) % 4] ? WS_SPRITE_CORNER_SHADE
                         : striped             ? WS_SPRITE_HAZARD
                         : lit                 ? WS_SPRITE_LAMP
                                               : WS_SPRITE_SHADE;
        ws_layers_put(builder, WS_LAYER_MARKS, sprite, x, y, side);
    }
}

static void lay_floor(ws_tile_layer_builder *builder, const ws_room *room)
{
    ws_area floor = room->floor;
    bool upright = floor.height > floor.width;
    for (int32_t y = floor.y; y < floor.y + floor.height; y++)
        for (int32_t x = floor.x; x < floor.x + floor.width; x++) {
            /* A round wall cuts off the corners of a room's rectangle. */
            if (builder->plan->kind == WS_INTERIOR_BUILDING &&
                builder->plan->map[y][x] == WS_MAP_SPACE)
                continue;
            bool guide = room->kind == WS_ROOM_CORRIDOR && ws_plan_in_space(builder->plan) &&
                         (upright ? x == floor.x + 1 : y == floor.y + 1);
            ws_layers_put(builder, WS_LAYER_FLOOR,
                          guide ? WS_SPRITE_GUIDE : ws_floor_sprite(builder->plan, room->kind), x,
                          y, guide && upright ? WS_SIDE_LEFT : WS_SIDE_TOP);
            mark_floor(builder, room, x, y);
        }
}

/* Doors count, so that a wall runs straight up to one. */
static bool in_wall(char tile)
{
    return tile == WS_MAP_WALL || tile == WS_MAP_DOOR || tile == WS_MAP_WINDOW ||
           (tile > '0' && tile <= '0' + WS_INTERIOR_MAX_LOCKS);
}

/* One in each cell of a straight outer wall. */
bool ws_hull_has_window(const ws_interior *plan, int32_t x, int32_t y)
{
    char *const *map = plan->map;
    if (map[y][x] != WS_MAP_WALL)
        return false;
    bool top = in_wall(map[y - 1][x]), bottom = in_wall(map[y + 1][x]);
    bool left = in_wall(map[y][x - 1]), right = in_wall(map[y][x + 1]);
    bool outer = map[y - 1][x] == WS_MAP_SPACE || map[y + 1][x] == WS_MAP_SPACE ||
                 map[y][x - 1] == WS_MAP_SPACE || map[y][x + 1] == WS_MAP_SPACE;
    int32_t along = top ? y - plan->rooms[0].floor.y : x - plan->rooms[0].floor.x;
    return outer && top == bottom && left == right && top != left &&
           ws_floor_mod(along, WS_CELL_TILES) == 1;
}

static void lay_wall(ws_tile_layer_builder *builder, int32_t x, int32_t y)
{
    /* By which neighbours are wall: 1 top, 2 right, 4 bottom, 8 left. */
    static const uint8_t pieces[16][2] = {
        [10] = {WS_SPRITE_WALL, 0},       [5] = {WS_SPRITE_WALL, 1},
        [6] = {WS_SPRITE_WALL_CORNER, 0}, [12] = {WS_SPRITE_WALL_CORNER, 1},
        [9] = {WS_SPRITE_WALL_CORNER, 2}, [3] = {WS_SPRITE_WALL_CORNER, 3},
        [14] = {WS_SPRITE_WALL_TEE, 0},   [13] = {WS_SPRITE_WALL_TEE, 1},
        [11] = {WS_SPRITE_WALL_TEE, 2},   [7] = {WS_SPRITE_WALL_TEE, 3},
        [15] = {WS_SPRITE_WALL_CROSS, 0}};
    char *const *map = builder->plan->map;
    const char around[] = {map[y - 1][x], map[y][x + 1], map[y + 1][x], map[y][x - 1]};
    uint32_t joins = 0;
    for (int32_t side = 0; side < WS_COUNT(around); side++)
        joins |= (uint32_t)in_wall(around[side]) << side;
    bool indoors = builder->plan->kind == WS_INTERIOR_BUILDING;
    int32_t sprite = pieces[joins][0], back = pieces[joins][1];
    if (indoors ? map[y][x] == WS_MAP_WINDOW : ws_hull_has_window(builder->plan, x, y))
        sprite = WS_SPRITE_WINDOW;
    if (indoors)
        sprite = map[y][x] == WS_MAP_DOOR ? WS_SPRITE_DOORWAY
                                          : sprite - WS_SPRITE_WALL + WS_SPRITE_HOUSE_WALL;
    else if (map[y][x] != WS_MAP_WALL)
        sprite = WS_SPRITE_DOOR + (map[y][x] == WS_MAP_DOOR ? 0 : map[y][x] - '0');
    ws_layers_put(builder, WS_LAYER_WALLS, sprite, x, y, back);
}

static void lay_items(ws_tile_layer_builder *builder)
{
    const ws_interior *plan = builder->plan;
    for (const ws_prop *prop = plan->props; prop < plan->props + plan->prop_count; prop++)
        ws_layers_put(builder, WS_LAYER_PROPS, prop->kind, prop->area.x, prop->area.y, prop->back);
    for (int32_t i = 0; i < plan->key_count; i++)
        ws_layers_put(builder, WS_LAYER_ITEMS, WS_SPRITE_KEY + i, plan->keys[i].place.x - 1,
                      plan->keys[i].place.y - 1, WS_SIDE_TOP);
    ws_room_tile goal = plan->objective, start = plan->entrance;
    if (plan->objective_kind != WS_OBJECTIVE_NONE)
        ws_layers_put(builder, WS_LAYER_ITEMS, WS_SPRITE_OBJECTIVE + plan->objective_kind,
                      goal.x - 1, goal.y - 1, WS_SIDE_TOP);
    if (plan->stairs.area.width > 0)
        ws_layers_put(builder, WS_LAYER_PROPS,
                      plan->stairs.ladder ? WS_SPRITE_LADDER : WS_SPRITE_STAIRS,
                      plan->stairs.area.x, plan->stairs.area.y, WS_SIDE_TOP);
    ws_layers_put(builder, WS_LAYER_ITEMS, WS_SPRITE_ENTRANCE, start.x, start.y,
                  plan->entrance_side);
    if (plan->kind != WS_INTERIOR_BUILDING)
        ws_layers_put(builder, WS_LAYER_WALLS,
                      ws_plan_in_space(plan) ? WS_SPRITE_DOOR : WS_SPRITE_DOORWAY, start.x,
                      start.y + (plan->entrance_side == WS_SIDE_TOP ? -1 : 1), WS_SIDE_TOP);
}

static void lay_rooms(ws_tile_layer_builder *builder)
{
    const ws_interior *plan = builder->plan;
    for (int32_t i = 0; i < ws_plan_space_count(plan); i++)
        lay_floor(builder, &plan->rooms[i]);
    for (int32_t y = 0; y < plan->height; y++)
        for (int32_t x = 0; x < plan->width; x++)
            if (in_wall(plan->map[y][x]))
                lay_wall(builder, x, y);
}

uint32_t ws_interior_background(const ws_interior *plan)
{
    static const uint32_t colours[] = {[WS_INTERIOR_STATION] = 0x070A14,
                                       [WS_INTERIOR_DERELICT] = 0x070A14,
                                       [WS_INTERIOR_CAVE] = 0x302B2E,
                                       [WS_INTERIOR_RUIN] = 0x2E4030,
                                       [WS_INTERIOR_BUILDING] = 0x2C3644};
    return colours[plan->kind];
}

ws_status ws_interior_lay_tiles(ws_arena *arena, const ws_interior *interior,
                                ws_interior_layers *out)
{
    bool in_space = ws_plan_in_space(interior);
    ws_tile_layer_builder builder = {.plan = interior,
                                     .atlas = ws_sprite_atlas_pack(!in_space),
                                     .wreck = interior->kind == WS_INTERIOR_DERELICT,
                                     .seed = ws_seed_child(interior->seed, "tiles")};
    builder.layers.tileset_columns = WS_ATLAS_COLUMNS;
    builder.layers.tileset_rows = builder.atlas.copies * builder.atlas.rows;
    for (int32_t i = 0; i < WS_INTERIOR_LAYERS; i++) {
        builder.layers.cells[i] = WS_ZEROED(arena, uint32_t, interior->width * interior->height);
        if (!builder.layers.cells[i])
            return WS_ERR_MEMORY;
    }
    if (in_space && ws_layers_add_hull(arena, &builder) != WS_OK)
        return WS_ERR_MEMORY;
    if (in_space || interior->kind == WS_INTERIOR_BUILDING)
        lay_rooms(&builder);
    else
        ws_layers_add_rock(&builder);
    lay_items(&builder);
    *out = builder.layers;
    return WS_OK;
}
