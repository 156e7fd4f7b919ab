/* /galaxy/{seed}/tiles: the galaxy as a web map. */
#include "api/routes/galaxy/pictures.h"

#include "api/revisions.h"
#include "api/tiles.h"

ws_cost ws_galaxy_picture_cost(const ws_galaxy_view *view, uint32_t layers)
{
    double pixels = (double)view->width * view->height;
    ws_cost cost = {0.5 + pixels * 6e-5, 2 + pixels * 1.1e-5};
    if (layers & (WS_GALAXY_TERRITORIES | WS_GALAXY_REGIONS | WS_GALAXY_FEATURES))
        cost.cpu_ms += pixels * 6e-5;
    /* Names are placed over a margin around the picture too, which matters for a thin one. */
    if (layers & ~(uint32_t)(WS_GALAXY_STARS | WS_GALAXY_GLOW)) {
        double margin_pixels = 400.0 * (view->width + view->height);
        cost.cpu_ms += margin_pixels * 3e-5;
        cost.megabytes += margin_pixels * 1.5e-6;
    }
    /* Lanes are drawn from about a light year a pixel, and cost by the stars in view. */
    if (layers & WS_GALAXY_LANES && view->ly_per_pixel * view->pixel_ratio <= 1) {
        double square_ly = pixels * view->ly_per_pixel * view->ly_per_pixel;
        cost.cpu_ms += 1 + square_ly * 2.7e-4;
        cost.megabytes += 1 + square_ly * 0.6e-4;
    }
    return cost;
}

ws_status ws_galaxy_draw(ws_call *call, ws_galaxy_args *args, const ws_galaxy_view *view,
                         bool fit_small, uint32_t layers, ws_output *out)
{
    ws_galaxy galaxy;
    ws_status status = ws_galaxy_open(call, args, &galaxy);
    /* Stars and glow are drawn as they were in revision 1; the map layers are not. */
    if (status == WS_OK && layers & ~(uint32_t)(WS_GALAXY_STARS | WS_GALAXY_GLOW))
        status = ws_call_corrected(call, WS_CORRECTION_PICTURES);
    if (status != WS_OK)
        return status;
    ws_galaxy_view aimed = fit_small && galaxy.catalogue
                               ? ws_small_galaxy_view(galaxy.catalogue, view->width, view->height)
                               : *view;
    return ws_galaxy_render(call->arena, &galaxy, &aimed, layers, &out->raster);
}

typedef struct tile_args {
    ws_galaxy_args world;
    uint32_t layers;
    ws_tile tile;
} tile_args;

static const ws_param layer_params[] = {
    {WS_GALAXY_LAYERS_PARAM(tile_args, WS_GALAXY_STARS | WS_GALAXY_GLOW)},
};
static const ws_schema layer_schema = {layer_params, WS_COUNT(layer_params)};

static const ws_param tile_params[] = {WS_TILE_PARAMS(WS_GALAXY_MAX_ZOOM)};
static const ws_schema tile_schema = {tile_params, WS_COUNT(tile_params)};

static ws_status check_tile(ws_call *call, void *args)
{
    ws_status status = ws_tile_check(call, &((tile_args *)args)->tile);
    if (status != WS_OK)
        ws_problem_add(&call->problem, " Tiles cover sectors %d to %d.", -WS_GALAXY_HALF_SECTORS,
                       WS_GALAXY_HALF_SECTORS - 1);
    return status;
}

static ws_cost tile_cost(const void *arguments, ws_format format)
{
    (void)format;
    const tile_args *args = arguments;
    ws_galaxy_view view = ws_galaxy_tile_view(&args->tile);
    return ws_galaxy_picture_cost(&view, args->layers);
}

static ws_status draw_tile(ws_call *call, void *arguments, const void *facts, ws_output *out)
{
    (void)facts;
    tile_args *args = arguments;
    ws_galaxy_view view = ws_galaxy_tile_view(&args->tile);
    return ws_galaxy_draw(call, &args->world, &view, false, args->layers, out);
}

static void bound_tiles(const ws_catalogue *catalogue, const void *tilejson)
{
    ws_galaxy_view whole = ws_small_galaxy_view(catalogue, 1, 1);
    double side_ly = whole.ly_per_pixel;
    int32_t zoom = 0;
    while (WS_GALAXY_HALF_LY >> zoom >= side_ly)
        zoom++;
    ws_tilejson_bound(
        tilejson, ws_galaxy_project(NULL, (ws_vec2){whole.left_ly, whole.top_ly + side_ly}),
        ws_galaxy_project(NULL, (ws_vec2){whole.left_ly + side_ly, whole.top_ly}), zoom);
}

static ws_status generate_tilejson(ws_call *call, void *args, const void **facts)
{
    ws_galaxy galaxy;
    ws_status status = ws_galaxy_open(call, args, &galaxy);
    if (status == WS_OK)
        status = ws_tilejson_make(call, "Galaxy", WS_GALAXY_MAX_ZOOM, facts);
    if (status == WS_OK && galaxy.catalogue)
        bound_tiles(galaxy.catalogue, *facts);
    return status;
}

static const ws_route routes[] = {
    {
        .path = "/galaxy/{seed}/tiles/{z}/{x}/{y}",
        .summary = "A map tile, from the whole galaxy down to one star",
        .description = "Tile (12, x + 2048, y + 2048) is sector (x, y). Every star drawn is a star "
                       "of the sector JSON.",
        .args_size = sizeof(tile_args),
        .groups = {{&ws_galaxy_args_schema, 0},
                   {&tile_schema, offsetof(tile_args, tile)},
                   {&layer_schema, 0}},
        .check = check_tile,
        .cost = tile_cost,
        .views = {{WS_FORMAT_PNG, draw_tile}},
        .takes_picture = true,
        .in_gallery = true,
        .examples = {"/galaxy/42/tiles/0/0/0.png", "/galaxy/42/tiles/3/4/2@2x.png",
                     "/galaxy/42/tiles/8/150/110.png",
                     "/galaxy/42/tiles/12/2400/1760.png?layers=stars,glow,grid,labels"},
    },
    {
        .path = "/galaxy/{seed}/tiles",
        .summary = "The TileJSON of a galaxy's map",
        .description = "Give its URL to a web map that reads TileJSON.",
        .args_size = sizeof(tile_args),
        .groups = {{&ws_galaxy_args_schema, 0}, {&layer_schema, 0}},
        .generate = generate_tilejson,
        .record = &ws_tilejson_record,
        .views = {{WS_FORMAT_JSON}},
        .takes_picture = true,
        .searched = true,
        .examples = {"/galaxy/42/tiles.json",
                     "/galaxy/42/tiles.json?shape=ring&layers=stars,labels"},
    },
};

const ws_generator ws_galaxy_tiles_generator = {"galaxy_tiles", "A galaxy as a web map.", 2,
                                                WS_GALAXY_ROUTES(routes)};
