/* /planet/{seed}/patch: squares of ground on a flat map, for engines whose worlds are flat. */
#include "api/routes/planet/patch.h"

#include "api/pack.h"
#include "api/routes/planet/inhabit.h"
#include "api/tiled.h"
#include "gen/planet/stages.h"
#include "render/mesh/vivid.h"
#include "render/patch/heightfield.h"
#include "render/patch/layers.h"
#include "render/patch/model.h"
#include "render/patch/overworld.h"
#include "render/planet/map.h"

typedef enum layer {
    COLOUR,
    ALBEDO,
    HEIGHT,
    WATER,
    MATERIALS,
    BIOME
} layer;
static const char *const layer_names[] = {"colour",    "albedo", "height", "water",
                                          "materials", "biome",  NULL};

typedef enum object_filter {
    ALL,
    LARGE,
    BUILDINGS,
    NONE
} object_filter;
static const char *const filter_names[] = {"all", "large", "buildings", "none", NULL};
static const uint32_t filter_groups[NONE + 1] = {
    [ALL] = WS_ALL_SCENERY, [LARGE] = 1U << WS_SCENERY_TREE | 1U << WS_SCENERY_DEPOSIT};
/* The widest patch for which each filter is the default. */
static const int32_t filter_up_to_m[NONE] = {[ALL] = 512, [LARGE] = 1024, [BUILDINGS] = 4096};

enum {
    MOST_SAMPLES_PER_M = 16,
    OVERWORLD_TILE_M = 2
};

typedef struct patch_args {
    ws_planet_params planet;
    ws_patch_params patch;
    int32_t layer, objects, texture_px;
    double base_m, step_m, error_m;
    ws_model_detail detail;
    bool interior;
    const char *pack;
} patch_args;

static const ws_param pack_param = {WS_PACK_PARAM(patch_args)};
static const ws_schema pack_schema = {&pack_param, 1};

#define PATCH(name, member, type) WS_PARAM_AS(name, patch_args, patch.member, type)

static const ws_param patch_params[] = {
    {PATCH("x", x, INT), .min = -400000, .max = 400000,
     .description = "Patches east of the origin."},
    {PATCH("y", y, INT), .min = -400000, .max = 400000,
     .description = "Patches south of the origin."},
    {PATCH("lat", latitude, REAL), .min = -90, .max = 90, .required = true,
     .description = "The flat map's origin, which is the north-west corner of patch 0, 0."},
    {PATCH("lon", longitude, REAL), .min = -180, .max = 180, .required = true,
     .description = "The flat map's origin."},
    {PATCH("size_m", size_m, INT), .min = 16, .max = 65536, .initial = 256,
     .description = "The length of a side."},
    {PATCH("samples", samples, INT), .min = 3, .max = 1025, .automatic = true,
     .description = "Heights each way, with both edges: 257, or as tmj one for every 2 m. Unity "
                    "takes 257, 513 or 1025, and Unreal 253, 505 or 1009."},
    {WS_PARAM(patch_args, layer, CHOICE), .options = layer_names, .automatic = true,
     .description = "What to show: colour, or as r16 and f32, height. Those two also hold water, "
                    "which is then the height of its surface."},
    {WS_PARAM(patch_args, objects, CHOICE), .options = filter_names, .automatic = true,
     .description =
         "What stands on it, as json, glb or tmj. `large` is buildings, trees and deposits. Left "
         "out, it is all up to 512 m, large to 1,024 m and buildings to 4,096 m."},
    {WS_PARAM(patch_args, texture_px, INT), .min = 16, .max = 2048, .automatic = true,
     .description = "The side of the colour and albedo layers, and of a model's texture. Left out, "
                    "it is one less than `samples`."},
    {WS_PARAM(patch_args, base_m, REAL), .min = -WS_PLANET_MAX_HEIGHT_M,
     .max = WS_PLANET_MAX_HEIGHT_M, .initial = -WS_PLANET_MAX_HEIGHT_M,
     .description = "For 16-bit heights: metres = base_m + value * step_m."},
    {WS_PARAM(patch_args, step_m, REAL), .min = 0.001, .max = 1, .initial = 0.5,
     .description = "For 16-bit heights. Those beyond the range are clamped."},
    {WS_PARAM(patch_args, error_m, REAL), .max = 1000, .initial = WS_HEIGHTFIELD_ERROR_M,
     .description = "How far a model's ground may be from the heights, to save triangles. With 0, "
                    "or unless `samples` is one more than a power of two, every height is kept."},
    {WS_PARAM_AS("lod", patch_args, detail.lod, INT), .max = 3, .initial = 2,
     .description = "The detail of a model's objects, from 0, the finest, to 3."},
    {WS_PARAM_AS("collision", patch_args, detail.collision, BOOL),
     .description = "Adds a collision mesh for a model's objects."},
    {WS_PARAM(patch_args, interior, BOOL),
     .description = "Gives a model's buildings open doors, rooms and stairs. One with over 1,500 "
                    "square metres of floor has only its lowest storeys."},
};
static const ws_schema patch_schema = {patch_params, WS_COUNT(patch_params)};

