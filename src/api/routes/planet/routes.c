/* /planet: its facts, globe, model, maps, tiles, cells and settlements. */
#include "api/pack.h"
#include "api/routes/planet/inhabit.h"
#include "api/routes/planet/records.h"
#include "api/tiles.h"
#include "core/mercator.h"
#include "gen/planet/stages.h"

typedef struct planet_args {
    ws_planet_params planet;
    ws_globe_params globe;
    ws_tile tile;
    int32_t layer, width, frames, zoom;
    const char *pack;
    bool overlap;
    double lat, lon;
} planet_args;

#define SCHEMA(name, ...)                                                                          \
    static const ws_param name##_params[] = {__VA_ARGS__};                                         \
    static const ws_schema name##_schema = {name##_params, WS_COUNT(name##_params)}

SCHEMA(width,
       {WS_PARAM(planet_args, width, INT), .min = 16, .max = WS_PLANET_MAX_WIDTH, .initial = 1024,
        .description = "The width of a map or of a model's textures: an even number of pixels. The "
                       "height is half of it."});
SCHEMA(layer,
       {WS_PARAM(planet_args, layer, CHOICE), .options = ws_planet_layer_names, .automatic = true,
        .description =
            "What to show: colour, unless the format is r16 or f32, which hold only height."});
SCHEMA(overlap, {WS_PARAM(planet_args, overlap, BOOL),
                 .description = "Sample the pixels' corners, 257 each way, so that a tile's edge "
                                "equals its neighbour's. Terrain engines want this."});
SCHEMA(frames, {WS_PARAM(planet_args, frames, INT), .min = 2, .max = 256, .initial = 16,
                .description = "Frames in one turn."});
SCHEMA(place,
       {WS_PARAM(planet_args, lat, REAL), .min = -90, .max = 90, .required = true,
        .description = "Degrees north."},
       {WS_PARAM(planet_args, lon, REAL), .min = -180, .max = 180, .required = true,
        .description = "Degrees east."},
       {WS_PARAM(planet_args, zoom, INT), .max = WS_PLANET_MAX_ZOOM,
        .initial = WS_PLANET_STANDARD_ZOOM,
        .description = "The zoom whose tiles it agrees with. Beyond 12 the ground has finer "
                       "detail, and is graded for roads and buildings."});
SCHEMA(pack, {WS_PACK_PARAM(planet_args)});
SCHEMA(tile, WS_TILE_PARAMS(WS_PLANET_MAX_ZOOM));

static ws_status check_planet(ws_call *call, void *arguments)
{
    const planet_args *args = arguments;
    if (args->width % 2 != 0)
        return ws_fail(&call->problem, WS_ERR_PARAM, "'width' is %d, but it must be even.",
                       args->width);
    return ws_planet_check(call, &args->planet);
}

static bool holds_only_heights(const ws_call *call)
{
    return call->view->format == WS_FORMAT_R16 || call->view->format == WS_FORMAT_F32;
}

static ws_status check_layer(ws_call *call, void *arguments)
{
    const planet_args *args = arguments;
    if (holds_only_heights(call) && args->layer != WS_AUTO && args->layer != WS_PLANET_HEIGHT)
        return ws_fail(&call->problem, WS_ERR_PARAM,
                       "'layer' is %s, but r16 and f32 hold only height. Ask for a PNG.",
                       ws_planet_layer_names[args->layer]);
    bool picture = args->layer == WS_AUTO || args->layer == WS_PLANET_COLOUR ||
                   args->layer == WS_PLANET_ALBEDO || args->layer == WS_PLANET_NIGHT ||
                   args->layer == WS_PLANET_PLATES;
    ws_status status = picture ? WS_OK : ws_call_require_lossless(call, "layer");
    return status == WS_OK ? check_planet(call, arguments) : status;
}

static ws_status check_tile(ws_call *call, void *arguments)
{
    ws_status status = ws_tile_check(call, &((const planet_args *)arguments)->tile);
    return status == WS_OK ? check_layer(call, arguments) : status;
}

