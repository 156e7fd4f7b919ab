/* /city: a city as facts, maps, pictures and models. */
#include "api/routes/city/routes.h"
#include "api/tiled.h"
#include "api/tiles.h"
#include "core/maths.h"

typedef struct sheet_args {
    int32_t size;
    bool labels;
    uint32_t layers;
    int32_t cells;
} sheet_args;

typedef struct place_args {
    double lat, lon, x_m, y_m;
} place_args;

typedef struct city_args {
    ws_city_params city;
    sheet_args sheet;
    ws_tile tile;
    ws_city_view view;
    place_args place;
} city_args;

static const char *const layer_names[WS_LAYER_COUNT + 1] = {
    "water", "wood", "field", "block", "lot", "road", "pier", "wall", "building", "district", NULL};

#define LABELS_PARAM                                                                               \
    WS_PARAM(sheet_args, labels, BOOL), .initial = true,                                           \
                                        .description = "Whether a map has lettering."
#define LAYERS_PARAM WS_PARAM(sheet_args, layers, FLAGS), .options = layer_names

static const ws_param sheet_params[] = {
    {WS_PARAM(sheet_args, size, INT), .min = WS_CITY_MIN_MAP_PX, .max = WS_CITY_MAX_MAP_PX,
     .initial = 1024, .description = "The side of the PNG, in pixels."},
    {LABELS_PARAM},
    {LAYERS_PARAM, .initial = (1 << WS_LAYER_COUNT) - 1,
     .description = "The kinds of feature in the GeoJSON."},
    {WS_PARAM(sheet_args, cells, INT), .min = 16, .max = WS_CITY_MAX_CELLS, .initial = 192,
     .description = "The side of the Tiled map, in cells of 4 m about the central square."},
};
static const ws_param plan_params[] = {
    {LAYERS_PARAM, .initial = 1 << WS_LAYER_ROAD, .description = "The lists to include."},
};
static const ws_param label_params[] = {{LABELS_PARAM}};
static const ws_param tile_params[] = {WS_TILE_PARAMS(WS_CITY_MAX_ZOOM)};
static const ws_param place_params[] = {
    {WS_PARAM(place_args, lat, REAL), .min = -85.06, .max = 85.06,
     .description = "Latitude on the tiles."},
    {WS_PARAM(place_args, lon, REAL), .min = -180, .max = 180,
     .description = "Longitude on the tiles."},
    {WS_PARAM(place_args, x_m, REAL), .min = -20000, .max = 20000,
     .description = "In place of lon: metres east of the central square."},
    {WS_PARAM(place_args, y_m, REAL), .min = -20000, .max = 20000,
     .description = "In place of lat: metres south of the central square."},
};
static const ws_schema sheet_schema = {sheet_params, WS_COUNT(sheet_params)};
static const ws_schema plan_schema = {plan_params, WS_COUNT(plan_params)};
static const ws_schema label_schema = {label_params, WS_COUNT(label_params)};
static const ws_schema tile_schema = {tile_params, WS_COUNT(tile_params)};
static const ws_schema place_schema = {place_params, WS_COUNT(place_params)};

static ws_status build_city(ws_arena *arena, const void *params, const void **out)
{
    ws_city *city = WS_NEW(arena, ws_city, 1);
    *out = city;
    return city ? ws_city_generate(arena, params, city) : WS_ERR_MEMORY;
}

static ws_status find_city(ws_call *call, void *args, const void **facts)
{
    return ws_call_memo(call, build_city, &ws_city_schema, &((city_args *)args)->city, facts);
}

/* The city itself, and so much more for each thousand segments. */
static ws_cost cost_with(const city_args *args, ws_cost fixed, ws_cost per_thousand)
{
    double thousands = ws_city_settle(&args->city).segments / 1000.0;
    return (ws_cost){2 + fixed.cpu_ms + (8 + per_thousand.cpu_ms) * thousands,
                     2 + fixed.megabytes + (0.8 + per_thousand.megabytes) * thousands};
}

