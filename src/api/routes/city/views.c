#include "api/routes/city/views.h"

#include "api/pack.h"
#include "api/routes/planet/inhabit.h"
#include "api/tiles.h"
#include "core/maths.h"

static const char *const layer_names[WS_LAYER_COUNT + 1] = {
    "water", "wood",     "field",    "block", "lot",      "road", "pier",
    "wall",  "building", "district", "brook", "facility", NULL};

#define LABELS_PARAM                                                                               \
    WS_PARAM(ws_city_output_args, labels, BOOL), .initial = true,                                  \
                                                 .description = "Whether a map has lettering."
#define LAYERS_PARAM WS_PARAM(ws_city_output_args, layers, FLAGS), .options = layer_names

// clang-format off
#define OUTPUT_PARAMS(cells_name)                                                                  \
    {WS_PARAM(ws_city_output_args, size, INT), .min = WS_CITY_MIN_MAP_PX,                          \
     .max = WS_CITY_MAX_MAP_PX, .initial = 1024,                                                   \
     .description = "The side of the PNG, in pixels."},                                            \
    {LABELS_PARAM},                                                                                \
    {LAYERS_PARAM, .initial = (1 << WS_LAYER_COUNT) - 1,                                           \
     .description = "The kinds of feature in the GeoJSON."},                                       \
    {WS_PARAM_AS(cells_name, ws_city_output_args, cells, INT), .min = 16,                          \
     .max = WS_CITY_MAX_CELLS, .initial = 192,                                                     \
     .description = "The side of the Tiled map, in cells of 4 m about the central square."}
// clang-format on

static const ws_param output_params[] = {OUTPUT_PARAMS("cells")};
static const ws_param town_output_params[] = {
    OUTPUT_PARAMS("tiled_cells"), /* The planet has its own `cells`. */
    {WS_PARAM(ws_city_output_args, on_planet, BOOL),
     .description = "Give the GeoJSON in the planet's own degrees, to lay over the planet's tiles "
                    "and not the town's."},
};
static const ws_param plan_params[] = {
    {LAYERS_PARAM, .initial = 1 << WS_LAYER_ROAD, .description = "The lists to include."},
};
static const ws_param label_params[] = {{LABELS_PARAM}};
static const ws_param tile_params[] = {WS_TILE_PARAMS(WS_CITY_MAX_ZOOM)};
static const ws_param place_params[] = {
    {WS_PARAM(ws_city_place_args, lat, REAL), .min = -85.06, .max = 85.06,
     .description = "Latitude on the tiles."},
    {WS_PARAM(ws_city_place_args, lon, REAL), .min = -180, .max = 180,
     .description = "Longitude on the tiles."},
    {WS_PARAM(ws_city_place_args, x_m, REAL), .min = -20000, .max = 20000,
     .description = "In place of lon: metres east of the central square."},
    {WS_PARAM(ws_city_place_args, y_m, REAL), .min = -20000, .max = 20000,
     .description = "In place of lat: metres south of the central square."},
};
static const ws_param pack_params[] = {{WS_PACK_PARAM(ws_city_args)}};
const ws_schema ws_city_pack_schema = {pack_params, WS_COUNT(pack_params)};
const ws_schema ws_city_output_schema = {output_params, WS_COUNT(output_params)};
const ws_schema ws_town_output_schema = {town_output_params, WS_COUNT(town_output_params)};
const ws_schema ws_city_plan_schema = {plan_params, WS_COUNT(plan_params)};
const ws_schema ws_city_label_schema = {label_params, WS_COUNT(label_params)};
const ws_schema ws_city_tile_schema = {tile_params, WS_COUNT(tile_params)};
const ws_schema ws_city_place_schema = {place_params, WS_COUNT(place_params)};

/* A planet's town is not known until its planet is made, so this is the most that it may have. */
static int32_t segments_of(const ws_city_args *args)
{
    return args->planet.cells > 0 ? ws_town_most_segments(&args->planet, args->index)
                                  : ws_city_settle(&args->city).segments;
}

/* The city itself, and so much more for each thousand segments. */
static ws_cost cost_with(const ws_city_args *args, ws_cost fixed, ws_cost per_thousand)
{
    double thousands = segments_of(args) / 1000.0;
    ws_cost made = args->planet.cells > 0 ? ws_town_cost(&args->planet, args->index)
                                          : ws_city_making_cost(thousands);
    /* The working memory of making it is free again before the view needs any. */
    double kept_megabytes = made.megabytes - WS_CITY_SCRATCH_MB * thousands;
    return (ws_cost){made.cpu_ms + fixed.cpu_ms + per_thousand.cpu_ms * thousands,
                     ws_max(made.megabytes,
                            kept_megabytes + fixed.megabytes + per_thousand.megabytes * thousands)};
}

static ws_cost features_cost(const ws_city_args *args)
{
    static const ws_cost per_thousand[WS_LAYER_COUNT] = {[WS_LAYER_BLOCK] = {0.4, 0.2},
                                                         [WS_LAYER_LOT] = {3, 1.9},
                                                         [WS_LAYER_ROAD] = {0.6, 0.55},
                                                         [WS_LAYER_BUILDING] = {6, 3.3}};
    /* A great city's lots are larger, so it has fewer to a segment. */
    double share = 1 - 0.32 * ws_smoothstep(6000, 40000, segments_of(args));
    ws_cost sum = {0, 0};
    for (int32_t i = 0; i < WS_LAYER_COUNT; i++) {
        sum.cpu_ms += per_thousand[i].cpu_ms * (args->output.layers >> i & 1);
        sum.megabytes += per_thousand[i].megabytes * share * (args->output.layers >> i & 1);
    }
    return cost_with(args, (ws_cost){10, 5}, sum);
}

