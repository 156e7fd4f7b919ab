/*
 * Field tables for Tiled's JSON map format. They include members that the editor would do without,
 * such as `tiledversion` and `draworder`, because Tileson and pytiled_parser require them.
 */
#include "api/tiled.h"

typedef struct property {
    const char *name, *type, *value;
} property;

static const ws_field property_fields[] = {
    {WS_FIELD(property, name), .description = "The property's name."},
    {WS_FIELD(property, type), .description = "Always `string`."},
    {WS_FIELD(property, value), .description = "Its value."},
};
static const ws_record property_record = {"TiledProperty", WS_FIELDS(property_fields)};

typedef struct object {
    ws_tiled_object given;
    int32_t id, rotation;
    bool visible, point;
    property properties[WS_TILED_MAX_PROPERTIES];
} object;

static bool has_properties(const void *owner)
{
    return ((const object *)owner)->given.property_count > 0;
}

static const ws_field object_fields[] = {
    {WS_FIELD(object, id), .description = "Unique in the map."},
    {WS_FIELD_AS("name", object, given.name), .description = "What it is called."},
    {WS_FIELD_AS("type", object, given.type), .description = "What it is."},
    {WS_FIELD_AS("x", object, given.x), .decimals = 2, .description = "Its left, in pixels."},
    {WS_FIELD_AS("y", object, given.y), .decimals = 2, .description = "Its top, in pixels."},
    {WS_FIELD_AS("width", object, given.width), .decimals = 2, .description = "In pixels."},
    {WS_FIELD_AS("height", object, given.height), .decimals = 2, .description = "In pixels."},
    {WS_FIELD(object, point), .description = "Whether it has no size."},
    {WS_FIELD(object, rotation), .description = "Always 0."},
    {WS_FIELD(object, visible), .description = "Always true."},
    {WS_ARRAY(object, properties, given.property_count), .record = &property_record,
     .when = has_properties, .description = "More facts."},
};
static const ws_record object_record = {"TiledObject", WS_FIELDS(object_fields)};

typedef struct layer {
    const char *name, *type, *draw_order;
    int32_t id, origin, opacity, width, height, cell_count, object_count;
    bool visible;
    const uint32_t *cells;
    object *objects;
} layer;

static bool has_cells(const void *owner)
{
    return ((const layer *)owner)->cells;
}

static const ws_field layer_fields[] = {
    {WS_FIELD(layer, id), .description = "Unique in the map."},
    {WS_FIELD(layer, name), .description = "What it holds."},
    {WS_FIELD(layer, type), .description = "`tilelayer` or `objectgroup`."},
    {WS_FIELD_AS("x", layer, origin), .description = "Always 0."},
    {WS_FIELD_AS("y", layer, origin), .description = "Always 0."},
    {WS_FIELD(layer, opacity), .description = "Always 1."},
    {WS_FIELD(layer, visible), .description = "Whether it is drawn."},
    {WS_FIELD(layer, width), .when = has_cells, .description = "In tiles."},
    {WS_FIELD(layer, height), .when = has_cells, .description = "In tiles."},
    {WS_LIST_AS("data", layer, cells, cell_count), .optional = true,
     .description = "Tile ids, row by row; 0 is empty, and the top three bits are flips."},
    {WS_FIELD_AS("draworder", layer, draw_order), .optional = true,
     .description = "Of an object group: always `topdown`."},
    {WS_LIST(layer, objects, object_count), .record = &object_record, .optional = true,
     .description = "Of an object group."},
};
static const ws_record layer_record = {"TiledLayer", WS_FIELDS(layer_fields)};

typedef struct flag {
    const char *name, *type;
    bool value;
} flag;

/* In the order of their bits. */
static const flag flags[] = {{"collides", "bool", true}, {"water", "bool", true}};

static const ws_field flag_fields[] = {
    {WS_FIELD(flag, name), .description = "`collides` if it blocks the way, or `water`."},
    {WS_FIELD(flag, type), .description = "Always `bool`."},
    {WS_FIELD(flag, value), .description = "Always true."},
};
static const ws_record flag_record = {"TiledFlag", WS_FIELDS(flag_fields)};

