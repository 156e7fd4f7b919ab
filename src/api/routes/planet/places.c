/* The small places between a planet's towns, and a map layer of their names. */
#include <worldseed/interior.h>

#include "api/comma_list.h"
#include "api/pack.h"
#include "api/routes/planet/inhabit.h"
#include "api/tiles.h"
#include "api/value.h"
#include "encode/geojson.h"
#include "gen/planet/stages.h"
#include "render/settlement/names.h"

typedef struct places_args {
    ws_planet_params planet;
    const char *pack, *bbox;
    ws_tile tile;
    int32_t id;
    ws_degree_box box; /* Set by check_box. */
} places_args;

static const ws_param pack_params[] = {{WS_PACK_PARAM(places_args)}};
static const ws_param box_params[] = {
    {WS_PARAM(places_args, bbox, TEXT), .max = 127, .required = true,
     .description =
         "West, south, east and north, in degrees with commas, such as `10,45,12,46.5`. "
         "It crosses the date line if west is the greater. About 750 km square at most."},
};
static const ws_param id_params[] = {
    {WS_PARAM(places_args, id, INT), .max = INT32_MAX,
     .description = "The `id` that the list gives."},
};
static const ws_param tile_params[] = {WS_TILE_PARAMS(WS_PLANET_MAX_ZOOM)};
static const ws_schema pack_schema = {pack_params, WS_COUNT(pack_params)};
static const ws_schema box_schema = {box_params, WS_COUNT(box_params)};
static const ws_schema id_schema = {id_params, WS_COUNT(id_params)};
static const ws_schema tile_schema = {tile_params, WS_COUNT(tile_params)};

/* Places */

typedef struct place_list {
    ws_place_list list;
    ws_surface_place first;
    ws_tags tags;
} place_list;

static bool has_people(const void *row)
{
    return ((const ws_surface_place *)row)->population > 0;
}

static bool has_interior(const void *row)
{
    return ws_place_interior_kind(row) != WS_AUTO;
}

static void fill_interior(const void *row, ws_link *link)
{
    const ws_surface_place *place = row;
    ws_interior_params interior;
    ws_params_default(&ws_interior_schema, &interior);
    interior.seed = place->seed;
    interior.kind = ws_place_interior_kind(place);
    interior.name = place->name;
    interior.tags = ((const place_list *)link->root)->tags;
    ws_link_params(link, &ws_interior_schema, &interior);
}

static void draw_place(const void *row, const void *root, ws_geo *geo)
{
    (void)root;
    const ws_surface_place *place = row;
    ws_geo_begin(geo, WS_GEO_POINT, NULL);
    ws_geo_part(geo, &(ws_vec2){place->longitude, place->latitude}, 1);
}

static const ws_field place_link_fields[] = {
    {WS_LINK("city", "~/city/{index}"), WS_PASSING({WS_PASS("index", ws_surface_place, id)}),
     .when = has_people, .description = "Its streets and buildings, if people live there."},
    {WS_LINK("interior", "/interior/{seed}"), .fill = fill_interior, .when = has_interior,
     .description = "The floor plan of a mine, ruin, cave or wreck."},
    {WS_LINK("ground", "~/at"),
     WS_PASSING({WS_PASS("lat", ws_surface_place, latitude)},
                {WS_PASS("lon", ws_surface_place, longitude)}),
     .description = "The spot where it stands."},
};
static const ws_record place_links = {"PlanetPlaceLinks", WS_FIELDS(place_link_fields)};

static const ws_field place_fields[] = {
    {WS_FIELD(ws_surface_place, id),
     .description = "Unique on its planet, and the same in every box."},
    {WS_FIELD(ws_surface_place, kind), .options = ws_place_kind_names,
     .description = "What it is."},
    {WS_FIELD(ws_surface_place, name),
     .description = "What it is called. Distant places may share a name."},
    {WS_FIELD_AS("lat", ws_surface_place, latitude), .decimals = 5,
     .description = "Degrees north."},
    {WS_FIELD_AS("lon", ws_surface_place, longitude), .decimals = 5,
     .description = "Degrees east."},
    {WS_FIELD(ws_surface_place, elevation_m), .decimals = 1,
     .description = "Height above sea level."},
    {WS_FIELD(ws_surface_place, biome), .options = ws_biome_names,
     .description = "What surrounds it."},
    {WS_FIELD(ws_surface_place, population),
     .description = "Inhabitants; 0 for a ruin, cave or wreck."},
    {WS_LINKS(place_links)},
};
static const ws_record place_record = {"PlanetPlace", WS_FIELDS(place_fields),
                                       .geometry = draw_place};

