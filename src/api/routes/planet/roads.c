/* The roads between a planet's settlements. */
#include "api/pack.h"
#include "api/routes/planet/inhabit.h"
#include "encode/geojson.h"

typedef struct roads_args {
    ws_planet_params planet;
    const char *pack; /* Only for links to carry on. */
    int32_t id;
} roads_args;

static const ws_param id_params[] = {
    {WS_PARAM(roads_args, id, INT), .max = 999, .description = "The road's place in the list."},
};
static const ws_param pack_params[] = {{WS_PACK_PARAM(roads_args)}};
static const ws_schema pack_schema = {pack_params, WS_COUNT(pack_params)};
static const ws_schema id_schema = {id_params, WS_COUNT(id_params)};

/* The longest pieces of a road in the list, and of one by itself, in the planet's radii. */
#define LISTED_DETAIL 0.01
#define FULL_DETAIL 8e-5 /* It binds only on a planet much larger than Earth. */

typedef struct road_row {
    int32_t id, from, to;
    double length_km, ferry_km;
    ws_vec2 *points; /* Longitude and latitude. */
    int32_t point_count;
} road_row;

typedef struct road_list {
    road_row *roads;
    int32_t count;
    road_row first;
} road_list;

/* GeoJSON wants a line that crosses the date line to be cut there. */
static void draw_road(const void *row, const void *root, ws_geo *geo)
{
    (void)root;
    const road_row *road = row;
    ws_geo_begin(geo, WS_GEO_MULTI_LINE, NULL);
    for (int32_t first = 0, i = 1; i <= road->point_count; i++)
        if (i == road->point_count || fabs(road->points[i].x - road->points[i - 1].x) > 180) {
            ws_geo_part(geo, road->points + first, i - first);
            first = i;
        }
}

static const ws_field degrees_fields[] = {
    {WS_FIELD_AS("lon", ws_vec2, x), .decimals = 6, .description = "Degrees east."},
    {WS_FIELD_AS("lat", ws_vec2, y), .decimals = 6, .description = "Degrees north."},
};
static const ws_record degrees_record = {"PlanetRoadPoint", WS_FIELDS(degrees_fields),
                                         .tuple = true};

static const ws_field road_link_fields[] = {
    {WS_LINK("road", "~/roads/{id}"), WS_PASSING({WS_PASS("id", road_row, id)}),
     .description = "Its course in full detail."},
    {WS_LINK("from", "~/city/{index}"), WS_PASSING({WS_PASS("index", road_row, from)}),
     .description = "The town at its start."},
    {WS_LINK("to", "~/city/{index}"), WS_PASSING({WS_PASS("index", road_row, to)}),
     .description = "The town at its end."},
};
static const ws_record road_links = {"PlanetRoadLinks", WS_FIELDS(road_link_fields)};

static const ws_field road_fact_fields[] = {
    {WS_FIELD(road_row, id), .description = "Its place in the list."},
    {WS_FIELD(road_row, from), .description = "The index of the settlement at its start."},
    {WS_FIELD(road_row, to), .description = "The index of the settlement at its end."},
    {WS_FIELD(road_row, length_km), .decimals = 1,
     .description = "Along its points, so it grows with their detail."},
    {WS_FIELD(road_row, ferry_km), .decimals = 1,
     .description = "How much of that is over water too deep to bridge."},
    {WS_LINKS(road_links)},
};
static const ws_record road_feature = {"PlanetRoadFeature", WS_FIELDS(road_fact_fields),
                                       .kind = "road", .geometry = draw_road};

static const ws_field road_fields[] = {
    {WS_GROUP("facts", road_feature), .flatten = true, .description = "What it joins."},
    {WS_LIST(road_row, points, point_count), .record = &degrees_record,
     .description = "Each as [lon, lat]. The first and last are the ends of highways in the towns' "
                    "own plans."},
};
static const ws_record road_record = {"PlanetRoad", WS_FIELDS(road_fields)};

static const ws_field roads_fields[] = {
    {WS_LIST(road_list, roads, count), .record = &road_record,
     .description = "Towns with sea between them have none."},
};
static const ws_record roads_record = {"PlanetRoads", WS_FIELDS(roads_fields)};

static const ws_field road_features_fields[] = {
    {WS_LIST(road_list, roads, count), .record = &road_feature, .description = "The roads."},
};
static const ws_record road_features = {"PlanetRoadFeatures", WS_FIELDS(road_features_fields)};

static const ws_field one_road_fields[] = {
    {WS_FIELD(road_list, first), .record = &road_record, .flatten = true,
     .description = "As the list gives it."},
};
static const ws_record one_road_record = {"PlanetOneRoad", WS_FIELDS(one_road_fields)};