/* Each cost counts the planet itself, since it may not be memoised yet. */
static ws_cost with_planet(const planet_args *args, double cpu_ms, double megabytes)
{
    ws_cost planet = ws_planet_cost(&args->planet);
    return (ws_cost){planet.cpu_ms + cpu_ms, planet.megabytes + megabytes};
}

static ws_cost facts_cost(const void *args, ws_format format)
{
    (void)format;
    return with_planet(args, 0, 0);
}

static ws_cost cells_cost(const void *arguments, ws_format format)
{
    const planet_args *args = arguments;
    double thousands = args->planet.cells / 1000.0;
    double bytes = format == WS_FORMAT_GEOJSON ? 700 : format == WS_FORMAT_JSON ? 400 : 160;
    return with_planet(args, thousands * bytes * 0.003, thousands * (bytes * 1.5 + 110) / 1000);
}

static ws_cost map_cost(const void *arguments, ws_format format)
{
    const planet_args *args = arguments;
    double megapixels = (double)args->width * args->width / 2e6;
    if (format == WS_FORMAT_GLB)
        return with_planet(args, 110 * megapixels, 24 * megapixels);
    return format == WS_FORMAT_R16 ? with_planet(args, 30 * megapixels, 4.2 * megapixels)
                                   : with_planet(args, 60 * megapixels, 12 * megapixels);
}

static ws_cost globe_cost(const planet_args *args, int32_t frames)
{
    double size = ws_globe_size(&args->globe, frames), map_width = ws_min(size * 3.6, 4096);
    double map_megapixels = map_width * map_width / 2e6;
    int32_t columns = ws_globe_columns(frames), rows = (frames + columns - 1) / columns;
    double megapixels = size * size * columns * rows / 1e6;
    return with_planet(args, 55 * map_megapixels + 45 * megapixels,
                       ws_max(8 * map_megapixels + 4 * megapixels, 16 * megapixels));
}

static ws_cost spin_cost(const void *args, ws_format format)
{
    return format == WS_FORMAT_PNG ? globe_cost(args, ((const planet_args *)args)->frames)
                                   : (ws_cost){0.01, 0.1};
}

static ws_cost planet_cost(const void *args, ws_format format)
{
    if (format == WS_FORMAT_JSON)
        return facts_cost(args, format);
    if (format == WS_FORMAT_PNG)
        return globe_cost(args, 1);
    return format == WS_FORMAT_GEOJSON ? cells_cost(args, format) : map_cost(args, format);
}

static ws_cost tile_cost(const void *arguments, ws_format format)
{
    (void)format;
    const planet_args *args = arguments;
    double area = args->tile.pixel_ratio * args->tile.pixel_ratio;
    double close = args->tile.z > WS_PLANET_STANDARD_ZOOM ? 3 : 1.3; /* Trees are drawn. */
    ws_cost people = ws_inhabit_tile_cost(&args->planet, &args->tile);
    ws_cost cost = with_planet(args, people.cpu_ms, area * close + people.megabytes);
    cost.memoised_ms = cost.cpu_ms;
    cost.cpu_ms += 6 * area * close;
    return cost;
}

/* The tile of a spot's zoom that holds it, or near a pole the nearest. */
static ws_tile tile_of_spot(const planet_args *args)
{
    int32_t tiles = 1 << args->zoom;
    ws_vec2 at = ws_mercator_from_degrees((ws_vec2){args->lon, ws_clamp(args->lat, -85.05, 85.05)});
    return (ws_tile){args->zoom, ws_mini((int32_t)(at.x * tiles), tiles - 1),
                     (int32_t)(at.y * tiles), 1};
}

static ws_cost spot_cost(const void *arguments, ws_format format)
{
    (void)format;
    const planet_args *args = arguments;
    ws_tile tile = tile_of_spot(args);
    ws_cost people = args->zoom > WS_PLANET_STANDARD_ZOOM
                         ? ws_inhabit_tile_cost(&args->planet, &tile)
                         : (ws_cost){0, 0};
    return with_planet(args, people.cpu_ms, people.megabytes);
}

