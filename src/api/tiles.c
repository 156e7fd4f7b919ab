#include "api/tiles.h"

ws_status ws_tile_check(ws_call *call, const ws_tile *tile)
{
    if (ws_tile_valid(tile, tile->z))
        return WS_OK;
    bool column = tile->x >> tile->z != 0;
    return ws_fail(&call->problem, WS_ERR_PARAM,
                   "'%s' is %d, but at zoom %d it must be from 0 to %d.", column ? "x" : "y",
                   column ? tile->x : tile->y, tile->z, (1 << tile->z) - 1);
}

typedef struct tilejson {
    const char *tilejson, *name, *scheme, *encoding;
    const char *tiles[1];
    int32_t minzoom, maxzoom, tile_size;
    double bounds[4], centre[3];
    const ws_layer_key_entry *key;
    int32_t key_count;
} tilejson;

static bool has_centre(const void *owner)
{
    return ((const tilejson *)owner)->centre[2] > 0;
}

static bool has_key(const void *owner)
{
    return ((const tilejson *)owner)->key_count > 0;
}

static const ws_field key_fields[] = {
    {WS_FIELD(ws_layer_key_entry, label), .description = "A name, or a value with its unit."},
    {WS_FIELD(ws_layer_key_entry, colour), .colour = true, .description = "How the tiles show it."},
};
static const ws_record key_record = {"TileKeyEntry", WS_FIELDS(key_fields)};

static const ws_field tilejson_fields[] = {
    {WS_FIELD(tilejson, tilejson), .description = "The version of TileJSON."},
    {WS_FIELD(tilejson, name), .description = "What the tiles show."},
    {WS_FIELD(tilejson, scheme), .description = "Rows count from the top."},
    {WS_VECTOR(tilejson, tiles), .description = "The template of a tile's absolute URL."},
    {WS_FIELD(tilejson, minzoom), .description = "The widest zoom."},
    {WS_FIELD(tilejson, maxzoom), .description = "The closest zoom."},
    {WS_VECTOR(tilejson, bounds), .decimals = 7, .description = "West, south, east and north."},
    {WS_VECTOR_AS("center", tilejson, centre), .decimals = 7, .when = has_centre,
     .description = "The longitude, latitude and zoom to open at, if the tiles cover only a part."},
    {WS_FIELD_AS("tileSize", tilejson, tile_size),
     .description = "A tile's side in CSS pixels. MapLibre assumes 512 without it."},
    {WS_FIELD(tilejson, encoding), .optional = true,
     .description = "`terrarium` if the tiles hold heights, for MapLibre's terrain."},
    {WS_LIST(tilejson, key, key_count), .record = &key_record, .when = has_key,
     .description = "For a legend: what the colours of a planet's data layer mean."},
};
const ws_record ws_tilejson_record = {"TileJSON", WS_FIELDS(tilejson_fields)};

ws_status ws_tilejson_make_encoded(ws_call *call, const char *name, int32_t max_zoom,
                                   const char *encoding, const void **facts)
{
    ws_buffer url = ws_buffer_make(call->arena);
    ws_buffer_text(&url, ws_call_origin(call));
    ws_link link = {.out = &url, .option_lists = call->option_lists};
    ws_route_link(call->route, call->args, "/{z}/{x}/{y}.png", &link);
    if (call->common.revision != WS_AUTO)
        ws_link_number(&link, "revision", call->common.revision);

    const double edge_latitude = 85.0511288;
    tilejson *doc = WS_NEW(call->arena, tilejson, 1);
    if (!doc || !ws_buffer_string(&url))
        return WS_ERR_MEMORY;
    *doc = (tilejson){.tilejson = "3.0.0",
                      .name = name,
                      .scheme = "xyz",
                      .encoding = encoding,
                      .tiles = {url.data},
                      .maxzoom = max_zoom,
                      .tile_size = WS_TILE_SIZE,
                      .bounds = {-180, -edge_latitude, 180, edge_latitude}};
    *facts = doc;
    return WS_OK;
}

void ws_tilejson_set_key(const void *facts, const ws_layer_key_entry *entries, int32_t count)
{
    tilejson *doc = (tilejson *)facts;
    doc->key = entries;
    doc->key_count = count;
}

void ws_tilejson_bound(const void *facts, ws_vec2 south_west, ws_vec2 north_east, int32_t min_zoom)
{
    tilejson *doc = (tilejson *)facts;
    doc->minzoom = min_zoom;
    memcpy(doc->bounds, (double[]){south_west.x, south_west.y, north_east.x, north_east.y},
           sizeof doc->bounds);
    doc->centre[0] = (south_west.x + north_east.x) / 2;
    doc->centre[1] = (south_west.y + north_east.y) / 2;
    doc->centre[2] = min_zoom + 1;
}

ws_status ws_tilejson_make(ws_call *call, const char *name, int32_t max_zoom, const void **facts)
{
    return ws_tilejson_make_encoded(call, name, max_zoom, NULL, facts);
}
