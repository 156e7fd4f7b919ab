/*
 * An island is stored as height columns and a list of props, and is painted into voxels only for
 * the box that is asked for (paint.c). That keeps chunks of a large island cheap.
 *
 * The main island and each islet is a "land" (land.h), made by the same steps:
 *
 * 1. outline.c: the coast, the distance from it, and the ponds and streams.
 * 2. top.c and underside.c: two heightmaps, cut by one erosion map so that their edges meet.
 * 3. cover.c: columns of rock strata, soil, sand and ground cover.
 *
 * scatter.c then places ores, a landmark, trees and the rest, which props.c draws with the
 * shapes of brush.c.
 */
#include "gen/island/props.h"

const char *const ws_island_climates[] = {"temperate", "autumn",   "tropical", "desert",
                                          "frozen",    "volcanic", "fungal",   NULL};
const char *const ws_material_names[] = {
    "rock", "soil",   "fertile_soil", "sand", "grass",  "snow", "ash",  "water",   "ice", "lava",
    "wood", "leaves", "flowers",      "coal", "copper", "iron", "gold", "crystal", NULL};
const char *const ws_island_stages[] = {"heights", "offset", "erosion",   "top",
                                        "depths",  "spikes", "underside", NULL};

const char *const ws_island_landmarks[] = {"none",       "tower",   "stones",
                                           "great_tree", "crystal", NULL};

static const ws_param params_table[] = {
    {WS_SEED_PARAM(ws_island_params)},
    {WS_PARAM(ws_island_params, size, INT), .min = 32, .max = 512, .initial = 128, .world = true,
     .description = "Voxels across, islets included. A voxel is one metre."},
    {WS_PARAM(ws_island_params, climate, CHOICE), .options = ws_island_climates, .automatic = true,
     .world = true, .description = "Its rock, ground, water and trees. Islets have their own."},
};
const ws_schema ws_island_schema = {params_table, WS_COUNT(params_table)};

static const double climate_weights[WS_ISLAND_CLIMATE_COUNT] = {4, 2, 2.5, 2, 2, 1.3, 1.5};

/* Voxels between an islet and its island: room for a vine on each, and a gap. */
static const double ISLET_MARGIN = 3;

static int32_t choose_climate(const ws_island_params *params)
{
    ws_rng rng = ws_rng_make(ws_seed_child(params->seed, "climate"));
    return params->climate != WS_AUTO
               ? params->climate
               : ws_rng_weighted(&rng, climate_weights, WS_ISLAND_CLIMATE_COUNT);
}

/*
 * Where islets may be: turns in degrees from the way to the usual camera, and heights as shares of
 * the size. They keep to the sides of that picture, low in front and high behind.
 */
static const struct {
    double turn_deg, height;
} islet_slots[WS_MAX_ISLETS] = {{92, 0.07}, {-54, -0.22}, {-138, 0.2},
                                {-94, 0},   {54, -0.24},  {136, 0.22}};

/* As shares of the island's size and height scale. */
static const double SAME_CLIMATE_CHANCE = 0.45;
static const ws_island_range ISLET_SIZE = {0.12, 0.18}, ISLET_HEIGHT_JITTER = {-0.06, 0.06};

/* Places an islet as far out as the volume allows. The main island keeps clear of it. */
static ws_land place_islet(const ws_island *island, int32_t slot, double side, ws_rng *rng)
{
    ws_land islet = {.seed = ws_rng_next(rng), .islet = true};
    double turn_deg = 45 + side * islet_slots[slot].turn_deg + ws_rng_range(rng, -5, 5);
    ws_vec2 way = ws_vec2_turned((ws_vec2){1, 0}, turn_deg * WS_RADIANS_PER_DEGREE);
    double cornered = 1 / ws_max(fabs(way.x), fabs(way.y)), size = island->size;
    islet.size = ws_maxi((int32_t)(size * ws_island_random(rng, ISLET_SIZE) * cornered), 8);
    int32_t last = island->size - islet.size;
    double away = last / 2.0 * cornered;
    islet.at[0] = ws_clampi((int32_t)(last / 2.0 + way.x * away), 0, last) - island->origin[0];
    islet.at[2] = ws_clampi((int32_t)(last / 2.0 + way.y * away), 0, last) - island->origin[2];
    islet.at[1] =
        (int32_t)(ws_land_height_scale(island->size) *
                  (islet_slots[slot].height + ws_island_random(rng, ISLET_HEIGHT_JITTER)));
    bool same_climate = ws_rng_chance(rng, SAME_CLIMATE_CHANCE);
    int32_t other = ws_rng_weighted(rng, climate_weights, WS_ISLAND_CLIMATE_COUNT);
    islet.climate = same_climate ? island->climate : other;
    return islet;
}

