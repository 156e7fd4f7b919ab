/* /planet/{seed}/city/{index}: the routes of /city, for a town on its planet's own ground. */
#include "api/pack.h"
#include "api/routes/city/views.h"
#include "api/routes/planet/inhabit.h"
#include "api/tiles.h"

static const ws_param index_params[] = {
    {WS_PARAM(ws_city_args, index, INT), .max = INT32_MAX, .world = true,
     .description = "The town's place in the planet's `settlements`, from 0; or the id of one of "
                    "its `places` that has people."},
    {WS_PACK_PARAM(ws_city_args)},
};
static const ws_schema index_schema = {index_params, WS_COUNT(index_params)};

static ws_status find_spec(ws_call *call, const ws_city_args *args, ws_settled_planet *world,
                           ws_town_spec *out)
{
    ws_status status = ws_call_settled_planet(call, &args->planet, args->pack, world);
    if (status != WS_OK)
        return status;
    const ws_planet *planet = world->planet;
    if (args->index < planet->settlement_count) {
        *out = world->network->towns[args->index];
        out->city.name = planet->settlements[args->index].city.name;
        out->content = world->content;
        return WS_OK;
    }
    ws_place_list found;
    if (ws_places_find(call->arena, planet, world->network, args->index, &found) != WS_OK)
        return WS_ERR_MEMORY;
    if (found.count == 0 || found.places->population == 0)
        return ws_fail(&call->problem, WS_ERR_NOT_FOUND,
                       "'index' is %d, but this planet has %d settlements, numbered from 0, and no "
                       "inhabited place with that id.",
                       (int)args->index, (int)planet->settlement_count);
    if (!ws_place_name(call->arena, world->content, planet, found.places))
        return WS_ERR_MEMORY;
    *out = ws_place_town(planet, found.places);
    out->content = world->content;
    return WS_OK;
}

static ws_status find_town(ws_call *call, void *args, const void **facts)
{
    ws_settled_planet world;
    ws_town_spec spec = {0};
    const ws_town *town = NULL;
    ws_status status = find_spec(call, args, &world, &spec);
    if (status == WS_OK)
        status = ws_call_town(call, &world, &spec, &town);
    if (status != WS_OK)
        return status;
    /* A tile may have memoised the town without its name. */
    ws_city *city = WS_NEW(call->arena, ws_city, 1);
    if (!city)
        return WS_ERR_MEMORY;
    *city = town->city;
    city->params.name = spec.city.name;
    *facts = city;
    return WS_OK;
}

static ws_status find_tilejson(ws_call *call, void *args, const void **facts)
{
    ws_settled_planet world;
    ws_town_spec spec;
    ws_status status = find_spec(call, args, &world, &spec);
    return status == WS_OK ? ws_city_tilejson(call, args, facts) : status;
}

static ws_cost tilejson_cost(const void *args, ws_format format)
{
    (void)format;
    return ws_town_cost(&((const ws_city_args *)args)->planet, WS_FIRST_PLACE_ID);
}

static ws_status check_town(ws_call *call, void *args)
{
    return ws_planet_check(call, &((const ws_city_args *)args)->planet);
}

static ws_status check_place(ws_call *call, void *args)
{
    ws_status status = check_town(call, args);
    return status == WS_OK ? ws_city_check_place(call, args) : status;
}

static ws_status check_tile(ws_call *call, void *args)
{
    ws_status status = check_town(call, args);
    return status == WS_OK ? ws_city_check_tile(call, args) : status;
}

// clang-format off
#define TOWN {&ws_planet_schema, offsetof(ws_city_args, planet)}, {&index_schema, 0}
#define OUTPUT(schema) {&(schema), offsetof(ws_city_args, output)}
// clang-format on

/* A thinly peopled planet, whose towns are quick to make. */
#define SMALL "cells=5000&population=300000"