typedef struct tile {
    int32_t id, property_count;
    flag properties[WS_COUNT(flags)];
} tile;

static const ws_field tile_fields[] = {
    {WS_FIELD(tile, id), .description = "Its place in the tileset: one less than in a layer."},
    {WS_ARRAY(tile, properties, property_count), .record = &flag_record,
     .description = "What it is."},
};
static const ws_record tile_record = {"TiledTile", WS_FIELDS(tile_fields)};

typedef struct tileset {
    const char *name, *image;
    int32_t first_id, columns, count, tile_px, tile_height_px, width_px, height_px, gap_px;
    tile *tiles;
    int32_t flagged_count;
} tileset;

static const ws_field tileset_fields[] = {
    {WS_FIELD_AS("firstgid", tileset, first_id), .description = "Always 1."},
    {WS_FIELD(tileset, name), .description = "What it is for."},
    {WS_FIELD(tileset, image), .description = "Its picture, relative to the map."},
    {WS_FIELD_AS("imagewidth", tileset, width_px), .description = "In pixels."},
    {WS_FIELD_AS("imageheight", tileset, height_px), .description = "In pixels."},
    {WS_FIELD_AS("tilewidth", tileset, tile_px), .description = "In pixels."},
    {WS_FIELD_AS("tileheight", tileset, tile_height_px), .description = "In pixels."},
    {WS_FIELD_AS("tilecount", tileset, count), .description = "Columns times rows."},
    {WS_FIELD(tileset, columns), .description = "Tiles across the picture."},
    {WS_FIELD_AS("margin", tileset, gap_px), .description = "Always 0."},
    {WS_FIELD_AS("spacing", tileset, gap_px), .description = "Always 0."},
    {WS_LIST(tileset, tiles, flagged_count), .record = &tile_record,
     .description = "The tiles that have properties."},
};
static const ws_record tileset_record = {"TiledTileset", WS_FIELDS(tileset_fields)};

typedef struct document {
    ws_tiled_map map;
    const char *type, *version, *editor_version, *orientation, *order, *stagger_axis,
        *stagger_index;
    bool infinite;
    int32_t next_layer_id, next_object_id;
    tileset tilesets[1];
    layer *layers;
} document;

static bool is_hexagonal(const void *owner)
{
    return ((const document *)owner)->map.hex_side_px > 0;
}

static const ws_field document_fields[] = {
    {WS_FIELD(document, type), .description = "Always `map`."},
    {WS_FIELD(document, version), .description = "Of Tiled's JSON format."},
    {WS_FIELD_AS("tiledversion", document, editor_version),
     .description = "The release of Tiled whose format this is."},
    {WS_FIELD(document, orientation), .description = "`orthogonal` or `hexagonal`."},
    {WS_FIELD_AS("renderorder", document, order), .description = "Always `right-down`."},
    {WS_FIELD(document, infinite), .description = "Always false."},
    {WS_FIELD_AS("width", document, map.width), .description = "In tiles."},
    {WS_FIELD_AS("height", document, map.height), .description = "In tiles."},
    {WS_FIELD_AS("tilewidth", document, map.tile_px), .description = "In pixels."},
    {WS_FIELD_AS("tileheight", document, tilesets[0].tile_height_px), .description = "In pixels."},
    {WS_FIELD_AS("hexsidelength", document, map.hex_side_px), .when = is_hexagonal,
     .description = "Of a hex's upright sides, in pixels."},
    {WS_FIELD_AS("staggeraxis", document, stagger_axis), .when = is_hexagonal,
     .description = "For hexes, always `y`."},
    {WS_FIELD_AS("staggerindex", document, stagger_index), .when = is_hexagonal,
     .description = "For hexes, always `odd`."},
    {WS_FIELD_AS("backgroundcolor", document, map.background), .colour = true,
     .description = "What lies under every layer."},
    {WS_FIELD_AS("nextlayerid", document, next_layer_id), .description = "For the editor."},
    {WS_FIELD_AS("nextobjectid", document, next_object_id), .description = "For the editor."},
    {WS_VECTOR(document, tilesets), .record = &tileset_record, .description = "There is one."},
    {WS_LIST(document, layers, map.layer_count), .record = &layer_record,
     .description = "From the bottom up."},
};
const ws_record ws_tiled_record = {"TiledMap", WS_FIELDS(document_fields)};