static ws_cost features_cost(const city_args *args)
{
    static const ws_cost per_thousand[WS_LAYER_COUNT] = {[WS_LAYER_BLOCK] = {0.4, 0.2},
                                                         [WS_LAYER_LOT] = {3, 1.9},
                                                         [WS_LAYER_ROAD] = {0.6, 0.55},
                                                         [WS_LAYER_BUILDING] = {6, 3.3}};
    /* A great city's lots are larger, so it has fewer to a segment. */
    double share = 1 - 0.32 * ws_smoothstep(6000, 40000, ws_city_settle(&args->city).segments);
    ws_cost sum = {0, 0};
    for (int32_t i = 0; i < WS_LAYER_COUNT; i++) {
        sum.cpu_ms += per_thousand[i].cpu_ms * (args->sheet.layers >> i & 1);
        sum.megabytes += per_thousand[i].megabytes * share * (args->sheet.layers >> i & 1);
    }
    return cost_with(args, (ws_cost){10, 5}, sum);
}

/* Buildings with roofs cost the most, and only smaller cities have them. */
static ws_cost model_cost(const city_args *args)
{
    double thousands = ws_city_settle(&args->city).segments / 1000.0, roofed = ws_min(thousands, 4);
    return cost_with(
        args,
        (ws_cost){60 + 35 * roofed + 7 * thousands, 20 + ws_max(36 * roofed, 25 + 3.2 * thousands)},
        (ws_cost){0, 0});
}

static ws_cost city_cost(const void *arguments, ws_format format)
{
    const city_args *args = arguments;
    double megapixels = args->sheet.size * 1e-6 * args->sheet.size,
           megacells = args->sheet.cells * 1e-6 * args->sheet.cells;
    switch (format) {
    case WS_FORMAT_PNG:
        return cost_with(args, (ws_cost){40 * megapixels, 11.5 * megapixels}, (ws_cost){2, 0});
    case WS_FORMAT_GEOJSON:
        return features_cost(args);
    case WS_FORMAT_GLB:
        return model_cost(args);
    case WS_FORMAT_TMJ:
        return cost_with(args, (ws_cost){2 + 200 * megacells, 2 + 70 * megacells}, (ws_cost){0, 0});
    default:
        return cost_with(args, (ws_cost){0, 0}, (ws_cost){0, 0});
    }
}

static ws_cost plan_cost(const void *args, ws_format format)
{
    (void)format;
    return features_cost(args);
}

static ws_cost tile_cost(const void *args, ws_format format)
{
    (void)format;
    return cost_with(args, (ws_cost){12, 3}, (ws_cost){0.1, 0});
}

static ws_status make_summary(ws_call *call, void *args, const void *city, ws_output *out)
{
    (void)args;
    return ws_city_summarise(call->arena, city, &out->root);
}

static ws_status make_map(ws_call *call, void *arguments, const void *city, ws_output *out)
{
    const city_args *args = arguments;
    return ws_city_draw_map(call->arena, city, args->sheet.size, args->sheet.labels, &out->raster);
}

static ws_status make_features(ws_call *call, void *args, const void *city, ws_output *out)
{
    return ws_city_list_features(call->arena, city, ((city_args *)args)->sheet.layers,
                                 call->view->format == WS_FORMAT_JSON, &out->root);
}

static ws_status check_tile(ws_call *call, void *args)
{
    return ws_tile_check(call, &((city_args *)args)->tile);
}

static ws_status make_tile(ws_call *call, void *arguments, const void *city, ws_output *out)
{
    const city_args *args = arguments;
    return ws_city_draw_tile(call->arena, city, &args->tile, args->sheet.labels, &out->raster);
}

static ws_status generate_tilejson(ws_call *call, void *args, const void **facts)
{
    (void)args;
    return ws_tilejson_make(call, "Street map", WS_CITY_MAX_ZOOM, facts);
}

static bool in_metres(const ws_call *call)
{
    return ws_call_given(call, "x_m") || ws_call_given(call, "y_m");
}