/*
 * Buildings with roofs cost the most, and only smaller cities have them. Detail has a fixed budget,
 * and takes the place of the roofs that it covers.
 */
static ws_cost model_cost(const ws_city_args *args)
{
    double thousands = segments_of(args) / 1000.0, roofed = ws_min(thousands, 4);
    ws_cost cost = {60 + 35 * roofed + 7 * thousands,
                    20 + ws_max(36 * roofed, 25 + 3.2 * thousands)};
    if (args->mesh.detail)
        cost = (ws_cost){cost.cpu_ms + 150, 100 + (args->mesh.collision ? 25 : 0) +
                                                ws_max(22 * roofed, 25 + 3.2 * thousands)};
    return cost_with(args, cost, (ws_cost){0, 0});
}

ws_cost ws_city_cost(const void *arguments, ws_format format)
{
    const ws_city_args *args = arguments;
    double megapixels = args->output.size * 1e-6 * args->output.size,
           megacells = args->output.cells * 1e-6 * args->output.cells;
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

ws_cost ws_city_plan_cost(const void *args, ws_format format)
{
    (void)format;
    return features_cost(args);
}

ws_cost ws_city_tile_cost(const void *args, ws_format format)
{
    (void)format;
    ws_cost cost = cost_with(args, (ws_cost){12, 3}, (ws_cost){0.1, 0});
    cost.memoised_ms = cost_with(args, (ws_cost){0}, (ws_cost){0}).cpu_ms;
    return cost;
}

ws_status ws_city_view_summary(ws_call *call, void *args, const void *city, ws_output *out)
{
    (void)args;
    return ws_city_summarise(call->arena, city, &out->root);
}

ws_status ws_city_view_map(ws_call *call, void *arguments, const void *city, ws_output *out)
{
    const ws_city_args *args = arguments;
    return ws_city_draw_map(call->arena, city, args->output.size, args->output.labels,
                            &out->raster);
}

ws_status ws_city_view_features(ws_call *call, void *args, const void *city, ws_output *out)
{
    const ws_city_output_args *output = &((ws_city_args *)args)->output;
    ws_city_units units = call->view->format == WS_FORMAT_JSON ? WS_CITY_METRES
                          : output->on_planet                  ? WS_CITY_PLANET_DEGREES
                                                               : WS_CITY_TILE_DEGREES;
    return ws_city_list_features(call->arena, city, output->layers, units, &out->root);
}

ws_status ws_city_check_tile(ws_call *call, void *args)
{
    return ws_tile_check(call, &((ws_city_args *)args)->tile);
}

ws_status ws_city_view_tile(ws_call *call, void *arguments, const void *city, ws_output *out)
{
    const ws_city_args *args = arguments;
    return ws_city_draw_tile(call->arena, city, &args->tile, args->output.labels, &out->raster);
}

ws_status ws_city_tilejson(ws_call *call, void *args, const void **facts)
{
    (void)args;
    return ws_tilejson_make(call, "Street map", WS_CITY_MAX_ZOOM, facts);
}

static bool in_metres(const ws_call *call)
{
    return ws_call_given(call, "x_m") || ws_call_given(call, "y_m");
}

ws_status ws_city_check_place(ws_call *call, void *args)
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

ws_status ws_city_view_spot(ws_call *call, void *args, const void *city, ws_output *out)
{
    const ws_city_place_args *place = &((ws_city_args *)args)->place;
    ws_vec2 at = in_metres(call) ? (ws_vec2){place->x_m, place->y_m}
                                 : ws_city_from_degrees(city, (ws_vec2){place->lon, place->lat});
    ws_status status = check_on_site(call, city, place->x_m, place->y_m);
    return status == WS_OK ? ws_city_describe_spot(call->arena, city, at, &out->root) : status;
}

ws_status ws_city_view_model(ws_call *call, void *args, const void *city, ws_output *out)
{
    return ws_city_mesh_with(call->arena, city, &((ws_city_args *)args)->mesh, &out->mesh);
}

ws_cost ws_city_isometric_cost(const void *arguments, ws_format format)
{
    (void)format;
    const ws_city_args *args = arguments;
    const ws_city_view *view = &args->view;
    /* Towers and hills beyond the picture's edges are drawn too. */
    double samples = view->shrink > 1 ? 2 : 1,
           shown = view->width * 1e-6 * view->height * samples * samples;
    double margins =
        (view->width * samples + 1500) * 1e-6 * (view->height * samples + 1500) - shown;
    return cost_with(args, (ws_cost){85 * shown + 6 * margins, 12 * shown + 4 * margins},
                     (ws_cost){0.2 * view->shrink * view->shrink, 0});
}

ws_status ws_city_view_isometric(ws_call *call, void *args, const void *city, ws_output *out)
{
    const ws_city_view *view = &((ws_city_args *)args)->view;
    ws_status status = check_on_site(call, city, view->x_m, view->y_m);
    return status == WS_OK ? ws_city_draw_isometric(call->arena, city, view, &out->raster) : status;
}

ws_status ws_city_view_tiled(ws_call *call, void *args, const void *city, ws_output *out)
{
    return ws_city_tiled(call, city, ((ws_city_args *)args)->output.cells, out);
}

ws_status ws_city_view_tileset(ws_call *call, void *args, const void *facts, ws_output *out)
{
    (void)args;
    (void)facts;
    return ws_city_draw_tileset(call->arena, &out->raster);
}
