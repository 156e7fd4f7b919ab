/* A planet as 3D Tiles 1.1. render/tiles3d/cube.h explains the tree. */
#include "api/pack.h"
#include "api/routes/planet/inhabit.h"
#include "gen/planet/stages.h"
#include "render/tiles3d/content.h"
#include "render/tiles3d/subtree.h"

typedef struct tiles3d_args {
    ws_planet_params planet;
    ws_tile_options options;
    ws_cube_tile tile;
    const char *pack;
} tiles3d_args;

static const ws_param pack_param = {WS_PACK_PARAM(tiles3d_args)};
static const ws_schema pack_schema = {&pack_param, 1};

static const ws_param option_params[] = {
    {WS_PARAM(ws_tile_options, night, BOOL), .description = "Light the windows and lamps."},
    {WS_PARAM(ws_tile_options, instancing, BOOL),
     .description = "Instance trees and rocks with EXT_mesh_gpu_instancing, which makes woods far "
                    "smaller. Cesium for Unity and Godot cannot show them."},
};
static const ws_schema option_schema = {option_params, WS_COUNT(option_params)};

static const ws_param tile_params[] = {
    {WS_PARAM(ws_cube_tile, face, INT), .max = WS_CUBE_FACES - 1,
     .description = "A face of the cube: 0 to 3 go east from longitude 0, 4 is north and 5 south."},
    {WS_PARAM(ws_cube_tile, level, INT), .max = WS_CUBE_MAX_LEVEL,
     .description = "A face is one tile at level 0, and four times as many at each next level."},
    {WS_PARAM(ws_cube_tile, x, INT), .max = (1 << WS_CUBE_MAX_LEVEL) - 1,
     .description = "The column on its face."},
    {WS_PARAM(ws_cube_tile, y, INT), .max = (1 << WS_CUBE_MAX_LEVEL) - 1,
     .description = "The row on its face."},
};
static const ws_schema tile_schema = {tile_params, WS_COUNT(tile_params)};

typedef struct tile_row {
    double box[12], error_m;
    const char *refine, *uri;
    struct tile_row *children;
    int32_t child_count;
} tile_row;

typedef struct tileset {
    const char *version;
    double error_m, radius_m;
    tile_row root;
} tileset;

static bool has_content(const void *row)
{
    return ((const tile_row *)row)->uri;
}

static bool has_children(const void *row)
{
    return ((const tile_row *)row)->child_count > 0;
}

/* These names are the standard's. */
static const ws_field volume_fields[] = {
    {WS_VECTOR(tile_row, box), .decimals = 3, .description = "A centre and three half axes."},
};
static const ws_record volume_record = {"Tiles3dVolume", WS_FIELDS(volume_fields)};

static const ws_field content_fields[] = {
    {WS_FIELD(tile_row, uri), .description = "A model or a further tileset, from this URL."},
};
static const ws_record content_record = {"Tiles3dContent", WS_FIELDS(content_fields)};

static const ws_record tile_record;
static const ws_field tile_fields[] = {
    {WS_GROUP("boundingVolume", volume_record),
     .description = "Holds this tile's model, and those of all below it."},
    {WS_FIELD_AS("geometricError", tile_row, error_m), .decimals = 3,
     .description = "In metres, if its children are not shown."},
    {WS_FIELD(tile_row, refine), .optional = true, .description = "Children replace their parent."},
    {WS_GROUP("content", content_record), .when = has_content, .description = "What it shows."},
    {WS_LIST(tile_row, children, child_count), .record = &tile_record, .when = has_children,
     .description = "The same ground in more detail."},
};
static const ws_record tile_record = {"Tiles3dTile", WS_FIELDS(tile_fields)};

static const ws_field asset_fields[] = {
    {WS_FIELD(tileset, version), .description = "Of 3D Tiles."},
};
static const ws_record asset_record = {"Tiles3dAsset", WS_FIELDS(asset_fields)};

static const ws_field extras_fields[] = {
    {WS_FIELD(tileset, radius_m), .decimals = 3, .description = "Of the sea's surface."},
};
static const ws_record extras_record = {"Tiles3dExtras", WS_FIELDS(extras_fields)};

static const ws_field tileset_fields[] = {
    {WS_GROUP("asset", asset_record), .description = "What this file is."},
    {WS_FIELD_AS("geometricError", tileset, error_m), .decimals = 3,
     .description = "In metres, if nothing is shown."},
    {WS_GROUP("extras", extras_record), .description = "What a client needs for its ellipsoid."},
    {WS_FIELD(tileset, root), .record = &tile_record, .description = "The largest tile."},
};
static const ws_record tileset_record = {"Tiles3dTileset", WS_FIELDS(tileset_fields)};