static ws_status check_place(ws_call *call, void *args)
{
    (void)args;
    if (in_metres(call) && (ws_call_given(call, "lat") || ws_call_given(call, "lon")))
        return ws_fail(&call->problem, WS_ERR_PARAM,
                       "Give either 'lat' and 'lon', or 'x_m' and 'y_m'.");
    return WS_OK;
}

static ws_status check_on_site(ws_call *call, const ws_city *city, double x_m, double y_m)
{
    double half_m = city->site.half_m;
    if (fabs(x_m) <= half_m && fabs(y_m) <= half_m)
        return WS_OK;
    return ws_fail(&call->problem, WS_ERR_PARAM,
                   "'%s' is beyond this city's site, which runs from -%d to %d.",
                   fabs(x_m) > half_m ? "x_m" : "y_m", (int)half_m, (int)half_m);
}

static ws_status make_spot(ws_call *call, void *args, const void *city, ws_output *out)
{
    const place_args *place = &((city_args *)args)->place;
    ws_vec2 at = in_metres(call) ? (ws_vec2){place->x_m, place->y_m}
                                 : ws_city_from_degrees(city, (ws_vec2){place->lon, place->lat});
    ws_status status = check_on_site(call, city, place->x_m, place->y_m);
    return status == WS_OK ? ws_city_describe_spot(call->arena, city, at, &out->root) : status;
}

static ws_status make_model(ws_call *call, void *args, const void *city, ws_output *out)
{
    (void)args;
    return ws_city_mesh(call->arena, city, &out->mesh);
}

static ws_cost isometric_cost(const void *arguments, ws_format format)
{
    (void)format;
    const city_args *args = arguments;
    const ws_city_view *view = &args->view;
    /* Towers and hills beyond the picture's edges are drawn too. */
    double samples = view->shrink > 1 ? 2 : 1,
           shown = view->width * 1e-6 * view->height * samples * samples;
    double margins =
        (view->width * samples + 1500) * 1e-6 * (view->height * samples + 1500) - shown;
    return cost_with(args, (ws_cost){85 * shown + 6 * margins, 12 * shown + 4 * margins},
                     (ws_cost){0.2 * view->shrink * view->shrink, 0});
}

static ws_status make_isometric(ws_call *call, void *args, const void *city, ws_output *out)
{
    const ws_city_view *view = &((city_args *)args)->view;
    ws_status status = check_on_site(call, city, view->x_m, view->y_m);
    return status == WS_OK ? ws_city_draw_isometric(call->arena, city, view, &out->raster) : status;
}

static ws_status make_tiled(ws_call *call, void *args, const void *city, ws_output *out)
{
    return ws_city_tiled(call, city, ((city_args *)args)->sheet.cells, out);
}

static ws_status make_tileset(ws_call *call, void *args, const void *facts, ws_output *out)
{
    (void)args;
    (void)facts;
    return ws_city_draw_tileset(call->arena, &out->raster);
}

#define CITY_GROUP                                                                                 \
    {                                                                                              \
        &ws_city_schema, offsetof(city_args, city)                                                 \
    }

