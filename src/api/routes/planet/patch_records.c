/* A patch as JSON and as a Tiled map. */
#include "api/routes/planet/patch.h"

#include "api/routes/city/routes.h"
#include "api/tiled.h"
#include "render/patch/overworld.h"
#include "render/planet/scenery.h"

static bool is_building(const void *row)
{
    return ((const ws_patch_object *)row)->building != NULL;
}

static bool is_scenery(const void *row)
{
    return ((const ws_patch_object *)row)->item != NULL;
}

static bool is_structure(const void *row)
{
    return !is_scenery(row);
}

static bool is_in_town(const void *row)
{
    return ((const ws_patch_object *)row)->town >= 0;
}

static void fill_building(const void *row, ws_link *link)
{
    ws_link_building(link, ((const ws_patch_object *)row)->building);
}

static void fill_prop(const void *row, ws_link *link)
{
    const ws_patch_facts *facts = link->root;
    ws_scenery_params params =
        ws_scenery_params_of(&facts->style, ((const ws_patch_object *)row)->item);
    ws_link_params(link, &ws_scenery_schema, &params);
}

static const ws_field object_link_fields[] = {
    {WS_LINK("prop", "/prop/{seed}"), .fill = fill_prop, .when = is_scenery,
     .description = "A tree, plant, rock or deposit by itself; add .glb for its model."},
    {WS_LINK("building", "/building/{seed}"), .fill = fill_building, .when = is_building,
     .description = "A building by itself; add .glb for its model."},
    {WS_LINK("city", "~/city/{index}"), WS_PASSING({WS_PASS("index", ws_patch_object, town)}),
     .when = is_in_town, .description = "The town that a structure belongs to."},
};
static const ws_record object_links = {"PatchObjectLinks", WS_FIELDS(object_link_fields)};

static const ws_field object_fields[] = {
    {WS_FIELD(ws_patch_object, id),
     .description = "Unique on its planet, and the same from any patch of any size or origin."},
    {WS_FIELD(ws_patch_object, kind),
     .description = "`building`, `wall`, `bridge`, `pier`, the type of a town's facility, or a "
                    "kind of /prop."},
    {WS_FIELD_AS("x_m", ws_patch_object, place.x), .decimals = 2,
     .description = "Its middle, east of `lat` and `lon`."},
    {WS_FIELD_AS("y_m", ws_patch_object, place.y), .decimals = 2,
     .description = "Its middle, south of `lat` and `lon`."},
    {WS_FIELD(ws_patch_object, elevation_m), .decimals = 2,
     .description = "Above the sea: the ground at its foot, or where a bridge or pier starts."},
    {WS_FIELD(ws_patch_object, height_m), .decimals = 1,
     .description =
         "How tall it is; for a building, its walls. It is 0 for a bridge, pier or facility."},
    {WS_FIELD(ws_patch_object, rotation_degrees), .decimals = 1,
     .description = "The direction of its model's x axis, from east towards south."},
    {WS_FIELD(ws_patch_object, length_m), .decimals = 1, .when = is_structure,
     .description = "The side of a structure's rectangle that lies along its x axis."},
    {WS_FIELD(ws_patch_object, width_m), .decimals = 1, .when = is_structure,
     .description = "The other side of that rectangle."},
    {WS_FIELD_AS("origin_x_m", ws_patch_object, origin.x), .decimals = 2, .when = is_building,
     .description = "The origin of a building's model, which is at its corner."},
    {WS_FIELD_AS("origin_y_m", ws_patch_object, origin.y), .decimals = 2, .when = is_building,
     .description = "The origin of a building's model, which is at its corner."},
    {WS_LINKS(object_links)},
};
static const ws_record object_record = {"PatchObject", WS_FIELDS(object_fields)};

#define SAME(label, format)                                                                        \
    WS_LINK(label, "~/patch/{x}/{y}" format), .same_request = true, WS_IF_AFFORDABLE

static const ws_field link_fields[] = {
    {SAME("heights", ".f32"), .description = "Its heights in metres."},
    {SAME("water", ".f32?layer=water"),
     .description = "The height of the water's surface, or of the ground where it is dry."},
    {SAME("texture", ".png?layer=albedo"),
     .description = "The ground's colour, with no shadows or trees."},
    {SAME("materials", ".png?layer=materials"),
     .description = "The weights of grass, soil, rock and snow."},
    {SAME("picture", ".png"), .description = "The view from above."},
    {SAME("model", ".glb"), .description = "The ground, water and objects as a model."},
    {SAME("tiled", ".tmj"), .description = "A tile map for a 2D game."},
};
static const ws_record links = {"PatchLinks", WS_FIELDS(link_fields)};

