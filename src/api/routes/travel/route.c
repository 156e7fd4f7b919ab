/* /galaxy/{seed}/route. */
#include <worldseed/travel_picture.h>

#include "api/routes/galaxy/pictures.h"
#include "api/routes/travel/rows.h"
#include "api/routes/travel/space.h"
#include "core/ascii.h"
#include "core/vector.h"
#include "encode/geojson.h"

#define AVOIDING_CAUTION 4.0

enum {
    MAX_SHUNNED = 16
};

typedef struct route_args {
    ws_galaxy_args world;
    const char *from, *to, *avoid;
    double range, max_danger;
    int32_t minimise, optimal, width, height;
    uint32_t layers;
    double apart_ly; /* Between the ends' sectors. Set by the check, for the cost. */
} route_args;

static const char *const measures[] = {"distance", "jumps", NULL};
static const char *const outcomes[] = {"found", "unreachable", "cut_short", NULL};

static const ws_param route_params[] = {
    {WS_PARAM(route_args, from, TEXT), .max = 128, .required = true,
     .description = "Where to start: a system's id or full name."},
    {WS_PARAM(route_args, to, TEXT), .max = 128, .required = true,
     .description = "Where to end, up to 10,000 light years away."},
    {WS_PARAM(route_args, range, REAL), .max = WS_JUMP_MAX_LY,
     .description = "Jump straight between systems up to this many light years apart. With 0, "
                    "keep to the lanes."},
    {WS_PARAM(route_args, minimise, CHOICE), .options = measures,
     .description = "What to have least of."},
    {WS_PARAM(route_args, avoid, TEXT), .max = 512,
     .description = "With commas: `danger`, to go out of the way for safety, and the ids of up to "
                    "16 factions, never to stop in their systems between the ends."},
    {WS_PARAM(route_args, max_danger, REAL), .max = 1, .initial = 1,
     .description = "Never stop between the ends in a system more dangerous than this."},
    {WS_PARAM(route_args, optimal, CHOICE), .options = ws_truth_names, .automatic = true,
     .description = "`true` refuses ends over 500 light years apart, and `false` takes the quick "
                    "search at any distance. If not given, the distance decides."},
    {WS_PARAM(route_args, width, INT), .min = 256, .max = 2048, .initial = 1024,
     .description = "Of the PNG, in pixels."},
    {WS_PARAM(route_args, height, INT), .min = 256, .max = 2048, .initial = 640,
     .description = "Of the PNG, in pixels."},
    {WS_GALAXY_LAYERS_PARAM(route_args, WS_GALAXY_STARS | WS_GALAXY_GLOW | WS_GALAXY_TERRITORIES |
                                            WS_GALAXY_LANES)},
};
static const ws_schema route_schema = {route_params, WS_COUNT(route_params)};

typedef struct journey {
    ws_galaxy galaxy;
    ws_star ends[2];
    ws_faction_key shunned[MAX_SHUNNED];
    ws_trip trip;
    ws_course course;
    double direct_ly, worst_danger;
    int32_t jumps;
    ws_system_row *hops;
    ws_vec2 *path;
} journey;

/* With no jumps to draw it is a point at the start, so that its outcome is still told. */
static void journey_line(const void *row, const void *root, ws_geo *geo)
{
    (void)root;
    const journey *way = row;
    ws_vec2 start = {way->ends[0].position.x, way->ends[0].position.y};
    ws_geo_begin(geo, way->jumps > 0 ? WS_GEO_LINE : WS_GEO_POINT, ws_galaxy_project_held);
    ws_geo_part(geo, way->jumps > 0 ? way->path : &start, way->jumps + 1);
}

static const ws_field summary_fields[] = {
    {WS_FIELD_AS("outcome", journey, course.outcome), .options = outcomes,
     .description = "`unreachable` is proved. `cut_short` means that the search used all its "
                    "steps with neither a route nor a proof."},
    {WS_FIELD_AS("optimal", journey, course.optimal),
     .description = "Whether it is proved the best."},
    {WS_FIELD_AS("distance_ly", journey, course.distance_ly), .decimals = 3,
     .description = "The sum of the jumps, each measured from x and y."},
    {WS_FIELD(journey, direct_ly), .decimals = 3,
     .description = "The straight line between the ends."},
    {WS_FIELD(journey, jumps), .description = "How many there are."},
    {WS_FIELD(journey, worst_danger), .decimals = 2,
     .description = "Of any system between the ends."},
};
static const ws_record summary_record = {"TravelRouteSummary", WS_FIELDS(summary_fields),
                                         .kind = "route", .geometry = journey_line};

static const ws_field journey_fields[] = {
    {WS_GROUP("summary", summary_record), .flatten = true},
    {WS_LIST_AS("hops", journey, hops, course.hops.count), .record = &ws_system_row_record,
     .description = "Each system on the way, ends included; none unless it was found."},
};
static const ws_record journey_record = {"TravelRoute", WS_FIELDS(journey_fields)};