static const ws_route routes[] = {
    {
        .path = "/city/{seed}",
        .summary = "A city",
        .description = "Its facts, a map of the whole town, its features as GeoJSON, a model, or a "
                       "Tiled map of its centre.",
        .args_size = sizeof(city_args),
        .groups = {CITY_GROUP, {&sheet_schema, offsetof(city_args, sheet)}},
        .cost = city_cost,
        .generate = find_city,
        .record = &ws_city_summary_record,
        .views = {{WS_FORMAT_JSON, make_summary},
                  {WS_FORMAT_PNG, make_map},
                  {WS_FORMAT_GEOJSON, make_features, .record = &ws_city_features_record,
                   .rows = WS_CITY_FEATURE_ROWS},
                  {WS_FORMAT_GLB, make_model},
                  {WS_FORMAT_TMJ, make_tiled, .record = &ws_tiled_record}},
        .searched = true,
        .in_gallery = true,
        .examples = {"/city/42", "/city/42.png",
                     "/city/7.png?pattern=grid&coast=west&tech_level=10&size=512",
                     "/city/42.geojson?population=900", "/city/42.glb?population=900",
                     "/city/42.tmj?cells=64"},
    },
    {
        .path = "/city/{seed}/plan",
        .summary = "A city's geometry in metres",
        .description =
            "The road graph, and any other layers, for a game that builds the city itself.",
        .args_size = sizeof(city_args),
        .groups = {CITY_GROUP, {&plan_schema, offsetof(city_args, sheet)}},
        .cost = plan_cost,
        .generate = find_city,
        .record = &ws_city_features_record,
        .views = {{WS_FORMAT_JSON, make_features}},
        .examples = {"/city/42/plan?population=900", "/city/42/"
                                                     "plan?population=200&coast=south&layers=water,"
                                                     "wood,field,block,lot,pier,building,district"},
    },
    {
        .path = "/city/{seed}/at",
        .summary = "What lies at a place in a city",
        .description = "The street, block, lot and building at a point on the tiles, or at one "
                       "given in metres.",
        .args_size = sizeof(city_args),
        .groups = {CITY_GROUP, {&place_schema, offsetof(city_args, place)}},
        .check = check_place,
        .cost = city_cost,
        .generate = find_city,
        .record = &ws_city_spot_record,
        .views = {{WS_FORMAT_JSON, make_spot}},
        .examples = {"/city/42/at?lat=12&lon=-9", "/city/42/at?x_m=60&y_m=40"},
    },
    {
        .path = "/city/{seed}/isometric",
        .summary = "A city as isometric pixel art",
        .description = "Any part of the city, drawn from the same models as /building's sprites.",
        .args_size = sizeof(city_args),
        .groups = {CITY_GROUP, {&ws_city_view_schema, offsetof(city_args, view)}},
        .cost = isometric_cost,
        .generate = find_city,
        .views = {{WS_FORMAT_PNG, make_isometric}},
        .examples =
            {"/city/42/isometric.png?width=960&height=600",
             "/city/7/isometric.png?pattern=grid&tech_level=11&night=true&width=640&height=480",
             "/city/42/isometric.png?shrink=4&rotation=1&width=400&height=300"},
    },
    {
        .path = "/city/tiled/tileset",
        .summary = "The tileset of every city's Tiled map",
        .description = "A map names it as tiled/tileset.png, so save it there beside the map.",
        .views = {{WS_FORMAT_PNG, make_tileset, .direct = true}},
        .examples = {"/city/tiled/tileset.png"},
    },
    {
        .path = "/city/{seed}/tiles",
        .summary = "TileJSON for a city's street map",
        .description = "The city's site fills the tile of zoom 0.",
        .args_size = sizeof(city_args),
        .groups = {CITY_GROUP, {&label_schema, offsetof(city_args, sheet)}},
        .generate = generate_tilejson,
        .record = &ws_tilejson_record,
        .views = {{WS_FORMAT_JSON}},
        .examples = {"/city/42/tiles.json"},
    },
    {
        .path = "/city/{seed}/tiles/{z}/{x}/{y}",
        .summary = "A street-map tile",
        .description = "Closer zooms add buildings, trees, lots and street names.",
        .args_size = sizeof(city_args),
        .groups = {CITY_GROUP,
                   {&tile_schema, offsetof(city_args, tile)},
                   {&label_schema, offsetof(city_args, sheet)}},
        .check = check_tile,
        .cost = tile_cost,
        .generate = find_city,
        .views = {{WS_FORMAT_PNG, make_tile}},
        .examples = {"/city/42/tiles/0/0/0.png", "/city/42/tiles/4/8/7@2x.png",
                     "/city/42/tiles/6/30/31.png"},
    },
};

const ws_generator ws_city_generator = {
    "city", "Towns and cities, with their streets, lots and buildings.", 2, WS_ROUTES(routes)};