#define GIVEN(label, member) WS_FIELD_AS(label, ws_patch_facts, params.member)

static const ws_field fields[] = {
    {GIVEN("x", x), .description = "Patches east of the map's origin."},
    {GIVEN("y", y), .description = "Patches south of the map's origin."},
    {GIVEN("lat", latitude), .decimals = 7, .description = "Of the map's origin."},
    {GIVEN("lon", longitude), .decimals = 7, .description = "Of the map's origin."},
    {GIVEN("size_m", size_m), .description = "The length of a side."},
    {GIVEN("samples", samples), .description = "Heights each way, with both edges."},
    {WS_FIELD(ws_patch_facts, spacing_m), .decimals = 6,
     .description = "From one sample to the next."},
    {WS_FIELD_AS("x_m", ws_patch_facts, corner.x),
     .description = "Its north-west corner, east of the origin."},
    {WS_FIELD_AS("y_m", ws_patch_facts, corner.y),
     .description = "Its north-west corner, south of the origin."},
    {WS_FIELD_AS("centre_lat", ws_patch_facts, middle_degrees.y), .decimals = 7,
     .description = "Of its middle. Start a new map there to go beyond `reach_m`."},
    {WS_FIELD_AS("centre_lon", ws_patch_facts, middle_degrees.x), .decimals = 7,
     .description = "Of its middle."},
    {WS_FIELD(ws_patch_facts, reach_m),
     .description = "How far the flat map holds, each way from its origin."},
    {WS_FIELD(ws_patch_facts, lowest_m), .decimals = 2,
     .description = "The lowest of its heights."},
    {WS_FIELD(ws_patch_facts, highest_m), .decimals = 2,
     .description = "The highest of its heights."},
    {WS_LIST(ws_patch_facts, objects, object_count), .record = &object_record,
     .description =
         "Structures, then trees, plants, stones and deposits, whose middles are in it."},
    {WS_LINKS(links)},
};
const ws_record ws_patch_record = {"Patch", WS_FIELDS(fields)};

ws_status ws_patch_tiled(ws_call *call, const ws_patch_facts *facts, ws_output *out)
{
    ws_tiled_layer *layers = WS_NEW(call->arena, ws_tiled_layer, WS_OVERWORLD_LAYERS + 1);
    ws_tiled_object *points = WS_NEW(call->arena, ws_tiled_object, facts->object_count);
    ws_overworld_source source = {facts->planet, &facts->ground, facts->region, facts->objects,
                                  facts->object_count};
    uint32_t *cells[WS_OVERWORLD_LAYERS];
    if (!layers || !points || ws_overworld_cells(call->arena, &source, cells) != WS_OK)
        return WS_ERR_MEMORY;
    for (int32_t i = 0; i < WS_OVERWORLD_LAYERS; i++)
        layers[i] = (ws_tiled_layer){ws_overworld_layer_names[i], cells[i]};
    for (int32_t i = 0; i < facts->object_count; i++) {
        const ws_patch_object *object = &facts->objects[i];
        ws_vec2 px = ws_vec2_scale(ws_vec2_sub(object->place, facts->corner),
                                   WS_OVERWORLD_TILE_PX / facts->spacing_m);
        points[i] = (ws_tiled_object){object->id, object->kind, px.x, px.y};
    }
    layers[WS_OVERWORLD_LAYERS] =
        (ws_tiled_layer){"objects", NULL, points, facts->object_count, .hidden = true};
    uint8_t flags[WS_OVERWORLD_TILES];
    for (int32_t i = 0; i < WS_OVERWORLD_TILES; i++)
        flags[i] = (uint8_t)(ws_overworld_collides(i) * WS_TILED_COLLIDES |
                             ws_overworld_is_liquid(i) * WS_TILED_WATER);
    ws_tiled_map map = {
        .width = facts->params.samples - 1,
        .height = facts->params.samples - 1,
        .tile_px = WS_OVERWORLD_TILE_PX,
        .tileset_name = "overworld",
        .tileset_image = WS_PATCH_TILESET,
        .tileset_columns = WS_OVERWORLD_COLUMNS,
        .tileset_rows = WS_OVERWORLD_ROWS,
        .layers = layers,
        .layer_count = WS_OVERWORLD_LAYERS + 1,
        .tile_flags = flags,
    };
    return ws_tiled_output(call->arena, &map, out);
}
