/* /interior: the floor plan of a station or derelict. */
#include <worldseed/interior.h>

#include "api/pack.h"
#include "api/tiled.h"
#include "core/maths.h"
#include "render/interior/sprites.h"

enum {
    TILED_PX = 16,
    MOST_AUTOMATIC_ROOMS = 36
};

typedef struct interior_args {
    ws_interior_params params;
    const char *pack;
    int32_t tile_size;
    bool labels;
} interior_args;

static const ws_param view_params[] = {
    {WS_PACK_PARAM(interior_args)},
    {WS_PARAM(interior_args, tile_size, INT), .min = WS_INTERIOR_MIN_TILE_PX,
     .max = WS_INTERIOR_MAX_TILE_PX, .initial = TILED_PX,
     .description = "Pixels to a tile in the PNG."},
    {WS_PARAM(interior_args, labels, BOOL), .initial = 1,
     .description = "Whether the PNG names the place and its rooms."},
};
static const ws_schema view_schema = {view_params, WS_COUNT(view_params)};

static const ws_param seed_param = {WS_SEED_PARAM(ws_interior_params)};
static const ws_schema seed_schema = {&seed_param, 1};

static const ws_field area_fields[] = {
    {WS_FIELD(ws_area, x), .description = "Its first column of tiles."},
    {WS_FIELD(ws_area, y), .description = "Its first row."},
    {WS_FIELD(ws_area, width), .description = "In tiles."},
    {WS_FIELD(ws_area, height), .description = "In tiles."},
};
static const ws_record area_record = {"InteriorArea", WS_FIELDS(area_fields)};

static const ws_field room_fields[] = {
    {WS_FIELD(ws_room, id), .description = "Its index in the list."},
    {WS_FIELD(ws_room, kind), .options = ws_room_kinds, .description = "What it is for."},
    {WS_FIELD(ws_room, floor), .record = &area_record, .flatten = true},
    {WS_FIELD(ws_room, zone), .description = "How many keys it takes to get there."},
    {WS_FIELD(ws_room, description), .optional = true,
     .description = "What is seen there; absent for a corridor."},
};
static const ws_record room_record = {"InteriorRoom", WS_FIELDS(room_fields)};

static const ws_field door_fields[] = {
    {WS_FIELD(ws_door, x), .description = "Its column."},
    {WS_FIELD(ws_door, y), .description = "Its row."},
    {WS_FIELD(ws_door, from), .description = "The room to its left or above."},
    {WS_FIELD(ws_door, to), .description = "The room to its right or below."},
    {WS_FIELD(ws_door, lock),
     .description = "The key that opens it, from 1; 0 if it is not locked."},
};
static const ws_record door_record = {"InteriorDoor", WS_FIELDS(door_fields)};

static const ws_field place_fields[] = {
    {WS_FIELD(ws_room_tile, room), .description = "Its room's id."},
    {WS_FIELD(ws_room_tile, x), .description = "Its column."},
    {WS_FIELD(ws_room_tile, y), .description = "Its row."},
};
static const ws_record place_record = {"InteriorPlace", WS_FIELDS(place_fields)};

static const ws_field key_fields[] = {
    {WS_FIELD(ws_door_key, lock),
     .description = "It opens every door with this lock, and is not used up."},
    {WS_FIELD_AS("name", ws_door_key, lock), .options = ws_lock_names,
     .description = "Its colour."},
    {WS_FIELD(ws_door_key, place), .record = &place_record, .flatten = true},
};
static const ws_record key_record = {"InteriorKey", WS_FIELDS(key_fields)};

static const ws_field prop_fields[] = {
    {WS_FIELD(ws_prop, kind), .options = ws_prop_kinds, .description = "What it is."},
    {WS_FIELD(ws_prop, area), .record = &area_record, .flatten = true},
    {WS_FIELD(ws_prop, back), .options = ws_sides, .description = "The side that its back is to."},
};
static const ws_record prop_record = {"InteriorProp", WS_FIELDS(prop_fields)};

typedef struct plan {
    ws_interior is;
    int32_t space_count;
} plan;

static const ws_field objective_fields[] = {
    {WS_FIELD_AS("kind", plan, is.objective_kind), .options = ws_objectives,
     .description = "What it is."},
    {WS_FIELD_AS("name", plan, is.objective_name), .description = "`target`, if that was given."},
    {WS_FIELD_AS("place", plan, is.objective), .record = &place_record, .flatten = true},
};
static const ws_record objective_record = {"InteriorObjective", WS_FIELDS(objective_fields)};

static const ws_field link_fields[] = {
    {WS_LINK("picture", "~.png"), .description = "The plan, drawn."},
    {WS_LINK("tiled", "~.tmj"), .description = "The plan as a Tiled map."},
    {WS_LINK("tileset", "~/tileset.png"), .description = "That map's tiles."},
};
static const ws_record plan_links = {"InteriorLinks", WS_FIELDS(link_fields)};

