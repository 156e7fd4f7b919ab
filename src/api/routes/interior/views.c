/* A floor plan as a picture and as a Tiled map. */
#include "api/routes/interior/plans.h"
#include "gen/interior/deck.h"
#include "render/interior/sprites.h"

enum {
    TILED_PX = 16
};

#define VIEW_PARAMS(usual_px)                                                                      \
    {WS_PACK_PARAM(ws_plan_view_args)},                                                            \
        {WS_PARAM(ws_plan_view_args, tile_size, INT), .min = WS_INTERIOR_MIN_TILE_PX,              \
         .max = WS_INTERIOR_MAX_TILE_PX, .initial = (usual_px),                                    \
         .description = "Pixels to a tile in the PNG."},                                           \
    {                                                                                              \
        WS_PARAM(ws_plan_view_args, labels, BOOL),                                                 \
            .initial = 1, .description = "Whether the PNG names the place and its rooms."          \
    }

static const ws_param interior_params[] = {VIEW_PARAMS(TILED_PX)};
static const ws_param floor_params[] = {VIEW_PARAMS(WS_INTERIOR_MAX_TILE_PX)};
const ws_schema ws_interior_view_schema = {interior_params, WS_COUNT(interior_params)};
const ws_schema ws_floor_view_schema = {floor_params, WS_COUNT(floor_params)};

ws_cost ws_plan_cost(const ws_plan_view_args *view, ws_format format, double tiles, double rooms)
{
    double pixels = tiles * view->tile_size * view->tile_size;
    if (format == WS_FORMAT_PNG)
        return (ws_cost){3 + pixels * 1.2e-5, 4 + tiles * 3e-5 + pixels * 1e-5};
    if (format == WS_FORMAT_TMJ)
        return (ws_cost){0.2 + tiles * 1e-4, 0.3 + tiles * 1e-4};
    return (ws_cost){rooms * 0.008, 0.2 + rooms * 0.005};
}

ws_status ws_plan_view_picture(ws_call *call, void *args, const void *facts, ws_output *out)
{
    (void)args;
    const ws_plan_facts *from = facts;
    return ws_interior_render(call->arena, &from->plan, from->view->tile_size, from->view->labels,
                              &out->raster);
}

ws_status ws_plan_view_tileset(ws_call *call, void *args, const void *facts, ws_output *out)
{
    (void)facts;
    return ws_interior_render_tileset(call->arena, ((const ws_tileset_args *)args)->seed, TILED_PX,
                                      &out->raster);
}

ws_status ws_plan_view_ground_tileset(ws_call *call, void *args, const void *facts, ws_output *out)
{
    (void)facts;
    return ws_interior_render_ground_tileset(call->arena, ((const ws_tileset_args *)args)->seed,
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

static int32_t list_objects(const ws_plan_facts *from, ws_tiled_object *out)
{
    const ws_interior *plan = &from->plan;
    int32_t count = 0;
    for (const ws_room *room = plan->rooms; room < plan->rooms + from->space_count; room++) {
        out[count] = tiled_object(ws_room_kinds[room->kind], "room", room->floor);
        add_property(&out[count++], "description", room->description);
    }
    for (const ws_door *door = plan->doors; door < plan->doors + plan->door_count; door++) {
        out[count] = tiled_object("", "door", (ws_area){door->x, door->y, 1, 1});
        add_property(&out[count++], "lock", ws_lock_names[door->lock]);
    }
    for (const ws_door_key *key = plan->keys; key < plan->keys + plan->key_count; key++)
        out[count++] = tiled_object(ws_lock_names[key->lock], "key",
                                    (ws_area){key->place.x, key->place.y, 1, 1});
    out[count++] =
        tiled_object("", "entrance", (ws_area){plan->entrance.x, plan->entrance.y, 1, 1});
    if (plan->stairs.area.width > 0)
        out[count++] =
            tiled_object(plan->stairs.ladder ? "ladder" : "stairs", "stairs", plan->stairs.area);
    for (int32_t i = 0; i < plan->person_count; i++) {
        const ws_person *person = &plan->people[i];
        out[count] = tiled_object(person->name, "person", plan->rooms[person->room].floor);
        add_property(&out[count++], "occupation", ws_occupations[person->occupation]);
    }
    if (plan->objective_kind == WS_OBJECTIVE_NONE)
        return count;
    out[count] = tiled_object(plan->objective_name, "objective",
                              (ws_area){plan->objective.x, plan->objective.y, 1, 1});
    add_property(&out[count++], "kind", ws_objectives[plan->objective_kind]);
    return count;
}

static const uint8_t *tile_flags(ws_arena *arena, bool ground)
{
    ws_sprite_atlas atlas = ws_sprite_atlas_pack(ground);
    int32_t copy = atlas.rows * WS_ATLAS_COLUMNS;
    uint8_t *flags = WS_ZEROED(arena, uint8_t, atlas.copies * copy);
    for (int32_t i = 0; flags && i < atlas.copies * WS_SPRITE_COUNT; i++) {
        ws_area place = atlas.places[i % WS_SPRITE_COUNT];
        for (int32_t y = place.y; y < place.y + place.height; y++)
            for (int32_t x = place.x; x < place.x + place.width; x++)
                flags[i / WS_SPRITE_COUNT * copy + y * WS_ATLAS_COLUMNS + x] =
                    ws_sprite_blocks(i % WS_SPRITE_COUNT) ? WS_TILED_COLLIDES : 0;
    }
    return flags;
}

ws_status ws_plan_view_tiled(ws_call *call, void *args, const void *facts, ws_output *out)
{
    (void)args;
    const ws_plan_facts *from = facts;
    ws_tiled_object *objects = WS_NEW(call->arena, ws_tiled_object,
                                      from->space_count + from->plan.door_count +
                                          from->plan.key_count + from->plan.person_count + 2);
    ws_buffer image = ws_buffer_make(call->arena);
    bool ground = !ws_plan_in_space(&from->plan);
    if (from->plan.kind == WS_INTERIOR_BUILDING)
        ws_buffer_text(&image, "../tileset.png");
    else
        ws_buffer_printf(&image, "%" PRIu64 "/%stileset.png", from->plan.seed,
                         ground ? "ground_" : "");
    ws_interior_layers tiles;
    if (!objects || !ws_buffer_string(&image) ||
        ws_interior_lay_tiles(call->arena, &from->plan, &tiles) != WS_OK)
        return WS_ERR_MEMORY;
    ws_tiled_layer layers[WS_INTERIOR_LAYERS + 1];
    for (int32_t i = 0; i < WS_INTERIOR_LAYERS; i++)
        layers[i] = (ws_tiled_layer){ws_interior_layer_names[i], tiles.cells[i]};
    layers[WS_INTERIOR_LAYERS] =
        (ws_tiled_layer){"objects", NULL, objects, list_objects(from, objects), .hidden = true};
    ws_tiled_map map = {.width = from->plan.width,
                        .height = from->plan.height,
                        .tile_px = TILED_PX,
                        .background = ws_interior_background(&from->plan),
                        .tileset_name = "interior",
                        .tileset_image = image.data,
                        .tileset_columns = tiles.tileset_columns,
                        .tileset_rows = tiles.tileset_rows,
                        .layers = layers,
                        .layer_count = WS_COUNT(layers),
                        .tile_flags = tile_flags(call->arena, ground)};
    return map.tile_flags ? ws_tiled_output(call->arena, &map, out) : WS_ERR_MEMORY;
}