static ws_status make_lands(ws_arena *arena, ws_island *island, ws_island_plan *plan)
{
    ws_rng rng = ws_rng_make(ws_seed_child(island->seed, "islets"));
    ws_land_circle *keep_out = WS_NEW(arena, ws_land_circle, WS_MAX_ISLETS);
    if (!keep_out)
        return WS_ERR_MEMORY;
    int32_t count = ws_rng_between(&rng, 2, island->size < 64 ? 3 : WS_MAX_ISLETS - 1);
    double side = ws_rng_chance(&rng, 0.5) ? 1 : -1;
    for (int32_t i = 0; i < count; i++) {
        ws_land *islet = &plan->lands[1 + i];
        *islet = place_islet(island, i, side, &rng);
        double half = islet->size / 2.0;
        keep_out[i] = (ws_land_circle){
            {islet->at[0] + island->origin[0] + half, islet->at[2] + island->origin[2] + half},
            half + ISLET_MARGIN};
    }
    plan->lands[0] = (ws_land){.seed = island->seed,
                               .size = island->size,
                               .climate = island->climate,
                               .at = {-island->origin[0], 0, -island->origin[2]},
                               .keep_out = keep_out,
                               .keep_out_count = count};
    plan->land_count = 1 + count;
    for (int32_t i = 0; i < plan->land_count; i++)
        if (ws_land_make(arena, &plan->lands[i]) != WS_OK)
            return WS_ERR_MEMORY;
    return WS_OK;
}

static ws_status scatter_props(ws_arena *arena, ws_island *island, ws_island_plan *plan)
{
    ws_buffer props = ws_buffer_make(arena), veins = ws_buffer_make(arena);
    ws_scatter_ores(&plan->lands[0], &props, &veins);
    island->landmark = ws_place_landmark(&plan->lands[0], &props, &island->landmark_m);
    for (const ws_land *land = plan->lands; land < plan->lands + plan->land_count; land++) {
        ws_scatter_rim(land, &props);
        island->tree_count += ws_scatter_trees(land, island->size, &props);
        ws_scatter_undergrowth(land, island->size, &props);
    }
    ws_scatter_debris(&plan->lands[0], &props);
    plan->props = (const ws_island_prop *)props.data;
    plan->prop_count = (int32_t)(props.size / sizeof(ws_island_prop));
    island->ores = (const ws_ore_vein *)veins.data;
    island->ore_count = (int32_t)(veins.size / sizeof(ws_ore_vein));
    return props.failed || veins.failed ? WS_ERR_MEMORY : WS_OK;
}

int32_t ws_island_most_height(int32_t size)
{
    return (int32_t)(ws_land_height_scale(size) * 1.1) + 30;
}

static void measure_height(ws_island *island, const ws_island_plan *plan)
{
    int32_t lowest = 0, highest = 0;
    for (const ws_land *land = plan->lands; land < plan->lands + plan->land_count; land++) {
        lowest = ws_mini(lowest, land->at[1] + land->lowest);
        highest = ws_maxi(highest, land->at[1] + land->highest);
    }
    for (int32_t i = 0, low, high; i < plan->prop_count; i++) {
        ws_island_prop_levels(&plan->props[i], &low, &high);
        lowest = ws_mini(lowest, low);
        highest = ws_maxi(highest, high);
    }
    island->origin[1] = -lowest;
    island->height = highest - lowest;
}

static ws_vec3 middle_ground(const ws_land *land)
{
    int32_t middle = land->size / 2;
    return (ws_vec3){land->at[0] + middle + 0.5,
                     land->at[1] + land->columns[middle * land->size + middle].top,
                     land->at[2] + middle + 0.5};
}

static void describe(ws_island *island, const ws_island_plan *plan)
{
    const ws_land *mainland = &plan->lands[0];
    for (int32_t stage = 0; stage < WS_STAGE_COUNT; stage++)
        island->maps[stage] = mainland->maps[stage];
    island->top_m = mainland->top_m;
    island->underside_m = mainland->underside_m;
    island->spawn_m = middle_ground(mainland);
    island->pond_count = mainland->pond_count;
    for (const ws_land *islet = mainland + 1; islet < plan->lands + plan->land_count; islet++)
        island->islets[island->islet_count++] =
            (ws_islet){islet->climate, middle_ground(islet), islet->size};
    island->plan = plan;
}

ws_status ws_island_generate(ws_arena *arena, const ws_island_params *params, ws_island *out)
{
    if (!ws_params_valid(&ws_island_schema, params))
        return WS_ERR_PARAM;
    ws_island island = {.seed = params->seed,
                        .climate = choose_climate(params),
                        .size = params->size,
                        .origin = {params->size / 2, 0, params->size / 2}};
    ws_island_plan *plan = WS_NEW(arena, ws_island_plan, 1);
    if (!plan || make_lands(arena, &island, plan) != WS_OK ||
        scatter_props(arena, &island, plan) != WS_OK)
        return WS_ERR_MEMORY;
    measure_height(&island, plan);
    describe(&island, plan);
    *out = island;
    return WS_OK;
}