/* The arguments, with nothing left automatic. */
static patch_args resolve_defaults(const void *arguments, ws_format format)
{
    patch_args args = *(const patch_args *)arguments;
    if (args.patch.samples == WS_AUTO)
        args.patch.samples =
            format == WS_FORMAT_TMJ ? ws_mini(args.patch.size_m / OVERWORLD_TILE_M, 256) + 1 : 257;
    if (args.texture_px == WS_AUTO)
        args.texture_px = args.patch.samples - 1;
    if (args.layer == WS_AUTO)
        args.layer = format == WS_FORMAT_R16 || format == WS_FORMAT_F32 ? HEIGHT : COLOUR;
    if (args.objects == WS_AUTO)
        for (args.objects = ALL;
             args.objects < NONE && args.patch.size_m > filter_up_to_m[args.objects];)
            args.objects++;
    return args;
}

static double reach_m(const ws_planet_params *traits)
{
    return floor(WS_PATCH_REACH * 1000 * traits->radius_km);
}

static ws_status check_patch(ws_call *call, void *arguments)
{
    ws_format format = call->view->format;
    patch_args args = resolve_defaults(arguments, format);
    const ws_patch_params *patch = &args.patch;
    ws_status status = ws_planet_check(call, &args.planet);
    if (status != WS_OK)
        return status;
    ws_planet planet;
    ws_planet_choose_traits(&args.planet, &planet);
    if (ws_planet_is_giant(&planet.traits))
        return ws_fail(&call->problem, WS_ERR_NOT_FOUND,
                       "This planet is a giant, so it has no ground.");
    double far_m =
        (double)ws_maxi(ws_maxi(patch->x + 1, -patch->x), ws_maxi(patch->y + 1, -patch->y)) *
        patch->size_m;
    if (far_m > reach_m(&planet.traits))
        return ws_fail(&call->problem, WS_ERR_PARAM,
                       "'x', 'y' and 'size_m' reach %" PRId64
                       " m from 'lat' and 'lon', but on this planet a flat map holds for %" PRId64
                       " m. Start a new map nearer by.",
                       (int64_t)far_m, (int64_t)reach_m(&planet.traits));
    if (ws_maxi(patch->samples - 1, args.texture_px) > MOST_SAMPLES_PER_M * patch->size_m)
        return ws_fail(&call->problem, WS_ERR_PARAM,
                       "'samples' and 'texture_px' may be at most %d for each metre of 'size_m'.",
                       MOST_SAMPLES_PER_M);
    if ((format == WS_FORMAT_R16 || format == WS_FORMAT_F32) && args.layer != HEIGHT &&
        args.layer != WATER)
        return ws_fail(&call->problem, WS_ERR_PARAM,
                       "'layer' is %s, but r16 and f32 hold only height and water. Ask for a PNG.",
                       layer_names[args.layer]);
    return args.layer > ALBEDO ? ws_call_require_lossless(call, "layer") : WS_OK;
}

static void add_cost(ws_cost *total, double amount, ws_cost each)
{
    total->cpu_ms += amount * each.cpu_ms;
    total->megabytes += amount * each.megabytes;
}