static ws_status describe_road(ws_arena *arena, const ws_settled_planet *world, int32_t id,
                               double detail_m, road_row *out)
{
    const ws_trunk_road *road = &world->network->roads[id];
    ws_buffer runs = ws_buffer_make(arena), points = ws_buffer_make(arena);
    if (ws_road_trace(arena, world->planet, road, NULL, detail_m, &runs) != WS_OK)
        return WS_ERR_MEMORY;
    const ws_road_run *run = (const void *)runs.data;
    *out = (road_row){.id = id, .from = road->from, .to = road->to};
    ws_ground_sample *ground = WS_NEW(arena, ws_ground_sample, run->count);
    if (!ground || ws_ground_at_points(arena, world->planet, run->points, run->count, detail_m / 4,
                                       ground) != WS_OK)
        return WS_ERR_MEMORY;
    ws_vec2 before = ws_sphere_degrees(run->points[0]);
    for (int32_t i = 0; i < run->count; i++) {
        ws_vec2 here = ws_sphere_degrees(run->points[i]);
        if (fabs(here.x - before.x) > 180) {
            double edge = before.x > 0 ? 180 : -180, span = here.x + 2 * edge - before.x;
            double latitude =
                span == 0 ? here.y : ws_lerp(before.y, here.y, (edge - before.x) / span);
            const ws_vec2 crossing[] = {{edge, latitude}, {-edge, latitude}};
            ws_buffer_write(&points, crossing, sizeof crossing);
        }
        ws_buffer_write(&points, &here, sizeof here);
        double piece_km = ws_sphere_chord(run->points[ws_maxi(i - 1, 0)], run->points[i]) *
                          world->planet->traits.radius_km;
        out->length_km += piece_km;
        out->ferry_km += ws_road_needs_ferry(&ground[i]) ? piece_km : 0;
        before = here;
    }
    out->points = (void *)points.data;
    out->point_count = (int32_t)(points.size / sizeof *out->points);
    return ws_buffer_status(&points);
}

static ws_status generate_roads(ws_call *call, void *arguments, const void **facts)
{
    const roads_args *args = arguments;
    ws_settled_planet world;
    ws_status status = ws_call_settled_planet(call, &args->planet, args->pack, &world);
    if (status != WS_OK)
        return status;
    bool one = ws_call_given(call, "id");
    int32_t count = world.network->road_count;
    if (one && args->id >= count)
        return ws_fail(&call->problem, WS_ERR_NOT_FOUND,
                       "'id' is %d, but this planet has %d roads, numbered from 0.", (int)args->id,
                       (int)count);
    road_list *list = WS_NEW(call->arena, road_list, 1);
    road_row *rows = WS_ZEROED(call->arena, road_row, count + 1);
    if (!list || !rows)
        return WS_ERR_MEMORY;
    double radius_m = ws_planet_radius_m(world.planet);
    double detail_m = ws_max(WS_ROAD_FINEST_M, radius_m * (one ? FULL_DETAIL : LISTED_DETAIL));
    for (int32_t i = 0; i < (one ? 1 : count) && status == WS_OK; i++)
        status = describe_road(call->arena, &world, one ? args->id : i, detail_m, &rows[i]);
    *list = (road_list){rows, one ? 1 : count, rows[0]};
    *facts = list;
    return status;
}

static ws_cost roads_cost(const void *args, ws_format format)
{
    (void)format;
    return ws_settled_planet_cost(&((const roads_args *)args)->planet, 150, 4);
}

static ws_cost road_cost(const void *args, ws_format format)
{
    (void)format;
    return ws_settled_planet_cost(&((const roads_args *)args)->planet, 600, 16);
}

static ws_status check_planet(ws_call *call, void *args)
{
    return ws_planet_check(call, &((const roads_args *)args)->planet);
}

static const ws_route routes[] = {
    {
        .path = "/planet/{seed}/roads",
        .summary = "The roads between a planet's settlements",
        .description =
            "Each is simplified to suit a map of the whole planet, and links to its full course.",
        .args_size = sizeof(roads_args),
        .groups = {{&ws_planet_schema, offsetof(roads_args, planet)}, {&pack_schema, 0}},
        .check = check_planet,
        .cost = roads_cost,
        .generate = generate_roads,
        .record = &roads_record,
        .views = {{WS_FORMAT_JSON}, {WS_FORMAT_GEOJSON, .record = &road_features, .rows = "roads"}},
        .examples = {"/planet/42/roads?cells=5000&population=3000000",
                     "/planet/42/roads.geojson?cells=5000&population=3000000"},
    },
    {
        .path = "/planet/{seed}/roads/{id}",
        .summary = "One road between settlements, in full detail",
        .description = "It has a point every few hundred metres. The tiles round off its corners.",
        .args_size = sizeof(roads_args),
        .groups = {{&ws_planet_schema, offsetof(roads_args, planet)},
                   {&pack_schema, 0},
                   {&id_schema, 0}},
        .check = check_planet,
        .cost = road_cost,
        .generate = generate_roads,
        .record = &one_road_record,
        .views = {{WS_FORMAT_JSON}, {WS_FORMAT_GEOJSON, .record = &road_features, .rows = "roads"}},
        .examples = {"/planet/42/roads/0?cells=5000&radius_km=500",
                     "/planet/42/roads/0.geojson?cells=5000&radius_km=500"},
    },
};

const ws_generator ws_roads_generator = {"roads", "The roads between a planet's towns.", 2,
                                         WS_ROUTES(routes)};
