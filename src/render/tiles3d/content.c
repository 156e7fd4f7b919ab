/*
 * A tile replaces its parent, so each holds everything that shows at its level, and a thing is in
 * the one tile of each level that holds its middle. A client shows a tile from about twice its own
 * width away, so that width decides what is worth modelling, and how finely.
 */
#include "render/tiles3d/content.h"

#include "render/settlement/scenery_models.h"
#include "render/tiles3d/surface.h"

typedef struct tile_detail {
    double widest_m; /* The widest tile that has this much. */
    ws_structure_detail structures;
    ws_scenery_detail trees, undergrowth;
} tile_detail;

enum {
    TREES = 1 << WS_SCENERY_TREE,
    STONES = 1 << WS_SCENERY_STONE | 1 << WS_SCENERY_DEPOSIT,
    PLANTS_AND_STONES = 1 << WS_SCENERY_PLANT | STONES
};

/* The first is for leaves, whatever their width. Tiles wider than the last have only ground. */
static const tile_detail DETAILS[] = {
    {.widest_m = 0,
     .structures = {.lod = 0, .tree_lod = 0, .small = true, .interiors = true},
     .trees = {.lod = 0, .groups = TREES, .share = 1},
     .undergrowth = {.lod = 0, .groups = PLANTS_AND_STONES, .share = 1}},
    {.widest_m = 70,
     .structures = {.lod = 1, .tree_lod = 1, .small = true},
     .trees = {.lod = 1, .groups = TREES, .share = 1},
     .undergrowth = {.lod = 1, .groups = PLANTS_AND_STONES, .share = 1}},
    {.widest_m = 140,
     .structures = {.lod = 2, .tree_lod = 2, .small = true},
     .trees = {.lod = 2, .groups = TREES, .share = 1},
     .undergrowth = {.lod = 2, .groups = STONES, .share = 0.5}},
    {.widest_m = 280,
     .structures = {.lod = 3, .tree_lod = 3, .small = true},
     .trees = {.lod = 3, .groups = TREES, .share = 0.5}},
    {.widest_m = 560,
     .structures = {.lod = 3, .smallest_m = 7},
     .trees = {.lod = 3, .groups = TREES, .share = 0.12}},
    {.widest_m = 1100,
     .structures = {.lod = 3, .smallest_m = 16},
     .trees = {.lod = 3, .groups = TREES, .share = 0.02}},
    {.widest_m = 2200, .structures = {.lod = 3, .smallest_m = 32}},
    {.widest_m = 4400, .structures = {.lod = 3, .smallest_m = 70}},
};

static const tile_detail *detail_of(const ws_planet *planet, ws_cube_tile tile)
{
    double width_m =
        tile.level < ws_cube_leaf_level(planet) ? ws_cube_disc(planet, tile).radius_m * sqrt(2) : 0;
    for (int32_t i = 0; i < WS_COUNT(DETAILS); i++)
        if (width_m <= DETAILS[i].widest_m)
            return &DETAILS[i];
    return NULL;
}

bool ws_cube_widens_trees(const ws_planet *planet, ws_cube_tile tile)
{
    const tile_detail *detail = detail_of(planet, tile);
    return !detail || detail->trees.share < 1;
}

ws_region_query ws_cube_content_query(const ws_planet *planet, ws_cube_tile tile)
{
    /* The ring of samples round the mesh lies one cell outside the tile. */
    ws_ground_disc disc = ws_cube_disc(planet, tile);
    disc.radius_m *= 1 + 3.0 / WS_CUBE_CELLS;
    double texel_m =
        ws_cube_level_m(planet, tile.level) / ws_surface_texture_side(planet, tile.level);
    /* The first tiles are too curved for a disc. */
    return (ws_region_query){.disc = disc,
                             .spacing_m = tile.level < 2 ? WS_TOWNS_SHOW_M : texel_m,
                             .graded = detail_of(planet, tile),
                             .drawn = true};
}