static ws_cost patch_cost(const void *arguments, ws_format format)
{
    /* For a million of each. A place is a candidate for scenery; about half hold something. */
    static const ws_cost sample = {110, 54}, texel = {130, 26}, vertex = {60, 130},
                         tile = {250, 150};
    static const ws_cost place = {1500, 700},
                         modelled[] = {{25000, 60000}, {8000, 20000}, {3000, 7000}, {2000, 4000}};
    static const ws_cost lots_per_km2[] = {{700, 900}, {250, 300}, {60, 80}, {12, 16}};
    static const ws_cost interiors_per_km2 = {9000, 7000};
    const double densest_km2 = 12, crown_spacing_m = 2.75;
    patch_args args = resolve_defaults(arguments, format);
    bool picture = format == WS_FORMAT_PNG || format == WS_FORMAT_JPEG;
    bool textured = format == WS_FORMAT_GLB || (picture && args.layer <= ALBEDO);
    bool listed = format == WS_FORMAT_JSON || format == WS_FORMAT_GLB || format == WS_FORMAT_TMJ;
    double size_m = args.patch.size_m, km2 = size_m * size_m / 1e6;
    double samples = (args.patch.samples + 2.0) * (args.patch.samples + 2.0) / 1e6;
    double spacing_m =
        ws_min(ws_patch_spacing_m(&args.patch), textured ? size_m / args.texture_px : size_m);
    ws_cost cost = ws_planet_cost(&args.planet);

    add_cost(
        &cost, listed ? 1.2 : 1,
        ws_inhabit_cost(&args.planet, size_m,
                        listed && args.objects != NONE ? WS_PATCH_OBJECT_SPACING_M : spacing_m));
    cost.memoised_ms = cost.cpu_ms;
    add_cost(&cost, 1, (ws_cost){2, 4});
    add_cost(&cost, picture && textured ? 0 : samples, sample);
    add_cost(&cost, picture && !textured ? samples : 0, texel);
    add_cost(&cost, textured ? args.texture_px * (args.texture_px / 1e6) : 0, texel);
    add_cost(&cost, format == WS_FORMAT_GLB ? samples : 0, vertex);
    add_cost(&cost, format == WS_FORMAT_TMJ ? samples : 0, tile);
    if (picture && args.layer == COLOUR && size_m / args.texture_px < crown_spacing_m)
        add_cost(&cost, km2 * ws_scenery_places_per_km2(WS_ALL_SCENERY) / 1e6, (ws_cost){500, 100});
    if (!listed || args.objects == NONE)
        return cost;
    double places = km2 * ws_scenery_places_per_km2(filter_groups[args.objects]) / 1e6;
    add_cost(&cost, places, format == WS_FORMAT_GLB ? modelled[args.detail.lod] : place);
    add_cost(&cost, ws_min(km2, densest_km2),
             format == WS_FORMAT_GLB ? lots_per_km2[args.detail.lod] : (ws_cost){6, 4});
    add_cost(&cost, format == WS_FORMAT_GLB && args.interior ? km2 : 0, interiors_per_km2);
    return cost;
}

/* The planet with whatever people have made that shows at a spacing. */
static ws_status inhabit(ws_call *call, const patch_args *args, double spacing_m, bool drawn,
                         const ws_planet **planet, const ws_settled_region **region)
{
    ws_region_query query = ws_patch_region(*planet, &args->patch, spacing_m, drawn);
    return ws_planet_inhabit(call, &args->planet, &query, planet, region);
}

static ws_status generate_planet(ws_call *call, void *args, const void **facts)
{
    /* The JSON's links each choose their own layer. */
    if (call->view->format == WS_FORMAT_JSON)
        ((patch_args *)args)->layer = WS_AUTO;
    const ws_planet *planet = NULL;
    ws_status status = ws_call_planet(call, &((const patch_args *)args)->planet,
                                      ((const patch_args *)args)->pack, &planet);
    *facts = planet;
    return status;
}

static ws_status sample_ground(ws_call *call, const patch_args *args, const ws_planet *planet,
                               bool whole, ws_patch_ground *out)
{
    ws_status status = inhabit(call, args, ws_patch_spacing_m(&args->patch), false, &planet, NULL);
    return status == WS_OK ? ws_patch_sample(call->arena, planet, &args->patch, whole, out)
                           : status;
}