static const ws_route routes[] = {
    {
        .path = "/planet/{seed}/city/{index}",
        .summary = "A town on its planet",
        .description = "As /city, but its sea, rivers and hills are the planet's, and its highways "
                       "meet the planet's roads.",
        WS_CITY_SUMMARY_ROUTE,
        .groups = {TOWN,
                   OUTPUT(ws_town_output_schema),
                   {&ws_city_mesh_schema, offsetof(ws_city_args, mesh)}},
        .check = check_town,
        .generate = find_town,
        .examples = {"/planet/42/city/0?" SMALL, "/planet/42/city/0.png?size=512&" SMALL,
                     "/planet/42/city/1.png?size=512&type=ice&" SMALL,
                     "/planet/42/city/3.geojson?on_planet=true&layers=road,facility&" SMALL,
                     "/planet/42/city/3.glb?" SMALL, "/planet/42/city/3.tmj?tiled_cells=96&" SMALL},
    },
    {
        .path = "/planet/{seed}/city/{index}/plan",
        .summary = "The geometry of a planet's town, in metres",
        .description = "x and y run east and south from the town's lat and lon, and elevations are "
                       "above the planet's sea.",
        WS_CITY_PLAN_ROUTE,
        .groups = {TOWN, OUTPUT(ws_city_plan_schema)},
        .check = check_town,
        .generate = find_town,
        .examples = {"/planet/42/city/3/plan?layers=road,brook,facility&" SMALL},
    },
    {
        .path = "/planet/{seed}/city/{index}/at",
        .summary = "What lies at a place in a planet's town",
        .description = "The street, lot, building or facility at a point on the town's tiles, or "
                       "at one given in metres.",
        WS_CITY_SPOT_ROUTE,
        .groups = {TOWN, {&ws_city_place_schema, offsetof(ws_city_args, place)}},
        .check = check_place,
        .generate = find_town,
        .examples = {"/planet/42/city/3/at?x_m=60&y_m=40&" SMALL},
    },
    {
        .path = "/planet/{seed}/city/{index}/isometric",
        .summary = "A planet's town as isometric pixel art",
        .description = "Any part of the town, on the planet's own hills.",
        WS_CITY_ISOMETRIC_ROUTE,
        .groups = {TOWN, {&ws_city_view_schema, offsetof(ws_city_args, view)}},
        .check = check_town,
        .generate = find_town,
        .examples =
            {"/planet/42/city/1/isometric.png?width=640&height=400&shrink=3&type=barren&" SMALL},
    },
    {
        .path = "/planet/{seed}/city/tiled/tileset",
        .summary = "The tileset of a planet's towns' Tiled maps",
        .description =
            "The same picture as /city/tiled/tileset.png, where a map's relative path leads.",
        .args_size = sizeof(ws_tileset_args),
        .groups = {{&ws_tileset_args_schema, 0}},
        .views = {{WS_FORMAT_PNG, ws_city_view_tileset, .direct = true, .png_only = true}},
        .examples = {"/planet/42/city/tiled/tileset.png"},
    },
    {
        .path = "/planet/{seed}/city/{index}/tiles",
        .summary = "TileJSON for the street map of a planet's town",
        WS_CITY_TILEJSON_ROUTE,
        .groups = {TOWN, OUTPUT(ws_city_label_schema)},
        .check = check_town,
        .cost = tilejson_cost,
        .generate = find_tilejson,
        .examples = {"/planet/42/city/0/tiles.json?" SMALL},
    },
    {
        .path = "/planet/{seed}/city/{index}/tiles/{z}/{x}/{y}",
        .summary = "A street-map tile of a planet's town",
        WS_CITY_TILE_ROUTE,
        .groups = {TOWN,
                   {&ws_city_tile_schema, offsetof(ws_city_args, tile)},
                   OUTPUT(ws_city_label_schema)},
        .check = check_tile,
        .generate = find_town,
        .examples = {"/planet/42/city/0/tiles/4/8/7.png?" SMALL},
    },
};

const ws_generator ws_town_generator = {
    "town", "A planet's towns and villages, grown on its own ground.", 2, WS_ROUTES(routes)};