static ws_status generate_planet(ws_call *call, void *args, const void **facts)
{
    const ws_planet *planet = NULL;
    ws_status status =
        ws_call_planet(call, &((planet_args *)args)->planet, ((planet_args *)args)->pack, &planet);
    *facts = planet;
    return status;
}

static ws_status generate_tilejson(ws_call *call, void *arguments, const void **facts)
{
    const planet_args *args = arguments;
    const char *encoding = args->layer == WS_PLANET_TERRARIUM ? "terrarium" : NULL;
    ws_status status =
        ws_tilejson_make_encoded(call, "Planet", WS_PLANET_MAX_ZOOM, encoding, facts);
    if (status != WS_OK || args->layer == WS_AUTO)
        return status;
    ws_layer_key_entry *key = WS_NEW(call->arena, ws_layer_key_entry, WS_BIOME_COUNT);
    if (!key)
        return WS_ERR_MEMORY;
    ws_planet planet;
    ws_planet_choose_traits(&args->planet, &planet);
    ws_tilejson_set_key(*facts, key,
                        ws_layer_key(&planet.traits, (ws_planet_layer)args->layer, key));
    return WS_OK;
}

static ws_planet_layer layer_of(const ws_call *call, const planet_args *args)
{
    if (holds_only_heights(call))
        return WS_PLANET_HEIGHT;
    return args->layer == WS_AUTO ? WS_PLANET_COLOUR : (ws_planet_layer)args->layer;
}

static ws_status view_globe(ws_call *call, void *arguments, const void *planet, ws_output *out)
{
    const planet_args *args = arguments;
    return ws_planet_globe(call->arena, planet, &args->globe, ws_maxi(args->frames, 1),
                           &out->raster);
}

static ws_status view_spin_layout(ws_call *call, void *arguments, const void *facts, ws_output *out)
{
    (void)facts;
    const planet_args *args = arguments;
    ws_spin_sheet *sheet = WS_NEW(call->arena, ws_spin_sheet, 1);
    if (!sheet)
        return WS_ERR_MEMORY;
    int32_t columns = ws_globe_columns(args->frames);
    *sheet = (ws_spin_sheet){args->frames, columns, (args->frames + columns - 1) / columns,
                             ws_globe_size(&args->globe, args->frames), &args->globe};
    out->root = sheet;
    return WS_OK;
}

static ws_status view_model(ws_call *call, void *args, const void *planet, ws_output *out)
{
    return ws_planet_model(call->arena, planet, ((const planet_args *)args)->width, &out->mesh);
}

static ws_status view_map(ws_call *call, void *arguments, const void *planet, ws_output *out)
{
    const planet_args *args = arguments;
    return ws_planet_map(call->arena, planet, layer_of(call, args), args->width, &out->raster);
}

static ws_status view_tile(ws_call *call, void *arguments, const void *planet, ws_output *out)
{
    const planet_args *args = arguments;
    ws_planet_layer layer = layer_of(call, args);
    ws_region_query query = ws_region_of_tile(
        planet, &args->tile,
        layer == WS_PLANET_COLOUR || layer == WS_PLANET_ALBEDO || layer == WS_PLANET_NIGHT);
    const ws_planet *inhabited = planet;
    ws_status status = ws_planet_inhabit(call, &args->planet, &query, &inhabited, NULL);
    if (status == WS_OK && call->view->format == WS_FORMAT_F32)
        return ws_planet_tile_metres(call->arena, inhabited, &args->tile, args->overlap,
                                     &out->raster);
    return status == WS_OK ? ws_planet_tile(call->arena, inhabited, layer, &args->tile,
                                            args->overlap, &out->raster)
                           : status;
}

static ws_status view_cells(ws_call *call, void *args, const void *planet, ws_output *out)
{
    (void)args;
    return ws_cell_table_make(call->arena, planet, &out->root);
}