/* GeoJSON takes the line from one list, and its points from another. */
typedef struct drawing {
    const journey *lines;
    const ws_system_row *hops;
    int32_t line_count, hop_count;
} drawing;

static const ws_field drawing_fields[] = {
    {WS_LIST(drawing, lines, line_count), .record = &summary_record, .description = "The route."},
    {WS_LIST(drawing, hops, hop_count), .record = &ws_system_row_record,
     .description = "Its systems."},
};
static const ws_record drawing_record = {"TravelRouteDrawing", WS_FIELDS(drawing_fields)};

static ws_status avoid_one(ws_call *call, const char *word, size_t size, journey *way)
{
    ws_power power;
    if (ws_ascii_same(word, size, "danger")) {
        way->trip.caution = AVOIDING_CAUTION;
        return WS_OK;
    }
    if (!ws_faction_id_parse(word, size, &power.key))
        return ws_fail(&call->problem, WS_ERR_PARAM,
                       "'avoid' has '%.*s', but takes `danger` and factions' ids, such as f-w3s12.",
                       size < 60 ? (int)size : 60, word);
    if (way->trip.shunned_count == MAX_SHUNNED)
        return ws_fail(&call->problem, WS_ERR_PARAM, "'avoid' may name at most %d factions.",
                       MAX_SHUNNED);
    way->shunned[way->trip.shunned_count++] = power.key;
    return ws_travel_find_power(call, &way->galaxy, word, size, &power);
}

static ws_status check_distance(ws_call *call, const route_args *args, const journey *way)
{
    if (way->direct_ly > WS_TRIP_MAX_LY)
        return ws_fail(
            &call->problem, WS_ERR_LIMIT,
            "That is too far: %s and %s are %.0f light years apart, and a route may span "
            "%d. Go in stages; /near finds a system at any point.",
            way->ends[0].id, way->ends[1].id, way->direct_ly, WS_TRIP_MAX_LY);
    if (args->optimal == 1 && way->direct_ly > WS_OPTIMAL_MAX_LY)
        return ws_fail(&call->problem, WS_ERR_LIMIT,
                       "That is too far for 'optimal=true': %s and %s are %.0f light years apart, "
                       "and an optimal route may span %d. Leave it out for up to %d.",
                       way->ends[0].id, way->ends[1].id, way->direct_ly, WS_OPTIMAL_MAX_LY,
                       WS_TRIP_MAX_LY);
    ws_status status = WS_OK;
    for (int32_t i = 0; i < 2 && status == WS_OK && call->view->format == WS_FORMAT_GEOJSON; i++)
        status = ws_galaxy_check_mapped(call, way->ends[i].key.x, way->ends[i].key.y);
    return status;
}

static ws_status read_trip(ws_call *call, route_args *args, journey *way)
{
    ws_status status = ws_galaxy_open(call, &args->world, &way->galaxy);
    for (int32_t i = 0; i < 2 && status == WS_OK; i++)
        status = ws_travel_find_system(call, &way->galaxy, i == 0 ? args->from : args->to,
                                       &way->ends[i]);
    if (status != WS_OK)
        return status;
    way->direct_ly = ws_travel_distance(&way->ends[0], &way->ends[1]);
    way->trip = (ws_trip){.from = way->ends[0].key,
                          .to = way->ends[1].key,
                          .range_ly = args->range,
                          .fewest_jumps = args->minimise == 1,
                          .hurried = args->optimal == 0,
                          .limits_danger = args->max_danger < 1,
                          .max_danger = args->max_danger,
                          .shunned = way->shunned};
    for (const char *word = args->avoid; word && *word && status == WS_OK;) {
        size_t size = strcspn(word, ", ");
        status = size > 0 ? avoid_one(call, word, size, way) : WS_OK;
        word += size + (word[size] != '\0');
    }
    return status == WS_OK ? check_distance(call, args, way) : status;
}

static ws_status generate_route(ws_call *call, void *args, const void **facts)
{
    journey *way = WS_ZEROED(call->arena, journey, 1);
    ws_status status = way ? read_trip(call, args, way) : WS_ERR_MEMORY;
    if (status != WS_OK)
        return status;
    *facts = way;
    ws_atlas *atlas = ws_atlas_make(call->arena, &way->galaxy);
    status = atlas ? ws_atlas_route(atlas, &way->trip, &way->course) : WS_ERR_MEMORY;
    if (status == WS_OK)
        status = ws_system_rows(call, &way->galaxy, atlas, way->course.hops, &way->hops);
    way->jumps = ws_maxi(way->course.hops.count - 1, 0);
    for (int32_t i = 1; i < way->jumps && status == WS_OK; i++)
        way->worst_danger = ws_max(way->worst_danger, way->hops[i].society.danger);
    return status;
}

