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
        WS_CITY_SUMMARY_ROUTE,
        .groups = {CITY_GROUP,
                   {&ws_city_output_schema, offsetof(ws_city_args, output)},
                   {&ws_city_mesh_schema, offsetof(ws_city_args, mesh)}},
        .generate = find_city,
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
        WS_CITY_PLAN_ROUTE,
        .groups = {CITY_GROUP, {&ws_city_plan_schema, offsetof(ws_city_args, output)}},
        .generate = find_city,
        .examples = {"/city/42/plan?population=900", "/city/42/"
                                                     "plan?population=200&coast=south&layers=water,"
                                                     "wood,field,block,lot,pier,building,district"},
    },
    {
        .path = "/city/{seed}/at",
        .summary = "What lies at a place in a city",
        .description = "The street, block, lot and building at a point on the tiles, or at one "
                       "given in metres.",
        WS_CITY_SPOT_ROUTE,
        .groups = {CITY_GROUP, {&ws_city_place_schema, offsetof(ws_city_args, place)}},
        .check = ws_city_check_place,
        .generate = find_city,
        .examples = {"/city/42/at?lat=12&lon=-9", "/city/42/at?x_m=60&y_m=40"},
    },
    {
        .path = "/city/{seed}/isometric",
        .summary = "A city as isometric pixel art",
        .description = "Any part of the city, drawn from the same models as /building's sprites.",
        WS_CITY_ISOMETRIC_ROUTE,
        .groups = {CITY_GROUP, {&ws_city_view_schema, offsetof(ws_city_args, view)}},
        .generate = find_city,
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
        WS_CITY_TILEJSON_ROUTE,
        .groups = {CITY_GROUP, {&ws_city_label_schema, offsetof(ws_city_args, output)}},
        .generate = ws_city_tilejson,
        .examples = {"/city/42/tiles.json"},
    },
    {
        .path = "/city/{seed}/tiles/{z}/{x}/{y}",
        .summary = "A street-map tile",
        WS_CITY_TILE_ROUTE,
        .groups = {CITY_GROUP,
                   {&ws_city_tile_schema, offsetof(ws_city_args, tile)},
                   {&ws_city_label_schema, offsetof(ws_city_args, output)}},
        .check = ws_city_check_tile,
        .generate = find_city,
        .examples = {"/city/42/tiles/0/0/0.png", "/city/42/tiles/4/8/7@2x.png",
                     "/city/42/tiles/6/30/31.png"},
    },
};

const ws_generator ws_city_generator = {
    "city", "Towns and cities, with their streets, lots and buildings.", 2, WS_ROUTES(routes)};