static const ws_field places_fields[] = {
    {WS_LIST_AS("places", place_list, list.places, list.count), .record = &place_record,
     .description = "Those within the box, in order of id."},
};
static const ws_record places_record = {"PlanetPlaces", WS_FIELDS(places_fields)};

static const ws_field one_place_fields[] = {
    {WS_FIELD(place_list, first), .record = &place_record, .flatten = true,
     .description = "As the list gives it."},
};
static const ws_record one_place_record = {"PlanetOnePlace", WS_FIELDS(one_place_fields)};

static ws_status check_planet(ws_call *call, void *args)
{
    return ws_planet_check(call, &((const places_args *)args)->planet);
}

static int64_t box_cells(const places_args *args)
{
    ws_planet planet;
    ws_planet_choose_traits(&args->planet, &planet);
    return ws_planet_is_giant(&planet.traits)
               ? 0
               : ws_places_cell_count(planet.traits.radius_km, args->box);
}

static ws_status check_box(ws_call *call, void *arguments)
{
    static const ws_param sides[] = {
        {WS_PARAM_AS("bbox", ws_degree_box, west, REAL), .min = -180, .max = 180},
        {WS_PARAM_AS("bbox", ws_degree_box, south, REAL), .min = -90, .max = 90},
        {WS_PARAM_AS("bbox", ws_degree_box, east, REAL), .min = -180, .max = 180},
        {WS_PARAM_AS("bbox", ws_degree_box, north, REAL), .min = -90, .max = 90}};
    places_args *args = arguments;
    const char *text = args->bbox;
    if (ws_list_count(text) != WS_COUNT(sides))
        return ws_fail(&call->problem, WS_ERR_PARAM,
                       "'bbox' must be four numbers with commas: west, south, east and north.");
    for (int32_t i = 0; i < WS_COUNT(sides); i++) {
        ws_span item = ws_list_next(&text);
        const char *number = ws_arena_text(call->arena, item.text, item.size);
        ws_status status =
            number ? ws_value_parse(&sides[i], number, &args->box, &call->problem) : WS_ERR_MEMORY;
        if (status != WS_OK)
            return status;
    }
    if (args->box.south > args->box.north)
        return ws_fail(
            &call->problem, WS_ERR_PARAM,
            "'bbox' has its south above its north. The order is west, south, east, north.");
    ws_status status = check_planet(call, args);
    if (status == WS_OK && box_cells(args) > WS_MAX_PLACE_CELLS)
        return ws_fail(&call->problem, WS_ERR_LIMIT,
                       "'bbox' covers %" PRId64
                       " cells of 12 km, but the most is %d. Ask for it in parts.",
                       box_cells(args), WS_MAX_PLACE_CELLS);
    return status;
}

static ws_cost places_cost(const void *arguments, ws_format format)
{
    (void)format;
    const places_args *args = arguments;
    double cells = args->bbox ? (double)box_cells(args) : 1;
    return ws_settled_planet_cost(&args->planet, 2 + 0.06 * cells, 0.5 + 1.5e-3 * cells);
}

static ws_status generate_places(ws_call *call, void *arguments, const void **facts)
{
    const places_args *args = arguments;
    ws_settled_planet world;
    ws_status status = ws_call_settled_planet(call, &args->planet, args->pack, &world);
    if (status != WS_OK)
        return status;
    place_list *found = WS_ZEROED(call->arena, place_list, 1);
    if (!found)
        return WS_ERR_MEMORY;
    status =
        args->bbox
            ? ws_places_within(call->arena, world.planet, world.network, args->box, &found->list)
            : ws_places_find(call->arena, world.planet, world.network, args->id, &found->list);
    for (int32_t i = 0; status == WS_OK && i < found->list.count; i++)
        status = ws_place_name(call->arena, world.content, world.planet, &found->list.places[i])
                     ? WS_OK
                     : WS_ERR_MEMORY;
    if (status == WS_OK && !args->bbox && found->list.count == 0)
        return ws_fail(&call->problem, WS_ERR_NOT_FOUND, "This planet has no place whose id is %d.",
                       (int)args->id);
    if (status == WS_OK && !args->bbox)
        found->first = found->list.places[0];
    found->tags = world.planet->traits.tags;
    *facts = found;
    return status;
}