static ws_status shade(ws_call *call, const patch_args *args, const ws_planet *planet,
                       ws_planet_layer shown, ws_raster *out)
{
    bool texture = shown == WS_PLANET_COLOUR || shown == WS_PLANET_ALBEDO;
    int32_t cells = texture ? args->texture_px : args->patch.samples - 1;
    ws_flat_grid grid = ws_patch_cells(planet, &args->patch, cells);
    grid.width = grid.height = cells + !texture;
    ws_status status =
        inhabit(call, args, (double)args->patch.size_m / cells, texture, &planet, NULL);
    return status == WS_OK ? ws_planet_shade_grid(call->arena, planet, shown, &grid, texture, out)
                           : status;
}

static ws_status gather(ws_call *call, const patch_args *args, const ws_planet *planet,
                        ws_patch_facts **out)
{
    ws_patch_facts *facts = *out = WS_NEW(call->arena, ws_patch_facts, 1);
    if (!facts)
        return WS_ERR_MEMORY;
    const ws_patch_params *patch = &args->patch;
    *facts = (ws_patch_facts){
        .params = *patch,
        .corner = ws_patch_corner(patch),
        .middle_degrees = ws_sphere_degrees(ws_patch_region(planet, patch, 1, false).disc.centre),
        .spacing_m = ws_patch_spacing_m(patch),
        .reach_m = reach_m(&planet->traits),
        .lowest_m = WS_PLANET_MAX_HEIGHT_M,
        .highest_m = -WS_PLANET_MAX_HEIGHT_M,
        .planet = planet,
    };
    ws_vivid_style(planet, &facts->style);
    ws_status status =
        sample_ground(call, args, planet, call->view->format == WS_FORMAT_TMJ, &facts->ground);
    for (int32_t y = 0; status == WS_OK && y < patch->samples; y++)
        for (int32_t x = 0; x < patch->samples; x++) {
            float elevation_m = ws_patch_elevation_m(&facts->ground, x, y);
            facts->lowest_m = ws_minf(facts->lowest_m, elevation_m);
            facts->highest_m = ws_maxf(facts->highest_m, elevation_m);
        }
    if (status != WS_OK || args->objects == NONE)
        return status;
    status = inhabit(call, args, WS_PATCH_OBJECT_SPACING_M, false, &planet, &facts->region);
    return status == WS_OK ? ws_patch_objects(call->arena, planet, facts->region, patch,
                                              filter_groups[args->objects], &facts->objects,
                                              &facts->object_count)
                           : status;
}

static ws_status view_facts(ws_call *call, void *arguments, const void *planet, ws_output *out)
{
    patch_args args = resolve_defaults(arguments, call->view->format);
    ws_patch_facts *facts;
    ws_status status = gather(call, &args, planet, &facts);
    out->root = facts;
    return status == WS_OK && call->view->format == WS_FORMAT_TMJ ? ws_patch_tiled(call, facts, out)
                                                                  : status;
}

static ws_status view_raster(ws_call *call, void *arguments, const void *planet, ws_output *out)
{
    static const ws_planet_layer shaded[] = {[COLOUR] = WS_PLANET_COLOUR,
                                             [ALBEDO] = WS_PLANET_ALBEDO,
                                             [WATER] = WS_PLANET_WATER,
                                             [BIOME] = WS_PLANET_BIOME};
    ws_format format = call->view->format;
    patch_args args = resolve_defaults(arguments, format);
    if (format == WS_FORMAT_PNG && args.layer != HEIGHT && args.layer != MATERIALS)
        return shade(call, &args, planet, shaded[args.layer], &out->raster);
    if (args.layer == MATERIALS) {
        ws_patch_ground ground;
        ws_status status = sample_ground(call, &args, planet, true, &ground);
        return status == WS_OK ? ws_patch_materials(call->arena, &ground, &out->raster) : status;
    }
    const ws_planet *graded = planet;
    ws_status status = inhabit(call, &args, ws_patch_spacing_m(&args.patch), false, &graded, NULL);
    if (status == WS_OK)
        status =
            ws_patch_heights(call->arena, graded, &args.patch, args.layer == WATER, &out->raster);
    if (status == WS_OK && format != WS_FORMAT_F32)
        ws_heights_quantise(&out->raster, args.base_m, args.step_m);
    return status;
}