static const ws_field plan_fields[] = {
    {WS_FIELD_AS("seed", plan, is.seed), .description = "As a number."},
    {WS_FIELD_AS("name", plan, is.name), .description = "The place's."},
    {WS_FIELD_AS("kind", plan, is.kind), .options = ws_interior_kinds,
     .description = "What it is."},
    {WS_FIELD_AS("width", plan, is.width), .description = "In tiles of one metre."},
    {WS_FIELD_AS("height", plan, is.height), .description = "In tiles of one metre."},
    {WS_FIELD_AS("room_count", plan, is.room_count), .description = "Not counting corridors."},
    {WS_FIELD_AS("locks", plan, is.key_count), .description = "How many keys the objective takes."},
    {WS_FIELD_AS("entrance", plan, is.entrance), .record = &place_record,
     .description = "Where a visitor starts, in the airlock."},
    {WS_GROUP("objective", objective_record), .description = "What lies behind every lock."},
    {WS_ARRAY_AS("keys", plan, is.keys, is.key_count), .record = &key_record,
     .description = "In the order that they can be found."},
    {WS_LIST_AS("rooms", plan, is.rooms, space_count), .record = &room_record,
     .description = "The floor of each room and length of corridor."},
    {WS_LIST_AS("doors", plan, is.doors, is.door_count), .record = &door_record,
     .description = "Each is one tile of a wall."},
    {WS_LIST_AS("props", plan, is.props, is.prop_count), .record = &prop_record,
     .description = "Furniture, which cannot be walked through."},
    {WS_LIST_AS("map", plan, is.map, is.height),
     .description = "A string for each row: `#` wall, `.` floor, `o` prop, `+` door, `1` to `6` "
                    "locked doors, `a` to `f` their keys, `@` the entrance and `*` the objective."},
    {WS_LINKS(plan_links)},
};
static const ws_record plan_record = {"Interior", WS_FIELDS(plan_fields)};

static ws_status generate_plan(ws_call *call, void *arguments, const void **facts)
{
    const interior_args *args = arguments;
    const ws_content *content;
    plan *out = WS_NEW(call->arena, plan, 1);
    ws_status status = out ? ws_call_content(call, args->pack, &content) : WS_ERR_MEMORY;
    if (status == WS_OK)
        status = ws_interior_generate(call->arena, content, &args->params, &out->is);
    if (status == WS_OK)
        out->space_count = out->is.room_count + out->is.corridor_count;
    *facts = out;
    return status;
}

static ws_status draw_plan(ws_call *call, void *arguments, const void *facts, ws_output *out)
{
    const interior_args *args = arguments;
    return ws_interior_render(call->arena, facts, args->tile_size, args->labels, &out->raster);
}

static ws_status draw_tileset(ws_call *call, void *args, const void *facts, ws_output *out)
{
    (void)facts;
    return ws_interior_render_tileset(call->arena, ((const interior_args *)args)->params.seed,
                                      TILED_PX, &out->raster);
}

static ws_tiled_object tiled_object(const char *name, const char *type, ws_area area)
{
    return (ws_tiled_object){name,
                             type,
                             area.x * TILED_PX,
                             area.y * TILED_PX,
                             area.width * TILED_PX,
                             area.height * TILED_PX};
}

static void add_property(ws_tiled_object *object, const char *name, const char *value)
{
    if (value)
        object->properties[object->property_count++] = (ws_tiled_property){name, value};
}

static int32_t list_objects(const plan *from, ws_tiled_object *out)
{
    const ws_interior *is = &from->is;
    int32_t count = 0;
    for (const ws_room *room = is->rooms; room < is->rooms + from->space_count; room++) {
        out[count] = tiled_object(ws_room_kinds[room->kind], "room", room->floor);
        add_property(&out[count++], "description", room->description);
    }
    for (const ws_door *door = is->doors; door < is->doors + is->door_count; door++) {
        out[count] = tiled_object("", "door", (ws_area){door->x, door->y, 1, 1});
        add_property(&out[count++], "lock", ws_lock_names[door->lock]);
    }
    for (const ws_door_key *key = is->keys; key < is->keys + is->key_count; key++)
        out[count++] = tiled_object(ws_lock_names[key->lock], "key",
                                    (ws_area){key->place.x, key->place.y, 1, 1});
    out[count++] = tiled_object("", "entrance", (ws_area){is->entrance.x, is->entrance.y, 1, 1});
    out[count] = tiled_object(is->objective_name, "objective",
                              (ws_area){is->objective.x, is->objective.y, 1, 1});
    add_property(&out[count++], "kind", ws_objectives[is->objective_kind]);
    return count;
}

