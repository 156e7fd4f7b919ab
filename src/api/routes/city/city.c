/* /city: a city on a site of its own, as facts, maps, pictures and models. */
#include "api/pack.h"
#include "api/routes/city/views.h"
#include "api/tiles.h"

typedef struct city_order {
    ws_city_params params;
    const ws_content *content;
} city_order;

static ws_status build_city(ws_arena *arena, const void *params, const void **out)
{
    const city_order *order = params;
    ws_city *city = WS_NEW(arena, ws_city, 1);
    *out = city;
    return city ? ws_city_generate_with(arena, order->content, &order->params, city)
                : WS_ERR_MEMORY;
}

static ws_status find_city(ws_call *call, void *arguments, const void **facts)
{
    const ws_city_args *args = arguments;
    city_order order = {args->city};
    ws_status status = ws_call_content(call, args->pack, &order.content);
    return status == WS_OK ? ws_call_memo_variant(call, build_city, &ws_city_schema, &order,
                                                  order.content->digest, facts)
                           : status;
}

// clang-format off
#define CITY_GROUP {&ws_city_schema, offsetof(ws_city_args, city)}, {&ws_city_pack_schema, 0}
// clang-format on

static const ws_route routes[] = {
    {
        .path = "/city/{seed}",
        .summary = "A city",
        .description = "Its facts, a map of the whole town, its features as GeoJSON, a model, or a "
                       "Tiled map of its centre.",
        .args_size = sizeof(ws_city_args),
        .groups = {CITY_GROUP,
                   {&ws_city_output_schema, offsetof(ws_city_args, output)},
                   {&ws_city_mesh_schema, offsetof(ws_city_args, mesh)}},
        .cost = ws_city_cost,
        .generate = find_city,
        .record = &ws_city_summary_record,
        .views = {{WS_FORMAT_JSON, ws_city_view_summary},
                  {WS_FORMAT_PNG, ws_city_view_map},
                  {WS_FORMAT_GEOJSON, ws_city_view_features, .record = &ws_city_features_record,
                   .rows = WS_CITY_FEATURE_ROWS},
                  {WS_FORMAT_GLB, ws_city_view_model},
                  {WS_FORMAT_TMJ, ws_city_view_tiled, .record = &ws_tiled_record}},
        .searched = true,
        .in_gallery = true,
        .examples = {"/city/42", "/city/42.png",
                     "/city/7.png?pattern=grid&coast=west&tech_level=10&size=512",
                     "/city/42.geojson?population=900", "/city/42.glb?population=900",
                     "/city/42.glb?population=60&detail=true", "/city/42.tmj?cells=64"},
    },
    {
        .path = "/city/{seed}/plan",
        .summary = "A city's geometry in metres",
        .description =
            "The road graph, and any other layers, for a game that builds the city itself.",
        .args_size = sizeof(ws_city_args),
        .groups = {CITY_GROUP, {&ws_city_plan_schema, offsetof(ws_city_args, output)}},
        .cost = ws_city_plan_cost,
        .generate = find_city,
        .record = &ws_city_features_record,
        .views = {{WS_FORMAT_JSON, ws_city_view_features}},
        .examples = {"/city/42/plan?population=900", "/city/42/"
                                                     "plan?population=200&coast=south&layers=water,"
                                                     "wood,field,block,lot,pier,building,district"},
    },
    {
        .path = "/city/{seed}/at",
        .summary = "What lies at a place in a city",
        .description = "The street, block, lot and building at a point on the tiles, or at one "
                       "given in metres.",
        .args_size = sizeof(ws_city_args),
        .groups = {CITY_GROUP, {&ws_city_place_schema, offsetof(ws_city_args, place)}},
        .check = ws_city_check_place,
        .cost = ws_city_cost,
        .generate = find_city,
        .record = &ws_city_spot_record,
        .views = {{WS_FORMAT_JSON, ws_city_view_spot}},
        .examples = {"/city/42/at?lat=12&lon=-9", "/city/42/at?x_m=60&y_m=40"},
    },
    {
        .path = "/city/{seed}/isometric",
        .summary = "A city as isometric pixel art",
        .description = "Any part of the city, drawn from the same models as /building's sprites.",
        .args_size = sizeof(ws_city_args),
        .groups = {CITY_GROUP, {&ws_city_view_schema, offsetof(ws_city_args, view)}},
        .cost = ws_city_isometric_cost,
        .generate = find_city,
        .views = {{WS_FORMAT_PNG, ws_city_view_isometric}},
        .examples =
            {"/city/42/isometric.png?width=960&height=600",
             "/city/7/isometric.png?pattern=grid&tech_level=11&night=true&width=640&height=480",
             "/city/42/isometric.png?shrink=4&rotation=1&width=400&height=300"},
    },
    {
        .path = "/city/tiled/tileset",
        .summary = "The tileset of every city's Tiled map",
        .description = "A map names it as tiled/tileset.png, so save it there beside the map.",
        .args_size = sizeof(ws_palette_args),
        .groups = {{&ws_palette_args_schema, 0}},
        .views = {{WS_FORMAT_PNG, ws_city_view_tileset, .direct = true, .png_only = true}},
        .examples = {"/city/tiled/tileset.png"},
    },
    {
        .path = "/city/{seed}/tiles",
        .summary = "TileJSON for a city's street map",
        .description = "The city's site fills the tile of zoom 0.",
        .args_size = sizeof(ws_city_args),
        .groups = {CITY_GROUP, {&ws_city_label_schema, offsetof(ws_city_args, output)}},
        .generate = ws_city_tilejson,
        .record = &ws_tilejson_record,
        .views = {{WS_FORMAT_JSON}},
        .examples = {"/city/42/tiles.json"},
    },
    {
        .path = "/city/{seed}/tiles/{z}/{x}/{y}",
        .summary = "A street-map tile",
        .description = "Closer zooms add buildings, trees, lots and street names.",
        .args_size = sizeof(ws_city_args),
        .groups = {CITY_GROUP,
                   {&ws_city_tile_schema, offsetof(ws_city_args, tile)},
                   {&ws_city_label_schema, offsetof(ws_city_args, output)}},
        .check = ws_city_check_tile,
        .cost = ws_city_tile_cost,
        .generate = find_city,
        .views = {{WS_FORMAT_PNG, ws_city_view_tile}},
        .examples = {"/city/42/tiles/0/0/0.png", "/city/42/tiles/4/8/7@2x.png",
                     "/city/42/tiles/6/30/31.png"},
    },
};

const ws_generator ws_city_generator = {
    "city", "Towns and cities, with their streets, lots and buildings.", 2, WS_ROUTES(routes)};