static void fill_object(const ws_tiled_object *given, int32_t id, object *out)
{
    *out = (object){.given = *given,
                    .id = id,
                    .visible = true,
                    .point = given->width == 0 && given->height == 0};
    for (int32_t i = 0; i < given->property_count; i++)
        out->properties[i] =
            (property){given->properties[i].name, "string", given->properties[i].value};
}

static ws_status add_layer(ws_arena *arena, const ws_tiled_layer *given, document *root, layer *out)
{
    const ws_tiled_map *map = &root->map;
    *out = (layer){.name = given->name,
                   .type = given->cells ? "tilelayer" : "objectgroup",
                   .draw_order = given->cells ? NULL : "topdown",
                   .id = root->next_layer_id++,
                   .opacity = 1,
                   .width = map->width,
                   .height = map->height,
                   .cell_count = map->width * map->height,
                   .object_count = given->object_count,
                   .visible = !given->hidden,
                   .cells = given->cells};
    if (given->cells)
        return WS_OK;
    out->objects = WS_NEW(arena, object, given->object_count);
    if (!out->objects)
        return WS_ERR_MEMORY;
    for (int32_t i = 0; i < given->object_count; i++)
        fill_object(&given->objects[i], root->next_object_id++, &out->objects[i]);
    return WS_OK;
}

static bool fill_tileset(ws_arena *arena, const ws_tiled_map *map, tileset *out)
{
    int32_t count = map->tileset_columns * map->tileset_rows;
    int32_t tile_height_px = map->hex_side_px ? 2 * map->hex_side_px : map->tile_px;
    *out = (tileset){.name = map->tileset_name,
                     .image = map->tileset_image,
                     .first_id = 1,
                     .columns = map->tileset_columns,
                     .count = count,
                     .tile_px = map->tile_px,
                     .width_px = map->tileset_columns * map->tile_px,
                     .tile_height_px = tile_height_px,
                     .height_px = map->tileset_rows * tile_height_px,
                     .tiles = WS_NEW(arena, tile, count)};
    if (!out->tiles)
        return false;
    for (int32_t id = 0; map->tile_flags && id < count; id++) {
        tile each = {.id = id};
        for (int32_t bit = 0; bit < WS_COUNT(flags); bit++)
            if (map->tile_flags[id] >> bit & 1)
                each.properties[each.property_count++] = flags[bit];
        if (each.property_count > 0)
            out->tiles[out->flagged_count++] = each;
    }
    return true;
}

ws_status ws_tiled_output(ws_arena *arena, const ws_tiled_map *map, ws_output *out)
{
    document *root = WS_NEW(arena, document, 1);
    layer *layers = WS_NEW(arena, layer, map->layer_count);
    tileset tiles;
    if (!root || !layers || !fill_tileset(arena, map, &tiles))
        return WS_ERR_MEMORY;
    *root = (document){.map = *map,
                       .type = "map",
                       .version = "1.8",
                       .editor_version = "1.8.2",
                       .orientation = map->hex_side_px ? "hexagonal" : "orthogonal",
                       .stagger_axis = "y",
                       .stagger_index = "odd",
                       .order = "right-down",
                       .next_layer_id = 1,
                       .next_object_id = 1,
                       .tilesets = {tiles},
                       .layers = layers};
    ws_status status = WS_OK;
    for (int32_t i = 0; i < map->layer_count && status == WS_OK; i++)
        status = add_layer(arena, &map->layers[i], root, &layers[i]);
    out->root = root;
    return status;
}