static ws_status view_model(ws_call *call, void *arguments, const void *planet, ws_output *out)
{
    patch_args args = resolve_defaults(arguments, WS_FORMAT_GLB);
    ws_patch_ground ground;
    ws_raster *texture = WS_NEW(call->arena, ws_raster, 1);
    ws_patch_scene scene = {.planet = planet,
                            .ground = &ground,
                            .texture = texture,
                            .error_m = args.error_m,
                            .groups = filter_groups[args.objects],
                            .detail = args.detail,
                            .interiors = args.interior};
    ws_status status = texture ? sample_ground(call, &args, planet, false, &ground) : WS_ERR_MEMORY;
    if (status == WS_OK)
        status = shade(call, &args, planet, WS_PLANET_ALBEDO, texture);
    if (status == WS_OK && args.objects != NONE)
        status =
            inhabit(call, &args, WS_PATCH_OBJECT_SPACING_M, false, &scene.planet, &scene.region);
    return status == WS_OK ? ws_patch_model(call->arena, &scene, &out->mesh) : status;
}

static ws_status view_tileset(ws_call *call, void *args, const void *facts, ws_output *out)
{
    (void)args;
    (void)facts;
    return ws_overworld_tileset(call->arena, &out->raster);
}

static ws_cost tileset_cost(const void *args, ws_format format)
{
    (void)args;
    (void)format;
    return (ws_cost){15, 4};
}

static const ws_route routes[] = {
    {
        .path = "/planet/{seed}/patch/{x}/{y}",
        .summary = "A square of a planet's ground, true to scale",
        .description =
            "For engines with flat worlds: heights, textures, water and objects; a model; or a "
            "tile map. Patches share their edges exactly, and rows run from north to south.",
        .args_size = sizeof(patch_args),
        .groups = {{&ws_planet_schema, offsetof(patch_args, planet)},
                   {&patch_schema, 0},
                   {&pack_schema, 0}},
        .check = check_patch,
        .cost = patch_cost,
        .generate = generate_planet,
        .record = &ws_patch_record,
        .views = {{WS_FORMAT_JSON, view_facts},
                  {WS_FORMAT_PNG, view_raster},
                  {WS_FORMAT_R16, view_raster},
                  {WS_FORMAT_F32, view_raster},
                  {WS_FORMAT_GLB, view_model},
                  {WS_FORMAT_TMJ, view_facts, .record = &ws_tiled_record}},
        .examples = {"/planet/42/patch/0/0?lat=-29.1765&lon=44.3126&size_m=64&samples=33",
                     "/planet/42/patch/0/0.png?lat=-29.1765&lon=44.3126",
                     "/planet/42/patch/0/0.png?lat=-38&lon=-95&layer=materials&samples=65",
                     "/planet/42/patch/1/-1.r16?lat=-38&lon=-95&samples=65&base_m=0&step_m=0.1",
                     "/planet/42/patch/-1/0.f32?lat=90&lon=0&samples=65&type=barren&cells=5000",
                     "/planet/42/patch/0/0.glb?lat=-29.1765&lon=44.3126&size_m=128&samples=65",
                     "/planet/42/patch/0/0.tmj?lat=-29.1765&lon=44.3126&size_m=64"},
    },
    {
        .path = "/planet/{seed}/patch/tileset",
        .summary = "The tileset of a patch's Tiled map",
        .description = "It is the same for every planet.",
        .args_size = sizeof(ws_tileset_args),
        .groups = {{&ws_tileset_args_schema, 0}},
        .cost = tileset_cost,
        .views = {{WS_FORMAT_PNG, view_tileset, .direct = true, .png_only = true}},
        .examples = {"/planet/42/patch/tileset.png"},
    },
};

const ws_generator ws_patch_generator = {
    "patch", "A planet's ground as flat squares, for game engines.", 2, WS_ROUTES(routes)};