/* A planet's size and kind, without its cells. */
static ws_planet traits_of(const tiles3d_args *args)
{
    ws_planet planet;
    ws_planet_choose_traits(&args->planet, &planet);
    return planet;
}

/* URIs are relative, so that they hold behind any proxy, and each repeats the whole query. */
typedef struct uri_form {
    const char *prefix, *query;
} uri_form;

static bool describe_node(ws_arena *arena, const uri_form *form, const ws_cube_node *node,
                          tile_row *out)
{
    *out = (tile_row){.error_m = node->error_m, .child_count = node->child_count};
    memcpy(out->box, node->box, sizeof out->box);
    const ws_cube_tile *tile = &node->tile;
    if (tile->level >= 0) {
        ws_buffer uri = ws_buffer_make(arena);
        ws_buffer_printf(&uri, "%s%d/%d/%d/%d.%s%s", form->prefix, (int)tile->face,
                         (int)tile->level, (int)tile->x, (int)tile->y,
                         node->continued ? "json" : "glb", form->query);
        if (!(out->uri = ws_buffer_string(&uri)))
            return false;
    }
    if (node->child_count > 0 && !(out->children = WS_NEW(arena, tile_row, node->child_count)))
        return false;
    for (int32_t i = 0; i < node->child_count; i++)
        if (!describe_node(arena, form, &node->children[i], &out->children[i]))
            return false;
    return true;
}

static ws_status describe_tileset(ws_call *call, const ws_cube_node *root, const char *prefix,
                                  double error_m, ws_output *out)
{
    ws_buffer url = ws_buffer_make(call->arena);
    ws_link link = {.out = &url, .option_lists = call->option_lists};
    ws_route_link(call->route, call->args, "", &link);
    if (call->common.revision != WS_AUTO)
        ws_link_number(&link, "revision", call->common.revision);
    tileset *set = WS_NEW(call->arena, tileset, 1);
    if (!set || !ws_buffer_string(&url))
        return WS_ERR_MEMORY;
    ws_planet planet = traits_of(call->args);
    *set = (tileset){"1.1", error_m, ws_planet_radius_m(&planet)};
    uri_form form = {prefix, url.data + strcspn(url.data, "?")};
    if (!describe_node(call->arena, &form, root, &set->root))
        return WS_ERR_MEMORY;
    set->root.refine = "REPLACE";
    out->root = set;
    return WS_OK;
}

static ws_status find_ground(ws_call *call, const tiles3d_args *args, const ws_region_query *query,
                             const ws_planet **planet, const ws_settled_region **region)
{
    ws_status status = ws_call_planet(call, &args->planet, args->pack, planet);
    return status == WS_OK ? ws_planet_inhabit(call, &args->planet, query, planet, region) : status;
}

static ws_status view_root(ws_call *call, void *args, const void *facts, ws_output *out)
{
    (void)facts;
    ws_planet planet = traits_of(args);
    ws_cube_node root;
    ws_status status = ws_cube_root(call->arena, &planet, &root);
    return status == WS_OK ? describe_tileset(call, &root, "", 2 * root.error_m, out) : status;
}

static ws_status view_subtree(ws_call *call, void *arguments, const void *facts, ws_output *out)
{
    (void)facts;
    const tiles3d_args *args = arguments;
    ws_planet traits = traits_of(args);
    ws_region_query query = ws_cube_subtree_query(&traits, args->tile);
    const ws_planet *planet;
    const ws_settled_region *region;
    ws_cube_node root;
    ws_status status = find_ground(call, args, &query, &planet, &region);
    if (status == WS_OK)
        status = ws_cube_subtree(call->arena, planet, region, args->tile, &root);
    return status == WS_OK ? describe_tileset(call, &root, "../../../", root.error_m, out) : status;
}

static ws_status view_model(ws_call *call, void *arguments, const void *facts, ws_output *out)
{
    (void)facts;
    const tiles3d_args *args = arguments;
    ws_planet traits = traits_of(args);
    ws_region_query query = ws_cube_content_query(&traits, args->tile);
    const ws_planet *planet;
    const ws_settled_region *region;
    ws_status status = find_ground(call, args, &query, &planet, &region);
    return status == WS_OK ? ws_cube_content(call->arena, planet, region, args->tile,
                                             &args->options, &out->mesh)
                           : status;
}