/* Props and walls block the way. Doors do not: the game opens and locks them. */
static const uint8_t *tile_flags(ws_arena *arena)
{
    ws_sprite_atlas sheet = ws_sprite_atlas_pack();
    int32_t half = sheet.rows * WS_SHEET_COLUMNS;
    uint8_t *flags = WS_ZEROED(arena, uint8_t, 2 * half);
    for (int32_t sprite = 0; flags && sprite <= WS_SPRITE_WINDOW; sprite++) {
        ws_area place = sheet.places[sprite];
        if (sprite >= WS_PROP_KIND_COUNT && sprite < WS_SPRITE_WALL)
            continue;
        for (int32_t y = place.y; y < place.y + place.height; y++)
            for (int32_t x = place.x; x < place.x + place.width; x++)
                flags[y * WS_SHEET_COLUMNS + x] = flags[half + y * WS_SHEET_COLUMNS + x] =
                    WS_TILED_COLLIDES;
    }
    return flags;
}

static ws_status make_tiled(ws_call *call, void *args, const void *facts, ws_output *out)
{
    (void)args;
    const plan *from = facts;
    ws_tiled_object *objects =
        WS_NEW(call->arena, ws_tiled_object,
               from->space_count + from->is.door_count + from->is.key_count + 2);
    ws_buffer image = ws_buffer_make(call->arena);
    ws_buffer_printf(&image, "%" PRIu64 "/tileset.png", from->is.seed);
    ws_interior_layers tiles;
    if (!objects || !ws_buffer_string(&image) ||
        ws_interior_lay_tiles(call->arena, &from->is, &tiles) != WS_OK)
        return WS_ERR_MEMORY;
    ws_tiled_layer layers[WS_INTERIOR_LAYERS + 1];
    for (int32_t i = 0; i < WS_INTERIOR_LAYERS; i++)
        layers[i] = (ws_tiled_layer){ws_interior_layer_names[i], tiles.cells[i]};
    layers[WS_INTERIOR_LAYERS] =
        (ws_tiled_layer){"objects", NULL, objects, list_objects(from, objects), .hidden = true};
    ws_tiled_map map = {.width = from->is.width,
                        .height = from->is.height,
                        .tile_px = TILED_PX,
                        .background = 0x070A14,
                        .tileset_name = "interior",
                        .tileset_image = image.data,
                        .tileset_columns = tiles.tileset_columns,
                        .tileset_rows = tiles.tileset_rows,
                        .layers = layers,
                        .layer_count = WS_COUNT(layers),
                        .tile_flags = tile_flags(call->arena)};
    return map.tile_flags ? ws_tiled_output(call->arena, &map, out) : WS_ERR_MEMORY;
}

static ws_cost plan_cost(const void *arguments, ws_format format)
{
    const interior_args *args = arguments;
    double rooms = args->params.rooms == WS_AUTO ? MOST_AUTOMATIC_ROOMS : args->params.rooms;
    double tiles = ws_min(2500 + 600 * rooms, 18000 + 280 * rooms);
    double pixels = tiles * args->tile_size * args->tile_size;
    if (format == WS_FORMAT_PNG)
        return (ws_cost){3 + pixels * 1.2e-5, 4 + tiles * 3e-5 + pixels * 1e-5};
    if (format == WS_FORMAT_TMJ)
        return (ws_cost){tiles * 1e-4, 0.3 + tiles * 1e-4};
    return (ws_cost){rooms * 0.008, 0.2 + rooms * 0.005};
}

static const ws_route routes[] = {
    {
        .path = "/interior/{seed}",
        .summary = "The floor plan of a station or derelict",
        .description = "Every room can be reached, each key lies before its lock, and the "
                       "objective lies behind them all.",
        .args_size = sizeof(interior_args),
        .groups = {{&ws_interior_schema, 0}, {&view_schema, 0}},
        .cost = plan_cost,
        .generate = generate_plan,
        .record = &plan_record,
        .views = {{WS_FORMAT_JSON},
                  {WS_FORMAT_PNG, draw_plan},
                  {WS_FORMAT_TMJ, make_tiled, .record = &ws_tiled_record}},
        .searched = true,
        .in_gallery = true,
        .examples = {"/interior/42", "/interior/42.png?kind=station",
                     "/interior/42.png?kind=derelict&rooms=16&locks=3",
                     "/interior/42.tmj?rooms=12"},
    },
    {
        .path = "/interior/{seed}/tileset",
        .summary = "The tiles of an interior's Tiled map",
        .description = "The map names this picture by a relative path, so save it under that path.",
        .args_size = sizeof(interior_args),
        .groups = {{&seed_schema, 0}},
        .views = {{WS_FORMAT_PNG, draw_tileset, .png_only = true}},
        .examples = {"/interior/42/tileset.png"},
    },
};

const ws_generator ws_interior_generator = {"interior", "Floor plans of stations and derelicts.", 2,
                                            WS_ROUTES(routes)};