/* Names */

static ws_status check_tile(ws_call *call, void *args)
{
    ws_status status = check_planet(call, args);
    return status == WS_OK ? ws_tile_check(call, &((const places_args *)args)->tile) : status;
}

static ws_cost labels_cost(const void *args, ws_format format)
{
    (void)format;
    return ws_settled_planet_cost(&((const places_args *)args)->planet, 12, 4);
}

static ws_status view_labels(ws_call *call, void *arguments, const void *facts, ws_output *out)
{
    (void)facts;
    const places_args *args = arguments;
    ws_settled_planet world;
    ws_status status = ws_call_settled_planet(call, &args->planet, args->pack, &world);
    return status == WS_OK ? ws_names_draw_tile(call->arena, world.content, world.planet,
                                                world.network, &args->tile, &out->raster)
                           : status;
}

static ws_status generate_tilejson(ws_call *call, void *args, const void **facts)
{
    (void)args;
    return ws_tilejson_make(call, "Place names", WS_PLANET_MAX_ZOOM, facts);
}

// clang-format off
#define PLANET {&ws_planet_schema, offsetof(places_args, planet)}
// clang-format on

static const ws_route routes[] = {
    {
        .path = "/planet/{seed}/places",
        .summary = "The small places in part of a planet",
        .description = "Villages, farms, mines and outposts, which link to their streets; and "
                       "ruins, caves and wrecks, which link to their interiors.",
        .args_size = sizeof(places_args),
        .groups = {PLANET, {&box_schema, 0}, {&pack_schema, 0}},
        .check = check_box,
        .cost = places_cost,
        .generate = generate_places,
        .record = &places_record,
        .views = {{WS_FORMAT_JSON},
                  {WS_FORMAT_CSV, .rows = "places"},
                  {WS_FORMAT_GEOJSON, .rows = "places"}},
        .examples = {"/planet/42/places?bbox=115,-48,116,-47.5",
                     "/planet/42/places.csv?bbox=115,-48,116,-47.5&cells=5000",
                     "/planet/42/places.geojson?bbox=179,-1,-179,1&type=barren&cells=5000"},
    },
    {
        .path = "/planet/{seed}/places/{id}",
        .summary = "One small place on a planet",
        .description = "For an id that a game has saved.",
        .args_size = sizeof(places_args),
        .groups = {PLANET, {&id_schema, 0}, {&pack_schema, 0}},
        .check = check_planet,
        .cost = places_cost,
        .generate = generate_places,
        .record = &one_place_record,
        .views = {{WS_FORMAT_JSON}},
        .examples = {"/planet/42/places/42092890"},
    },
    {
        .path = "/planet/{seed}/labels/{z}/{x}/{y}",
        .summary = "A clear tile of a planet's place names",
        .description = "Lay it over the planet's tiles. Smaller places are named at closer zooms.",
        .args_size = sizeof(places_args),
        .groups = {PLANET, {&tile_schema, offsetof(places_args, tile)}, {&pack_schema, 0}},
        .check = check_tile,
        .cost = labels_cost,
        .views = {{WS_FORMAT_PNG, view_labels, .direct = true, .png_only = true}},
        .examples = {"/planet/42/labels/1/1/1.png?cells=5000",
                     "/planet/42/labels/10/841/666@2x.png"},
    },
    {
        .path = "/planet/{seed}/labels",
        .summary = "The TileJSON of a planet's place names",
        .description = "A second layer for the planet's web map.",
        .args_size = sizeof(places_args),
        .groups = {PLANET, {&pack_schema, 0}},
        .check = check_planet,
        .generate = generate_tilejson,
        .record = &ws_tilejson_record,
        .views = {{WS_FORMAT_JSON}},
        .examples = {"/planet/42/labels.json"},
    },
};

const ws_generator ws_places_generator = {"places", "The small places between a planet's towns.", 2,
                                          WS_ROUTES(routes)};