static ws_status check_tile(ws_call *call, void *arguments)
{
    const tiles3d_args *args = arguments;
    const ws_content *content;
    ws_status status = ws_call_content(call, args->pack, &content);
    if (status == WS_OK)
        status = ws_planet_check(call, &args->planet);
    if (status != WS_OK)
        return status;
    ws_planet planet = traits_of(args);
    if (ws_planet_is_giant(&planet.traits))
        return ws_fail(
            &call->problem, WS_ERR_NOT_FOUND,
            "This planet is a giant, so it has no ground to walk on. Its model is at .glb.");
    if (planet.traits.radius_km < WS_CUBE_LEAST_RADIUS_KM)
        return ws_fail(&call->problem, WS_ERR_PARAM,
                       "'radius_km' is %g, but 3D tiles need at least %g, since this planet's "
                       "valleys would reach its centre.",
                       planet.traits.radius_km, WS_CUBE_LEAST_RADIUS_KM);
    const ws_cube_tile *tile = &args->tile;
    int32_t leaf_level = ws_cube_leaf_level(&planet);
    if (tile->level > leaf_level)
        return ws_fail(&call->problem, WS_ERR_NOT_FOUND,
                       "'level' is %d, but this planet's tiles end at level %d.", (int)tile->level,
                       (int)leaf_level);
    if (ws_maxi(tile->x, tile->y) >> tile->level)
        return ws_fail(&call->problem, WS_ERR_NOT_FOUND,
                       "At level %d, 'x' and 'y' run from 0 to %d.", (int)tile->level,
                       (1 << tile->level) - 1);
    return WS_OK;
}

static ws_cost tile_cost(const void *arguments, ws_format format)
{
    const tiles3d_args *args = arguments;
    ws_planet traits = traits_of(args);
    bool is_model = format == WS_FORMAT_GLB;
    ws_region_query query = is_model ? ws_cube_content_query(&traits, args->tile)
                                     : ws_cube_subtree_query(&traits, args->tile);
    ws_cost planet = ws_planet_cost(&args->planet);
    ws_cost towns = ws_inhabit_cost(&args->planet, 2 * query.disc.radius_m, query.spacing_m);
    return (ws_cost){planet.cpu_ms + towns.cpu_ms + (is_model ? 12 : 4),
                     planet.megabytes + towns.megabytes + (is_model ? 32 : 1),
                     .memoised_ms = planet.cpu_ms + towns.cpu_ms};
}

static const ws_route routes[] = {
    {
        .path = "/planet/{seed}/3d/tileset",
        .summary = "A whole planet as 3D Tiles",
        .description = "Give this URL, ending in .json, to CesiumJS, 3DTilesRendererJS, or Cesium "
                       "for Unity or Unreal. It is in metres from the planet's centre, with z "
                       "through the north pole and x through longitude 0.",
        .args_size = sizeof(tiles3d_args),
        .groups = {{&ws_planet_schema, offsetof(tiles3d_args, planet)},
                   {&option_schema, offsetof(tiles3d_args, options)},
                   {&pack_schema, 0}},
        .check = check_tile,
        .record = &tileset_record,
        .views = {{WS_FORMAT_JSON, view_root}},
        .examples = {"/planet/42/3d/tileset.json"},
    },
    {
        .path = "/planet/{seed}/3d/{face}/{level}/{x}/{y}",
        .summary = "One 3D tile, or the tileset beneath it",
        .description =
            "Clients find these from tileset.json. The GLB is the tile's ground and what "
            "stands on it, and the JSON lists the next few levels.",
        .args_size = sizeof(tiles3d_args),
        .groups = {{&ws_planet_schema, offsetof(tiles3d_args, planet)},
                   {&option_schema, offsetof(tiles3d_args, options)},
                   {&pack_schema, 0},
                   {&tile_schema, offsetof(tiles3d_args, tile)}},
        .check = check_tile,
        .cost = tile_cost,
        .record = &tileset_record,
        .views = {{WS_FORMAT_JSON, view_subtree},
                  {WS_FORMAT_GLB, view_model, .compressible = true}},
        .examples = {"/planet/42/3d/0/3/2/5.json?cells=5000",
                     "/planet/42/3d/4/0/0/0.glb?cells=5000",
                     "/planet/42/3d/2/19/24012/18696.glb?cells=5000"},
    },
};

const ws_generator ws_tiles3d_generator = {"tiles3d", "Planets to walk on, as 3D Tiles.", 2,
                                           WS_ROUTES(routes)};