static ws_status make_drawing(ws_call *call, void *args, const void *facts, ws_output *out)
{
    (void)args;
    journey *way = WS_NEW(call->arena, journey, 1);
    drawing *root = WS_NEW(call->arena, drawing, 1);
    if (!way || !root)
        return WS_ERR_MEMORY;
    *way = *(const journey *)facts;
    ws_stops hops = way->course.hops;
    way->path = WS_NEW(call->arena, ws_vec2, hops.count);
    if (!way->path)
        return WS_ERR_MEMORY;
    for (int32_t i = 0; i < hops.count; i++)
        way->path[i] = hops.items[i].position;
    *root = (drawing){way, way->hops, 1, hops.count};
    out->root = root;
    return WS_OK;
}

static ws_status draw_route(ws_call *call, void *arguments, const void *facts, ws_output *out)
{
    const route_args *args = arguments;
    const journey *way = facts;
    ws_course_picture picture = {args->width, args->height, args->layers};
    return ws_course_render(call->arena, &way->galaxy, &way->trip, &way->course, &picture,
                            &out->raster);
}

static bool names_a_sector(const ws_galaxy *galaxy, const char *text, ws_star_key *out)
{
    return ws_full_name_decode(galaxy, text, out) || ws_star_id_parse(text, strlen(text), out);
}

/* Ids and full names both spell their sectors. Ends that cannot be read fail later, cheaply. */
static ws_status measure_trip(ws_call *call, void *arguments)
{
    route_args *args = arguments;
    ws_galaxy galaxy;
    ws_star_key from, to;
    ws_status status = ws_galaxy_open_names(call, &args->world, &galaxy);
    if (status == WS_OK && names_a_sector(&galaxy, args->from, &from) &&
        names_a_sector(&galaxy, args->to, &to))
        args->apart_ly =
            WS_SECTOR_LY * ws_vec2_length((ws_vec2){(double)to.x - from.x, (double)to.y - from.y});
    return status;
}

/*
 * As measured in the core. A proof of the best route covers an area, and the quick search a
 * corridor. A search that can be shut out is now and then far longer, so it is always given to a
 * worker, with all the memory that its bound on steps allows.
 */
static ws_cost search_cost(const route_args *args)
{
    const double slack_ly = 1.5 * WS_SECTOR_LY, shut_out_ms = 20, shut_out_megabytes = 80;
    double ly = ws_min(args->apart_ly, WS_TRIP_MAX_LY) + slack_ly;
    bool by_jumps = args->minimise == 1, by_range = args->range > 0;
    bool judges = args->avoid || args->max_danger < 1;
    ws_cost cost = {1 + ly * (by_range && by_jumps ? 0.02 : judges ? 0.003 : 0.001), 3 + ly * 1e-3};
    if (args->optimal != 0 && args->apart_ly <= WS_OPTIMAL_MAX_LY + slack_ly) {
        double ms_per_square_ly = judges ? (by_range ? 5e-4 : 2e-4) : by_jumps ? 1.4e-4 : 3e-5;
        cost = (ws_cost){0.1 + ly * ly * ms_per_square_ly, 1 + ly * ly * 3e-5};
    }
    if (by_range || judges)
        cost = (ws_cost){cost.cpu_ms + shut_out_ms, shut_out_megabytes};
    return cost;
}

static ws_cost route_cost(const void *arguments, ws_format format)
{
    const route_args *args = arguments;
    ws_cost cost = search_cost(args);
    if (format == WS_FORMAT_PNG) {
        double pixels = (double)args->width * args->height;
        cost.cpu_ms += pixels * 2e-4;
        cost.megabytes += pixels * 3e-5;
    }
    return cost;
}

static const ws_route routes[] = {
    {
        .path = "/galaxy/{seed}/route",
        .summary = "A route between two systems",
        .description =
            "Over the lanes, or by jump range. It is the best there is for ends up to 500 "
            "light years apart, and a good one up to 10,000. Farther is refused as too far.",
        .args_size = sizeof(route_args),
        .groups = {{&ws_galaxy_args_schema, 0}, {&route_schema, 0}},
        .check = measure_trip,
        .cost = route_cost,
        .generate = generate_route,
        .record = &journey_record,
        .views = {{WS_FORMAT_JSON},
                  {WS_FORMAT_GEOJSON, make_drawing, .record = &drawing_record,
                   .rows = "lines,hops"},
                  {WS_FORMAT_PNG, draw_route}},
        .takes_picture = true,
        .searched = true,
        .in_gallery = true,
        .examples =
            {"/galaxy/42/route?from=e352n288-0&to=e354n287-0",
             "/galaxy/42/route?from=e352n288-0&to=e357n290-0&range=14&minimise=jumps&avoid=danger",
             "/galaxy/42/route.geojson?from=e352n288-0&to=e354n287-0",
             "/galaxy/42/route.png?from=e352n288-0&to=e356n287-0"},
    },
};

const ws_generator ws_route_generator = {"route", "Routes through a galaxy.", 2,
                                         WS_GALAXY_ROUTES(routes)};