static bool height_within(const void *context, ws_vec3 point, double *height_m)
{
    const ws_tile_terrain *terrain = context;
    ws_vec2 place = ws_cube_place(terrain->tile, point);
    if (!ws_cube_place_is_within(place))
        return false;
    *height_m = ws_terrain_height_m(terrain, place);
    return true;
}

static ws_vec3 position_within(const void *terrain, ws_vec3 point, double height_m)
{
    return ws_terrain_position(terrain, point, height_m);
}

/* Only trees and rocks keep clear of a landmark. Its ground is as wild as any. */
static void overgrow_landmarks(const ws_settled_region *region, ws_tile_terrain *terrain)
{
    for (int32_t n = 0; n < region->site_count; n++) {
        const ws_region_site *site = &region->sites[n];
        for (int32_t i = 0; ws_place_is_landmark(&site->place) && i < WS_TERRAIN_SAMPLES; i++)
            if (ws_sphere_chord(terrain->points[i], site->map.origin) * terrain->radius_m <
                WS_LANDMARK_CLEARING_M + terrain->cell_m)
                terrain->samples[i].cleared = 0;
    }
}

/* Appends the parts for all that stands on the ground. */
static ws_status add_things(ws_arena *arena, const ws_ground_model *model,
                            const ws_settled_region *region, ws_cube_tile tile, bool instancing,
                            ws_mesh_part *parts, int32_t *count)
{
    const tile_detail *detail = detail_of(model->planet, tile);
    ws_instanced_scenery *instanced = instancing ? WS_ZEROED(arena, ws_instanced_scenery, 1) : NULL;
    if (!model->scene || (instancing && !instanced))
        return WS_ERR_MEMORY;
    ws_status status =
        region ? ws_ground_model_add_structures(arena, model, region, &detail->structures) : WS_OK;
    ws_ground_disc disc = ws_cube_disc(model->planet, tile);
    if (status == WS_OK && detail->trees.groups)
        status = ws_ground_model_add_scenery(arena, model, disc, &detail->trees, instanced);
    if (status == WS_OK && detail->undergrowth.groups)
        status = ws_ground_model_add_scenery(arena, model, disc, &detail->undergrowth, instanced);
    ws_mesh_part *baked = parts + *count;
    if (status == WS_OK)
        status = ws_scene_mesh_finish(model->scene, "things", baked, count);
    if (status != WS_OK || !instanced)
        return status;
    ws_mesh_part *prototypes = parts + *count;
    *count += instanced->count;
    return ws_instanced_scenery_finish(instanced, baked, prototypes);
}

ws_status ws_cube_content(ws_arena *arena, const ws_planet *planet, const ws_settled_region *region,
                          ws_cube_tile tile, const ws_tile_options *options, ws_mesh *out)
{
    ws_tile_terrain *terrain = WS_NEW(arena, ws_tile_terrain, 1);
    ws_mesh_part *parts =
        WS_NEW(arena, ws_mesh_part, WS_SURFACE_PARTS + WS_SCENE_PARTS + WS_MAX_PROTOTYPES);
    if (!terrain || !parts)
        return WS_ERR_MEMORY;
    *out = (ws_mesh){.name = "tile", .parts = parts, .origin = &terrain->model_origin};
    ws_status status = ws_terrain_sample(arena, planet, tile, terrain);
    if (status == WS_OK && region)
        overgrow_landmarks(region, terrain);
    if (status == WS_OK)
        status = ws_surface_mesh(arena, planet, terrain, parts, &out->part_count);
    if (status != WS_OK || !detail_of(planet, tile))
        return status;
    ws_ground_model model = {.scene = ws_scene_mesh_make(arena, false, options->night),
                             .planet = planet,
                             .cell_m = ws_cube_level_m(planet, tile.level) / WS_CUBE_CELLS,
                             .height = height_within,
                             .position = position_within,
                             .context = terrain};
    return add_things(arena, &model, region, tile, options->instancing, parts, &out->part_count);
}