static ws_status view_spot(ws_call *call, void *arguments, const void *planet, ws_output *out)
{
    const planet_args *args = arguments;
    ws_planet_spot *spot = WS_NEW(call->arena, ws_planet_spot, 1);
    out->root = spot;
    if (!spot)
        return WS_ERR_MEMORY;
    ws_tile tile = tile_of_spot(args);
    ws_region_query query = ws_region_of_tile(planet, &tile, false);
    query.disc =
        (ws_ground_disc){ws_sphere_from_degrees(args->lat, args->lon), 4 * query.spacing_m};
    const ws_planet *inhabited = planet;
    ws_status status = ws_planet_inhabit(call, &args->planet, &query, &inhabited, NULL);
    return status == WS_OK
               ? ws_planet_at_zoom(call->arena, inhabited, args->lat, args->lon, args->zoom, spot)
               : status;
}

// clang-format off
#define PLANET {&ws_planet_schema, offsetof(planet_args, planet)}
#define GLOBE {&ws_globe_schema, offsetof(planet_args, globe)}
// clang-format on

static const ws_route routes[] = {
    {
        .path = "/planet/{seed}",
        .summary = "A planet",
        .description = "Its facts and settlements; as PNG, a lit globe on a clear background; as "
                       "GLB, a textured model; as GeoJSON, its cells; as r16, its heights.",
        .args_size = sizeof(planet_args),
        .groups = {PLANET, GLOBE, {&width_schema, 0}, {&pack_schema, 0}},
        .check = check_planet,
        .cost = planet_cost,
        .generate = generate_planet,
        .record = &ws_planet_record,
        .views = {{WS_FORMAT_JSON},
                  {WS_FORMAT_PNG, view_globe, .png_only = true},
                  {WS_FORMAT_GEOJSON, view_cells, .record = &ws_planet_cells_record,
                   .rows = "cells"},
                  {WS_FORMAT_GLB, view_model},
                  {WS_FORMAT_R16, view_map}},
        .searched = true,
        .in_gallery = true,
        .examples = {"/planet/42", "/planet/42.png?size=384",
                     "/planet/42.png?type=gas_giant&rings=true",
                     "/planet/42.png?type=lava&size=256&cells=5000",
                     "/planet/42.png?type=barren&size=256&cells=5000",
                     "/planet/42.geojson?cells=1000", "/planet/42.glb?width=512&cells=5000",
                     "/planet/42.r16?width=256&cells=5000"},
    },
    {
        .path = "/planet/{seed}/map/{layer}",
        .summary = "A map of the whole planet",
        .description = "Equirectangular, with longitude -180 at the left. Heights are 16 bits: "
                       "metres = value / 2 - 16384.",
        .args_size = sizeof(planet_args),
        .groups = {PLANET, {&layer_schema, 0}, {&width_schema, 0}, {&pack_schema, 0}},
        .check = check_layer,
        .cost = map_cost,
        .generate = generate_planet,
        .views = {{WS_FORMAT_PNG, view_map}, {WS_FORMAT_R16, view_map}},
        .examples = {"/planet/42/map/colour.png", "/planet/42/map/biome.png?width=512&cells=5000",
                     "/planet/42/map/plates.png?width=512&cells=5000",
                     "/planet/42/map/height.r16?width=256&cells=5000"},
    },
    {
        .path = "/planet/{seed}/tiles/{z}/{x}/{y}",
        .summary = "A web-map tile of a planet",
        .description = "Web Mercator, with more detail at every zoom. The terrarium layer suits "
                       "the terrain of MapLibre and deck.gl.",
        .args_size = sizeof(planet_args),
        .groups = {PLANET,
                   {&tile_schema, offsetof(planet_args, tile)},
                   {&layer_schema, 0},
                   {&overlap_schema, 0},
                   {&pack_schema, 0}},
        .check = check_tile,
        .cost = tile_cost,
        .generate = generate_planet,
        .views = {{WS_FORMAT_PNG, view_tile},
                  {WS_FORMAT_R16, view_tile},
                  {WS_FORMAT_F32, view_tile}},
        .examples = {"/planet/42/tiles/4/1/9.png", "/planet/42/tiles/6/7/40.png?layer=terrarium",
                     "/planet/42/tiles/12/475/2580.r16?overlap=true",
                     "/planet/42/tiles/18/163339/153295.png",
                     "/planet/42/tiles/18/215298/170686.png",
                     "/planet/42/tiles/17/30946/80516.f32"},
    },
    {
        .path = "/planet/{seed}/tiles",
        .summary = "The TileJSON of a planet's web map",
        .description = "Give its URL to MapLibre, Leaflet or QGIS.",
        .args_size = sizeof(planet_args),
        .groups = {PLANET, {&layer_schema, 0}, {&pack_schema, 0}},
        .check = check_planet,
        .generate = generate_tilejson,
        .record = &ws_tilejson_record,
        .views = {{WS_FORMAT_JSON}},
        .examples = {"/planet/42/tiles.json"},
    },
    {
        .path = "/planet/{seed}/spin",
        .summary = "One turn of the globe, as a sprite sheet",
        .description = "The JSON says how the PNG's frames are laid out.",
        .args_size = sizeof(planet_args),
        .groups = {PLANET, GLOBE, {&frames_schema, 0}, {&pack_schema, 0}},
        .check = check_planet,
        .cost = spin_cost,
        .generate = generate_planet,
        .record = &ws_planet_spin_record,
        .views = {{WS_FORMAT_JSON, view_spin_layout, .direct = true},
                  {WS_FORMAT_PNG, view_globe, .png_only = true}},
        .examples = {"/planet/42/spin", "/planet/42/spin.png?cells=5000"},
    },
    {
        .path = "/planet/{seed}/at",
        .summary = "One spot on a planet",
        .description =
            "The ground and climate at a latitude and longitude, as the tiles of a zoom show them.",
        .args_size = sizeof(planet_args),
        .groups = {PLANET, {&place_schema, 0}, {&pack_schema, 0}},
        .check = check_planet,
        .cost = spot_cost,
        .generate = generate_planet,
        .record = &ws_planet_spot_record,
        .views = {{WS_FORMAT_JSON, view_spot}},
        .examples = {"/planet/42/at?lat=-41.5&lon=-138"},
    },
    {
        .path = "/planet/{seed}/cells",
        .summary = "A planet's cells, with their neighbours",
        .description = "A board for a strategy game: each cell's ground, weather and drainage.",
        .args_size = sizeof(planet_args),
        .groups = {PLANET, {&pack_schema, 0}},
        .check = check_planet,
        .cost = cells_cost,
        .generate = generate_planet,
        .record = &ws_planet_cells_record,
        .views = {{WS_FORMAT_JSON, view_cells},
                  {WS_FORMAT_CSV, view_cells, .rows = "cells"},
                  {WS_FORMAT_GEOJSON, view_cells, .rows = "cells"}},
        .examples = {"/planet/42/cells?cells=1000", "/planet/42/cells.csv?cells=1000",
                     "/planet/42/cells.geojson?cells=1000"},
    },
    {
        .path = "/planet/{seed}/settlements",
        .summary = "A planet's settlements",
        .description = "As GeoJSON they are points to lay over its tiles.",
        .args_size = sizeof(planet_args),
        .groups = {PLANET, {&pack_schema, 0}},
        .check = check_planet,
        .cost = facts_cost,
        .generate = generate_planet,
        .record = &ws_planet_settlements_record,
        .views = {{WS_FORMAT_JSON},
                  {WS_FORMAT_CSV, .rows = "settlements"},
                  {WS_FORMAT_GEOJSON, .rows = "settlements"}},
        .examples = {"/planet/42/settlements?cells=5000", "/planet/42/settlements.csv?cells=5000",
                     "/planet/42/settlements.geojson?cells=5000"},
    },
};

const ws_generator ws_planet_generator = {"planet", "Planets, from the globe down to single trees.",
                                          2, WS_ROUTES(routes)};
